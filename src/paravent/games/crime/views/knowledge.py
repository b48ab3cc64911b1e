"""What the players may know of a scene. Everything here is an allow-list."""

from dataclasses import replace

from paravent.battlefield.chart import chart_of
from paravent.engine.copying import only
from paravent.games.common.knowledge import IN_PLAIN_SIGHT, known_scene
from paravent.games.common.scene import Call
from paravent.games.common.views import Viewer
from paravent.games.crime.model.character import CrimeCharacter, GoalKind, LastTest
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.talents import Talent
from paravent.games.crime.rules.secrets import found_out_sheet

_VISIBLE = (
    *IN_PLAIN_SIGHT,
    *("health", "knockout", "stunned", "reeling", "cared_for", "scenes_without_care"),
    *("turn", "movement", "halted", "pris_de_court", "sans_defense", "cover_in", "fleeing"),
    *("in_hand", "dropped"),
)
_ON_AN_OPEN_SHEET = ("sheet", "possessions", "purse", "baraka", "fired", "wish", "riposte")
_IN_A_CALL = (
    "talent",
    "use",
    "difficulty",
    "target",
    "also_against",
    "opposition",
    "purpose",
    "takes_action",
)


def known_to(viewer: Viewer, scene: CrimeScene) -> CrimeScene:
    if viewer.is_gm:
        return scene

    def known_character(character: CrimeCharacter) -> CrimeCharacter:
        holder = scene.cast.get(character.held_by or "")
        held_by = holder.id if holder and not holder.hidden else None
        if scene.is_open(character):
            test = character.last_test and _known_test(scene, character.last_test)
            return only(character, *_VISIBLE, *_ON_AN_OPEN_SHEET, held_by=held_by, last_test=test)
        return only(character, *_VISIBLE, held_by=held_by, sheet=found_out_sheet(character))

    # An ambush is a secret until it is sprung.
    surprise = scene.surprise if scene.fighting else None
    known = known_scene(scene, known_character, settings=scene.settings, phase=scene.phase, surprise=surprise)
    known.calls = tuple(_known_call(known, call) for call in known.calls)
    return known


def _known_test(scene: CrimeScene, test: LastTest) -> LastTest:
    """Its goal has the id that the players' map gives it."""
    title = test.title if test.title and scene.names_nothing_hidden(test.title) else None
    goal = test.goal
    if goal and goal.aim is not GoalKind.RIVAL:
        chart = chart_of(scene.battlefield)
        goal = replace(goal, id=chart.ids.get(goal.id) or chart.zone_id(goal.id, test.zone))
    return only(test, "talent", "grade", "zone", "pushed", "to_beat", goal=goal, title=title)


def _known_call(known: CrimeScene, call: Call) -> Call:
    """A test's form has some fields and values only because of its foes' points forts."""
    foes = [known.cast[key] for key in call.title.mentions() - {call.who}]
    strengths = {talent for foe in foes for talent in foe.sheet.strengths}
    allowed = {
        "foe_attack": bool(foes),
        "also_relevant": call.args.get("also_relevant") in strengths,
        "autorite": Talent.AUTORITE in strengths,
    }
    args = {name: value for name, value in call.args.items() if name in _IN_A_CALL or allowed.get(name)}
    return replace(call, args=args)
