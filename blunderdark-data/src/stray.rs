//! Tells the files of a folder that are game data from those that lie in the wrong place, and from the rest.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use crate::{
    RULESETS,
    diagnostic::{Faults, Place},
    schema,
    source::File,
    spelling::{nearest, quoted},
    tree::{Node, is_same_id},
    yaml,
};

/// The rulesets that have each list.
static LISTS: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut lists = BTreeMap::<_, Vec<_>>::new();
    for ruleset in RULESETS {
        schema::of_data(ruleset).lists().into_iter().for_each(|(list, _)| lists.entry(list).or_default().push(ruleset));
    }
    lists
});

/// The ruleset that each of these folders holds. `Farm` is the farm's, unless `farm` stands beside it.
pub(crate) fn homes<'a>(folders: impl IntoIterator<Item = &'a str>) -> BTreeMap<String, &'static str> {
    let folders = BTreeSet::from_iter(folders);
    let home = |ruleset: &'static str| {
        let folder = folders.get(ruleset).or_else(|| folders.iter().find(|folder| is_same_id(folder, ruleset)))?;
        Some((String::from(*folder), ruleset))
    };
    RULESETS.into_iter().filter_map(home).collect()
}

/// Reports the files outside the rulesets' folders that were meant as game data, each given with its path.
///
/// It is an error if the game would plainly lack what the file holds. A folder that may as well be an old copy gets a
/// warning, and patches, scenarios and the like get nothing.
pub(crate) fn report(strays: &[(String, Arc<File>)], absent: &[&str], faults: &mut Faults) {
    let mut warned = BTreeSet::new();
    for (path, file) in strays {
        if faults.is_full() {
            return;
        }
        let folder = path.split_once('/').map(|(folder, _)| folder);
        if folder.is_some_and(|folder| warned.contains(folder)) {
            continue;
        }
        let Some(root) = yaml::parse(file, &mut Faults::default()) else { continue };
        let list = folder.and_then(list_named);
        // A folder such as `farm-2` was named apart on purpose.
        let unnumbered = folder.filter(|folder| !folder.contains(|it: char| it.is_ascii_digit()));
        let ruleset = unnumbered.and_then(|folder| nearest(folder, absent.iter().copied()));
        let (place, message) = (Place::whole(&file.name), "this is game data, but it is not in a ruleset's folder");
        match (folder, list, ruleset) {
            (Some(folder), _, Some(ruleset)) if holds_entries(&root) || holds_sections(&root) => {
                let message = format!("the folder {} is not named after a ruleset", quoted(folder));
                faults.advise(&place, message, || Some(format!("did you mean `{ruleset}`?")));
                warned.insert(folder);
            }
            (Some(_), Some(list), _) if holds_entries(&root) || holds_sections(&root) => {
                let homes = LISTS[list].iter().map(|ruleset| format!("`{ruleset}/{list}`"));
                faults.advise(&place, message, || Some(format!("move it to {}", Vec::from_iter(homes).join(" or "))));
            }
            (None, ..) if holds_entries(&root) => {
                faults.advise(&place, message, || Some("move it to its list's folder, such as `dungeon/rooms`".into()));
            }
            (Some(folder), ..) if list.is_some() || holds_entries(&root) || holds_sections(&root) => {
                let message = format!("the folder {} holds game data, and is not read", quoted(folder));
                faults.warn(&place, message, "game data is in the folders `dungeon` and `farm`");
                warned.insert(folder);
            }
            _ => {}
        }
    }
}

/// The list that a folder is named after, in the plural or the singular. `Dungeon` is not short for the farm's `dungeons`.
fn list_named(folder: &str) -> Option<&'static str> {
    let is_named = |list: &&str| is_same_id(list, folder) || is_same_id(list.trim_end_matches('s'), folder);
    LISTS.keys().copied().find(is_named).filter(|_| !RULESETS.iter().any(|ruleset| is_same_id(ruleset, folder)))
}

fn holds_entries(root: &Node) -> bool {
    root.id().is_some() || root.items().first().is_some_and(|item| item.id().is_some())
}

/// Whether it is like `game.yaml`. A patch has no version, and a scenario or a file of targets has no calendar.
fn holds_sections(root: &Node) -> bool {
    root.get("version").is_some() && root.get("calendar").is_some()
}
