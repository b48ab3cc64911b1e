"""Edges, Hindrances, monstrous abilities and conditions, as records of effects."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache

from paravent.engine.names import bare
from paravent.engine.phrases import Phrase, Text, Tone, phrase
from paravent.games.common.effects import ActiveEffect, Until
from paravent.games.common.forms.form import MAX_ITEM_TEXT
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.effects import Aura, Effect, Include, Modify
from paravent.games.savage.model.records.parameters import LEVELS, Parameters, Takes, choice_named, readings
from paravent.games.savage.model.traits import Skill
from paravent.locales.names import known_names

NAMES = "savage-perk"
"""The start of the key of each ability's name. Saved logs hold these keys."""


class AbilityKind(StrEnum):
    EDGE = "edge"
    HINDRANCE = "hindrance"
    MONSTROUS = "monstrous"
    PART = "part"
    """What several others include. No sheet names it."""


EDGE_KINDS = (AbilityKind.EDGE, AbilityKind.MONSTROUS)
"""What a sheet lists among its Edges."""
HINDRANCE_KINDS = (AbilityKind.HINDRANCE,)


@dataclass(frozen=True, slots=True)
class Need:
    """One requirement of an Edge (B7): `agility d8`, `mean|ugly`, `arcane_background (magic)`."""

    among: tuple[str, ...]
    """Any one will do. The trait `arcane` is the caster's skill, and `chosen` the one in brackets."""
    sides: int = 0
    """With none, it asks for an ability."""

    @classmethod
    def read(cls, written: str) -> "Need":
        names, is_a_trait, sides = written.rpartition(" d")
        return cls(tuple(names.split("|")), int(sides)) if is_a_trait else cls(tuple(written.split("|")))


@dataclass(frozen=True, slots=True)
class Ability:
    id: str
    kind: AbilityKind
    name: Text
    effects: tuple[Effect, ...] = ()
    includes: tuple[str, ...] = ()
    """Whoever has this one has those too."""
    improves: str = ""
    """Its effects take the place of that one's."""
    takes: Takes = Takes()
    parameters: Parameters = Parameters()
    """Its effects have them already."""
    repeatable: bool = False
    """It counts once for each thing that it is about. Any other Hindrance counts once, at its worst."""
    once_a_rank: bool = False
    greatest: bool = False
    """Of two with different numbers, only the greater counts."""
    story: bool = False
    """It has no mechanics, and is role-played."""
    only: str = ""
    """The edition that has it, if the other does not."""
    foreign: bool = False
    """This edition lacks it. It keeps what effects make sense here (B13)."""
    named: str = ""
    """The id of its name in this edition, if that is not its own."""
    other_names: tuple[str, ...] = ()
    group: str = ""
    rank: str = "novice"
    needs: tuple[Need, ...] = ()
    """Besides its Rank, and the one that it improves."""
    excludes: tuple[str, ...] = ()
    studies: tuple[str, ...] = ()
    """The skills that its brackets may name, if not every trait. It takes as many as `subjects`."""
    subjects: int = 1
    level: str = ""
    """That of a Hindrance that leaves no choice. With neither, it is Minor."""
    unconfirmed: bool = False
    """No source confirms some clause of its rule."""
    make: Callable[[Parameters], "Ability"] | None = field(default=None, compare=False, repr=False)

    def given(self, items: Iterable[str]) -> "Ability | None":
        """With these parameters, if it takes them. The level of a Hindrance that has only one is dropped."""
        if self.kind is AbilityKind.HINDRANCE and not self.takes.choice:
            items = [item for item in items if not choice_named(item, LEVELS)]
        if (parameters := self.takes.read(items)) is None:
            return None
        return self if self.make is None or parameters == self.parameters else self.make(parameters)

    @property
    def is_major(self) -> bool:
        return (self.level or self.parameters.choice) == LEVELS[-1]

    @property
    def spelled(self) -> str:
        """As a sheet stores it: `fear (-2)`."""
        written = self.parameters.written
        return f"{self.id} ({', '.join(written)})" if written else self.id

    @property
    def key(self) -> str:
        """Equal for two spellings of the same parameters. With the defaults, it is the id."""
        own = self.parameters
        if not own.written or (not own.words and (usual := self.takes.read()) and own.values == usual.values):
            return self.id
        return " ".join((self.id, *map(str, own.values), *sorted(map(bare, own.words))))

    @property
    def full_name(self) -> Text:
        if not (shown := self.takes.shown(self.parameters)):
            return self.name
        details, *rest = shown
        for more in rest:
            details = phrase("savage-details", first=details, then=more)
        return phrase("savage-with-details", name=self.name, details=details)

    def amount(self, target: Purpose | Stat | str) -> int:
        """Its modifier to this, for a text that quotes the figure."""
        own = (
            inner
            for effect in self.effects
            for inner in (effect.effects if isinstance(effect, Aura) else (effect,))
        )
        return sum(effect.by for effect in own if isinstance(effect, Modify) and effect.target == target)


