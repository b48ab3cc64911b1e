"""A bad value that someone typed, in a file or in a form, and how to show it back to them."""

from paravent.engine.errors import BadInput

_LONGEST_QUOTE = 80


class Fault(BadInput, ValueError):
    """A bad value, whose place is not known yet. As a `ValueError`, pydantic gathers it with the others."""


def quoted(value: object) -> str:
    """A user's value, fit to be shown back to them: short, and on one line."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return printable(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
