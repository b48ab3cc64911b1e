"""The part of a plan that the players may see. Its file holds no pixel of the rest."""

import io
from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from paravent.battlefield.outlines import Corner, Outline
from paravent.formats.pictures.decoding import written
from paravent.games.common.pictures.picture import Backdrop

_BLANK = (208, 198, 176)


def cut_out(
    data: bytes, known: Sequence[Outline], hidden: Sequence[Outline], *, whole: bool
) -> Backdrop | None:
    """The known zones, cropped to their extent. With `whole`, all but the hidden zones.

    Where two overlap, the known zone wins, unless the hidden one has its middle in it, like a closet.
    """
    with Image.open(io.BytesIO(data)) as file:
        plan = file.convert("RGB")

    def pixel(corner: Corner) -> tuple[float, float]:
        return corner[0] * (plan.width - 1) / 100, corner[1] * (plan.height - 1) / 100

    def paint(mask: Image.Image, outlines: Sequence[Outline], shown: bool) -> Image.Image:
        for outline in outlines:
            ImageDraw.Draw(mask).polygon(list(map(pixel, outline.corners)), fill=255 * shown)
        return mask

    closets = [one for one in hidden if any(room.holds(one.middle) for room in known)]
    mask = paint(
        paint(paint(Image.new("L", plan.size, 255 * whole), hidden, False), known, True), closets, False
    )
    if not (whole or known):
        return None
    lefts, tops, rights, bottoms = zip(
        *([(0, 0, 100, 100)] if whole else [one.bounds for one in known]), strict=True
    )
    left, top, right, bottom = area = min(lefts), min(tops), max(rights), max(bottoms)
    across, down = plan.width / 100, plan.height / 100
    crop = floor(left * across), floor(top * down), ceil(right * across), ceil(bottom * down)
    shown = Image.composite(plan, Image.new("RGB", plan.size, _BLANK), mask).crop(crop)
    shown.info.clear()
    return Backdrop(written(shown, "JPEG", quality=85), whole, area, is_cut=not whole)
