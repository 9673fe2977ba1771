//! Where in the game data an edited file belongs. A browser gives a dropped file's name and not its folder.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use blunderdark_core::{Ruleset, registry};
use blunderdark_data::{Diagnostic, Outline, Outliner};

/// What an edit is used as.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Destination {
    /// The file at this path, replacing any that is there.
    File(String),
    /// A patch, applied after all the files are read.
    Patch,
}

/// Finds the destination of each edit among the files of one ruleset's data.
pub(crate) struct Locator<'a> {
    ruleset: &'static str,
    files: &'a BTreeMap<String, String>,
    outliner: Outliner,
}

impl<'a> Locator<'a> {
    pub(crate) fn new<R: Ruleset>(files: &'a BTreeMap<String, String>) -> Self {
        Self { ruleset: R::NAME, files, outliner: Outliner::new::<R>() }
    }

    /// The folders in `name` decide if they can, and otherwise the fields and ids in `text` do.
    pub(crate) fn locate(&self, name: &str, text: &str) -> Result<Destination, Diagnostic> {
        let mut folders = Vec::from_iter(name.split(['/', '\\']));
        let (base, outline) = (folders.pop().unwrap_or_default(), self.outliner.outline(text));
        let game = folders.iter().rposition(|folder| registry::ALL_NAMES.contains(folder));
        let is_foreign = game.is_some_and(|game| folders[game] != self.ruleset);
        let inner = &folders[game.map_or(0, |game| game + 1)..];
        let list = inner.iter().position(|folder| self.outliner.is_list(folder));
        let path = [&[self.ruleset], &inner[list.unwrap_or(0)..], &[base]].concat().join("/");
        let is_there = !folders.is_empty() && !is_foreign && self.files.contains_key(&path);
        match outline {
            _ if is_there => Ok(Destination::File(path)),
            Outline::Sections if folders.is_empty() && self.files.contains_key(&path) => Ok(Destination::File(path)),
            Outline::Sections => Ok(Destination::Patch),
            _ if is_foreign => {
                Err(Diagnostic::about(name, format!("this file is for another game, not the {}", self.ruleset)))
            }
            _ if list.is_some() => Ok(Destination::File(path)),
            Outline::Unknown => {
                let files_named = self.files_named(base).map(|(path, _, old)| (shared_lines(old, text), path.into()));
                Ok(best_path(name, files_named.collect())?.map_or(Destination::Patch, Destination::File))
            }
            Outline::Entries { ids, mismatches } => {
                let least = mismatches.values().min();
                // A file of the same name that holds other things in another list is not a version of this one.
                let versions = self.files_named(base).filter_map(|(path, list, old)| {
                    let mismatch = mismatches.get(list?)?;
                    let shared_ids = match self.outliner.outline(old) {
                        Outline::Entries { ids: old, .. } => old.intersection(&ids).count(),
                        _ => 0,
                    };
                    let similarity = (Reverse(mismatch), shared_ids, shared_lines(old, text));
                    (shared_ids > 0 || Some(mismatch) == least).then(|| (similarity, path.into()))
                });
                let additions = mismatches
                    .iter()
                    .map(|(list, mismatch)| (Reverse(mismatch), format!("{}/{list}/{base}", self.ruleset)));
                let path = match best_path(name, versions.collect())? {
                    None => best_path(name, additions.collect())?,
                    version => version,
                };
                Ok(path.map_or(Destination::Patch, Destination::File))
            }
        }
    }

    /// The path, list and text of each file that has this base name.
    fn files_named(&self, base: &str) -> impl Iterator<Item = (&'a str, Option<&'a str>, &'a str)> {
        self.files.iter().filter_map(move |(path, text)| {
            let inner = path.strip_prefix(self.ruleset)?.strip_prefix('/')?;
            let list = inner.split_once('/').map(|(list, _)| list);
            (inner.rsplit('/').next() == Some(base)).then_some((path.as_str(), list, text.as_str()))
        })
    }
}

fn shared_lines(old: &str, new: &str) -> usize {
    let lines = BTreeSet::from_iter(new.trim_start_matches('\u{feff}').lines());
    old.lines().filter(|line| lines.contains(line)).count()
}

/// The path with the highest score. A tie is an error, since a guess could put the entries in the wrong list unnoticed.
fn best_path<Score: Ord>(name: &str, scored: Vec<(Score, String)>) -> Result<Option<String>, Diagnostic> {
    let best = scored.iter().map(|(score, _)| score).max();
    let paths = Vec::from_iter(scored.iter().filter(|(score, _)| Some(score) == best).map(|(_, path)| path.as_str()));
    match paths.as_slice() {
        [] => Ok(None),
        [path] => Ok(Some((*path).into())),
        several => {
            let message = format!("this file could be any of `{}`", several.join("`, `"));
            let help = "give its folder too, or make it a patch by listing its entries under the name of their list";
            Err(Diagnostic::about(name, message).help(help))
        }
    }
}
