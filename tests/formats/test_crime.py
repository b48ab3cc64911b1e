import pytest

from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import parse_scene
from tests.formats.scenes import TWO_ZONES, causes, crime, entry


def sheet(role, keys, top=""):
    return parse_scene(crime(top, entry("A", role, keys))).cast["a"].sheet


@pytest.mark.parametrize("typed", ["Œil d’Expert", "oeil d'expert", "OEIL D EXPERT", "oeil_d_expert"])
def test_a_talent_is_read_in_any_spelling(typed):
    assert sheet("player", f'talents = {{ "{typed}" = 13 }}').talents == (("oeil_d_expert", 13),)


def test_a_quality_that_is_left_out_is_10():
    assert sheet("player", "qualites = { Aplomb = 14 }").scores == {
        **dict.fromkeys(("carrure", "technique", "souplesse", "instinct", "classe"), 10),
        "aplomb": 14,
    }


def test_c7_players_start_with_the_tables_baraka_unless_they_state_theirs():
    cast = ready_scene("rue-vivienne").cast
    assert [cast[key].baraka for key in ("mimi_pince_fine", "gros_leon", "fifi")] == [2, 1, 0]
    assert parse_scene(crime("[settings]\nstarting_baraka = 0", entry("A", "player"))).cast["a"].baraka == 0


def test_c11_a_cador_has_the_point_fort_too():
    read = sheet("foe", 'points_forts = ["Flair", "flair"]\ncador = ["Surin"]')
    assert (read.points_forts, read.cador) == (("flair", "surin"), ("surin",))


def test_c28_a_gun_holds_what_its_kind_holds_unless_it_says():
    weapons = 'weapons = ["Revolver", "revolver", { kind = "carabine", shots = 5 }, '
    weapons += '{ name = "Rasoir", kind = "surin" }]'
    assert [(w.id, w.name, w.kind, w.shots) for w in sheet("foe", weapons).weapons] == [
        ("revolver", "", "revolver", 6),
        ("revolver_2", "", "revolver", 6),
        ("carabine", "", "carabine", 5),
        ("rasoir", "Rasoir", "surin", 0),
    ]


def test_c5_an_extra_talent_is_declared_once_and_then_named_anywhere():
    top = 'extra_talents = ["Hypnose"]'
    assert sheet("player", "talents = { HYPNOSE = 12 }", top).talents == (("Hypnose", 12),)
    assert sheet("foe", 'points_forts = ["hypnose"]', top).points_forts == ("Hypnose",)


def test_an_obstacle_tests_a_talent_or_a_quality():
    obstacles = 'obstacles = [{ name = "Coffre", test = "Sésame", modifier = -5 }, '
    obstacles += '{ name = "Grille", test = "Carrure" }]'
    zone = parse_scene(crime(TWO_ZONES, obstacles)).battlefield.map.zone("cale")
    assert [(o.test, o.modifier) for o in zone.obstacles] == [("sesame", -5), ("carrure", 0)]
    assert causes(crime(TWO_ZONES, obstacles.replace("Carrure", "Force"))) == ["file-unknown-talent"]


@pytest.mark.parametrize(
    ("role", "keys", "cause"),
    [
        ("player", "talents = { Hypnose = 12 }", "unknown-talent"),
        ("player", "talents = { Surin = 21 }", "bad-number"),
        ("player", "talents = { Sesame = 9, Sésame = 12 }", "key-twice"),
        ("player", 'talents = ["Surin"]', "bad-table"),
        ("player", "qualites = { Force = 12 }", "unknown-quality"),
        ("player", 'cador = ["Surin"]', "not-for-players"),
        ("ally", "talents = { Surin = 12 }", "only-for-players"),
        ("foe", 'points_forts = ["Flaire"]', "unknown-talent"),
        ("foe", 'weapons = ["tromblon"]', "unknown-weapon"),
        ("foe", 'weapons = [{ name = "tromblon" }]', "unknown-weapon"),
        ("foe", 'weapons = [{ kind = "surin", shots = 3 }]', "not-a-gun"),
        ("foe", "wild_card = true", "unknown-key"),
    ],
)
def test_each_mistake_has_its_own_cause(role, keys, cause):
    assert causes(crime(entry("A", role, keys))) == [f"file-{cause}"]


def test_a_talent_of_the_game_is_not_an_extra_one():
    assert causes(crime('extra_talents = ["Surin"]')) == ["file-not-extra"]
