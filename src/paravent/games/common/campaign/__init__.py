"""Who goes from one scene to the next, and what happens in between."""
