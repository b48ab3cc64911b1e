"""Settles which skill each weapon and each power of a sheet takes."""

from dataclasses import replace

from paravent.formats.game_format import Document
from paravent.formats.importing import arms, powers
from paravent.formats.importing.checked import fits_a_weapon, trait_die
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import plain
from paravent.formats.savage.names import ATTRIBUTES, SKILLS
from paravent.games.common.forms.form import MAX_ITEMS
from paravent.games.savage.model import traits
from paravent.games.savage.model.notation import parse_damage, parse_trait_die
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.scene import EDITIONS


def weapon_with_its_skill(read: Transcript, weapon: Document) -> Document:
    """What is thrown takes Athletics in SWADE. A die that the source gives beside it must be the skill's."""
    skills, skill = read.keys["skills"], weapon.get("skill")
    if skill and not _can_be_rolled(read, skill):
        read.keep(f"{weapon['name']} ({skill})", "no_such_trait")
        weapon, skill = {key: value for key, value in weapon.items() if key != "skill"}, None
    if not skill and ("range" in weapon or "template" in weapon):
        skill = arms.ranged_skill(weapon, adds_strength=parse_damage(weapon["damage"]).strength)
        is_hurled = weapon.get("kind") == "natural" or "sling" in plain(weapon["name"])
        if is_hurled and traits.SHOOTING not in skills and {traits.THROWING, traits.ATHLETICS} & set(skills):
            skill = traits.THROWING if weapon.get("kind") != "natural" else _best_thrown(skills)
    if skill == traits.THROWING and not EDITIONS[read.edition].catalogue.skills[skill].listed:
        skill = skill if skill in skills else traits.ATHLETICS
    if rolled := read.skill_dice.get((weapon["name"], weapon.get("range"))):
        die, typed = rolled
        if not _agrees(skills, skill or traits.FIGHTING, die):
            bonus = _own_bonus(read, skill or traits.FIGHTING, die)
            weapon = {**bonus, **weapon}
            if not bonus or weapon["bonus"] != bonus["bonus"]:
                read.keep(typed, "partly")
    return {**weapon, "skill": skill} if skill else weapon


def _own_bonus(read: Transcript, skill: str, die: str) -> Document:
    """The +1 of `Axe: Fighting d8+1`, for a Fighting of d8. A Trademark Weapon's would count twice."""
    written, usual = trait_die("skills", skill, die), read.keys["skills"].get(skill)
    if not (written and usual) or read.held("trademark_weapon"):
        return {}
    own, plain_die = parse_trait_die(written), parse_trait_die(usual)
    bonus = own.bonus - plain_die.bonus
    return {"bonus": bonus} if own.sides == plain_die.sides and fits_a_weapon("bonus", bonus) else {}


def _best_thrown(skills: Document) -> str:
    return traits.THROWING if traits.THROWING in skills else traits.ATHLETICS


def _agrees(skills: Document, skill: str, die: str) -> bool:
    """A sheet that lacks the skill gets it."""
    written = trait_die("skills", skill, die)
    return bool(written and len(skills) < MAX_ITEMS and skills.setdefault(skill, written) == written)


def tell_the_background(read: Transcript) -> None:
    """One of no known kind is that of the sheet's only arcane skill: Faith means Miracles."""
    backgrounds = EDITIONS[read.edition].powers.backgrounds
    kinds = [kind for kind, one in backgrounds.items() if one.skill in read.keys["skills"]]
    for perk in read.held("arcane_background") if len(kinds) == 1 else ():
        given = perk.ability.parameters
        if given.choice not in given.written and (told := perk.ability.given((*kinds, *given.written))):
            read.revise(perk, replace(perk, ability=told))


def powers_with_their_skill(read: Transcript) -> list[Document]:
    """A power of the catalogue follows the Arcane Background, unless the sheet casts with another skill."""
    if not (known := read.keys["powers"]):
        return []
    for power in known:
        if (skill := power.get("skill")) and not _can_be_rolled(read, skill):
            read.keep(f"{power.get('name', power.get('power'))} ({power.pop('skill')})", "no_such_trait")
    own = powers.casting_skills(read.keys["skills"])
    backgrounds = EDITIONS[read.edition].powers.backgrounds
    held = [backgrounds[perk.ability.parameters.choice].skill for perk in read.held("arcane_background")]
    skill = next((skill for skill in (*held, *own) if skill in own), None)
    skill = skill or powers.best_strange_skill(read.keys["skills"])
    is_in_doubt = skill not in own or len(powers.strange_skills(read.keys["skills"])) > 1
    if skill and skill not in traits.SKILLS and is_in_doubt:
        read.warn("arcane_skill", skill)
    if skill is None and any("skill" not in power for power in known):
        read.warn("no_arcane_skill")
    follows = skill == held[0] if held else skill in traits.SKILLS and len(own) == 1
    return [
        power if follows and "power" in power else {"skill": skill or powers.INNATE_SKILL, **power}
        for power in known
    ]


def _can_be_rolled(read: Transcript, skill: str) -> bool:
    return bool(SKILLS.find(skill) or ATTRIBUTES.find(skill)) or skill in read.keys["skills"]


def warn_of_unskilled(read: Transcript, sheet: Sheet) -> None:
    """A gun or a bow, on a sheet that lists skills but not that one."""
    for weapon in sheet.weapons if read.source == "stat_block" and sheet.skills else ():
        if weapon.skill == traits.SHOOTING and weapon.skill not in sheet.traits:
            read.warn("unskilled", weapon.name)
