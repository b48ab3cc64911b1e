"""Another tool's JSON, in which any value may be missing or of any type."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from paravent.engine.faults import Fault
from paravent.formats.text_files import tidy

MAX_ROWS = 1000

_LINE_BREAK = re.compile(r"<(?:br|/p|/li|/h\d|/div|/tr)\b[^<>]{0,200}>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,2000}>")
_ENTITY = re.compile(r"&#?\w{1,10};")
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]{0,300}\]\{([^{}]{0,200})\}")
_FOUNDRY_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?([^\[\]#]{1,80})(?:#[^\[\]]{0,200})?\]\]")
_EXPLODES = re.compile(r"(?<=\d)x=?")


@dataclass(frozen=True, slots=True)
class Node:
    value: object

    def __getitem__(self, path: str) -> "Node":
        """`node["stats.parry.value"]`."""
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __iter__(self) -> Iterator["Node"]:
        if isinstance(self.value, dict):
            return map(Node, self.value.values())
        return map(Node, self.value if isinstance(self.value, list) else ())

    def put(self, path: str, value: object) -> bool:
        """Whether there was a place for it. Missing objects on the way are made."""
        *parents, last = path.split(".")
        place = self.value
        for key in parents:
            place = place.setdefault(key, {}) if isinstance(place, dict) else None
        if isinstance(place, dict):
            place[last] = value
        return isinstance(place, dict)

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def text(self) -> str:
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            return ""
        is_whole = isinstance(self.value, float) and self.value.is_integer()
        return tidy(str(int(self.value) if is_whole else self.value)).strip()

    @property
    def number(self) -> int:
        """0 for whatever is not a whole number."""
        found = re.fullmatch(r"([-+]?[0-9]{1,9})(?:\.0)?", self.text.replace("−", "-"))
        return int(found[1]) if found else 0

    @property
    def prose(self) -> str:
        """Text that may be HTML, without its markup."""
        marked = "\n".join(line.text for line in self) if isinstance(self.value, list) else self.text
        marked = _FOUNDRY_ROLL.sub(lambda roll: _EXPLODES.sub("", roll[1]).strip(), marked)
        bare = _TAG.sub("", _LINE_BREAK.sub("\n", _FOUNDRY_LINK.sub(r"\1", marked)))
        plain = _ENTITY.sub(lambda entity: html.unescape(entity[0]), bare)
        return "\n".join(line.strip() for line in tidy(plain).split("\n") if line.strip())


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Fault("import-block-too-long", limit=MAX_ROWS)
