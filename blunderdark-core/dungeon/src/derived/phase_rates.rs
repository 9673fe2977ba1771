//! What the rooms produce in one phase of the day.
//!
//! A phase's rates are computed from the [stat cache](super::stat_cache) only while that phase is current, and only for
//! the rooms whose production lines, workers or global bonuses have changed since the last computation.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::{BitSet, JaggedVec},
    content::{Index, Resource, Sums},
    simulation::{Flow, PhaseTable},
    values::{Amount, Ticks},
};

use crate::{
    derived::{
        active_clauses::{self, ActiveClause},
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
    /// What each room adds to the incomes, indexed by room.
    outputs: JaggedVec<Output>,
    /// How much earlier than usual the player learns of events and invasions.
    pub(crate) foresight: Ticks,
    pub(super) storage: Vec<(Index<Resource>, Amount)>,
    /// The outputs, summed by resource and source.
    pub(super) incomes: Vec<Income>,
    /// The index of each room whose work is advancing, with the work that it does per tick.
    paces: Vec<(u16, Amount)>,
    global_bonuses: GlobalBonuses,
    /// The cached fear sample. It and `meal_totals` are computed on demand, and are `None` when out of date.
    pub(super) fear_sample: Option<FearSample>,
    pub(super) meal_totals: Option<MealTotals>,
    pub(super) dirty_rooms: BitSet,
    pub(super) has_dirty_bonuses: bool,
}

/// What a room adds to an income each hour.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Output {
    /// An index into [`PhaseRates::incomes`].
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

/// The total hourly rate of one resource from one source, over all rooms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Income {
    resource: Index<Resource>,
    source: Source,
    /// The rate in millionths. It has 128 bits, so that adding the rates of all rooms can't overflow.
    sum: i128,
    /// The value of `sum` when it was last given to the treasury.
    applied: i128,
}

impl Income {
    /// Returns the index of the income with this resource and source, and adds one if there is none. The index `hint`
    /// is tried first.
    #[inline]
    fn find(all: &mut Vec<Self>, hint: usize, resource: Index<Resource>, source: Source) -> usize {
        let is_it = |it: &Self| it.resource == resource && it.source == source;
        if all.get(hint).is_some_and(is_it) {
            return hint;
        }
        all.iter().position(is_it).unwrap_or_else(|| {
            all.push(Self { resource, source, sum: 0, applied: 0 });
            all.len() - 1
        })
    }

    /// Returns whether the sum has changed since the last call.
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

    /// Lists a room's hourly incomes, some of which may be zero.
    pub(crate) fn flows(&self, room: usize) -> impl Iterator<Item = Flow<Source>> {
        self.outputs.row(room).iter().map(|it| Flow { rate: it.rate, ..self.incomes[it.income as usize].flow() })
    }

    /// Resets the rates to those of a dungeon with no rooms.
    pub(super) fn clear(&mut self) {
        self.outputs.clear();
        self.incomes.iter_mut().for_each(|it| it.sum = 0);
        self.paces.clear();
        (self.fear_sample, self.meal_totals, self.dirty_rooms, self.has_dirty_bonuses) =
            (None, None, BitSet::default(), true);
    }

    /// Sums the global bonuses again, and marks as dirty each room that has a production line whose bonus changed.
    pub(super) fn recompute_global_bonuses(
        &mut self,
        active: &[ActiveClause],
        lines: &PhaseTable<ProductionLine>,
        world: WorldRef<'_>,
    ) {
        let mut global_bonuses = GlobalBonuses::default();
        for (stat, bonus) in active_clauses::modifiers_now(world, active) {
            match stat {
                Stat::Output(resource) => global_bonuses.by_resource.add((resource, bonus)),
                _ => global_bonuses.production += bonus,
            }
        }
        let mut change = core::mem::replace(&mut self.global_bonuses, global_bonuses);
        change.production -= self.global_bonuses.production;
        self.global_bonuses.by_resource.iter().for_each(|(resource, bonus)| change.by_resource.add((resource, -bonus)));
        if change.production != Amount::ZERO || change.by_resource.iter().any(|it| it.1 != Amount::ZERO) {
            let is_affected =
                |&room: &usize| lines.row(room).iter().any(|it| change.bonus(it.1.product) != Amount::ZERO);
            (0..world.rooms.len()).filter(is_affected).for_each(|room| self.dirty_rooms.insert(room));
        }
    }

    /// Recomputes a room's outputs and pace, and adjusts the incomes by the difference. `outputs` is a scratch buffer.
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
                    let hint = former.get(outputs.len()).map_or(0, |it| it.income as usize);
                    let index = Income::find(&mut self.incomes, hint, resource, source);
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
