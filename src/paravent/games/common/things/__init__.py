"""Possessions, money and weapons that change hands."""
