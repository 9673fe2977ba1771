//! Putting buildings up, moving them, mending them and pulling them down.

use blunderdark_kernel::{
    collections::EntityId,
    content::{Cost, Index},
    traits::require,
    values::{Amount, Footprint, Name, Naming, Percent, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    content::building::Form,
    derived::terrain::Cell,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        MOST_BUILDINGS, Subject, WorldRef,
        building::{Building, Work},
        zombie::{Duty, Zombie},
    },
};

impl<'a> WorldRef<'a> {
    pub(crate) fn cell_at(self, tile: Tile) -> Result<&'a Cell, Refusal> {
        self.world.derived.terrain.cell(tile).ok_or(Refusal::OutOfBounds { tile })
    }

    /// Whether a kind fits. A zone may lie over paths and other buildings, and only a zone is in its way.
    pub(crate) fn check_site(
        self,
        kind: Index<kind::Building>,
        footprint: &Footprint,
        moving: Option<usize>,
    ) -> Result<(), Refusal> {
        let (content, is_zone) = (self.content, self.content.buildings[kind].form == Form::Zone);
        footprint.tiles().try_for_each(|tile| {
            let cell = self.cell_at(tile)?;
            let other = if is_zone { cell.zone } else { cell.building }
                .map(Index::as_usize)
                .filter(|&other| Some(other) != moving);
            let cover = cell.cover.filter(|&cover| !is_zone || content.covers[cover].pace.is_none());
            let by = other.map(|other| self.buildings[other].name).or(cover.map(|cover| content.ids.covers[cover]));
            by.map_or(Ok(()), |by| Err(Refusal::Occupied { tile, by }))
        })
    }

    pub(crate) fn check_limit(self, kind: Index<kind::Building>) -> Result<(), Refusal> {
        require(self.buildings.len() < MOST_BUILDINGS, || Refusal::LimitReached {
            kind: Name::of(format_args!("buildings")),
            max: MOST_BUILDINGS,
        })?;
        let Some(max) = self.content.buildings[kind].limit.map(usize::from) else { return Ok(()) };
        let count = self.buildings.iter().filter(|it| it.kind == kind).count();
        require(count < max, || Refusal::LimitReached { kind: self.content.ids.buildings[kind], max })
    }

    /// The price and the length of a kind's next level.
    pub(crate) fn level_terms(
        self,
        kind: Index<kind::Building>,
        from: u8,
    ) -> Option<Result<(Cost, Option<Ticks>), Refusal>> {
        let (goods, (terms, time)) =
            (self.content.ids.buildings.entry(kind), self.content.buildings[kind].levels.get(usize::from(from))?);
        Some(self.quote(terms, goods).map(|price| (price, time.map(|time| self.length(time, goods)))))
    }

    pub(super) fn plan_build(self, id: Name, at: Tile, turns: u8, chosen: Option<Name>) -> PlanResult {
        let (content, kind) = (self.content, known(&self.content.ids.buildings, id)?);
        let (price, takes) = self.level_terms(kind, 0).transpose()?.unwrap_or_default();
        self.check_limit(kind)?;
        self.check_site(kind, &content.buildings[kind].footprint(at, turns), None)?;
        let (naming, paid) = (self.naming(id, chosen)?, price);
        let plan = Plan::new(move |world| {
            let index = world.place(naming, kind, at, turns);
            world.begin_level(index, takes, paid);
        });
        Ok(Plan { takes, creates: Some(naming.name()), ..plan.costing(price, content.ids.buildings.entry(kind)) })
    }

    pub(super) fn plan_upgrade(self, name: Name) -> PlanResult {
        let index = self.idle_named(name)?;
        let Building { kind, level, .. } = self.buildings[index];
        let (price, takes) =
            self.level_terms(kind, level).ok_or(Refusal::AlreadySo { name, is: "at its top level" })??;
        let paid = price;
        let plan = Plan::new(move |world| world.begin_level(index, takes, paid));
        Ok(Plan { takes, ..plan.costing(price, self.content.ids.buildings.entry(kind)) })
    }

    /// One that is not fixed, and has no job and no crop.
    fn loose_named(self, name: Name) -> Result<usize, Refusal> {
        let index = self.building_named(name)?;
        let building = &self.buildings[index];
        require(!self.content.buildings[building.kind].is_fixed, || Refusal::Unsuited {
            name,
            cannot: "be moved or pulled down",
        })?;
        require(building.job.is_none() && building.crop.is_none(), || Refusal::Busy { building: name }).map(|()| index)
    }

    pub(super) fn plan_move(self, name: Name, to: Tile, turns: u8) -> PlanResult {
        let (index, turns) = (self.loose_named(name)?, turns % 4);
        let building = &self.buildings[index];
        let footprint = self.content.buildings[building.kind].footprint(to, turns);
        require((to, turns) != (building.footprint.at, building.turns), || Refusal::AlreadySo { name, is: "there" })?;
        self.check_site(building.kind, &footprint, Some(index))?;
        Ok(Plan::new(move |world| {
            (world.buildings[index].footprint, world.buildings[index].turns) = (footprint, turns);
            world.rebuild_layout();
            world.emit(Happening::Moved { building: name, to, turns });
            world.dismiss_occupants(world.buildings.id_at(index), false);
        }))
    }

    pub(super) fn plan_demolish(self, name: Name) -> PlanResult {
        let index = self.loose_named(name)?;
        let Building { kind, damage, ref paid, .. } = self.buildings[index];
        let refund = paid.scaled(self.content.settings.trade.refund.0, Amount::ONE - damage.0);
        Ok(Plan::new(move |world| world.pull_down(index)).returning(refund, self.content.ids.buildings.entry(kind)))
    }

    pub(super) fn plan_repair(self, name: Name) -> PlanResult {
        let (content, index) = (self.content, self.building_named(name)?);
        let Building { kind, damage, .. } = self.buildings[index];
        require(damage > Percent::ZERO, || Refusal::AlreadySo { name, is: "whole" })?;
        let goods = content.ids.buildings.entry(kind);
        let price = self
            .price(&content.buildings[kind].levels[0].0.cost, goods)
            .scaled(content.settings.trade.repair.0, damage.0);
        let plan = Plan::new(move |world| {
            world.buildings[index].damage = Percent::ZERO;
            world.rebuild_layout();
            world.emit(Happening::Repaired { building: name });
        });
        Ok(plan.costing(price, goods))
    }

    pub(super) fn plan_gate(self, name: Name, open: bool) -> PlanResult {
        let index = self.working_named(name)?;
        let building = &self.buildings[index];
        require(self.content.buildings[building.kind].form == Form::Gate, || Refusal::Unsuited {
            name,
            cannot: "be opened or shut",
        })?;
        require(building.is_shut == open, || Refusal::AlreadySo { name, is: if open { "open" } else { "shut" } })?;
        Ok(Plan::new(move |world| {
            world.buildings[index].is_shut = !open;
            world.rebuild_layout();
            world.emit(Happening::GateMoved { gate: name, open });
        }))
    }
}

