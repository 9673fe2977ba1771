//! The types of the report, which describes a game as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::{Amounts, Date},
    message,
    simulation::{Books, Outlook},
    text::{Message, Names, Tell},
    traits::told::Told,
    values::{Amount, Name, Percent, Span, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    Task,
    content::fighter::Combat,
    query::{
        defence::{InvaderInfo, InvasionInfo, MarchInfo, TrapInfo},
        progress::VictoryInfo,
    },
    rules::outcome::Fact,
};

/// Everything that the player knows about a game. Its `Display` form is a readable summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// The time on the game's clock.
    pub date: Date,
    /// The part of the day.
    pub phase: Name,
    /// The season.
    pub season: Name,
    /// The width and height of a floor.
    pub floor_size: [u8; 2],
    /// The Altar's level, from 1.
    pub altar_level: usize,
    /// The game's pace, if its data has any.
    pub pace: Option<Name>,
    /// The milestone by which the game was lost, if it was.
    pub defeat: Option<Name>,
    /// The stock of each currency.
    pub resources: Amounts,
    /// How many there are of each item, such as a potion.
    pub items: Amounts,
    /// The value of each reputation.
    pub reputation: Amounts,
    /// The counters that rules keep.
    pub tallies: Amounts,
    /// The terrains of each floor, starting with floor 1.
    pub floors: Vec<Vec<Name>>,
    /// The job that is digging the next floor, if any.
    pub digging: Option<JobInfo>,
    /// The connected room on floor 1 through which invaders from the surface enter.
    pub entrance: Name,
    /// The traps in the inventory. Traps that have been placed are not listed here.
    pub traps: Vec<TrapInfo>,
    /// Prisoners, oldest first.
    pub prisoners: Vec<InvaderInfo>,
    /// The invasion that is coming or under way.
    pub invasion: Option<InvasionInfo>,
    /// The time until the next scheduled invasion, if foresight reveals it before it is announced.
    pub foreseen_invasion: Option<Span>,
    /// The same time in ticks.
    pub foreseen_invasion_ticks: Option<Ticks>,
    /// The outcome of the last invasion, followed by any other facts about it.
    pub last_invasion: Vec<Fact>,
    /// The progress towards each victory.
    pub progress: Vec<VictoryInfo>,
    /// The hourly income of each resource, before meals and other upkeep.
    pub rates: Amounts,
    /// The average hourly cost of meals, assuming that every meal is eaten.
    pub meals: Amounts,
    /// The net hourly rate of each currency, and the time until its store is full or empty.
    pub outlook: BTreeMap<Name, Outlook>,
    /// The size of each store that has a limit.
    pub storage: Amounts,
    /// Where each resource came from and went.
    pub ledger: BTreeMap<Name, Books>,
    /// Rooms and hallways, oldest first.
    pub rooms: Vec<RoomInfo>,
    /// Inhabitants, oldest first.
    pub inhabitants: Vec<InhabitantInfo>,
    /// How many inhabitants there are.
    pub population: usize,
    /// The most inhabitants that the dungeon can hold.
    pub population_limit: usize,
    /// The project under way.
    pub researching: Option<JobInfo>,
    /// The projects that are finished.
    pub researched: Vec<Name>,
    /// The milestones that are reached.
    pub milestones: Vec<Name>,
    /// The reached milestones that are victories.
    pub victories: Vec<Name>,
    /// The events that are under way, and the coming events that foresight reveals.
    pub omens: Vec<EventInfo>,
    /// Problems that the player may want to fix.
    #[serde(skip)]
    pub warnings: Vec<Warning>,
    /// Problems that the player may want to fix.
    #[serde(rename = "warnings")]
    pub(super) told_warnings: Vec<Told<Warning>>,
    /// The names with which the summary is printed.
    #[serde(skip)]
    pub(super) names: Names,
}

/// A room or a hallway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoomInfo {
    /// The name that commands use for the room.
    pub name: Name,
    /// The id of the room's kind.
    pub kind: Name,
    /// The display name of the room's kind.
    pub title: String,
    /// Whether the room is a hallway.
    pub hallway: bool,
    /// Whether the room is a link between floors. A link has no tiles.
    pub link: bool,
    /// The room's floor, counting from 1.
    pub floor: u8,
    /// The top left tile of the room's bounding box.
    pub at: Tile,
    /// The room's tiles, in reading order.
    pub tiles: Vec<Tile>,
    /// Whether construction is finished.
    pub built: bool,
    /// Whether a path leads from the room to the Altar.
    pub connected: bool,
    /// Whether the room is connected, and neither wrecked nor being demolished.
    pub working: bool,
    /// The rooms that this room has doors to.
    pub doors: Vec<Name>,
    /// The finished rooms that share an edge with this room.
    pub adjacent: Vec<Name>,
    /// The inhabitants that are assigned to the room.
    pub inhabitants: Vec<Name>,
    /// How many inhabitants can be assigned to the room.
    pub capacity: usize,
    /// The room's upgrades, oldest first.
    pub upgrades: Vec<Name>,
    /// The room's features, oldest first.
    pub features: Vec<Name>,
    /// How many features the room can hold.
    pub feature_slots: usize,
    /// The traps that are set in the room.
    pub traps: Vec<TrapInfo>,
    /// How many traps the room can hold.
    pub trap_slots: usize,
    /// Whether hybrids can be made in the room.
    pub fuses: bool,
    /// The room's queue of ordered recipes. Only the first is worked on.
    pub orders: Vec<WorkInfo>,
    /// The room's statuses.
    pub statuses: Vec<StatusInfo>,
    /// The room's level of fear, as last sampled.
    pub fear: u8,
    /// How damaged the room is.
    pub damage: Percent,
    /// Whether the room has priority, so that its upkeep is paid and its staff are fed first.
    pub priority: bool,
    /// The species that the player chose for the room to spawn.
    pub brood: Option<Name>,
    /// The room's hourly income of each resource.
    pub rates: Amounts,
    /// The progress of the room's repeating work, such as spawning.
    pub work: Vec<WorkInfo>,
    /// The job under way on the room, such as building or an upgrade.
    pub job: Option<JobInfo>,
}

