//! The list of rulesets whose game data a program can load.

use std::{
    collections::BTreeMap,
    fmt,
    path::Path,
    sync::{Arc, LazyLock},
};

use blunderdark_core::{
    Ruleset,
    bot::Autoplay,
    kernel::values::prose,
    registry::{self, Visitor},
};
use serde_json::Value as Json;

use crate::{
    Diagnostics, GameData, Patch, Sources,
    loader::{self, Loader},
    schema,
};

/// The rulesets whose game data a program can load.
///
/// [`GameData::load`] and [`schemas`](crate::schemas) use the [built-in](Rulesets::built_in) list. A program with a game of its
/// own makes a list that has that game, and calls the methods here instead.
///
/// ```
/// use blunderdark_core::farm::Farm;
/// use blunderdark_data::Rulesets;
///
/// let rulesets = Rulesets::none().with::<Farm>();
/// assert_eq!(rulesets.names(), ["farm"]);
/// let data = rulesets.load(&blunderdark_gamedata::sources(), &[])?;
/// assert!(data.content::<Farm>().is_ok());
/// assert_eq!(data.warnings()[0].message, "this program leaves out the `dungeon` ruleset, so its data is not read");
/// # Ok::<(), blunderdark_data::Diagnostics>(())
/// ```
#[derive(Clone)]
pub struct Rulesets(Vec<Arc<dyn Loader>>);

impl Rulesets {
    /// The rulesets of `blunderdark-core` whose features are on in this build.
    pub fn built_in() -> Self {
        struct Collect(Vec<Arc<dyn Loader>>);
        impl Visitor for Collect {
            fn visit<R: Autoplay>(&mut self) {
                self.0.push(loader::new::<R>());
            }
        }
        // The loaders are shared, so that each generates its schema only once.
        static BUILT_IN: LazyLock<Rulesets> = LazyLock::new(|| {
            let mut loaders = Collect(Vec::new());
            registry::visit_each(&mut loaders);
            Rulesets(loaders.0)
        });
        BUILT_IN.clone()
    }

    /// An empty list.
    pub fn none() -> Self {
        Self(Vec::new())
    }

    /// Adds a ruleset at the end, unless it is already listed. Rulesets are told apart by [name](Ruleset::NAME), so a new
    /// game must not have the name of a built-in one.
    #[must_use]
    pub fn with<R: Ruleset>(mut self) -> Self {
        if self.get(R::NAME).is_none() {
            self.0.push(loader::of::<R>());
        }
        self
    }

    /// The name of each ruleset, in order. It is also the name of the ruleset's folder.
    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|loader| loader.name()).collect()
    }

    /// Reads a folder of game data, or a compiled JSON file, as [`Sources::read`] does for the built-in rulesets.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Sources, Diagnostics> {
        Sources::read_for(path.as_ref(), self.known_names())
    }

    /// Loads each of these rulesets that the sources have, as [`GameData::load`] does for the built-in ones.
    pub fn load(&self, sources: &Sources, patches: &[Patch]) -> Result<GameData, Diagnostics> {
        GameData::load_all(self, sources, patches)
    }

    /// Loads one ruleset, as [`GameData::load_for`] does. Folders and patches for the others in this list are skipped, where
    /// they would otherwise be reported as unknown.
    pub fn load_for<R: Ruleset>(&self, sources: &Sources, patches: &[Patch]) -> Result<GameData, Diagnostics> {
        GameData::load_one(&self.clone().with::<R>(), &loader::of::<R>(), sources, patches)
    }

    /// A JSON Schema for each kind of YAML file of these rulesets, named as in [`schemas`](crate::schemas).
    pub fn schemas(&self) -> BTreeMap<String, Json> {
        schema::of_files(self, None)
    }

    /// The same [schemas](Self::schemas), with the ids in `data` for an editor to suggest. They accept any other id too.
    pub fn schemas_for(&self, data: &GameData) -> BTreeMap<String, Json> {
        schema::of_files(self, Some(data))
    }

    /// The one ruleset that some data and its patches are meant for: the only one that the data has, or else the one that every
    /// patch names or fits best. A patch that is for several rulesets alike has no say. Nothing is checked.
    pub fn intended(&self, sources: &Sources, patches: &[Patch]) -> Option<&'static str> {
        GameData::intended(self, &*sources.recognising(self).ok()?, patches)
    }

    pub(crate) fn loaders(&self) -> &[Arc<dyn Loader>] {
        &self.0
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Arc<dyn Loader>> {
        self.0.iter().find(|loader| loader.name() == name)
    }

    /// The repository's rulesets that are not in this list.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = &'static str> {
        registry::ALL_NAMES.iter().copied().filter(|name| self.get(name).is_none())
    }

    /// The names that are recognised as rulesets in folders and patches: those in the list, and those left out.
    pub(crate) fn known_names(&self) -> Vec<&'static str> {
        self.names().into_iter().chain(self.left_out()).collect()
    }

    /// The names for a message: `` `dungeon` and `farm` ``.
    pub(crate) fn listed(&self) -> String {
        prose::list(self.names().iter().map(|name| format!("`{name}`")), "and")
    }

    /// Advice for a message about a ruleset that is not in the list.
    pub(crate) fn choices(&self) -> String {
        format!("{} {}", if self.0.len() == 1 { "the only ruleset is" } else { "the rulesets are" }, self.listed())
    }
}

impl fmt::Debug for Rulesets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rulesets").field(&self.names()).finish()
    }
}

/// The names that are recognised as rulesets where only `ruleset` is given and there is no list.
pub(crate) fn known_names_with(ruleset: &'static str) -> Vec<&'static str> {
    let own = Some(ruleset).filter(|name| !registry::ALL_NAMES.contains(name));
    registry::ALL_NAMES.iter().copied().chain(own).collect()
}
