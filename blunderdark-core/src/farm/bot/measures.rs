//! What is measured of a game of the farm.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use crate::{
    bot::{Autoplay, Mark},
    farm::{Content, Farm, Happening, View},
    kernel::{dice::Seed, gather::Gather, name::Name, table::Index},
};

impl Autoplay for Farm {
    type View<'a> = View<'a>;

    fn view(&self) -> View<'_> {
        self.view()
    }

    fn reseeded(mut self, seed: u64) -> Self {
        self.0.world.seed = Seed(seed);
        self
    }

    fn bots(content: &Content) -> Vec<Name> {
        content.bots.keys().copied().collect()
    }

    fn milestones(content: &Content) -> BTreeMap<Name, bool> {
        content.ids.milestones.iter().map(|id| (id, content.is_victory(&id))).gather()
    }

    fn reached(&self) -> Vec<Name> {
        self.scene().had(&self.0.content.ids.milestones)
    }

    fn mark(happening: &Happening) -> Option<Mark> {
        match *happening {
            Happening::MilestoneReached { milestone } => Some(Mark::Milestone(milestone)),
            Happening::JobFinished { .. }
            | Happening::Placed { .. }
            | Happening::Harvested { .. }
            | Happening::Expanded { .. }
            | Happening::Conquered { .. } => Some(Mark::Progress),
            Happening::RaidEnded { held, .. } => Some(if held { Mark::Held } else { Mark::Lost }),
            _ => None,
        }
    }

    fn entries_used(&self) -> BTreeMap<Arc<str>, bool> {
        let (content, ids, trace) = (&self.0.content, &self.0.content.ids, self.0.world.derived.trace.as_ref());
        let is_got = |it| {
            [ids.buildings.has(it), ids.seeds.has(it), ids.catalysts.has(it), ids.statuses.has(it)].contains(&true)
                || content.is_kept(it) && !ids.milestones.has(it)
        };
        let entries = content.entries.iter().enumerate().filter(|&(place, _)| is_got(Index::new(place)));
        entries.map(|(place, it)| (it.origin.clone(), trace.is_some_and(|trace| trace.entries.has(place)))).gather()
    }
}
