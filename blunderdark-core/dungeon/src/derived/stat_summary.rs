//! The stats that are cached for a room or an inhabitant, summed from its modifiers.

use blunderdark_kernel::values::Amount;

use crate::{
    derived::{labour, modifiers::Contribution},
    rules::stat::Stat,
    state::WorldRef,
};

/// The stats that decide the fear in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomStats {
    /// The room's own fear, without what comes in through its doors. It may be negative.
    pub(crate) fear: i32,
    /// The levels of fear that are cancelled in the room.
    pub(crate) ward: i32,
}

/// The stats from which [`RoomStats`] are summed.
pub(super) const FEAR_STATS: [Stat; 2] = [Stat::Fear, Stat::Ward];

/// The stats that bear on a room's work. Most rooms have the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CraftStats {
    /// The multiplier on the price of the room's work.
    pub(crate) cost: Amount,
    /// The multiplier on the gains of the room's work.
    pub(crate) gains: Amount,
    /// Whether the player can choose what the room spawns.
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
    /// The multiplier on the size of the inhabitant's meals.
    pub(crate) appetite: Amount,
    /// The fraction by which the inhabitant stays longer than usual when it is unfed.
    pub(crate) loyalty: Amount,
}

impl Default for MealStats {
    fn default() -> Self {
        Self { appetite: Amount::ONE, loyalty: Amount::ZERO }
    }
}

/// The cached stats of an inhabitant that bear on work, movement and fear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Packed, so that the set of phases stored beside it in a `PhaseTable` takes one byte and not eight.
#[repr(Rust, packed)]
pub(crate) struct InhabitantStats {
    /// The worker factor, which counts only while the inhabitant is on duty.
    pub(crate) factor: Amount,
    /// The terms of `factor`, kept so that it can be patched. It is `None` if any term is [too large to
    /// pack](super::labour::Worker::packed_terms).
    pub(super) terms: Option<[i32; 4]>,
    /// The highest level of fear that the inhabitant can feel without becoming Scared.
    pub(crate) courage: i32,
    pub(crate) is_on_duty: bool,
    pub(crate) is_immobile: bool,
    pub(crate) is_intangible: bool,
    /// How many rooms the inhabitant can work in besides its own.
    pub(crate) extra_posts: u8,
}

/// Declares a variable for each of several stats, and sums them all in one pass over the contributions.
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
pub(super) fn summarise_room(world: WorldRef<'_>, room: usize, contributions: &[Contribution]) -> RoomStats {
    sums!(contributions, fear: Fear, ward: Ward);
    let base = if world.rooms[room].is_built() { world.content.rooms[world.rooms[room].kind].fear } else { 0 };
    RoomStats { fear: i32::from(base) + fear_levels(fear), ward: fear_levels(ward) }
}

#[inline]
pub(super) fn summarise_craft(world: WorldRef<'_>, contributions: &[Contribution]) -> CraftStats {
    sums!(contributions, selective: Selective, cost: CraftCost, gains: CraftYield);
    CraftStats {
        cost: Amount::ONE + cost.max(-world.content.building.max_discount.0),
        gains: Amount::ONE + gains,
        is_selective: selective > Amount::ZERO,
    }
}

#[inline]
pub(super) fn summarise_inhabitant(
    world: WorldRef<'_>,
    who: usize,
    contributions: &[Contribution],
) -> (InhabitantStats, MealStats) {
    sums!(
        contributions, appetite: Appetite, terrified: Terrified, fearless: Fearless, courage: Courage, immobile: Immobile,
        off_duty: OffDuty, intangible: Intangible, posts: Posts, loyalty: Loyalty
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
        extra_posts: u8::try_from(posts.floor().max(0)).unwrap_or(u8::MAX),
    };
    (stats, MealStats { appetite: Amount::ONE + appetite, loyalty })
}

/// The bound on a sum of fear, which keeps later additions from overflowing.
pub(super) const MAX_FEAR: i32 = 1_000_000;

/// Converts a sum to whole levels of fear.
pub(super) fn fear_levels(sum: Amount) -> i32 {
    if sum == Amount::ZERO { 0 } else { sum.floor().clamp((-MAX_FEAR).into(), MAX_FEAR.into()) as i32 }
}
