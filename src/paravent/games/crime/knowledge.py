"""What the players may know of a scene. Everything here is an allow-list."""

from paravent.engine.copying import only
from paravent.games.common.knowledge import IN_PLAIN_SIGHT, known_scene
from paravent.games.common.views import Viewer
from paravent.games.crime.opposition import Opposition
from paravent.games.crime.sheet import Sheet
from paravent.games.crime.state import CrimeCharacter, CrimeScene
from paravent.games.crime.weapons import CAPACITIES, Weapon

_VISIBLE = (
    *IN_PLAIN_SIGHT,
    *("health", "knockout", "stunned", "reeling", "cared_for", "scenes_without_care"),
    *("turn", "movement", "halted", "pris_de_court", "sans_defense", "cover_in", "fleeing"),
    *("in_hand", "dropped"),
)
_ON_AN_OPEN_SHEET = ("sheet", "possessions", "baraka", "fired", "last_test", "wish")


def known_to(viewer: Viewer, scene: CrimeScene) -> CrimeScene:
    if viewer.is_gm:
        return scene

    def known_character(character: CrimeCharacter) -> CrimeCharacter:
        holder = scene.cast.get(character.held_by or "")
        held_by = holder.id if holder and not holder.hidden else None
        if scene.is_open(character):
            return only(character, *_VISIBLE, *_ON_AN_OPEN_SHEET, held_by=held_by)
        return only(character, *_VISIBLE, held_by=held_by, sheet=_found_out(character))

    # An ambush is a secret until it is sprung.
    surprise = scene.surprise if scene.fighting else None
    return known_scene(scene, known_character, settings=scene.settings, phase=scene.phase, surprise=surprise)


def _found_out(foe: CrimeCharacter) -> Sheet:
    """The points forts that have applied, and the weapons that are in hand or on the ground."""
    sheet, seen = foe.sheet, {foe.in_hand, *dict(foe.dropped)}
    known = [talent for talent in foe.found_out if talent in sheet.strengths]
    return Sheet(
        points_forts=tuple(known),
        cador=tuple(talent for talent in known if talent in sheet.cador),
        proie_facile=sheet.proie_facile and Opposition.PROIE_FACILE in foe.found_out,
        weapons=tuple(
            Weapon(weapon.id, weapon.name, weapon.kind, CAPACITIES.get(weapon.kind, 0))
            for weapon in sheet.weapons
            if weapon.id in seen
        ),
        partial=True,
    )
