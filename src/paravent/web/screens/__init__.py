"""What the three screens of a table show: the GM’s, a player’s phone, and the shared display."""
