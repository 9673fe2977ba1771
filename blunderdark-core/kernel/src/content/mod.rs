//! The parts of game data that rulesets share, and the means to validate and compile it.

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
