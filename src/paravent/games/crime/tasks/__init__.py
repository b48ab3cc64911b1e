"""Safes, chases and bouts. The sheet gives their oppositions, and the rest is our ruling."""
