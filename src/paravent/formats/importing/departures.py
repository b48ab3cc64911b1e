"""Tells when an ability's text says something else than the record that will play it.

Books give one name to different rules, so a name alone does not show that the text is played.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache

from paravent.formats.importing.tags import tags_in
from paravent.formats.importing.topics import topics_in, topics_of
from paravent.formats.importing.wording import pattern, with_plain_minus, word_set
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.abilities import Ability, AbilityKind
from paravent.games.savage.model.records.effects import Affinity, Aura, Effect, Grant, Modify
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.tags import selection
from paravent.games.savage.rules.effects.playing import all_effects
from paravent.games.savage.scene import EDITIONS

_SIGNED = pattern(r"(?<![\w\"”″'’′)])([-+] ?\d{1,2})(?![\d\"”″d])|\b(?:str|for)\w{0,5} ?([-+] ?\d)\b")
_SUBTRACTED = pattern(r"\bsubtracts? (\d{1,2}) from")
_TO_DAMAGE = pattern(r"[-+] ?\d{1,2} (?:to |aux |en )?(?:its |their |his |her |ses )?(?:damage|d[ée]g[âa]ts)")
_EXCEPTION = pattern(r"\b(?:except|unless|sauf)\b(?![^.;]{0,30}(?:weakness|faiblesse|point faible|joker))")
_AGAINST_DAMAGE = (Stat.ARMOR, Stat.FIST_DIE)
_SCALED = {"large": (-2,), "huge": (-4,), "gargantuan": (-6,), "small_creature": (2,)}
"""What a Scale does to the creature's own attacks, in an edition that has Scales."""
_OF_MOVING = pattern(r"\b(?:climb|pace|mont[ée]e|allure|acceleration)\b(?: \w+){0,3} ?:? ?[-+] ?\d+")
"""Neither plays any part on zones."""
_DICE = pattern(r"\dd\d|\+ ?d\d|\b(?:extra|additional|rolls? a|lance un) d\d")
_HALF_DAMAGE = pattern(r"\bhalf[- ]damage|\b(?:moiti[ée] (?:des|moins de) |demi-)d[ée]g")
_IMMUNE_TO = pattern(r"\b(?:immune|immunis[ée]e?s?|insensibles?) ([^.;]{0,200})")
_KIND_OF_MAGIC = pattern(r"(?<=\w)(?<!\bto)(?<!\ball)(?<!\band)(?<!\bor) (?:magic|powers|spells)\b")
_WITH_NO_ROLL = r"^(?!.*\b(?:roll|check|jet)).*\b(?:\d|one|a|une) (?:wound|blessure)"
_OFTEN_ADDED = {
    key: pattern(words)
    for key, words in {
        "berserk": r"permanent|\balways\b|toujours",
        "brave": "intimidat",
        "darkvision": r"\bhal(?:f|ve)|moiti",
        "energy_drain": "helpless",
        "fearless": r"\b(?:but not|mais pas)\b",
        "fleet_footed": r"\bd8\b",
        "flight": r"\bglides?\b|\bplane\b|\b(?:not|never) \W?run\b",
        "low_light_vision": r"\bhalve|\bhalf (?:the )?penal|moiti|all dark|total dark|tous les malus",
        "night_vision": r"all dark|total dark|pitch dark",
        "infection": r"%|\braise\b|slain|killed|tu[ée]e?s?\b",
        "ethereal": r"(?:^|\. )(?![^.]*magi)[^.]*normal(?:ly|ement)"
        r"|as an action|silver|\biron\b|\bsalt\b|\bholy\b|\bfire\b|argent|\bfer\b",
        "gargantuan": r"\bhalf\b",
        "grab": r"\braise\b[^.,]{0,60}escape",
        "leaping": r"attack|attaque|damage|d[ée]g[âa]ts",
        "pounce": r"saute|\dd\d cases|each of|\brakes?\b|attack and damage",
        "rollover": r"\dd\d",
        "regeneration": rf"\b(?:hour|minute|heure)|{_WITH_NO_ROLL}",
        "slow": "attack|attaque",
        "speed": r"\bd(?:8|12)\b",
        "swallow": r"\bwound|\bstr\b|blessure",
        "tentacles": r"\breach\b|allonge",
    }.items()
}
"""What bestiaries give these abilities, in words that are too common to be a topic."""
_ABOUT_ANYTHING = word_set("immunity resistance weakness environmental_resistance environmental_weakness")
_NAMES_A_DIE = frozenset(
    [
        "fleet_footed",
        "speed",
        "slow",
        "cannot_run",
        "rock_throwing",
        "lame",
        "obese",
        "martial_artist",
        "brawler",
        "bruiser",
        "pounce",
        "rollover",
    ]
)
_IN_ITS_RULE = {
    "berserk": (1, 2),
    "breath_weapon": (2,),
    "ethereal": (4, 6),
    "gargantuan": (3, 6),
    "pounce": (4,),
    "split": (2,),
    "sweep": (2,),
    "tail_lash": (2,),
    "webbing": (2, 4),
}
"""The figures that a rule holds, where its record only grants it."""
_IN_ONE_EDITIONS_RULE = {("deluxe", "frenzy"): (2,)}


