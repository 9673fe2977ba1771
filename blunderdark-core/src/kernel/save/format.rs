//! The records that the present save formats of all rulesets share. A change to one changes each of those formats.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    vec::Vec,
};

use crate::kernel::{
    amount::{Amount, Total},
    declare::{records, same_fields},
    digest::Digest,
    memory::Memo,
    name::{Name, Registry},
    time::Tick,
};

records! {
    // Its `reading` is what the ruleset has noted of it.
    pub(crate) SavedStore<T> {
        resource: Name, stock: Amount, reading: T, spill: Amount, opening: Amount, overflow: Total, accounts: Vec<SavedAccount>,
    }
    pub(crate) SavedAccount { source: Arc<str>, income: Total, spending: Total, carry: u16 }
    pub SavedNames { counts: Arc<BTreeMap<Name, u32>>, chosen: Arc<BTreeSet<Digest>> }
    pub(crate) SavedMemo { rolls: u32, ready: Tick, due: Option<Tick>, flipped: bool }
}

same_fields! { Memo, SavedMemo { rolls, ready, due, flipped } }

impl From<Registry> for SavedNames {
    fn from(Registry { counts, chosen, sum: _ }: Registry) -> Self {
        Self { counts, chosen }
    }
}

impl From<SavedNames> for Registry {
    fn from(SavedNames { counts, chosen }: SavedNames) -> Self {
        Self::of(counts, chosen)
    }
}
