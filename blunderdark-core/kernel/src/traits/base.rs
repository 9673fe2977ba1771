//! The part of a game's state that is the same in every ruleset.

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};
use core::fmt;

use super::{Event, Ruleset};
use crate::{saves::LoadNote, text::Names, values::Name};

/// A game's content, its names, the events of its last step and the notes of its load. Every ruleset keeps one in its state.
///
/// Two are equal if their content has the same fingerprint, so a state that holds one can derive `PartialEq`.
pub struct Base<R: Ruleset> {
    pub(crate) content: Arc<R::Content>,
    pub(crate) names: Names,
    pub(crate) events: Vec<Event<R::Happening>>,
    /// How the game differed from its save, if it was loaded. Snapshots share the list.
    pub(crate) load_notes: Option<Arc<[LoadNote]>>,
}

impl<R: Ruleset> Base<R> {
    /// The base of a game that has had no step yet.
    pub fn new(content: Arc<R::Content>) -> Self {
        Self {
            names: Names::new(R::glossary(&content), BTreeMap::new()),
            content,
            events: Vec::new(),
            load_notes: None,
        }
    }

    /// The content that the game is played with.
    pub fn content(&self) -> &Arc<R::Content> {
        &self.content
    }

    /// Replaces the nicknames by which later events call things. A game that has nicknames calls this when one is given.
    pub fn set_nicknames(&mut self, nicknames: BTreeMap<Name, String>) {
        self.names = Names::new(R::glossary(&self.content), nicknames);
    }
}

impl<R: Ruleset> Clone for Base<R> {
    fn clone(&self) -> Self {
        Self {
            content: self.content.clone(),
            names: self.names.clone(),
            events: self.events.clone(),
            load_notes: self.load_notes.clone(),
        }
    }
}

impl<R: Ruleset> PartialEq for Base<R> {
    fn eq(&self, other: &Self) -> bool {
        R::fingerprint(&self.content) == R::fingerprint(&other.content)
    }
}

impl<R: Ruleset> Eq for Base<R> {}

impl<R: Ruleset> fmt::Debug for Base<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Base").field("fingerprint", &R::fingerprint(&self.content)).finish_non_exhaustive()
    }
}
