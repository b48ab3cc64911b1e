"""From a command to the last screen's update, with one GM, six phones and 30 fighters, on loopback."""

import asyncio
import html
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import Limit, Row
from paravent.engine.commands import Command
from paravent.formats.scene_file import parse_scene
from paravent.games.common.views import GM
from paravent.table.shelf import Shelf

BATCHES, BATCH, LONG_CAMPAIGN = 5, 200, 10_000
HEROES = [f"hero_{number}" for number in range(1, 7)]
FIGHTER = 'skills = { fighting = "d8" }, weapons = [{ name = "Sword", damage = "Str+d6" }]'
SCENE = f"""
game = "savage"
zones = [{", ".join(f'{{ name = "{zone}" }}' for zone in "ABCDE")}]
links = [{", ".join(f'{{ between = ["{a}", "{b}"] }}' for a, b in ("AB", "BC", "CD", "DE"))}]
cast = [
  {{ name = "Hero", role = "player", count = 6, {FIGHTER} }},
  {", ".join(f'{{ name = "Foe {z}", role = "foe", count = 6, zone = "{z}", {FIGHTER} }}' for z in "ABCD")},
]
"""
ATTACK = {"action": "attack", "actor": "hero_1", "args": {"target": "foe_a_1"}}
# Each one changes every screen, and all but the test redraw the map.
ORDERS = (
    {"action": "place", "actor": "foe_b_1", "args": {"zone": "e"}},
    ATTACK,
    {"undo": True},
    {"action": "test", "actor": "hero_2"},
    {"action": "place", "actor": "foe_b_1", "args": {"zone": "b"}},
)


@dataclass(frozen=True)
class Game:
    folder: Path
    table: str
    keys: list[str]
    """The GM's, then each player's."""


@dataclass(frozen=True)
class Screen:
    client: httpx.AsyncClient
    socket: ClientConnection
    selection: dict[str, object]

    async def update(self) -> None:
        while await self.socket.recv() == "{}":
            pass

    async def odds(self) -> float:
        """As a browser does after each push, it asks for its panel, then for the odds of the open form."""
        panel = (await self.client.post("panel", json=self.selection)).raise_for_status().json()
        if form := re.search(r'data-command="([^"]+)"', panel["html"]):
            slot = {"kind": "form", "of": json.loads(html.unescape(form[1]))}
            odds = (await self.client.post("odds", json=slot)).raise_for_status().json()
            assert odds["html"] or "action" not in self.selection
        return perf_counter()


def run() -> Iterator[Row | Limit]:
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        games = [_game(Path(scratch, str(actions)), actions) for actions in (0, LONG_CAMPAIGN)]
        openings = [[_opening(game) for game in games] for _ in range(15)]
        serve = ("paravent", "serve", "--no-browser", "--port", "0", "--data")
        servers = [stack.enter_context(_process(*serve, str(game.folder))) for game in games]
        _, bare_site = stack.enter_context(_process("benchmarks.bare_route", str(Path(scratch, "bare.db"))))
        fresh, old, bare = asyncio.run(_measure(games, [site for _, site in servers], bare_site))
        memory = [_resident_kilobytes(pid) for pid, _ in servers]

    def best(batches: list[list[tuple[float, float]]], column: int, statistic) -> float:
        return min(statistic([times[column] for times in batch]) for batch in batches)

    def p95(times: list[float]) -> float:
        return quantiles(times, n=20)[-1]

    yield Limit("Command to last screen, 95th percentile", best(fresh, 0, p95) * 1e3, 50, "ms")
    yield Limit("Then to the selected action's odds, 95th percentile", best(fresh, 1, p95) * 1e3, 150, "ms")
    yield Row("Command to last screen, median", best(fresh, 0, median), "bare route", min(map(median, bare)))
    yield Limit("That median over the bare route's", best(fresh, 0, median) / min(map(median, bare)), 10)
    after = f"after {LONG_CAMPAIGN:,} actions, over a fresh table's"
    yield Limit(f"That median {after}", best(old, 0, median) / best(fresh, 0, median), 1.5)
    yield Limit(f"Opening the table {after}", min(o for _, o in openings) / min(f for f, _ in openings), 1.5)
    yield Limit(f"The server's memory {after}", memory[1] / memory[0], 1.5)


