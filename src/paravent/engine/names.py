"""Names as people type them: in any case, with or without accents."""

import re
import unicodedata
from collections.abc import Container, Iterable
from difflib import get_close_matches
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold(name: str) -> str:
    """The name without case, accents or punctuation: `Œil d’Expert` gives `oeil_d_expert`."""
    if name.isascii():
        return "_".join(_WORD.findall(name.lower()))
    # Letter by letter: on a whole text, the time to sort a run of accents grows with its square.
    return "_".join(_WORD.findall(_NOT_ASCII.sub(lambda found: _unaccented(found[0]), name.casefold())))


@lru_cache(maxsize=1024)
def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).translate(_LIGATURES)
    return "".join(part for part in parts if not unicodedata.combining(part))


def name_key(name: str) -> str:
    """Equal for two spellings of one name. A name made only of signs, such as `???`, stands for itself."""
    return fold(name) or name


def new_id(name: str, taken: Container[str]) -> str:
    """A readable id for something of this name, which is not among those taken."""
    stem = candidate = fold(name) or "x"
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}_{number}"
    return candidate


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant."""
    by_folded = {fold(candidate): candidate for candidate in known}
    matches = get_close_matches(fold(name), by_folded, n=1)
    return by_folded[matches[0]] if matches else None


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """Looser than `name_key`: `Fleet-Footed`, `fleet footed` and `FleetFooted` are one name."""
    return fold(name).replace("_", "") or name
