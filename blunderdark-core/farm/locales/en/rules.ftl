### Tooltips, requirements and goals. Each is put together from the parts of a rule in the game data.

# A whole tooltip: "at each new level, if it is Night: gain 5 Bones". $clauses is a list of a trigger and the clauses below.
tooltip = { $clauses }: { $does }
# What a quest that repeats still needs.
quest-more = { $count } more
tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
tiles-of =
    { $count ->
        [one] { $count } tile of { $ground }
       *[other] { $count } tiles of { $ground }
    }

## When a rule acts

trigger-hourly = every hour
# $time is on the 24-hour clock.
trigger-daily = every day at { $time }
trigger-days = on day { $day } of every { $days }, at { $time }
trigger-every = every { $period }
trigger-every-at = { $offset } into every { $period }
trigger-use = when used
trigger-craft = after { $span } of crafting
trigger-begins = when it begins
trigger-ends = when it ends
trigger-level-up = at each new level
trigger-fulfilled = when it is fulfilled
trigger-mishap = when a catalyst fails
trigger-after =
    { $deed ->
        [walk] after a walk
        [build] after a building is finished
        [upgrade] after an upgrade
        [clear] after a tile is cleared
        [pave] after a path is laid
        [expand] after the farm expands
        [plant] after planting
        [water] after watering
        [fertilise] after fertilising
        [harvest] after a harvest
        [pet] after a zombie is petted
        [feed] after a zombie is fed by hand
        [order] after an order is obeyed
        [equip] after a zombie is equipped
        [release] after a zombie is released
        [buy] after a purchase
        [sell] after a sale
        [craft] after crafting
        [learn] after a skill is learnt
        [research] after a project is researched
        [mutate] after a mutation in the lab
        [fuse] after a fusion
        [scout] after scouting
        [win] after a victory
        [lose] after a defeat
        [conquer] after a conquest
        [survive] after a zombie survives a battle
        [revive] after a zombie is revived
        [fall] after a zombie falls
        [repel] after a raid is repelled
        [robbed] after the farm is robbed
        [plunder] after another farm is plundered
        [travel] after a journey
        [solve] after a puzzle is solved
        [delve] after a dungeon is cleared
        [prestige] after a prestige
       *[day-out] after a zombie's day out on the farm
    }

## The other clauses before the colon

clause-while = while { $condition }
clause-if = if { $condition }
# $what is what the rule acts on: "a Runner or a Ghoul". Later clauses and effects call that "it".
clause-for = for { $what }
clause-for-any =
    { $kind ->
        [building] for a building
        [crop] for a crop
        [zombie] for a zombie
       *[goods] for anything
    }
clause-inside = inside it
clause-anywhere = anywhere on the farm
clause-within = within { $distance }
# The rule acts on no more than $count things.
clause-at-most = for { $count } at most
clause-per-level = for each level
clause-per-prestige = for each prestige
clause-chance = with a chance of { $chance }
clause-cost = at a cost of { $cost }
clause-cooldown = once in { $span }
clause-odds = { $weight } in { $total }

## What a rule does. "It" is the zombie, the crop or the building that the rule acts on.

effect-nothing = do nothing
effect-one-of = either { $branches }
# $terms is a list of the odds, and perhaps a condition and a cost.
effect-branch = { $does } ({ $terms })
effect-gain = gain { $goods }
effect-lose = lose { $goods }
effect-reset = reset the tally of { $resource }
effect-fill = fill the store of { $resource }
effect-event = begin { $event }
effect-weather = bring { $weather }
effect-scatter = strew { $ground }
effect-raise = raise { $zombie }
effect-raid = be raided by { $raiders }
effect-progress = make progress
effect-recall = bring the necromancer home
effect-resurrect = bring back a zombie that has died within a day
effect-cheer = raise its happiness by { $points }
effect-sadden = lower its happiness by { $points }
effect-wound = wound it by { $share }
effect-heal = heal it by { $share }
effect-rot = decay it by { $share }
effect-freshen = freshen it by { $share }
effect-train = give it { $points } experience
effect-demote = take a level from it
effect-mutate = give it { $mutation }
effect-mutate-for = give it { $mutation } for { $span }
effect-mutate-until-end = give it { $mutation } until this ends
effect-status = give it { $status }
effect-cure = rid it of { $statuses }
effect-water = water it
effect-ripen = ripen it
effect-set-back = set it back a stage
effect-uproot = uproot it
effect-damage = damage it by { $share }
effect-hasten = do { $span } of its job
effect-restock = fill it with food

