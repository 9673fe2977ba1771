//! The stats that are cached for a room or an inhabitant, summed from its modifiers.

use blunderdark_kernel::values::Amount;

use crate::{
    derived::{labour, modifiers::Contribution},
    rules::stat::Stat,
    state::WorldRef,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomStats {
    /// Before any comes in through its doors. It may be negative.
    pub(crate) fear: i32,
    /// The levels of fear that are not felt in it.
    pub(crate) ward: i32,
}

/// The stats that bear on a room's work. Most rooms have the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CraftStats {
    /// What the price of its work is multiplied by.
    pub(crate) cost: Amount,
    /// What the gains of its work are multiplied by.
    pub(crate) gains: Amount,
    pub(crate) is_selective: bool,
}

impl Default for CraftStats {
    fn default() -> Self {
        Self { cost: Amount::ONE, gains: Amount::ONE, is_selective: false }
    }
}

/// The stats that bear on an inhabitant's meals and hunger. Most inhabitants have the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MealStats {
    /// The share of a meal that it eats.
    pub(crate) appetite: Amount,
    pub(crate) loyalty: Amount,
}

impl Default for MealStats {
    fn default() -> Self {
        Self { appetite: Amount::ONE, loyalty: Amount::ZERO }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Packed, so that the phases beside it in a timetable take one byte and not eight.
#[repr(Rust, packed)]
pub(crate) struct InhabitantStats {
    /// Its worker factor, if it is on duty.
    pub(crate) factor: Amount,
    /// What that is the product of, unless any term is [too long](super::labour::Worker::packed_terms).
    pub(super) terms: Option<[i32; 4]>,
    /// The most fear that it bears without being Scared.
    pub(crate) courage: i32,
    pub(crate) is_on_duty: bool,
    pub(crate) is_immobile: bool,
    pub(crate) is_intangible: bool,
    pub(crate) extra_posts: u8,
}

/// The sums of several stats, in one pass.
macro_rules! sums {
    ($contributions:expr, $($sum:ident: $stat:ident),*) => {
        $(let mut $sum = Amount::ZERO;)*
        for it in $contributions {
            match it.stat {
                $(Stat::$stat => $sum += it.amount,)*
                _ => {}
            }
        }
    };
}

#[inline]
pub(super) fn summarise_room(
    world: WorldRef<'_>,
    room: usize,
    contributions: &[Contribution],
) -> (RoomStats, CraftStats) {
    sums!(contributions, fear: Fear, ward: Ward, selective: Selective, cost: CraftCost, gains: CraftYield);
    let base = if world.rooms[room].is_built() { world.content.rooms[world.rooms[room].kind].fear } else { 0 };

    let craft = CraftStats {
        cost: Amount::ONE + cost.max(-world.content.building.max_discount.0),
        gains: Amount::ONE + gains,
        is_selective: selective > Amount::ZERO,
    };
    (RoomStats { fear: i32::from(base) + fear_levels(fear), ward: fear_levels(ward) }, craft)
}

#[inline]
pub(super) fn summarise_inhabitant(
    world: WorldRef<'_>,
    who: usize,
    contributions: &[Contribution],
) -> (InhabitantStats, MealStats) {
    sums!(
        contributions, appetite: Appetite, terrified: Terrified, fearless: Fearless, courage: Courage, immobile: Immobile,
        off_duty: OffDuty, intangible: Intangible, locations: Posts, loyalty: Loyalty
    );
    let (inhabitant, worker) = (&world.inhabitants[who], labour::worker_of(world, contributions, who));
    let stats = InhabitantStats {
        factor: worker.factor(),
        terms: worker.packed_terms(),
        courage: match () {
            () if terrified > Amount::ZERO => i32::MIN,
            () if fearless > Amount::ZERO => i32::MAX,
            () => i32::from(world.content.species[inhabitant.species].courage) + fear_levels(courage),
        },
        is_on_duty: off_duty <= Amount::ZERO && inhabitant.march.is_none(),
        is_immobile: immobile > Amount::ZERO,
        is_intangible: intangible > Amount::ZERO,
        extra_posts: u8::try_from(locations.floor().max(0)).unwrap_or(u8::MAX),
    };
    (stats, MealStats { appetite: Amount::ONE + appetite, loyalty })
}

/// A sum of levels of fear, held far enough from the ends of its type that adding more can't wrap.
pub(super) fn fear_levels(sum: Amount) -> i32 {
    if sum == Amount::ZERO { 0 } else { sum.floor().clamp(-1_000_000, 1_000_000) as i32 }
}
