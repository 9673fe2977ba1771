//! Which ruleset a patch is for, when it names none.

use std::cmp::Reverse;

use crate::{
    shape::{Schema, Shape},
    spelling::nearest,
    tree::{Node, is_same_id},
};

/// Looking a key up in the data is a search, and the first keys of a patch say enough.
const MOST_SEARCHES: usize = 1000;

/// How well a patch fits a ruleset's data. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MatchScore {
    /// How many of its fields the ruleset's format has. No ruleset has more than one that can take the patch.
    fields: usize,
    /// Two for each of its ids that the data has, and one for each id or field that is a slip away from one.
    likeness: usize,
}

impl MatchScore {
    pub(crate) fn of(patch: &Node, data: Option<&Node>, schema: Schema<'_>) -> Self {
        let mut walk = Walk { fit: Self::default(), searches: 0 };
        walk.value(patch, data, schema);
        walk.fit
    }
}

struct Walk {
    fit: MatchScore,
    searches: usize,
}

impl Walk {
    fn value(&mut self, patch: &Node, data: Option<&Node>, schema: Schema<'_>) {
        let pairs = || patch.pairs().iter().map(|pair| (pair.key.as_str(), &pair.node));
        match schema.shape() {
            Shape::Record(record) => {
                for (key, node) in pairs() {
                    let key = self.field(key, &Vec::from_iter(record.keys()));
                    if let Some((key, schema)) = key.and_then(|key| Some((key, record.field(key)?))) {
                        self.value(node, data.and_then(|data| data.get(key)), schema);
                    }
                }
            }
            Shape::Choice(variants) => {
                for (key, node) in pairs() {
                    let key = self.field(key, &Vec::from_iter(variants.iter().map(|&(word, _)| word)));
                    if let Some(&(_, Some(schema))) = variants.iter().find(|(word, _)| Some(*word) == key) {
                        self.value(node, None, schema);
                    }
                }
            }
            Shape::Table(value) => {
                for (key, node) in pairs() {
                    let known = data.into_iter().flat_map(Node::pairs).map(|pair| (pair.key.as_str(), &pair.node));
                    let found = self.id(key, known);
                    self.value(node, found, value);
                }
            }
            Shape::List { item, .. } => {
                for (key, node) in pairs().chain(patch.items().iter().map(|node| (node.id().unwrap_or(""), node))) {
                    let known = data.into_iter().flat_map(Node::items).filter_map(|it| Some((it.id()?, it)));
                    let found = self.id(key, known);
                    self.value(node, found, item);
                }
            }
            _ => {}
        }
    }

    /// The field that a key is, or may have been meant as.
    fn field<'k>(&mut self, key: &str, known: &[&'k str]) -> Option<&'k str> {
        if let Some(field) = known.iter().find(|field| is_same_id(field, key)) {
            self.fit.fields += 1;
            return Some(field);
        }
        let meant = self.may_search().then(|| nearest(key, known.iter().copied()))??;
        self.fit.likeness += 1;
        Some(meant)
    }

    /// What has this id in the data, or one that is a slip away.
    fn id<'d>(&mut self, id: &str, mut known: impl Iterator<Item = (&'d str, &'d Node)> + Clone) -> Option<&'d Node> {
        let meant = self.may_search().then(|| nearest(id, known.clone().map(|(id, _)| id)))??;
        self.fit.likeness += 1 + usize::from(is_same_id(meant, id));
        known.find(|&(id, _)| id == meant).map(|(_, node)| node)
    }

    fn may_search(&mut self) -> bool {
        self.searches += 1;
        self.searches <= MOST_SEARCHES
    }
}

/// A way to share patches out: the number of the ruleset that each goes to.
pub(crate) type Routing = Vec<usize>;

/// The ways to share out patches, given how each fits each of so many rulesets.
///
/// In the first list every patch goes where it fits best, and the ways differ only in ties. The second is for patches
/// that build on each other: it has each ruleset whose format could take them all.
pub(crate) fn routings(fits: &[Vec<MatchScore>], rulesets: usize) -> [Vec<Routing>; 2] {
    let best =
        |fits: &[MatchScore], favourite| (0..rulesets).max_by_key(|&it| (fits[it], it == favourite)).unwrap_or(0);
    // A patch that fits all alike most likely goes with the others.
    let mut favourites = Vec::from_iter(0..rulesets);
    favourites.sort_by_cached_key(|&it| Reverse(fits.iter().filter(|fits| best(fits, it) == it).count()));
    let mut likely =
        Vec::from_iter(favourites.iter().map(|&it| Vec::from_iter(fits.iter().map(|fits| best(fits, it)))));
    likely.dedup();

    let can_take = |ruleset: usize, fits: &[MatchScore]| fits.iter().all(|other| other.fields <= fits[ruleset].fields);
    let whole = favourites.into_iter().filter(|&ruleset| fits.iter().all(|fits| can_take(ruleset, fits)));
    let possible = whole.map(|ruleset| vec![ruleset; fits.len()]).filter(|it| !likely.contains(it)).collect();
    [likely, possible]
}
