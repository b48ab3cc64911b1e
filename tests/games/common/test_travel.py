import pytest

from paravent.engine.errors import Refused
from tests.formats.scenes import entry
from tests.support.scenes import bench_of, ready_bench

HOUSE = """
zones = [{ name = "Rue" }, { name = "Hall" }, { name = "Salon" }, { name = "Cave" }, { name = "Toit" },
  { name = "Loge" }]
links = [
  { between = ["Rue", "Hall"], kind = "door" },
  { between = ["Hall", "Salon"] },
  { between = ["Hall", "Cave"], kind = "door", lock = { test = "Crochetage" } },
  { between = ["Rue", "Toit"], kind = "cliff" },
  { between = ["Rue", "Loge"], kind = "window" },
]
"""


@pytest.fixture(params=["crime", "savage"])
def house(request):
    cast = entry("A", "player") + entry("B", "ally") + entry("C", "foe")
    return bench_of(f'game = "{request.param}"{HOUSE}{cast}')


def test_a_party_walks_together_and_opens_the_doors_on_its_way(house):
    battlefield = house.play("go", "a", zone="salon").scene.battlefield
    assert battlefield.places == {"a": "salon", "b": "salon", "c": "rue"}
    assert battlefield.open_doors == {"rue_hall"}


def test_someone_may_go_alone(house):
    assert house.play("go", "a", zone="hall", **{"with": []}).scene.battlefield.places["b"] == "rue"


@pytest.mark.parametrize(("zone", "code"), [("cave", "locked"), ("toit", "must-climb"), ("loge", "no-way")])
def test_z2_a_way_that_is_barred_is_refused_unless_the_gm_overrules(house, zone, code):
    with pytest.raises(Refused, match=f"scene-{code}"):
        house.play("go", "a", zone=zone)
    assert house.play("go", "a", zone=zone, overrule=True).scene.battlefield.places["a"] == zone
    assert "scene-overruled" in house.kinds


def test_someone_tied_up_neither_leads_nor_follows(house):
    house.play("send_off", "b", exit="tied_up")
    with pytest.raises(Refused, match="scene-unable"):
        house.play("go", "b", zone="hall")
    assert house.play("go", "a", zone="hall").scene.battlefield.places["b"] == "rue"


def test_z4_a_trap_stops_the_party_and_fires_once():
    trapped = HOUSE.replace('"Hall" }', '"Hall", traps = [{ name = "Trappe" }] }')
    bench = bench_of(f'game = "crime"{trapped}{entry("A", "player")}{entry("B", "ally")}')
    assert bench.play("go", "a", zone="salon").kinds == ["scene-went", "scene-trap-sprung"]
    assert set(bench.scene.battlefield.places.values()) == {"hall"}
    assert bench.play("go", "a", zone="rue").play("go", "a", zone="salon").kinds == ["scene-went"] * 2


def test_z4_a_trap_spares_foes_and_those_who_know_of_it():
    bench = ready_bench("le-moulin")
    bench.play("go", "brigand_1", zone="chemin_creux").play("reveal_trap").play("go", "ysolde", zone="cour")
    assert bench.scene.battlefield.spent == frozenset()
    assert bench.scene.zone_of(bench["maelle"]).id == "cour"
