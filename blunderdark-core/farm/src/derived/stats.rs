//! Stats, which are computed from their modifiers each time that they are read.

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index, ResourceKind},
    values::{Amount, Percent, Ticks},
};
use tinyvec::TinyVec;

use crate::{
    Body,
    derived::{bitmap_index::IndexKey, entity_set::EntityChunk, filter, scope},
    entries::{Entry, Holder},
    rules::{
        change_mask::ChangeMask,
        condition::Condition,
        deed::Deed,
        rule::Rule,
        stat::{Bonus, Modifier, Stat},
    },
    state::{Subject, building::Crop, world_query, zombie::MOST_MUTATIONS},
};

/// With more holders than this, the counts in a rule's `while` are taken once for all of them.
const MANY_HOLDERS: usize = 8;

/// One value for each index of a chunk.
pub(crate) struct ChunkValues([Amount; EntityChunk::SIZE]);

impl ChunkValues {
    pub(crate) fn of(&self, index: usize) -> Amount {
        self.0[index % EntityChunk::SIZE]
    }

    /// Applies a function to the value of each member of `matched`.
    #[inline]
    fn change(&mut self, matched: EntityChunk, change: impl Fn(Amount) -> Amount) {
        matched.indices().for_each(|index| self.0[index % EntityChunk::SIZE] = change(self.of(index)));
    }
}

world_query! {
    /// Computes stats. A stat is its base, plus every modifier that adds to it, times every modifier that multiplies
    /// it.
    Stats, stats
}

