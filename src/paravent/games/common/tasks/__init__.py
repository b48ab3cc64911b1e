"""Long tasks, chases and contests: tracks, with a game's rules for who rolls what."""
