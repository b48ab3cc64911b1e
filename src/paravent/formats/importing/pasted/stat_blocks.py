"""Stat blocks, in French or in English."""

import re
from dataclasses import replace

from paravent.engine.faults import Fault
from paravent.formats.importing import editions
from paravent.formats.importing.imported import Basis
from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted import perks, ranks, spells, traits
from paravent.formats.importing.pasted.blocks import Block, Field, blocks
from paravent.formats.importing.pasted.columns import in_columns
from paravent.formats.importing.pasted.entries import entries, parted
from paravent.formats.importing.pasted.gear import Kit
from paravent.formats.importing.pasted.headings import FIGURES, NOTE, SHORTHAND, UNKNOWN, VARIANT
from paravent.formats.importing.pasted.lines import unwrapped
from paravent.formats.importing.pasted.markup import Line, without_comments
from paravent.formats.importing.pasted.mending import mend
from paravent.formats.importing.pasted.opening import Opening
from paravent.formats.importing.pasted.proofreading import proofread
from paravent.formats.importing.pasted.special import Specials
from paravent.formats.importing.pasted.titles import could_be_a_name, is_over_many
from paravent.formats.importing.pasted.web_pages import without_html
from paravent.formats.importing.topics import speaks_of_rules
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    LONGEST_ITEM,
    is_nothing,
    pattern,
    singular,
    unbracketed,
)

MAX_TEXT_LENGTH = 2_000_000
MAX_LINES = 40_000
MAX_MARKS = 100_000
"""Commas, colons and the like, each of which may start an entry."""
MAX_LENGTH = 200_000
"""Of one block, with the text around it."""

_FRENCH = pattern(
    r"\b(?:attributs|comp[ée]tences|caract[ée]ristiques|allure|atouts?|handicaps?|capacit[ée]s)\b"
)
_ALL_ATTRIBUTES = pattern(r"\bagilit[yé]\W{1,12}d\d[^\n]{20,150}?\b(?:vigou?r|vigueur)\W{1,12}d\d+")
_ADVANCES = pattern(r"(?:advances|progressions)\b")
"""Those who have them are most often the players' characters."""
_LEADING = re.compile(r"^(?:[ ;,|/•]|\.(?!\d))++")
_SUBJECT = 80
_LISTED_ONCE = ("edges", "gear", "powers", "hindrances")
_LISTS = ("edges", "hindrances", "gear", "weapons", "abilities", "powers")


