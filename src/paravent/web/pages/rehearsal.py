"""The rehearsal page, and what its script asks for. All of it is the GM's."""

from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from paravent.engine.commands import Command, Value
from paravent.engine.errors import Impossible
from paravent.formats.ready_scenes import ready_scene
from paravent.games.common.effects import Until
from paravent.games.common.gm.groups import RESIZE_GROUP, Group, foe_groups
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import GM
from paravent.games.registry import in_edition
from paravent.games.rehearsal import TACTICS
from paravent.simulation.balancing import DEFAULT_PERCENT, Curve
from paravent.simulation.report import Report, SampleKind
from paravent.simulation.weighing import Weighing
from paravent.table.draft import scene_to_play
from paravent.table.table import Table
from paravent.table.views import Card
from paravent.text.reports import Reporter
from paravent.web.access import GmOnly, TheSaves, TheTranslator, require_gm, table_of
from paravent.web.pages.entrance import tidy_link
from paravent.web.pages.moved import follow_scene
from paravent.web.rehearsals import charts
from paravent.web.rehearsals.rehearsal_runner import TheRehearsalRunner
from paravent.web.rendering import page, render

MOST_TURNS_SHOWN = 400
_USUAL_WITHIN = 3
_PRECISIONS = (5, _USUAL_WITHIN, 1)

router = APIRouter()


@router.get("/tables/{table_id}/rehearsal")
def table_page(request: Request, table_id: str) -> Response:
    if redirection := tidy_link(request):
        return redirection
    require_gm(request)
    table = table_of(request, table_id)
    return follow_scene(request, table) or _page(request, scene_to_play(table), {"table": table.id}, table)


@router.get("/ready/{name}/rehearsal")
def ready_page(request: Request, name: str, edition: str | None = None) -> Response:
    if redirection := tidy_link(request):
        return redirection
    require_gm(request)
    source = {"ready": name} if edition is None else {"ready": name, "edition": edition}
    return _page(request, in_edition(ready_scene(name), edition), source, None)


@router.get("/rehearsals/{rehearsal_id}", dependencies=[GmOnly])
def figures(
    rehearsal_id: str, rehearsal_runner: TheRehearsalRunner, translator: TheTranslator
) -> dict[str, object]:
    rehearsal = rehearsal_runner.find(rehearsal_id)
    translator = translator.in_edition(rehearsal.scene.edition_id)
    running, latest, done = not rehearsal.over.is_set(), rehearsal.latest, 0
    context = {"words": Reporter(translator), "charts": charts, "rehearsal": rehearsal, "running": running}
    regions = {}
    if isinstance(latest, Report):
        done = latest.fights
        for name in ("progress", "lead", "risks", "rounds"):
            regions[name] = render(translator, f"rehearsal/{name}.html", report=latest, **context)
    elif isinstance(latest, Curve):
        regions["curve"] = render(translator, "rehearsal/curve.html", curve=latest, **context)
    elif isinstance(latest, Weighing):
        regions["weights"] = render(translator, "rehearsal/weights.html", weighing=latest, **context)
    problem = translator.say(rehearsal.problem) if rehearsal.problem else None
    return {"running": running, "done": done, "regions": regions, "problem": problem}


@router.get("/rehearsals/{rehearsal_id}/{kind}", dependencies=[GmOnly])
def sample(
    rehearsal_id: str, kind: SampleKind, rehearsal_runner: TheRehearsalRunner, translator: TheTranslator
) -> dict[str, str]:
    rehearsal = rehearsal_runner.find(rehearsal_id)
    translator = translator.in_edition(rehearsal.scene.edition_id)
    if not isinstance(report := rehearsal.latest, Report):
        raise Impossible("rehearsal-nothing-yet")
    fight = rehearsal_runner.replay(report.plan, report.sample_number(kind))
    cards = [Card(number, events) for number, events in enumerate(fight.turns[:MOST_TURNS_SHOWN], 1)]
    summary, cut = Reporter(translator).summary(report.plan, fight), len(fight.turns) - len(cards)
    return {"html": render(translator, "rehearsal/sample.html", summary=summary, cards=cards, cut=cut)}


@router.post("/rehearsals/{rehearsal_id}/apply", dependencies=[GmOnly])
def apply_suggestion(
    request: Request,
    rehearsal_id: str,
    rehearsal_runner: TheRehearsalRunner,
    saves: TheSaves,
    translator: TheTranslator,
    stat: str | None = None,
) -> dict[str, object]:
    """On the table that was balanced or, for a scene that has none, on a new one. `stat` names a tweak."""
    rehearsal = rehearsal_runner.find(rehearsal_id)
    if not isinstance(curve := rehearsal.latest, Curve) or curve.suggested is None:
        raise Impossible("rehearsal-nothing-yet")
    command = Command(RESIZE_GROUP.id, args={"group": curve.group.id, "size": curve.suggested})
    said = translator("rehearsal-applied", group=curve.group.name, size=curve.suggested)
    if stat is not None:
        if (tweak := next((one for one in curve.tweaks if one.stat == stat), None)) is None:
            raise Impossible("rehearsal-nothing-yet")
        fields: dict[str, Value] = {"modifier": tweak.by, "stat": stat, "lasts": str(Until.REMOVED)}
        command = Command("boost", curve.group.members[0].id, fields)
        said = translator("rehearsal-tweak-applied", change=Reporter(translator).tweak_name(curve, tweak))
    if rehearsal.table_id is None:
        opened = saves.create(rehearsal.scene)
        opened.submit(command)
        return {"go": f"/tables/{opened.id}/gm"}
    table = table_of(request, rehearsal.table_id)
    if _standing(scene_to_play(table)) != _standing(rehearsal.scene):
        raise Impossible("rehearsal-table-changed")
    table.submit(command)
    resized = foe_groups(scene_to_play(table))
    groups = render(translator, "rehearsal/groups.html", groups=resized, chosen=curve.group.id)
    return {"said": said, "groups": groups, "lone_foe": _has_one_foe(resized)}


def _has_one_foe(groups: Iterable[Group]) -> bool:
    return sum(group.size for group in groups) < 2


def _page(request: Request, scene: AnyScene, source: dict[str, str], table: Table | None) -> Response:
    return page(
        request,
        "rehearsal/page.html",
        200,
        scene.edition_id,
        scene=scene,
        source=source,
        table=table,
        question_open=table is not None and table.view(GM).question is not None,
        groups=(groups := foe_groups(scene)),
        lone_foe=_has_one_foe(groups),
        chosen=None,
        tactics=TACTICS,
        precisions=_PRECISIONS,
        usual_within=_USUAL_WITHIN,
        usual_percent=DEFAULT_PERCENT,
        kinds=SampleKind,
    )


def _standing(scene: AnyScene) -> set[str]:
    return {key for key, character in scene.cast.items() if character.able}
