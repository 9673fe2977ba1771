//! How the report has changed in a step.
//!
//! The last report is kept, and compared with the new one as typed values, so only what differs is serialised. `typed` has
//! the ways of comparing, and `reports` says which field uses which. Any field that it leaves out is compared as JSON, by `text`,
//! so a new field of a report is never missed. `writer` writes the changes in either form.

mod reports;
mod text;
mod typed;
mod writer;

use blunderdark_core::Ruleset;
use schemars::{Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value as Json;

use self::writer::Writer;
pub(crate) use self::{reports::Comparable, writer::KeyedChange};

/// The form in which changes are asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// They are not asked for.
    #[default]
    Omitted,
    /// A JSON Patch (RFC 6902), which finds an item of a list by its position.
    Patch,
    /// A list of [`KeyedChange`], which finds an item of a list by its name.
    Keyed,
}

impl Form {
    pub(crate) fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"enum": [true, false, "keyed"]})
    }
}

impl<'de> Deserialize<'de> for Form {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Json::deserialize(deserializer)? {
            Json::Bool(false) => Ok(Self::Omitted),
            Json::Bool(true) => Ok(Self::Patch),
            Json::String(word) if word == "keyed" => Ok(Self::Keyed),
            _ => Err(de::Error::custom(r#"`changes` is true, false or "keyed""#)),
        }
    }
}

/// The report of the present game, if the last step asked for changes.
pub(crate) struct LastReport<R: Ruleset>(Option<R::Report>);

impl<R: Ruleset> Default for LastReport<R> {
    fn default() -> Self {
        Self(None)
    }
}

/// A copy of a game makes its own report when it needs one, so that forking stays cheap.
impl<R: Ruleset> Clone for LastReport<R> {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl<R: Ruleset<Report: Comparable>> LastReport<R> {
    /// Call this before a step, and [`LastReport::after`] after it.
    pub(crate) fn before(&mut self, form: Form, state: &R) {
        self.0 = (form != Form::Omitted).then(|| self.0.take().unwrap_or_else(|| state.report()));
    }

    /// The changes as a JSON array, if they were asked for.
    pub(crate) fn after(&mut self, form: Form, state: &R) -> Option<String> {
        let old = self.0.take()?;
        let mut writer = Writer::new(form);
        Comparable::compare(&mut writer, old, self.0.insert(state.report()));
        Some(writer.finish())
    }
}
