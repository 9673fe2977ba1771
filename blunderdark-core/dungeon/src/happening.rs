//! The events that the dungeon emits.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::Date,
    happenings,
    values::{Amount, Name, Percent, Span, Tile, prose},
};
use serde::Serialize;

use crate::{Cause, Command, Refusal, Side, rules::outcome::Fact};

/// A kind of job that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Building a room or digging a hallway.
    Build,
    /// Giving a room the upgrade with this id.
    Upgrade(Name),
    /// Repairing a room.
    Repair,
    /// Pulling down a room or a hallway.
    Demolish,
    /// A research project.
    Research,
    /// Adding the feature with this id.
    Install(Name),
    /// Digging a floor.
    Dig,
    /// Making the hybrid with this id.
    Fuse(Name),
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build => f.write_str("building"),
            Self::Upgrade(upgrade) => write!(f, "upgrade to {}", upgrade.title()),
            Self::Repair => f.write_str("repair"),
            Self::Demolish => f.write_str("demolition"),
            Self::Research => f.write_str("research"),
            Self::Install(feature) => write!(f, "adding {}", feature.title()),
            Self::Dig => f.write_str("digging"),
            Self::Fuse(kind) => write!(f, "fusion into {}", kind.title()),
        }
    }
}

/// Why an inhabitant is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Departure {
    /// The player sent it away.
    Dismissed,
    /// It went unfed for too long.
    Starved,
    /// It was killed, in a fight or by a rule.
    Died,
    /// It went of its own accord, or its time was up.
    Left,
    /// It became part of a hybrid.
    Fused,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dismissed => "is dismissed",
            Self::Starved => "leaves for want of food",
            Self::Died => "dies",
            Self::Left => "leaves",
            Self::Fused => "is fused",
        })
    }
}

