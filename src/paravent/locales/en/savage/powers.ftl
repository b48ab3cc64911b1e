## Powers in force

savage-state-adapted = Environmental Protection
savage-state-animated = Zombie
savage-state-armored = Armor
savage-state-barrier = Barrier
savage-state-befriended = Tamed
savage-state-blinded = Blinded
savage-state-boosted = Boosted
savage-state-burrowing = Burrow
savage-state-concealed = Arcana concealed
savage-state-counterspelled = Countered
savage-state-damage_field = Damage Field
savage-state-darkness = Darkness
savage-state-darksight = Darksight
savage-state-deflecting = Deflection
savage-state-deflecting_blows = Deflection of blows
savage-state-deflecting_shots = Deflection of shots
savage-state-detecting = Detect Arcana
savage-state-disguised = Disguise
savage-state-empathy = Empathy
savage-state-farsight = Farsight
savage-state-flying = Fly
savage-state-glowing = Glow
savage-state-grown = Growth
savage-state-hindered = Hindered
savage-state-hurried = Hurried
savage-state-illusion = Illusion
savage-state-lifted = Lifted
savage-state-light = Light
savage-state-lingering = Lingering damage
savage-state-lowered = Lowered
savage-state-made_intangible = Intangibility
savage-state-made_invisible = Invisibility
savage-state-manipulating = Elemental Manipulation
savage-state-mind_link = Mind Link
savage-state-numbed = Numbed
savage-state-obscurity = Obscure
savage-state-protected = Protection
savage-state-puppet = Puppet
savage-state-quickened = Quickened
savage-state-quickness = Quickness
savage-state-shape_changed = Shape Change
savage-state-shrouded = Shroud
savage-state-shrunk = Shrunk
savage-state-silence = Silence
savage-state-sloth = Sloth
savage-state-slowed = Slow
savage-state-slumbering = Asleep
savage-state-smiting = Smite
savage-state-snared = Snared
savage-state-speaking = Speak Language
savage-state-summoned = Summoned
savage-state-thorny_field = Damage Field
savage-state-wall_walking = Wall Walker
savage-state-warded = Arcane Protection
savage-state-warriors_gift = Warrior’s Gift
savage-state-winged = Winged
savage-state-dazzled = Dazzled
savage-state-sightless = Sightless
savage-state-silenced = In silence
savage-state-steel_hands = Hands of steel
savage-state-sustaining = Keeps a power up
savage-state-turned = On the other side
savage-state-conjured = Conjured
savage-state-second_turn = Second turn taken
savage-state-surged = Power Surge taken
savage-state-soul_drained = Soul drained
savage-state-gadget_made = Gadget made
savage-power-on = { $power } ({ $subjects })
savage-power-as = { $name } ({ $power })
savage-power-raised = { $power } +
savage-power-left = { $power } · { $left }
savage-power-borne = { $power }, on { $target }
savage-power-rounds =
    { $count ->
        [0] instant
        [one] 1 round
       *[other] { $count } rounds
    }
savage-power-minutes = { $count } min
savage-power-hours = { $count } h
savage-bonds-of = the bonds of { $target }
savage-barrier-on = the barrier: { $link }
savage-brainburn = Psychic backlash

## Uses and modifiers

savage-use-attack = Attack
savage-use-bash = Bash
savage-use-begin = Call the element
savage-use-boost = Boost
savage-use-conceal = Conceal
savage-use-counter = Counter a casting
savage-use-darkness = Darkness
savage-use-detect = Detect
savage-use-dispel = End a power
savage-use-distract = Distract
savage-use-expose = Make Vulnerable
savage-use-foe = A foe
savage-use-friends = Friends
savage-use-grow = Grow
savage-use-injury = A lasting injury
savage-use-light = Light
savage-use-lower = Lower
savage-use-melee = Against blows
savage-use-numb = Numb the pain
savage-use-order = A harmful order
savage-use-poison = Poison or disease
savage-use-push = Push
savage-use-ranged = Against shots
savage-use-recover = End a condition
savage-use-seize = Seize
savage-use-shrink = Shrink
savage-use-silence = Silence
savage-use-sloth = Sloth
savage-use-small_effect = A small effect
savage-use-sound = A noise
savage-use-speed = Speed
savage-use-startle = Startle
savage-use-wield = Wield a weapon
savage-use-wounds = Wounds
savage-modifier-cost =
    { $name }{ $cost ->
        [0] { "" }
       *[other] { " " }(+{ $cost })
    }
