"""What a game says of handling things: what it costs in a fight, and how a weapon changes hands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from paravent.engine.phrases import Text
from paravent.games.common.cast import Character
from paravent.games.common.scene import AnyScene
from paravent.games.common.things.state import LooseWeapon

S = TypeVar("S", bound=AnyScene)
C = TypeVar("C", bound=Character)
W = TypeVar("W", bound=LooseWeapon)


class Hands(ABC, Generic[S, C, W]):
    @abstractmethod
    def take_action(self, scene: S, who: C, deed: str) -> None:
        """Refuses someone who cannot act now. In a fight, it spends an action."""

    @abstractmethod
    def weapons(self, who: C) -> Mapping[str, Text]:
        """The names of those on the sheet that can be parted with, by id."""

    @abstractmethod
    def dropped(self, scene: S, who: C) -> Mapping[str, str]:
        """The zone of each that is still on the sheet, but has been knocked out of their hand."""

    @abstractmethod
    def disarm(self, who: C, weapon: str) -> W:
        """Takes it off the sheet, with what is left in it."""

    @abstractmethod
    def arm(self, who: C, loose: W) -> None:
        """Puts it on the sheet, ready to be used."""

    @abstractmethod
    def name_of(self, loose: W) -> Text: ...


AnyHands = Hands[Any, Any, Any]
