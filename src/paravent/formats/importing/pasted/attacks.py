"""A special ability that is an attack."""

import re

from paravent.formats.importing import arms
from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted.figures import Figures, is_a_lone_die, may_have_damage, read_figures
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.wording import (
    SENTENCES,
    brackets,
    pattern,
    plain,
    split,
    unbracketed,
)
from paravent.games.savage.model.bodies import NATURAL_WEAPONS
from paravent.games.savage.model.records.abilities import AbilityKind

_SEVERAL_OR_HOLDING = pattern(r"^[^:]*\d|grappl|entangl|seiz|empoign|attacks|attaques|actions")
_ALSO_LIMBS = ("tentacles", "flight")
"""A wing can strike."""
_AURA = pattern(r"\baura\b")


def read_attack(kit: Kit, title: str, sentence: str, typed: str, *, is_action: bool) -> bool:
    """Whether it is one. A monstrous ability such as Tentacles may be both."""
    known = [
        found.ability for found in by_title(title, "edges", kit.into.edition) if found.doubt != "respelt"
    ]
    is_limb = bool(known) and all(ability.id in NATURAL_WEAPONS for ability in known)
    name, figures = _attack_figures(title, sentence)
    if not _is_an_attack(title, figures, is_known=bool(known), is_limb=is_limb or is_action):
        if is_limb and sentence:  # As an ability it would get a usual damage, which its text belies.
            kit.into.keep(typed)
        return is_limb and bool(sentence)
    is_made = arms.usual_figures(name) or (is_action and not (is_limb or arms.LIMBS.search(plain(title))))
    figures.rest |= bool(figures.lead or re.search(r"[-+−–] ?\d", name))
    kit.weapon(name, figures, typed, **({} if is_made else {"kind": "natural"}))
    is_only_a_blow = known and known[0].id in _ALSO_LIMBS and not _SEVERAL_OR_HOLDING.search(typed)
    if not (is_limb or is_only_a_blow) and any(one.kind is AbilityKind.MONSTROUS for one in known):
        kit.into.perk(title)
        if not figures.rest and known[0].id != "rock_throwing":
            kit.into.warn("both", typed)
    for later in split(sentence, SENTENCES)[1:3] if "range" not in figures.found else ():
        if {"range", "damage"} <= set((from_afar := read_figures(later)).found):
            kit.weapon(name, from_afar, typed, kind="natural")
    return True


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
