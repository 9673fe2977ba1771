//! Musters, snapshots and squads in a save, and back. They go by ids already, so they are only copied.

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

/// Those with lists of records, one way.
macro_rules! convert {
    ($muster:ident $defence:ident $squad:ident => $to_muster:ident $to_defence:ident $to_squad:ident) => {
        impl From<$muster> for $to_muster {
            fn from($muster { seed, lengths, is_raid, timer, endless, sides }: $muster) -> Self {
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
