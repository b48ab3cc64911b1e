"""Where Foundry keeps things: under `data` in old files, and under `system` in new ones."""

import re

from paravent.engine.names import fold
from paravent.formats.importing.json_values import Node
from paravent.formats.savage.names import SKILLS

_CARRIED = 1
"""Above this `equipStatus`, an item is worn or in hand."""
_FLAVOUR = re.compile(r"\[[^\[\]]{0,80}\]")
_TERM = re.compile(r"[-+]?[0-9]{1,3}(?![0-9])")


def data_of(node: Node) -> Node:
    return node["system"] or node["data"]


def kind_of(node: Node) -> str:
    return fold(node["type"].text)


def is_equipped(item: Node) -> bool:
    return data_of(item)["equipStatus"].number > _CARRIED or bool(data_of(item)["equipped"])


def is_in_the_off_hand(item: Node) -> bool:
    return data_of(item)["equipStatus"].number == _CARRIED + 1


def skill_of(item: Node) -> str:
    """The name may be a translation, which the `swid` never is."""
    name = item["name"].text
    return name if "(" in name else SKILLS.find(data_of(item)["swid"].text) or SKILLS.find(name) or name


def formula(node: Node) -> str:
    """Without spaces, nor the labels that it may have in square brackets."""
    return "".join(_FLAVOUR.sub("", node.text).replace("−", "-").replace("–", "-").split())


def sum_of(node: Node) -> int | None:
    """Of a formula such as `+1+2`, or `None` if it holds more than numbers."""
    written = formula(node)
    return None if _TERM.sub("", written) else sum(map(int, _TERM.findall(written)))
