//! The steps of loading that depend on a ruleset's types, behind a trait object so that the rest is not generic.

use std::{
    any::Any,
    fmt::Debug,
    marker::PhantomData,
    sync::{Arc, OnceLock},
};

use blunderdark_core::{Compiled, Problem, Ruleset, registry};
use serde_json::Value as Json;

use crate::{Rulesets, reader::SchemaReader, scenario::ScenarioDef, schema, shape::Schema};

/// Loads one ruleset's game data.
pub(crate) trait Loader: Debug + Send + Sync {
    fn name(&self) -> &'static str;

    /// The schema of the ruleset's game data, as one document.
    fn schema(&self) -> Schema<'_>;

    /// The schema of one of the ruleset's scenarios.
    fn scenario_schema(&self) -> Json;

    /// Reads the ruleset's definition. If that fails, the reader has reported why.
    fn read(&self, reader: &mut SchemaReader<'_>) -> Option<Arc<dyn Definition>>;
}

/// Any ruleset's [`Ruleset::Definition`].
pub(crate) trait Definition: Any + Debug + Send + Sync {
    /// Checks the definition, and gives the ruleset's [`Ruleset::Content`].
    fn compile(&self) -> Result<Arc<dyn Any + Send + Sync>, Vec<Problem>>;

    fn insert_into(&self, compiled: &mut Compiled);

    fn pack(&self) -> Vec<u8>;
}

/// The loader of a ruleset, built in or not.
///
/// A YAML reader is a lot of code. The choice is made in a constant so that the reader of a built-in ruleset is compiled once, in
/// this crate, and not again in each crate that calls this function.
pub(crate) fn of<R: Ruleset>() -> Arc<dyn Loader> {
    let make: fn() -> Arc<dyn Loader> =
        const { if registry::contains(R::NAME) { || built_in(R::NAME) } else { new::<R> } };
    make()
}

fn built_in(name: &str) -> Arc<dyn Loader> {
    Rulesets::built_in().get(name).expect("the registry visits each ruleset that it names").clone()
}

/// A new loader, whose code is compiled in the calling crate.
pub(crate) fn new<R: Ruleset>() -> Arc<dyn Loader> {
    Arc::new(LoaderOf::<R> { schema: OnceLock::new(), ruleset: PhantomData })
}

#[derive(Debug)]
struct LoaderOf<R> {
    schema: OnceLock<Json>,
    ruleset: PhantomData<R>,
}

impl<R: Ruleset> Loader for LoaderOf<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn schema(&self) -> Schema<'_> {
        Schema::of_ruleset(self.schema.get_or_init(schema::of::<R::Definition>), R::NAME)
    }

    fn scenario_schema(&self) -> Json {
        schema::of::<ScenarioDef<R>>()
    }

    fn read(&self, reader: &mut SchemaReader<'_>) -> Option<Arc<dyn Definition>> {
        Some(Arc::new(DefinitionOf::<R>(reader.read(self.schema())?)))
    }
}

#[derive(Debug)]
pub(crate) struct DefinitionOf<R: Ruleset>(pub(crate) R::Definition);

impl<R: Ruleset> Definition for DefinitionOf<R> {
    fn compile(&self) -> Result<Arc<dyn Any + Send + Sync>, Vec<Problem>> {
        Ok(R::compile(&self.0)?)
    }

    fn insert_into(&self, compiled: &mut Compiled) {
        compiled.insert::<R>(&self.0);
    }

    fn pack(&self) -> Vec<u8> {
        Compiled::pack::<R>(&self.0)
    }
}
