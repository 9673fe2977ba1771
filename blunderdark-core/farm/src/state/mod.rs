//! What a game of the farm consists of.

pub(super) mod building;
pub(super) mod invariants;
pub(super) mod war;
mod world_ref;
pub(super) mod zombie;

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    collections::EntityList,
    content::{Index, Resource},
    simulation::{Dice, HolderMap, Seed, Treasury},
    values::{Amount, Digest, Name, NameRegistry, Tick, Tile, Total},
};

use crate::{
    Content,
    derived::{Derived, bitmap_index::IndexKey},
    entries::{Entry, SubjectKind, kind},
    rules::{condition::State, deed::Deed, rule::Rule},
    state::{
        building::{Building, Crop},
        war::War,
        zombie::{ActiveStatus, Duty, Statuses, Zombie},
    },
};

pub(crate) use self::world_ref::{WorldRef, world_query};

pub(crate) const MOST_ZOMBIES: usize = 2000;
pub(crate) const MOST_BUILDINGS: usize = 5000;

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) seed: Seed,
    pub(crate) start: Tick,
    pub(crate) now: Tick,
    pub(crate) is_quiet: bool,
    pub(crate) treasury: Treasury<LedgerSource>,
    /// For each resource that spoils, all that had come in by each of the last midnights, oldest first.
    pub(crate) intake: BTreeMap<Index<Resource>, Vec<Total>>,
    pub(crate) names: NameRegistry,
    /// How many times over the farm has each entry: a skill's rank, and 1 for a land, a project, a milestone, the weather,
    /// an event or a discovery.
    pub(crate) ranks: Vec<u8>,
    pub(crate) level: u8,
    /// How often each deed has been done.
    pub(crate) deeds: [u32; Deed::ALL.len()],
    /// How many generators each purpose has used.
    pub(crate) rolls: [u32; RollPurpose::COUNT],
    pub(crate) rule_states: HolderMap<(), Rule>,
    /// The present spell and the next.
    pub(crate) weather: [Period<kind::Weather>; 2],
    pub(crate) events: Vec<Period<kind::Event>>,
    pub(crate) necromancer: Walk,
    /// It seldom changes, so snapshots share it.
    pub(crate) ground: Arc<BTreeMap<Tile, Index<kind::Cover>>>,
    pub(crate) buildings: EntityList<Building>,
    pub(crate) zombies: EntityList<Zombie>,
    pub(crate) war: War,
    pub(crate) derived: Derived,
}

/// What a stat belongs to, a condition is asked of, or an effect acts on. A crop is known by the place of its plot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    #[default]
    Farm,
    Goods(Index<Entry>),
    Building(usize),
    Crop(usize),
    Zombie(usize),
}

impl Subject {
    #[inline]
    pub(crate) fn of(subject_kind: SubjectKind, index: usize) -> Self {
        match subject_kind {
            SubjectKind::Farm | SubjectKind::Goods => Self::Farm,
            SubjectKind::Building => Self::Building(index),
            SubjectKind::Crop => Self::Crop(index),
            SubjectKind::Zombie => Self::Zombie(index),
        }
    }

    pub(crate) fn index(self) -> usize {
        if let Self::Building(index) | Self::Crop(index) | Self::Zombie(index) = self { index } else { 0 }
    }

    pub(crate) fn kind(self) -> SubjectKind {
        match self {
            Self::Farm => SubjectKind::Farm,
            Self::Goods(_) => SubjectKind::Goods,
            Self::Building(_) => SubjectKind::Building,
            Self::Crop(_) => SubjectKind::Crop,
            Self::Zombie(_) => SubjectKind::Zombie,
        }
    }
}

/// A heading in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LedgerSource {
    Entry(Index<Entry>),
    Deed(Deed),
    Spoilage,
}

impl LedgerSource {
    pub(crate) fn label(self, content: &Content) -> Arc<str> {
        match self {
            Self::Entry(entry) => content.entries[entry].full_id.clone(),
            Self::Deed(deed) => deed.id().as_str().into(),
            Self::Spoilage => "spoilage".into(),
        }
    }
}

/// What the game itself rolls dice for. Each rule has dice of its own. A save has a counter for each of these, so one more needs a migration.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RollPurpose {
    Weather,
    Debris,
    Planting,
    Birth,
    Lab,
    Defiance,
    Battle,
}

