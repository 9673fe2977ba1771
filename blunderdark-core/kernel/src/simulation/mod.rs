//! The machinery of a running game. A ruleset takes the parts that it needs.
//!
//! - [`Dice`] give keyed random numbers.
//! - A [`Treasury`] holds stocks that accrue over time, and keeps their [`Books`]. A game with no hourly rates can keep
//!   `Books` directly.
//! - A [`Scheduler`], [`Progress`] and a [`WatchList`] let a wait jump over the ticks at which nothing happens.
//! - [`Grid`] and [`graph`] have the searches of maps and of prerequisites.

mod dice;
pub mod graph;
mod grid;
mod ledger;
mod phase_table;
mod progress;
mod rule_state;
mod scheduler;
mod treasury;
mod watch_list;

pub use self::{
    dice::{Dice, Odds, Seed},
    grid::{Blocked, Grid},
    ledger::{Books, figure, write_ledger},
    phase_table::{PhaseTable, Phases, enter},
    progress::Progress,
    rule_state::{HolderMap, RuleState, SortKey},
    scheduler::Scheduler,
    treasury::{Account, FASTEST, Flow, PaymentSource, Store, Treasury},
    watch_list::{FailedPart, Mask, WatchList, WatchedCondition},
};
