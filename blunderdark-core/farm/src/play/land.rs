//! Debris, paths and expansions.

use alloc::{sync::Arc, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::require,
    values::{Name, Tile},
};

use crate::{
    Happening, Refusal,
    derived::terrain::Cell,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{RollPurpose, Subject, WorldRef},
};

impl WorldRef<'_> {
    pub(super) fn plan_clear(self, at: Tile) -> PlanResult {
        let (content, cover) = (self.content, self.cell_at(at)?.cover.ok_or(Refusal::NothingThere { tile: at })?);
        let (goods, kind) = (content.ids.covers.entry(cover), &content.covers[cover]);
        let plan = Plan::new(move |world| {
            Arc::make_mut(&mut world.ground).remove(&at);
            world.rebuild_layout();
            world.emit(Happening::Cleared { at, ground: world.content.ids.covers[cover] });
            world.complete_deed(Deed::Clear, Subject::Farm);
        });
        Ok(plan.costing(self.quote(&kind.clearing, goods)?, goods).returning(self.gains(&kind.yields, goods), goods))
    }

    pub(super) fn plan_pave(self, id: Name, at: Tile) -> PlanResult {
        let (content, cover) = (self.content, known(&self.content.ids.covers, id)?);
        let cost = content.covers[cover].laying.as_ref().ok_or(Refusal::Unsuited { name: id, cannot: "be laid" })?;
        self.check_bare(at)?;
        let goods = content.ids.covers.entry(cover);
        let plan = Plan::new(move |world| {
            Arc::make_mut(&mut world.ground).insert(at, cover);
            world.rebuild_layout();
            world.trace_entry(goods);
            world.emit(Happening::Covered { at, ground: id });
            world.complete_deed(Deed::Pave, Subject::Farm);
        });
        Ok(plan.costing(self.price(cost, goods), goods))
    }

    pub(crate) fn check_bare(self, tile: Tile) -> Result<(), Refusal> {
        let cell = self.cell_at(tile)?;
        let by = cell
            .building
            .map(|it| self.buildings[it.as_usize()].name)
            .or(cell.cover.map(|it| self.content.ids.covers[it]));
        by.map_or(Ok(()), |by| Err(Refusal::Occupied { tile, by }))
    }

    pub(super) fn plan_expand(self, id: Name) -> PlanResult {
        let (content, land) = (self.content, known(&self.content.ids.lands, id)?);
        let goods = content.ids.lands.entry(land);
        require(!self.has(goods), || Refusal::AlreadySo { name: id, is: "part of the farm" })?;
        let plan = Plan::new(move |world| {
            world.annex(land);
            world.strew(land);
            world.emit(Happening::Expanded { land: id });
            world.fire_entry_trigger(goods, Trigger::Begins, Subject::Farm);
            world.complete_deed(Deed::Expand, Subject::Farm);
        });
        Ok(plan.costing(self.quote(&content.lands[land].terms, goods)?, goods))
    }
}

impl WorldMut<'_> {
    pub(crate) fn annex(&mut self, land: Index<kind::Land>) {
        self.world.ranks[self.content.ids.lands.entry(land).as_usize()] = 1;
        self.rebuild_layout();
    }

    /// Gives a land the debris that it comes with.
    pub(crate) fn strew(&mut self, land: Index<kind::Land>) {
        let (land, mut dice) = (&self.content.lands[land], self.dice(RollPurpose::Debris));
        self.scatter(land.areas.iter().flat_map(|area| area.tiles()).collect(), &land.debris, &mut dice);
    }

    /// Covers some of the bare tiles, outside the clearing and any zone. Says which, and with what.
    pub(super) fn scatter(
        &mut self,
        mut tiles: Vec<Tile>,
        counts: &[(Index<kind::Cover>, u16)],
        dice: &mut Dice,
    ) -> Vec<(Tile, Index<kind::Cover>)> {
        let (world, settings) = (self.world_ref(), &self.content.settings);
        let is_bare = |cell: &Cell| cell.building.or(cell.zone).is_none() && cell.cover.is_none();
        tiles.retain(|&tile| {
            world.cell_at(tile).is_ok_and(is_bare) && !settings.clearing.contains(tile) && tile != settings.home
        });
        let covers = counts.iter().flat_map(|&(cover, count)| iter::repeat_n(cover, count.into()));
        let strewn = Vec::from_iter(covers.map_while(|cover| Some((dice.draw(&mut tiles)?, cover))));
        Arc::make_mut(&mut self.ground).extend(strewn.iter().copied());
        self.rebuild_layout();
        strewn
    }
}
