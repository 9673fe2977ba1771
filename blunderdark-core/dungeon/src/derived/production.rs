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
    simulation::{FASTEST, Flow, PhaseTable},
    values::Amount,
};

use crate::{
    content::Content,
    derived::{
        modifiers::{self, Contribution},
        stat_summary::InhabitantStats,
    },
    rules::{
        clause::Clauses,
        condition::Test,
        stat::{Layer, Occasion, Stat},
        tags::Tags,
    },
    state::{WorldRef, source::Source},
};

/// The parts of a worker's factor that rules modify.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorkerTerm {
    Aptitude,
    Traits,
    Fear,
    Hunger,
}

impl WorkerTerm {
    pub(crate) const ALL: [Self; 4] = [Self::Aptitude, Self::Traits, Self::Fear, Self::Hunger];

    #[inline]
    pub(crate) fn of(contribution: &Contribution) -> Option<Self> {
        Self::with(contribution.stat, contribution.layer)
    }

    #[inline]
    fn with(stat: Stat, layer: Layer) -> Option<Self> {
        match (stat, layer) {
            (Stat::Aptitude, _) => Some(Self::Aptitude),
            (Stat::Efficiency, Layer::Own | Layer::World) => Some(Self::Traits),
            (Stat::Efficiency, Layer::Fear) => Some(Self::Fear),
            (Stat::Efficiency, Layer::Hunger) => Some(Self::Hunger),
            _ => None,
        }
    }
}

pub(crate) struct Worker {
    pub(crate) base: Amount,
    /// By [`WorkerTerm`].
    pub(crate) terms: [Amount; 4],
}

impl Worker {
    pub(crate) fn factor(&self) -> Amount {
        let [aptitude, traits, fear, hunger] = self.terms;
        Amount::product([self.base, aptitude, traits, fear, hunger], 1)
    }

    /// In millionths and in half the room, if they fit.
    pub(super) fn packed_terms(&self) -> Option<[i32; 4]> {
        let packed = self.terms.map(|it| it.millionths() as i32);
        (packed.map(|it| Amount::from_millionths(it.into())) == self.terms).then_some(packed)
    }

    /// What [plain](Clauses::are_plain) clauses add to the terms of one who has these words.
    pub(super) fn terms_of(clauses: &Clauses, tags: Tags, content: &Content) -> [Amount; 4] {
        let (mut terms, has) =
            ([Amount::ZERO; 4], |test: &Test| matches!(*test, Test::Is(_, wanted) if tags.intersects(wanted)));
        for clause in
            content.clauses[clauses.range(Occasion::Always, false)].iter().filter(|it| it.condition.holds(&has))
        {
            for it in &clause.modifiers {
                let term = WorkerTerm::with(it.stat, content.rules[clause.rule].layer);
                term.into_iter().for_each(|term| terms[term as usize] += it.amount);
            }
        }
        terms
    }
}

/// What the workers of a room bring to it. A room that is not working has none, but for the intangible if
/// it only lacks a way to the Altar.
#[derive(Clone, Copy, Default)]
pub(crate) struct Labour {
    pub(crate) workers: u32,
    pub(crate) staffing: Amount,
    /// The sum of their factors. It is divided only with the whole product, so the mean is not rounded.
    pub(crate) factors: Amount,
}

/// What a room's bonuses are being applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    /// A resource that its workers make.
    Made(Index<Resource>),
    /// The same, where all of it is turned into something else.
    Diverted(Index<Resource>),
    /// A resource that comes without workers, so that only bonuses to that resource count.
    Yielded(Index<Resource>),
    /// One that is a share of what the workers make, for which the same goes.
    Shared(Index<Resource>),
    /// The pace of its `work` rules.
    Work,
}

impl Product {
    #[inline]
    pub(crate) fn is_raised_by(self, stat: Stat) -> bool {
        match (self, stat) {
            (Self::Made(_) | Self::Diverted(_) | Self::Work, Stat::Production) => true,
            (
                Self::Made(own) | Self::Diverted(own) | Self::Yielded(own) | Self::Shared(own),
                Stat::Output(resource),
            ) => own == resource,
            _ => false,
        }
    }

    /// The store that it goes into.
    #[inline]
    pub(crate) fn income(self) -> Option<Index<Resource>> {
        match self {
            Self::Made(resource) | Self::Yielded(resource) | Self::Shared(resource) => Some(resource),
            Self::Diverted(_) | Self::Work => None,
        }
    }
}

/// Each is 1 plus a sum of bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bonuses {
    pub(crate) room: Amount,
    pub(crate) world: Amount,
}

/// One thing that a room turns out, with all that bears on it but its workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(crate) struct ProductionLine {
    pub(crate) product: Product,
    pub(crate) source: Source,
    /// For an hour, or if it is a share, of all that the workers make.
    pub(crate) base: Amount,
    pub(crate) bonuses: Bonuses,
}

impl ProductionLine {
    /// For each hour. `made` is what the workers have made of the streams before it.
    #[inline]
    pub(crate) fn rate(&self, labour: Labour, made: &mut Amount) -> Amount {
        let Self { product, base, bonuses: Bonuses { room, world }, .. } = *self;
        let rate = match product {
            Product::Yielded(_) => Amount::product([base, room, world], 1),
            Product::Shared(_) => Amount::product([*made, base, room, world], 1),
            _ => Amount::wide_product([base, labour.staffing, labour.factors, room, world], labour.workers),
        };
        if matches!(product, Product::Made(_) | Product::Diverted(_)) {
            *made += rate.min(FASTEST);
        }
        rate.min(FASTEST)
    }
}

