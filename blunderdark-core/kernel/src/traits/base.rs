//! The part of a game's state that is the same in every ruleset.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::{Event, Ruleset};
use crate::saves::LoadNote;

/// A game's content, the events of its last step and the notes of its load. Every ruleset keeps one in its state.
///
/// Two are equal if their content has the same fingerprint, so a state that holds one can derive `PartialEq`.
pub struct Base<R: Ruleset> {
    pub(crate) content: Arc<R::Content>,
    pub(crate) events: Vec<Event<R::Happening>>,
    /// How the game differed from its save, if it was loaded. Snapshots share the list.
    pub(crate) load_notes: Option<Arc<[LoadNote]>>,
}

impl<R: Ruleset> Base<R> {
    /// The base of a game that has had no step yet.
    pub fn new(content: Arc<R::Content>) -> Self {
        Self { content, events: Vec::new(), load_notes: None }
    }

    /// The content that the game is played with.
    pub fn content(&self) -> &Arc<R::Content> {
        &self.content
    }
}

impl<R: Ruleset> Clone for Base<R> {
    fn clone(&self) -> Self {
        Self { content: self.content.clone(), events: self.events.clone(), load_notes: self.load_notes.clone() }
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