def find_blocks(text: str, usual_edition: str) -> list[tuple[Block, str, Basis]]:
    """Each with its edition. One that gives no clue is taken to be of the same as most others."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Fault("import-too-much-text", characters=MAX_TEXT_LENGTH, lines=MAX_LINES)
    _check_size(text := without_html(without_comments(text)))
    found = list(blocks(text))
    if any(len(block.text) > MAX_LENGTH for block in found):
        raise Fault("import-text-too-long", limit=MAX_LENGTH)
    mixed_up = in_columns([block.text for block in found])
    found = [replace(block, is_in_columns=is_so) for block, is_so in zip(found, mixed_up, strict=True)]
    stated = editions.stated_in(unwrapped(found[0].above)) if found else None
    own = [editions.edition_of(block.text, stated) for block in found]
    common = editions.commonest(edition for edition, _ in filter(None, own))
    others = (common, Basis.GUESSED) if common else (usual_edition, Basis.ASSUMED)
    return [(block, *(edition or others)) for block, edition in zip(found, own, strict=True)]


def _check_size(text: str) -> None:
    """Before any of it is read, so that the refusal is quick."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > MAX_LINES or sum(map(text.count, ":,;(|\t•")) > MAX_MARKS:
        raise Fault("import-too-much-text", characters=MAX_TEXT_LENGTH, lines=MAX_LINES)
    if max(map(len, lines), default=0) > MAX_LENGTH:
        raise Fault("import-text-too-long", limit=MAX_LENGTH)


def read_block(block: Block, edition: str, basis: Basis) -> Transcript:
    is_french = _FRENCH.search(block.text) is not None
    into = Transcript("stat_block", "Sans nom" if is_french else "Unnamed", block.text)
    into.is_english = not is_french
    into.written_for(edition, basis)
    if block.is_in_columns:
        into.warn("columns")
    elif len(sets := _ALL_ATTRIBUTES.findall(block.text)) > 1:
        into.warn("merged", sets[-1])
    _Reader(block, into).read()
    mend(into)
    proofread(into)
    return into


class _Reader:
    def __init__(self, block: Block, into: Transcript) -> None:
        self._block, self._into, self._kit = block, into, Kit(into)
        self._specials = Specials(self._kit, self._value)
        self._opening = Opening(block, into, self._specials)
        self._shield_share, self._is_above_the_skills = 0, False
        self._listed: set[str] = set()
        self._closed: set[str] = set()
        """The lists that other text has followed. One that comes again is most likely a variant's."""

    def read(self) -> None:
        opening, *fields = self._block.fields
        self._opening.read(opening.lines, is_named=any(field.heading == "name" for field in fields))
        labels, is_apart = set[str](), False
        skills = next((place for place, field in enumerate(fields) if field.heading == "skills"), 0)
        for place, field in enumerate(fields):
            self._go_to(field.lines[0].place)
            self._is_above_the_skills = place < skills
            if field.heading in self._closed:
                self._into.keep(field.typed)
                continue
            if field.heading in _LISTED_ONCE and field.lines[0].text and field.label in labels:
                self._into.warn("second_list", field.typed)
            labels.add(field.label if field.lines[0].text else "")
            if field.heading in _LISTS:
                self._listed.add(field.heading)
                if is_apart and not field.lines[0].level:
                    self._into.warn("apart", field.typed)
            is_apart = is_apart or self._may_be_another(field)
            self._field(field, fields[place - 1].heading if place else "")
            if field.heading == UNKNOWN:
                self._closed |= self._listed
        self._kit.finish(self._shield_share)

    def _go_to(self, place: int) -> None:
        self._into.place = place - self._block.place

    def _field(self, field: Field, after: str) -> None:
        heading, lines = field.heading, field.lines
        if heading in ("abilities", "actions", UNKNOWN):
            self._abilities(field, after)
        elif heading in ("gear", "weapons", "armor", "powers", "edges", "hindrances") and _is_itemised(lines):
            for entry in entries(lines, self._specials.is_one, cased=self._block.cased):
                self._go_to(entry.place)
                self._entry(heading, entry.text)
        elif _is_a_column(field):
            self._value(heading, ", ".join(line.text for line in lines[1:]), field.typed)
        else:
            text = " ".join(f"• {one.text}" if one.bullet and not one.heading else one.text for one in lines)
            self._value(heading, text.replace("/ ", "/"), field.typed)

    def _abilities(self, field: Field, after: str) -> None:
        heading, lines = field.heading, field.lines
        may_list = after != NOTE and not lines[0].level  # Under a title of their own, bullets are notes.
        doubt = ""  # Once one may be another's, so may those that follow it.
        for entry in entries(lines, self._specials.is_one, cased=self._block.cased):
            self._go_to(entry.place)
            is_listed = entry.is_listed if heading != UNKNOWN else entry.is_bulleted and may_list
            may_be_one = not entry.is_header and "," not in unbracketed(parted(entry.text)[0])
            if heading == UNKNOWN and traits.is_a_trait(entry.text):
                traits.read_traits(self._into, entry.text, are_attributes=False)
            elif is_listed or (may_be_one and self._specials.is_one(entry.text)):
                if doubt := "anothers" if self._is_anothers(entry.text) else doubt:
                    self._into.warn(doubt, entry.text)
                elif not (is_listed or speaks_of_rules(entry.text)) and heading == UNKNOWN:
                    self._into.warn("unheaded", entry.text)
                if field.label.lower().startswith("super"):
                    self._specials.read_super_power(entry.text)
                else:
                    self._specials.read(entry.text, is_action=heading == "actions")
            else:
                self._stray(entry.text)
                self._closed |= self._listed
                doubt = doubt or "apart" * (heading != UNKNOWN and not entry.is_header)

    def _may_be_another(self, field: Field) -> bool:
        """It opens with what could be the name of another character, or of a vehicle."""
        first = field.lines[0]
        if field.heading != UNKNOWN or self._is_above_the_skills:
            return False
        return first.after_gap and not is_over_many(first) and could_be_a_name(first, cased=self._block.cased)

    def _is_anothers(self, entry: str) -> bool:
        """A copy of two columns may put the end of one block under another, which its subject then shows."""
        words = singular(parted(entry[:LONGEST_ITEM])[1][:_SUBJECT]).removeprefix("the ").split()
        subjects = {" ".join(words[:length]) for length in (1, 2, 3)} & self._block.names
        own = singular(self._into.keys.get("name", "")).split()
        return bool(subjects and own) and set(own).isdisjoint(words[:3])

    def _entry(self, heading: str, text: str) -> None:
        title, sentence = parted(text[: 4 * LONGEST_ITEM])
        if heading == "powers":
            spells.read_power_entry(self._into, text)
        elif heading in ("edges", "hindrances"):
            perks.read_entry(self._into, heading, text)
        elif re.match(r"(?i)(?:size|taille) ?[-+−–(]? ?\d", text) or (
            sentence and heading == "gear" and self._is_ability(title)
        ):
            self._specials.read(text)
        else:
            self._kit.read_entry(text, are_weapons=heading == "weapons")

    def _is_ability(self, title: str) -> bool:
        known = by_title(title, "edges", self._into.edition)
        return bool(known) and known[0].ability.id != "armor"

    def _value(self, heading: str, text: str, typed: str) -> None:
        into, value = self._into, _LEADING.sub("", text).rstrip(" ;,.|/•")
        if heading == NOTE:
            if ranks.AS_A_LINE.match(typed):
                into.state("wild_card", True, typed)
            self._stray(typed, is_a_note=True)
        elif heading in (SHORTHAND, VARIANT):
            into.keep(text, heading)
        elif is_nothing(value) or (perks.NONE.fullmatch(value) and heading in _LISTS):
            pass
        elif heading == "name":
            name, _, more = value.partition("; ")
            self._opening.name(Line(name if ":" in more else value))
            if ":" in more:
                self._stray(more, is_a_note=True)
        elif heading in ("attributes", "skills"):
            traits.read_traits(into, value, are_attributes=heading == "attributes")
        elif heading in FIGURES or (heading == "armor" and re.fullmatch(r"\+? ?\d+(?: ?\(\D+\))?", value)):
            self._shield_share += traits.read_figure(into, heading, value, typed.rstrip(".|"))
        elif heading in ("edges", "hindrances"):
            perks.read_list(into, heading, value)
        elif heading == "powers":
            spells.read_powers(into, value)
        else:
            self._kit.read_list(value, are_weapons=heading == "weapons")

    def _stray(self, text: str, *, is_a_note: bool = False) -> None:
        """Text that is no part of the sheet. It matters to a fight only if it speaks of the rules."""
        if answer := ranks.AS_A_QUESTION.fullmatch(text):
            self._into.state("wild_card", bool(answer["yes"]), text)
            return
        if self._is_above_the_skills and ranks.AS_A_SENTENCE.search(text[:200]):
            self._into.state("wild_card", True, text)
        elif said := ranks.MENTIONED.search(text[:100]) or _ADVANCES.match(text):
            self._into.warn("wild_card_doubt", said[0])
        has_rules = speaks_of_rules(text)
        if is_a_note and not has_rules:
            self._into.describe(text)
        else:
            self._into.keep(text, changes_fight=has_rules)


def _is_a_column(field: Field) -> bool:
    """One item to a line under the heading. Where there are brackets, each line has a capital and its own."""
    first, *texts = (line.text for line in field.lines)
    if first or field.heading in (NOTE, VARIANT) or any("," in unbracketed(text) for text in texts):
        return False
    are_whole = all(text[0].isupper() and text.count("(") == text.count(")") for text in texts)
    return (are_whole and field.heading in (*_LISTS, "skills")) or not any("(" in text for text in texts)


def _is_itemised(lines: list[Line]) -> bool:
    """One entry to a bullet or to a titled line, under the heading."""
    return any(line.bullet or (":" in line.text and not lines[0].text) for line in lines[1:])
