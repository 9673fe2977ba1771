//! A command that has been checked, and the checks that many commands share.

use alloc::{boxed::Box, format, string::String};
use core::iter;

use blunderdark_kernel::{
    content::{Cost, Index, Predicate, Sums},
    traits::require,
    values::{Name, Naming, Percent, Tick, Ticks, prose},
};

use crate::{
    Command, Refusal,
    battle::setup::Signal,
    entries::Entry,
    play::{WorldMut, siege::LONGEST_CHARGE},
    rules::{
        condition::{Condition, to_english},
        deed::Deed,
        terms::Terms,
    },
    state::{LedgerSource, Subject, WorldRef},
};

pub(crate) struct Plan {
    /// What it costs in itself. A job that is given up returns this.
    pub(crate) price: Cost,
    /// What it pays for, and what the ledger books the price and the returns under.
    pub(crate) source: LedgerSource,
    /// What any deed of its sort costs, such as energy.
    pub(super) deed_cost: Option<(Deed, Cost)>,
    /// What it gives at once.
    pub(crate) returns: Cost,
    pub(crate) takes: Option<Ticks>,
    pub(crate) creates: Option<Name>,
    /// How likely it is to work, if it might not.
    pub(crate) chance: Option<Percent>,
    pub(super) action: Box<dyn FnOnce(&mut WorldMut<'_>)>,
}

pub(crate) type PlanResult = Result<Plan, Refusal>;

impl Plan {
    pub(super) fn new(action: impl FnOnce(&mut WorldMut<'_>) + 'static) -> Self {
        let (price, deed_cost, returns, takes, creates, chance) = Default::default();
        Self {
            price,
            source: LedgerSource::Entry(Index::new(0)),
            deed_cost,
            returns,
            takes,
            creates,
            chance,
            action: Box::new(action),
        }
    }

    pub(super) fn costing(self, price: Cost, goods: Index<Entry>) -> Self {
        Self { price, source: LedgerSource::Entry(goods), ..self }
    }

    pub(super) fn returning(self, returns: Cost, goods: Index<Entry>) -> Self {
        Self { returns, source: LedgerSource::Entry(goods), ..self }
    }

    pub(super) fn charges(&self) -> impl Iterator<Item = (&Cost, LedgerSource)> {
        iter::once((&self.price, self.source))
            .chain(self.deed_cost.iter().map(|(deed, deed_cost)| (deed_cost, LedgerSource::Deed(*deed))))
    }

    /// All that it pays of each resource.
    pub(crate) fn needs(&self) -> Sums {
        self.charges().flat_map(|(cost, _)| cost.iter()).collect()
    }
}

impl WorldRef<'_> {
    /// It may be too dear.
    pub(crate) fn plan(self, command: &Command) -> PlanResult {
        let (deed, plan) = match *self.up_to_date(command) {
            Command::Wait(_) | Command::Sleep | Command::Offline(_) => {
                let takes = self.wait_length(command);
                self.can_wait(takes.unwrap_or_default())?;
                (None, Ok(Plan { takes, ..Plan::new(|_| ()) }))
            }
            Command::Fight(beats) => (None, self.plan_fight(beats)),
            Command::Reinforce => (None, self.plan_signal(Signal::Reinforce)),
            Command::Retreat => (None, self.plan_signal(Signal::Retreat)),
            Command::Cast { tactic, lane } => (None, self.plan_cast(tactic, lane)),
            _ if self.war.battle.is_some() => return Err(Refusal::InBattle {}),
            Command::Scout(target) => (Some(Deed::Scout), self.plan_scout(target)),
            Command::Siege { target, ref squad, ref reserves, ref lanes, hold } => {
                (None, self.plan_siege(target, squad, reserves, lanes, hold))
            }
            Command::Rush { target, ref horde } => (None, self.plan_rush(target, horde)),
            Command::Travel(region) => (Some(Deed::Travel), self.plan_travel(region)),
            Command::Return => (None, self.plan_return()),
            Command::Enter { dungeon, ref party } => (Some(Deed::Delve), self.plan_enter(dungeon, party)),
            Command::Explore(room) => (None, self.plan_explore(room)),
            Command::Pull(lever) => (None, self.plan_pull(lever)),
            Command::Prestige => (Some(Deed::Prestige), Ok(Plan::new(|world| world.begin_again()))),
            Command::Publish(farm) => (Some(Deed::Publish), self.plan_publish(farm)),
            Command::Withdraw => (None, self.plan_withdraw()),
            Command::Muster { farm, ref squad } => (Some(Deed::Muster), self.plan_muster(farm, squad)),
            Command::Settle(ref receipt) => (None, self.plan_settle(receipt)),
            Command::Award { prize, stamp, times } => (None, self.plan_award(prize, stamp, times)),
            Command::Walk(to) => (Some(Deed::Walk), self.plan_walk(to)),
            Command::Build { kind, at, turns, name } => (Some(Deed::Build), self.plan_build(kind, at, turns, name)),
            Command::Move { building, to, turns } => (None, self.plan_move(building, to, turns)),
            Command::Upgrade(building) => (Some(Deed::Upgrade), self.plan_upgrade(building)),
            Command::Repair(building) => (None, self.plan_repair(building)),
            Command::Demolish(building) => (None, self.plan_demolish(building)),
            Command::Cancel(building) => (None, self.plan_cancel(building)),
            Command::Open(gate) => (None, self.plan_gate(gate, true)),
            Command::Shut(gate) => (None, self.plan_gate(gate, false)),
            Command::Clear(at) => (Some(Deed::Clear), self.plan_clear(at)),
            Command::Pave { kind, at } => (Some(Deed::Pave), self.plan_pave(kind, at)),
            Command::Expand(land) => (Some(Deed::Expand), self.plan_expand(land)),
            Command::Plant { plot, seed, name } => (Some(Deed::Plant), self.plan_plant(plot, seed, name)),
            Command::Water(plot) => (Some(Deed::Water), self.plan_water(plot)),
            Command::Fertilise { plot, with } => (Some(Deed::Fertilise), self.plan_fertilise(plot, with)),
            Command::Harvest(plot) => (Some(Deed::Harvest), self.plan_harvest(plot)),
            Command::Uproot(plot) => (None, self.plan_uproot(plot)),
            Command::Pet(zombie) => (Some(Deed::Pet), self.plan_pet(zombie)),
            Command::Feed(zombie) => (Some(Deed::Feed), self.plan_feed(zombie)),
            Command::Restock(trough) => (None, self.plan_restock(trough)),
            Command::Order { zombie, to } => (Some(Deed::Order), self.plan_order(zombie, to)),
            Command::Rename { zombie, ref to } => (None, self.plan_rename(zombie, to)),
            Command::Equip { zombie, item } => (Some(Deed::Equip), self.plan_equip(zombie, item)),
            Command::Unequip { zombie, item } => (None, self.plan_unequip(zombie, item)),
            Command::Release(zombie) => (Some(Deed::Release), self.plan_release(zombie)),
            Command::Buy { item, count } => (Some(Deed::Buy), self.plan_buy(item, count)),
            Command::Sell { item, count } => (Some(Deed::Sell), self.plan_sell(item, count)),
            Command::Craft { building, recipe } => (Some(Deed::Craft), self.plan_craft(building, recipe)),
            Command::Use { rule, on } => (None, self.plan_use(rule, on)),
            Command::Learn(skill) => (Some(Deed::Learn), self.plan_learn(skill)),
            Command::Research { building, project } => (Some(Deed::Research), self.plan_research(building, project)),
            Command::Mutate { lab, zombie, catalyst, into } => {
                (Some(Deed::Mutate), self.plan_mutate(lab, zombie, catalyst, into))
            }
            Command::Fuse { lab, parents, name } => (Some(Deed::Fuse), self.plan_fuse(lab, parents, name)),
        };
        let Some((deed, terms)) = deed.and_then(|deed| Some((deed, self.content.settings.deeds.get(&deed)?))) else {
            return plan;
        };
        let plan = plan?;
        if let Some(needs) = self.unmet(&terms.requires, Subject::Farm) {
            return Err(Refusal::Locked { id: deed.id(), needs });
        }
        Ok(Plan { deed_cost: Some((deed, terms.cost)), ..plan })
    }

