//! Brings a loaded farm within limits that an edit of the game data has lowered.

use alloc::{collections::BTreeSet, format, string::ToString, vec::Vec};

use blunderdark_kernel::{
    content::Cost,
    saves::{LoadNote, NoteKind},
    traits::{Event, Stepper},
    values::Amount,
};

use crate::{
    Content, Happening,
    play::{WorldMut, clock},
    save::load::Loader,
    state::{LedgerSource, World, WorldRef, building::Work, invariants},
};

/// The resources to give back for something that was cut, and the ledger heading to record them under.
pub(super) type Refund = (Cost, LedgerSource);

impl Loader<'_> {
    /// Lowers levels and skill ranks to the current maximums, drops upgrades that no longer exist, and returns the
    /// refunds due. A building's lost levels are not refunded here, because all that was paid still counts when it is
    /// demolished.
    pub(super) fn cut_to_limits(&mut self, world: &mut World) -> Vec<Refund> {
        let mut refunds = Vec::new();
        let (content, learning) = (self.content, &self.content.settings.learning);
        self.clamp(&mut world.level, learning.top_level, || "the necromancer's level".into());
        for zombie in world.zombies.iter_mut() {
            self.clamp(&mut zombie.level, learning.zombie_top_level, || format!("the level of {}", zombie.name));
        }
        for (skill, kind) in content.ids.skills.indices().zip(&content.skills) {
            let (id, entry) = (content.ids.skills[skill], content.ids.skills.entry(skill));
            let rank = &mut world.ranks[entry.as_usize()];
            if *rank > kind.ranks {
                let price = kind.terms.cost.scaled(Amount::whole((*rank - kind.ranks).into()), Amount::ONE);
                let (top, refund) = (kind.ranks, price.describe(&content.ids.resources));
                self.note(
                    NoteKind::Cut,
                    format!("the skill `{id}` is cut from rank {rank} to {top}, for a refund of {refund}"),
                );
                refunds.push((price, LedgerSource::Entry(entry)));
                *rank = top;
            }
        }
        for building in world.buildings.iter_mut() {
            let (name, top) = (building.name, content.buildings[building.kind].levels.len() as u8);
            self.clamp(&mut building.level, top, || format!("the level of {name}"));
            if let Some(job) = building.job.take_if(|job| job.work == Work::Level && building.level == top) {
                let refund = job.paid.describe(&content.ids.resources);
                self.note(
                    NoteKind::Dropped,
                    format!("{name} has no higher level now, so its upgrade is dropped for a refund of {refund}"),
                );
                refunds.push((job.paid, LedgerSource::Entry(content.ids.buildings.entry(building.kind))));
            }
        }
        refunds
    }
}

impl World {
    /// Pays the refunds. If an invariant is still broken, this also resolves the consequences that can't wait for the
    /// next hour or command, such as storing the zombies that no longer fit on the farm, and notes each change.
    pub(super) fn settle_after_edit(&mut self, refunds: &[Refund], content: &Content, notes: &mut BTreeSet<LoadNote>) {
        for (cost, source) in refunds {
            cost.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, *source));
        }
        if !refunds.is_empty() {
            self.recompute_all(content);
        }
        if invariants::check(WorldRef::new(content, self)).is_err() {
            let mut emit =
                |event: Event<Happening>| _ = notes.insert(LoadNote::new(NoteKind::Changed, event.what.to_string()));
            clock::resolve_consequences(&mut WorldMut::new(content, self, Stepper::Fast, &mut emit));
        }
    }
}
