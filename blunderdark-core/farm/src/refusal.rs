//! Why a command is refused.

use alloc::{
    boxed::Box,
    string::{String, ToString},
};

use blunderdark_kernel::{
    content::{Date, LAST_DAY},
    message, refusals,
    text::{Message, Value, phrase, read_phrase, term, text},
    values::{Amount, Name, Tile},
};

use crate::{
    english::PATTERNS,
    league::{LeagueError, VERSION},
};

/// The kinds of content that can be locked.
const LOCKABLE: &str = "building|ware|recipe|project|skill|land|catalyst|target|tactic|region|dungeon|seed|ground|zombie|mutation|room|deed";

/// The phrases of `Unsuited` and `AlreadySo` that are said of a piece of content, by its kind. The rest are said of a
/// building or a zombie, whose name the player may have chosen to be the id of some content.
const SAID_OF_CONTENT: [(&str, &[&str]); 13] = [
    (
        "resource",
        &[
            "be bought",
            "be sold",
            "be traded in a count of 0",
            "be stolen, so it needs no store",
            "kept so",
            "fertilise a crop",
            "be given to a zombie",
            "be taken from a zombie that does not wear it",
        ],
    ),
    (
        "target",
        &[
            "be met with waves, or run from",
            "be sought out",
            "be besieged, only rushed",
            "be rushed",
            "be attacked",
            "given up",
            "scouted",
        ],
    ),
    ("catalyst", &["work without a mutation to aim for", "be aimed", "give it that, or anything new"]),
    ("zombie", &["be of that level", "hold those mutations", "wear all that"]),
    ("recipe", &["be used on anything", "be used without something to use it on"]),
    ("room", &["harm those who enter it", "explored", "solved"]),
    ("tactic", &["be cast at a tile outside a raid"]),
    ("project", &["researched, or under way"]),
    ("region", &["where the necromancer is"]),
    ("skill", &["at its top rank"]),
    ("land", &["part of the farm"]),
    ("event", &["be awarded in that way"]),
    ("ground", &["be laid"]),
];

/// A few fixed words of English, for which `locales/en` has a `phrase-` message.
pub(crate) type Phrase = &'static str;

