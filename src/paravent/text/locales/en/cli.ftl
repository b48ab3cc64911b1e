## Help

cli-usage = Usage: { $usage }
cli-help = A game master’s screen that plays the rules. With no command, it opens in the browser.
cli-help-option-help = Show this help.
cli-help-option-version = Show the version.
cli-help-option-lang = The language of the messages. By default, that of your system.
cli-help-option-as_json = Print one JSON object, the same in every language.
cli-help-serve = Open the GM’s screen in the browser.
cli-help-serve-scenes = Scene files, each opened as a new table.
cli-help-serve-port = The port to listen on, from 1 to 65535, or 0 for any free one.
cli-help-serve-data = The folder where tables are kept.
cli-help-serve-lan = Let phones on the local network join.
cli-help-serve-no_browser = Print the link without opening it.
cli-help-check = Check a scene file, and show what it holds.
cli-help-check-path = The scene file.
cli-help-check-as_toml = Print the scene as a file again, with its defaults filled in.
cli-help-range = Turn a Savage Worlds range into zones.
cli-help-range-words = A range in squares, such as 12/24/48, or "Smarts x2".
cli-help-range-smarts = The caster’s Smarts die.

## Usage errors

cli-bad-language = “--lang { $name }” will not do. Write --lang fr or --lang en.
cli-unknown-command = There is no command “{ $name }”. { $hint }
cli-missing-command = A command is missing. { $hint }
cli-unknown-option = There is no option “{ $name }” here. { $hint }
cli-missing-argument = { $name } is missing. { $help } Usage: { $usage }
cli-bad-value = The value given to “{ $name }” is missing or will not do. { $help }
cli-extra-argument = “{ $name }” is one argument too many. Put a name with spaces between quotes. Usage: { $usage }
cli-either = { $first } and { $second } do not go together. Keep one.

## check

cli-game-crime = Les As du Crime
cli-game-savage = Savage Worlds
cli-check-ready =
    “{ $title }” is ready to play: { $game }, { $zones ->
        [0] no map
        [one] 1 zone
       *[other] { $zones } zones
    }, { $cast ->
        [one] 1 character
       *[other] { $cast } characters
    }.
cli-check-zone = Zone
cli-check-cover = Cover
cli-check-light = Light
cli-check-props = Traps, explosives, obstacles
cli-check-link = Link
cli-check-kind = Kind
cli-check-locked-door = door with a lock
cli-check-character = Character
cli-check-role = Role
cli-check-hidden = { $name } (hidden)
cli-check-as-text = Kept as text, not automated

## range

cli-range = Range in zones: { $zones } (0 is the same zone).
cli-range-needs-smarts = This range depends on Smarts. Add the die, as in --smarts d8.
