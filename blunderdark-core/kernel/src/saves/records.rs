//! The records that the current save formats of all rulesets share. Changing one changes each of those formats.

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
    /// A saved [`Store`](crate::simulation::Store) with its accounts. `reading` is whatever the ruleset has latched for it.
    pub SavedStore<T> {
        resource: Name, stock: Amount, reading: T, spill: Amount, opening: Amount, overflow: Total, accounts: Vec<SavedAccount>,
    }
    /// A saved [`Account`](crate::simulation::Account), whose source is a path of ids.
    pub SavedAccount { source: Arc<str>, income: Total, spending: Total, carry: u16 }
    /// A saved [`NameRegistry`]: the last number of each stem, and the hashes of the names that the player chose.
    pub SavedNames { counts: Arc<BTreeMap<Name, u32>>, chosen: Arc<BTreeSet<Digest>> }
    /// A saved [`RuleState`].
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
