"""What an ability comes to, once its text is read beside its name."""

from dataclasses import replace

from paravent.formats.importing.departures import says_otherwise
from paravent.formats.importing.named import (
    Match,
    by_a_word,
    by_title,
    has_a_level,
    record_named,
    with_parameters,
)
from paravent.formats.importing.parameters import read_sentence
from paravent.formats.importing.topics import topics_in, topics_of
from paravent.formats.importing.wording import (
    LEVEL,
    pattern,
    with_signed_penalties,
    word_set,
)
from paravent.games.savage.model.records.abilities import (
    Ability,
)
from paravent.games.savage.model.records.effects import Remark as Reminder
from paravent.games.savage.model.records.parameters import Words

_BREATH = pattern(r"breath|souffle")
_BREATHS_DAMAGE = pattern(r"\dd\d[^.]{0,30}(?:damage|d[ée]g[âa]ts)")
_NEVER_RUNS = pattern(r"\b(?:can ?not|can[’']t|may not|never|unable to) run\b|\b(?:pas|jamais) courir")
_OPENING_LEVEL = pattern(rf"\(?({LEVEL})(?: hindrance)?(?:$|\)| ?[:.,;–—-])")
_SENSES_OTHERWISE = pattern(r"ignore|immune|no penalt|vibration|echo|sonar|aucun malus")
_A_LEVEL = pattern(rf"\(({LEVEL})\)")
_A_SUBJECT = pattern(r"[^\W\d_][^\d.:;()]{1,40}")
_ABOUT_SOMETHING = word_set(
    "connections scholar trademark_weapon improved_trademark_weapon professional expert master "
    "arcane_background"
)
_PACKAGES = ("construct", "demon", "elemental", "ooze", "plant", "swarm")
_BOON = pattern(r"\bignor|\bimmun|no penalt|aucun malus")


def match(title: str, sentence: str, key: str, edition: str) -> list[Match]:
    """None if the catalogue lacks it. Of two namesakes, the one of the list `key` wins."""
    named, sentence = by_title(title, key, edition), with_signed_penalties(sentence)
    if len(named) == 1 and _is_its_subject(named[0].ability, sentence):
        return list(by_title(f"{title} ({sentence.rstrip('.')})", key, edition) or named)
    if named and named[0].ability.id == "blind" and _SENSES_OTHERWISE.search(sentence):
        named = tuple(replace(one, doubt="from_prose") for one in by_title("blindsense", "edges", edition))
    if not named and _BREATH.search(title) and _BREATHS_DAMAGE.search(sentence):
        named = by_title("breath_weapon", key, edition)
    elif not named and sentence:
        named = by_a_word(title, key, edition)
    if len(named) != 1:
        return list(named)
    found = named[0]
    if found.key == "hindrances":
        is_a_boon = key == "edges" and _BOON.search(sentence)  # Among abilities, it may be a namesake.
        return _hindrance(replace(found, doubt="differs") if is_a_boon else found, sentence, edition)
    said = read_sentence(found.ability, sentence, title)
    if said.instead and (other := record_named(said.instead, key, edition)):
        return [Match(said.instead, other, found.doubt or "from_prose" * said.doubtful)]
    ability, dropped = with_parameters(found.ability, said.items)
    lacks_words = any(
        isinstance(effect, Reminder) and effect.subject == "needs_tags" for effect in ability.effects
    )
    lacks_words |= ability.id in ("size", "armor") and not ability.parameters.number
    doubt = "partly" if dropped or lacks_words or said.instead else found.doubt
    also = [Match(name, more) for name in said.also if (more := record_named(name, key, edition))]
    also += _rest_of_the_package(ability, sentence, edition)
    doubt = doubt or "differs" * says_otherwise(ability, sentence, edition, [one.ability for one in also])
    is_carried = ability.takes.words is Words.BLOWS and not ability.parameters.words
    carried = f"{title}: {sentence}" if is_carried else ""
    return [Match(found.stem, ability, doubt or "from_prose" * said.doubtful, carried), *also]


def _is_its_subject(ability: Ability, sentence: str) -> bool:
    """A few words after the colon, as in `Connections: the harbour watch`."""
    takes_some = ability.takes.words and not ability.parameters.words and ability.id in _ABOUT_SOMETHING
    return bool(takes_some and sentence.count(" ") < 4 and _A_SUBJECT.fullmatch(sentence.rstrip(".")))


def _rest_of_the_package(ability: Ability, sentence: str, edition: str) -> list[Match]:
    """Books differ on what a Plant or a Construct has. What the text adds is listed apart."""
    added = topics_in(sentence) - topics_of(ability.id) if ability.id in _PACKAGES else set()
    names = ["unliving"] * ({"shaken", "pain"} <= added) + ["no_vitals"] * ("called_shots" in added)
    return [found for name in names for found in by_title(name, "edges", edition)]


def _hindrance(found: Match, sentence: str, edition: str) -> list[Match]:
    """Its text may open with its level, and that of a Slow creature may say that it never runs."""
    if (level := _OPENING_LEVEL.match(sentence) or _A_LEVEL.search(sentence)) and not has_a_level(found):
        found = replace(found, ability=with_parameters(found.ability, [level[1]])[0])
    differs = says_otherwise(found.ability, sentence, edition)
    is_rooted = found.ability.id == "slow" and _NEVER_RUNS.search(sentence)
    also = by_title("cannot_run", "edges", edition) if is_rooted else ()
    return [replace(found, doubt=found.doubt or "differs" * differs), *also]
