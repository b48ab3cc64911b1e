"""Picture files, made on the spot."""

import io

from PIL import Image


def file_of(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour, size=(200, 100), kind="PNG"):
    return file_of(Image.new("RGB", size, colour), kind)


def halves(left, right, size=(400, 200)):
    image = Image.new("RGB", size, left)
    image.paste(right, (size[0] // 2, 0, *size))
    return image


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def is_near(pixel, colour):
    return all(
        abs(one - other) < 24
        for one, other in zip(pixel, Image.new("RGB", (1, 1), colour).getpixel((0, 0)), strict=True)
    )