def _game(folder: Path, actions: int) -> Game:
    with Shelf(folder) as shelf:
        table = shelf.create(parse_scene(SCENE))
        for hero in islice(cycle(HEROES), actions):
            table.submit(Command("test", hero))
        table.submit(Command("start_fight"))
        while (active := table.view(GM).situation.active[0]) != ATTACK["actor"]:
            table.submit(Command("end_turn", active))
        return Game(folder, table.id, [shelf.gm_key, *(table.seats.join("", [hero])[1] for hero in HEROES)])


def _opening(game: Game) -> float:
    with Shelf(game.folder) as shelf:
        start = perf_counter()
        table = shelf.open(game.table)
        table.view(GM)
        table.log(GM, limit=1)
        return perf_counter() - start


@contextmanager
def _process(*module_and_arguments: str) -> Iterator[tuple[int, str]]:
    """A server's process id, and its host and port, from the link that it prints first."""
    command = [sys.executable, "-m", *module_and_arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.pid, urlsplit(process.stdout.readline().strip()).netloc
        finally:
            process.terminate()


def _resident_kilobytes(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))


async def _measure(games: list[Game], sites: list[str], bare_site: str) -> tuple[list, list, list]:
    """Batches on the fresh table, on the old one and on the bare route, in turn."""
    async with AsyncExitStack() as stack:
        tables = [await _sit_down(stack, game, site) for game, site in zip(games, sites, strict=True)]
        peer = await stack.enter_async_context(httpx.AsyncClient(base_url=f"http://{bare_site}"))
        results: tuple[list, list, list] = ([], [], [])
        for _ in range(BATCHES):
            for batches, screens, game, site in zip(results, tables, games, sites, strict=False):
                url = f"http://{site}/api/v1/tables/{game.table}/commands"
                batches.append([await _play(screens, url, order) for order in islice(cycle(ORDERS), BATCH)])
            results[2].append([await _commit(peer) for _ in range(BATCH)])
        return results


async def _sit_down(stack: AsyncExitStack, game: Game, site: str) -> list[Screen]:
    screens = []
    for place, (key, actor) in enumerate(zip(game.keys, [HEROES[0], *HEROES], strict=True)):
        path = f"{site}/tables/{game.table}/{'play' if place else 'gm'}/"
        # Each phone has an address of its own, as at a real table, and so its own allowance of requests.
        headers = {"authorization": f"Bearer {key}", "x-forwarded-for": f"127.0.0.{place + 1}"}
        client = await stack.enter_async_context(
            httpx.AsyncClient(base_url=f"http://{path}", headers=headers)
        )
        socket = await stack.enter_async_context(
            connect(f"ws://{path}live", additional_headers=headers, proxy=None)
        )
        screens.append(Screen(client, socket, {"actor": actor} if place else ATTACK))
        await screens[-1].update()
        if place:
            await screens[0].update()  # The GM sees the player arrive.
    return screens


async def _play(screens: list[Screen], url: str, order: dict) -> tuple[float, float]:
    """The seconds to the last screen's update, and from then to the GM's odds."""
    start = perf_counter()
    sending = asyncio.create_task(
        screens[0].client.post(url, json=order, headers={"prefer": "return=minimal"})
    )
    async with asyncio.timeout(30):
        await asyncio.gather(*(screen.update() for screen in screens))
    updated = perf_counter()
    (await sending).raise_for_status()
    shown, *_ = await asyncio.gather(*(screen.odds() for screen in screens))
    return updated - start, shown - updated


async def _commit(peer: httpx.AsyncClient) -> float:
    start = perf_counter()
    (await peer.post("/", json=ATTACK)).raise_for_status()
    return perf_counter() - start
