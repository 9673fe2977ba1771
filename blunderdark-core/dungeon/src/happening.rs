//! The events that the dungeon emits.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::Date,
    happenings, message,
    text::{Message, Tell, Value, term, text},
    values::{Amount, Name, Percent, Span, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{Cause, Command, Refusal, Side, rules::outcome::Fact};

/// A kind of job that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Tell for Task {
    fn message(&self) -> Message {
        match *self {
            Self::Build => message!(TASK_BUILD),
            Self::Upgrade(upgrade) => message!(TASK_UPGRADE, upgrade = term("upgrade", upgrade)),
            Self::Repair => message!(TASK_REPAIR),
            Self::Demolish => message!(TASK_DEMOLISH),
            Self::Research => message!(TASK_RESEARCH),
            Self::Install(feature) => message!(TASK_INSTALL, feature = term("feature", feature)),
            Self::Dig => message!(TASK_DIG),
            Self::Fuse(kind) => message!(TASK_FUSE, kind = term("inhabitant", kind)),
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Why an inhabitant is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Departure {
    fn of(self, who: impl Into<Value>) -> Message {
        match self {
            Self::Dismissed => message!(EVENT_DISMISSED, who),
            Self::Starved => message!(EVENT_STARVED, who),
            Self::Died => message!(EVENT_DIED, who),
            Self::Left => message!(EVENT_LEFT, who),
            Self::Fused => message!(EVENT_FUSED, who),
        }
    }
}

/// Prints what follows the name of whoever is gone, such as `is dismissed`.
impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.of(text("")).to_string().trim_start())
    }
}

