"""The faces of real dice, as someone typed them."""

from collections import deque
from collections.abc import Iterable

from paravent.engine.errors import BadInput


class TypedFaces:
    """A `FaceSource` that refuses a face which the die does not have."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._left = deque(faces)

    def __bool__(self) -> bool:
        return bool(self._left)

    def __call__(self, sides: int) -> int:
        if not self._left:
            raise BadInput("engine-too-few-faces", sides=sides)
        face = self._left.popleft()
        if not 1 <= face <= sides:
            raise BadInput("engine-no-such-face", face=face, sides=sides)
        return face

    def check_all_used(self) -> None:
        if self._left:
            raise BadInput("engine-too-many-faces", count=len(self._left), faces=tuple(self._left))
