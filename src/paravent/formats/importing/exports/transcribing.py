"""Puts an export on a sheet, so that Paravent's totals are the tool's and no Edge counts twice."""

from contextlib import suppress
from dataclasses import replace

from paravent.dice.die import DiceSum
from paravent.engine.errors import BadInput
from paravent.engine.names import bare, fold
from paravent.formats.game_format import stated
from paravent.formats.importing import arms
from paravent.formats.importing.exports.export import Arm, Export, Perk, Spell, Trait
from paravent.formats.importing.exports.records import played, record_of, sentence, shares_of
from paravent.formats.importing.exports.summary import (
    FIGURES,
    arm_line,
    perk_line,
    summary,
    trait_line,
)
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.pasted.special import Specials
from paravent.formats.importing.pasted.spells import names_powers
from paravent.formats.importing.shares import Shares
from paravent.formats.importing.tags import materials_in
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import unbracketed
from paravent.formats.savage.names import POWERS
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.savage.model.bodies import NATURAL_WEAPONS, is_named
from paravent.games.savage.model.notation import parse_damage, parse_trait_die, write_damage
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.own_abilities import MAX_OWN_EFFECTS, OwnEffect, OwnKind
from paravent.games.savage.model.records.plain_effects import plain_effects
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT, Damage, Weapon
from paravent.games.savage.model.traits import FIGHTING, SIDES, TraitDie

_TRADEMARKS = ("trademark_weapon", "improved_trademark_weapon")
_BARE_HANDS = ("unarmed", "unarmed_attack", "unarmed_strike", "fists", "mains_nues", "a_mains_nues")
_TOP_DIE = f"d{SIDES[-1]}"


def transcribe(export: Export) -> Transcript:
    for perk in export.perks:
        if len(perk.text) > MAX_ABILITY_TEXT and sentence(perk, export.edition):
            export.describe(perk.shown, perk.text)
            perk.text = perk.text[: MAX_ABILITY_TEXT - 1] + "…"
    into = Transcript(export.source, text=summary(export))
    if export.edition:
        into.written_for(export.edition)
    into.name(export.name)
    into.state("role", export.role, "")
    into.state("wild_card", export.wild_card, "")
    for prose in export.description:
        into.describe(prose)
    _name_the_trademark(into, export)
    shares = shares_of(export)
    for trait in export.attributes:
        into.attribute(trait.name, _die(into, trait, shares), trait_line(trait))
    for trait in export.skills:
        into.skill(trait.name, die := _die(into, trait, shares), trait_line(trait))
        if trait.name == FIGHTING and "parry" not in export.stated:
            into.parry_bonus -= _parry_from_bonus(die)
    for arm in export.arms:
        _arm(into, export, arm, shares)
    _figures(into, export, shares)
    for perk in export.perks:
        _perk(into, export, perk)
    _endurance(into, export, shares)
    for spell in export.spells:
        _spell(into, spell)
    for name, quantity in export.possessions:
        into.possession(name, quantity)
    for aside in export.asides:
        into.keep(aside.text, aside.code, changes_fight=aside.changes_fight)
    return into


def _die(into: Transcript, trait: Trait, shares: Shares) -> str:
    """Past a d12, a bonus may be the die's own, so it stays."""
    bonus, always, at_times = trait.bonus, shares.of_trait(trait.name), shares.at_times(trait.name)
    if 0 < (best := shares.at_best(trait.name))[0] <= bonus.total:
        always, at_times = best
    if bonus.of_edges:
        left, is_doubtful = bonus.beyond(always + at_times), False
    elif trait.die == _TOP_DIE and bonus.typed > 0:
        left, is_doubtful = bonus.total, bonus.may_hold(always) or bonus.may_hold(at_times)
    else:
        left = bonus.beyond(always)
        is_doubtful = replace(bonus, typed=left - bonus.other).may_hold(at_times)
        is_doubtful |= 1 < bonus.typed < always  # It may be the share of one Edge among several.
    if is_doubtful:
        into.keep(trait_line(trait), "twice")
    elif left != bonus.total:
        into.warn("edge_share", trait_line(trait), changes_fight=False)
    if trait.aside and trait.aside != always:
        into.keep(f"{trait.shown} {trait.aside:+}", "modifier_in_part" if always else "modifier")
    return trait.written(left)


