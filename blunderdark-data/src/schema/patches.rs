//! Derives the schema of a patch from that of the data that it changes.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::patterns;
use crate::patch::lists::{APPEND, INSERT, PREPEND};

/// The schema of a patch's sections: nothing is required, any value can be `null` or a factor, and a list can be a mapping.
pub(super) fn of(data: &Json) -> Json {
    let definitions = data["$defs"].as_object().into_iter().flatten();
    let entries = definitions.filter(|(_, it)| it["properties"].get("id").is_some());
    let relaxer = Relaxer { entries: entries.map(|(name, _)| format!("#/$defs/{name}")).collect() };
    let mut patch = data.clone();
    relaxer.relax(&mut patch);
    patch["$defs"].as_object_mut().into_iter().flat_map(|it| it.values_mut()).for_each(|it| relaxer.relax(it));
    patch["$defs"]["Change"] = json!({
        "type": ["string", "null"],
        "pattern": patterns::factor(),
        "patternErrorMessage": "Expected a value, `null`, or a factor such as \"*2\".",
    });
    patch
}

struct Relaxer {
    /// The reference to each type that has an id.
    entries: BTreeSet<String>,
}

impl Relaxer {
    fn relax(&self, json: &mut Json) {
        let Some(fields) = json.as_object_mut() else { return };
        fields.remove("required");
        // Without `required`, a value can fit several of the choices.
        if let Some(choices) = fields.remove("oneOf").filter(|_| !fields.contains_key("properties")) {
            fields.insert("anyOf".into(), choices);
        }
        fields.get_mut("anyOf").and_then(Json::as_array_mut).into_iter().flatten().for_each(|it| self.relax(it));
        if let Some(properties) = fields.get_mut("properties").and_then(Json::as_object_mut) {
            properties.values_mut().for_each(|it| self.allow_changes(it));
            fields.insert("patternProperties".into(), json!({r"^\*$": true}));
        } else if let Some(value) = fields.get_mut("additionalProperties").filter(|it| it.is_object()) {
            self.allow_changes(value);
        }
        if json["type"] == "array" || json["type"][0] == "array" {
            self.relax_list(json);
        }
    }

    fn allow_changes(&self, json: &mut Json) {
        self.relax(json);
        let Some(fields) = json.as_object_mut() else { return };
        // A word keeps its description, which an editor shows beside it.
        let word = fields.get("description").filter(|_| fields.contains_key("const")).cloned();
        let notes =
            Vec::from_iter(["description", "deprecated"].into_iter().filter_map(|key| fields.remove_entry(key)));
        fields.extend(word.map(|it| ("description".into(), it)));
        *json = json!({"anyOf": [json.take(), {"$ref": "#/$defs/Change"}]});
        notes.into_iter().for_each(|(key, note)| json[key] = note);
    }

    /// Lets the same schema take a mapping too. The keywords for lists and those for mappings ignore each other's values.
    fn relax_list(&self, list: &mut Json) {
        let mut item = list["prefixItems"].get(0).unwrap_or(&list["items"]).clone();
        let has_ids = item["$ref"].as_str().is_some_and(|it| self.entries.contains(it));
        self.allow_changes(&mut item);
        list.as_object_mut().and_then(|it| it.remove("prefixItems"));
        (list["type"], list["items"]) = (json!(["array", "object"]), item.clone());
        if has_ids {
            list["additionalProperties"] = item;
            return;
        }
        let added = json!([{"type": "array", "items": item}, item]);
        list["properties"] = json!({
            PREPEND: {"description": "Items to add at the top of the list.", "anyOf": added},
            APPEND: {"description": "Items to add at the end of the list.", "anyOf": added},
            INSERT: {
                "description": "Items to add, under the index of the item that they go before. Indices count from 0.",
                "type": "object",
                "patternProperties": {"^[0-9]+$": {"anyOf": added}},
                "additionalProperties": false,
            },
        });
        list["patternProperties"] = json!({r"^([0-9]+|\*)$": item});
        list["additionalProperties"] = false.into();
    }
}
