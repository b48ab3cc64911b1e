"""The states that a character can have in any game."""

from collections.abc import Iterator

from paravent.engine.phrases import Phrase, Tone
from paravent.games.common.cast import Character
from paravent.games.common.gm.cast import boost_label
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Badge


def common_badges(scene: AnyScene, character: Character) -> Iterator[Badge]:
    if character.hidden:
        yield Badge(Phrase("scene-hidden"))
    if character.exit is not None:
        yield Badge(Phrase(f"scene-state-{character.exit}"), Tone.DIRE, "⚑")
    for boost in character.boosts:
        yield Badge(boost_label(scene, boost), Tone.GOOD if boost.value > 0 else Tone.BAD)
