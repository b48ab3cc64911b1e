"""What a saved campaign holds, in the words of the public interface, which no version may change."""

from paravent.formats.canonical import canonical
from paravent.games.common.views import GM, ONLOOKER
from tests.support.campaigns import through_history
from tests.table.helpers import faces, kinds


def record_of(campaign):
    """It undoes the whole campaign. Nothing that a rule derives is in it, since rules may be corrected."""
    scenes = [
        {"title": one.title, "in_play": one.in_play, "played": one.played, "deleted": one.deleted}
        | _table(campaign.holder(one.id))
        for one in campaign.scenes()
    ]
    return {
        "name": campaign.name,
        "notebook": campaign.notebook.read().text,
        "odds_shown": campaign.preferences.odds_shown,
        "scenes": scenes,
        "steps_backwards": [_state(campaign.scene) for _ in through_history(campaign)],
        "first_scene": canonical(campaign.scene, derived=False),
    }


def missing(recorded, found, place="$"):
    """Where what was found falls short of the record. It may have more keys."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        absent = [f"{place}.{key}" for key in recorded if key not in found]
        pairs = [(value, found[key], f"{place}.{key}") for key, value in recorded.items() if key in found]
    elif isinstance(recorded, list) and isinstance(found, list | tuple) and len(recorded) == len(found):
        absent, pairs = [], [(value, found[n], f"{place}[{n}]") for n, value in enumerate(recorded)]
    else:
        return [] if recorded == found else [f"{place}: {found!r} instead of {recorded!r}"]
    return absent + [difference for pair in pairs for difference in missing(*pair)]


def _table(table):
    view = table.view(GM)
    return {
        "file": canonical(table.scene, derived=False),
        "question": view.question and [view.question.id, [option.id for option in view.question.options]],
        "can_redo": view.can_redo,
        **{
            name: [[card.number, kinds(card), faces(card)] for card in table.log(viewer, limit=1000)]
            for name, viewer in (("gm_log", GM), ("players_log", ONLOOKER))
        },
    }


def _state(scene):
    marks = ("wounds", "shaken", "bennies", "baraka", "hidden")
    cast = {
        key: [
            character.name,
            scene.battlefield.places.get(key),
            *(getattr(character, m, None) for m in marks),
        ]
        for key, character in scene.cast.items()
    }
    melees = sorted(map(sorted, scene.battlefield.melees))
    return {"title": scene.title, "round": scene.round, "cast": cast, "melees": melees}
