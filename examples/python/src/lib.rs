//! The native part of the Python package, `blunderdark._native`. The package's API is the Python code in `package/`,
//! which wraps it, and `_native.pyi` there has its types.

mod bot;
mod data;
mod error;
mod lab;
mod session;
mod training;

use blunderdark_core::{Ruleset, Span};
use pyo3::prelude::*;

use self::error::Failure;

/// The JSON Schemas of requests and answers.
#[pyfunction]
fn schemas() -> String {
    blunderdark_host::types()
}

/// The ticks in a length of time, such as `1d 12h`.
#[pyfunction]
fn ticks(ruleset: &str, span: &str) -> Result<u32, Failure> {
    let span: Span = span.parse().map_err(Failure::bad_request)?;
    with_ruleset!(ruleset, R => Ok(span.in_ticks(R::TICKS_PER_MINUTE).0))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<data::Data>()?;
    module.add_class::<session::Session>()?;
    module.add_class::<training::Episode>()?;
    module.add_class::<training::Task>()?;
    module.add_function(wrap_pyfunction!(lab::balance, module)?)?;
    module.add_function(wrap_pyfunction!(ticks, module)?)?;
    module.add_function(wrap_pyfunction!(schemas, module)?)
}

/// Evaluates `$body` with `$ruleset` as the type of the ruleset that is called `$name`.
macro_rules! with_ruleset {
    ($name:expr, $ruleset:ident => $body:expr) => {
        match $name {
            "dungeon" => {
                type $ruleset = blunderdark_core::dungeon::Dungeon;
                $body
            }
            "farm" => {
                type $ruleset = blunderdark_core::farm::Farm;
                $body
            }
            other => Err($crate::error::Failure::new(
                "unknown",
                format_args!("there is no ruleset called `{other}`; there are `dungeon` and `farm`"),
            )),
        }
    };
}
use with_ruleset;
