//! JSON Schemas, generated from the types that the files are read as.

mod ids;
mod patches;
mod patterns;

use std::collections::BTreeMap;

use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value as Json, json};

use self::ids::Suggestions;
use crate::{GameData, Rulesets, language::add_spellings, targets::TargetsDef};

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";
const DEFINITIONS: &str = "#/$defs/";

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
/// every list. `dungeon-scenario` is for a scenario, and `dungeon-patch` for a patch. The farm has the same. `scenario` and
/// `patch` are for either game, and `targets` is for balance targets.
///
/// [`Rulesets::schemas_for`] also suggests the ids of some data.
pub fn schemas() -> BTreeMap<String, Json> {
    Rulesets::built_in().schemas()
}

/// A schema for each kind of file of these rulesets, which suggests the ids that `data` has.
pub(crate) fn of_files(rulesets: &Rulesets, data: Option<&GameData>) -> BTreeMap<String, Json> {
    let mut schemas = BTreeMap::from([("targets".into(), finished(of::<TargetsDef>()))]);
    let (mut patches, mut scenarios) = (Vec::new(), Vec::new());
    for loader in rulesets.loaders() {
        let (name, stored) = (loader.name(), loader.schema());
        let tree = data.and_then(|data| data.tree(name));
        let mut ids = tree.map_or_else(Suggestions::default, |tree| Suggestions::of(tree, stored));
        let mut sections = finished(add_spellings(&ids.mark(stored.json()), name));
        let mut scenario = finished(add_spellings(&loader.scenario_schema(), name));
        let mut patch = patches::of(&sections);
        [&mut sections, &mut scenario, &mut patch].into_iter().for_each(|it| ids.resolve(it));
        for (list, entry) in stored.lists() {
            let file = json!({"anyOf": [entry.json(), {"type": "array", "items": entry.json()}]});
            schemas.insert(
                format!("{name}-{list}"),
                document(&format!("A file of {name} {list}"), file, &sections["$defs"]),
            );
        }
        // The sections may be spread over any number of files.
        sections.as_object_mut().and_then(|fields| fields.remove("required"));
        patches.push((name, patch));
        scenarios.push((name, scenario.clone()));
        let own = any_patch(&format!("A patch for the {name}"), &patches[patches.len() - 1..], rulesets);
        schemas.insert(format!("{name}-patch"), own);
        schemas.extend(
            [(name.into(), sections), (format!("{name}-scenario"), scenario)].map(|(name, it)| (name, pruned(it))),
        );
    }
    schemas.insert("patch".into(), any_patch("A patch", &patches, rulesets));
    let branch = |name| {
        let is_named = json!({"properties": {"ruleset": {"const": name}}, "required": ["ruleset"]});
        json!({"if": is_named, "then": root_of(name)})
    };
    let scenario = json!({"allOf": Vec::from_iter(scenarios.iter().map(|(name, _)| branch(name)))});
    schemas.insert("scenario".into(), document("A scenario", scenario, &joined(&scenarios)));
    schemas
}

fn finished(mut schema: Json) -> Json {
    describe_variant_keys(&mut schema);
    patterns::add_patterns(&mut schema);
    schema
}

/// The schema of a patch for any of these rulesets, which may wrap its sections in their names.
fn any_patch(title: &str, patches: &[(&str, Json)], rulesets: &Rulesets) -> Json {
    let mut wrapped = json!({"type": "object", "additionalProperties": false});
    for name in rulesets.known_names() {
        let mut part = if patches.iter().any(|it| it.0 == name) { root_of(name) } else { json!({}) };
        part["description"] = format!("The changes to the {name}.").into();
        wrapped["properties"][name] = part;
    }
    let forms = Vec::from_iter(patches.iter().map(|(name, _)| root_of(name)).chain([wrapped]));
    document(title, json!({"anyOf": forms}), &joined(patches))
}

fn root_of(ruleset: &str) -> Json {
    json!({"$ref": format!("{DEFINITIONS}{ruleset}")})
}

/// The definitions of several rulesets' documents together, each with its ruleset as a prefix. [`root_of`] finds a document.
fn joined(documents: &[(&str, Json)]) -> Json {
    fn add_prefix(json: &mut Json, prefix: &str) {
        match json {
            Json::String(text) if text.starts_with(DEFINITIONS) => text.insert_str(DEFINITIONS.len(), prefix),
            Json::Array(items) => items.iter_mut().for_each(|it| add_prefix(it, prefix)),
            Json::Object(fields) => fields.values_mut().for_each(|it| add_prefix(it, prefix)),
            _ => {}
        }
    }
    let mut all = Map::new();
    for (ruleset, document) in documents {
        let (mut root, prefix) = (document.clone(), format!("{ruleset}."));
        add_prefix(&mut root, &prefix);
        let Json::Object(mut root) = root else { continue };
        root.remove("$schema");
        if let Some(Json::Object(definitions)) = root.remove("$defs") {
            all.extend(definitions.into_iter().map(|(name, it)| (format!("{prefix}{name}"), it)));
        }
        all.insert((*ruleset).into(), root.into());
    }
    all.into()
}

/// A whole document, with those of the `definitions` that it needs.
fn document(title: &str, mut body: Json, definitions: &Json) -> Json {
    fn add_needed(json: &Json, definitions: &Json, needed: &mut Map<String, Json>) {
        match json {
            Json::String(text) => {
                if let Some(name) = text.strip_prefix(DEFINITIONS).filter(|name| !needed.contains_key(*name)) {
                    needed.insert(name.into(), definitions[name].clone());
                    add_needed(&definitions[name], definitions, needed);
                }
            }
            Json::Array(items) => items.iter().for_each(|it| add_needed(it, definitions, needed)),
            Json::Object(fields) => fields.values().for_each(|it| add_needed(it, definitions, needed)),
            _ => {}
        }
    }
    let mut needed = Map::new();
    add_needed(&body, definitions, &mut needed);
    (body["$schema"], body["title"], body["$defs"]) = (DIALECT.into(), title.into(), needed.into());
    body
}

/// A document without the definitions that nothing in it refers to.
fn pruned(mut whole: Json) -> Json {
    let definitions = whole.as_object_mut().and_then(|it| it.remove("$defs")).unwrap_or_default();
    let title = whole["title"].as_str().unwrap_or_default().to_owned();
    document(&title, whole, &definitions)
}