impl RollPurpose {
    pub(crate) const COUNT: usize = Self::Battle as usize + 1;
}

/// A stretch of weather, or an event.
#[derive(Debug)]
pub(crate) struct Period<T> {
    pub(crate) kind: Index<T>,
    pub(crate) until: Tick,
    /// How far an event has come towards its goal.
    pub(crate) progress: u16,
}

impl<T> Clone for Period<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Period<T> {}

/// A planned walk. Where the walker is at any tick follows from it, so nothing has to move as time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(crate) from: Tile,
    pub(crate) to: Tile,
    pub(crate) since: Tick,
    /// How long a step on plain ground takes, in hundredths of a tick.
    pub(crate) step: u16,
}

impl Walk {
    pub(crate) fn standing(at: Tile, since: Tick) -> Self {
        Self { from: at, to: at, since, step: 0 }
    }
}

impl World {
    /// Nothing is on it yet, and nothing is derived.
    pub(crate) fn bare(content: &Content, seed: Seed, now: Tick, stocks: impl Iterator<Item = Amount>) -> Self {
        let (intake, names, rolls, rule_states, events, ground, buildings, zombies, derived) = Default::default();
        let mut ranks = vec![0; content.entries.len()];
        ranks[0] = 1;
        Self {
            seed,
            start: now,
            now,
            is_quiet: false,
            treasury: Treasury::open(stocks, now, content.calendar.hour()),
            intake,
            names,
            ranks,
            level: 1,
            deeds: [0; Deed::ALL.len()],
            rolls,
            rule_states,
            weather: [Period { kind: content.settings.weather, until: Tick::NEVER, progress: 0 }; 2],
            events,
            necromancer: Walk::standing(content.settings.home, now),
            ground,
            buildings,
            zombies,
            war: War::default(),
            derived,
        }
    }

    pub(crate) fn has(&self, entry: Index<Entry>) -> bool {
        self.ranks[entry.as_usize()] > 0
    }

    pub(crate) fn stock(&self, resource: Index<Resource>) -> Amount {
        self.treasury.stock(resource, self.now)
    }

    pub(crate) fn dice(&mut self, purpose: RollPurpose) -> Dice {
        let rolls = &mut self.rolls[purpose as usize];
        *rolls = rolls.wrapping_add(1);
        Dice::new(self.seed, Digest::of(b"farm"), Digest(purpose as u64), *rolls)
    }

    pub(crate) fn crop(&self, plot: usize) -> Option<&Crop> {
        self.buildings[plot].crop.as_ref()
    }

    /// That of the zombie, the building or the crop's plot.
    pub(crate) fn name_of(&self, subject: Subject) -> Option<Name> {
        match subject {
            Subject::Building(index) | Subject::Crop(index) => Some(self.buildings[index].name),
            Subject::Zombie(who) => Some(self.zombies[who].name),
            Subject::Farm | Subject::Goods(_) => None,
        }
    }

    #[inline]
    pub(crate) fn statuses(&self, subject: Subject) -> &[ActiveStatus] {
        match subject {
            Subject::Crop(plot) => self.crop(plot).map_or(&[], |crop| &crop.statuses),
            Subject::Zombie(who) => &self.zombies[who].statuses,
            Subject::Farm | Subject::Goods(_) | Subject::Building(_) => &[],
        }
    }

    pub(crate) fn statuses_mut(&mut self, subject: Subject) -> Option<&mut Statuses> {
        match subject {
            Subject::Crop(plot) => Some(&mut self.buildings[plot].crop.as_mut()?.statuses),
            Subject::Zombie(who) => Some(&mut self.zombies[who].statuses),
            Subject::Farm | Subject::Goods(_) | Subject::Building(_) => None,
        }
    }

    /// How many zombies are not in the Crypt.
    pub(crate) fn active(&self) -> usize {
        self.zombies.len() - self.derived.zombie_index.count(IndexKey::In(State::Stored))
    }

    /// The places of the zombies that have this duty.
    pub(crate) fn on_duty(&self, duty: Duty) -> impl Iterator<Item = usize> {
        (0..self.zombies.len()).filter(move |&who| self.zombies[who].duty == duty)
    }
}