    pub(crate) fn affordable_plan(self, command: &Command) -> PlanResult {
        self.plan(command).and_then(|plan| self.afford(&plan).map(|()| plan))
    }

    pub(crate) fn afford(self, plan: &Plan) -> Result<(), Refusal> {
        let short = plan.needs().iter().filter(|&(resource, needs)| self.stock(resource) < needs).min();
        short.map_or(Ok(()), |(resource, needs)| {
            Err(Refusal::CannotAfford {
                resource: self.content.ids.resources[resource],
                needs,
                has: self.stock(resource),
            })
        })
    }

    /// How long a command waits, if that is what it does.
    pub(crate) fn wait_length(self, command: &Command) -> Option<Ticks> {
        let (calendar, settings) = (&self.content.calendar, &self.content.settings);
        match *command {
            Command::Wait(span) => Some(calendar.ticks(span)),
            Command::Offline(span) => Some(calendar.ticks(span).min(settings.longest_absence)),
            Command::Sleep => {
                let (day, morning) = (24 * calendar.hour().0, u32::from(settings.care.morning) * calendar.hour().0);
                Some(Ticks(day - (self.now.0 + day - morning) % day))
            }
            Command::Walk(_)
            | Command::Build { .. }
            | Command::Move { .. }
            | Command::Upgrade(_)
            | Command::Repair(_)
            | Command::Demolish(_)
            | Command::Cancel(_)
            | Command::Open(_)
            | Command::Shut(_)
            | Command::Clear(_)
            | Command::Pave { .. }
            | Command::Expand(_)
            | Command::Plant { .. }
            | Command::Water(_)
            | Command::Fertilise { .. }
            | Command::Harvest(_)
            | Command::Uproot(_)
            | Command::Pet(_)
            | Command::Feed(_)
            | Command::Restock(_)
            | Command::Order { .. }
            | Command::Rename { .. }
            | Command::Equip { .. }
            | Command::Unequip { .. }
            | Command::Release(_)
            | Command::Buy { .. }
            | Command::Sell { .. }
            | Command::Craft { .. }
            | Command::Use { .. }
            | Command::Learn(_)
            | Command::Research { .. }
            | Command::Mutate { .. }
            | Command::Fuse { .. }
            | Command::Scout(_)
            | Command::Siege { .. }
            | Command::Rush { .. }
            | Command::Fight(_)
            | Command::Reinforce
            | Command::Retreat
            | Command::Cast { .. }
            | Command::Travel(_)
            | Command::Return
            | Command::Enter { .. }
            | Command::Explore(_)
            | Command::Pull(_)
            | Command::Prestige
            | Command::Publish(_)
            | Command::Withdraw
            | Command::Muster { .. }
            | Command::Settle(_)
            | Command::Award { .. } => None,
        }
    }

