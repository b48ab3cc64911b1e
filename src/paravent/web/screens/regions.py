"""A screen as keyed regions of HTML. Each is rendered once for an audience and a language, then shared."""

from collections.abc import Callable, Hashable, Set
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from paravent.games.common.cast import Role
from paravent.games.common.views import Viewer
from paravent.table.heroes.approval import awaiting
from paravent.table.heroes.outlook import open_proposals, outlook_of
from paravent.table.table import Table
from paravent.table.views import Card
from paravent.text.translator import Translator
from paravent.web.access import Screen
from paravent.web.map.drawing import draw
from paravent.web.rendering import render
from paravent.web.screens.shortcuts import for_a_phone, for_the_gm

CARDS_SHOWN = {Screen.GM: 30, Screen.PLAY: 15, Screen.DISPLAY: 6}
_MOST_KEPT = 600


@dataclass(frozen=True, slots=True)
class Frame:
    """All that a screen is sent, apart from the panel, which follows each viewer's own selection."""

    regions: dict[str, Markup]
    cards: dict[int, Markup]
    active: tuple[str, ...]
    revision: str


class Painter:
    """Renders the screens of one table. It keeps each piece until what it was made from changes."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._kept: dict[Hashable, tuple[object, Markup]] = {}

    def frame(
        self,
        screen: Screen,
        viewer: Viewer,
        translator: Translator,
        connected: Set[str],
        viewer_seat: str = "",
    ) -> Frame:
        table, view = self._table, self._table.view(viewer)
        scene, situation, character_views = view.scene, view.situation, view.character_views
        translator = translator.in_edition(scene.edition_id)

        def region(name: str, private: bool = False, **context: Any) -> Markup:
            key = (name, screen, translator, viewer if private else None)
            return self._keep(
                key, context, lambda: render(translator, f"regions/{name}.html", screen=screen, **context)
            )

        def draw_map() -> Markup:
            drawing = draw(scene, character_views, situation.active, narrow=screen is Screen.PLAY)
            return render(
                translator, "regions/map.html", drawing=drawing, interactive=screen is not Screen.DISPLAY
            )

        regions = {
            "title": region("title", title=scene.title),
            "situation": region("situation", situation=situation, cast=scene.cast),
            "map": self._keep(("map", screen, translator), (scene, situation.active), draw_map),
            "cast": region("cast", scene=scene, character_views=character_views, active=situation.active),
            "question": region("question", True, question=view.question, waiting_for=view.waiting_for),
        }
        regions["clocks"] = region(
            "clocks",
            view=view.clocks,
            odds_shown=table.preferences.odds_shown,
            papers=view.papers if screen is Screen.GM else None,
            names={key: character.name for key, character in scene.cast.items()},
        )
        if screen is Screen.DISPLAY:
            regions["party"] = region(
                "party", scene=scene, character_views=character_views, active=situation.active
            )
            regions["shown"] = region("shown", handout=view.papers.on_display)
            regions["turn"] = region("turn", playing=[scene.cast[key] for key in situation.active])
        else:
            heroes = {key for key, character in scene.cast.items() if character.role is Role.PLAYER}
            shortcuts = (
                for_the_gm(view.shortcuts, situation.active, heroes, translator.say)
                if screen is Screen.GM
                else for_a_phone(view.shortcuts)
            )
            regions["shortcuts"] = region("shortcuts", True, shortcuts=shortcuts)
            regions["bars-switch"] = region(
                "bars-switch", table_id=table.id, shown=table.preferences.odds_shown, edition=scene.edition_id
            )
        if screen is Screen.PLAY:
            mine = [character for key, character in scene.cast.items() if key in viewer.characters]
            regions["mine"] = region("mine", True, mine=mine, active=situation.active, asked=view.question)
            own = [one for one in open_proposals(table) if one.seat_id == viewer_seat]
            regions["proposals"] = render(translator, "regions/own-proposals.html", proposals=own, mine=mine)
            regions["papers"] = region("papers", True, papers=view.papers, mine=mine)
        if screen is Screen.GM:
            seats = table.seats.all()
            regions["history"] = region("history", undo=view.undo, redo=view.redo)
            regions["edition"] = region("edition", game=scene.game, edition=scene.edition_id)
            regions["presence"] = region("presence", seats=seats, connected=set(connected))
            regions["seats"] = region("seats", seats=seats, connected=set(connected), cast=scene.cast)
            regions["trust"] = region("trust", table_id=table.id, trusts=table.preferences.trusts_players)
            regions["proposals"] = self._proposals(translator)
            regions["requests-for-seats"] = render(
                translator,
                "seat-requests.html",
                requests=table.seats.requests(),
                connected=connected,
                cast=scene.cast,
            )
        log = table.log(viewer, limit=CARDS_SHOWN[screen])
        if screen is Screen.DISPLAY:
            rolls = [event for card in log for event in card.events if event.tally]
            regions["last-roll"] = region("last-roll", rolls=rolls[-1:])
        cards = {card.number: self._card(card, screen, viewer, translator) for card in log}
        return Frame(regions, cards, situation.active, view.revision)

    def _proposals(self, translator: Translator) -> Markup:
        table = self._table
        waiting, scene, names = (
            awaiting(table),
            table.scene,
            {seat.id: seat.name for seat in table.seats.all()},
        )

        def cards() -> Markup:
            outlooks = [outlook_of(table.game, scene, proposal) for proposal in waiting]
            return render(
                translator, "regions/proposals.html", outlooks=outlooks, names=names, cast=scene.cast
            )

        return self._keep(("proposals", translator), waiting and (waiting, names, scene), cards)

    def _card(self, card: Card, screen: Screen, viewer: Viewer, translator: Translator) -> Markup:
        has_buttons = card.second_thoughts or card.shortcuts
        key = (card.number, screen is Screen.GM, translator, viewer if has_buttons else None)
        return self._keep(key, card, lambda: render(translator, "regions/card.html", card=card))

    def _keep(self, key: Hashable, source: object, make: Callable[[], Markup]) -> Markup:
        kept = self._kept.get(key)
        if kept is None or kept[0] != source:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            kept = self._kept[key] = (source, make())
        return kept[1]
