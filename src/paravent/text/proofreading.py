"""Checks that phrases from outside, such as those of a restored log, can be put into words."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from paravent.engine.phrases import Phrase
from paravent.text.voice import LANGUAGES, voice


def proofread(value: object) -> None:
    """Says every phrase that the value holds, in each language. `MissingText` tells of one that fails."""
    if isinstance(value, Phrase):
        for language in LANGUAGES:
            voice(language).say(value)
    elif isinstance(value, list | tuple):
        for item in value:
            proofread(item)
    elif isinstance(value, Mapping):
        proofread(list(value.values()))
    elif is_dataclass(value):
        proofread([getattr(value, field.name) for field in fields(value)])
