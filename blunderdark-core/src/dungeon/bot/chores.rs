//! Goals that need no planning: the first room, project or holder that will do is taken.

use alloc::vec::Vec;

use super::Attempt;
use crate::{
    dungeon::{
        Command,
        content::{aim::Improvement, research::Project, room::Upgrade},
        rules::{condition::Condition, rule::Rule},
        state::{holder::Subject, room::Room},
    },
    kernel::{amount::Percent, table::Index},
};

impl Attempt<'_> {
    pub(super) fn improve(&self, goal: &Improvement) -> Option<Command> {
        let content = self.content;

        let offered = |room: &Room| {
            let is_offered = |it: &Index<Upgrade>| {
                let is_its_own = content.rooms[room.kind].upgrades.contains(it);
                content.upgrades[*it].fitting.is_some() || is_its_own && self.is_next_upgrade(room, *it)
            };
            goal.upgrades.iter().copied().find(is_offered)
        };
        let has_it = |room: usize| self.rooms[room].upgrades_to_be().any(|it| goal.upgrades.contains(&it));
        let mut fitting = Vec::new();
        for (place, room) in self.rooms.iter().enumerate() {
            if (goal.kinds.is_empty() || goal.kinds.contains(&room.kind))
                && self.holds(&goal.room, Subject::Room(place))
            {
                fitting.push(place);
            }
        }
        let rooms = || fitting.iter().copied();
        (goal.up_to == usize::MAX || rooms().filter(|&room| has_it(room)).count() < goal.up_to).then_some(())?;
        self.first(rooms().filter(|&room| self.rooms[room].job.is_none() && !has_it(room)).filter_map(|room| {
            let upgrade = &content.upgrades[offered(&self.rooms[room])?];
            let command = if upgrade.fitting.is_some() { Command::install } else { Command::upgrade };
            self.holds(&upgrade.requires, Subject::Room(room)).then(|| command(self.room_name(room), upgrade.id))
        }))
    }

    pub(super) fn repair(&self, wanted: &Condition) -> Option<Command> {
        let damaged = (0..self.rooms.len()).filter(|&room| self.rooms[room].damage > Percent::ZERO);
        let damaged = damaged.filter(|&room| self.rooms[room].job.is_none() && self.holds(wanted, Subject::Room(room)));
        self.first(damaged.map(|room| Command::Repair(self.room_name(room))))
    }

    /// It waits for the first that is open, and does not pass on to a cheaper one.
    pub(super) fn research(&self, projects: &[Index<Project>]) -> Option<Command> {
        (self.study.is_none() && self.is_open(&self.content.study.requires)).then_some(())?;
        let is_open =
            |it: &&Index<Project>| !self.researched.contains(it) && self.is_open(&self.content.projects[**it].requires);
        self.propose(Command::Research(self.content.ids.projects[*projects.iter().find(is_open)?]))
    }

    pub(super) fn dig(&self, floors: u8) -> Option<Command> {
        let next = self.floors.len() as u8 + 1;
        (next <= floors && self.dig.is_none()).then(|| self.propose(Command::Dig(next)))?
    }

    pub(super) fn use_ability(&self, rules: &[Index<Rule>]) -> Option<Command> {
        let ready =
            self.holders(rules).filter(|&(holder, rule)| self.holds(&self.content.rules[rule].condition, holder));
        self.first(ready.map(|(holder, rule)| Command::use_ability(self.name(holder), self.content.rules[rule].id)))
    }

    pub(super) fn craft(&self, rules: &[Index<Rule>], queue: usize) -> Option<Command> {
        self.first(self.holders(rules).filter_map(|(holder, rule)| {
            let (room, rule) = (self.room_of(holder)?, &self.content.rules[rule]);
            let is_due = self.orders_of(room).count() < queue && self.holds(&rule.condition, holder);
            is_due.then(|| Command::craft(self.room_name(room), rule.id))
        }))
    }

    pub(super) fn switch(&self, rules: &[Index<Rule>], on: bool) -> Option<Command> {
        let wrong = self.holders(rules).filter(|&(holder, rule)| self.is_switched_on(holder, rule) != on);
        self.first(
            wrong.filter_map(|(holder, rule)| {
                Some(Command::switch(self.name(holder)?, self.content.rules[rule].id, on))
            }),
        )
    }

    /// Each of these rules, with each who holds it.
    fn holders(&self, rules: &[Index<Rule>]) -> impl Iterator<Item = (Subject, Index<Rule>)> {
        let mut holders = Vec::new();
        for &rule in rules {
            let aspect = self.content.rules[rule].aspect;
            if self.derived.held.has(aspect.place()) {
                let able = self.every(self.content.aspects[aspect].bearer).filter(|&it| self.has_rule(it, rule));
                holders.extend(able.map(|holder| (holder, rule)));
            }
        }
        holders.into_iter()
    }
}
