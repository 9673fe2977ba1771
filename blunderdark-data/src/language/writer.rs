//! Writes a stored value as one line of YAML in the shared language, which undoes the translation.

use serde_json::{Map, Value as Json};

use super::spellings::{Conversion, GOAL_OPTIONS};
use crate::{
    scenario::flow,
    shape::{Record, Schema, Shape},
};

/// A bot's priority, given the schema of its ruleset's game data.
pub(crate) fn write_priority(priority: &Json, data: Schema<'_>) -> String {
    fn item<'s>(record: Schema<'s>, key: &str) -> Option<Schema<'s>> {
        let Shape::Record(record) = record.shape() else { return None };
        let Shape::List { item, .. } = record.field(key)?.shape() else { return None };
        Some(item)
    }
    write(priority, item(data, "bots").and_then(|bot| item(bot, "priorities")))
}

/// A value in YAML's flow style. With no `schema` it is written as it is stored.
fn write(value: &Json, schema: Option<Schema<'_>>) -> String {
    let list =
        |items: &[Json], item| format!("[{}]", Vec::from_iter(items.iter().map(|it| write(it, item))).join(", "));
    match (value, schema.map(Schema::shape)) {
        (Json::Array(items), Some(Shape::OneOrMany(one))) if items.len() == 1 => write(&items[0], Some(one)),
        (Json::Array(items), Some(Shape::OneOrMany(item) | Shape::List { item, .. })) => list(items, Some(item)),
        (Json::Array(items), _) => list(items, None),
        (Json::Object(fields), Some(Shape::Record(record))) => mapping(record_pairs(fields, record)),
        (Json::Object(fields), shape) => {
            let schema = if let Some(Shape::Table(item)) = shape { Some(item) } else { None };
            mapping(fields.iter().map(|(key, field)| (key.as_str(), write(field, schema))).collect())
        }
        (scalar, _) => flow::of(scalar),
    }
}

fn mapping(pairs: Vec<(&str, String)>) -> String {
    format!("{{{}}}", Vec::from_iter(pairs.iter().map(|(key, text)| format!("{}: {text}", flow::text(key)))).join(", "))
}

/// The fields of a record. What it is about comes first, and the conditions on it last.
fn record_pairs<'a>(fields: &'a Map<String, Json>, record: Record<'_>) -> Vec<(&'a str, String)> {
    let mut pairs = Vec::from_iter(fields.iter().map(|(key, field)| (key.as_str(), write(field, record.field(key)))));
    pairs.sort_by_key(|&(key, _)| match key {
        _ if record.required().any(|(required, _)| required == key) => 0,
        "is" | "what" => 0,
        "if" | "surplus" | "save" | "reserve" | "times" => 2,
        _ => 1,
    });
    for spelling in record.spellings() {
        match spelling.value {
            Conversion::None => {
                pairs.iter_mut().filter(|pair| pair.0 == spelling.stored).for_each(|pair| pair.0 = spelling.written);
            }
            Conversion::Goal => {
                let Some(verb) = fields.get(spelling.stored).and_then(Json::as_str) else { continue };
                pairs.retain(|pair| pair.0 != spelling.stored);
                let is_option = |pair: &mut (&str, _)| GOAL_OPTIONS.iter().any(|(_, stored)| *stored == pair.0);
                let options = pairs.extract_if(.., is_option).collect();
                pairs.insert(0, (verb, goal(verb, options)));
            }
            _ => {}
        }
    }
    pairs
}

/// The value of a farm bot's goal, from its options as they are stored.
fn goal(verb: &str, mut options: Vec<(&str, String)>) -> String {
    if let [("what" | "to", only)] = &options[..] {
        return only.clone();
    }
    for (key, _) in &mut options {
        *key = match (*key, verb) {
            ("what", "craft") => "recipe",
            ("what", "use") => "rule",
            ("what", _) => "kind",
            ("until", "build" | "buy") => "upTo",
            (key, _) => key,
        };
    }
    mapping(options)
}
