//! The records that version 1 of both save formats shares. They describe files that exist, so they never change.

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
    pub Store<T> { resource: Name, stock: Amount, reading: T, spill: Amount, opening: Amount, overflow: Total, accounts: Vec<Account> }
    pub Account { source: String, income: Total, spending: Total, carry: u16 }
    pub Names { counts: BTreeMap<Name, u32>, chosen: BTreeSet<Digest> }
    pub RuleState { rolls: u32, ready: Tick, due: Option<Tick>, flipped: bool }
}