savage-modifier-able_ally = Able ally (d6)
savage-modifier-all_powers = All their powers
savage-modifier-ap_2 = AP 2
savage-modifier-ap_4 = AP 4
savage-modifier-ap_6 = AP 6
savage-modifier-cone = Cone
savage-modifier-double_range = Double range
savage-modifier-fast = As an action
savage-modifier-fatigue = Fatigue
savage-modifier-flies = It flies
savage-modifier-glow = Glow
savage-modifier-hardened = Harder
savage-modifier-harmful = It burns to touch
savage-modifier-heavy_weapon = Heavy Weapon
savage-modifier-heroic = Heroic: Size 4
savage-modifier-hinder = Hinder
savage-modifier-hurry = Hurry
savage-modifier-large = Large template
savage-modifier-legendary = Legendary: Size 10
savage-modifier-lingering = Lingering damage
savage-modifier-medium = Medium template
savage-modifier-mighty_ally = Mighty ally (d10)
savage-modifier-more_damage = One more d6
savage-modifier-old_wounds = Old wounds
savage-modifier-other_size = Another Size
savage-modifier-quickened = Quickened
savage-modifier-seasoned = Seasoned: Size 0
savage-modifier-selective = Selective
savage-modifier-shroud = Shroud
savage-modifier-small = Small template
savage-modifier-sound = With sound
savage-modifier-strong = Strong
savage-modifier-strong_ally = Strong ally (d8)
savage-modifier-stunned = Stunned too
savage-modifier-three_bolts = Three bolts
savage-modifier-through_stone = Through stone
savage-modifier-triple_range = Triple range
savage-modifier-two_bolts = Two bolts
savage-modifier-very_other_size = Two Sizes away
savage-modifier-veteran = Veteran: Size 2
savage-modifier-vulnerable = Vulnerable instead

## Forms

savage-action-cut = Cut through
savage-action-defy_power = Resist a power
savage-action-edit_power = Change a power in force
savage-action-keep_up = Keep a power up
savage-action-recharge = A Benny for Power Points
savage-action-repel = Repel the supernatural
savage-action-soul_drain = Soul Drain
savage-action-steel_hands = Hands of steel (1 PP)
savage-action-trudge = Move, as an action
savage-section-modifiers = Power modifiers
savage-field-animal = Animal
savage-field-bolt = Target of bolt { $number }
savage-field-condition = Condition to end first
savage-field-cut = What to cut
savage-field-dispelled = Power to end
savage-field-environment = Against
savage-field-gadget = Instead, a gadget for
savage-field-in_force = Power
savage-field-link = Way to close
savage-field-listed_power = Power of the list
savage-field-model = Modelled on
savage-field-modifiers = Modifiers (PP)
savage-field-more_targets = Further targets (+{ $cost } PP each)
savage-field-own_name = Your name for it
savage-field-passengers = Passengers (one Fatigue each)
savage-field-rounds_left = Rounds left (0 ends it)
savage-field-short = Points not paid (−1 each; failing is a backlash)
savage-field-sizes = Sizes
savage-field-soul_drain = Pay by Soul Drain
savage-field-spared = Spared
savage-field-supernatural = Supernatural foes
savage-field-trapping = Another trapping (+{ $cost } PP)
savage-field-upkeeps = How many times
savage-field-use = Use
savage-described-by-hand = None: described by hand
savage-skill-of-background = Arcane skill
savage-note-costs = Costs { $cost } PP of { $points } · { $lasts }
savage-note-lasts = Duration: { $lasts }
savage-note-rank = The caster’s Rank is not checked.
savage-note-recharge = One Benny gives back { $points } PP.
savage-note-soul-drain = One Fatigue, which only rest removes, gives back { $points } PP.
savage-note-wake = This roll takes a din, or someone who shakes the sleeper.
savage-ask-effort = Does { $who } make an extra effort?
savage-ask-devout-soak = Does { $who } spend points on the Soak?
savage-ask-hits-something = Does { $who } hit something?
savage-ask-keep-up = Does { $who } keep up { $power }?
savage-option-devout-soak = One wound less ({ $cost } PP)
savage-option-effort = Extra Effort: +{ $bonus } for { $cost } PP
savage-option-hits-something = { $who } hits something
savage-option-keep-up = Keep up { $power } on { $target } ({ $cost } PP)
savage-option-lands-clear = Nothing in the way
savage-option-let-end = Let it end