impl WorldMut<'_> {
    /// It is unfinished, and the farm has yet to be surveyed.
    pub(crate) fn place(&mut self, naming: Naming, kind: Index<kind::Building>, at: Tile, turns: u8) -> usize {
        let (content, name) = (self.content, self.names.take(naming));
        self.buildings.add(Building::new(name, kind, at, turns, content));
        self.emit(Happening::Placed { building: name, kind: content.ids.buildings[kind], at });
        self.buildings.len() - 1
    }

    fn begin_level(&mut self, index: usize, takes: Option<Ticks>, paid: Cost) {
        let Some(length) = takes else { return self.finish_level(index, &paid) };
        self.rebuild_layout();
        self.begin_job(index, Work::Level, length, paid);
    }

    pub(super) fn finish_level(&mut self, index: usize, paid: &Cost) {
        let building = &mut self.buildings[index];
        (building.level, building.paid) = (building.level + 1, building.paid.plus(paid));
        let (kind, is_new) = (building.kind, building.level == 1);
        self.rebuild_layout();
        if is_new {
            self.fire_entry_trigger(self.content.ids.buildings.entry(kind), Trigger::Begins, Subject::Building(index));
        }
        self.complete_deed(if is_new { Deed::Build } else { Deed::Upgrade }, Subject::Building(index));
    }

    pub(super) fn pull_down(&mut self, index: usize) {
        let (id, building) = (self.buildings.id_at(index), self.buildings.remove(index).name);
        self.rebuild_layout();
        self.emit(Happening::Demolished { building });
        self.dismiss_occupants(id, true);
    }

    /// Sends those who attend a building or shelter in it on their way.
    fn dismiss_occupants(&mut self, building: EntityId<Building>, is_gone: bool) {
        for who in 0..self.zombies.len() {
            let Zombie { duty, bed, .. } = self.zombies[who];
            let attends = duty == Duty::Attending(building);
            if attends || bed == Some(building) {
                self.assign(who, if attends && is_gone { Duty::Idle } else { duty });
            }
        }
    }

    pub(super) fn damage(&mut self, index: usize, share: Percent) {
        let building = &mut self.buildings[index];
        building.damage = Percent(building.damage.0 + share.0).min(Percent::FULL);
        let (building, damage) = (building.name, building.damage);
        self.rebuild_layout();
        self.emit(Happening::Damaged { building, damage });
    }
}
