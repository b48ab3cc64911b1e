"""Phrases as sentences, in French and in English."""
