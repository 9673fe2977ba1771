//! Turning the ids in a save back into indices, and recording what no longer fits the game data.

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

/// Resolves the ids in a save against content `C`, following any renames. `H` is the ruleset's handle to a holder.
///
/// It goes on past errors, so that [`Loader::check`] can list every id that is missing. A game with no [`IdTable`]s
/// needs no loader.
pub struct Loader<'a, C, H> {
    /// The content that the game is being loaded with.
    pub content: &'a C,
    renames: &'a Renames,
    resources: &'a IdTable<Resource>,
    /// The names that the game has given out. [`Loader::name`] keeps it up to date.
    pub registry: NameRegistry,
    /// From each renamed stem to the stem that took over its counter.
    moved_stems: BTreeMap<Name, Name>,
    /// The holders that have been loaded so far, by the names that they have in the save.
    pub holders: BTreeMap<Name, H>,
    /// A description of each id that the save needs and the game data lacks.
    pub missing: BTreeSet<String>,
    /// Why the saved state is impossible, if it has been found to be.
    pub fault: Option<String>,
    notes: &'a mut BTreeSet<LoadNote>,
}

impl<'a, C, H> Loader<'a, C, H> {
    /// Starts a load, with the `names` that the save has given out. Adjustments are added to `notes`.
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

    /// Records a way in which the loaded game differs from its save.
    pub fn note(&mut self, kind: NoteKind, text: String) {
        self.notes.insert(LoadNote::new(kind, text));
    }

    /// Lowers a number to its limit, with a note, if it is above it. `what` describes the number.
    pub fn clamp(&mut self, number: &mut u8, limit: u8, what: impl FnOnce() -> String) {
        if *number > limit {
            self.note(NoteKind::Cut, format!("{} is cut from {number} to {limit}", what()));
            *number = limit;
        }
    }

    /// The current name of a saved entity. A numbered name follows the rename of the id that it was made from.
    pub fn name(&mut self, name: Name) -> Name {
        name.with_renamed_stem(&self.moved_stems).map_or(name, |new| self.registry.rename(name, new))
    }

    /// Calls `find` on an id and then on each id that it was renamed to, and returns the first result. A rename is
    /// noted.
    pub fn find<T>(&mut self, id: Name, find: impl Fn(Name) -> Option<T>) -> Option<T> {
        let (current, found) = self.renames.find(id, |id| Some((id, find(id)?)))?;
        if current != id {
            self.note(NoteKind::Renamed, format!("`{id}` is now `{current}`"));
        }
        Some(found)
    }

    /// Like [`Loader::find`], for a path of ids such as `room:crystal-mine/gold-veins`.
    pub fn find_path<T>(&mut self, path: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        find(path).or_else(|| {
            let (current, found) =
                self.renames.paths(path).into_iter().find_map(|it| find(&it).map(|found| (it, found)))?;
            for (id, current) in Renames::parts(path).zip(Renames::parts(&current)).filter(|(old, new)| old != new) {
                self.note(NoteKind::Renamed, format!("`{id}` is now `{current}`"));
            }
            Some(found)
        })
    }

    /// The current spelling of an id. An unknown id is returned as it is, for records that can outlive their entry.
    pub fn current_id<T>(&mut self, names: &IdTable<T>, id: Name) -> Name {
        self.find(id, |id| names.find(&id)).map_or(id, |index| names[index])
    }

    /// The index of an id that the game needs. An unknown id is recorded as missing, which fails the load.
    pub fn index<T>(&mut self, names: &IdTable<T>, id: &Name) -> Option<Index<T>> {
        let found = self.find(*id, |id| names.find(&id));
        self.missing.extend(found.is_none().then(|| format!("the {} `{id}`", names.what())));
        found
    }

    /// The index of something that has not happened yet, such as forecast weather. An unknown id is dropped with a
    /// note.
    pub fn upcoming_index<T>(&mut self, names: &IdTable<T>, id: Name) -> Option<Index<T>> {
        let found = self.find(id, |id| names.find(&id));
        if found.is_none() {
            self.note(
                NoteKind::Dropped,
                format!("the {} `{id}` was on its way, and the game data lacks it", names.what()),
            );
        }
        found
    }

    /// The [index](Loader::index) of each of `ids` that is known.
    pub fn indices<T>(&mut self, names: &IdTable<T>, ids: &[Name]) -> Vec<Index<T>> {
        ids.iter().filter_map(|id| self.index(names, id)).collect()
    }

    /// Moves items into an array of fixed capacity. If there are too many, the load fails with `fault`.
    pub fn bounded<T: Default, const N: usize>(&mut self, items: Vec<T>, fault: &str) -> ArrayVec<[T; N]> {
        self.fault = self.fault.take().or((items.len() > N).then(|| fault.into()));
        items.into_iter().take(N).collect()
    }

    /// The index of a rule for which the save holds a cooldown, a timer or a count of rolls. An unknown rule is dropped
    /// with a note.
    pub fn rule_index<T>(&mut self, path: &str, rules: &BTreeMap<&str, Index<T>>) -> Option<Index<T>> {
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

    /// Resolves a saved cost. An unknown resource or an impossible amount fails the load.
    pub fn cost(&mut self, amounts: &Amounts) -> Cost {
        let (resources, mut current, mut validator) = (self.resources, Amounts::new(), Validator::default());
        for (id, &amount) in amounts {
            self.index(resources, id).into_iter().for_each(|it| *current.entry(resources[it]).or_default() += amount);
        }
        let cost = Cost::compile(&current, resources, DocPath::Top, &mut validator);
        if !validator.is_clean() {
            self.fault = Some("something was paid for with an impossible amount".into());
        }
        cost
    }

    /// Loads the stocks and accounts into a treasury, and returns the `reading` of each store. The books of resources
    /// that a rename has merged are added together.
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

    /// The index of a store's resource. If the resource is gone and the store was never used, it is dropped with a
    /// note.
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
