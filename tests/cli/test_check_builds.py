import json

PARTY = """
game = "savage"
edition = "swade"
cast = [
  { name = "Ana", role = "player", skills = { fighting = "d8" }, edges = ["Block"], advances = 4 },
  { name = "Bo", role = "player", skills = { fighting = "d8" }, edges = ["Block"] },
  { name = "Ogre", role = "foe", edges = ["Block"] },
]
"""


def test_each_player_s_character_has_their_build_checked_and_an_illegal_one_loads(paravent, saved):
    result = paravent("check", "--json", saved(PARTY))
    assert [entry.get("build") for entry in json.loads(result.out)["cast"]] == [
        {"legal": True, "problems": []},
        {"legal": False, "problems": ["requirement"]},
        None,
    ]
    result = paravent("check", saved(PARTY))
    assert (result.code, "Bo: Block needs Seasoned." in result.out) == (0, True)
