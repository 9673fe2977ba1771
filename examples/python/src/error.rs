//! Turns failures into the exceptions of `blunderdark.errors`.

use std::fmt::Display;

use blunderdark_data::Diagnostics;
use pyo3::prelude::*;
use serde_json::{Value as Json, json};

/// A failure in the JSON form that every binding uses: `{code, message, places}`. It can be made without the GIL.
pub(crate) struct Failure(Json);

impl Failure {
    pub(crate) fn new(code: &str, why: impl Display) -> Self {
        Self(json!({"code": code, "message": why.to_string(), "places": []}))
    }

    pub(crate) fn bad_request(why: impl Display) -> Self {
        Self::new("bad-request", why)
    }
}

impl From<blunderdark_host::Error> for Failure {
    fn from(error: blunderdark_host::Error) -> Self {
        Self(json!(error))
    }
}

impl From<Diagnostics> for Failure {
    fn from(errors: Diagnostics) -> Self {
        blunderdark_host::Error::from(errors).into()
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(failure): Failure) -> Self {
        Python::attach(|py| {
            let errors = py.import("blunderdark.errors");
            let exception = errors.and_then(|it| it.call_method1("_from_json", (failure.to_string(),)));
            exception.map_or_else(|error| error, Self::from_value)
        })
    }
}
