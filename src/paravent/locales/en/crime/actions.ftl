## Actions

crime-action-test = Test
crime-action-contest = Against another player
crime-action-unlock = Open the lock
crime-action-overcome = Tackle the obstacle
crime-action-coup_de_pouce = Coup de Pouce
crime-action-sacree_veine = Ask for a Sacrée Veine
crime-action-grant_veine = Grant the Sacrée Veine
crime-action-deny_veine = Refuse the Sacrée Veine
crime-action-give_baraka = Give a point of Baraka
crime-action-brawl = Brawl
crime-action-shoot = Shoot
crime-action-reload = Reload
crime-action-pick_up = Pick up the weapon
crime-action-break_free = Break free
crime-action-release = Let go
crime-action-take_cover = Take cover
crime-action-wait = Do nothing
crime-action-plan_riposte = Choose how to riposte
crime-action-move = Move
crime-action-engage = Close in
crime-action-flee = Flee
crime-action-climb = Climb
crime-action-use_door = Open or close the door
crime-action-start_fight = Start a fight
crime-action-next_phase = Next phase
crime-action-end_fight = End the fight
crime-action-edit_round = Edit the round
crime-action-end_scene = End the scene
crime-action-new_adventure = New adventure
crime-action-harm = Inflict harm
crime-action-care = Give medical care
crime-action-tell_blunder = Tell the blunder
crime-action-new_player = New player character
crime-action-new_second_role = New second rôle (NPC)
crime-action-edit = Edit

## Standing buttons

crime-shortcut-after-players = The foes’ turn
crime-shortcut-after-foes = Next round
crime-shortcut-barrier = { $talent }: { $what } ({ $who })
crime-shortcut-grant = Grant the Sacrée Veine ({ $who })
crime-shortcut-deny = Refuse it ({ $who })
crime-shortcut-blunder = Tell the blunder ({ $who })
crime-shortcut-tie-up = Tie up { $who }

## Fields

crime-field-talent = Talent or quality
crime-field-rival_talent = The rival answers with
crime-field-other_talent = Another way to go about it
crime-field-use = To
crime-field-difficulty = Difficulty
crime-field-against = Against
crime-field-also_against = Also against (the worst counts)
crime-field-foe_attack = The foe attacks with
crime-field-also_relevant = Another point fort that applies
crime-field-autorite = The foe’s Autorité counts on top
crime-field-opposition = Someone made up on the spot
crime-field-purpose = What for, in the log
crime-field-takes_action = It takes the turn’s action
crime-field-door = Door
crime-field-obstacle = Obstacle
crime-field-zone = Zone
crime-field-wish = The lucky coincidence, if you want it written down
crime-field-target = Target
crime-field-no_mercy = Attack although the target is out of the fight
crime-field-attack = Attack
crime-field-effect = Effect
crime-field-riposte = After a coup de maître in defence
crime-field-gun = Gun
crime-field-weapon = Weapon
crime-field-range = Range
crime-field-empty_gun = Empty the gun: a hit kills
crime-field-visibility = Visibility
crime-field-stance = The target is
crime-field-cover_nearby = The target has cover to dive into
crime-field-let_go = Nobody tries to stop it
crime-field-surprise = Who is surprised
crime-field-round = Round
crime-field-phase = Who acts
crime-field-deaths = Dies for want of care
crime-field-cause = Cause, in the log
crime-field-blunder = What happens
crime-field-talents = Talents
crime-field-points_forts = Points forts
crime-field-cador = Cador in
crime-field-proie_facile = Proie facile (easy prey)
crime-field-found_out = Known to the players
crime-field-weapons = Weapons
crime-field-baraka = Baraka
crime-field-health = Wounds
crime-field-knockout = For this scene
crime-field-stunned = Sonné (the next stun knocks out)
crime-field-reeling = Has a turn to lose to a stun
crime-field-sans_defense = Sans défense (helpless)
crime-field-cared_for = Has had medical care
crime-field-scenes_without_care = Scenes ended without care
crime-field-pris_de_court = Pris de court (loses next turn)
crime-field-turn = This turn
crime-field-movement = Movement left
crime-field-in_cover = In cover
crime-field-fleeing = Fleeing
crime-field-held_by = Held by
crime-field-new_talent = Add a talent that is not listed
crime-field-new_score = Its score
crime-field-dropped = On the ground
crime-field-in_hand = In hand
crime-field-new_weapon = Add a weapon
crime-field-new_weapon_name = Its name, if you like
crime-field-weapon-kind = { $weapon }: kind
crime-field-weapon-name = { $weapon }: name
crime-field-weapon-rounds = { $weapon }: rounds left
crime-field-weapon-shots = { $weapon }: capacity
crime-remove = Remove it
crime-fold-turn = Turn, cover and holds
crime-fold-care = Care
crime-fold-talents = Talents (0 for none)
crime-setting-starting_baraka = Baraka at the start of an adventure
crime-setting-chain_coups_de_pouce = Several Coups de Pouce on one roll
crime-setting-untrained_ally = An ally’s score without the point fort
crime-setting-range_affects_defence = Range and visibility count in a defence under fire
crime-setting-figurants_drop = Figurants drop at their first wound

## Notes under a form

crime-note-takes-action = This also takes the turn’s action.
crime-note-end-scene = Stuns, knockouts, holds and cover end, but anyone assommé is sonné for the next scene. Wounds, ammunition and Baraka stay as they are.
crime-note-dying = Still without care: { $who }. Tick a name to confirm the death.
crime-note-new-adventure = Wounds heal one step, guns are reloaded, and Baraka goes back up to { $baraka }.
crime-note-quick-creation = Share 15, 14, 13, 12, 11 and 10 among the qualities. Talents: { $chosen } of { $talents }, each at its quality’s score. Any score can be edited later.

