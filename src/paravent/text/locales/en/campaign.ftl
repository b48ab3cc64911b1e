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
