"""What a weapon's name tells: its kind, the skill that it takes, and its usual figures (our own ruling)."""

import re

from paravent.formats.game_format import Document
from paravent.formats.importing.wording import any_of, pattern, plain, unbracketed
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.savage.model.bodies import NATURAL_WEAPONS, is_named
from paravent.games.savage.model.sheet import Weapon
from paravent.games.savage.model.traits import SHOOTING, THROWING

_USUAL: dict[str, Document] = {
    "knife knives dagger dirk stiletto couteau dague poignard club cudgel truncheon baton nightstick gourdin "
    "matraque massue staff staves quarterstaff sickle serpe faucille whip fouet bayonet baionnette": {
        "damage": "Str+d4"
    },
    "short_sword shortsword epee_courte glaive sabre saber cutlass scimitar cimeterre machete "
    "machette rapier "
    "rapiere axe handaxe hatchet tomahawk hache hachette mace masse hammer warhammer marteau flail fleau "
    "spear lance pike pique trident pitchfork fourche morningstar": {"damage": "Str+d6"},
    "sword longsword broadsword katana epee battle_axe battleaxe halberd hallebarde polearm": {
        "damage": "Str+d8"
    },
    "great_sword greatsword two_handed_sword claymore great_axe greataxe espadon maul": {
        "damage": "Str+d10",
        "two_handed": True,
    },
    "javelin javelot throwing_knife throwing_knives throwing_axe": {"damage": "Str+d4", "range": "4/8/16"},
    "sling fronde": {"damage": "2d4", "range": "6/13/26"},
    "bow longbow shortbow arc": {"damage": "2d6", "range": "14/28/56"},
    "crossbow arbalete": {"damage": "2d6+1", "range": "16/32/64", "ap": 1, "shots": 1},
    "pistol pistolet revolver gun handgun firearm derringer": {"damage": "2d6+1", "range": "13/26/52"},
    "rifle carbine musket fusil carabine mousquet": {"damage": "2d8", "range": "25/50/100"},
    "shotgun fusil_de_chasse fusil_a_pompe": {"damage": "3d6", "range": "10/20/40"},
    "smg submachine_gun mitraillette": {"damage": "2d6", "range": "14/28/56", "rof": 3},
    "machine_gun machinegun mitrailleuse": {"damage": "2d8", "range": "22/44/88", "rof": 3},
    "flamethrower lance_flamme": {"damage": "2d8", "template": "cone", "tags": ["fire"]},
    "grenade": {"damage": "2d8", "range": "4/9/18", "template": "medium"},
}
_USUAL_RANGES = {THROWING: "4/8/16", SHOOTING: "12/24/48"}
_SAYS_THROWN = any_of("thrown throwing hurled de_jet de_lancer")
_USUAL_NAMES = [(any_of(names), figures) for names, figures in _USUAL.items()]
_ANY_WEAPON = any_of(" ".join(_USUAL))
_FRENCH = any_of(
    "couteau dague poignard gourdin matraque massue baton serpe faucille fouet baionnette epee glaive sabre "
    "cimeterre machette rapiere hache hachette masse marteau fleau lance pique fourche hallebarde espadon "
    "javelot fronde arc arbalete pistolet revolver fusil carabine mousquet mitraillette mitrailleuse grenade"
)
_UNUSUAL = any_of(
    r"weapon arme blaster laser dynamite cannon launcher blade sidearm \w+gun \w+axe \w+sword \w+bow "
    r"\w+granate colt winchester remington peacemaker sharps gatling glock beretta luger mauser ruger "
    "walther thompson tommy uzi magnum garand kalashnikov "
    "net filet lasso lariat bola garrote shuriken nunchaku harpoon harpon taser corbin"
)
_MODEL = re.compile(r"\b[A-Z]{1,3}-?\d{1,4}(?:[A-Z]\d?)?\b|\b\d\d[A-Z]\b|(?<!\d)\.\d\d\d?\b|\b\d ?mm\b")
"""A gun is often known by its model or its calibre alone."""
_ACCESSORY = any_of(
    "ammo ammunition munition bolt carreau arrow fleche bullet balle round cartridge cartouche shell clip "
    "magazine chargeur belt holster scabbard sheath fourreau stone string powder oil case kit quiver "
    "carquois bandolier"
)
_WITH_AMMUNITION = re.compile(r" (?:with|avec) \d+ (?:arrow|bolt|round|shell|fleche|carreau|balle)")
_COMPLEMENT = re.compile(r" (?:of|for|with|in|pour|avec) .*")
_FRENCH_COMPLEMENT = re.compile(r" (?:de|d|du|des) .*")
_PISTOL = any_of(
    "pistol pistolet revolver derringer handgun peacemaker colt_army colt_navy colt_frontier glock luger "
    "walther"
)
_SHOTGUN = any_of(r"\w*shotgun scattergun fusil_de_chasse fusil_a_pompe")
_SHOTGUN_DAMAGE = pattern(r"1 ?[-−–] ?3 ?d ?6")
_SHOT = any_of(r"\w*bow arc arbalete sling slingshot fronde \w*gun sarbacane launcher rifle pistol")
_HURLED = any_of(
    r"grenade dynamite bomb bombe molotov flask fiole javelin javelot throw\w* de_jet de_lancer boulder rock"
)
LIMBS = any_of(
    "bite claw talon fang tusk horn antler sting stinger slam bash kick hoof hoove beak tail fist punch "
    "pincer mandible jaw touch tentacle stomp trample butt headbutt peck pseudopod morsure griffe croc corne "
    "dard sabot bec queue poing pince serre coup"
)
_AIMED = any_of(
    r"taser spray wand baguette ray beam rayon laser blaster derringer revolver \w*thrower cannon spit"
)
_FIRST_BAND = re.compile(r"(\d+) ?/")
_LONGEST_THROW = 4
"""A charge that bursts may go one square farther."""
_MAKES = pattern(r"\b(?:silver(?:ed)?|argent|cold iron|fer froid|magic(?:al)?|magique)\b")
SHIELD = any_of("shield buckler pavise targe hoplon aspis scutum bouclier rondache pavois ecu")
NO_WEAPON = any_of(
    "potion elixir philtre salve onguent baume purse pouch bourse coin piece gold ration gem gemme scroll "
    "parchemin kit trousse medkit bandage dose herb herbe dice des money cash dollar credit"
)


