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
        Turn,
        aftermath::Casualty,
        plan::{Plan, Planned},
    },
    recruit::Recruit,
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        Purpose, Scene, Source, Subject,
        war::{BattleSummary, MOST_DOCUMENTS},
        zombie::MOST_MUTATIONS,
    },
};

impl Turn<'_> {
    /// A raid is fought out at once, and takes no time from the farm. One that falls due in a battle, or in the tick of
    /// another raid, waits.
    pub(super) fn be_raided(&mut self) -> bool {
        let (content, now) = (self.content, self.now);
        let is_free = self.war.battle.is_none() && self.war.raided != Some(now);
        let Some((id, band)) =
            self.war.raiders.take_if(|_| is_free).and_then(|id| Some((id, content.ids.targets.find(&id)?)))
        else {
            return false;
        };
        self.war.raided = Some(now);
        let (mut dice, seed, kind) = (self.dice(Purpose::Battle), self.battle_seed(), &content.targets[band]);
        let defence = self.scene().defence(&mut dice);
        let muster = defence.against(self.scene().foes(band), kind.timer, seed);
        self.tell(Happening::RaidBegan { by: id, ways: defence.ways.iter().map(|it| it.tiles.clone()).collect() });
        let field = Field::played_out(&muster, content, self.stepper, &mut self.herald());
        let wanted = self.scene().spoils().scaled(defence.plundered(&field, &muster), Amount::ONE);
        let summary =
            BattleSummary { loot: self.be_robbed(&wanted), ..BattleSummary::of(id, &field, &muster, DEFENDERS) };
        let won = summary.won;
        self.reckon(band, summary, &field, DEFENDERS);
        self.prevail(band, won);
        let [zombies, works] = [true, false].map(|zombies| Casualty::all(&field, &muster, DEFENDERS, zombies));
        self.mend_fences(won, &zombies, &works, kind.tier, !kind.is_safe);
        true
    }

    /// Takes as much of this as a raid may.
    fn be_robbed(&mut self, wanted: &Cost) -> Amounts {
        let (content, most) = (self.content, self.scene().spoils());
        let taken =
            wanted.iter().map(|(resource, amount)| (resource, Amount::whole(amount.min(most.of(resource)).floor())));
        let taken = Vec::from_iter(taken.filter(|it| it.1 > Amount::ZERO));
        taken.iter().for_each(|&(resource, amount)| {
            _ = self.treasury.spend(resource, amount, Source::Deed(Deed::Robbed), PaymentSource::Stock)
        });
        taken.into_iter().map(|(resource, amount)| (content.ids.resources[resource], amount)).gather()
    }

    fn mend_fences(&mut self, won: bool, zombies: &[Casualty], works: &[Casualty], tier: u8, is_deadly: bool) {
        // One that lay on several ways has the worst of what befell it.
        let mut works = works.to_vec();
        works.sort_by_key(|it| (self.content.renames.original_name(it.name), core::cmp::Reverse(it.wounds)));
        for work in works {
            let Ok(place) = self.scene().building_named(work.name) else { continue };
            let worse = work.wounds.0 - self.buildings[place].damage.0;
            if worse > Amount::ZERO {
                self.damage(place, Percent(worse));
            }
        }
        self.come_home(zombies, tier, is_deadly);
        let (by, stolen) = self
            .war
            .last
            .as_ref()
            .map_or_else(|| (self.content.entries[0].id, Amounts::new()), |it| (it.target, it.loot.clone()));
        self.tell(Happening::RaidEnded { by, held: won, stolen: if won { Amounts::new() } else { stolen } });
        self.did(if won { Deed::Repel } else { Deed::Robbed }, Subject::Farm);
    }

    fn settle_as_defender(&mut self, receipt: &Receipt, key: Digest) {
        let Receipt { squad, outcome, .. } = receipt;
        self.war.published.iter_mut().for_each(|(_, settled)| _ = settled.insert(key));
        let loot = self.be_robbed(&self.scene().cost_of(&outcome.summaries[ATTACKERS].loot));
        let summary = BattleSummary { target: squad.farm, loot, ..outcome.summaries[DEFENDERS].clone() };
        let won = summary.won;
        self.sum_up(summary);
        self.mend_fences(won, &outcome.zombies[DEFENDERS], &outcome.works, 1, false);
    }

    fn settle_as_raider(&mut self, Receipt { outcome, .. }: &Receipt) {
        let (summary, loot) = (&outcome.summaries[ATTACKERS], self.scene().cost_of(&outcome.summaries[ATTACKERS].loot));
        self.disband();
        self.sum_up(summary.clone());
        loot.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, Source::Deed(Deed::Plunder)));
        self.come_home(&outcome.zombies[ATTACKERS], 1, true);
        if summary.won {
            self.did(Deed::Plunder, Subject::Farm);
        }
    }

    /// Brings home the squad that was mustered.
    pub(super) fn disband(&mut self) {
        let names = self.war.squad.take().map(|it| Vec::from_iter(it.names())).unwrap_or_default();
        self.post_abroad(&names, false);
    }

    /// It tells nothing of any roll, and no two documents of one game have the same.
    fn stamp(&mut self, deed: Deed) -> (Tick, u32) {
        self.count(deed);
        (self.now, self.deeds[deed as usize])
    }
}

