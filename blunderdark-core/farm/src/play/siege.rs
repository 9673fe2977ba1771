//! Going to battle, and giving orders in one.

use alloc::{boxed::Box, collections::BTreeMap, sync::Arc, vec, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::Seed,
    traits::{Event, require},
    values::{Name, Tick, Ticks},
};

use crate::{
    Happening, Order, Refusal,
    battle::{
        BEATS_A_TICK, LANES, LONGEST_BATTLE,
        field::Field,
        setup::{Combatant, Signal},
    },
    content::target::TargetKind,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    recruit::Recruit,
    refusal::known,
    rules::{deed::Deed, stat::Stat},
    state::{RollPurpose, Subject, WorldRef, war::Battle},
};

impl<'a> WorldRef<'a> {
    fn target_named(self, id: Name) -> Result<Index<kind::Target>, Refusal> {
        let target = known(&self.content.ids.targets, id)?;
        require(self.content.targets[target].is_listed(), || Refusal::Unsuited { name: id, cannot: "be sought out" })
            .map(|()| target)
    }

    pub(crate) fn is_scouted(self, target: Index<kind::Target>) -> bool {
        self.war.scouted.contains(&self.content.ids.targets[target])
    }

    pub(super) fn plan_scout(self, id: Name) -> PlanResult {
        let target = self.target_named(id)?;
        self.unlocked(id, &self.content.targets[target].terms.requires, Subject::Farm)?;
        require(!self.is_scouted(target), || Refusal::AlreadySo { name: id, is: "scouted" })?;
        Ok(Plan::new(move |world| {
            world.war.scouted.insert(id);
            world.emit(Happening::Scouted { target: id });
            world.complete_deed(Deed::Scout, Subject::Farm);
        }))
    }

    pub(super) fn check_recovered(self, id: Name, until: &BTreeMap<Name, Tick>) -> Result<(), Refusal> {
        until
            .get(&id)
            .filter(|&&it| self.now < it)
            .map_or(Ok(()), |&it| Err(Refusal::CoolingDown { id, until: self.content.calendar.date(it) }))
    }

    /// Its price, if it can be attacked now.
    pub(crate) fn attack_price(self, target: Index<kind::Target>) -> Result<Cost, Refusal> {
        let ids = &self.content.ids.targets;
        let price = self.quote(&self.content.targets[target].terms, ids.entry(target))?;
        self.check_recovered(ids[target], &self.war.recovering[0])?;
        self.end_of_wait(LONGEST_CHARGE).map(|_| price)
    }

    /// Zombies that are out on the farm, each named once.
    pub(super) fn squad_named(self, names: &[Name], most: usize) -> Result<Vec<usize>, Refusal> {
        require(!names.is_empty(), || Refusal::NoSquad {})?;
        require(names.len() <= most, || Refusal::SquadTooLarge { most })?;
        let twice = (1..names.len()).find(|&index| names[..index].contains(&names[index]));
        twice.map_or(Ok(()), |index| Err(Refusal::AlreadySo { name: names[index], is: "in the squad" }))?;
        names.iter().map(|&name| self.present_named(name)).collect()
    }

    pub(super) fn plan_siege(
        self,
        id: Name,
        squad: &[Name],
        reserves: &[Vec<Name>],
        lanes: &BTreeMap<Name, u8>,
        hold: bool,
    ) -> PlanResult {
        let (target, [size, count]) = (self.target_named(id)?, self.waves());
        let (kind, price) = (&self.content.targets[target], self.attack_price(target)?);
        require(kind.kind != TargetKind::Rush, || Refusal::Unsuited { name: id, cannot: "be besieged, only rushed" })?;
        let army = || {
            Vec::from_iter(
                self.zombies.iter().filter(|it| it.is_enlisted && it.is_present(self.content)).map(|it| it.name),
            )
        };
        let waves = match (squad, reserves) {
            ([], []) => Vec::from_iter(army().chunks(size).map(<[_]>::to_vec)),
            _ => Vec::from_iter(iter::once(squad.to_vec()).chain(reserves.iter().cloned())),
        };
        let names = waves.concat();
        for who in self.squad_named(&names, kind.squad.min(size * count))? {
            self.unlocked(id, &kind.only, Subject::Zombie(who))?;
        }
        require(waves.len() <= count, || Refusal::TooManyWaves { most: count })?;
        require(waves.iter().all(|it| it.len() <= size), || Refusal::SquadTooLarge { most: size })?;
        for (&name, &lane) in lanes {
            require(names.contains(&name), || Refusal::NotFound { what: "zombie in the squad", name })?;
            lane_numbered(lane)?;
        }
        let lanes = lanes.clone();
        let plan = Plan::new(move |world| {
            let mut call_up = |name: Name| {
                let who = world.world_ref().zombie_named(name).ok()?;
                world.roll_obedience(who, Order::Enlist).then(|| world.world_ref().combatant(who))
            };
            let waves =
                waves.into_iter().map(|wave: Vec<Name>| wave.into_iter().filter_map(&mut call_up).collect()).collect();
            world.engage(target, waves, &lanes, hold);
        });
        Ok(plan.costing(price, self.content.ids.targets.entry(target)))
    }

