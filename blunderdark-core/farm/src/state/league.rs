//! What a farm remembers of its play with other farms, so that no document is applied twice and none is disowned.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use blunderdark_kernel::values::{Digest, Name, Tick};

use crate::league::{Snapshot, Squad};

/// How many documents a farm can remember before it may publish, muster and take awards no more.
pub(crate) const MOST_DOCUMENTS: usize = 10_000;

/// A farm's documents. They outlive a prestige.
#[derive(Clone, Debug, Default)]
pub(crate) struct League {
    /// The snapshot that the farm offers now.
    pub(crate) published: Option<Arc<Snapshot>>,
    /// The squad that is away to raid another farm.
    pub(crate) squad: Option<Squad>,
    /// The digests of the farm's own snapshots and squads whose raids have not been settled. Withdrawing a snapshot or
    /// recalling a squad does not remove it, since a raid may already have been fought.
    pub(crate) outstanding: BTreeSet<Digest>,
    /// The digests of the snapshots whose raids this farm has settled, on either side.
    pub(crate) settled: BTreeSet<Digest>,
    /// The stamps of the awards that the farm has taken, and of the games that earned them.
    pub(crate) awards: BTreeSet<Name>,
    /// The tick until which each prize can't be won again.
    pub(crate) prizes: BTreeMap<Name, Tick>,
}

impl League {
    pub(crate) fn remembered(&self) -> usize {
        self.outstanding.len() + self.settled.len() + self.awards.len()
    }
}
