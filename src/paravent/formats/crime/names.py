"""The names of qualities, talents and weapons. An id is the French name, so this adds the English ones."""

from paravent.formats.vocabulary import Vocabulary
from paravent.games.crime.talents import Quality, Talent
from paravent.games.crime.weapons import WeaponKind

QUALITIES = Vocabulary(
    Quality,
    {
        "carrure": "Brawn",
        "souplesse": "Agility",
        "aplomb": "Nerve",
        "classe": "Class",
    },
    if_unknown="file-unknown-quality",
)

TALENTS = Vocabulary(
    Talent,
    {
        "crochetage": "Lockpicking",
    },
)

WEAPONS = Vocabulary(
    WeaponKind,
    {
        "canne": "cane, canne normale",
        "canne_plombee": "canne plombée, weighted cane, loaded cane",
        "canne_epee": "canne-épée, sword cane, swordstick",
        "matraque": "cosh, club, truncheon",
        "surin": "couteau, knife, shiv",
        "automatique": "pistolet automatique, automatic, automatic pistol",
        "carabine": "carbine, rifle",
        "fusil_de_chasse": "fusil de chasse, shotgun",
    },
    if_unknown="file-unknown-weapon",
)
