//! Applies the results of a battle to the farm: deaths, wounds, loot and conquest.

use alloc::{collections::BTreeMap, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Cost, Index, Resource},
    values::{Amount, Name, Percent, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    Cause, Content, Ending, Happening,
    battle::{
        ATTACKERS, DEFENDERS,
        field::Field,
        fighter::{Fighter, Presence, ratio},
        grid::{Grid, setup::Defence},
        ground::Ground,
    },
    content::target::{Feat, Stance, Target, TargetKind},
    entries::kind,
    happening::Parting,
    play::{WorldMut, advancement, care, delving, effects, horde, prizes, stores::Occasion, triggers},
    rules::{deed::Deed, stat::Stat},
    state::{
        LedgerSource, RollPurpose, Subject,
        war::{Battle, BattleSummary},
        zombie::WORST_MISHAP,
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
    /// Lists the zombies of one side.
    pub(crate) fn zombies<G: Ground>(field: &Field<G>, side: usize, content: &Content) -> Vec<Self> {
        field.fighters.iter().filter(|it| it.side == side && content.ids.breeds.has(it.entry)).map(Self::of).collect()
    }

    /// Lists the works that a raid has damaged. A trap that has sprung counts as fully damaged.
    pub(crate) fn works(field: &Field<Grid>, defence: &Defence) -> Vec<Self> {
        let each = field.fighters.iter().zip(&defence.works).map(|(it, work)| {
            let wounds = if it.is_fighting() { it.wounds() } else { Percent::FULL };
            (Self { wounds, ..Self::of(it) }, work.damage)
        });
        // Health is rounded, so a work that took no blow can seem a little worse than it was.
        each.filter(|(it, before)| it.wounds.0 > before.0 + Amount::from_millionths(1)).map(|it| it.0).collect()
    }

    fn of<P>(it: &Fighter<P>) -> Self {
        let revived = it.has_risen && it.presence != Presence::Fallen;
        Self { name: it.name, wounds: it.wounds(), kills: it.kills, revived }
    }
}

/// Applies the results of a finished battle in which the farm's zombies were the attackers.
pub(super) fn finish_battle(world: &mut WorldMut<'_>, battle: &Battle) {
    let (content, id, field) = (world.content, battle.target, &*battle.field);
    let Some(target) = content.ids.targets.find(&id) else { return };
    let (kind, summary) = (&content.targets[target], BattleSummary::of_battle(id, field, content));
    let (won, is_deadly) = (summary.won, !kind.is_safe && kind.kind != TargetKind::Rush);
    // An endless battle can't be won, so it teaches those who outlast a wave of it.
    let lessons = if won || summary.waves > 0 { kind.tier } else { 0 };
    let scores = Vec::from_iter(scores(kind, &summary, field.damage));
    world.war.scouted.extend(kind.is_listed().then_some(id));
    let closed = if won || kind.kind != TargetKind::Settlement {
        kind.recovers
    } else {
        // A defeat closes a settlement in proportion to the experience that it pays, so retreating never earns faster.
        let shares = [
            content.settings.war.numbers.consolation.0,
            share_slain(field, ATTACKERS),
            Amount::whole(kind.recovers.0.into()),
        ];
        Ticks(Amount::product(shares, 1).floor() as u32)
    };
    if closed > Ticks(0) {
        world.state.war.recovering[0].insert(id, world.state.now + closed);
    }
    pay_rewards(
        world,
        target,
        BattleSummary { losses: if is_deadly { summary.losses } else { 0 }, ..summary },
        field,
        ATTACKERS,
        ending_of(battle),
    );
    if is_deadly {
        apply_casualties(world, &Casualty::zombies(field, ATTACKERS, content), lessons, Stakes::Death);
    }
    if won && kind.kind == TargetKind::Settlement && !world.has(content.ids.targets.entry(target)) {
        world.emit(Happening::Conquered { target: id });
        triggers::complete_deed(world, Deed::Conquer, Subject::Farm);
    }
    record_victory(world, target, won);
    if kind.endless.is_none() && kind.kind != TargetKind::Rush {
        triggers::complete_deed(world, if won { Deed::Win } else { Deed::Lose }, Subject::Farm);
    }
    prizes::compete(world, target, &scores);
    if kind.kind == TargetKind::Lair {
        delving::leave_the_lair(world, won);
    }
}

fn ending_of(Battle { field, setup, .. }: &Battle) -> Ending {
    match () {
        () if field.winner == Some(ATTACKERS) => Ending::DefendersBeaten,
        () if field.ground.is_retreating => Ending::Retreated,
        () if field.beat >= setup.timer => Ending::TimeRanOut,
        () => Ending::AttackersBeaten,
    }
}

/// What a fight adds to each of its target's scores. `damage` is what the foes took.
pub(super) fn scores(
    target: &Target,
    summary: &BattleSummary,
    damage: Amount,
) -> impl Iterator<Item = (Index<Resource>, Amount)> {
    target.scores.iter().map(move |&(resource, feat)| {
        let count = match feat {
            Feat::Waves => summary.waves.into(),
            Feat::Slain => summary.slain.into(),
            Feat::Damage => damage.floor(),
        };
        (resource, Amount::whole(count))
    })
}

/// Gives the farm the target's entry on the first victory over it, which activates the target's rules.
pub(super) fn record_victory(world: &mut WorldMut<'_>, target: Index<kind::Target>, won: bool) {
    let entry = world.content.ids.targets.entry(target);
    if won && !world.has(entry) {
        triggers::acquire(world, entry);
        advancement::time_the_run(world);
    }
}

/// The share of a side's foes that have fallen, not counting structures.
fn share_slain<G: Ground>(field: &Field<G>, side: usize) -> Amount {
    let foes = || field.fighters.iter().filter(|it| it.side != side && it.stance == Stance::Mobile);
    ratio(
        Amount::from_count(foes().filter(|it| it.presence == Presence::Fallen).count()),
        Amount::from_count(foes().count()),
    )
}

/// Pays the loot, experience and scores of a battle that the farm fought as `side`, and records its summary. A defeat
/// earns some experience, in proportion to the foes that were slain. So does all of the reward for holding against a raid,
/// since raiders may leave unharmed.
pub(super) fn pay_rewards<G: Ground>(
    world: &mut WorldMut<'_>,
    target: Index<kind::Target>,
    mut summary: BattleSummary,
    field: &Field<G>,
    side: usize,
    ending: Ending,
) {
    let (content, kind, goods) =
        (world.content, &world.content.targets[target], world.content.ids.targets.entry(target));
    let (war, experience) = (&content.settings.war, content.settings.experience);
    let foes = || field.fighters.iter().filter(|it| it.side != side && it.stance == Stance::Mobile);
    let share_slain = share_slain(field, side);
    let share = if side == DEFENDERS && summary.won { share_slain } else { Amount::ONE };
    let reward = war.victory.scaled(Amount::from_count(usize::from(kind.tier).pow(2)), share);
    let reward = reward.floored(|_| share < Amount::ONE);
    let mut earned = BTreeMap::<_, Amount>::new();
    let mut earn =
        |cost: &Cost| cost.iter().for_each(|(resource, amount)| *earned.entry(resource).or_default() += amount);
    let experience_reward = Cost::single(experience, reward.of(experience));
    if summary.won {
        let mut dice = world.dice(RollPurpose::Battle);
        let fallen =
            foes().filter(|it| it.presence == Presence::Fallen).filter_map(|it| content.ids.units.index(it.entry));
        let drops = fallen.flat_map(|unit| content.units[unit].drops.iter()).map(|(resource, odds)| {
            let sure = Amount::whole(odds.floor());
            Cost::single(resource, sure + Amount::whole(dice.succeeds(Percent(odds - sure)).into()))
        });
        drops.chain([reward.without(experience), kind.loot]).for_each(|it| earn(&world.stats().gains(&it, goods)));
        earn(&experience_reward);
    } else {
        earn(&experience_reward.scaled(war.numbers.consolation.0, share_slain));
    }
    if summary.won || kind.kind != TargetKind::Settlement {
        scores(kind, &summary, field.damage).for_each(|(resource, score)| earn(&Cost::single(resource, score)));
    }
    // The kills of a rush are not the farm's own zombies'.
    if kind.kind != TargetKind::Rush {
        triggers::count_deeds(world, Deed::Slay, summary.slain);
    }
    triggers::count_deeds(world, Deed::Trap, if side == DEFENDERS { field.trapped } else { 0 });
    field.used.iter().for_each(|&it| world.trace_entry(content.ids.traits.entry(it)));
    if summary.won || side == ATTACKERS {
        summary.loot = kept(world, earned.iter().map(|(&resource, &amount)| (resource, amount)));
    }
    let occasion = Occasion::new(LedgerSource::Entry(goods), Cause::Loot { target: summary.target });
    record_battle(world, summary, side, ending);
    earned.into_iter().for_each(|(resource, amount)| effects::gain(world, resource, amount, &occasion));
}

/// The part of some loot that the stores have room for.
pub(super) fn kept(world: &mut WorldMut<'_>, loot: impl Iterator<Item = (Index<Resource>, Amount)>) -> Amounts {
    world.refresh();
    let kept = loot.map(|(it, amount)| (world.content.ids.resources[it], amount.min(world.as_ref().room_for(it))));
    kept.filter(|it| it.1 > Amount::ZERO).gather()
}

/// Emits the end of a battle, and stores its summary as the last battle of the report.
pub(super) fn record_battle(world: &mut WorldMut<'_>, summary: BattleSummary, side: usize, ending: Ending) {
    let BattleSummary { target, won, losses, slain, beats, .. } = summary;
    world.emit(Happening::BattleEnded { target, won, losses, slain, ending, beats, defending: side == DEFENDERS });
    world.war.last = Some(summary);
}

/// What a fight's results mean for the zombies that were in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stakes {
    /// A fallen zombie dies unless its roll for a reprieve succeeds.
    Death,
    /// A fallen zombie is only badly wounded.
    Wounds,
}

/// Applies deaths, wounds and kills to the zombies that fought, and gives the survivors the lessons of a victory of this
/// `tier`.
///
/// All reprieves are rolled before any rule fires, so that one zombie's death can't change the odds of another.
pub(super) fn apply_casualties(world: &mut WorldMut<'_>, casualties: &[Casualty], tier: u8, stakes: Stakes) {
    let (lessons, mut dice) =
        (world.content.settings.war.numbers.lessons.times(tier.into()), world.dice(RollPurpose::Battle));
    let reader = world.as_ref();
    let fates = Vec::from_iter(casualties.iter().filter_map(|it| {
        let (who, fell) =
            (reader.lookup().zombie(it.name).ok()?, it.wounds >= Percent::FULL && stakes == Stakes::Death);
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
        let wounds = if casualty.wounds < Percent::FULL { casualty.wounds } else { WORST_MISHAP };
        let zombie = &mut world.zombies[who];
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
