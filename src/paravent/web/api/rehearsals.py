"""The routes under `/api/v1/rehearsals`, all the GM's. The rehearsal page starts and cancels through them."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from paravent.engine.errors import BadInput
from paravent.games.common.scene import AnyScene
from paravent.games.registry import in_edition
from paravent.simulation.balancing import DEFAULT_PERCENT, FIGHTS_A_SIZE, Balancing, Curve
from paravent.simulation.fights import DEFAULT_TACTICS, plan_for
from paravent.simulation.report import Report
from paravent.simulation.runs import fights_for, run
from paravent.simulation.weighing import FIGHTS_A_FOE, Weighing, weigh
from paravent.table.draft import scene_to_play
from paravent.text.figures import curve_figures, report_figures, weighing_figures
from paravent.text.translator import Translator
from paravent.web.access import GmOnly, TheTranslator, table_of
from paravent.web.api.orders import Id, NewTable
from paravent.web.api.replies import Problem
from paravent.web.rehearsals.rehearsal_runner import Rehearsal, Steps, TheRehearsalRunner

MOST_FIGHTS = 20_000

router = APIRouter(prefix="/rehearsals", dependencies=[GmOnly])


class NewRehearsal(NewTable):
    """One of `table`, `ready` and `toml`."""

    table: Id | None = Field(
        None,
        description="The id of a table as it stands, or of a prepared scene with the party as it is now.",
    )
    fights: Annotated[int, Field(ge=1, le=MOST_FIGHTS)] | None = None
    within: float | None = Field(None, description="Stop once the chance to win is known to so many points.")
    seed: Annotated[int, Field(gt=-(2**63), lt=2**63)] | None = None
    tactics: Id = DEFAULT_TACTICS
    foe_tactics: Id | None = Field(None, description="If the foes are not to play like the players.")
    weigh_foes: bool = Field(False, description="Play it again with one foe fewer of each group.")
    balance: Id | None = Field(None, description="A group of foes, to get the curve over its size.")
    chance: int = Field(DEFAULT_PERCENT, description="With `balance`: the wanted chance to win, in percent.")


class RehearsalReply(BaseModel):
    id: str
    running: bool
    result: dict[str, Any] | None = Field(description="So far, as `paravent simulate --json` prints it.")
    problem: Problem | None


@router.post("", status_code=202)
def start_rehearsal(
    wanted: NewRehearsal, request: Request, rehearsal_runner: TheRehearsalRunner, translator: TheTranslator
) -> RehearsalReply:
    """Starts to rehearse a fight, or to balance it. It changes no table."""
    scene = _scene_of(wanted, request)
    if (wanted.balance is not None) + (wanted.within is not None) + wanted.weigh_foes > 1:
        raise BadInput("rehearsal-one-kind")
    steps: Steps
    if wanted.balance is not None:
        fights = wanted.fights or FIGHTS_A_SIZE
        balancing = Balancing(
            scene, wanted.balance, wanted.chance, wanted.tactics, wanted.seed, wanted.foe_tactics
        )
        steps = partial(balancing.search, fights)
    elif wanted.weigh_foes:
        fights = wanted.fights or FIGHTS_A_FOE
        steps = partial(
            weigh, plan_for(scene, wanted.tactics, wanted.seed, wanted.foe_tactics), scene, fights
        )
    else:
        fights = min(fights_for(wanted.fights, wanted.within), MOST_FIGHTS)
        plan = plan_for(scene, wanted.tactics, wanted.seed, wanted.foe_tactics)
        steps = partial(run, plan, fights, within=wanted.within)
    rehearsal = Rehearsal(scene, wanted.table, fights, wanted.within)
    rehearsal_runner.start(rehearsal, steps)
    return _reply(rehearsal, translator)


@router.get("/{id}")
def read_rehearsal(
    id: str, rehearsal_runner: TheRehearsalRunner, translator: TheTranslator
) -> RehearsalReply:
    """Its figures so far."""
    return _reply(rehearsal_runner.find(id), translator)


@router.delete("/{id}")
def cancel_rehearsal(
    id: str, rehearsal_runner: TheRehearsalRunner, translator: TheTranslator
) -> RehearsalReply:
    """Stops it, and keeps its figures."""
    rehearsal = rehearsal_runner.find(id)
    rehearsal.over.set()
    return _reply(rehearsal, translator)


def _scene_of(wanted: NewRehearsal, request: Request) -> AnyScene:
    if [wanted.table, wanted.ready, wanted.toml].count(None) != 2:
        raise BadInput("rehearsal-one-scene")
    if wanted.table is None:
        return wanted.scene()
    return in_edition(scene_to_play(table_of(request, wanted.table)), wanted.edition)


def _reply(rehearsal: Rehearsal, translator: Translator) -> RehearsalReply:
    # This is read first, so that the figures of one that is over are its last.
    running, result = not rehearsal.over.is_set(), None
    match rehearsal.latest:
        case Report() as report:
            result = report_figures(report)
        case Curve() as curve:
            result = curve_figures(curve)
        case Weighing() as weighing:
            result = weighing_figures(weighing)
    error = rehearsal.problem
    problem = Problem(code=error.code, message=translator.say(error), overrulable=False) if error else None
    return RehearsalReply(id=rehearsal.id, running=running, result=result, problem=problem)
