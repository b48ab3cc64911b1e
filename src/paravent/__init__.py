"""A game master's screen that plays the rules. These names are the whole library: see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paravent.library import BadInput, Impossible, ParaventError, Refused, Table

__all__ = ["BadInput", "Impossible", "ParaventError", "Refused", "Table"]


def __getattr__(name: str) -> object:
    """Loads the games only once they are wanted, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("paravent.library"), name)


def __dir__() -> list[str]:
    return __all__
