"""Takes off what Markdown, forums, web pages and PDFs put around the words of a line."""

import html
import re
import unicodedata
from dataclasses import dataclass

from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.wording import pattern

PICTURE = "\ue000"
"""Stands for a picture in a title, where it is often the mark of a Wild Card."""

_COMMENT = re.compile(
    r"<!--(?:(?!<!--)[\s\S])*?-->|%%[^%]+%%|~~(?=[^~ ])[^~\n]+~~(?!~)|^// .*|^////\n(?:.*\n){1,100}?////$",
    re.MULTILINE,
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_CONTROL = re.compile(r"\x1b\[[0-9;]{0,20}m|[\0-\x08\x0b-\x1f\x7f-\x9f\ufe0e\ufe0f]")
_BOLD_TAG = pattern(r"</?(?:b|strong)>|\[/?b\]|'''")
_TAG = pattern(
    r"</?(?:i|em|u|p|br|ul|span|div|small|sup|font|center)(?: [^<>]{0,200})?/?>|</(?:li|h\d)>"
    r"| ?\[(?:edit|modifier)\]|\[/?(?:i|u|list|size|color|center|quote)(?:=[^\[\]]{0,40})?\]"
)
_IMAGE = re.compile(r"!\[([^\[\]]{0,200})\]\([^()]{0,500}\)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^() ]{0,400}[/#.][^() ]{0,99}\)|\[\[([^\[\]]{1,200})\]\]")
_ENTITY = re.compile(r"&#?\w{1,10};")
_ESCAPE = re.compile(r"\\(?=[-+.()\[\]#!_*]|$)")
_QUOTED = re.compile(r"^(?: *+>)++(?: ?\[!\w+\][-+]?)?")
_CALLOUT = re.compile(r"^> ?\[!\w+\][-+]? ([^*#:]{1,80})$")
_TITLE = pattern(r"(#{1,6})(?: |(?=[^#\d]))|(={2,6}) ?|<h([1-6])>")
_FIELD = re.compile(r"(?<=[\w*])::(?= |$)")
_TAGS = re.compile(r"#[a-z][\w/-]*+(?: #[\w/-]++)*+")
"""A notebook's own, as are the two colons of a field."""
_RULE = re.compile(r"[-=_*~—─ ]{3,}")
_BULLET = pattern(
    r"[•●○▪■□◦‣·►▶➢➤†\uf0a7\uf0b7\uf0d8\uf076] ?|„„? (?=\w)|(?-i:z (?=[A-Z][^:]{1,40}:))"
    r"|@(?:[-+] )? ?|<li>|\[\*\]|\d{1,2}\. (?=\D)"
    r"|[-–—*+] (?!\d?d\d|\d{1,2}\b(?! ?[x×a-z]))|[-–](?=[^\W\d_]{2}|\*\*)"
)
_INNER_BULLET = re.compile(
    r"(?: · |(?<=\.) ?- )(?=[A-ZÀ-Ý][^:·]{1,40}:)|(?<=[.:;)]) @ ?(?=\D)| ?[●▪■►\uf0a7\uf0b7] ?(?=.)(?<=...)"
)
_BOLD_START = re.compile(r"(\*{2,3}|__)([^*_]{1,80}?) ?\1 ?")
_EMPHASIS = re.compile(r"\*{2,}|__|`|(?<!\d)\*|\*(?!\d)|(?<!\w)_|_(?!\w)")
_STAR = re.compile(r"\*(?!\*)[^*]*|[^*]*\*")


@dataclass(slots=True)
class Line:
    """A line without its markup, or the part of one from a heading on."""

    text: str
    place: int = 0
    """Where it starts in the pasted text."""
    heading: str = ""
    label: str = ""
    """The heading as it was typed, with its colon."""
    bullet: str = ""
    after_gap: bool = False
    level: int = 0
    """That of a Markdown title, from 1 down."""
    bold: str = ""
    """The words in bold with which it starts."""
    starred: bool = False


def without_comments(text: str) -> str:
    """What its author has hidden or struck out. Spaces take its place, so that nothing else moves."""
    return _COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), text)


def read_line(typed: str, place: int) -> Line:
    """Tabs are kept, for they may part the cells of a table."""
    text = _CONTROL.sub("", _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), typed))
    if "<" in text or "[" in text or "'''" in text:
        text = _TAG.sub("", _BOLD_TAG.sub("**", _IMAGE.sub(_image, text)))
        text = _LINK.sub(lambda link: link[1] or re.split("[|#]", link[2])[-1], text)
    text = _ESCAPE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    text = _QUOTED.sub("", _CALLOUT.sub(r"**\1**", text.strip())).strip()
    text = "\t".join(" ".join(cell.split()) for cell in text.split("\t"))
    text = _FIELD.sub(":", text)
    line = Line("", place)
    if _TAGS.fullmatch(text):
        return Line("Wild Card" * bool(ranks.NAMED.search(text)), place)
    if _RULE.fullmatch(text):
        return line
    if title := _TITLE.match(text):
        line.level = int(title[3] or len(title[1] or title[2]))
        text = text[title.end() :].rstrip("#= ")
    elif bullet := _BULLET.match(text.replace("\t", " ", 1)):
        line.bullet, text = bullet[0].strip(), text[bullet.end() :].lstrip()
    if bold := _BOLD_START.match(text):
        line.bold = bold[2].strip()
    line.starred = _STAR.fullmatch(text.replace("**", "")) is not None
    text = text if line.level else text.replace(PICTURE, "")
    line.text = _INNER_BULLET.sub(" • ", _EMPHASIS.sub("", text)).strip()
    return line


def _image(image: re.Match[str]) -> str:
    return "(Wild Card)" if ranks.NAMED.search(image[0]) else PICTURE