## Standing changes to numbers

# "growth +20%", or "price x0.5".
modifier = { $stat } { $change }
modifier-repeated = { $factor }, { $times } times
modifier-flag =
    { $flag ->
        [forecast] the next weather is foretold
        [massCommand] orders can be given to all zombies at once
        [fleeting] new mutations last only as long as this does
        [blight] its harvest fails
       *[guard] it defends the farm in a raid
    }
stat =
    { $stat ->
        [horde] room for zombies
        [crypt] room in the Crypt
        [backpack] size of all stores
        [light] sight
        [stride] the necromancer's walking speed
        [forecast] weather forecast
        [massCommand] orders to all
        [fusionShare] share of its parents' strength in a fused zombie
        [waveSize] extra zombies in a wave
        [waves] waves in a siege
        [headStart] seconds of head start in battle
        [fleeting] fleeting mutations
        [alert] distance at which raiders are noticed
        [rating] farm rating
        [price] price
        [time] time taken
        [gains] gains
        [unitHealth] health
        [unitAttack] attack
        [unitSpeed] speed
        [potency] potency
        [work] speed of work
        [strength] strength in a raid
        [growTime] growing time
        [growth] growth
        [moisture] time that water lasts
        [score] quality score
        [leastScore] lowest quality score
        [mutation] chance of a mutation
        [twins] chance of twins
        [strangeness] chance of another kind of zombie
        [blight] blight
        [health] health
        [attack] attack
        [defence] defence
        [speed] speed
        [might] might
        [hits] blows in an attack
        [range] range
        [dodge] chance to dodge
        [pace] walking speed
        [decay] decay
        [appetite] appetite
        [learning] experience from training
        [healing] healing
        [defiance] chance to ignore an order
        [mutationSlots] mutation slots
        [labSuccess] success in the lab
        [guard] guard duty
       *[reprieve] chance to survive a fall in battle
    }
stat-of-resource =
    { $stat ->
        [storage] room for { $resource }
        [spoilage] spoilage of { $resource }
       *[yields] { $resource }
    }
# $name is a way of fighting, which has ranks.
stat-of-trait = rank of { $name }

## What conditions speak of

# One of a kind: "a Shambler".
noun-any = { $noun-indefinite }
noun-every =
    { $negated ->
        [yes] not every { $noun }
       *[no] every { $noun }
    }
# Whatever is of some $kind and has a $tag. The tags of buildings, statuses, targets and units are nouns: "trap", "village".
noun-tagged =
    { $kind ->
        [dungeon] { $tag } dungeon
        [event] { $tag } event
        [land] { $tag } land
        [milestone] { $tag } milestone
        [mutation] { $tag } mutation
        [project] { $tag } project
        [recipe] { $tag } action
        [region] { $tag } region
        [seed] { $tag } seed
        [skill] { $tag } skill
        [zombie] { $tag } zombie
       *[other] { $tag }
    }
noun-target = { $tag } target
noun-all =
    { $kind ->
        [building] buildings
        [crop] crops
       *[zombie] zombies
    }
# $things is a plural.
noun-in-state = { $things } that are { $state }
noun-not = not { $state }
noun-where = { $things } (counting one if { $condition })
# $nouns is a list with "or".
noun-none = not one of { $nouns }
noun-mutation = a random mutation

## Conditions. Each follows "if", "while" or "until", or stands alone as a goal. $negated asks for its opposite.

# A condition that is not met, with the number that it tests.
condition-now = { $condition } (it is { $now })
condition-bracketed = ({ $condition })
condition-none = there are no { $things }
# $measure is one of the numbers below, and $bounds is "at least 5" or the like.
condition-compare =
    { $negated ->
        [yes] { $measure } is not { $bounds }
       *[no] { $measure } is { $bounds }
    }
condition-in-stock =
    { $negated ->
        [yes] { $item } is not in stock
       *[no] { $item } is in stock
    }
condition-phase =
    { $negated ->
        [yes] it is not { $phase }
       *[no] it is { $phase }
    }
condition-season =
    { $negated ->
        [yes] it is not { $season }
       *[no] it is { $season }
    }
condition-weather =
    { $negated ->
        [yes] the weather is not { $weather }
       *[no] the weather is { $weather }
    }
condition-event =
    { $negated ->
        [yes] { $event } is not under way
       *[no] { $event } is under way
    }
