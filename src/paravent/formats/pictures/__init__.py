"""Pictures as files: reading them, carrying them in a scene file, and cutting them."""
