//! Game data, loaded as the command line loads it.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use blunderdark_core::Ruleset;
use blunderdark_data::{GameData, Sources};
use blunderdark_lab::DataSource;
use pyo3::prelude::*;
use serde_json::json;

use crate::{error::Failure, with_ruleset};

/// Game data that has been checked.
#[pyclass(frozen, module = "blunderdark._native")]
pub(crate) struct Data(pub(crate) GameData);

#[pymethods]
impl Data {
    /// Loads a folder, a compiled file or the built-in data, with changes. With a `ruleset`, it loads that one alone.
    #[staticmethod]
    fn load(
        py: Python<'_>,
        path: Option<PathBuf>,
        patches: Vec<PathBuf>,
        sets: Vec<String>,
        ruleset: Option<&str>,
    ) -> Result<Self, Failure> {
        let source = DataSource { path, patches, sets, ..DataSource::default() };
        // The warnings are read from the data afterwards, with their positions.
        py.detach(|| match ruleset {
            Some(name) => with_ruleset!(name, R => Ok(Self(source.load_for::<R>(&mut |_| ())?))),
            None => Ok(Self(source.load(&mut |_| ())?)),
        })
    }

    /// Loads the text that `to_json` gave.
    #[new]
    fn new(py: Python<'_>, compiled: &str) -> Result<Self, Failure> {
        Ok(Self(py.detach(|| GameData::load(&Sources::from_compiled("compiled data", compiled), &[]))?))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_json(),)
    }

    /// The `data` with which a session is opened.
    fn packed(&self, ruleset: &str) -> Result<String, Failure> {
        with_ruleset!(ruleset, R => {
            self.0.content::<R>()?;
            Ok(BASE64_STANDARD.encode(self.0.pack::<R>().unwrap_or_default()))
        })
    }

    fn fingerprint(&self, ruleset: &str) -> Result<String, Failure> {
        with_ruleset!(ruleset, R => Ok(R::fingerprint(&*self.0.content::<R>()?).to_string()))
    }

    /// The path and the text of each value that a path with wildcards matches.
    fn values(&self, ruleset: &str, path: &str) -> Result<Vec<(String, String)>, Failure> {
        with_ruleset!(ruleset, R => Ok(self.0.values::<R>(path)))
    }

    /// The warnings, as a JSON list of places.
    fn warnings(&self) -> String {
        json!(self.0.warnings()).to_string()
    }
}
