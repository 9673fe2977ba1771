//! Where the necromancer sets off to, and who must step aside.

use core::iter;

use blunderdark_kernel::{traits::require, values::Tile};

use crate::{
    Happening, Refusal,
    derived::bitmap_index::IndexKey,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    rules::{condition::State, deed::Deed, stat::Stat},
    state::{Subject, Walk, World, WorldRef},
};

impl WorldRef<'_> {
    pub(super) fn plan_walk(self, to: Tile) -> PlanResult {
        let from = self.derived.terrain.nearest_walkable(self.necromancer_at());
        self.cell_at(to)?;
        require(self.derived.terrain.joins(from, to), || Refusal::NoWay { tile: to })?;
        let walk = self.start_walk(from, to, self.stat(Subject::Farm, Stat::Stride));
        let plan = Plan::new(move |world| {
            world.lead(walk);
            world.emit(Happening::Walking { from, to });
            world.complete_deed(Deed::Walk, Subject::Farm);
        });
        Ok(Plan {
            takes: self.itinerary(walk, self.content.calendar.hour()).last().map(|&(_, when)| when.since(self.now)),
            ..plan
        })
    }
}

impl WorldMut<'_> {
    fn lead(&mut self, walk: Walk) {
        self.necromancer = walk;
        self.derived
            .zombie_index
            .get(IndexKey::In(State::Following))
            .indices()
            .for_each(|who| self.choose_destination(who));
    }

    pub(super) fn recall(&mut self) {
        let to = self.derived.terrain.nearest_walkable(self.content.settings.home);
        self.lead(Walk::standing(to, self.now));
        self.emit(Happening::Recalled { to });
    }

    /// Follows a change to the land, the ground or a building. Whoever was bound for a tile that is now in the way steps aside.
    pub(crate) fn rebuild_layout(&mut self) {
        self.world.rebuild_layout(self.content);
        let World { now, necromancer, zombies, derived, .. } = &mut *self.world;
        for walk in iter::once(necromancer).chain(zombies.iter_mut().map(|zombie| &mut zombie.walk)) {
            let to = derived.terrain.nearest_walkable(walk.to);
            if to != walk.to {
                *walk = Walk { step: walk.step, ..Walk::standing(to, *now) };
            }
        }
    }
}
