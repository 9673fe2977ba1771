//! The machinery of a running game: randomness, stocks, scheduling, grids and graphs.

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
