"""The games. They do no I/O, hold no global state and no display text."""
