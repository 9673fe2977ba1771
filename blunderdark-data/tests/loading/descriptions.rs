//! The descriptions in the JSON Schemas, which designers read in their editors.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

fn is_described(schema: &Json) -> bool {
    schema["description"].as_str().is_some_and(|text| !text.trim().is_empty())
}

/// Adds each property and enum word in `schema` that has no description to `missing`, as a path that starts with
/// `owner` or with the name of its type.
fn find_undescribed(schema: &Json, owner: &str, missing: &mut BTreeSet<String>) {
    let members = |key: &str| schema[key].as_object().into_iter().flatten();
    let items = |key: &str| schema[key].as_array().into_iter().flatten();

    // The words in an `enum` list can't have descriptions of their own. A described word is a `const`.
    let words = items("enum").chain(schema.get("const").filter(|_| !is_described(schema)));
    missing.extend(words.filter_map(Json::as_str).map(|word| format!("{owner}: {word}")));

    for (key, property) in members("properties") {
        let path = format!("{owner}.{key}");
        if !is_described(property) {
            missing.insert(path.clone());
        }
        find_undescribed(property, &path, missing);
    }
    for (name, definition) in members("$defs") {
        find_undescribed(definition, name, missing);
    }
    let nested = ["oneOf", "anyOf", "allOf", "prefixItems"].into_iter().flat_map(items);
    let values = ["items", "additionalProperties"].into_iter().filter_map(|key| schema.get(key));
    for part in nested.chain(values).chain(members("patternProperties").map(|(_, part)| part)) {
        find_undescribed(part, owner, missing);
    }
}

#[test]
fn every_property_and_enum_word_has_a_description() {
    let mut missing = BTreeSet::new();
    for (name, schema) in blunderdark_data::schemas() {
        let mut found = BTreeSet::new();
        find_undescribed(&schema, &name, &mut found);
        // The schemas of one game repeat its types, so each is listed once under the game's name.
        let game = name.split('-').next().unwrap_or_default();
        missing.extend(found.into_iter().map(|path| format!("{game}: {path}")));
    }
    assert!(missing.is_empty(), "these need a doc comment:\n{}", Vec::from_iter(missing).join("\n"));
}

#[test]
fn the_search_for_descriptions_finds_nested_properties_and_words() {
    let schema = json!({
        "properties": {
            "id": {"description": "The id."},
            "rows": {"description": "The rows.", "items": {"properties": {"size": {"type": "integer"}}}},
        },
        "$defs": {
            "Mode": {"oneOf": [{"const": "on", "description": "It runs."}, {"const": "off"}, {"enum": ["idle"]}]},
        },
    });
    let mut missing = BTreeSet::new();
    find_undescribed(&schema, "file", &mut missing);
    assert_eq!(Vec::from_iter(missing), ["Mode: idle", "Mode: off", "file.rows.size"]);
}
