//! The built-in rulesets that this build has. This is the one place that lists them: the data crate, the command line and the
//! bindings all take their lists from here.

use crate::bot::Autoplay;

/// An operation to run once for each ruleset. It is a trait because a closure can't be generic.
pub trait Visitor {
    /// Runs the operation for the ruleset `R`.
    fn visit<R: Autoplay>(&mut self);
}

macro_rules! register {
    ($($feature:literal => $ruleset:ty),* $(,)?) => {
        /// The name of each ruleset, in order. The first is the default for a file that names no ruleset.
        pub const NAMES: &[&str] = &[$(#[cfg(feature = $feature)] <$ruleset as crate::Ruleset>::NAME),*];

        /// The name of every ruleset in the repository, including those whose feature is off in this build. Each feature has the
        /// name of its ruleset.
        pub const ALL_NAMES: &[&str] = &[$($feature),*];

        /// Calls the visitor for each ruleset, in the order of [`NAMES`].
        #[allow(unused_variables, reason = "a build may have no ruleset")]
        pub fn visit_each(visitor: &mut impl Visitor) {
            $(
                #[cfg(feature = $feature)]
                visitor.visit::<$ruleset>();
            )*
        }
    };
}

/// Whether this build has a ruleset of this name. It is `const` so that generic code can leave out what it does not need.
pub const fn contains(name: &str) -> bool {
    let mut index = 0;
    while index < NAMES.len() {
        // `==` on strings is not `const`, and ids are in lower case.
        if NAMES[index].eq_ignore_ascii_case(name) {
            return true;
        }
        index += 1;
    }
    false
}

register! {
    "dungeon" => crate::dungeon::Dungeon,
    "farm" => crate::farm::Farm,
}
