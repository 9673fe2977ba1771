//! Migrates the JSON of documents from version 1. Each function leaves alone what is not an object, which then fails to
//! parse.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    records,
    values::{Name, Tile},
};
use serde_json::{Map, Value, json};

use crate::battle::setup::Combatant;

records! {
    /// The defence in a snapshot of version 1, whose raids were fought in three lanes. It is kept, but can't be raided.
    pub(crate) LaneDefence { ways: [Way; 3], fighters: Vec<Combatant>, stores: u32 }
    pub(crate) Way { tiles: Vec<Tile>, store: Option<Name> }
}

/// Changes the fields of a document, and raises its version.
fn upgrade(document: &mut Value, change: impl FnOnce(&mut Map<String, Value>)) {
    if let Some(fields) = document.as_object_mut() {
        fields.insert("version".into(), 2.into());
        change(fields);
    }
}

pub(crate) fn snapshot(document: &mut Value) {
    upgrade(document, |fields| fields.get_mut("defence").into_iter().for_each(|it| *it = json!({"lanes": it.take()})));
}

pub(crate) fn squad(document: &mut Value) {
    upgrade(document, |fields| _ = fields.insert("wounds".into(), json!({})));
}

pub(super) fn receipt(document: &mut Value) {
    upgrade(document, |fields| {
        fields.get_mut("snapshot").into_iter().for_each(snapshot);
        fields.get_mut("squad").into_iter().for_each(squad);
    });
}

pub(super) fn board(document: &mut Value) {
    upgrade(document, |_| ());
}

pub(super) fn guild(document: &mut Value) {
    upgrade(document, |fields| fields.get_mut("board").into_iter().for_each(board));
}