## Refusals

savage-cannot-run-so = { $who } cannot run under this power.
savage-gadget-made = { $who } has already made a gadget this session.
savage-gadget-too-dear = A gadget holds { $most } PP at most.
savage-is-asleep = { $who } is asleep.
savage-is-insubstantial = { $who } is intangible, and cannot affect what is solid.
savage-modifiers-clash = “{ $one }” and “{ $other }” do not go together. Keep one.
savage-must-touch = It takes a touch: engage { $target } first.
savage-no-animal = The cast has no animal small enough. Add one as an Extra whose sheet is shown, or tick a higher Rank.
savage-no-link = The map has no way to close.
savage-no-points-to-buy = { $who } cannot get points back this way.
savage-nobody-suits = There is nobody to cast this on.
savage-power-described-twice = A power of the list takes no “{ $name }”. Remove that key, or remove “power” and describe it by hand.
savage-too-far-to-teleport = “{ $zone }” is too far to teleport to.
savage-too-many-for-a-power = A power takes { $most } targets at most.
savage-too-slow = “{ $power }” takes too long for a fight.
savage-too-small = { $target } cannot shrink below Size −2.
savage-too-tired = One more Fatigue would incapacitate { $who }.

## Terms of a sum

savage-term-damage-taken = Damage taken
savage-term-other-background = Another Arcane Background
savage-term-power-cost = Cost of the power
savage-term-power-strength = Strength of the power
savage-term-powers-kept-up = Powers kept up
savage-term-short-of-points = Points not paid
savage-term-touch = A mere touch
savage-term-unseen-place = Place unseen
savage-outcome-backlash = Backlash
savage-outcome-hurled = Hurled
savage-outcome-gains =
    { $states }{ $raised ->
        [yes] { " " }+
       *[other] { "" }
    }
savage-outcome-loses = Ends: { $states }

## The log

savage-backlash = Backlash! The power turns on { $who }.
savage-banished = { $who } is sent back to their own plane.
savage-countered = { $who } is countered, and “{ $power }” comes to nothing.
savage-cuts = { $who } strikes { $what } ({ $weapon }), of Hardness { $hardness }.
savage-disobeys = { $who } refuses the order.
savage-drains-points = Power Points drained from { $target }.
savage-drains-soul = { $who } draws on their own soul ({ $trait }).
savage-gives-way = It gives way.
savage-holds-fast = It holds.
savage-holds-on = { $who } keeps hold of { $target } ({ $weapon }, { $trait }).
savage-hurled = { $who } is hurled back, by so many squares.
savage-injury-mended = { $who } is rid of an injury: { $injury }.
savage-keeps-focus = { $who } tries to keep their powers up ({ $trait }).
savage-lives-again = { $who } lives again.
savage-makes-effort = { $who } makes an extra effort: +{ $bonus }.
savage-malfunction = The device of { $who } for “{ $power }” malfunctions: the GM says how.
savage-obeys = { $who } obeys.
savage-power-eases = { $power } weakens on { $who }.
savage-power-ends = { $power } ends on { $who }.
savage-power-holds = { $power } takes hold on { $who }.
savage-power-holds-firm = { $power } takes hold on { $who }, with a raise.
savage-power-kept = { $power } is kept up on { $who }.
savage-power-edited = The GM changes how long { $power } lasts on { $who }.
savage-refreshed = { $who } gets over { $levels } Fatigue.
savage-regains-points = { $who } gets back { $points } PP, and has { $left }.
savage-device-of = { $who } (“{ $power }”)
savage-device-points = PP of “{ $power }”
savage-relieved = { $who } is no longer { $condition }.
savage-resists-power = { $who } resists “{ $power }” ({ $trait }).
savage-sees-through = { $who } sees through it: { $power }.
savage-is-unfound = { $target } is invisible, and must first be found: use “{ savage-action-defy_power }”.
savage-plan-search = { $who } searches for { $target }
savage-shrugs-off = “{ $power }” slides off { $who }.
savage-surges = Power surges through { $who }.
savage-teleports = { $who } appears in “{ $zone }”.
savage-touches = { $who } reaches for { $target } ({ $trait }).
savage-uses-power = { $who } uses “{ $power }”.
savage-vanishes = { $who } is gone.
savage-works-mind_reading =
    { $who } gets one true answer from { $target }, { $raised ->
        [yes] who notices nothing.
       *[other] who feels it.
    }