/// An income of a room, with its working.
pub(crate) struct IncomeDetail<'t> {
    pub(crate) flow: Flow<Source>,
    pub(crate) line: ProductionLine,
    /// All that the room's workers make, if it is a share of that.
    pub(crate) made: Amount,
    /// The yield or byproduct that it comes from. Without one, workers make it.
    pub(crate) cause: Option<&'t Contribution>,
}

#[inline]
pub(crate) fn worker_of(world: WorldRef<'_>, contributions: &[Contribution], who: usize) -> Worker {
    let mut terms = [Amount::ONE; 4];
    for contribution in contributions {
        if let Some(term) = WorkerTerm::of(contribution) {
            terms[term as usize] += contribution.amount;
        }
    }
    Worker { base: world.content.species[world.inhabitants[who].species].efficiency.0, terms }
}

/// Who of those in a room, or helping there, is at work, each with its factor.
pub(crate) fn workers_in(world: WorldRef<'_>, room: usize) -> impl Iterator<Item = (usize, Amount)> {
    let mut workers = Vec::new();
    for_each_worker(world, room, &world.state.stat_cache().inhabitants, |who, factor| workers.push((who, factor)));
    workers.into_iter()
}

#[inline]
fn for_each_worker(
    world: WorldRef<'_>,
    room: usize,
    stats: &PhaseTable<InhabitantStats>,
    mut visit: impl FnMut(usize, Amount),
) {
    if world.rooms[room].is_coming_down() || world.is_wrecked(room) {
        return;
    }
    let is_connected = world.derived.layout.is_connected(room);
    for workers in world.derived.occupancy.occupants_and_helpers(room) {
        for who in workers.iter().map(|&who| usize::from(who)) {
            if let Some(it) = stats.during(who, world.derived.phase).next()
                && it.is_on_duty
                && (is_connected || it.is_intangible)
            {
                visit(who, it.factor);
            }
        }
    }
}

pub(crate) fn labour_in(world: WorldRef<'_>, room: usize) -> Labour {
    labour_from(world, room, &world.stat_cache().inhabitants)
}

#[inline]
pub(super) fn labour_from(world: WorldRef<'_>, room: usize, stats: &PhaseTable<InhabitantStats>) -> Labour {
    let (mut workers, mut factors) = (0_u32, Amount::ZERO);
    for_each_worker(world, room, stats, |_, factor| (workers, factors) = (workers + 1, factors + factor));
    let staffing = |more: u32| Amount::ONE + world.content.living.extra_worker.0.times(more.into());
    Labour { workers, staffing: workers.checked_sub(1).map_or(Amount::ZERO, staffing), factors }
}

/// Whether a room has streams at all.
pub(super) fn is_running(world: WorldRef<'_>, room: usize, labour: Labour) -> bool {
    labour.workers > 0 || world.is_working(room)
}

/// Whether anything is being worked on in a room, so that its pace matters.
pub(crate) fn has_work(world: WorldRef<'_>, room: usize) -> bool {
    world.works.iter().any(|it| it.room == world.rooms.id_at(room)) || world.orders_of(room).next().is_some()
}

/// Damage counts as a negative room bonus.
#[inline]
pub(crate) fn room_bonuses(
    world: WorldRef<'_>,
    contributions: &[Contribution],
    room: usize,
    product: Product,
) -> Bonuses {
    let mut bonuses = Bonuses { room: Amount::ONE - world.rooms[room].damage.0, world: Amount::ONE };
    for it in contributions.iter().filter(|it| product.is_raised_by(it.stat)) {
        *if it.layer == Layer::World { &mut bonuses.world } else { &mut bonuses.room } += it.amount;
    }
    bonuses
}

/// Visits every stream of a room with its cause, those of its workers first.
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
        visit(line(product, world.content.rules[it.rule].entry, it.amount), Some(it));
    }
    if has_work(world, room) {
        visit(line(Product::Work, kind.entry, Amount::ONE), None);
    }
}

/// Every income of a working room, even one that is at zero for want of workers.
pub(crate) fn income_details<'t>(
    world: WorldRef<'_>,
    contributions: &'t [Contribution],
    room: usize,
) -> Vec<IncomeDetail<'t>> {
    let (labour, mut made, mut incomes) = (labour_in(world, room), Amount::ZERO, Vec::new());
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

/// A store with no limit holds as much as any amount can be.
pub(crate) fn capacity_of(world: WorldRef<'_>, contributions: &[Contribution], resource: Index<Resource>) -> Amount {
    world.content.resources[resource].storage.map_or(Amount::LIMIT, |base| {
        let sum = |stat| modifiers::sum(contributions, stat);
        Amount::product([base + sum(Stat::Storage(resource)), Amount::ONE + sum(Stat::StorageBonus(resource))], 1)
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

    #[test]
    fn terms_are_packed_only_if_their_millionths_fit_in_32_bits() {
        let worker =
            |term| Worker { base: Amount::ONE, terms: [Amount::ONE, Amount::whole(term), Amount::ONE, Amount::ZERO] };
        assert_eq!(worker(2147).packed_terms(), Some([1_000_000, 2_147_000_000, 1_000_000, 0]));
        assert_eq!(worker(2148).packed_terms(), None);
    }
}
