"""Looks over a sheet that has been read, for what is on it but rests on little.

The readers are lenient, so that no layout is refused. These checks know nothing of layouts.
"""

from itertools import combinations

from paravent.formats.game_format import Document
from paravent.formats.importing import arms
from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted.mending import dice_of
from paravent.formats.importing.powers import power_named
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    brackets,
    pattern,
    plain,
    singular,
    split,
    unbracketed,
    word_set,
)

_BLOW = pattern(r"\b(?:str(?:ength)?|for(?:ce)?) ?\+ ?\d?d ?\d{1,2}")
_NO_NOUNS = word_set("a an the of and or de du des d la le les l en et ou attack attaque")
_OF_A_SENTENCE = word_set(
    "is are it he she they if when can may has have others rest leader autres chef est sont il elle si quand"
)
_LONGEST_NAME = 7
"""In words."""
_MOST_COMPARED = 20


def proofread(read: Transcript) -> None:
    _doubt_the_weapons(read)
    _doubt_the_possessions(read)
    _warn_of_stray_damage(read)


def _doubt_the_weapons(read: Transcript) -> None:
    weapons = [weapon for weapon in read.keys["weapons"] if weapon.get("kind") != "shield"]
    for weapon in weapons:
        if _is_oddly_named(weapon):
            read.warn("odd_weapon", weapon["name"])
    for first, second in combinations(weapons[:_MOST_COMPARED], 2):
        if _may_be_one(read, first, second):
            read.warn("namesake", second["name"])


def _is_oddly_named(weapon: Document) -> bool:
    """Its name is a sentence, or nothing but the word Strength makes it a weapon."""
    words = plain(unbracketed(weapon["name"])).split()
    is_bare = weapon.get("damage", "Str").isalpha() and not arms.LIMBS.search(" ".join(words))
    is_a_sentence = len(words) > _LONGEST_NAME or not _OF_A_SENTENCE.isdisjoint(words)
    return is_a_sentence or (is_bare and not arms.may_be_a_weapon(weapon["name"]))


def _may_be_one(read: Transcript, first: Document, second: Document) -> bool:
    """They have one name, or else their dice and all the words of one name in common."""
    if first.get("range") != second.get("range") or first.get("template") != second.get("template"):
        return False
    one, other = (set(singular(weapon["name"]).split()) - _NO_NOUNS for weapon in (first, second))
    dice = {dice_of(read, weapon.get("damage", "Str"), capped=True) for weapon in (first, second)}
    are_limbs = first.get("kind") == second.get("kind") == "natural"
    return one == other or (len(dice) == 1 and not are_limbs and (one < other or other < one))


def _doubt_the_possessions(read: Transcript) -> None:
    """A list that ran on may have left an Edge among them, and a magic item may name one."""
    for typed in read.keys.get("possessions", ()):
        asides = [item for found in brackets(typed) for item in split(found[1])]
        names = [typed] * (" " in typed and typed[0].isupper()) + asides
        if not read.is_warned_of(typed) and any(_names_a_rule(name, read.edition) for name in names):
            read.warn("not_automated", typed)


def _names_a_rule(name: str, edition: str) -> bool:
    known = (one for one in by_title(name, "edges", edition) if one.key == "edges" and not one.doubt)
    is_an_ability = any(one.ability.id not in ("armor", "size", "reach") for one in known)
    return name[0].isupper() and (is_an_ability or bool(power_named(name) and "arm" not in name.lower()))


def _warn_of_stray_damage(read: Transcript) -> None:
    """Wherever the text has a blow's damage, a weapon must have taken it or a warning must hold it."""
    texts = (*(typed for _, typed in read.weapon_texts), *read.kept, *(one.text for one in read.warnings))
    known = {plain(blow) for blow in _BLOW.findall("; ".join(texts))}
    for blow in _BLOW.findall(read.original.text):
        if plain(blow) not in known:
            read.warn("stray_damage", blow)
