//! Advice on an unknown id: the list that should have declared it, and the lists that do.

use std::collections::BTreeSet;

use blunderdark_core::{Name, kernel::values::prose};

use crate::{
    spelling::{nearest, suggest},
    tree::Node,
};

/// Advice on `id`, which is not among the `known` ids and tags that could stand in its place in the document `root`.
pub(crate) fn advice(root: &Node, id: Name, known: &[Name]) -> Option<String> {
    let words = || known.iter().map(Name::as_str);
    let (known, lists) = (BTreeSet::from_iter(known.iter().copied()), lists(root));
    let homes = Vec::from_iter(lists.iter().filter(|(_, ids)| ids.contains(&id)));
    let suggestion = suggest(id.as_str(), words());
    // An id that is declared somewhere is no typo, however near it is to another.
    if homes.is_empty() && nearest(id.as_str(), words()).is_some_and(|it| strsim::osa_distance(it, id.as_str()) <= 2) {
        return suggestion;
    }
    // A list may repeat some of the ids of another, as `seeds` does those of `resources`. Only the wider one is meant.
    let accepted = Vec::from_iter(lists.iter().filter(|(_, ids)| ids.is_subset(&known)));
    let is_widest =
        |ids: &BTreeSet<Name>| !accepted.iter().any(|(_, other)| ids.len() < other.len() && ids.is_subset(other));
    let wanted = Vec::from_iter(accepted.iter().copied().filter(|(_, ids)| is_widest(ids)));
    let names = |lists: &[&List<'_>], last| prose::list(lists.iter().map(|(name, _)| format!("`{name}`")), last);
    let place = match (homes.is_empty(), wanted.len()) {
        (true, 1..=3) => format!("add `{id}` to {}, or name an entry that is there", names(&wanted, "or")),
        (true, _) => return suggestion,
        (false, 1..=3) => {
            format!(
                "`{id}` is in {}, but this needs an entry of that id in {}",
                names(&homes, "and"),
                names(&wanted, "or")
            )
        }
        (false, _) => format!("`{id}` is in {}, whose entries can't be named here", names(&homes, "and")),
    };
    Some(suggestion.into_iter().fold(place, |place, suggestion| format!("{place}; {suggestion}")))
}

/// The name of a section, and the ids of its entries.
type List<'a> = (&'a str, BTreeSet<Name>);

fn lists(root: &Node) -> Vec<List<'_>> {
    let ids = |list: &Node| BTreeSet::from_iter(list.items().iter().filter_map(|it| it.id()?.parse::<Name>().ok()));
    root.pairs().iter().map(|it| (it.key.as_str(), ids(&it.node))).filter(|(_, ids)| !ids.is_empty()).collect()
}
