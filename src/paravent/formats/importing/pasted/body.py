"""The special abilities that give a Size or an armour."""

import re

from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.topics import topics_in
from paravent.formats.importing.wording import (
    DENIAL,
    brackets,
    pattern,
    unbracketed,
    with_plain_minus,
    word_set,
)
from paravent.games.common.sheet_dice import compact

_HEAVY = pattern(r"heavy armou?r|armure lourde|\(heavy\)|\bm\.?d\.?c\b")
_SCALE = pattern(r"\((large|huge|gargantuan|(?:very )?small|tiny)\)")
_HIDE = pattern(
    r"\+ ?(\d{1,2}) (?:natural |heavy |d[’']|en )?(?:armou?r|armure)\b|(?:armou?r|armure) \+ ?(\d{1,2})\b"
)
_LIMITED = pattern(
    r"\b(?:only|except|unless|against|versus|vs|die types?|underside|belly"
    r"|seulement|uniquement|sauf|contre)\b"
)
_FIGURES = re.compile(r"(?<![\w'’′\"”″])[-+]\d{1,2}\b")
_ITS_SIZE = pattern(r"[^(:]{1,20}[(:] ?((?:size|taille) ([-+]? ?\d{1,2}))\b[).,;]? ?")
_SCALES = ("small_creature", "very_small", "tiny", "large", "huge", "gargantuan")
_OF_A_BODY = word_set("toughness parry condition")


def size_under_a_scale(kit: Kit, title: str, typed: str) -> re.Match[str] | None:
    """`Small: Size -2`, or `Large (Size +6)`."""
    size = _ITS_SIZE.match(with_plain_minus(typed))
    known = by_title(unbracketed(title), "edges", kit.into.edition) if size and "size" not in kit.into else ()
    return size if known and known[0].ability.id in _SCALES else None


def hide_in(kit: Kit, title: str, sentence: str) -> int:
    """The armour of `+2 Armor`, `Scales (Armor +2)` or `Thick hide: +2 Armor.`"""
    texts = (title, *(found[1] for found in brackets(title)), sentence.partition(".")[0])
    found = next(filter(None, map(_HIDE.fullmatch, texts)), None)
    if found is None or by_title(title.partition("+")[0], "edges", kit.into.edition):
        return 0
    return int(found[1] or found[2])


def read_body(kit: Kit, what: str, number: int, typed: str) -> None:
    into, scale = kit.into, _SCALE.search(typed[:40])
    if what[0] in "aA":
        kit.hide += max(number, 0)
        if is_heavy := _HEAVY.search(DENIAL.sub("", typed)):
            into.perk("heavy_armor")
    elif into.state("size", number, typed) and scale and into.edition == "deluxe":
        into.perk(scale[1])  # There, Size alone makes nobody easier to hit.
    others = {abs(int(compact(one))) for one in _FIGURES.findall(with_plain_minus(typed))} - {abs(number)}
    is_limited = what[0] in "aA" and _LIMITED.search(typed) and not is_heavy
    if (others and not scale) or is_limited or topics_in(typed) - _OF_A_BODY:
        into.keep(typed, "partly")
    into.describe(typed)
