"""Finds a character's name among the lines above its figures, and the marks of a Wild Card around it."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.pasted.headings import FIGURES, OVER_MANY
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import pattern, plain, singular, unbracketed, word_set

_LONGEST_TITLE = 100
_STARS = "❄❅❆★☆✪✫✭✯✦✧✱✳✴✵✶✹⭐♠♣♥♦♤♧☠💀🃏☼*"
_DRAWN_AS_W = re.compile(r"W |W(?=[A-Z][a-z]{2})")
_TICKED = re.compile(r" [✓✔✅✗✘❌⚠].*")
"""A note that an author left beside a name."""
_NUMBERED = re.compile(r"^\d{1,3}\. (?=\D)")
_EXTRA = pattern(r"[(\[] ?extra ?[)\]]|(?:,| [-–—]) ?extra$")
_RANKED = pattern(rf"([^()]{{1,80}}?) ?\(([^()]{{0,60}}?\b({ranks.ANY_RANK})\b[^()]{{0,60}})\)")
_FUSED = re.compile(r"((?:[\"“]?[A-ZÀ-Ý][\w'’-]*[\"”,]? ){2,7})[a-zà-ÿ]")
_NAME_LABELS = ("title", "titre", "npc", "pnj", "character", "personnage", "creature", "monster")
_DIE = pattern(r"\b\d?d\d")
_NO_NAME = re.compile(r":|\b\d?[dD]\d|, \d|[a-z]{4}\. ")
_RANK = pattern(r", (?:novice|seasoned|veteran|heroic|legendary) (?:male|female)\b.*")
SMALL_WORDS = word_set(
    "a an the of and or in on to with from for at by de du des d la le les l un une et ou en au aux"
)
_SENTENCE = re.compile(
    r"^(?:they|it|he|she|these|those|this|you|we|i|there|when|il|ils|elle|elles|ce|ces|cette|on|c) "
    r"| (?:is|are|was|were|has|have|can|will|their|est|sont|ont|peut|peuvent|leur|leurs) "
)
_DETERMINERS = word_set("the most some many these all les la le certains")
_RANKS = word_set("veteran aguerri heroique legendaire")
_SUBTITLE = re.compile(
    r"(?:(?:novice|seasoned|veteran|heroic|legendary|aguerri|heroique|legendaire) (?:male|female"
    r"|human|rank).*"
    r"|novice|seasoned|heroic|legendary|wild card|joker|extra|traits|derived.*|stat ?block|stats"
    r"|statistics|profil|defenses?"
    r"|(?:male|female) \w+"
    r"|(?:\w+ ){1,3}humanoid)"
)


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    wild_card: bool
    doubtful_mark: str = ""
    """A sign that may or may not stand for a Wild Card."""
    aside: str = ""
    """What its brackets hold with its rank, as in `Ogre (Extra, Size 3)`."""


def read_title(line: Line) -> Title:
    return _title(line.text, line.bullet, is_starred=line.starred)


@lru_cache(maxsize=2048)
def _title(text: str, bullet: str, *, is_starred: bool) -> Title:
    if (ranked := _RANKED.fullmatch(text)) and re.search(r"\d", ranked[2]):
        return Title(ranked[1], ranked[3].lower() != "extra", aside=ranked[2])
    name, marks = ranks.IN_A_TITLE.subn("", _RANK.sub("", _NUMBERED.sub("", _TICKED.sub("", text))))
    signs = [sign for sign in name[:3] + name[-2:] if _is_sign(sign)] if any(map(str.isalnum, name)) else []
    name = " ".join(_EXTRA.sub("", name.strip("".join(signs) + " ")).replace("()", "").split()).strip(" :;,")
    if marks or is_starred or any(sign in _STARS for sign in signs):
        return Title(name, True)
    # A publisher's own font draws its mark for a private sign, or for a W.
    if drawn := _DRAWN_AS_W.match(name):
        return Title(name[drawn.end() :], True, text)
    is_likely = bullet == "*" or any(unicodedata.category(sign) == "Co" for sign in signs)
    return Title(name, is_likely, text if is_likely or signs else "")


def _is_sign(letter: str) -> bool:
    return unicodedata.category(letter) in ("So", "Co") and letter not in "°®™©"


def run_in_title(line: Line) -> Line | None:
    """The `Ogre` of a paragraph that starts `**Ogre.** Big and slow`, or of a page's `title: Ogre`."""
    is_in_a_paragraph = line.place and not line.after_gap
    if line.heading or line.bullet or is_in_a_paragraph or _DIE.search(line.text[: len(line.bold) + 30]):
        return None
    label, _, rest = line.text.partition(":")
    name = rest.strip(" \"'") if label.lower() in _NAME_LABELS else line.bold.rstrip(".:")
    return Line(name) if name and len(name.split()) < 6 else None


