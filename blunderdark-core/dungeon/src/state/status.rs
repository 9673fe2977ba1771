//! The statuses that rooms and inhabitants have.

use blunderdark_kernel::{content::Index, values::Tick};

use crate::{
    content::Content,
    ids::kind,
    state::{World, holder::Subject},
};

/// The most statuses that one holder can have at once. A holder at the limit gains no new status until one ends.
pub(crate) const MAX_STATUSES: usize = 16;

/// A status that a holder has: its number of stacks and the tick at which it ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ActiveStatus {
    pub(crate) stacks: u8,
    pub(crate) until: Tick,
}

impl World {
    #[inline]
    pub(crate) fn status_of(&self, subject: Subject, status: Index<kind::Status>) -> Option<ActiveStatus> {
        self.statuses.find(self.holder(subject), status)
    }

    /// Adds a status, or one more stack of it up to its limit, and sets its end to `until`. Returns whether a stack was
    /// gained.
    pub(crate) fn add_status(
        &mut self,
        subject: Subject,
        index: Index<kind::Status>,
        until: Tick,
        content: &Content,
    ) -> bool {
        let (holder, status) = (self.holder(subject), &content.statuses[index]);
        let is_full = || self.statuses.of(holder).len() == MAX_STATUSES && self.status_of(subject, index).is_none();
        // A profile with spare inline capacity is below the limit, so its statuses need not be counted. An empty
        // profile has not been computed yet, and proves nothing.
        let has_space = self.profile(subject).is_some_and(|it| !it.entries.is_empty() && !it.entries.is_full());
        if !has_space && is_full() || subject == Subject::Dungeon {
            return false;
        }
        let held = self.statuses.entry(holder, index);
        let is_gained = held.stacks < status.stacks;
        *held = ActiveStatus { stacks: held.stacks + u8::from(is_gained), until };
        if let Subject::Inhabitant(who) = subject {
            self.inhabitants[who].is_away |= status.is_away;
        }
        is_gained
    }

    /// Removes a status with all its stacks. Returns whether the subject had it.
    pub(crate) fn remove_status(&mut self, subject: Subject, index: Index<kind::Status>, content: &Content) -> bool {
        let holder = self.holder(subject);
        let had_it = self.statuses.remove(holder, index).is_some();
        if let (Subject::Inhabitant(who), true) = (subject, content.statuses[index].is_away) {
            self.inhabitants[who].is_away = self.statuses.of(holder).any(|it| content.statuses[it.0].is_away);
        }
        had_it
    }
}
