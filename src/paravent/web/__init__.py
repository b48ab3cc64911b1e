"""The web face: it parses, calls and renders. No rule lives here."""
