"""An export as a short stat block, which the GM can read beside the sheet."""

from collections.abc import Iterable

from paravent.formats.importing.exports.export import Arm, Export, Perk, Spell, Trait
from paravent.formats.importing.exports.records import sentence

FIGURES = {
    "parry": "Parry",
    "toughness": "Toughness",
    "armor": "Armor",
    "armor_strength": "Armor Min Str",
    "size": "Size",
    "bennies": "Bennies",
    "power_points": "Power Points",
}
_FACTS = {
    "range": "{}",
    "damage": "{}",
    "template": "{}",
    "ap": "AP {}",
    "rof": "RoF {}",
    "shots": "Shots {}",
    "parry": "Parry {:+}",
    "reach": "Reach {}",
}


def summary(export: Export) -> str:
    figures: dict[str, object] = {**export.stored, **export.stated}
    figures |= {key: export.added[key].total for key in ("armor", "size") if export.added[key].total}
    pace = [f"Pace: {export.pace}"] if export.pace else []
    lines = [
        export.name + " (Wild Card)" * export.wild_card,
        _listed("Attributes", map(trait_line, export.attributes)),
        _listed("Skills", map(trait_line, export.skills)),
        "; ".join([*pace, *(f"{FIGURES[key]}: {figures[key]}" for key in FIGURES if key in figures)]),
    ]
    for heading in ("Hindrances", "Edges", "Special Abilities"):
        perks = [perk for perk in export.perks if perk.heading == heading]
        told = [perk for perk in perks if sentence(perk, export.edition)]
        names = ", ".join(perk.shown for perk in perks if not sentence(perk, export.edition))
        lines += [f"{heading}: {names}".strip()] if perks else []
        lines += [f"• {perk_line(perk)}" for perk in told]
    if export.arms:
        lines += ["Weapons:", *(f"• {arm_line(arm)}" for arm in export.arms)]
    lines.append(_listed("Powers", map(spell_line, export.spells)))
    lines.append(_listed("Gear", (f"{name} ×{n}" if n > 1 else name for name, n in export.possessions)))
    if export.asides:
        lines += ["Other:", *(f"• {aside.text}" for aside in export.asides)]
    return "\n".join(filter(None, lines))


def trait_line(trait: Trait) -> str:
    aside = f" ({trait.shown} {trait.aside:+})" if trait.aside else ""
    return f"{trait.shown} {trait.written(trait.bonus.total)}{aside}"


def perk_line(perk: Perk) -> str:
    return f"{perk.shown}: {perk.text}" if perk.text else perk.shown


def arm_line(arm: Arm) -> str:
    facts = [form.format(arm.keys[key]) for key, form in _FACTS.items() if key in arm.keys]
    facts += [f"{arm.bonus.total:+} to hit"] if arm.bonus.total else []
    facts += [f"Trademark {arm.trademark:+}"] if arm.trademark else []
    return f"{arm.keys['name']} ({', '.join((*facts, *arm.rest))})"


def spell_line(spell: Spell) -> str:
    facts = ", ".join(filter(None, (spell.cost and f"{spell.cost} PP", spell.range, spell.damage)))
    return f"{spell.name} ({facts})" if facts else spell.name


def _listed(heading: str, items: Iterable[str]) -> str:
    return f"{heading}: {listed}" if (listed := ", ".join(filter(None, items))) else ""