    pub(super) fn plan_rush(self, id: Name, horde: &[Recruit]) -> PlanResult {
        let (ids, target) = (&self.content.ids, self.target_named(id)?);
        let (kind, price, zombies) =
            (&self.content.targets[target], self.attack_price(target)?, Recruit::to_combatants(horde, self.content)?);
        require(kind.kind == TargetKind::Rush, || Refusal::Unsuited { name: id, cannot: "be rushed" })?;
        require(!zombies.is_empty(), || Refusal::NoSquad {})?;
        require(zombies.len() <= kind.squad, || Refusal::SquadTooLarge { most: kind.squad })?;
        for recruit in horde {
            let mutations =
                recruit.mutations.iter().filter_map(|id| ids.mutations.find(id)).map(|it| ids.mutations.entry(it));
            let unknown = mutations
                .chain(ids.breeds.find(&recruit.kind).map(|it| ids.breeds.entry(it)))
                .find(|&it| !self.has(it));
            unknown.map_or(Ok(()), |it| {
                Err(Refusal::Locked { id: self.content.entries[it].id, needs: "it is discovered".into() })
            })?;
        }
        Ok(Plan::new(move |world| world.engage(target, vec![zombies], &BTreeMap::new(), false))
            .costing(price, ids.targets.entry(target)))
    }

    pub(crate) fn battle(self) -> Result<(&'a Battle, &'a Field), Refusal> {
        self.world.war.battle.as_ref().map(|it| (it, &*it.field)).ok_or(Refusal::NoBattle {})
    }

    pub(super) fn plan_fight(self, beats: u32) -> PlanResult {
        self.battle().map(|_| Plan::new(move |world| world.fight(None, beats)))
    }

    pub(super) fn plan_signal(self, signal: Signal) -> PlanResult {
        let (battle, field) = self.battle()?;
        require(!field.is_retreating || matches!(signal, Signal::Cast { .. }), || Refusal::AlreadySo {
            name: battle.target,
            is: "given up",
        })?;
        require(signal != Signal::Reinforce || field.next_wave().is_some(), || Refusal::NoSquad {})?;
        Ok(Plan::new(move |world| world.fight(Some(signal), 0)))
    }

    pub(super) fn plan_cast(self, id: Name, lane: u8) -> PlanResult {
        let ((battle, _), tactic, lane) = (self.battle()?, known(&self.content.ids.tactics, id)?, lane_numbered(lane)?);
        let (kind, goods) = (&self.content.tactics[tactic], self.content.ids.tactics.entry(tactic));
        let (price, rank) = (
            self.quote(&kind.terms, goods)?,
            self.stat(Subject::Goods(goods), Stat::Potency).floor().clamp(1, 100) as u8,
        );
        let uses =
            battle.signals.iter().filter(|(_, it)| matches!(*it, Signal::Cast { tactic, .. } if tactic == id)).count();
        require(uses < usize::from(kind.uses) && battle.signals.len() < 900, || Refusal::LimitReached {
            kind: id,
            max: kind.uses.into(),
        })?;
        Ok(self.plan_signal(Signal::Cast { tactic: id, lane, rank })?.costing(price, goods))
    }
}

/// The most farm time that a battle can be charged.
pub(super) const LONGEST_CHARGE: Ticks = Ticks(LONGEST_BATTLE / BEATS_A_TICK);

fn lane_numbered(lane: u8) -> Result<u8, Refusal> {
    require((1..=LANES as u8).contains(&lane), || Refusal::NoLane { lane }).map(|()| lane - 1)
}

impl WorldMut<'_> {
    pub(super) fn battle_seed(&mut self) -> Seed {
        Seed(self.dice(RollPurpose::Battle).below(u64::MAX))
    }

    /// Something that hears a battle, and tells it as of this moment.
    pub(super) fn battle_sink(&mut self) -> impl FnMut(Happening) {
        let (tick, date, sink) = (self.now.since(self.start), self.content.calendar.date(self.now), &mut *self.sink);
        move |what| sink(Event::new(tick, date, what))
    }

    pub(super) fn engage(
        &mut self,
        target: Index<kind::Target>,
        waves: Vec<Vec<Combatant>>,
        lanes: &BTreeMap<Name, u8>,
        hold: bool,
    ) {
        let (content, seed, id) = (self.content, self.battle_seed(), self.content.ids.targets[target]);
        let setup = Arc::new(self.world_ref().siege(target, waves, lanes, hold, seed));
        self.emit(Happening::BattleBegan { target: id });
        let field = Box::new(Field::new(&setup, content, &mut self.battle_sink()));
        self.war.battle = Some(Battle { target: id, setup, signals: Vec::new(), field });
    }

    /// Gives a signal, and plays so many beats. If that ends the battle, the farm is then charged its time.
    pub(super) fn fight(&mut self, signal: Option<Signal>, beats: u32) {
        let (content, Some(mut battle)) = (self.content, self.war.battle.take()) else { return };
        let began = battle.field.beat;
        {
            let (stepper, mut sink) = (self.stepper, self.battle_sink());
            let mut field_mut = battle.field.edit(&battle.setup, content, &mut sink);
            signal.into_iter().for_each(|signal| field_mut.obey(signal));
            field_mut.play_by(stepper, began.saturating_add(beats));
        }
        battle.signals.extend(signal.map(|signal| (began, signal)));
        if battle.field.winner.is_none() {
            self.war.battle = Some(battle);
            return;
        }
        self.finish_battle(&battle);
        self.resolve_consequences();
        self.wait((self.now + Ticks(battle.field.beat.div_ceil(BEATS_A_TICK))).min(content.calendar.end()));
        self.world.treasury.set_time(self.world.now);
    }
}
