//! Turning the ids in a save back into indices, and telling what no longer fits the game data.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use tinyvec::ArrayVec;

use super::{LoadError, LoadNote, NoteKind, SavedNames, SavedStore};
use crate::{
    content::{Amounts, Cost, DocPath, IdTable, Index, Renames, Resource, Validator},
    simulation::Treasury,
    traits::BrokenInvariant,
    values::{Amount, Name, NameRegistry, Total},
};

/// Goes on past what is wrong, so that the error can list every id that is missing.
pub struct Loader<'a, C, H> {
    pub content: &'a C,
    renames: &'a Renames,
    resources: &'a IdTable<Resource>,
    /// The names that the game has given out. [`Loader::name`] keeps it up to date.
    pub registry: NameRegistry,
    /// The stems whose numbering has passed to another, each with that other.
    moved_stems: BTreeMap<Name, Name>,
    /// The things in the game that have been loaded so far, by the names that they have in the save.
    pub holders: BTreeMap<Name, H>,
    pub missing: BTreeSet<String>,
    pub fault: Option<String>,
    notes: &'a mut BTreeSet<LoadNote>,
}

impl<'a, C, H> Loader<'a, C, H> {
    pub fn new(
        content: &'a C,
        renames: &'a Renames,
        resources: &'a IdTable<Resource>,
        names: &SavedNames,
        notes: &'a mut BTreeSet<LoadNote>,
    ) -> Self {
        let mut registry = NameRegistry::from(names.clone());
        let moved_stems = registry.move_stems(renames.stems());
        let (holders, missing, fault) = Default::default();
        Self { content, renames, resources, registry, moved_stems, holders, missing, fault, notes }
    }

    /// Fails if anything has been found missing or impossible.
    pub fn check(&self) -> Result<(), LoadError> {
        if !self.missing.is_empty() {
            return Err(LoadError::Missing(self.missing.iter().cloned().collect()));
        }
        self.fault.clone().map_or(Ok(()), |fault| Err(LoadError::Impossible(BrokenInvariant(fault))))
    }

    pub fn note(&mut self, cause: NoteKind, text: String) {
        self.notes.insert(LoadNote::new(cause, text));
    }

    /// Lowers a number to its limit, and tells that it did.
    pub fn cut(&mut self, number: &mut u8, limit: u8, what: impl FnOnce() -> String) {
        if *number > limit {
            self.note(NoteKind::Cut, format!("{} is cut from {number} to {limit}", what()));
            *number = limit;
        }
    }

    /// What a thing in the game is called now. A numbered name follows the id that it was made from.
    pub fn name(&mut self, name: Name) -> Name {
        name.restemmed(&self.moved_stems).map_or(name, |new| self.registry.rename(name, new))
    }

    /// What `find` gives for an id, or else for the one that it has become.
    pub fn find<T>(&mut self, id: Name, find: impl Fn(Name) -> Option<T>) -> Option<T> {
        let (present, found) = self.renames.find(id, |id| Some((id, find(id)?)))?;
        if present != id {
            self.note(NoteKind::Renamed, format!("`{id}` is now `{present}`"));
        }
        Some(found)
    }

    /// The same for a path of ids, such as `room:crystal-mine/gold-veins`.
    pub fn find_path<T>(&mut self, path: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        find(path).or_else(|| {
            let (present, found) =
                self.renames.paths(path).into_iter().find_map(|it| find(&it).map(|found| (it, found)))?;
            for (id, present) in Renames::parts(path).zip(Renames::parts(&present)).filter(|(old, new)| old != new) {
                self.note(NoteKind::Renamed, format!("`{id}` is now `{present}`"));
            }
            Some(found)
        })
    }

    /// The id as it is now. One that names nothing stays as it is, for records that need no entry.
    pub fn present<T>(&mut self, names: &IdTable<T>, id: Name) -> Name {
        self.find(id, |id| names.find(&id)).map_or(id, |index| names[index])
    }

    pub fn index<T>(&mut self, names: &IdTable<T>, id: &Name) -> Option<Index<T>> {
        let found = self.find(*id, |id| names.find(&id));
        self.missing.extend(found.is_none().then(|| format!("the {} `{id}`", names.what())));
        found
    }

