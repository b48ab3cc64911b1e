"""A long task, a chase or a contest, as it is stored. These are values: a change replaces one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from paravent.engine.commands import Value
from paravent.engine.copying import only
from paravent.engine.phrases import Phrase
from paravent.games.common.clocks.state import Feeds

MAX_TASKS = 30
MAX_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class Track:
    """A clock that belongs to a task. Its kind names it, and says what a full one means."""

    id: str
    size: int
    filled: int = 0
    who: str = ""
    """The character whose place or score it counts, if it is one person's."""


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool | None
    """By the party. `None` is a draw, or an end that the rules leave to the GM."""
    verdict: Phrase


@dataclass(frozen=True, slots=True)
class Task:
    """Once it has begun, the players know all of it but `feeds` and `opens`. A secret belongs on a sheet."""

    id: str
    name: str
    kind: str
    party: tuple[str, ...] = ()
    """In a prepared task, nobody means all the players' characters who are able."""
    rivals: tuple[str, ...] = ()
    """One member of a group stands for all of it."""
    options: Mapping[str, Value] = field(default_factory=dict, hash=False)
    """The values of its kind's own fields. None names a character."""
    feeds: Feeds = ()
    """What it ticks when it is won, when it is lost, and at each fiasco on the way."""
    opens: str = ""
    """The obstacle that gives way if it is won."""

    round: int = 0
    rounds: int = 0
    """0 is no limit."""
    played: tuple[str, ...] = ()
    """Those who have had their go this round."""
    tracks: tuple[Track, ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Whatever else its kind must remember of each character, under `<what>:<their id>`."""
    cards: tuple[int, ...] = ()
    """Those that lie on the table for it."""
    ending: Ending | None = None

    def number(self, option: str) -> int:
        return int(str(self.options[option]))

    def track(self, key: str) -> Track:
        return next(track for track in self.tracks if track.id == key)

    def with_track(self, key: str, filled: int) -> Self:
        """It stops at empty and at full."""
        tracks = (replace(t, filled=min(max(filled, 0), t.size)) if t.id == key else t for t in self.tracks)
        return replace(self, tracks=tuple(tracks))

    def with_count(self, what: str, who: str, value: int) -> Self:
        return replace(self, counts={**self.counts, f"{what}:{who}": value})

    def count(self, what: str, who: str) -> int:
        return self.counts.get(f"{what}:{who}", 0)

    def among(self, ids: Mapping[str, str]) -> Self:
        """With these characters alone, each under their new id."""

        def kept(keys: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(ids[key] for key in keys if key in ids)

        tracks = (
            replace(t, id=ids[t.who] if t.id == t.who else t.id, who=ids[t.who]) if t.who else t
            for t in self.tracks
            if not t.who or t.who in ids
        )
        counted = ((key.partition(":"), value) for key, value in self.counts.items())
        counts = {f"{what}:{ids[who]}": value for (what, _, who), value in counted if who in ids}
        party, rivals, played = map(kept, (self.party, self.rivals, self.played))
        return replace(self, party=party, rivals=rivals, played=played, tracks=tuple(tracks), counts=counts)


def known_task(task: Task | None, seen: Collection[str]) -> Task | None:
    if task is None:
        return None
    return only(
        task.among({key: key for key in seen}),
        *("name", "kind", "party", "rivals", "options", "round", "rounds", "played", "tracks", "counts"),
        id="",
        cards=task.cards,
        ending=task.ending,
    )
