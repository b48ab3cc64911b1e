"""Foundry's active effects. A file holds the values from before them, so the lasting ones are applied."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from paravent.engine.names import bare, fold
from paravent.formats.importing.exports.export import Amount, Export, Perk
from paravent.formats.importing.exports.foundry_data import data_of, is_equipped, kind_of, skill_of, sum_of
from paravent.formats.importing.exports.records import played
from paravent.formats.importing.json_values import Node
from paravent.formats.savage.names import SKILLS
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.records.own_abilities import OwnEffect, OwnKind, as_trait
from paravent.games.savage.model.traits import ATTRIBUTES

_ON_ITEM = re.compile(r"@(\w{1,20})\{(.{1,200})\}\[(?:system|data)\.([\w.-]{1,80})\]")
_MODES = {"2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
_GEAR = ("weapon", "armor", "shield", "gear", "consumable")
_FIGURES = {
    "stats.parry.value": "parry",
    "stats.parry.modifier": "parry",
    "stats.toughness.value": "toughness",
    "stats.toughness.modifier": "toughness",
    "stats.toughness.armor": "armor",
    "stats.size": "size",
}
_STORED = re.compile(
    r"attributes\.\w+\.die\.sides|powerPoints\.(?:[^.]+\.)?max|bennies\.max|pace\.[a-z]+"
    r"|stats\.(?:speed\.value|size)"
)
"""Read from the actor afterwards, so an effect has only to change them there."""
_OF_A_WEAPON = ("ap", "parry", "rof", "shots")
_FORMULAS = ("damage", "actions.dmgMod", "actions.traitMod", "actions.skillMod")
_IDLE = re.compile(r"encumbrance|running|^details\.(?:wealth|currency)|^(?:ATL|token)\.")
"""What plays no part on zones."""
_ROLLS: dict[str, str] = {
    **{f"attributes.{attribute}.die.modifier": attribute for attribute in ATTRIBUTES},
    "attributes.spirit.unShakeBonus": Purpose.RECOVER_FROM_SHAKEN,
    "attributes.vigor.unStunBonus": Purpose.RECOVER_FROM_STUN,
    "attributes.vigor.soakBonus": Purpose.SOAK,
    "attributes.vigor.bleedOut.modifier": Purpose.BLEED_OUT,
    "wounds.max": Stat.WOUNDS,
    "stats.globalMods.trait": Stat.TRAIT_ROLLS,
    "stats.globalMods.attack": Stat.ATTACKS,
    "stats.globalMods.attackMelee": Purpose.MELEE_ATTACK,
    "stats.globalMods.attackRanged": Purpose.SHOT,
    "stats.globalMods.damage": Stat.DAMAGE,
    "stats.globalMods.bennyTrait": Stat.REROLLS,
    "stats.globalMods.bennyDamage": Stat.DAMAGE_REROLLS,
    "stats.globalMods.targetAttackMelee": Stat.MELEE_AT_IT,
    "stats.globalMods.targetAttackRanged": Stat.SHOTS_AT_IT,
    "stats.globalMods.targetDamage": Stat.DAMAGE_TO_IT,
}
_FILLERS = ("stats", "attributes", "die", "value", "modifier", "globalMods", "actions")
_IGNORED = {"wounds.ignored": Penalty.WOUNDS, "fatigue.ignored": Penalty.FATIGUE}


class _Change(NamedTuple):
    path: str
    mode: str
    value: Node
    kind: str = ""
    name: str = ""
    """The kind and the name of the item that it changes, if it does not change the actor."""

    @property
    def added(self) -> int | None:
        amount = sum_of(self.value) if self.mode in ("add", "subtract") else None
        return -amount if amount and self.mode == "subtract" else amount

    def __str__(self) -> str:
        words = (word for word in self.path.split(".") if word not in _FILLERS)
        value = f"{self.added:+}" if self.added is not None else f"→ {self.value.text or self.value.value}"
        return " ".join((self.name, *words, value)).strip()


class Effects:
    """Changes the actor's stored values, and gathers the rest in the export."""

    def __init__(self, export: Export, actor: Node, items: list[Node], perks: dict[int, Perk]) -> None:
        """`perks` are the export's, by the place of their item."""
        self.to_skills: defaultdict[str, Amount] = defaultdict(Amount)
        self._export, self._actor, self._items = export, actor, items
        self._named: defaultdict[tuple[str, str], list[Node]] = defaultdict(list)
        for item in items:
            for name in {item["name"].text, item["_id"].text, data_of(item)["swid"].text} - {""}:
                self._named[kind_of(item), name].append(item)
        for effect, place, reaches_actor in self._owned():
            item, perk = (Node(None), None) if place is None else (items[place], perks.get(place))
            self._read(effect, item, perk, lasts=reaches_actor and _lasts(effect, item))

    def _owned(self) -> Iterator[tuple[Node, int | None, bool]]:
        """Each with the place of its item, and whether it is on the actor rather than meant for others.

        An old file has a copy of an item's effect on the actor, and that is the one in force. So of an
        item that has a copy there, an effect that has none was deleted.
        """
        places = {bare(item["name"].text): place for place, item in enumerate(self._items)}
        places |= {item["_id"].text: place for place, item in enumerate(self._items) if item["_id"].text}
        copied, origins = set(), set()
        for effect in self._actor["effects"]:
            origins.add(origin := effect["origin"].text.rpartition(".")[2])
            place = places.get(origin, places.get(bare(_name(effect))))
            copied.add((place, _name(effect)))
            yield effect, place, True
        origins.discard("")
        for place, item in enumerate(self._items):
            effects = list(item["effects"]) if kind_of(item) not in ("power", "action") else []
            uncopied = [effect for effect in effects if (place, _name(effect)) not in copied]
            was_copied = len(uncopied) < len(effects) and item["_id"].text in origins
            for effect in uncopied:
                transfers = effect["transfer"].value is not False
                if not (transfers and was_copied):
                    yield effect, place, transfers

    def _read(self, effect: Node, item: Node, perk: Perk | None, *, lasts: bool) -> None:
        name, changes = _name(effect) or item["name"].text, list(map(_change, _changes(effect)))
        is_known = perk is not None and _is_played(perk)
        is_conditional = bool(effect["system.conditionalEffect"] or effect["flags.swade.conditionalEffect"])
        if effect["disabled"] or not name or (is_known and (is_conditional or not lasts)):
            return
        if not lasts or not (changes or perk):
            self._export.set_aside(_line(name, changes), "effect")
            return
        holder = perk or Perk(name, name, "Special Abilities")
        applied, unread = [], []
        for change in changes:
            if not is_conditional and self._apply(change, holder, is_known=is_known):
                applied.append(change)
            elif not (is_known or _propose(change, holder, name * is_conditional, self._skill(change))):
                unread += [change] if is_conditional or not _IDLE.search(change.path) else []
        if holder.effects and perk is None:
            self._export.perks.append(holder)
        if applied and not is_known:
            self._export.set_aside(_line(name, applied), "counted", changes_fight=False)
        if unread:
            self._export.set_aside(_line(name, unread), "effect")

    def _skill(self, change: _Change) -> str:
        """The one whose rolls it modifies."""
        if (change.kind, change.path) != ("skill", "die.modifier"):
            return ""
        items = self._named.get(("skill", change.name))
        return skill_of(items[0]) if items else SKILLS.find(change.name) or change.name

    def _apply(self, change: _Change, perk: Perk, *, is_known: bool) -> bool:
        """Whether a figure of the sheet now holds it."""
        items, added = self._named.get((change.kind, change.name), []), change.added
        figure = "" if change.kind else _FIGURES.get(change.path, "")
        total = "Toughness" if figure == "armor" else figure.title()
        if data_of(self._actor)[f"details.autoCalc{total}"].value is False:
            return False  # A total that was typed may hold it or not.
        if added is not None and (target := figure or (self._skill(change) if items else "")):
            amount = (self._export.added if figure else self.to_skills)[target]
            amount.of_edges += added * is_known
            amount.other += added * (not is_known)
            perk.counted.add(target)
            return True
        if not change.kind:
            return bool(_STORED.fullmatch(change.path)) and _store(data_of(self._actor), change)
        if (change.kind, change.path) == ("skill", "die.sides") or (
            change.kind == "weapon" and not is_known and change.path in (*_OF_A_WEAPON, *_FORMULAS)
        ):
            return sum(_store(data_of(item), change) for item in items) > 0
        return False