def _parry_from_bonus(written: str) -> int:
    """On a sheet, half a bonus to Fighting goes to Parry. In the tools, only past a d12."""
    try:
        die = parse_trait_die(written)
    except BadInput:
        return 0
    return die.half - TraitDie(die.sides).half if die.sides != SIDES[-1] else 0


def _name_the_trademark(into: Transcript, export: Export) -> None:
    """The tools mark the weapon, where a sheet names it in the Edge."""
    marked = max(export.arms, key=lambda arm: (arm.trademark, arm.bonus.total), default=None)
    names = [bare(arm.keys["name"][:MAX_NAME]) for arm in export.arms]
    for perk in export.perks:
        if (record := record_of(perk.name, export.edition)) is None or record.id not in _TRADEMARKS:
            continue
        named = bare(record.parameters.text)
        if named and any(named in name for name in names):
            continue
        if marked and (marked.trademark or marked.bonus.total > 0):
            perk.name = f"{record.id} ({marked.keys['name'][:MAX_NAME]})"
        else:
            into.keep(perk.shown, "trademark")


def _arm(into: Transcript, export: Export, arm: Arm, shares: Shares) -> None:
    keys, line, name = dict(arm.keys), arm_line(arm), arm.keys["name"]
    fist_die = shares.of_figure(Stat.FIST_DIE)
    if fold(name) in _BARE_HANDS:
        if _is_played_bare(arm, fist_die, shares.at_times(FIGHTING)):
            return
        keys["kind"] = "natural"
    elif export.has_totals and keys.get("kind") == "natural" and is_named(Weapon(name=name), "claws"):
        keys["damage"] = _stepped_down(keys["damage"], fist_die)
    if makes := arms.makes_of(name):
        keys["tags"] = list(dict.fromkeys((*keys.get("tags", ()), *makes)))
    given = shares.of_weapon(name)
    bonus = replace(arm.bonus, of_edges=arm.trademark).beyond(given)
    parry = keys.pop("parry", 0) + max(arm.trademark - given, 0) - min(arm.edges_parry, max(given, 0))
    if into.weapon(keys | stated(bonus=bonus or None, parry=parry or None), line) and arm.rest:
        into.keep(line, "partly")


def _is_played_bare(arm: Arm, fist_die: int, to_hit: int) -> bool:
    """Whether the rules' own bare hands do as much."""
    hands = ["Str", f"Str+{TraitDie(SIDES[0]).stepped(fist_die - 1)}"][: 1 + (fist_die > 0)]
    with suppress(BadInput):
        is_plain = write_damage(parse_damage(arm.keys["damage"])) in hands and "ap" not in arm.keys
        return is_plain and arm.bonus.total in (0, to_hit)
    return False


def _stepped_down(written: str, steps: int) -> str:
    """The rules raise the die of claws for a martial artist, which the tool has done already."""
    with suppress(BadInput):
        dice = (damage := parse_damage(written)).dice
        if steps and damage.strength and dice.sides and dice.sides[-1] in SIDES:
            sides = (*dice.sides[:-1], TraitDie(dice.sides[-1]).stepped(-steps).sides)
            return write_damage(Damage(DiceSum(sides, dice.bonus), strength=True))
    return written


def _figures(into: Transcript, export: Export, shares: Shares) -> None:
    added, grown = export.added, shares.of_figure(Stat.SIZE)
    size = added["size"].beyond(grown)
    if size:
        into.state("size", size, f"Size: {added['size'].total}")
    if export.pace:
        into.pace(export.pace, f"Pace: {export.pace}")
    for key, value in export.stated.items():
        if key == "toughness":
            into.toughness(value, f"Toughness: {value}")
        else:
            into.state(key, value, f"{FIGURES[key]}: {value}")
    if "armor" not in into:
        into.state("armor", added["armor"].total, f"Armor: {added['armor'].total}")
    for key, total in export.stored.items():
        into.expect(key, total)
    # Some write Brawny's point of Size as one of Toughness.
    as_toughness = grown - (added["size"].total - size)
    if "parry" not in export.stated:
        into.parry_bonus += added["parry"].beyond(shares.of_figure(Stat.PARRY))
    if "toughness" not in export.stated:
        into.toughness_bonus += added["toughness"].beyond(shares.of_figure(Stat.TOUGHNESS) + as_toughness)


