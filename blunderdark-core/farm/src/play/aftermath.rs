//! Applies the results of a battle to the farm: deaths, wounds, loot and conquest.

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
    play::{WorldMut, care, effects, horde, travel, triggers},
    rules::{deed::Deed, stat::Stat},
    state::{
        RollPurpose, Subject,
        war::{Battle, BattleSummary, combatants_of},
        zombie::WORST_WOUNDS,
    },
};

/// The state in which one zombie or structure ended a battle. Unhurt fighters have a record too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Casualty {
    pub(crate) name: Name,
    /// The share of its health that the fighter has lost. At 100% it has fallen.
    pub(crate) wounds: Percent,
    pub(crate) kills: u32,
    /// Whether the fighter fell, got up again, and did not fall a second time.
    pub(crate) revived: bool,
}

impl Casualty {
    /// Lists the zombies of one side if `zombies` is set, and otherwise its structures. A trap that has sprung counts
    /// as fully damaged.
    pub(crate) fn all(field: &Field, setup: &BattleSetup, side: usize, zombies: bool) -> Vec<Self> {
        let of = |(_, it): (_, &Fighter)| {
            let wounds =
                if it.stance == Stance::Trap && it.presence == Presence::Gone { Percent::FULL } else { it.wounds() };
            Self { name: it.name, wounds, kills: it.kills, revived: it.has_risen && it.presence != Presence::Fallen }
        };
        combatants_of(field, setup, side)
            .filter(|(it, fighter)| it.is_zombie == zombies && (zombies || fighter.stance != Stance::Mobile))
            .map(of)
            .collect()
    }
}

/// Applies the results of a finished battle in which the farm's zombies were the attackers.
pub(super) fn finish_battle(world: &mut WorldMut<'_>, battle: &Battle) {
    let (content, id, field) = (world.content, battle.target, &*battle.field);
    let Some(target) = content.ids.targets.find(&id) else { return };
    let (kind, summary) = (&content.targets[target], BattleSummary::of(id, field, &battle.setup, ATTACKERS));
    let won = summary.won;
    world.war.scouted.extend(kind.is_listed().then_some(id));
    if kind.recovers > Ticks(0) && (won || kind.kind != TargetKind::Settlement) {
        world.state.war.recovering[0].insert(id, world.state.now + kind.recovers);
    }
    pay_rewards(world, target, summary, field, ATTACKERS);
    if !kind.is_safe && kind.kind != TargetKind::Rush {
        apply_casualties(world, &Casualty::all(field, &battle.setup, ATTACKERS, true), kind.tier, true);
    }
    if won && kind.kind == TargetKind::Settlement && !world.has(content.ids.targets.entry(target)) {
        world.emit(Happening::Conquered { target: id });
        triggers::complete_deed(world, Deed::Conquer, Subject::Farm);
    }
    record_victory(world, target, won);
    // An endless battle can't be won, so it counts as neither a win nor a loss.
    if kind.endless.is_none() {
        triggers::complete_deed(world, if won { Deed::Win } else { Deed::Lose }, Subject::Farm);
    }
    if kind.kind == TargetKind::Lair {
        travel::leave_the_lair(world, won);
    }
}

/// Gives the farm the target's entry on the first victory over it, which activates the target's rules.
pub(super) fn record_victory(world: &mut WorldMut<'_>, target: Index<kind::Target>, won: bool) {
    let entry = world.content.ids.targets.entry(target);
    if won && !world.has(entry) {
        triggers::acquire(world, entry);
    }
}

