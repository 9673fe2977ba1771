//! The state of one game of the farm.
//!
//! [`World`] holds everything that changes during play. It refers to game data by index, so most questions need the
//! [`Content`] as well, and [`WorldRef`] pairs the two. The code that changes a world is in `play`. Every field but
//! `derived` can be restored from a save, and `invariants` lists what must be true of a world between commands.

pub(super) mod building;
pub(super) mod invariants;
pub(super) mod league;
pub(super) mod war;
mod world_ref;
pub(super) mod zombie;

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    collections::{EntityId, EntityList},
    content::{Index, Resource},
    simulation::{Dice, HolderMap, Seed, Treasury},
    values::{Amount, Digest, Name, NameRegistry, Tick, Ticks, Tile, Total},
};

use crate::{
    Content,
    derived::{Derived, bitmap_index::IndexKey},
    entries::{Entry, SubjectKind, kind},
    rules::{condition::State, deed::Deed, rule::Rule},
    state::{
        building::{Building, Crop},
        league::League,
        war::War,
        zombie::{ActiveStatus, Duty, Statuses, Zombie},
    },
};

pub(crate) use self::world_ref::{WorldRef, world_query};

pub(crate) const MOST_ZOMBIES: usize = 2000;
pub(crate) const MOST_BUILDINGS: usize = 5000;

/// The whole mutable state of a farm.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) seed: Seed,
    /// The tick at which the game began.
    pub(crate) start: Tick,
    pub(crate) now: Tick,
    /// Whether the setup asked for a quiet game, which turns off what happens unprompted, such as changes of weather.
    pub(crate) is_quiet: bool,
    pub(crate) treasury: Treasury<LedgerSource>,
    /// For each resource that spoils, the running total of its income at each recent midnight, oldest first.
    pub(crate) intake: BTreeMap<Index<Resource>, Vec<Total>>,
    pub(crate) names: NameRegistry,
    /// How many times the farm has each entry, indexed by entry. This is the rank for a skill, and 0 or 1 for a land, a
    /// project, a milestone, a kind of weather, an event or a discovery.
    pub(crate) ranks: Vec<u8>,
    /// The necromancer's level.
    pub(crate) level: u8,
    /// How often each deed has been done.
    pub(crate) deeds: [u32; Deed::ALL.len()],
    /// How many random generators have been created for each [`RollPurpose`]. The count keys the next generator.
    pub(crate) rolls: [u32; RollPurpose::COUNT],
    /// The cooldown of each rule, which all its holders share, and the counter of the rolls that it makes for the farm.
    pub(crate) rule_states: HolderMap<(), Rule>,
    /// How many rolls each rule has made for each building or its crop, and for each zombie.
    pub(crate) building_rolls: HolderMap<EntityId<Building>, Rule, u32>,
    pub(crate) zombie_rolls: HolderMap<EntityId<Zombie>, Rule, u32>,
    /// The current weather, and the forecast that follows it.
    pub(crate) weather: [Period<kind::Weather>; 2],
    /// The events under way, sorted by kind.
    pub(crate) events: Vec<Period<kind::Event>>,
    pub(crate) necromancer: Walk,
    /// The ground cover, such as debris or a path, on each tile that has any. It seldom changes, so clones of the world
    /// share it.
    pub(crate) ground: Arc<BTreeMap<Tile, Index<kind::Cover>>>,
    pub(crate) buildings: EntityList<Building>,
    pub(crate) zombies: EntityList<Zombie>,
    pub(crate) war: War,
    pub(crate) league: League,
    /// The tick at which the farm last began, by a new game or a prestige, until it has won from there.
    pub(crate) run_began: Option<Tick>,
    /// The shortest time that the farm has taken from a beginning to a victory.
    pub(crate) fastest_victory: Option<Ticks>,
    pub(crate) derived: Derived,
}

/// The thing that a stat belongs to, a condition is evaluated for, or an effect acts on. The numbers are indices into
/// `World::buildings` and `World::zombies`, and a crop has the index of its plot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    #[default]
    Farm,
    /// The entry that is being bought, built, made or gained from.
    Goods(Index<Entry>),
    Building(usize),
    Crop(usize),
    Zombie(usize),
}

