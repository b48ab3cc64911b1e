## Errors

import-nothing-found = No character was found. A stat block needs a line that starts with “Attributes:” or “Skills:”. A Savaged.us export or a Foundry actor will also do, as JSON.
import-too-many = There are more than { $limit } characters here. Import them in several goes.
import-block-too-long = A character here has more than { $limit } entries. Give only the stat blocks, without the text around them.
import-text-too-long = A stat block here, with the text around it, is over { $limit } characters long. Give only the stat blocks.
import-too-many-entries = There are more than { $limit } entries here in all. Import the characters in several goes.
import-too-much-text = This is too much text for one import, which takes up to { $characters } characters on { $lines } lines, or fewer if they are mostly lists. Import its stat blocks in several goes.
import-bad-json = The JSON is cut short or damaged, at column { $column }. Export the character again, and take the whole file.
import-unknown-json = Entry { $number } of this JSON has no attributes that Paravent can read. Give a Savaged.us export, or a Foundry character or NPC of Savage Worlds.
import-other-game = Only Savage Worlds characters can be imported, and this table plays another game.

## Warnings

import-read-as =
    { $count ->
        [one] 1 character was read as { $edition }.
       *[other] { $count } characters were read as { $edition }.
    }
import-warning-of = { $name }: { $warning }
import-warning-not_understood = Not understood, and kept in the notes: “{ $text }”.
import-warning-partly = Understood in part, and kept whole in the notes: “{ $text }”.
import-warning-not_automated = On the sheet, but for you to apply: “{ $text }”.
import-warning-own_skill = “{ $text }” is not a skill of these rules. It can be rolled under that name.
import-warning-edition = This sheet is for the Adventure Edition (SWADE). At a Deluxe table it is played by the Deluxe rules.
import-warning-pace = Pace plays no part on zones. Kept in the notes: “{ $text }”.
import-warning-charisma = Charisma is for you to apply. Kept in the notes: “{ $text }”.
import-warning-animal = Animal Smarts is rolled as any other. Kept in the notes: “{ $text }”.
import-warning-modifier = This modifier was not added to its die. Kept in the notes: “{ $text }”.
import-warning-no_damage = No damage could be read, so this is a possession and not a weapon: “{ $text }”.
import-warning-best_armor = Several pieces of armour are listed. The best was taken: { $text }.
import-warning-prosthesis = “{ $text }” was taken for the prosthesis of One Leg.
import-warning-power_details = Check this power: with none given, it costs 1 point and reaches its user’s own zone. Its effect is for you to set: “{ $text }”.
import-warning-power_effect = The roll and the cost are played, and the effect is for you to apply: “{ $text }”.
import-warning-no_power_points = No Power Points are given. The sheet has those of its Arcane Background, or else 10.
import-warning-stale = The file stores “{ $text }”, which does not match its own sheet. It was worked out again.
import-warning-state = The character comes in unhurt. Kept in the notes: “{ $text }”.
import-warning-actions = Foundry’s actions are not played. Kept in the notes: “{ $text }”.
import-warning-effect = This Foundry effect is not applied. Kept in the notes: “{ $text }”.
import-warning-edition_deluxe = This sheet is for Deluxe. At a SWADE table it is played by the SWADE rules.
import-warning-aside = The first figure was taken. The rest is in the notes: “{ $text }”.
import-warning-title = “{ $text }” was taken for a title above the block, and not for its name.
import-warning-wild_card_mark = The mark beside “{ $text }” was taken to mean a Wild Card.
import-warning-wild_card_doubt = This may be a Wild Card, but was read as an Extra: “{ $text }”.
import-warning-respelt = “{ $text }” was taken for a slip, and read as the nearest name of the rules.
import-warning-from_prose = This was read from a sentence. Check it on the sheet: “{ $text }”.
import-warning-usual_weapon = “{ $text }” has no figures. It was given the usual ones.
import-warning-usual_range = This weapon has no range. It was given the usual one: “{ $text }”.
import-warning-weapon_doubt = Its dice were taken for a melee weapon’s damage: “{ $text }”.
import-warning-no_weapon = This has dice, but was taken for a possession and not a weapon: “{ $text }”.
import-warning-unskilled = “{ $text }” takes Shooting, which the sheet lacks.
import-warning-power_figures = This power is played by the rules, and not by the figures given: “{ $text }”.
import-warning-no_arcane_skill = There are powers, but no arcane skill. They are cast with Spirit.
import-warning-parry_check = “{ $text }” was kept, but the rest of the sheet gives another Parry. Check Fighting, the Edges and the shield.
import-warning-toughness_check = “{ $text }” was kept, but the rest of the sheet gives another Toughness. Check Vigor, armour, Size and the abilities.
import-warning-name_guess = No line is clearly the name. “{ $text }” was taken for it.
import-warning-shorthand = This was read with P for Parry, T for Toughness, S for Size, and the first die for all attributes and the usual skills. Check the sheet: “{ $text }”.
import-warning-in_description = This speaks of rules, but was taken for a description: “{ $text }”.
import-warning-repeated = This comes to an ability that the sheet already has. Anything more is for you to apply: “{ $text }”.
import-warning-columns = This text has two columns side by side, and they were mixed up. Paste one column under the other.
import-warning-lost_minus = This number has no sign, and was taken for a penalty: “{ $text }”.
import-warning-differs = The rules’ own version is played, and this text says something else: “{ $text }”.
import-warning-taken_for = This was taken for the ability that its name contains. Check it on the sheet: “{ $text }”.
import-warning-swarm_bite = A swarm hits with no roll, so this became the damage of Swarm, and is no weapon: “{ $text }”.
import-warning-armor_check = “{ $text }” was kept, but the abilities give another armour than that.
import-warning-no_powers = There are Power Points, but no power was read: “{ $text }”.
import-warning-arcane_skill = “{ $text }” was taken for the arcane skill.
import-warning-twin = This has the same traits as “{ $text }”, just above. The two may be one character.
import-warning-every_attack = This goes with all its attacks, though its text names only some: “{ $text }”.
import-warning-merged = This text has a second set of attributes, which became no character. If it is one, put its name on a line above it: “{ $text }”.
import-warning-anothers = This speaks of another character of the text, and may belong to that one: “{ $text }”.
import-warning-stray_damage = The text has this damage, and no weapon took it: “{ $text }”.
import-warning-bare_shield = “{ $text }” has no figures, and adds nothing to Parry. Give it some on the sheet.
import-warning-second_list = This list comes a second time, and may be another character’s: “{ $text }”.
import-warning-french_name = This was read as the ability whose French name it is. Check that it is the same: “{ $text }”.
import-warning-own_background = These rules have no such Arcane Background, so it is played as Magic: “{ $text }”.
import-warning-second_pool = A sheet has one pool of Power Points, and the first was taken. Add these if they are apart: “{ $text }”.
import-warning-namesake = “{ $text }” may be listed twice, and the sheet has both. Remove one if they are the same.
import-warning-rival_name = This line could also be the name: “{ $text }”.
import-warning-odd_weapon = This was taken for a weapon, but does not sound like one: “{ $text }”.
import-warning-both = This gave a weapon, and also the ability of that name. Remove the one that it should not have: “{ $text }”.
import-warning-power_text = This power is played by the rules. Check that its text asks for no more: “{ $text }”.
import-warning-no_name = No name was found. Give one.
import-warning-long_name = The name was shortened, and kept whole in the notes: “{ $text }”.
import-warning-long_notes = The notes were cut at { $text } characters. Keep the original for the rest.
import-warning-more = There are too many warnings to list. The rest is in the notes.
import-warning-no_agility = No Agility was read. It is d6.
import-warning-no_smarts = No Smarts was read. It is d6.
import-warning-no_spirit = No Spirit was read. It is d6.
import-warning-no_strength = No Strength was read. It is d6.
import-warning-no_vigor = No Vigor was read. It is d6.

## The page

import-add-characters = Add characters
import-edit-sheet = Edit the sheet
import-editing = Sheet: { $name }
import-ways = Ways to add a character
import-tab-stock = From the stock
import-tab-bestiary = Bestiary
import-tab-import = Import
import-search = Search by name, talent or weapon
import-search-genres = Search by name, genre, ability or weapon
import-genre-any_setting = Any setting
import-genre-fantasy = Fantasy
import-genre-pulp = Pulp
import-genre-western = Western
import-genre-science_fiction = Science fiction
import-no-match = Nothing in the stock matches.
import-pick-one = Pick someone to see their sheet.
import-paste = Paste one or more stat blocks, in English or French
import-pasted = Pasted text
import-upload = Or open a file…
import-formats = A text file, a Savaged.us export or a Foundry actor (JSON).
import-nothing-yet = What was understood shows here. Nothing is added until you say so.
import-source-stat_block = Stat block
import-source-savaged = Savaged.us
import-source-foundry = Foundry
import-to-check = To check
import-preview = The sheet as it will be
import-add = Add to the scene
import-add-and-stay = Add, then another
import-save = Save
import-added = Added:
import-resumed = This sheet has what you typed earlier, which is not at the table yet.
import-start-again = Discard it
