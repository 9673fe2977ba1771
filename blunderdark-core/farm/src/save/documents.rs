//! Converts battle setups, snapshots and squads to and from their saved forms. They already use ids and not indices, so
//! their fields are simply copied.

use alloc::vec::Vec;

use blunderdark_kernel::same_fields;

use crate::{
    Body, Recruit,
    battle::setup::{BattleSetup, Combatant, Post},
    derived::defence::{Defence, Way},
    league::{Snapshot, Squad},
    save::format::{
        SavedBody, SavedCombatant, SavedDefence, SavedMuster, SavedPost, SavedRecruit, SavedSnapshot, SavedSquad,
        SavedWay,
    },
};

same_fields! {
    Body, SavedBody { health, attack, defence, speed }
    Post, SavedPost { lane, at, wave, beat }
    Combatant, SavedCombatant { name, kind, is_zombie, body, hits, range, dodge, wounds, traits, post }
    Way, SavedWay { tiles, store }
    Recruit, SavedRecruit { kind, count, quality, level, mutations, gear }
    Snapshot, SavedSnapshot { version, fingerprint, revision, farm, stamp, defence, spoils }
}

fn each<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

/// Implements the conversions, in one direction, for the types that contain lists of records, which `same_fields!`
/// can't convert.
macro_rules! convert {
    ($setup:ident $defence:ident $squad:ident => $to_setup:ident $to_defence:ident $to_squad:ident) => {
        impl From<$setup> for $to_setup {
            fn from($setup { seed, lengths, is_raid, timer, endless, sides }: $setup) -> Self {
                Self { seed, lengths, is_raid, timer, endless, sides: sides.map(each) }
            }
        }

        impl From<$defence> for $to_defence {
            fn from($defence { ways, fighters, stores }: $defence) -> Self {
                Self { ways: ways.map(Into::into), fighters: each(fighters), stores }
            }
        }

        impl From<$squad> for $to_squad {
            fn from($squad { version, farm, stamp, zombies }: $squad) -> Self {
                Self {
                    version,
                    farm,
                    stamp,
                    zombies: zombies.into_iter().map(|(name, it)| (name, it.into())).collect(),
                }
            }
        }
    };
}

convert!(BattleSetup Defence Squad => SavedMuster SavedDefence SavedSquad);
convert!(SavedMuster SavedDefence SavedSquad => BattleSetup Defence Squad);
