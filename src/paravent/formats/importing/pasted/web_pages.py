"""Writes a web page's source out as Markdown, whose lines are those that a browser would show."""

import re

from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.wording import pattern

_ATTRIBUTES = r"(?:\s[^<>]{0,2000})?"
_BLOCKS = (
    "p|div|section|article|aside|header|footer|main|ul|ol|li|dl|dt|table|tr|h[1-6]|blockquote|pre|hr|title"
)
_STARTS_WITH_A_TAG = pattern(r"\s*<[a-z!?]")
_ENDS_A_BLOCK = pattern(rf"</(?:{_BLOCKS})>")
_UNSEEN = pattern(r"<(script|style|head|nav)\b(?:(?!<\1\b)[\s\S])*?</\1>")
_CELL = pattern(rf"<(t[dh]){_ATTRIBUTES}>((?:(?!<t[dhr]\b)[\s\S])*?)</\1>\s*+")
_MENU = pattern(r"<select\b(?:(?!<select\b)[\s\S])*?</select>")
_OPTION = pattern(rf"<option{_ATTRIBUTES}>([^<]*)")
_SELECTED = pattern(r"\sselected\b[^<>]{0,2000}>([^<]*)")
_INPUT = pattern(r"<input\b(?![^<>]{0,2000}type=.?(?:hidden|checkbox|radio|button|submit))[^<>]{0,2000}>")
_VALUE = pattern(r"\svalue=[\"']([^\"']*)")
_PICTURE = pattern(r"<img\b[^<>]{0,2000}>")
_AS_MARKDOWN = [
    (pattern(r"(?:</(?:p|div)>\s*+)?</(?:li|tr)>\s*+"), ""),
    (pattern(rf"<h\d\s(?=[^<>]{{0,200}}{ranks.WILD_CARD})[^<>]{{0,2000}}>"), r"\g<0>(Wild Card) "),
    (pattern(rf"</?(?:b|strong){_ATTRIBUTES}>"), "**"),
    (pattern(rf"<li{_ATTRIBUTES}>\s*+(?:<(?:p|div){_ATTRIBUTES}>\s*+)?"), "\n- "),
    *((pattern(rf"<h{level}{_ATTRIBUTES}>\s*+"), f"\n\n{'#' * level} ") for level in range(1, 7)),
    (pattern(rf"<br{_ATTRIBUTES}/?>[ ]*+\n?|<tr{_ATTRIBUTES}>\s*+"), "\n"),
    (pattern(rf":?(\*\*)?</dt>\s*+<dd{_ATTRIBUTES}>"), r":\1 "),
    (pattern(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}/?>"), "\n\n"),
    (pattern(rf"<[/!?]?[a-z][\w-]{{0,30}}{_ATTRIBUTES}/?>"), ""),
    (re.compile(r"\n(?:[ \t]*+\n){2,}"), "\n\n"),
]


def without_html(text: str) -> str:
    """Any other text is left as it is, since a few tags among Markdown end no line."""
    if not (_STARTS_WITH_A_TAG.match(text) and _ENDS_A_BLOCK.search(text)):
        return text
    text = _PICTURE.sub(_picture, _CELL.sub(_cell, _filled_in(_UNSEEN.sub("", text))))
    for tags, markdown in _AS_MARKDOWN:
        text = tags.sub(markdown, text)
    return text.strip()


def _filled_in(text: str) -> str:
    """A form's menu shows the option that is selected, or else its first, and a field its value."""
    text = _MENU.sub(lambda menu: "".join((_SELECTED.findall(menu[0]) or _OPTION.findall(menu[0]))[:1]), text)
    return _INPUT.sub(lambda field: "".join(_VALUE.findall(field[0])[:1]), text)


def _cell(cell: re.Match[str]) -> str:
    words = re.sub(rf"(?i)</?(?:br|{_BLOCKS}){_ATTRIBUTES}/?>", " ", cell[2])
    return f"| {' '.join(words.split())} "


def _picture(image: re.Match[str]) -> str:
    """In a title, it may be the mark of a Wild Card."""
    return "![Wild Card]()" if ranks.NAMED.search(image[0]) else "![]()"
