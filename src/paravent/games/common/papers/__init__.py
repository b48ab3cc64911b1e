"""Handouts and whispers: the only things that one player may know and another not."""
