"""Clocks: named tracks that fill, what feeds them, and what happens when one is full."""
