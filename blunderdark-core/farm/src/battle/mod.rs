//! The lane battle, which sieges, dungeons and raids all use.
//!
//! A battle is a pure function of a [`BattleSetup`] and of the [`Signal`]s given during it. A receipt holds only
//! those. A save holds the [`Field`] as well, so that the battle goes on from where it stood under any data and rules.
//!
//! Attackers walk right from 0, and defenders left. Each side keeps each lane in order of position, so the nearest foe is
//! a binary search away and a tick costs little more than the number of fighters.

mod blows;
pub(crate) mod field;
pub(crate) mod fighter;
mod lines;
mod march;
mod movement;
mod powers;
mod saved;
pub(crate) mod setup;
mod turns;
mod waves;

use blunderdark_kernel::values::Amount;

/// A beat is a battle's tick, of 50 ms.
pub(crate) const BEATS_A_SECOND: u32 = 20;
pub(crate) const BEATS_A_TICK: u32 = 5;
pub(crate) const LONGEST_BATTLE: u32 = 3600 * BEATS_A_SECOND;

pub(crate) const LANES: usize = 3;
/// The middle, the top and the bottom.
pub(crate) const LANE_ORDER: [u8; LANES] = [1, 0, 2];

/// The most that one side musters, and that it has on the field at once.
pub(crate) const MOST_A_SIDE: usize = 300;

/// Positions are in thousandths of this. A tile of the farm is one.
pub(crate) const PACE: i32 = 1000;

pub(crate) const ATTACKERS: usize = 0;
pub(crate) const DEFENDERS: usize = 1;

pub(crate) fn thousandths(paces: Amount) -> i32 {
    paces.times(PACE.into()).floor().clamp(0, 20_000_000) as i32
}
