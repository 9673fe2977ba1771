//! Conditions as designers write them.

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{AnyOf, BoundsDef},
    values::{Amount, Name},
};

use crate::entries::written;

written! {
    /// A condition. Every field that is given must hold, and a list of ids or tags means any of them. The subject is
    /// whatever the condition is asked of.
    ConditionDef {
        /// Each of these conditions holds.
        #[serde(default)]
        all: Vec<ConditionDef>,
        /// At least one of these conditions holds.
        #[serde(default)]
        any: Vec<ConditionDef>,
        /// This condition does not hold.
        not: Option<Box<ConditionDef>>,
        /// It is this phase of the day.
        phase: Option<AnyOf<Name>>,
        /// It is this season.
        season: Option<AnyOf<Name>>,
        /// The weather has this id or tag.
        weather: Option<AnyOf<Name>>,
        /// An event with this id or tag is under way.
        event: Option<AnyOf<Name>>,
        /// A project with this id or tag is finished.
        researched: Option<AnyOf<Name>>,
        /// A skill with this id or tag has at least one rank.
        learnt: Option<AnyOf<Name>>,
        /// A milestone with this id or tag is reached.
        reached: Option<AnyOf<Name>>,
        /// A land with this id or tag is part of the farm.
        owns: Option<AnyOf<Name>>,
        /// A target with this id or tag has been beaten.
        conquered: Option<AnyOf<Name>>,
        /// A dungeon with this id or tag has been cleared.
        cleared: Option<AnyOf<Name>>,
        /// The necromancer is in a region with this id or tag.
        visiting: Option<AnyOf<Name>>,
        /// The farm has had everything with this tag or of this kind, such as `zombie`, `mutation`, `dungeon` or
        /// `village`.
        every: Option<Name>,
        /// The farm's rating, from 0 to 100, is within bounds.
        rating: Option<BoundsDef>,
        /// How the last battle or raid went.
        battle: Option<BattleDef>,
        /// A building with this id or tag is working.
        built: Option<AnyOf<Name>>,
        /// The necromancer's level is within bounds.
        level: Option<BoundsDef>,
        /// The number of the day is within bounds.
        day: Option<BoundsDef>,
        /// The stock of each of these resources is within bounds.
        #[serde(default)]
        stock: BTreeMap<Name, BoundsDef>,
        /// The stock of all seeds together is within bounds.
        seeds: Option<BoundsDef>,
        /// The number of times that each of these deeds has been done is within bounds.
        #[serde(default)]
        done: BTreeMap<Name, BoundsDef>,
        /// The number of tiles with each of these kinds of ground is within bounds.
        #[serde(default)]
        ground: BTreeMap<Name, BoundsDef>,
        /// The farm has ever had a kind of zombie or a mutation with this id or tag.
        discovered: Option<AnyOf<Name>>,
        /// The number of zombies, including those that are stored, is within bounds.
        zombies: Option<CountDef>,
        /// The number of crops is within bounds.
        crops: Option<CountDef>,
        /// The number of buildings is within bounds.
        buildings: Option<CountDef>,
        /// The subject has this id, tag, status or state, such as `hungry`, or is a zombie that is doing this.
        is: Option<AnyOf<Name>>,
        /// The subject is close to a working building of some kind.
        near: Option<NearDef>,
        /// The subject is on a land with this id or tag.
        on: Option<AnyOf<Name>>,
        /// The subject's level is within bounds.
        own_level: Option<BoundsDef>,
        /// The zombie's happiness, from 0 to 100, is within bounds.
        happiness: Option<BoundsDef>,
        /// The share of its health that the zombie has lost, from 0 to 100, is within bounds.
        wounds: Option<BoundsDef>,
        /// The necromancer is at most this many tiles from the subject.
        necromancer_within: Option<u8>,
    }

    /// Bounds on the number of zombies, crops or buildings.
    CountDef {
        /// What must be true of one for it to be counted. By default, all are counted.
        that: Option<Box<ConditionDef>>,
        /// There are this many or more.
        at_least: Option<Amount>,
        /// There are this many or fewer.
        at_most: Option<Amount>,
        /// There are more than this many.
        above: Option<Amount>,
        /// There are fewer than this many.
        below: Option<Amount>,
    }

    /// Questions about a battle. Every one that is given must hold.
    BattleDef {
        /// The battle was against a target with this id or tag.
        against: Option<AnyOf<Name>>,
        /// The number of zombies that fought is within bounds.
        squad: Option<BoundsDef>,
        /// The number of kinds of zombie that fought is within bounds.
        kinds: Option<BoundsDef>,
        /// The number of zombies that fell is within bounds.
        losses: Option<BoundsDef>,
    }

    /// A working building with one of these ids or tags is close by.
    NearDef {
        /// The ids or tags of the building.
        is: AnyOf<Name>,
        /// The greatest distance in tiles, where 1 is side by side and 0 is inside.
        within: u8,
    }
}
