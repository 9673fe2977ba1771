//! Walking JSON values: game data, commands and reports, whose types differ from one ruleset to the next.

use std::collections::BTreeMap;

use serde_json::Value as Json;

/// Calls `visit` with each string, number and flag in a value.
pub fn each_leaf<'a>(value: &'a Json, visit: &mut dyn FnMut(&'a Json)) {
    match value {
        Json::Array(items) => items.iter().for_each(|item| each_leaf(item, visit)),
        Json::Object(fields) => fields.values().for_each(|field| each_leaf(field, visit)),
        leaf => visit(leaf),
    }
}

pub fn leaves_mut(value: &mut Json) -> Vec<&mut Json> {
    match value {
        Json::Array(items) => items.iter_mut().flat_map(leaves_mut).collect(),
        Json::Object(fields) => fields.values_mut().flat_map(leaves_mut).collect(),
        leaf => vec![leaf],
    }
}

/// The strings in a value, not counting its keys.
pub fn strings(value: &Json) -> Vec<&str> {
    let mut strings = Vec::new();
    each_leaf(value, &mut |leaf| strings.extend(leaf.as_str()));
    strings
}

/// Splits text such as `+20%` or `5/hour` into its number and its unit.
pub fn number_and_unit(text: &str) -> Option<(f64, &str)> {
    let end = text.find(|it: char| !(it.is_ascii_digit() || "+-.".contains(it))).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

/// Everything in compiled game data that has an id, at any depth, by its origin.
pub fn entries(definition: &Json) -> BTreeMap<String, &Json> {
    fn collect<'a>(value: &'a Json, path: &str, entries: &mut BTreeMap<String, &'a Json>) {
        for (key, list) in value.as_object().into_iter().flatten() {
            for (id, entry) in list.as_array().into_iter().flatten().filter_map(|it| Some((it["id"].as_str()?, it))) {
                entries.insert(format!("{path}{key}.{id}"), entry);
                collect(entry, &format!("{path}{key}.{id}."), entries);
            }
        }
    }
    let mut entries = BTreeMap::new();
    collect(definition, "", &mut entries);
    entries
}

/// The last word of an origin, which is the id of what it names.
pub fn id_of(origin: &str) -> &str {
    origin.rsplit('.').next().unwrap_or(origin)
}

/// The items of a list, or nothing if the value is not a list.
pub fn items(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}
