"""What an edition says of Dramatic Tasks, Chases and Social Conflict (A38 to A42)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TaskRules:
    rounds: int
    """Of a Dramatic Task, unless the GM says otherwise. So are its `modifier` and its tokens."""
    modifier: int
    tokens: int | None
    """With `None`, they follow from the rounds and from how many may roll."""
    criticals_lose_a_token: bool
    chase_has_a_track: bool
    on_foot: str
    """The trait of a chase on foot."""
    social_steps: tuple[int, int, int]
    """The tokens that get the least help, an agreement on conditions, and more than was asked."""
    social_reads_the_margin: bool
    """Against a rival, those steps are read on the lead. Otherwise any lead wins."""
