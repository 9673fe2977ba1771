//! What repeating rules and meals bring and take in an average hour, under the conditions of the present.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index, Resource, Sums},
    simulation::PaymentSource,
    values::{Amount, Ticks},
};

use crate::{
    derived::{conditions, meal_totals, production},
    play::{
        applicability, crafting,
        triggers::{self, PendingTrigger},
    },
    rules::{
        effect::{DungeonEffect, Effect},
        rule::Rule,
        trigger::Trigger,
    },
    state::{WorldRef, holder::Subject},
};

/// Hourly amounts by resource. Production is not among them, since the treasury has that.
#[derive(Default)]
pub(crate) struct RunningTotals {
    pub(crate) income: Sums,
    pub(crate) spending: Sums,
    /// The parts of those sums that come at the same few hours of each day.
    pub(crate) lumps: Vec<Lump>,
}

/// A gain or a loss that comes whenever the hour of the day is a multiple of `hours`.
pub(crate) struct Lump {
    pub(crate) resource: Index<Resource>,
    pub(crate) is_gain: bool,
    pub(crate) hours: u32,
    pub(crate) amount: Amount,
    /// What it adds to the hourly sum.
    pub(crate) hourly: Amount,
}

/// Sums the meals, and the costs and effects of each `every` and `work` rule that would go ahead now. An `every` rule
/// with a chance is left out. A rule that is sure to run but whose result varies counts at its mean.
pub(crate) fn running_totals(world: WorldRef<'_>) -> RunningTotals {
    let (content, mut totals) = (world.content, RunningTotals::default());
    for (who, diner) in world.inhabitants.iter().enumerate().filter(|(_, it)| !it.is_away) {
        let diet = &content.species[diner.species].diet;
        if conditions::holds(world, &diet.needs, Subject::Inhabitant(who)) {
            meal_totals::meal_of(world, who).for_each(|(it, portion)| totals.spending.add((it, diet.hourly(portion))));
        }
    }
    for entry in world.derived.in_use.entries().map(Index::new) {
        for &index in &content.entries[entry].triggered {
            if let rule @ &Rule { trigger: Trigger::Every(period), odds: None, .. } = &content.rules[index]
                && touches_stocks(rule)
            {
                world.for_each_holder(entry, |holder| totals.add_rule(world, holder, index, period));
            }
        }
    }
    for work in world.works.iter().filter(|it| it.progress.pace() > Amount::ZERO) {
        if let (Some(room), Trigger::Work(needed)) = (world.rooms.index_of(work.room), content.rules[work.rule].trigger)
            && touches_stocks(&content.rules[work.rule])
        {
            totals.add_rule(world, Subject::Room(room), work.rule, needed.at_speed(work.progress.pace()));
        }
    }
    totals
}

fn touches_stocks(rule: &Rule) -> bool {
    fn changes_stock(effect: &Effect) -> bool {
        use DungeonEffect::{Gain, Lose, Make, Plunder};
        match effect {
            Effect::OneOf(branches) => {
                branches.iter().any(|it| !it.cost.is_empty() || it.effects.iter().any(changes_stock))
            }
            _ => matches!(effect, Effect::Dungeon(Gain(_) | Make(_) | Lose(_) | Plunder(_))),
        }
    }
    !rule.cost.is_empty() || rule.effects.iter().any(changes_stock)
}

/// One rule of one holder, which runs once in each `period`.
#[derive(Clone, Copy)]
struct Run<'a> {
    world: WorldRef<'a>,
    holder: Subject,
    rule: &'a Rule,
    period: Ticks,
    /// The share of the runs that are being counted, where 1 is all of them.
    share: Amount,
}

impl RunningTotals {
    fn add_rule(&mut self, world: WorldRef<'_>, holder: Subject, index: Index<Rule>, period: Ticks) {
        let rule = &world.content.rules[index];
        if !world.is_in_force(holder, rule.entry) || !triggers::is_clear_to_run(world, holder, index) {
            return;
        }
        let pending = PendingTrigger::new(world.holder(holder), index);
        if rule.otherwise.is_empty() && !rule.always_applies && !applicability::would_do_anything(world, pending) {
            return;
        }
        let rounds = rule.cooldown.map_or(1, |it| it.0.div_ceil(period.0).max(1));
        let run = Run { world, holder, rule, period: Ticks(period.0.saturating_mul(rounds)), share: Amount::ONE };
        let cost = crafting::rule_cost(world, holder, rule);
        let in_an_hour = |it| world.treasury.available(it, PaymentSource::Upkeep, world.now) + world.treasury.rate(it);
        let mut lacking = cost.iter().filter(|&(it, needs)| in_an_hour(it) < needs).peekable();
        // A rule that can't be paid for still wants what it lacks, but uses and gives nothing else.
        if lacking.peek().is_some() {
            lacking.for_each(|(it, needs)| self.add(run, it, needs, false));
            return self.add_effects(run, &rule.otherwise);
        }
        self.spend(run, &cost);
        self.add_effects(Run { share: rule.odds.map_or(Amount::ONE, |it| it.chance.0), ..run }, &rule.effects);
    }

    fn add(&mut self, run: Run<'_>, resource: Index<Resource>, amount: Amount, is_gain: bool) {
        let hour = run.world.content.calendar.hour().0;
        let hourly = Amount::product([amount, run.share, Amount::whole(hour.into())], run.period.0);
        if is_gain { &mut self.income } else { &mut self.spending }.add((resource, hourly));
        let hours = run.period.0 / hour;
        if run.rule.trigger == Trigger::Every(run.period) && hours > 1 && 24 % hours == 0 {
            self.lumps.push(Lump { resource, is_gain, hours, amount: Amount::product([amount, run.share], 1), hourly });
        }
    }

    fn spend(&mut self, run: Run<'_>, cost: &Cost) {
        cost.iter().for_each(|(it, amount)| self.add(run, it, amount, false));
    }

    fn add_effects(&mut self, run: Run<'_>, effects: &[Effect]) {
        let (world, room) = (run.world, run.world.room_of(run.holder));
        let bonus =
            room.filter(|_| run.rule.trigger.is_room_work()).map_or(Amount::ONE, |it| world.craft_stats(it).gains);
        for effect in effects {
            match effect {
                Effect::Dungeon(effect @ (DungeonEffect::Gain(gain) | DungeonEffect::Make(gain))) => {
                    let maker = room.filter(|_| matches!(effect, DungeonEffect::Make(_)));
                    for (it, amount) in gain.iter() {
                        let factor = maker.map_or(Amount::ONE, |room| production::output_factor(world, room, it));
                        self.add(run, it, Amount::product([amount, factor, bonus], 1), true);
                    }
                }
                Effect::Dungeon(DungeonEffect::Lose(loss)) => self.spend(run, loss),
                Effect::Dungeon(DungeonEffect::Plunder(shares)) => {
                    for (it, share) in shares.iter() {
                        let loss = Amount::product([world.treasury.stock(it, world.now), share], 1);
                        self.add(run, it, loss, false);
                    }
                }
                Effect::OneOf(branches) => {
                    let open = branches.iter().filter(|it| applicability::is_branch_open(world, it, run.holder));
                    let weights = open.clone().map(|it| it.weight).sum::<u32>().max(1);
                    for branch in open {
                        let run = Run {
                            share: Amount::product([run.share, Amount::whole(branch.weight.into())], weights),
                            ..run
                        };
                        self.spend(run, &branch.cost);
                        self.add_effects(run, &branch.effects);
                    }
                }
                _ => {}
            }
        }
    }
}
