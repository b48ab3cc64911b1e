"""Les As du Crime, by Olivier Legrand: a d20 roll-under game of crooks in Belle Époque Paris."""
