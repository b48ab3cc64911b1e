"""The characters as tokens, seated in a space."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import atan2, ceil, degrees

from paravent.engine.phrases import Text, Tone
from paravent.games.common.cast import Character, Role
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Badge, CharacterView
from paravent.web.map.geometry import Box, Point
from paravent.web.map.lettering import cut, monograms, short_name
from paravent.web.map.seating import Fit, Seating, seat_with_fallen

_HINT_EMS = 8.1
"""The width of a long hint, such as "Moyenne −2"."""
_PIPS = 4
_LEFT_TO_RIGHT = {Role.PLAYER: 0, Role.ALLY: 0, Role.NEUTRAL: 1, Role.FOE: 2}


@dataclass(slots=True, unsafe_hash=True)
class Token:
    """Once drawn it no longer changes, and its HTML is kept under it."""

    id: str
    name: str
    role: Role
    monogram: str
    short_name: str
    at: Point
    radius: float
    fit: Fit
    name_size: float
    hint_size: float
    room: float
    """The width of a line of words under it."""
    badges: tuple[Badge, ...]
    pips: tuple[Badge, ...]
    hidden: bool
    out: bool
    """Down, surrendered or tied up."""
    active: bool
    portrait: str = ""
    faces: str = ""
    """The name of the foe that it faces."""
    heading: int | None = None
    """The angle at which that foe stands."""

    def caption(self, say: Callable[[Text], str]) -> str:
        """The words for its signs, the gravest first, as far as they fit under its name."""
        marked = sorted((b for b in self.badges if b.mark), key=lambda badge: badge.tone is not Tone.DIRE)
        return cut(", ".join(say(badge.label) for badge in marked), self.hint_size, self.room)


@dataclass(frozen=True, slots=True)
class Ring:
    """A melee."""

    box: Box
    tokens: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class Crowd:
    melees: tuple[Ring, ...]
    unengaged: tuple[Token, ...]

    @property
    def tokens(self) -> list[Token]:
        return [*(token for melee in self.melees for token in melee.tokens), *self.unengaged]


@dataclass(frozen=True, slots=True)
class Party:
    """Those who share a space, before they are seated."""

    melees: list[list[Character]]
    unengaged: list[Character]
    fallen: list[Character]
    """A player's character is never among them: the table must not lose sight of one who is down."""

    def __len__(self) -> int:
        """The seats that it needs. Four of the fallen share one."""
        return sum(map(len, self.melees)) + len(self.unengaged) + ceil(len(self.fallen) / 4)

    def seating(self, space: Box, largest: float) -> Seating:
        melees = tuple(map(len, self.melees))
        return seat_with_fallen(space, melees, len(self.unengaged), len(self.fallen), largest)


class TokenMaker:
    """Makes the tokens of one scene."""

    def __init__(
        self, scene: AnyScene, character_views: Mapping[str, CharacterView], active: Sequence[str]
    ) -> None:
        self._battlefield = scene.battlefield
        self._character_views = character_views
        self._active = active[0] if active else None
        names = tuple(character.name for character in scene.cast.values())
        self._monograms = dict(zip(scene.cast, monograms(names), strict=True))

    def party(self, characters: list[Character]) -> Party:
        melees: dict[tuple[str, ...], list[Character]] = {}
        fallen = []
        for character in sorted(characters, key=lambda character: _LEFT_TO_RIGHT[character.role]):
            if character.able or character.role is Role.PLAYER:
                melees.setdefault(self._battlefield.melee_of(character.id), []).append(character)
            else:
                fallen.append(character)
        unengaged = melees.pop((), [])
        return Party(list(melees.values()), unengaged, fallen)

    def crowd(self, party: Party, seating: Seating) -> Crowd:
        seats, rings = iter(seating.seats), []
        for melee, box in zip(party.melees, seating.melees, strict=True):
            tokens = {fighter.id: self._token(fighter, next(seats), seating) for fighter in melee}
            for token in tokens.values():
                if not token.out and (foe := tokens.get(self._battlefield.facing.get(token.id, ""))):
                    token.faces = foe.name
                    token.heading = round(degrees(atan2(foe.at.y - token.at.y, foe.at.x - token.at.x)))
            rings.append(Ring(box, tuple(tokens.values())))
        others = [self._token(other, next(seats), seating) for other in party.unengaged]
        if foot := seating.fallen:
            others += (self._token(one, at, foot) for one, at in zip(party.fallen, foot.seats, strict=True))
        return Crowd(tuple(rings), tuple(others))

    def _token(self, character: Character, at: Point, seating: Seating) -> Token:
        character_view = self._character_views.get(character.id)
        badges = character_view.badges if character_view else ()
        named = seating.fit is not Fit.TIGHT
        name_size = 11 if seating.radius >= 22 else 10
        return Token(
            id=character.id,
            name=character.name,
            role=character.role,
            monogram=self._monograms[character.id],
            short_name=short_name(character.name, name_size, seating.width - 6) if named else "",
            at=at,
            radius=seating.radius,
            fit=seating.fit,
            name_size=name_size,
            hint_size=round(min(name_size - 0.5, seating.width / _HINT_EMS), 1) if named else 9.5,
            room=seating.width - 6,
            badges=badges,
            pips=tuple(badge for badge in badges if badge.mark)[:_PIPS],
            hidden=character.hidden,
            out=not character.able,
            active=character.id == self._active,
            portrait=character.portrait.id if character.portrait else "",
        )
