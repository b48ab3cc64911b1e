"""A picture on its way in. It is decoded and written again, so that nothing but its pixels is kept."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from hashlib import blake2b
from threading import Lock

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from paravent.engine.faults import Fault
from paravent.games.common.pictures.picture import Picture

MAX_BYTES = 25_000_000
MAX_PIXELS = 60_000_000
LONGEST_SIDE = 2048
PORTRAIT_SIDE = 512

_HEAVIEST_PNG = 2_000_000
"""A drawing stays a PNG, with its sharp lines. One that would weigh more is a photograph."""
_MOST_SCANS = 1000
"""Each scan of a JPEG is a pass over all its pixels. A camera makes ten at most."""

_READERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "image/jpeg": JpegImagePlugin.JpegImageFile,
    "image/png": PngImagePlugin.PngImageFile,
    "image/webp": WebPImagePlugin.WebPImageFile,
}
_OTHER_FORMATS = {
    b"GIF8": "GIF",
    b"BM": "BMP",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"%PDF": "PDF",
    b"8BPS": "Photoshop",
    b"\xff\x0a": "JPEG XL",
    b"\0\0\0\x0cJXL": "JPEG XL",
}
_ONE_AT_A_TIME = Lock()
"""The largest picture takes a few hundred megabytes while it is decoded."""


class Use(StrEnum):
    PICTURE = "picture"
    PORTRAIT = "portrait"
    """It is cut to a small square."""


def take_in(data: bytes, use: Use = Use.PICTURE) -> Picture:
    """Upright, no larger than a screen needs, and with no metadata. The result carries its file."""
    with _ONE_AT_A_TIME, _opened(data) as source:
        side = PORTRAIT_SIDE if use is Use.PORTRAIT else LONGEST_SIDE
        scale = min(1, side / (min if use is Use.PORTRAIT else max)(source.size))
        source.draft(None, _scaled(source.size, scale))
        ImageOps.exif_transpose(source, in_place=True)
        image = _in_plain_colours(source)
        if use is Use.PORTRAIT:
            # A face is more often above the middle than below it.
            square = min(side, *image.size)
            image = ImageOps.fit(image, (square, square), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
        elif max(image.size) > side:
            image = image.resize(_scaled(image.size, side / max(image.size)), Image.Resampling.LANCZOS)
        image.info.clear()
        if use is Use.PICTURE and source.format == "PNG":
            drawing = written(image, "PNG", compress_level=4)
            if len(drawing.data or b"") <= _HEAVIEST_PNG:
                return drawing
        return written(image, "JPEG", quality=85, subsampling="4:4:4")


def taken_back(data: bytes) -> Picture:
    """A picture that Paravent wrote, from an export. It is checked, and keeps its bytes and so its id."""
    with _ONE_AT_A_TIME, _opened(data) as image:
        if max(image.size) > LONGEST_SIDE or image.mode != "RGB" or image.getexif():
            raise Fault("picture-damaged")
        image.load()
        return Picture.carrying(f"{digest(data)}-{image.width}x{image.height}", data)


def written(image: Image.Image, kind: str, **options: object) -> Picture:
    image.save(file := io.BytesIO(), kind, **options)
    data = file.getvalue()
    return Picture.carrying(f"{digest(data)}-{image.width}x{image.height}", data)


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def media_type(data: bytes) -> str:
    """It goes by the first bytes, whatever the file is called."""
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    raise _refusal(data)


def too_heavy() -> Fault:
    return Fault("picture-too-heavy", megabytes=MAX_BYTES // 10**6)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Only its header is read by then, so a picture that is past a limit costs nothing."""
    if len(data) > MAX_BYTES:
        raise too_heavy()
    reader = _READERS[media_type(data)]
    try:
        with reader(io.BytesIO(data)) as image:
            if image.width * image.height > MAX_PIXELS:
                size = {"width": str(image.width), "height": str(image.height)}
                raise Fault("picture-too-many-pixels", millions=MAX_PIXELS // 10**6, **size)
            if image.format == "JPEG" and data.count(b"\xff\xda") > _MOST_SCANS:
                raise Fault("picture-damaged")
            yield image
    except Fault:
        raise
    except Exception as error:
        # Pillow's readers raise errors of a dozen classes at a damaged file.
        raise Fault("picture-damaged") from error


def _refusal(data: bytes) -> Fault:
    if not data:
        return Fault("picture-empty")
    brands = data[8:40] if data[4:8] == b"ftyp" else b""
    if b"avif" in brands:
        return Fault("picture-other-format", format="AVIF")
    if any(brand in brands for brand in (b"heic", b"heix", b"hevc", b"mif1", b"msf1")):
        return Fault("picture-heic")
    known = (name for start, name in _OTHER_FORMATS.items() if data.startswith(start))
    name = next(known, "SVG" if b"<svg" in data[:2000] else None)
    return Fault("picture-other-format", format=name) if name else Fault("picture-not-a-picture")


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _in_plain_colours(source: Image.Image) -> Image.Image:
    """In sRGB, and on white paper where it was transparent."""
    image, profile = source, source.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Pillow would clip sixteen bits of grey to white, and not scale them.
        image = image.point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        inked = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(inked, mask=inked)
    if profile and image.mode in ("RGB", "CMYK"):
        # A browser also passes over a profile that it cannot read.
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB") or image
    return image.convert("RGB")
