"""C5 and C11: a player's character or a second rôle, made at the table in a minute."""

from paravent.engine.errors import BadInput
from paravent.engine.phrases import Phrase, phrase
from paravent.games.common.cast import Role
from paravent.games.common.form import Form
from paravent.games.common.gm_cast import MAX_REINFORCEMENTS, bring_in
from paravent.games.crime.sheet import MAX_SCORE, MIN_SCORE, Sheet
from paravent.games.crime.state import CrimeCharacter, CrimeScene
from paravent.games.crime.talents import QUALITY_OF, Quality, Talent, glossed_name, talent_name
from paravent.games.crime.weapons import Weapon, WeaponKind, new_weapon

QUICK_SCORES = (15, 14, 13, 12, 11, 10)
QUICK_TALENTS = 10


def new_player(scene: CrimeScene, form: Form) -> None:
    name = form.text("name", title=Phrase("scene-field-name"))
    qualities = {
        quality: form.number(quality.value, score, MIN_SCORE, MAX_SCORE, title=glossed_name(quality))
        for quality, score in zip(Quality, QUICK_SCORES, strict=True)
    }
    talents = form.several("talents", Talent, glossed_name)
    form.notes.append(phrase("crime-note-quick-creation", chosen=len(talents), talents=QUICK_TALENTS))
    scores = tuple((talent.value, qualities[QUALITY_OF[talent]]) for talent in talents)
    sheet = Sheet(tuple(qualities.items()), scores, weapons=_pick_weapons(form))
    if len(talents) > QUICK_TALENTS:
        scene.refuse("crime-too-many-talents", talents=QUICK_TALENTS)
    _bring_in(scene, form, name, Role.PLAYER, sheet)


def new_second_role(scene: CrimeScene, form: Form) -> None:
    name = form.text("name", title=Phrase("scene-field-name"))
    roles = (Role.FOE, Role.NEUTRAL, Role.ALLY)
    role = form.pick("role", roles, "scene-role", title=Phrase("scene-field-role"))
    count = form.number("count", 1, 1, MAX_REINFORCEMENTS, title=Phrase("scene-field-count"))
    strengths = form.several("points_forts", Talent, talent_name)
    sheet = Sheet(
        points_forts=tuple(map(str, strengths)),
        cador=tuple(map(str, form.several("cador", strengths, talent_name))),
        proie_facile=form.flag("proie_facile"),
        weapons=_pick_weapons(form),
    )
    hidden = form.flag("hidden", title=Phrase("scene-field-hidden")) and role is not Role.ALLY
    _bring_in(scene, form, name, role, sheet, count, hidden=hidden)


def _pick_weapons(form: Form) -> tuple[Weapon, ...]:
    return tuple(new_weapon("", kind) for kind in form.several("weapons", WeaponKind, "crime-weapon"))


def _bring_in(
    scene: CrimeScene,
    form: Form,
    name: str,
    role: Role,
    sheet: Sheet,
    count: int = 1,
    *,
    hidden: bool = False,
) -> None:
    zone = ""
    if scene.has_map:
        players = (scene.zone_of(character) for character in scene.present() if character.is_pc)
        zone = form.pick("zone", scene.battlefield.map.zones, default=next(players, None)).id
    if not name:
        raise BadInput("scene-name-needed")
    model = CrimeCharacter.from_sheet("", name, role, sheet, scene.settings.starting_baraka)
    bring_in(scene, model, name, count, zone, hidden=hidden)
