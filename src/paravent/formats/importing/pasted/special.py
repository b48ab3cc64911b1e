"""Special abilities: each is a line of the sheet, an attack, a bundle of others, powers, or an ability."""

import re
from collections.abc import Callable
from functools import cache

from paravent.formats.importing import abilities, arms
from paravent.formats.importing.pasted import ranks, spells
from paravent.formats.importing.pasted.entries import parted
from paravent.formats.importing.pasted.figures import Figures, is_a_lone_die, may_have_damage, read_figures
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.pasted.headings import HEADINGS, NOTE
from paravent.formats.importing.powers import power_named
from paravent.formats.importing.topics import speaks_of_rules, topics_in
from paravent.formats.importing.wording import (
    CLAUSES,
    CONJUNCTIONS,
    DENIAL,
    LONGEST_ITEM,
    SENTENCES,
    brackets,
    is_nothing,
    pattern,
    plain,
    singular,
    split,
    unbracketed,
    with_plain_minus,
    word_set,
)
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model.bodies import NATURAL_WEAPONS
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT

_BODY = pattern(
    r"(?:(?:natural|heavy) )?(armou?r|armure|size|taille)(?: naturelle| lourde)?(?: ?\([a-z ]+\))? ?:? ?\(?"
    r"([-+]? ?\d{1,3})\)?(?![\w'’′])"
)
_HEAVY = pattern(r"heavy armou?r|armure lourde|\(heavy\)|\bm\.?d\.?c\b")
_SCALE = pattern(r"\((large|huge|gargantuan|(?:very )?small|tiny)\)")
_BUNDLE = pattern(
    r"(?:ancestry|class abilities|racial (?:abilities|traits)|race|peuple|traits raciaux"
    r"|capacit[ée]s de classe)\b"
)
_POWERS = pattern(
    r"(?:\w+ )?(?:powers?|spells?|magic|miracles|psionics|spell ?cast\w+|spell-like abilities)"
    r"|pouvoirs?(?: \w+)?|sorts|magie(?: \w+)?|arcane background|arcanes?"
)
_FIELDS = ("edges", "hindrances", "gear", "skills", "weapons", "power_points", "bennies", "pace", NOTE)
_HIDE = pattern(
    r"\+ ?(\d{1,2}) (?:natural |heavy |d[’']|en )?(?:armou?r|armure)\b|(?:armou?r|armure) \+ ?(\d{1,2})\b"
)
_VARIANT = pattern(
    r"\b(?:vigor|fighting|strength|agility|smarts|spirit|vigueur"
    r"|combat) d\d+[^.]{0,30}\b(?:toughness|parry|parade|r[ée]sistance) \d"
)
_SKILL_AND_NO_BLOW = pattern(r"[^\W\d]+ d\d{1,2}, (?!str|for)[^\W\d]{3}")
_JOINED = pattern(r"(?: ?\([^()]*\))?(?: ?[&,/] ?| and | et )(?=[^\W\d_])")
"""In `Size +4 & Large`, one title gives two abilities."""
_CONDITION = pattern(r"\b(?:if|when|while|unless|some|may|si|quand|certaine?s)\b")
_LIMITED = pattern(
    r"\b(?:only|except|unless|against|versus|vs|die types?|underside|belly"
    r"|seulement|uniquement|sauf|contre)\b"
)
_SEVERAL_OR_HOLDING = pattern(r"^[^:]*\d|grappl|entangl|seiz|empoign|attacks|attaques|actions")
_FIGURES = re.compile(r"(?<![\w'’′\"”″])[-+]\d{1,2}\b")
_PRICE = pattern(r" ?\(\d{1,2}(?: ?(?:spp|pp|points?))?\)(?= ?(?::|$))")
_ITS_SIZE = pattern(r"[^(:]{1,20}[(:] ?((?:size|taille) ([-+]? ?\d{1,2}))\b[).,;]? ?")
_ONLY_A_SIZE = pattern(r"(?:size|taille) [-+]\d{1,2}\.?")
_SCALES = ("small_creature", "very_small", "tiny", "large", "huge", "gargantuan")
_LISTS_LIMBS = pattern(r"natural (?:weapons?|attacks?)|armes? naturelles?|attacks|attaques")
_ALSO_LIMBS = ("tentacles", "flight")
"""A wing can strike."""
_AURA = pattern(r"\baura\b")
_OF_A_BODY = word_set("toughness parry condition")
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
            self._body(body[1], int(compact(body[2])), title if joined else typed)
            if joined:
                self.read(typed[joined.end() :], depth=depth + 1)
        elif size := self._size_under_a_scale(title, typed):
            into.state("size", int(compact(size[2])), size[1])
            self.read(f"{unbracketed(title)}: {size.string[size.end() :].lstrip(': ')}".rstrip(": "))
        elif _ONLY_A_SIZE.fullmatch(with_plain_minus(sentence)):
            self.read(sentence, depth=depth + 1)
        elif _LISTS_LIMBS.fullmatch(title) and len(brackets(sentence)) > 1:
            self._kit.read_list(sentence, are_weapons=True)
        elif hide := self._hide(title, sentence):
            self._body("armor", hide, typed)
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
            if not self._attack(title, sentence, typed, is_action=True):
                into.keep(typed)
        elif heading == NOTE and sentence.istitle():
            into.keep(typed, changes_fight=speaks_of_rules(typed))  # It may be the name of a rule.
        elif heading in _FIELDS:
            self._read_field(heading, sentence, typed)
        elif heading == "armor" and re.search(r"\+ ?\d", sentence):
            self._kit.read_entry(sentence)
        elif self._is_a_variant(title, sentence) or not _may_be_a_title(title, sentence):
            into.keep(typed)
        elif not self._attack(title, sentence, typed, is_action=is_action):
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

    def _known(self, title: str) -> tuple[abilities.Match, ...]:
        return abilities.by_title(title, "edges", self._into.edition)

    def _size_under_a_scale(self, title: str, typed: str) -> re.Match[str] | None:
        """`Small: Size -2`, or `Large (Size +6)`."""
        size = _ITS_SIZE.match(with_plain_minus(typed))
        known = self._known(unbracketed(title)) if size and "size" not in self._into else ()
        return size if known and known[0].ability.id in _SCALES else None

    def _hide(self, title: str, sentence: str) -> int:
        """The armour of `+2 Armor`, `Scales (Armor +2)` or `Thick hide: +2 Armor.`"""
        texts = (title, *(found[1] for found in brackets(title)), sentence.partition(".")[0])
        found = next(filter(None, map(_HIDE.fullmatch, texts)), None)
        return int(found[1] or found[2]) if found and not self._known(title.partition("+")[0]) else 0

    def _body(self, what: str, number: int, typed: str) -> None:
        into, scale = self._into, _SCALE.search(typed[:40])
        if what[0] in "aA":
            self._kit.hide += max(number, 0)
            if is_heavy := _HEAVY.search(DENIAL.sub("", typed)):
                into.perk("heavy_armor")
        elif into.state("size", number, typed) and scale and into.edition == "deluxe":
            into.perk(scale[1])  # There, Size alone makes nobody easier to hit.
        others = {abs(int(compact(one))) for one in _FIGURES.findall(with_plain_minus(typed))} - {abs(number)}
        is_limited = what[0] in "aA" and _LIMITED.search(typed) and not is_heavy
        if (others and not scale) or is_limited or topics_in(typed) - _OF_A_BODY:
            into.keep(typed, "partly")
        into.describe(typed)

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
        if not sentence or not (_POWERS.fullmatch(name) or spells.gives_points(sentence)):
            return False
        is_a_list = HEADINGS.find(name) == "powers" or _is_background(name) or "innate" in name.lower()
        if _POWERS.fullmatch(name):
            return is_a_list or spells.gives_points(sentence) or spells.names_powers(sentence)
        return not self._known(title) and spells.names_powers(sentence)

    def _powers(self, title: str, sentence: str, typed: str) -> None:
        """An Arcane Background is an Edge as well, and may have nothing but its type after the colon."""
        into, self._is_casting = self._into, True
        has_some = spells.names_powers(sentence) or spells.gives_points(sentence)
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

    def _attack(self, title: str, sentence: str, typed: str, *, is_action: bool) -> bool:
        """Whether it is one. A monstrous ability such as Tentacles may be both."""
        known = [found.ability for found in self._known(title) if found.doubt != "respelt"]
        is_limb = bool(known) and all(ability.id in NATURAL_WEAPONS for ability in known)
        name, figures = _attack_figures(title, sentence)
        if not _is_an_attack(title, figures, is_known=bool(known), is_limb=is_limb or is_action):
            if is_limb and sentence:  # As an ability it would get a usual damage, which its text belies.
                self._into.keep(typed)
            return is_limb and bool(sentence)
        is_made = arms.usual_figures(name) or (is_action and not (is_limb or arms.LIMBS.search(plain(title))))
        figures.rest |= bool(figures.lead or re.search(r"[-+−–] ?\d", name))
        self._kit.weapon(name, figures, typed, **({} if is_made else {"kind": "natural"}))
        is_only_a_blow = known and known[0].id in _ALSO_LIMBS and not _SEVERAL_OR_HOLDING.search(typed)
        if not (is_limb or is_only_a_blow) and any(one.kind is AbilityKind.MONSTROUS for one in known):
            self._into.perk(title)
            if not figures.rest and known[0].id != "rock_throwing":
                self._into.warn("both", typed)
        for later in split(sentence, SENTENCES)[1:3] if "range" not in figures.found else ():
            if {"range", "damage"} <= set((from_afar := read_figures(later)).found):
                self._kit.weapon(name, from_afar, typed, kind="natural")
        return True


