"""What every game is built from: a cast on a battlefield, actions with forms, and the GM’s own tools."""
