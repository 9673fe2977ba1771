//! A new game, and what a scenario may place on top of one.

mod placer;
mod renames;

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Amounts, Date},
    values::{Name, Percent, Span, Tile},
};
use serde::{Deserialize, Serialize};

use crate::command::first_floor;

/// What is placed on top of a new game, free of cost, unlocks, limits and build time. It is written as data: see
/// the manual, or deserialize one from JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase", default)]
pub struct Setup {
    /// Turns off what comes unasked.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    quiet: bool,
    /// When the game starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Date>,
    /// These stocks are set, and the rest start as usual. Items, reputations and tallies are resources too.
    #[serde(skip_serializing_if = "Amounts::is_empty")]
    resources: Amounts,
    /// For each floor from the first, the terrains that it has besides those that are certain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    floors: Vec<Vec<Name>>,
    /// Upgrades and features that the Altar has, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    altar_upgrades: Vec<Name>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<PlacedRoom>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hallways: Vec<PlacedHallway>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<PlacedLink>,
    /// Pairs of rooms with a door between them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doors: Vec<[Name; 2]>,
    /// Those who are there besides the usual ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inhabitants: Vec<PlacedInhabitant>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traps: Vec<PlacedTrap>,
    /// The class of each prisoner.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prisoners: Vec<Name>,
    /// Projects that are finished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    research: Vec<Name>,
    /// Milestones that are reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    milestones: Vec<Name>,
    /// Events that begin on the first tick, even in a quiet game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<Name>,
    /// An invasion that is coming, even in a quiet game or the grace period.
    #[serde(skip_serializing_if = "Option::is_none")]
    invasion: Option<PlacedInvasion>,
}

/// A finished room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedRoom {
    /// What commands will call it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    kind: Name,
    /// From 1, which is the default.
    #[serde(default = "first_floor")]
    floor: u8,
    /// The top left of its bounding box.
    at: Tile,
    /// In the order in which they would be taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    upgrades: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    features: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Percent>,
}

/// A finished hallway, by a shortest way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedHallway {
    /// What commands will call it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    from: Name,
    to: Name,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    features: Vec<Name>,
}

/// Finished stairs, or another link between floors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedLink {
    /// What commands will call it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    kind: Name,
    from: Name,
    to: Name,
}

/// An inhabitant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedInhabitant {
    /// What commands will call it. With `count`, the names are this one with a number after it.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    kind: Name,
    /// How many there are, all alike. By default 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u16>,
    /// Where it is assigned. By default it is idle.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Name>,
    /// By default the room's usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Name>,
    /// One that stacks can be listed again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<Name>,
    /// The hours for which it has gone unfed.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfed: Option<u16>,
}

/// A plain trap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedTrap {
    kind: Name,
    /// It is on the first free tile there. By default it is in the inventory.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Name>,
}

/// An invasion of which the warning has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PlacedInvasion {
    kind: Name,
    /// How long until the invaders arrive. By default a tick.
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    delay: Option<Span>,
    /// The class of each invader, from the front. By default the party is drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    party: Vec<Name>,
    /// The way in. By default it is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Name>,
}
