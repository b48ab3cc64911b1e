"""The table as one viewer sees it, between two changes. A player's is built from `known_to` alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NoReturn

from paravent.engine.commands import Command
from paravent.engine.errors import Impossible
from paravent.engine.events import Event, Tally
from paravent.engine.phrases import Named, Phrase, phrase
from paravent.games import offers
from paravent.games.common.campaign.roster import bring_on, meeting_place
from paravent.games.common.cast import Character
from paravent.games.common.knowledge import known_tally
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Hint, Portrait, Shortcut, Situation, Spot, Viewer
from paravent.games.offers import Offer, Preview
from paravent.games.protocol import AnyGame
from paravent.games.roller import FREE_ROLL
from paravent.games.stage import GM_FIELDS
from paravent.table import permissions
from paravent.table.codec import fingerprint
from paravent.table.history import RECENT, History
from paravent.table.steps import Posed, Step
from paravent.table.views import Asked, AskedOption, Card, TableView


@dataclass(frozen=True)
class Picture:
    """How a game describes a scene. Players who know the same things share one."""

    scene: AnyScene
    situation: Situation
    portraits: Mapping[str, Portrait]
    shortcuts: tuple[Shortcut, ...]

    @staticmethod
    def of(game: AnyGame, scene: AnyScene) -> "Picture":
        portraits = {key: game.portrait(scene, character) for key, character in scene.cast.items()}
        return Picture(scene, game.situation(scene), portraits, tuple(game.shortcuts(scene)))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.scene)


def portrait_of(game: AnyGame, scene: AnyScene, member: Character) -> Portrait:
    """Someone who sits the scene out is described as they would be on entering it."""
    if member.id not in scene.cast:
        scene = scene.copy()
        member = bring_on(game.interlude, scene, member, meeting_place(scene))
    return game.portrait(scene, member)


def _waiting(posed: Posed, viewer: Viewer) -> Phrase:
    who = posed.question.who
    known = who is not None and (viewer.is_gm or posed.public)
    return phrase("table-waiting-for", who=who) if who and known else Phrase("table-waiting-for-gm")


def refuse_while_open(posed: Posed, viewer: Viewer) -> NoReturn:
    reason = _waiting(posed, viewer)
    raise Impossible(reason.key, **reason.params)


class Sight:
    """Only its constructor and `log` read the history, and so need the table's lock."""

    def __init__(self, game: AnyGame, history: History, viewer: Viewer, picture: Picture) -> None:
        self._game, self._history, self._viewer = game, history, viewer
        self._head = history.head
        self.known = picture.scene
        self._own = permissions.played_by(viewer, self.known)
        posed = self._head.question
        noticed = viewer.is_gm or (posed is not None and posed.public) or bool(self._head.players_events)
        self._waiting = _waiting(posed, viewer) if posed and noticed else None
        self._menus: dict[str | None, list[Offer]] = {}
        self._thoughts: dict[int, tuple[Asked, ...]] = {}
        for step, thought in history.open_thoughts():
            if self.may_answer(thought):
                self._thoughts[step.number] = (*self._thoughts.get(step.number, ()), self._asked(thought))
        self._shortcuts: dict[int | None, tuple[Shortcut, ...]] = {}
        for shortcut in picture.shortcuts:
            if self._may_play(shortcut.command) and not self._must_wait(shortcut.command):
                place = self._last_roll(shortcut.command.actor) if shortcut.on_card else None
                self._shortcuts[place] = (*self._shortcuts.get(place, ()), shortcut)
        self.view = self._view(picture, posed)

    def may_answer(self, posed: Posed) -> bool:
        who = posed.question.who
        return self._viewer.is_gm or (posed.public and who is not None and who.id in self._own)

    def log(self, before: int | None, limit: int) -> list[Card]:
        steps = self._history.backwards(for_players=not self._viewer.is_gm, before=before)
        cards = (card for card in map(self._card, steps) if card.events or card.open or card.second_thoughts)
        return list(islice(cards, max(limit, 0)))[::-1]

    def offers(self, actor: str | None) -> list[Offer]:
        return [self._shown(offers.completed(self._game, self.known, bare)) for bare in self._listed(actor)]

    def menu(self, actor: str | None) -> list[Offer]:
        if actor not in self._menus:
            outlines = (offers.outline(self._game, self.known, bare) for bare in self._listed(actor))
            self._menus[actor] = list(map(self._shown, outlines))
        return list(self._menus[actor])

    def offer(self, command: Command) -> Offer:
        if not self._viewer.is_gm:
            command = permissions.own_command(self._game, self._viewer, self.known, command)
        return self._shown(offers.offer(self._game, self.known, command))

    def aimed(self, actor: str, spot: Spot, target: str) -> list[Command]:
        commands = offers.aimed(self._game, self.known, self._actor(actor), spot, target)
        return sorted(filter(self._may_play, commands), key=self._must_wait)

    def hints(self, actor: str) -> list[Hint]:
        return list(self._game.hints(self.known, self.known.cast[self._actor(actor)]))

    def _view(self, picture: Picture, posed: Posed | None) -> TableView:
        is_gm, head = self._viewer.is_gm, self._head
        question = self._asked(posed) if posed and self.may_answer(posed) else None
        waiting_for = posed.question.who if posed and (is_gm or posed.public) else None
        revision = str(self._history.revision)
        if not is_gm:
            thoughts = (asked.id for group in self._thoughts.values() for asked in group)
            revision = fingerprint(
                picture.fingerprint, head.players_trace, question, self._waiting, *thoughts
            )
        return TableView(
            scene=self.known,
            situation=picture.situation,
            portraits=picture.portraits,
            shortcuts=self._shortcuts.get(None, ()),
            question=question,
            waiting_for=waiting_for,
            can_undo=is_gm and head.number > 0,
            can_redo=is_gm and head.number < self._history.last,
            revision=revision,
        )

    def _card(self, step: Step) -> Card:
        return Card(
            number=step.number if self._viewer.is_gm else step.players_cards,
            events=self._events(step),
            second_thoughts=self._thoughts.get(step.number, ()),
            shortcuts=self._shortcuts.get(step.number, ()),
            open=step.question is not None,
        )

    def _events(self, step: Step) -> tuple[Event, ...]:
        return step.gm_events if self._viewer.is_gm else step.players_events

    def _last_roll(self, actor: str | None) -> int | None:
        """The number of the step. With none in sight, a button meant for its card stands with the others."""
        for step in islice(self._history.backwards(for_players=not self._viewer.is_gm), RECENT):
            rolls = (event for event in self._events(step) if event.tally and event.what.key != FREE_ROLL)
            if any(_roller(event) == actor for event in rolls):
                return step.number
        return None

    def _listed(self, actor: str | None) -> list[Command]:
        actor = None if actor is None else self._actor(actor)
        commands = (Command(action.id, actor) for action in offers.listed(self._game, self.known, actor))
        return list(filter(self._may_play, commands))

    def _actor(self, actor: str) -> str:
        if self._viewer.is_gm:
            return str(self.known.character(actor).id)
        return permissions.own_character(self._viewer, self.known, actor)

    def _may_play(self, command: Command) -> bool:
        if self._viewer.is_gm:
            return True
        return command.actor in self._own and permissions.is_for_players(self._game.action(command.action))

    def _must_wait(self, command: Command) -> bool:
        return self._waiting is not None and not self._game.action(command.action).anytime

    def _shown(self, offer: Offer) -> Offer:
        if self._must_wait(offer.command):
            offer = replace(offer, refusal=self._waiting, overrulable=False)
        if self._viewer.is_gm:
            return offer
        args = {name: value for name, value in offer.command.args.items() if name not in GM_FIELDS}
        return replace(
            offer,
            command=replace(offer.command, args=args),
            fields=tuple(field for field in offer.fields if field.name not in GM_FIELDS),
            overrulable=False,
            preview=self._preview(offer.preview),
        )

    def _asked(self, posed: Posed) -> Asked:
        question = posed.question
        options = tuple(
            AskedOption(option.id, option.label, option.luck, self._preview(posed.previews.get(option.id)))
            for option in question.options
        )
        roll = question.roll and self._tally(question.who.id if question.who else None, question.roll)
        return Asked(posed.id, question.who, question.prompt, options, question.default, roll)

    def _preview(self, preview: Preview | None) -> Preview | None:
        if preview is None or self._viewer.is_gm:
            return preview
        if not {preview.who, *preview.title.mentions()} <= {None, *self.known.cast}:
            return None
        return replace(preview, tally=self._tally(preview.who, preview.tally))

    def _tally(self, roller: str | None, tally: Tally) -> Tally:
        return tally if self._viewer.is_gm else known_tally(self.known, roller, tally)


def _roller(event: Event) -> str | None:
    """A roll's title names whoever rolls before anyone else."""
    return next((param.id for param in event.what.params.values() if isinstance(param, Named)), None)
