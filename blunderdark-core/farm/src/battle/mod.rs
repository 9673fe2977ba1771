//! Fighting: the rules that every fight shares, and the two grounds on which fights take place.
//!
//! A fight is a pure function of its setup and of the [`Signal`](setup::Signal)s given during it, so a raid's receipt can
//! be verified by replay. A save holds the [`Field`](field::Field) as well, so that the fight can continue from where it
//! stood even if the data or the rules have changed.
//!
//! `blows` and `powers` hold the damage, ailments and traits. They ask a [`Ground`](ground::Ground) about distances and
//! positions: `lanes` for sieges and dungeons, and `grid` for raids on a farm.

mod blows;
pub(crate) mod field;
pub(crate) mod fighter;
pub(crate) mod grid;
pub(crate) mod ground;
pub(crate) mod lanes;
mod powers;
mod saved;
pub(crate) mod setup;

use blunderdark_kernel::values::Amount;

/// A beat is a battle's unit of time, and lasts 50 ms.
pub(crate) const BEATS_A_SECOND: u32 = 20;
/// How many beats of a battle pass in one tick of the farm.
pub(crate) const BEATS_A_TICK: u32 = 5;
/// The highest time limit of a battle, in beats.
pub(crate) const LONGEST_BATTLE: u32 = 3600 * BEATS_A_SECOND;

pub(crate) const LANES: usize = 3;
/// The order in which fighters are assigned to lanes: middle, top, bottom.
pub(crate) const LANE_ORDER: [u8; LANES] = [1, 0, 2];

/// The most combatants that one side can start with, or have on the field at once.
pub(crate) const MOST_A_SIDE: usize = 300;

/// One pace, in the units of positions and distances. A pace corresponds to one tile of the farm.
pub(crate) const PACE: i32 = 1000;

pub(crate) const ATTACKERS: usize = 0;
pub(crate) const DEFENDERS: usize = 1;

/// Converts paces to the units of positions, rounding down.
pub(crate) fn thousandths(paces: Amount) -> i32 {
    paces.times(PACE.into()).floor().clamp(0, 20_000_000) as i32
}
