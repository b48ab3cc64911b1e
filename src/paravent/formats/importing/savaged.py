"""A character exported by Savaged.us as JSON. Its dice and its figures are totals, with the Edges in them."""

import re
from collections.abc import Iterator

from paravent.engine.names import bare, fold
from paravent.formats.game_format import stated
from paravent.formats.importing.exports.export import Amount, Arm, Export, Perk, Spell, Trait
from paravent.formats.importing.exports.records import as_major, record_of
from paravent.formats.importing.exports.savaged_bestiary import read_creature
from paravent.formats.importing.exports.transcribing import transcribe
from paravent.formats.importing.exports.weapon_notes import read_notes, read_range
from paravent.formats.importing.json_values import Node, check_count
from paravent.formats.importing.transcript import Transcript
from paravent.formats.savage.names import ATTRIBUTES, POWERS, SKILLS
from paravent.games.common.cast import Role
from paravent.games.savage.model.tags import HEAVY
from paravent.games.savage.model.traits import ATHLETICS, FIGHTING, THROWING

_HEADINGS = {"edges": "Edges", "hindrances": "Hindrances", "abilities": "Special Abilities"}
_UNPLAYED_LISTS = ("cyberware", "vehicles", "alliedExtras")
_DIE = re.compile(r"(d\d{1,2})((?:[-+]\d{1,2}){0,4})")
_POWER_NOTE = re.compile(r"Power, Power Points:(.*)", re.IGNORECASE)
_TRADEMARK_NOTE = re.compile(r"\+(\d) to Hit, \+\1 Parry", re.IGNORECASE)
_CHOICE = "Selected "
_LEAST_STRENGTHS = ("d6", "d8", "d10", "d12")
"""Everyone has a d4."""
_FOOTNOTE = re.compile(r"<sup\b[^<>]{0,200}>[^<>]{0,20}</sup>")


def is_character(node: Node) -> bool:
    return any(row["name"] and row["value"] for row in node["attributes"])


def read_character(character: Node) -> Transcript:
    if creature := read_creature(character):
        return creature
    role, swade = Role.PLAYER if character["playerCharacter"] else Role.FOE, character["swade"]
    edition = "" if swade.value is None else "swade" if swade else "deluxe"
    export = Export("savaged", character["name"].text, role, bool(character["wildcard"]), edition, True)
    for key in ("raceGenderAndProfession", "description", "background"):
        export.description.append(character[key].prose)
    export.attributes = list(_traits(character["attributes"]))
    export.skills = list(_traits(character["skills"]))
    _read_figures(export, character)
    _read_powers(export, character)
    _read_belongings(export, character)
    _read_perks(export, character)
    for key in _UNPLAYED_LISTS:
        for row in _rows(character[key]):
            export.set_aside(row["name"].text)
    return transcribe(export)


def _rows(rows: Node) -> list[Node]:
    """Without placeholders such as `(Unskilled)`."""
    found = [row for row in rows if (name := row["name"].text) and (name[0], name[-1]) != ("(", ")")]
    check_count(len(found))
    return found


def _traits(rows: Node) -> Iterator[Trait]:
    for row in _rows(rows):
        name, value = row["name"].text, row["value"].text.replace(" ", "")
        trait = Trait(ATTRIBUTES.find(name) or SKILLS.find(name) or name, row["label"].text or name, value)
        if found := _DIE.fullmatch(value.lower()):
            trait.die, trait.bonus = found[1], Amount(sum(map(int, re.findall(r"[-+]\d+", found[2]))))
            # `value` may already hold `mod`, so the two are never added.
            trait.aside = 0 if found[2] else row["mod"].number
        if not value.startswith("-"):
            yield trait


