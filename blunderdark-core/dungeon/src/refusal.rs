//! Why a command is refused.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Date, LAST_DAY},
    refusals,
    values::{Amount, Name, Tile, prose},
};

refusals! {
    /// The game data has no room, upgrade, inhabitant, project or resource with this `id`.
    "unknown-kind" UnknownKind { what: &'static str, id: Name } => ("there is no {what} called `{id}`")
    /// Nothing of the right kind has this `name`, though something may once have had it.
    "not-found" NotFound { what: &'static str, name: Name } => ("there is no {what} called `{name}`")
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => ("the name `{name}` has been used")
    /// The Altar, hallways and links are not made with `build`.
    "not-buildable" NotBuildable { kind: Name } => ("{} is not made with `build`", kind.title())
    /// That `floor` has not been dug, or is not the next that can be.
    "no-such-floor" NoSuchFloor { floor: u8 } => ("there is no floor {floor}")
    /// The item with this `id` is locked until the condition in `needs` holds.
    "locked" Locked { id: Name, needs: String } => ("{} is locked until {needs}", id.title())
    /// There are already `max` rooms of this `kind`.
    "limit-reached" LimitReached { kind: Name, max: usize } => ("the limit on {} is {max}", kind.title())
    /// The room or ability with this `id` is on cooldown `until` that date.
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
    /// The command would change nothing.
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
    /// The room or feature with this `id` `needs` something that the `floor` lacks.
    "wrong-floor" WrongFloor { id: Name, floor: u8, needs: String } => ("{} can't go on floor {floor}: it needs {needs}", id.title())
    /// A rule forbids this `kind` of room for now.
    "forbidden" Forbidden { kind: Name } => ("{} is forbidden for now", kind.title())
    /// This `kind` of room is not a link between floors, such as stairs, so `link` can't make it.
    "not-a-link" NotALink { kind: Name } => ("{} is not made with `link`", kind.title())
    /// A link of this `kind` joins rooms from 1 to this many `floors` apart.
    "out-of-reach" OutOfReach { kind: Name, floors: u8 } => ("{} must join different floors, at most {floors} apart", kind.title())
    /// The `room` has its `max` of features, traps or orders.
    "no-slot" NoSlot { room: Name, what: &'static str, max: usize } => ("{room} has room for {max} {what}")
    /// A `tile` is not part of the `room`.
    "not-in-room" NotInRoom { tile: Tile, room: Name } => ("{tile} is not in {room}")
    /// The inventory has no such `trap`.
    "none-in-stock" NoneInStock { trap: Name } => ("there is no {} in the inventory", trap.title())
    /// An order needs somebody in the `room`.
    "unstaffed" Unstaffed { room: Name } => ("nobody works in {room}")
    /// This `kind` of inhabitant has no price.
    "not-for-hire" NotForHire { kind: Name } => ("{} can't be recruited", kind.title())
    /// The inhabitant `who` and the `room` don't suit each other.
    "unsuited" Unsuited { who: Name, room: Name, needs: String } => ("{who} can't go to {room} unless {needs}")
    /// The inhabitant `who` has no room of its own yet, or already works in its limit of `extra` other rooms.
    "overworked" Overworked { who: Name, extra: usize } => ("{who} can work in no more rooms")
    /// The inhabitant `who` is out of the dungeon.
    "away" Away { who: Name } => ("{who} is away")
    /// The inhabitant `who` is already a parent in this fusion or another.
    "promised" Promised { who: Name } => ("{who} is already part of a fusion")
    /// Those parents make no hybrid, or not the one that was asked for.
    "no-recipe" NoRecipe { room: Name } => ("{room} can make no such hybrid of those parents")
    /// The parents could make any of these `options`.
    "ambiguous" Ambiguous { options: Vec<Name> } => ("choose with `into`: {}", prose::list(options, "or"))
    /// The rule takes a prisoner, and there is none.
    "no-prisoner" NoPrisoner {} => ("there is no prisoner")
    /// Posts, doors and traps can't be changed while invaders are in the dungeon.
    "under-attack" UnderAttack {} => ("that can't be done during an invasion")
    /// The game has been lost, by the milestone `by`. Only waiting is still possible.
    "game-over" GameOver { by: Name } => ("the game is over: {}", by.title())
    /// The command is for an invasion that is under way.
    "no-invasion" NoInvasion {} => ("no invasion is under way")
    /// The game has as many rooms and hallways as it can hold.
    "dungeon-full" DungeonFull { max: usize } => ("a dungeon holds {max} rooms and hallways at most")
    /// The wait would run past the last day of any game.
    "end-of-time" EndOfTime {} => ("no game runs past day {LAST_DAY}")
}