/// An inhabitant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InhabitantInfo {
    /// The name that commands use for the inhabitant.
    pub name: Name,
    /// The id of the inhabitant's kind.
    pub kind: Name,
    /// The display name of the inhabitant's kind.
    pub title: String,
    /// The room that the inhabitant is assigned to.
    pub room: Option<Name>,
    /// The extra rooms that the inhabitant also works in.
    pub also: Vec<Name>,
    /// The room that the inhabitant is in now, which may differ from its assigned room during an invasion. It is absent
    /// if the inhabitant is away, or is idle and not in a fight.
    pub at: Option<Name>,
    /// The floor of the room that the inhabitant is in.
    pub floor: Option<u8>,
    /// The middle tile of the room that the inhabitant is in.
    pub tile: Option<Tile>,
    /// Where the inhabitant is going, if it has been rallied and has not yet arrived.
    pub march: Option<MarchInfo>,
    /// The role that the inhabitant has now.
    pub role: Option<Name>,
    /// The other kinds whose traits the inhabitant has inherited.
    pub lineage: Vec<Name>,
    /// The inhabitant's current combat stats, with modifiers applied.
    pub combat: Combat,
    /// The health that the inhabitant has lost in this invasion.
    pub wounds: Amount,
    /// Whether the inhabitant is out of the dungeon.
    pub away: bool,
    /// The multiplier on the inhabitant's work, where 1 is an ordinary worker.
    pub efficiency: Amount,
    /// Whether the inhabitant is Scared.
    pub scared: bool,
    /// Whether the inhabitant is Hungry.
    pub hungry: bool,
    /// How many hours the inhabitant's meal is overdue.
    pub unfed_hours: u32,
    /// The inhabitant's statuses.
    pub statuses: Vec<StatusInfo>,
}

/// A status that a room or an inhabitant has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StatusInfo {
    /// The status's id.
    pub id: Name,
    /// How many stacks of the status the holder has.
    pub stacks: u8,
    /// The time until the status ends. It is absent if the status lasts until it is cured.
    pub left: Option<Span>,
    /// The same time in ticks.
    pub left_ticks: Option<Ticks>,
}

/// A job under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct JobInfo {
    /// The room's name, the project's id, or a name such as `floor-2` for a dig.
    pub on: Name,
    /// What is being done.
    pub task: Task,
    /// The share of the job that is done.
    pub progress: Percent,
    /// The time until the job is finished.
    pub left: Span,
    /// The same time in ticks.
    pub left_ticks: Ticks,
    /// The price that was paid, which cancelling the job refunds.
    pub paid: Amounts,
}

/// The progress of a rule that takes effect after a set amount of work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WorkInfo {
    /// The id of the rule.
    pub id: Name,
    /// The share of the work that is done. At 100% the rule is waiting for something, such as a bed for a newborn.
    pub progress: Percent,
    /// The speed of the work, where 1 is the pace of one ordinary worker.
    pub pace: Amount,
    /// The ticks until the work is done at that pace. It is absent while the work stands still.
    pub left_ticks: Option<Ticks>,
}

/// An event that the player knows of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EventInfo {
    /// The event's id.
    pub id: Name,
    /// Whether the event is under way.
    pub begun: bool,
    /// The time until the event begins or, if it is under way, until it ends.
    pub left: Span,
    /// The same time in ticks.
    pub left_ticks: Ticks,
}

/// A problem that the player may want to fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Warning {
    /// The Altar has too few doors and hallways.
    #[non_exhaustive]
    AltarLinks {
        /// How many doors and hallways the Altar has.
        has: usize,
        /// How many doors and hallways the Altar should have.
        wants: usize,
    },
    /// A finished room has no path to the Altar.
    #[non_exhaustive]
    Unconnected {
        /// The room.
        room: Name,
    },
    /// A room is too damaged to work.
    #[non_exhaustive]
    Wrecked {
        /// The room.
        room: Name,
    },
}

impl Tell for Warning {
    fn message(&self) -> Message {
        match self {
            Self::AltarLinks { has, wants } => message!(WARNING_ALTAR_LINKS, wants, has),
            Self::Unconnected { room } => message!(WARNING_UNCONNECTED, room),
            Self::Wrecked { room } => message!(WARNING_WRECKED, room),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
