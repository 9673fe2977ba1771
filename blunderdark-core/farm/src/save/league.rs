//! Converts a farm's documents to and from their saved form.

use alloc::sync::Arc;

use blunderdark_kernel::content::update_keys;

use crate::{
    league::Squad,
    save::{format::SavedLeague, load::Loader},
    state::league::League,
};

impl League {
    pub(super) fn to_saved(&self) -> SavedLeague {
        let Self { published, squad, outstanding, settled, awards, prizes } = self.clone();
        SavedLeague { published: published.as_deref().cloned(), squad, outstanding, settled, awards, prizes }
    }
}

impl Loader<'_> {
    pub(super) fn league(&mut self, saved: &SavedLeague) -> League {
        let (ids, SavedLeague { published, squad, outstanding, settled, awards, mut prizes }) =
            (&self.content.ids, saved.clone());
        update_keys(&mut prizes, |id| *id = self.current_id(&ids.events, *id));
        // Other players hold copies of the snapshot, so renamed ids in it are not updated.
        League {
            published: published.map(Arc::new),
            squad: squad.map(|it| self.squad(it)),
            outstanding,
            settled,
            awards,
            prizes,
        }
    }

    fn squad(&mut self, mut squad: Squad) -> Squad {
        let ids = &self.content.ids;
        for (name, recruit) in &mut squad.zombies {
            (*name, recruit.kind) = (self.name(*name), self.current_id(&ids.breeds, recruit.kind));
            recruit.quality.iter_mut().for_each(|id| *id = self.current_id(&ids.qualities, *id));
            recruit.mutations.iter_mut().for_each(|id| *id = self.current_id(&ids.mutations, *id));
            recruit.gear.iter_mut().for_each(|id| *id = self.current_id(&ids.statuses, *id));
        }
        update_keys(&mut squad.wounds, |name| *name = self.name(*name));
        squad
    }
}
