//! Which rules have taken effect, for a game that is traced. A triggered rule has when it does something, and a
//! standing rule when the game reads a stat that it has changed.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, values::Amount};

use crate::{
    Command,
    content::room::RoomKind,
    derived::tally::{Contribution, Tally},
    play::Turn,
    rules::{
        rule::Rule,
        stat::{Read, Stat},
    },
    state::holder::Subject,
};

impl Turn<'_> {
    pub(super) fn note(&mut self, rule: Index<Rule>) {
        self.derived.trace.iter_mut().for_each(|trace| trace.rules[rule.as_usize()] = true);
    }

    fn note_all<'t>(&mut self, contributions: impl Iterator<Item = &'t Contribution>) {
        if self.derived.trace.is_some() {
            contributions.for_each(|contribution| self.note(contribution.rule));
        }
    }

    /// The sum of a stat, which the game is about to act on.
    pub(super) fn read(&mut self, tally: &Tally, subject: Subject, stat: Stat) -> Amount {
        self.note_all(tally.on(subject).iter().filter(|it| it.stat == stat));
        tally.sum(subject, stat)
    }

    pub(super) fn reads_flag(&mut self, tally: &Tally, subject: Subject, stat: Stat) -> bool {
        self.read(tally, subject, stat) > Amount::ZERO
    }

    /// Notes the stats that a plan has read of a subject.
    pub(super) fn trace(&mut self, read: Read, subject: Subject) {
        if self.derived.trace.is_some() {
            self.note_all(self.scene().tally(read, [subject]).on(subject).iter());
        }
    }

    pub(super) fn trace_fighter(&mut self, tally: &Tally, who: usize) {
        self.note_all(tally.on(Subject::Inhabitant(who)).iter().filter(|it| it.stat != Stat::Reinforces));
    }

    /// Notes what bears on the price, the time and the permission of a command.
    pub(super) fn trace_purchase(&mut self, command: &Command) {
        let (scene, content, ids) = (self.scene(), self.content, &self.content.ids);
        let kind = |kind: Index<RoomKind>| content.rooms[kind].aspect;
        let room = |name| scene.room_named(name).ok().map(|room| kind(scene.rooms[room].kind));
        let (goods, stats): (_, &[Stat]) = match *command {
            Command::Build { kind: id, .. } | Command::Link { kind: id, .. } => {
                (ids.rooms.find(&id).map(kind), &[Stat::BuildCost, Stat::BuildSpeed, Stat::RoomLimit, Stat::Forbidden])
            }
            Command::Hallway { .. } => (Some(kind(content.building.hallway)), &[Stat::BuildCost, Stat::BuildSpeed]),
            Command::Upgrade { room: name, .. } | Command::Install { room: name, .. } => {
                (room(name), &[Stat::BuildSpeed, Stat::UpgradeSpeed])
            }
            Command::Repair(name) => (room(name), &[Stat::BuildSpeed]),
            Command::Recruit { kind, .. } => {
                (ids.species.find(&kind).map(|it| content.species[it].aspect), &[Stat::RecruitCost])
            }
            Command::Research(id) => (
                ids.projects.find(&id).map(|it| content.projects[it].aspect),
                &[Stat::ResearchCost, Stat::ResearchSpeed],
            ),
            _ => return,
        };
        let offers: Vec<_> =
            goods.iter().flat_map(|&goods| stats.iter().flat_map(move |&stat| scene.offers(stat, goods))).collect();
        self.note_all(offers.iter());
    }
}
