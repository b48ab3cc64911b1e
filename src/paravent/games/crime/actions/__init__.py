"""The forms through which people reach the rules. Each action reads its fields, refuses, and calls a rule."""