impl Stats<'_> {
    /// Calls `each` with every modifier of a stat that applies to a subject, and the number of times that it counts.
    #[inline]
    pub(crate) fn each_bonus(self, subject: Subject, stat: Stat, mut each: impl FnMut(Bonus, u32)) {
        for bonus in self.content.bonuses.row(stat.slot()) {
            let (rule, owner) = (bonus.rule, bonus.owner.as_usize());
            let times = match bonus.holder {
                _ if !self.may_apply(bonus, subject) => 0,
                Holder::Farm if bonus.is_plain => {
                    u32::from(self.conditions().holds(&self.content.rules[rule].condition, subject))
                        * u32::from(self.ranks[owner])
                }
                Holder::Farm | Holder::Land(_) | Holder::Building(_) | Holder::Crop | Holder::Zombie => {
                    self.times_applied(bonus, subject)
                }
            };
            if times > 0 {
                self.trace_rule(rule);
                each(*bonus, times);
            }
        }
    }

    /// Whether anything that could give a modifier to a subject holds it. This evaluates no conditions.
    #[inline(always)]
    fn may_apply(self, bonus: &Bonus, subject: Subject) -> bool {
        match (bonus.holder, subject) {
            (Holder::Zombie, Subject::Zombie(who)) if !self.zombies[who].mask.has(bonus.owner.as_usize()) => false,
            _ => self.is_held(bonus.owner, bonus.holder),
        }
    }

    /// Whether a subject's stat may differ from its base. This is much cheaper to ask than the stat's value.
    #[inline]
    pub(crate) fn may_be_modified(self, subject: Subject, stat: Stat) -> bool {
        self.content.bonuses.row(stat.slot()).iter().any(|bonus| self.may_apply(bonus, subject))
    }

    /// Whether anything on the farm may hold a rule that modifies a stat.
    pub(crate) fn is_granted(self, stat: Stat) -> bool {
        self.content.bonuses.row(stat.slot()).iter().any(|bonus| self.is_held(bonus.owner, bonus.holder))
    }

    /// How many times a modifier counts for a subject, which is 0 if it doesn't apply.
    fn times_applied(self, bonus: &Bonus, subject: Subject) -> u32 {
        let rule = &self.content.rules[bonus.rule];
        let prestiges = if rule.is_per_prestige { self.deeds[Deed::Prestige as usize].min(100) } else { 1 };
        let copies =
            if matches!(bonus.holder, Holder::Zombie | Holder::Crop) { self.copies(bonus.owner, subject) } else { 1 };
        if prestiges * copies == 0 || !self.conditions().holds(&rule.condition, subject) {
            return 0;
        }
        self.times_held(rule, bonus.holder, subject) * prestiges * copies
    }

    /// How many copies of an entry a zombie or a crop has. A loaded save can have the same status twice.
    fn copies(self, entry: Index<Entry>, subject: Subject) -> u32 {
        let mut copies = 0;
        self.any_entry(subject, |own| {
            copies += u32::from(own == entry);
            false
        });
        copies
    }

    /// An upper bound on the rating that stays valid however the zombies, the crops and the stocks change.
    pub(crate) fn rating_ceiling(self) -> Amount {
        let is_volatile =
            |it: &Condition| it.any_test(|test| ChangeMask::dependencies(test) != Some(ChangeMask::SLOW_STATE));
        let most = |bonus: &Bonus| {
            let rule = &self.content.rules[bonus.rule];
            match bonus.modifier {
                Modifier { multiplies: true, .. } => Amount::ONE,
                _ if is_volatile(&rule.holding) || rule.is_per_prestige => Amount::ONE,
                _ if !is_volatile(&rule.condition) && !self.conditions().holds(&rule.condition, Subject::Farm) => {
                    Amount::ZERO
                }
                it => it.amount.max(Amount::ZERO).times(self.times_held(rule, bonus.holder, Subject::Farm).into()),
            }
        };
        self.content.bonuses.row(Stat::Rating.slot()).iter().map(most).sum()
    }

    /// How many times a rule counts for a subject, given its holders, their ranks and levels, and its `while`. For a
    /// stat of the farm, all the buildings of a kind add up. For any other subject, only the best of them counts.
    #[inline]
    fn times_held(self, rule: &Rule, holder: Holder, subject: Subject) -> u32 {
        let levels = |of| if rule.is_per_level { self.level_of(of).into() } else { 1 };
        let of_the_farm = || match u32::from(self.ranks[rule.owner.as_usize()]) {
            rank @ 1..
                if self.conditions().holds(&rule.holding, Subject::Farm)
                    && scope::reaches(*self, rule, Subject::Farm, subject) =>
            {
                rank * levels(subject)
            }
            _ => 0,
        };
        match holder {
            Holder::Farm | Holder::Land(_) => of_the_farm(),
            Holder::Building(kind) => {
                let holders = self.working(kind).map(Subject::Building);
                let hoisted =
                    if holders.len() > MANY_HOLDERS { filter::hoist_counts(*self, &rule.holding) } else { None };
                let holding = hoisted.as_ref().unwrap_or(&rule.holding);
                let each = holders
                    .filter(|&it| scope::reaches(*self, rule, it, subject) && self.conditions().holds(holding, it))
                    .map(levels);
                if subject == Subject::Farm { each.sum() } else { each.max().unwrap_or(0) }
            }
            Holder::Crop | Holder::Zombie => {
                u32::from(self.conditions().holds(&rule.holding, subject)) * levels(subject)
            }
        }
    }

    /// The value of a stat, starting from the stat's own base.
    #[inline]
    pub(crate) fn value(self, subject: Subject, stat: Stat) -> Amount {
        self.value_from(stat.base(), subject, stat)
    }

    /// The value of a stat, starting from `base`. Factors are applied in ascending order, so that the order of the
    /// rules can't affect the rounding.
    pub(crate) fn value_from(self, base: Amount, subject: Subject, stat: Stat) -> Amount {
        let (mut sum, mut factors) = (base, TinyVec::<[_; 3]>::new());
        self.each_bonus(subject, stat, |Bonus { modifier, .. }, times| match modifier.multiplies {
            true => factors.push((modifier.amount, times)),
            false => sum += modifier.amount.times(times.into()),
        });
        if factors.is_empty() {
            return sum.clamp(Amount::ZERO, Amount::LIMIT);
        }
        factors.sort_unstable();
        factors.iter().fold(sum.clamp(Amount::ZERO, Amount::LIMIT), |value, &(factor, times)| {
            (0..times).fold(value, |value, _| Amount::product([value, factor], 1))
        })
    }

    /// Computes one stat for a whole chunk of zombies or crops at once.
    pub(crate) fn values(self, stat: Stat, candidates: EntityChunk) -> ChunkValues {
        let (content, subject_kind) = (self.content, stat.subject_kind());
        let (mut values, mut factors) = (ChunkValues([stat.base(); EntityChunk::SIZE]), SmallVec::new());
        let mut count = |&Bonus { rule, modifier, .. }: &Bonus, times: u32, matched: EntityChunk| {
            if times > 0 && !matched.is_empty() {
                self.trace_rule(rule);
                match modifier.multiplies {
                    true => factors.push((modifier.amount, times, matched)),
                    false => values.change(matched, |sum| sum + modifier.amount.times(times.into())),
                }
            }
        };
        for bonus in content.bonuses.row(stat.slot()) {
            if !self.is_held(bonus.owner, bonus.holder) {
                continue;
            }
            let matched = match bonus.holder {
                Holder::Zombie => self.derived.zombie_index.select(IndexKey::of(bonus.owner), candidates),
                Holder::Farm | Holder::Land(_) | Holder::Building(_) | Holder::Crop => candidates,
            };
            // How many times the modifier counts, if that is the same for every subject that meets its `if`. The whole
            // chunk can then be filtered at once.
            let times = match bonus.holder {
                Holder::Farm => Some(self.ranks[bonus.owner.as_usize()].into()),
                Holder::Zombie => (content.has_exact_masks && !content.ids.statuses.has(bonus.owner)).then_some(1),
                Holder::Land(_) | Holder::Building(_) | Holder::Crop => None,
            };
            match times.filter(|_| bonus.is_plain) {
                Some(times) => count(
                    bonus,
                    times,
                    filter::select(*self, subject_kind, &content.rules[bonus.rule].condition, matched),
                ),
                None => matched.indices().for_each(|it| {
                    count(bonus, self.times_applied(bonus, Subject::of(subject_kind, it)), EntityChunk::of(it))
                }),
            }
        }
        values.change(candidates, |sum| sum.clamp(Amount::ZERO, Amount::LIMIT));
        factors.sort_unstable_by_key(|it| it.0);
        for (factor, times, matched) in factors {
            (0..times).for_each(|_| values.change(matched, |value| Amount::product([value, factor], 1)));
        }
        debug_assert!(
            candidates.indices().all(|it| values.of(it) == self.value(Subject::of(subject_kind, it), stat)),
            "{stat:?}"
        );
        values
    }

    /// Reads a stat as a probability, capped at 100%.
    pub(crate) fn chance(self, subject: Subject, stat: Stat) -> Percent {
        Percent(self.value(subject, stat).min(Amount::ONE))
    }

    /// Reads a stat as a flag, which is on if the value is at least 1.
    pub(crate) fn is_flagged(self, subject: Subject, stat: Stat) -> bool {
        self.value(subject, stat) >= Amount::ONE
    }

    /// A zombie's health, attack, defence and speed, after modifiers. Decay lowers all but speed.
    pub(crate) fn body(self, who: usize) -> Body {
        self.body_with(who, |stat| self.value(Subject::Zombie(who), stat))
    }

    /// The same, given the `value` of each of the zombie's stats.
    #[inline]
    pub(crate) fn body_with(self, who: usize, value: impl Fn(Stat) -> Amount) -> Body {
        let zombie = &self.zombies[who];
        let (inborn, might) = (zombie.inborn(self.content), value(Stat::Might));
        let mighty = |inborn, stat| Amount::product([inborn, zombie.freshness.0, might, value(stat)], 1);
        Body {
            health: mighty(inborn.health, Stat::Health),
            attack: mighty(inborn.attack, Stat::Attack),
            defence: mighty(inborn.defence, Stat::Defence),
            speed: Amount::product([zombie.inborn_speed(self.content), value(Stat::Speed)], 1),
        }
    }

    /// How much food a zombie eats in one meal.
    pub(crate) fn meal(self, who: usize) -> Amount {
        self.meal_with(who, self.value(Subject::Zombie(who), Stat::Appetite))
    }

    /// The same, given the zombie's `appetite`.
    #[inline]
    pub(crate) fn meal_with(self, who: usize, appetite: Amount) -> Amount {
        Amount::product([self.content.tiers[self.zombies[who].tier(self.content)].meal, appetite], 1)
    }

    /// How many mutations a zombie can hold.
    pub(crate) fn mutation_slots(self, who: usize) -> usize {
        self.value(Subject::Zombie(who), Stat::MutationSlots).min(Amount::from_count(MOST_MUTATIONS)).floor() as usize
    }

    /// The score that would decide a crop's quality if it ripened now, before the random part is added.
    pub(crate) fn score(self, plot: usize, crop: &Crop) -> Amount {
        self.value_from(self.score_for_water(crop), Subject::Crop(plot), Stat::Score)
    }

    /// The part of a crop's score that comes from watering.
    pub(crate) fn score_for_water(self, crop: &Crop) -> Amount {
        crop.watered(self.now).times(self.content.settings.growing.watered_score.into())
    }

    /// Applies the `Price` stat to a cost. The factor never falls below the resale share, so that buying and selling
    /// can't make a profit.
    pub(crate) fn price(self, cost: &Cost, goods: Index<Entry>) -> Cost {
        if cost.is_empty() {
            return Cost::default();
        }
        cost.scaled(
            self.value(Subject::Goods(goods), Stat::Price).max(self.content.settings.trade.resale.0),
            Amount::ONE,
        )
    }

    /// Applies the `Gains` stat to what an entry yields. Loot that is a whole number of items stays whole, rounded down.
    pub(crate) fn gains(self, gains: &Cost, goods: Index<Entry>) -> Cost {
        let (ids, factor) = (&self.content.ids, self.value(Subject::Goods(goods), Stat::Gains));
        let scaled = gains.scaled(factor, Amount::ONE);
        if factor == Amount::ONE || !ids.targets.has(goods) && !ids.dungeons.has(goods) {
            return scaled;
        }
        scaled.floored(|it| {
            self.content.resources[it].kind == ResourceKind::Item && gains.of(it) == Amount::whole(gains.of(it).floor())
        })
    }

    /// Applies the `Time` stat to the length of a job. The result is rounded up, and is at least one tick.
    pub(crate) fn job_length(self, ticks: Ticks, goods: Index<Entry>) -> Ticks {
        let exact = self.value(Subject::Goods(goods), Stat::Time).times(ticks.0.into());
        let rounded = (exact + Amount::ONE - Amount::from_millionths(1)).floor();
        Ticks(u32::try_from(rounded).unwrap_or(u32::MAX).max(1))
    }
}
