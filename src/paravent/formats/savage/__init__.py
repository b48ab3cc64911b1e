"""Savage Worlds in a scene file."""
