"""An event as one line of plain text, with its sum."""

from paravent.engine.events import Event, Modifier, ShownDie, Tally
from paravent.text.voice import Voice


def sentence(voice: Voice, event: Event) -> str:
    said = voice.say(event.what)
    if event.tally is None:
        return said
    parts = [said]
    if itemised := _sum(voice, event.tally):
        parts.append(f"[{itemised}]")
    if event.tally.outcome:
        parts.append(f"→ {voice.say(event.tally.outcome)}")
    return " ".join(parts)


def _sum(voice: Voice, tally: Tally) -> str:
    dice, totals = [_die(voice, die) for die in tally.dice], ", ".join(map(str, tally.totals))
    terms = [
        _term(voice, term, signed=bool(place) or not tally.under) for place, term in enumerate(tally.terms)
    ]
    if tally.under:
        return ", ".join([*terms, *([voice("table-sum-chance", chance=totals)] if totals else []), *dice])
    total = [voice("table-sum-total", total=totals)] if totals else []
    target = (
        [voice("table-sum-against", target=_term(voice, tally.target, signed=False))] if tally.target else []
    )
    return ", ".join([*dice, *terms, *total, *target])


def _die(voice: Voice, die: ShownDie) -> str:
    label = f"{voice.say(die.label)} " if die.label else ""
    return f"{label}d{die.sides} = {'+'.join(map(str, die.faces))}"


def _term(voice: Voice, term: Modifier, *, signed: bool) -> str:
    return f"{voice.say(term.label)} {term.value:{'+' if signed else ''}}"
