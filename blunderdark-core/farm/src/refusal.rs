//! Why a command is refused.

use alloc::string::String;

use blunderdark_kernel::{
    content::{Date, LAST_DAY},
    refusals,
    values::{Amount, Name, Tile},
};

refusals! {
    /// The game data has no entry of the expected kind with this `id`.
    "unknown-kind" UnknownKind { what: &'static str, id: Name } => ("there is no {what} called `{id}`")
    /// Nothing of the expected kind has this `name`, though something may once have had it.
    "not-found" NotFound { what: &'static str, name: Name } => ("there is no {what} called `{name}`")
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => ("the name `{name}` has been used")
    /// A nickname is blank, too long, or more than a line.
    "bad-nickname" BadNickname { most: usize } => ("a nickname is one line of 1 to {most} letters")
    /// The thing with this `id` is locked. `needs` gives the unmet requirement in words.
    "locked" Locked { id: Name, needs: String } => ("{} is locked until {needs}", id.title())
    /// The command `needs` more of a `resource` than the store `has`.
    "cannot-afford" CannotAfford { resource: Name, needs: Amount, has: Amount }
        => ("needs {needs} {}, has {has}", resource.title())
    /// The goods of a purchase, or the proceeds of a sale, would overflow the store of a `resource`.
    "store-full" StoreFull { resource: Name, room: Amount } => ("there is room for only {room} more {}", resource.title())
    /// The limit, `max`, on things of this `kind` has been reached.
    "limit-reached" LimitReached { kind: Name, max: usize } => ("the limit on {} is {max}", kind.title())
    /// The ability, target or dungeon with this `id` is not available again until the date `until`.
    "cooling-down" CoolingDown { id: Name, until: Date } => ("{} must wait until {until}", id.title())
    /// A `tile` is not on the farm's land.
    "out-of-bounds" OutOfBounds { tile: Tile } => ("{tile} is not part of the farm")
    /// A `tile` is taken `by` a building or by debris.
    "occupied" Occupied { tile: Tile, by: Name } => ("{tile} is taken by {by}")
    /// The necromancer can't get to a `tile`.
    "no-way" NoWay { tile: Tile } => ("there is no way to {tile}")
    /// Nothing lies on a `tile`.
    "nothing-there" NothingThere { tile: Tile } => ("there is nothing to clear at {tile}")
    /// The command does not apply to the thing with this `name` or id. `cannot` says what it can't do.
    "unsuited" Unsuited { name: Name, cannot: &'static str } => ("{name} can't {cannot}")
    /// A `building` is unfinished or wrecked.
    "not-working" NotWorking { building: Name } => ("{building} is unfinished or wrecked")
    /// A `building` has a job or a crop.
    "busy" Busy { building: Name } => ("{building} is in use")
    /// The thing with this `name` or id is already in the state that the command asks for, which `is` describes.
    "already-so" AlreadySo { name: Name, is: &'static str } => ("{name} is already {is}")
    /// Nothing is growing in a `plot`.
    "no-crop" NoCrop { plot: Name } => ("nothing is planted in {plot}")
    /// The crop in a `plot` is not ripe.
    "not-ready" NotReady { plot: Name } => ("the crop in {plot} is not ripe")
    /// The zombie or crop with this `name` has no slot for the status, because of the status `by`.
    "slot-taken" SlotTaken { name: Name, by: Name } => ("{name} already has {}", by.title())
    /// There is no room `within` the farm, the Crypt or a building for another zombie.
    "no-room" NoRoom { within: String } => ("there is no room for another zombie in {within}")
    /// A `zombie` is in the Crypt, in a lab or on an errand.
    "absent" Absent { zombie: Name } => ("{zombie} is not out on the farm")
    /// Two `parents` can't be fused.
    "cannot-fuse" CannotFuse { parents: [Name; 2], why: &'static str }
        => ("{} and {} can't be fused: {why}", parents[0], parents[1])
    /// A battle is under way, and only battle commands and waits are accepted until it ends.
    "in-battle" InBattle {} => ("a battle is under way")
    /// The command is for a battle, and there is none.
    "no-battle" NoBattle {} => ("there is no battle")
    /// No zombie is named, enlisted or left in reserve.
    "no-squad" NoSquad {} => ("there is no zombie to send")
    /// A squad, a wave or a party has more than `most` zombies.
    "squad-too-large" SquadTooLarge { most: usize } => ("no more than {most} can go together")
    /// A siege has more waves than the necromancer can lead, which is `most`.
    "too-many-waves" TooManyWaves { most: usize } => ("the limit on waves is {most}")
    /// There is no such `lane`.
    "no-lane" NoLane { lane: u8 } => ("the lanes are 1, 2 and 3, and not {lane}")
    /// The command is for a party in a dungeon, and there is none.
    "no-party" NoParty {} => ("there is no party in a dungeon")
    /// A party or a squad is already away. `name` is the party's dungeon, or the farm that the squad was mustered for.
    "party-out" PartyOut { name: Name } => ("zombies are already out for {name}")
    /// A receipt is forged, repeated, or not this farm's.
    "bad-receipt" BadReceipt { why: String } => ("the receipt is refused: {why}")
    /// An award has no proof, or its proof does not earn the prize.
    "bad-award" BadAward { why: String } => ("the award is refused: {why}")
    /// The necromancer is in a `region`, and can't do that from there.
    "away" Away { region: Name } => ("the necromancer is away in {}", region.title())
    /// No zombie has fallen that could be brought back.
    "nobody-fallen" NobodyFallen {} => ("no zombie has fallen that could rise again")
    /// A wait would pass the last day.
    "end-of-time" EndOfTime {} => ("a game ends on day {LAST_DAY}")
}
