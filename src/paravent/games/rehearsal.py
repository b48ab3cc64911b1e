"""One whole fight played by tactics, with the rules of the table, on a copy of the scene."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from paravent.battlefield.zones import Link
from paravent.dice.die import FaceSource, Throw
from paravent.engine.autoplay import Rolled, autoplay
from paravent.engine.errors import BadInput, Impossible, suggestion
from paravent.engine.events import Event
from paravent.engine.requests import Choice, Procedure, Roll
from paravent.games.common.cast import Character, Exit, Side
from paravent.games.common.knowledge import roll_events
from paravent.games.common.scene import AnyScene
from paravent.games.common.tactics.autopilot import BASIC, SMART, Autopilot, Tactic
from paravent.games.protocol import AnyGame

TACTICS = (SMART, BASIC)
MOST_ROUNDS = 100
_MOST_REMEMBERED = 20_000
"""Answers that the tactics carry from one fight to the next: a few megabytes."""


@dataclass(frozen=True, slots=True)
class Fate:
    """What the rehearsal did to a fighter."""

    wounded: bool
    """Hurt in this fight. Earlier wounds do not count."""
    out: bool
    dead: bool
    luck_spent: int
    left: Exit | None = None
    """They fled or surrendered, which is not being taken out."""


_fate = lru_cache(maxsize=256)(Fate)
"""Few fates differ, and a frozen value is slow to build."""


@dataclass(frozen=True, slots=True)
class FightResult:
    winner: Side | None
    """`None` for a draw: the rounds ran out, or the last of both sides fell together."""
    rounds: int
    """Those played, the last one included."""
    turns: int
    """Every able fighter's turn, lost ones too."""
    fates: Mapping[str, Fate]
    """By id, in the order of the cast, for everyone who has a side and has not left the fight."""
    harm: Mapping[str, tuple[int, int]] | None = None
    """In a fight that was watched: what each dealt on their own turns, and what they took."""


def prepare(game: AnyGame, scene: AnyScene) -> AnyScene:
    """A copy to rehearse any number of times, with everyone in sight. It can be pickled."""
    prepared = scene.copy()
    prepared.calls, prepared.task, prepared.feeds = (), None, {}
    prepared.battlefield.hidden = frozenset()
    for character in prepared.cast.values():
        character.hidden = character.out_of_sight = False
    standing = prepared.sides_standing()
    for side in Side:
        if side not in standing:
            raise Impossible("autoplay-one-side", missing=side)
    if not _can_meet(_autopilot(game), prepared):
        raise Impossible("autoplay-never-meet")
    return prepared


def rehearse(
    game: AnyGame,
    prepared: AnyScene,
    face: FaceSource,
    tactics: Mapping[Side, str],
    *,
    events: list[list[Event]] | None = None,
    watched: bool = False,
) -> FightResult:
    """Plays one fight. The same faces give the same fight, with or without a list of events for each turn."""
    if (memory := prepared.context.memory) is None or len(memory) > _MOST_REMEMBERED:
        memory = prepared.context.memory = {}
    scene = prepared.copy()
    scene.context.memory = memory
    fight = _Fight(_autopilot(game), scene, tactics, events, watched=watched)
    fight.play(face)
    return fight.result(prepared)