## Questions and their answers

crime-ask-push = { $who }: { $grade }. Spend Baraka?
crime-ask-defence = { $attack } Which defence?
crime-ask-way-out = { $who } is about to { $threat }.
crime-cause-defence = { $attack } Defence with { $talent }: { $grade }.
crime-cause-undefended = { $attack } Sans défense, there is no roll.
crime-cause-gm =
    { $told ->
        [yes] The GM deals a blow: { $cause }
       *[no] The GM deals a blow.
    }
crime-ask-blunder = Which blunder for { $who }?
crime-ask-master-stroke = What does { $who } make of the coup de maître?
crime-ask-riposte = How does { $who } riposte?
crime-ask-distance = Does { $who } keep the attacker at a distance?
crime-threat-sonne = be stunned
crime-threat-assomme = be knocked out
crime-threat-blesse = be wounded
crime-threat-salement_touche = take a second wound: salement touché
crime-threat-tue = die
crime-threat-desarme = be disarmed
crime-threat-immobilise = be held
crime-defence-esquive = Esquive: dodge
crime-defence-canne = Canne: parry
crime-defence-castagne = Castagne: absorb the blow
crime-defence-savate = Savate: parry, and stun the attacker
crime-cover-esquive = Esquive: run for it
crime-cover-discretion = Discrétion: stay in cover
crime-option-keep = Keep the result
crime-option-coup_de_pouce = Coup de Pouce → { $grade }
crime-option-take_it = Take it
crime-option-endure = Take the wound, and test { $quality } { $score } to stay up
crime-option-miracle-blesse = Vrai Miracle: no wound
crime-option-miracle-tue = Vrai Miracle: survive, wounded and K.O.
crime-option-worsen = Knock out
crime-option-combine = Disarm and stun instead
crime-option-stay = Stay in the melee
crime-option-step_back = Step out of the melee
crime-option-riposte = Riposte: { $blow }
crime-option-no_riposte = Do not riposte
crime-option-floored = Blunder: straight to the floor
crime-option-pris_de_court = Blunder: loses next turn
crime-option-dropped_weapon = Blunder: drops the weapon
crime-option-something_else = Another blunder

## Refusals

crime-cannot-improvise = { $who } does not have { $talent }, which cannot be improvised.
crime-never-rolls = { $who } never rolls. Have a player’s character or an ally make the test against them.
crime-no-baraka = { $who } has no Baraka to spend.
crime-baraka-full = { $who } already has { $limit } points of Baraka, the most allowed.
crime-nothing-to-improve = { $who } has no recent test that a Coup de Pouce could improve.
crime-one-push-a-roll = This table allows one Coup de Pouce a roll.
crime-push-changes-nothing = A Coup de Pouce would change nothing on this roll.
crime-no-wish = { $who } has not asked for a Sacrée Veine.
crime-no-fight = No fight is on. Start one first.
crime-already-fighting = A fight is already on.
crime-neutral = { $who } takes no side. Edit the role to join the fight.
crime-other-phase =
    { $phase ->
        [players] The players are acting. Move on to the foes’ turn first.
       *[foes] The foes are acting. Move on to the next round first.
    }
crime-no-turn = { $who } has lost this turn.
crime-has-acted = { $who } has already acted this round.
crime-is-held = { $who } is held, and can only try to break free.
crime-is-holding = { $who } is busy holding { $prisoner }. Let go first.
crime-not-held = Nobody is holding { $who }.
crime-not-holding = { $who } is holding nobody.
crime-no-opponent = There is no opponent in the scene.
crime-not-in-sight = { $who } is hidden from the players.
crime-already-out = { $who } is already out of the fight. Choose another target, or tick “{ crime-field-no_mercy }”.
crime-already-dead = { $who } is already dead.
crime-no-care-needed = { $who } needs no care: only someone salement touché does.
crime-other-zone = { $who } is in another zone ({ $zone }). Move or close in first.
crime-no-movement-to-engage = { $who } has no Movement left to enter the melee. Closing in would take the action.
crime-cannot-engage = There is no melee to start with { $who }.
crime-must-flee = { $who } is in a melee, and can only leave it by fleeing.
crime-not-engaged = { $who } is in no melee, and can simply move.
crime-too-far = Too far: it takes { $needed } Movement, and { $who } has { $left } at most.
crime-ladder-ends-movement = A ladder ends the turn’s movement.
crime-door-is-closed = “{ $link }” is closed, and opening it takes an action.
crime-no-door-here = There is no door in this zone.
crime-no-lock-here = There is no locked door in this zone.
crime-no-obstacle-here = There is no obstacle left in this zone.
crime-nothing-to-climb = There is nothing to climb from this zone.
crime-needs-weapon = { $who } does not have the weapon for that: { $weapon }.
crime-no-gun = That takes a gun.
crime-no-line-of-fire = There is no line of fire to { $who }.
crime-gun-is-empty = Out of rounds ({ $gun }). Reload first.
crime-out-of-range = This gun ({ $gun }) does not carry to { $range }.
crime-too-few-rounds = Emptying a gun takes { $needed } rounds or more, and this one has { $rounds }.
crime-nothing-to-reload = No gun needs reloading.
crime-nothing-dropped = No weapon has been dropped.
crime-dropped-elsewhere = That weapon ({ $weapon }) lies in another zone.
crime-cannot-take-cover = { $who } is in a melee, or already in cover.
crime-no-cover-here = There is no cover in this zone ({ $zone }).
crime-too-many-talents = Quick creation gives { $talents } talents. Untick some, or add the others later by editing.
crime-action-search = Search the place
