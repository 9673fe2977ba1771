//! What the rooms produce in one phase of the day. It is computed from the [stat cache](super::stat_cache) when that
//! phase begins, and only for the rooms whose production lines, workers or global bonuses have changed since it last
//! did.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::{BitSet, JaggedVec},
    content::{Index, Resource, Sums},
    simulation::{Flow, PhaseTable},
    values::{Amount, Ticks},
};

use crate::{
    derived::{
        active_clauses::ActiveClause,
        fear::FearSample,
        labour,
        meal_totals::MealTotals,
        production::{self, Product, ProductionLine},
        stat_summary::InhabitantStats,
    },
    rules::stat::Stat,
    state::{WorldRef, source::Source},
};

/// The incomes, paces of work and storage of one phase of the day.
#[derive(Clone, Debug, Default)]
pub(crate) struct PhaseRates {
    /// By room.
    outputs: JaggedVec<Output>,
    pub(crate) foresight: Ticks,
    pub(super) storage: Vec<(Index<Resource>, Amount)>,
    /// The outputs, summed by resource and source.
    pub(super) incomes: Vec<Income>,
    /// The work done in each tick, with the room, for those that have work.
    paces: Vec<(u16, Amount)>,
    global_bonuses: GlobalBonuses,
    /// These two are worked out when they are wanted.
    pub(super) fear_sample: Option<FearSample>,
    pub(super) meal_totals: Option<MealTotals>,
    pub(super) dirty_rooms: BitSet,
    pub(super) has_dirty_bonuses: bool,
}

/// What a room adds to an income each hour.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Output {
    /// Its place among the incomes.
    income: u32,
    rate: Amount,
}

/// The bonuses to production that apply to every room alike, and so are summed only once.
#[derive(Clone, Debug, Default)]
struct GlobalBonuses {
    production: Amount,
    by_resource: Sums,
}

impl GlobalBonuses {
    #[inline]
    fn bonus(&self, product: Product) -> Amount {
        match product {
            Product::Made(it) | Product::Diverted(it) => self.production + self.by_resource.of(it),
            Product::Yielded(it) | Product::Shared(it) => self.by_resource.of(it),
            Product::Work => self.production,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Income {
    resource: Index<Resource>,
    source: Source,
    /// In millionths. No rate is high enough for any number of them to fill it.
    sum: i128,
    /// The sum when it was last put into force.
    applied: i128,
}

impl Income {
    /// Its place, which is most often where it `was`. One that is not there yet is added.
    #[inline]
    fn find(all: &mut Vec<Self>, was: usize, resource: Index<Resource>, source: Source) -> usize {
        let is_it = |it: &Self| it.resource == resource && it.source == source;
        if all.get(was).is_some_and(is_it) {
            return was;
        }
        all.iter().position(is_it).unwrap_or_else(|| {
            all.push(Self { resource, source, sum: 0, applied: 0 });
            all.len() - 1
        })
    }

    /// Says whether it has changed since this was last asked.
    #[inline]
    pub(super) fn take_change(&mut self) -> bool {
        core::mem::replace(&mut self.applied, self.sum) != self.sum
    }

    pub(super) fn flow(&self) -> Flow<Source> {
        Flow {
            resource: self.resource,
            source: self.source,
            rate: Amount::from_millionths(self.sum.try_into().unwrap_or(i64::MAX)),
        }
    }
}

impl PhaseRates {
    pub(crate) fn pace(&self, room: usize) -> Amount {
        self.paces.iter().find(|it| usize::from(it.0) == room).map_or(Amount::ZERO, |it| it.1)
    }

    /// Some may be at zero.
    pub(crate) fn flows(&self, room: usize) -> impl Iterator<Item = Flow<Source>> {
        self.outputs.row(room).iter().map(|it| Flow { rate: it.rate, ..self.incomes[it.income as usize].flow() })
    }

    /// Leaves it as it is in a dungeon with no rooms.
    pub(super) fn clear(&mut self) {
        self.outputs.clear();
        self.incomes.iter_mut().for_each(|it| it.sum = 0);
        self.paces.clear();
        (self.fear_sample, self.meal_totals, self.dirty_rooms, self.has_dirty_bonuses) =
            (None, None, BitSet::default(), true);
    }

    /// Sums the clauses of the climate, and marks each room with a stream that would notice the difference.
    pub(super) fn recompute_global_bonuses(
        &mut self,
        active: &[ActiveClause],
        lines: &PhaseTable<ProductionLine>,
        world: WorldRef<'_>,
    ) {
        let mut global_bonuses = GlobalBonuses::default();
        for it in active {
            let clause = &world.content.clauses[it.clause];
            for modifier in clause.modifiers.iter().filter(|_| clause.phases.has(world.derived.phase)) {
                match (modifier.stat, modifier.amount.times(it.multiplier.into())) {
                    (Stat::Output(resource), bonus) => global_bonuses.by_resource.add((resource, bonus)),
                    (_, bonus) => global_bonuses.production += bonus,
                }
            }
        }
        let mut change = core::mem::replace(&mut self.global_bonuses, global_bonuses);
        change.production -= self.global_bonuses.production;
        self.global_bonuses.by_resource.iter().for_each(|(resource, bonus)| change.by_resource.add((resource, -bonus)));
        if change.production != Amount::ZERO || change.by_resource.iter().any(|it| it.1 != Amount::ZERO) {
            let feels_it = |&room: &usize| lines.row(room).iter().any(|it| change.bonus(it.1.product) != Amount::ZERO);
            (0..world.rooms.len()).filter(feels_it).for_each(|room| self.dirty_rooms.insert(room));
        }
    }

    /// `outputs` is working space.
    #[inline]
    pub(super) fn recompute_room(
        &mut self,
        room: usize,
        lines: &PhaseTable<ProductionLine>,
        stats: &PhaseTable<InhabitantStats>,
        world: WorldRef<'_>,
        outputs: &mut Vec<Output>,
    ) {
        let (labour, mut made, mut pace) = (labour::labour_from(world, room, stats), Amount::ZERO, Amount::ZERO);
        let (is_chamber, former) = (world.derived.layout.chambers().contains(room), self.outputs.row(room));
        former.iter().for_each(|it| self.incomes[it.income as usize].sum -= i128::from(it.rate.millionths()));
        outputs.clear();
        if production::is_running(world, room, labour) {
            for &line in lines.during(room, world.derived.phase) {
                let ProductionLine { product, source, mut bonuses, .. } = line;
                if is_chamber {
                    bonuses.world += self.global_bonuses.bonus(product);
                }
                let rate = ProductionLine { bonuses, ..line }.rate(labour, &mut made);
                if let Some(resource) = product.income() {
                    let was = former.get(outputs.len()).map_or(0, |it| it.income as usize);
                    let index = Income::find(&mut self.incomes, was, resource, source);
                    self.incomes[index].sum += i128::from(rate.millionths());
                    outputs.push(Output { income: index as u32, rate });
                } else if product == Product::Work {
                    pace = rate;
                }
            }
        }
        if pace != self.pace(room) {
            self.paces.retain(|it| usize::from(it.0) != room);
            self.paces.extend((pace > Amount::ZERO).then_some((room as u16, pace)));
        }
        self.outputs.replace(room, outputs);
    }
}