def _read_figures(export: Export, character: Node) -> None:
    for key in ("parry", "toughness"):
        # Parry is left at 0 in a setting that has no Fighting.
        if (total := character[f"{key}Total"].text) not in ("", "0"):
            export.stated[key] = total
    export.added["armor"].other = character["armorValue"].number
    asked = {row["minStr"].text for row in character["armor"] if row["equipped"]}
    if least := [die for die in _LEAST_STRENGTHS if die in asked]:
        export.stated["armor_strength"] = least[-1]
    export.added["size"].typed = character["size"].number
    if character["wildcard"] and (bennies := character["benniesMax"].text):
        export.stated["bennies"] = bennies
    export.pace = character["paceTotal"].text
    if charisma := character["charisma"].number:
        export.set_aside(f"Charisma: {charisma:+}", "charisma")
    for key in ("wounds", "fatigue"):
        if character[key].number:
            export.set_aside(f"{key}: {character[key].number}", "state")


def _read_perks(export: Export, character: Node) -> None:
    """Among its abilities, the tool also lists the Arcane Background, the languages and natural weapons.

    What a player chose for an ability is one more, as `Selected Sworn Foe` is for `Sworn Foe`.
    """
    texts = {row["name"].text: row["description"].prose for row in _rows(character["abilities"])}
    choices = {name: texts[_CHOICE + name] for name in texts if _CHOICE + name in texts}
    elsewhere = {bare(row["name"].text) for row in character["abs"]} | {"languages", "languagesknown"}
    elsewhere |= {bare(arm.keys["name"]) for arm in export.arms}
    for key, heading in _HEADINGS.items():
        for row in _rows(character[key]):
            name, text = row["name"].text, row["description"].prose or row["customDescription"].prose
            if key == "abilities" and name.startswith(_CHOICE) and name.removeprefix(_CHOICE) in choices:
                continue
            name += ")" * (name.count("(") - name.count(")"))  # The tool leaves nested brackets open.
            text = f"{choices[name]}. {text}".strip() if choices.get(name) else text
            record = record_of(name, export.edition, heading)
            if key == "abilities" and bare(name) in elsewhere and not record:
                export.describe(name, text)
            else:
                known = as_major(record).spelled if record and row["major"] else name
                export.perks.append(Perk(known, name, heading, text))
    if character["heavyArmor"]:
        export.perks.append(Perk("heavy_armor", "Heavy Armor", _HEADINGS["abilities"]))


def _read_belongings(export: Export, owner: Node) -> None:
    shields = {row["name"].text for row in _rows(owner["shields"])}
    weapons = [row for key in ("weapons", "otherAttacks") for row in _rows(owner[key])]
    weapons = [row for row in weapons if row["name"].text not in shields]
    for row in sorted(weapons, key=lambda row: (not row["equipped"], row["equippedAs"].text == "secondary")):
        if power := _POWER_NOTE.match(row["notes"].text):
            _read_attack_power(export, row, power[1].strip())
        else:
            _read_weapon(export, row)
    for key in ("armor", "shields", "gear"):
        for row in _rows(owner[key]):
            name, cover = row["name"].text, row["cover"].number
            if key == "shields" and row["equipped"]:
                keys = stated(name=name, damage="Str", kind="shield", parry=row["parry"].number or None)
                export.arms.append(Arm(keys, rest=[f"Cover {cover}"] if cover else []))
            else:
                export.possessions.append((name, row["quantity"].number))
            if key != "gear":
                export.weigh_notes(name, row["notes"].prose)
            _read_belongings(export, row["contains"])
    if wealth := owner["wealthFormatted"].text:
        export.possessions.append((wealth, 1))
    check_count(len(export.arms) + len(export.possessions))


def _read_weapon(export: Export, row: Node) -> None:
    """Each of its profiles is a weapon, the active one first. One that is thrown can be swung as well."""
    name, profiles = row["name"].text, [profile for profile in row["profiles"] if not profile["vtt_only"]]
    check_count(len(profiles))
    active = row["activeProfile"].number
    profiles = [*profiles[active : active + 1], *profiles[:active], *profiles[active + 1 :]] or [Node(None)]
    arms = [_arm(row, profile, is_first=not place) for place, profile in enumerate(profiles)]
    thrown = {_blow(arm) for arm in arms if arm.keys.get("skill") in (ATHLETICS, THROWING)}
    kept = [
        (arm, profile)
        for arm, profile in zip(arms, profiles, strict=True)
        if "range" in arm.keys or "template" in arm.keys or _blow(arm) not in thrown
    ]
    for place, (arm, profile) in enumerate(kept):
        arm.keys["name"] = f"{name} ({profile['name'].text or place + 1})" if place else name
        if fold(arm.keys["damage"]):
            export.arms.append(arm)
        elif not place:
            export.possessions.append((name, row["quantity"].number))
            export.set_aside(name, "no_damage")


