"""The games that a scene file can name."""

from collections.abc import Mapping

from paravent.formats.crime.schema import CrimeFormat
from paravent.formats.game_format import AnyFormat
from paravent.formats.savage.schema import SavageFormat
from paravent.formats.vocabulary import Vocabulary

FORMATS: Mapping[str, AnyFormat] = {game.scene_type.game: game for game in (CrimeFormat(), SavageFormat())}

GAME_NAMES = Vocabulary(FORMATS, {"crime": "Les As du Crime", "savage": "Savage Worlds"})
