"""Made-up characters, in the shapes that stat blocks, Savaged.us and Foundry give them."""

import json
from pathlib import Path

from paravent.formats.canonical import canonical
from paravent.formats.importing.reading import as_scene, parse_characters

ENGLISH, FRENCH = (
    Path(__file__).with_name(f"statblock-{language}.txt").read_text(encoding="utf-8")
    for language in ("en", "fr")
)
ATTRIBUTES = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6"
NAMES = ("agility", "smarts", "spirit", "strength", "vigor")

SAVAGED = {
    "name": "Wren Halloway",
    "playerCharacter": True,
    "wildcard": True,
    "swade": True,
    "background": "<p>Pilots a ferry &amp; owes money.</p>",
    "attributes": [{"name": name, "label": f"{name.title()} ", "value": "d8", "mod": 0} for name in NAMES[1:]]
    + [{"name": "agility", "label": "Agility ", "value": "d6", "mod": -1}],
    "skills": [
        {"name": "(Unskilled)", "value": "d4-2", "mod": -2},
        {"name": "Fighting", "value": "d6-1", "mod": 0},
        {"name": "Healing", "value": "d6+2", "mod": 2},
        {"name": "Faith", "value": "d8", "mod": 0},
        {"name": "Electronics", "value": "d4", "mod": 0},
    ],
    "parryTotal": 5,
    "toughnessTotal": 8,
    "armorValue": 2,
    "paceTotal": 6,
    "benniesMax": 4,
    "edges": [{"name": "Luck"}, {"name": "Ferry Sense"}],
    "hindrances": [{"name": "Obese (minor)"}],
    "armor": [{"name": "(Unarmored)"}, {"name": "Oilskin", "armor": 2, "quantity": 1}],
    "gear": [{"name": "Satchel", "contains": {"gear": [{"name": "Flare", "quantity": 3, "contains": {}}]}}],
    "weapons": [
        {"name": "Unarmed", "range": "Melee", "damage": "Str", "innate": True},
        {
            "name": "Boat hook",
            "range": "Melee",
            "damage": "Str+d6",
            "reach": 1,
            "profiles": [{"parry_modifier": 1}],
        },
        {
            "name": "Line gun",
            "range": "10/20/40",
            "damage": "2d6",
            "ap": 1,
            "rof": 1,
            "shots": 2,
            "quantity": 2,
        },
    ],
    "abs": [
        {
            "arcaneSkill": "Faith",
            "powerPointsMax": 10,
            "powers": [{"name": "Undertow", "powerPoints": 2, "range": "Smarts x2", "damage": "2d6"}],
        }
    ],
}


def _item(kind, name, root="system", **data):
    return {"type": kind, "name": name, root: data}


def _attributes(**sides):
    return {name: {"die": {"sides": sides.get(name, 6), "modifier": 0}} for name in NAMES}


FOUNDRY = {
    "name": "Isaure",
    "type": "character",
    "system": {
        "attributes": _attributes(vigor=8),
        "details": {"autoCalcParry": True, "autoCalcToughness": True},
        "stats": {"parry": {"value": 3, "modifier": 0}, "toughness": {"value": 8, "armor": 0}, "size": 0},
        "pace": {"ground": 6},
        "powerPoints": {"general": {"max": 5}},
    },
    "items": [
        _item("power", "Givre", pp=1, range="Smarts", damage="2d6x"),
        _item("skill", "Kämpfen", swid="fighting", die={"sides": 10, "modifier": 0}),
        _item("skill", "Unskilled Attempt", swid="unskilled-attempt", die={"sides": 4, "modifier": -2}),
        _item("edge", "Schnell", swid="quick"),
        _item("shield", "Rondache", parry=1, equipStatus=2),
        _item("armor", "Harnois", armor=4, equipStatus=0, locations={"torso": True}),
        *(
            _item("armor", place, armor=2, equipStatus=3, locations={place: True})
            for place in ("torso", "legs", "head")
        ),
        _item("weapon", "Fronde", damage="@str+d4", range="4/8/16", equipStatus=1),
        _item("weapon", "Estoc", damage="(@str)+1d8x", ap=1, equipStatus=4),
        _item("action", "Crier", swid="shout"),
    ],
}

OLD_FOUNDRY = {
    "name": "Dredger",
    "type": "npc",
    "data": {
        "attributes": _attributes() | {"strength": {"die": {"sides": 12, "modifier": 3}}},
        "stats": {"speed": {"value": "4"}, "toughness": {"value": "14(4)"}, "parry": {"value": "6"}},
        "details": {"autoCalcToughness": False},
        "wildcard": False,
    },
    "items": [_item("skill", "Fighting", "data", die={"sides": "6", "modifier": ""})],
}

TEXTS = [ENGLISH, FRENCH, *map(json.dumps, (SAVAGED, FOUNDRY, OLD_FOUNDRY))]


def read(source):
    """Each character in the keys of a scene file, with `warnings` as pairs of a code and a text."""
    imported = parse_characters(source if isinstance(source, str) else json.dumps(source))
    cast = canonical(as_scene(imported))["cast"]
    return [
        entry | {"warnings": [(warning.code, warning.text) for warning in one.warnings]}
        for entry, one in zip(cast, imported, strict=True)
    ]


def one(source):
    (character,) = read(source)
    return character


def block(*lines):
    return one("\n".join(("Guard", ATTRIBUTES, *lines)))


def codes(character):
    return [code for code, _ in character["warnings"]]


def part(entry, *keys):
    return tuple(entry.get(key) for key in keys)


def abilities(*entries, above=()):
    return block(*above, "Special Abilities:", *(f"• {entry}" for entry in entries))
