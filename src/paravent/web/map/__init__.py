"""The drawn map: where each zone, link and token goes. It knows no game and no language."""
