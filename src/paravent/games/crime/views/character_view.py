"""A character as a screen shows it: states at a glance, and a sheet whose lines open tests."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase, Text, Tone, phrase
from paravent.games.common.badges import common_badges
from paravent.games.common.quick import edit_command, field_counter, field_toggle
from paravent.games.common.things.views import belongings
from paravent.games.common.views import Badge, CharacterView, Counter, Entry, QuickCommand, SheetSection
from paravent.games.crime.model.character import MAX_BARAKA, CrimeCharacter, Health, Knockout
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.talents import Quality, Talent, glossed_name, talent_name
from paravent.games.crime.model.weapons import Weapon
from paravent.games.crime.rules.chance import base_chance, can_try, has_talent
from paravent.games.crime.rules.harm import Harm
from paravent.games.crime.rules.recovery import needs_care

_WOUNDS = {Health.BLESSE: (Tone.BAD, "✚"), Health.SALEMENT_TOUCHE: (Tone.DIRE, "✚✚")}


def character_view(scene: CrimeScene, who: CrimeCharacter) -> CharacterView:
    baraka = Entry(Phrase("crime-baraka"), "●" * who.baraka + "○" * (MAX_BARAKA - who.baraka))
    weapons = tuple(_weapon(who, weapon) for weapon in who.sheet.weapons)
    return CharacterView(
        kind=_kind(who),
        badges=(*_states(scene, who), *common_badges(scene, who)),
        luck=baraka if who.is_pc else None,
        figures=tuple(
            _weapon(who, weapon) for weapon in who.carried if weapon.is_gun or weapon.id == who.in_hand
        ),
        sections=(
            *(_scores(scene, who) if who.is_pc else _strengths(scene, who)),
            SheetSection(Phrase("crime-weapons"), weapons),
            SheetSection(Phrase("crime-possessions"), tuple(belongings(scene, who))),
        ),
        counters=tuple(_counters(who)),
        quick_commands=() if who.dead else _toggles(who),
    )


def _counters(who: CrimeCharacter) -> Iterator[Counter]:
    if who.is_pc:
        baraka = field_counter(who, Phrase("crime-baraka"), "baraka", who.baraka, MAX_BARAKA)
        # A point is added to what the player has by then: they may be spending one at that moment.
        yield replace(baraka, more=baraka.more and Command("give_baraka", who.id))
    track = list(Health)
    wounds, less = track.index(who.health), None
    if wounds:
        still_out = Knockout.ASSOMME.value if who.knockout is Knockout.ASSOMME else ""
        less = edit_command(who, health=track[wounds - 1].value, knockout=still_out)
    yield Counter(Phrase("quick-wounds"), wounds, less, None if who.dead else _harm(who, Harm.BLESSE))


def _toggles(who: CrimeCharacter) -> tuple[QuickCommand, ...]:
    """Harm is dealt by the rules, so that a player keeps their ways out. It is taken back by an edit."""
    is_out = who.knockout is Knockout.ASSOMME
    stun = edit_command(who, stunned=False) if who.stunned else _harm(who, Harm.SONNE)
    knock_out = edit_command(who, knockout="") if is_out else _harm(who, Harm.ASSOMME)
    return (
        QuickCommand(Phrase("quick-stunned"), stun, who.stunned),
        QuickCommand(Phrase("quick-knocked-out"), knock_out, is_out),
        field_toggle(who, Phrase("quick-helpless"), "sans_defense", who.sans_defense),
    )


def _harm(who: CrimeCharacter, effect: Harm) -> Command:
    return Command("harm", who.id, {"effect": effect.value})


def _kind(who: CrimeCharacter) -> Phrase:
    if who.is_pc:
        return Phrase("crime-kind-player")
    return Phrase("crime-kind-unknown" if who.sheet.partial else f"crime-kind-{who.sheet.rank}")


def _states(scene: CrimeScene, who: CrimeCharacter) -> Iterator[Badge]:
    if who.dead:
        yield Badge(Phrase("crime-health-ad_patres"), Tone.DIRE, "✝")
        return
    if who.knockout:
        yield Badge(Phrase(f"crime-knockout-{who.knockout}"), Tone.DIRE, "✖")
    if who.stunned and who.knockout is not Knockout.ASSOMME:
        yield Badge(Phrase("crime-badge-stunned"), Tone.BAD, "✶")
    if who.health in _WOUNDS:
        yield Badge(Phrase(f"crime-health-{who.health}"), *_WOUNDS[who.health])
    if needs_care(who):
        yield Badge(Phrase("crime-badge-needs-care"), Tone.DIRE)
    if who.able:
        yield from _fighting_states(scene, who)


def _fighting_states(scene: CrimeScene, who: CrimeCharacter) -> Iterator[Badge]:
    if who.pris_de_court:
        yield Badge(Phrase("crime-badge-pris_de_court"), Tone.BAD, "!")
    elif who.reeling:
        yield Badge(Phrase("crime-badge-reeling"), Tone.BAD)
    if holder := scene.cast.get(who.held_by or ""):
        yield Badge(phrase("crime-badge-held", holder=holder), Tone.BAD, "⊗")
    if prisoner := scene.prisoner_of(who):
        yield Badge(phrase("crime-badge-holding", prisoner=prisoner))
    if who.sans_defense:
        yield Badge(Phrase("crime-badge-sans_defense"), Tone.DIRE, "∅")
    if who.cover_in is not None:
        yield Badge(Phrase("crime-badge-in-cover"), Tone.GOOD, "◧")
    if who.fleeing:
        yield Badge(Phrase("crime-badge-fleeing"))
    if who.dropped:
        yield Badge(Phrase("crime-badge-disarmed"), Tone.BAD)


def _scores(scene: CrimeScene, who: CrimeCharacter) -> Iterator[SheetSection]:
    improvised = [talent for talent in Talent if can_try(who, talent) and not has_talent(who, talent)]
    for title, talents in (
        ("crime-talents", [talent for talent, _ in who.sheet.talents]),
        ("crime-qualities", Quality),
        ("crime-improvised", improvised),
    ):
        yield SheetSection(Phrase(title), tuple(_testable(scene, who, talent) for talent in talents))


def _strengths(scene: CrimeScene, who: CrimeCharacter) -> Iterator[SheetSection]:
    sheet = who.sheet
    entries = [
        _testable(scene, who, talent)
        if who.rolls
        else Entry(talent_name(talent), Phrase("crime-term-cador") if talent in sheet.cador else "")
        for talent in sheet.strengths
    ]
    if sheet.proie_facile:
        entries.append(Entry(Phrase("crime-field-proie_facile")))
    yield SheetSection(
        Phrase("crime-known-strengths" if sheet.partial else "crime-strengths"), tuple(entries)
    )


def _testable(scene: CrimeScene, who: CrimeCharacter, talent: str) -> Entry:
    score = str(base_chance(scene, who, talent).total)
    return Entry(glossed_name(talent), score, Command("test", who.id, {"talent": str(talent)}))


def _weapon(who: CrimeCharacter, weapon: Weapon) -> Entry:
    state: Text = ""
    if weapon not in who.carried:
        state = Phrase("crime-on-the-ground")
    elif weapon.is_gun and not who.sheet.partial:
        state = f"{who.rounds(weapon)}/{weapon.shots}"
    return Entry(weapon.label, state)
