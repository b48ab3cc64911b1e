"""Special abilities: each is a line of the sheet, an attack, a bundle of others, powers, or an ability."""

import re
from collections.abc import Callable
from functools import cache

from paravent.formats.importing.named import Match, by_title
from paravent.formats.importing.pasted import ranks, spells
from paravent.formats.importing.pasted.attacks import read_attack
from paravent.formats.importing.pasted.body import hide_in, read_body, size_under_a_scale
from paravent.formats.importing.pasted.entries import parted
from paravent.formats.importing.pasted.figures import may_have_damage, read_figures
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.pasted.headings import HEADINGS, NOTE
from paravent.formats.importing.pasted.points import gives_points
from paravent.formats.importing.powers import power_named
from paravent.formats.importing.topics import speaks_of_rules
from paravent.formats.importing.wording import (
    CLAUSES,
    CONJUNCTIONS,
    LONGEST_ITEM,
    brackets,
    is_nothing,
    pattern,
    plain,
    singular,
    split,
    unbracketed,
    with_plain_minus,
)
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT

_BODY = pattern(
    r"(?:(?:natural|heavy) )?(armou?r|armure|size|taille)(?: naturelle| lourde)?(?: ?\([a-z ]+\))? ?:? ?\(?"
    r"([-+]? ?\d{1,3})\)?(?![\w'’′])"
)
_BUNDLE = pattern(
    r"(?:ancestry|class abilities|racial (?:abilities|traits)|race|peuple|traits raciaux"
    r"|capacit[ée]s de classe)\b"
)
_POWERS = pattern(
    r"(?:\w+ )?(?:powers?|spells?|magic|miracles|psionics|spell ?cast\w+|spell-like abilities)"
    r"|pouvoirs?(?: \w+)?|sorts|magie(?: \w+)?|arcane background|arcanes?"
)
_FIELDS = ("edges", "hindrances", "gear", "skills", "weapons", "power_points", "bennies", "pace", NOTE)
_VARIANT = pattern(
    r"\b(?:vigor|fighting|strength|agility|smarts|spirit|vigueur"
    r"|combat) d\d+[^.]{0,30}\b(?:toughness|parry|parade|r[ée]sistance) \d"
)
_SKILL_AND_NO_BLOW = pattern(r"[^\W\d]+ d\d{1,2}, (?!str|for)[^\W\d]{3}")
_JOINED = pattern(r"(?: ?\([^()]*\))?(?: ?[&,/] ?| and | et )(?=[^\W\d_])")
"""In `Size +4 & Large`, one title gives two abilities."""
_CONDITION = pattern(r"\b(?:if|when|while|unless|some|may|si|quand|certaine?s)\b")
_PRICE = pattern(r" ?\(\d{1,2}(?: ?(?:spp|pp|points?))?\)(?= ?(?::|$))")
_ONLY_A_SIZE = pattern(r"(?:size|taille) [-+]\d{1,2}\.?")
_LISTS_LIMBS = pattern(r"natural (?:weapons?|attacks?)|armes? naturelles?|attacks|attaques")
_MOST_DEPTH = 2


