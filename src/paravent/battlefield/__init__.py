"""Zones, the links between them, and the melees inside them. It knows no game."""
