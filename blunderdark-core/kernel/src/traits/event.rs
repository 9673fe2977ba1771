//! What a step reports: events, and the reasons for refusals.

use core::fmt;

use serde::Serialize;

use crate::{content::Date, values::Ticks};

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Event<H> {
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The same moment on the game's clock.
    pub date: Date,
    /// What happened.
    #[serde(flatten)]
    pub what: H,
}

impl<H> Event<H> {
    /// An event, for a ruleset to emit.
    pub fn new(tick: Ticks, date: Date, what: H) -> Self {
        Self { tick, date, what }
    }
}

impl<H: fmt::Display> fmt::Display for Event<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  {}", self.date, self.what)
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
