"""How people reach the rules. Each action reads its form, best choice first, and calls a procedure."""
