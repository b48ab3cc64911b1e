"""What every game is built from.

The state is in `cast` and `scene`. People reach a rule through `actions` and a `form`. A game describes
itself with `views`, `forecast` and `paper`, and `knowledge` says how much of that the players get.
"""
