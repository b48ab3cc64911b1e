"""Things as a sheet and the map show them."""

from collections.abc import Iterator

from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase
from paravent.games.common.cast import Character
from paravent.games.common.scene import AnyScene
from paravent.games.common.things.goods import Money, label, money, plain_items
from paravent.games.common.things.state import Thing
from paravent.games.common.views import Entry


def belongings(scene: AnyScene, who: Character) -> Iterator[Entry]:
    """A tap on one offers to give it."""
    for item in plain_items(who, who.possessions, who.purse):
        opens = Command("give", who.id, {"item": item.id})
        if isinstance(item.what, Money):
            yield Entry(Phrase("things-purse"), label(scene, item), opens)
        elif isinstance(item.what, Thing):
            worth = item.what.value * item.count
            yield Entry(label(scene, item), money(scene, worth) if worth else "", opens)
