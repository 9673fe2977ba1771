//! What rules remember.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::time::Tick;

/// What one rule remembers for one holder. It outlasts the rule's coming and going, so nothing can be rolled
/// twice or cooled early by dropping a rule and taking it up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Memo {
    /// How many generators it has used, which is the last part of the next one's key.
    pub(crate) rolls: u32,
    /// When its cooldown ends.
    pub(crate) ready: Tick,
    /// When it next takes effect, if it repeats and is held now.
    pub(crate) due: Option<Tick>,
    /// Whether its switch has been turned from where it starts.
    pub(crate) flipped: bool,
}

/// Memos in order of holder and rule.
#[derive(Clone, Debug)]
pub(crate) struct Memory<H, R>(Vec<(H, R, Memo)>);

impl<H, R> Default for Memory<H, R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<H: Copy + Ord, R: Copy + Ord> Memory<H, R> {
    fn search(&self, holder: H, rule: R) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(holder, rule), |&(holder, rule, _)| (holder, rule))
    }

    fn range(&self, holder: H) -> core::ops::Range<usize> {
        self.0.partition_point(|entry| entry.0 < holder)..self.0.partition_point(|entry| entry.0 <= holder)
    }

    pub(crate) fn get(&self, holder: H, rule: R) -> Memo {
        self.search(holder, rule).map_or_else(|_| Memo::default(), |place| self.0[place].2)
    }

    pub(crate) fn entry(&mut self, holder: H, rule: R) -> &mut Memo {
        let place = self.search(holder, rule).unwrap_or_else(|place| {
            self.0.insert(place, (holder, rule, Memo::default()));
            place
        });
        &mut self.0[place].2
    }

    pub(crate) fn all(&self) -> &[(H, R, Memo)] {
        &self.0
    }

    pub(crate) fn forget(&mut self, holder: H) {
        self.0.drain(self.range(holder));
    }
}
