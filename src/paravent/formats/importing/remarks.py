"""What is said beside a sheet as it is read: its warnings, and its notes."""

from paravent.engine.faults import Fault, printable
from paravent.formats.importing.imported import Remark, Span
from paravent.formats.importing.quotes import Source
from paravent.games.common.forms.form import MAX_TEXT
from paravent.games.common.plain_text import plain_text

MAX_VALUES = 1000
MAX_WARNINGS = 200

_LONGEST_QUOTE = 160
_HARMLESS = frozenset(
    (
        "edition",
        "pace",
        "charisma",
        "animal",
        "own_skill",
        "long_name",
        "long_notes",
        "aside",
        "title",
        "name_guess",
        "rival_name",
    )
)


class Remarks:
    def __init__(self, text: str) -> None:
        self.original = Source(text)
        self.place = 0
        """Where in that text the reader is."""
        self.warnings: list[Remark] = []
        self.values = 0
        self._description: list[str] = []
        self.kept: list[str] = []

    def warn(self, code: str, text: str = "", *, changes_fight: bool = True) -> None:
        quote = printable(text[:_LONGEST_QUOTE]) + "…" * (len(text) > _LONGEST_QUOTE)
        remark = Remark(code, quote, None, changes_fight and code not in _HARMLESS)
        if len(self.warnings) == MAX_WARNINGS:
            self.warnings.append(Remark("more"))
        elif len(self.warnings) < MAX_WARNINGS and remark not in self.warnings:
            self.warnings.append(Remark(code, quote, self.span_of(text), remark.changes_fight))

    def is_warned_of(self, text: str) -> bool:
        opening = printable(text[:_LONGEST_QUOTE])
        return any(remark.changes_fight and opening in remark.text for remark in self.warnings)

    def span_of(self, text: str) -> Span | None:
        return None if text.isdigit() else self.original.find(text, self.place)

    def keep(self, text: str, code: str = "not_understood", *, changes_fight: bool = True) -> None:
        """Puts in the notes what has no other place, and says so."""
        self.note(text)
        self.warn(code, text, changes_fight=changes_fight)

    def withdraw(self, code: str, title: str) -> None:
        """Takes back the warnings about the entry of this title."""
        self.warnings = [
            w for w in self.warnings if w.code != code or w.text.partition(":")[0].strip() != title
        ]
        self.kept = [kept for kept in self.kept if kept != title]

    def note(self, text: str) -> None:
        self.count_value()
        self.kept.append(text)

    def describe(self, prose: str) -> None:
        if prose:
            self._description.append(prose)

    def count_value(self) -> None:
        self.values += 1
        if self.values > MAX_VALUES:
            raise Fault("import-block-too-long", limit=MAX_VALUES)

    def notes(self) -> str:
        """What was not understood matters more than the description, so it is the last to be cut."""
        lines = dict.fromkeys(self.kept)
        kept = "\n".join(lines)
        description = "\n".join(line for line in dict.fromkeys(self._description) if line not in lines)
        room = max(MAX_TEXT - len(kept) - 1, 0)
        if len(description) > room or len(kept) > MAX_TEXT:
            self.warn("long_notes", str(MAX_TEXT))
        return plain_text(f"{description[:room]}\n{kept}".strip()[:MAX_TEXT])
