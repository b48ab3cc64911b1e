"""Hidden zones, secret ways and caches, and how the players come to know of them."""
