//! Why a command is refused.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Date, LAST_DAY},
    refusals,
    text::{Joint, Message, Value, phrase, read_phrase, term, text},
    values::{Amount, Name, Tile},
};

use crate::english::PATTERNS;

/// The kinds of content that can be locked.
const LOCKABLE: &str = "room|inhabitant|project|upgrade|feature|role|rule";

/// A noun for which `locales/en` has a `phrase-` message. The alias keeps serde from borrowing it from the input.
type Noun = &'static str;

refusals! {
    /// The game data has no room, upgrade, inhabitant, project or resource with this `id`.
    "unknown-kind" UnknownKind { #[serde(deserialize_with = "read_noun")] what: Noun, id: Name }
        => (REFUSAL_UNKNOWN_KIND, what = noun(what), id = text(id.as_str()))
    /// Nothing of the right kind has this `name`, though something may once have had it.
    "not-found" NotFound { #[serde(deserialize_with = "read_noun")] what: Noun, name: Name }
        => (REFUSAL_NOT_FOUND, what = noun(what), name = text(name.as_str()))
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => (REFUSAL_NAME_TAKEN, name = text(name.as_str()))
    /// The Altar, hallways and links are not made with `build`.
    "not-buildable" NotBuildable { kind: Name } => (REFUSAL_NOT_BUILDABLE, kind = term("room", *kind))
    /// That `floor` has not been dug, or is not the next that can be.
    "no-such-floor" NoSuchFloor { floor: u8 } => (REFUSAL_NO_SUCH_FLOOR, floor)
    /// The item with this `id` is locked until the condition in `needs` holds, which is also given as a message.
    "locked" Locked { id: Name, needs: String, needs_message: Box<Message> }
        => (REFUSAL_LOCKED, what = term(LOCKABLE, *id), needs = told(needs_message))
    /// There are already `max` rooms of this `kind`.
    "limit-reached" LimitReached { kind: Name, max: usize } => (REFUSAL_LIMIT_REACHED, kind = term("room", *kind), max)
    /// The room or ability with this `id` is on cooldown `until` that date.
    "cooling-down" CoolingDown { id: Name, until: Date } => (REFUSAL_COOLING_DOWN, what = term("rule|room", *id), until)
    /// A `tile` is off the floor.
    "out-of-bounds" OutOfBounds { tile: Tile } => (REFUSAL_OUT_OF_BOUNDS, tile)
    /// A `tile` is taken `by` a room or a hallway.
    "occupied" Occupied { tile: Tile, by: Name } => (REFUSAL_OCCUPIED, tile, by)
    /// The command `needs` more of a `resource` than the store `has`.
    "cannot-afford" CannotAfford { resource: Name, needs: Amount, has: Amount }
        => (REFUSAL_CANNOT_AFFORD, resource = term("resource", *resource), needs, has)
    /// A door needs two `rooms` that share an edge.
    "not-adjacent" NotAdjacent { rooms: [Name; 2] } => (REFUSAL_NOT_ADJACENT, first = rooms[0], second = rooms[1])
    /// No run of free tiles joins the two `rooms`.
    "no-route" NoRoute { rooms: [Name; 2] } => (REFUSAL_NO_ROUTE, first = rooms[0], second = rooms[1])
    /// A hallway's path is broken at this `tile`.
    "broken-path" BrokenPath { tile: Tile } => (REFUSAL_BROKEN_PATH, tile)
    /// A hallway would run for more than `max` `tiles` between junctions or rooms.
    "too-long" TooLong { tiles: usize, max: usize } => (REFUSAL_TOO_LONG, tiles, max)
    /// The command would change nothing.
    "no-change" NoChange {} => (REFUSAL_NO_CHANGE)
    /// The `room` is still being built.
    "unfinished" Unfinished { room: Name } => (REFUSAL_UNFINISHED, room)
    /// A room, or the dungeon's research, is `busy` with another job `until` then.
    "busy" Busy { busy: Name, until: Date } => (REFUSAL_BUSY, busy, until)
    /// The `room` is not connected to the Altar, or is wrecked or coming down.
    "not-working" NotWorking { room: Name } => (REFUSAL_NOT_WORKING, room)
    /// The `upgrade` is not of the tier that comes next for the `room`.
    "wrong-tier" WrongTier { room: Name, upgrade: Name }
        => (REFUSAL_WRONG_TIER, upgrade = term("upgrade", *upgrade), room)
    /// The Altar can't be demolished.
    "indestructible" Indestructible {} => (REFUSAL_INDESTRUCTIBLE)
    /// Somebody is assigned to the `room`.
    "still-staffed" StillStaffed { room: Name } => (REFUSAL_STILL_STAFFED, room)
    /// Nothing is under way for this `name`.
    "nothing-to-cancel" NothingToCancel { name: Name } => (REFUSAL_NOTHING_TO_CANCEL, name = text(name.as_str()))
    /// The dungeon holds its `max` of inhabitants.
    "population-limit" PopulationLimit { max: usize } => (REFUSAL_POPULATION_LIMIT, max)
    /// The `room` holds its `max` of inhabitants.
    "room-full" RoomFull { room: Name, max: usize } => (REFUSAL_ROOM_FULL, room, max)
    /// The inhabitant `who` can't be moved.
    "immobile" Immobile { who: Name } => (REFUSAL_IMMOBILE, who)
    /// `what` has no such `option`: no such upgrade, price, switch, ability or brood.
    "not-offered" NotOffered { what: Name, option: Name } => (REFUSAL_NOT_OFFERED, what, option = text(option.as_str()))
    /// The room or feature with this `id` `needs` something that the `floor` lacks.
    "wrong-floor" WrongFloor { id: Name, floor: u8, needs: String, needs_message: Box<Message> }
        => (REFUSAL_WRONG_FLOOR, what = term("room|feature", *id), floor, needs = told(needs_message))
    /// A rule forbids this `kind` of room for now.
    "forbidden" Forbidden { kind: Name } => (REFUSAL_FORBIDDEN, kind = term("room", *kind))
    /// This `kind` of room is not a link between floors, such as stairs, so `link` can't make it.
    "not-a-link" NotALink { kind: Name } => (REFUSAL_NOT_A_LINK, kind = term("room", *kind))
    /// A link of this `kind` joins rooms from 1 to this many `floors` apart.
    "out-of-reach" OutOfReach { kind: Name, floors: u8 } => (REFUSAL_OUT_OF_REACH, kind = term("room", *kind), floors)
    /// The `room` has its `max` of features, traps or orders.
    "no-slot" NoSlot { room: Name, #[serde(deserialize_with = "read_noun")] what: Noun, max: usize }
        => (REFUSAL_NO_SLOT, room, what = noun(what), max)
    /// A `tile` is not part of the `room`.
    "not-in-room" NotInRoom { tile: Tile, room: Name } => (REFUSAL_NOT_IN_ROOM, tile, room)
    /// The inventory has no such `trap`.
    "none-in-stock" NoneInStock { trap: Name } => (REFUSAL_NONE_IN_STOCK, trap = term("trap", *trap))
    /// An order needs somebody in the `room`.
    "unstaffed" Unstaffed { room: Name } => (REFUSAL_UNSTAFFED, room)
    /// This `kind` of inhabitant has no price.
    "not-for-hire" NotForHire { kind: Name } => (REFUSAL_NOT_FOR_HIRE, kind = term("inhabitant", *kind))
    /// The inhabitant `who` and the `room` don't suit each other.
    "unsuited" Unsuited { who: Name, room: Name, needs: String, needs_message: Box<Message> }
        => (REFUSAL_UNSUITED, who, room, needs = told(needs_message))
    /// The inhabitant `who` has no room of its own yet, or already works in its limit of `extra` other rooms.
    "overworked" Overworked { who: Name, extra: usize } => (REFUSAL_OVERWORKED, who)
    /// The inhabitant `who` is out of the dungeon.
    "away" Away { who: Name } => (REFUSAL_AWAY, who)
    /// The inhabitant `who` is already a parent in this fusion or another.
    "promised" Promised { who: Name } => (REFUSAL_PROMISED, who)
    /// Those parents make no hybrid, or not the one that was asked for.
    "no-recipe" NoRecipe { room: Name } => (REFUSAL_NO_RECIPE, room)
    /// The parents could make any of these `options`.
    "ambiguous" Ambiguous { options: Vec<Name> }
        => (REFUSAL_AMBIGUOUS, options = Value::list(Joint::Or, options.iter().map(|&it| term("inhabitant", it))))
    /// The rule takes a prisoner, and there is none.
    "no-prisoner" NoPrisoner {} => (REFUSAL_NO_PRISONER)
    /// Posts, doors and traps can't be changed while invaders are in the dungeon.
    "under-attack" UnderAttack {} => (REFUSAL_UNDER_ATTACK)
    /// The game has been lost, by the milestone `by`. Only waiting is still possible.
    "game-over" GameOver { by: Name } => (REFUSAL_GAME_OVER, by = term("milestone", *by))
    /// The command is for an invasion that is under way.
    "no-invasion" NoInvasion {} => (REFUSAL_NO_INVASION)
    /// The game has as many rooms and hallways as it can hold.
    "dungeon-full" DungeonFull { max: usize } => (REFUSAL_DUNGEON_FULL, max)
    /// The wait would run past the last day of any game.
    "end-of-time" EndOfTime {} => (REFUSAL_END_OF_TIME, day = LAST_DAY)
}

impl Refusal {
    pub(crate) fn locked(id: Name, needs: Message) -> Self {
        Self::Locked { id, needs: needs.to_string(), needs_message: Box::new(needs) }
    }

    pub(crate) fn wrong_floor(id: Name, floor: u8, needs: Message) -> Self {
        Self::WrongFloor { id, floor, needs: needs.to_string(), needs_message: Box::new(needs) }
    }

    pub(crate) fn unsuited(who: Name, room: Name, needs: Message) -> Self {
        Self::Unsuited { who, room, needs: needs.to_string(), needs_message: Box::new(needs) }
    }
}

fn noun(what: &str) -> Value {
    phrase(&PATTERNS, what)
}

fn read_noun<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Noun, D::Error> {
    read_phrase(&PATTERNS, deserializer)
}

/// A message that a refusal holds. It has lost its English if the refusal was deserialised.
fn told(message: &Message) -> Message {
    message.clone().with_english(&PATTERNS)
}
