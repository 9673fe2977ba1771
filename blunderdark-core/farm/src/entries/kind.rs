//! A marker type for each kind of entry, and the tables of their ids.
//!
//! An `Index<kind::Breed>` can only index the list of breeds. Rules refer to entries through these markers, so they
//! don't depend on the compiled entries, which in turn contain rules and conditions.

use blunderdark_kernel::content::{IdTable, Resource};

use crate::entries::EntryTable;

/// Declares an uninhabited marker type for each kind of entry, and the `Ids` struct with a table for each.
macro_rules! kinds {
    ($($field:ident: $marker:ident,)*) => {
        $(
            #[derive(Debug)]
            pub(crate) enum $marker {}
        )*

        /// Maps every id in the game data to its index, and back.
        #[derive(Debug)]
        pub(crate) struct Ids {
            pub(crate) resources: IdTable<Resource>,
            pub(crate) activities: IdTable<Activity>,
            $(pub(crate) $field: EntryTable<$marker>,)*
        }
    };
}

kinds! {
    buildings: Building,
    covers: Cover,
    lands: Land,
    wares: Ware,
    seeds: Seed,
    qualities: Quality,
    breeds: Breed,
    tiers: Tier,
    personalities: Personality,
    statuses: Status,
    rarities: Rarity,
    mutations: Mutation,
    catalysts: Catalyst,
    weather: Weather,
    events: Event,
    skills: Skill,
    projects: Project,
    milestones: Milestone,
    harms: Harm,
    ailments: Ailment,
    traits: Trait,
    tactics: Tactic,
    units: Unit,
    targets: Target,
    regions: Region,
    dungeons: Dungeon,
}

/// A word for what a zombie is doing. Activities are declared by the urges that use them, and are not entries.
#[derive(Debug)]
pub(crate) enum Activity {}
