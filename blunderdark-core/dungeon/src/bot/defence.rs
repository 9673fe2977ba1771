//! Where to set traps, and where to rally the defenders.

use core::iter::successors;

use blunderdark_kernel::content::Index;

use crate::{
    Command,
    bot::GoalPlanner,
    ids::kind,
    play::war::{band, objectives, traps},
    rules::condition::Condition,
    state::ALTAR,
};

impl GoalPlanner<'_> {
    /// Sets a trap on the path from the entrance to the Altar. All routes converge near the Altar, so the rooms nearest
    /// to it come first.
    pub(super) fn set_traps(&self, kinds: &[Index<kind::Trap>], up_to: usize) -> Option<Command> {
        let traps = || self.war.traps.iter().filter(|trap| kinds.contains(&trap.kind));
        let is_stocked = |kind| traps().any(|trap| trap.kind == kind && trap.site.is_none());
        let can_be_had = |&kind: &Index<kind::Trap>| is_stocked(kind) || self.content.traps[kind].price.is_some();
        (traps().filter(|trap| trap.site.is_some()).count() < up_to).then_some(())?;
        if !kinds.iter().any(can_be_had) {
            return self.lacks(|| "such a trap in the inventory");
        }

        let (entrance, layout) = (self.derived.layout.entrance(), &self.derived.layout);
        let nearer = |room: usize| {
            let doors = layout.doors_from_entrance(room).filter(|_| room != entrance)?;
            layout.doors(room).find(|&next| layout.doors_from_entrance(next) == Some(doors - 1))
        };
        let path = successors(Some(ALTAR), |&room| nearer(room));
        let rooms = path.filter(|&room| self.traps_in(room).count() < traps::trap_slots(self.world, room));
        self.first_accepted(rooms.flat_map(|room| {
            kinds.iter().copied().filter(can_be_had).map(move |kind| {
                let (trap, room) = (self.content.ids.traps[kind], self.room_name(room));
                Command::Place { trap, room, at: None, buy: !is_stocked(kind) }
            })
        }))
        .or_else(|| (up_to != usize::MAX).then(|| self.lacks(|| "a free place on the invaders' path"))?)
    }

    /// Calls to the rally point a defender that meets `wanted` and is not fighting, there already or on its way.
    pub(super) fn rally(&self, wanted: &Condition) -> Option<Command> {
        let rally_point = self.rally_point()?;
        let is_elsewhere = |who: usize| {
            let location = self.derived.occupancy.location(who);
            let is_fighting = location.is_some_and(|room| self.foes_in(room).next().is_some());
            !is_fighting
                && self.inhabitants[who].march.map_or(location, |it| self.rooms.index_of(it.to)) != Some(rally_point)
        };
        let called = self.inhabitants_that(wanted).into_iter();
        let called = called.filter(|&who| is_elsewhere(who)).map(|who| self.inhabitants[who].profile.name);
        self.first_accepted(called.map(|who| Command::rally(who, self.room_name(rally_point))))
    }

    /// Returns the room in which to gather the defenders. That is the Altar if the invaders must reach it to win. If
    /// they could win by their objectives alone, it is the room of the band that is nearest to the Altar.
    fn rally_point(&self) -> Option<usize> {
        let (invasion, warfare) = self.war.invasion.as_ref().zip(self.content.warfare.as_ref())?;
        self.is_invaded().then_some(())?;
        if !objectives::spares_altar(self.world) && invasion.objectives.len() < warfare.objectives {
            return Some(ALTAR);
        }
        let held = (0..invasion.bands.len()).filter_map(|band| Some(band::band_position(self.world, band)?.0));
        let nearest = held.filter_map(|room| Some((self.derived.layout.doors_from_altar(room)?, room))).min();
        Some(nearest.map_or(ALTAR, |(_, room)| room))
    }
}
