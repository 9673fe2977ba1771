//! What is measured of a game of the dungeon.

use alloc::{collections::BTreeMap, format, sync::Arc, vec::Vec};

use crate::{
    bot::{Autoplay, Mark},
    dungeon::{Content, Dungeon, Happening, Task, View},
    kernel::{dice::Seed, gather::Gather, name::Name},
};

impl Autoplay for Dungeon {
    type View<'a> = View<'a>;

    fn view(&self) -> View<'_> {
        self.view()
    }

    fn reseeded(mut self, seed: u64) -> Self {
        self.0.world.seed = Seed(seed);
        self
    }

    fn bots(content: &Content) -> Vec<Name> {
        content.ids.bots.iter().collect()
    }

    fn milestones(content: &Content) -> BTreeMap<Name, bool> {
        content.ids.milestones.iter().zip(&content.milestones).map(|(id, it)| (id, it.is_victory)).gather()
    }

    fn reached(&self) -> Vec<Name> {
        self.0.world.reached.iter().map(|&milestone| self.0.content.ids.milestones[milestone]).collect()
    }

    fn mark(happening: &Happening) -> Option<Mark> {
        match *happening {
            Happening::MilestoneReached { milestone } => Some(Mark::Milestone(milestone)),
            Happening::JobFinished { task: Task::Repair | Task::Demolish, .. } => None,
            Happening::JobFinished { .. } => Some(Mark::Progress),
            Happening::InvasionEnded { outcome, .. } if outcome.is_held() => Some(Mark::Held),
            Happening::InvasionEnded { outcome, .. } => outcome.is_lost().then_some(Mark::Lost),
            _ => None,
        }
    }

    fn entries_used(&self) -> BTreeMap<Arc<str>, bool> {
        let (content, ids, trace) = (&*self.0.content, &self.0.content.ids, self.0.world.derived.trace.as_ref());
        let mut entries = Vec::new();
        for (id, room) in ids.rooms.iter().zip(&content.rooms) {
            entries.push((format!("rooms.{id}"), room.aspect));
            let upgrades = room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
            entries.extend(upgrades.map(|it| (format!("rooms.{id}.upgradePaths.{}", it.id), it.aspect)));
        }
        entries
            .extend(ids.features.iter().zip(&content.upgrades).map(|(id, it)| (format!("features.{id}"), it.aspect)));
        entries
            .extend(ids.species.iter().zip(&content.species).map(|(id, it)| (format!("inhabitants.{id}"), it.aspect)));
        entries
            .extend(ids.projects.iter().zip(&content.projects).map(|(id, it)| (format!("research.{id}"), it.aspect)));
        let entries =
            entries.into_iter().map(|(origin, it)| (origin, trace.is_some_and(|trace| trace.aspects[it.place()])));
        let traps = ids.traps.iter().enumerate();
        let traps = traps.map(|(place, id)| (format!("traps.{id}"), trace.is_some_and(|trace| trace.traps[place])));
        entries.chain(traps).map(|(origin, is_used)| (origin.into(), is_used)).gather()
    }
}
