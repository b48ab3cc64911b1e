import struct
import zlib

import pytest
from PIL import Image

from paravent.battlefield.outlines import Outline
from paravent.engine.faults import Fault
from paravent.formats.canonical import scene_toml
from paravent.formats.pictures.cutting import cut_out
from paravent.formats.pictures.decoding import MAX_BYTES, Use, take_in
from paravent.formats.problems import BadFile
from paravent.formats.scene_file import load_scene, read_scene
from tests.support.pictures import file_of, halves, is_near, opened, plain

ORIENTATION, CAMERA = 0x0112, 0x0110
LEFT, RIGHT = Outline.through([(0, 0), (49, 100)]), Outline.through([(50, 0), (100, 100)])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("turn", "size", "corner"),
    [(1, (400, 200), "red"), (3, (400, 200), "blue"), (6, (200, 400), "red"), (8, (200, 400), "blue")],
)
def test_a_photograph_comes_in_upright_and_without_its_metadata(kind, turn, size, corner):
    exif = Image.Exif()
    exif.update({ORIENTATION: turn, CAMERA: "Kodak Brownie"})
    picture = take_in(file_of(halves("red", "blue"), kind, exif=exif))
    assert picture.size == opened(picture.data).size == size
    assert is_near(opened(picture.data).getpixel((9, 9)), corner)
    assert b"Brownie" not in picture.data


def test_twelve_megapixels_are_brought_down_to_a_screens_size():
    photograph = plain("green", (4000, 3000), "JPEG")
    assert (take_in(photograph).size, take_in(photograph, Use.PORTRAIT).size) == ((2048, 1536), (512, 512))


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", "white"),
        (Image.new("I;16", (9, 9), 32896), "PNG", "grey"),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", "red"),
        (Image.new("1", (9, 9)), "PNG", "black"),
    ],
)
def test_any_kind_of_colour_keeps_its_look(image, kind, colour):
    assert is_near(opened(take_in(file_of(image, kind)).data).getpixel((4, 4)), colour)


def claiming(width, height):
    """A small PNG whose header gives another size."""
    data = plain("red")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"Dear Sir", "not-a-picture"),
        (plain("red", kind="GIF"), "other-format"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "other-format"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic"),
        (plain("red", kind="JPEG")[:300], "damaged"),
        (claiming(10_000, 6_001), "too-many-pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause(data, code):
    with pytest.raises(Fault) as refusal:
        take_in(data)
    assert refusal.value.code == f"picture-{code}"


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(Fault, match="picture-too-heavy"):
        take_in(plain("red").ljust(MAX_BYTES + 1))


@pytest.mark.parametrize("whole", [False, True])
def test_the_players_plan_is_the_same_file_whatever_a_hidden_zone_holds(whole):
    one, other = (
        cut_out(file_of(halves("red", secret)), [LEFT], [RIGHT], whole=whole) for secret in ("blue", "green")
    )
    assert one.picture.data == other.picture.data
    assert one.picture.size == ((400, 200) if whole else (196, 200))
    assert is_near(opened(one.picture.data).getpixel((50, 50)), "red")


def test_a_hidden_closet_is_cut_out_of_the_room_around_it():
    cut = cut_out(plain("red"), [LEFT], [Outline.through([(10, 20), (30, 80)])], whole=False)
    assert not is_near(opened(cut.picture.data).getpixel((40, 50)), "red")


def test_a_scene_file_names_the_pictures_of_its_own_folder_and_its_export_holds_them(tmp_path):
    (tmp_path / "heist").mkdir()
    noise = Image.effect_noise((1300, 1000), 90)
    (tmp_path / "heist" / "Plan 1.JPG").write_bytes(file_of(noise, "JPEG", quality=95))
    (tmp_path / "heist.toml").write_text('game = "crime"\nbackdrop = { picture = "Plan 1.JPG" }')
    scene = load_scene(tmp_path / "heist.toml")
    exported = scene_toml(scene).encode()
    assert len(exported) > 1_000_000
    assert read_scene(exported).backdrop.picture.data == scene.backdrop.picture.data


def test_a_scene_file_names_no_picture_outside_its_folder(tmp_path):
    (tmp_path / "private.png").write_bytes(plain("red"))
    (tmp_path / "heist.toml").write_text('game = "crime"\nbackdrop = { picture = "private.png" }')
    with pytest.raises(BadFile) as refusal:
        load_scene(tmp_path / "heist.toml")
    assert refusal.value.problems[0].cause.key == "picture-not-in-scene"