def _blow(arm: Arm) -> tuple[object, ...]:
    return arm.bonus.total, *(arm.keys.get(key) for key in ("damage", "ap", "parry", "reach"))


def _arm(row: Node, profile: Node, *, is_first: bool) -> Arm:
    def field(key: str, of_row: str = "") -> Node:
        return row[of_row or key] if profile[key].value is None and is_first else profile[key]

    rof = field("rof").number
    keys = stated(
        damage=_FOOTNOTE.sub("", field("damage").text),
        kind="natural" if row["innate"] else None,
        ap=field("ap").number or None,
        rof=rof if rof > 1 else None,
        shots=field("shots").number or None,
        reach=field("reach").number or None,
        parry=profile["parry_modifier"].number or None,
        quantity=row["quantity"].number or None,
        two_handed=bool(profile["requires_2_hands"]) or None,
        tags=[HEAVY] if profile["heavy_weapon"] else None,
    )
    arm = Arm(keys, Amount(profile["toHitMod"].number))
    if against_plate := profile["ap_vs_rigid_armor_only"].number:
        arm.rest.append(f"AP {against_plate} vs rigid armor")
    read_range(arm, field("range").text)
    if "parry" not in keys and (found := _TRADEMARK_NOTE.search(field("notes").prose)):
        arm.edges_parry = int(found[1])
    read_notes(arm, field("notes").prose)
    # It names Shooting for any blow that is not marked as melee only, so only a shot's skill is believed.
    skill = SKILLS.find(profile["skillName"].text)
    if "range" in keys and field("thrown_weapon", "thrown"):
        keys["skill"] = ATHLETICS if skill == ATHLETICS else THROWING
    elif "range" in keys and skill and skill != FIGHTING:
        keys["skill"] = skill
    if "range" in keys and row["minStr"].text in _LEAST_STRENGTHS:
        keys["min_strength"] = row["minStr"].text
    return arm


def _read_attack_power(export: Export, row: Node, cost: str) -> None:
    """A power that deals damage is listed again among the weapons."""
    name = row["name"].text
    if all(bare(name) not in (bare(spell.name), bare(spell.record or "")) for spell in export.spells):
        skill = next((profile["skillName"].text for profile in row["profiles"]), "")
        export.spells.append(
            Spell(name, POWERS.find(name), cost, row["range"].text, row["damage"].text, skill)
        )


def _read_powers(export: Export, character: Node) -> None:
    backgrounds = list(character["abs"])
    if pools := [points for background in backgrounds if (points := background["powerPointsMax"].number)]:
        export.stated["power_points"] = str(sum(pools))
    if len(pools) > 1:
        export.set_aside(f"Power Points: {' + '.join(map(str, pools))}", "pools")
    for background in backgrounds:
        for row in _rows(background["powers"]):
            name, skill = row["name"].text, row["arcaneSkillName"].text or background["arcaneSkill"].text
            names = (row["bookPowerName"].text, row["originalName"].text, name)
            record = next(filter(None, map(POWERS.find, names)), None)
            cost, reach, damage = (row[key].text for key in ("powerPoints", "range", "damage"))
            text = row["description"].prose or row["summary"].prose.rstrip(" -")
            export.spells.append(
                Spell(name, record, cost, reach, damage, skill, text, row["trappings"].prose)
            )
            if modifier := row["skillModifier"].number:
                export.set_aside(f"{name} {modifier:+}", "modifier")
        check_count(len(export.spells))
    if export.spells and character["noPowerPoints"]:
        export.set_aside("No Power Points", "setting_rule")
