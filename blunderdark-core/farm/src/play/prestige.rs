//! Beginning again, with what has been collected.

use core::mem;

use blunderdark_kernel::{content::Index, simulation::PaymentSource, values::Amount};

use crate::{
    Happening,
    content::progress::MilestoneKind,
    play::WorldMut,
    rules::deed::Deed,
    state::{LedgerSource, Subject, Walk, war::War},
};

impl WorldMut<'_> {
    /// The clock, the weather, discoveries, achievements, victories, the tutorial and the names that have been used all stay.
    pub(super) fn begin_again(&mut self) {
        let (content, ids) = (self.content, &self.content.ids);
        self.end_visit();
        (self.buildings, self.zombies, self.ground, self.intake) = Default::default();
        let War { awards, raided, .. } = mem::take(&mut self.world.war);
        self.war = War { awards, raided, ..War::default() };
        let stays = |entry| {
            let is_honour = ids.milestones.index(entry).is_some_and(|it| {
                !matches!(content.milestones[it].kind, MilestoneKind::Ability | MilestoneKind::Quest)
            });
            !content.is_permanent(entry) || is_honour || ids.breeds.has(entry) || ids.mutations.has(entry)
        };
        (0..content.entries.len()).filter(|&it| !stays(Index::new(it))).for_each(|it| self.ranks[it] = 0);
        let is_counted_on = |deed| {
            matches!(deed, Deed::Prestige | Deed::Publish | Deed::Muster | Deed::DiscoverKind | Deed::DiscoverMutation)
        };
        Deed::ALL.iter().filter(|&&it| !is_counted_on(it)).for_each(|&it| self.deeds[it as usize] = 0);
        (self.level, self.necromancer) = (1, Walk::standing(content.settings.home, self.now));
        self.annex(content.settings.land);
        for &(kind, at) in &content.settings.buildings {
            let index = self.place(self.world_ref().numbering(ids.buildings[kind]), kind, at, 0);
            self.buildings[index].level = 1;
        }
        self.rebuild_layout();
        self.strew(content.settings.land);
        self.refresh();
        for (resource, kind) in ids.resources.indices().zip(&content.resources) {
            self.treasury.spend(resource, Amount::LIMIT, LedgerSource::Deed(Deed::Prestige), PaymentSource::Stock);
            self.treasury.gain(resource, kind.start, LedgerSource::Deed(Deed::Prestige));
        }
        self.emit(Happening::BeganAgain { times: self.deeds[Deed::Prestige as usize].saturating_add(1) });
        self.world.rebuild_caches(content);
        self.complete_deed(Deed::Prestige, Subject::Farm);
        self.mark_dirty();
    }
}
