//! Lets an expectation use ids that the game data has since renamed.

use std::{collections::BTreeMap, iter};

use blunderdark_core::Name;

use crate::tree::{Node, Value};

/// The new ids that each old id may stand for.
///
/// An outcome does not say of what kind an id is, so a new id is tried only where the old one is not found.
#[derive(Clone, Debug, Default)]
pub(super) struct Aliases(BTreeMap<String, Vec<String>>);

impl Aliases {
    pub(super) fn add(&mut self, word: &str, spellings: &dyn Fn(&str) -> Vec<String>) {
        let id = word.parse::<Name>();
        let others = Vec::from_iter(spellings(id.as_ref().map_or(word, Name::as_str)).into_iter().skip(1));
        if !others.is_empty() {
            self.0.insert(word.into(), others);
        }
    }

    /// Adds the aliases of each text and each key in a value.
    pub(super) fn add_within(&mut self, node: &Node, spellings: &dyn Fn(&str) -> Vec<String>) {
        if let Value::Text(text) = &node.value {
            self.add(text, spellings);
        }
        node.items().iter().for_each(|item| self.add_within(item, spellings));
        for pair in node.pairs() {
            self.add(&pair.key, spellings);
            self.add_within(&pair.node, spellings);
        }
    }

    /// The word, and then each id that it may have been renamed to.
    pub(super) fn of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        iter::once(word).chain(self.0.get(word).into_iter().flatten().map(String::as_str))
    }

    /// The first of the word and its aliases for which `is_there` holds, or else the word itself.
    pub(super) fn choose<'a>(&'a self, word: &'a str, is_there: impl Fn(&str) -> bool) -> &'a str {
        if self.0.contains_key(word) { self.of(word).find(|it| is_there(it)).unwrap_or(word) } else { word }
    }
}
