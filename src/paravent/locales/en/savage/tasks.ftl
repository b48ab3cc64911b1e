savage-task-dramatic_task = Dramatic Task
savage-task-chase = Chase
savage-task-card_chase = Chase
savage-task-quick_encounter = Quick Encounter
savage-task-social_conflict = Social Conflict

## Forms

savage-task-field-test = Skill
savage-task-field-rival_test = The rivals’ skill
savage-field-task_rounds = Rounds
savage-field-tokens = Tokens needed
savage-field-dealt = Deal cards, with a club as a complication
savage-field-dangerous = Dangerous: a failure wounds
savage-field-debate = The rival argues too, before a third party
savage-field-faster = The faster side
savage-faster-party = The players’
savage-faster-rivals = The rivals’
savage-faster-nobody = Neither
savage-field-twice_as_fast = Twice as fast
savage-field-length = Cards in the track
savage-field-round_limit = Rounds at most (0: no limit)
savage-field-squares = One card is
savage-chase-scale-5 = 5 squares: feet, mounts, cars
savage-chase-scale-25 = 25 squares: ships, aircraft
savage-chase-scale-50 = 50 squares: jets
savage-field-lead = The quarry’s lead, in cards
savage-field-move = Change position
savage-chase-move-action = As an action (+2)
savage-chase-move-free = Freely
savage-chase-move-back_1 = Back 1
savage-chase-move-back_2 = Back 2
savage-field-evade = Evade: −2 to attacks on them, and to their own
savage-field-steadies = Steady: no penalty for the footing, but Vulnerable
savage-action-chase_attack = Attack
savage-action-chase_flee = Flee
savage-action-chase_force = Force a rival
savage-action-chase_evade = Evade (−4)
savage-note-club = A club: if this roll fails, so does the whole task. You may pass.

## Screens

savage-track-tokens = Tokens
savage-track-successes = Successes
savage-track-ours = The party
savage-track-theirs = The other side
savage-on-card = { $name }, on { $card }
savage-got-away = got away
savage-left-behind = out of it
savage-goal-agreement = Chance of winning the argument
savage-supposes-clubs = Whoever holds a club rolls or passes, whichever is better.
savage-supposes-one-card = Each card to come is counted as one from a full deck.
savage-supposes-skill = It supposes that everyone rolls the skill that is suggested.
savage-supposes-speaker = It supposes that the first of the party speaks.
savage-supposes-d6 = It supposes a d6 for a rival whose sheet is secret.
savage-supposes-running = It supposes that all spend their action on running, and that mishaps slow nobody. The finish is Paravent’s ruling: the quarry must reach the last card no later than any pursuer.
savage-supposes-upper-hand = It leaves out attacks and complications. The score is Paravent’s ruling: the highest card wins the round, and a tie in the end goes to the quarry.

## Log

savage-task-roll = { $who } rolls { $trait } ({ $task }).
savage-argues = { $who } argues with { $target } ({ $trait }).
savage-rolls-wounds = The wounds that { $who } takes.
savage-track-laid = The track: { $cards }.
savage-complication = A club: { $who } meets a complication ({ $trait }).
savage-mishap =
    { $who } has a mishap{ $ruled ->
        [yes] .
       *[other] : the GM says what becomes of the vehicle.
    }
savage-keeps-saddle = { $who } tries to stay in the saddle ({ $trait }).
savage-forces = { $who } tries to force { $target } back ({ $trait }).
savage-tries-to-flee = { $who } tries to shake off the pursuit ({ $trait }).
savage-gets-away = { $who } gets away.
savage-evades = { $who } does nothing but evade.
savage-out-of-the-chase = { $who } is out of the chase.
savage-term-club = Club
savage-term-faster = Faster
savage-term-as_an_action = As an action
savage-term-complication = Complication
savage-term-evading = Evading
savage-term-evasive_target = Evading target
savage-term-pursuers_near = Pursuers near
savage-verdict-ruined = The complication ruins everything.
savage-verdict-refused = Refused.
savage-verdict-least-help = The least help possible.
savage-verdict-on-conditions = Agreed, on conditions.
savage-verdict-and-more = Agreed, and more.
savage-verdict-undecided = Neither side prevails.
savage-verdict-comes-to-blows = It comes to blows.

## Refusals

savage-chase-in-a-fight = End the fight first: a chase deals its own cards.
savage-chase-not-dealt = Attacks wait until all have rolled: { $who }.
savage-chase-no-attack = { $who } has no card that allows an attack this round.
savage-chase-higher-card = { $target } has a higher card.
savage-chase-out-of-reach = { $target } is out of reach: { $weapon }.
savage-chase-nobody-near = No rival is within one card.
savage-chase-too-close = It takes { $cards } cards between them and every pursuer.
savage-chase-move-back_0 = Stay
savage-holds-back = { $who } does not try to gain ground.
