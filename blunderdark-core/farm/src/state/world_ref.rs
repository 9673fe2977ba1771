//! A read-only view of a world with its content, and the basic accessors that need both.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Deref;

use blunderdark_kernel::{
    collections::Gather,
    content::{Index, Resource},
    values::{Amount, Footprint, Name, Ticks, Tile},
};
use tinyvec::ArrayVec;

use crate::{
    Content,
    derived::{bitmap_index::IndexKey, entity_set::EntityChunk},
    entries::{Entry, EntryTable, Holder, SubjectKind, kind},
    rules::{deed::Deed, entry_mask::EntryMask},
    state::{Subject, World},
};

/// A read-only world, with the content that gives its indices their meaning. It is two pointers, so it is passed by
/// value.
#[derive(Clone, Copy)]
pub(crate) struct WorldRef<'a> {
    pub(crate) content: &'a Content,
    pub(crate) state: &'a World,
}

impl Deref for WorldRef<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.state
    }
}

impl<'a> WorldRef<'a> {
    #[inline]
    pub(crate) fn new(content: &'a Content, state: &'a World) -> Self {
        Self { content, state }
    }

    /// Iterates over every subject of a kind, including zombies in the Crypt.
    pub(crate) fn all(self, subject_kind: SubjectKind) -> impl Iterator<Item = Subject> {
        self.chunks(subject_kind).flat_map(EntityChunk::indices).map(move |index| Subject::of(subject_kind, index))
    }

    /// The length of the list that holds subjects of a kind. For crops this is an upper bound: the number of buildings.
    pub(crate) fn entity_count(self, subject_kind: SubjectKind) -> usize {
        match subject_kind {
            SubjectKind::Farm | SubjectKind::Goods => 1,
            SubjectKind::Building | SubjectKind::Crop => self.buildings.len(),
            SubjectKind::Zombie => self.zombies.len(),
        }
    }

