//! Adds the shared spellings to the schemas that editors use, and marks those of release 0.1 as deprecated.

use serde_json::{Map, Value as Json, json};

use super::{
    goals,
    spellings::{Conversion, GOAL_OPTIONS, Spelling},
};
use crate::shape::{Record, Schema, Shape};

/// The schema of one of a ruleset's documents, as designers write it.
pub(crate) fn add_spellings(stored: &Json, ruleset: &str) -> Json {
    let mut written = stored.clone();
    for spelling in Spelling::all(ruleset) {
        for pointer in spelling.types.iter().filter_map(|name| pointer_to(name, stored)) {
            let (Some(own), Some(json)) = (stored.pointer(&pointer), written.pointer_mut(&pointer)) else { continue };
            match Schema::new(stored).part(own).shape() {
                Shape::Record(record) => add_field(json, record, spelling),
                _ => add_word(json, spelling),
            }
        }
    }
    written
}

/// The JSON pointer to a type, or to the fields of a command, if the document has it.
fn pointer_to(name: &str, root: &Json) -> Option<String> {
    if root["$defs"].get(name).is_some() {
        return Some(format!("/$defs/{name}"));
    }
    let index =
        root["$defs"]["Step"]["oneOf"].as_array()?.iter().position(|it| it["properties"].get(name).is_some())?;
    Some(format!("/$defs/Step/oneOf/{index}/properties/{name}"))
}

fn add_word(json: &mut Json, spelling: &Spelling) {
    let Some(variants) = json["oneOf"].as_array_mut() else { return };
    let Some(old) = variants.iter_mut().find(|it| it["const"] == spelling.stored) else { return };
    let mut new = old.clone();
    if let Conversion::Choice(word) = spelling.value {
        // The ruleset's own type has the written form as well.
        return deprecate(old, &format!("{{{}: {word}}}", spelling.written));
    }
    deprecate(old, spelling.written);
    new["const"] = spelling.written.into();
    variants.push(new);
}

fn add_field(json: &mut Json, record: Record<'_>, spelling: &Spelling) {
    let Spelling { written, stored, .. } = *spelling;
    let field = |path: &str| field_at(record, path);
    let mut new = match spelling.value {
        Conversion::None | Conversion::Choice(_) => field(stored),
        Conversion::Range => json!({"anyOf": [field(stored)["items"], field(stored)]}),
        Conversion::OnlyItem(key) => field(&format!("{stored}.{key}")),
        Conversion::Word(word, _) => json!({"const": word}),
        Conversion::Parts(parts, _) => {
            object(parts.iter().map(|(key, path)| (*key, field(&format!("{stored}.{path}")))))
        }
        Conversion::Goal => return add_goals(json, record, spelling),
    };
    let description = match spelling.value {
        Conversion::OnlyItem(_) => "The most that there can be.".into(),
        Conversion::Parts(_, Some(_)) => {
            format!("The number of {written} in the whole dungeon is within bounds.").into()
        }
        _ => field(stored)["description"].clone(),
    };
    if description.is_string() {
        new["description"] = description;
    }
    json["properties"][written] = new;
    if spelling.supersedes() && !stored.contains('.') {
        deprecate(&mut json["properties"][stored], written);
    }
    if let Some(required) =
        json.get_mut("required").and_then(Json::as_array_mut).filter(|it| it.contains(&stored.into()))
    {
        required.retain(|key| key != stored);
        json["oneOf"] = json!([{"required": [written]}, {"required": [stored]}]);
    }
}

fn add_goals(json: &mut Json, priority: Record<'_>, spelling: &Spelling) {
    let field = |key: &str| field_at(priority, key);
    let options = object(GOAL_OPTIONS.iter().map(|&(option, stored)| (option, field(stored))));
    for goal in goals(spelling, priority) {
        json["properties"][goal] = match goal {
            "random" => {
                json!({"description": "Gives this many commands, drawn from those that are legal.", "type": "integer"})
            }
            _ => json!({
                "description": format!("Gives `{goal}` commands: with these ids or tags, to whatever meets this condition, or with these options."),
                "anyOf": [field("what"), options, field("to")],
            }),
        };
    }
    for stored in GOAL_OPTIONS.iter().map(|&(_, stored)| stored).chain([spelling.stored]) {
        deprecate(&mut json["properties"][stored], "{GOAL: {OPTION: ...}}");
    }
}

/// The schema of the field at a dotted path. The path passes through the items of a list.
fn field_at(record: Record<'_>, path: &str) -> Json {
    fn step<'s>(schema: Schema<'s>, key: &str) -> Option<Schema<'s>> {
        match schema.shape() {
            Shape::Record(record) => record.field(key),
            Shape::List { item, .. } => step(item, key),
            _ => None,
        }
    }
    let mut keys = path.split('.').filter(|key| !key.is_empty());
    let found = keys.next().and_then(|first| record.field(first)).and_then(|first| keys.try_fold(first, step));
    found.expect("each spelling is stored in a field of its type").json().clone()
}

fn object<'k>(fields: impl Iterator<Item = (&'k str, Json)>) -> Json {
    let properties = Map::from_iter(fields.map(|(key, schema)| (key.into(), schema)));
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn deprecate(json: &mut Json, written: &str) {
    json["deprecated"] = true.into();
    json["description"] = format!("The spelling of release 0.1, which still loads. Write `{written}`.").into();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_names_types_that_its_ruleset_has() {
        let schemas = crate::schemas();
        for ruleset in crate::Rulesets::built_in().names() {
            let documents = [&schemas[ruleset], &schemas[&format!("{ruleset}-scenario")]];
            for name in Spelling::all(ruleset).flat_map(|it| it.types) {
                assert!(documents.iter().any(|it| pointer_to(name, it).is_some()), "the {ruleset} has no {name}");
            }
        }
    }
}
