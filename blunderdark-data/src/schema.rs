//! JSON Schemas, generated from the types that the files are read as.

use std::{collections::BTreeMap, sync::LazyLock};

use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value as Json, json};

use crate::{form::Schema, scenario::ScenarioDef};

pub(crate) fn of<T: JsonSchema>() -> Json {
    SchemaGenerator::default().into_root_schema_for::<T>().to_value()
}

/// The schema of a ruleset's game data.
pub(crate) fn of_data(ruleset: &str) -> Schema<'static> {
    static DUNGEON: LazyLock<Json> = LazyLock::new(of::<<Dungeon as Ruleset>::Definition>);
    static FARM: LazyLock<Json> = LazyLock::new(of::<<Farm as Ruleset>::Definition>);
    Schema::new(if ruleset == Farm::NAME { &FARM } else { &DUNGEON })
}

/// A JSON Schema for each kind of YAML file, by name.
///
/// `dungeon` is for a file at the top of that folder, `dungeon-rooms` for one in its `rooms` folder, and so on for
/// every list. `dungeon-scenario` is for a scenario. The farm has the same, and `targets` is for balance targets.
pub fn schemas() -> BTreeMap<String, Json> {
    let mut schemas = schemas_of::<Dungeon>();
    schemas.extend(schemas_of::<Farm>());
    schemas.insert("targets".into(), of::<crate::targets::TargetsDef>());
    schemas
}

fn schemas_of<R: Ruleset>() -> BTreeMap<String, Json> {
    let mut sections = of::<R::Definition>();
    let mut schemas = BTreeMap::from([(format!("{}-scenario", R::NAME), of::<ScenarioDef<R>>())]);
    for (list, entry) in Schema::new(&sections).lists() {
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
