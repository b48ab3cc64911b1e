"""One weapon, from its name and its figures, with what had to be assumed."""

from paravent.formats.game_format import Document
from paravent.formats.importing import arms
from paravent.formats.importing.checked import fits_a_weapon
from paravent.formats.importing.pasted.figures import Figures
from paravent.formats.importing.pasted.items import counted
from paravent.formats.importing.wording import pattern
from paravent.formats.savage.entries import WeaponEntry

_MODIFIER = pattern(r"(?<![\w.])[-+−–]\d(?![\d.,]\d)")
_TOO_MANY_DICE = pattern(r"\d\d ?d")
"""A copy from a PDF gives `13d6` for `1–3d6`."""
_LOST_MINUS = pattern(r"(.*d(?:4|6|8|10|12))([1-4])")
"""And `2d61` for `2d6–1`."""
_TO_HIT = pattern(r"([-+]\d) (?:fighting|shooting|throwing|to hit) (?=\w)")
_COUNTS = ("rof", "shots", "reload", "reach")
"""One that is out of bounds, as the `12` of a copied `1–2`, must not cost the sheet its weapon."""
_BLOWS = pattern(r"(?:\w+ )?(?:butt|slam|slap|kick|punch|stomp|bite|arms)|coup de \w+")
_TWO_HANDED = pattern(r"\b(?:two|2)[- ]handed\b|[àa] (?:deux|2) mains")
_ELEMENTS = {"acid": pattern(r"\bacid"), "fire": pattern(r"fiery|flam[eim]|burning|ardent")}
_JETS = pattern(r"spit|spray|crachat|\bjet\b|thrower|lance-flamme")


def weapon_keys(name: str, figures: Figures) -> tuple[Document, list[str]]:
    """Those of a scene file, and the codes of the warnings that they call for."""
    keys, has_unused = _usable(figures.found)
    keys = _with_its_name(keys, name)
    doubts = []
    if str(keys.get("parry", "")).isdigit() and keys.get("two_handed"):
        keys["parry"] = f"-{keys['parry']}"
        doubts.append("lost_minus")
    elif str(keys.get("parry", "")).isdigit():
        doubts.append("unsigned")
    if run_on := _LOST_MINUS.fullmatch(keys["damage"]):
        keys["damage"] = f"{run_on[1]}-{run_on[2]}"
        doubts.append("lost_minus")
    if not {"range", "template"} & set(keys) and (usual := _usual_range(keys)):
        keys["range"] = usual
        doubts.append("usual_range")
    is_modified = "bonus" not in keys and _MODIFIER.search(keys["name"])
    if figures.rest or has_unused or is_modified or _TOO_MANY_DICE.match(keys["damage"]):
        doubts.append("partly")
    return keys, doubts


def told_by_its_name(name: str) -> Document:
    """How many there are, what they are made of, and whether they take both hands."""
    keys = {"quantity": counted(name)[1], "tags": arms.makes_of(name)}
    keys["two_handed"] = bool(_TWO_HANDED.search(name)) or None
    return {key: value for key, value in keys.items() if value not in (None, [])}


def _usable(found: Document) -> tuple[Document, bool]:
    """The figures that a weapon can have, and whether there are others."""
    if "range" not in found and found.get("distance", "").isdigit():
        found = {"range" if key == "distance" else key: value for key, value in found.items()}
    keys = {key: value for key, value in found.items() if key in WeaponEntry.model_fields}
    keys = {key: value for key, value in keys.items() if key not in _COUNTS or fits_a_weapon(key, value)}
    return keys, len(keys) < len(found)


def _with_its_name(keys: Document, typed: str) -> Document:
    name, told = counted(typed)[0], told_by_its_name(typed)
    if "tags" in told:
        told["tags"] = list(dict.fromkeys((*keys.get("tags", ()), *told["tags"])))
    if "bonus" not in keys and (to_hit := _TO_HIT.match(name)):
        name, told["bonus"] = name[to_hit.end() :], to_hit[1]
    if "range" not in keys and _is_a_limb(name.removesuffix(" melee")):
        told["kind"] = "natural"
    elements = [tag for tag, words in _ELEMENTS.items() if words.search(name)]
    if elements and "tags" not in keys | told and (arms.LIMBS.search(name.lower()) or _JETS.search(name)):
        told["tags"] = elements
    return {"name": name, **keys, **told}


def _is_a_limb(name: str) -> bool:
    """Among the gear, `Iron claws` may be worn, whereas `Head butt` is a blow."""
    return arms.is_a_limb(name) if " " not in name else _BLOWS.fullmatch(name) is not None


def _usual_range(keys: Document) -> str | None:
    usual = arms.usual_figures(keys["name"]) if keys["damage"][0].isdigit() else None
    return (usual or {}).get("range") or arms.usual_range(keys["name"], keys)
