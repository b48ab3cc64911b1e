"""What both tactics ask alike."""

from paravent.games.savage.state import Fighter, SavageScene


def opponents(scene: SavageScene, fighter: Fighter) -> list[Fighter]:
    """Those who are able and in sight, in the order of the cast."""
    return [
        other for other in scene.cast.values() if other.opposes(fighter) and other.able and not other.hidden
    ]
