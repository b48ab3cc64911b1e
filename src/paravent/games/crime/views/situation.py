"""The scene as a screen shows it: whose phase it is, and the standing buttons."""

from collections.abc import Iterator

from paravent.battlefield.zones import Lock, Obstacle
from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.common.calls import call_shortcuts
from paravent.games.common.cast import Exit, Side
from paravent.games.common.exploration.naming import link_name
from paravent.games.common.views import Shortcut, Situation, Slot
from paravent.games.crime.model.character import CrimeCharacter
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.talents import talent_name
from paravent.games.crime.rules.attempts import barrier_chance, can_improve, locked_doors
from paravent.games.crime.rules.baraka import coup_de_pouce_label
from paravent.games.crime.rules.chance import can_try
from paravent.games.crime.rules.turns import why_not_move, yet_to_act


def situation(scene: CrimeScene) -> Situation:
    if not scene.fighting:
        return Situation(Phrase("crime-free-play"))
    waiting = sorted(yet_to_act(scene), key=lambda c: (c.hidden, not scene.is_engaged(c)))
    active = tuple(character.id for character in waiting)
    standing = scene.sides_standing()
    if len(standing) < len(Side):
        detail = phrase("crime-fight-decided", side=next(iter(standing), "none"))
    elif scene.round == 1 and scene.surprise is scene.phase:
        detail = phrase("crime-surprise-round", side=scene.phase)
    else:
        detail = phrase("crime-left-to-act", count=len(active))
    title = phrase("crime-round", round=scene.round, phase=scene.phase)
    return Situation(title, detail, tuple(_order(scene, active)), active)


def _order(scene: CrimeScene, active: tuple[str, ...]) -> Iterator[Slot]:
    """The players' side, then the foes. Members of a group who stand at the same point share a place."""
    for side in Side:
        slots: dict[tuple[str, bool], list[str]] = {}
        for character in scene.cast.values():
            if character.side is side and character.able:
                done = character.id not in active if side is scene.phase else side is Side.PLAYERS
                slots.setdefault((character.group or character.id, done), []).append(character.id)
        yield from (Slot(tuple(members), done=done) for (_, done), members in slots.items())


def shortcuts(scene: CrimeScene) -> Iterator[Shortcut]:
    yield from _in_a_fight(scene) if scene.fighting else _in_free_play(scene)
    yield from call_shortcuts(scene)
    for who in scene.cast.values():
        if who.last_test and can_improve(scene, who, who.last_test):
            command = Command("coup_de_pouce", who.id)
            label = coup_de_pouce_label(who.last_test.grade)
            yield Shortcut(label, command, on_card=True, luck=True, improves=who.last_test.title)
        if who.wish is not None and who.baraka:
            yield Shortcut(phrase("crime-shortcut-grant", who=who), Command("grant_veine", who.id), luck=True)
        if who.wish is not None:
            yield Shortcut(phrase("crime-shortcut-deny", who=who), Command("deny_veine", who.id))
        if who.untold_blunder:
            label = phrase("crime-shortcut-blunder", who=who)
            yield Shortcut(label, Command("tell_blunder", who.id), opens_form=True)
        if who.held_by is not None and who.side is Side.FOES:
            command = Command("send_off", who.id, {"exit": Exit.TIED_UP.value})
            yield Shortcut(phrase("crime-shortcut-tie-up", who=who), command)


def _in_a_fight(scene: CrimeScene) -> Iterator[Shortcut]:
    decided = not scene.both_sides_stand()
    if not decided:
        yield Shortcut(Phrase(f"crime-shortcut-after-{scene.phase}"), Command("next_phase"), primary=True)
    yield Shortcut(Phrase("crime-action-end_fight"), Command("end_fight"), primary=decided)


def _in_free_play(scene: CrimeScene) -> Iterator[Shortcut]:
    if scene.both_sides_stand():
        yield Shortcut(
            Phrase("crime-action-start_fight"), Command("start_fight"), primary=True, opens_form=True
        )
    yield Shortcut(Phrase("crime-action-end_scene"), Command("end_scene"), opens_form=True)
    zones = scene.battlefield.map.zones
    for door, lock in dict.fromkeys(found for zone in zones for found in locked_doors(scene, zone)):
        nearby = [who for zone in door.between for who in scene.in_zone(zone)]
        yield from _most_gifted(scene, nearby, lock, link_name(scene, door), "unlock", {"door": door.id})
    for zone in zones:
        for obstacle in scene.battlefield.obstacles_left(zone):
            nearby = scene.in_zone(zone.id)
            yield from _most_gifted(
                scene, nearby, obstacle, obstacle.name, "overcome", {"obstacle": obstacle.id}
            )


def _most_gifted(
    scene: CrimeScene,
    nearby: list[CrimeCharacter],
    barrier: Lock | Obstacle,
    name: Text,
    action: str,
    args: dict[str, str],
) -> Iterator[Shortcut]:
    """One tap for whoever is the most gifted among those who stand before a lock or a safe."""
    fit = [who for who in nearby if who.rolls and can_try(who, barrier.test) and not why_not_move(scene, who)]
    if fit:
        who = max(fit, key=lambda who: barrier_chance(scene, who, barrier).total)
        label = phrase("crime-shortcut-barrier", who=who, what=name, talent=talent_name(barrier.test))
        yield Shortcut(label, Command(action, who.id, args), rolls=True)
