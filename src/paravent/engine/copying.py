"""Quick copies of state. The odds make one for every branch, where `deepcopy` would cost ten times more."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def shallow_copy(state: T) -> T:
    """A copy of a dataclass that has several fields, all positional. The values are shared."""
    kind: Any = type(state)
    copy: T = kind(*_values_of(kind)(state))
    return copy


def only(state: T, *names: str, **others: object) -> T:
    """A copy of a dataclass with the named fields alone: an allow-list. The rest take their defaults."""
    return type(state)(**{name: getattr(state, name) for name in names}, **others)


@cache
def _values_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind) if field.init))