def _endurance(into: Transcript, export: Export, shares: Shares) -> None:
    """No figure of a sheet holds these, so what its abilities do not explain is proposed as one more."""
    more = export.wounds - shares.wounds()
    if more == export.wounds == 1:  # Many mean by it that one Wound takes an Extra out.
        into.keep("Wounds: 1", "one_wound")
        more = 0
    typed = [("Extra Wounds", OwnKind.MODIFY, str(Stat.WOUNDS), more)]
    typed += [
        (f"Ignored {penalty.title()}", OwnKind.IGNORE, str(penalty), shares.left_of(penalty, points))
        for penalty, points in export.ignored.items()
    ]
    for name, kind, what, amount in typed:
        if amount > 0:
            try:
                into.propose(f"{name} ({amount})", (OwnEffect(kind, what, amount),))
            except ValueError:
                into.keep(f"{name} ({amount})")


def _perk(into: Transcript, export: Export, perk: Perk) -> None:
    text = sentence(perk, export.edition)
    detail = f"{perk.name}: {text}" if text else ""
    records = played(perk, export.edition)
    if text and all(record.id in NATURAL_WEAPONS for record in records) and _is_only_words(export, perk):
        _read_as_in_a_block(into, detail)
        return
    if records:
        into.describe(perk_line(perk) if perk.text and not text else "")
        into.perk(perk.name, perk.key, detail)
        return
    told = plain_effects(perk.text)
    counted = {*perk.counted, *(_totalled(export) if export.has_totals else ())}
    unsaid = [e for e in told if e.when or e.kind is not OwnKind.MODIFY or e.what not in counted]
    own = {(effect.kind, effect.what) for effect in perk.effects}
    effects = (*perk.effects, *(effect for effect in unsaid if (effect.kind, effect.what) not in own))
    if told and not effects:
        into.keep(perk_line(perk), "counted", changes_fight=False)
    elif perk.effects or perk.counted or len(unsaid) < len(told):
        into.propose(perk.name, effects[:MAX_OWN_EFFECTS], perk.text)
    else:
        into.perk(perk.name, perk.key, detail)


def _is_only_words(export: Export, perk: Perk) -> bool:
    """A special ability for which the tool has no effect, no weapon and no power."""
    if export.has_totals or perk.heading != "Special Abilities" or perk.effects or perk.counted:
        return False
    name = bare(perk.name[:MAX_NAME])
    weapons = (bare(arm.keys["name"][:MAX_NAME]) for arm in export.arms)
    is_a_weapon = any(name in weapon or weapon in name for weapon in weapons)
    return not is_a_weapon and not (export.spells and names_powers(perk.text))


def _read_as_in_a_block(into: Transcript, typed: str) -> None:
    """It may be an attack, a list of powers or a list of other abilities."""
    kit = Kit(into)
    Specials(kit, lambda heading, value, whole: into.keep(whole)).read(typed)
    if kit.hide:
        into.keep(typed, "partly")


def _totalled(export: Export) -> list[str]:
    return [*export.stated, "size", *(trait.name for trait in export.skills if trait.bonus.total)]


def _spell(into: Transcript, spell: Spell) -> None:
    """One that was renamed is given as a stat block would: `Ember Dart (bolt)`."""
    own = unbracketed(spell.name)
    is_renamed = spell.record and spell.record != POWERS.find(own)
    if spell.text:
        into.describe(f"{spell.name}: {spell.text}")
    asides = [str(spell.record)] * bool(is_renamed)
    if spell.trapping:
        into.describe(f"{spell.name}: {spell.trapping}")
        asides += materials_in(spell.trapping) if spell.record or POWERS.find(own) else []
    name = f"{own} ({', '.join(asides)})" if asides else spell.name
    into.listed_power(name, spell.cost, spell.range, spell.damage, spell.skill)
