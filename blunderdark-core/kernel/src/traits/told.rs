//! English beside the key and values of an event or a refusal.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::{Serialize, Serializer};

/// Something for a frontend to show. In JSON it has its own key and values, to translate by, and its English as `text`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Told{T}"))]
pub struct Told<T> {
    #[serde(flatten)]
    what: T,
    /// The same in English.
    text: String,
}

impl<T: Display> Told<T> {
    /// Adds the English.
    pub fn new(what: T) -> Self {
        Self { text: what.to_string(), what }
    }
}

pub fn maybe<S: Serializer>(what: &Option<impl Display + Serialize>, serializer: S) -> Result<S::Ok, S::Error> {
    what.as_ref().map(Told::new).serialize(serializer)
}

pub fn each<S: Serializer>(all: &[impl Display + Serialize], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(all.iter().map(Told::new))
}
