//! A sentence as a key with typed values.

use alloc::{borrow::Cow, collections::BTreeMap, string::ToString, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Names, Part, Pattern, Value, english, text};
use crate::message;

type Variable = (Cow<'static, str>, Value);

/// A sentence, or a part of one: the key of a Fluent message, and the values of its variables. It prints as English.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Message {
    /// The id of a message in the game's Fluent file.
    key: Cow<'static, str>,
    /// The value of each of that message's variables.
    #[serde(serialize_with = "write_map", deserialize_with = "read_map")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<alloc::string::String, Value>"))]
    values: Vec<Variable>,
    /// It is absent from a message that was deserialised, which prints as its key.
    #[serde(skip)]
    english: Option<&'static [Part]>,
}

fn write_map<S: Serializer>(values: &[Variable], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

fn read_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Variable>, D::Error> {
    BTreeMap::deserialize(deserializer).map(Vec::from_iter)
}

impl Message {
    /// The id of the Fluent message.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The name and the value of each variable.
    pub fn values(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.values.iter().map(|(name, value)| (&**name, value))
    }

    /// The value of one variable.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values().find(|it| it.0 == name).map(|it| it.1)
    }

    /// The same message, with a name for each piece of content and each thing that it mentions.
    #[must_use]
    pub fn named(mut self, names: &Names) -> Self {
        self.each_value(&mut |value| names.fill(value));
        self
    }

    /// A message with no values yet. [`message!`](crate::message) calls this.
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(pattern: &'static Pattern) -> Self {
        Self { key: pattern.key.into(), values: Vec::new(), english: Some(pattern.parts) }
    }

    /// Gives a variable its value. [`message!`](crate::message) calls this.
    #[doc(hidden)]
    #[inline(never)]
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.push(name, value.into());
        self
    }

    #[inline(never)]
    fn push(&mut self, name: &'static str, value: Value) {
        self.values.push((name.into(), value));
    }

    /// Text that is shown as it stands in every language.
    #[doc(hidden)]
    pub fn verbatim(words: impl fmt::Display) -> Self {
        text(words.to_string()).into()
    }

    /// Gives a deserialised message its English again, from a ruleset's `patterns` and the kernel's.
    #[doc(hidden)]
    #[must_use]
    pub fn with_english(mut self, patterns: &'static [Pattern]) -> Self {
        let find = |message: &mut Self| {
            let mut all = patterns.iter().chain(&crate::english::PATTERNS);
            message.english = message.english.or_else(|| all.find(|it| it.key == message.key).map(|it| it.parts));
        };
        find(&mut self);
        self.each_value(&mut |value| {
            if let Value::Message(message) = value {
                find(message);
            }
        });
        self
    }

    /// Visits every value, at any depth.
    pub(super) fn each_value(&mut self, visit: &mut dyn FnMut(&mut Value)) {
        self.values.iter_mut().for_each(|(_, value)| value.walk(visit));
    }
}

/// A value that is not itself a message stands alone in the message `value`.
impl From<Value> for Message {
    fn from(value: Value) -> Self {
        if let Value::Message(message) = value { message } else { message!(VALUE, value) }
    }
}

/// The order of the values does not matter.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
            && self.values.len() == other.values.len()
            && self.values().all(|(name, value)| other.value(name) == Some(value))
    }
}

impl Eq for Message {}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.english {
            Some(parts) => english::write_parts(f, parts, self),
            None => f.write_str(&self.key),
        }
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({:?})", self.key, self.to_string())
    }
}

/// Something that a player can be told, such as an event or a refusal.
pub trait Tell: fmt::Display {
    /// What the player is told. It has no names until it is [named](Message::named), and prints ids in title case.
    ///
    /// By default it is the English text, which can't be translated.
    fn message(&self) -> Message {
        Message::verbatim(self)
    }
}

impl<T: Tell> Tell for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::Date,
        text::{Joint, term},
        values::{Amount, Percent, Span},
    };

    #[test]
    fn a_count_selects_its_plural() {
        assert_eq!([1, 2].map(|count| Value::from(Span::ticks(count)).to_string()), ["1 tick", "2 ticks"]);
    }

    #[test]
    fn values_read_as_they_are_written_in_game_data() {
        let bonus = Value::from(Percent(Amount::from_millionths(125_000))).signed();
        let all = [Span::minutes(1530).into(), Date::at_minute(1530).into(), bonus];
        assert_eq!(Value::list(Joint::And, all).to_string(), "1d 1h 30m, day 2 01:30 and +12.5%");
    }

    #[test]
    fn a_message_is_a_key_with_typed_values_in_json_and_can_be_read_back() {
        let message = message!(AMOUNT_OF, amount = 25, resource = term("resource", "dark-coins".parse().unwrap()));
        let json = serde_json::to_string(&message).unwrap();
        let values = r#""amount":{"number":"25"},"resource":{"term":{"kind":"resource","id":"dark-coins","name":null,"forms":{}}}"#;
        assert_eq!(json, alloc::format!(r#"{{"key":"amount-of","values":{{{values}}}}}"#));

        let from_json: Message = serde_json::from_str(&json).unwrap();
        let from_bytes: Message = postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()).unwrap();
        assert_eq!([&from_json, &from_bytes], [&message; 2]);
        assert_eq!(from_json.with_english(&[]).to_string(), "25 Dark Coins");
    }
}
