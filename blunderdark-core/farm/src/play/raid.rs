//! Raids on the farm, by bands and by other players.

use alloc::{collections::BTreeSet, string::ToString, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Cost},
    simulation::{Dice, PaymentSource, Seed},
    traits::require,
    values::{Amount, Digest, Name, Percent, Tick},
};

use crate::{
    Happening, Refusal,
    battle::{ATTACKERS, DEFENDERS, field::Field},
    league::{LeagueError, RAID_REVISION, Receipt, Snapshot, Squad, VERSION},
    play::{
        WorldMut,
        aftermath::Casualty,
        plan::{Plan, PlanResult},
    },
    recruit::Recruit,
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        LedgerSource, RollPurpose, Subject, WorldRef,
        war::{BattleSummary, MOST_DOCUMENTS},
        zombie::MOST_MUTATIONS,
    },
};

impl WorldMut<'_> {
    /// A raid is fought out at once, and takes no time from the farm. One that falls due in a battle, or in the tick of
    /// another raid, waits.
    pub(super) fn run_pending_raid(&mut self) -> bool {
        let (content, now) = (self.content, self.now);
        let is_free = self.war.battle.is_none() && self.war.raided != Some(now);
        let Some((id, band)) =
            self.war.raiders.take_if(|_| is_free).and_then(|id| Some((id, content.ids.targets.find(&id)?)))
        else {
            return false;
        };
        self.war.raided = Some(now);
        let (mut dice, seed, kind) = (self.dice(RollPurpose::Battle), self.battle_seed(), &content.targets[band]);
        let defence = self.world_ref().defence(&mut dice);
        let setup = defence.against(self.world_ref().foes(band), kind.timer, seed);
        self.emit(Happening::RaidBegan { by: id, ways: defence.ways.iter().map(|it| it.tiles.clone()).collect() });
        let field = Field::played_out(&setup, content, self.stepper, &mut self.battle_sink());
        let wanted = self.world_ref().spoils().scaled(defence.plundered(&field, &setup), Amount::ONE);
        let summary =
            BattleSummary { loot: self.lose_to_raiders(&wanted), ..BattleSummary::of(id, &field, &setup, DEFENDERS) };
        let won = summary.won;
        self.pay_rewards(band, summary, &field, DEFENDERS);
        self.record_victory(band, won);
        let [zombies, works] = [true, false].map(|zombies| Casualty::all(&field, &setup, DEFENDERS, zombies));
        self.finish_raid(won, &zombies, &works, kind.tier, !kind.is_safe);
        true
    }

    /// Takes as much of this as a raid may.
    fn lose_to_raiders(&mut self, wanted: &Cost) -> Amounts {
        let (content, most) = (self.content, self.world_ref().spoils());
        let taken =
            wanted.iter().map(|(resource, amount)| (resource, Amount::whole(amount.min(most.of(resource)).floor())));
        let taken = Vec::from_iter(taken.filter(|it| it.1 > Amount::ZERO));
        taken.iter().for_each(|&(resource, amount)| {
            _ = self.treasury.spend(resource, amount, LedgerSource::Deed(Deed::Robbed), PaymentSource::Stock)
        });
        taken.into_iter().map(|(resource, amount)| (content.ids.resources[resource], amount)).gather()
    }

    fn finish_raid(&mut self, won: bool, zombies: &[Casualty], works: &[Casualty], tier: u8, is_deadly: bool) {
        // One that lay on several ways has the worst of what befell it.
        let mut works = works.to_vec();
        works.sort_by_key(|it| (self.content.renames.original_name(it.name), core::cmp::Reverse(it.wounds)));
        for work in works {
            let Ok(index) = self.world_ref().building_named(work.name) else { continue };
            let worse = work.wounds.0 - self.buildings[index].damage.0;
            if worse > Amount::ZERO {
                self.damage(index, Percent(worse));
            }
        }
        self.apply_casualties(zombies, tier, is_deadly);
        let (by, stolen) = self
            .war
            .last
            .as_ref()
            .map_or_else(|| (self.content.entries[0].id, Amounts::new()), |it| (it.target, it.loot.clone()));
        self.emit(Happening::RaidEnded { by, held: won, stolen: if won { Amounts::new() } else { stolen } });
        self.complete_deed(if won { Deed::Repel } else { Deed::Robbed }, Subject::Farm);
    }

    fn settle_as_defender(&mut self, receipt: &Receipt, key: Digest) {
        let Receipt { squad, outcome, .. } = receipt;
        self.war.published.iter_mut().for_each(|(_, settled)| _ = settled.insert(key));
        let loot = self.lose_to_raiders(&self.world_ref().cost_of(&outcome.summaries[ATTACKERS].loot));
        let summary = BattleSummary { target: squad.farm, loot, ..outcome.summaries[DEFENDERS].clone() };
        let won = summary.won;
        self.record_battle(summary);
        self.finish_raid(won, &outcome.zombies[DEFENDERS], &outcome.works, 1, false);
    }

    fn settle_as_raider(&mut self, Receipt { outcome, .. }: &Receipt) {
        let (summary, loot) =
            (&outcome.summaries[ATTACKERS], self.world_ref().cost_of(&outcome.summaries[ATTACKERS].loot));
        self.disband();
        self.record_battle(summary.clone());
        loot.iter()
            .for_each(|(resource, amount)| self.treasury.gain(resource, amount, LedgerSource::Deed(Deed::Plunder)));
        self.apply_casualties(&outcome.zombies[ATTACKERS], 1, true);
        if summary.won {
            self.complete_deed(Deed::Plunder, Subject::Farm);
        }
    }

    /// Brings home the squad that was mustered.
    pub(super) fn disband(&mut self) {
        let names = self.war.squad.take().map(|it| Vec::from_iter(it.names())).unwrap_or_default();
        self.set_abroad(&names, false);
    }

    /// It tells nothing of any roll, and no two documents of one game have the same.
    fn stamp(&mut self, deed: Deed) -> (Tick, u32) {
        self.count_deed(deed);
        (self.now, self.deeds[deed as usize])
    }
}

