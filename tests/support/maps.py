"""Scenes of no game in particular, for the tests of the drawn map."""

from dataclasses import dataclass
from random import Random

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Cover, Explosive, Light, Link, LinkKind, Lock, Obstacle, Trap, Zone
from paravent.games.common.cast import Character, Role
from paravent.games.common.scene import Scene

PLACES = ("Quai", "Grande salle des machines", "Cour", "Chapelle", "Toits", "Cave à charbon", "Verrière")
SCENERY = ("tonneaux", "lourdes tentures", "bec de gaz", "comptoir d’acajou")
HEROES = ("Mimi Pince-Fine", "Gros Léon", "Le Baron", "Maëlle", "Capitaine Aubrac", "Marius")


@dataclass(slots=True)
class Figure(Character):
    hurt: bool = False

    @property
    def down(self):
        return self.hurt

    def fresh(self, new_id, name):
        return Figure(new_id, name, self.role)


def scene_of(zones=(), links=(), cast=()):
    """`cast` pairs each figure with the id of its zone."""
    scene = Scene(battlefield=Battlefield(ZoneMap(tuple(zones), tuple(links))))
    for figure, zone in cast:
        scene.add(figure, zone)
    return scene


def random_scene(seed, zones, fighters, crowded=0):
    """The first `crowded` fighters all stand in the first zone."""
    luck = Random(seed)
    ids = [f"z{rank}" for rank in range(zones)]
    pairs = [(luck.choice(ids[max(0, rank - 3) : rank]), ids[rank]) for rank in range(1, zones)]
    pairs += [tuple(luck.sample(ids, 2)) for _ in range(zones // 3)]
    scene = scene_of(
        [_zone(luck, key) for key in ids], [_link(luck, f"l{rank}", pair) for rank, pair in enumerate(pairs)]
    )
    for rank in range(fighters):
        scene.add(_figure(luck, rank), luck.choice(ids[: 1 if rank < crowded else zones] or [""]))
    for figure in scene.cast.values():
        foes = [other for other in scene.in_zone(scene.zone_of(figure).id) if other.opposes(figure)]
        if foes and luck.random() < 0.4:
            scene.battlefield.engage(figure.id, luck.choice(foes).id)
    return scene


def _zone(luck, key):
    def sometimes(prop):
        return (prop,) if luck.random() < 0.15 else ()

    return Zone(
        key,
        luck.choice(PLACES),
        scenery=tuple(luck.sample(SCENERY, luck.randrange(4))),
        cover=luck.choice([Cover.NONE, *Cover]),
        light=luck.choice([Light.LIT] * 3 + [*Light]),
        traps=sometimes(Trap(f"{key}-trap", "Planche sciée")),
        explosives=sometimes(Explosive(f"{key}-keg", "Baril de poudre")),
        obstacles=sometimes(Obstacle(f"{key}-safe", "Coffre-fort", "sesame")),
    )


def _link(luck, key, pair):
    kind = luck.choice([LinkKind.OPEN, LinkKind.DOOR, *LinkKind])
    lock = Lock("crochetage") if kind is LinkKind.DOOR and luck.random() < 0.4 else None
    return Link(key, pair, kind, luck.choice(["", "", "", "porte de service"]), luck.random() < 0.15, lock)


def _figure(luck, rank):
    if rank < len(HEROES):
        return Figure(f"c{rank}", HEROES[rank], Role.PLAYER)
    group, role = luck.choice(
        [("Brigand", Role.FOE)] * 4 + [("Batelier", Role.ALLY), ("Agent", Role.FOE), ("Badaud", Role.NEUTRAL)]
    )
    hidden, hurt = luck.random() < 0.1, luck.random() < 0.1
    return Figure(f"c{rank}", f"{group} {rank - len(HEROES) + 1}", role, group, hidden, hurt=hurt)


def overlap(one, other):
    """Whether two boxes share more than a rounding error."""
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.02 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.02


def holds(outer, inner):
    margins = (inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom)
    return min(margins) > -0.02
