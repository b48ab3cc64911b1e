"""The GM's own actions, the same in every game."""