@dataclass(slots=True)
class _Held:
    """What a record has, in the edition that the text was written for."""

    figures: set[int] = field(default_factory=set)
    """A modifier has its sign. Any other figure is there under both."""
    tags: set[str] = field(default_factory=set)
    weighs_on_damage: bool = False


def says_otherwise(ability: Ability, sentence: str, edition: str, also: Sequence[Ability] = ()) -> bool:
    """It has a topic, a modifier, a die, an exception, an immunity or a halving that the record lacks.

    `also` are the other abilities that its text gave.
    """
    played, text = (ability, *also), _OF_MOVING.sub("", with_plain_minus(sentence))
    held = _held_by(edition, *(one.spelled for one in played))
    if _is_held_to_topics(ability) and topics_in(text).difference(*(topics_of(one.id) for one in played)):
        return True
    scaled = _SCALED.get(ability.id, ()) if EDITIONS[edition].scales else ()
    figures = {int(compact(found[1] or found[2])) for found in _SIGNED.finditer(text)}
    figures |= {-int(figure) for figure in _SUBTRACTED.findall(text)}
    if figures.difference(held.figures, scaled):
        return True
    if ability.takes.dice is None and ability.id not in _NAMES_A_DIE and _DICE.search(text):
        return True
    if ability.id in _OFTEN_ADDED and _OFTEN_ADDED[ability.id].search(text):
        return True
    if ability.takes.words is Words.TAGS:
        return False  # Its parameters were read from that text, with a warning for what was left.
    if _TO_DAMAGE.search(text) and not held.weighs_on_damage:
        return True
    named = (tag for listed in _IMMUNE_TO.findall(text) for tag in tags_in(_KIND_OF_MAGIC.sub("", listed)))
    return bool(set(named) - held.tags or _HALF_DAMAGE.search(text) or _EXCEPTION.search(text))


def _is_held_to_topics(ability: Ability) -> bool:
    """Few Edges are, since books seldom change them. The text of an Immunity names whatever it is about."""
    is_listed = ability.kind is AbilityKind.MONSTROUS or bool(topics_of(ability.id))
    return is_listed and ability.id not in _ABOUT_ANYTHING


@lru_cache(maxsize=1024)
def _held_by(edition: str, *spelled: str) -> _Held:
    held, unsigned = _Held(), {0}
    for ability, effects in _records(edition, spelled):
        unsigned |= {ability.parameters.number, *_IN_ITS_RULE.get(ability.id, ())}
        unsigned.update(_IN_ONE_EDITIONS_RULE.get((edition, ability.id), ()))
        unsigned |= {int(digits) for digits in re.findall(r"\d+", ability.parameters.dice)}
        held.weighs_on_damage |= ability.id in _IN_ITS_RULE
        for effect in effects:
            if isinstance(effect, Modify):
                held.figures.add(effect.by)
                held.weighs_on_damage |= "damage" in effect.target or effect.target in _AGAINST_DAMAGE
            elif not (isinstance(effect, Grant) and effect.privilege is Privilege.SCALE):
                values = (getattr(effect, part.name) for part in fields(effect))
                unsigned |= {value for value in values if type(value) is int}
            held.tags.update(selection(effect.tags).tags if isinstance(effect, Affinity) else ())
    held.figures |= {sign * figure for figure in unsigned for sign in (1, -1)}
    return held


def _records(edition: str, spelled: Sequence[str]) -> Iterator[tuple[Ability, list[Effect]]]:
    catalogue = EDITIONS[edition].catalogue
    for ability in filter(None, map(catalogue.find, spelled)):
        effects = list(all_effects(catalogue, ability))
        for effect in effects:
            if isinstance(effect, Aura):
                effects += effect.effects
            elif isinstance(effect, Grant) and effect.gives:
                effects += catalogue.conditions[effect.gives].effects
        yield ability, effects
