from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.games.registry import GAMES
from paravent.table.shelf import Shelf
from tests.table.toy import TOY, toy_scene


class Server:
    """A shelf that can be stopped and started again."""

    def __init__(self, folder):
        self.folder = folder
        self.shelf = Shelf(folder, face=random_faces(Random(1)))

    def restart(self, table):
        self.shelf.close()
        self.shelf = Shelf(self.folder, face=random_faces(Random(2)))
        return self.shelf.open(table.id)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "data")
    yield server
    server.shelf.close()


@pytest.fixture
def table(server, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", TOY)
    return server.shelf.create(toy_scene())
