"""An actor of Foundry's Savage Worlds system, which plays the Adventure Edition."""

import re

from paravent.engine.names import bare, fold
from paravent.formats.importing.exports.export import Amount, Export, Perk, Spell, Trait
from paravent.formats.importing.exports.foundry_data import (
    data_of,
    is_equipped,
    is_in_the_off_hand,
    kind_of,
    skill_of,
    sum_of,
)
from paravent.formats.importing.exports.foundry_effects import Effects, count_changes
from paravent.formats.importing.exports.foundry_gear import (
    damage_of,
    other_damages,
    read_armor,
    read_shield,
    read_weapon,
)
from paravent.formats.importing.exports.records import as_major, played, record_of, shares_of
from paravent.formats.importing.exports.transcribing import transcribe
from paravent.formats.importing.json_values import Node, check_count
from paravent.formats.importing.topics import rules_in
from paravent.formats.importing.transcript import Transcript
from paravent.formats.savage.names import ATTRIBUTES as ATTRIBUTE_NAMES
from paravent.formats.savage.names import POWERS, SKILLS
from paravent.games.common.cast import Role
from paravent.games.common.forms.form import MAX_TEXT
from paravent.games.savage.model.bodies import NATURAL_WEAPONS
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.traits import ATTRIBUTES, SIDES, WILD_DIE
from paravent.games.savage.scene import EDITIONS

_EDITION = "swade"
_HEADINGS = {
    "edge": "Edges",
    "hindrance": "Hindrances",
    "ability": "Special Abilities",
    "ancestry": "Special Abilities",
}
_BUNDLES = ("race", "ancestry", "archetype")
_POSSESSIONS = ("gear", "consumable", "armor", "shield", "weapon")
_TICKS = {
    "initiative.hasQuick": ("quick", "Edges"),
    "initiative.hasLevelHeaded": ("level_headed", "Edges"),
    "initiative.hasImpLevelHeaded": ("improved_level_headed", "Edges"),
    "initiative.hasHesitant": ("hesitant", "Hindrances"),
    "pace.fly": ("flight", "Special Abilities"),
    "pace.burrow": ("burrow", "Special Abilities"),
}
"""Fields of the actor that stand for an ability."""
_BONUSES = {
    "spirit.unShakeBonus": Purpose.RECOVER_FROM_SHAKEN,
    "vigor.unStunBonus": Purpose.RECOVER_FROM_STUN,
    "vigor.soakBonus": Purpose.SOAK,
}
_FOLDER = "#[CF_tempEntity]"
_UNTOUCHED_WOUNDS = 3
"""What old versions give every actor, even an Extra."""
_GENERAL_RULE = re.compile(r"see the\s+creature[’']s\s+description", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" \([^\d()\n]{1,40}\)")
"""With no figure, since a book puts an ability's cost there."""
_SAYS_NATURAL = re.compile(r"natural weapon|armes? naturelle", re.IGNORECASE)


def is_actor(node: Node) -> bool:
    return any(data_of(node)[f"attributes.{attribute}.die"] for attribute in ATTRIBUTES)


def is_folder(node: Node) -> bool:
    """The module Compendium Folders keeps each folder of a compendium as a blank actor."""
    return node["name"].text == _FOLDER


def read_actor(actor: Node) -> Transcript:
    data, is_player = data_of(actor), kind_of(actor) == "character"
    wild_card = is_player if data["wildcard"].value is None else bool(data["wildcard"])
    export = Export(
        "foundry", actor["name"].text, Role.PLAYER if is_player else Role.FOE, wild_card, _EDITION
    )
    for path in ("species.name", "archetype", "biography.value", "appearance", "notes", "goals"):
        export.description.append(data[f"details.{path}"].prose)
    if rules := rules_in(data["details.biography.value"].prose[:MAX_TEXT]):
        export.set_aside(rules, "in_description")
    items = [item for item in actor["items"] if item["name"].text]
    check_count(len(items) + sum(count_changes(owner) for owner in (actor, *items)))
    perks, bennies = _read_perks(export, items), data["bennies.max"].text
    effects = Effects(export, actor, items, perks)
    _read_traits(export, data, items, effects)
    _read_belongings(export, items)
    _read_figures(export, data, usual_bennies=bennies == data["bennies.max"].text)
    _read_defences(export, actor, items)
    _read_ticks(export, data)
    _read_wounds(export, data)
    return transcribe(export)


