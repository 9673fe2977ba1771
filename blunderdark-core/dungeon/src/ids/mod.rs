//! How one part of the game data refers to another: by an [`Index`](blunderdark_kernel::content::Index) whose type
//! parameter is a marker from [`kind`].
//!
//! Entries hold rules, and rules name entries. With the markers declared here, `rules` can name an entry without
//! importing its definition, so imports point one way: from `content` to `rules` to this module.

pub(super) mod index_vec;
pub(super) mod kind;

use blunderdark_kernel::content::{IdTable, Resource};

/// The ids of every list of the game data.
#[derive(Debug)]
pub(crate) struct Ids {
    pub(crate) resources: IdTable<Resource>,
    pub(crate) rooms: IdTable<kind::Room>,
    pub(crate) species: IdTable<kind::Species>,
    pub(crate) statuses: IdTable<kind::Status>,
    pub(crate) events: IdTable<kind::Event>,
    pub(crate) projects: IdTable<kind::Project>,
    pub(crate) milestones: IdTable<kind::Milestone>,
    pub(crate) features: IdTable<kind::Upgrade>,
    pub(crate) terrains: IdTable<kind::Terrain>,
    pub(crate) roles: IdTable<kind::Role>,
    pub(crate) traps: IdTable<kind::Trap>,
    pub(crate) invaders: IdTable<kind::Invader>,
    pub(crate) invasions: IdTable<kind::Invasion>,
    pub(crate) entry_points: IdTable<kind::EntryPoint>,
    pub(crate) objectives: IdTable<kind::Objective>,
    pub(crate) bots: IdTable<kind::Strategy>,
    pub(crate) paces: IdTable<kind::Pace>,
    pub(crate) afflictions: IdTable<kind::Affliction>,
}
