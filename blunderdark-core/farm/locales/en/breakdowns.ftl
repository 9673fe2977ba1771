### Breakdowns, which explain a number. Each line of one has a label and a value.

## Labels

breakdown-base = base
# The line of one rule. $owner is the building, skill or other content that has it.
breakdown-rule = { $owner }: { $rule }
# The part of a crop's score that comes from how well it was watered.
breakdown-watering = watering
# A zombie's numbers with all bonuses, and with none.
breakdown-now = now
breakdown-inborn = by birth
breakdown-freshness = freshness
# What a building makes before bonuses.
breakdown-makes = makes
breakdown-damage = damage
breakdown-store = store of { $resource }
# The verdict on a command. $code is for programs.
breakdown-accepted = accepted
breakdown-refused = refused ({ $code })

## Values

breakdown-body = { $health } health, { $attack } attack, { $defence } defence, { $speed } speed
breakdown-needs = needs { $needs }, has { $has }
blank = {""}
