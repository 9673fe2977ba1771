//! Finds the rulesets' folders, and reports strays: files of game data that are outside them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    Rulesets,
    diagnostic::{Reporter, SourceSpan},
    outline,
    source::File,
    spelling::{nearest, quoted},
    tree::{Node, is_same_id},
    yaml,
};

/// The rulesets that have each list.
type Lists<'a> = BTreeMap<&'a str, Vec<&'a str>>;

fn lists_of(rulesets: &Rulesets) -> Lists<'_> {
    let mut lists = Lists::new();
    for loader in rulesets.loaders() {
        loader.schema().lists().into_iter().for_each(|(list, _)| lists.entry(list).or_default().push(loader.name()));
    }
    lists
}

/// The ruleset that each of these folders holds, if any. `Farm` is the farm's folder, unless there is also a `farm`.
pub(crate) fn ruleset_folders<'a>(
    rulesets: &[&'static str],
    folders: impl IntoIterator<Item = &'a str>,
) -> BTreeMap<String, &'static str> {
    let folders = BTreeSet::from_iter(folders);
    let home = |ruleset: &'static str| {
        let folder = folders.get(ruleset).or_else(|| folders.iter().find(|folder| is_same_id(folder, ruleset)))?;
        Some((String::from(*folder), ruleset))
    };
    rulesets.iter().copied().filter_map(home).collect()
}

/// Reports the files outside the rulesets' folders that were meant as game data, each given with its path.
///
/// It is an error if the game would plainly lack what the file holds. A folder that could be an old copy gets a
/// warning, and patches, scenarios and the like get nothing.
pub(crate) fn report(strays: &[(String, Arc<File>)], rulesets: &Rulesets, absent: &[&str], reporter: &mut Reporter) {
    let (lists, known) = (lists_of(rulesets), rulesets.known_names());
    let mut warned = BTreeSet::new();
    for (path, file) in strays {
        if reporter.is_full() {
            return;
        }
        let folder = path.split_once('/').map(|(folder, _)| folder);
        if folder.is_some_and(|folder| warned.contains(folder)) {
            continue;
        }
        let Some(root) = yaml::parse(file, &mut Reporter::default()) else { continue };
        let list = folder.and_then(|folder| list_named(folder, &lists, &known));
        // A folder such as `farm-2` was given a different name on purpose.
        let unnumbered = folder.filter(|folder| !folder.contains(|it: char| it.is_ascii_digit()));
        let ruleset = unnumbered.and_then(|folder| nearest(folder, absent.iter().copied()));
        let (span, message) = (SourceSpan::whole(&file.name), "this is game data, but it is not in a ruleset's folder");
        match (folder, list, ruleset) {
            (Some(folder), _, Some(ruleset)) if holds_entries(&root) || holds_sections(&root) => {
                let message = format!("the folder {} is not named after a ruleset", quoted(folder));
                reporter.report_with_help(&span, message, || Some(format!("did you mean `{ruleset}`?")));
                warned.insert(folder);
            }
            (Some(_), Some(list), _) if holds_entries(&root) || holds_sections(&root) => {
                let ruleset_folders = lists[list].iter().map(|ruleset| format!("`{ruleset}/{list}`"));
                reporter.report_with_help(&span, message, || {
                    Some(format!("move it to {}", Vec::from_iter(ruleset_folders).join(" or ")))
                });
            }
            (None, ..) if holds_entries(&root) => {
                let help =
                    || Some(format!("move it to its list's folder, such as `{}`", likeliest_folder(&root, rulesets)?));
                reporter.report_with_help(&span, message, help);
            }
            (Some(folder), ..) if list.is_some() || holds_entries(&root) || holds_sections(&root) => {
                let message = format!("the folder {} holds game data, and is not read", quoted(folder));
                let folders = if rulesets.loaders().len() == 1 { "folder" } else { "folders" };
                reporter.warn(&span, message, &format!("game data is in the {folders} {}", rulesets.listed()));
                warned.insert(folder);
            }
            _ => {}
        }
    }
}

/// The list that a folder is named after, in the plural or the singular. `Dungeon` is not short for the farm's `dungeons`.
fn list_named<'a>(folder: &str, lists: &Lists<'a>, rulesets: &[&str]) -> Option<&'a str> {
    let is_named = |list: &&str| is_same_id(list, folder) || is_same_id(list.trim_end_matches('s'), folder);
    lists.keys().copied().find(is_named).filter(|_| !rulesets.iter().any(|ruleset| is_same_id(ruleset, folder)))
}

fn holds_entries(root: &Node) -> bool {
    root.id().is_some() || root.items().first().is_some_and(|item| item.id().is_some())
}

/// Whether a file is like `game.yaml`. A patch has no version, and a scenario or a file of targets has no calendar.
fn holds_sections(root: &Node) -> bool {
    root.get("version").is_some() && root.get("calendar").is_some()
}

/// The folder of the list whose entries are most like the first entry of a file.
fn likeliest_folder(root: &Node, rulesets: &Rulesets) -> Option<String> {
    let entry = root.items().first().unwrap_or(root);
    let folders = rulesets.loaders().iter().flat_map(|loader| {
        let lists = loader.schema().lists().into_iter();
        lists.map(|(list, schema)| (outline::count_mismatches(entry, schema), format!("{}/{list}", loader.name())))
    });
    folders.min_by_key(|&(mismatches, _)| mismatches).map(|(_, folder)| folder)
}
