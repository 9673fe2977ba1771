//! The forms in which a request gives game data.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::{Compiled, CompiledError, Ruleset};
use serde_json::Value as Json;

use crate::{Error, json};

type Content<R> = Arc<<R as Ruleset>::Content>;
type LoadJson<R> = fn(&str) -> Result<Content<R>, CompiledError>;

/// Turns the `data` of a request into content.
#[derive(Clone)]
pub(crate) struct Loader<R: Ruleset> {
    /// Reading compiled JSON takes much code, which a WebAssembly module leaves out.
    load_json: Option<LoadJson<R>>,
}

fn bad_data(why: impl std::fmt::Display) -> Error {
    Error::new("bad-data", why)
}

impl<R: Ruleset> Loader<R> {
    /// A loader of what [`compile`](crate::compile) gives.
    pub(crate) fn of_packed() -> Self {
        Self { load_json: None }
    }

    /// A loader that also reads the JSON that `blunderdark compile` writes.
    pub(crate) fn of_any_form() -> Self {
        Self { load_json: Some(Compiled::load::<R>) }
    }

    /// The content of `data`, or else the built-in content. An answer may be given whole, as JSON or as its text.
    pub(crate) fn content(&self, data: Option<&Json>) -> Result<Content<R>, Error> {
        let Some(data) = data else { return Ok(blunderdark_gamedata::content::<R>()) };
        match data {
            Json::String(text) => match text.trim_start_matches('\u{feff}').trim() {
                text if text.starts_with(['{', '"']) => {
                    self.content(Some(&serde_json::from_slice(text.as_bytes()).map_err(bad_data)?))
                }
                text => Compiled::unpack::<R>(&BASE64_STANDARD.decode(text).map_err(bad_data)?).map_err(bad_data),
            },
            Json::Object(fields) => match (fields.get("ok").or(fields.get("data")), self.load_json) {
                (Some(inner), _) => self.content(Some(inner)),
                (None, Some(load_json)) => load_json(&json(data)).map_err(bad_data),
                (None, None) => {
                    Err(bad_data("give compiled JSON to `compile` as `json`, and use its answer as `data`"))
                }
            },
            _ => Err(Error::bad_request("`data` is what `compile` gives")),
        }
    }
}