savage-works-mind_wipe = { $target } forgets one event, of the choosing of { $who }.
savage-works-puppet = { $target } obeys the deadly order of { $who }.
savage-zombie-hours = Hours for which { $who } will walk.

## What a power does

savage-power-or = { $first }. { $then }
savage-power-use = { $use }: { $does }
savage-arcane-skill = the arcane skill
savage-fact-against = opposed by { $trait }
savage-fact-check = escaped on { $trait } at { $first }, or { $second } after a raise
savage-fact-defied =
    { $own ->
        [yes] { $traits } gets out of it
       *[other] { $traits } sees through it
    }
savage-fact-each = +{ $cost } for each further target
savage-fact-raise = with a raise: { $does }
savage-fact-sight = anywhere in sight
savage-fact-smarts =
    range Smarts{ $times ->
        [1] { "" }
       *[other] { " " }×{ $times }
    }
savage-fact-touch = by touch
savage-fact-twice = twice as much with a raise
savage-fact-upkeep = then { $cost } PP for { $period }
savage-power-story = story
savage-chosen = the caster’s choice
savage-work-animate = a corpse rises as an obedient Extra
savage-work-banish = a being from another plane is Shaken, with a wound for each raise, and is sent back if it falls
savage-work-confuse = all are { $condition }; with a raise, Distracted and Vulnerable
savage-work-control = it obeys, and fights on the caster’s side
savage-work-cure = ends a poison or a disease
savage-work-dazzle = Agility at −2 (−4 after a raise), or Shaken with Parry −2; a 1 on that die also blinds
savage-work-dispel = one power of another caster ends
savage-work-drain =
    it loses { $damage } Power Points, or { $raised } with a raise{ $greater ->
        [yes] , which the caster then gains
       *[other] { "" }
    }
savage-work-entangle = Entangled, or Bound with a raise; Hardness { $amount }
savage-work-frighten = a Fear check, at −2 after a raise
savage-work-heal =
    heals a wound{ $greater ->
        [yes] { " " }of any age
       *[other] { " " }under an hour old
    }, or two with a raise
savage-work-hurl = Strength (−2 after a raise), or hurled out of the melee
savage-work-hurt = damage { $damage }; with a raise, { $raised }
savage-work-mind_reading = one true answer; with a raise, unnoticed
savage-work-mind_wipe = one event is forgotten
savage-work-order = it obeys only if seized with a raise, and then fails Spirit; its raise frees it
savage-work-puppet = it obeys a deadly order
savage-work-push = out of its melee, or with a raise out of the zone
savage-work-refresh = ends Shaken and one Fatigue, or two with a raise
savage-work-relieve = ends one of Shaken, Distracted and Vulnerable, or two with a raise
savage-work-restore = removes an injury
savage-work-resurrect = the dead live again, Exhausted and badly wounded, or unwounded with a raise
savage-work-shake = Shaken
savage-work-startle = { $condition }, and Shaken too with a raise
savage-work-stun = Stunned
savage-work-summon = an Extra joins, on the caster’s card
savage-work-teleport =
    { $amount ->
        [0] to any zone, at this cost for each one crossed
       *[other] { $amount } zone away, or twice as far with a raise
    }
savage-work-tell = the GM says what comes of it
savage-work-transform = becomes an animal of Size { $amount } at most

## What the effects of powers and of their Edges do

