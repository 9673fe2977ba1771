//! Records which rules have taken effect in a traced game, and which entries the player has had.

use alloc::vec::Vec;
use core::{
    iter,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use blunderdark_kernel::content::Index;

use crate::{
    Content,
    entries::{Entry, SubjectKind},
    rules::rule::Rule,
    state::{Subject, World, WorldRef},
};

/// One flag for each rule and each entry, which is set when it is first used.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub(crate) rules: UsedFlags,
    pub(crate) entries: UsedFlags,
}

/// One flag for each index. The flags are atomic because reading a stat, through a shared reference, can set one.
#[derive(Debug)]
pub(crate) struct UsedFlags(Vec<AtomicBool>);

impl UsedFlags {
    fn new(length: usize) -> Self {
        Self(iter::repeat_with(AtomicBool::default).take(length).collect())
    }

    pub(crate) fn has(&self, index: usize) -> bool {
        self.0[index].load(Relaxed)
    }
}

impl Clone for UsedFlags {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|flag| flag.load(Relaxed).into()).collect())
    }
}

impl WorldRef<'_> {
    /// Marks all of a subject's entries as used, if the game is being traced.
    pub(crate) fn trace_entries(self, subject: Subject) {
        if self.derived.trace.is_some() {
            self.entries(subject).into_iter().for_each(|entry| self.trace_entry(entry));
        }
    }
}

impl World {
    /// Starts tracing, and marks as used everything that the farm already has.
    pub(crate) fn begin_trace(&mut self, content: &Content) {
        self.derived.trace =
            Some(Trace { rules: UsedFlags::new(content.rules.len()), entries: UsedFlags::new(content.entries.len()) });
        let world = WorldRef::new(content, self);
        let things = [SubjectKind::Building, SubjectKind::Crop, SubjectKind::Zombie]
            .into_iter()
            .flat_map(|subject_kind| world.all(subject_kind));
        things.for_each(|subject| world.trace_entries(subject));
        (0..content.entries.len())
            .map(Index::new)
            .filter(|&entry| self.has(entry))
            .for_each(|entry| self.trace_entry(entry));
        self.recompute_all(content);
    }

    pub(crate) fn trace_rule(&self, rule: Index<Rule>) {
        self.derived.trace.iter().for_each(|trace| trace.rules.0[rule.as_usize()].store(true, Relaxed));
    }

    pub(crate) fn trace_entry(&self, entry: Index<Entry>) {
        self.derived.trace.iter().for_each(|trace| trace.entries.0[entry.as_usize()].store(true, Relaxed));
    }
}
