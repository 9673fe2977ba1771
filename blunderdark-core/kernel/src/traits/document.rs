//! What is asked of the types that people write in files.

use core::fmt;

#[cfg(feature = "schema")]
use schemars::JsonSchema as Described;
use serde::{Serialize, de::DeserializeOwned};

/// Something that people write, so it can be read, written and, with the `schema` feature, described.
pub trait Document: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + Described {}

impl<T: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + Described> Document for T {}

#[cfg(not(feature = "schema"))]
pub trait Described {}

#[cfg(not(feature = "schema"))]
impl<T> Described for T {}