class _Fight:
    def __init__(
        self,
        pilot: Autopilot[Any],
        scene: AnyScene,
        tactics: Mapping[Side, str],
        log: list[list[Event]] | None,
        *,
        watched: bool,
    ) -> None:
        self._dealt: Counter[str] | None = Counter() if watched else None
        self._pilot, self._scene, self._log = pilot, scene, log
        self._first_round, self._rounds, self._turns = max(scene.round, 1), 1, 0
        self._luck_spent: Counter[str] = Counter()
        self._sides = {side: [c for c in scene.cast.values() if c.side is side] for side in Side}
        self._tactics: dict[str, Tactic[Any]] = {}
        for side, members in self._sides.items():
            tactic = _tactic(pilot, tactics[side])
            tactic.set_up(scene, side)
            self._tactics.update((member.id, tactic) for member in members)
        scene.context.events = None if log is None else []

    def play(self, face: FaceSource) -> None:
        witness = None if self._log is None else self._witness
        self._turns = autoplay(self._pilot.open_fight(self._scene), face, self._decide, witness)
        autoplay(self._take_turns(), face, self._decide, witness)
        autoplay(self._pilot.aftermath(self._scene), face, self._decide, witness)
        if self._log and (last_words := self._scene.context.events):
            self._log[-1] += last_words

    def _take_turns(self) -> Procedure[None]:
        pilot, scene, log, dealt = self._pilot, self._scene, self._log, self._dealt
        players, foes = self._sides.values()
        player, foe = players[0], foes[0]
        while scene.round - self._first_round < MOST_ROUNDS:
            self._rounds = scene.round - self._first_round + 1
            for fighter in pilot.due(scene):
                if not fighter.able:
                    continue
                self._turns += 1
                if dealt is not None:
                    dealt[fighter.id] -= self._harm_across_from(fighter)
                if (turn := self._tactics[fighter.id].play(scene, fighter)) is not None:
                    yield from turn
                if dealt is not None:
                    dealt[fighter.id] += self._harm_across_from(fighter)
                if log is not None:
                    log.append(scene.context.events or [])
                    scene.context.events = []
                # One able fighter vouches for each side, so that the cast is searched only when they fall.
                if not (player.able and foe.able):
                    player, foe = _last_hope(players), _last_hope(foes)
                    if not (player.able and foe.able):
                        return
            yield from pilot.move_on(scene)

    def _harm_across_from(self, fighter: Character) -> int:
        return sum(map(self._harm, self._sides[Side.FOES if fighter.side is Side.PLAYERS else Side.PLAYERS]))

    def _harm(self, fighter: Character) -> int:
        """Being knocked out counts for one, where it leaves no wound."""
        return max(self._pilot.harm(fighter), fighter.down)

    def _decide(self, choice: Choice, rolled: Rolled) -> str:
        """The GM's own choices, and those of a bystander, take their default."""
        if choice.who is None or choice.who.id not in self._tactics:
            return choice.default
        chosen = self._tactics[choice.who.id].decide(self._scene, choice, rolled)
        if chosen != choice.default and any(option.luck for option in choice.options if option.id == chosen):
            self._luck_spent[choice.who.id] += 1
        return chosen

    def _witness(self, roll: Roll[Any], throws: Sequence[Throw]) -> None:
        events = self._scene.context.events
        if events is not None and (tally := roll.tally(throws)) is not None:
            events.extend(roll_events(self._scene, roll, tally))

    def result(self, before: AnyScene) -> FightResult:
        pilot, spent = self._pilot, self._luck_spent
        standing = [side for side, members in self._sides.items() if _last_hope(members).able]
        fates = {
            key: _fate(
                pilot.harm(now) > pilot.harm(then),
                now.down,
                pilot.is_dead(now),
                spent.get(key, 0),
                None if now.down else now.exit,
            )
            for key, now in self._scene.cast.items()
            if key in self._tactics and (then := before.cast[key]).exit is None
        }
        harm = None
        if (dealt := self._dealt) is not None:
            taken = {key: self._harm(self._scene.cast[key]) - self._harm(before.cast[key]) for key in fates}
            harm = {key: (max(dealt[key], 0), max(taken[key], 0)) for key in fates}
        return FightResult(
            standing[0] if len(standing) == 1 else None, self._rounds, self._turns, fates, harm
        )


def _last_hope(side: list[Character]) -> Character:
    """An able fighter, if the side has any."""
    return next((fighter for fighter in reversed(side) if fighter.able), side[0])


def _autopilot(game: AnyGame) -> Autopilot[Any]:
    if game.autopilot is None:
        raise Impossible("autoplay-no-tactics")
    return game.autopilot


def _tactic(pilot: Autopilot[Any], name: str) -> Tactic[Any]:
    if name not in pilot.tactics:
        raise BadInput("autoplay-unknown-tactic", name=name, hint=suggestion(name, pilot.tactics))
    return pilot.tactics[name]


def _can_meet(pilot: Autopilot[Any], scene: AnyScene) -> bool:
    """Whether someone could come within reach of an opponent, if every door that can be opened were."""
    zone_map, places = scene.battlefield.map, scene.battlefield.places
    fighters = [character for character in scene.cast.values() if character.able and character.side]
    opened = set(scene.battlefield.open_doors)
    while True:
        ground = {
            f.id: zone_map.routes(places[f.id], partial(_passes, pilot, scene, opened, f)) for f in fighters
        }
        newly_opened = {
            link.id
            for fighter in fighters
            for zone in ground[fighter.id]
            for link in zone_map.links_of(zone)
            if link.id not in opened and scene.battlefield.is_closed(link)
            if pilot.can_pass(scene, fighter, link)
        }
        if not newly_opened:
            break
        opened |= newly_opened
    held = {side: {zone for f in fighters if f.side is side for zone in ground[f.id]} for side in Side}
    stands = {(f.side, pilot.reach(scene, f), zone) for f in fighters for zone in ground[f.id]}
    return any(
        (distance := zone_map.shot_distance(here, there, opened)) is not None and distance <= reach
        for side, reach, here in stands
        for other in Side
        if other is not side
        for there in held[other]
    )


def _passes(pilot: Autopilot[Any], scene: AnyScene, opened: set[str], who: Character, link: Link) -> bool:
    return link.id in opened or pilot.can_pass(scene, who, link)
