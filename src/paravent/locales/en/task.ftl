## Forms

task-action-start_task = Task, chase or contest
task-action-task_roll = Have a go
task-action-task_pass = Pass
task-action-next_task_round = Next round
task-action-end_task = End the task
task-action-remove_task = Remove a prepared task
task-field-task = Task
task-field-kind = Kind
task-field-name = Name, if you like
task-field-party = Who takes part
task-field-rivals = Against
task-field-later = Keep it for later
task-field-ending = How it ends
task-new = A new one
task-ending-dropped = Called off
task-ending-won = Pulled off
task-ending-lost = Failed

## Screens

task-start = Start: { $task }
task-adjust = Adjust: { $task }
task-round-of =
    { $rounds ->
        [0] Round { $round }
       *[other] Round { $round } of { $rounds }
    }
task-conclude = Conclude
task-end-it = End…
task-put-it-away = Put away
task-chance = Chance of pulling it off
task-chance-exact = Exact, from here on, if no luck is spent.
task-chance-estimate = An estimate, from here on, if no luck is spent.

## Log

task-prepared = Ready for later: { $task }.
task-put-away = Put away: { $task }.
task-begins = { $task } begins, for { $who }.
task-round =
    { $rounds ->
        [0] { $task }: round { $round }.
       *[other] { $task }: round { $round } of { $rounds }.
    }
task-passes = { $who } passes.
task-ends = { $task }: { $verdict }
task-verdict-dropped = Called off.
task-verdict-won = Pulled off!
task-verdict-lost = Failed.

## Refusals

task-none-running = No task is under way.
task-one-at-a-time = “{ $task }” is under way. End it first, or keep this one for later.
task-needs-someone = Tick at least one character who takes part.
task-needs-a-rival = It takes a rival: say who it is against.
task-too-many-rivals =
    { $limit ->
        [0] This kind of task has no rival.
        [one] This kind of task has one rival at most.
       *[other] This kind of task has { $limit } rivals at most.
    }
task-too-many = A scene has { $limit } prepared tasks at most.
task-no-part = { $who } has no roll to make in this task.
task-has-played = { $who } has already had a go this round.
task-not-in-preparation = This scene is not in play. Tick “Keep it for later”.
task-too-many-people =
    { $limit ->
        [one] Only one character takes part in this.
       *[other] { $limit } characters at most can take part.
    }
task-no-passing = Nobody passes in this kind of task.

## What a task sets off

task-field-opens = Pulling it off opens
task-field-on_success = If it is pulled off
task-field-on_failure = If it fails
task-field-on_fiasco = At each fiasco or critical failure
task-gives-way = It gives way: { $obstacle } ({ $zone }).

## Chases, in either game

task-side-fleeing = They flee
task-side-pursuing = They give chase
task-verdict-escaped = They get away!
task-verdict-caught = They are caught.
task-verdict-caught-up = They catch their quarry!
task-verdict-outrun = Their quarry gets away.
task-goal-fleeing = Chance of getting away
task-goal-pursuing = Chance of catching them
task-our-ruling = These rules are Paravent’s own ruling.
task-field-side = The players’ characters
task-against = against { $rivals }
