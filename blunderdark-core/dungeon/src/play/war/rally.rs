//! Defenders who leave their posts: those who are called to arms, and those who come unasked.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cell::LazyCell;

use blunderdark_kernel::traits::require;

use crate::{
    Happening, Refusal,
    derived::active_clauses::ClauseFilter,
    play::{
        WorldMut,
        plan::{Action, Plan, require_change},
    },
    rules::stat::Stat,
    state::{ALTAR, WorldRef, holder::Subject, inhabitant::March, room::RoomId},
};

impl WorldRef<'_> {
    pub(crate) fn plan_rally(self, who: usize, to: usize) -> Result<Plan, Refusal> {
        self.check_under_attack()?;
        let (who, room) = (self.check_present(who)?, self.check_finished(to)?);
        let (id, here) = (self.rooms.id_at(to), self.derived.occupancy.location(who));
        require_change(self.inhabitants[who].march.map_or(here != Some(to), |march| march.to != id))?;
        self.check_mobile(who)?;
        let (here, layout) = (here.unwrap_or(ALTAR), &self.derived.layout);
        let has_a_way = self.inhabitant_stats(who).is_intangible
            || layout.is_connected(here) && layout.is_connected(to)
            || self.paths_from(to)[here].is_some();
        require(has_a_way, || Refusal::NotWorking { room }).map(|()| Action::Rally(who, to).free())
    }

    fn is_engaged(self, who: usize) -> bool {
        self.derived.occupancy.location(who).is_some_and(|room| self.foes_in(room).next().is_some())
    }
}

impl WorldMut<'_> {
    /// The idle set out from the Altar.
    pub(crate) fn rally(&mut self, who: usize, to: usize) {
        let here = self.derived.occupancy.location(who).unwrap_or(ALTAR);
        let ends = [here.min(to)].into_iter().chain((here != to).then_some(here.max(to)));
        let battle = self.as_ref().modifier_table(ClauseFilter::for_stats(&[Stat::Swift]), ends.map(Subject::Room));
        let is_swift = [here, to].into_iter().any(|room| self.read_flag(&battle, Subject::Room(room), Stat::Swift));
        self.emit(Happening::Rallied { who: self.inhabitants[who].profile.name, to: self.rooms[to].profile.name });
        let at = if is_swift || self.inhabitant_stats(who).is_intangible { to } else { here };
        self.move_defender(who, at, self.rooms.id_at(to));
    }

    fn move_defender(&mut self, who: usize, room: usize, to: RoomId) {
        let has_moved = self.derived.occupancy.location(who) != Some(room);
        self.inhabitants[who].march = Some(March { at: self.rooms.id_at(room), to });
        if has_moved {
            self.emit(Happening::Marched {
                who: self.inhabitants[who].profile.name,
                to: self.rooms[room].profile.name,
            });
        }
        self.update_after_move(who);
    }

    /// Each who is on the way moves one room, unless there are invaders where it stands.
    pub(super) fn advance_defenders(&mut self) {
        let mut ways_to = BTreeMap::new();
        for who in 0..self.inhabitants.len() {
            let Some(March { to, .. }) = self.inhabitants[who].march.filter(|it| it.at != it.to) else { continue };
            let world = self.as_ref();
            let ends =
                world.derived.occupancy.location(who).zip(world.rooms.index_of(to)).filter(|_| !world.is_engaged(who));
            if let Some((_, next)) =
                ends.and_then(|(here, goal)| ways_to.entry(goal).or_insert_with(|| world.paths_from(goal))[here])
            {
                self.move_defender(who, next, to);
            }
        }
    }

    /// Brings in all who reinforce from as far off as they are, and are neither fighting nor under orders.
    pub(super) fn call_reinforcements(&mut self, room: usize) {
        self.refresh();
        let (world, everyone) = (self.as_ref(), (0..self.inhabitants.len()).map(Subject::Inhabitant));
        let battle = world.modifier_table(ClauseFilter::for_stats(&[Stat::Reinforces]), everyone);
        let reach = |it| battle.sum(it, Stat::Reinforces).floor();
        let paths = LazyCell::new(|| world.paths_within(room, battle.subjects().map(reach).max().unwrap_or(0)));
        let comes = |&who: &usize| {
            let reach = reach(Subject::Inhabitant(who));
            let has_orders = world.inhabitants[who].march.is_some_and(|march| march.at != march.to);
            let is_free =
                reach > 0 && !has_orders && !world.is_engaged(who) && !world.inhabitant_stats(who).is_immobile;
            is_free
                && world
                    .derived
                    .occupancy
                    .location(who)
                    .and_then(|location| paths[location])
                    .is_some_and(|(doors, _)| i64::from(doors) <= reach)
        };
        let able = battle.subjects().filter_map(|it| if let Subject::Inhabitant(who) = it { Some(who) } else { None });
        let coming = Vec::from_iter(able.filter(comes));
        drop(paths);
        for who in coming {
            self.read_stat(&battle, Subject::Inhabitant(who), Stat::Reinforces);
            self.move_defender(who, room, self.rooms.id_at(room));
        }
    }
}
