//! The parts of game data that rulesets share, and the means to validate and compile it.
//!
//! A type whose name ends in `Def` is data as a designer writes it. Its `compile` function turns it into the form that
//! a game runs on, in which an [`IdTable`] has replaced each id with an [`Index`]. Compiling goes on past mistakes: it
//! reports each one to a [`Validator`] as a [`Problem`] at a [`DocPath`], and returns a placeholder.

mod any_of;
mod bounds;
mod branching;
mod calendar;
mod ceiling;
mod compiled;
mod cost;
mod id_table;
mod index;
mod language;
mod predicate;
mod renames;
mod resource;
mod validator;

pub(crate) use self::index::typed_number;
pub use self::{
    any_of::AnyOf,
    bounds::{Bounds, BoundsDef},
    branching::Branching,
    calendar::{Calendar, CalendarDef, Date, LAST_DAY, Phase, Season},
    ceiling::Ceilings,
    compiled::{Compiled, CompiledError, DATA_VERSION, DISPLAY_FIELDS, fingerprint},
    cost::{Cost, Sums},
    id_table::{IdTable, MAX_ENTRIES},
    index::Index,
    language::{MAX_PRIORITIES, ONE_GOAL, RuleFields, default_weight},
    predicate::Predicate,
    renames::{IdUpdater, Renames, update_keys},
    resource::{Amounts, MAX_RESOURCES, Resource, ResourceDef, ResourceKind, ample_stocks, set_stocks},
    validator::{DocPath, PathStep, Problem, Validator},
};
