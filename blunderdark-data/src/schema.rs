//! JSON Schemas, generated from the types that the files are read as.

use std::collections::BTreeMap;

use blunderdark_core::Ruleset;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value as Json, json};

use crate::{Rulesets, language::add_spellings, scenario::ScenarioDef, shape::Schema};

pub(crate) fn of<T: JsonSchema>() -> Json {
    SchemaGenerator::default().into_root_schema_for::<T>().to_value()
}

/// Copies the description of each enum variant that is written `{key: value}` to its key. Schemars describes only the
/// variant as a whole, but an editor shows the description of the key under the cursor.
fn describe_variant_keys(schema: &mut Json) {
    let types = schema.get_mut("$defs").and_then(Json::as_object_mut).into_iter().flat_map(|it| it.values_mut());
    for variant in types.filter_map(|it| it.get_mut("oneOf")?.as_array_mut()).flatten() {
        let Some(description) = variant.get("description").cloned() else { continue };
        let keys = variant.get_mut("properties").and_then(Json::as_object_mut).filter(|keys| keys.len() == 1);
        if let Some(key) = keys.and_then(|keys| keys.values_mut().next()?.as_object_mut()) {
            key.entry("description").or_insert(description);
        }
    }
}

/// A JSON Schema for each kind of YAML file, by name.
///
/// `dungeon` is for a file at the top of that folder, `dungeon-rooms` for one in its `rooms` folder, and so on for
/// every list. `dungeon-scenario` is for a scenario. The farm has the same, and `targets` is for balance targets.
pub fn schemas() -> BTreeMap<String, Json> {
    Rulesets::built_in().schemas()
}

/// A schema for each kind of file that one ruleset has.
pub(crate) fn of_files<R: Ruleset>() -> BTreeMap<String, Json> {
    let stored = of::<R::Definition>();
    let mut sections = add_spellings(&stored, R::NAME);
    let mut scenario = add_spellings(&of::<ScenarioDef<R>>(), R::NAME);
    describe_variant_keys(&mut sections);
    describe_variant_keys(&mut scenario);
    let mut schemas = BTreeMap::from([(format!("{}-scenario", R::NAME), scenario)]);
    for (list, entry) in Schema::new(&stored).lists() {
        let schema = json!({
            "$schema": sections["$schema"],
            "title": format!("A file of {} {list}", R::NAME),
            "anyOf": [entry.json(), {"type": "array", "items": entry.json()}],
            "$defs": sections["$defs"],
        });
        schemas.insert(format!("{}-{list}", R::NAME), schema);
    }
    // The sections may be spread over any number of files.
    sections.as_object_mut().and_then(|fields| fields.remove("required"));
    schemas.insert(R::NAME.into(), sections);
    schemas
}
