//! What the rooms turn out in one phase of the day. It is worked out from the [sheet](super::sheet) when that phase comes,
//! and only for the rooms whose streams, workers or climate have changed since it last came.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::{BitSet, JaggedVec},
    content::{Index, Resource, Sums},
    simulation::{Flow, PhaseTable},
    values::{Amount, Ticks},
};

use super::{
    fear::Dread,
    menu::Menu,
    production::{Product, Stream},
    standing::Standing,
    summary::InhabitantStats,
};
use crate::{
    rules::stat::Stat,
    state::{Scene, source::Source},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Shift {
    /// By room.
    outputs: JaggedVec<Output>,
    pub(crate) foresight: Ticks,
    pub(super) storage: Vec<(Index<Resource>, Amount)>,
    /// The outputs, summed by resource and source.
    pub(super) incomes: Vec<Income>,
    /// The work done in each tick, with the room, for those that have work.
    paces: Vec<(u16, Amount)>,
    climate: Climate,
    /// These two are worked out when they are wanted.
    pub(super) dread: Option<Dread>,
    pub(super) menu: Option<Menu>,
    pub(super) stale_rooms: BitSet,
    pub(super) has_stale_climate: bool,
}

/// What a room adds to an income each hour.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Output {
    /// Its place among the incomes.
    income: u32,
    rate: Amount,
}

/// The bonuses that every chamber has.
#[derive(Clone, Debug, Default)]
struct Climate {
    production: Amount,
    by_resource: Sums,
}

impl Climate {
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
    in_force: i128,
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
            all.push(Self { resource, source, sum: 0, in_force: 0 });
            all.len() - 1
        })
    }

    /// Says whether it has changed since this was last asked.
    #[inline]
    pub(super) fn take_change(&mut self) -> bool {
        core::mem::replace(&mut self.in_force, self.sum) != self.sum
    }

    pub(super) fn flow(&self) -> Flow<Source> {
        Flow {
            resource: self.resource,
            source: self.source,
            rate: Amount::from_millionths(self.sum.try_into().unwrap_or(i64::MAX)),
        }
    }
}

impl Shift {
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
        (self.dread, self.menu, self.stale_rooms, self.has_stale_climate) = (None, None, BitSet::default(), true);
    }

    /// Sums the clauses of the climate, and marks each room with a stream that would notice the difference.
    pub(super) fn rework_climate(&mut self, standings: &[Standing], streams: &PhaseTable<Stream>, scene: Scene<'_>) {
        let mut climate = Climate::default();
        for it in standings {
            let clause = &scene.content.clauses[it.clause];
            for modifier in clause.modifiers.iter().filter(|_| clause.phases.has(scene.derived.phase)) {
                match (modifier.stat, modifier.amount.times(it.times.into())) {
                    (Stat::Output(resource), bonus) => climate.by_resource.add((resource, bonus)),
                    (_, bonus) => climate.production += bonus,
                }
            }
        }
        let mut change = core::mem::replace(&mut self.climate, climate);
        change.production -= self.climate.production;
        self.climate.by_resource.iter().for_each(|(resource, bonus)| change.by_resource.add((resource, -bonus)));
        if change.production != Amount::ZERO || change.by_resource.iter().any(|it| it.1 != Amount::ZERO) {
            let feels_it =
                |&room: &usize| streams.row(room).iter().any(|it| change.bonus(it.1.product) != Amount::ZERO);
            (0..scene.rooms.len()).filter(feels_it).for_each(|room| self.stale_rooms.insert(room));
        }
    }

    /// `outputs` is working space.
    #[inline]
    pub(super) fn rework_room(
        &mut self,
        room: usize,
        streams: &PhaseTable<Stream>,
        stats: &PhaseTable<InhabitantStats>,
        scene: Scene<'_>,
        outputs: &mut Vec<Output>,
    ) {
        let (labour, mut made, mut pace) = (scene.labour_by(room, stats), Amount::ZERO, Amount::ZERO);
        let (is_chamber, former) = (scene.derived.layout.chambers().contains(room), self.outputs.row(room));
        former.iter().for_each(|it| self.incomes[it.income as usize].sum -= i128::from(it.rate.millionths()));
        outputs.clear();
        if scene.is_running(room, labour) {
            for &stream in streams.during(room, scene.derived.phase) {
                let Stream { product, source, mut bonuses, .. } = stream;
                if is_chamber {
                    bonuses.world += self.climate.bonus(product);
                }
                let rate = Stream { bonuses, ..stream }.rate(labour, &mut made);
                if let Some(resource) = product.income() {
                    let was = former.get(outputs.len()).map_or(0, |it| it.income as usize);
                    let place = Income::find(&mut self.incomes, was, resource, source);
                    self.incomes[place].sum += i128::from(rate.millionths());
                    outputs.push(Output { income: place as u32, rate });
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
