"""A handout and a whisper. These are values: a change replaces one."""

from dataclasses import dataclass

from paravent.games.common.pictures.picture import Picture

MAX_HANDOUTS = 200
MAX_WHISPER = 1_000
WHISPERS_KEPT = 60
"""For each character. Older ones stay in the GM's log."""


@dataclass(frozen=True, slots=True)
class Handout:
    id: str
    title: str
    text: str = ""
    """In Markdown."""
    picture: Picture | None = None
    for_everyone: bool = False
    readers: tuple[str, ...] = ()
    """The characters whose players alone have been shown it."""

    @property
    def is_shown(self) -> bool:
        return self.for_everyone or bool(self.readers)


@dataclass(frozen=True, slots=True)
class Whisper:
    who: str
    """The character whose player sent it, or got it."""
    text: str
    from_gm: bool