impl WorldRef<'_> {
    /// The most that one raid can take.
    fn spoils(self) -> Cost {
        let war = &self.content.settings.war;
        let each =
            war.spoils.iter().map(|&it| Cost::one(it, Amount::product([self.stock(it), war.numbers.most_stolen.0], 1)));
        each.fold(Cost::default(), |all, it| all.plus(&it))
    }

    /// Those of these amounts that raiders steal.
    fn cost_of(self, amounts: &Amounts) -> Cost {
        let each = self
            .content
            .settings
            .war
            .spoils
            .iter()
            .filter_map(|&it| Some(Cost::one(it, *amounts.get(&self.content.ids.resources[it])?)));
        each.fold(Cost::default(), |all, it| all.plus(&it))
    }

    pub(super) fn plan_publish(self, farm: Name) -> PlanResult {
        Ok(Plan::new(move |world| {
            let stamp = world.stamp(Deed::Publish);
            let reader = world.world_ref();
            let defence =
                reader.defence(&mut Dice::new(Seed(stamp.0.0.into()), farm.key(), Digest::default(), stamp.1));
            let (fingerprint, spoils) =
                (reader.content.fingerprint, reader.spoils().amounts(&reader.content.ids.resources));
            world.war.published = Some((
                Arc::new(Snapshot {
                    version: VERSION,
                    fingerprint,
                    revision: RAID_REVISION,
                    farm,
                    stamp,
                    defence,
                    spoils,
                }),
                BTreeSet::new(),
            ));
            world.emit(Happening::Published { farm });
        }))
    }

    pub(super) fn plan_withdraw(self) -> PlanResult {
        let (snapshot, _) = self
            .war
            .published
            .as_ref()
            .ok_or(Refusal::AlreadySo { name: self.content.entries[0].id, is: "closed to other players" })?;
        let farm = snapshot.farm;
        Ok(Plan::new(move |world| {
            world.war.published = None;
            world.emit(Happening::Withdrawn { farm });
        }))
    }

    pub(super) fn plan_muster(self, farm: Name, names: &[Name]) -> PlanResult {
        self.check_nobody_is_out()?;
        let (ids, [size, _]) = (&self.content.ids, self.waves());
        let zombies = Vec::from_iter(self.squad_named(names, size)?.into_iter().map(|who| {
            let (zombie, gear) =
                (&self.zombies[who], self.gear(who).into_iter().map(|(status, _)| ids.statuses[status]).collect());
            let mutations =
                zombie.lasting_mutations().iter().take(MOST_MUTATIONS - 1).map(|&it| ids.mutations[it]).collect();
            let (quality, level) = (Some(ids.qualities[zombie.quality]), Some(zombie.level));
            (zombie.name, Recruit { kind: ids.breeds[zombie.breed], count: None, quality, level, mutations, gear })
        }));
        let names = names.to_vec();
        Ok(Plan::new(move |world| {
            world.war.squad = Some(Squad { version: VERSION, farm, stamp: world.stamp(Deed::Muster), zombies });
            world.set_abroad(&names, true);
            world.emit(Happening::Mustered { farm });
        }))
    }

    pub(super) fn plan_settle(self, json: &str) -> PlanResult {
        let refused = |error: LeagueError| Refusal::BadReceipt { why: error.to_string() };
        let receipt = Receipt::from_json(json).map_err(refused)?;
        let (is_raider, key) = (self.war.squad.as_ref() == Some(&receipt.squad), receipt.squad.digest());
        let settled =
            self.war.published.as_ref().filter(|(it, _)| **it == receipt.snapshot).map(|(_, settled)| settled);
        if !is_raider {
            let settled = settled.ok_or(refused(LeagueError::Stranger))?;
            require(!settled.contains(&key) && settled.len() < MOST_DOCUMENTS, || refused(LeagueError::Repeated))?;
        }
        receipt.verify(self.content).map_err(refused)?;
        Ok(Plan::new(move |world| {
            if is_raider { world.settle_as_raider(&receipt) } else { world.settle_as_defender(&receipt, key) }
        }))
    }

    pub(super) fn plan_award(self, id: Name, stamp: Name, times: u16) -> PlanResult {
        let event = known(&self.content.ids.events, id)?;
        require(self.content.events[event].is_prize && (1..=1000).contains(&times), || Refusal::Unsuited {
            name: id,
            cannot: "be awarded so",
        })?;
        require(!self.war.awards.contains(&stamp), || Refusal::NameTaken { name: stamp })?;
        require(self.war.awards.len() < MOST_DOCUMENTS, || Refusal::LimitReached { kind: id, max: MOST_DOCUMENTS })?;
        Ok(Plan::new(move |world| {
            let (entry, was_on) =
                (world.content.ids.events.entry(event), world.has(world.content.ids.events.entry(event)));
            world.war.awards.insert(stamp);
            world.begin_event(event, world.content.events[event].hours[1]);
            (u16::from(!was_on)..times).for_each(|_| world.fire_entry_trigger(entry, Trigger::Begins, Subject::Farm));
        }))
    }
}