happenings! {
    /// A `command` was refused for a `reason`, and changed nothing.
    Refused { command: Box<Command>, reason: Box<Refusal> } => (EVENT_REFUSED, reason = reason.message())
    /// A `task` began on a room or a project, and `takes` this long.
    JobBegan { on: Name, task: Task, takes: Span } => (EVENT_JOB_BEGAN, on, task = task.message(), takes)
    /// A `task` `on` a room or a project is done.
    JobFinished { on: Name, task: Task } => (EVENT_JOB_FINISHED, on, task = task.message())
    /// A `task` `on` a room or a project was cancelled.
    JobCancelled { on: Name, task: Task } => (EVENT_JOB_CANCELLED, on, task = task.message())
    /// A door opened between two `rooms`.
    Connected { rooms: [Name; 2] } => (EVENT_CONNECTED, first = rooms[0], second = rooms[1])
    /// The door between two `rooms` was walled up.
    Disconnected { rooms: [Name; 2] } => (EVENT_DISCONNECTED, first = rooms[0], second = rooms[1])
    /// An inhabitant of some `kind` was recruited or spawned.
    Arrived { who: Name, kind: Name } => ({ arrival(*who, *kind) })
    /// An inhabitant of some `kind` is gone, for this `cause`. It was last in this `room`, if in any.
    Departed { who: Name, cause: Departure, kind: Name, room: Option<Name> } => ({ cause.of(*who) })
    /// An inhabitant moved `to` a room or a hallway.
    Assigned { who: Name, to: Name } => (EVENT_ASSIGNED, who, to)
    /// An inhabitant became idle.
    Unassigned { who: Name } => (EVENT_UNASSIGNED, who)
    /// A room or an inhabitant gained a `status`, or became `scared` or `hungry`.
    StatusGained { what: Name, status: Name }
        => (EVENT_STATUS_GAINED, what, status = term("status", *status), state = state(*status))
    /// A room or an inhabitant lost a `status`, or stopped being `scared` or `hungry`.
    StatusLost { what: Name, status: Name }
        => (EVENT_STATUS_LOST, what, status = term("status", *status), state = state(*status))
    /// A triggered `rule` took effect. Without a `holder` it is one of the dungeon's own.
    Triggered { holder: Option<Name>, rule: Name } => ({ triggered(*holder, *rule) })
    /// An ability that the player used failed its roll. Without a `holder` the `rule` is one of the dungeon's own.
    Failed { holder: Option<Name>, rule: Name } => ({ failed(*holder, *rule) })
    /// An `amount` of a `resource` came in at once, including any that did not fit in the store. If the `cause` is a
    /// rule of a room or an inhabitant, that is the `holder`. The `room` and the `floor` are given as far as it has a place.
    Gained { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => (EVENT_GAINED, amount = amount_of(*amount, *resource), cause = cause.tell(*holder, *room))
    /// A rule or an invader took an `amount` of a `resource`. The other values are as for a gain.
    Lost { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => (EVENT_LOST, amount = amount_of(*amount, *resource), cause = cause.tell(*holder, *room))
    /// An `amount` of a `resource` was paid as a one-off price. The other values are as for a gain. Meals, upkeep and
    /// the inputs of repeating work are rates, and have no event.
    Paid { resource: Name, amount: Amount, cause: Cause, holder: Option<Name>, room: Option<Name>, floor: Option<u8> }
        => (EVENT_PAID, amount = amount_of(*amount, *resource), cause = cause.tell(*holder, *room))
    /// A `room` was damaged or repaired, and has this much `damage` in all.
    Damaged { room: Name, damage: Percent } => (EVENT_DAMAGED, room, damage = Value::whole_percent(*damage))
    /// A `room` gained or lost priority.
    Prioritized { room: Name, on: bool } => (EVENT_PRIORITIZED, room, on)
    /// A `rule` was turned on or off.
    Switched { what: Name, rule: Name, on: bool } => (EVENT_SWITCHED, what, rule = term("rule", *rule), on)
    /// The `kind` that a `room` spawns was chosen, or left to chance.
    BroodChosen { room: Name, kind: Option<Name> } => ({ brood(*room, *kind) })
    /// A `phase` of the day began.
    PhaseBegan { phase: Name } => (EVENT_PHASE_BEGAN, phase = term("phase", *phase))
    /// A `season` began.
    SeasonBegan { season: Name } => (EVENT_SEASON_BEGAN, season = term("season", *season))
    /// An event of some `kind` began.
    EventBegan { kind: Name } => (EVENT_EVENT_BEGAN, kind = term("event", *kind))
    /// An event of some `kind` ended.
    EventEnded { kind: Name } => (EVENT_EVENT_ENDED, kind = term("event", *kind))
    /// A `milestone` was reached.
    MilestoneReached { milestone: Name } => (EVENT_MILESTONE_REACHED, milestone = term("milestone", *milestone))
    /// An inhabitant became another `kind`.
    Transformed { who: Name, kind: Name } => (EVENT_TRANSFORMED, who, kind = term("inhabitant", *kind))
    /// A `room` lost a feature or an upgrade.
    Stripped { room: Name, of: Name } => (EVENT_STRIPPED, room, of = term("feature|upgrade", *of))
    /// A `room` or a hallway fell in.
    Collapsed { room: Name } => (EVENT_COLLAPSED, room)
    /// A `floor` turned out to have a `terrain`, or gained one.
    TerrainFound { floor: u8, terrain: Name } => (EVENT_TERRAIN_FOUND, floor, terrain = term("terrain", *terrain))
    /// A `recipe` joined the queue of a `room`.
    Ordered { room: Name, recipe: Name } => (EVENT_ORDERED, room, recipe = term("rule", *recipe))
    /// A `recipe` left the queue of a `room` unmade, and was paid back. Its `prisoner` is back in the cells.
    OrderCancelled { room: Name, recipe: Name, prisoner: Option<Name> }
        => (EVENT_ORDER_CANCELLED, room, recipe = term("rule", *recipe))
    /// The work on a `recipe` is over, and any `prisoner` is used up. If it `succeeded`, its results follow in other events.
    OrderFinished { room: Name, recipe: Name, prisoner: Option<Name>, succeeded: bool }
        => (EVENT_ORDER_FINISHED, room, recipe = term("rule", *recipe), succeeded)
    /// A `trap` joined the inventory.
    TrapMade { trap: Name } => (EVENT_TRAP_MADE, trap = term("trap", *trap))
    /// A `trap` was set `at` a tile of a `room`.
    TrapSet { trap: Name, room: Name, at: Tile } => (EVENT_TRAP_SET, trap = term("trap", *trap), at, room)
    /// A `trap` went back to the inventory.
    TrapLifted { trap: Name } => (EVENT_TRAP_LIFTED, trap = term("trap", *trap))
    /// An invasion of some `kind` was announced, with the number of `invaders` and the date when they are `due`.
    InvasionSighted { kind: Name, due: Date, invaders: usize }
        => (EVENT_INVASION_SIGHTED, kind = term("invasion", *kind), invaders, due)
    /// The invaders arrived.
    InvasionBegan { kind: Name } => (EVENT_INVASION_BEGAN, kind = term("invasion", *kind))
    /// The invaders have come for an `objective` besides the Altar.
    ObjectiveChosen { objective: Name } => (EVENT_OBJECTIVE_CHOSEN, objective = term("objective", *objective))
    /// An invader of some `class` came in by an `entry`, with a `band`. The `room` is `at` a tile of a `floor`.
    InvaderEntered { who: Name, class: Name, health: Amount, band: u8, entry: Option<Name>, room: Name, floor: u8, at: Tile }
        => (EVENT_INVADER_ENTERED, who, room, entry = way_in(*entry), health = points(*health))
    /// A `band` moved `to` a room, which is `at` a tile of a `floor`. Any other band there joins it.
    Advanced { band: u8, to: Name, floor: u8, at: Tile } => (EVENT_ADVANCED, band = ordinal(*band), to)
    /// A `band` lost a turn.
    Delayed { band: u8, room: Name } => (EVENT_DELAYED, band = ordinal(*band), room)
    /// A `band` with no path forward spent a turn digging one.
    Tunnelling { band: u8, room: Name } => (EVENT_TUNNELLING, band = ordinal(*band), room)
    /// A `trap` went off, with an `element` if it is enchanted.
    TrapSprung { trap: Name, room: Name, at: Tile, element: Option<Name> }
        => (EVENT_TRAP_SPRUNG, trap = term("trap", *trap), at, room)
    /// An invader disarmed a `trap`, which cost it a use.
    TrapDisarmed { trap: Name, room: Name, at: Tile, by: Name }
        => (EVENT_TRAP_DISARMED, by, trap = term("trap", *trap), at, room)
    /// A `round` of a fight began. Rounds are numbered from 1.
    RoundBegan { room: Name, round: u8 } => (EVENT_ROUND_BEGAN, round, room)
    /// A fighter, a room or a kind of trap did `damage`, and this much health is `left`. For poison, `by` is absent.
    Struck { by: Option<Name>, on: Name, damage: Amount, left: Amount } => ({ blow(*by, *on, *damage, *left) })
    /// A blow missed or was evaded.
    Missed { by: Name, on: Name } => (EVENT_MISSED, by, on)
    /// A fighter was healed, and has this much health `left`.
    Healed { who: Name, left: Amount } => (EVENT_HEALED, who, left = points(*left))
    /// An invader got an affliction.
    Afflicted { who: Name, with: Name } => (EVENT_AFFLICTED, who, with = term("affliction", *with))
    /// A defender is counted into the fight in a `room` from its place nearby.
    Joined { who: Name, room: Name } => (EVENT_JOINED, who, room)
    /// An invader lost a round to fear.
    Froze { who: Name } => (EVENT_FROZE, who)
    /// A fighter of one `side` has no health left. Its `kind` is an inhabitant's kind or an invader's class. A
    /// defender's fate follows in other events.
    Defeated { who: Name, kind: Name, side: Side, room: Option<Name> } => (EVENT_DEFEATED, who)
    /// An invader of some `class` ran from a `room`, and out of the dungeon.
    Fled { who: Name, class: Name, room: Option<Name> } => (EVENT_FLED, who)
    /// The dungeon has a new prisoner, of some `class`.
    Captured { who: Name, class: Name } => (EVENT_CAPTURED, who)
    /// A prisoner of some `class` was used up or released by a `rule`.
    PrisonerLeft { who: Name, class: Name, rule: Name } => (EVENT_PRISONER_LEFT, who)
    /// The invaders' `morale` changed.
    MoraleChanged { morale: u32 } => (EVENT_MORALE_CHANGED, morale)
    /// A `band` sacked a `room`.
    Sacked { band: u8, room: Name } => (EVENT_SACKED, band = ordinal(*band), room)
    /// The invaders met an `objective`.
    ObjectiveMet { objective: Name } => (EVENT_OBJECTIVE_MET, objective = term("objective", *objective))
    /// An inhabitant was called `to` a room.
    Rallied { who: Name, to: Name } => (EVENT_RALLIED, who, to)
    /// A defender that has left its post came `to` a room, which is `at` a tile of a `floor`.
    Marched { who: Name, to: Name, floor: u8, at: Tile } => (EVENT_MARCHED, who, to)
    /// An invasion is over, with an `outcome` and any other `facts` about it. Defenders are back at their posts, and
    /// their wounds are healed. The spoils follow in other events.
    InvasionEnded { kind: Name, outcome: Fact, facts: Vec<Fact> }
        => (EVENT_INVASION_ENDED, kind = term("invasion", *kind), outcome = outcome.message())
}

/// Names the kind only if the inhabitant's own name does not.
fn arrival(who: Name, kind: Name) -> Message {
    let is_numbered = who.as_str().rsplit_once('-').is_some_and(|(stem, _)| stem.ends_with(kind.as_str()));
    message!(EVENT_ARRIVED, who, kind = term("inhabitant", kind), numbered = is_numbered)
}

fn brood(room: Name, kind: Option<Name>) -> Message {
    match kind {
        Some(kind) => message!(EVENT_BROOD_CHOSEN, room, kind = term("inhabitant", kind)),
        None => message!(EVENT_BROOD_CLEARED, room),
    }
}

fn triggered(holder: Option<Name>, rule: Name) -> Message {
    let rule = term("rule", rule);
    match holder {
        Some(holder) => message!(EVENT_TRIGGERED, holder, rule),
        None => message!(EVENT_TRIGGERED_WITHOUT_HOLDER, rule),
    }
}

fn failed(holder: Option<Name>, rule: Name) -> Message {
    let rule = term("rule", rule);
    match holder {
        Some(holder) => message!(EVENT_FAILED, holder, rule),
        None => message!(EVENT_FAILED_WITHOUT_HOLDER, rule),
    }
}

fn blow(by: Option<Name>, on: Name, damage: Amount, left: Amount) -> Message {
    let (damage, left) = (points(damage), points(left));
    match by {
        Some(by) => message!(EVENT_STRUCK, by, on, damage, left),
        None => message!(EVENT_STRUCK_BY_POISON, on, damage, left),
    }
}

/// Selects the wording for the two states that are reported as statuses.
fn state(status: Name) -> Value {
    Value::word(["scared", "hungry"].into_iter().find(|&state| status == state).unwrap_or("other"))
}

fn way_in(entry: Option<Name>) -> Value {
    entry.map_or_else(|| message!(THE_ENTRANCE).into(), |it| term("entry", it))
}

/// Bands are numbered from 0, and players count from 1.
fn ordinal(band: u8) -> u32 {
    u32::from(band) + 1
}

/// Health or damage, in whole points.
fn points(amount: Amount) -> Value {
    Value::rounded(amount, 0)
}

fn amount_of(amount: Amount, resource: Name) -> Value {
    Value::amount_of(Value::rounded(amount, 2), resource)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_told_with_its_holder_only_if_it_has_one() {
        let (mine, rule) = (Some(Name::from_static("mine")), Name::from_static("upkeep"));
        let told = [
            Happening::Triggered { holder: mine, rule },
            Happening::Triggered { holder: None, rule },
            Happening::Failed { holder: mine, rule },
            Happening::Failed { holder: None, rule },
        ];
        let expected = ["Mine: Upkeep", "Upkeep takes effect", "Mine: Upkeep fails", "Upkeep fails"];
        assert_eq!(told.map(|it| it.to_string()), expected);
    }
}
