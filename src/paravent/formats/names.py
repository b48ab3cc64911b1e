"""The words of a scene file that every game shares, with their French names."""

from paravent.battlefield.zones import Cover, Light, LinkKind, Slope, Template
from paravent.formats.vocabulary import Vocabulary
from paravent.games.common.cast import Role, Side, Temper

ROLES = Vocabulary(Role, {"player": "joueur", "ally": "allié", "foe": "adversaire", "neutral": "neutre"})
SIDES = Vocabulary(Side, {"players": "joueurs", "foes": "adversaires"})
COVERS = Vocabulary(
    Cover,
    {"none": "aucun", "light": "léger", "medium": "moyen", "heavy": "important", "near_total": "quasi total"},
)
LIGHTS = Vocabulary(
    Light, {"lit": "éclairé", "dim": "pénombre", "dark": "obscurité", "pitch": "noir complet"}
)
TEMPLATES = Vocabulary(Template, {"small": "petit", "medium": "moyen", "large": "grand"})
SLOPES = Vocabulary(
    Slope, {"down": "descend, descente", "up": "monte, montée", "level": "plat, de plain-pied"}
)
LINK_KINDS = Vocabulary(
    LinkKind,
    {"open": "passage", "door": "porte", "ladder": "échelle", "cliff": "paroi", "window": "fenêtre"},
)
TEMPERS = Vocabulary(
    Temper,
    {
        "steadfast": "to the death, acharné, jusqu'à la mort",
        "breaks": "breaks at half strength, cède, lâche pied",
        "wary": "keeps its distance, prudent, garde ses distances",
        "guards": "guards its zone, garde, garde sa zone",
    },
)
