from contextlib import contextmanager

import pytest

from paravent.engine.commands import Command
from paravent.engine.errors import ParaventError
from paravent.games.common.views import GM, Viewer
from paravent.table import codec

ANN = Viewer(characters=frozenset({"ann"}))
BOB = Viewer(characters=frozenset({"bob"}))


def play(table, action, actor=None, *dice, by=GM, **args):
    table.submit(Command(action, actor, args, dice), by)


def seen(table, viewer=GM):
    return table.view(viewer), table.log(viewer)


def kinds(card):
    return [event.what.key for event in card.events]


def faces(card):
    return [face for event in card.events if event.tally for die in event.tally.dice for face in die.faces]


def thought(table, viewer=GM):
    (only,) = [asked for card in table.log(viewer) for asked in card.second_thoughts]
    return only


def round_trip(value):
    encoded = codec.encode(value)
    return codec.decode(type(value), encoded.data, codec.FORMAT, encoded.parts.__getitem__)


@contextmanager
def refused(table, code):
    """The block fails with this code, and changes nothing."""
    before = seen(table)
    with pytest.raises(ParaventError) as caught:
        yield caught
    assert caught.value.code == code
    assert seen(table) == before
