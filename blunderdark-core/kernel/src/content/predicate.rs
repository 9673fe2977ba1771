//! Boolean expression trees: the `all`, `any` and `not` that every ruleset's conditions are built with.

use alloc::{boxed::Box, vec, vec::Vec};

use crate::{
    message,
    text::{Joint, Value},
};

/// A Boolean expression whose leaves are a ruleset's own tests. The default always holds.
#[derive(Clone, Debug)]
pub enum Predicate<T> {
    /// Holds if every part holds, and so also if there are none.
    All(Vec<Self>),
    /// Holds if at least one part holds.
    Any(Vec<Self>),
    /// Holds if its part does not.
    Not(Box<Self>),
    /// One of the ruleset's tests.
    Test(T),
}

impl<T> Default for Predicate<T> {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl<T> Predicate<T> {
    /// The conjunction of `parts`, without those that always hold. A single part is not wrapped.
    pub fn all(mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.is_always());
        if parts.len() == 1 { parts.swap_remove(0) } else { Self::All(parts) }
    }

    /// The disjunction of `parts`. A single part is not wrapped.
    pub fn any(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.swap_remove(0) } else { Self::Any(parts) }
    }

    /// Whether this is the constant true.
    pub fn is_always(&self) -> bool {
        matches!(self, Self::All(parts) if parts.is_empty())
    }

    /// The constant true or false.
    pub fn constant(holds: bool) -> Self {
        if holds { Self::All(Vec::new()) } else { Self::Any(Vec::new()) }
    }

    /// Whether this is the constant false.
    pub fn is_never(&self) -> bool {
        matches!(self, Self::Any(parts) if parts.is_empty())
    }

    /// What the predicate comes to whatever its tests give, if the constants in it decide that.
    pub fn constant_value(&self) -> Option<bool> {
        let (parts, decisive) = match self {
            Self::All(parts) => (parts, false),
            Self::Any(parts) => (parts, true),
            Self::Not(part) => return part.constant_value().map(|holds| !holds),
            Self::Test(_) => return None,
        };
        let mut value = Some(!decisive);
        for part in parts {
            match part.constant_value() {
                Some(holds) if holds == decisive => return Some(decisive),
                Some(_) => {}
                None => value = None,
            }
        }
        value
    }

    /// Replaces each test with the predicate that `with` gives for it, and folds the constants that result.
    pub fn substituted(&self, with: &impl Fn(&T) -> Self) -> Self {
        let each = |parts: &[Self]| Vec::from_iter(parts.iter().map(|part| part.substituted(with)));
        match self {
            Self::All(parts) => match each(parts) {
                parts if parts.iter().any(Self::is_never) => Self::constant(false),
                parts => Self::all(parts),
            },
            Self::Any(parts) => match each(parts) {
                parts if parts.iter().any(Self::is_always) => Self::constant(true),
                parts => Self::any(parts.into_iter().filter(|part| !part.is_never()).collect()),
            },
            Self::Not(part) => match part.substituted(with) {
                part if part.is_always() || part.is_never() => Self::constant(part.is_never()),
                part => Self::Not(Box::new(part)),
            },
            Self::Test(leaf) => with(leaf),
        }
    }

    /// Evaluates the predicate with short-circuiting, given a way to evaluate a test.
    pub fn holds(&self, test: &impl Fn(&T) -> bool) -> bool {
        if let Self::Test(leaf) = self { test(leaf) } else { self.holds_shallow(|part| part.holds(test)) }
    }

    /// Evaluates only the top level, and calls `holds` for each part below it. A lone test is its own only part.
    ///
    /// Since it does not recurse, it can be inlined, and a ruleset can evaluate its commonest tests without a call.
    #[inline]
    pub fn holds_shallow(&self, holds: impl Fn(&Self) -> bool) -> bool {
        let (parts, decisive) = match self {
            Self::All(parts) => (&parts[..], false),
            Self::Any(parts) => (&parts[..], true),
            lone => (core::slice::from_ref(lone), false),
        };
        for part in parts {
            let (part, is_negated) = if let Self::Not(part) = part { (&**part, true) } else { (part, false) };
            if (holds(part) != is_negated) == decisive {
                return decisive;
            }
        }
        !decisive
    }

    /// What must be obtained before this predicate can ever hold, given the prerequisites `of` each test. A negation
    /// has none.
    pub fn prerequisites<U>(&self, of: &impl Fn(&T) -> Predicate<U>) -> Predicate<U> {
        match self {
            Self::All(parts) => Predicate::All(parts.iter().map(|part| part.prerequisites(of)).collect()),
            Self::Any(parts) => Predicate::Any(parts.iter().map(|part| part.prerequisites(of)).collect()),
            Self::Not(_) => Predicate::default(),
            Self::Test(leaf) => of(leaf),
        }
    }

    /// The parts that must all hold, with nested conjunctions flattened.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) => parts.iter().flat_map(Self::conjuncts).collect(),
            other => vec![other],
        }
    }

    /// Visits every test, from left to right.
    pub fn each_test<'a>(&'a self, visit: &mut dyn FnMut(&'a T)) {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.each_test(visit)),
            Self::Not(part) => part.each_test(visit),
            Self::Test(leaf) => visit(leaf),
        }
    }

    /// Every test, from left to right.
    pub fn tests(&self) -> Vec<&T> {
        let mut tests = Vec::new();
        self.each_test(&mut |test| tests.push(test));
        tests
    }

    /// Whether `wanted` is true of any test, negated or not.
    pub fn any_test(&self, wanted: impl Fn(&T) -> bool) -> bool {
        let mut is_found = false;
        self.each_test(&mut |test| is_found |= wanted(test));
        is_found
    }

    /// The predicate as a part of a message. Negations are pushed down to the tests by De Morgan's laws, so `words`
    /// receives each test and whether it is negated. Parts with a [constant value](Self::constant_value) are left out.
    pub fn tell(&self, words: &dyn Fn(&T, bool) -> Value) -> Value {
        Value::list(Joint::And, self.tell_within(None, words, false))
    }

    /// The items that the predicate adds to a list with the `outer` joint. A list with another joint is bracketed.
    fn tell_within(&self, outer: Option<Joint>, words: &dyn Fn(&T, bool) -> Value, negated: bool) -> Vec<Value> {
        let (parts, is_conjunction) = match self {
            Self::Test(leaf) => return vec![words(leaf, negated)],
            Self::Not(part) => return part.tell_within(outer, words, !negated),
            Self::All(parts) => (parts, !negated),
            Self::Any(parts) => (parts, negated),
        };
        let parts = Vec::from_iter(parts.iter().filter(|part| part.constant_value().is_none()));
        if let [only] = parts[..] {
            return only.tell_within(outer, words, negated);
        }
        let joint = if is_conjunction { Joint::And } else { Joint::Or };
        let mut items = Vec::new();
        parts.iter().for_each(|part| items.append(&mut part.tell_within(Some(joint), words, negated)));
        match outer {
            None => vec![Value::list(joint, items)],
            Some(outer) if outer == joint => items,
            Some(_) => vec![message!(BRACKETED, inner = Value::list(joint, items)).into()],
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::{format, string::ToString};

    use super::*;
    use crate::text::text;

    #[test]
    fn a_negation_is_carried_down_to_the_tests() {
        let inner = Predicate::Any(vec![Predicate::Test("b"), Predicate::Test("c")]);
        let predicate = Predicate::Not(Box::new(Predicate::All(vec![Predicate::Test("a"), inner])));
        let told = predicate.tell(&|test, negated| text(format!("{}{test}", if negated { "no " } else { "" })));
        assert_eq!(told.to_string(), "no a or (no b and no c)");
    }

    #[test]
    fn a_list_within_one_of_the_same_kind_needs_no_brackets() {
        let either = Predicate::Any(vec![Predicate::Test("b"), Predicate::Test("c")]);
        let predicate = Predicate::All(vec![Predicate::Test("a"), Predicate::Not(Box::new(either))]);
        let told = predicate.tell(&|test, negated| text(format!("{}{test}", if negated { "no " } else { "" })));
        assert_eq!(told.to_string(), "a, no b and no c");
    }

    #[test]
    fn a_part_that_a_constant_decides_is_not_told() {
        let told = |constant| {
            let either = Predicate::Any(vec![Predicate::constant(constant), Predicate::Test("b")]);
            Predicate::All(vec![Predicate::Test("a"), either]).tell(&|&test, _| text(test)).to_string()
        };
        assert_eq!([true, false].map(told), ["a", "a and b"]);
    }

    #[test]
    fn substituting_constants_folds_them_away() {
        let predicate = Predicate::All(vec![Predicate::Test('a'), Predicate::Not(Box::new(Predicate::Test('b')))]);
        let with_b = |b| {
            predicate.substituted(&|&test| if test == 'b' { Predicate::constant(b) } else { Predicate::Test(test) })
        };
        assert!(with_b(true).is_never());
        assert!(matches!(with_b(false), Predicate::Test('a')));
    }
}
