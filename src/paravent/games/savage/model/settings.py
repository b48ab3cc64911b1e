"""The table's rules. One that the edition lacks is always off, so a rule need only read its flag."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

_SWADE, _DELUXE = ("swade",), ("deluxe",)
_BOTH = (*_SWADE, *_DELUXE)


def _setting_rule(editions: tuple[str, ...]) -> Any:
    """One of those that a setting may turn on (A43)."""
    return field(default=False, metadata={"editions": editions, "fold": "savage-setting-rules"})


@dataclass(frozen=True, slots=True)
class Settings:
    run_with_athletics: bool = field(default=False, metadata={"usual_in": _SWADE})
    penalise_run_roll: bool = False
    """Z10: the running roll takes the multi-action penalty too."""
    shaken_needs_raise: bool = field(default=False, metadata={"editions": _DELUXE})
    """S19, as first printed: a success ends Shaken, but only a raise lets the fighter act that turn."""

    encumbrance: bool = False
    starting_funds: int = field(default=500, metadata={"bounds": (0, 99_999)})
    blood_and_guts: bool = _setting_rule(_DELUXE)
    born_a_hero: bool = _setting_rule(_BOTH)
    conviction: bool = _setting_rule(_SWADE)
    creative_combat: bool = _setting_rule(_SWADE)
    critical_failures: bool = _setting_rule(_DELUXE)
    dumb_luck: bool = _setting_rule(_SWADE)
    fanatics: bool = _setting_rule(_BOTH)
    fast_healing: bool = _setting_rule(_SWADE)
    gritty_damage: bool = _setting_rule(_BOTH)
    hard_choices: bool = _setting_rule(_SWADE)
    heroes_never_die: bool = _setting_rule(_BOTH)
    high_adventure: bool = _setting_rule(_BOTH)
    jokers_wild: bool = _setting_rule(_DELUXE)
    more_skill_points: bool = _setting_rule(_SWADE)
    no_power_points: bool = _setting_rule(_BOTH)
    unarmored_hero: bool = _setting_rule(_SWADE)
    wound_cap: bool = _setting_rule(_SWADE)


SETTING_RULES = tuple(setting.name for setting in fields(Settings) if "fold" in setting.metadata)


def offered_in(edition: str) -> tuple[str, ...]:
    return tuple(s.name for s in fields(Settings) if edition in s.metadata.get("editions", _BOTH))


def usual_in(edition: str) -> Settings:
    return Settings(**{s.name: True for s in fields(Settings) if edition in s.metadata.get("usual_in", ())})


def carried_over(settings: Settings, old: str, new: str) -> Settings:
    """What the GM had changed stays so, if the new edition has it. The rest is as usual there."""
    usual = usual_in(old)
    values = {name: getattr(settings, name) for name in offered_in(new)}
    return replace(usual_in(new), **{name: on for name, on in values.items() if on != getattr(usual, name)})