def usual_figures(name: str) -> Document | None:
    """The weapon is the last word in English and the first in French: a sword belt is none."""
    words = _COMPLEMENT.sub("", plain(unbracketed(name)))
    if not _ANY_WEAPON.search(_FRENCH_COMPLEMENT.sub("", words)):
        return None
    fitting = [
        (len(found[0]), figures)
        for names, figures in _USUAL_NAMES
        for found in names.finditer(words)
        if found.end() == len(words) or (not found.start() and _FRENCH.match(words))
    ]
    return max(fitting, key=lambda one: one[0])[1] if fitting else None


def usual_range(name: str, keys: Document) -> str | None:
    """For a weapon that says how it is used, and not how far."""
    is_loaded = keys["damage"][0].isdigit() and not {"reload", "shots", "rof"}.isdisjoint(keys)
    skill = THROWING if _SAYS_THROWN.search(plain(name)) else keys.get("skill", SHOOTING * is_loaded)
    return _USUAL_RANGES.get(skill)


def names_a_weapon(name: str) -> bool:
    return _ANY_WEAPON.search(plain(name)) is not None


def may_be_a_weapon(name: str) -> bool:
    """Of a kind that has no usual figures, or named among other words."""
    words = plain(name)
    is_named = _ANY_WEAPON.search(words) or _UNUSUAL.search(words) or _MODEL.search(unbracketed(name))
    is_loaded = _WITH_AMMUNITION.search(words) and not _ACCESSORY.search(_COMPLEMENT.sub("", words))
    return bool(is_loaded or (is_named and not _ACCESSORY.search(re.sub(" (?:with|avec) .*", "", words))))


def makes_of(name: str) -> list[str]:
    """What it is made of, as tags."""
    return list(dict.fromkeys(map(str.lower, _MAKES.findall(name))))


def is_a_limb(name: str) -> bool:
    """`Natural Bite +2` and `Hind Claws` are, and `Claw Hammer` is not."""
    is_called_so = not {"natural", "naturel", "naturelle", "naturelles"}.isdisjoint(plain(name).split())
    weapon = Weapon(name=name[:MAX_NAME])
    names_one = any(is_named(weapon, limb) for limb in NATURAL_WEAPONS)
    return is_called_so or (names_one and not may_be_a_weapon(name))


def with_its_kind(keys: Document, shotgun_bonus: int) -> Document:
    """The rules give a shotgun its bonus to hit, which a source often writes out."""
    keys = _of_its_kind(keys)
    bonus = str(keys.get("bonus", "")).lstrip("+ ")
    is_written_out = keys.get("kind") == "shotgun" and bonus == str(shotgun_bonus)
    return {key: value for key, value in keys.items() if key != "bonus" or not is_written_out}


def _of_its_kind(keys: Document) -> Document:
    name = plain(keys["name"])
    damage = keys.get("damage", "")
    has_lost_its_dash = damage == "13d6" and _SHOTGUN.search(name)
    if has_lost_its_dash or _SHOTGUN_DAMAGE.fullmatch(damage):
        return {**keys, "damage": "3d6", "kind": "shotgun"}
    if keys.get("range") and (_PISTOL.search(name) or _SHOTGUN.search(name)):
        return {"kind": "shotgun" if _SHOTGUN.search(name) else "pistol", **keys}
    return keys


def ranged_skill(keys: Document, *, adds_strength: bool) -> str:
    """A bow is shot though it adds Strength.

    What carries no farther than a grenade, and is no gun, is thrown.
    """
    name = plain(keys["name"])
    is_hurled = adds_strength or _HURLED.search(name) or _is_lobbed(name, keys)
    return THROWING if "range" in keys and is_hurled and not _SHOT.search(name) else SHOOTING


def _is_lobbed(name: str, keys: Document) -> bool:
    is_loaded = {"kind", "shots", "reload"} & set(keys) or str(keys.get("rof", 1)) != "1"
    if is_loaded or _AIMED.search(name) or may_be_a_weapon(keys["name"]):
        return False
    reach = _FIRST_BAND.match(str(keys.get("range", "")))
    return bool(reach and int(reach[1]) <= _LONGEST_THROW + ("template" in keys))