def _read_perks(export: Export, items: list[Node]) -> dict[int, Perk]:
    """By the place of their item. What an ancestry grants, and what a bite does, are items of their own."""
    perks: dict[int, Perk] = {}
    weapons = {bare(item["name"].text) for item in items if kind_of(item) == "weapon"}
    for place, item in enumerate(items):
        if heading := _HEADINGS.get(kind_of(item)):
            _complete_its_name(item)
            name, data = item["name"].text, data_of(item)
            perk = Perk(_perk_name(export, item, heading), name, heading, _text_of(item))
            _keep_its_text_apart(export, perk)
            if notes := data["notes"].prose:
                export.describe(name, notes)
            is_bundle = kind_of(item) in _BUNDLES or data["subtype"].text in _BUNDLES
            is_unfolded = data["grants"] or item["flags.swade.embeddedAbilities"] or not perk.text
            is_elsewhere = (is_bundle and is_unfolded) or bare(name) in weapons
            if is_elsewhere and not record_of(perk.name, heading=heading):
                export.description.append(f"{name}: {perk.text}" if perk.text else name)
            else:
                export.perks.append(perks.setdefault(place, perk))
    return perks


def _complete_its_name(item: Node) -> None:
    """Several items may all be named `Weakness`, with texts that start `Weakness (Salt):`."""
    name, (title, colon, _) = item["name"].text, data_of(item)["description"].prose.partition(":")
    if colon and title.startswith(name) and _IN_BRACKETS.fullmatch(title.removeprefix(name)):
        item.put("name", title)


def _text_of(item: Node) -> str:
    """Its description, which often starts with its name again."""
    name, text = item["name"].text, data_of(item)["description"].prose
    return text[len(name) + 1 :].strip() if text.startswith((f"{name}:", f"{name}\n")) else text


def _keep_its_text_apart(export: Export, perk: Perk) -> None:
    """An item from a book keeps the general rule as its text, whose examples are not this creature's."""
    record = record_of(perk.name, heading=perk.heading)
    if record is None or record.kind is not AbilityKind.MONSTROUS:
        return
    is_general = _GENERAL_RULE.search(perk.text)
    if is_general or (record.id == "size" and record.parameters.number):
        export.describe(perk.shown, perk.text)
        perk.text = ""
    if is_general:
        export.set_aside(perk.shown, "general_rule")


def _perk_name(export: Export, item: Node, heading: str) -> str:
    """The `swid` says which ability it is, in any language. The name may add its parameters."""
    name, data = item["name"].text, data_of(item)
    named, record = (record_of(text, heading=heading) for text in (name, data["swid"].text))
    if named and (record is None or record.id in (named.id, named.improves)):
        record = named
    elif named and record:
        export.set_aside(f"{name} ({data['swid'].text})", "other_name")
    elif record and (found := re.search(r"\((.+)\)|[-+−–] ?\d+", name)):
        record = record_of(f"{record.id} ({found[1] or found[0]})", heading=heading) or record
    if record is None:
        return name
    severity = data["severity"].text
    is_major = severity == "major" or (severity != "minor" and data["major"])
    record = as_major(record) if is_major else record
    return name if named and named.spelled == record.spelled else record.spelled


def _read_traits(export: Export, data: Node, items: list[Node], effects: Effects) -> None:
    for attribute in ATTRIBUTES:
        if (node := data[f"attributes.{attribute}"])["die"]:
            export.attributes.append(_trait(export, attribute, attribute.title(), node, Amount()))
    if data["attributes.smarts.animal"]:
        export.set_aside("Smarts (A)", "animal")
    for item in items:
        name, own = item["name"].text, data_of(item)
        is_placeholder = any(fold(t).startswith(("unskilled", "untrained")) for t in (name, own["swid"].text))
        if kind_of(item) == "skill" and not is_placeholder:
            export.skills.append(_trait(export, skill_of(item), name, own, effects.to_skills[skill_of(item)]))


