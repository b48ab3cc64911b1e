"""The lists of a stat block, and what the brackets say of a weapon, an armour or a power."""

import re

from paravent.engine.names import fold
from paravent.formats.game_format import Document
from paravent.formats.importing.layout import Line, unwrapped
from paravent.formats.importing.transcript import Transcript
from paravent.games.common.sheet_dice import compact

LONGEST_ITEM = 500
NOTHING = ("", "none", "aucun", "aucune", "neant", "n_a")
"""What a block writes for an empty list, once folded. A dash folds to nothing."""

_SEPARATOR = re.compile(r"[()\[\]]|[;•|]|(?<!\d),|,(?!\d)|(?<=\))(?:\. | and | et )")
_BRACKETS = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)")
_QUANTITY = re.compile(r"^(\d{1,2}) ?[x×]? (?=\D)|[ (][x×] ?(\d{1,2})\)?$")

_DICE = r"(?:1 ?- ?3|\d*) ?d ?\d+!?"
_DAMAGE = rf"(?:(?:strength|str|force|for)\.?|{_DICE})(?: ?[-+] ?(?:{_DICE}|\d+))*"
_BANDS = r"\d+ ?/ ?\d+(?: ?/ ?\d+)?"
_DAMAGE_WORD = "(?:damage|dmg|d[eé]g[aâ]ts?)"
_RANGE_WORD = "(?:range|port[eé]e)"
_SIGNED = r"[-+] ?\d+"


def _labelled(label: str, value: str = r"\d+") -> str:
    return rf"{label} ?:? ?({value})|({value}) ?(?:de |en |to )?{label}"


_FACTS = {
    key: re.compile(pattern, re.IGNORECASE)
    for key, pattern in {
        "damage": rf"{_labelled(_DAMAGE_WORD, _DAMAGE)}|({_DAMAGE})",
        "range": rf"(?:{_RANGE_WORD} ?:? ?)?({_BANDS})",
        "ap": _labelled("(?:ap|pa)"),
        "rof": _labelled("(?:rof|cdt|rate of fire|cadence de tir)"),
        "shots": _labelled("(?:shots?|coups?|chargeur)"),
        "parry": _labelled("(?:parry|parade)", _SIGNED),
        "armor": _labelled("(?:armou?r|armure)", r"\+? ?\d+") + r"|\+ ?(\d+)",
        "cost": _labelled("(?:pp|cost|co[uû]t|power points?|points? de pouvoir)"),
        "reach": rf"{_RANGE_WORD} ?:? ?(.+)|((?:smarts|intellect)(?: ?[x×] ?\d+)?)",
        "none": r"(?:ap|pa|rof|cdt|shots|coups|range|port[eé]e) ?:? ?(-|melee|m[eê]l[eé]e)",
    }.items()
}
_TEMPLATES = {
    "small": "sbt|small (?:burst|blast)(?: template)?|petit gabarit",
    "medium": "mbt|medium (?:burst|blast)(?: template)?|gabarit moyen",
    "large": "lbt|large (?:burst|blast)(?: template)?|grand gabarit",
    "cone": "cone(?: template)?|(?:gabarit de )?c[oô]ne",
}
_WEAPON_KEYS = ("damage", "range", "ap", "rof", "shots", "parry", "template")
_POWER_KEYS = ("damage", "range", "reach", "cost", "template")


def items(lines: list[Line]) -> list[str]:
    """Parted by commas, semicolons and bullets, but not inside brackets."""
    found = _split(unwrapped([f"• {line.text}" if line.bulleted else line.text for line in lines]))
    return [item for item in found if fold(item[:LONGEST_ITEM]) not in NOTHING]


def read_gear(into: Transcript, typed: str, *, is_weapon: bool) -> list[int]:
    """Reads a weapon or a possession, and returns the armour that it gives, if any."""
    name, facts, rest = _details(typed)
    if "damage" in facts:
        if counted := _QUANTITY.search(name):
            name, facts["quantity"] = _QUANTITY.sub("", name).strip(), counted[1] or counted[2]
        _weapon(into, name or typed, facts, rest, typed)
        return []
    into.possession(typed)
    if "parry" in facts:
        into.parry_bonus += int(compact(facts["parry"]))
    if is_weapon or (set(facts) - {"armor", "parry"}) or (facts and rest):
        into.keep(typed, "no_damage" if is_weapon or "range" in facts else "partly")
    return [int(compact(facts["armor"]))] if "armor" in facts else []


def read_natural_weapon(into: Transcript, title: str, explanation: str, typed: str) -> bool:
    """Whether the ability is an attack, such as `Bite: Str+d6, AP 1`."""
    first, _, more = explanation.partition(". ")
    facts, rest = _facts(first)
    if not explanation:
        title, facts, rest = _details(title)
    if "damage" in facts:
        _weapon(into, title, {**facts, "kind": "natural"}, rest or bool(more), typed)
    return "damage" in facts


def read_power(into: Transcript, typed: str) -> None:
    name, facts, rest = _details(typed)
    keys = {"range" if key == "reach" else key: value for key, value in facts.items() if key in _POWER_KEYS}
    into.power({"name": name or typed, **keys}, typed)
    if facts and (rest or len(keys) < len(facts)):
        into.keep(typed, "partly")


def _weapon(into: Transcript, name: str, facts: Document, rest: bool, typed: str) -> None:
    keys = {key: value for key, value in facts.items() if key in (*_WEAPON_KEYS, "kind", "quantity")}
    if "template" in keys and "range" in keys and "grenade" in fold(name):
        keys["skill"] = "throwing"
    if into.weapon({"name": name, **keys}, typed) and (rest or len(keys) < len(facts)):
        into.keep(typed, "partly")


def _details(typed: str) -> tuple[str, Document, bool]:
    """The name, the facts in the last brackets that hold any, and whether something else was there."""
    for brackets in reversed(list(_BRACKETS.finditer(typed))):
        facts, rest = _facts(brackets[1])
        if facts:
            after = typed[brackets.end() :].strip()
            if _QUANTITY.fullmatch(f" {after}"):
                return f"{typed[: brackets.start()].strip()} {after}", facts, rest
            return typed[: brackets.start()].strip(), facts, rest or bool(after)
    name, _, details = typed.partition(":")
    facts, rest = _facts(details)
    return (name.strip(), facts, rest) if facts else (typed, {}, False)


def _facts(details: str) -> tuple[Document, bool]:
    facts: Document = {}
    rest = False
    for part in _split(re.sub("[−–—]", "-", details), commas_in_numbers=True):
        key, value = _fact(part)
        if key is None or key in facts:
            rest = True
        elif key != "none":
            facts[key] = value
    return facts, rest


def _fact(part: str) -> tuple[str | None, str]:
    for template, pattern in _TEMPLATES.items():
        if re.fullmatch(pattern, part, re.IGNORECASE):
            return "template", template
    for key in ("none", *_FACTS):
        if len(part) <= 60 and (found := _FACTS[key].fullmatch(part)):
            return key, next(group for group in found.groups() if group)
    return None, ""


def _split(text: str, *, commas_in_numbers: bool = False) -> list[str]:
    """A comma between digits is a French decimal point, except among a weapon's figures."""
    text = re.sub(r"(?<=\d),(?=\d)", ", ", text) if commas_in_numbers else text
    parts, start, depth = [], 0, 0
    for mark in _SEPARATOR.finditer(text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [item for part in (*parts, text[start:]) if (item := part.strip().rstrip(". "))]
