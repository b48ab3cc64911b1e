"""What a tool's weapon says in words, in its notes and in its range."""

import re

from paravent.engine.names import fold
from paravent.formats.importing.exports.export import Arm
from paravent.games.common.forms.form import MAX_TEXT
from paravent.games.savage.model.tags import HEAVY

_FLAGS = {
    "(?:requires_)?(?:two|2)_hand(?:s|ed)|(?:a_)?deux_mains": ("two_handed", True),
    "(?:one|1)_hand(?:ed)?|(?:a_)?une_main": ("two_handed", False),
    "sa|semi_?auto(?:matic|matique)?": ("semi_auto", True),
    "3rb|three_round_burst": ("three_round_burst", True),
    "hw|heavy(?:_weapon)?|arme_lourde": ("tags", [HEAVY]),
    "innate_attack|natural_weapon|arme_naturelle": ("kind", "natural"),
    "pistol|revolver": ("kind", "pistol"),
    "shotgun": ("kind", "shotgun"),
    "scope|lunette": ("scope", True),
    "cone(?:_template)?|gabarit_de_cone": ("template", "cone"),
    "sbt|petit_gabarit|small_b(?:last|urst)(?:_template)?": ("template", "small"),
    "mbt|gabarit_moyen|medium_b(?:last|urst)(?:_template)?": ("template", "medium"),
    "lbt|grand_gabarit|large_b(?:last|urst)(?:_template)?": ("template", "large"),
}
_NUMBERS = {
    key: re.compile(rf"(?:{label}) ?:? ?([-+]?\d{{1,2}})[\"”]?|([-+]\d) (?:{label})", re.IGNORECASE)
    for key, label in {
        "reach": "reach|allonge",
        "parry": "parry|parade",
        "reload": "reload|rechargement",
        "ap": "ap|pa",
    }.items()
}
_TO_HIT = re.compile(r"([-+]\d) to hit", re.IGNORECASE)
_TEMPLATE = re.compile(
    r"\b(?:cone template|gabarit de c[ôo]ne|(?:small|medium|large) b(?:last|urst) template)", re.IGNORECASE
)
_A_RULE = re.compile(r"template|gabarit|\bignor\w+ [^.]{0,30}\b(?:armou?r|armure|AP)\b", re.IGNORECASE)
_NO_RANGE = ("", "0", "melee", "touch", "contact", "n_a")
_LONGEST_FACT = 40


def read_range(arm: Arm, reach: str) -> None:
    """A small number on a weapon that is swung is its Reach."""
    if "/" in reach:
        arm.keys["range"] = reach
    elif reach in ("1", "2", "3") and arm.keys["damage"].startswith("Str"):
        arm.keys.setdefault("reach", int(reach))
    elif fold(reach) not in _NO_RANGE and not _read_fact(arm, reach):
        arm.rest.append(f"Range {reach}")


def read_notes(arm: Arm, notes: str) -> None:
    """They often repeat the weapon's fields. One that contradicts them is left to the GM."""
    if len(notes) > MAX_TEXT:
        arm.rest.append(notes[:MAX_TEXT])
        return
    arm.rest += [part for part in _parts(notes) if not _read_fact(arm, part)]


def read_description(arm: Arm, text: str) -> None:
    """It is mostly colour, but some keep the notes there, or tell only there of a template or a rule."""
    for line in text[:MAX_TEXT].split("\n"):
        if line.startswith("Notes:"):
            read_notes(arm, line.removeprefix("Notes:"))
        elif "template" not in arm.keys and _A_RULE.search(line):
            # What is shot or swung may have a template for only one of its uses.
            has_other_use = "range" in arm.keys or arm.keys["damage"].startswith("Str")
            if not has_other_use and (found := _TEMPLATE.search(line)):
                _read_fact(arm, found[0])
            arm.rest.append(line)


def _parts(notes: str) -> list[str]:
    parts = re.split(r"[,;\n]|\. ", notes.replace("−", "-").replace("–", "-"))
    return [part.strip(" .") for part in parts if fold(part)]


def _read_fact(arm: Arm, words: str) -> bool:
    if len(words) > _LONGEST_FACT:
        return False
    for pattern, (key, value) in _FLAGS.items():
        if re.fullmatch(pattern, fold(words)):
            return bool(arm.keys.setdefault(key, value) == value)
    for key, labelled in _NUMBERS.items():
        if found := labelled.fullmatch(words):
            number = int(found[1] or found[2])
            return bool(arm.keys.setdefault(key, number) == number)
    return (found := _TO_HIT.fullmatch(words)) is not None and int(found[1]) == arm.bonus.total