def _trait(export: Export, trait: str, shown: str, data: Node, bonus: Amount) -> Trait:
    """Effects raise a die by 2 sides at a time, so a d14 is a d12+1."""
    sides, wild = data["die.sides"].number, data["wild-die.sides"].number
    past = max(sides - SIDES[-1], 0) // 2 if sides % 2 == 0 else 0
    if export.wild_card and wild not in (0, WILD_DIE):
        export.set_aside(f"{shown}: Wild Die d{wild}")
    die = f"d{sides - 2 * past if sides else data['die.sides'].text}"
    return Trait(trait, shown, die, Amount(data["die.modifier"].number, bonus.of_edges, bonus.other + past))


def _read_belongings(export: Export, items: list[Node]) -> None:
    dice = {trait.name[:3]: trait.written(trait.bonus.total) for trait in export.attributes} | {"str": "Str"}
    skills = {bare(trait.shown): trait.name for trait in export.skills}
    limbs, shields = {bare(item["name"].text) for item in items if _may_be_a_limb(item)}, []
    for item in sorted(items, key=lambda item: (not is_equipped(item), is_in_the_off_hand(item))):
        kind, name, data = kind_of(item), item["name"].text, data_of(item)
        skill, damage = data["actions.trait"].text or data["actions.skill"].text, damage_of(data, dice)
        skill = skills.get(bare(skill)) or SKILLS.find(skill) or ATTRIBUTE_NAMES.find(skill) or skill
        if kind == "weapon" and damage:
            export.describe(name, data["description"].prose)
            export.arms.append(arm := read_weapon(name, data, damage, skill))
            if bare(name) in limbs or ((record := record_of(name)) and record.id in NATURAL_WEAPONS):
                arm.keys["kind"] = "natural"
        elif kind == "weapon" and _is_an_ability(name):
            if all(bare(perk.shown) != bare(name) for perk in export.perks):
                export.perks.append(Perk(name, name, "Special Abilities", _text_of(item)))
        elif kind == "shield" and is_equipped(item):
            shields.append(read_shield(name, data))
        elif kind == "power":
            _read_power(export, item, damage, skill)
        elif kind in _POSSESSIONS:
            export.possessions.append((name, data["quantity"].number))
            if kind == "weapon":
                export.set_aside(name, "no_damage")
        elif kind not in (*_HEADINGS, "skill", "action"):
            export.set_aside(name)
        if kind in _POSSESSIONS and kind != "weapon":
            _warn_of_its_rules(export, item)
    export.arms += shields
    _read_actions(export, items)


def _read_power(export: Export, item: Node, damage: str, skill: str) -> None:
    name, data = item["name"].text, data_of(item)
    cost, text = data["pp"].text if data["pp"].text != "0" else "", data["description"].prose
    power, reach, trapping = POWERS.find(data["swid"].text), data["range"].text, data["trapping"].text
    export.spells.append(Spell(name, power, cost, reach, damage, skill, text, trapping))
    if modifier := sum_of(data["actions.traitMod"] or data["actions.skillMod"]):
        export.set_aside(f"{name} {modifier:+}", "modifier")
    if ap := data["ap"].number:
        export.set_aside(f"{name} (AP {ap})", "power_figures")


def _warn_of_its_rules(export: Export, item: Node) -> None:
    """What is no weapon may still deal damage, or have a rule in its notes."""
    name, data = item["name"].text, data_of(item)
    if damages := other_damages(data):
        export.set_aside(f"{name} ({damages[0][1].replace('@str', 'Str')})", "no_weapon")
    export.weigh_notes(name, data["notes"].prose)


def _may_be_a_limb(item: Node) -> bool:
    """Whether a weapon of the same name is a natural one."""
    kind = kind_of(item)
    return kind == "ability" or (kind == "edge" and _SAYS_NATURAL.search(_text_of(item)) is not None)


def _is_an_ability(weapon: str) -> bool:
    """One such as Webbing is made a weapon with no damage, so that it can be rolled."""
    record = record_of(weapon)
    return record is not None and record.kind is AbilityKind.MONSTROUS and record.id not in NATURAL_WEAPONS


