"""The games that Paravent plays."""

from collections.abc import Mapping
from dataclasses import replace

from paravent.games.common.scene import AnyScene
from paravent.games.crime.game import CRIME
from paravent.games.protocol import AnyGame
from paravent.games.roller import ROLLER
from paravent.games.savage.game import SAVAGE
from paravent.games.savage.odds import ORACLE
from paravent.games.savage.tactics.autopilot import AUTOPILOT

GAMES: Mapping[str, AnyGame] = {
    game.id: replace(game, actions=(*game.actions, *ROLLER))
    for game in (CRIME, replace(SAVAGE, autopilot=AUTOPILOT, oracle=ORACLE))
}


def game_of(scene: AnyScene) -> AnyGame:
    return GAMES[scene.game]
