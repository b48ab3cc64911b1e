import pytest

from paravent.engine.errors import suggestion
from paravent.engine.names import fold, new_id
from paravent.engine.phrases import Named, Someone, phrase


@pytest.mark.parametrize(
    ("name", "folded"),
    [("Œil d’Expert", "oeil_d_expert"), (" E\u0301LODIE ", "elodie"), ("Monte-en-l'air", "monte_en_l_air")],
)
def test_a_name_folds_to_plain_letters(name, folded):
    assert fold(name) == folded


def test_a_new_id_is_never_taken_nor_empty():
    assert new_id("Léon", {"leon", "leon_2"}) == "leon_3"
    assert new_id("???", ()) == "x"


def test_a_suggestion_is_the_name_meant_or_else_some_that_exist():
    assert suggestion("sezame", ["Surin", "Sésame"]) == phrase("engine-did-you-mean", name="Sésame")
    assert suggestion("zzz", ["a", "b"]) == phrase("engine-choose-among", names="a, b")
    assert suggestion("zzz", map(str, range(50))).key == "engine-for-example"
    assert suggestion("zzz", []).key == "engine-none-known"


def test_a_phrase_keeps_the_name_that_someone_had_and_knows_whom_it_mentions():
    mimi = Someone("mimi", "Mimi")
    said = phrase("outer", inner=phrase("inner", who=(mimi,)))
    mimi.name = "La Comtesse"
    assert said.params["inner"].params["who"] == (Named("mimi", "Mimi"),)
    assert said.mentions() == {"mimi"}
