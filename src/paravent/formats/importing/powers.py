"""Finds a power in the catalogue, and the skill that casts it."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from paravent.formats.game_format import Document
from paravent.formats.importing.spelling import NearNames
from paravent.formats.importing.tags import tags_in
from paravent.formats.importing.wording import any_of, brackets, plain, split, unbracketed
from paravent.formats.savage.names import ATTRIBUTES, POWERS, SKILLS
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model import traits
from paravent.games.savage.model.notation import parse_damage, parse_trait_die, write_power_range
from paravent.games.savage.model.records.powers import Work
from paravent.games.savage.scene import EDITIONS

INNATE_SKILL = traits.SPIRIT
"""Our ruling, for a creature that has powers and no skill to cast them with."""

_ARCANE = any_of(
    r"arcan\w* mag[ie]\w* sorc\w* spell\w* casting ritual\w* miracle psi\w* alchem\w* witchcraft innate"
)
_GUTS = ("guts", "tripes")
_TRAPPINGS = ("fire", "cold", "acid", "electricity", "sound", "poison", "holy", "radiation")
_OF_ANY_POWER = {"magic", "area"}


@lru_cache(maxsize=4096)
def power_named(name: str) -> str | None:
    """The id of `Bolt`, `bolts`, `lower/boost Trait` or `boost Notice`."""
    verb, _, trait = (stem := unbracketed(name)).partition(" ")
    spellings = (
        stem,
        stem.removesuffix("s"),
        _near_names().without_its_ligature(stem),
        *stem.split("/")[::-1],
        f"{verb} trait" if SKILLS.find(trait) or ATTRIBUTES.find(trait) else "",
    )
    return next(filter(None, map(POWERS.find, spellings)), None)


def as_listed(keys: Document, edition: str) -> tuple[Document, bool] | None:
    """The keys of the catalogue's power, and whether the source gives it other figures than the rules do."""
    name = keys["name"]
    asides = [item for found in brackets(name) for item in split(found[1])]
    said = tags_in(" ".join((*asides, *keys.get("tags", ()))))
    trappings = [tag for tag in said if tag in _TRAPPINGS]
    own: Document = {"skill": keys["skill"]} if "skill" in keys else {}
    if (record := power_named(name)) is None:
        first, _, rest = unbracketed(name).partition(" ")
        trappings += (tags := [tag for tag in tags_in(first) if tag in _TRAPPINGS])
        named = (*map(power_named, asides[:1]), power_named(rest) if tags else None)
        if (record := next(filter(None, named), None)) is None:
            return None
        own["name"] = unbracketed(name)
    uses = [use for one in EDITIONS.values() for use in one.powers.records[record].uses]
    usual = EDITIONS[edition].powers.records[record].uses[0]
    if "damage" in keys and usual.work is Work.HURT and parse_damage(keys["damage"]) != usual.damage:
        figures = {"cost": usual.cost, "range": write_power_range(usual.range), "template": usual.template}
        return {key: value for key, value in figures.items() if value is not None} | keys, False
    differs = "cost" in keys and int(keys["cost"]) not in (use.cost for use in uses)
    ranges = {write_power_range(use.range) for use in uses}
    differs |= keys.get("range", "").count("/") == 2 and compact(keys["range"]) not in ranges
    differs |= keys.get("range", "").lower() == "self" != write_power_range(usual.range)
    differs |= len(set(said) - _OF_ANY_POWER) > len(trappings[:1]) > 0
    differs |= "damage" in keys and usual.work is not Work.HURT
    return {"power": record, **own, **({"tags": trappings[:1]} if trappings else {})}, differs


def casting_skills(skills: Mapping[str, object]) -> list[str]:
    """Those of a sheet that can cast: the Backgrounds', or else one of its own that sounds so."""
    arcane = dict.fromkeys(one.skill for one in EDITIONS["swade"].powers.backgrounds.values())
    own = (name for name in strange_skills(skills) if _ARCANE.search(plain(name)))
    return [skill for skill in arcane if skill in skills] or list(own)


def best_strange_skill(skills: Mapping[str, str]) -> str | None:
    """A setting's Background has a skill of its own: likely the sheet's best of those that the rules lack."""
    return max(strange_skills(skills), key=lambda name: parse_trait_die(skills[name]).step, default=None)


def strange_skills(skills: Iterable[str]) -> list[str]:
    return [name for name in skills if not SKILLS.find(name.partition("(")[0]) and plain(name) not in _GUTS]


@cache
def _near_names() -> NearNames:
    return NearNames(POWERS.names)
