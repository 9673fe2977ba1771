//! Turns zombies, units and targets into the combatants of a battle.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    simulation::Seed,
    values::{Amount, Name},
};

use crate::{
    Body,
    battle::{
        BEATS_A_SECOND, LANE_ORDER, PACE,
        setup::{BattleSetup, Combatant, Post},
        thousandths,
    },
    content::target::{Target, TargetKind},
    entries::kind,
    rules::{deed::Deed, stat::Stat},
    state::{Subject, WorldRef},
};

/// Rounds a stat down to a whole number, saturating at 255.
pub(crate) fn whole_u8(stat: Amount) -> u8 {
    stat.floor().min(u8::MAX.into()) as u8
}

/// The id and rank of each trait that a subject has. `stat` gives the stat that holds a trait's rank.
pub(crate) fn traits(
    world: WorldRef<'_>,
    subject: Subject,
    stat: fn(Index<kind::Trait>) -> Stat,
) -> impl Iterator<Item = (Name, u8)> {
    let ids = &world.content.ids.traits;
    let granted = ids.indices().filter(move |&it| world.stats().may_be_modified(subject, stat(it)));
    granted.map(move |it| (ids[it], whole_u8(world.stats().value(subject, stat(it))))).filter(|&(_, rank)| rank > 0)
}

/// Makes a combatant from a zombie's current stats and traits. The caller sets its post.
pub(crate) fn zombie(world: WorldRef<'_>, who: usize) -> Combatant {
    Combatant { traits: traits(world, Subject::Zombie(who), Stat::Trait).gather(), ..zombie_without_traits(world, who) }
}

/// Makes a combatant from a zombie but leaves out its traits, which are slow to gather: each is a stat to compute.
pub(crate) fn zombie_without_traits(world: WorldRef<'_>, who: usize) -> Combatant {
    let (zombie, subject) = (&world.zombies[who], Subject::Zombie(who));
    Combatant {
        name: zombie.name,
        kind: world.content.ids.breeds[zombie.breed],
        is_zombie: true,
        body: world.stats().body(who),
        hits: whole_u8(world.stats().value(subject, Stat::Hits)),
        range: world.stats().value(subject, Stat::Range),
        dodge: world.stats().chance(subject, Stat::Dodge),
        wounds: zombie.wounds,
        traits: BTreeMap::new(),
        post: Post::default(),
    }
}

/// Makes a combatant from a unit, with the modifiers that currently apply to that unit.
pub(super) fn unit(world: WorldRef<'_>, unit: Index<kind::Unit>, name: Name, post: Post) -> Combatant {
    let (mut it, goods) =
        (Combatant::of_unit(unit, name, post, world.content), Subject::Goods(world.content.ids.units.entry(unit)));
    for (number, stat) in [
        (&mut it.body.health, Stat::UnitHealth),
        (&mut it.body.attack, Stat::UnitAttack),
        (&mut it.body.speed, Stat::UnitSpeed),
    ] {
        *number = Amount::product([*number, world.stats().value(goods, stat)], 1);
    }
    it.traits.extend(traits(world, goods, Stat::UnitTrait));
    it
}

/// The factor on the health and attack of a target's foes. Raiders grow stronger with each raid that the farm has
/// repelled. Each raid that it has lost undoes two of those, so that a farm which is overwhelmed can recover.
pub(crate) fn might(world: WorldRef<'_>, target: &Target) -> Amount {
    let [repelled, lost] = [Deed::Repel, Deed::Robbed].map(|it| world.deeds[it as usize]);
    let steps = if target.kind == TargetKind::Raid { repelled.saturating_sub(lost.saturating_mul(2)) } else { 0 };
    Amount::product([target.might, Amount::ONE + target.growth.0.times(steps.into())], 1)
}