/// Pays the loot, experience and scores of a battle that the farm fought as `side`, and records its summary. A defeat
/// earns some experience, in proportion to the foes that were slain.
pub(super) fn pay_rewards(
    world: &mut WorldMut<'_>,
    target: Index<kind::Target>,
    mut summary: BattleSummary,
    field: &Field,
    side: usize,
) {
    let (content, kind, goods) =
        (world.content, &world.content.targets[target], world.content.ids.targets.entry(target));
    let (war, experience) = (&content.settings.war, content.settings.experience);
    let foes = || field.fighters.iter().filter(|it| it.side != side && it.stance == Stance::Mobile);
    let reward = war.victory.scaled(Amount::from_count(usize::from(kind.tier).pow(2)), Amount::ONE);
    let mut earned = BTreeMap::<_, Amount>::new();
    let mut earn =
        |cost: &Cost| cost.iter().for_each(|(resource, amount)| *earned.entry(resource).or_default() += amount);
    let experience_reward = Cost::single(experience, reward.of(experience));
    if summary.won {
        let (mut dice, luck) =
            (world.dice(RollPurpose::Battle), world.stats().value(Subject::Goods(goods), Stat::Gains));
        let fallen =
            foes().filter(|it| it.presence == Presence::Fallen).filter_map(|it| content.ids.units.index(it.entry));
        let drops = fallen.flat_map(|unit| content.units[unit].drops.iter()).map(|(resource, odds)| {
            let sure = Amount::whole(odds.floor());
            Cost::single(resource, sure + Amount::whole(dice.succeeds(Percent(odds - sure)).into()))
        });
        drops.chain([reward.without(experience), kind.loot]).for_each(|it| earn(&it.scaled(luck, Amount::ONE)));
        earn(&experience_reward);
    } else {
        earn(&experience_reward.scaled(
            war.numbers.consolation.0,
            ratio(Amount::whole(summary.slain.into()), Amount::from_count(foes().count())),
        ));
    }
    for &(resource, feat) in &kind.scores {
        let count = match feat {
            Feat::Waves => summary.waves.into(),
            Feat::Slain => summary.slain.into(),
            Feat::Damage => field.damage.floor(),
        };
        earn(&Cost::single(resource, Amount::whole(count)));
    }
    if summary.won || side == ATTACKERS {
        summary.loot = earned.iter().map(|(&it, &amount)| (content.ids.resources[it], amount)).gather();
    }
    for (deed, count) in [(Deed::Slay, summary.slain), (Deed::Trap, if side == DEFENDERS { field.trapped } else { 0 })]
    {
        triggers::count_deeds(world, deed, count);
    }
    field.used.iter().for_each(|&it| world.trace_entry(content.ids.traits.entry(it)));
    record_battle(world, summary);
    earned.into_iter().for_each(|(resource, amount)| effects::gain(world, resource, amount, goods));
}

/// Emits the end of a battle, and stores its summary as the last battle of the report.
pub(super) fn record_battle(world: &mut WorldMut<'_>, summary: BattleSummary) {
    let BattleSummary { target, won, losses, slain, .. } = summary;
    world.emit(Happening::BattleEnded { target, won, losses, slain });
    world.war.last = Some(summary);
}

/// Applies deaths, wounds, kills and experience to the zombies that fought. A fallen zombie dies only if the battle
/// `is_deadly` and its roll for a reprieve fails.
///
/// All reprieves are rolled before any rule fires, so that one zombie's death can't change the odds of another.
pub(super) fn apply_casualties(world: &mut WorldMut<'_>, casualties: &[Casualty], tier: u8, is_deadly: bool) {
    let (lessons, mut dice) =
        (world.content.settings.war.numbers.lessons.times(tier.into()), world.dice(RollPurpose::Battle));
    let reader = world.as_ref();
    let fates = Vec::from_iter(casualties.iter().filter_map(|it| {
        let (who, fell) = (reader.lookup().zombie(it.name).ok()?, it.wounds >= Percent::FULL && is_deadly);
        let is_spared = fell && dice.succeeds(reader.stats().chance(Subject::Zombie(who), Stat::Reprieve));
        Some((it, fell && !is_spared, it.revived || is_spared))
    }));
    for (casualty, is_dead, is_revived) in fates {
        let Ok(who) = world.lookup().zombie(casualty.name) else { continue };
        if is_dead {
            triggers::complete_deed(world, Deed::Fall, Subject::Zombie(who));
            horde::depart(world, who, Parting::Slain);
            continue;
        }
        let (zombie, wounds) = (&mut world.zombies[who], casualty.wounds.clamp(Percent::ZERO, WORST_WOUNDS));
        zombie.kills = zombie.kills.saturating_add(casualty.kills);
        let worse = wounds.0 - mem::replace(&mut zombie.wounds, wounds).0;
        world.state.reindex_zombie_states(who, world.content);
        if worse > Amount::ZERO {
            world.emit(Happening::Wounded { zombie: casualty.name, wounds });
        }
        care::train(world, who, lessons);
        if is_revived {
            triggers::complete_deed(world, Deed::Revive, Subject::Zombie(who));
        }
        triggers::complete_deed(world, Deed::Survive, Subject::Zombie(who));
    }
}
