//! The entries that the player can get, with the requirements and the price of each.

use crate::{
    Content,
    entries::{Entry, EntryTable},
    rules::{condition::Condition, terms::Terms},
};
use alloc::vec::Vec;
use blunderdark_kernel::content::{Cost, Index};

impl Content {
    /// Returns each entry that the player can get, with its requirement and its price. A milestone has no price.
    pub(crate) fn obtainable(&self) -> Vec<(Index<Entry>, &Condition, Option<&Cost>)> {
        fn each<'a, K, T>(
            ids: &'a EntryTable<K>,
            all: &'a [T],
            terms: fn(&T) -> &Terms,
        ) -> impl Iterator<Item = (Index<Entry>, &'a Terms)> {
            ids.indices().zip(all).map(move |(index, it)| (ids.entry(index), terms(it)))
        }
        let ids = &self.ids;
        let bought = each(&ids.buildings, &self.buildings, |it| &it.levels[0].0)
            .chain(each(&ids.lands, &self.lands, |it| &it.terms))
            .chain(each(&ids.wares, &self.wares, |it| &it.terms))
            .chain(each(&ids.catalysts, &self.catalysts, |it| &it.terms))
            .chain(
                each(&ids.targets, &self.targets, |it| &it.terms)
                    .filter(|it| ids.targets.index(it.0).is_some_and(|it| self.targets[it].is_listed())),
            )
            .chain(each(&ids.tactics, &self.tactics, |it| &it.terms))
            .chain(each(&ids.regions, &self.regions, |it| &it.terms))
            .chain(each(&ids.dungeons, &self.dungeons, |it| &it.terms))
            .chain(each(&ids.skills, &self.skills, |it| &it.terms))
            .chain(each(&ids.projects, &self.projects, |it| &it.terms));
        let reached = ids
            .milestones
            .indices()
            .zip(&self.milestones)
            .map(|(index, it)| (ids.milestones.entry(index), &it.requires, None));
        bought.map(|(entry, terms)| (entry, &terms.requires, Some(&terms.cost))).chain(reached).collect()
    }
}
