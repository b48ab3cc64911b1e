"""Ready crooks, all by the quick creation (C5)."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from paravent.engine.commands import Value
from paravent.engine.phrases import Phrase
from paravent.games.common.building import Say
from paravent.games.crime.actions.creation import QUICK_SCORES, QUICK_TALENTS
from paravent.games.crime.model.scene import CrimeScene

_OF_THE_TRADE = 5


class _Recipe(NamedTuple):
    qualities: str
    """The best first."""
    talents: str
    """Those of the trade first, and more than there is room for."""
    weapon: str


_RECIPES = {
    "burglar": _Recipe(
        "souplesse technique instinct aplomb carrure classe",
        "monte_en_l_air pas_feutres crochetage esquive surin "
        "peigne_fin oreille_fine savate passe_passe discretion oeil_de_lynx sesame bas_fonds",
        "surin",
    ),
    "safecracker": _Recipe(
        "technique instinct aplomb souplesse classe carrure",
        "sesame crochetage feux_d_artifice oreille_fine flingues "
        "oeil_d_expert peigne_fin travail_d_artiste discretion pas_feutres cartes esquive flair",
        "revolver",
    ),
    "bruiser": _Recipe(
        "carrure aplomb souplesse instinct technique classe",
        "castagne poigne_de_fer maniere_forte presence_imposante matraque "
        "descente bas_fonds autorite esquive savate flingues cartes volant",
        "matraque",
    ),
    "swindler": _Recipe(
        "classe aplomb instinct technique souplesse carrure",
        "beaux_discours bluff mondanites postiches canne "
        "gringue bizness flair cartes passe_passe billard oeil_d_expert autorite",
        "canne_epee",
    ),
    "driver": _Recipe(
        "aplomb instinct souplesse technique carrure classe",
        "volant flingues oeil_de_lynx discretion esquive "
        "bas_fonds bluff flair crochetage cartes castagne oreille_fine billard",
        "automatique",
    ),
    "fence": _Recipe(
        "instinct classe technique aplomb souplesse carrure",
        "oeil_d_expert bizness flair bas_fonds flingues "
        "travail_d_artiste peigne_fin beaux_discours bluff oeil_de_lynx mondanites cartes postiches",
        "revolver",
    ),
}
ARCHETYPES = tuple(_RECIPES)


def premade(
    scene: CrimeScene, archetype: str, so_far: Mapping[str, Value], chance: Random | None, say: Say
) -> dict[str, Value]:
    """A chance leaves the two best qualities and the talents of the trade, and draws the rest."""
    recipe = _RECIPES[archetype]
    qualities, talents = recipe.qualities.split(), recipe.talents.split()
    if chance:
        qualities[2:] = chance.sample(qualities[2:], len(qualities) - 2)
        talents[_OF_THE_TRADE:] = chance.sample(talents[_OF_THE_TRADE:], QUICK_TALENTS - _OF_THE_TRADE)
    return {
        **dict(zip(qualities, QUICK_SCORES, strict=True)),
        "talents": tuple(talents[:QUICK_TALENTS]),
        "weapons": (recipe.weapon,),
        "possessions": say(Phrase(f"crime-archetype-{archetype}-kit")),
    }
