## The edition

savage-action-set_edition = Change the edition
savage-note-edition = For the whole campaign. No sheet is rewritten, and Undo takes it back.
savage-same-edition = This table already plays { $edition }.
savage-new-edition = The table now plays by the rules of { $edition }.
savage-note-rules-dropped = That edition does not have, and turns off: { $rules }.

## Setting rules

savage-setting-rules = Setting rules
savage-rule-shaken_needs_raise = Shaken as first printed
savage-rule-blood_and_guts = Blood and Guts
savage-setting-blood_and_guts = { savage-rule-blood_and_guts }: a Benny rerolls damage
savage-rule-born_a_hero = Born a Hero
savage-setting-born_a_hero = { savage-rule-born_a_hero }: at creation, Edges ignore Rank
savage-rule-conviction = Conviction
savage-setting-conviction = { savage-rule-conviction }: a token from the GM adds a d6 to traits and damage for a round
savage-rule-creative_combat = Creative Combat
savage-setting-creative_combat = { savage-rule-creative_combat }: a Wild Card’s raise on a Test gives what the GM picks
savage-rule-critical_failures = Critical Failures
savage-setting-critical_failures = { savage-rule-critical_failures }: they cannot be rerolled
savage-rule-dumb_luck = Dumb Luck
savage-setting-dumb_luck = { savage-rule-dumb_luck }: a Benny rerolls a critical failure, whose mishap still happens
savage-rule-fanatics = Fanatics
savage-setting-fanatics = { savage-rule-fanatics }: an Extra can take the hit meant for a Wild Card foe
savage-rule-fast_healing = Fast Healing
savage-setting-fast_healing = { savage-rule-fast_healing }: natural healing is rolled every day
savage-rule-gritty_damage = Gritty Damage
savage-setting-gritty_damage = { savage-rule-gritty_damage }: each hit that wounds a Wild Card leaves an injury
savage-rule-hard_choices = Hard Choices
savage-setting-hard_choices = { savage-rule-hard_choices }: the GM starts with no Bennies, and gains those that the players spend
savage-rule-heroes_never_die = Heroes Never Die
savage-setting-heroes_never_die = { savage-rule-heroes_never_die }: a player’s character who would die is only incapacitated
savage-rule-high_adventure = High Adventure
savage-setting-high_adventure = { savage-rule-high_adventure }: a Benny buys one use of a Combat Edge
savage-rule-jokers_wild = Joker’s Wild
savage-setting-jokers_wild = { savage-rule-jokers_wild }: a player’s Joker gives every player a Benny
savage-rule-more_skill_points = More Skill Points
savage-setting-more_skill_points = { savage-rule-more_skill_points }: 15 at creation, not 12
savage-rule-no_power_points = No Power Points
savage-setting-no_power_points = { savage-rule-no_power_points }: a power’s cost is a penalty to cast it
savage-rule-unarmored_hero = Unarmored Hero
savage-setting-unarmored_hero = { savage-rule-unarmored_hero }: +2 to Soak for a Wild Card with no armour or shield
savage-rule-wound_cap = Wound Cap
savage-setting-wound_cap = { savage-rule-wound_cap }: one hit deals 4 wounds at most

savage-benny-to-gm = That Benny goes to the GM.
savage-mishap-stands = { $who } gets another try, but the mishap of the critical failure still happens.
savage-wounds-capped = One hit deals { $who } { $wounds } wounds at most.
savage-term-unarmored-hero = Unarmored Hero
savage-cheats-death = { $who } cheats death, and lies incapacitated but stable.
savage-field-fast-healing = A day has passed: roll Vigor to heal
savage-ask-fanatic = Does someone take the hit for { $who }?
savage-option-hit-stays = Nobody steps in
savage-option-fanatic = { $who } takes the hit
savage-fanatic = { $who } takes the hit for { $target }.
savage-option-creative-benny = Instead: a Benny for { $who }
savage-option-creative-twist = Instead: a turn of the story
savage-creative-twist = Things take a turn for { $who }: the GM says how.

## After a fight

savage-action-aftermath = Roll for the fallen Extras
savage-field-fallen = Who rolls
savage-note-aftermath = Each lives on a Vigor success, and is out cold until a rest. The others die.
savage-no-fallen-extra = There is no fallen Extra to roll for.
savage-pulls-through = { $who } will live.

## Conviction and High Adventure

savage-rule-is-off = “{ $rule }” is not in force. The GM can turn it on in “Table rules”.
savage-action-use_conviction = Use Conviction
savage-field-conviction = Conviction
savage-state-under_conviction = Conviction
savage-note-conviction =
    Spends a token. A d6 that aces is added { $fighting ->
        [yes] to traits and damage, until the next turn
       *[no] to the next trait roll
    }.
savage-no-conviction = { $who } has no Conviction token.
savage-has-conviction = { $who } is already using Conviction.
savage-draws-on-conviction = { $who } draws on their Conviction.
savage-ask-conviction = Does { $who } keep their Conviction going?
savage-option-let-go = Let it end
savage-option-keep_conviction = Benny: another round of Conviction
savage-option-gm-keep_conviction = GM’s Benny: another round of Conviction
savage-conviction-ends = Conviction ends for { $who }.
savage-action-borrow_edge = Borrow a Combat Edge
savage-field-edge = Edge
savage-state-borrowed_edge = A borrowed Edge
savage-note-borrow = It costs a Benny, and lasts until the next turn begins. The GM judges its Rank and other requirements.
savage-borrows-edge = { $who } borrows an Edge: { $edge }.
