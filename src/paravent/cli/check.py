"""`paravent check`: whether a scene file loads, and what was understood of it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import typer

from paravent.cli.terminal import AsJson, Terminal, terminal_of
from paravent.engine.errors import BadInput
from paravent.engine.faults import printable
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.text.bidi import isolated


def check(
    context: typer.Context,
    path: Annotated[str, typer.Argument(metavar="SCENE")],
    as_json: AsJson = False,
    as_toml: Annotated[bool, typer.Option("--toml")] = False,
) -> None:
    from paravent.formats.canonical import canonical, scene_toml
    from paravent.formats.ready_scenes import named_scene
    from paravent.formats.registry import FORMATS
    from paravent.games.common.editions import edition_name
    from paravent.games.common.map_editor.advice import gaps
    from paravent.games.registry import builds_of

    if as_json and as_toml:
        raise BadInput("cli-either", first="--json", second="--toml")
    terminal, scene = terminal_of(context), named_scene(path)
    builds = builds_of(scene)
    if as_json:
        terminal.json(_with_builds(canonical(scene), builds))
    elif as_toml:
        terminal.file(scene_toml(scene))
    else:
        title, game = scene.title or printable(path), Phrase(f"cli-game-{scene.game}")
        if scene.edition_id:
            game = phrase("scene-game-edition", game=game, edition=edition_name(scene.game, scene.edition_id))
        zones = len(scene.battlefield.map.zones)
        terminal.say(phrase("cli-check-ready", title=title, game=game, zones=zones, cast=len(scene.cast)))
        _summarise(terminal, canonical(scene))
        for character, problems in builds:
            for problem in problems:
                terminal.say(phrase("cli-check-build", name=character, problem=problem))
        for gap in gaps(scene.battlefield.map):
            terminal.say(gap)
        if own_names := list(FORMATS[scene.game].kept_as_text(scene)):
            terminal.table([Phrase("cli-check-as-text"), ""], [(name, _slip(m)) for name, m in own_names])


def _with_builds(document: dict[str, Any], builds: Sequence[tuple[str, Sequence[Phrase]]]) -> dict[str, Any]:
    """A group's entry stands for its first member."""
    from paravent.games.common.building import problem_code

    by_name = dict(builds)
    for entry in document["cast"]:
        if (
            problems := by_name.get(f"{entry['name']} 1" if entry["count"] > 1 else entry["name"])
        ) is not None:
            codes = list(dict.fromkeys(map(problem_code, problems)))
            entry["build"] = {"legal": not codes, "problems": codes}
    return document


def _summarise(terminal: Terminal, document: Mapping[str, Any]) -> None:
    for key, row, headings in (
        ("zones", _zone, ("zone", "cover", "light", "props")),
        ("links", _link, ("link", "kind")),
        ("cast", _character, ("character", "role", "zone")),
    ):
        if document[key]:
            terminal.table([Phrase(f"cli-check-{name}") for name in headings], map(row, document[key]))


def _zone(zone: Mapping[str, Any]) -> list[Text]:
    names = (prop["name"] for key in ("traps", "explosives", "obstacles") for prop in zone[key])
    props = ", ".join(map(isolated, names))
    return [zone["name"], *(Phrase(f"scene-{key}-{zone[key]}") for key in ("cover", "light")), props]


def _link(link: Mapping[str, Any]) -> list[Text]:
    kind = Phrase("cli-check-locked-door" if "lock" in link else f"scene-link-{link['kind']}")
    return [(" > " if link["one_way"] else " – ").join(map(isolated, link["between"])), kind]


def _character(entry: Mapping[str, Any]) -> list[Text]:
    name = f"{isolated(entry['name'])} × {entry['count']}" if entry["count"] > 1 else entry["name"]
    shown = phrase("cli-check-hidden", name=name) if entry["hidden"] else name
    return [shown, Phrase(f"scene-role-{entry['role']}"), entry.get("zone", "")]


def _slip(meant: str | None) -> Text:
    return phrase("engine-did-you-mean", name=meant) if meant else ""
