"""Measurements, kept out of the tests. Each module with a `run` function is one benchmark."""
