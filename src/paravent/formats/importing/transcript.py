"""A character being copied. Each value passes the checks of a scene file, or is kept as a note."""

import re
from dataclasses import replace
from functools import cache

from paravent.engine.names import bare
from paravent.formats.game_format import Document
from paravent.formats.importing import abilities, arms, powers
from paravent.formats.importing.checked import is_valid, trait_die
from paravent.formats.importing.imported import Basis, Unplayed
from paravent.formats.importing.named import Match, is_only_french
from paravent.formats.importing.remarks import Remarks
from paravent.formats.importing.spelling import NearNames
from paravent.formats.importing.wording import after_title, singular
from paravent.formats.savage.names import ATTRIBUTES, EFFECTS, SKILLS
from paravent.games.common.cast import Role
from paravent.games.common.forms.form import MAX_ITEM_TEXT, MAX_ITEMS, MAX_NAME
from paravent.games.common.plain_text import one_line, plain_text
from paravent.games.savage.model.records.own_abilities import OwnEffect
from paravent.games.savage.model.records.plain_effects import plain_effects
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT, PowerEffect
from paravent.games.savage.scene import EDITIONS

USUAL_PACE = 6

_TOUGHNESS = re.compile(r"([-+]?[0-9]{1,3}) ?(?:\( ?\+?([0-9]{1,2}) ?\))?")


