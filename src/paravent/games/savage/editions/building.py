"""Each edition's numbers for building and advancing a hero."""

from paravent.games.savage.content.loading import load_ancestries
from paravent.games.savage.model.build_rules import BuildRules
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.traits import AGILITY, STRENGTH

DELUXE_BUILDING = BuildRules(
    ancestries=load_ancestries("deluxe"),
    skill_points=15,
    most_majors=1,
    most_minors=2,
    funds_a_point=1,
    ancestral_lift=0,
    free_language=False,
    counts_experience=True,
    new_skill_takes_an_advance=True,
    drops_hindrances=False,
    backgrounds_come_first=True,
    later_power_points=0,
    pounds_a_step=0,
    pounds_a_side=5,
    load_penalties=(-1, -2, -3),
    burdened=(AGILITY, STRENGTH),
)
SWADE_BUILDING = BuildRules(
    ancestries=load_ancestries("swade"),
    skill_points=12,
    most_majors=2,
    most_minors=4,
    funds_a_point=2,
    ancestral_lift=1,
    free_language=True,
    counts_experience=False,
    new_skill_takes_an_advance=False,
    drops_hindrances=True,
    backgrounds_come_first=False,
    later_power_points=2,
    pounds_a_step=20,
    pounds_a_side=0,
    load_penalties=(-2,),
    burdened=(AGILITY, Purpose.RUN, Purpose.RESIST_FATIGUE),
)
EVERY_ANCESTRY = (*SWADE_BUILDING.ancestries.values(), *DELUXE_BUILDING.ancestries.values())
