//! What every ruleset is built from. Nothing here knows of any one game.

pub(crate) mod amount;
pub(crate) mod audit;
pub(crate) mod board;
pub(crate) mod breakdown;
pub(crate) mod calendar;
pub(crate) mod compiled;
pub(crate) mod cost;
pub(crate) mod dice;
pub(crate) mod digest;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod logic;
pub(crate) mod memory;
pub(crate) mod name;
pub(crate) mod prose;
pub(crate) mod roster;
pub(crate) mod ruleset;
pub(crate) mod save;
pub(crate) mod scheduler;
pub(crate) mod scratch;
pub(crate) mod shape;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod time;
pub(crate) mod treasury;
