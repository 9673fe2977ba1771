//! The production formula.
//!
//! ```text
//! output        = base x staffing x mean worker factor x (1 + room bonuses) x (1 + world bonuses)
//! worker factor = base efficiency x aptitude x (1 + trait bonuses) x fear x hunger
//! ```
//!
//! Each worker's factor is rounded down to a millionth, and so is each hourly rate. Nothing else is rounded.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, Resource, Sums},
    simulation::{Flow, MAX_RATE},
    values::Amount,
};

use crate::{
    derived::{
        active_clauses,
        labour::{self, Labour},
        modifiers::{self, Contribution},
    },
    rules::stat::{Layer, Stat},
    state::{WorldRef, source::Source},
};

/// What a room's bonuses are being applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    /// A resource that its workers make.
    Made(Index<Resource>),
    /// A resource that its workers make, but that is all converted into something else and so is never stored.
    Diverted(Index<Resource>),
    /// A resource that comes without workers, so that only bonuses to that resource count.
    Yielded(Index<Resource>),
    /// A resource that is a share of what the workers make. As with a yield, only bonuses to that resource count.
    Shared(Index<Resource>),
    /// The pace of its `work` rules.
    Work,
}

impl Product {
    #[inline]
    pub(crate) fn is_raised_by(self, stat: Stat) -> bool {
        match (self, stat) {
            (Self::Made(_) | Self::Diverted(_) | Self::Work, Stat::Production | Stat::Haste)
            | (Self::Yielded(_), Stat::Haste) => true,
            (
                Self::Made(own) | Self::Diverted(own) | Self::Yielded(own) | Self::Shared(own),
                Stat::Output(resource),
            ) => own == resource,
            _ => false,
        }
    }

    /// Whether a stat sets the least that this product's room bonuses come to.
    #[inline]
    pub(crate) fn has_minimum_from(self, stat: Stat) -> bool {
        stat == Stat::MinProduction && self.is_raised_by(Stat::Production)
    }

    /// Returns the resource whose store receives this product, if any does.
    #[inline]
    pub(crate) fn income(self) -> Option<Index<Resource>> {
        match self {
            Self::Made(resource) | Self::Yielded(resource) | Self::Shared(resource) => Some(resource),
            Self::Diverted(_) | Self::Work => None,
        }
    }
}

/// The room and world multipliers of the production formula. Each is 1 plus a sum of bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bonuses {
    pub(crate) room: Amount,
    pub(crate) world: Amount,
}

impl Bonuses {
    const NONE: Self = Self { room: Amount::ONE, world: Amount::ONE };

    #[inline]
    fn add(&mut self, layer: Layer, amount: Amount) {
        *if layer == Layer::World { &mut self.world } else { &mut self.room } += amount;
    }
}

/// One product of a room, with every input of the production formula except the workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(crate) struct ProductionLine {
    pub(crate) product: Product,
    pub(crate) source: Source,
    /// The base amount per hour, or for a shared product, the fraction of all that the workers make.
    pub(crate) base: Amount,
    pub(crate) bonuses: Bonuses,
}

impl ProductionLine {
    /// Returns the hourly rate. `made` is the running total of what the workers make on the room's earlier lines, and
    /// this line's output is added to it if workers make it.
    #[inline]
    pub(crate) fn rate(&self, labour: Labour, made: &mut Amount) -> Amount {
        let Self { product, base, bonuses: Bonuses { room, world }, .. } = *self;
        let rate = match product {
            Product::Yielded(_) => Amount::product([base, room, world], 1),
            Product::Shared(_) => Amount::product([*made, base, room, world], 1),
            _ => Amount::wide_product([base, labour.staffing, labour.factors, room, world], labour.workers),
        };
        if matches!(product, Product::Made(_) | Product::Diverted(_)) {
            *made += rate.min(MAX_RATE);
        }
        rate.min(MAX_RATE)
    }
}

/// One income of a room, with the inputs from which it was calculated.
pub(crate) struct IncomeDetail<'t> {
    pub(crate) flow: Flow<Source>,
    pub(crate) line: ProductionLine,
    /// The total that the room's workers make, which a shared product is a fraction of.
    pub(crate) made: Amount,
    /// The modifier that causes this yield or byproduct. It is `None` if workers make the income.
    pub(crate) cause: Option<&'t Contribution>,
}

/// Whether a room's production lines run: either the room is working, or it has workers even so.
pub(super) fn is_running(world: WorldRef<'_>, room: usize, labour: Labour) -> bool {
    labour.workers > 0 || world.is_working(room)
}

/// Whether anything is being worked on in a room, so that its pace matters.
pub(crate) fn has_work(world: WorldRef<'_>, room: usize) -> bool {
    world.works.iter().any(|it| it.room == world.rooms.id_at(room)) || world.orders_of(room).next().is_some()
}

/// Sums the bonuses to one product of a room. Damage counts as a negative room bonus.
#[inline]
pub(crate) fn room_bonuses(
    world: WorldRef<'_>,
    contributions: &[Contribution],
    room: usize,
    product: Product,
) -> Bonuses {
    let (mut bonuses, mut least) = (Bonuses::NONE, Amount::ZERO);
    for it in contributions {
        if product.is_raised_by(it.stat) {
            bonuses.add(it.layer, it.amount);
        } else if product.has_minimum_from(it.stat) {
            least += it.amount;
        }
    }
    if least > Amount::ZERO {
        bonuses.room = bonuses.room.max(Amount::ONE + least);
    }
    Bonuses { room: bonuses.room - world.rooms[room].damage.0, ..bonuses }
}

/// The sum of a room's `output` bonuses to one resource in one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(super) struct OutputBonus {
    resource: Index<Resource>,
    layer: Layer,
    amount: Amount,
}

