//! What a battle leaves: the dead, the wounded, loot and conquest.

use alloc::{collections::BTreeMap, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    collections::Gather,
    content::{Cost, Index},
    values::{Amount, Name, Percent, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    Happening,
    battle::{
        ATTACKERS, DEFENDERS,
        field::Field,
        fighter::{Fighter, Presence, ratio},
        setup::BattleSetup,
    },
    content::target::{Feat, Stance, TargetKind},
    entries::kind,
    happening::Parting,
    play::WorldMut,
    rules::{deed::Deed, stat::Stat},
    state::{
        RollPurpose, Subject,
        war::{Battle, BattleSummary, mustered},
        zombie::WORST_WOUNDS,
    },
};

/// What became of one zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Casualty {
    pub(crate) name: Name,
    /// At 100% it has fallen.
    pub(crate) wounds: Percent,
    pub(crate) kills: u32,
    pub(crate) revived: bool,
}

impl Casualty {
    /// The zombies of a side, or its structures. A trap that has sprung is a wreck.
    pub(crate) fn all(field: &Field, setup: &BattleSetup, side: usize, zombies: bool) -> Vec<Self> {
        let of = |(_, it): (_, &Fighter)| {
            let wounds =
                if it.stance == Stance::Trap && it.presence == Presence::Gone { Percent::FULL } else { it.wounds() };
            Self { name: it.name, wounds, kills: it.kills, revived: it.has_risen && it.presence != Presence::Fallen }
        };
        mustered(field, setup, side)
            .filter(|(it, fighter)| it.is_zombie == zombies && (zombies || fighter.stance != Stance::Mobile))
            .map(of)
            .collect()
    }
}

