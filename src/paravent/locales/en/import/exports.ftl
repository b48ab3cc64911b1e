## Warnings about Foundry and Savaged.us

import-warning-counted = Already counted in the sheet’s figures, so do not add it again: “{ $text }”.
import-warning-edge_share = The sheet leaves out the part that comes of an Edge or a Hindrance, since Paravent adds it to each roll: “{ $text }”.
import-warning-twice = An Edge or a Hindrance also modifies this roll. If its modifier is already in “{ $text }”, take it off the die.
import-warning-modifier_in_part = Of this modifier, only the part that comes of an Edge or a Hindrance is played: “{ $text }”.
import-warning-trademark = No weapon is marked for “{ $text }”. Write its name in the Edge’s brackets.
import-warning-other_name = This name is that of one ability, and its Foundry id that of another. The id was followed: “{ $text }”.
import-warning-pools = Separate pools were added into one: “{ $text }”.
import-warning-setting_rule = The sheet was made for a setting rule, which you can turn on for the table: “{ $text }”.
import-warning-general_rule = Its text is the book’s general rule, so it has the usual figures. Check them: “{ $text }”.
import-warning-one_wound = One Wound takes this Extra out. If it is meant to carry one, give it Resilient: “{ $text }”.