happenings! {
    /// A `command` was refused for a `reason`, and changed nothing.
    Refused { command: Box<Command>, reason: Box<Refusal> } => ("refused: {reason}")
    /// A `task` began on a room or a project, and `takes` this long.
    JobBegan { on: Name, task: Task, takes: Span } => ("{on}: {task} begins, and takes {takes}")
    /// A `task` `on` a room or a project is done.
    JobFinished { on: Name, task: Task } => ("{on}: {task} is done")
    /// A `task` `on` a room or a project was cancelled.
    JobCancelled { on: Name, task: Task } => ("{on}: {task} is cancelled")
    /// A door opened between two `rooms`.
    Connected { rooms: [Name; 2] } => ("a door opens between {} and {}", rooms[0], rooms[1])
    /// The door between two `rooms` was walled up.
    Disconnected { rooms: [Name; 2] } => ("the door between {} and {} is walled up", rooms[0], rooms[1])
    /// An inhabitant of some `kind` was recruited or spawned.
    Arrived { who: Name, kind: Name } => ("{who} the {} arrives", kind.title())
    /// An inhabitant of some `kind` is gone, for this `cause`. It was last in this `room`, if in any.
    Departed { who: Name, cause: Departure, kind: Name, room: Option<Name> } => ("{who} {cause}")
    /// An inhabitant moved `to` a room or a hallway.
    Assigned { who: Name, to: Name } => ("{who} goes to {to}")
    /// An inhabitant became idle.
    Unassigned { who: Name } => ("{who} is idle")
    /// A room or an inhabitant gained a `status`, or became `scared` or `hungry`.
    StatusGained { what: Name, status: Name } => ("{what} is now {}", status.title())
    /// A room or an inhabitant lost a `status`, or stopped being `scared` or `hungry`.
    StatusLost { what: Name, status: Name } => ("{what} is no longer {}", status.title())
    /// A triggered `rule` took effect. Without a `holder` it is one of the dungeon's own.
    Triggered { holder: Option<Name>, rule: Name }
        => ("{}: {}", holder.as_ref().map_or("the dungeon", Name::as_str), rule.title())
    /// An ability that the player used failed its roll. Without a `holder` the `rule` is one of the dungeon's own.
    Failed { holder: Option<Name>, rule: Name }
        => ("{}: {} fails", holder.as_ref().map_or("the dungeon", Name::as_str), rule.title())
    /// An `amount` of a `resource` came in at once, including any that did not fit in the store. If the `cause` is a
    /// rule of a room or an inhabitant, that is the `holder`. The `room` and the `floor` are given as far as it has a place.
    Gained { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => ("gained {amount} {}", resource.title())
    /// A rule or an invader took an `amount` of a `resource`. The other values are as for a gain.
    Lost { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => ("lost {amount} {}", resource.title())
    /// An `amount` of a `resource` was paid as a one-off price. The other values are as for a gain. Meals, upkeep and
    /// the inputs of repeating work are rates, and have no event.
    Paid { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => ("paid {amount} {}", resource.title())
    /// A `room` was damaged or repaired, and has this much `damage` in all.
    Damaged { room: Name, damage: Percent } => ("{room} is {damage} damaged")
    /// A `room` gained or lost priority.
    Prioritized { room: Name, on: bool } => ("{room} {} priority", if *on { "gains" } else { "loses" })
    /// A `rule` was turned on or off.
    Switched { what: Name, rule: Name, on: bool }
        => ("{what}: {} is turned {}", rule.title(), if *on { "on" } else { "off" })
    /// The `kind` that a `room` spawns was chosen, or left to chance.
    BroodChosen { room: Name, kind: Option<Name> }
        => ("{room} will spawn {}", kind.as_ref().map_or("whatever comes", Name::as_str))
    /// A `phase` of the day began.
    PhaseBegan { phase: Name } => ("{phase} begins")
    /// A `season` began.
    SeasonBegan { season: Name } => ("the Season of {} begins", season.title())
    /// An event of some `kind` began.
    EventBegan { kind: Name } => ("{} begins", kind.title())
    /// An event of some `kind` ended.
    EventEnded { kind: Name } => ("{} ends", kind.title())
    /// A `milestone` was reached.
    MilestoneReached { milestone: Name } => ("milestone reached: {}", milestone.title())
    /// An inhabitant became another `kind`.
    Transformed { who: Name, kind: Name } => ("{who} becomes {}", prose::with_article(&kind.title()))
    /// A `room` lost a feature or an upgrade.
    Stripped { room: Name, of: Name } => ("{room} loses {}", of.title())
    /// A `room` or a hallway fell in.
    Collapsed { room: Name } => ("{room} collapses")
    /// A `floor` turned out to have a `terrain`, or gained one.
    TerrainFound { floor: u8, terrain: Name } => ("floor {floor}: {}", terrain.title())
    /// A `recipe` joined the queue of a `room`.
    Ordered { room: Name, recipe: Name } => ("{room}: {} is ordered", recipe.title())
    /// A `recipe` left the queue of a `room` unmade, and was paid back. Its `prisoner` is back in the cells.
    OrderCancelled { room: Name, recipe: Name, prisoner: Option<Name> } => ("{room}: {} is cancelled", recipe.title())
    /// The work on a `recipe` is over, and any `prisoner` is used up. If it `succeeded`, its results follow in other events.
    OrderFinished { room: Name, recipe: Name, prisoner: Option<Name>, succeeded: bool }
        => ("{room}: {} {}", recipe.title(), if *succeeded { "is finished" } else { "fails" })
    /// A `trap` joined the inventory.
    TrapMade { trap: Name } => ("{} is ready", prose::with_article(&trap.title()))
    /// A `trap` was set `at` a tile of a `room`.
    TrapSet { trap: Name, room: Name, at: Tile } => ("{} is set at {at} in {room}", prose::with_article(&trap.title()))
    /// A `trap` went back to the inventory.
    TrapLifted { trap: Name } => ("{} is lifted", prose::with_article(&trap.title()))
    /// An invasion of some `kind` was announced, with the number of `invaders` and the date when they are `due`.
    InvasionSighted { kind: Name, due: Date, invaders: usize } => ("{}: a party of {invaders} is due at {due}", kind.title())
    /// The invaders arrived.
    InvasionBegan { kind: Name } => ("{}: the invaders arrive", kind.title())
    /// The invaders have come for an `objective` besides the Altar.
    ObjectiveChosen { objective: Name } => ("they come to {}", objective.title())
    /// An invader of some `class` came in by an `entry`, with a `band`. The `room` is `at` a tile of a `floor`.
    InvaderEntered { who: Name, class: Name, health: Amount, band: u8, entry: Option<Name>, room: Name, floor: u8, at: Tile }
        => ("{who} enters {room} by {}, with {health} health", entry.map_or("the entrance".into(), |it| it.title()))
    /// A `band` moved `to` a room, which is `at` a tile of a `floor`. Any other band there joins it.
    Advanced { band: u8, to: Name, floor: u8, at: Tile } => ("band {band} moves to {to}")
    /// A `band` lost a turn.
    Delayed { band: u8, room: Name } => ("band {band} is held up in {room}")
    /// A `band` with no path forward spent a turn digging one.
    Tunnelling { band: u8, room: Name } => ("band {band} digs from {room}")
    /// A `trap` went off, with an `element` if it is enchanted.
    TrapSprung { trap: Name, room: Name, at: Tile, element: Option<Name> } => ("{} is sprung at {at} in {room}", prose::with_article(&trap.title()))
    /// An invader disarmed a `trap`, which cost it a use.
    TrapDisarmed { trap: Name, room: Name, at: Tile, by: Name } => ("{by} disarms {} at {at} in {room}", prose::with_article(&trap.title()))
    /// A `round` of a fight began. Rounds are numbered from 1.
    RoundBegan { room: Name, round: u8 } => ("round {round} in {room}")
    /// A fighter, a room or a kind of trap did `damage`, and this much health is `left`. For poison, `by` is absent.
    Struck { by: Option<Name>, on: Name, damage: Amount, left: Amount }
        => ("{} hits {on} for {damage}, leaving {left}", by.as_ref().map_or("poison", Name::as_str))
    /// A blow missed or was evaded.
    Missed { by: Name, on: Name } => ("{by} misses {on}")
    /// A fighter was healed, and has this much health `left`.
    Healed { who: Name, left: Amount } => ("{who} is healed to {left}")
    /// An invader got an affliction.
    Afflicted { who: Name, with: Name } => ("{who} is afflicted: {}", with.title())
    /// A defender is counted into the fight in a `room` from its place nearby.
    Joined { who: Name, room: Name } => ("{who} joins the fight in {room}")
    /// An invader lost a round to fear.
    Froze { who: Name } => ("{who} is frozen with fear")
    /// A fighter of one `side` has no health left. Its `kind` is an inhabitant's kind or an invader's class. A
    /// defender's fate follows in other events.
    Defeated { who: Name, kind: Name, side: Side, room: Option<Name> } => ("{who} falls")
    /// An invader of some `class` ran from a `room`, and out of the dungeon.
    Fled { who: Name, class: Name, room: Option<Name> } => ("{who} flees")
    /// The dungeon has a new prisoner, of some `class`.
    Captured { who: Name, class: Name } => ("{who} is taken prisoner")
    /// A prisoner of some `class` was used up or released by a `rule`.
    PrisonerLeft { who: Name, class: Name, rule: Name } => ("{who} leaves the cells")
    /// The invaders' `morale` changed.
    MoraleChanged { morale: u32 } => ("the invaders' morale is {morale}")
    /// A `band` sacked a `room`.
    Sacked { band: u8, room: Name } => ("band {band} sacks {room}")
    /// The invaders met an `objective`.
    ObjectiveMet { objective: Name } => ("the invaders achieve {}", objective.title())
    /// An inhabitant was called `to` a room.
    Rallied { who: Name, to: Name } => ("{who} is called to {to}")
    /// A defender that has left its post came `to` a room, which is `at` a tile of a `floor`.
    Marched { who: Name, to: Name, floor: u8, at: Tile } => ("{who} reaches {to}")
    /// An invasion is over, with an `outcome` and any other `facts` about it. Defenders are back at their posts, and
    /// their wounds are healed. The spoils follow in other events.
    InvasionEnded { kind: Name, outcome: Fact, facts: Vec<Fact> } => ("{}: {outcome}", kind.title())
}