class Detail(StrEnum):
    """What there is to say about a condition, besides that it holds."""

    NUMBER = "number"
    HOLDER = "holder"
    """Its source is a foe in the same melee, and it ends when they part."""
    FOE = "foe"
    """It counts against one foe."""
    ROUNDS = "rounds"
    POWER = "power"
    """It comes only of a casting, of which it keeps the details."""


@dataclass(frozen=True)
class Condition:
    """What a fighter's `ActiveEffect` of this kind does, and how it shows."""

    id: str
    until: Until
    effects: tuple[Effect, ...] = ()
    with_raise: tuple[Effect, ...] = ()
    """In the place of `effects`, for one that came of a raise."""
    takes: Detail | None = None
    rounds: int = 0
    upkeep: int = 0
    """In Power Points, for each round past those."""
    tone: Tone | None = None
    """That of its badge. With none, it has no badge."""
    mark: str = ""
    secret: bool = False
    """Players know of it only if they know the fighter's sheet."""
    listed: bool = True
    """The GM's forms offer it. The others come only of the rules, or of another edition."""

    @cached_property
    def plain(self) -> ActiveEffect:
        return ActiveEffect(self.id, self.until, self.rounds)

    @property
    def name(self) -> Phrase:
        return Phrase(f"savage-state-{self.id}")

    def amount(self, target: Purpose | Stat | str) -> int:
        """Its modifier to this, for a text or a tactic that needs the figure."""
        return sum(e.by for e in self.effects if isinstance(e, Modify) and e.target == target)


def _lent_by(records: Iterable[Ability | Condition]) -> frozenset[str]:
    auras = (effect for record in records for effect in record.effects if isinstance(effect, Aura))
    return frozenset(effect.target for aura in auras for effect in aura.effects)


@dataclass(frozen=True, eq=False)
class Catalogue:
    """All the records of one edition, by id."""

    abilities: Mapping[str, Ability]
    conditions: Mapping[str, Condition]
    skills: Mapping[str, Skill]

    def find(self, name: str, among: tuple[AbilityKind, ...] = ()) -> Ability | None:
        """By its id or any of its names, with its parameters. Of two namesakes, one of these kinds wins."""
        found = self.find_part(name, among)
        return None if found is None or found.kind is AbilityKind.PART else found

    def find_part(self, name: str, among: tuple[AbilityKind, ...] = ()) -> Ability | None:
        """As `find`, for what a record includes."""
        return _found(self, name, among)

    def key_of(self, name: str) -> str:
        """Equal for all the names of one ability, and for all the spellings of a name that is not here."""
        found = self.find(name)
        return bare(name) if found is None else found.key

    def spelled(self, name: str, among: tuple[AbilityKind, ...]) -> str:
        """As a sheet stores it, in its list for these kinds."""
        found = self.find(name, among)
        fits = found is not None and found.kind in among and len(found.spelled) <= MAX_ITEM_TEXT
        return found.spelled if found and fits else name

    def of_kind(self, *kinds: AbilityKind) -> list[Ability]:
        return [ability for ability in self.abilities.values() if ability.kind in kinds]

    @cached_property
    def lent_by_auras(self) -> frozenset[str]:
        """What some aura modifies."""
        return self.lent_by_conditions | _lent_by(self.abilities.values())

    @cached_property
    def lent_by_conditions(self) -> frozenset[str]:
        """The same, for the auras that a fighter could come by in the course of a fight."""
        effects = [e for record in self.conditions.values() for e in (*record.effects, *record.with_raise)]
        included = [self.find_part(e.record) for e in effects if isinstance(e, Include)]
        return _lent_by((*self.conditions.values(), *filter(None, included)))

    @cached_property
    def namesakes(self) -> Mapping[str, list[Ability]]:
        """By `bare` name. First come those that the edition has, and of them the one that it calls so."""
        names = known_names(NAMES)
        ranked = sorted(
            (ability.foreign, rank, bare(name), ability.id)
            for ability in self.abilities.values()
            for rank, key in enumerate((ability.named or ability.id, ability.id, *ability.other_names))
            for name in (ability.id, *names.get(key, ()))
        )
        found: dict[str, list[Ability]] = {}
        for _, _, name, key in ranked:
            found.setdefault(name, []).append(self.abilities[key])
        return found

    @cached_property
    def improvements(self) -> Mapping[str, Ability | None]:
        """By the id of the plain form."""
        better = {ability.improves: ability for ability in self.abilities.values() if ability.improves}
        return {key: self.abilities.get(f"improved_{key}") or better.get(key) for key in self.abilities}


@lru_cache(maxsize=4096)
def _found(catalogue: Catalogue, name: str, among: tuple[AbilityKind, ...]) -> Ability | None:
    for stem, items, improved, tag_in_name in readings(name):
        by_id = [catalogue.abilities[stem.strip()]] if stem.strip() in catalogue.abilities else []
        namesakes = (*by_id, *catalogue.namesakes.get(bare(stem), ()))
        for plain in sorted(
            namesakes, key=lambda a: (a.kind is AbilityKind.PART, bool(among) and a.kind not in among)
        ):
            record = catalogue.improvements[plain.id] if improved else plain
            if record and (record.takes.tags_in_name or not tag_in_name) and (ability := record.given(items)):
                return ability
    return None
