"""A small brawl of Les As du Crime, with no map."""

from paravent.engine.commands import Command

BRAWL = """
game = "crime"
title = "Rixe aux Halles"
notes = "Le receleur est un indicateur."

[[cast]]
name = "Léon"
role = "player"
talents = { Castagne = 15, Esquive = 12 }

[[cast]]
name = "Élodie"
role = "player"
talents = { Savate = 15, Esquive = 14 }

[[cast]]
name = "Apache"
role = "foe"
count = 2
weapons = ["surin"]
"""


def stab_leon(server, table):
    """Leaves the table on the question of a wound: Esquive is the only defence, and 19 fails it."""
    table.submit(Command("start_fight"))
    table.submit(Command("next_phase"))
    server.dice = [19]
    table.submit(Command("brawl", "apache_1", {"target": "leon"}))
