### What the messages of every game are made of. docs/text.md explains how to translate this file.

## Lists. All items but the last of a list with "and" or "or" are joined by list-comma.

list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-comma = { $first }, { $second }
list-space = { $first } { $second }
bracketed = ({ $inner })

## Numbers and names

# A value that stands alone, as in a cell of a table.
value = { $value }
percent = { $number }%
plus = +{ $value }
times = x{ $number }
hourly = { $value }/hour
tile = [{ $x }, { $y }]
# One of several things of a kind: Goblin 2.
numbered = { $kind } { $number }
# An amount of a resource: 25 Crystals.
amount-of =
    { $amount ->
        [one] { $amount } { $resource-one }
       *[other] { $amount } { $resource-other }
    }
nothing = nothing
plural = { $noun-plural }

## Time

# $time is on the 24-hour clock, as in 06:30. There are also $hour and $minute.
date = day { $day } { $time }
# A length of time, of $minutes in all.
span = { $parts }
span-days = { $count }d
span-hours = { $count }h
span-minutes = { $count }m
span-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

## Bounds on a number

bound-exactly = exactly { $bound }
bound-at-least = at least { $bound }
bound-above = above { $bound }
bound-at-most = at most { $bound }
bound-below = below { $bound }

## The verdict on a command

command = The command
command-accepted = accepted
command-refused = refused
