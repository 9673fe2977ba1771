//! The machinery of a running game. A ruleset takes the parts that it needs.
//!
//! - [`Dice`] give keyed random numbers.
//! - A [`Treasury`] holds stocks that accrue over time, and keeps their [`Books`]. A game with no hourly rates can keep
//!   `Books` directly.
//! - A [`Scheduler`], [`Progress`] and a [`WatchList`] let a wait jump over the ticks at which nothing happens.
//! - [`Grid`] and [`graph`] have the searches of maps and of prerequisites.
//! - [`chronicle`] has the parts from which a ruleset folds its events into accounts.

mod books;
pub mod chronicle;
mod dice;
pub mod graph;
mod grid;
mod holder_map;
mod ledger;
mod ledger_table;
mod logarithm;
mod outlook;
mod phase_table;
mod progress;
mod rule_state;
mod scheduler;
mod sort_key;
mod treasury;
mod watch_list;

pub use self::{
    books::Books,
    dice::{Dice, Odds, Seed},
    grid::{Blocked, Grid},
    holder_map::HolderMap,
    ledger_table::{format_amount, write_ledger},
    outlook::Outlook,
    phase_table::{PhaseTable, Phases, push_phased},
    progress::Progress,
    rule_state::RuleState,
    scheduler::Scheduler,
    sort_key::SortKey,
    treasury::{Account, Flow, MAX_RATE, PaymentSource, Store, Treasury},
    watch_list::{FailedPart, Mask, WatchList, WatchedCondition},
};
