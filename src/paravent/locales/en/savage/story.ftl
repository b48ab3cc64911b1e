## Switches. Each follows “if”.

savage-switch-in_the_wild = in the wild
savage-switch-in_a_town = in a town
savage-switch-high_society = in high society
savage-switch-underworld = in the underworld
savage-switch-attracted = the listener could be attracted
savage-switch-admirer = the listener is friendly and knows the name
savage-switch-balancing = balancing or tumbling
savage-switch-acrobatics = it is acrobatics
savage-switch-clues = looking for clues
savage-switch-environment = it is against the environment
savage-switch-swimming = swimming
savage-switch-traps = it is about a trap
savage-switch-supernatural_evil = the foe is supernatural evil (or good)
savage-switch-surprise = it is against surprise
savage-switch-machine = using a machine
savage-switch-without_glasses = without glasses
savage-switch-sight = it needs sight
savage-switch-far_sight = it needs sight into another zone
savage-switch-far_without_glasses = looking into another zone without glasses
savage-switch-depth = it needs a sense of depth
savage-switch-cruelty_known = the cruelty is known
savage-switch-common_knowledge = it is common knowledge
savage-switch-supernatural = it is supernatural
savage-switch-by_ear = it is by ear
savage-switch-two_hands = it needs two hands
savage-switch-phobia = the phobia’s object is there

## Left to the GM

savage-ruling-improvise = improvises a device from what is at hand
savage-ruling-get_by = gets by in a language never learned
savage-ruling-animal = calls on an animal, an allied Extra
savage-ruling-followers = calls on { $amount } followers, who are allied Extras
savage-ruling-sidekick = calls on a sidekick, an allied Novice Wild Card
savage-ruling-vehicle_soak = rolls to Soak for a vehicle

## At creation

savage-creation-funds = { $amount } times the starting funds
savage-creation-half_funds = half the starting funds
savage-creation-languages_half = languages at d6, as many as half the Smarts die
savage-creation-languages = as many languages as the Smarts die
savage-creation-free_edge = one more Edge
savage-creation-smarts_points = { $amount } more points for Smarts skills
savage-creation-attribute_points = { $amount } attribute points
savage-creation-skill_points = { $amount } skill points

## Said, and not played

savage-remark-heals_sooner = rolls to heal every { $amount } days, which the GM counts
savage-remark-repairs_faster = a raise halves the time of a repair
savage-remark-animals_hold_back = animals do not attack first, which the GM plays
savage-remark-breaks_on_critical = a critical failure breaks the machine, which the GM tells
savage-remark-breaks_on_one = a 1 on the die breaks the machine in use, which the GM tells
## More switches, and what some effects depend on

savage-switch-unaware = the victim is unaware
savage-switch-climbing_in_town = climbing in a town
savage-switch-sight_without_glasses = it needs sight, without glasses
savage-switch-eye_covered = the eye is covered
savage-switch-own_people = among their own people
savage-switch-wordless = done without a word
savage-circumstance-already_big = already of Size 3 or more
savage-circumstance-at_the_provoker = aimed at the provoker
savage-circumstance-deft_or_clever = rolling Agility, Smarts or one of their skills
savage-circumstance-free_to_move = free to move
savage-circumstance-other_zone = the target is in another zone
savage-circumstance-strength_damage = Strength deals it
savage-circumstance-task = on a task
savage-circumstance-unskilled_in_smarts = unskilled in a Smarts skill
savage-circumstance-vulnerable_foe = the target is Vulnerable
savage-rolling = rolling { $what }
savage-resisting = against { $what }
savage-does-up-to = { $does }, to d12+{ $bonus } at most
savage-die-use-wild_die = the Wild Die
savage-ruling-denies_the_drop = senses a blow that nobody could see coming, and a success denies the Drop
savage-ruling-senses_trap = senses a trap or a blow before it comes
savage-creation-frail = Strength and Vigor a die lower, as the sheet states them

## What some Edges and Hindrances grant

savage-privilege-bennies_for_beasts = may give Bennies to their animals
savage-privilege-bennies_for_followers = may give Bennies to those whom they lead
savage-privilege-share_bennies = may give Bennies to allies
savage-privilege-bolster = on winning a Test, an ally stops being Distracted or Vulnerable
savage-privilege-craving = rolls Vigor for each day without, or takes one Fatigue
savage-privilege-dabble = may roll Smarts to have a skill at d4, or d6 on a raise, until trying another
savage-privilege-deaf = always fails
savage-privilege-drink = may take a drink, and then has what follows for an hour
savage-privilege-forewarned = before an ambush, rolls Notice at −{ $amount } to start on Hold
savage-privilege-long_throws = throws 1, 2 and 4 squares further, before these become zones
savage-privilege-lost_without_glasses = on losing their glasses, is Distracted; at the Major level, Vulnerable too
savage-privilege-lower_card = is dealt two cards and keeps the lower, unless one is a Joker
savage-privilege-offset = ignores { $amount } points of penalties
savage-privilege-provoke = once a turn, a raise on a Taunt Test gives the victim −2 against anyone else, until a Joker is dealt
savage-privilege-ready_on_a_raise = starts on Hold after a raise against surprise
savage-privilege-retort = resisting Taunt or Intimidation with a raise leaves the attacker Distracted
savage-privilege-rouse = may Test all the foes in a zone, with Taunt or Intimidation
savage-privilege-strong_athlete = may resist an Athletics Test with Strength
savage-privilege-work_the_room = may support { $amount } allies at once, with Persuasion or Performance

## Their actions, and their lines in the log

savage-action-pass_benny = Give a Benny to an ally
savage-field-receiver = To
savage-nobody-to-give-to = Nobody here can be given that Benny.
savage-passes-benny = { $who } gives a Benny to { $target }.
savage-lacks-the-ability = { $who } has no ability that allows this.
savage-action-dabble = Pick up a skill
savage-field-dabbled = Skill
savage-dabbles = { $who } tries to pick up { $skill }.
savage-has-picked-up = { $who } has { $skill } at d{ $sides } for now.
savage-state-dabbling = Improvised skill
savage-action-drink = Take a drink
savage-drinks = { $who } takes a drink, and takes heart.
savage-sobers-up = The drink wears off, for { $who }.
savage-state-emboldened = Emboldened
savage-action-go_without = A day without
savage-goes-without = { $who } goes a day without.
savage-cannot-hear = { $who } cannot hear: this always fails.
savage-action-rouse = Test a whole zone
savage-field-roused = Zone
savage-rouses = { $who } takes on a whole crowd, with { $trait }.
savage-action-work_the_room = Support several allies
savage-field-audience = Allies
savage-too-many-to-support = Pick from 1 to { $limit } allies.
savage-works-the-room = { $who } spurs on { $allies }, with { $trait }.
savage-state-provoked = Provoked
savage-ask-bolster = Whom does { $who } hearten?
savage-bolsters = { $who } heartens { $target }, who is no longer { $condition }.
savage-resist-retort = Has the last word
savage-senses-danger = { $who } senses danger.
savage-starts-on-hold = { $who } saw it coming, and starts on Hold.
savage-term-sixth-sense = Only a hunch
savage-section-derived = Other figures
savage-figure-funds = Starting funds
savage-figure-languages = Languages
savage-term-offset = Penalties ignored
savage-state-injured_arm = an arm is useless
savage-either = { $first } or { $then }
