"""The states that a character can have in any game."""

from collections.abc import Iterator

from paravent.engine.phrases import Phrase, Text, Tone, phrase
from paravent.games.common.cast import TESTS, Boost, Character
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Badge


def common_badges(scene: AnyScene, character: Character) -> Iterator[Badge]:
    if character.hidden:
        yield Badge(Phrase("scene-hidden"))
    if character.exit is not None:
        yield Badge(Phrase(f"scene-state-{character.exit}"), Tone.DIRE, "⚑")
    for boost in character.boosts:
        yield Badge(boost_label(scene, boost), Tone.GOOD if boost.value > 0 else Tone.BAD)


def boost_label(scene: AnyScene, boost: Boost) -> Text:
    name = boost.name or Phrase("scene-gm-modifier")
    if boost.stat != TESTS:
        name = phrase("scene-boost-on", name=name, stat=Phrase(f"{scene.game}-stat-{boost.stat}"))
    lasts = "roll" if boost.once else "rounds" if boost.rounds else "removed"
    return phrase(f"scene-boost-{lasts}", name=name, value=f"{boost.value:+}", rounds=boost.rounds or 0)
