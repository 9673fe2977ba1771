//! Comparisons of a number with bounds.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{DocPath, Validator};
use crate::{
    message,
    text::{Joint, Value},
    values::Amount,
};

/// A comparison. Every bound that is given must hold.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct BoundsDef {
    /// The value must be this or more.
    pub at_least: Option<Amount>,
    /// The value must be this or less.
    pub at_most: Option<Amount>,
    /// The value must be more than this.
    pub above: Option<Amount>,
    /// The value must be less than this.
    pub below: Option<Amount>,
}

/// A compiled comparison: the closed interval from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bounds {
    /// The least value that passes.
    pub least: Amount,
    /// The greatest value that passes.
    pub most: Amount,
}

impl Bounds {
    /// The smallest difference between two amounts, which turns a strict bound into an inclusive one.
    const STEP: Amount = Amount::from_millionths(1);
    const OPEN: Self = Self { least: Amount::from_millionths(i64::MIN), most: Amount::from_millionths(i64::MAX) };
    /// Bounds that ask for an exact count, since no count is ever [enough](Bounds::count_limit) to stop at.
    pub const EXACT_COUNT: Self = Self { most: Amount::LIMIT, ..Self::OPEN };
    /// At least one.
    pub const AT_LEAST_ONE: Self = Self { least: Amount::ONE, ..Self::OPEN };

    /// Compiles a comparison, and reports it if it has no bound or if no number passes it.
    pub fn compile(def: BoundsDef, at: DocPath<'_>, validator: &mut Validator) -> Self {
        let least = def.at_least.max(def.above.map(|bound| bound + Self::STEP));
        let most = [def.at_most, def.below.map(|bound| bound - Self::STEP)].into_iter().flatten().min();
        let bounds = Self { least: least.unwrap_or(Self::OPEN.least), most: most.unwrap_or(Self::OPEN.most) };
        if bounds == Self::OPEN {
            validator.report(at, "a comparison needs `atLeast`, `atMost`, `above` or `below`");
        } else if bounds.least > bounds.most {
            validator.report(at, "no number is within these bounds");
        }
        bounds
    }

    /// Whether `value` passes the comparison.
    pub fn contains(self, value: Amount) -> bool {
        self.least <= value && value <= self.most
    }

    /// A count at which counting can stop, since any higher one gives the same answer.
    #[inline]
    pub fn count_limit(self) -> usize {
        let last = if self.most == Self::OPEN.most { self.least - Self::STEP } else { self.most };
        usize::try_from((last.floor() + 1).max(0)).unwrap_or(usize::MAX)
    }
}

impl From<Bounds> for Value {
    fn from(Bounds { least, most }: Bounds) -> Self {
        if least == most {
            return message!(BOUND_EXACTLY, bound = least).into();
        }
        let is_round = |bound: Amount| bound.millionths() % 10 == 0;
        let lower = (least != Bounds::OPEN.least).then(|| match is_round(least) {
            true => message!(BOUND_AT_LEAST, bound = least),
            false => message!(BOUND_ABOVE, bound = least - Bounds::STEP),
        });
        let upper = (most != Bounds::OPEN.most).then(|| match is_round(most) {
            true => message!(BOUND_AT_MOST, bound = most),
            false => message!(BOUND_BELOW, bound = most + Bounds::STEP),
        });
        Self::list(Joint::And, lower.into_iter().chain(upper))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Value::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use alloc::string::ToString;

    fn bounds(def: BoundsDef) -> Bounds {
        Bounds::compile(def, DocPath::Top, &mut Validator::default())
    }

    #[test]
    fn above_excludes_its_bound_and_at_least_includes_it() {
        let fifty = Some(Amount::whole(50));
        let above = bounds(BoundsDef { above: fifty, ..BoundsDef::default() });
        let at_least = bounds(BoundsDef { at_least: fifty, ..BoundsDef::default() });
        let at_most = bounds(BoundsDef { at_most: fifty, ..BoundsDef::default() });
        assert!(!above.contains(Amount::whole(50)) && at_least.contains(Amount::whole(50)));
        assert_eq!((above.count_limit(), at_least.count_limit(), at_most.count_limit()), (51, 50, 51));
        assert_eq!((above.to_string(), at_least.to_string()), ("above 50".into(), "at least 50".into()));
    }
}
