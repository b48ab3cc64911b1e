"""What players are offered to make their own crooks."""
