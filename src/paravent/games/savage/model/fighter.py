"""A character, and all that changes about them in play."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, Self

from paravent.engine.events import Modifier
from paravent.engine.phrases import Phrase
from paravent.games.common.cast import Character
from paravent.games.common.clocks.state import FollowUp
from paravent.games.common.things.state import LooseWeapon
from paravent.games.savage.model.cards import BLACK_JOKER, Card
from paravent.games.savage.model.conditions import HELD, PRONE, SHAKEN
from paravent.games.savage.model.sheet import Sheet, Weapon, WeaponKind
from paravent.games.savage.model.traits import MOST_FATIGUE, TARGET_NUMBER


class Life(StrEnum):
    UP = "up"
    INCAPACITATED = "incapacitated"
    BLEEDING = "bleeding"
    DEAD = "dead"


# Python 3.11 takes ten times as long to look up a member of an enum as a constant. Where a rehearsal
# passes at every turn, here and in the other rules, members are therefore bound once.
_UP = Life.UP
_UNINDEXED = None, None


class Standing(StrEnum):
    """Where a fighter is in the round."""

    DUE = "due"
    """Will act on their card, and is dealt one if they have none."""
    DONE = "done"
    HOLD = "hold"
    NEXT = "next"
    """On Hold, and goes before the next card."""
    ASIDE = "aside"
    """Not dealt in until they join the fight."""


DUE, DONE, HOLD, NEXT, ASIDE = Standing
ON_HOLD = frozenset((HOLD, NEXT))


@dataclass(frozen=True, slots=True)
class Supply:
    """What is left for one weapon."""

    weapon: str = ""
    loaded: int | None = None
    """`None` with no magazine."""
    spare: int | None = None
    """Rounds, or thrown weapons. `None` is no limit."""
    reloading: int = 0
    """The actions already spent on a reload that takes several."""


@dataclass(frozen=True, slots=True)
class LastTest:
    """A roll made outside the order of play, kept so that a Benny can roll it again."""

    trait: str = ""
    terms: tuple[Modifier, ...] = ()
    target: int = TARGET_NUMBER
    best: int = 0
    secret: bool = False
    title: Phrase | None = None
    """Its line in the log, under which the Benny is offered."""
    wild: int = 0
    """The sides of its Wild Die, which a group of Extras has too."""
    follow_up: FollowUp | None = None


@dataclass(frozen=True, slots=True)
class LyingWeapon(LooseWeapon):
    weapon: Weapon
    left: Supply | None = None
    """`None` for one that has not been used."""


@dataclass(slots=True)
class Fighter(Character):
    sheet: Sheet = Sheet()
    veiled: bool = False
    """This is the players' picture of someone whose sheet they do not know: its numbers mean nothing."""
    bennies: int = 0
    conviction: int = field(default=0, kw_only=True)
    """Tokens, where the setting has them. No new session resets them (A43)."""
    power_points: int = 0
    drained: tuple[tuple[str, int], ...] = field(default=(), kw_only=True)
    """The points spent of each device that has its own, by the id of its power."""
    in_hand: tuple[str, ...] = ()
    """Weapons: that of the main hand, then that of the off hand."""
    dropped: tuple[str, ...] = ()
    """Weapons that lie at the fighter's feet. Picking one up is always an action."""
    supplies: tuple[Supply, ...] = ()
    """Only for weapons that have been used."""
    last_test: LastTest | None = None

    wounds: int = 0
    old_wounds: int = 0
    """Those of `wounds` that are over an hour old, which only time heals."""
    treated: tuple[tuple[str, int], ...] = ()
    """Each healer who has had their try, with how many of the fresh wounds it was for."""
    lasting_wounds: int = field(default=0, kw_only=True)
    """Those of `wounds` that do not regenerate."""
    cures_tried: tuple[str, ...] = field(default=(), kw_only=True)
    """The healers who have failed against the present poison or heart attack."""
    faced: tuple[str, ...] = field(default=(), kw_only=True)
    """The kinds of creature whose Fear has had its check in this adventure."""
    fatigue: int = 0
    life: Life = Life.UP

    card: Card | None = None
    standing: Standing = Standing.DUE

    jolts: tuple[int, ...] = ()
    """What has shaken their hold on their powers during this action: the damage of each, or 0."""
    true_sheet: Sheet | None = None
    """Their own, while they are in another shape."""

    indexed: tuple[object, Any] = field(default=_UNINDEXED, init=False, compare=False, repr=False)
    """The scene's memo of the fighter's effects: what they were compiled from, and the result."""

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        """The memo holds an edition and its records, which stay in this process."""
        return None, {part.name: getattr(self, part.name) for part in fields(self)} | {"indexed": _UNINDEXED}

    @property
    def down(self) -> bool:
        return self.life is not _UP or self.fatigue > MOST_FATIGUE

    @property
    def able(self) -> bool:
        """With `down` spelled out, since this is the hottest line of a rehearsal."""
        return self.life is _UP and self.exit is None and self.fatigue <= MOST_FATIGUE

    @property
    def shaken(self) -> bool:
        return self.effects != () and self.effect(SHAKEN) is not None

    @property
    def prone(self) -> bool:
        return self.effects != () and self.effect(PRONE) is not None

    @property
    def held_by(self) -> str | None:
        hold = self.effect(HELD)
        return None if hold is None else hold.source

    @property
    def fresh_wounds(self) -> int:
        return max(self.wounds - self.old_wounds, 0)

    def set_wounds(self, wounds: int) -> None:
        """Fresh wounds are the first to go."""
        self.wounds, self.old_wounds = wounds, min(self.old_wounds, wounds)
        if self.effects:
            self.effects = tuple(effect for effect in self.effects if effect.wound <= wounds)
        self.lasting_wounds = min(self.lasting_wounds, wounds)
        fresh = self.fresh_wounds
        self.treated = tuple((healer, min(tried, fresh)) for healer, tried in self.treated if fresh)

    @property
    def has_joker(self) -> bool:
        return self.card is not None and self.card >= BLACK_JOKER

    @property
    def on_hold(self) -> bool:
        return self.standing in ON_HOLD

    def fresh(self, new_id: str, name: str) -> Self:
        sheet = self.sheet
        shields = [weapon for weapon in sheet.weapons if weapon.kind is WeaponKind.SHIELD]
        return type(self)(
            new_id,
            name,
            self.role,
            sheet=sheet,
            power_points=sheet.power_points,
            in_hand=tuple(dict.fromkeys(weapon.id for weapon in (*sheet.weapons[:1], *shields[:1]))),
        )