def count_changes(owner: Node) -> int:
    return sum(len(_changes(effect)) or 1 for effect in owner["effects"])


def _name(effect: Node) -> str:
    return effect["name"].text or effect["label"].text


def _changes(effect: Node) -> list[Node]:
    return [change for change in effect["changes"] or effect["system.changes"] if change["key"].text]


def _change(node: Node) -> _Change:
    key, mode = node["key"].text, node["type"].text or _MODES.get(node["mode"].text, "")
    if found := _ON_ITEM.fullmatch(key):
        return _Change(found[3], mode, node["value"], fold(found[1]), found[2].strip())
    return _Change(re.sub(r"^(?:system|data)\.", "", key), mode, node["value"])


def _line(name: str, changes: list[_Change]) -> str:
    return f"{name}: {', '.join(map(str, changes))}" if changes else name


def _is_played(perk: Perk) -> bool:
    """By the catalogue's own rule, which then takes the place of the tool's effects."""
    return any(not record.story for record in played(perk))


def _lasts(effect: Node, item: Node) -> bool:
    """Not a state or a power in force, nor the effect of gear that is in a bag."""
    timed = any(effect[f"duration.{unit}"].number for unit in ("rounds", "turns", "seconds", "value"))
    if timed or effect["statuses"] or effect["flags.core.statusId"] or kind_of(item) == "power":
        return False
    return kind_of(item) not in _GEAR or is_equipped(item)


def _store(data: Node, change: _Change) -> bool:
    old = data[change.path]
    if any(isinstance(node.value, str) and len(node.value) > MAX_NAME for node in (old, change.value)):
        return False
    amount = sum_of(change.value)
    if change.path in _FORMULAS and change.mode in ("add", "override"):
        joined = f"{old.text}+{change.value.text}".replace("++", "+").replace("+-", "-")
        return data.put(change.path, joined if change.mode == "add" else change.value.text)
    if amount is None:
        return False
    values = {
        "add": old.number + amount,
        "subtract": old.number - amount,
        "override": amount,
        "upgrade": max(old.number, amount),
        "downgrade": min(old.number, amount),
    }
    return change.mode in values and data.put(change.path, values[change.mode])


def _propose(change: _Change, perk: Perk, when: str, skill: str) -> bool:
    """Whether it is an effect that a GM can give an ability."""
    path = "" if change.kind else change.path
    kind = OwnKind.IGNORE if path in _IGNORED else OwnKind.MODIFY
    what = as_trait(skill) if skill else _ROLLS.get(path) or _IGNORED.get(path)
    if what is None or change.added is None:
        return False
    try:
        perk.effects.append(OwnEffect(kind, str(what), change.added, when[:MAX_NAME]))
    except ValueError:
        return False
    return True
