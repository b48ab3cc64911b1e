"""The ways in which a text says that a character is a Wild Card."""

from paravent.formats.importing.wording import pattern

_WORDS = r"wild[ _-]?card"
_MARK = rf"(?:{_WORDS}|w\.? ?c\b\.?)"
"""`Joker` is also a name and a card, so it counts in fewer places."""
WILD_CARD = rf"(?:{_WORDS}|joker)"
ANY_RANK = rf"(?:{WILD_CARD}|extra)"

IN_A_TITLE = pattern(
    rf"[(\[{{] ?(?:{_MARK}|joker|j) ?[)\]}}]|^{_MARK}(?: ?[:–—-] ?| |$)|^joker ?[:–—-]"
    rf"|(?: ?[,:–—-] ?| ){_MARK}$|[,:–—-] ?joker$"
    rf"|(?<=[(,;]) ?(?:{_MARK}|joker)[,;]|[,;] ?(?:{_MARK}|joker)(?=\))"
    rf"|[(\[](?:(?!not?\b|non\b|or\b|ou\b)\w+ ){{0,2}}(?:{_MARK}|joker)(?: (?!if\b|or\b|ou\b)\w+)?[)\]]"
    rf"|(?<=, ){_WORDS} (?=\w+$)"
)
AS_A_LINE = pattern(
    r"(?:\w+ ?: ?)?(?:\w+(?:\. | • | (?=\()))?"
    rf"\W{{0,3}}(?:{WILD_CARD}|wc)\b\W{{0,3}}(?:$|[,;(])"
)
AS_A_SENTENCE = pattern(rf"(?:^|[.:•|] ){_WORDS}(?:$|\.| [•|])")
AS_A_QUESTION = pattern(rf"{WILD_CARD} ?[:?] ?(?:(?P<yes>yes|true|oui)|no|false|non)\.?")
GIVEN = pattern(rf"\b{ANY_RANK}\b")
NAMED = pattern(WILD_CARD)
"""By the title of an ability, or by a picture."""
MENTIONED = pattern(rf"\b{_WORDS}s?\b|\bun joker\b|\(wc\)")
"""In prose, where it may be said of someone else."""