def fused_title(line: Line, before: Line | None) -> Line | None:
    """A copy from a PDF may run a title into its paragraph: `Lock Keeper She never sleeps`."""
    is_opening = before is None or line.after_gap or not (_runs_on(before) or _is_cut_prose(before))
    if line.heading or line.bullet or not is_opening or not (found := _FUSED.match(line.text)):
        return None
    words = found[1].split()
    if words[0].lower() in _DETERMINERS and len(words) == 2:
        return Line(words[1].rstrip(","))
    # The paragraph may start with the name again.
    again = (size for size in range(1, len(words)) if plain(words[size]) == plain(words[0]))
    return Line(" ".join(words[: next(again, len(words) - 1)]).rstrip(","))


def is_over_many(line: Line) -> bool:
    """The title of a chapter or of a document."""
    return OVER_MANY.search(plain(line.text)) is not None


def is_subtitle(line: Line) -> bool:
    """What tools and books print under a name, such as a rank."""
    is_short = len(line.text) < _LONGEST_TITLE
    return is_short and bool(
        _SUBTITLE.fullmatch(plain(line.text)) or ranks.AS_A_QUESTION.fullmatch(line.text)
    )


def gives_the_rank_of(title: Line, below: Line) -> bool:
    """`Human priestess, Wild Card` is not written as a name is, and the line above it is."""
    if (
        below.level
        or below.bold
        or len(below.text) > _LONGEST_TITLE
        or not ranks.IN_A_TITLE.search(below.text)
    ):
        return False
    name = read_title(below).name
    is_a_kind = is_subtitle(Line(name)) or plain(name) in _RANKS or not is_capitalised(name)
    return is_a_kind and not (below.after_gap and not title.level) and is_capitalised(title.text)


def could_be_a_name(line: Line, *, cased: bool) -> bool:
    """`cased` says that the text has both capitals and small letters, so that they tell something."""
    if line.heading or len(line.text) > _LONGEST_TITLE or line.bullet not in ("", "*"):
        return False
    name = read_title(line).name
    if not name or name.isdigit() or is_subtitle(line) or name[0] == "(":
        return False
    if line.level or _is_bold(line):
        return True
    is_quotation = name[0] in '"“«‘—' and name[-1] in '"”»’.!?'
    if is_quotation or _NO_NAME.search(name) or name.count("(") != name.count(")") or line.text[-1] in ",;":
        return False
    words = plain(unbracketed(name)).split()
    if (
        name[-1] in ".!?…"
        and words
        and (len(words) > 4 or line.bullet or (cased and not is_capitalised(name)))
    ):
        return False
    if cased and len(words) > 1 and is_capitalised(name):
        return True
    is_cut = len(words) > 2 and words[-1] in SMALL_WORDS
    is_short = sum(word not in SMALL_WORDS for word in words) <= 5
    return is_short and not is_cut and not _SENTENCE.search(" ".join(words) + " ")


def _is_bold(line: Line) -> bool:
    return line.bold == line.text and not re.search(r"[:,] ?\d|[a-z]{2}\.$", line.text)


def is_capitalised(name: str) -> bool:
    words = re.findall(r"[^\W\d_]+", unbracketed(name))
    return all(word[0].isupper() or plain(word) in (*SMALL_WORDS, "s") for word in words)


