"""The routes that serve people: whole pages, and the fragments that their scripts ask for."""
