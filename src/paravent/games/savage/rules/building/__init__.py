"""Building a hero, advancing them, and telling whether a sheet follows those rules."""
