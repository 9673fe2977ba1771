//! What a game is made of. This module only holds and finds things; `play` changes them.

pub(super) mod holder;
pub(super) mod inhabitant;
pub(super) mod invariants;
pub(super) mod room;
pub(super) mod source;
pub(super) mod status;
pub(super) mod war;
pub(super) mod work;

use alloc::{boxed::Box, vec::Vec};
use core::ops::Deref;

use blunderdark_kernel::{
    collections::EntityList,
    content::Index,
    simulation::{HolderMap, Seed, Treasury},
    values::{Amount, NameRegistry, Tick},
};
use tinyvec::ArrayVec;

use self::{
    holder::Holder,
    inhabitant::Inhabitant,
    room::{Job, Room, RoomId, Ruin},
    source::Source,
    status::ActiveStatus,
    war::War,
    work::{Order, Work},
};
use crate::{
    content::{Content, floor::MAX_TERRAINS},
    derived::Derived,
    ids::kind,
    rules::rule::Rule,
};

/// The most rooms and hallways in a game.
pub(crate) const MAX_ROOMS: usize = 1000;
/// The most inhabitants in a game, however many slots its rooms have.
pub(crate) const MAX_INHABITANTS: usize = 2000;
/// The Altar is the oldest room, and is never removed.
pub(crate) const ALTAR: usize = 0;

/// A game without its content. All but `derived`, and what is marked as derived within the rest, is saved and
/// hashed.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) seed: Seed,
    pub(crate) is_quiet: bool,
    pub(crate) start: Tick,
    pub(crate) now: Tick,
    pub(crate) treasury: Treasury<Source>,
    /// Each stock as it was last sampled, which is what standing rules see.
    pub(crate) sampled_stocks: Vec<Amount>,
    pub(crate) registry: NameRegistry,
    /// The terrains of each floor from the first, in order.
    pub(crate) floors: Vec<ArrayVec<[Index<kind::Terrain>; MAX_TERRAINS]>>,
    /// The digging of the next.
    pub(crate) dig_job: Option<Box<Job>>,
    /// Hallways and links too.
    pub(crate) rooms: EntityList<Room>,
    pub(crate) inhabitants: EntityList<Inhabitant>,
    /// In order, each with its older room first. A hallway has one at each end.
    pub(crate) doors: Vec<[RoomId; 2]>,
    /// The research project under way.
    pub(crate) research_job: Option<Box<Job>>,
    /// In order.
    pub(crate) researched: Vec<Index<kind::Project>>,
    /// In order.
    pub(crate) reached: Vec<Index<kind::Milestone>>,
    /// In order of kind.
    pub(crate) events: Vec<ScheduledEvent>,
    /// When each room that starts a cooldown was begun, oldest first.
    pub(crate) build_starts: Vec<(Index<kind::Room>, Tick)>,
    /// In order of their ends.
    pub(crate) ruins: Vec<Ruin>,
    pub(crate) statuses: HolderMap<Holder, kind::Status, ActiveStatus>,
    pub(crate) rule_states: HolderMap<Holder, Rule>,
    /// In order of room and rule.
    pub(crate) works: Vec<Work>,
    /// Oldest first. Only each room's first is worked on.
    pub(crate) orders: Vec<Order>,
    /// The kinds of hybrid that have ever been fused, in order.
    pub(crate) hybrids_made: Vec<Index<kind::Species>>,
    pub(crate) war: War,
    pub(crate) derived: Derived,
}

/// An event of the game data that is on its way or under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScheduledEvent {
    pub(crate) kind: Index<kind::Event>,
    pub(crate) has_begun: bool,
    /// When it begins, or once it has, when it ends.
    pub(crate) due: Tick,
}

impl World {
    /// A world with nothing in it, not even an Altar.
    pub(crate) fn empty(content: &Content, seed: Seed, now: Tick, stocks: Vec<Amount>) -> Self {
        Self {
            seed,
            is_quiet: false,
            start: now,
            now,
            treasury: Treasury::open(stocks.iter().copied(), now, content.calendar.hour()),
            sampled_stocks: stocks,
            registry: NameRegistry::default(),
            rooms: EntityList::default(),
            inhabitants: EntityList::default(),
            doors: Vec::new(),
            research_job: None,
            researched: Vec::new(),
            reached: Vec::new(),
            events: Vec::new(),
            build_starts: Vec::new(),
            ruins: Vec::new(),
            statuses: HolderMap::default(),
            rule_states: HolderMap::default(),
            works: Vec::new(),
            floors: Vec::new(),
            dig_job: None,
            orders: Vec::new(),
            hybrids_made: Vec::new(),
            war: War::default(),
            derived: Derived::default(),
        }
    }
}

/// A read-only view of a world and its content. Plans, queries and derived values are all computed from one, which is
/// why none of them can change a game. It has only basic accessors: each job is a module of functions that take it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorldRef<'a> {
    pub(crate) content: &'a Content,
    pub(crate) state: &'a World,
}

impl<'a> WorldRef<'a> {
    #[inline]
    pub(crate) fn new(content: &'a Content, state: &'a World) -> Self {
        Self { content, state }
    }
}

impl Deref for WorldRef<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.state
    }
}

/// Adds an item to a list that is kept in order and without repeats.
pub(crate) fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(index) = list.binary_search(&item) {
        list.insert(index, item);
    }
}
