"""Rehearsals: what a second job gains, and what ten times the fights cost in memory."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.harness import Limit, Row
from paravent.simulation.runs import DEFAULT_FIGHTS

_ROUNDS = 3
_SAME_MEMORY = 1.05


class Measure(NamedTuple):
    seconds: float
    """As the command reports them: by the clock, less start-up."""
    peak: int
    """The resident memory of its largest process, in the system's own unit."""


def run() -> Iterator[Row | Limit]:
    rounds = [[_simulate(DEFAULT_FIGHTS, jobs) for jobs in (1, 2)] for _ in range(_ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    yield Row(f"{DEFAULT_FIGHTS:,} basic fights of le-moulin, two jobs", two.seconds, "one job", one.seconds)
    if two.peak:
        tenfold = _simulate(10 * DEFAULT_FIGHTS, 2)
        yield Limit("Peak memory of ten times the fights", tenfold.peak / two.peak, _SAME_MEMORY)


def _simulate(fights: int, jobs: int) -> Measure:
    options = ["--tactics", "basic", "--seed", "1", "--fights", str(fights), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-m", "paravent", "simulate", "le-moulin", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        seconds = json.load(process.stdout)["seconds"]
        # Windows does not tell a child's peak.
        return Measure(seconds, os.wait4(process.pid, 0)[2].ru_maxrss if hasattr(os, "wait4") else 0)
