"""Requests, events, and the drivers that run a rule. It knows no game."""
