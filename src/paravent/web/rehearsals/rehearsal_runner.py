"""The rehearsals of one server. They share a few processes, which leave a core to the live tables."""

import logging
import secrets
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock, Thread, Timer
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from paravent.engine.errors import ParaventError
from paravent.games.common.scene import AnyScene
from paravent.simulation.balancing import Curve
from paravent.simulation.estimates import trials_for
from paravent.simulation.fights import Plan, Sample, replay
from paravent.simulation.report import Report
from paravent.simulation.runs import is_settled, workers_watched
from paravent.simulation.weighing import Weighing
from paravent.simulation.workers import JobPool, Workers, cores
from paravent.web.access import NotFound

MOST_RUNNING = 4
MOST_KEPT = 16
_IDLE_SECONDS = 120

Steps = Callable[[JobPool], Generator[Report | Curve | Weighing, None, None]]


@dataclass(slots=True)
class Rehearsal:
    """Only its own thread writes to it."""

    scene: AnyScene
    """As it stood, before it was prepared."""
    table_id: str | None
    fights: int
    within: float | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    latest: Report | Curve | Weighing | None = None
    problem: ParaventError | None = None
    over: Event = field(default_factory=Event)
    """Set once it has finished or failed, or to cancel it."""

    def fights_to_go_for(self, report: Report) -> int:
        """With a precision to reach, it is a guess until it is reached."""
        if self.within is None:
            return self.fights
        if is_settled(report, self.within):
            return report.fights
        guess = trials_for(self.within / 100, float(report.victory.chance))
        return min(max(guess, report.fights + 1), self.fights)


class RehearsalRunner:
    """Any thread may call it. The workers start when wanted, and leave after a while with nothing to do."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: dict[str, Rehearsal] = {}
        self._crew: JobPool | None = None
        self._users = 0
        self._idle: Timer | None = None
        self._threads: list[Thread] = []

    def start(self, rehearsal: Rehearsal, steps: Steps) -> None:
        """With too many running, the oldest stops where it is."""
        thread = Thread(target=self._follow, args=(rehearsal, steps), daemon=True)
        with self._lock:
            self._kept[rehearsal.id] = rehearsal
            for old in [kept for kept in self._kept.values() if not kept.over.is_set()][:-MOST_RUNNING]:
                old.over.set()
            if len(self._kept) > MOST_KEPT:
                del self._kept[next(kept.id for kept in self._kept.values() if kept.over.is_set())]
            self._threads = [*filter(Thread.is_alive, self._threads), thread]
            thread.start()

    def find(self, rehearsal_id: str) -> Rehearsal:
        if (rehearsal := self._kept.get(rehearsal_id)) is None:
            raise NotFound("rehearsal-gone")
        return rehearsal

    def replay(self, plan: Plan, number: int) -> Sample:
        with self._hired() as crew, workers_watched():
            return crew.executor.submit(replay, plan, number).result()

    def close(self) -> None:
        """Stops every rehearsal, and waits until the workers are gone."""
        with self._lock:
            threads = self._threads
            for rehearsal in self._kept.values():
                rehearsal.over.set()
        self._dismiss(self._crew)
        for thread in threads:
            thread.join()
        self._dismiss(self._crew)  # One of those threads may only just have hired its own.

    def _follow(self, rehearsal: Rehearsal, steps: Steps) -> None:
        try:
            with self._hired() as crew, closing(steps(crew)) as figures:
                for latest in figures:
                    if rehearsal.over.is_set():
                        break
                    rehearsal.latest = latest
        except Exception as fault:
            if not rehearsal.over.is_set():
                rehearsal.problem = fault if isinstance(fault, ParaventError) else _reported(fault)
        finally:
            rehearsal.over.set()

    @contextmanager
    def _hired(self) -> Iterator[JobPool]:
        with self._lock:
            if self._crew is None:
                jobs = max(cores() - 1, 1)
                self._crew = JobPool(Workers(jobs, low_priority=True), jobs)
            crew, self._users = self._crew, self._users + 1
        try:
            yield crew
        except ParaventError as error:
            if isinstance(error.__cause__, BrokenExecutor):
                self._dismiss(crew)
            raise
        finally:
            with self._lock:
                self._users -= 1
                self._wind_the_clock(self._crew)

    def _dismiss(self, crew: JobPool | None, *, if_idle: bool = False) -> None:
        with self._lock:
            if crew is None or crew is not self._crew or (if_idle and self._users):
                return
            self._crew = None
            self._wind_the_clock(None)
        crew.executor.shutdown()

    def _wind_the_clock(self, crew: JobPool | None) -> None:
        if self._idle is not None:
            self._idle.cancel()
        if crew is not None:
            self._idle = Timer(_IDLE_SECONDS, self._dismiss, (crew,), {"if_idle": True})
            self._idle.daemon = True
            self._idle.start()


def _reported(fault: Exception) -> ParaventError:
    logging.getLogger(__name__).error("A rehearsal failed", exc_info=fault)
    return ParaventError("web-fault")


async def _rehearsal_runner(connection: HTTPConnection) -> RehearsalRunner:
    rehearsal_runner: RehearsalRunner = connection.app.state.rehearsal_runner
    return rehearsal_runner


TheRehearsalRunner = Annotated[RehearsalRunner, Depends(_rehearsal_runner)]