class Specials:
    def __init__(self, kit: Kit, read_field: Callable[[str, str, str], None]) -> None:
        """`read_field` takes a heading, its value and the two as they were typed."""
        self._kit, self._into, self._read_field = kit, kit.into, read_field
        self.is_one = cache(self._is_one)
        self._is_casting = False
        """The entry above gave powers, so those below may each be one."""

    def _is_one(self, typed: str) -> bool:
        """Whether a text that stands under no heading is an ability beyond doubt."""
        title, sentence = parted(typed[:LONGEST_ITEM])
        if _BODY.match(with_plain_minus(typed[:60])):
            return True
        if known := self._known(title):
            return known[0].key == "edges" or not sentence[:1].isdigit()  # `Age: 42` is no Hindrance.
        if len(unbracketed(title).split()) > 4:
            return False
        sentence = sentence or next((found[1] for found in brackets(title)), "")
        figures = read_figures(sentence[:80] if may_have_damage(sentence[:40]) else "")
        return (figures.says_damage and not figures.lead) or self._lists_powers(title, sentence)

    def is_monstrous(self, typed: str) -> bool:
        """Such as `Flight: Pace 6`, which some write in the place of the Pace."""
        title, colon, _ = typed[:LONGEST_ITEM].partition(":")
        return any(colon and one.ability.kind is AbilityKind.MONSTROUS for one in self._known(title.strip()))

    def read(self, typed: str, *, is_action: bool = False, depth: int = 0) -> None:
        into, (title, sentence) = self._into, parted(typed[: 2 * MAX_ABILITY_TEXT])
        heading, was_casting, self._is_casting = HEADINGS.find(title), self._is_casting, False
        if is_nothing(typed):
            return
        if body := _BODY.match(with_plain_minus(typed[:60])):
            joined = _JOINED.match(title, body.end()) if depth < _MOST_DEPTH else None
            read_body(self._kit, body[1], int(compact(body[2])), title if joined else typed)
            if joined:
                self.read(typed[joined.end() :], depth=depth + 1)
        elif depth < _MOST_DEPTH and (size := size_under_a_scale(self._kit, title, typed)):
            into.state("size", int(compact(size[2])), size[1])
            rest = size.string[size.end() :].lstrip(": ")
            self.read(f"{unbracketed(title)}: {rest}".rstrip(": "), depth=depth + 1)
        elif _ONLY_A_SIZE.fullmatch(with_plain_minus(sentence)):
            self.read(sentence, depth=depth + 1)
        elif _LISTS_LIMBS.fullmatch(title) and len(brackets(sentence)) > 1:
            self._kit.read_list(sentence, are_weapons=True)
        elif hide := hide_in(self._kit, title, sentence):
            read_body(self._kit, "armor", hide, typed)
        elif answer := ranks.AS_A_QUESTION.fullmatch(typed):
            into.state("wild_card", bool(answer["yes"]), typed)
        elif ranks.NAMED.fullmatch(title) and _CONDITION.search(sentence):
            into.keep(typed, "wild_card_doubt")
        elif ranks.NAMED.fullmatch(title):
            into.state("wild_card", True, typed)
            into.describe(typed)
        elif _BUNDLE.match(title) and sentence and depth < _MOST_DEPTH:
            self._bundle(title, sentence, typed, depth)
        elif self._lists_powers(title, sentence):
            self._powers(title, sentence, typed)
        elif spells.is_cast(title, sentence) or (
            was_casting and power_named(title) and not self._known(title)
        ):
            spells.read_power_entry(into, typed)
            self._is_casting = True
        elif heading == "weapons" and not read_figures(sentence).lead:
            if not read_attack(self._kit, title, sentence, typed, is_action=True):
                into.keep(typed)
        elif heading == NOTE and sentence.istitle():
            into.keep(typed, changes_fight=speaks_of_rules(typed))  # It may be the name of a rule.
        elif heading in _FIELDS:
            self._read_field(heading, sentence, typed)
        elif heading == "armor" and re.search(r"\+ ?\d", sentence):
            self._kit.read_entry(sentence)
        elif self._is_a_variant(title, sentence) or not _may_be_a_title(title, sentence):
            into.keep(typed)
        elif not read_attack(self._kit, title, sentence, typed, is_action=is_action):
            into.perk(title, "edges", typed if sentence else "")

    def read_super_power(self, typed: str) -> None:
        """The number after its name is its price, and its rule need not be the ability's."""
        self.read(without_price := _PRICE.sub("", typed, 1))
        if not self._into.is_warned_of(without_price):
            self._into.keep(typed, "taken_for")

    def _is_a_variant(self, title: str, sentence: str) -> bool:
        """Under a Skeleton, `Skeleton Archer: Shooting d8, a bow` is another character."""
        name = singular(self._into.keys.get("name", ""))
        is_named_so = name and singular(title).startswith(f"{name} ") and _SKILL_AND_NO_BLOW.match(sentence)
        return bool(is_named_so or _VARIANT.search(sentence))

    def _known(self, title: str) -> tuple[Match, ...]:
        return by_title(title, "edges", self._into.edition)

    def _bundle(self, title: str, sentence: str, typed: str, depth: int) -> None:
        """An ancestry or a class: a list of other abilities."""
        self._into.describe(typed)
        items = [part for item in split(sentence, CLAUSES) for part in self._apart(item)]
        for place, item in enumerate(items):
            name = unbracketed(item)
            names_the_people = (
                not place and "(" not in title and len(name.split()) < 3 and f"{item}." in sentence
            )
            if self.is_one(item) or (
                len(name.split()) < 5 and not names_the_people and not re.match(r"[-+−–\d]", name)
            ):
                self.read(item, depth=depth + 1)
            elif not names_the_people:
                self._into.keep(item, "partly", changes_fight=bool(re.search(r"\d", item)))

    def _apart(self, item: str) -> list[str]:
        return [item] if self.is_one(item) else split(item, CONJUNCTIONS)

    def _lists_powers(self, title: str, sentence: str) -> bool:
        name = unbracketed(title)
        if not sentence or not (_POWERS.fullmatch(name) or gives_points(sentence)):
            return False
        is_a_list = HEADINGS.find(name) == "powers" or _is_background(name) or "innate" in name.lower()
        if _POWERS.fullmatch(name):
            return is_a_list or gives_points(sentence) or spells.names_powers(sentence)
        return not self._known(title) and spells.names_powers(sentence)

    def _powers(self, title: str, sentence: str, typed: str) -> None:
        """An Arcane Background is an Edge as well, and may have nothing but its type after the colon."""
        into, self._is_casting = self._into, True
        has_some = spells.names_powers(sentence) or gives_points(sentence)
        if _is_background(title):
            kind, _, rest = unbracketed(sentence).strip(". ").partition(", ")
            is_its_kind = "(" not in title and len(kind.split()) < 3 and not re.search(r"\d", kind)
            if is_its_kind := is_its_kind and not power_named(kind):
                sentence = sentence.partition(", ")[2] if rest else sentence
            into.perk(f"{title} ({kind})" if is_its_kind else title)
            into.describe(typed)
        if has_some or not _is_background(title):
            asides = "".join(f"{found[1]}; " for found in brackets(title) if re.search(r"\d", found[1]))
            spells.read_powers(into, asides + sentence, typed)
        if not (_POWERS.fullmatch(unbracketed(title)) or _is_background(title)):
            into.warn("from_prose", typed)


def _may_be_a_title(title: str, sentence: str) -> bool:
    is_a_head = not sentence and plain(title) in ("bestiary", "bestiaire")
    return any(map(str.isalpha, title)) and len(unbracketed(title).split()) <= 8 and not is_a_head


def _is_background(title: str) -> bool:
    return plain(title).startswith("arcane background") or plain(unbracketed(title)) in ("arcane", "arcanes")
