"""A creature of Savaged.us's bestiary. It is a stat block cut into fields, and is read as one.

Unlike a character's, its `swade` is always false, and its attacks are the tool's guesses at its abilities.
"""

from paravent.formats.importing.json_values import Node, check_count
from paravent.formats.importing.pasted.stat_blocks import find_blocks, read_block
from paravent.formats.importing.transcript import Transcript

_WEAPON_FACTS = {
    "range": "Range",
    "damage": "Damage",
    "rof": "RoF",
    "ap": "AP",
    "shots": "Shots",
    "reach": "Reach",
}


def read_creature(creature: Node) -> Transcript | None:
    """`None` if it is not one."""
    if creature["rankName"].text != "Bestiary" or len(found := find_blocks(_block(creature), "deluxe")) != 1:
        return None
    into = read_block(*found[0])
    into.source = "savaged"
    if creature["wildcard"]:
        into.state("wild_card", True, "")
    into.describe(creature["description"].prose)
    return into


def _block(creature: Node) -> str:
    check_count(sum(1 for rows in creature for _ in rows))
    # What an ancestry lists is there twice.
    abilities = [row for row in creature["abilities"] if row["from"].text != "Ancestry"]
    titles = {_line(row["name"]) for row in abilities}
    weapons = (_weapon(row) for row in creature["weapons"] if _line(row["name"]) not in titles)
    shields = (f"{_line(row['name'])} (Parry {row['parry'].number:+})" for row in creature["shields"])
    armor, size = creature["armorValue"].number, creature["size"].number
    fields = {
        "Name": [_line(creature["name"])],
        "Attributes": [f"{row['name'].text.title()} {_line(row['value'])}" for row in creature["attributes"]],
        "Skills": [_skill(row) for row in creature["skills"]],
        "Pace": [creature["paceTotal"].text],
        "Parry": [creature["parryTotal"].text],
        "Toughness": [creature["toughnessTotal"].text + f" ({armor})" * (armor > 0)],
        "Size": [str(size)] if size and not any(title.startswith("Size") for title in titles) else [],
        "Hindrances": [_line(row["name"]) for row in creature["hindrances"]],
        "Edges": [_line(row["name"]) for row in creature["edges"]],
        "Gear": [
            *weapons,
            *shields,
            *(_line(row["name"]) for key in ("armor", "gear") for row in creature[key]),
        ],
    }
    lines = [f"{heading}: {', '.join(items)}" for heading, items in fields.items() if any(items)]
    special = [f"{_line(row['name'])}: {_line(row['description'])}".rstrip(": ") for row in abilities]
    special += ["Heavy Armor"] if creature["heavyArmor"] else []
    return "\n".join([*lines, *["Special Abilities:"] * bool(special), *(f"• {line}" for line in special)])


def _line(node: Node) -> str:
    return " ".join(node.prose.split())


def _skill(row: Node) -> str:
    """Here the tool takes the bonus out of `value`."""
    die, bonus = _line(row["value"]), row["mod"].number
    return f"{_line(row['name'])} {die}" + (f"{bonus:+}" if bonus and die[1:].isdigit() else "")


def _weapon(row: Node) -> str:
    facts = [
        f"{label} {value}"
        for key, label in _WEAPON_FACTS.items()
        if (value := _line(row[key])).lower() not in ("", "0", "melee")
    ]
    return f"{_line(row['name'])} ({', '.join(filter(None, (*facts, _line(row['notes']))))})"