def best_name(lines: list[Line], seen: Collection[str], *, cased: bool) -> int | None:
    """The place of the likeliest name for the block of the last line. `seen` are the headings above them."""
    names = {place for place in range(len(lines)) if could_be_a_name(lines[place], cased=cased)}
    first_places = {line.heading: place for place, line in reversed(list(enumerate(lines[:-1])))}
    # A field that the block above still lacks is likely its own, and so is all that comes before it.
    own = max(
        (place for h, place in first_places.items() if seen and h not in (*seen, "", "note")), default=0
    )
    scores = {place: _score(lines, place, names, cased=cased) - 3 * (place < own) for place in names}
    best = max(scores, key=lambda place: (scores[place], place), default=None)
    return best if best is not None and scores[best] >= 0 else None


def _score(lines: list[Line], place: int, names: set[int], *, cased: bool) -> int:
    """Of two lines that score alike, the nearer to the figures wins."""
    line, title = lines[place], read_title(lines[place])
    below = lines[place + 1] if place + 1 < len(lines) else None
    is_attached = below is not None and not below.after_gap
    is_marked = line.level or title.wild_card or _is_bold(line) or _EXTRA.search(line.text)
    score = 6 * bool(is_marked) + 4 * bool(title.aside) - 7 * (is_over_many(line) and max(names) > place)
    if below and not below.heading and (is_subtitle(below) or gives_the_rank_of(line, below)):
        score += 7
    elif not is_marked and is_attached and line.after_gap and place and lines[place - 1].level:
        score += 6  # A plain block, under the title of its page.
    elif below and below.heading and below.place == line.place and cased and is_capitalised(title.name):
        score += 2  # It is on the very line of the figures.
    is_in_a_list = place and (lines[place - 1].bullet or not lines[place - 1].text)
    score -= 12 * bool(line.bullet and is_in_a_list and not line.after_gap)
    score -= 4 * bool(line.bullet and not line.after_gap and place) + 3 * (title.name[-1] in ".!")
    is_described = below and cased and f" {singular(title.name)} " in f" {singular(below.text[:60])} "
    if line.level or _opens(lines, place):
        score += 3 if line.level or line.after_gap or not place or is_described else 2
    elif place - 1 in names:
        score += 3 if is_described else 2 * is_over_many(lines[place - 1])
    elif _runs_on(lines[place - 1]) and not _is_over_prose(lines[place - 1], below):
        score -= 4
    if place and lines[place - 1].text.isdigit() and place + 1 in names:
        score -= 4  # A running head, between its page's number and a name.
    if below and below.heading and is_attached and cased and title.name[0].isupper() and _opens(lines, place):
        score += 1
    if cased and not is_marked:
        goes_on = below and is_attached and not below.heading and below.text[0].islower()
        score -= 3 * title.name[0].islower() + (2 + 3 * (not is_capitalised(title.name))) * bool(goes_on)
    return score


def _opens(lines: list[Line], place: int) -> bool:
    """Nothing before it is left unfinished."""
    if not place or lines[place].after_gap:
        return True
    before = lines[place - 1]
    return before.heading in FIGURES or _is_closed(before)


def _is_over_prose(before: Line, below: Line | None) -> bool:
    """A heading may have been left empty, just above the next name and its paragraph."""
    is_prose = (
        below and not (below.heading or _DIE.search(below.text)) and _SENTENCE.search(below.text.lower())
    )
    return not before.text and bool(is_prose)


def _is_closed(line: Line) -> bool:
    return line.text[-1:] in tuple('.!?)"”»') or line.text[-1:].isdigit()


def _is_cut_prose(line: Line) -> bool:
    return (
        not line.heading and plain(line.text[-8:]).rpartition(" ")[2] in SMALL_WORDS and not _is_closed(line)
    )


def _runs_on(line: Line) -> bool:
    return not line.text or line.text[-1] in ",;" or line.text.count("(") > line.text.count(")")
