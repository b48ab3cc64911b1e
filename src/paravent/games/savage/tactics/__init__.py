"""Fighters who play themselves, in a rehearsal or at the table."""