    /// There must be room for whatever a battle that is under way comes to be charged.
    pub(super) fn can_wait(self, ticks: Ticks) -> Result<(), Refusal> {
        let charge = if self.war.battle.is_some() { LONGEST_CHARGE.0 } else { 0 };
        self.end_of_wait(Ticks(ticks.0.saturating_add(charge))).map(drop)
    }

    pub(super) fn end_of_wait(self, ticks: Ticks) -> Result<Tick, Refusal> {
        require(self.now + ticks <= self.content.calendar.end(), || Refusal::EndOfTime {}).map(|()| self.now + ticks)
    }

    /// Each part of a condition that does not hold, in words, unless it does.
    pub(crate) fn unmet(self, condition: &Condition, subject: Subject) -> Option<String> {
        (!self.holds(condition, subject)).then(|| {
            let unmet = condition.conjuncts().into_iter().filter(|part| !self.holds(part, subject)).map(|part| {
                let now =
                    if let Predicate::Test(test) = part { self.compared_value(&test.fact, subject) } else { None };
                to_english(part) + &now.map(|number| format!(" (it is {number})")).unwrap_or_default()
            });
            prose::list(unmet, "and")
        })
    }

    pub(super) fn unlocked(self, id: Name, condition: &Condition, subject: Subject) -> Result<(), Refusal> {
        self.unmet(condition, subject).map_or(Ok(()), |needs| Err(Refusal::Locked { id, needs }))
    }

    /// Today's price, if it is unlocked.
    pub(super) fn quote(self, terms: &Terms, goods: Index<Entry>) -> Result<Cost, Refusal> {
        self.unlocked(self.content.entries[goods].id, &terms.requires, Subject::Farm)?;
        Ok(self.price(&terms.cost, goods))
    }

    pub(crate) fn naming(self, stem: Name, chosen: Option<Name>) -> Result<Naming, Refusal> {
        match chosen.filter(|name| self.names.has_given(name)) {
            Some(name) => Err(Refusal::NameTaken { name }),
            None => Ok(self.numbering(stem).unless(chosen)),
        }
    }

    pub(super) fn numbering(self, stem: Name) -> Naming {
        self.names.next(stem, |_| false)
    }

    pub(crate) fn building_named(self, name: Name) -> Result<usize, Refusal> {
        self.buildings.index_by_name(&name).ok_or(Refusal::NotFound { what: "building", name })
    }

    pub(super) fn working_named(self, name: Name) -> Result<usize, Refusal> {
        let index = self.building_named(name)?;
        require(self.buildings[index].is_working(), || Refusal::NotWorking { building: name }).map(|()| index)
    }

    /// A working building with no job.
    pub(super) fn idle_named(self, name: Name) -> Result<usize, Refusal> {
        let index = self.working_named(name)?;
        require(self.buildings[index].job.is_none(), || Refusal::Busy { building: name }).map(|()| index)
    }

    pub(crate) fn zombie_named(self, name: Name) -> Result<usize, Refusal> {
        self.zombies.index_by_name(&name).ok_or(Refusal::NotFound { what: "zombie", name })
    }

    /// A zombie that is out on the farm.
    pub(super) fn present_named(self, name: Name) -> Result<usize, Refusal> {
        let who = self.zombie_named(name)?;
        require(self.zombies[who].is_present(self.content), || Refusal::Absent { zombie: name }).map(|()| who)
    }
}