    /// The same for something that is only on its way. The game can do without that.
    pub fn upcoming<T>(&mut self, names: &IdTable<T>, id: Name) -> Option<Index<T>> {
        let found = self.find(id, |id| names.find(&id));
        if found.is_none() {
            self.note(
                NoteKind::Dropped,
                format!("the {} `{id}` was on its way, and the game data lacks it", names.what()),
            );
        }
        found
    }

    pub fn indices<T>(&mut self, names: &IdTable<T>, ids: &[Name]) -> Vec<Index<T>> {
        ids.iter().filter_map(|id| self.index(names, id)).collect()
    }

    pub fn bounded<T: Default, const N: usize>(&mut self, items: Vec<T>, fault: &str) -> ArrayVec<[T; N]> {
        self.fault = self.fault.take().or((items.len() > N).then(|| fault.into()));
        items.into_iter().take(N).collect()
    }

    /// The rule at a path, for which the save holds a cooldown, a timer or a count of rolls.
    pub fn remembered<T>(&mut self, path: &str, rules: &BTreeMap<&str, Index<T>>) -> Option<Index<T>> {
        let found = self.find_path(path, |path| rules.get(path).copied());
        if found.is_none() {
            let rule = path.escape_debug();
            self.note(
                NoteKind::Dropped,
                format!("the game data lacks the rule `{rule}`, so its timers and progress are dropped"),
            );
        }
        found
    }

    pub fn cost(&mut self, amounts: &Amounts) -> Cost {
        let (resources, mut present, mut validator) = (self.resources, Amounts::new(), Validator::default());
        for (id, &amount) in amounts {
            self.index(resources, id).into_iter().for_each(|it| *present.entry(resources[it]).or_default() += amount);
        }
        let cost = Cost::compile(&present, resources, DocPath::Top, &mut validator);
        if !validator.is_clean() {
            self.fault = Some("something was paid for with an impossible amount".into());
        }
        cost
    }

    /// Fills a treasury, and gives back the reading of each store. Books that renames have made one are added together.
    pub fn stores<'s, S: Copy + Ord, T>(
        &mut self,
        stores: &'s [SavedStore<T>],
        sources: &BTreeMap<&str, S>,
        treasury: &mut Treasury<S>,
    ) -> BTreeMap<Index<Resource>, &'s T> {
        let (resources, mut readings) = (self.resources, BTreeMap::new());
        for saved in stores {
            let Some(resource) = self.resource_of(saved) else { continue };
            let store = &mut treasury.stores[resource.as_usize()];
            if readings.insert(resource, &saved.reading).is_none() {
                (store.stock, store.opening) = (Amount::ZERO, Amount::ZERO);
            }
            store.stock += saved.stock;
            store.spill += saved.spill;
            store.opening += saved.opening;
            store.overflow = store.overflow + saved.overflow;
            for saved in &saved.accounts {
                let Some(source) = self.find_path(&saved.source, |id| sources.get(id).copied()) else {
                    self.missing.insert(format!("`{}`, which is in the ledger", saved.source.escape_debug()));
                    continue;
                };
                let account = treasury.account(resource, source);
                (account.income, account.spending) = (account.income + saved.income, account.spending + saved.spending);
                account.carry = saved.carry;
            }
        }
        for new in resources.indices().filter(|it| !readings.contains_key(it)) {
            let (id, stock) = (resources[new], treasury.stores[new.as_usize()].stock);
            self.note(NoteKind::Added, format!("the resource `{id}` is new, and begins at {stock}"));
        }
        readings
    }

    /// A store that nothing ever came into or went out of is left out if its resource is gone.
    fn resource_of<T>(&mut self, store: &SavedStore<T>) -> Option<Index<Resource>> {
        let (resources, &SavedStore { resource: id, stock, .. }) = (self.resources, store);
        let is_unused = store.accounts.is_empty() && store.overflow == Total::default();
        if !is_unused {
            return self.index(resources, &id);
        }
        let found = self.find(id, |id| resources.find(&id));
        if found.is_none() && stock == Amount::ZERO {
            self.note(NoteKind::Unused, format!("the game data lacks the resource `{id}`, which the game never had"));
        } else if found.is_none() {
            let text =
                format!("the game data lacks the resource `{id}`, so the {stock} that the game began with are dropped");
            self.note(NoteKind::Dropped, text);
        }
        found
    }
}