def _read_actions(export: Export, items: list[Node]) -> None:
    """Those from a book are its general rules, such as Grapple, unless they hold an ability's damage."""
    abilities = {bare(perk.shown) for perk in export.perks}
    lines: dict[bool, list[str]] = {True: [], False: []}
    for item in items:
        if kind_of(item) == "action":
            name, data = item["name"].text, data_of(item)
            damages = ", ".join(damage for _, damage in other_damages(data)).replace("@str", "Str")
            is_an_abilitys = (
                bare(data["swid"].text) in abilities or bare(name.rpartition(" ")[0]) in abilities
            )
            is_own = not data["source"].text or (bool(damages) and is_an_abilitys)
            lines[is_own].append(f"{name} ({damages})" if damages and is_own else name)
    for is_own, names in lines.items():
        if names:
            export.set_aside(", ".join(names), "actions", changes_fight=is_own)


def _read_figures(export: Export, data: Node, *, usual_bennies: bool) -> None:
    export.added["size"].typed = data["stats.size"].number
    export.pace = data["pace.ground"].text or data["stats.speed.value"].text
    pools = [points for pool in (data["powerPoints"], *data["powerPoints"]) if (points := pool["max"].number)]
    if pools:
        export.stated["power_points"] = str(sum(pools))
    if len(pools) > 1:
        export.set_aside(f"Power Points: {' + '.join(map(str, pools))}", "pools")
    # Left as Foundry makes it, the number is the rules' to work out, with Luck.
    edition, bennies = EDITIONS[_EDITION], data["bennies.max"]
    usual = edition.player_bennies if export.role is Role.PLAYER else edition.npc_wild_card_bennies
    if export.wild_card and bennies.text and not (usual_bennies and bennies.number == usual):
        export.stated["bennies"] = bennies.text
    if currency := data["details.currency"].number:
        export.possessions.append((f"{currency} ¤", 1))
    for key in ("wounds", "fatigue"):
        if level := data[f"{key}.value"].number:
            export.set_aside(f"{key}: {level}", "state")


def _read_defences(export: Export, actor: Node, items: list[Node]) -> None:
    """A total that Foundry is set to calculate is not saved with the rest, so the stored one may be stale."""
    data, added = data_of(actor), export.added
    read_armor(export, [item for item in items if kind_of(item) == "armor"])
    has_shield = any(arm.keys.get("kind") == "shield" for arm in export.arms)
    others = {
        "parry": has_shield,
        "toughness": added["armor"].total or added["size"] != Amount(data["stats.size"].number),
    }
    for key, has_more in others.items():
        stats, calculated = data[f"stats.{key}"], data[f"details.autoCalc{key.title()}"].value
        if calculated is None:  # It does by default, but did not in the oldest files.
            calculated = actor["system"] and (has_more or added[key].total)
        if calculated or stats["value"].text in ("", "0"):
            added[key].typed = stats["modifier"].number
            export.stored |= {key: stats["value"].number} if stats["value"].number else {}
        else:
            export.stated[key] = stats["value"].text
    # Whoever types the total often leaves its armour at 0, though the actor wears some.
    if "toughness" in export.stated and (armor := data["stats.toughness.armor"].number):
        export.added["armor"] = Amount(armor)


def _read_wounds(export: Export, data: Node) -> None:
    if (wounds := data["wounds.max"].number) != _UNTOUCHED_WOUNDS:
        export.wounds = wounds
    for penalty, key in ((Penalty.WOUNDS, "wounds"), (Penalty.FATIGUE, "fatigue")):
        if (points := data[f"{key}.ignored"].number) > 0:
            export.ignored[penalty] = points


def _read_ticks(export: Export, data: Node) -> None:
    held = {record.id for perk in export.perks for record in played(perk)}
    for path, (name, heading) in _TICKS.items():
        if (data[path].value is True or data[path].number > 0) and name not in held:
            export.perks.append(Perk(name, name.replace("_", " ").title(), heading))
    typed = {path: bonus for path in _BONUSES if (bonus := data[f"attributes.{path}"].number)}
    for path, bonus in typed.items():
        if bonus != shares_of(export).of_roll(_BONUSES[path]):
            export.set_aside(f"{path.replace('.', ' ')} {bonus:+}", "modifier")
