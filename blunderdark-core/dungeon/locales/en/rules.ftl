### The dungeon: tooltips. A tooltip is a list of clauses, joined by list-comma.

## When a rule acts

trigger-every = every { $period }
trigger-work = after each { $work } of work
trigger-craft = to order, after { $work } of work
trigger-use = when used
trigger-start = at the start
trigger-end = at the end
trigger-spawn = when it spawns
trigger-build = when a room is begun
trigger-built = when a room is finished
trigger-fusion = after any fusion
trigger-invasion = when invaders arrive
trigger-entered = when invaders enter
trigger-round = in each round of a fight
trigger-cleared = after a fight is won
trigger-sacked = when sacked
trigger-defeat = when defeated
trigger-death = on death
trigger-held = when an invasion is held off
trigger-lost = when an invasion is lost

## The other clauses. $what is what the rule does.

rule-if = if { $condition }
rule-chance = with a { $chance } chance
rule-cost = for { $cost }
rule-prisoner = for a prisoner
rule-purchase = { $what } for what is { $tags }
rule-to-each = { $what } to each { $scope }
rule-to-newborn = { $what } to the { $scope }
rule-per = { $what } for each { $scope }
rule-per-stock = { $what } for each { $amount } (up to { $most } times)
rule-per-floor = { $what } for each floor below { $floor }
rule-otherwise = or if that can't be paid, { $what }
rule-cooldown = at most once in { $rest }
rule-unique = not stacking with its like
rule-switch = while switched on

## What a rule belongs to

owner-world = World
owner-living = Every inhabitant
owner-scared = { $kind }, scared
owner-hungry = { $kind }, hungry

## Effects

effect-none = nothing
effect-make = make { $amounts }
effect-gain = gain { $amounts }
effect-lose = lose { $amounts }
effect-share = { $share } of { $resource }
effect-status = give { $status }
status-lasting = { $status } for { $duration }
effect-end = end { $what }
effect-spawn = spawn one { $kinds }
effect-spawn-with = bring one { $kinds }, { $status }
effect-transform = turn into { $kinds }
effect-remove = bring death
effect-leave = leave the dungeon, unless loyal
effect-vanish = leave the dungeon
effect-unassign = abandon the post
effect-send = go to the nearest { $room }
effect-wander = go to a room at random
effect-feed = count as fed
effect-heal = restore { $share } of health
effect-damage = do { $share } damage to the room
effect-repair = mend { $share } of the room
effect-install = add { $feature }
effect-strip = take away one { $feature }
effect-collapse = bring it down
effect-spread = spread { $terrain } to the next floor
effect-trap = make { $trap-indefinite }
effect-rearm = give worn traps a use back
effect-event = bring { $event }
effect-reach = reach { $milestone }
effect-discover = discover { $projects }
effect-invade = bring an invasion ({ $kind })
effect-call-off = call the invasion off
effect-afflict-all = make every invader there { $affliction } for { $turns }
effect-afflict =
    { $targets ->
        [one] make the first invader there { $affliction } for { $turns }
       *[other] make the first { $targets } invaders there { $affliction } for { $turns }
    }
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
effect-smite-all = do { $damage } damage to every invader there
effect-smite =
    { $targets ->
        [one] do { $damage } damage to one invader there
       *[other] do { $damage } damage to up to { $targets } invaders there
    }
effect-slay = slay one { $invader }
effect-capture = capture one { $invader }
effect-demoralize = cost the invaders { $morale } morale
effect-ransom = gain the prisoner's ransom
effect-release = free all prisoners
effect-either = either { $options }
option-cost = { $what } for { $cost }
option-if = { $what } if { $condition }
option-share = { $what } ({ $share })
