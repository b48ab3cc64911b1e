import pytest

from paravent.engine.errors import BadInput
from paravent.engine.events import Audience
from paravent.games.common.gm.groups import foe_groups


def sizes(bench):
    return {group.name: group.size for group in foe_groups(bench.scene)}


def test_newcomers_stand_with_their_group(stage, bench):
    bench.play("resize_group", group=stage.group_name, size=7)
    members = bench.scene.group_of(bench[stage.group[0]])
    assert [member.name for member in members] == [f"{stage.group_name} {n}" for n in range(1, 8)]
    assert {bench.scene.zone_of(member).id for member in members} == {stage.group_zone}


def test_the_last_leave_first_and_those_out_of_the_fight_are_not_counted(stage, bench):
    bench.play("resize_group", group=stage.group_name, size=5).play(
        "send_off", stage.group[0], exit="tied_up"
    )
    assert sizes(bench)[stage.group_name] == 4
    bench.play("resize_group", group=stage.group_name, size=1)
    assert [member.id for member in bench.scene.group_of(bench[stage.group[0]])] == stage.group[:2]


def test_a_lone_hidden_foe_is_a_group_of_one_that_grows_and_goes_unseen(stage, bench):
    name = bench[stage.boss].name
    for size, after in ((3, 3), (0, None)):
        bench.play("resize_group", group=name, size=size)
        assert sizes(bench).get(name) == after
        assert {event.audience for event in bench.events} == {Audience.GM}


def test_a_group_that_is_all_in_one_melee_brings_its_newcomers_into_it(stage, bench):
    field = bench.scene.battlefield
    field.place(stage.hero, stage.group_zone)
    for member in stage.group:
        field.engage(member, stage.hero)
    bench.play("resize_group", group=stage.group_name, size=6)
    assert len(bench.scene.engaged_foes(bench[stage.hero])) == 6


@pytest.mark.parametrize("size", [-1, 200])
def test_a_size_must_fit_in_the_scene(stage, bench, size):
    with pytest.raises(BadInput, match="scene-bad-number"):
        bench.play("resize_group", group=stage.group_name, size=size)
