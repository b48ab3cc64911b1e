## The editor

editor-open = Edit the map
editor-close = Finish editing
editor-title = Map editor
editor-how = Tap an empty space to add a zone. Drag a zone or a token to move it, and ↔ to another zone to link them. A prop is an obstacle, a trap or an explosive.
editor-add-here = Add a zone in column { $column }, row { $row }
editor-link-from = Link “{ $zone }” to another zone
editor-row-zone = Zone
editor-row-link = Link
editor-row-prop = Prop
editor-row-cast = Cast
editor-verb-add = Add
editor-verb-edit = Edit
editor-verb-move = Move
editor-verb-remove = Remove
editor-blank-scenes = Start from a blank scene
editor-new-scene = New scene
editor-advice-few =
    { $count ->
        [0] No zone yet.
        [one] 1 zone.
       *[other] { $count } zones.
    } Aim for about { $usual }, so that long ranges matter.
editor-advice-usual = { $count } zones: a good size (about { $usual }).
editor-advice-many = { $count } zones. That works, though about { $usual } keep a fight brisk.
editor-advice-unlinked =
    { $others ->
        [0] “{ $zone }” has no link.
       *[other] “{ $zone }” and { $others } more have no link.
    }
editor-advice-cut = The map is in { $parts } parts: nothing leads from “{ $zone }” to “{ $other }”.

## Actions and their fields

editor-action-add_zone = Add a zone
editor-action-edit_zone = Edit a zone
editor-action-move_zone = Move a zone
editor-action-remove_zone = Remove a zone
editor-action-add_link = Add a link
editor-action-edit_link = Edit a link
editor-action-remove_link = Remove a link
editor-action-add_prop = Add an obstacle, a trap or an explosive
editor-action-edit_prop = Edit a prop
editor-action-remove_prop = Remove a prop
editor-place = Place on the map
editor-field-zone = Zone
editor-field-name = Name
editor-field-cover = Cover
editor-field-light = Light
editor-field-scenery = Scenery, one to a line
editor-field-spent = Already sprung, blown up or overcome
editor-field-column = Column
editor-field-row = Row
editor-field-refuge = Whoever is there goes to
editor-field-to = Leads to
editor-field-link = Link
editor-field-kind = Kind
editor-field-door = The door is
editor-field-test = Test
editor-field-modifier = Modifier
editor-field-label = Label, if you like
editor-field-way = Direction
editor-field-higher = Height
editor-field-prop = Prop
editor-field-damage = Damage, such as 2d6+1
editor-field-template = Blast
editor-link-open = Open ground
editor-link-door = Door
editor-link-ladder = Ladder
editor-link-cliff = Cliff
editor-link-window = Window
editor-door-closed = Closed
editor-door-open = Open
editor-door-locked = Locked
editor-both-ways = Both ways
editor-one-way = Only toward { $zone }
editor-level = Same level
editor-higher = { $zone } is higher
editor-prop-obstacle = Obstacle
editor-prop-trap = Hidden trap
editor-prop-explosive = Explosive
editor-prop-in = { $prop } ({ $zone })
editor-note-first-zone = The whole cast will stand in this first zone.
editor-note-goes-too = With it go: { $things }.
editor-note-second-link = These zones are linked already: { $links }. This adds another way between them.

## Events

editor-zone-added = New zone: { $zone }.
editor-zone-moved = Zone moved: { $zone }.
editor-zone-removed = Zone removed: { $zone }.
editor-link-added = New link: { $link }.
editor-link-edited = Link edited: { $link }.
editor-link-removed = Link removed: { $link }.
editor-prop-added = New prop: { $prop } ({ $zone }).
editor-prop-edited = Prop edited: { $prop } ({ $zone }).
editor-prop-removed = Prop removed: { $prop } ({ $zone }).

## Errors

editor-name-taken = A zone is already called “{ $zone }”. Choose another name.
editor-cell-taken = “{ $zone }” is already there. Choose another column or row.
editor-needs-two-zones = A link joins two zones. Add another zone first.
editor-too-many-zones = A map holds at most { $limit } zones. Remove one first.
editor-too-many-links = A map holds at most { $limit } links. Remove one first.
editor-too-many-props = A zone holds at most { $limit } props. Remove one first.
editor-too-much-scenery = Keep the scenery to { $lines } lines of at most { $length } characters.
editor-unknown-game = There is no game “{ $game }”. { $hint }

## Secrets and pictures

editor-field-hidden = Hidden until the players enter it or see into it
editor-field-secret = Secret: it takes a search to find it
editor-field-cache = Hidden: it takes a search to find it
editor-words = Description and notes
editor-field-description = Description, for the players
editor-field-notes = Notes, for the GM alone
editor-cannot-hide = { $who } is in this zone, so the players know it. Move them out first.
editor-action-set_backdrop = Play on a picture
editor-action-outline_zone = Place a zone on the picture
editor-field-picture = A plan, or a photograph of a sketch
editor-field-whole = Players also see what lies outside the zones
editor-field-outline = Corners, in hundredths of the picture: 10,20 45,60
editor-note-whole = Hidden zones are still cut out, but the gaps will show.
editor-backdrop-set = The scene is played on a picture.
editor-backdrop-removed = The scene is played on the drawn map.
editor-row-picture = Picture
editor-verb-picture = Choose…
editor-verb-outline = Place a zone
editor-verb-polygon = Draw a polygon
editor-how-on-a-picture = Drag a box over the picture for each zone. For another shape, choose “Draw a polygon”, tap each corner, then the first again.
editor-as-a-new-zone = Make it a new zone
