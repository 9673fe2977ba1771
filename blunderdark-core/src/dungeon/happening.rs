//! What events tell.

use alloc::boxed::Box;
use core::fmt;

use serde::Serialize;

use super::{Command, Refusal};
use crate::kernel::{
    amount::{Amount, Percent},
    name::Name,
    time::Span,
};

/// Something that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Building a room or digging a hallway.
    Build,
    /// Giving a room the upgrade with this id.
    Upgrade(Name),
    /// Mending a room.
    Repair,
    /// Pulling down a room or a hallway.
    Demolish,
    /// A research project.
    Research,
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build => f.write_str("building"),
            Self::Upgrade(upgrade) => write!(f, "upgrade to {}", upgrade.title()),
            Self::Repair => f.write_str("repair"),
            Self::Demolish => f.write_str("demolition"),
            Self::Research => f.write_str("research"),
        }
    }
}

/// Why an inhabitant is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Departure {
    /// The player sent it away.
    Dismissed,
    /// It went unfed for too long.
    Starved,
    /// A rule removed it.
    Died,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dismissed => "is dismissed",
            Self::Starved => "leaves for want of food",
            Self::Died => "dies",
        })
    }
}

/// Declares each happening once: its values and its English.
macro_rules! happenings {
    ($($(#[doc = $doc:literal])* $variant:ident { $($field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// What an event tells. In JSON it is an object with its values, whose `event` is the variant's name in
        /// lower case with hyphens.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(tag = "event", rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Happening {$(
            $(#[doc = $doc])*
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($field: $type),* },
        )*}

        impl fmt::Display for Happening {
            #[allow(unused_variables, reason = "the English need not use every value")]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {$(Self::$variant { $($field),* } => write!(f, $($text)*)),*}
            }
        }
    };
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
    /// An inhabitant is gone, for this `cause`.
    Departed { who: Name, cause: Departure } => ("{who} {cause}")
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
    /// A rule brought in an `amount` of a `resource`.
    Gained { resource: Name, amount: Amount } => ("gained {amount} {}", resource.title())
    /// A rule took away an `amount` of a `resource`.
    Lost { resource: Name, amount: Amount } => ("lost {amount} {}", resource.title())
    /// A `room` was harmed, and has this much `damage` in all.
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
}
