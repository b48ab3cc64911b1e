"""Dice: how they are written, how they are thrown, and their exact chances."""
