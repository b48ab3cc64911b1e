"""Small scenes for the tests: an ace, a thug, and whatever else a rule needs."""

import tomlkit

from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import parse_scene
from paravent.games.crime.game import CRIME
from tests.support.bench import Bench


def ace(name="Ace", *, baraka=0, qualites=None, weapons=(), zone=None, **talents):
    """A player's character, with every quality at 10 and no Baraka unless told."""
    sheet = {"baraka": baraka, "qualites": qualites or {}, "talents": talents, "weapons": list(weapons)}
    return {"name": name, "role": "player", **sheet, **({"zone": zone} if zone else {})}


def thug(*points_forts, name="Thug", role="foe", **keys):
    return {"name": name, "role": role, "points_forts": list(points_forts), **keys}


def table(*cast, **keys):
    return Bench(CRIME, parse_scene(tomlkit.dumps({"game": "crime", "cast": list(cast), **keys})))


def fight(*cast, **keys):
    """Round one, with the players to act."""
    return table(*cast, **keys).play("start_fight")


def foes_turn(*cast, **keys):
    return fight(*cast, **keys).play("next_phase")


def next_round(bench):
    """From either phase to the players' next one."""
    if bench.scene.phase == "players":
        bench.play("next_phase")
    return bench.play("next_phase")


def street(*kinds, **zones):
    """Zones a, b, c… in a row, joined by links of these kinds. A keyword describes one zone."""
    names = "abcdefgh"[: len(kinds) + 1]
    links = [{"kind": kind} if isinstance(kind, str) else kind for kind in kinds]
    return {
        "zones": [{"name": name, **zones.get(name, {})} for name in names],
        "links": [{"between": list(names[n : n + 2]), **link} for n, link in enumerate(links)],
    }


def rue_vivienne():
    return Bench(CRIME, ready_scene("rue-vivienne"))


def chance(bench, action, actor, /, **args):
    """What the first roll of an action would have to stay under."""
    offer = bench.offer(action, actor, **args)
    assert offer.refusal is None
    assert {name: offer.command.args[name] for name in args} == args
    return offer.preview.tally.totals[0]


def refusal(bench, action, actor, /, **args):
    reason = bench.offer(action, actor, **args).refusal
    return reason and reason.key


def rolled(bench):
    """The chances of the last action's rolls."""
    return [tally.totals[0] for tally in bench.tallies]


def where(bench, name):
    return bench.scene.zone_of(bench[name]).id


def shortcuts(bench, action):
    return [shortcut for shortcut in CRIME.shortcuts(bench.scene) if shortcut.command.action == action]


def tap(bench, action, dice=()):
    """Presses the one standing button for this action."""
    [shortcut] = shortcuts(bench, action)
    return bench.play(action, shortcut.command.actor, dice=dice, **shortcut.command.args)
