//! Goals that need no planning. Each takes the first suitable room, project or holder.

use alloc::vec::Vec;

use blunderdark_kernel::{bot::WaitReason, content::Index, values::Percent};

use crate::{
    Command,
    bot::GoalPlanner,
    content::goal::UpgradeGoal,
    derived::{conditions, pricing},
    ids::kind,
    play::jobs,
    rules::{condition::Condition, rule::Rule},
    state::{holder::Subject, room::Room},
};

impl GoalPlanner<'_> {
    /// Starts one of the goal's upgrades or features in a suitable room, unless enough rooms have one already.
    pub(super) fn improve(&self, goal: &UpgradeGoal) -> Option<Command> {
        let content = self.content;

        let offered = |room: &Room| {
            let is_offered = |it: &Index<kind::Upgrade>| {
                let is_its_own = content.rooms[room.kind].upgrades.contains(it);
                content.upgrades[*it].feature.is_some() || is_its_own && jobs::is_next_upgrade(self.world, room, *it)
            };
            goal.upgrades.iter().copied().find(is_offered)
        };
        let has_it = |room: usize| self.rooms[room].upgrades_with_pending().any(|it| goal.upgrades.contains(&it));
        let suits = |&room: &usize| conditions::holds(self.world, &goal.room, Subject::Room(room));
        let mut fitting = Vec::with_capacity(self.rooms.len());
        match goal.kinds[..] {
            [only] => fitting.extend(self.derived.layout.of_kind(only).filter(suits)),
            ref kinds => {
                let is_of_kind = |&room: &usize| kinds.is_empty() || kinds.contains(&self.rooms[room].kind);
                fitting.extend((0..self.rooms.len()).filter(is_of_kind).filter(suits));
            }
        }
        let rooms = || fitting.iter().copied();
        (goal.up_to == usize::MAX || rooms().filter(|&room| has_it(room)).take(goal.up_to).count() < goal.up_to)
            .then_some(())?;
        let untried = rooms().filter(|&room| self.rooms[room].job.is_none() && !has_it(room));
        let command = self.first_accepted(untried.filter_map(|room| {
            let index = offered(&self.rooms[room])?;
            let upgrade = &content.upgrades[index];
            let command = if upgrade.feature.is_some() { Command::install } else { Command::upgrade };
            let is_open = self.meets(&upgrade.requires, Subject::Room(room))
                && self.is_worth_planning(|| pricing::upgrade_cost(self.world, room, index));
            is_open.then(|| command(self.room_name(room), upgrade.id))
        }));
        if command.is_none() && self.obstacles.is_some() {
            // A room that has taken another path, or can't take this upgrade yet, is not waited for.
            let is_busy = |room: usize| self.rooms[room].job.is_some() && !has_it(room);
            let is_wanted = goal.up_to != usize::MAX || !rooms().any(has_it) || rooms().any(is_busy);
            return is_wanted.then(|| self.lacks(|| "an idle room that can take it"))?;
        }
        command
    }

    pub(super) fn repair(&self, wanted: &Condition) -> Option<Command> {
        let damaged = self.rooms.iter().enumerate().filter(|(_, it)| it.damage > Percent::ZERO && it.job.is_none());
        let damaged = damaged.map(|it| it.0).filter(|&room| {
            conditions::holds(self.world, wanted, Subject::Room(room))
                && self.is_worth_planning(|| pricing::repair_cost(self.world, room))
        });
        self.first_accepted(damaged.map(|room| Command::Repair(self.room_name(room))))
    }

    /// Starts the first listed project that is unlocked and unfinished. If that project is too expensive, the bot waits
    /// instead of choosing a cheaper one.
    pub(super) fn research(&self, projects: &[Index<kind::Project>]) -> Option<Command> {
        let is_wanted = || projects.iter().any(|it| !self.researched.contains(it));
        if self.research_job.is_some() {
            return (self.obstacles.is_some() && is_wanted())
                .then(|| self.lacks(|| "an end to the research that is under way"))?;
        }
        self.is_unlocked(&self.content.study.requires).then_some(())?;
        let is_open = |it: &&Index<kind::Project>| {
            !self.researched.contains(it) && self.is_unlocked(&self.content.projects[**it].requires)
        };
        let project = *projects.iter().find(is_open)?;
        self.is_worth_planning(|| pricing::project_quote(self.world, project).cost()).then_some(())?;
        self.propose(Command::Research(self.content.ids.projects[project]))
    }

    pub(super) fn dig(&self, floors: u8) -> Option<Command> {
        let next = self.floors.len() as u8 + 1;
        (next <= floors).then_some(())?;
        if self.dig_job.is_some() {
            return self.lacks(|| "an end to the digging that is under way");
        }
        self.propose(Command::Dig(next))
    }

    pub(super) fn use_ability(&self, rules: &[Index<Rule>]) -> Option<Command> {
        rules.iter().any(|&rule| self.is_worth_planning(|| self.content.rules[rule].cost)).then_some(())?;
        let is_ready = |rule: &Rule, holder| {
            if rule.takes_prisoner && self.war.prisoners.is_empty() {
                self.note(|| WaitReason::lacks("a prisoner"));
                return false;
            }
            self.meets(&rule.condition, holder)
        };
        let ready = self.holders(rules).filter(|&(holder, rule)| is_ready(&self.content.rules[rule], holder));
        self.first_accepted(ready.filter_map(|(holder, rule)| {
            let rule = &self.content.rules[rule];
            self.with_prisoner(rule, Command::use_ability(self.name(holder), rule.id))
        }))
    }

    /// Names the prisoner that a command for a rule is to take, if the priority chooses among them.
    fn with_prisoner(&self, rule: &Rule, command: Command) -> Option<Command> {
        if !rule.takes_prisoner || self.priority.prisoners.is_empty() {
            return Some(command);
        }
        let of_class = |&class| self.war.prisoners.iter().find(|it| it.class == class);
        let prisoner =
            self.priority.prisoners.iter().find_map(of_class).or_else(|| self.lacks(|| "such a prisoner"))?;
        Some(command.taking(prisoner.name))
    }

    pub(super) fn craft(&self, rules: &[Index<Rule>], queue: usize) -> Option<Command> {
        self.first_accepted(self.holders(rules).filter_map(|(holder, rule)| {
            let (room, rule) = (self.room_of(holder)?, &self.content.rules[rule]);
            let is_due = self.orders_of(room).count() < queue && self.meets(&rule.condition, holder);
            is_due.then(|| self.with_prisoner(rule, Command::craft(self.room_name(room), rule.id)))?
        }))
    }

    pub(super) fn switch(&self, rules: &[Index<Rule>], on: bool) -> Option<Command> {
        let wrong = self.holders(rules).filter(|&(holder, rule)| self.is_switched_on(holder, rule) != on);
        self.first_accepted(
            wrong.filter_map(|(holder, rule)| {
                Some(Command::switch(self.name(holder)?, self.content.rules[rule].id, on))
            }),
        )
    }

    /// Lists every pair of a holder and one of these rules that the holder has in force.
    fn holders(&self, rules: &[Index<Rule>]) -> impl Iterator<Item = (Subject, Index<Rule>)> {
        let mut holders = Vec::with_capacity(64);
        for &rule in rules {
            let entry = self.content.rules[rule].entry;
            self.for_each_holder(entry, |holder| {
                if self.is_in_force(holder, entry) {
                    holders.push((holder, rule));
                }
            });
        }
        if holders.is_empty() {
            self.note(|| WaitReason::lacks("anything that has this rule"));
        }
        holders.into_iter()
    }
}
