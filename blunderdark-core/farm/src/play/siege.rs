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
        muster::{Combatant, Signal},
    },
    content::target::{Target, TargetKind},
    play::{
        Turn,
        plan::{Plan, Planned},
    },
    recruit::Recruit,
    refusal::known,
    rules::{deed::Deed, stat::Stat},
    state::{Purpose, Scene, Subject, war::Engagement},
};

impl<'a> Scene<'a> {
    fn target_named(self, id: Name) -> Result<Index<Target>, Refusal> {
        let target = known(&self.content.ids.targets, id)?;
        require(self.content.targets[target].is_listed(), || Refusal::Unsuited { name: id, cannot: "be sought out" })
            .map(|()| target)
    }

    pub(crate) fn is_scouted(self, target: Index<Target>) -> bool {
        self.war.scouted.contains(&self.content.ids.targets[target])
    }

    pub(super) fn plan_scout(self, id: Name) -> Planned {
        let target = self.target_named(id)?;
        self.unlocked(id, &self.content.targets[target].terms.requires, Subject::Farm)?;
        require(!self.is_scouted(target), || Refusal::AlreadySo { name: id, is: "scouted" })?;
        Ok(Plan::to(move |turn| {
            turn.war.scouted.insert(id);
            turn.tell(Happening::Scouted { target: id });
            turn.did(Deed::Scout, Subject::Farm);
        }))
    }

    pub(super) fn has_recovered(self, id: Name, until: &BTreeMap<Name, Tick>) -> Result<(), Refusal> {
        until
            .get(&id)
            .filter(|&&it| self.now < it)
            .map_or(Ok(()), |&it| Err(Refusal::CoolingDown { id, until: self.content.calendar.date(it) }))
    }

    /// Its price, if it can be attacked now.
    pub(crate) fn approach(self, target: Index<Target>) -> Result<Cost, Refusal> {
        let ids = &self.content.ids.targets;
        let price = self.quote(&self.content.targets[target].terms, ids.entry(target))?;
        self.has_recovered(ids[target], &self.war.recovering[0])?;
        self.end_of_wait(LONGEST_CHARGE).map(|_| price)
    }

    /// Zombies that are out on the farm, each named once.
    pub(super) fn company(self, names: &[Name], most: usize) -> Result<Vec<usize>, Refusal> {
        require(!names.is_empty(), || Refusal::NoSquad {})?;
        require(names.len() <= most, || Refusal::SquadTooLarge { most })?;
        let twice = (1..names.len()).find(|&place| names[..place].contains(&names[place]));
        twice.map_or(Ok(()), |place| Err(Refusal::AlreadySo { name: names[place], is: "in the squad" }))?;
        names.iter().map(|&name| self.present_named(name)).collect()
    }

    pub(super) fn plan_siege(
        self,
        id: Name,
        squad: &[Name],
        reserves: &[Vec<Name>],
        lanes: &BTreeMap<Name, u8>,
        hold: bool,
    ) -> Planned {
        let (target, [size, count]) = (self.target_named(id)?, self.waves());
        let (kind, price) = (&self.content.targets[target], self.approach(target)?);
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
        for who in self.company(&names, kind.squad.min(size * count))? {
            self.unlocked(id, &kind.only, Subject::Zombie(who))?;
        }
        require(waves.len() <= count, || Refusal::TooManyWaves { most: count })?;
        require(waves.iter().all(|it| it.len() <= size), || Refusal::SquadTooLarge { most: size })?;
        for (&name, &lane) in lanes {
            require(names.contains(&name), || Refusal::NotFound { what: "zombie in the squad", name })?;
            lane_numbered(lane)?;
        }
        let lanes = lanes.clone();
        let plan = Plan::to(move |turn| {
            let mut call_up = |name: Name| {
                let who = turn.scene().zombie_named(name).ok()?;
                turn.heeds(who, Order::Enlist).then(|| turn.scene().combatant(who))
            };
            let waves =
                waves.into_iter().map(|wave: Vec<Name>| wave.into_iter().filter_map(&mut call_up).collect()).collect();
            turn.engage(target, waves, &lanes, hold);
        });
        Ok(plan.costing(price, self.content.ids.targets.entry(target)))
    }

