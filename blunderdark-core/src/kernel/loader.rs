//! Turning the ids in a save back into indices.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use super::{
    audit::{At, Audit},
    cost::{Amounts, Cost, Resource},
    ledger::SavedStore,
    name::Name,
    renames::Renames,
    ruleset::BrokenInvariant,
    save::LoadError,
    table::{Index, Names},
    treasury::Treasury,
};
use crate::kernel::few::Few;

/// Goes on past what is wrong, so that the error can list every id that is missing.
pub(crate) struct Loader<'a, C, H> {
    pub(crate) content: &'a C,
    renames: &'a Renames,
    resources: &'a Names<Resource>,
    /// The things in the game that have been loaded so far.
    pub(crate) holders: BTreeMap<Name, H>,
    pub(crate) missing: BTreeSet<String>,
    pub(crate) fault: Option<String>,
}

impl<'a, C, H> Loader<'a, C, H> {
    pub(crate) fn new(content: &'a C, renames: &'a Renames, resources: &'a Names<Resource>) -> Self {
        Self { content, renames, resources, holders: BTreeMap::new(), missing: BTreeSet::new(), fault: None }
    }

    pub(crate) fn finish(self) -> Result<(), LoadError> {
        if !self.missing.is_empty() {
            return Err(LoadError::Missing(self.missing.into_iter().collect()));
        }
        self.fault.map_or(Ok(()), |fault| Err(LoadError::Impossible(BrokenInvariant(fault))))
    }

    pub(crate) fn indices<T>(&mut self, names: &Names<T>, ids: &[Name]) -> Vec<Index<T>> {
        ids.iter().filter_map(|id| self.index(names, id)).collect()
    }

    pub(crate) fn bounded<T: Default, const N: usize>(&mut self, items: Vec<T>, fault: &str) -> Few<T, N> {
        self.fault = self.fault.take().or((items.len() > N).then(|| fault.into()));
        items.into_iter().take(N).collect()
    }

    pub(crate) fn index<T>(&mut self, names: &Names<T>, id: &Name) -> Option<Index<T>> {
        let found = self.renames.find(*id, |id| names.find(&id));
        self.missing.extend(found.is_none().then(|| format!("the {} `{id}`", names.what())));
        found
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts) -> Cost {
        let (resources, mut audit) = (self.resources, Audit::default());
        for id in amounts.keys() {
            self.index(resources, id);
        }
        let cost = Cost::compile(amounts, resources, At::Top, &mut audit);
        if !audit.is_clean() {
            self.fault = Some("something was paid for with an impossible amount".into());
        }
        cost
    }

    /// Fills a treasury, and gives back the reading of each store.
    pub(crate) fn stores<'s, S: Copy + Ord, T>(
        &mut self,
        stores: &'s [SavedStore<T>],
        sources: &BTreeMap<&str, S>,
        treasury: &mut Treasury<S>,
    ) -> Vec<(Index<Resource>, &'s T)> {
        let mut readings = Vec::new();
        for saved in stores {
            let Some(resource) = self.index(self.resources, &saved.resource) else { continue };
            let &SavedStore { stock, spill, opening, overflow, .. } = saved;
            let store = &mut treasury.stores[resource.place()];
            (store.stock, store.spill, store.opening, store.overflow) = (stock, spill, opening, overflow);
            readings.push((resource, &saved.reading));
            for saved in &saved.accounts {
                let Some(source) = self.renames.find_path(&saved.source, |id| sources.get(id).copied()) else {
                    self.missing.insert(format!("`{}`, which is in the ledger", saved.source.escape_debug()));
                    continue;
                };
                let account = treasury.account(resource, source);
                (account.income, account.spending, account.carry) = (saved.income, saved.spending, saved.carry);
            }
        }
        readings
    }
}
