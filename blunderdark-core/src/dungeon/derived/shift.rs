//! What the rooms turn out in one phase of the day. It is worked out from the [sheet](super::sheet) when that phase comes,
//! and only for the rooms whose streams, workers or climate have changed since it last came.

use alloc::vec::Vec;

use super::{
    fear::Dread,
    menu::Menu,
    production::{Product, Stream},
    standing::Standing,
    summary::InhabitantStats,
};
use crate::{
    dungeon::{
        rules::stat::Stat,
        state::{Scene, source::Source},
    },
    kernel::{
        amount::{Amount, Total},
        bits::Bits,
        cost::Resource,
        shelves::Shelves,
        table::Index,
        time::Ticks,
        timetable::Timetable,
        treasury::Flow,
    },
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Shift {
    /// By room. Some may be at zero.
    pub(crate) flows: Shelves<Flow<Source>>,
    pub(crate) foresight: Ticks,
    pub(super) storage: Vec<(Index<Resource>, Amount)>,
    /// The flows, summed by resource and source.
    pub(super) incomes: Vec<Income>,
    /// The work done in each tick, with the room, for those that have work.
    paces: Vec<(u16, Amount)>,
    /// The bonuses that every chamber has.
    climate: Vec<(Stat, Amount)>,
    /// These two are worked out when they are wanted.
    pub(super) dread: Option<Dread>,
    pub(super) menu: Option<Menu>,
    pub(super) stale_rooms: Bits,
    pub(super) has_stale_climate: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Income {
    resource: Index<Resource>,
    source: Source,
    sum: Total,
    /// Whether it has changed since it was put into force.
    pub(super) is_new: bool,
}

impl Income {
    pub(super) fn flow(&self) -> Flow<Source> {
        Flow { resource: self.resource, source: self.source, rate: self.sum.clamped() }
    }
}

impl Shift {
    pub(crate) fn pace(&self, room: usize) -> Amount {
        self.paces.iter().find(|it| usize::from(it.0) == room).map_or(Amount::ZERO, |it| it.1)
    }

    /// Leaves it as it is in a dungeon with no rooms.
    pub(super) fn clear(&mut self) {
        self.flows.clear();
        self.incomes.iter_mut().for_each(|it| (it.sum, it.is_new) = (Total::default(), true));
        self.paces.clear();
        (self.dread, self.menu, self.stale_rooms, self.has_stale_climate) = (None, None, Bits::default(), true);
    }

    /// Sums the clauses of the climate, and marks each room with a stream that would notice the difference.
    pub(super) fn rework_climate(&mut self, standings: &[Standing], streams: &Timetable<Stream>, scene: Scene<'_>) {
        let mut climate = Vec::new();
        for it in standings {
            let clause = &scene.content.clauses[it.clause];
            for modifier in clause.modifiers.iter().filter(|_| clause.phases.has(scene.derived.phase)) {
                add(&mut climate, modifier.stat, modifier.amount.times(it.times.into()));
            }
        }
        let mut changes = core::mem::replace(&mut self.climate, climate);
        self.climate.iter().for_each(|&(stat, amount)| add(&mut changes, stat, -amount));
        for (stat, _) in changes.into_iter().filter(|it| it.1 != Amount::ZERO) {
            streams
                .all()
                .filter(|(_, it)| it.1.product.is_raised_by(stat))
                .for_each(|(room, _)| self.stale_rooms.insert(room));
        }
    }

    /// `flows` is working space.
    #[inline]
    pub(super) fn rework_room(
        &mut self,
        room: usize,
        streams: &Timetable<Stream>,
        stats: &Timetable<InhabitantStats>,
        scene: Scene<'_>,
        flows: &mut Vec<Flow<Source>>,
    ) {
        let (labour, mut made, mut pace) = (scene.labour_by(room, stats), Amount::ZERO, Amount::ZERO);
        let climate = if scene.derived.layout.chambers().has(room) { &self.climate[..] } else { &[] };
        flows.clear();
        if scene.is_running(room, labour) {
            for &stream in streams.during(room, scene.derived.phase) {
                let Stream { product, mut bonuses, .. } = stream;
                climate.iter().filter(|it| product.is_raised_by(it.0)).for_each(|it| bonuses.world += it.1);
                match (product.income(), Stream { bonuses, ..stream }.rate(labour, &mut made)) {
                    (Some(resource), rate) => flows.push(Flow { resource, source: stream.source, rate }),
                    (None, rate) => pace = if product == Product::Work { rate } else { pace },
                }
            }
        }
        if pace != self.pace(room) {
            self.paces.retain(|it| usize::from(it.0) != room);
            self.paces.extend((pace > Amount::ZERO).then_some((room as u16, pace)));
        }
        let (former, is_alike) =
            (self.flows.of(room), |(a, b): (&Flow<_>, &Flow<_>)| (a.resource, a.source) == (b.resource, b.source));
        if former.len() == flows.len() && former.iter().zip(&*flows).all(is_alike) {
            former.iter().zip(&*flows).for_each(|(old, new)| add_income(&mut self.incomes, new, new.rate - old.rate));
        } else {
            former.iter().for_each(|it| add_income(&mut self.incomes, it, -it.rate));
            flows.iter().for_each(|it| add_income(&mut self.incomes, it, it.rate));
        }
        self.flows.replace(room, flows);
    }
}

fn add(sums: &mut Vec<(Stat, Amount)>, stat: Stat, amount: Amount) {
    match sums.iter_mut().find(|it| it.0 == stat) {
        Some((_, sum)) => *sum += amount,
        None => sums.push((stat, amount)),
    }
}

#[inline]
fn add_income(incomes: &mut Vec<Income>, &Flow { resource, source, .. }: &Flow<Source>, rate: Amount) {
    if rate == Amount::ZERO {
        return;
    }
    match incomes.iter_mut().find(|it| it.resource == resource && it.source == source) {
        Some(income) => (income.sum, income.is_new) = (income.sum + rate, true),
        None => incomes.push(Income { resource, source, sum: rate.into(), is_new: true }),
    }
}
