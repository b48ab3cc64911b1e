"""Savage Worlds characters from stat blocks and from other tools, as `docs/importing.md` describes."""
