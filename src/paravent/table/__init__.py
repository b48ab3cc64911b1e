"""A live table: its store, undo, seats and views. It never asks which game is played."""
