//! The bounds on the types that people write in files.

use core::fmt;

#[cfg(feature = "schema")]
use schemars::JsonSchema as Described;
use serde::{Serialize, de::DeserializeOwned};

/// A type that people write in files, such as a command. It can be serialized and deserialized, and with the `schema`
/// feature it has a JSON Schema. It is implemented for every such type.
pub trait Document: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + Described {}

impl<T: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned + Described> Document for T {}

/// Stands in for `JsonSchema` when the `schema` feature is off.
#[cfg(not(feature = "schema"))]
pub trait Described {}

#[cfg(not(feature = "schema"))]
impl<T> Described for T {}
