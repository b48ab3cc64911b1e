"""Fails on any phrase that a catalogue cannot word."""

from paravent.text.proofreading import proofread


def word(value):
    proofread(value)
    return value
