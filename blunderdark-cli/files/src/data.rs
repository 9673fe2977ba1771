//! Choosing and loading game data.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::Ruleset;
use blunderdark_data::{Diagnostics, GameData, Patch, Sources};

use crate::{Catalog, has_extension};

/// Where game data comes from, and the changes that are made to it. The default is the built-in data, unchanged.
#[derive(Clone)]
pub struct DataSource {
    /// The rulesets that can be loaded, and the data that is used if there is no `path`.
    pub catalog: Arc<Catalog>,
    /// A folder of YAML files, or a compiled JSON file.
    pub path: Option<PathBuf>,
    /// YAML files of changes, which are applied in order.
    pub patches: Vec<PathBuf>,
    /// Single values as `PATH=VALUE`, which are applied after the patches.
    pub sets: Vec<String>,
}

impl Default for DataSource {
    fn default() -> Self {
        Self::new(Catalog::built_in())
    }
}

impl DataSource {
    /// The data that is embedded in a catalog, unchanged.
    pub fn new(catalog: impl Into<Arc<Catalog>>) -> Self {
        Self { catalog: catalog.into(), path: None, patches: Vec::new(), sets: Vec::new() }
    }

    /// The built-in data of the same catalog, unchanged.
    #[must_use]
    pub fn to_built_in(&self) -> Self {
        Self::new(self.catalog.clone())
    }

    /// Whether this is the built-in data, unchanged.
    pub fn is_built_in(&self) -> bool {
        self.path.is_none() && self.patches.is_empty() && self.sets.is_empty()
    }

    /// The data with some more values, each as `PATH=VALUE`.
    #[must_use]
    pub fn with_sets(&self, sets: impl IntoIterator<Item = String>) -> Self {
        Self { sets: self.sets.iter().cloned().chain(sets).collect(), ..self.clone() }
    }

    /// The data after a change. A patch is applied on top of this data, and a folder or a compiled file replaces it.
    #[must_use]
    pub fn changed_by(&self, change: &Path) -> Self {
        if change.is_dir() || has_extension(change, "json") {
            return Self { path: Some(change.into()), ..self.to_built_in() };
        }
        Self { patches: [&self.patches[..], &[change.into()]].concat(), ..self.clone() }
    }

    /// Loads every ruleset that the data has. `warn` is given each warning as a finished message.
    pub fn load(&self, warn: &mut dyn FnMut(&str)) -> Result<GameData, Diagnostics> {
        let (sources, patches) = self.read()?;
        report_warnings(self.catalog.rulesets().load(&sources, &patches), &sources, warn)
    }

    /// Loads the data of one ruleset.
    pub fn load_for<R: Ruleset>(&self, warn: &mut dyn FnMut(&str)) -> Result<GameData, Diagnostics> {
        let (sources, patches) = self.read()?;
        if patches.iter().any(Patch::passes_over::<R>) {
            warn(&format!("warning: a patch is for another game, and changes nothing in the {}", R::NAME));
        }
        report_warnings(self.catalog.rulesets().load_for::<R>(&sources, &patches), &sources, warn)
    }

    /// Loads only a ruleset's content, which is much quicker for the built-in data, since that needs no parsing.
    pub fn content<R: Ruleset>(&self, warn: &mut dyn FnMut(&str)) -> Result<Arc<R::Content>, Diagnostics> {
        let packed = self.is_built_in().then(|| self.catalog.packed_content::<R>()).flatten();
        packed.map_or_else(|| self.load_for::<R>(warn)?.content::<R>(), Ok)
    }

    /// The one ruleset that the data and its changes are meant for, if they show it.
    pub fn intended_ruleset(&self) -> Option<&'static str> {
        let (sources, patches) = self.read().ok()?;
        self.catalog.rulesets().intended(&sources, &patches)
    }

    fn read(&self) -> Result<(Sources, Vec<Patch>), Diagnostics> {
        let sources = match &self.path {
            Some(path) => self.catalog.rulesets().read(path)?,
            None => self.catalog.sources(),
        };
        let mut patches = self.patches.iter().map(Patch::read).collect::<Result<Vec<_>, _>>()?;
        patches.extend(self.sets.iter().map(|set| Patch::set(set)));
        Ok((sources, patches))
    }
}

fn report_warnings(
    loaded: Result<GameData, Diagnostics>,
    sources: &Sources,
    warn: &mut dyn FnMut(&str),
) -> Result<GameData, Diagnostics> {
    match &loaded {
        Ok(data) => data.warnings().iter().for_each(|warning| warn(&warning.to_string())),
        // A file that was not read may be the cause of the errors.
        Err(_) => sources.unread().iter().for_each(|file| {
            warn(&format!("warning: {file} is not read: game data is .yaml files in a ruleset's folder"));
        }),
    }
    loaded
}