savage-remark-barrier = a wall closes one way, as a shut door that must be cut down
savage-remark-concealed = its magic is hidden
savage-remark-countered = its next casting this round comes to nothing
savage-remark-darkness = the zones are dark, or pitch with a raise
savage-remark-disguised = looks like someone else
savage-remark-illusion = an image appears in the zone
savage-remark-light = the zones are lit
savage-remark-manipulating = commands the elements
savage-remark-mind_link = minds talk; when one is wounded, the others roll Smarts or are Shaken
savage-remark-obeys = obeys the caster
savage-remark-obscurity = the zones are pitch dark
savage-remark-sees_far = sees far
savage-remark-shape = has the animal’s body, skills and abilities
savage-remark-silence = in the zones, Notice by ear is at −4, or fails with a raise
savage-remark-speaks = speaks and reads another language
savage-ruling-artificer = puts powers and points into an object
savage-creation-powers =
    { $amount ->
        [one] one power
       *[other] { $amount } powers
    }
savage-creation-power_points = { $amount } Power Points
savage-privilege-adapted = is safe from one hostile environment
savage-privilege-casting = casts powers with the skill of this Background, and suffers its backlash
savage-privilege-change_tags = may change a power’s trapping, for 1 more point
savage-privilege-cheaper_by_raises =
    { $amount ->
        [1] a raise takes 1 off a power’s cost
       *[other] each raise takes 1 off a power’s cost
    }
savage-privilege-devout_soak =
    after a Soak roll, each point spent adds 1{ $amount ->
        [0] { "" }
       *[other] , up to +{ $amount }
    }
savage-privilege-double_range = ranges are doubled
savage-privilege-extra_effort = after a casting roll, +1 for 1 point or +2 for 3
savage-privilege-fatigue_for_points =
    may take one Fatigue for { $amount ->
        [0] Power Points
       *[other] { $amount } Power Points
    }
savage-privilege-free_casting = casts the powers named on itself as a free action; 1 point gives bare hands AP 2
savage-privilege-gadgets =
    casts a power that it does not know{ $amount ->
        [0] { "" }
        [99] , once a session
       *[other] , for { $amount } points at most
    }
savage-privilege-glowing = is lit, whatever the zone
savage-privilege-half_light = the penalty for poor light is halved
savage-privilege-half_range = range penalties are halved
savage-privilege-insubstantial = cannot strike what is solid
savage-privilege-joker_points =
    the surge is { $amount ->
        [0] a fixed number
       *[other] { $amount } points
    }
savage-privilege-longer_powers =
    powers last { $amount ->
        [0] longer
       *[other] { $amount } times as long
    }
savage-privilege-rapid_recharge =
    gets back { $amount ->
        [0] more points
       *[other] { $amount } points
    } an hour
savage-privilege-redraw_high =
    redraws a high initiative card{ $amount ->
        [0] { "" }
       *[other] { " " }(over { $amount })
    }, but not a Joker
savage-privilege-repelling = for 1 point, supernatural foes nearby roll Spirit or are Shaken
savage-privilege-second_sight =
    sees the supernatural, and ignores { $amount ->
        [2] all magical hiding
       *[other] 4 points of magical hiding
    }
savage-privilege-soul_casting = may cast with no points on a Spirit roll, at the risk of a wound
savage-privilege-trudging = Movement takes an action
savage-cue-struck = hit in melee
savage-reaction-break_hold = a foe resists again
savage-reaction-linger = the damage comes again, in smaller dice
savage-reaction-power_surge = a Joker gives back Power Points (2d6, unless stated)
savage-reaction-regain_sight = sight comes back, unless Shaken
savage-reaction-sear_the_melee = it damages everyone else in the melee
savage-reaction-sear_the_striker = it damages the attacker
savage-reaction-second_turn = a second turn
savage-reaction-upkeep = powers in their last round end
savage-reaction-wear_off = a free roll to shake it off
savage-circumstance-detected = the attacker detects arcana
savage-circumstance-fully_detected = the attacker detects arcana with a raise
savage-circumstance-magical = it is magic
savage-circumstance-opposed = the roll is opposed
savage-circumstance-resisting_power = resisting a power
savage-circumstance-smitten_weapon = with the chosen weapon
savage-circumstance-still_shaken = still Shaken