class Transcript(Remarks):
    """What depends on the edition or on the whole sheet is left to `finishing`."""

    def __init__(self, source: str, unnamed: str = "Unnamed", text: str = "") -> None:
        super().__init__(text)
        self.source, self.unnamed = source, unnamed
        self.is_a_block = source == "stat_block"
        """It stays so for an export that is read as one."""
        self.edition, self.basis = "deluxe", Basis.ASSUMED
        self.keys: Document = {"role": Role.FOE, "attributes": {}, "skills": {}, "weapons": [], "powers": []}
        """Those of a scene file, but for the Edges and the Hindrances."""
        self.perks: list[tuple[str, Match | Unplayed]] = []
        """Each with the key of its list."""
        self.parry_bonus = self.toughness_bonus = 0
        """From what a sheet has no place for. They count only if no total is stated."""
        self.expected: dict[str, int] = {}
        self.typed: dict[str, str] = {}
        """How the source wrote each key that it states."""
        self.skill_dice: dict[tuple[str, str | None], tuple[str, str]] = {}
        """By a weapon's name and range: the die that the source rolls for it, and its words."""
        self.weapon_texts: list[tuple[str, str]] = []
        """The name and the words of each. Two may share a name."""
        self.pace_typed, self.is_english = "", False
        self.has_listed_points = False
        """A list of powers has come with its Power Points, so those of another are a pool apart."""
        self._explained: set[str] = set()
        """The catalogue's abilities that have come with a text."""

    def __contains__(self, key: str) -> bool:
        return key in self.keys

    def written_for(self, edition: str, basis: Basis = Basis.STATED) -> None:
        self.edition, self.basis = edition, basis

    def state(self, key: str, value: object, typed: str) -> bool:
        """Whether the value will do for this key of a scene file. If not, what was typed is kept."""
        if not is_valid(key, value):
            self.keep(typed)
            return False
        self.keys[key], self.typed[key] = value, typed
        return True

    def name(self, name: str) -> None:
        if len(name) > MAX_NAME:
            self.keep(name, "long_name")
        if name:
            self.state("name", name[:MAX_NAME], name)

    def toughness(self, value: str, typed: str) -> None:
        """`8`, or `8 (2)` with its armour."""
        if (found := _TOUGHNESS.fullmatch(value)) is None:
            self.keep(typed)
        elif self.state("toughness", int(found[1]), typed) and found[2]:
            self.state("armor", int(found[2]), typed)

    def pace(self, pace: str, typed: str) -> None:
        self.pace_typed = typed
        if pace != str(USUAL_PACE):
            self.keep(typed, "pace")

    def expect(self, key: str, stored: int) -> None:
        """The source stores this Parry or Toughness, which is to be worked out again."""
        if stored:
            self.expected[key] = stored

    def attribute(self, name: str, die: str, typed: str) -> None:
        self._trait("attributes", ATTRIBUTES.find(name), die, typed)

    def skill(self, name: str, die: str, typed: str) -> None:
        known = SKILLS.find(name)
        meant = None if known else SKILLS.find(_near_skills().one_slip_from(name))
        is_speciality = "(" in name and SKILLS.find(name.partition("(")[0]) in ("knowledge", "language")
        if self._trait("skills", known or meant or name, die, typed) and not known and not is_speciality:
            self.warn("respelt" if meant else "own_skill", name)

    def perk(self, name: str, key: str = "edges", detail: str = "") -> None:
        """An Edge, a Hindrance or an ability. `detail` is its whole text, where the source explains it."""
        sentence = after_title(detail.removeprefix(name))[:MAX_ABILITY_TEXT]
        self.count_value()
        if len(self.perks) >= MAX_ITEMS or len(name) > MAX_ITEM_TEXT or not one_line(name):
            self.keep(detail or name)
        elif matches := self._matches(name, sentence, key):
            # A second entry that comes to the same ability adds nothing, though its text may.
            spelled = matches[0].spelled(self.edition)
            is_lost = sentence and not matches[0].ability.repeatable and spelled in self._explained
            self._explained |= {spelled} if sentence else set()
            self.perks += [(found.key, found) for found in matches]
            self.typed.setdefault(matches[0].spelled(self.edition), name)
            if doubt := next(filter(None, (found.doubt for found in matches)), "repeated" * bool(is_lost)):
                self.keep(detail or name, doubt)
            elif self.is_english and is_only_french(name):
                self.keep(detail or name, "french_name")
            elif detail or (" " in name.partition("(")[2] and not matches[0].ability.parameters.written):
                self.describe(detail or name)
        else:
            unplayed = proposal(one_line(name), plain_text(sentence))
            if sentence:
                self._forget_bare(unplayed.name)
            self.perks.append((key, replace(unplayed, span=self.span_of(detail or name))))
            self.keep(detail or name, "not_automated")

    def _matches(self, name: str, sentence: str, key: str) -> list[Match]:
        """An English word is no slip for a French one."""
        matches = abilities.match(name, sentence, key, self.edition)[: MAX_ITEMS - len(self.perks)]
        is_far = any(one.doubt == "respelt" and is_only_french(one.stem) for one in matches)
        return [] if is_far and self.is_english else matches

    def _forget_bare(self, name: str) -> None:
        """A block may list an Edge, and explain it further down."""
        listed = [one for one in self.perks if one[1] == Unplayed(name)]
        if listed:
            self.perks.remove(listed[0])
            self.withdraw("not_automated", name)

    def propose(self, name: str, effects: tuple[OwnEffect, ...], text: str = "") -> None:
        """An ability that the catalogue lacks, with the effects that the source gives it."""
        self.perk(name, detail=f"{name}: {text}" if text else "")
        for place, (key, perk) in enumerate(self.perks):
            if isinstance(perk, Unplayed) and perk.name == one_line(name):
                self.perks[place] = key, replace(perk, effects=effects)

    def held(self, ability: str) -> list[Match]:
        matches = (perk for _, perk in self.perks if isinstance(perk, Match))
        return [perk for perk in matches if perk.ability.id == ability]

    def revise(self, old: Match, new: Match) -> None:
        self.perks = [(key, new if perk is old else perk) for key, perk in self.perks]

    def possession(self, name: str, quantity: int = 1) -> None:
        item = f"{name} ×{quantity}" if quantity > 1 else name
        if len(item) > MAX_ITEM_TEXT:
            self.keep(item)
        elif name:
            self._append("possessions", item, item)

    def weapon(self, keys: Document, typed: str, *, skill_die: str = "") -> bool:
        """With no `skill`, its name and its figures tell which."""
        if skill_die:
            self.skill_dice[keys["name"], keys.get("range")] = skill_die, typed
        self.weapon_texts.append((keys["name"], typed))
        return self._append("weapons", arms.with_its_kind(keys, EDITIONS[self.edition].shotgun), typed)

    def weapons_like(self, name: str) -> list[Document]:
        """`Axe` is like `Battle axe`, and so is `battle axe in a sling`."""
        named, listed = singular(name), ((singular(one["name"]), one) for one in self.keys["weapons"])
        return [weapon for its, weapon in listed if named in its or named.startswith(f"{its} ")]

    def has_parrying_gear(self) -> bool:
        return any(str(weapon.get("parry", 0))[0] not in "-0" for weapon in self.keys["weapons"])

    def power(self, keys: Document, typed: str) -> None:
        """The catalogue's, unless it has no such power or the source gives it another damage."""
        if not is_valid("powers", [{**keys, "name": "-"}]):
            self.keep(typed)
            return
        keys, differs = ("power" not in keys and powers.as_listed(keys, self.edition)) or (keys, False)
        if "power" in keys:
            self.describe(typed if "(" in typed else "")
            if keys not in self.keys["powers"] and self._append("powers", keys, typed) and differs:
                self.keep(typed, "power_figures")
            return
        if EFFECTS.find(keys["name"]) is PowerEffect.HEAL and "damage" not in keys:
            keys = {**keys, "effect": PowerEffect.HEAL}
        if self._append("powers", keys, typed):
            if "cost" not in keys or "range" not in keys:
                self.keep(typed, "power_details")
            elif "effect" not in keys and "damage" not in keys:
                self.keep(typed, "power_effect")

    def listed_power(self, name: str, cost: str, reach: str, damage: str, skill: str) -> None:
        """A power from a tool's own fields, of which any may be blank or free text."""
        given = {"cost": cost, "range": reach, "damage": damage, "skill": skill}
        keys = {k: v for k, v in given.items() if v and is_valid("powers", [{"name": "-", k: v}])}
        typed = f"{name} ({', '.join(filter(None, (cost and f'{cost} PP', reach, damage)))})"
        self.power({"name": name, **keys}, typed.removesuffix(" ()"))

    def _trait(self, key: str, trait: str | None, die: str, typed: str) -> bool:
        traits = self.keys[key]
        self.count_value()
        written = trait_die(key, trait, die) if trait and bare(trait) not in map(bare, traits) else None
        if written is None or len(traits) >= MAX_ITEMS:
            self.keep(typed)
            return False
        traits[trait], self.typed[str(trait)] = written, typed
        return True

    def _append(self, key: str, item: object, typed: str) -> bool:
        self.count_value()
        items = self.keys.setdefault(key, [])
        if len(items) >= MAX_ITEMS or not is_valid(key, [item]):
            self.keep(typed)
            return False
        items.append(item)
        return True


def proposal(name: str, text: str) -> Unplayed:
    """An ability that the catalogue lacks, with the effects that its text plainly states."""
    return Unplayed(name, text, plain_effects(text) if text else ())


@cache
def _near_skills() -> NearNames:
    return NearNames(SKILLS.names)
