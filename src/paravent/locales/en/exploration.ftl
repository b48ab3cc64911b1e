exploration-zone-revealed = Discovered: { $zone }.
exploration-link-revealed = A hidden way is found: { $link }.
exploration-in-sight = Now in sight: { $who }.
exploration-described = { $zone }: { $text }
exploration-obstacle-revealed = Something hidden is found: { $obstacle } ({ $zone }).
exploration-nothing-found = { $who } finds nothing.
exploration-secret-way = { $link } (hidden)
exploration-searches = { $who } searches the place ({ $trait }).

## Forms

exploration-action-reveal = Reveal
exploration-field-zone = A zone
exploration-field-link = A secret way
exploration-field-obstacle = A cache
exploration-nothing-hidden = Nothing on the map is hidden.

## Screens

exploration-is-hidden = hidden from the players
exploration-unexplored = Unexplored
exploration-reveal = Reveal: { $thing }
exploration-for-the-gm = For the GM
