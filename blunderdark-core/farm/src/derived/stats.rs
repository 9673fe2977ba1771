//! Stats, which are computed from their modifiers each time that they are read.

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index},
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

    #[inline]
    fn change(&mut self, matched: EntityChunk, change: impl Fn(Amount) -> Amount) {
        matched.indices().for_each(|index| self.0[index % EntityChunk::SIZE] = change(self.of(index)));
    }
}

world_query! {
    /// Computes stats. A stat is its base, plus every modifier that adds to it, times every modifier that multiplies it.
    Stats, stats
}

impl Stats<'_> {
    /// Shows `each` every modifier of a stat that applies, with how many times it counts.
    #[inline]
    pub(crate) fn each_bonus(self, subject: Subject, stat: Stat, mut each: impl FnMut(Bonus, u32)) {
        for bonus in self.content.bonuses.row(stat.slot()) {
            let (rule, owner) = (bonus.rule, bonus.owner.as_usize());
            let times = match (bonus.holder, subject) {
                (Holder::Zombie, Subject::Zombie(who)) if !self.zombies[who].mask.has(owner) => 0,
                _ if !self.is_held(bonus.owner, bonus.holder) => 0,
                (Holder::Farm, _) if bonus.is_plain => {
                    u32::from(self.conditions().holds(&self.content.rules[rule].condition, subject))
                        * u32::from(self.ranks[owner])
                }
                _ => self.times_applied(bonus, subject),
            };
            if times > 0 {
                self.trace_rule(rule);
                each(*bonus, times);
            }
        }
    }

    /// How many times a modifier counts.
    fn times_applied(self, bonus: &Bonus, subject: Subject) -> u32 {
        let rule = &self.content.rules[bonus.rule];
        let prestiges = if rule.is_per_prestige { self.deeds[Deed::Prestige as usize].min(100) } else { 1 };
        let copies =
            if matches!(bonus.holder, Holder::Zombie | Holder::Crop) { self.copies(bonus.owner, subject) } else { 1 };
        if prestiges * copies == 0 || !self.conditions().holds(&rule.condition, subject) {
            return 0;
        }
        self.times(rule, bonus.holder, subject) * prestiges * copies
    }

    /// How many times over a zombie or a crop has an entry. A save may give it two of a status.
    #[inline(never)]
    fn copies(self, entry: Index<Entry>, subject: Subject) -> u32 {
        let mut copies = 0;
        self.any_entry(subject, |own| {
            copies += u32::from(own == entry);
            false
        });
        copies
    }

    /// No less than the rating, however the zombies, the crops and the stocks may change.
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
                it => it.amount.max(Amount::ZERO).times(self.times(rule, bonus.holder, Subject::Farm).into()),
            }
        };
        self.content.bonuses.row(Stat::Rating.slot()).iter().map(most).sum()
    }

    /// What buildings add to the farm's own stats adds up. Otherwise, of several of one kind only the best counts.
    #[inline]
    fn times(self, rule: &Rule, holder: Holder, subject: Subject) -> u32 {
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

    #[inline]
    pub(crate) fn value(self, subject: Subject, stat: Stat) -> Amount {
        self.value_from(stat.base(), subject, stat)
    }

    /// Factors are taken from the least up, so the order of the rules can't change how they round.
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
            // How many times it counts, where that is the same for all of whom its `if` holds.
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

    pub(crate) fn chance(self, subject: Subject, stat: Stat) -> Percent {
        Percent(self.value(subject, stat).min(Amount::ONE))
    }

    pub(crate) fn is_flagged(self, subject: Subject, stat: Stat) -> bool {
        self.value(subject, stat) >= Amount::ONE
    }

    /// A zombie's numbers as they are now.
    pub(crate) fn body(self, who: usize) -> Body {
        let (zombie, subject) = (&self.zombies[who], Subject::Zombie(who));
        let (inborn, might) = (zombie.inborn(self.content), self.value(subject, Stat::Might));
        let mighty = |inborn, stat| Amount::product([inborn, zombie.freshness.0, might, self.value(subject, stat)], 1);
        Body {
            health: mighty(inborn.health, Stat::Health),
            attack: mighty(inborn.attack, Stat::Attack),
            defence: mighty(inborn.defence, Stat::Defence),
            speed: self.speed(who),
        }
    }

    fn speed(self, who: usize) -> Amount {
        Amount::product(
            [self.zombies[who].inborn_speed(self.content), self.value(Subject::Zombie(who), Stat::Speed)],
            1,
        )
    }

    pub(crate) fn meal(self, who: usize) -> Amount {
        let tier = &self.content.tiers[self.zombies[who].tier(self.content)];
        Amount::product([tier.meal, self.value(Subject::Zombie(who), Stat::Appetite)], 1)
    }

    pub(crate) fn mutation_slots(self, who: usize) -> usize {
        self.value(Subject::Zombie(who), Stat::MutationSlots).min(Amount::count(MOST_MUTATIONS)).floor() as usize
    }

    /// A crop's score for quality if it ripened now, before luck.
    pub(crate) fn score(self, plot: usize, crop: &Crop) -> Amount {
        self.value_from(self.score_for_water(crop), Subject::Crop(plot), Stat::Score)
    }

    pub(crate) fn score_for_water(self, crop: &Crop) -> Amount {
        crop.watered(self.now).times(self.content.settings.growing.watered_score.into())
    }

    /// What something costs today. It is never less than the shop would pay for it.
    pub(crate) fn price(self, cost: &Cost, goods: Index<Entry>) -> Cost {
        if cost.is_empty() {
            return Cost::default();
        }
        cost.scaled(
            self.value(Subject::Goods(goods), Stat::Price).max(self.content.settings.trade.resale.0),
            Amount::ONE,
        )
    }

    pub(crate) fn gains(self, gains: &Cost, goods: Index<Entry>) -> Cost {
        gains.scaled(self.value(Subject::Goods(goods), Stat::Gains), Amount::ONE)
    }

    /// How much work a job is today, rounded up.
    pub(crate) fn job_length(self, ticks: Ticks, goods: Index<Entry>) -> Ticks {
        let exact = self.value(Subject::Goods(goods), Stat::Time).times(ticks.0.into());
        let rounded = (exact + Amount::ONE - Amount::from_millionths(1)).floor();
        Ticks(u32::try_from(rounded).unwrap_or(u32::MAX).max(1))
    }
}
