"""The headings of a stat block, and the short names of its traits."""

from paravent.engine.names import bare
from paravent.formats.importing.wording import any_of
from paravent.formats.savage.names import ATTRIBUTES
from paravent.formats.vocabulary import Vocabulary

NOTE, UNKNOWN = "note", "unknown"
"""A line that is for the reader, such as Languages; and text under no heading of ours."""
VARIANT = "variant"
"""What follows a block and makes another character of it."""
SHORTHAND = "shorthand"
"""A row of initials, which the lines under it spell out."""
FIGURES = ("pace", "parry", "toughness", "charisma", "size", "bennies", "power_points")

_OTHER_NAMES = {
    "name": "Nom",
    "attributes": "Attributs, Caractéristiques, Attribute, Attribut, Attr",
    "skills": "Compétences, Compétence, Skill",
    "pace": "Allure",
    "parry": "Parade",
    "toughness": "Résistance, Tough",
    "charisma": "Charisme, Cha",
    "size": "Taille",
    "armor": "Armure, Armour, Armures",
    "bennies": "Jetons",
    "power_points": "Points de pouvoir, PP, Power Pts, PPE, ISP",
    "edges": "Atouts, Atout, Edge, Edges and Hindrances, Hindrances and Edges, Hindrances Edges, Edges "
    "Hindrances, Atouts et Handicaps",
    "hindrances": "Handicaps, Handicap, Hindrance, Hinderances",
    "gear": "Équipement, Équipements, Matériel, Possessions, Equipment, Inventory, Weapons and Gear",
    "weapons": "Armes, Arme, Weapon",
    "actions": "Attacks, Attack, Attaques, Attaque, Reactions",
    "powers": "Pouvoirs, Pouvoir, Sorts, Spells, Spells Known, Known Powers, Powers Known, "
    "Sorts connus, Pouvoirs connus, Hexes",
    "abilities": "Special Abilities, Special Ability, Capacités spéciales, Capacité spéciale, Capacités, "
    "Specials, Special, Monstrous Abilities, Racial Abilities, Aptitudes spéciales, Special Rules, "
    "Super Powers, Capacités raciales",
    NOTE: "Notes, Languages, Language, Langues, Treasure, Trésor, Type, Rank, Rang, Race, Description, "
    "Source, Habitat, Tactics, Tactique, Tactiques, Background, Historique, Quote, Citation, Advances, "
    "Progressions, Wealth, Current Wealth, Richesse, Alignment, Alignement, Experience, XP, Personality, "
    "Appearance, Requirements, Available Powers, Starting Powers, Concept, Occupation, Profession",
}
HEADINGS = Vocabulary(_OTHER_NAMES, _OTHER_NAMES)
OVER_MANY = any_of(
    "bestiary bestiaire chapter chapitre appendix annexe monsters monstres creatures npc pnj session page "
    "stat_block stat_line statblock statistics stats profil encounter rencontre characters personnages "
    "foes enemies adversaries adversaires savage_worlds swade edition campaign campagne notes export "
    "contents handbook player_s_guide rulebook manual manuel mechanics mecanique example exemple"
)
"""Words in the title of a book or of a chapter."""

_SHORT_ATTRIBUTES = Vocabulary(
    ("agility", "smarts", "spirit", "strength", "vigor"),
    {
        "agility": "Agi, Ag, Agl",
        "smarts": "Sma, Sm, Smt, Smart, Int, Intelligence",
        "spirit": "Spi, Sp, Spr, Spt, Esprit",
        "strength": "Str, St, For",
        "vigor": "Vig, Vi, Vg, Vigour",
    },
)
_SHORT_FIGURES = {"par": "parry", "res": "toughness", "tou": "toughness", "all": "pace"}


def attribute_named(name: str) -> str | None:
    return ATTRIBUTES.find(name) or _SHORT_ATTRIBUTES.find(name)


def column_heading(name: str) -> str | None:
    """Over a column, a heading may be cut shorter than anywhere else."""
    return HEADINGS.find(name) or _SHORT_FIGURES.get(bare(name))
