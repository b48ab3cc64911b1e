# The roster's actions
campaign-action-sit_out = Sit this scene out
campaign-action-come_on = Bring back someone who sits out
campaign-action-join_roster = Add to the roster
campaign-action-leave_roster = Take off the roster
campaign-field-who = Who
campaign-field-zone = Zone
campaign-joined = { $who } joins the roster.
campaign-left = { $who } leaves the roster.
campaign-sits-out = { $who } sits this scene out.
campaign-comes-on = { $who } enters the scene.
campaign-scene-begins =
    { $titled ->
        [yes] New scene: { $title }
       *[no] A new scene begins.
    }
campaign-already-in-roster = { $who } is in the roster already.
campaign-not-in-roster = { $who } is not in the roster, and would be lost. Add them to it first, from the Campaign page.
campaign-roster-empty = The roster is empty.
campaign-nobody-sits-out = Nobody sits this scene out.

# Changing scenes
campaign-crime-dying = Left without care, { $who } may die as this scene ends. Give care, or choose “End the scene” on your screen to decide, then change scenes.
campaign-no-fight-in-preparation = This scene is only being prepared. Put it in play to start the fight.
campaign-edition-is-the-tables = The edition is that of the whole campaign. Change it in the scene in play.
campaign-settings-are-the-tables = The settings are those of the whole campaign. Change them in the scene in play.
campaign-only-a-stand-in = Here a stand-in only marks the place where { $who } will start. Change the sheet, the wounds and the luck in the scene in play.
campaign-no-seats-in-preparation = This scene is only being prepared. Invite the players from the scene in play.
campaign-question-in-preparation = A question is still open in that scene. Open it with “Prepare”, and answer or undo.
campaign-no-such-scene = That scene is no longer being prepared: it was put in play or deleted. Go back to the Campaign page.
campaign-already-in-play = That scene is in play already.
campaign-scene-in-play = The scene in play cannot be deleted. Put another in play first.
campaign-prepared-since = The next scene has been changed since. To keep those changes, put it in play from the Campaign page.
campaign-other-game = That scene is for another game. Open it from the first page, as a table of its own.
campaign-too-many-scenes = A campaign holds { $limit } scenes at most. Delete one first.
campaign-no-such-position = A scene’s position in the list goes from 1 to { $last }.
campaign-notebook-full = The notebook holds { $limit } characters at most, so this is not saved yet. Move some of the text elsewhere.

# Files
campaign-file-not-a-table = This is not a table’s file, and nothing has changed. Choose one that ends in “.paravent”, as Paravent exported it.
campaign-file-newer = This file comes from a newer Paravent, and nothing has changed. Update Paravent to restore it.
campaign-file-truncated = The end of this file is missing, and nothing has changed. Copy it again, or export the table again.
campaign-file-damaged = This file is damaged, and nothing has changed. Export the table again, or use an earlier copy.
campaign-file-damaged-at = This file is damaged at action { $action } of the scene “{ $scene }”, and nothing has changed. Export the table again, or use an earlier copy.
campaign-file-too-large = This file is too large to be a table, and nothing has changed. The limit is { $packed } MB, or { $unpacked } MB once decompressed.
campaign-log-of-gm = GM’s log
campaign-log-of-players = Players’ log

# The page
campaign-page = Campaign
campaign-page-help = Scenes, roster, notebook and exports
campaign-back = Back to the game
campaign-name = The campaign’s name
campaign-scenes = Scenes
campaign-scenes-help = The players see only the one in play.
campaign-scene-title = The scene’s title
campaign-in-play = in play
campaign-played = played
campaign-prepare = Prepare
campaign-put-in-play = Put in play
campaign-more = More
campaign-move-up = Move up
campaign-move-down = Move down
campaign-duplicate = Duplicate
campaign-copy-of = { $title } (copy)
campaign-rename = Rename
campaign-delete = Delete
campaign-deleted =
    { $count ->
        [one] One deleted scene
       *[other] { $count } deleted scenes
    }
campaign-add = Add:
campaign-add-blank = A blank scene
campaign-add-file = A file…
campaign-keep-players = Keep the player characters that come with it (otherwise the roster takes their place)
campaign-roster = Roster
campaign-roster-help = Wounds, luck, possessions and ammunition follow them from scene to scene.
campaign-no-roster = Nobody yet. Each player character that you put in a scene joins the roster.
campaign-sitting-out = not in the scene
campaign-sit-out = Sit out
campaign-come-on = Bring in
campaign-leave = Leave the roster
campaign-join = Add someone from the scene in play
campaign-notebook = Notebook
campaign-notebook-help = Clues, debts, names made up on the spot… Only you can read it, and it saves itself.
campaign-notebook-saved = Saved
campaign-notebook-saving = Saving…
campaign-notebook-unsaved = Not saved yet. This browser keeps your text.
campaign-export = Export
campaign-export-table = The whole table
campaign-export-table-help = One file, secrets included, to restore from the first page.
campaign-export-scene = Export (TOML)
campaign-export-log = The log (Markdown)
campaign-export-evening = Last evening
campaign-export-players = Players’ version
campaign-restore = Restore a table…
campaign-preparing = In preparation
campaign-preparing-help = The players see none of this. The roster’s tokens only mark where they will start.

# The command line
campaign-cli-exported = “{ $name }” was exported to { $file }.
campaign-cli-restored =
    { $steps ->
        [one] “{ $name }” was restored, with { $steps } action.
       *[other] “{ $name }” was restored, with { $steps } actions.
    }
campaign-cli-running = Paravent is running on { $folder }. Export from its Campaign page and restore from its first page, or else stop it and try again.
campaign-cli-no-tables = There is no table in { $folder }. Name another folder with --data.
campaign-cli-unknown-table = No table is called “{ $name }”. { $hint }
campaign-cli-namesakes = Several tables are called “{ $name }”. Give one of their ids, of which the first was played last: { $ids }.
campaign-cli-needs-log = { $option } goes with --log. Add --log, or leave it out.
campaign-cli-exists = { $file } exists already. Choose another file with --output, or replace it with --force.
campaign-cli-cannot-write = { $file } cannot be written ({ $cause }). Choose another file with --output.
campaign-notebook-formatted = Formatted
