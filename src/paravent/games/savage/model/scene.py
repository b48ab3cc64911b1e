"""The scene, as the rules see it. `PlayableScene` completes it with what stands above them."""

from abc import ABC
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from paravent.engine.copying import shallow_copy
from paravent.engine.phrases import Text
from paravent.games.common.cast import Role, Side
from paravent.games.common.effects import TESTS
from paravent.games.common.scene import Scene
from paravent.games.savage.model.bodies import embodied
from paravent.games.savage.model.cards import PACK, Card
from paravent.games.savage.model.career import Ancestry
from paravent.games.savage.model.edition import Edition
from paravent.games.savage.model.effect_index import NO_EFFECTS, EffectIndex, compile_effects
from paravent.games.savage.model.fighter import Fighter, LyingWeapon
from paravent.games.savage.model.labels import trait_name
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.abilities import Ability, Condition
from paravent.games.savage.model.records.own_abilities import OwnAbility, own_records
from paravent.games.savage.model.settings import Settings, offered_in
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import ATTRIBUTES, SKILLS


@dataclass(slots=True)
class Turn:
    fighter: str = ""
    movement: int = 0
    planned: int = 1
    """The actions declared, running included."""
    used: int = 0
    taken: tuple[str, ...] = ()
    """What has been done, and with what: none can be done twice."""
    committed: bool = False
    """An action has been rolled, so no more can be declared."""
    moved: bool = False
    halted: bool = False
    """No more moving this turn, even by running."""
    dazed: bool = False
    """Out of Shaken, but too late to act."""
    interrupted: bool = False
    """Another turn was opened on top of this one. Whoever is to go next does so before it resumes."""
    followers: tuple[str, ...] = ()
    """Z11: the foes on Hold whom the fighter has just left."""
    charged: bool = field(default=False, kw_only=True)
    """It has spent Movement to engage (A46)."""
    wild: bool = False
    """All its Fighting attacks are Wild."""
    limited: bool = False
    """It has had its one limited action (A9)."""


@dataclass(slots=True)
class SavageScene(Scene[Fighter], ABC):
    game: ClassVar[str] = "savage"
    modifier_stats: ClassVar[tuple[str, ...]] = (TESTS, *map(str, (Stat.DAMAGE, Stat.PARRY, Stat.TOUGHNESS)))

    cast: dict[str, Fighter] = field(default_factory=dict)
    arms: tuple[LyingWeapon, ...] = field(default=(), kw_only=True)
    settings: Settings = Settings()
    edition_id: str = "deluxe"
    abilities: tuple[OwnAbility, ...] = ()
    """The table's own."""
    ancestries: tuple[Ancestry, ...] = field(default=(), kw_only=True)
    """Likewise."""
    gm_bennies: int = 0
    deck: tuple[Card, ...] = PACK
    """Drawn from by lot, so it has no order to keep secret. The other cards are held or discarded."""
    turns: list[list[Turn]] = field(default_factory=list)
    """A stack, on which an interruption goes. Extras who share a card share a level, in number order."""
    ending: tuple[str, ...] = ()
    """Those whose turn is over, and whose effects have yet to hear of it."""
    jokers_paid: tuple[Side, ...] = ()
    """The sides that a Joker has earned Bennies this round."""

    def copy(self) -> Self:
        copy = Scene.copy(self)
        copy.turns = [[shallow_copy(turn) for turn in level] for level in self.turns]
        return copy

    if TYPE_CHECKING:  # `PlayableScene` keeps these in step with `edition_id`. They are not stored.
        edition: Edition = field(init=False)
        lent: frozenset[str] = field(init=False)
        """What an aura may modify here. For anything else, no rule need look around for a leader."""
        is_haunted: bool = field(init=False)
        """A rehearsal has someone with Fear or Flight, and must do between turns what the GM would."""

    def add(self, character: Fighter, zone: str) -> None:
        Scene.add(self, character, zone)
        self.lent = self.edition.catalogue.lent_by_auras

    def lent_by_the_cast(self) -> frozenset[str]:
        """`lent` can be narrowed to this where no sheet will be edited, as in a rehearsal."""
        leaders = (self.effects_of(fighter) for fighter in self.cast.values() if fighter.sheet.abilities)
        return self.edition.catalogue.lent_by_conditions.union(*[index.auras for index in leaders])

    def effects_of(self, fighter: Fighter) -> EffectIndex:
        """All that the fighter's abilities, conditions and modifiers do."""
        if not (fighter.effects or fighter.sheet.abilities):
            return NO_EFFECTS
        # Comparing with the last sources is several times as fast as hashing them for the cache.
        sources = fighter.effects, fighter.sheet.abilities, self.abilities, self.edition
        known, index = fighter.indexed
        if sources != known:
            index = compile_effects(self.edition.catalogue, self.abilities, sources[1], fighter.effects)
            fighter.indexed = sources, index
        return index  # type: ignore[no-any-return]

    def ability(self, name: str) -> Ability | None:
        """What a sheet means by this name. With `None`, it is only text."""
        catalogue = self.edition.catalogue
        return own_records(catalogue, self.abilities).get(catalogue.key_of(name)) or catalogue.find(name)

    def is_under(self, fighter: Fighter, kind: str) -> bool:
        """Whether the fighter has this condition, by itself or as part of another."""
        return kind in self.effects_of(fighter).conditions

    def held(self, fighter: Fighter, ability_id: str) -> list[Ability]:
        """Once for each set of parameters, be it on the sheet, included in another or lent by a condition."""
        return self.effects_of(fighter).abilities.get(ability_id, [])

    def condition(self, kind: str) -> Condition:
        return self.edition.catalogue.conditions[kind]

    def give(self, fighter: Fighter, kind: str, **details: Any) -> None:
        """Puts a condition on the fighter, for as long as its record says."""
        record = self.condition(kind)
        fighter.gain(replace(record.plain, **details) if details else record.plain)

    def traits_of(self, character: Fighter) -> Iterable[str]:
        return dict.fromkeys((*ATTRIBUTES, *character.sheet.traits, *SKILLS))

    def trait_name(self, trait: str) -> Text:
        return trait_name(trait)

    def new_fighter(self, fighter_id: str, name: str, role: Role, sheet: Sheet) -> Fighter:
        """Unhurt, with a session's Bennies, all their Power Points, and their first weapon in hand."""
        sheet = embodied(self.edition.catalogue, sheet)
        return self.fresh(Fighter(fighter_id, name, role, sheet=sheet), fighter_id, name)

    def settings_offered(self) -> tuple[str, ...]:
        return offered_in(self.edition_id)

    def change_settings(self, settings: Settings) -> None:
        """A pool of Bennies that the GM has not touched follows the new rules."""
        untouched, self.settings = self.gm_bennies == self._first_gm_bennies(), settings
        if untouched:
            self.reset_gm_bennies()

    @property
    def gm_bennies_a_player(self) -> int:
        """The GM starts a session with some for each player, but with none under Hard Choices (S4, A43)."""
        return 0 if self.settings.hard_choices else self.edition.gm_bennies_a_player

    def reset_gm_bennies(self) -> None:
        self.gm_bennies = self._first_gm_bennies()

    def _first_gm_bennies(self) -> int:
        return self.gm_bennies_a_player * sum(fighter.role is Role.PLAYER for fighter in self.cast.values())
