"""The cast as it is printed: each sheet with its plain numbers, and boxes for what changes in play."""

from dataclasses import dataclass, replace

from paravent.games.common.campaign.roster import bring_on, meeting_place
from paravent.games.common.cast import Character, Role
from paravent.games.common.paper import Track
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import CharacterView
from paravent.games.protocol import AnyGame


@dataclass(frozen=True, slots=True)
class PrintedSheet:
    """Members of a group who have the same sheet share one."""

    character_view: CharacterView
    members: list[tuple[Character, tuple[Track, ...]]]


def printed_cast(game: AnyGame, scene: AnyScene, *, of_players: bool) -> list[PrintedSheet]:
    """Of the players' characters, or of all the others. Those who sit the scene out come last."""
    scene = scene.copy()
    for absent in scene.offstage:
        if not game.interlude.is_dead(absent):
            bring_on(game.interlude, scene, absent, meeting_place(scene))
    found: list[tuple[object, PrintedSheet]] = []
    for character in scene.cast.values():
        if (character.role is Role.PLAYER) != of_players:
            continue
        character_view = _rested(game, scene, character)
        likeness = (character.group or character.id, character.role, character.notes, character_view)
        sheet = next((sheet for other, sheet in found if other == likeness), None)
        if sheet is None:
            found.append((likeness, sheet := PrintedSheet(character_view, [])))
        sheet.members.append((character, tuple(game.paper.tracks(scene, character))))
    return [sheet for _, sheet in found]


def printed_sheet(game: AnyGame, scene: AnyScene, character: Character) -> PrintedSheet:
    return PrintedSheet(
        _rested(game, scene, character), [(character, tuple(game.paper.tracks(scene, character)))]
    )


def _rested(game: AnyGame, scene: AnyScene, character: Character) -> CharacterView:
    """A wound or a stance of the moment must not be printed into the numbers."""
    rested = scene.fresh(character, character.id, character.name)
    rested.possessions, rested.purse = character.possessions, character.purse
    character_view = game.character_view(scene, rested)
    sections = tuple(
        replace(section, entries=tuple(replace(entry, opens=None) for entry in section.entries))
        for section in character_view.sections
        if section.entries
    )
    # A figure that is also a line of the sheet, such as the weapon in hand, is not printed twice.
    listed = [entry.label for section in sections for entry in section.entries]
    figures = tuple(figure for figure in character_view.figures if figure.label not in listed)
    return CharacterView(character_view.kind, figures=figures, sections=sections)
