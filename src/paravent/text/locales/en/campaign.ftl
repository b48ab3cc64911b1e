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
campaign-notebook-full = The notebook holds { $limit } characters at most, so this is not saved yet. Move some of the text elsewhere.

# Files
campaign-file-not-a-table = This is not a table’s file, and nothing has changed. Choose one that ends in “.paravent”, as Paravent exported it.
campaign-file-newer = This file comes from a newer Paravent, and nothing has changed. Update Paravent to restore it.
campaign-file-truncated = The end of this file is missing, and nothing has changed. Copy it again, or export the table again.
campaign-file-damaged = This file is damaged, and nothing has changed. Export the table again, or use an earlier copy.
campaign-file-too-large = This file is too large to be a table, and nothing has changed. The limit is { $packed } MB, or { $unpacked } MB once decompressed.
campaign-log-of-gm = GM’s log
campaign-log-of-players = Players’ log
