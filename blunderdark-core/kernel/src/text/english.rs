//! Writes messages in English, from the patterns that `blunderdark-fluent` compiles.

use alloc::string::{String, ToString};
use core::fmt;

use serde::{Deserialize, Deserializer, de::Error};

use super::{Joint, Message, Value, text};
use crate::values::{Amount, prose};

/// The English of one Fluent message.
#[derive(Debug)]
pub struct Pattern {
    /// The id of the Fluent message.
    pub key: &'static str,
    /// What is written, in order.
    pub parts: &'static [Part],
}

/// A piece of a [`Pattern`].
#[derive(Debug)]
pub enum Part {
    /// Text that is written as it stands.
    Text(&'static str),
    /// The value of a variable.
    Variable(&'static str),
    /// The plural of a variable, which Fluent writes `$room-plural`.
    Plural(&'static str),
    /// A form of a variable that falls back to the variable itself, which Fluent writes `$resource-one`.
    Form(&'static str, &'static str),
    /// A variable after "a" or "an", which Fluent writes `$room-indefinite`.
    Indefinite(&'static str),
    /// The first of the variants whose key matches a variable, or else the last.
    Select(&'static str, &'static [(&'static str, &'static [Part])]),
}

/// The message for a few fixed words that a public field holds in English, such as `be opened or shut`.
///
/// It is the one among `patterns` whose key begins with `phrase-` and whose text is those words.
pub fn phrase(patterns: &'static [Pattern], words: &str) -> Value {
    let found = find_phrase(patterns, words);
    debug_assert!(found.is_some(), "no phrase reads `{words}`");
    found.map_or_else(|| text(words), |(pattern, _)| Message::new(pattern).into())
}

/// Deserialises a [`phrase`] as the static text that `patterns` have for it.
pub fn read_phrase<'de, D: Deserializer<'de>>(
    patterns: &'static [Pattern],
    deserializer: D,
) -> Result<&'static str, D::Error> {
    let words = String::deserialize(deserializer)?;
    let unknown = || D::Error::custom(format_args!("the game has no phrase `{}`", words.escape_debug()));
    find_phrase(patterns, &words).map(|(_, text)| text).ok_or_else(unknown)
}

fn find_phrase(patterns: &'static [Pattern], words: &str) -> Option<(&'static Pattern, &'static str)> {
    patterns.iter().find_map(|pattern| match pattern.parts {
        &[Part::Text(text)] if text == words && pattern.key.starts_with("phrase-") => Some((pattern, text)),
        _ => None,
    })
}

pub(super) fn write_parts(f: &mut fmt::Formatter<'_>, parts: &[Part], message: &Message) -> fmt::Result {
    let value = |name: &str| {
        let value = message.value(name);
        debug_assert!(value.is_some(), "`{}` was not given `{name}`", message.key());
        value
    };
    let string = |name| value(name).map_or_else(String::new, Value::to_string);
    let form = |name, attribute| value(name)?.form(attribute).map(String::from);
    parts.iter().try_for_each(|part| match *part {
        Part::Text(text) => f.write_str(text),
        Part::Variable(name) => value(name).map_or(Ok(()), |value| write_value(f, value)),
        Part::Plural(name) => f.write_str(&form(name, "plural").unwrap_or_else(|| prose::plural(&string(name)))),
        Part::Form(name, attribute) => f.write_str(&form(name, attribute).unwrap_or_else(|| string(name))),
        Part::Indefinite(name) => f.write_str(&prose::with_article(&string(name))),
        Part::Select(name, variants) => {
            let matching = value(name).and_then(|value| variants.iter().find(|(key, _)| selects(value, key)));
            matching.or(variants.last()).map_or(Ok(()), |(_, parts)| write_parts(f, parts, message))
        }
    })
}

fn selects(value: &Value, key: &str) -> bool {
    match value {
        Value::Word(word) => word == key,
        &Value::Number(number) if key == "one" => number == Amount::ONE || number == -Amount::ONE,
        &Value::Number(number) => key.parse().is_ok_and(|whole| number == Amount::whole(whole)),
        _ => false,
    }
}

pub(super) fn write_value(f: &mut fmt::Formatter<'_>, value: &Value) -> fmt::Result {
    match value {
        Value::Number(number) => write!(f, "{number}"),
        Value::Word(word) => f.write_str(word),
        Value::Text(text) | Value::Term { name: Some(text), .. } => f.write_str(text),
        Value::Thing { name: Some(name), .. } => write_value(f, name),
        Value::Term { id, .. } | Value::Thing { id, .. } => f.write_str(&id.title()),
        Value::Message(message) => write!(f, "{message}"),
        Value::List { joint, items } => items.iter().enumerate().try_for_each(|(index, item)| {
            if index > 0 {
                write_joint(f, joint.before(index, items.len()))?;
            }
            write_value(f, item)
        }),
    }
}

/// Writes what stands between the two variables of a joint's message.
fn write_joint(f: &mut fmt::Formatter<'_>, joint: Joint) -> fmt::Result {
    joint
        .pattern()
        .parts
        .iter()
        .try_for_each(|part| if let Part::Text(text) = part { f.write_str(text) } else { Ok(()) })
}
