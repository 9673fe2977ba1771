//! Change masks: bit sets of what has changed, or of what a condition reads. A cached answer stays valid until the
//! mask of a change intersects the mask of its inputs.

use core::ops::BitOr;

use blunderdark_kernel::simulation::Mask;

use crate::rules::tags::{HolderKind, Tags};

/// A kind of change that conditions can depend on, other than a change of tags.
#[derive(Clone, Copy)]
pub(crate) enum ChangeKind {
    /// A sampled stock has crossed a bound that some standing rule asks about.
    Stocks,
    Day,
    Season,
    Events,
    /// A project has finished, a milestone has been reached, or the floors, hybrids or Altar's level have changed.
    Progress,
    /// The stage of the invasion, the outcome of the last invasion or the number of prisoners has changed.
    War,
    /// The set of rooms, or the doors between them, has changed.
    Layout,
    /// An inhabitant has arrived, left or moved.
    Occupancy,
    Fear,
    Damage,
    Vacancies,
    Traps,
    Stacks,
}

/// A set of tags and kinds of change. It describes either what has changed or what a condition reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeMask {
    rooms: Tags,
    inhabitants: Tags,

    /// One bit for each [`ChangeKind`].
    kinds: u16,
}

impl ChangeMask {
    pub(crate) fn of_tags(holder_kind: HolderKind, tags: Tags) -> Self {
        let is_of_rooms = holder_kind == HolderKind::Room;
        Self { rooms: tags.only_if(is_of_rooms), inhabitants: tags.only_if(!is_of_rooms), kinds: 0 }
    }

    pub(crate) fn has_inhabitant_tags(self) -> bool {
        self.inhabitants != Tags::NONE
    }
}

impl From<ChangeKind> for ChangeMask {
    fn from(kind: ChangeKind) -> Self {
        Self { kinds: 1 << kind as u16, ..Self::default() }
    }
}

impl BitOr for ChangeMask {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        let (rooms, inhabitants) = (self.rooms | other.rooms, self.inhabitants | other.inhabitants);
        Self { rooms, inhabitants, kinds: self.kinds | other.kinds }
    }
}

impl Mask for ChangeMask {
    #[inline]
    fn intersects(self, other: Self) -> bool {
        (self.kinds & other.kinds != 0)
            | self.rooms.intersects(other.rooms)
            | self.inhabitants.intersects(other.inhabitants)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_intersect_only_where_they_share_a_kind_of_change() {
        let reads = ChangeMask::from(ChangeKind::Day) | ChangeKind::Stacks.into();
        assert!(reads.intersects(ChangeKind::Day.into()));
        assert!(reads.intersects(ChangeKind::Stacks.into()));
        assert!(!reads.intersects(ChangeKind::Season.into()));
        assert!(!reads.intersects(ChangeMask::default()));
    }

    #[test]
    fn a_tag_of_rooms_is_apart_from_the_same_bit_of_inhabitants() {
        let room = ChangeMask::of_tags(HolderKind::Room, Tags::WORKING);
        let inhabitant = ChangeMask::of_tags(HolderKind::Inhabitant, Tags::WORKING | Tags::SCARED);
        assert!(!room.intersects(inhabitant));
        assert!((room | inhabitant).intersects(room));
        assert!(inhabitant.intersects(ChangeMask::of_tags(HolderKind::Inhabitant, Tags::SCARED)));
        assert!(!inhabitant.intersects(ChangeMask::of_tags(HolderKind::Inhabitant, Tags::HUNGRY)));
    }
}
