"""Files that people write: how they are read, checked and written back."""