refusals! {
    /// The game data has no entry of the expected kind with this `id`.
    "unknown-kind" UnknownKind { #[serde(deserialize_with = "read_words")] what: Phrase, id: Name }
        => (REFUSAL_UNKNOWN_KIND, what = words(what), id = text(id.as_str()))
    /// Nothing of the expected kind has this `name`, though something may once have had it.
    "not-found" NotFound { #[serde(deserialize_with = "read_words")] what: Phrase, name: Name }
        => (REFUSAL_NOT_FOUND, what = words(what), name = text(name.as_str()))
    /// Something has or once had this `name`.
    "name-taken" NameTaken { name: Name } => (REFUSAL_NAME_TAKEN, name = text(name.as_str()))
    /// A nickname is blank, too long, or more than a line.
    "bad-nickname" BadNickname { most: usize } => (REFUSAL_BAD_NICKNAME, most)
    /// The thing with this `id` is locked. `needs` gives the unmet requirement in English, and `needs_message` as a message.
    "locked" Locked { id: Name, needs: String, needs_message: Box<Message> }
        => (REFUSAL_LOCKED, what = term(LOCKABLE, *id), needs = held(needs_message))
    /// The command `needs` more of a `resource` than the store `has`.
    "cannot-afford" CannotAfford { resource: Name, needs: Amount, has: Amount }
        => (REFUSAL_CANNOT_AFFORD, resource = term("resource", *resource), needs, has)
    /// The goods of a purchase, or the proceeds of a sale, would overflow the store of a `resource`.
    "store-full" StoreFull { resource: Name, room: Amount }
        => (REFUSAL_STORE_FULL, resource = term("resource", *resource), room)
    /// The limit, `max`, on things of this `kind` has been reached.
    "limit-reached" LimitReached { kind: Name, max: usize }
        => (REFUSAL_LIMIT_REACHED, kind = term("building|tactic|limit", *kind), max)
    /// The ability, target or dungeon with this `id` is not available again until the date `until`.
    "cooling-down" CoolingDown { id: Name, until: Date }
        => (REFUSAL_COOLING_DOWN, what = term("recipe|target|dungeon|event", *id), until)
    /// A `tile` is not on the farm's land.
    "out-of-bounds" OutOfBounds { tile: Tile } => (REFUSAL_OUT_OF_BOUNDS, tile)
    /// A `tile` is taken `by` a building or by debris.
    "occupied" Occupied { tile: Tile, by: Name } => (REFUSAL_OCCUPIED, tile, by)
    /// The necromancer can't get to a `tile`.
    "no-way" NoWay { tile: Tile } => (REFUSAL_NO_WAY, tile)
    /// Nothing lies on a `tile`.
    "nothing-there" NothingThere { tile: Tile } => (REFUSAL_NOTHING_THERE, tile)
    /// The command does not apply to the thing with this `name` or id. `cannot` says what it can't do.
    "unsuited" Unsuited { name: Name, #[serde(deserialize_with = "read_words")] cannot: Phrase }
        => (REFUSAL_UNSUITED, what = subject(*name, cannot), cannot = words(cannot))
    /// A `building` is unfinished or wrecked.
    "not-working" NotWorking { building: Name } => (REFUSAL_NOT_WORKING, building)
    /// A `building` has a job or a crop.
    "busy" Busy { building: Name } => (REFUSAL_BUSY, building)
    /// The thing with this `name` or id is already in the state that the command asks for, which `is` describes.
    "already-so" AlreadySo { name: Name, #[serde(deserialize_with = "read_words")] is: Phrase }
        => (REFUSAL_ALREADY_SO, what = subject(*name, is), is = words(is))
    /// Nothing is growing in a `plot`.
    "no-crop" NoCrop { plot: Name } => (REFUSAL_NO_CROP, plot)
    /// The crop in a `plot` is not ripe.
    "not-ready" NotReady { plot: Name } => (REFUSAL_NOT_READY, plot)
    /// The zombie or crop with this `name` has no slot for the status, because of the status `by`.
    "slot-taken" SlotTaken { name: Name, by: Name } => (REFUSAL_SLOT_TAKEN, name, status = term("status", *by))
    /// There is no room `within` the farm, the Crypt or a building for another zombie.
    "no-room" NoRoom { within: String } => (REFUSAL_NO_ROOM, place = place(within))
    /// A `zombie` is in the Crypt, in a lab or on an errand.
    "absent" Absent { zombie: Name } => (REFUSAL_ABSENT, zombie)
    /// Two `parents` can't be fused.
    "cannot-fuse" CannotFuse { parents: [Name; 2], #[serde(deserialize_with = "read_words")] why: Phrase }
        => (REFUSAL_CANNOT_FUSE, first = parents[0], second = parents[1], why = words(why))
    /// A battle is under way, and only battle commands and waits are accepted until it ends.
    "in-battle" InBattle {} => (REFUSAL_IN_BATTLE)
    /// The command is for a battle, and there is none.
    "no-battle" NoBattle {} => (REFUSAL_NO_BATTLE)
    /// No zombie is named, enlisted or left in reserve.
    "no-squad" NoSquad {} => (REFUSAL_NO_SQUAD)
    /// A squad, a wave or a party has more than `most` zombies.
    "squad-too-large" SquadTooLarge { most: usize } => (REFUSAL_SQUAD_TOO_LARGE, most)
    /// A siege has more waves than the necromancer can lead, which is `most`.
    "too-many-waves" TooManyWaves { most: usize } => (REFUSAL_TOO_MANY_WAVES, most)
    /// There is no such `lane`.
    "no-lane" NoLane { lane: u8 } => (REFUSAL_NO_LANE, lane)
    /// The command is for a party in a dungeon, and there is none.
    "no-party" NoParty {} => (REFUSAL_NO_PARTY)
    /// A party or a squad is already away. `name` is the party's dungeon, or the farm that the squad was mustered for.
    "party-out" PartyOut { name: Name } => (REFUSAL_PARTY_OUT, goal = term("dungeon", *name))
    /// A receipt is forged, repeated, or not this farm's.
    "bad-receipt" BadReceipt { why: String, why_message: Box<Message> } => (REFUSAL_BAD_RECEIPT, why = held(why_message))
    /// An award has no proof, or its proof does not earn the prize.
    "bad-award" BadAward { why: String, why_message: Box<Message> } => (REFUSAL_BAD_AWARD, why = held(why_message))
    /// The necromancer is in a `region`, and can't do that from there.
    "away" Away { region: Name } => (REFUSAL_AWAY, region = term("region", *region))
    /// No zombie has fallen that could be brought back.
    "nobody-fallen" NobodyFallen {} => (REFUSAL_NOBODY_FALLEN)
    /// A wait would pass the last day.
    "end-of-time" EndOfTime {} => (REFUSAL_END_OF_TIME, day = LAST_DAY)
}

impl Refusal {
    /// The refusal of something that is locked until `needs` holds, which must have its names.
    pub(crate) fn locked(id: Name, needs: Message) -> Self {
        Self::Locked { id, needs: needs.to_string(), needs_message: Box::new(needs) }
    }

    pub(crate) fn bad_receipt(error: LeagueError) -> Self {
        Self::BadReceipt { why: error.to_string(), why_message: Box::new(tell_error(error)) }
    }

    pub(crate) fn bad_award(error: LeagueError) -> Self {
        Self::BadAward { why: error.to_string(), why_message: Box::new(tell_error(error)) }
    }
}

fn tell_error(error: LeagueError) -> Message {
    match error {
        LeagueError::Malformed(detail) => message!(DOCUMENT_MALFORMED, detail = text(detail)),
        LeagueError::Version(version) => message!(DOCUMENT_VERSION, version, newest = VERSION),
        LeagueError::OtherData => message!(DOCUMENT_OTHER_DATA),
        LeagueError::Forged => message!(DOCUMENT_FORGED),
        LeagueError::Stranger => message!(DOCUMENT_STRANGER),
        LeagueError::Repeated => message!(DOCUMENT_REPEATED),
        LeagueError::Ineligible(why) => message!(DOCUMENT_INELIGIBLE, why = words(why)),
        LeagueError::OwnFarm => message!(DOCUMENT_OWN_FARM),
        LeagueError::Unearned(why) => message!(DOCUMENT_UNEARNED, why = words(why)),
    }
}

/// The message for a few fixed words that a refusal holds in English.
pub(crate) fn words(english: &str) -> Value {
    phrase(&PATTERNS, english)
}

/// A message that a refusal holds. It has lost its English if the refusal was deserialised.
fn held(message: &Message) -> Message {
    message.clone().with_english(&PATTERNS)
}

/// The thing or the piece of content of which a phrase is `said`.
fn subject(name: Name, said: &str) -> Value {
    let kind = SAID_OF_CONTENT.iter().find(|(_, phrases)| phrases.contains(&said));
    kind.map_or_else(|| name.into(), |(kind, _)| term(kind, name))
}

/// Where there is no room: a place in words, or a building, whose name has no space.
fn place(within: &str) -> Value {
    within.parse::<Name>().ok().filter(|_| !within.contains(' ')).map_or_else(|| words(within), Value::from)
}

pub(crate) fn read_words<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Phrase, D::Error> {
    read_phrase(&PATTERNS, deserializer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_said_of_content_is_a_phrase() {
        for said in SAID_OF_CONTENT.iter().flat_map(|(_, phrases)| *phrases) {
            assert!(matches!(words(said), Value::Message(_)), "{said}");
        }
    }
}
