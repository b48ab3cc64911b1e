"""Twenty tables of seven screens on one server, and a phone that stops reading. All on loopback."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
from websockets.exceptions import ConnectionClosed

from benchmarks.harness import Limit, Row, p95
from benchmarks.screens import Screen, play, push, sit_down
from benchmarks.served import ORDERS, Game, new_game, serving

TABLES, COMMANDS, SECONDS_APART = 20, 15, 2
STALLED_COMMANDS, MEASURED = 300, 100
LONGEST_RUN = 300
"""Seconds, for each half."""


def run() -> Iterator[Row | Limit]:
    with TemporaryDirectory() as scratch:
        games = [new_game(Path(scratch)) for _ in range(TABLES)]
        with serving(Path(scratch)) as (_, site):
            yield from asyncio.run(_crowd(games, site))
            yield from asyncio.run(_stalled_phone(games[:2], site))


async def _crowd(games: list[Game], site: str) -> list[Row | Limit]:
    async with asyncio.timeout(LONGEST_RUN), AsyncExitStack() as stack:
        tables = [await sit_down(stack, game, site) for game in games]
        start, delays = perf_counter(), []
        starts = [start + SECONDS_APART * place / TABLES for place in range(TABLES)]
        await asyncio.gather(*map(_keep_playing, tables, starts, [delays] * TABLES))
        pace = (perf_counter() - start) / COMMANDS
        stale = [not await _is_up_to_date(screen) for screens in tables for screen in screens]
    total = TABLES * COMMANDS
    return [
        Limit(f"Of {total} commands, those that failed or were lost", total - len(delays), 0, "commands"),
        Limit(f"Of {len(stale)} screens, those that end unlike a fresh one", sum(stale), 0, "screens"),
        Limit("Time between a table's commands", pace, 1.05 * SECONDS_APART, "s"),
        Row("Command to last screen, median", median(delays)),
        Row("Command to last screen, 95th percentile", p95(delays)),
    ]


async def _keep_playing(screens: list[Screen], start: float, delays: list[float]) -> None:
    for number, order in enumerate(islice(cycle(ORDERS), COMMANDS)):
        await asyncio.sleep(start + number * SECONDS_APART - perf_counter())
        try:
            delays.append((await play(screens, order))[0])
        except (httpx.HTTPError, ConnectionClosed, TimeoutError) as error:
            print(f"  {order}: {error!r}", file=sys.stderr)


async def _is_up_to_date(screen: Screen) -> bool:
    async with AsyncExitStack() as stack:
        fresh = Screen(screen.client, screen.selection)
        await fresh.connect(stack)
        return fresh.shown() == screen.shown()


async def _stalled_phone(games: list[Game], site: str) -> list[Limit]:
    """Two tables play in turn. At one of them, an eighth screen reads nothing until its buffers are full."""
    async with asyncio.timeout(LONGEST_RUN), AsyncExitStack() as stack:
        tables = [await sit_down(stack, game, site) for game in games]
        stalled = Screen(tables[1][1].client, {})
        await stalled.connect(stack)
        stalled.socket.transport.pause_reading()
        delays: list[list[float]] = [[], []]
        for number, order in enumerate(islice(cycle(ORDERS), STALLED_COMMANDS)):
            for screens, measured in zip(tables, delays, strict=True):
                if screens is tables[1] or number >= STALLED_COMMANDS - MEASURED:
                    start = perf_counter()
                    measured.append(await push(screens, order) - start)
        stalled.socket.transport.resume_reading()
        await _catch_up(stalled, tables[1][1])
    usual, beside = (median(measured[-MEASURED:]) for measured in delays)
    return [
        Limit("Command to last screen beside a stalled phone, over a table with none", beside / usual, 1.2),
        # If it got them all, its buffers never filled, or the server hoarded them.
        Limit(
            "Pushes that were kept for that phone",
            len(stalled.pushes) - 1,
            STALLED_COMMANDS - MEASURED,
            "pushes",
        ),
    ]


async def _catch_up(late: Screen, twin: Screen) -> None:
    """On a slow machine the server hangs up on it first, and a browser would then connect afresh."""
    wanted = twin.shown()
    try:
        while late.shown() != wanted:
            await late.update()
    except ConnectionClosed:
        assert await _is_up_to_date(twin)
