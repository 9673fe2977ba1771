//! Writes values in YAML's flow style, on one line, which is how people write commands.

use serde_json::Value as Json;

use crate::tree::{Node, Value};

/// A command, or any other value, as one line of YAML with no blank fields. It is for the lab, and is not yet promised.
pub fn of(value: &Json) -> String {
    match value {
        Json::String(words) => text(words),
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(of)).join(", ")),
        Json::Object(_) => format!("{{{}}}", pairs(value).join(", ")),
        _ => value.to_string(),
    }
}

/// The fields of a mapping that are not blank.
pub(super) fn pairs(value: &Json) -> Vec<String> {
    fields(value).map(|(key, field)| format!("{}: {}", text(key), of(field))).collect()
}

pub(super) fn fields(value: &Json) -> impl Iterator<Item = (&String, &Json)> {
    let is_blank = |field: &Json| {
        field.is_null() || *field == Json::Array(Vec::new()) || *field == Json::Object(Default::default())
    };
    value.as_object().into_iter().flatten().filter(move |(_, field)| !is_blank(field))
}

/// A string, in quotes only if it needs them.
pub(crate) fn text(words: &str) -> String {
    let is_plain = words.starts_with(char::is_alphanumeric)
        && words.chars().all(|letter| letter.is_alphanumeric() || " .%/+-".contains(letter))
        && !words.ends_with(' ')
        && !words.eq_ignore_ascii_case("null");
    if is_plain { words.into() } else { Json::from(words).to_string() }
}

pub(super) fn as_json(node: &Node) -> Json {
    match &node.value {
        Value::Blank | Value::Null => Json::Null,
        Value::Text(words) => words.as_str().into(),
        Value::List(items) => items.iter().map(as_json).collect(),
        Value::Map(pairs) => pairs.iter().map(|pair| (pair.key.clone(), as_json(&pair.node))).collect(),
    }
}
