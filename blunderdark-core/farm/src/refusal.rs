//! Why a command is refused.

use alloc::string::String;

use blunderdark_kernel::{
    content::{Date, LAST_DAY},
    refusals,
    values::{Amount, Name, Tile},
};

refusals! {
    /// The game data has nothing of the right sort with this `id`.
    "unknown-kind" UnknownKind { what: &'static str, id: Name } => ("there is no {what} called `{id}`")
    /// Nothing of the right sort has this `name`, though something may once have had it.
    "not-found" NotFound { what: &'static str, name: Name } => ("there is no {what} called `{name}`")
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => ("the name `{name}` has been used")
    /// A nickname is blank, too long, or more than a line.
    "bad-nickname" BadNickname { most: usize } => ("a nickname is one line of 1 to {most} letters")
    /// What `id` `needs` does not hold.
    "locked" Locked { id: Name, needs: String } => ("{} is locked until {needs}", id.title())
    /// The command `needs` more of a `resource` than the store `has`.
    "cannot-afford" CannotAfford { resource: Name, needs: Amount, has: Amount }
        => ("needs {needs} {}, has {has}", resource.title())
    /// What is bought, or what it is sold for, would overflow the store of a `resource`.
    "store-full" StoreFull { resource: Name, room: Amount } => ("there is room for only {room} more {}", resource.title())
    /// There is already the `max` of this `kind`.
    "limit-reached" LimitReached { kind: Name, max: usize } => ("the limit on {} is {max}", kind.title())
    /// The rule with this `id` must rest `until` then.
    "cooling-down" CoolingDown { id: Name, until: Date } => ("{} must wait until {until}", id.title())
    /// A `tile` is not on the farm's land.
    "out-of-bounds" OutOfBounds { tile: Tile } => ("{tile} is not part of the farm")
    /// A `tile` is taken `by` a building or by debris.
    "occupied" Occupied { tile: Tile, by: Name } => ("{tile} is taken by {by}")
    /// The necromancer can't get to a `tile`.
    "no-way" NoWay { tile: Tile } => ("there is no way to {tile}")
    /// Nothing lies on a `tile`.
    "nothing-there" NothingThere { tile: Tile } => ("there is nothing to clear at {tile}")
    /// The thing with this `name` or id is not of the sort that the command is for.
    "unsuited" Unsuited { name: Name, cannot: &'static str } => ("{name} can't {cannot}")
    /// A `building` is unfinished or wrecked.
    "not-working" NotWorking { building: Name } => ("{building} is unfinished or wrecked")
    /// A `building` has a job or a crop.
    "busy" Busy { building: Name } => ("{building} is in use")
    /// The thing with this `name` or id `is` already as the command would leave it.
    "already-so" AlreadySo { name: Name, is: &'static str } => ("{name} is already {is}")
    /// Nothing is growing in a `plot`.
    "no-crop" NoCrop { plot: Name } => ("nothing is planted in {plot}")
    /// The crop in a `plot` is not ripe.
    "not-ready" NotReady { plot: Name } => ("the crop in {plot} is not ripe")
    /// The thing with this `name` already has something `by` that id in the same slot.
    "slot-taken" SlotTaken { name: Name, by: Name } => ("{name} already has {}", by.title())
    /// There is no room `within` the farm, the Crypt or a building for another zombie.
    "no-room" NoRoom { within: String } => ("there is no room for another zombie in {within}")
    /// A `zombie` is in the Crypt, in a lab or on an errand.
    "absent" Absent { zombie: Name } => ("{zombie} is not out on the farm")
    /// Two `parents` can't be fused.
    "cannot-fuse" CannotFuse { parents: [Name; 2], why: &'static str }
        => ("{} and {} can't be fused: {why}", parents[0], parents[1])
    /// The farm stands still until the battle is over.
    "in-battle" InBattle {} => ("a battle is under way")
    /// The command is for a battle, and there is none.
    "no-battle" NoBattle {} => ("there is no battle")
    /// No zombie is named, enlisted or left in reserve.
    "no-squad" NoSquad {} => ("there is no zombie to send")
    /// A squad, a wave or a party has more than the `most` that it can.
    "squad-too-large" SquadTooLarge { most: usize } => ("no more than {most} can go together")
    /// A siege has more than the `most` waves that the necromancer can lead.
    "too-many-waves" TooManyWaves { most: usize } => ("the limit on waves is {most}")
    /// There is no such `lane`.
    "no-lane" NoLane { lane: u8 } => ("the lanes are 1, 2 and 3, and not {lane}")
    /// The command is for a party in a dungeon, and there is none.
    "no-party" NoParty {} => ("there is no party in a dungeon")
    /// A party or a squad is already out, in the dungeon or for the farm of this `name`.
    "party-out" PartyOut { name: Name } => ("zombies are already out for {name}")
    /// A receipt is forged, repeated, or not this farm's.
    "bad-receipt" BadReceipt { why: String } => ("the receipt is refused: {why}")
    /// A wait would pass the last day.
    "end-of-time" EndOfTime {} => ("a game ends on day {LAST_DAY}")
}
