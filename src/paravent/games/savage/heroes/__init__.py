"""What players are offered to make and to advance their own heroes."""
