"""Reads the records into typed effects. An unknown key or name fails here, as the program starts."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from paravent.engine.phrases import Phrase, Tone
from paravent.games.common.effects import Until
from paravent.games.savage.content.placeholders import filled_in
from paravent.games.savage.model.career import Ancestry
from paravent.games.savage.model.records.abilities import (
    NAMES,
    Ability,
    AbilityKind,
    Catalogue,
    Condition,
    Detail,
    Need,
)
from paravent.games.savage.model.records.effects import (
    Affinity,
    AtCreation,
    Aura,
    ChangeDie,
    Clause,
    Effect,
    Forbid,
    Grant,
    Ignore,
    Include,
    Modify,
    Remark,
    Reroll,
    Rolling,
    Ruling,
    StepDie,
    Switch,
    Trigger,
    modifier_target,
)
from paravent.games.savage.model.records.hooks import (
    Circumstance,
    Cue,
    Deed,
    DieUse,
    Penalty,
    Privilege,
    Reaction,
    Stance,
)
from paravent.games.savage.model.records.parameters import Parameters, Takes, Words
from paravent.games.savage.model.traits import Skill

Table: TypeAlias = dict[str, Any]

_FILES = {
    "edges": AbilityKind.EDGE,
    "hindrances": AbilityKind.HINDRANCE,
    "monstrous": AbilityKind.MONSTROUS,
    "parts": AbilityKind.PART,
}
_EDITIONS = "editions"
"""Under this key, a record has a table for each edition in which some of its keys differ."""
_CHOICES = "choices"
"""Likewise, for each choice that its parameter may make."""
_WITH_WORDS = "with_words"
"""Likewise, for when words follow its name."""
_WITH_PENALTY = "with_penalty"
"""Likewise, for when its number is negative too."""


def load_catalogue(edition: str) -> Catalogue:
    abilities = {
        key: _ability(key, kind, group, record, edition)
        for name, kind in _FILES.items()
        for key, (group, record) in records_of(name).items()
    }
    if len(abilities) < sum(len(records_of(name)) for name in _FILES):
        raise ValueError("two kinds of ability share an id")
    conditions = {key: Condition(key, **_typed(record)) for key, record in _records("conditions", edition)}
    skills = {key: Skill(key, **_typed(record)) for key, record in _records("skills", edition)}
    return Catalogue(abilities, conditions, skills)


def load_ancestries(edition: str) -> dict[str, Ancestry]:
    return {
        key: Ancestry(key, **_typed({"free_edges": 0} | record))
        for key, record in _records("ancestries", edition)
        if record.pop("only", edition) == edition
    }


def read_effect(table: Table) -> Effect:
    """Its first key is its kind, and names what it acts on: `{ modify = "notice", by = 2 }`."""
    (kind, subject), *rest = table.items()
    make, read_subject = _KINDS[kind]
    keys = _typed(dict(rest))
    for key, (side, read_clause) in _CLAUSES.items():
        if key in keys:
            keys[side] = (*keys.get(side, ()), read_clause(keys.pop(key)))
    return make(read_subject(subject), **keys)


def _records(kind: str, edition: str) -> Iterator[tuple[str, Table]]:
    return ((key, in_edition(record, edition)) for key, (_, record) in records_of(kind).items())


def in_edition(record: Table, edition: str) -> Table:
    shared = {name: value for name, value in record.items() if name != _EDITIONS}
    own: Table = record.get(_EDITIONS, {}).get(edition, {})
    return shared | own


@cache
def records_of(kind: str) -> dict[str, tuple[str, Table]]:
    """Those of `<kind>.toml`, then of each file of `<kind>/`: by id, with the name of their file."""
    single, several = files(__package__) / f"{kind}.toml", files(__package__) / kind
    records: dict[str, tuple[str, Table]] = {}
    for file in (single, *(sorted(several.iterdir(), key=str) if several.is_dir() else ())):
        if file.name.endswith(".toml") and file.is_file():
            for key, record in tomllib.loads(file.read_text(encoding="utf-8")).items():
                if key in records:
                    raise ValueError(f"{key} is in {file.name}, and in {records[key][0]}.toml too")
                records[key] = file.name.removesuffix(".toml"), record
    return records


def _ability(key: str, kind: AbilityKind, group: str, whole: Table, edition: str) -> Ability:
    record = in_edition(whole, edition)
    takes, choices = _takes(record.pop("takes", {})), record.pop(_CHOICES, {})
    with_words, with_penalty = record.pop(_WITH_WORDS, {}), record.pop(_WITH_PENALTY, {})
    if not choices.keys() <= set(takes.choice):
        raise ValueError(f"{key} does not take all of {list(choices)}")
    fixed: Table = {
        "takes": takes,
        "group": group,
        "foreign": record.get("only", edition) != edition,
        "other_names": tuple(own["named"] for own in whole.get(_EDITIONS, {}).values() if "named" in own),
    }
    name = Phrase(f"{NAMES}-{record.get('named', key)}")

    def make(parameters: Parameters) -> Ability:
        chosen = record | (with_words if parameters.words else {})
        chosen |= with_penalty if parameters.words and parameters.number < 0 else {}
        chosen |= choices.get(parameters.choice, {}) if parameters.words or not with_words else {}
        keys = _typed(filled_in(chosen, parameters))
        return Ability(key, kind, name, parameters=parameters, make=make, **(fixed | keys))

    return make(takes.read() or Parameters())


def _takes(table: Table) -> Takes:
    readers: dict[str, Callable[[Any], Any]] = {"number": int, "choice": tuple, "dice": str, "words": Words}
    readers |= {"sign": int, "tags_in_name": bool, "quiet": bool}
    return Takes(**{key: readers[key](value) for key, value in table.items()})


def _typed(table: Table) -> Table:
    return {key: _VALUES[key](value) if key in _VALUES else value for key, value in table.items()}


def _each(read: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    """A list of one can be written without its brackets."""
    return lambda value: tuple(map(read, value if isinstance(value, list) else [value]))


def _switch(written: str) -> Switch:
    kind, _, about = written.partition(" (")
    return Switch(kind, about.removesuffix(")"))


def _rolling(answered: bool = False) -> Callable[[Any], Rolling]:
    return lambda among: Rolling(_each(modifier_target)(among), answered)


# Switches come last, since a clause is looked at only if those before it hold.
_CLAUSES: dict[str, tuple[str, Callable[[Any], Clause]]] = {
    "on": ("when", _rolling()),
    "not_on": ("unless", _rolling()),
    "resisting": ("when", _rolling(answered=True)),
    "switch": ("when", _switch),
    "unless_switch": ("unless", _switch),
}
_KINDS: dict[str, tuple[Callable[..., Effect], Callable[[Any], Any]]] = {
    "modify": (Modify, modifier_target),
    "ignore": (Ignore, Penalty),
    "change_die": (ChangeDie, DieUse),
    "grant": (Grant, Privilege),
    "step": (StepDie, str),
    "reroll": (Reroll, modifier_target),
    "include": (Include, str),
    "forbid": (Forbid, Deed),
    "ruling": (Ruling, str),
    "creation": (AtCreation, str),
    "remark": (Remark, str),
    "aura": (Aura, _each(read_effect)),
    "trigger": (Trigger, Cue),
    "affinity": (Affinity, Stance),
}
_VALUES: dict[str, Callable[[Any], Any]] = {
    "effects": _each(read_effect),
    "with_raise": _each(read_effect),
    "includes": _each(str),
    "needs": _each(Need.read),
    "excludes": _each(str),
    "studies": _each(str),
    "starts": _each(str),
    "abilities": _each(str),
    "traits": _each(str),
    "stand_ins": _each(str),
    "when": _each(Circumstance),
    "unless": _each(Circumstance),
    "run": Reaction,
    "until": Until,
    "takes": Detail,
    "tone": Tone,
}
