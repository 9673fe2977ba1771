//! The built-in data with any of its ids renamed, as a designer would rename them.

use std::{collections::BTreeSet, sync::Arc};

use blunderdark_core::{Compiled, Problem, Ruleset};
use blunderdark_data::GameData;
use serde_json::{Value, json};

/// A new id is a letter, then this marker, then the old id. So it can sort anywhere, and the old id can be recovered
/// from it.
const MARK: &str = "qz-";

pub struct Renamer<R: Ruleset> {
    definition: R::Definition,
    /// Every id, except the `keywords`.
    pub ids: Vec<String>,
    /// The ids that are also words of the rule language. A textual replacement can't tell the two uses apart.
    pub keywords: BTreeSet<String>,
}

fn gather_ids(json: &Value, is_id: bool, ids: &mut BTreeSet<String>) {
    match json {
        Value::String(id) if is_id => _ = ids.insert(id.clone()),
        Value::Array(items) => items.iter().for_each(|item| gather_ids(item, is_id, ids)),
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, it)| gather_ids(it, ["id", "seasons", "levers", "doing"].contains(&key.as_str()), ids)),
        _ => {}
    }
}

impl<R: Ruleset> Renamer<R> {
    pub fn new() -> Self {
        let data = GameData::load_for::<R>(&blunderdark_gamedata::sources(), &[]).expect("the built-in data is valid");
        let json = serde_json::from_str::<Value>(&data.to_json()).expect("it is JSON")[R::NAME].take();
        let mut ids = BTreeSet::new();
        gather_ids(&json, false, &mut ids);
        // This is an activity, and also a state. The data still compiles when the state is renamed with it, but means otherwise.
        ids.remove("following");
        let definition = serde_json::from_value(json).expect("it is a definition");
        let mut renamer = Self { definition, ids: ids.into_iter().collect(), keywords: BTreeSet::new() };
        while let Err(problems) = renamer.try_renaming(&renamer.ids, 0) {
            let unknown = problems.iter().filter_map(|it| Some(without_marks(it.unknown_id()?.0.as_str())));
            renamer.keywords.extend(unknown);
            let before = renamer.ids.len();
            renamer.ids.retain(|id| !renamer.keywords.contains(id));
            assert!(renamer.ids.len() < before, "{}", problems[0]);
        }
        renamer
    }

    /// The content with these ids renamed. The `salt` decides where each new id comes in alphabetical order.
    pub fn renaming(&self, ids: &[String], salt: u8) -> Arc<R::Content> {
        self.try_renaming(ids, salt).unwrap_or_else(|problems| panic!("{}", problems[0]))
    }

    /// Replaces the ids in the postcard encoding of the data. That has no field names and puts a length before each
    /// string, so only whole ids match.
    fn try_renaming(&self, ids: &[String], salt: u8) -> Result<Arc<R::Content>, Vec<Problem>> {
        let new = |id: &str| {
            let letter = b'a' + (xxhash_rust::xxh3::xxh3_64_with_seed(id.as_bytes(), salt.into()) % 26) as u8;
            format!("{}{MARK}{id}", char::from(letter))
        };
        let (old, chosen) =
            (postcard::to_allocvec(&self.definition).expect("it can be written"), BTreeSet::from_iter(ids));
        let (mut bytes, mut rest) = (Vec::new(), &old[..]);
        while let Some((&length, after)) = rest.split_first() {
            let text = after.get(..length.into()).and_then(|it| String::from_utf8(it.into()).ok());
            match text.filter(|it| chosen.contains(it)) {
                Some(id) => {
                    bytes.extend(postcard::to_allocvec(&new(&id)).expect("it can be written"));
                    rest = &after[id.len()..];
                }
                None => {
                    bytes.push(length);
                    rest = after;
                }
            }
        }
        let mut compiled = Compiled::default();
        compiled.insert::<R>(&postcard::from_bytes(&bytes).expect("it is still a definition"));
        let mut json = serde_json::from_str::<Value>(&compiled.to_json()).expect("it is JSON")[R::NAME].take();
        json["renames"] = ids.iter().map(|id| (id.clone(), json!(new(id)))).collect();
        R::compile(&serde_json::from_value(json).expect("it is still a definition"))
    }
}

/// Replaces each new id in a text with its old id.
pub fn without_marks(text: &str) -> String {
    let mut pieces = text.split(MARK);
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        plain.pop();
        plain += piece;
    }
    plain
}
