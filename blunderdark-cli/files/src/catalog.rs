//! The rulesets that a program knows, with their built-in game data.

use std::{any::Any, sync::Arc};

use blunderdark_core::{Ruleset, bot::Autoplay, registry};
use blunderdark_data::{Rulesets, Sources};

/// The rulesets that a program knows, each with the YAML files that are embedded for it.
#[derive(Clone)]
pub struct Catalog {
    rulesets: Rulesets,
    files: Vec<(&'static str, &'static str)>,
    /// The rulesets whose content comes ready packed from `blunderdark-gamedata`.
    packed: Vec<(&'static str, LoadPacked)>,
}

type LoadPacked = fn() -> Arc<dyn Any + Send + Sync>;

impl Catalog {
    /// The built-in rulesets that this build has.
    pub fn built_in() -> Self {
        struct Collect(Vec<(&'static str, LoadPacked)>);
        impl registry::Visitor for Collect {
            fn visit<R: Autoplay>(&mut self) {
                self.0.push((R::NAME, || blunderdark_gamedata::content::<R>()));
            }
        }
        let mut packed = Collect(Vec::new());
        registry::visit_each(&mut packed);
        Self { rulesets: Rulesets::built_in(), files: blunderdark_gamedata::FILES.to_vec(), packed: packed.0 }
    }

    /// No rulesets at all.
    pub fn none() -> Self {
        Self { rulesets: Rulesets::none(), files: Vec::new(), packed: Vec::new() }
    }

    /// Adds a ruleset. If it is already listed, only its files are replaced.
    ///
    /// `files` has the path and the text of each YAML file. Only those in the ruleset's folder are used, so a path
    /// begins with the ruleset's name: `apiary/hives.yaml`.
    #[must_use]
    pub fn with<R: Ruleset>(mut self, files: &[(&'static str, &'static str)]) -> Self {
        self.files.retain(|&(path, _)| folder_of(path) != R::NAME);
        self.files.extend(files.iter().filter(|&&(path, _)| folder_of(path) == R::NAME));
        self.packed.retain(|&(name, _)| name != R::NAME);
        Self { rulesets: self.rulesets.with::<R>(), ..self }
    }

    /// The loaders of the rulesets.
    pub fn rulesets(&self) -> &Rulesets {
        &self.rulesets
    }

    /// The name of each ruleset, in the order in which they were added.
    pub fn names(&self) -> Vec<&'static str> {
        self.rulesets.names()
    }

    /// The path and the text of each embedded YAML file.
    pub fn files(&self) -> &[(&'static str, &'static str)] {
        &self.files
    }

    pub(crate) fn sources(&self) -> Sources {
        Sources::from_files(self.files.iter().copied())
    }

    /// A ruleset's built-in content, if it can be had without parsing YAML.
    pub(crate) fn packed_content<R: Ruleset>(&self) -> Option<Arc<R::Content>> {
        let (_, load) = self.packed.iter().find(|(name, _)| *name == R::NAME)?;
        load().downcast().ok()
    }
}

fn folder_of(path: &str) -> &str {
    path.split_once('/').map_or("", |(folder, _)| folder)
}
