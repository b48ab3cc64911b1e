"""Rehearsals that run beside the live tables, and their charts."""
