"""The games that Paravent plays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from paravent.engine.phrases import Phrase
from paravent.games.common.cast import Role
from paravent.games.common.scene import AnyScene
from paravent.games.crime.game import CRIME
from paravent.games.newcomers import with_newcomers
from paravent.games.protocol import AnyGame
from paravent.games.roller import ROLLER
from paravent.games.savage.game import SAVAGE
from paravent.games.self_play import with_self_play

GAMES: Mapping[str, AnyGame] = {
    game.id: with_newcomers(with_self_play(replace(game, actions=(*game.actions, *ROLLER))))
    for game in (CRIME, SAVAGE)
}


def game_of(scene: AnyScene) -> AnyGame:
    return GAMES[scene.game]


def in_edition(scene: AnyScene, edition: str | None) -> AnyScene:
    """A copy of the scene under that edition's rules. With `None`, the scene itself."""
    if edition is None:
        return scene
    editions, adapted = game_of(scene).editions, scene.copy()
    editions.adapt(adapted, editions.named(edition))
    return adapted


def builds_of(scene: AnyScene) -> list[tuple[str, Sequence[Phrase]]]:
    """Each player's character by name, with the rules of creation that they break, if the game has any."""
    building = game_of(scene).building
    if building is None or building.problems is None:
        return []
    return [
        (one.name, building.problems(scene, one)) for one in scene.cast.values() if one.role is Role.PLAYER
    ]
