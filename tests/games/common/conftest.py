from dataclasses import dataclass

import pytest

from tests.support.bench import Bench
from tests.support.scenes import ready_bench


@dataclass
class Stage:
    """A ready scene, and the parts that both of them have."""

    bench: Bench
    hero: str
    group: list[str]
    group_name: str
    group_zone: str
    boss: str
    """A hidden foe."""


STAGES = {
    "rue-vivienne": ("gros_leon", ["agent_1", "agent_2"], "Agent", "escalier", "inspecteur_valmont"),
    "le-moulin": ("ysolde", [f"brigand_{n}" for n in range(1, 6)], "Brigand", "cour", "la_meuniere_rouge"),
}


@pytest.fixture(params=STAGES)
def stage(request):
    return Stage(ready_bench(request.param), *STAGES[request.param])


@pytest.fixture
def bench(stage):
    return stage.bench
