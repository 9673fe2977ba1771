//! The records that version 1 of both built-in save formats shares. They describe files that exist, so they never
//! change.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use crate::{
    records,
    values::{Amount, Digest, Name, Tick, Total},
};

records! {
    /// Version 1 of [`SavedStore`](super::SavedStore).
    pub Store<T> { resource: Name, stock: Amount, reading: T, spill: Amount, opening: Amount, overflow: Total, accounts: Vec<Account> }
    /// Version 1 of [`SavedAccount`](super::SavedAccount).
    pub Account { source: String, income: Total, spending: Total, carry: u16 }
    /// Version 1 of [`SavedNames`](super::SavedNames).
    pub Names { counts: BTreeMap<Name, u32>, chosen: BTreeSet<Digest> }
    /// Version 1 of [`SavedRuleState`](super::SavedRuleState).
    pub RuleState { rolls: u32, ready: Tick, due: Option<Tick>, flipped: bool }
}