def _may_be_a_title(title: str, sentence: str) -> bool:
    is_a_head = not sentence and plain(title) in ("bestiary", "bestiaire")
    return any(map(str.isalpha, title)) and len(unbracketed(title).split()) <= 8 and not is_a_head


def _is_an_attack(title: str, figures: Figures, *, is_known: bool, is_limb: bool) -> bool:
    """Its text starts with its figures, or has a damage that can hardly be anything but a blow's."""
    if "damage" not in figures.found or (figures.lead and _AURA.search(title)):
        return False
    if is_a_lone_die(figures) and (
        figures.lead or next(iter(figures.found)) in ("toughness", "armor", "parry")
    ):
        return False
    damage, names_its_skill = figures.found["damage"].lower(), "skill" in figures.found
    adds_strength, has_dice = damage[0] in "sf", "d" in damage
    is_plain = not figures.lead or names_its_skill
    if is_known and not (is_limb and arms.LIMBS.search(plain(title))):
        is_a_blow = is_limb or has_dice or plain(title).startswith("tentac")
        return is_plain and is_a_blow and (adds_strength or names_its_skill)
    if is_plain or (is_known and has_dice):
        return True
    is_likely = adds_strength or is_limb or "range" in figures.found or arms.LIMBS.search(plain(title))
    return bool(is_likely) and has_dice and (figures.says_damage or "range" in figures.found)


def _is_background(title: str) -> bool:
    return plain(title).startswith("arcane background") or plain(unbracketed(title)) in ("arcane", "arcanes")


def _attack_figures(title: str, sentence: str) -> tuple[str, Figures]:
    """Those of the title's brackets, or of the first sentence that has a damage."""
    for aside in brackets(title):
        # `Boost (Strength)` names an attribute, and `Kick (Str)` a damage.
        is_a_trait = aside[1].isalpha() and not arms.LIMBS.search(plain(title))
        if not is_a_trait and "damage" in (figures := read_figures(aside[1])).found:
            figures.rest |= bool(sentence)
            return unbracketed(title), figures
    sentences = split(sentence, SENTENCES)
    for place, one in enumerate(sentences[:3]):
        if may_have_damage(one) and "damage" in (figures := read_figures(one)).found:
            longer = read_figures(", ".join(sentences[place : place + 3])) if sentences[1:] else figures
            figures = figures if longer.rest else longer
            figures.rest |= len(sentences) > (1 if longer.rest else 3) or place > 0
            figures.lead = figures.lead or "…" * place
            return title, figures
    return title, Figures()
