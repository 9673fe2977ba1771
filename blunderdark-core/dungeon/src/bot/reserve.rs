//! A priority's `reserve`: the stock that it leaves for meals and upkeep.

use alloc::vec::Vec;

use blunderdark_kernel::{
    bot::{RunningCosts, WaitReason},
    content::{Cost, Index},
    values::Ticks,
};

use crate::{
    bot::GoalPlanner,
    derived::{conditions, meal_totals},
    ids::kind,
    play::{
        action::{Action, Plan},
        crafting,
    },
    rules::{
        entry::Entry,
        rule::{Rule, Switch},
        trigger::Trigger,
    },
    state::room::JobKind,
};

impl GoalPlanner<'_> {
    /// Whether a plan leaves enough for the running costs of the next `span`, its own included. Only the resources
    /// that it spends or adds a cost in are looked at, since it makes no other shortage worse.
    #[inline(never)]
    pub(super) fn leaves_reserve(&self, plan: &Plan, span: Ticks) -> bool {
        let mut costs = RunningCosts::over(span);
        self.add_new_costs(&plan.action, &mut costs);
        let touched = Vec::from_iter(plan.cost.iter().map(|(it, _)| it).chain(costs.resources()));
        if !touched.is_empty() {
            self.add_present_costs(&mut costs);
        }
        touched.into_iter().all(|it| {
            let reserve = costs.reserve(it, self.treasury.rate(it), self.content.calendar.hour());
            let (needs, has) = (plan.cost.of(it), self.treasury.stock(it, self.now) - self.savings.of(it));
            if needs + reserve > has {
                self.note(|| WaitReason::Reserve { resource: self.content.ids.resources[it], needs, has, reserve });
                let wanted = plan.cost.plus(&Cost::single(it, reserve));
                self.unaffordable.set(self.unaffordable.take().or(Some(wanted)));
            }
            needs + reserve <= has
        })
    }

    fn add_present_costs(&self, costs: &mut RunningCosts) {
        for (who, inhabitant) in self.inhabitants.iter().enumerate() {
            costs.add(meal_totals::meal_of(self.world, who), self.between_meals(inhabitant.species));
        }
        for subject in self.subjects() {
            let entries = self.entries(subject).iter().filter(|&&entry| self.is_in_force(subject, entry));
            entries.flat_map(|&entry| &self.content.entries[entry].triggered).for_each(|&index| {
                let rule = &self.content.rules[index];
                if matches!(rule.trigger, Trigger::Every(_))
                    && !rule.cost.is_empty()
                    && self.is_switched_on(subject, index)
                    && conditions::holds(self.world, &rule.condition, subject)
                {
                    add_rule(rule, &crafting::rule_cost(self.world, subject, rule), costs);
                }
            });
        }
        // What has been paid for and is not yet finished will have its costs too.
        let rooms = self.rooms.iter().filter_map(|room| Some((Some(room.kind), room.job.as_ref()?.kind)));
        for (room, job) in rooms.chain(self.research_job.iter().map(|job| (None, job.kind))) {
            self.add_job(job, room, costs);
        }
    }

    fn add_new_costs(&self, action: &Action, costs: &mut RunningCosts) {
        match *action {
            Action::Build { ref site, .. } => self.add_entry(self.content.rooms[site.kind].entry, costs),
            Action::Begin(_, job) => self.add_job(job, None, costs),
            Action::Recruit(species, _) | Action::Fuse { species, .. } => self.add_inhabitant(species, costs),
            Action::Switch(subject, rule) if !self.is_switched_on(subject, rule) => {
                let rule = &self.content.rules[rule];
                add_rule(rule, &crafting::rule_cost(self.world, subject, rule), costs);
            }
            Action::Wait | Action::Cancel(_) | Action::Door { .. } | Action::Move(..) | Action::AddPost(..) => {}
            Action::Dismiss(_) | Action::Prioritize(..) | Action::Switch(..) | Action::Use(..) | Action::Order(..) => {}
            Action::CancelOrder(_) | Action::Uninstall(..) | Action::SetTrap { .. } | Action::LiftTrap(_) => {}
            Action::Rally(..) | Action::Surrender | Action::Breed(..) => {}
        }
    }

    /// Adds the costs of what a job makes. `room` is the kind of room that the job is in.
    fn add_job(&self, job: JobKind, room: Option<Index<kind::Room>>, costs: &mut RunningCosts) {
        match job {
            JobKind::Build { .. } => {
                room.into_iter().for_each(|it| self.add_entry(self.content.rooms[it].entry, costs))
            }
            JobKind::Upgrade(upgrade) => self.add_entry(self.content.upgrades[upgrade].entry, costs),
            JobKind::Research(project) => self.add_entry(self.content.projects[project].entry, costs),
            JobKind::Fuse { species, .. } => self.add_inhabitant(species, costs),
            JobKind::Repair | JobKind::Demolish | JobKind::Dig => {}
        }
    }

    fn add_inhabitant(&self, species: Index<kind::Species>, costs: &mut RunningCosts) {
        costs.add(self.content.species[species].diet.eats.iter(), self.between_meals(species));
        self.add_entry(self.content.species[species].entry, costs);
    }

    /// Adds the costs of an entry that nothing holds yet, on the assumption that its rules' conditions will hold.
    fn add_entry(&self, entry: Index<Entry>, costs: &mut RunningCosts) {
        let rules = self.content.entries[entry].triggered.iter().map(|&rule| &self.content.rules[rule]);
        rules.filter(|rule| rule.switch != Some(Switch::Off)).for_each(|rule| add_rule(rule, &rule.cost, costs));
    }

    fn between_meals(&self, species: Index<kind::Species>) -> Ticks {
        Ticks(self.content.species[species].diet.hours.saturating_mul(self.content.calendar.hour().0))
    }
}

fn add_rule(rule: &Rule, cost: &Cost, costs: &mut RunningCosts) {
    if let Trigger::Every(period) = rule.trigger {
        costs.add(cost.iter(), period);
    }
}
