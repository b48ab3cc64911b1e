from paravent.dice.die import Die, totals_of
from paravent.engine.autoplay import autoplay, delegated
from paravent.engine.phrases import Phrase, Someone
from paravent.engine.requests import Choice, Horizon, Lot, Option

ANA, BOB = Someone("ana", "Ana"), Someone("bob", "Bob")


def choice_for(who):
    return Choice(who, Phrase("ask"), (Option("no", "No"), Option("yes", "Yes")), "no")


def story():
    drawn = yield Lot(ANA, Phrase("draw"), 6)
    yield Horizon()
    return drawn, (yield choice_for(ANA)), (yield choice_for(BOB))


def test_a_procedure_is_played_past_its_horizons_and_the_tactic_sees_the_latest_roll():
    def decide(choice, rolled):
        return f"{choice.who.id} {rolled[0].title.key} {rolled[1]}"

    assert autoplay(story(), lambda sides: 4, decide) == (3, "ana draw 3", "bob draw 3")


def test_a_witness_sees_the_faces():
    seen = []
    ending = autoplay(story(), lambda sides: 4, lambda c, _: c.default, lambda _, throws: seen.append(throws))
    assert (ending, seen) == ((3, "no", "no"), [[(4,)]])


def test_only_a_die_that_aces_is_thrown_again():
    faces = iter([6, 6, 2, 6, 3])
    assert totals_of([Die(6, aces=True), Die(6), Die(8, aces=True)], lambda _: next(faces)) == [14, 6, 3]


def test_a_delegated_procedure_passes_on_the_choices_that_its_tactic_leaves():
    asked = []

    def people(choice, rolled):
        asked.append(choice.who)
        return "no"

    procedure = delegated(story(), lambda choice, rolled: "yes" if choice.who is ANA and rolled[1] else None)
    assert autoplay(procedure, lambda sides: 2, people) == (1, "yes", "no")
    assert asked == [BOB]
