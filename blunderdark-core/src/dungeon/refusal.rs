//! Why a command is refused.

use alloc::string::String;

use serde::Serialize;

use crate::kernel::{
    amount::Amount,
    calendar::{Date, LAST_DAY},
    name::Name,
    ruleset::Reason,
    shape::Tile,
};

/// Declares each reason once: its stable code, its values and its English.
macro_rules! refusals {
    ($($(#[doc = $doc:literal])* $code:literal $variant:ident { $($field:ident: $type:ty),* } => ($($text:tt)*))*) => {
        /// Why a command is refused. In JSON it is an object with its `code` and its values.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
        #[serde(tag = "code")]
        #[non_exhaustive]
        pub enum Refusal {$(
            $(#[doc = $doc])*
            #[doc = concat!("\n\nIts code is `", $code, "`.")]
            #[serde(rename = $code)]
            #[error($($text)*)]
            #[non_exhaustive]
            #[allow(missing_docs, reason = "the variant's own text says what each value is")]
            $variant { $($field: $type),* },
        )*}

        impl Reason for Refusal {
            const CODES: &[&str] = &[$($code),*];

            fn code(&self) -> &'static str {
                match self {$(Self::$variant { .. } => $code),*}
            }
        }
    };
}

refusals! {
    /// The game data has no room, upgrade, inhabitant, project or resource with this `id`.
    "unknown-kind" UnknownKind { what: &'static str, id: Name } => ("there is no {what} called `{id}`")
    /// Nothing of the right sort has this `name`, though something may once have had it.
    "not-found" NotFound { what: &'static str, name: Name } => ("there is no {what} called `{name}`")
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => ("the name `{name}` has been used")
    /// The Altar and hallways are not made with `build`.
    "not-buildable" NotBuildable { kind: Name } => ("{} is not made with `build`", kind.title())
    /// That `floor` has not been dug.
    "no-such-floor" NoSuchFloor { floor: u8 } => ("there is no floor {floor}")
    /// What `id` `needs` does not hold.
    "locked" Locked { id: Name, needs: String } => ("{} is locked until {needs}", id.title())
    /// There are already `max` rooms of this `kind`.
    "limit-reached" LimitReached { kind: Name, max: usize } => ("the limit on {} is {max}", kind.title())
    /// The room or ability with this `id` must rest `until` then.
    "cooling-down" CoolingDown { id: Name, until: Date } => ("{} must wait until {until}", id.title())
    /// A `tile` is off the floor.
    "out-of-bounds" OutOfBounds { tile: Tile } => ("{tile} is off the floor")
    /// A `tile` is taken `by` a room or a hallway.
    "occupied" Occupied { tile: Tile, by: Name } => ("{tile} is taken by {by}")
    /// The command `needs` more of a `resource` than the store `has`.
    "cannot-afford" CannotAfford { resource: Name, needs: Amount, has: Amount }
        => ("needs {needs} {}, has {has}", resource.title())
    /// A door needs two `rooms` that share an edge.
    "not-adjacent" NotAdjacent { rooms: [Name; 2] } => ("{} and {} share no edge", rooms[0], rooms[1])
    /// No run of free tiles joins the two `rooms`.
    "no-route" NoRoute { rooms: [Name; 2] } => ("no hallway can join {} and {}", rooms[0], rooms[1])
    /// A hallway's path is broken at this `tile`.
    "broken-path" BrokenPath { tile: Tile }
        => ("the path must run edge to edge from one end to the other, and does not at {tile}")
    /// A hallway would run for more than `max` `tiles` between junctions or rooms.
    "too-long" TooLong { tiles: usize, max: usize } => ("the hallway would run {tiles} tiles, and the limit is {max}")
    /// Things are already as the command asks.
    "no-change" NoChange {} => ("that is already so")
    /// The `room` is still being built.
    "unfinished" Unfinished { room: Name } => ("{room} is still being built")
    /// A room, or the dungeon's research, is `busy` with another job `until` then.
    "busy" Busy { busy: Name, until: Date } => ("{busy} is busy until {until}")
    /// The `room` is not connected to the Altar, or is wrecked or coming down.
    "not-working" NotWorking { room: Name } => ("{room} is not working")
    /// The `upgrade` is not of the tier that comes next for the `room`.
    "wrong-tier" WrongTier { room: Name, upgrade: Name }
        => ("{} is not among the next upgrades of {room}", upgrade.title())
    /// The Altar can't be demolished.
    "indestructible" Indestructible {} => ("the Altar can't be demolished")
    /// Somebody is assigned to the `room`.
    "still-staffed" StillStaffed { room: Name } => ("{room} still has inhabitants")
    /// Nothing is under way for this `name`.
    "nothing-to-cancel" NothingToCancel { name: Name } => ("nothing is under way for `{name}`")
    /// The dungeon holds its `max` of inhabitants.
    "population-limit" PopulationLimit { max: usize } => ("the dungeon has room for {max} inhabitants")
    /// The `room` holds its `max` of inhabitants.
    "room-full" RoomFull { room: Name, max: usize } => ("{room} has room for {max}")
    /// The inhabitant `who` can't be moved.
    "immobile" Immobile { who: Name } => ("{who} can't be moved")
    /// `what` has no such `option`: no such upgrade, price, switch, ability or brood.
    "not-offered" NotOffered { what: Name, option: Name } => ("{what} does not offer `{option}`")
    /// The game has as many rooms and hallways as it can hold.
    "dungeon-full" DungeonFull { max: usize } => ("a dungeon holds {max} rooms and hallways at most")
    /// The wait would run past the last day of any game.
    "end-of-time" EndOfTime {} => ("no game runs past day {LAST_DAY}")
}
