//! Why a request fails.

use std::fmt::Display;

use blunderdark_data::{Diagnostic, Diagnostics};
use schemars::JsonSchema;
use serde::Serialize;

use crate::notes::Verification;

/// Why a request failed.
#[derive(Clone, Debug, Serialize, JsonSchema, thiserror::Error)]
#[schemars(rename = "Failure")]
#[error("{message}")]
pub struct Error {
    /// `bad-request`, `bad-data`, `bad-save`, `bad-log`, `unverified-log`, `unknown` or `broken`.
    code: &'static str,
    /// What went wrong, in words.
    message: String,
    /// For game data: each mistake, with its file, line and column.
    places: Vec<Diagnostic>,
    /// For a log that `allowUnverified` would open: the result of comparing it with its checkpoints.
    #[serde(skip_serializing_if = "Option::is_none")]
    verification: Option<Box<Verification>>,
}

impl Error {
    /// `bad-request`, `bad-data`, `bad-save`, `bad-log`, `unverified-log`, `unknown` or `broken`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A request that can't be read, or makes no sense now.
    pub fn bad_request(why: impl Display) -> Self {
        Self::new("bad-request", why)
    }

    /// The error that a panic is turned into before it can reach another language.
    pub fn broken() -> Self {
        Self::new("broken", "the library has a fault, and this game can't go on")
    }

    pub(crate) fn new(code: &'static str, why: impl Display) -> Self {
        Self { code, message: why.to_string(), places: Vec::new(), verification: None }
    }

    pub(crate) fn with_verification(self, found: Verification) -> Self {
        Self { verification: Some(Box::new(found)), ..self }
    }

    pub(crate) fn unknown(what: &str, name: &str) -> Self {
        Self::new("unknown", format_args!("there is no {what} called `{}`", name.escape_debug()))
    }
}

impl From<Diagnostics> for Error {
    fn from(errors: Diagnostics) -> Self {
        Self { places: errors.as_slice().to_vec(), ..Self::new("bad-data", errors) }
    }
}
