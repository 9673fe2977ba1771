//! Guesses the kind of a YAML file from its keys alone, for frontends that are given a file without its folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use blunderdark_core::{Name, Ruleset};

use crate::{
    diagnostic::Reporter,
    language,
    loader::{self, Loader},
    rulesets::known_names_with,
    shape::{Schema, Shape},
    source::File,
    tree::Node,
    yaml,
};

/// What kind of file a text is.
#[doc(hidden)]
#[derive(Debug)]
pub enum Outline {
    /// One entry or a list of them, as in the folder of a list.
    Entries {
        /// The ids of the entries.
        ids: BTreeSet<Name>,
        /// For each list, how many fields would be unknown or missing there.
        mismatches: BTreeMap<String, usize>,
    },
    /// Sections, as in a patch or a file at the top of a ruleset's folder.
    Sections,
    /// The file is blank, or too malformed to classify.
    Unknown,
}

/// Outlines files for one ruleset.
#[doc(hidden)]
pub struct Outliner(Arc<dyn Loader>);

impl Outliner {
    /// An outliner for the files of `R`.
    pub fn new<R: Ruleset>() -> Self {
        Self(loader::of::<R>())
    }

    /// Whether a folder of this name holds the entries of a list.
    pub fn is_list(&self, folder: &str) -> bool {
        self.0.schema().lists().iter().any(|(list, _)| *list == folder)
    }

    /// Classifies a file. Errors are not reported here, since loading the file will report them.
    pub fn outline(&self, text: &str) -> Outline {
        let Some(root) = yaml::parse(&File::new("", text), &mut Reporter::default()) else { return Outline::Unknown };
        let entries = if root.id().is_some() { std::slice::from_ref(&root) } else { root.items() };
        if !entries.is_empty() {
            let ids = entries.iter().filter_map(|entry| entry.id()?.parse().ok()).collect();
            let lists = self.0.schema().lists().into_iter();
            let mismatches = lists
                .map(|(list, schema)| (list.into(), entries.iter().map(|entry| count_mismatches(entry, schema)).sum()));
            return Outline::Entries { ids, mismatches: mismatches.collect() };
        }
        // An entry that has lost its id may still have a field or two, such as `rules`, with the name of a section.
        let rulesets = known_names_with(self.0.name());
        let is_section = |key: &str| rulesets.contains(&key) || self.0.schema().json()["properties"].get(key).is_some();
        let sections = root.pairs().iter().filter(|pair| is_section(&pair.key)).count();
        if sections > 0 && 2 * sections >= root.pairs().len() { Outline::Sections } else { Outline::Unknown }
    }
}

/// How many fields of an entry would be unknown or missing under this schema.
pub(crate) fn count_mismatches(entry: &Node, schema: Schema<'_>) -> usize {
    let Shape::Record(record) = schema.shape() else { return 0 };
    let mut entry = entry.clone();
    language::translate(&mut entry, schema, &mut Reporter::default());
    let unknown = entry.pairs().iter().filter(|pair| record.field(&pair.key).is_none()).count();
    unknown + record.required().filter(|(key, _)| entry.get(key).is_none()).count()
}
