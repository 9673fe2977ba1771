//! Removes default values from compiled JSON.

use serde_json::Value as Json;

use crate::shape::{Schema, Shape};

/// Drops each field that is blank and has a default. Any other blank has a meaning: `priorities: []` is required,
/// `only: []` is not the same as no `only`, and in `gain: {}` the key is the kind of effect.
pub(crate) fn drop_defaults(value: &mut Json, schema: Schema<'_>) {
    match (schema.shape(), value) {
        (Shape::List { item, .. }, Json::Array(items)) => items.iter_mut().for_each(|it| drop_defaults(it, item)),
        (Shape::Table(item), Json::Object(table)) => table.values_mut().for_each(|it| drop_defaults(it, item)),
        (Shape::Record(record), Json::Object(fields)) => fields.retain(|key, field| {
            let Some(schema) = record.field(key) else { return true };
            drop_defaults(field, schema);
            let is_blank = field.as_array().is_some_and(Vec::is_empty)
                || field.as_object().is_some_and(|it| it.is_empty())
                || *field == false;
            !is_blank || schema.json()["default"].is_null()
        }),
        (Shape::Choice(variants), Json::Object(choice)) => {
            for (word, schema) in variants {
                choice.get_mut(word).into_iter().zip(schema).for_each(|(held, schema)| drop_defaults(held, schema));
            }
        }
        _ => {}
    }
}
