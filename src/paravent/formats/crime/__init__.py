"""Les As du Crime in a scene file."""