    pub(super) fn plan_rush(self, id: Name, horde: &[Recruit]) -> Planned {
        let (ids, target) = (&self.content.ids, self.target_named(id)?);
        let (kind, price, zombies) =
            (&self.content.targets[target], self.approach(target)?, Recruit::conjure_all(horde, self.content)?);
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
        Ok(Plan::to(move |turn| turn.engage(target, vec![zombies], &BTreeMap::new(), false))
            .costing(price, ids.targets.entry(target)))
    }

    pub(crate) fn battle(self) -> Result<(&'a Engagement, &'a Field), Refusal> {
        self.world.war.battle.as_ref().map(|it| (it, &*it.field)).ok_or(Refusal::NoBattle {})
    }

    pub(super) fn plan_fight(self, beats: u32) -> Planned {
        self.battle().map(|_| Plan::to(move |turn| turn.fight(None, beats)))
    }

    pub(super) fn plan_signal(self, signal: Signal) -> Planned {
        let (battle, field) = self.battle()?;
        require(!field.is_retreating || matches!(signal, Signal::Cast { .. }), || Refusal::AlreadySo {
            name: battle.target,
            is: "given up",
        })?;
        require(signal != Signal::Reinforce || field.next_wave().is_some(), || Refusal::NoSquad {})?;
        Ok(Plan::to(move |turn| turn.fight(Some(signal), 0)))
    }

    pub(super) fn plan_cast(self, id: Name, lane: u8) -> Planned {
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

impl Turn<'_> {
    pub(super) fn battle_seed(&mut self) -> Seed {
        Seed(self.dice(Purpose::Battle).below(u64::MAX))
    }

    /// Something that hears a battle, and tells it as of this moment.
    pub(super) fn herald(&mut self) -> impl FnMut(Happening) {
        let (tick, date, sink) = (self.now.since(self.start), self.content.calendar.date(self.now), &mut *self.sink);
        move |what| sink(Event::new(tick, date, what))
    }

    pub(super) fn engage(
        &mut self,
        target: Index<Target>,
        waves: Vec<Vec<Combatant>>,
        lanes: &BTreeMap<Name, u8>,
        hold: bool,
    ) {
        let (content, seed, id) = (self.content, self.battle_seed(), self.content.ids.targets[target]);
        let muster = Arc::new(self.scene().siege(target, waves, lanes, hold, seed));
        self.tell(Happening::BattleBegan { target: id });
        let field = Box::new(Field::new(&muster, content, &mut self.herald()));
        self.war.battle = Some(Engagement { target: id, muster, signals: Vec::new(), field });
    }

    /// Gives a signal, and plays so many beats. If that ends the battle, the farm is then charged its time.
    pub(super) fn fight(&mut self, signal: Option<Signal>, beats: u32) {
        let (content, Some(mut battle)) = (self.content, self.war.battle.take()) else { return };
        let began = battle.field.beat;
        {
            let (stepper, mut herald) = (self.stepper, self.herald());
            let mut fray = battle.field.with(&battle.muster, content, &mut herald);
            signal.into_iter().for_each(|signal| fray.obey(signal));
            fray.play_by(stepper, began.saturating_add(beats));
        }
        battle.signals.extend(signal.map(|signal| (began, signal)));
        if battle.field.winner.is_none() {
            self.war.battle = Some(battle);
            return;
        }
        self.conclude(&battle);
        self.wind_up();
        self.wait((self.now + Ticks(battle.field.beat.div_ceil(BEATS_A_TICK))).min(content.calendar.end()));
        self.world.treasury.set_time(self.world.now);
    }
}