impl Scene<'_> {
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

    pub(super) fn plan_publish(self, farm: Name) -> Planned {
        Ok(Plan::to(move |turn| {
            let (stamp, scene) = (turn.stamp(Deed::Publish), turn.scene());
            let defence = scene.defence(&mut Dice::new(Seed(stamp.0.0.into()), farm.key(), Digest::default(), stamp.1));
            let (fingerprint, spoils) =
                (scene.content.fingerprint, scene.spoils().amounts(&scene.content.ids.resources));
            turn.war.published = Some((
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
            turn.tell(Happening::Published { farm });
        }))
    }

    pub(super) fn plan_withdraw(self) -> Planned {
        let (snapshot, _) = self
            .war
            .published
            .as_ref()
            .ok_or(Refusal::AlreadySo { name: self.content.entries[0].id, is: "closed to other players" })?;
        let farm = snapshot.farm;
        Ok(Plan::to(move |turn| {
            turn.war.published = None;
            turn.tell(Happening::Withdrawn { farm });
        }))
    }

    pub(super) fn plan_muster(self, farm: Name, names: &[Name]) -> Planned {
        self.is_at_home()?;
        let (ids, [size, _]) = (&self.content.ids, self.waves());
        let zombies = Vec::from_iter(self.company(names, size)?.into_iter().map(|who| {
            let (zombie, gear) =
                (&self.zombies[who], self.gear(who).into_iter().map(|(status, _)| ids.statuses[status]).collect());
            let mutations =
                zombie.lasting_mutations().iter().take(MOST_MUTATIONS - 1).map(|&it| ids.mutations[it]).collect();
            let (quality, level) = (Some(ids.qualities[zombie.quality]), Some(zombie.level));
            (zombie.name, Recruit { kind: ids.breeds[zombie.breed], count: None, quality, level, mutations, gear })
        }));
        let names = names.to_vec();
        Ok(Plan::to(move |turn| {
            turn.war.squad = Some(Squad { version: VERSION, farm, stamp: turn.stamp(Deed::Muster), zombies });
            turn.post_abroad(&names, true);
            turn.tell(Happening::Mustered { farm });
        }))
    }

    pub(super) fn plan_settle(self, json: &str) -> Planned {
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
        Ok(Plan::to(
            move |turn| {
                if is_raider { turn.settle_as_raider(&receipt) } else { turn.settle_as_defender(&receipt, key) }
            },
        ))
    }

    pub(super) fn plan_award(self, id: Name, stamp: Name, times: u16) -> Planned {
        let event = known(&self.content.ids.events, id)?;
        require(self.content.events[event].is_prize && (1..=1000).contains(&times), || Refusal::Unsuited {
            name: id,
            cannot: "be awarded so",
        })?;
        require(!self.war.awards.contains(&stamp), || Refusal::NameTaken { name: stamp })?;
        require(self.war.awards.len() < MOST_DOCUMENTS, || Refusal::LimitReached { kind: id, max: MOST_DOCUMENTS })?;
        Ok(Plan::to(move |turn| {
            let (entry, was_on) =
                (turn.content.ids.events.entry(event), turn.has(turn.content.ids.events.entry(event)));
            turn.war.awards.insert(stamp);
            turn.begin_event(event, turn.content.events[event].hours[1]);
            (u16::from(!was_on)..times).for_each(|_| turn.hear_own(entry, Trigger::Begins, Subject::Farm));
        }))
    }
}
