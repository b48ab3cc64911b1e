"""Tells when an ability's text says something else than the record that will play it.

Books give one name to different rules, so a name alone does not show that the text is played.
"""

import re
from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache

from paravent.formats.importing.parameters import tags_in
from paravent.formats.importing.wording import pattern, with_plain_minus
from paravent.games.savage.model.records.abilities import Ability
from paravent.games.savage.model.records.effects import Affinity, Aura, Effect, Grant
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.tags import selection
from paravent.games.savage.rules.effects.playing import all_effects
from paravent.games.savage.scene import EDITIONS

_SIGNED = pattern(r"(?<![\w\"”″'’′)])[-+] ?(\d{1,2})(?![\d\"”″d])|\b(?:str|for)\w{0,5} ?[-+] ?(\d)\b")
_OF_MOVING = pattern(r"\b(?:climb|pace|mont[ée]e|allure|acceleration)\b(?: \w+){0,3} ?:? ?[-+] ?\d+")
"""Neither plays any part on zones."""
_DICE = pattern(r"\dd\d|\+ ?d\d|\b(?:extra|additional) d\d")
_HALF_DAMAGE = pattern(r"\bhalf[- ]damage|\bmoiti[ée] (?:des|moins de) d[ée]g")
_IMMUNE_TO = pattern(r"\b(?:immune|immunis[ée]e?s?|insensibles?) ([^.;]*)")
_KIND_OF_MAGIC = pattern(r"(?<=\w)(?<!\bto)(?<!\ball)(?<!\band)(?<!\bor) (?:magic|powers|spells)\b")
_ROUND_TEMPLATE = pattern(r"\b(?:burst|blast) template|\b[sml]bt\b|gabarit (?:petit|moyen|grand)")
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
    ]
)
_IN_ITS_RULE = {
    "berserk": (1, 2),
    "breath_weapon": (2,),
    "ethereal": (4, 6),
    "frenzy": (2,),
    "gargantuan": (3, 6),
    "pounce": (4,),
    "split": (2,),
    "sweep": (2,),
    "tail_lash": (2,),
    "webbing": (2, 4),
}
"""The figures that a rule holds, where its record only grants it."""


def says_otherwise(ability: Ability, sentence: str) -> bool:
    """It has a modifier, a die, an immunity or a halving that the record has in neither edition."""
    text = _OF_MOVING.sub("", with_plain_minus(sentence))
    figures, immunities = _held_by(ability.spelled)
    if not {int(found[1] or found[2]) for found in _SIGNED.finditer(text)} <= figures:
        return True
    if ability.takes.dice is None and ability.id not in _NAMES_A_DIE and _DICE.search(text):
        return True
    if ability.id == "breath_weapon" and _ROUND_TEMPLATE.search(text):
        return True
    named = (tag for listed in _IMMUNE_TO.findall(text) for tag in tags_in(_KIND_OF_MAGIC.sub("", listed)))
    return ability.takes.words is not Words.TAGS and bool(
        set(named) - immunities or _HALF_DAMAGE.search(text)
    )


@lru_cache(maxsize=1024)
def _held_by(spelled: str) -> tuple[frozenset[int], frozenset[str]]:
    """Its figures, without their signs, and the tags that it does something about."""
    figures, tags = {0}, set[str]()
    for ability, effects in _in_each_edition(spelled):
        figures |= {ability.parameters.number, *_IN_ITS_RULE.get(ability.id, ())}
        figures |= {int(digits) for digits in re.findall(r"\d+", ability.parameters.dice)}
        for effect in effects:
            values = (getattr(effect, part.name) for part in fields(effect))
            figures |= {value for value in values if type(value) is int}
            tags.update(selection(effect.tags).tags if isinstance(effect, Affinity) else ())
    return frozenset(map(abs, figures)), frozenset(tags)


def _in_each_edition(spelled: str) -> Iterator[tuple[Ability, list[Effect]]]:
    for edition in EDITIONS.values():
        if (ability := edition.catalogue.find(spelled)) is None:
            continue
        effects = list(all_effects(edition.catalogue, ability))
        for effect in effects:
            if isinstance(effect, Aura):
                effects += effect.effects
            elif isinstance(effect, Grant) and effect.gives:
                effects += edition.catalogue.conditions[effect.gives].effects
        yield ability, effects
