import pytest

from paravent.engine.errors import BadInput, Impossible
from paravent.games.common.views import ONLOOKER
from tests.games.crime.setups import ace, street, table, thug
from tests.games.savage import setups as savage

ALARM = {"name": "Alarm", "size": 4}
FEEDS = {"failure": "Alarm", "fiasco": {"clock": "Alarm", "by": 3}}


def filled(bench):
    return bench.scene.clocks[0].filled


def told(bench):
    return [event.what.key for event in bench.events if event.audience != "gm"]


def test_a_clock_stops_at_full_and_at_empty():
    bench = table(ace(), clocks=[ALARM])
    assert filled(bench.play("tick", clock="alarm", by=9)) == 4
    assert bench.kinds == ["clock-ticked", "clock-full"]
    with pytest.raises(Impossible, match="clock-unmoved"):
        bench.play("tick", clock="alarm")
    assert filled(bench.play("tick", clock="alarm", by=-9)) == 0


def test_the_players_know_nothing_of_a_hidden_clock_nor_what_an_open_one_will_do():
    bench = table(ace(), clocks=[ALARM | {"hidden": True}, {"name": "Tide", "size": 2, "notes": "Sharks."}])
    assert told(bench.play("tick", clock="alarm")) == []
    assert [(c.name, c.notes) for c in bench.game.known_to(ONLOOKER, bench.scene).clocks] == [("Tide", "")]


def test_a_full_clock_reveals_a_zone_and_brings_in_a_whole_group():
    clock = ALARM | {"filled": 3, "reveals": "c", "brings": "Thug", "brings_to": "a", "notes": "Run."}
    plan = street("door", "door", b={"hidden": True}, c={"hidden": True})
    bench = table(ace(), thug(count=2, zone="b"), clocks=[clock], **plan).play("tick")
    assert bench.scene.battlefield.hidden == {"b"}
    assert [(one.hidden, bench.scene.zone_of(one).id) for one in bench.scene.group_of(bench["thug_1"])] == [
        (False, "a")
    ] * 2
    assert "clock-notes" in bench.kinds
    assert "clock-notes" not in told(bench)


@pytest.mark.parametrize(("face", "ticks"), [(2, 0), (19, 1), (20, 3)])
def test_a_lock_feeds_a_clock_in_les_as_du_crime(face, ticks):
    lock = {"kind": "door", "lock": {"test": "crochetage", "feeds": FEEDS}}
    assert (
        filled(table(ace(Crochetage=14), clocks=[ALARM], **street(lock)).play("unlock", "ace", dice=[face]))
        == ticks
    )


@pytest.mark.parametrize(("faces", "ticks"), [([5, 1], 0), ([2, 1], 1), ([1, 1], 3)])
def test_an_obstacle_feeds_a_clock_in_savage_worlds(faces, ticks):
    zones = {"A": {"obstacles": [{"name": "Gate", "test": "strength", "feeds": FEEDS}]}}
    bench = savage.scene(savage.hero(), zones=zones, clocks=[ALARM])
    assert filled(bench.play("overcome", "ana", dice=faces)) == ticks


def test_a_fiasco_with_no_feed_of_its_own_counts_as_a_failure():
    assert filled(table(ace(), clocks=[ALARM]).play("test", "ace", on_failure="alarm", dice=[20])) == 1


def test_a_coup_de_pouce_takes_back_the_tick_and_those_it_brought():
    bench = table(ace(baraka=1), thug(hidden=True), clocks=[ALARM | {"filled": 3, "brings": "Thug"}])
    assert not bench.play("test", "ace", on_failure="alarm", dice=[19])["thug"].hidden
    bench.play("coup_de_pouce", "ace")
    assert (filled(bench), bench["thug"].hidden) == (3, True)


def test_a_benny_moves_the_tick_to_the_clock_of_the_new_result():
    bench = savage.scene(savage.hero(), clocks=[ALARM, {"name": "Work", "size": 4}])
    bench.play("test", "ana", on_failure="alarm", on_success="work", dice=[2, 2]).play(
        "reroll", "ana", dice=[5, 1]
    )
    assert [clock.filled for clock in bench.scene.clocks] == [0, 1]


def test_removing_a_clock_drops_what_fed_it():
    lock = {"kind": "door", "lock": {"test": "crochetage", "feeds": FEEDS}}
    assert table(ace(), clocks=[ALARM], **street(lock)).play("remove_clock").scene.feeds == {}


def test_two_clocks_cannot_share_a_name():
    with pytest.raises(BadInput, match="clock-name-taken"):
        table(ace(), clocks=[ALARM]).play("add_clock", name="ALARM")


def test_a_test_asked_of_the_party_is_summed_up_once_all_have_rolled_and_again_after_luck():
    bench = table(ace(), ace("Deuce", baraka=1)).play("call_for_test", talent="carrure")
    assert "scene-answers-some" not in bench.play("answer_call", "ace", dice=[2]).kinds
    summary = bench.play("answer_call", "deuce", dice=[19]).events[-1].what
    assert [[who.id for who in summary.params[key]] for key in ("passed", "failed")] == [["ace"], ["deuce"]]
    assert bench.play("coup_de_pouce", "deuce").kinds[-1] == "scene-answers-all"


def test_the_sum_of_a_secret_test_is_the_gms():
    bench = savage.scene(savage.hero(), savage.hero("Bo")).play("call_for_test", secret=True)
    bench.play("answer_call", "ana", dice=[2, 2]).play("answer_call", "bo", dice=[2, 2])
    assert "scene-answers-none" in bench.kinds
    assert "scene-answers-none" not in told(bench)
