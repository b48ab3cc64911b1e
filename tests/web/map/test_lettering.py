from hypothesis import given
from hypothesis import strategies as st

from paravent.web.map.lettering import cut, monograms, short_name, width_of, wrap


def test_a_monogram_is_initials_or_an_initial_and_a_number():
    assert monograms(("Gros Léon", "Élodie", "Brigand 12", "La Meunière Rouge")) == ("GL", "É", "B12", "MR")


def test_a_monogram_passes_over_particles():
    assert monograms(("Fort des Halles", "Jo la Pogne", "Agent de ville")) == ("FH", "JP", "AV")


def test_colliding_initials_are_told_apart():
    names = ("Mimi", "Marius", "Agent 1", "Agent 2", "Arbalétrier 1")
    assert monograms(names) == ("M", "Ma", "A1", "A2", "Ar1")


@given(st.lists(st.text("ab 1-é", max_size=5) | st.text(max_size=8), max_size=12))
def test_no_two_monograms_are_alike(names):
    assert len(set(monograms(tuple(names)))) == len(names)


def test_a_shortened_name_keeps_its_number():
    name = short_name("Arbalétrier du guet 12", 10, 60)
    assert name.startswith("Arb") and name.endswith("… 12")


@given(st.text(max_size=80), st.integers(20, 200))
def test_text_is_wrapped_and_cut_to_its_room(text, room):
    lines = wrap(text, 10, room, 2)
    assert len(lines) <= 2
    assert all(width_of(line, 10) <= room + 1e-6 for line in (*lines, cut(text, 10, room)))
