"""Pushes a table to its screens. One that falls behind skips to the latest state, and holds up nobody."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from paravent.engine.errors import ParaventError
from paravent.table.errors import NotYours
from paravent.table.table import Table
from paravent.web.access import NoKey, NotFound, Screen, seat_of, translator_of, viewer_on
from paravent.web.screens.regions import Frame, Painter

HEARTBEAT_SECONDS = 5
KEY_WITHDRAWN = 4401


class Broadcast:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.painter = Painter(table)
        self.panel_queue = asyncio.Lock()
        """After a push every screen asks for its panel. Side by side, they would all finish last."""
        self._mailboxes: set[asyncio.Event] = set()
        self._connected: Counter[str] = Counter()
        self._painting = asyncio.Lock()

    async def frame(self, connection: HTTPConnection, screen: Screen) -> Frame:
        """The key is checked for every frame, since the GM may free or reassign a seat at any time."""
        viewer, translator = viewer_on(screen, connection, self.table), translator_of(connection)
        seat = seat_of(connection, self.table) if screen is Screen.PLAY else None
        async with self._painting:
            return await run_in_threadpool(
                self.painter.frame, screen, viewer, translator, set(+self._connected), seat.id if seat else ""
            )

    async def follow(self, socket: WebSocket, screen: Screen) -> None:
        seat = seat_of(socket, self.table) if screen is Screen.PLAY else None
        with self._subscribed(seat.id if seat else "") as mailbox:
            tasks = [
                asyncio.create_task(job) for job in (self._push(socket, screen, mailbox), _closed(socket))
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            with suppress(WebSocketDisconnect):
                done.pop().result()

    async def _push(self, socket: WebSocket, screen: Screen, mailbox: asyncio.Event) -> None:
        sent: Frame | None = None
        while True:
            mailbox.clear()
            try:
                frame = await self.frame(socket, screen)
            except (NoKey, NotYours, NotFound):
                return await socket.close(KEY_WITHDRAWN)
            except ParaventError:
                # The screen keeps its seat and what it shows, and tries again.
                return await socket.close(status.WS_1013_TRY_AGAIN_LATER)
            # A player's screen hears nothing of a change that it cannot see.
            if frame != sent:
                await socket.send_json(_changes(sent, frame))
                sent = frame
            while not await _rings(mailbox):
                await socket.send_json({})

    @contextmanager
    def _subscribed(self, seat: str) -> Iterator[asyncio.Event]:
        mailbox, loop = asyncio.Event(), asyncio.get_running_loop()

        def ring() -> None:
            loop.call_soon_threadsafe(mailbox.set)

        unwatch = self.table.watch(ring)
        self._mailboxes.add(mailbox)
        self._count(seat, +1)
        try:
            yield mailbox
        finally:
            unwatch()
            self._mailboxes.discard(mailbox)
            self._count(seat, -1)

    def _count(self, seat: str, change: int) -> None:
        if seat:
            self._connected[seat] += change
            for mailbox in self._mailboxes:
                mailbox.set()


class Broadcasts:
    def __init__(self) -> None:
        self._by_table: dict[str, Broadcast] = {}

    def of(self, table: Table) -> Broadcast:
        broadcast = self._by_table.get(table.id)
        if broadcast is None or broadcast.table is not table:
            broadcast = self._by_table[table.id] = Broadcast(table)
        return broadcast


def broadcast_of(connection: HTTPConnection, table: Table) -> Broadcast:
    broadcasts: Broadcasts = connection.app.state.broadcasts
    return broadcasts.of(table)


def _changes(sent: Frame | None, frame: Frame) -> dict[str, object]:
    """A card that the screen already has is sent as its number alone."""
    regions, cards = (sent.regions, sent.cards) if sent else ({}, {})
    return {
        "regions": {name: html for name, html in frame.regions.items() if regions.get(name) != html},
        "cards": [
            [number, None if cards.get(number) == html else html] for number, html in frame.cards.items()
        ],
        "active": frame.active,
        "complete": sent is None,
    }


async def _rings(mailbox: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await mailbox.wait()
    return mailbox.is_set()


async def _closed(socket: WebSocket) -> None:
    """The socket only pushes. Commands come by POST, so whatever a screen sends is dropped."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
