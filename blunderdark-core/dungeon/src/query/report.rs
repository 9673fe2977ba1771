//! A game as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::{Amounts, Date},
    simulation::Books,
    traits::told,
    values::{Amount, Name, Percent, Span, Tile},
};
use serde::Serialize;

use crate::{
    Task,
    content::fighter::Combat,
    query::{
        defence::{InvaderInfo, InvasionInfo, TrapInfo},
        progress::VictoryInfo,
    },
    rules::outcome::Fact,
};

/// All that the player knows. Printing it gives a summary to read.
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
    /// The stock of each currency.
    pub resources: Amounts,
    /// How many there are of each item, such as a potion.
    pub items: Amounts,
    /// Each reputation.
    pub reputation: Amounts,
    /// The counts that rules keep.
    pub tallies: Amounts,
    /// The terrains of each floor, from the first.
    pub floors: Vec<Vec<Name>>,
    /// The floor that is being dug.
    pub digging: Option<JobInfo>,
    /// The connected room on floor 1 that invaders from the surface come in by.
    pub entrance: Name,
    /// The traps that are not set.
    pub traps: Vec<TrapInfo>,
    /// Prisoners, oldest first.
    pub prisoners: Vec<InvaderInfo>,
    /// The invasion that is coming or under way.
    pub invasion: Option<InvasionInfo>,
    /// How long until the schedule's next invasion, if foresight shows it before its warning.
    pub foreseen_invasion: Option<Span>,
    /// What is true of the last invasion.
    pub last_invasion: Vec<Fact>,
    /// How near each victory is.
    pub progress: Vec<VictoryInfo>,
    /// The hourly income of each resource, before meals and other upkeep.
    pub rates: Amounts,
    /// What meals use up in an hour, on average, if all are had.
    pub meals: Amounts,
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
    /// How many there can be.
    pub population_limit: usize,
    /// The project under way.
    pub researching: Option<JobInfo>,
    /// The projects that are finished.
    pub researched: Vec<Name>,
    /// The milestones that are reached.
    pub milestones: Vec<Name>,
    /// Those of them that win the game.
    pub victories: Vec<Name>,
    /// Events that are under way, or that foresight shows coming.
    pub omens: Vec<EventInfo>,
    /// What the player may want to put right.
    #[serde(serialize_with = "told::each")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<told::Told<Warning>>"))]
    pub warnings: Vec<Warning>,
}

/// A room or a hallway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoomInfo {
    /// What commands call it.
    pub name: Name,
    /// The id of its kind.
    pub kind: Name,
    /// What players call its kind.
    pub title: String,
    /// Whether it is a hallway.
    pub hallway: bool,
    /// Whether it is a link between floors, which has no tiles.
    pub link: bool,
    /// From 1.
    pub floor: u8,
    /// The top left of its bounding box.
    pub at: Tile,
    /// Its tiles, in reading order.
    pub tiles: Vec<Tile>,
    /// Whether it is finished.
    pub built: bool,
    /// Whether a way leads from it to the Altar.
    pub connected: bool,
    /// Whether it is connected, and neither wrecked nor coming down.
    pub working: bool,
    /// What it has doors to.
    pub doors: Vec<Name>,
    /// The finished rooms that share an edge with it.
    pub adjacent: Vec<Name>,
    /// Those who take its slots.
    pub inhabitants: Vec<Name>,
    /// How many can be.
    pub capacity: usize,
    /// In the order in which they were taken.
    pub upgrades: Vec<Name>,
    /// Its features, oldest first.
    pub features: Vec<Name>,
    /// How many features it can have.
    pub feature_slots: usize,
    /// The traps that are set in it.
    pub traps: Vec<TrapInfo>,
    /// How many traps it can have.
    pub trap_slots: usize,
    /// Whether hybrids can be made in it.
    pub fuses: bool,
    /// Its queue of recipes. Only the first is worked on.
    pub orders: Vec<WorkInfo>,
    /// Its statuses.
    pub statuses: Vec<StatusInfo>,
    /// Its level of fear, as last sampled.
    pub fear: u8,
    /// How damaged it is.
    pub damage: Percent,
    /// Whether it is paid and fed first.
    pub priority: bool,
    /// What the player chose that it should spawn.
    pub brood: Option<Name>,
    /// What it brings in each hour.
    pub rates: Amounts,
    /// Its spawning and other work.
    pub work: Vec<WorkInfo>,
    /// What is being done to it.
    pub job: Option<JobInfo>,
}

/// An inhabitant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InhabitantInfo {
    /// What commands call it.
    pub name: Name,
    /// The id of its kind.
    pub kind: Name,
    /// What players call its kind.
    pub title: String,
    /// Where it is assigned.
    pub room: Option<Name>,
    /// The rooms that it works in as well.
    pub also: Vec<Name>,
    /// Where it is, which in an invasion may not be its own room. One who is idle or away is nowhere.
    pub at: Option<Name>,
    /// The role that it has now.
    pub role: Option<Name>,
    /// The other kinds whose traits it has.
    pub lineage: Vec<Name>,
    /// Its numbers in a fight, as things stand.
    pub combat: Combat,
    /// The health that it has lost in this invasion.
    pub wounds: Amount,
    /// Whether it is out of the dungeon.
    pub away: bool,
    /// Its worker factor, where 1 is ordinary.
    pub efficiency: Amount,
    /// Whether it is Scared.
    pub scared: bool,
    /// Whether it is Hungry.
    pub hungry: bool,
    /// How long its meal is overdue.
    pub unfed_hours: u32,
    /// Its statuses.
    pub statuses: Vec<StatusInfo>,
}

/// A status that something has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StatusInfo {
    /// Its id.
    pub id: Name,
    /// How often it is had.
    pub stacks: u8,
    /// How much longer it lasts, unless it lasts until it is cured.
    pub left: Option<Span>,
}

/// A job under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct JobInfo {
    /// The room or the project.
    pub on: Name,
    /// What is being done.
    pub task: Task,
    /// How far it has come.
    pub progress: Percent,
    /// How much longer it takes.
    pub left: Span,
    /// What cancelling it returns.
    pub paid: Amounts,
}

/// Progress on a rule that takes effect after so much work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WorkInfo {
    /// The id of the rule.
    pub id: Name,
    /// At 100% it is waiting for something, such as room for a newborn.
    pub progress: Percent,
    /// Where 1 is the pace of one ordinary worker.
    pub pace: Amount,
}

/// An event that the player knows of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EventInfo {
    /// Its id.
    pub id: Name,
    /// Whether it is under way.
    pub begun: bool,
    /// How long until it begins or, once it has, until it ends.
    pub left: Span,
}

/// Something that the player may want to put right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Warning {
    /// The Altar has too few doors and hallways.
    #[non_exhaustive]
    AltarLinks {
        /// How many it has.
        has: usize,
        /// How many it should have.
        wants: usize,
    },
    /// A finished room has no way to the Altar.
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

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AltarLinks { has, wants } => write!(f, "the Altar should have {wants} ways out, and has {has}"),
            Self::Unconnected { room } => write!(f, "{room} has no way to the Altar, and stands idle"),
            Self::Wrecked { room } => write!(f, "{room} is wrecked"),
        }
    }
}
