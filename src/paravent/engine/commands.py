"""What someone wants to do, kept apart from the record of its dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

Value: TypeAlias = bool | int | str | Sequence[str]


@dataclass(frozen=True, slots=True)
class Command:
    action: str
    actor: str | None = None
    """The id of the character who acts. Actions on the scene itself have none."""
    args: Mapping[str, Value] = field(default_factory=dict, hash=False)
    """The fields of the action's form. One that is left out takes its default."""
    dice: tuple[int, ...] = ()
    """Faces of real dice for its first rolls: each die with its aces."""
    real_dice: bool = False
    """Stop and ask for the faces of every roll that `dice` does not cover."""
    overrule: bool = False
    """The GM plays it even if the rules refuse."""
