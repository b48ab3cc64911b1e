"""What the tactics of every game are built from."""
