"""Foundry's weapons, shields and armour."""

import re
from collections.abc import Mapping

from paravent.formats.game_format import stated
from paravent.formats.importing import arms
from paravent.formats.importing.exports.export import Amount, Arm, Export, Perk
from paravent.formats.importing.exports.foundry_data import data_of, formula, is_equipped, kind_of, sum_of
from paravent.formats.importing.exports.weapon_notes import read_description, read_notes, read_range
from paravent.formats.importing.json_values import Node
from paravent.games.savage.model.tags import HEAVY
from paravent.games.savage.model.traits import FIGHTING, RAISE_DIE, SIDES

_TWO_HANDS = 5
"""An `equipStatus`."""
_SPILT_DAMAGE = re.compile(r"; ?((?:@?str\+)?\d?d\d{1,2}(?:[-+]\d{1,2})?)(?![-+\w])", re.IGNORECASE)
_KINDS = re.compile(r"(?P<pistol>pistol|revolver)|(?P<shotgun>shotgun)", re.IGNORECASE)
_TEMPLATES = ("small", "medium", "large", "cone")


def damage_of(data: Node, dice: Mapping[str, str]) -> str:
    """With its modifier: `(@str)+1d6x` and `2` are `Str+1d6+2`. `dice` are the attributes, as in `@spi`."""
    base, more = formula(Node(_unspilt(data)[0])).rstrip(",."), formula(data["actions.dmgMod"])
    written = base + ("" if more[:1] in "+-" else "+") + more if base and more not in ("", "0") else base
    written = re.sub(r"(?i)@(\w+)", lambda found: dice.get(found[1][:3].lower(), found[0]), written)
    terms = re.split(r"(?=[-+])", re.sub(r"(?<=\d)x=?|[()]", "", written))
    if "+Str" in terms:  # A sheet writes it first.
        terms.remove("+Str")
        return f"Str+{''.join(terms)}".replace("++", "+").replace("+-", "-").rstrip("+")
    return "".join(terms)


def _unspilt(data: Node) -> tuple[str, str, str]:
    """The damage, the range and the rest. An actor made from a stat block may have all in either field."""
    damage, reach = data["damage"].text, data["range"].text
    if not damage and (found := _SPILT_DAMAGE.search(reach)):
        damage, reach = found[1], f"{reach[: found.start()]};{reach[found.end() :]}"
    (damage, _, after_damage), (reach, _, after_range) = damage.partition(";"), reach.partition(";")
    return damage, reach.strip(), f"{after_damage};{after_range}"


def read_weapon(name: str, data: Node, damage: str, skill: str) -> Arm:
    templates = [key for key in (*_TEMPLATES, "scone", "stream") if data[f"templates.{key}"]]
    arm = Arm(
        stated(
            name=name,
            damage=damage,
            template=templates.pop(0) if templates and templates[0] in _TEMPLATES else None,
            ap=data["ap"].number or None,
            rof=data["rof"].number if data["rof"].number > 1 else None,
            shots=data["shots"].number or None,
            parry=data["parry"].number or None,
            quantity=data["quantity"].number or None,
            tags=[HEAVY] if data["isHeavyWeapon"] else None,
            two_handed=data["equipStatus"].number == _TWO_HANDS or None,
        ),
        trademark=max(data["trademark"].number, 0),
        rest=templates,
    )
    modifier = data["actions.traitMod"] or data["actions.skillMod"]
    if (bonus := sum_of(modifier)) is None:
        arm.rest.append(f"{modifier.text} to hit")
    arm.bonus = Amount(bonus or 0)
    _, reach, spilt = _unspilt(data)
    read_range(arm, reach)
    read_notes(arm, spilt)
    read_notes(arm, data["notes"].prose)
    read_description(arm, data["description"].prose)
    if "range" in arm.keys and (kind := _KINDS.search(data["category"].text)):
        arm.keys.setdefault("kind", str(kind.lastgroup))
    if arms.is_a_limb(name) and "range" not in arm.keys:
        arm.keys["kind"] = "natural"
    # One that is both swung and thrown names Fighting, and a sheet names the other skill.
    if skill and not (skill == FIGHTING and "range" in arm.keys):
        arm.keys["skill"] = skill
    if "range" in arm.keys and _least_strength(data):
        arm.keys["min_strength"] = f"d{_least_strength(data)}"
    arm.rest += _oddities(data)
    return arm


def _oddities(data: Node) -> list[str]:
    labels = {"ap": "AP", "rof": "RoF", "shots": "Shots", "parry": "Parry"}
    odd = [
        f"{label} {data[key].text}"
        for key, label in labels.items()
        if not data[key].number and re.search("[1-9]", data[key].text)
    ]
    count, sides = data["bonusDamageDice"].number or 1, data["bonusDamageDie"].number or RAISE_DIE
    odd += [f"Raise {count}d{sides}"] if (count, sides) != (1, RAISE_DIE) else []
    return odd + [f"{name} {damage}".strip() for name, damage in other_damages(data)]


def other_damages(data: Node) -> list[tuple[str, str]]:
    """The name and the formula of each further damage that an item can roll."""
    return [
        (action["name"].text, damage)
        for action in data["actions.additional"]
        if (damage := action["dmgOverride"].text or action["override"].text * (kind_of(action) == "damage"))
    ]


def read_shield(name: str, data: Node) -> Arm:
    cover = data["cover"].number
    keys = stated(name=name, damage="Str", kind="shield", parry=data["parry"].number or None)
    return Arm(keys, rest=[f"Cover {cover}"] if cover else [])


def read_armor(export: Export, items: list[Node]) -> None:
    """On the torso: all natural armour, the best piece that is worn, and half the next one."""
    torso = [
        data
        for item in items
        if (data := data_of(item))["locations.torso"] or not data["locations"]
        if is_equipped(item) or (data["isNaturalArmor"] and data["equipStatus"].value is None)
    ]
    hide = sum(piece["armor"].number for piece in torso if piece["isNaturalArmor"])
    worn = sorted((p for p in torso if not p["isNaturalArmor"]), key=lambda piece: -piece["armor"].number)
    layers = [piece["armor"].number // share for piece, share in zip(worn, (1, 2), strict=False)]
    export.added["armor"].other += hide + sum(layers)
    export.added["toughness"].other += sum(piece["toughness"].number for piece in torso)
    if least := max((_least_strength(data_of(item)) for item in items if is_equipped(item)), default=0):
        export.stated["armor_strength"] = f"d{least}"
    if any(piece["isHeavyArmor"] for piece in torso):
        export.perks.append(Perk("heavy_armor", "Heavy Armor", "Special Abilities"))


def _least_strength(data: Node) -> int:
    """Everyone has a d4."""
    return next((sides for sides in SIDES[1:] if data["minStr"].text.lower() == f"d{sides}"), 0)
