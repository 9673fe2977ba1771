//! What a step reports: events, and the reasons for refusals.

use alloc::string::String;
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{
    content::Date,
    text::{Message, Names, Tell},
    values::Ticks,
};

/// Something that happened, and when. It prints as English, with the names that things had at the time.
///
/// It can be written and read back in JSON, or in a binary format such as postcard. The names are not written, so
/// [name](Event::named) it again after reading it.
#[derive(Clone)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Event<H> {
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The same moment on the game's clock.
    pub date: Date,
    /// What happened.
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub what: H,
    #[cfg_attr(feature = "schema", schemars(skip))]
    narrator: Option<Narrator<H>>,
}

/// What an event needs to put itself into words. `Display` asks nothing of `H` but `Display`, so this holds its `Tell`.
#[derive(Clone)]
struct Narrator<H> {
    names: Names,
    tell: fn(&H) -> Message,
}

impl<H> Event<H> {
    /// An event, for a ruleset to emit.
    pub fn new(tick: Ticks, date: Date, what: H) -> Self {
        Self { tick, date, what, narrator: None }
    }
}

impl<H: Tell> Event<H> {
    /// What happened, as a key with typed values, and with the names that things had at the time.
    pub fn message(&self) -> Message {
        let message = self.what.message();
        if let Some(narrator) = &self.narrator { message.named(&narrator.names) } else { message }
    }

    /// The same event, which prints with these names. An event that comes from a step already has its game's.
    #[inline]
    #[must_use]
    pub fn named(mut self, names: &Names) -> Self {
        self.narrator = Some(Narrator { names: names.clone(), tell: H::message });
        self
    }
}

/// An event as JSON has it.
#[derive(Serialize, Deserialize)]
struct Flat<H> {
    tick: Ticks,
    date: Date,
    #[serde(flatten)]
    what: H,
}

// A happening has its tag among its values, which only a format that describes itself can read. So in a binary format it
// is a string of JSON.
impl<H: Serialize> Serialize for Event<H> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { tick, date, ref what, .. } = *self;
        if serializer.is_human_readable() {
            return Flat { tick, date, what }.serialize(serializer);
        }
        (tick, date, serde_json::to_string(what).map_err(ser::Error::custom)?).serialize(serializer)
    }
}

impl<'de, H: de::DeserializeOwned> Deserialize<'de> for Event<H> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Flat::deserialize(deserializer).map(|Flat { tick, date, what }| Self::new(tick, date, what));
        }
        let (tick, date, json): (_, _, String) = Deserialize::deserialize(deserializer)?;
        Ok(Self::new(tick, date, serde_json::from_str(&json).map_err(de::Error::custom)?))
    }
}

impl<H: PartialEq> PartialEq for Event<H> {
    fn eq(&self, other: &Self) -> bool {
        (self.tick, self.date, &self.what) == (other.tick, other.date, &other.what)
    }
}

impl<H: Eq> Eq for Event<H> {}

impl<H: fmt::Debug> fmt::Debug for Event<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event").field("tick", &self.tick).field("date", &self.date).field("what", &self.what).finish()
    }
}

impl<H: fmt::Display> fmt::Display for Event<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.narrator {
            Some(Narrator { names, tell }) => write!(f, "{}  {}", self.date, tell(&self.what).named(names)),
            None => write!(f, "{}  {}", self.date, self.what),
        }
    }
}

/// A reason for refusing a command.
pub trait Reason: core::error::Error + Clone + PartialEq {
    /// Every code that [`Reason::code`] can return.
    const CODES: &[&str];

    /// A stable code for programs, such as `cannot-afford`.
    fn code(&self) -> &'static str;

    /// Whether the command was refused only for its price, so that waiting could be enough.
    fn is_price(&self) -> bool {
        self.code() == "cannot-afford"
    }

    /// For the kernel: whether a logged command that is refused for this reason is worth trying again later. It is not
    /// if there is nothing for it to do, or if no game could accept it.
    fn may_pass(&self) -> bool {
        !["no-change", "already-so", "no-invasion", "no-battle", "unknown-kind", "name-taken"].contains(&self.code())
    }
}
