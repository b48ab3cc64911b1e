"""The numbers in which the editions differ when a hero is built, advanced or loaded."""

from collections.abc import Mapping
from dataclasses import dataclass

from paravent.games.savage.model.career import Ancestry
from paravent.games.savage.model.purposes import Purpose


@dataclass(frozen=True, slots=True)
class BuildRules:
    ancestries: Mapping[str, Ancestry]
    skill_points: int
    most_majors: int
    """The Major Hindrances that earn points, and likewise the Minor ones (B5)."""
    most_minors: int
    funds_a_point: int
    """How many times the starting funds a Hindrance point buys (B6)."""
    ancestral_lift: int
    """How far past d12 a trait that starts at d6 can go (B14)."""
    free_language: bool
    counts_experience: bool
    """Advances come of experience points, and those of allies of a die (B16, B19)."""
    new_skill_takes_an_advance: bool
    drops_hindrances: bool
    backgrounds_come_first: bool
    """A background Edge is meant for creation (B7)."""
    later_power_points: int
    """What an Edge that is taken once a Rank gives when a Legendary hero takes it again. 0 forbids that."""
    pounds_a_step: int
    """The load limit is this for each step of Strength, and `pounds_a_side` for each side (B11)."""
    pounds_a_side: int
    load_penalties: tuple[int, ...]
    """Over once the limit, twice, and so on."""
    burdened: tuple[str | Purpose, ...]
    """The attributes, with their skills, and the other rolls that a load weighs on."""
