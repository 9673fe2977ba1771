//! Applies the game data's `renames` to a setup.

use alloc::borrow::Cow;

use blunderdark_kernel::content::{IdUpdater, update_keys};

use crate::{
    Content, Order,
    setup::{BuildingSetup, PlotSetup, Setup, ZombieSetup},
};

impl Setup {
    /// Returns this setup with each renamed id replaced by the current one.
    pub(crate) fn with_current_ids(&self, content: &Content) -> Cow<'_, Self> {
        if content.renames.is_empty() {
            return Cow::Borrowed(self);
        }
        let (mut setup, ids, update) =
            (self.clone(), &content.ids, IdUpdater { renames: &content.renames, registry: None });
        // Every field is named, so that a new one can't be forgotten.
        let Self {
            quiet: _,
            time: _,
            level: _,
            cleared: _,
            done: _,
            resources,
            weather,
            events,
            lands,
            ground,
            research,
            skills,
            reached,
            conquered,
            dungeons,
            buildings,
            plots,
            zombies,
        } = &mut setup;
        update_keys(resources, |id| update.ids([id], &ids.resources));
        update_keys(ground, |id| update.ids([id], &ids.covers));
        update_keys(skills, |id| update.ids([id], &ids.skills));
        update.ids(weather, &ids.weather);
        update.ids(events, &ids.events);
        update.ids(lands, &ids.lands);
        update.ids(research, &ids.projects);
        update.ids(reached, &ids.milestones);
        update.ids(conquered, &ids.targets);
        update.ids(dungeons, &ids.dungeons);
        for BuildingSetup { name, kind, .. } in buildings {
            update.names(name);
            update.ids([kind], &ids.buildings);
        }
        for PlotSetup { name, kind, seed, statuses, .. } in plots {
            update.names(name);
            update.ids(kind, &ids.buildings);
            update.ids(seed, &ids.seeds);
            update.ids(statuses, &ids.statuses);
        }
        for ZombieSetup { name, kind, quality, personality, mutations, statuses, order, .. } in zombies {
            update.names(name);
            update.ids([kind], &ids.breeds);
            update.ids(quality, &ids.qualities);
            update.ids(personality, &ids.personalities);
            update.ids(mutations, &ids.mutations);
            update.ids(statuses, &ids.statuses);
            content.update_names(order.as_mut().and_then(Order::building_mut), None);
        }
        Cow::Owned(setup)
    }
}
