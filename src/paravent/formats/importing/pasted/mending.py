"""What only a whole stat block can tell: one of its lines explains, repeats or corrects another."""

from collections import defaultdict
from dataclasses import replace

from paravent.formats.game_format import Document
from paravent.formats.importing import arms
from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted.entries import parted
from paravent.formats.importing.pasted.figures import read_figures
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import COMMAS, LONGEST_ITEM, pattern, singular, split
from paravent.games.common.forms.form import MAX_ITEMS
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model.notation import parse_damage, parse_trait_die
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.records.parameters import Words

_OTHER_PACES = {
    "flight": pattern(r"\b(?:fly|flying|flight|vol)\b\D{0,8}\d|\d[\"”″]? ?\(?(?:fly|flying|en vol)\b"),
    "burrow": pattern(r"\b(?:burrow(?:ing)?|fouissement)\b\D{0,16}\d"),
    "natural_swimmer": pattern(r"\b(?:swim(?:ming)?|nage)\b\D{0,8}\d"),
}
_PLAIN_PACES = pattern(
    r"(?:pace|allure|flying|fly|flight|en vol|vol|burrowing|burrow|fouissement|swimming|swim|nage|ground|land"
    r"|climb|mont[ée]e|running|run|d\d|[\W\d])*+"
)
_RIDERS = pattern(rf"{COMMAS.pattern}| \+ (?=[^\W\d_]{{4}})")
_SAYS_EXTRA = pattern(r"\bextra\W*$")


def mend(read: Transcript) -> None:
    _add_other_paces(read)
    _merge_namesakes(read)
    _give_the_swarm_its_bite(read)
    _tie_to_their_attacks(read)
    _weigh_the_rank(read)


def _weigh_the_rank(read: Transcript) -> None:
    """Extras have no Bennies of their own. A block that says which it is leaves no doubt."""
    if read.keys.get("wild_card") or _SAYS_EXTRA.search(read.typed.get("wild_card", "")):
        read.warnings = [remark for remark in read.warnings if remark.code != "wild_card_doubt"]
    elif int(compact(read.keys.get("bennies", 0))) > 0:
        read.warn("wild_card_doubt", read.typed["bennies"])


def _add_other_paces(read: Transcript) -> None:
    """`Pace: 6, fly 12` may be all that says that it flies."""
    for ability, words in _OTHER_PACES.items():
        is_held = read.held(ability) or (ability == "natural_swimmer" and read.held("aquatic"))
        if not is_held and words.search(read.pace_typed):
            read.perk(ability)
            if not _PLAIN_PACES.fullmatch(read.pace_typed):
                read.warn("from_prose", read.pace_typed)


def _merge_namesakes(read: Transcript) -> None:
    """A block may list a weapon among its gear, and again among its attacks."""
    if len(read.keys["weapons"]) < 2:
        return
    weapons: dict[object, Document] = {}
    attacks = sorted({singular(name) for name, _ in read.skill_dice}, key=len, reverse=True)
    for weapon in read.keys["weapons"]:
        named, damage = (_stem(weapon, attacks), weapon.get("range")), weapon.get("damage", "Str")
        key = (named, dice_of(read, damage, capped=True))
        key = key if key in weapons else (named, dice_of(read, damage))
        if (first := weapons.setdefault(key, weapon)) is weapon:
            continue
        if any(
            first[figure] != weapon[figure] for figure in first.keys() & weapon.keys() - {"name", "damage"}
        ):
            weapons[key, len(weapons)] = weapon
        else:
            adds_strength = parse_damage(weapon.get("damage", "Str")).strength
            weapons[key] = {**weapon, **first, **({"damage": weapon["damage"]} if adds_strength else {})}
            if weapons[key].get("kind") == "natural" and first.get("kind") != weapon.get("kind"):
                del weapons[key]["kind"]
    read.keys["weapons"] = list(weapons.values())


def _stem(weapon: Document, attacks: list[str]) -> str:
    """The gear may say more of it than the attack does: `dague magique`."""
    name = singular(weapon["name"])
    return next((attack for attack in attacks if f"{name} ".startswith(f"{attack} ")), name)


def dice_of(read: Transcript, written: str, *, capped: bool = False) -> tuple[int, ...]:
    """Equal for `2d8`, and for `Str+d8` with a Strength of d8. The bonus comes last."""
    damage, strength = parse_damage(written), parse_trait_die(read.keys["attributes"].get("strength", "d6"))
    if not damage.strength:
        return (*sorted(damage.dice.sides), damage.dice.bonus)
    dice = (min(sides, strength.sides) if capped else sides for sides in damage.dice.sides)
    return (*sorted((strength.sides, *dice)), damage.dice.bonus + strength.bonus)


def _give_the_swarm_its_bite(read: Transcript) -> None:
    """A swarm hits with no roll. If its bite stayed a weapon, it would hit twice a turn."""
    bites = (w for w in read.keys["weapons"] if w.get("kind") == "natural" and "range" not in w)
    bite = next((w for w in bites if not parse_damage(w["damage"]).strength), None)
    if bite is None:
        return
    for perk in read.held("swarm"):
        if not perk.ability.parameters.written and (swarm := perk.ability.given([bite["damage"]])):
            read.revise(perk, replace(perk, ability=swarm))
            read.keys["weapons"].remove(bite)
            read.withdraw("partly", bite["name"])
            read.warn("swarm_bite", f"{bite['name']}: {bite['damage']}")
            return


def _tie_to_their_attacks(read: Transcript) -> None:
    """In `Sting: Str+d6; Poison`, the last word gives an ability, or says which attack carries it."""
    carriers: defaultdict[str, list[str]] = defaultdict(list)
    for name, typed in read.weapon_texts[:MAX_ITEMS]:
        title, details = parted(typed)
        items = split((details or title.partition("(")[2].removesuffix(")"))[:LONGEST_ITEM], _RIDERS)
        tied = [item for item in items[1:] if _is_tied(read, item, name)]
        for item in tied:
            carriers[item].append(typed)
        if tied and not read_figures(", ".join(item for item in items if item not in tied)).rest:
            read.withdraw("partly", typed.partition(":")[0].strip())
    for item, attacks in carriers.items():
        can_name_them = by_title(item, "edges", read.edition)[0].ability.takes.words is Words.BLOWS
        if not can_name_them and len(attacks) < len(read.weapon_texts):
            read.warn("every_attack", attacks[0])


def _is_tied(read: Transcript, item: str, attack: str) -> bool:
    found = by_title(item, "edges", read.edition)
    if len(found) != 1 or found[0].doubt or found[0].ability.kind is not AbilityKind.MONSTROUS:
        return False
    ability = found[0].ability
    is_carried = ability.takes.words is Words.BLOWS
    if is_carried and not read.held(ability.id) and arms.is_a_limb(attack):
        read.perk(item)
    if not (held := read.held(ability.id)):
        return False
    if is_carried and not held[-1].ability.parameters.words:
        read.revise(held[-1], replace(held[-1], carried=f"{held[-1].carried} ({attack})"))
    return set(ability.parameters.written) <= set(held[-1].ability.parameters.written)
