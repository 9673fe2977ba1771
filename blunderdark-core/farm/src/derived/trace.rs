//! What a traced game has used: which rules have taken effect, and what the player has had.

use alloc::vec::Vec;
use core::{
    iter,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use blunderdark_kernel::content::Index;

use crate::{
    Content,
    content::entry::Entry,
    rules::{rule::Rule, stat::Bearer},
    state::{Scene, Subject, World},
};

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub(crate) rules: Ticked,
    pub(crate) entries: Ticked,
}

/// A mark for each index. A stat is worked out when it is read, so a mark must be possible through a shared reference.
#[derive(Debug)]
pub(crate) struct Ticked(Vec<AtomicBool>);

impl Ticked {
    fn blank(length: usize) -> Self {
        Self(iter::repeat_with(AtomicBool::default).take(length).collect())
    }

    pub(crate) fn has(&self, place: usize) -> bool {
        self.0[place].load(Relaxed)
    }
}

impl Clone for Ticked {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|mark| mark.load(Relaxed).into()).collect())
    }
}

impl Scene<'_> {
    pub(crate) fn note_entries(self, subject: Subject) {
        if self.derived.trace.is_some() {
            self.entries(subject).into_iter().for_each(|entry| self.note_entry(entry));
        }
    }
}

impl World {
    pub(crate) fn begin_trace(&mut self, content: &Content) {
        self.derived.trace =
            Some(Trace { rules: Ticked::blank(content.rules.len()), entries: Ticked::blank(content.entries.len()) });
        let scene = Scene { content, world: self };
        let things = [Bearer::Building, Bearer::Crop, Bearer::Zombie].into_iter().flat_map(|bearer| scene.all(bearer));
        things.for_each(|subject| scene.note_entries(subject));
        (0..content.entries.len())
            .map(Index::new)
            .filter(|&entry| self.has(entry))
            .for_each(|entry| self.note_entry(entry));
        self.derive(content);
    }

    pub(crate) fn note_rule(&self, rule: Index<Rule>) {
        self.derived.trace.iter().for_each(|trace| trace.rules.0[rule.as_usize()].store(true, Relaxed));
    }

    pub(crate) fn note_entry(&self, entry: Index<Entry>) {
        self.derived.trace.iter().for_each(|trace| trace.entries.0[entry.as_usize()].store(true, Relaxed));
    }
}
