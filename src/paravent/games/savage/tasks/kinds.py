"""The kinds of task, in the order of their form."""

from paravent.games.savage.tasks.chase_actions import ON_A_TRACK, WITH_CARDS
from paravent.games.savage.tasks.dramatic import DramaticTask
from paravent.games.savage.tasks.quick import QuickEncounter
from paravent.games.savage.tasks.social import SocialConflict

TASKS = (DramaticTask(), ON_A_TRACK, WITH_CARDS, QuickEncounter(), SocialConflict())
