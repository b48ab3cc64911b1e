"""What a browser has selected. It sends that with every request for its panel, and gets it back resolved."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Spot, Viewer
from paravent.web.api.orders import MAX_ITEMS, Sent

Args = Annotated[dict[str, StrictBool | StrictInt | str | list[str]], Field(max_length=MAX_ITEMS)]


class Click(Sent):
    spot: Spot
    id: str
    melee: str | None = None
    """For a click on a zone, someone in the melee whose ring it fell in."""


class ShownForm(Sent):
    action: str
    args: Args = Field(default={})


class Selection(Sent):
    actor: str | None = None
    action: str | None = None
    """Only one that the viewer chose. With none, the best is preselected."""
    args: Args = Field(default={})
    """Only the fields that the viewer touched, so that the others keep following the best choice."""


class PanelRequest(Selection):
    click: Click | None = None
    clicked: str | None = None
    """The character whom the viewer clicked last, whether that selected them or aimed at them."""
    tapped: str | None = None
    """The zone that the viewer clicked last, whose card the panel shows."""
    shown: ShownForm | None = None
    """The form on the screen, with all its values, when the viewer has not asked for another."""
    habits: dict[str, Args] = Field(default={}, max_length=MAX_ITEMS)
    """For each action, what the viewer chose when it was last rolled."""


def may_select(viewer: Viewer, scene: AnyScene, actor: str | None) -> bool:
    if viewer.is_gm:
        return actor is None or actor in scene.cast
    return actor in viewer.characters and actor in scene.cast
