//! Why a priority gives no command. The planners record what stops them, but only when they are asked to.

use alloc::{format, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    bot::{Goal, Threshold, WaitReason},
    content::Cost,
    values::prose,
};

use crate::{
    Refusal,
    bot::{GoalPlanner, surplus},
    content::strategy::BotPriority,
    derived::conditions,
    query::progress,
    rules::condition::{Condition, Measure, Test},
    state::{WorldRef, holder::Subject},
};

/// Why a priority that is not due does not apply.
pub(super) fn why_not_due(world: WorldRef<'_>, priority: &BotPriority) -> WaitReason {
    let (mut unmet, mut thresholds, ids) = (Vec::new(), Vec::new(), &world.content.ids.resources);
    for part in priority.condition.conjuncts() {
        if !conditions::holds(world, part, Subject::Dungeon) {
            unmet.push(progress::goal(world, part, Subject::Dungeon));
            part.each_test(&mut |test| {
                if let Test::Compare(Measure::Stock(it) | Measure::SampledStock(it), bounds) = *test {
                    thresholds.extend(Threshold::broken(ids[it], false, bounds, world.treasury.stock(it, world.now)));
                }
            });
        }
    }
    for &(resource, bounds) in &priority.surplus {
        let (id, now) = (ids[resource], surplus(world, resource));
        if let Some(threshold) = Threshold::broken(id, true, bounds, now) {
            let text = format!("the hourly surplus of {} is {bounds}", id.title());
            unmet.push(Goal::new(text, false, Some(now), Some(bounds)));
            thresholds.push(threshold);
        }
    }
    if unmet.is_empty() {
        WaitReason::refused(&Refusal::UnderAttack {})
    } else {
        WaitReason::Condition { unmet, thresholds }
    }
}

impl GoalPlanner<'_> {
    /// Records an obstacle, if the planner has been asked for them.
    #[inline]
    pub(super) fn note(&self, reason: impl FnOnce() -> WaitReason) {
        if let Some(obstacles) = self.obstacles {
            obstacles.note(reason());
        }
    }

    /// Records what is missing, unless something more exact has been recorded.
    #[inline]
    pub(super) fn lacks<T, W: fmt::Display>(&self, what: impl FnOnce() -> W) -> Option<T> {
        if let Some(obstacles) = self.obstacles.filter(|it| it.is_empty()) {
            obstacles.note(WaitReason::lacks(what()));
        }
        None
    }

    /// Returns the value of a check that passed, or records its refusal.
    #[inline]
    pub(super) fn passed<T>(&self, check: Result<T, Refusal>) -> Option<T> {
        check.map_err(|refusal| self.obstacles.map(|_| self.note_refusal(refusal))).ok()
    }

    #[cold]
    fn note_refusal(&self, refusal: Refusal) {
        match refusal {
            Refusal::NoChange {} => {}
            Refusal::Locked { needs, .. } => self.note(|| WaitReason::Locked { needs }),
            Refusal::PopulationLimit { max } => {
                self.note(|| WaitReason::lacks(format!("room for more than {max} inhabitants")))
            }
            other => self.note(|| WaitReason::refused(&other)),
        }
    }

    /// Whether a requirement holds for a subject. If not, its unmet parts are recorded.
    #[inline]
    pub(super) fn meets(&self, requires: &Condition, subject: Subject) -> bool {
        let holds = conditions::holds(self.world, requires, subject);
        if !holds {
            self.note(|| self.lock(requires, subject));
        }
        holds
    }

    #[cold]
    fn lock(&self, requires: &Condition, subject: Subject) -> WaitReason {
        let goals = requires.conjuncts().into_iter().map(|part| progress::goal(self.world, part, subject));
        WaitReason::Locked { needs: prose::list(goals.filter(|goal| !goal.met), "and") }
    }

    /// Records why a cost can't be spared.
    #[inline]
    pub(super) fn note_shortage(&self, cost: &Cost) {
        let Some(obstacles) = self.obstacles else { return };
        obstacles.note_worst(cost.iter().filter_map(|(it, needs)| {
            let (has, capacity) = (self.treasury.stock(it, self.now), self.treasury.stores[it.as_usize()].capacity);
            self.savings.shortage((it, self.content.ids.resources[it]), needs, has, capacity)
        }));
    }
}
