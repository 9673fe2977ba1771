### The dungeon: the labels and values in a breakdown of a number.

yes = yes
no = no
explain-accepted = accepted
explain-all-made = all that its workers make
explain-aptitude = aptitude
explain-attack = Attack
explain-base = base
explain-base-efficiency = base efficiency
explain-base-price-of-the-room = base price of the room
explain-being-built = being built
explain-coming-down = coming down
explain-copies = copies
explain-cost = cost of { $what }
explain-cost-of-repair = cost of repair
explain-courage = fear that its tier bears
explain-damage = damage
explain-defense = Defense
explain-diners = for { $count }
explain-discounts-and-surcharges = discounts and surcharges
explain-door = through the door to { $room }
explain-fear = fear
explain-fear-felt = fear that it feels
explain-fear-in = fear in { $room }
explain-health = health
explain-hunger = hunger
explain-income = { $resource } income
explain-income-from = { $resource } from { $room }
explain-its-own = its own
explain-limit = limit
explain-limit-unless = limit unless { $condition }
explain-meals = meals
explain-mean-worker-factor = mean worker factor
explain-needs = needs { $needs }, has { $has }
explain-next-sample = when it is next sampled
explain-not-connected = not connected
explain-now = { $verdict }: it is { $now }
explain-own-fear = its own, at least 0
explain-own-kind = caused by its own kind
explain-pace-of-work = pace of work
explain-paid-for-the-room = paid for the room
explain-population-limit = population limit
explain-power = combat power of { $who }
explain-refused = refused ({ $code })
explain-room-bonuses = room bonuses
explain-rule-of = { $rule } ({ $holder })
explain-scared =
    { $scared ->
        [yes] scared
       *[no] not scared
    }
explain-share = share
explain-short-by = short by
explain-shortage = { $amount }, with { $rate } coming in
explain-spare-beds = spare beds
explain-speed = Speed
explain-staffing = staffing ({ $workers } at work)
explain-storage = { $resource } storage
explain-trait-bonuses = trait bonuses
explain-waived = waived
explain-working = working
explain-world-bonuses = world bonuses
explain-wrecked = wrecked
