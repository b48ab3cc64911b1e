"""The handouts and the whispers of one viewer. Like the rest of what players know, it is an allow-list."""

from dataclasses import dataclass

from paravent.games.common.papers.state import Handout, Whisper
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Viewer


@dataclass(frozen=True, slots=True)
class Papers:
    handouts: tuple[Handout, ...] = ()
    on_display: Handout | None = None
    whispers: tuple[Whisper, ...] = ()
    private_notes: tuple[tuple[str, str], ...] = ()
    """By the id of each of a player's own characters who has some."""

    @property
    def unanswered(self) -> list[Whisper]:
        """For the GM: the last word of each player who has had it."""
        last = {whisper.who: whisper for whisper in self.whispers}
        return [whisper for whisper in last.values() if not whisper.from_gm]


def papers_of(viewer: Viewer, scene: AnyScene) -> Papers:
    """`scene` is the whole truth. A player's handouts have no id, whose number could tell of another."""

    def known(handout: Handout) -> Handout:
        if viewer.is_gm:
            return handout
        return Handout("", handout.title, handout.text, handout.picture, handout.for_everyone)

    def may_read(handout: Handout) -> bool:
        return viewer.is_gm or handout.for_everyone or not viewer.characters.isdisjoint(handout.readers)

    return Papers(
        tuple(known(handout) for handout in scene.handouts if may_read(handout)),
        next((known(handout) for handout in scene.handouts if handout.id == scene.on_display), None),
        tuple(one for one in scene.whispers if viewer.is_gm or one.who in viewer.characters),
        tuple(
            (key, one.private_notes)
            for key, one in scene.cast.items()
            if one.private_notes and key in viewer.characters
        ),
    )
