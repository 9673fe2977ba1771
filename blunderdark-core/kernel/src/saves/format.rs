//! The records that the present save formats of all rulesets share. A change to one changes each of those formats.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    vec::Vec,
};

use crate::{
    records, same_fields,
    simulation::RuleState,
    values::{Amount, Digest, Name, NameRegistry, Tick, Total},
};

records! {
    // Its `reading` is what the ruleset has noted of it.
    pub SavedStore<T> {
        resource: Name, stock: Amount, reading: T, spill: Amount, opening: Amount, overflow: Total, accounts: Vec<SavedAccount>,
    }
    pub SavedAccount { source: Arc<str>, income: Total, spending: Total, carry: u16 }
    pub SavedNames { counts: Arc<BTreeMap<Name, u32>>, chosen: Arc<BTreeSet<Digest>> }
    pub SavedRuleState { rolls: u32, ready: Tick, due: Option<Tick>, flipped: bool }
}

same_fields! { RuleState, SavedRuleState { rolls, ready, due, flipped } }

impl From<NameRegistry> for SavedNames {
    fn from(NameRegistry { counts, chosen, sum: _ }: NameRegistry) -> Self {
        Self { counts, chosen }
    }
}

impl From<SavedNames> for NameRegistry {
    fn from(SavedNames { counts, chosen }: SavedNames) -> Self {
        Self::of(counts, chosen)
    }
}