impl WorldMut<'_> {
    pub(super) fn finish_battle(&mut self, battle: &Battle) {
        let (content, id, field) = (self.content, battle.target, &*battle.field);
        let Some(target) = content.ids.targets.find(&id) else { return };
        let (kind, summary) = (&content.targets[target], BattleSummary::of(id, field, &battle.setup, ATTACKERS));
        let won = summary.won;
        self.war.scouted.extend(kind.is_listed().then_some(id));
        if kind.recovers > Ticks(0) && (won || kind.kind != TargetKind::Settlement) {
            self.world.war.recovering[0].insert(id, self.world.now + kind.recovers);
        }
        self.pay_rewards(target, summary, field, ATTACKERS);
        if !kind.is_safe && kind.kind != TargetKind::Rush {
            self.apply_casualties(&Casualty::all(field, &battle.setup, ATTACKERS, true), kind.tier, true);
        }
        if won && kind.kind == TargetKind::Settlement && !self.has(content.ids.targets.entry(target)) {
            self.emit(Happening::Conquered { target: id });
            self.complete_deed(Deed::Conquer, Subject::Farm);
        }
        self.record_victory(target, won);
        // An endless battle is never won, and so is no defeat either.
        if kind.endless.is_none() {
            self.complete_deed(if won { Deed::Win } else { Deed::Lose }, Subject::Farm);
        }
        if kind.kind == TargetKind::Lair {
            self.leave_the_lair(won);
        }
    }

    /// The first victory over a target makes it the farm's.
    pub(super) fn record_victory(&mut self, target: Index<kind::Target>, won: bool) {
        let entry = self.content.ids.targets.entry(target);
        if won && !self.has(entry) {
            self.acquire(entry);
        }
    }

    /// Pays for a battle against a target, and remembers how it went.
    pub(super) fn pay_rewards(
        &mut self,
        target: Index<kind::Target>,
        mut summary: BattleSummary,
        field: &Field,
        side: usize,
    ) {
        let (content, kind, goods) =
            (self.content, &self.content.targets[target], self.content.ids.targets.entry(target));
        let (war, experience) = (&content.settings.war, content.settings.experience);
        let foes = || field.fighters.iter().filter(|it| it.side != side && it.stance == Stance::Mobile);
        let purse = war.victory.scaled(Amount::count(usize::from(kind.tier).pow(2)), Amount::ONE);
        let mut earned = BTreeMap::<_, Amount>::new();
        let mut earn =
            |cost: &Cost| cost.iter().for_each(|(resource, amount)| *earned.entry(resource).or_default() += amount);
        let lesson = Cost::one(experience, purse.of(experience));
        if summary.won {
            let (mut dice, luck) =
                (self.dice(RollPurpose::Battle), self.world_ref().stat(Subject::Goods(goods), Stat::Gains));
            let fallen =
                foes().filter(|it| it.presence == Presence::Fallen).filter_map(|it| content.ids.units.index(it.entry));
            let drops = fallen.flat_map(|unit| content.units[unit].drops.iter()).map(|(resource, odds)| {
                let sure = Amount::whole(odds.floor());
                Cost::one(resource, sure + Amount::whole(dice.succeeds(Percent(odds - sure)).into()))
            });
            drops.chain([purse.without(experience), kind.loot]).for_each(|it| earn(&it.scaled(luck, Amount::ONE)));
            earn(&lesson);
        } else {
            earn(&lesson.scaled(
                war.numbers.consolation.0,
                ratio(Amount::whole(summary.slain.into()), Amount::count(foes().count())),
            ));
        }
        for &(resource, feat) in &kind.scores {
            let count = match feat {
                Feat::Waves => summary.waves.into(),
                Feat::Slain => summary.slain.into(),
                Feat::Damage => field.damage.floor(),
            };
            earn(&Cost::one(resource, Amount::whole(count)));
        }
        if summary.won || side == ATTACKERS {
            summary.loot = earned.iter().map(|(&it, &amount)| (content.ids.resources[it], amount)).gather();
        }
        for (deed, count) in
            [(Deed::Slay, summary.slain), (Deed::Trap, if side == DEFENDERS { field.trapped } else { 0 })]
        {
            self.count_deeds(deed, count);
        }
        field.used.iter().for_each(|&it| self.trace_entry(content.ids.traits.entry(it)));
        self.record_battle(summary);
        earned.into_iter().for_each(|(resource, amount)| self.gain(resource, amount, goods));
    }

    pub(super) fn record_battle(&mut self, summary: BattleSummary) {
        let BattleSummary { target, won, losses, slain, .. } = summary;
        self.emit(Happening::BattleEnded { target, won, losses, slain });
        self.war.last = Some(summary);
    }

    /// However a zombie fell, this is what follows. Each reprieve is drawn before any rule hears of one.
    pub(super) fn apply_casualties(&mut self, casualties: &[Casualty], tier: u8, is_deadly: bool) {
        let (lessons, mut dice) =
            (self.content.settings.war.numbers.lessons.times(tier.into()), self.dice(RollPurpose::Battle));
        let world = self.world_ref();
        let fates = Vec::from_iter(casualties.iter().filter_map(|it| {
            let (who, fell) = (world.zombie_named(it.name).ok()?, it.wounds >= Percent::FULL && is_deadly);
            let is_spared = fell && dice.succeeds(world.chance(Subject::Zombie(who), Stat::Reprieve));
            Some((it, fell && !is_spared, it.revived || is_spared))
        }));
        for (casualty, is_dead, is_revived) in fates {
            let Ok(who) = self.world_ref().zombie_named(casualty.name) else { continue };
            if is_dead {
                self.complete_deed(Deed::Fall, Subject::Zombie(who));
                self.depart(who, Parting::Slain);
                continue;
            }
            let (zombie, wounds) = (&mut self.zombies[who], casualty.wounds.clamp(Percent::ZERO, WORST_WOUNDS));
            zombie.kills = zombie.kills.saturating_add(casualty.kills);
            let worse = wounds.0 - mem::replace(&mut zombie.wounds, wounds).0;
            self.world.reindex_zombie_states(who, self.content);
            if worse > Amount::ZERO {
                self.emit(Happening::Wounded { zombie: casualty.name, wounds });
            }
            self.train(who, lessons);
            if is_revived {
                self.complete_deed(Deed::Revive, Subject::Zombie(who));
            }
            self.complete_deed(Deed::Survive, Subject::Zombie(who));
        }
    }
}
