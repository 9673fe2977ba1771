//! Which rules have taken effect, for a game that is traced. A triggered rule has when it does something, and a
//! standing rule when the game reads a stat that it has changed.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, values::Amount};

use crate::{
    Command,
    derived::modifiers::{Contribution, ModifierTable},
    ids::kind,
    play::WorldMut,
    rules::{
        rule::Rule,
        stat::{Occasion, Stat},
    },
    state::holder::Subject,
};

impl WorldMut<'_> {
    pub(super) fn record_rule(&mut self, rule: Index<Rule>) {
        self.derived.trace.iter_mut().for_each(|trace| trace.rules[rule.as_usize()] = true);
    }

    fn record_all<'t>(&mut self, contributions: impl Iterator<Item = &'t Contribution>) {
        if self.derived.trace.is_some() {
            contributions.for_each(|contribution| self.record_rule(contribution.rule));
        }
    }

    /// The sum of a stat, which the game is about to act on.
    pub(super) fn read_stat(&mut self, table: &ModifierTable, subject: Subject, stat: Stat) -> Amount {
        self.record_all(table.on(subject).iter().filter(|it| it.stat == stat));
        table.sum(subject, stat)
    }

    pub(super) fn read_flag(&mut self, table: &ModifierTable, subject: Subject, stat: Stat) -> bool {
        self.read_stat(table, subject, stat) > Amount::ZERO
    }

    /// Notes the stats that a plan has read of a subject.
    pub(super) fn record_reads(&mut self, occasion: Occasion, subject: Subject) {
        if self.derived.trace.is_some() {
            self.record_all(self.as_ref().modifier_table(occasion, [subject]).on(subject).iter());
        }
    }

    pub(super) fn record_fighter(&mut self, table: &ModifierTable, who: usize) {
        self.record_all(table.on(Subject::Inhabitant(who)).iter().filter(|it| it.stat != Stat::Reinforces));
    }

    /// Notes what bears on the price, the time and the permission of a command.
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    pub(super) fn record_purchase(&mut self, command: &Command) {
        let (world, content, ids) = (self.as_ref(), self.content, &self.content.ids);
        let kind = |kind: Index<kind::Room>| content.rooms[kind].entry;
        let room = |name| world.room_named(name).ok().map(|room| kind(world.rooms[room].kind));
        let (purchase, stats): (_, &[Stat]) = match *command {
            Command::Build { kind: id, .. } | Command::Link { kind: id, .. } => {
                (ids.rooms.find(&id).map(kind), &[Stat::BuildCost, Stat::BuildSpeed, Stat::RoomLimit, Stat::Forbidden])
            }
            Command::Hallway { .. } => (Some(kind(content.building.hallway)), &[Stat::BuildCost, Stat::BuildSpeed]),
            Command::Upgrade { room: name, .. } | Command::Install { room: name, .. } => {
                (room(name), &[Stat::BuildSpeed, Stat::UpgradeSpeed])
            }
            Command::Repair(name) => (room(name), &[Stat::BuildSpeed]),
            Command::Recruit { kind, .. } => {
                (ids.species.find(&kind).map(|it| content.species[it].entry), &[Stat::RecruitCost])
            }
            Command::Research(id) => (
                ids.projects.find(&id).map(|it| content.projects[it].entry),
                &[Stat::ResearchCost, Stat::ResearchSpeed],
            ),
            Command::Wait(_) | Command::Connect(_) | Command::Disconnect(_) | Command::Demolish(_) => return,
            Command::Cancel(_) | Command::Assign { .. } | Command::Unassign(_) | Command::Dismiss(_) => return,
            Command::Prioritize { .. } | Command::Switch { .. } | Command::Use { .. } => return,
            Command::Breed { .. } | Command::Dig(_) | Command::Uninstall { .. } | Command::Craft { .. } => return,
            Command::Fuse { .. } | Command::Place { .. } | Command::Lift { .. } | Command::Rally { .. } => return,
            Command::Surrender => return,
        };
        let modifiers: Vec<_> = purchase
            .iter()
            .flat_map(|&purchase| stats.iter().flat_map(move |&stat| world.purchase_modifiers(stat, purchase)))
            .collect();
        self.record_all(modifiers.iter());
    }
}
