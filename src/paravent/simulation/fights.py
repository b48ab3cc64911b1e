"""One fight of a rehearsal. Its dice come from the seed and its number, whoever plays it."""

import secrets
from dataclasses import dataclass
from random import Random

from paravent.dice.die import random_faces
from paravent.engine.errors import BadInput, suggestion
from paravent.engine.events import Audience, Event
from paravent.engine.phrases import Text
from paravent.games.common.cast import Character, Role, Side
from paravent.games.common.scene import AnyScene
from paravent.games.registry import game_of
from paravent.games.rehearsal import TACTICS, FightResult, prepare, rehearse

DEFAULT_TACTICS = TACTICS[0]
_ONE_WATCHED_IN = 5
"""Counting who deals the harm looks at the whole cast at each turn, so only some fights do."""
_SEEDS = 1_000_000  # Short enough to note down.


@dataclass(frozen=True, slots=True)
class Plan:
    """All that decides how each fight goes."""

    scene: AnyScene
    """Prepared for rehearsal."""
    tactics: str
    seed: int
    foe_tactics: str

    @property
    def by_side(self) -> dict[Side, str]:
        return {Side.PLAYERS: self.tactics, Side.FOES: self.foe_tactics}

    def on(self, scene: AnyScene) -> "Plan":
        """The same tactics and dice, for another scene."""
        return plan_for(scene, self.tactics, self.seed, self.foe_tactics)

    @property
    def living(self) -> list[Character]:
        """Those with something to lose: they have a side, have not left, and are not dead yet."""
        pilot = game_of(self.scene).autopilot
        present = (who for who in self.scene.cast.values() if who.side and who.exit is None)
        return [who for who in present if not (pilot and pilot.is_dead(who))]

    @property
    def heroes(self) -> list[Character]:
        """The players' own characters among the living."""
        return [who for who in self.living if who.role is Role.PLAYER]

    @property
    def beyond_harm(self) -> list[Character]:
        """Those whom nothing of the other side's could wound."""
        pilot = game_of(self.scene).autopilot
        return [who for who in self.living if who.able and pilot and pilot.is_beyond_harm(self.scene, who)]

    @property
    def unplayed(self) -> list[Text]:
        """What some fighter has and the tactic never uses. A name may come several times."""
        pilot = game_of(self.scene).autopilot
        assert pilot is not None
        sides = ((who, pilot.tactics[self.by_side[who.side]]) for who in self.living if who.side)
        return [name for who, tactic in sides for name in tactic.unused(self.scene, who)]


@dataclass(frozen=True, slots=True)
class Sample:
    """One fight, as the GM would have read it."""

    result: FightResult
    turns: tuple[tuple[Event, ...], ...]


def plan_for(
    scene: AnyScene, tactics: str = DEFAULT_TACTICS, seed: int | None = None, foe_tactics: str | None = None
) -> Plan:
    """With no seed, one is drawn. The foes play like the players by default. The scene is untouched."""
    foe_tactics = tactics if foe_tactics is None else foe_tactics
    for name in (tactics, foe_tactics):
        if name not in TACTICS:
            raise BadInput("autoplay-unknown-tactic", name=name, hint=suggestion(name, TACTICS))
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    return Plan(prepare(game_of(scene), scene), tactics, seed, foe_tactics)


def play(plan: Plan, number: int, events: list[list[Event]] | None = None) -> FightResult:
    face = random_faces(Random(f"{plan.seed}:{number}"))
    watched = number % _ONE_WATCHED_IN == 0
    return rehearse(game_of(plan.scene), plan.scene, face, plan.by_side, events=events, watched=watched)


def replay(plan: Plan, number: int) -> Sample:
    events: list[list[Event]] = []
    result = play(plan, number, events)
    turns = (tuple(event for event in turn if event.audience is not Audience.PLAYERS) for turn in events)
    return Sample(result, tuple(filter(None, turns)))
