"""A character being made or edited: the form so far, and the sheet that it would give."""

from dataclasses import dataclass, replace

from paravent.engine.commands import Command
from paravent.engine.errors import ParaventError
from paravent.engine.phrases import Phrase
from paravent.games.common.cast import Character
from paravent.games.common.forms.fields import Field, FieldKind
from paravent.games.common.forms.form import Form
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import CharacterView
from paravent.games.legality import first_roll
from paravent.games.protocol import AnyGame
from paravent.games.stage import SceneStage

_TYPED = (FieldKind.NUMBER, FieldKind.TEXT, FieldKind.LONG_TEXT)


@dataclass(frozen=True, slots=True)
class SheetDraft:
    command: Command
    """With those of the values given that its form still reads."""
    fields: tuple[Field, ...]
    notes: tuple[Phrase, ...]
    problem: Phrase | None
    refusal: Phrase | None
    """What the rules have against it, which the GM may overrule."""
    character: Character | None = None
    character_view: CharacterView | None = None
    scene: AnyScene | None = None
    """As it would be afterwards."""


def draft(game: AnyGame, scene: AnyScene, command: Command) -> SheetDraft:
    """It changes nothing. A character who only lacks a name is still drawn."""
    form, stage = (
        Form(game.action(command.action).domain, command.args, lenient=True),
        SceneStage(game, scene, logged=False),
    )
    refusals: list[Phrase] = []
    problem = None
    try:
        first_roll(stage.fill_in(command, form, refusals))
    except ParaventError as error:
        problem = error.problem
    # A choice that another field has outdated takes its default. What was typed stays, with its fault.
    mistyped = [
        field.name for field in form.fields if field.name in form.passed_over and field.kind in _TYPED
    ]
    fields = tuple(
        replace(field, value=command.args[field.name]) if field.name in mistyped else field
        for field in form.fields
    )
    problem = form.passed_over[mistyped[0]].problem if mistyped else problem
    args = {field.name: field.value for field in fields if field.name in command.args}
    result = SheetDraft(
        replace(command, args=args),
        fields,
        tuple(form.notes),
        problem,
        next(iter(refusals), None),
    )
    if problem is None:
        after = stage.scene
        character = after.character(command.actor) if command.actor else list(after.cast.values())[-1]
        view = game.character_view(after, character)
        return replace(result, character=character, character_view=view, scene=after)
    if problem.key == "scene-name-needed":
        named = draft(game, scene, replace(command, args={**command.args, "name": "…"}))
        fields = tuple(replace(field, value="") if field.name == "name" else field for field in named.fields)
        return replace(result, fields=fields, character=named.character, character_view=named.character_view)
    return result
