//! The statuses that rooms and inhabitants have.

use blunderdark_kernel::{content::Index, values::Tick};

use crate::{
    content::Content,
    ids::kind,
    state::{World, holder::Subject},
};

/// The most statuses that one holder has at once. It takes no more until one ends.
pub(crate) const MAX_STATUSES: usize = 16;

/// The stacks and the end of a status that a holder has.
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

    /// Gives a status, or one more stack of it up to its most, and moves its end. Says whether anything was gained.
    pub(crate) fn add_status(
        &mut self,
        subject: Subject,
        index: Index<kind::Status>,
        until: Tick,
        content: &Content,
    ) -> bool {
        let (holder, status) = (self.holder(subject), &content.statuses[index]);
        let is_full = || self.statuses.of(holder).len() == MAX_STATUSES && self.status_of(subject, index).is_none();
        // Until it is restated, a holder that is being set up has no aspects to judge by.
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

    /// Says whether it had the status.
    pub(crate) fn remove_status(&mut self, subject: Subject, index: Index<kind::Status>, content: &Content) -> bool {
        let holder = self.holder(subject);
        let had_it = self.statuses.remove(holder, index).is_some();
        if let (Subject::Inhabitant(who), true) = (subject, content.statuses[index].is_away) {
            self.inhabitants[who].is_away = self.statuses.of(holder).any(|it| content.statuses[it.0].is_away);
        }
        had_it
    }
}
