//! Where the necromancer sets off to, and who must step aside.

use core::iter;

use blunderdark_kernel::{traits::require, values::Tile};

use crate::{
    Happening, Refusal,
    derived::rolls::Roll,
    play::{
        Turn,
        plan::{Plan, Planned},
    },
    rules::{condition::State, deed::Deed, stat::Stat},
    state::{Scene, Subject, Walk, World},
};

impl Scene<'_> {
    pub(super) fn plan_walk(self, to: Tile) -> Planned {
        let from = self.derived.terrain.footing(self.necromancer_at());
        self.cell_at(to)?;
        require(self.derived.terrain.joins(from, to), || Refusal::NoWay { tile: to })?;
        let walk = self.set_off(from, to, self.stat(Subject::Farm, Stat::Stride));
        let plan = Plan::to(move |turn| {
            turn.lead(walk);
            turn.tell(Happening::Walking { from, to });
            turn.did(Deed::Walk, Subject::Farm);
        });
        Ok(Plan {
            takes: self.itinerary(walk, self.content.calendar.hour()).last().map(|&(_, when)| when.since(self.now)),
            ..plan
        })
    }
}

impl Turn<'_> {
    fn lead(&mut self, walk: Walk) {
        self.necromancer = walk;
        self.derived.zombies.call(Roll::In(State::Following)).places().for_each(|who| self.stir(who));
    }

    pub(super) fn recall(&mut self) {
        let to = self.derived.terrain.footing(self.content.settings.home);
        self.lead(Walk::standing(to, self.now));
        self.tell(Happening::Recalled { to });
    }

    /// Follows a change to the land, the ground or a building. Whoever was bound for a tile that is now in the way steps aside.
    pub(crate) fn survey(&mut self) {
        self.world.survey(self.content);
        let World { now, necromancer, zombies, derived, .. } = &mut *self.world;
        for walk in iter::once(necromancer).chain(zombies.iter_mut().map(|zombie| &mut zombie.walk)) {
            let to = derived.terrain.footing(walk.to);
            if to != walk.to {
                *walk = Walk { step: walk.step, ..Walk::standing(to, *now) };
            }
        }
    }
}
