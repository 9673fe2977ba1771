//! Works out which ruleset a patch is for, when it names none.

use std::cmp::Reverse;

use crate::{
    language::{Spelling, spelling_of},
    shape::{Schema, Shape},
    spelling::nearest,
    tree::{Node, is_same_id},
};

/// The most fuzzy searches for one patch. Each is slow, and the first keys of a patch are enough to score it.
const MOST_SEARCHES: usize = 1000;

/// How well a patch matches a ruleset's data. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MatchScore {
    /// How many of the patch's fields the ruleset's format has. A ruleset that can load the patch has them all, so none scores higher.
    fields: usize,
    /// Two points for each of the patch's ids that the data has, and one for each id or field that is a near miss.
    similarity: usize,
    /// How many of its fields are in a shared spelling that the ruleset has to translate. With fewer the match is better, so that
    /// a patch written for release 0.1 goes to the ruleset that it went to then.
    translated: Reverse<usize>,
}

impl MatchScore {
    pub(crate) fn of(patch: &Node, data: Option<&Node>, schema: Schema<'_>) -> Self {
        let mut scorer = Scorer { score: Self::default(), searches: 0 };
        scorer.value(patch, data, schema);
        scorer.score
    }
}

struct Scorer {
    score: MatchScore,
    searches: usize,
}

impl Scorer {
    fn value(&mut self, patch: &Node, data: Option<&Node>, schema: Schema<'_>) {
        let pairs = || patch.pairs().iter().map(|pair| (pair.key.as_str(), &pair.node));
        match schema.shape() {
            Shape::Record(record) => {
                for (key, node) in pairs() {
                    let key = match spelling_of(key, record) {
                        Some(spelling) => self.translated_field(spelling, node),
                        None => self.field(key, &Vec::from_iter(record.keys())),
                    };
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

    /// Scores a key, and returns the field that it names or is a typo of.
    fn field<'k>(&mut self, key: &str, known: &[&'k str]) -> Option<&'k str> {
        if let Some(field) = known.iter().find(|field| is_same_id(field, key)) {
            self.score.fields += 1;
            return Some(field);
        }
        let meant = self.may_search().then(|| nearest(key, known.iter().copied()))??;
        self.score.similarity += 1;
        Some(meant)
    }

    /// Counts a field in a shared spelling. It gives the stored field if the value can be compared with that, and otherwise
    /// counts all the keys in the value as known.
    fn translated_field(&mut self, spelling: &Spelling, value: &Node) -> Option<&'static str> {
        fn keys(node: &Node) -> usize {
            node.pairs().iter().map(|it| 1 + keys(&it.node)).chain(node.items().iter().map(keys)).sum()
        }
        self.score.translated.0 += 1;
        self.score.fields += 1 + if spelling.is_rename() { 0 } else { keys(value) };
        spelling.is_rename().then_some(spelling.stored)
    }

    /// Scores an id, and returns the node in the data that has that id or a near miss of it.
    fn id<'d>(&mut self, id: &str, mut known: impl Iterator<Item = (&'d str, &'d Node)> + Clone) -> Option<&'d Node> {
        let meant = self.may_search().then(|| nearest(id, known.clone().map(|(id, _)| id)))??;
        self.score.similarity += 1 + usize::from(is_same_id(meant, id));
        known.find(|&(id, _)| id == meant).map(|(_, node)| node)
    }

    fn may_search(&mut self) -> bool {
        self.searches += 1;
        self.searches <= MOST_SEARCHES
    }
}

/// For each patch, the index of the ruleset that it goes to.
pub(crate) type Routing = Vec<usize>;

/// The routings to try, given each patch's score for each ruleset.
///
/// In the first list every patch goes where it scores best, and the routings differ only in ties. The second is for patches
/// that build on each other: it has each ruleset whose format could take them all.
pub(crate) fn routings(scores: &[Vec<MatchScore>], rulesets: usize) -> [Vec<Routing>; 2] {
    let best =
        |scores: &[MatchScore], favourite| (0..rulesets).max_by_key(|&it| (scores[it], it == favourite)).unwrap_or(0);
    // A patch that scores the same everywhere most likely goes with the other patches.
    let mut favourites = Vec::from_iter(0..rulesets);
    favourites.sort_by_cached_key(|&it| Reverse(scores.iter().filter(|scores| best(scores, it) == it).count()));
    let mut likely =
        Vec::from_iter(favourites.iter().map(|&it| Vec::from_iter(scores.iter().map(|scores| best(scores, it)))));
    likely.dedup();

    let can_take =
        |ruleset: usize, scores: &[MatchScore]| scores.iter().all(|other| other.fields <= scores[ruleset].fields);
    let whole = favourites.into_iter().filter(|&ruleset| scores.iter().all(|scores| can_take(ruleset, scores)));
    let possible = whole.map(|ruleset| vec![ruleset; scores.len()]).filter(|it| !likely.contains(it)).collect();
    [likely, possible]
}
