### Events. A sentence starts in lower case unless it starts with a name.

## The calendar and the weather

# $reason is a refusal.
event-refused = refused: { $reason }
event-phase-began = { $phase } begins
event-season-began = { $season } begins
event-weather-changed = the weather turns to { $weather }
event-event-began = { $event } begins, until { $until }
event-event-ended = { $event } ends

## The necromancer, buildings and land. $at, $from and $to are tiles.

event-walking =
    { $moves ->
        [no] the necromancer stays at { $to }
       *[yes] the necromancer walks from { $from } to { $to }
    }
event-recalled = the necromancer appears at { $to }
event-placed = { $building } is placed at { $at }
event-moved = { $building } is moved to { $to }
event-demolished = { $building } is pulled down
event-damaged = { $building } is { $damage } damaged
event-repaired = { $building } is repaired
event-gate-moved =
    { $open ->
        [yes] { $gate } is opened
       *[no] { $gate } is shut
    }
# $task is one of the messages that begin with `task-`.
event-job-began = { $building } begins { $task }
event-job-finished = { $building } finishes { $task }
event-job-cancelled = { $building } gives up { $task }
event-covered = { $at } now has { $ground }
event-cleared = cleared { $ground } from { $at }
event-expanded = { $land } is now part of the farm

## Crops

event-planted = { $seed } is planted in { $plot }
event-watered = { $plot } is watered
event-dried = { $plot } is dry
# $stage is a stage of growth.
event-grew = { $plot } shows { $stage }
event-uprooted = the crop in { $plot } is gone
event-harvested =
    { $twins ->
        [yes] { $plot } is harvested: twins
       *[no] { $plot } is harvested
    }
event-harvest-failed = the crop in { $plot } crumbles

## Zombies. $zombie is a nickname, or a name such as "Zombie 3".

event-rose = { $zombie } rises: { $quality } { $kind }, { $personality }
event-turned-away = there is no room for { $kind-indefinite }
event-overflowed = the farm is full, so { $zombie } goes to the Crypt
event-discovered = { $what } is discovered
event-mutated = { $zombie } gains { $mutation }
event-mutation-faded = { $zombie } loses { $mutation }
event-catalyst-failed = { $catalyst } fails on { $zombie }
event-catalyst-lapsed = { $catalyst } has lost its power over { $zombie }
event-fused = { $first } and { $second } are fused into { $zombie }
event-departed =
    { $how ->
        [released] { $zombie } is released
        [fused] { $zombie } is fused
       *[slain] { $zombie } is gone for good
    }
# $order is one of the messages that begin with `order-`.
event-obeyed = { $zombie } obeys the order to { $order }
event-defied = { $zombie } will not { $order }
event-renamed = { $zombie } is now called { $to }
event-petted = { $zombie } is petted
event-ate = { $zombie } eats
event-went-hungry = { $zombie } goes hungry, and is { $freshness } fresh
event-restocked = { $trough } holds { $food } food
# $mood is one of the phrases below.
event-mood-changed = { $zombie } is { $mood }
event-wounded = { $zombie } is { $wounds } wounded
event-healed = { $zombie } is whole again
event-trained = { $zombie } reaches level { $level }
# $on is a zombie, or the plot of a crop.
event-status-began = { $on } gains the status { $status }
event-status-ended = { $on } loses the status { $status }
event-resurrected = { $zombie } is brought back

## Goods. $goods is an amount of a resource, such as "3 Bones".

event-traded =
    { $sold ->
        [yes] sold { $goods }
       *[no] bought { $goods }
    }
event-used = used: { $rule }
event-fizzled = { $rule } comes to nothing
# $goods has a sign. $from, $cause and $to are each a piece of content, or one of the messages that begin with `source-`.
event-gained = { $goods } from { $from }
event-spent = used { $goods }
event-wasted = there is no room for { $goods }
event-paid = paid { $goods } ({ $cause })
event-lost = lost { $goods } to { $to }
event-spoilt = { $goods } spoilt
event-spoilt-in = { $goods } spoilt in { $place }
event-stashed = { $item } is kept in { $store }

## Progress

