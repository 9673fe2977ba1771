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

    /// Checks that each of `names` is `known`. The error suggests the nearest spelling.
    pub(crate) fn check_spelling(what: &str, names: &[String], known: &[impl AsRef<str>]) -> Result<(), Self> {
        let known = known.iter().map(AsRef::as_ref);
        let Some(name) = names.iter().find(|&name| !known.clone().any(|it| it == name)) else { return Ok(()) };
        let mut error = Self::unknown(what, name);
        if let Some((..=3, nearest)) = known.map(|it| (strsim::levenshtein(it, name), it)).min() {
            error.message += &format!("; did you mean `{nearest}`?");
        }
        Err(error)
    }
}

impl From<Diagnostics> for Error {
    fn from(errors: Diagnostics) -> Self {
        Self { places: errors.as_slice().to_vec(), ..Self::new("bad-data", errors) }
    }
}
