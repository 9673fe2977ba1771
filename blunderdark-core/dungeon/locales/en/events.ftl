### The dungeon: events.

event-advanced = band { $band } moves to { $to }
event-afflicted = { $who } is afflicted: { $with }
event-arrived =
    { $numbered ->
        [yes] { $who } arrives
       *[no] { $who } the { $kind } arrives
    }
event-assigned = { $who } goes to { $to }
event-brood-chosen = { $room } will spawn { $kind-plural }
event-brood-cleared = { $room } will spawn whatever comes
event-captured = { $who } is taken prisoner
event-collapsed = { $room } collapses
event-connected = a door opens between { $first } and { $second }
event-damaged = { $room } is { $damage } damaged
event-defeated = { $who } falls
event-delayed = band { $band } is held up in { $room }
event-died = { $who } dies
event-disconnected = the door between { $first } and { $second } is walled up
event-dismissed = { $who } is dismissed
event-event-began = { $kind } begins
event-event-ended = { $kind } ends
event-failed = { $holder }: { $rule } fails
event-failed-without-holder = { $rule } fails
event-fled = { $who } flees
event-froze = { $who } is frozen with fear
event-fused = { $who } is fused
event-gained = gained { $amount } ({ $cause })
event-healed = { $who } is healed to { $left }
event-invader-entered = { $who } enters { $room } by { $entry }, with { $health } health
event-invasion-began = { $kind }: the invaders arrive
event-invasion-ended = { $kind }: { $outcome }
event-invasion-sighted = { $kind }: a party of { $invaders } is due at { $due }
event-job-began = { $on }: { $task } begins, and takes { $takes }
event-job-cancelled = { $on }: { $task } is cancelled
event-job-finished = { $on }: { $task } is done
event-joined = { $who } joins the fight in { $room }
event-left = { $who } leaves
event-lost = lost { $amount } ({ $cause })
event-marched = { $who } reaches { $to }
event-milestone-reached = milestone reached: { $milestone }
event-missed = { $by } misses { $on }
event-morale-changed = the invaders' morale is { $morale }
event-objective-chosen = the invaders' aim: { $objective }
event-objective-met = the invaders achieve their aim: { $objective }
event-order-cancelled = { $room }: { $recipe } is cancelled
event-order-finished =
    { $succeeded ->
        [yes] { $room }: { $recipe } is finished
       *[no] { $room }: { $recipe } fails
    }
event-ordered = { $room }: { $recipe } is ordered
event-paid = paid { $amount } ({ $cause })
event-phase-began = { $phase } begins
event-prioritized =
    { $on ->
        [yes] { $room } gains priority
       *[no] { $room } loses priority
    }
event-prisoner-left = { $who } leaves the cells
event-rallied = { $who } is called to { $to }
event-refused = refused: { $reason }
event-round-began = round { $round } in { $room }
event-sacked = band { $band } sacks { $room }
event-season-began = the Season of { $season } begins
event-starved = { $who } leaves for want of food
event-status-gained =
    { $state ->
        [scared] { $what } is now scared
        [hungry] { $what } is now hungry
       *[other] { $what } gains the status { $status }
    }
event-status-lost =
    { $state ->
        [scared] { $what } is no longer scared
        [hungry] { $what } is no longer hungry
       *[other] { $what } loses the status { $status }
    }
event-stripped = { $room } loses { $of }
event-struck = { $by } hits { $on } for { $damage }, leaving { $left }
event-struck-by-poison = poison hits { $on } for { $damage }, leaving { $left }
event-switched =
    { $on ->
        [yes] { $what }: { $rule } is turned on
       *[no] { $what }: { $rule } is turned off
    }
event-terrain-found = floor { $floor }: { $terrain }
event-transformed = { $who } becomes { $kind-indefinite }
event-trap-disarmed = { $by } disarms { $trap-indefinite } at { $at } in { $room }
event-trap-lifted = { $trap-indefinite } is lifted
event-trap-made = { $trap-indefinite } is ready
event-trap-set = { $trap-indefinite } is set at { $at } in { $room }
event-trap-sprung = { $trap-indefinite } is sprung at { $at } in { $room }
event-triggered = { $holder }: { $rule }
event-triggered-without-holder = { $rule } takes effect
event-tunnelling = band { $band } digs from { $room }
event-unassigned = { $who } is idle

## Parts of events

the-entrance = the entrance
task-build = construction
task-upgrade = upgrade to { $upgrade }
task-repair = repair
task-demolish = demolition
task-research = research
task-install = adding { $feature }
task-dig = digging
task-fuse = fusion into { $kind }

## Why an amount was gained, lost or paid

cause-at = { $cause }, { $place }
cause-loot = loot
cause-plunder = plunder
cause-refund = refund
cause-building = building
cause-upgrade = upgrade
cause-repair = repair
cause-recruiting = recruiting
cause-research = research
cause-digging = digging
cause-fusion = fusion
cause-trap = trap
