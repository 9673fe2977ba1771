//! Applies the game data's `renames` to a setup.

use alloc::borrow::Cow;

use blunderdark_kernel::content::{IdUpdater, update_keys};

use crate::{
    Setup,
    content::Content,
    setup::{PlacedHallway, PlacedInhabitant, PlacedInvasion, PlacedLink, PlacedRoom, PlacedTrap},
};

impl Setup {
    /// Returns the setup with every renamed id replaced by its current id.
    pub(crate) fn with_current_ids(&self, content: &Content) -> Cow<'_, Self> {
        if content.renames.is_empty() {
            return Cow::Borrowed(self);
        }
        let (mut setup, ids, update) =
            (self.clone(), &content.ids, IdUpdater { renames: &content.renames, registry: None });
        // Every field is named, so that a new one can't be forgotten.
        let Self {
            pace,
            is_old: _,
            quiet: _,
            time: _,
            resources,
            floors,
            altar_upgrades,
            rooms,
            hallways,
            links,
            doors,
            inhabitants,
            traps,
            prisoners,
            research,
            milestones,
            events,
            invasion,
        } = &mut setup;
        update.ids(pace, &ids.paces);
        update_keys(resources, |id| update.ids([id], &ids.resources));
        update.ids(floors.iter_mut().flatten(), &ids.terrains);
        update.ids_where(altar_upgrades, |id| content.upgrade_or_feature(content.start.altar, id).is_some());
        for PlacedRoom { name, kind, upgrades, features, statuses, .. } in rooms {
            update.names(name);
            update.ids([&mut *kind], &ids.rooms);
            let kind = ids.rooms.find(kind);
            update.ids_where(upgrades, |id| kind.and_then(|kind| content.upgrade_or_feature(kind, id)).is_some());
            update.ids(features, &ids.features);
            update.ids(statuses, &ids.statuses);
        }
        for PlacedHallway { name, from, to, features } in hallways {
            update.names([from, to].into_iter().chain(name));
            update.ids(features, &ids.features);
        }
        for PlacedLink { name, kind, from, to } in links {
            update.names([from, to].into_iter().chain(name));
            update.ids([kind], &ids.rooms);
        }
        update.names(doors.iter_mut().flatten());
        for PlacedInhabitant { name, kind, room, role, statuses, .. } in inhabitants {
            update.names(name.iter_mut().chain(room));
            update.ids([kind], &ids.species);
            update.ids(role, &ids.roles);
            update.ids(statuses, &ids.statuses);
        }
        for PlacedTrap { kind, room } in traps {
            update.names(room);
            update.ids([kind], &ids.traps);
        }
        update.ids(prisoners, &ids.invaders);
        update.ids(research, &ids.projects);
        update.ids(milestones, &ids.milestones);
        update.ids(events, &ids.events);
        if let Some(PlacedInvasion { kind, party, entry, .. }) = invasion {
            update.ids([kind], &ids.invasions);
            update.ids(party, &ids.invaders);
            update.ids(entry, &ids.entry_points);
        }
        Cow::Owned(setup)
    }
}