event-level-reached = the necromancer reaches level { $level }
event-learnt = { $skill } is at rank { $rank }
event-milestone-reached = milestone reached: { $milestone }
event-fulfilled = { $quest } is fulfilled
event-began-again = the farm begins again, at prestige { $times }

## Sieges and raids. $target and $raiders may be another player's farm.

event-scouted = { $target } is scouted
event-battle-began = the battle of { $target } begins
event-raid-began = the farm is attacked by { $raiders }
event-battle-ended =
    { $won ->
        [yes] victory against { $target }: { $slain } slain, { $losses } lost
       *[no] no victory against { $target }: { $slain } slain, { $losses } lost
    }
event-raid-ended =
    { $held ->
        [yes] the farm holds against { $raiders }
       *[no] the farm is robbed by { $raiders }
    }
event-conquered = { $target } is conquered

## The blows of a fight. $time is since it began. In a siege, $at is a number of paces, and in a raid it is a tile.

event-entered = { $time } { $fighter } enters lane { $lane }
event-appeared = { $time } { $fighter } appears at { $at }
event-stepped =
    { $thrown ->
        [yes] { $time } { $fighter } lands on { $to }
       *[no] { $time } { $fighter } steps to { $to }
    }
event-alarm-raised = { $time } { $by } raises the alarm
event-turned-back = { $time } { $fighter } turns back
event-changed-lane = { $time } { $fighter } crosses to lane { $lane }
event-thrown = { $time } { $fighter } lands at { $at }
event-struck =
    { $critical ->
        [yes] { $time } { $by } does { $amount } { $harm } damage to { $on }, a critical hit
       *[no] { $time } { $by } does { $amount } { $harm } damage to { $on }
    }
event-suffered = { $time } { $on } takes { $amount } { $harm } damage from being { $ailment }
event-missed = { $time } { $by } misses { $on }
event-power-used = { $time } { $fighter } uses { $power }
event-ailed = { $time } { $fighter } is { $ailment }
event-recovered = { $time } { $fighter } is no longer { $ailment }
event-mended = { $time } { $fighter } heals { $amount }
event-fell =
    { $ailing ->
        [yes] { $time } { $fighter } falls from being { $by }
       *[no] { $time } { $fighter } falls to { $by }
    }
event-revived = { $time } { $fighter } rises again
event-looted = { $time } { $fighter } takes { $goods } from { $from }
event-fled = { $time } { $fighter } gets away

## Regions and dungeons

event-travelled = the necromancer comes to { $region }
event-returned = the necromancer leaves { $region }
event-room-entered = the party enters { $room }
event-lever-pulled =
    { $right ->
        [yes] the { $lever } lever clicks
       *[no] the { $lever } lever springs back
    }
event-room-cleared = { $room } is cleared
event-dungeon-left =
    { $cleared ->
        [yes] { $dungeon } is cleared
       *[no] { $dungeon } is left behind
    }

## Other players

event-published = the farm is open to raids as { $farm }
event-withdrawn = the farm is closed to raids
event-mustered = a squad is mustered for { $farm }
event-rival-scored = rival { $rival } scores { $score } against { $target }
event-prize-won = { $prize } is won

## Parts of the sentences above

battle-time = { $seconds }s:
every-store = every store
phrase-happy = happy
phrase-neutral = neutral
phrase-unhappy = unhappy
task-build = building
task-upgrade = upgrading
task-craft = a job: { $recipe }
task-research = researching { $project }
task-mutate = trying { $catalyst }
task-fuse = fusing { $zombie }
order-roam = roam
order-follow = follow the necromancer
order-patrol = patrol
order-attend = attend { $building }
order-store = stay in the Crypt
order-enlist = join the army
order-discharge = leave the army
source-trade = the shop
source-refund = a refund
source-gear = returned gear
source-prestige = a fresh start
source-spoilage = spoilage
source-deed =
    { $deed ->
        [plant] planting
        [water] watering
        [feed] feeding
        [build] building
        [sell] a sale
        [fuse] fusion
        [scout] scouting
        [muster] mustering
       *[other] { $name }
    }
