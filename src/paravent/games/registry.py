"""The games that Paravent plays."""

from collections.abc import Mapping

from paravent.games.common.scene import AnyScene
from paravent.games.crime.game import CRIME
from paravent.games.protocol import AnyGame
from paravent.games.savage.game import SAVAGE

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (CRIME, SAVAGE)}


def game_of(scene: AnyScene) -> AnyGame:
    return GAMES[scene.game]
