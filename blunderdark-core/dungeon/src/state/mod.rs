//! The state of a game.
//!
//! [`World`] is the root, and the submodules define its parts. This module only stores and finds things: `play` changes
//! them, and `derived` computes from them. [`invariants`] lists what must be true of every state between commands.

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
    values::{Amount, Name, NameRegistry, Tick},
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

/// The state of a game, without its content. Everything is saved and hashed, except `derived` and the nested fields
/// that are documented as derived.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) seed: Seed,
    /// The pace that the game is played at, if its data has any. It says which compiled content the indices are for.
    pub(crate) pace: Option<Index<kind::Pace>>,
    /// Whether invasions and events come only when the setup or the player brings them.
    pub(crate) is_quiet: bool,
    /// The tick at which the game began.
    pub(crate) start: Tick,
    pub(crate) now: Tick,
    pub(crate) treasury: Treasury<Source>,
    /// The stock of each resource when it was last sampled. Standing rules read these instead of the live stocks.
    pub(crate) sampled_stocks: Vec<Amount>,
    /// The record of the names that have been used, so that none is used twice.
    pub(crate) registry: NameRegistry,
    /// The sorted terrains of each floor, starting with floor 1.
    pub(crate) floors: Vec<ArrayVec<[Index<kind::Terrain>; MAX_TERRAINS]>>,
    /// The job that is digging the next floor.
    pub(crate) dig_job: Option<Box<Job>>,
    /// The rooms, hallways and links, oldest first.
    pub(crate) rooms: EntityList<Room>,
    pub(crate) inhabitants: EntityList<Inhabitant>,
    /// The doors, sorted, each with its older room first. A hallway has a door at each end.
    pub(crate) doors: Vec<[RoomId; 2]>,
    /// The research project under way.
    pub(crate) research_job: Option<Box<Job>>,
    /// The finished research projects, sorted.
    pub(crate) researched: Vec<Index<kind::Project>>,
    /// The milestones that have been reached, sorted.
    pub(crate) reached: Vec<Index<kind::Milestone>>,
    /// The events that are coming or under way, sorted by kind.
    pub(crate) events: Vec<ScheduledEvent>,
    /// The kind and starting tick of each build that started a cooldown, oldest first.
    pub(crate) build_starts: Vec<(Index<kind::Room>, Tick)>,
    /// The ruins of demolished rooms, sorted by the tick at which they expire.
    pub(crate) ruins: Vec<Ruin>,
    pub(crate) statuses: HolderMap<Holder, kind::Status, ActiveStatus>,
    pub(crate) rule_states: HolderMap<Holder, Rule>,
    /// The progress on rules with a `work` trigger, sorted by room and then by rule.
    pub(crate) works: Vec<Work>,
    /// The crafting orders of all rooms, oldest first. Each room works only on its first order.
    pub(crate) orders: Vec<Order>,
    /// The species of every hybrid that has ever been fused, sorted.
    pub(crate) hybrids_made: Vec<Index<kind::Species>>,
    pub(crate) war: War,
    pub(crate) derived: Derived,
}

/// An event of the game data that is on its way or under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScheduledEvent {
    pub(crate) kind: Index<kind::Event>,
    pub(crate) has_begun: bool,
    /// The tick at which the event begins, or once it has begun, at which it ends.
    pub(crate) due: Tick,
}

impl World {
    /// A world with nothing in it, not even an Altar.
    pub(crate) fn empty(content: &Content, seed: Seed, now: Tick, stocks: Vec<Amount>) -> Self {
        Self {
            seed,
            pace: content.pace,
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

/// A read-only view of a world and its content. Plans, queries and derived values are all computed from a `WorldRef`,
/// so they can't change a game. It has only basic accessors; the logic is in free functions that take it.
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

impl WorldRef<'_> {
    /// Returns the id of the milestone by which the game was lost, if it was.
    pub(crate) fn defeat(self) -> Option<Name> {
        self.reached
            .iter()
            .find(|&&it| self.content.milestones[it].is_defeat)
            .map(|&it| self.content.ids.milestones[it])
    }
}

impl Deref for WorldRef<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.state
    }
}

/// Inserts an item into a sorted list, unless the list has it already.
pub(crate) fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(index) = list.binary_search(&item) {
        list.insert(index, item);
    }
}
