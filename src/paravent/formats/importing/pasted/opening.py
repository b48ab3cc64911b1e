"""What stands above a block's figures: its name, whether it is a Wild Card, and its description."""

from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.pasted.blocks import Block
from paravent.formats.importing.pasted.headings import NOTE
from paravent.formats.importing.pasted.lines import unwrapped
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.pasted.rivals import is_far_from, rival_of
from paravent.formats.importing.pasted.special import Specials
from paravent.formats.importing.pasted.titles import (
    could_be_a_name,
    fused_title,
    gives_the_rank_of,
    is_over_many,
    read_title,
    run_in_title,
)
from paravent.formats.importing.topics import rules_in, speaks_of_rules
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    plain,
    split,
    unbracketed,
)

_LONGEST_NAME = 7
"""In words."""


class Opening:
    def __init__(self, block: Block, into: Transcript, specials: Specials) -> None:
        self._block, self._into, self._specials = block, into, specials

    def read(self, lines: list[Line], *, is_named: bool) -> None:
        into, block = self._into, self._block
        prose, is_marked = [], block.title and read_title(block.title).wild_card
        for line in block.above:
            if not is_marked and (
                read_title(line).wild_card if line.level else ranks.AS_A_LINE.match(line.text)
            ):
                into.warn("wild_card_doubt", line.text)
            if line.heading not in ("", NOTE) or (line.bullet and speaks_of_rules(line.text)):
                into.keep(f"{line.label} {line.text}".strip())
            elif not could_be_a_name(line, cased=block.cased):
                prose.append(line)
            elif not (is_over_many(line) or (block.title and (block.title.level or block.title.bold))):
                into.keep(line.text, "title")
        if block.title and is_named:
            prose.append(block.title)
            into.state("wild_card", read_title(block.title).wild_card, "")
        elif not is_named:
            self._likeliest_name(block.title, lines)
        for line in lines:
            is_a_subtitle = line is lines[0] and block.title and gives_the_rank_of(block.title, line)
            if answer := ranks.AS_A_QUESTION.fullmatch(line.text):
                into.state("wild_card", bool(answer["yes"]), line.text)
            elif is_a_subtitle or ranks.AS_A_LINE.match(line.text):
                into.state("wild_card", True, line.text)
            elif said := ranks.MENTIONED.search(line.text):
                into.warn("wild_card_doubt", said[0])
            if not line.bullet and line.after_gap and self._specials.is_monstrous(line.text):
                self._specials.read(line.text)
                into.warn("from_prose", line.text)
            elif _is_an_entry(line) and self._specials.is_one(line.text):
                into.warn("in_description", line.text)
            elif rules := rules_in(line.text):
                into.warn("in_description", rules)
        into.describe(unwrapped(prose))
        into.describe(unwrapped(lines))

    def _likeliest_name(self, title: Line | None, description: list[Line]) -> None:
        is_guess = title is None or is_over_many(title)
        if is_guess:
            title = _guessed_title(description) or title
        if title:
            self.name(title)
            is_guess = is_guess or plain(title.text).startswith("arcane background")
            is_guess = is_guess or len(unbracketed(title.text).split()) > _LONGEST_NAME
            if is_guess or is_far_from(title, description) or self._block.is_oddly_plain:
                self._into.warn("name_guess", title.text)
            elif (rival := rival_of(title, self._block)) and rival.text not in self._into.kept:
                self._into.warn("rival_name", rival.text)

    def name(self, line: Line) -> None:
        title = read_title(line)
        self._into.state("wild_card", title.wild_card or bool(self._into.keys.get("wild_card")), line.text)
        self._into.name(title.name)
        for item in split(title.aside):
            if not any(map(str.isdigit, item)):
                continue
            if self._specials.is_one(item):
                self._specials.read(item)
            else:
                self._into.keep(item)
        if title.doubtful_mark:
            self._into.warn("wild_card_mark" if title.wild_card else "wild_card_doubt", title.name)


def _is_an_entry(line: Line) -> bool:
    return bool(line.bullet) or ":" in line.text[:40]


def _guessed_title(lines: list[Line]) -> Line | None:
    fused = (fused_title(line, before) for line, before in zip(lines, [None, *lines], strict=False))
    return next(filter(None, (*map(run_in_title, lines), *fused)), None)
