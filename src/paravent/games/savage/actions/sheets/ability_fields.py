"""A sheet's Edges and Hindrances in its form: the catalogue's and the table's to tick, and others to type."""

from collections.abc import Iterator
from itertools import count

from paravent.engine.errors import BadInput
from paravent.engine.names import name_key
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.common.casting import SheetForm
from paravent.games.common.forms.form import MAX_ITEM_TEXT, MAX_ITEMS
from paravent.games.savage.actions.sheets.ability_changes import by_key
from paravent.games.savage.model.records.abilities import (
    EDGE_KINDS,
    HINDRANCE_KINDS,
    Ability,
    AbilityKind,
    Catalogue,
)
from paravent.games.savage.model.records.parameters import CHOICES, LEVELS, MOST_NUMBER
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT, Sheet
from paravent.games.savage.rules.effects.playing import play_of

_LISTS = {"edges": EDGE_KINDS, "hindrances": HINDRANCE_KINDS}


def read_abilities(scene: SavageScene, fields: SheetForm, sheet: Sheet) -> list[tuple[str, ...]]:
    """The Edges, then the Hindrances. A typed name that is known becomes that ability, in its own list."""
    form, catalogue, own = fields.form, scene.edition.catalogue, by_key(scene)
    # One that takes the place of a record is ticked under that record's name.
    own_names = [ability.name for ability in own.values() if catalogue.find(ability.name) is None]

    def known_as(name: str) -> str:
        if record := catalogue.find(name):
            return record.spelled
        return own[key].name if (key := catalogue.key_of(name)) in own else name

    held = {"edges": sheet.edges, "hindrances": sheet.hindrances}
    edited: dict[str, list[str]] = {key: [] for key in _LISTS}
    for key, kinds in _LISTS.items():
        found = {name: a for name in held[key] if (a := catalogue.find(name)) and a.kind in kinds}
        for record in form.several(key, catalogue.of_kind(*kinds), _label, default=found.values()):
            had = [ability for ability in found.values() if ability.id == record.id]
            edited[key] += _read_parameters(catalogue, fields, record, had)
        if own_names:
            edited[key] += form.several(f"own_{key}", own_names, default=map(known_as, held[key]))
        others = [name for name in held[key] if name not in found and known_as(name) not in own_names]
        for name in fields.lines(f"other_{key}", others, Phrase(f"savage-field-other_{key}")):
            if name in others:
                edited[key].append(name)
            elif typed := catalogue.find(name, kinds):
                home = "hindrances" if typed.kind is AbilityKind.HINDRANCE else "edges"
                edited[home].append(catalogue.spelled(name, _LISTS[home]))
            else:
                edited[key].append(known_as(name))
    same = [key for key in held if set(map(known_as, edited[key])) == set(map(known_as, held[key]))]
    return [held[key] if key in same else tuple(dict.fromkeys(edited[key])) for key in held]


def read_texts(
    scene: SavageScene, fields: SheetForm, sheet: Sheet, names: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    """A field for each name that the catalogue does not play, and for any other that has a text."""
    catalogue, texts = scene.edition.catalogue, dict[str, str]()
    had = dict.fromkeys(map(catalogue.key_of, sheet.abilities), "")
    had |= {catalogue.key_of(name): text for name, text in sheet.ability_texts}
    held = {catalogue.key_of(name): name for name in names}
    gone, new = [key for key in had if key not in held], [key for key in held if key not in had]
    if len(gone) == len(new) == 1:  # A name that is corrected keeps its text.
        had[new[0]] = had[gone[0]]
    for key, name in held.items():
        record, field = catalogue.find(name), f"text_of_{name_key(key)}"
        if record and play_of(catalogue, record) and not had.get(key) and fields.form.given(field) is None:
            continue
        title = phrase("savage-field-ability_text", name=record.full_name if record else name)
        texts[name] = fields.form.text(field, had.get(key, ""), long=True, title=title).strip()
        if len(texts[name]) > MAX_ABILITY_TEXT:
            fields.complain(BadInput("scene-bad-text", field=title, limit=MAX_ABILITY_TEXT))
    return tuple((name, texts[name]) for name in dict.fromkeys(names) if texts.get(name))


def _label(record: Ability) -> Text:
    if not record.foreign:
        return record.name
    return phrase("savage-with-details", name=record.name, details=Phrase(f"savage-edition-{record.only}"))


def _read_parameters(
    catalogue: Catalogue, fields: SheetForm, record: Ability, had: list[Ability]
) -> Iterator[str]:
    """A record that is ticked shows a field for each thing that it takes, and may be held once more."""
    for number in count(1):
        old = had[number - 1] if number <= len(had) else record
        yield _read_one(catalogue, fields, old, f"{record.id}_{number}")
        has_more = number < len(had)
        if number >= MAX_ITEMS or not (has_more or record.takes.words):
            return
        title = phrase("savage-field-again", name=record.name)
        if not fields.form.flag(f"{record.id}_{number}_again", has_more, title=title):
            return


def _read_one(catalogue: Catalogue, fields: SheetForm, old: Ability, row: str) -> str:
    form, takes, was = fields.form, old.takes, old.parameters
    items: list[str] = []

    def title(what: str) -> Phrase:
        return phrase(f"savage-field-parameter-{what}", name=old.name)

    if takes.number is not None:
        number = form.number(f"{row}_number", was.number, -MOST_NUMBER, MOST_NUMBER, title=title("number"))
        items += [str(number)] * (number != takes.number or str(number) in was.written)
    if takes.choice:
        what, given = (
            "level" if takes.choice == LEVELS else "choice",
            was.choice if was.choice in was.written else None,
        )
        choice = form.maybe(
            f"{row}_choice",
            filter(None, takes.choice),
            CHOICES,
            default=given,
            title=title(what),
            blank=f"savage-usual-{what}",
        )
        items.append(choice or "")
    if takes.dice is not None:
        items.append(
            form.text(f"{row}_dice", was.dice if was.dice in was.written else "", title=title("dice"))
        )
    if takes.words is not None:
        items.append(form.text(f"{row}_words", was.text, title=title(takes.words), most=MAX_ITEM_TEXT))
    details = ", ".join(filter(None, items))
    new = catalogue.find(f"{old.id} ({details})")
    if new is None or new.id != old.id or len(new.spelled) > MAX_ITEM_TEXT:
        fields.complain(BadInput("savage-bad-parameters", name=old.name, details=details))
        return old.spelled
    return new.spelled
