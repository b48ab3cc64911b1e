"""What a scene file says of the story: clocks, tasks, loot and handouts."""
