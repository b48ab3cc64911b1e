"""Each edition's numbers for tasks and chases."""

from paravent.games.savage.model.task_rules import TaskRules
from paravent.games.savage.model.traits import AGILITY, ATHLETICS

DELUXE_TASKS = TaskRules(
    rounds=5,
    modifier=-2,
    tokens=5,
    criticals_lose_a_token=False,
    chase_has_a_track=False,
    on_foot=AGILITY,
    social_steps=(1, 3, 5),
    social_reads_the_margin=True,
)
SWADE_TASKS = TaskRules(
    rounds=3,
    modifier=0,
    tokens=None,
    criticals_lose_a_token=True,
    chase_has_a_track=True,
    on_foot=ATHLETICS,
    social_steps=(1, 4, 6),
    social_reads_the_margin=False,
)