impl Subject {
    /// The subject at an index of the list for `subject_kind`. The farm and goods have no list, and both give `Farm`.
    #[inline]
    pub(crate) fn of(subject_kind: SubjectKind, index: usize) -> Self {
        match subject_kind {
            SubjectKind::Farm | SubjectKind::Goods => Self::Farm,
            SubjectKind::Building => Self::Building(index),
            SubjectKind::Crop => Self::Crop(index),
            SubjectKind::Zombie => Self::Zombie(index),
        }
    }

    /// The subject's index in its list, or 0 for the farm and for goods.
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

/// The heading under which the ledger records a gain or an expense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LedgerSource {
    Entry(Index<Entry>),
    Deed(Deed),
    Spoilage,
}

impl LedgerSource {
    /// The id of the entry or the deed.
    pub(crate) fn id(self, content: &Content) -> Name {
        match self {
            Self::Entry(entry) => content.entries[entry].id,
            Self::Deed(deed) => deed.id(),
            Self::Spoilage => Name::from_static("spoilage"),
        }
    }

    pub(crate) fn label(self, content: &Content) -> Arc<str> {
        match self {
            Self::Entry(entry) => content.entries[entry].full_id.clone(),
            Self::Deed(deed) => deed.word().into(),
            Self::Spoilage => "spoilage".into(),
        }
    }
}

/// What a built-in random roll is for. Each purpose has its own stream, as does each rule, so that one system's rolls
/// never shift another's. A save has a counter for each purpose, so adding one needs a migration.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RollPurpose {
    Weather,
    Debris,
    Planting,
    Birth,
    Lab,
    /// Whether a dungeon's trap is deadly.
    Trap,
    Battle,
}

impl RollPurpose {
    pub(crate) const COUNT: usize = Self::Battle as usize + 1;
}

/// A kind of weather or an event, with the tick at which it ends.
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

/// A planned walk. The walker's position at any tick is computed from the plan, so nothing is updated as time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(crate) from: Tile,
    pub(crate) to: Tile,
    /// The tick at which the walk began.
    pub(crate) since: Tick,
    /// How long a step on plain ground takes, in hundredths of a tick.
    pub(crate) step: u16,
}

impl Walk {
    /// A walk of no length, for a walker who stands still.
    pub(crate) fn standing(at: Tile, since: Tick) -> Self {
        Self { from: at, to: at, since, step: 0 }
    }
}

impl World {
    /// Creates a world with opening stocks but no land, buildings or zombies. The derived data is left empty.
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
            league: League::default(),
            run_began: Some(now),
            fastest_victory: None,
            building_rolls: HolderMap::default(),
            zombie_rolls: HolderMap::default(),
            derived,
        }
    }

    /// Whether the farm has an entry at rank 1 or higher.
    pub(crate) fn has(&self, entry: Index<Entry>) -> bool {
        self.ranks[entry.as_usize()] > 0
    }

    pub(crate) fn stock(&self, resource: Index<Resource>) -> Amount {
        self.treasury.stock(resource, self.now)
    }

    /// Creates the next random generator in the stream of a purpose.
    pub(crate) fn dice(&mut self, purpose: RollPurpose) -> Dice {
        let rolls = &mut self.rolls[purpose as usize];
        *rolls = rolls.wrapping_add(1);
        Dice::new(self.seed, Digest::of(b"farm"), Digest(purpose as u64), *rolls)
    }

    pub(crate) fn crop(&self, plot: usize) -> Option<&Crop> {
        self.buildings[plot].crop.as_ref()
    }

    /// The name of a zombie or a building. A crop gives the name of its plot.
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

    /// The indices of the zombies that have this duty.
    pub(crate) fn on_duty(&self, duty: Duty) -> impl Iterator<Item = usize> {
        (0..self.zombies.len()).filter(move |&who| self.zombies[who].duty == duty)
    }
}
