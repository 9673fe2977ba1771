//! Where to set traps, and where to make a stand.

use core::iter::successors;

use blunderdark_kernel::content::Index;

use super::Attempt;
use crate::{Command, content::trap::TrapKind, rules::condition::Condition, state::ALTAR};

impl Attempt<'_> {
    /// All ways in come together near the Altar, so the rooms nearest it are trapped first.
    pub(super) fn set_traps(&self, kinds: &[Index<TrapKind>], up_to: usize) -> Option<Command> {
        let traps = || self.war.traps.iter().filter(|trap| kinds.contains(&trap.kind));
        let is_stocked = |kind| traps().any(|trap| trap.kind == kind && trap.site.is_none());
        let can_be_had = |&kind: &Index<TrapKind>| is_stocked(kind) || self.content.traps[kind].price.is_some();
        (traps().filter(|trap| trap.site.is_some()).count() < up_to && kinds.iter().any(can_be_had)).then_some(())?;

        let (entrance, layout) = (self.derived.layout.entrance(), &self.derived.layout);
        let nearer = |room: usize| {
            let doors = layout.doors_from_entrance(room).filter(|_| room != entrance)?;
            layout.doors(room).find(|&next| layout.doors_from_entrance(next) == Some(doors - 1))
        };
        let way = successors(Some(ALTAR), |&room| nearer(room));
        let places = way.filter(|&room| self.traps_in(room).count() < self.trap_slots(room));
        self.first(places.flat_map(|room| {
            kinds.iter().copied().filter(can_be_had).map(move |kind| {
                let (trap, room) = (self.content.ids.traps[kind], self.room_name(room));
                Command::Place { trap, room, at: None, buy: !is_stocked(kind) }
            })
        }))
    }

    pub(super) fn rally(&self, wanted: &Condition) -> Option<Command> {
        let stand = self.stand()?;
        let is_elsewhere = |who: usize| {
            let post = self.derived.roll.post(who);
            let is_fighting = post.is_some_and(|room| self.foes_in(room).next().is_some());
            !is_fighting && self.inhabitants[who].march.map_or(post, |it| self.rooms.index_of(it.to)) != Some(stand)
        };
        let called = self.inhabitants_that(wanted).into_iter();
        let called = called.filter(|&who| is_elsewhere(who)).map(|who| self.inhabitants[who].profile.name);
        self.first(called.map(|who| Command::rally(who, self.room_name(stand))))
    }

    /// Invaders who must come to the Altar to win are awaited there. Those who could win by their objectives alone are
    /// sought out, the nearest to the Altar first.
    fn stand(&self) -> Option<usize> {
        let (invasion, warfare) = self.war.invasion.as_ref().zip(self.content.warfare.as_ref())?;
        self.is_invaded().then_some(())?;
        if !self.spares_altar() && invasion.objectives.len() < warfare.objectives {
            return Some(ALTAR);
        }
        let walks = self.walks_from(ALTAR);
        let held = (0..invasion.bands.len()).filter_map(|band| Some(self.band(band)?.0));
        Some(held.filter_map(|room| Some((walks[room]?.0, room))).min().map_or(ALTAR, |(_, room)| room))
    }
}
