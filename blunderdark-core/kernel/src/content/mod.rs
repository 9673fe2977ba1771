//! The parts of game data that rulesets share, and the means to validate and compile it.
//!
//! A type whose name ends in `Def` is data as a designer writes it. Its `compile` function turns it into the form that
//! a game runs on, in which an [`IdTable`] has replaced each id with an [`Index`]. Compiling goes on past mistakes: it
//! reports each one to a [`Validator`] as a [`Problem`] at a [`DocPath`], and returns a placeholder.

mod any_of;
mod branching;
mod calendar;
mod compiled;
mod cost;
mod id_table;
mod predicate;
mod renames;
mod validator;

pub(crate) use self::id_table::typed_number;
pub use self::{
    any_of::AnyOf,
    branching::Branching,
    calendar::{Calendar, CalendarDef, Date, LAST_DAY, Phase, Season},
    compiled::{Compiled, CompiledError, DATA_VERSION, fingerprint},
    cost::{Amounts, Cost, MOST_RESOURCES, Resource, ResourceDef, ResourceKind, Sums, set_stocks},
    id_table::{IdTable, Index, MOST_ENTRIES},
    predicate::{Bounds, BoundsDef, Predicate},
    renames::{IdUpdater, Renames, update_keys},
    validator::{DocPath, PathStep, Problem, Validator},
};
