things-money = { $amount } { $unit }
things-unit-crime = francs
things-unit-savage = $
things-several = { $name } ×{ $count }
things-worth = { $thing } ({ $worth })
things-purse = Purse
things-on-the-ground = On the ground
things-here = Here: { $things }
things-inside = { $place }: { $things }

## Forms

things-action-take = Take
things-action-give = Give
things-action-drop = Put down
things-action-use_up = Use up or spend
things-action-frisk = Search the fallen
things-action-add_loot = Place or give loot
things-action-remove_loot = Remove loot
things-action-share_loot = Share out the loot
things-field-item = What
things-field-items = What
things-field-quantity = How many
things-field-to = To
things-field-fallen = Who
things-field-name = A thing
things-field-value = Worth, each
things-field-money = Money
things-field-receiver = In the hands of
things-field-place = Where
things-field-rate = Things are sold at (% of their worth)
things-field-besides = Money besides
things-field-between = Between
things-field-currency = The word for money, such as “crowns”
things-nobody = Nobody
things-note-shares = { $total } in all: { $each } each.

## Log

things-taken = { $who } takes: { $things }.
things-given = { $who } gives { $receiver }: { $thing }.
things-dropped = { $who } puts down: { $thing }.
things-used = { $who } uses up: { $thing }.
things-spent = { $who } spends { $thing }.
things-found = { $who } searches { $other }, and lays out: { $things }.
things-found-nothing = { $who } searches { $other }, and finds nothing.
things-received = { $who } gets: { $things }.
things-placed = Loot is placed: { $things } ({ $place }).
things-removed = Loot is removed: { $things }.
things-sold = Sold: { $things }.
things-shared = The loot is shared out: { $total }.

## Refusals

things-nothing-here = There is nothing to take here.
things-has-nothing = This character has nothing to part with.
things-nobody-here = There is nobody to give it to.
things-too-far = { $who } is in another zone.
things-tick-something = Tick at least one thing.
things-tick-someone = Tick at least one character.
things-what-loot = Name a thing, or give a sum of money.
things-nothing-to-share = There is nothing to share. Tick something, or give a sum.
things-too-much-money = No purse or place holds more than { $limit }.
things-too-many = No character or place holds more than { $limit } different things, or as many weapons.
things-file-unknown-place = No obstacle is called “{ $name }”. Correct the name. { $hint }
things-file-which-place = Several obstacles are called “{ $name }”. Say in which “zone” this one is.
