"""What an ability's text says that it is immune to, weak to or made of."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from paravent.formats.importing.wording import (
    AND,
    DICE,
    SENTENCES,
    first_group,
    pattern,
    plain,
    separators,
    split,
    unbracketed,
    word_set,
)
from paravent.games.savage.model.records.abilities import Ability
from paravent.games.savage.model.tags import known_tags, selection, tag_of

IN_THE_LIGHT = r"(- ?\d)\b|subtracts? (\d)\b"
_BREATH_WORDS = {"fire": pattern("flamm|flaming|fiery|ardent"), "cold": pattern("glac[ié]|icy|freez|givr")}
_LIST = separators(rf"[,;/]|(?:^| ){AND} ")
_EXCEPTION = pattern(
    r"\b(?:except|but|unless|other than|save for|however|though|apart from"
    r"|[àa] part|sauf|mais|hormis|except[ée])\b"
)
_MUNDANE = pattern(
    r"\b(?:non[- ]?magi|mundane|normal (?:weapons|attacks)|(?:arme|attaque)s? normale"
    r"|(?<!does )(?<!do )(?<!takes )(?<!take )(?<!suffers )(?<!suffer )(?<!deals )(?<!deal )normal damage)"
)
_NOT_MAGIC = r"(?:non[- ]?magi\w+|mundane|normale?s?|physical|ordinaires?)"
_MAGIC_OR_NOT = pattern(
    rf"(?<!non-)(?<!non )\bmagi\w+ (?:{AND}|nor|ni) (?:{_NOT_MAGIC}|not|non|otherwise)\b"
    rf"|\b{_NOT_MAGIC} (?:{AND}|nor|ni) magi\w+"
)
"""Either way comes to any attack, and leaves magic no way through."""
_ONLY = pattern(r"\b(?:only|seule?s?|que par|qu[’']avec)\b")
_HEDGED = pattern(
    r"\b(?:half|halved?|moiti[ée]|only|while|when|if|not|seule?s?|quand|si|pas|power|pouvoir)\b|\d"
)
_HALF = pattern(r"\bhal(?:f|ve)|moiti|\bdemi")
_AS_USUAL = pattern(r"\bnot immune|pas immunis|\bnormally|normalement|as (?:usual|normal)")
_SHAKEN_TWICE = pattern(r"secou[ée]e? deux fois")
_GAS = pattern(r"\bga[sz]\b")
_HURTS = pattern(r"damage|harm|wound|hurt|kill|d[ée]g[âa]ts|bless|tue")
_OTHER_HARM = pattern(
    r"\b(?:rolls?|jets?|ignores?|bypass\w*|instantly|automatic\w*|kills?|destroy\w*|tue|d[ée]trui\w+|fatigue)\b"
)
"""A Weakness only adds damage, or lets it through."""
_IN_BRIGHT_LIGHT = pattern(r"(?:- ?\d\b|subtracts? \d)(?! (?:to hit|called))")
_LIGHT = pattern(r"sun|day|light|soleil|lumi[èe]re|jour")
_BY_ITS_WEAKNESS = pattern("weakness|faiblesse")
_STOPS_IT = pattern(
    r"[^.]*\b(?:cannot|\w+n[’']t|not|never|pas|jamais|stops?|prevents?|emp[êe]che\w*)\b[^.]*"
    r"|\b(?:except|unless|other than|sauf|hormis)\b[^.]*"
)
_PERIOD = pattern(r"\b(?:par|chaque|le|tous les) jours?\b|\bday\b")
_COMPARED = pattern(r"\b(?:unlike|instead of|rather than|contrairement [àa]|au lieu de?) [^,.]*")
_POWERS_OF_A_KIND = pattern(r"(?<=\w)(?<!\bto)(?<!\ball)(?<!\band)(?<!\bor) (?:powers|spells)\b")
_SENSITIVE = pattern(r"light[- ]sensitiv(?:e|ity)\.?|sensitive to (?:sun)?light\.?")
_IMMUNE = pattern(r"\bimmun\w+|insensible")
_NOT_A_KIND = pattern(r"^(?:see|voir|as|they|it|he|she|il|elle|all|none|the)\b|\d")
_BARE_FIGURES, _PLAIN_SENTENCE = 40, 80
_KIND_OF_MAGIC = pattern(r"(?:^|(?<=, )|(?<=and ))(?!all |any )[a-z]+ magic\b")
_EXAMPLES = pattern(r"\((?:including|such as|like|e\.g|y compris|comme)[^()]*\)")
_MATERIALS = word_set("silver iron cold_iron salt holy fire cold acid electricity sunlight")
_BREATHED = ("fire", "cold", "acid", "electricity", "poison", "sound", "radiation", "heat")
_HALF_TAGS = ("area", "heavy", "water", "fall", "swarm", "wood", "bruises", "head")
"""Words too common in prose to be taken for a tag where others are named."""
_LINKS = word_set(
    "a an the and or of to from by against vs versus with is are has have be they it he she their its any "
    "all attack attacks effect effects damage based related made weapon weapons take takes suffer suffers "
    "source sources point points roll rolls le la les l de d des du aux au a et ou contre est sont il ils "
    "elle elles tout tous toute toutes attaque attaques effet effets degats arme armes subit subissent "
    "base"
)
_PLAIN_WORDS = {
    ability: word_set(words)
    for abilities, words in {
        "immunity": "immune immunity cannot no not affected unaffected harmed bonus bonuses immunise "
        "immunises immunisee immunisees insensible insensibles aucun",
        "resistance environmental_resistance": "resist resistance bonus reduce reduced reduces less "
        "resister reduit reduits moins",
        "weakness environmental_weakness": "additional extra more inflict inflicts deal deals cause causes "
        "do does double doubled normal resist penalty doubles supplementaires normaux",
    }.items()
    for ability in abilities.split()
}
_TURNS = word_set("half demi only not no never except but if when while unless moitie sauf si pas")
_HOT = {"fire", "heat"}
"""Texts name either beside the other."""
_SUBJECT = 3


@dataclass(slots=True)
class Said:
    items: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)
    """Other abilities that the sentence gives."""
    instead: str = ""
    """The ability that it describes, if that is not the one in the title."""
    doubtful: bool = False


def tags_in(text: str) -> list[str]:
    """The known ones, of one word or two: `cold iron` is not `cold`."""
    return list(_tags_in(text))


@lru_cache(maxsize=8)
def _tags_in(text: str) -> tuple[str, ...]:
    words, tags, place = plain(text).split(), [], 0
    known = known_tags()
    while place < len(words):
        pair = tag_of("".join(words[place : place + 2]))
        tag, size = (pair, 2) if pair in known else (tag_of(words[place]), 1)
        tags += [tag] if tag in known else []
        place += size
    return tuple(dict.fromkeys(tags))


def materials_in(text: str) -> list[str]:
    return [tag for tag in tags_in(text) if tag in _MATERIALS]


def read_tags(said: Said, ability: Ability, sentence: str, title: str) -> None:
    """Prose can turn a tag round in any number of ways, so only the plainest passes with no warning."""
    _find_tags(said, ability, sentence, title)
    tags = ", ".join((*ability.parameters.words, *said.items))
    if ability.id == "breath_weapon":
        said.doubtful |= bool(sentence) and not tags_in(tags)  # It would be fire.
    elif ability.id in _PLAIN_WORDS and sentence and not said.instead:
        said.doubtful |= not (_is_plain(sentence, tags, _PLAIN_WORDS[ability.id]) or _is_a_list(sentence))


def _is_plain(sentence: str, tags: str, own_words: frozenset[str]) -> bool:
    """Each word is one of these tags or a stock word, but for a few in a row that name the creature."""
    known, named = _LINKS | own_words | set(plain(tags).split()), set(tags_in(tags))
    named |= _HOT if named & _HOT else set()
    words = plain(_EXAMPLES.sub("", sentence)).split()
    others = [
        at for at, word in enumerate(words) if not (word in known or word.isdigit() or tag_of(word) in named)
    ]
    is_the_subject = not others or others[-1] < _SUBJECT
    is_the_victim = (
        others and others[0] >= len(words) - _SUBJECT and words[: others[0]][-2:] == ["damage", "to"]
    )
    is_turned = any(words[at] in _TURNS for at in others)
    return bool(is_the_subject or is_the_victim) and not is_turned and set(tags_in(sentence)) <= named


def _is_a_list(sentence: str) -> bool:
    return bool(_as_a_list(sentence)) and len(split(sentence, SENTENCES)) == 1


def _find_tags(said: Said, ability: Ability, sentence: str, title: str) -> None:
    said.doubtful |= bool(_POWERS_OF_A_KIND.search(sentence)) and ability.id == "immunity"
    rule, *exceptions = _EXCEPTION.split(_MAGIC_OR_NOT.sub("any", sentence), 1)
    if ability.id == "weakness":
        _read_weakness(said, ability, sentence)
    said.doubtful |= ability.id.endswith("resistance") and bool(_HALF.search(sentence))
    if ability.parameters.words and not set(map(tag_of, ability.parameters.words)) & set(known_tags()):
        _read_strange_words(said, ability, sentence)
    if ability.parameters.words:
        return
    if ability.id == "resistance" and _SHAKEN_TWICE.search(sentence):
        said.instead = "hardy"  # Some French books call it so.
        return
    if ability.id == "invulnerable":
        _read_invulnerability(said, rule, "".join(exceptions))
    elif ability.id == "regeneration":
        stopping = _STOPS_IT.search(sentence)
        named = tags_in(_PERIOD.sub("", sentence))
        said.items += (stopped_by := tags_in(_PERIOD.sub("", stopping[0])) if stopping else [])
        said.doubtful |= bool(stopping and not stopped_by) or named != materials_in(" ".join(stopped_by))
    elif ability.id == "breath_weapon":
        whole = f"{title} {_COMPARED.sub('', sentence)}"
        hinted = [tag for tag, words in _BREATH_WORDS.items() if words.search(whole)]
        said.items += [*(tag for tag in tags_in(whole) if tag in _BREATHED), *hinted][:1]
        said.items += ["gas"] * bool(_GAS.search(whole) and not re.search(DICE, sentence, re.IGNORECASE))
    elif ability.id == "immunity" and (_MUNDANE.search(rule) or _ONLY.search(rule)):
        ways = ["magic"] * bool(_MUNDANE.search(rule)) + tags_in("".join(exceptions))
        ways = list(dict.fromkeys(ways if _MUNDANE.search(rule) else tags_in(rule)))
        said.items += [f"all but {ways[0]}", *ways[1:]] if ways else []
        said.doubtful = True
    else:
        listed = _as_a_list(rule)
        clauses = [one for one in re.split(r"[.;]", rule) if not (_HALF.search(one) or _AS_USUAL.search(one))]
        said.items += listed or _named_tags(". ".join(clauses))
        is_hedged = ability.id == "immunity" and _HEDGED.search(rule)
        is_partial = not listed and (is_hedged or _lists_others(rule))
        # A Weakness is too often to one kind of a thing, such as magic that is made of stone.
        is_partial = is_partial or (not listed and ability.id == "weakness" and len(rule) > _PLAIN_SENTENCE)
        said.doubtful |= bool(exceptions or is_partial or _HALF.search(rule))


def _read_strange_words(said: Said, ability: Ability, sentence: str) -> None:
    """No attack has the tag `Normal Weapons` or `Back of the Head`, so those that they mean are added."""
    if ability.id in ("immunity", "invulnerable") and _MUNDANE.search(ability.parameters.text):
        ways = dict.fromkeys(("magic", *materials_in(sentence)))
        said.instead = f"{ability.id} (all but {', '.join(ways)})"
        said.doubtful |= len(sentence) > _PLAIN_SENTENCE or bool(_HALF.search(sentence))
        return
    tags = tags_in(ability.parameters.text)
    is_explained = ability.id == "weakness" and len(sentence) > _BARE_FIGURES
    if is_explained and not tags:
        tags = materials_in(unbracketed(sentence))
    said.doubtful |= bool(tags or (is_explained and not said.items))
    said.items += tags


def _lists_others(sentence: str) -> bool:
    """One item of its list is no tag that the rules know."""
    return any(len(item.split()) <= 2 and not tags_in(item) for item in split(sentence, _LIST)[1:])


def _named_tags(text: str) -> list[str]:
    tags = tags_in(_KIND_OF_MAGIC.sub("", _EXAMPLES.sub("", text)))
    return [tag for tag in tags if tag not in _HALF_TAGS] or tags


def _as_a_list(sentence: str) -> list[str]:
    """`Cold, poison.` Its words need not be known tags, so long as it is no prose."""
    items = split(unbracketed(next(iter(split(sentence, SENTENCES)), "")), _LIST)
    is_short = all(len(item.split()) <= 2 and not _NOT_A_KIND.search(item) for item in items)
    is_clean = is_short and all(tag_of(item) in known_tags() or not tags_in(item) for item in items)
    return items if is_clean and not _IMMUNE.search(" ".join(items)) else []


def _read_weakness(said: Said, ability: Ability, sentence: str) -> None:
    """Its effect varies: it may be a penalty in daylight, or no matter of damage at all."""
    if _SENSITIVE.fullmatch(sentence):
        said.instead = "light_sensitivity"
        return
    if not sentence or _as_a_list(sentence):
        return
    if _HURTS.search(sentence):
        said.doubtful |= bool(_OTHER_HARM.search(sentence))
        return
    if _IN_BRIGHT_LIGHT.search(sentence) and _LIGHT.search(f"{ability.parameters.text} {sentence}"):
        penalty = first_group(pattern(IN_THE_LIGHT), sentence)[0].lstrip("-")
        said.instead = f"light_sensitivity (-{penalty})"
    else:
        said.doubtful = True


def _read_invulnerability(said: Said, rule: str, exceptions: str) -> None:
    """With tags it is an Immunity, so what gets through it must be written as a Weakness."""
    if listed := _as_a_list(rule):
        said.items += listed
    elif _IMMUNE.search(rule) and not _MUNDANE.search(rule) and not exceptions and tags_in(rule):
        said.items += _named_tags(rule)
    else:
        only = next((one for one in split(rule, SENTENCES) if _ONLY.search(one) and tags_in(one)), "")
        ways = tags_in(f"{only} {exceptions}")
        ways = list(dict.fromkeys(["magic"] * bool(_MUNDANE.search(rule)) + ways))
        if _MUNDANE.search(rule) and not re.search(r"(?i)shaken|secou", rule):
            said.items += [f"all but {ways[0]}", *ways[1:]]
        elif ways:
            said.also.append(f"weakness ({', '.join(selection(', '.join(ways)).tags)})")
    is_plain = not rule or _BY_ITS_WEAKNESS.search(rule)
    said.doubtful |= not listed and bool(said.items or said.also or exceptions or not is_plain)