impl OutputBonus {
    /// Sums the `output` bonuses among a room's modifiers into `sums`.
    pub(super) fn sum_into(sums: &mut Vec<Self>, contributions: &[Contribution]) {
        for &Contribution { stat, layer, amount, .. } in contributions {
            let Stat::Output(resource) = stat else { continue };
            match sums.iter_mut().find(|it| (it.resource, it.layer) == (resource, layer)) {
                Some(sum) => sum.amount = { sum.amount } + amount,
                None => sums.push(Self { resource, layer, amount }),
            }
        }
    }
}

/// Returns the multiplier on a batch or a find of a resource in a room, from the `output` bonuses there. Damage does
/// not count, since it has already slowed the work. The stat cache must be up to date.
pub(crate) fn output_factor(world: WorldRef<'_>, room: usize, resource: Index<Resource>) -> Amount {
    let mut bonuses = Bonuses::NONE;
    for &OutputBonus { layer, amount, .. } in world.output_bonuses(room).filter(|it| { it.resource } == resource) {
        bonuses.add(layer, amount);
    }
    if world.derived.layout.chambers().contains(room) {
        let global = active_clauses::modifiers_now(world, world.stat_cache().active.global_bonuses());
        bonuses.world += global.filter(|it| it.0 == Stat::Output(resource)).map(|it| it.1).sum();
    }
    Amount::product([bonuses.room, bonuses.world], 1)
}

/// Visits each production line of a room, with the modifier that causes it, if any. What workers make comes first.
#[inline]
pub(super) fn for_each_line<'t>(
    world: WorldRef<'_>,
    contributions: &'t [Contribution],
    room: usize,
    mut visit: impl FnMut(ProductionLine, Option<&'t Contribution>),
) {
    let kind = &world.content.rooms[world.rooms[room].kind];
    let (mut bases, mut is_diverted, mut has_more) = (Sums::from_iter(kind.produces.iter()), false, false);
    for it in contributions {
        match it.stat {
            Stat::Produces(resource) => bases.add((resource, it.amount)),
            Stat::Diverts(_) => (is_diverted, has_more) = (true, true),
            Stat::Yields(_) | Stat::Byproduct(_) => has_more = true,
            _ => {}
        }
    }
    let line = |product, entry, base| ProductionLine {
        product,
        source: Source::Entry(entry),
        base,
        bonuses: room_bonuses(world, contributions, room, product),
    };
    for (resource, base) in bases.iter() {
        visit(
            line(if is_diverted { Product::Diverted(resource) } else { Product::Made(resource) }, kind.entry, base),
            None,
        );
    }
    for it in if has_more { contributions } else { &[] } {
        let product = match it.stat {
            Stat::Yields(resource) => Product::Yielded(resource),
            Stat::Byproduct(resource) | Stat::Diverts(resource) => Product::Shared(resource),
            _ => continue,
        };
        let rate = if matches!(it.stat, Stat::Diverts(_)) {
            modifiers::sum(contributions, Stat::Exchange)
        } else {
            Amount::ZERO
        };
        let base = if rate == Amount::ZERO { it.amount } else { Amount::product([it.amount, Amount::ONE + rate], 1) };
        visit(line(product, world.content.rules[it.rule].entry, base), Some(it));
    }
    if has_work(world, room) {
        visit(line(Product::Work, kind.entry, Amount::ONE), None);
    }
}

/// Lists the incomes of a running room, including those that are zero because it has no workers.
pub(crate) fn income_details<'t>(
    world: WorldRef<'_>,
    contributions: &'t [Contribution],
    room: usize,
) -> Vec<IncomeDetail<'t>> {
    let (labour, mut made, mut incomes) = (labour::labour_in(world, room), Amount::ZERO, Vec::new());
    for_each_line(world, contributions, room, |line, cause| {
        let (source, rate) = (line.source, line.rate(labour, &mut made));
        let resource = line.product.income().filter(|_| is_running(world, room, labour));
        incomes.extend(resource.map(|resource| IncomeDetail {
            flow: Flow { resource, source, rate },
            line,
            made,
            cause,
        }));
    });
    incomes
}

/// Returns a store's capacity, given the modifiers on the dungeon. A store with no limit holds [`Amount::LIMIT`].
pub(crate) fn capacity_of(world: WorldRef<'_>, contributions: &[Contribution], resource: Index<Resource>) -> Amount {
    world.content.resources[resource].storage.map_or(Amount::LIMIT, |base| {
        let sum = |stat| modifiers::sum(contributions, stat);
        let [bonus, factor] = [Stat::StorageBonus, Stat::StorageFactor].map(|stat| Amount::ONE + sum(stat(resource)));
        Amount::product([base + sum(Stat::Storage(resource)), bonus, factor], 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(number: i64) -> Amount {
        Amount::from_millionths(10_000 * number)
    }

    #[test]
    fn a_line_multiplies_its_bonuses_and_a_byproduct_is_a_share_of_what_was_made() {
        let labour = Labour { workers: 2, staffing: percent(150), factors: percent(240) };
        let bonuses = Bonuses { room: percent(110), world: percent(200) };
        let line = |product, base| ProductionLine { product, source: Source::Building, base, bonuses };
        let mut made = Amount::ZERO;
        // 5 x 1.5 x (2.4 / 2) x 1.1 x 2 = 19.8, and 19.8 x 10% x 1.1 x 2 = 4.356.
        assert_eq!(line(Product::Made(Index::new(0)), Amount::whole(5)).rate(labour, &mut made), percent(1980));
        assert_eq!(
            line(Product::Shared(Index::new(1)), percent(10)).rate(labour, &mut made),
            Amount::from_millionths(4_356_000)
        );
        assert_eq!(made, percent(1980));
    }
}
