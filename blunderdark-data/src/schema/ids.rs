//! Adds the ids of some game data to a schema, for an editor to offer. They are only suggestions, so a schema that is older
//! than the data refuses nothing.
//!
//! The types don't say which list an id belongs to, so that is inferred from the data: a field that names rooms anywhere is
//! offered every room. A field that the data never uses is offered every id.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::Name;
use serde_json::{Map, Value as Json, json};

use crate::{
    shape::{Schema, Shape},
    tree::{Node, is_same_id},
};

type Words = BTreeSet<String>;

/// The key under which a field's schema holds the number of its set of words, until [`Suggestions::resolve`] removes it.
const MARK: &str = "x-ids";
const NAME: &str = "#/$defs/Name";

#[derive(Default)]
pub(super) struct Suggestions {
    /// The ids and the tags of the entries of each list, by the list's key.
    lists: BTreeMap<String, (Words, Words)>,
    /// The key of each field that the data uses, and the words in it. A field is known by the address of its schema.
    fields: BTreeMap<*const Json, (String, Words)>,
    sets: Vec<Words>,
}

impl Suggestions {
    pub(super) fn of(data: &Node, schema: Schema<'_>) -> Self {
        let mut suggestions = Self::default();
        suggestions.gather(data, schema, ("", schema));
        suggestions
    }

    /// `field` is the key and the schema of the nearest field around the value.
    fn gather(&mut self, node: &Node, schema: Schema<'_>, field: (&str, Schema<'_>)) {
        match schema.shape() {
            Shape::Text { format: "Name", .. } => self.note(field, node.text()),
            Shape::OneOrMany(one) if node.items().is_empty() => self.gather(node, one, field),
            Shape::List { item, .. } | Shape::OneOrMany(item) => {
                for entry in node.items() {
                    if let Some(id) = entry.id().and_then(standard) {
                        let (ids, tags) = self.lists.entry(field.0.into()).or_default();
                        tags.extend(
                            entry.get("tags").into_iter().flat_map(Node::items).filter_map(|it| standard(it.text()?)),
                        );
                        ids.insert(id.clone());
                        self.note(field, Some(&id));
                    }
                    self.gather(entry, item, field);
                }
            }
            Shape::Table(value) => node.pairs().iter().for_each(|pair| {
                self.note(field, Some(&pair.key));
                self.gather(&pair.node, value, field);
            }),
            Shape::Record(record) => {
                for (pair, own) in node.pairs().iter().filter_map(|pair| Some((pair, record.field(&pair.key)?))) {
                    self.gather(&pair.node, own, (&pair.key, own));
                }
            }
            Shape::Choice(variants) => {
                for pair in node.pairs() {
                    if let Some(&(word, Some(own))) = variants.iter().find(|(word, _)| is_same_id(word, &pair.key)) {
                        self.gather(&pair.node, own, (word, own));
                    }
                }
            }
            Shape::Anything | Shape::Flag | Shape::Whole { .. } | Shape::Text { .. } => {}
        }
    }

    fn note(&mut self, (key, schema): (&str, Schema<'_>), word: Option<&str>) {
        let field = self.fields.entry(schema.json()).or_insert_with(|| (key.into(), Words::new()));
        field.1.extend(word.and_then(standard));
    }

    /// What to offer in a field in which the data has these words.
    fn offers(&self, key: &str, used: &Words) -> Words {
        match key {
            "id" => return Words::new(),
            "tags" => return used.clone(),
            _ => {}
        }
        let has = |(ids, tags): &(Words, Words), word: &String| ids.contains(word) || tags.contains(word);
        let lists = || self.lists.values();
        // Lists share a few words by chance, so the list that explains the most is taken first.
        let (mut offers, mut unexplained) = (used.clone(), used.clone());
        let explains = |list: &(Words, Words), words: &Words| words.iter().filter(|it| has(list, it)).count();
        while let Some(list) =
            lists().filter(|it| explains(it, &unexplained) > 0).max_by_key(|it| explains(it, &unexplained))
        {
            offers.extend(list.0.iter().cloned());
            if !unexplained.is_disjoint(&(&list.1 - &list.0)) {
                offers.extend(list.1.iter().cloned());
            }
            unexplained.retain(|word| !has(list, word));
        }
        offers
    }

    /// A copy of the schema that the suggestions were gathered with, in which each field that has any is marked.
    pub(super) fn mark(&mut self, json: &Json) -> Json {
        let mut copy = match json {
            Json::Array(items) => items.iter().map(|it| self.mark(it)).collect(),
            Json::Object(fields) => Json::Object(fields.iter().map(|(key, it)| (key.clone(), self.mark(it))).collect()),
            other => other.clone(),
        };
        if let Some((key, used)) = self.fields.get(&std::ptr::from_ref(json)) {
            let offers = self.offers(key, used);
            let number = self.sets.iter().position(|it| *it == offers).unwrap_or(self.sets.len());
            self.sets.extend((number == self.sets.len()).then_some(offers));
            copy[MARK] = number.into();
        }
        copy
    }

    /// Replaces the marks in a document with references to definitions that list the words.
    pub(super) fn resolve(&self, document: &mut Json) {
        let Some(name) = document["$defs"].get("Name").cloned() else { return };
        refer(document, None);
        let all = Words::from_iter(self.lists.values().flat_map(|(ids, _)| ids).cloned());
        document["$defs"]["Name"]["examples"] = json!(all);
        for (number, words) in self.sets.iter().enumerate() {
            let mut ids = name.clone();
            ids["examples"] = json!(words);
            let keys = words.iter().map(|it| (it.clone(), json!({"description": "An id in the game data."})));
            document["$defs"][format!("Ids{number}")] = ids;
            document["$defs"][format!("Keys{number}")] = json!({"properties": Map::from_iter(keys)});
        }
    }
}

/// Points each id, and the keys of each mapping by id, to the set of words of the nearest mark around it.
fn refer(json: &mut Json, mut set: Option<u64>) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|it| refer(it, set)),
        Json::Object(fields) => {
            set = fields.remove(MARK).and_then(|it| it.as_u64()).or(set);
            fields.iter_mut().for_each(|(key, it)| refer(it, set.filter(|_| key != "properties")));
            let Some(set) = set else { return };
            if json["$ref"] == NAME {
                json["$ref"] = format!("#/$defs/Ids{set}").into();
            } else if json["additionalProperties"].is_object() && json.get("properties").is_none() {
                json["allOf"] = json!([{"$ref": format!("#/$defs/Keys{set}")}]);
            }
        }
        _ => {}
    }
}

fn standard(word: &str) -> Option<String> {
    word.parse::<Name>().ok().map(|it| it.to_string())
}
