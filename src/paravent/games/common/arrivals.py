"""Adding characters to a scene, whoever makes them."""

from paravent.engine.errors import Impossible
from paravent.engine.names import new_id
from paravent.games.common.cast import Character
from paravent.games.common.scene import MAX_CAST, AnyScene

MAX_REINFORCEMENTS = 50


def check_room(scene: AnyScene, newcomers: int) -> None:
    if len(scene.cast) + newcomers > MAX_CAST:
        raise Impossible("scene-cast-full", limit=MAX_CAST)


def bring_in(
    scene: AnyScene, model: Character, name: str, count: int, zone: str, *, hidden: bool
) -> list[Character]:
    """Adds fresh copies of a character. Several, or any whose name is taken, are numbered as a group."""
    check_room(scene, count)
    namesakes = [other for other in scene.cast.values() if name in (other.name, other.group)]
    group = name if count > 1 or namesakes else None
    names = {other.name for other in scene.cast.values()}
    numbered = (f"{name} {number}" for number in range(len(namesakes) + 1, 2 * MAX_CAST + 2))
    arrivals = []
    for _ in range(count):
        given = next(candidate for candidate in numbered if candidate not in names) if group else name
        arrival = scene.fresh(model, new_id(given, scene.cast), given)
        arrival.group, arrival.hidden, arrival.portrait = group, hidden, model.portrait
        arrival.temper = model.temper
        scene.add(arrival, zone)
        arrivals.append(arrival)
    scene.record("scene-arrived", who=tuple(arrivals), count=count)
    return arrivals
