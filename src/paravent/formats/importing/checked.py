"""Holds one value at a time to what a scene file allows."""

from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from paravent.formats.savage.entries import SavageEntry
from paravent.games.savage.model.notation import parse_trait_die


def is_valid(key: str, value: object) -> bool:
    """`key` is one of a character's in a scene file."""
    try:
        _adapter(key).validate_python(value, context={})
    except ValidationError:
        return False
    return True


def fits_a_weapon(key: str, value: object) -> bool:
    return is_valid("weapons", [{"name": "-", "damage": "2d6", "range": "1/2/4", key: value}])


@lru_cache(maxsize=2048)
def trait_die(key: str, trait: str, typed: str) -> str | None:
    """As a sheet writes it, if it will do for this trait among the `attributes` or the `skills`."""
    return str(parse_trait_die(typed)) if is_valid(key, {trait: typed}) else None


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    field = SavageEntry.model_fields[key]
    return TypeAdapter(Annotated[(field.annotation, *field.metadata, None)])  # type: ignore[arg-type]
