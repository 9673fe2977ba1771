//! Selecting events by kind and by subject.

use alloc::vec::Vec;

use serde::Serialize;
use serde_json::Value;

use crate::{traits::Event, values::Name};

/// Which events are wanted. By default, all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventFilter {
    kinds: Vec<Name>,
    subjects: Vec<Name>,
}

impl EventFilter {
    /// Keeps only events of these [kinds](crate::traits::Ruleset::event_kinds). An empty list allows every kind.
    #[must_use]
    pub fn of_kinds(self, kinds: impl IntoIterator<Item = Name>) -> Self {
        Self { kinds: kinds.into_iter().collect(), ..self }
    }

    /// Keeps only events that name any of these rooms, inhabitants, resources or ids. An empty list allows every event.
    #[must_use]
    pub fn about(self, subjects: impl IntoIterator<Item = Name>) -> Self {
        Self { subjects: subjects.into_iter().collect(), ..self }
    }

    /// Whether an event is wanted.
    pub fn admits<H: Serialize>(&self, event: &Event<H>) -> bool {
        if *self == Self::default() {
            return true;
        }
        let Ok(Value::Object(mut fields)) = serde_json::to_value(&event.what) else { return false };
        let kind = fields.remove("event").unwrap_or_default();
        (self.kinds.is_empty() || mentions(&kind, &self.kinds))
            && (self.subjects.is_empty() || fields.values().any(|field| mentions(field, &self.subjects)))
    }
}

fn mentions(value: &Value, names: &[Name]) -> bool {
    match value {
        Value::String(text) => names.iter().any(|name| name.as_str() == text),
        Value::Array(items) => items.iter().any(|item| mentions(item, names)),
        Value::Object(fields) => fields.values().any(|field| mentions(field, names)),
        _ => false,
    }
}
