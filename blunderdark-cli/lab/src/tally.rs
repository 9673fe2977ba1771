//! Counting a game's events by kind, and adding up their fields.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem,
};

use blunderdark_core::{Amount, Total};
use serde::Serialize;

use crate::figures;

/// A kind of event whose name ends in this reports how something turned out, such as a battle.
pub const OUTCOME_SUFFIX: &str = "-ended";

/// The running values of the `events.` measures.
#[derive(Default)]
pub struct EventTally {
    /// The measures that were asked for, with no day.
    asked: Vec<String>,
    /// Whether to count every outcome too, and add up all its numbers.
    has_outcomes: bool,
    /// Whether each variant is of interest, by the hash of its discriminant. Only those that are get serialised.
    variants: BTreeMap<u64, bool>,
    pub totals: BTreeMap<String, Total>,
}

impl EventTally {
    pub fn ask(&mut self, measure: &str) {
        if measure.starts_with("events.") && !self.asked.iter().any(|it| it == measure) {
            self.asked.push(measure.into());
        }
    }

    pub fn ask_for_outcomes(&mut self) {
        self.has_outcomes = true;
    }

    pub fn add<H: Serialize>(&mut self, happening: &H) {
        if self.asked.is_empty() && !self.has_outcomes {
            return;
        }
        let variant = BuildHasherDefault::<DefaultHasher>::default().hash_one(mem::discriminant(happening));
        if self.variants.get(&variant) != Some(&false) {
            let is_of_interest = self.add_json(&serde_json::to_value(happening).unwrap_or_default());
            self.variants.insert(variant, is_of_interest);
        }
    }

    /// Returns whether events of this kind are of interest.
    fn add_json(&mut self, event: &serde_json::Value) -> bool {
        let (Some(kind), Some(fields)) = (event["event"].as_str(), event.as_object()) else { return false };
        let is_outcome = self.has_outcomes && kind.ends_with(OUTCOME_SUFFIX);
        if !is_outcome && !self.asked.iter().any(|it| it.split('.').nth(1) == Some(kind)) {
            return false;
        }
        let one = Total::from(Amount::ONE);
        let mut parts = vec![(format!("events.{kind}"), one)];
        for (field, value) in fields.iter().filter(|(field, _)| *field != "event") {
            // A number is added up under its field's name, and a word is counted under itself.
            let (name, amount, is_usual) = match (figures::number(value), value.as_str()) {
                (Some(number), _) => (field.as_str(), number, is_outcome),
                (None, Some(word)) => (word, one, false),
                (None, None) => continue,
            };
            let measure = format!("events.{kind}.{name}");
            if (is_usual || self.asked.contains(&measure)) && parts.iter().all(|(other, _)| *other != measure) {
                parts.push((measure, amount));
            }
        }
        for (measure, amount) in parts {
            let total = self.totals.entry(measure).or_default();
            *total = *total + amount;
        }
        true
    }
}
