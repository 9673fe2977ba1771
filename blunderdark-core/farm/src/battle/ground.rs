//! What the shared rules of fighting need to know about the place where a fight happens.

use alloc::vec::Vec;
use core::fmt;

use blunderdark_kernel::content::Index;

use crate::{
    battle::{
        field::{Field, FieldMut},
        setup::Signal,
    },
    entries::kind,
};

/// The geometry of a fight, and the conduct of its fighters. Distances are in thousandths of a pace.
pub(crate) trait Ground: Clone + fmt::Debug {
    /// Everything that determines a fight, apart from the signals given during it.
    type Setup;
    /// Where one fighter is, and where it is going.
    type Place: Clone + fmt::Debug;

    /// Gives every fighter its turn in the current beat.
    fn take_turns(field: &mut FieldMut<'_, Self>);
    /// Resolves the deaths of the beat, lets in the fighters who are due, and decides whether either side has won.
    fn close_beat(field: &mut FieldMut<'_, Self>);
    /// Carries out an order of the player's.
    fn obey(field: &mut FieldMut<'_, Self>, signal: Signal);
    /// Discards every cache. The reference stepper does this before each beat.
    fn clear_caches(&mut self);

    /// The nearest foe that a fighter could aim a power at, if it is within `distance`.
    fn foe_within(field: &Field<Self>, who: usize, distance: i32) -> Option<usize>;
    /// Calls `each` with every fighter of these sides within `radius` of the fighter `centre`, and with its distance.
    /// Traps are left out.
    fn each_near(field: &Field<Self>, centre: usize, radius: i32, sides: &[usize], each: impl FnMut(usize, i32));
    /// The traps and moats of a fighter's own side that are within `radius` of it.
    fn traps_near(field: &Field<Self>, who: usize, radius: i32) -> Vec<usize>;
    /// Whether two fighters are in different lanes.
    fn is_across(field: &Field<Self>, one: usize, other: usize) -> bool;

    /// Moves the fighter `who` away from the fighter `by`.
    fn push(field: &mut FieldMut<'_, Self>, by: usize, who: usize, distance: i32);
    /// Takes a fighter up to a foe, and then over it if a distance `beyond` is given.
    fn jump(field: &mut FieldMut<'_, Self>, who: usize, foe: usize, beyond: Option<i32>);
    /// Moves a fighter a pace aside, at random.
    fn stray(field: &mut FieldMut<'_, Self>, who: usize);
    /// Adds a unit to a side, at the position of the fighter `beside`.
    fn summon(field: &mut FieldMut<'_, Self>, unit: Index<kind::Unit>, beside: usize, side: usize);

    /// Takes note that a fighter has fallen.
    fn on_fall(field: &mut Field<Self>, who: usize);
    /// Puts a revived fighter back on the field.
    fn on_rise(field: &mut FieldMut<'_, Self>, who: usize);
}