    /// The lands that the farm owns.
    pub(crate) fn lands(self) -> impl Iterator<Item = Index<kind::Land>> + use<'a> {
        self.content.ids.lands.indices().filter(move |&land| self.has(self.content.ids.lands.entry(land)))
    }

    /// The indices of the working buildings of a kind, oldest first.
    #[inline]
    pub(crate) fn working(self, kind: Index<kind::Building>) -> impl ExactSizeIterator<Item = usize> + use<'a> {
        self.state.derived.working.row(kind.as_usize()).iter().map(|&index| index.into())
    }

    /// The entries that a subject has, such as a zombie's breed, mutations and statuses. A crop also has the entry of
    /// its plot's kind.
    pub(crate) fn entries(self, subject: Subject) -> ArrayVec<[Index<Entry>; 24]> {
        let mut entries = ArrayVec::new();
        self.any_entry(subject, |entry| entries.try_push(entry).is_some());
        entries
    }

    /// Whether any of a subject's [entries](WorldRef::entries) passes a test. It stops at the first that does.
    #[inline]
    pub(crate) fn any_entry(self, subject: Subject, mut wanted: impl FnMut(Index<Entry>) -> bool) -> bool {
        let ids = &self.content.ids;
        let is_own = match subject {
            Subject::Farm => false,
            Subject::Goods(entry) => wanted(entry),
            Subject::Building(index) => wanted(ids.buildings.entry(self.buildings[index].kind)),
            Subject::Crop(plot) => {
                wanted(ids.buildings.entry(self.buildings[plot].kind))
                    || self.crop(plot).is_some_and(|crop| wanted(ids.seeds.entry(crop.seed)))
            }
            Subject::Zombie(who) => {
                let zombie = &self.zombies[who];
                wanted(ids.breeds.entry(zombie.breed))
                    || wanted(ids.tiers.entry(zombie.tier(self.content)))
                    || wanted(ids.qualities.entry(zombie.quality))
                    || wanted(ids.personalities.entry(zombie.personality))
                    || zombie.all_mutations().any(|it| wanted(ids.mutations.entry(it)))
            }
        };
        is_own || self.statuses(subject).iter().any(|it| wanted(ids.statuses.entry(it.status)))
    }

    /// The tiles that a subject occupies, as rules see it. A zombie counts as being at the end of its walk.
    pub(crate) fn footprint_of(self, subject: Subject) -> Option<Footprint> {
        match subject {
            Subject::Building(index) | Subject::Crop(index) => Some(self.buildings[index].footprint),
            Subject::Zombie(who) => Some(Footprint::of_tile(self.zombies[who].walk.to)),
            Subject::Farm | Subject::Goods(_) => None,
        }
    }

    /// Whether two subjects are at most `tiles` apart. This is false if either has no position.
    pub(crate) fn are_within(self, one: Subject, other: Subject, tiles: u32) -> bool {
        match (one, other) {
            (Subject::Building(index) | Subject::Crop(index), Subject::Zombie(who)) => {
                self.buildings[index].footprint.is_within(self.zombies[who].walk.to, tiles)
            }
            (Subject::Zombie(who), Subject::Building(index) | Subject::Crop(index)) => {
                self.buildings[index].footprint.is_within(self.zombies[who].walk.to, tiles)
            }
            (Subject::Zombie(one), Subject::Zombie(other)) => {
                self.zombies[one].walk.to.distance(self.zombies[other].walk.to) <= tiles
            }
            _ => self
                .footprint_of(one)
                .zip(self.footprint_of(other))
                .is_some_and(|(one, other)| one.distance_within(&other, tiles).is_some()),
        }
    }

    /// The land on which the first tile of a subject lies.
    pub(crate) fn land_of(self, subject: Subject) -> Option<Index<kind::Land>> {
        self.derived.terrain.cell(self.footprint_of(subject)?.tiles().next()?)?.land
    }

    /// The level of a zombie or a building. A crop gives its plot's level, and any other subject the necromancer's.
    pub(crate) fn level_of(self, subject: Subject) -> u8 {
        match subject {
            Subject::Building(index) | Subject::Crop(index) => self.buildings[index].level,
            Subject::Zombie(who) => self.zombies[who].level,
            Subject::Farm | Subject::Goods(_) => self.level,
        }
    }

    /// Every subject of a kind, as bit sets of up to 64 indices. Zombies in the Crypt are included.
    #[inline]
    pub(crate) fn chunks(self, subject_kind: SubjectKind) -> impl Iterator<Item = EntityChunk> {
        let crops = &self.state.derived.crop_index;
        EntityChunk::all(self.entity_count(subject_kind))
            .map(move |it| if subject_kind == SubjectKind::Crop { crops.select(IndexKey::Present, it) } else { it })
    }

    /// The ids of the entries in `table` that the farm has.
    pub(crate) fn had<T>(self, table: &EntryTable<T>) -> Vec<Name> {
        table.indices().filter(|&it| self.has(table.entry(it))).map(|it| table[it]).collect()
    }

    /// The mask of all the entries that a subject has.
    #[inline]
    pub(crate) fn entry_mask(self, subject: Subject) -> EntryMask {
        let mut mask = EntryMask::NONE;
        self.any_entry(subject, |entry| {
            mask = mask | EntryMask::of(entry.as_usize());
            false
        });
        mask
    }

    /// Whether anything may currently hold an entry's rules. Most entries have no holder at any one time, so this cheap
    /// prefilter skips most rules. For zombies and crops it can give a false positive.
    #[inline]
    pub(crate) fn is_held(self, entry: Index<Entry>, holder: Holder) -> bool {
        match holder {
            Holder::Farm | Holder::Land(_) => self.has(entry),
            Holder::Building(kind) => self.working(kind).next().is_some(),
            Holder::Zombie => self.derived.zombie_mask.has(entry.as_usize()),
            Holder::Crop => self.derived.crop_mask.has(entry.as_usize()),
        }
    }

    /// All that the farm has of a resource: its stock, the food in its troughs, and what cancelling its jobs would refund.
    pub(crate) fn wealth(self, resource: Index<Resource>) -> Amount {
        let jobs = self.buildings.iter().flat_map(|it| &it.job).map(|job| job.paid.of(resource));
        self.stock(resource) + self.in_troughs(resource) + jobs.sum()
    }

    pub(crate) fn in_troughs(self, resource: Index<Resource>) -> Amount {
        if resource == self.content.settings.food {
            self.buildings.iter().map(|it| it.food).sum()
        } else {
            Amount::ZERO
        }
    }

    /// The region that the necromancer is visiting, with the length of the journey, if that keeps him from the farm.
    pub(crate) fn absence(self) -> Option<(Index<kind::Region>, Ticks)> {
        let region = self.content.ids.regions.find(&self.war.region?)?;
        Some((region, self.content.regions[region].journey?))
    }

    /// How much more of a resource the farm can store.
    pub(crate) fn room_for(self, resource: Index<Resource>) -> Amount {
        (self.treasury.stores[resource.as_usize()].capacity - self.stock(resource)).max(Amount::ZERO)
    }

    /// The tiles that have each kind of ground cover, keyed by the cover's id.
    pub(crate) fn ground_by_id(self) -> BTreeMap<Name, Vec<Tile>> {
        let mut ground = BTreeMap::<_, Vec<_>>::new();
        self.ground
            .iter()
            .for_each(|(&tile, &cover)| ground.entry(self.content.ids.covers[cover]).or_default().push(tile));
        ground
    }

    /// How often each deed has been done, keyed by its id. Deeds that have never been done are left out.
    pub(crate) fn deeds_done(self) -> BTreeMap<Name, u32> {
        Deed::ALL
            .iter()
            .zip(self.deeds)
            .filter(|&(_, count)| count > 0)
            .map(|(deed, count)| (deed.id(), count))
            .gather()
    }
}

/// Declares a type that answers one family of questions about a world, and the method of [`WorldRef`] that makes it.
/// The type wraps a `WorldRef` and nothing else, so it has no cost at run time.
macro_rules! world_query {
    ($(#[$doc:meta])* $name:ident, $method:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name<'a>($crate::state::WorldRef<'a>);

        impl<'a> core::ops::Deref for $name<'a> {
            type Target = $crate::state::WorldRef<'a>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<'a> $crate::state::WorldRef<'a> {
            #[inline]
            pub(crate) fn $method(self) -> $name<'a> {
                $name(self)
            }
        }
    };
}

pub(crate) use world_query;