condition-researched =
    { $negated ->
        [yes] { $project } is not researched
       *[no] { $project } is researched
    }
condition-learnt =
    { $negated ->
        [yes] { $skill } is not learnt
       *[no] { $skill } is learnt
    }
condition-reached =
    { $negated ->
        [yes] { $milestone } is not reached
       *[no] { $milestone } is reached
    }
condition-owned =
    { $negated ->
        [yes] { $land } is not owned
       *[no] { $land } is owned
    }
condition-beaten =
    { $negated ->
        [yes] { $target } is not beaten
       *[no] { $target } is beaten
    }
condition-cleared =
    { $negated ->
        [yes] { $dungeon } is not cleared
       *[no] { $dungeon } is cleared
    }
condition-visiting =
    { $negated ->
        [yes] the necromancer is not in { $region }
       *[no] the necromancer is in { $region }
    }
condition-discovered =
    { $negated ->
        [yes] { $what } is not discovered
       *[no] { $what } is discovered
    }
condition-won =
    { $negated ->
        [yes] { $what } is not won
       *[no] { $what } is won
    }
condition-built =
    { $negated ->
        [yes] { $building } is not working
       *[no] { $building } is working
    }
condition-against =
    { $negated ->
        [yes] the last battle was not against { $target }
       *[no] the last battle was against { $target }
    }
condition-is =
    { $negated ->
        [yes] { $subject } is not { $what }
       *[no] { $subject } is { $what }
    }
subject =
    { $kind ->
        [zombie] the zombie
        [building] the building
       *[other] it
    }
condition-doing =
    { $negated ->
        [yes] it is not { $activity }
       *[no] it is { $activity }
    }
condition-near =
    { $negated ->
        [yes] it is not within { $distance } of { $building }
       *[no] it is within { $distance } of { $building }
    }
condition-on =
    { $negated ->
        [yes] it is not on { $land }
       *[no] it is on { $land }
    }
condition-necromancer-within =
    { $negated ->
        [yes] the necromancer is not within { $distance }
       *[no] the necromancer is within { $distance }
    }
condition-has =
    { $negated ->
        [yes] it does not have { $what }
       *[no] it has { $what }
    }
condition-grows-from =
    { $negated ->
        [yes] it does not grow from { $seed }
       *[no] it grows from { $seed }
    }

## The numbers that conditions test

measure-level = the necromancer's level
measure-day = the day
measure-stock = the stock of { $resource }
measure-tally = the tally of { $resource }
measure-seeds = the stock of seeds
measure-ground = the number of tiles of { $ground }
measure-rating = the farm's rating
measure-squad = the number of zombies in the last battle
measure-kinds = the number of kinds of zombie in the last battle
measure-losses = the number of zombies lost in the last battle
measure-own-level = its level
measure-happiness = its happiness
measure-wounds = the percentage of its wounds
measure-count = the number of { $things }
measure-done =
    { $deed ->
        [walk] the number of walks
        [build] the number of buildings finished
        [upgrade] the number of upgrades
        [clear] the number of tiles cleared
        [pave] the number of paths laid
        [expand] the number of expansions
        [plant] the number of seeds planted
        [water] the number of waterings
        [fertilise] the number of crops fertilised
        [harvest] the number of harvests
        [pet] the number of times that a zombie was petted
        [feed] the number of meals fed by hand
        [order] the number of orders obeyed
        [equip] the number of items given to zombies
        [release] the number of zombies released
        [buy] the number of purchases
        [sell] the number of sales
        [craft] the number of things crafted
        [learn] the number of skill ranks learnt
        [research] the number of projects researched
        [mutate] the number of mutations made in the lab
        [fuse] the number of fusions
        [scout] the number of targets scouted
        [win] the number of battles won
        [lose] the number of battles lost
        [conquer] the number of conquests
        [slay] the number of foes slain
        [survive] the number of times that a zombie survived a battle
        [revive] the number of zombies revived
        [fall] the number of zombies fallen
        [repel] the number of raids repelled
        [robbed] the number of times that the farm was robbed
        [trap] the number of raiders slain by traps
        [plunder] the number of farms plundered
        [publish] the number of times that the farm was opened to raids
        [muster] the number of squads mustered
        [travel] the number of journeys
        [solve] the number of puzzles solved
        [delve] the number of dungeons cleared
        [prestige] the number of prestiges
        [discover-kind] the number of kinds of zombie discovered
        [discover-mutation] the number of mutations discovered
       *[day-out] the number of days that zombies have spent out on the farm
    }
