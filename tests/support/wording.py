"""Fails on any phrase that a catalogue cannot word."""

from dataclasses import fields, is_dataclass

from paravent.engine.phrases import Phrase
from paravent.text.voice import LANGUAGES, voice


def word(value):
    """Says every phrase found in the value, in each language, and returns the value."""
    if isinstance(value, Phrase):
        for language in LANGUAGES:
            voice(language).say(value)
    elif is_dataclass(value):
        for field in fields(value):
            word(getattr(value, field.name))
    elif isinstance(value, list | tuple):
        for item in value:
            word(item)
    return value