/// The combatants that a target would field now.
pub(crate) fn foes(world: WorldRef<'_>, target: Index<kind::Target>) -> Vec<Combatant> {
    let (content, target) = (world.content, &world.content.targets[target]);
    let (might, length) = (might(world, target), i32::from(content.settings.war.numbers.field) * PACE);
    let (mut foes, mut numbers, mut dealt) = (Vec::new(), BTreeMap::<_, u32>::new(), LANE_ORDER.into_iter().cycle());
    for posting in target.foes.iter().filter(|it| world.conditions().holds(&it.condition, Subject::Farm)) {
        let at = posting.at.unwrap_or(length * 9 / 10).min(length);
        let mut one =
            unit(world, posting.unit, content.ids.units[posting.unit], Post::default()).times_as_mighty(might);
        one.body.health = Amount::product([one.body.health, target.toughness], 1);
        for _ in 0..posting.count {
            let (nth, lane) =
                (numbers.entry(posting.unit).or_default(), posting.lane.or_else(|| dealt.next()).unwrap_or(0));
            *nth += 1;
            let (name, post) = (
                Name::from_words(format_args!("{}-{nth}", one.kind)),
                Post { lane, at, wave: 0, beat: Some(posting.after) },
            );
            foes.push(Combatant { name, post, ..one.clone() });
        }
    }
    foes
}

/// Returns how many zombies a wave can hold, and how many waves an attack can have.
pub(crate) fn waves(world: WorldRef<'_>) -> [usize; 2] {
    let numbers = &world.content.settings.war.numbers;
    let size = world.stats().value_from(
        Amount::from_count(usize::from(numbers.first_wave) + usize::from(world.level / numbers.levels_a_zombie)),
        Subject::Farm,
        Stat::WaveSize,
    );
    [
        whole_u8(size).clamp(1, numbers.largest_wave),
        whole_u8(world.stats().value(Subject::Farm, Stat::Waves)).clamp(1, 10),
    ]
    .map(usize::from)
}

/// Builds the setup of an attack on a target. Each wave is spread over the lanes, starting with the middle one, except
/// for zombies to which `lanes` gives a lane (numbered from 1). If `hold` is set, the waves after the first are held in
/// reserve and have no scheduled entry.
pub(crate) fn siege_setup(
    world: WorldRef<'_>,
    target: Index<kind::Target>,
    waves: Vec<Vec<Combatant>>,
    lanes: &BTreeMap<Name, u8>,
    hold: bool,
    seed: Seed,
) -> BattleSetup {
    let (content, kind) = (world.content, &world.content.targets[target]);
    let (war, head_start) =
        (&content.settings.war, world.stats().value(Subject::Farm, Stat::HeadStart).min(Amount::whole(1000)));
    let (length, earlier) =
        (i32::from(war.numbers.field) * PACE, head_start.times(BEATS_A_SECOND.into()).floor() as u32);
    let squad = (0..).zip(waves).flat_map(|(wave, zombies): (u8, _)| {
        let beat = (wave == 0 || !hold).then(|| (u32::from(wave) * war.wave_beats).saturating_sub(earlier));
        let at = if wave == 0 { thousandths(head_start).min(length / 2) } else { 0 };
        zombies.into_iter().zip(LANE_ORDER.into_iter().cycle()).map(move |(mut it, dealt)| {
            it.traits.extend(kind.hazards.iter().map(|&hazard| (content.ids.traits[hazard], 1)));
            Combatant { post: Post { lane: lanes.get(&it.name).map_or(dealt, |lane| lane - 1), at, wave, beat }, ..it }
        })
    });
    let (endless, sides) = (kind.endless.map(|period| (period, kind.growth)), [squad.collect(), foes(world, target)]);
    BattleSetup { seed, length, timer: kind.timer, endless, sides }
}

impl Combatant {
    /// A rough measure of strength in a fight: the square root of effective health times damage per attack.
    pub(crate) fn worth(&self) -> u64 {
        let Body { health, attack, defence, .. } = self.body;
        let effective_health =
            Amount::product([health, Amount::ONE - self.wounds.0, Amount::whole(100) + defence], 100);
        Amount::product([effective_health, attack.times(self.hits.into())], 1).floor().unsigned_abs().isqrt()
    }
}
