//! The production formula.
//!
//! ```text
//! output        = base x staffing x mean worker factor x (1 + room bonuses) x (1 + world bonuses)
//! worker factor = base efficiency x aptitude x (1 + trait bonuses) x fear x hunger
//! ```
//!
//! Each worker's factor is rounded down to a millionth, and so is each hourly rate. Nothing else is rounded.

use arrayvec::ArrayVec;

use super::tally::{Contribution, Tally};
use crate::{
    dungeon::{
        derived::sheet::InhabitantStats,
        rules::stat::{Layer, Stat},
        state::{Scene, holder::Subject, source::Source},
    },
    kernel::{
        amount::Amount,
        cost::{MOST_RESOURCES, Resource},
        table::Index,
        treasury::{FASTEST, Flow},
    },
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

    pub(crate) fn of(contribution: &Contribution) -> Option<Self> {
        match (contribution.stat, contribution.layer) {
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

impl Labour {
    pub(crate) fn makes(self, base: Amount, bonuses: Bonuses) -> Amount {
        Amount::product([base, self.staffing, self.factors, bonuses.room, bonuses.world], self.workers).min(FASTEST)
    }
}

/// What a room's bonuses are being applied to.
#[derive(Clone, Copy)]
pub(crate) enum Product {
    /// A resource that its workers make.
    Made(Index<Resource>),
    /// A resource that comes without workers, so that only bonuses to that resource count.
    Yielded(Index<Resource>),
    /// The pace of its `work` rules.
    Work,
}

impl Product {
    pub(crate) fn is_raised_by(self, stat: Stat) -> bool {
        match (self, stat) {
            (Self::Made(_) | Self::Work, Stat::Production) => true,
            (Self::Made(own) | Self::Yielded(own), Stat::Output(resource)) => own == resource,
            _ => false,
        }
    }
}

/// Each is 1 plus a sum of bonuses.
#[derive(Clone, Copy)]
pub(crate) struct Bonuses {
    pub(crate) room: Amount,
    pub(crate) world: Amount,
}

/// One hourly income of a room.
pub(crate) struct Stream<'t> {
    pub(crate) flow: Flow<Source>,
    pub(crate) base: Amount,
    pub(crate) bonuses: Bonuses,
    /// The yield or byproduct that it comes from. Without one, workers make it.
    pub(crate) cause: Option<&'t Contribution>,
}

impl Scene<'_> {
    pub(crate) fn worker(self, tally: &Tally, who: usize) -> Worker {
        let mut terms = [Amount::ONE; 4];
        for contribution in tally.on(Subject::Inhabitant(who)) {
            if let Some(term) = WorkerTerm::of(contribution) {
                terms[term as usize] += contribution.amount;
            }
        }
        Worker { base: self.content.species[self.inhabitants[who].species].efficiency.0, terms }
    }

    /// Who of those in a room, or helping there, is at work, each with its factor.
    pub(crate) fn crew(self, room: usize, stats: &[InhabitantStats]) -> impl Iterator<Item = (usize, Amount)> {
        let (is_working, is_sound) =
            (self.is_working(room), !self.rooms[room].is_coming_down() && !self.is_wrecked(room));
        let workers = self
            .world
            .derived
            .layout
            .workers(room)
            .filter(move |&who| is_working || is_sound && stats[who].is_intangible);
        workers.filter_map(|who| Some((who, stats[who].factor?)))
    }

    pub(crate) fn labour(self, room: usize, stats: &[InhabitantStats]) -> Labour {
        let mut labour = Labour::default();
        for (_, factor) in self.crew(room, stats) {
            labour.staffing += if labour.workers == 0 { Amount::ONE } else { self.content.living.extra_worker.0 };
            labour.factors += factor;
            labour.workers += 1;
        }
        labour
    }

    /// Damage counts as a negative room bonus.
    pub(crate) fn bonuses(self, tally: &Tally, room: usize, product: Product) -> Bonuses {
        let mut bonuses = Bonuses { room: Amount::ONE - self.rooms[room].damage.0, world: Amount::ONE };
        for it in tally.on(Subject::Room(room)).filter(|it| product.is_raised_by(it.stat)) {
            *if it.layer == Layer::World { &mut bonuses.world } else { &mut bonuses.room } += it.amount;
        }
        bonuses
    }

    /// Visits every income of a working room, even one that is at zero for want of workers.
    pub(crate) fn each_stream<'t>(
        self,
        tally: &'t Tally,
        room: usize,
        labour: Labour,
        mut visit: impl FnMut(Stream<'t>),
    ) {
        if !self.is_working(room) && labour.workers == 0 {
            return;
        }
        let (kind, contributions) = (&self.content.rooms[self.rooms[room].kind], tally.on(Subject::Room(room)));
        let mut bases: ArrayVec<_, MOST_RESOURCES> = kind.produces.iter().collect();
        for it in contributions.clone() {
            let Stat::Produces(resource) = it.stat else { continue };
            match bases.iter_mut().find(|(other, _)| *other == resource) {
                Some((_, base)) => *base += it.amount,
                None => bases.push((resource, it.amount)),
            }
        }
        let (mut made, is_diverted) =
            (Amount::ZERO, contributions.clone().any(|it| matches!(it.stat, Stat::Diverts(_))));
        for (resource, base) in bases {
            let bonuses = self.bonuses(tally, room, Product::Made(resource));
            let flow = Flow { resource, source: Source::Aspect(kind.aspect), rate: labour.makes(base, bonuses) };
            made += flow.rate;
            if !is_diverted {
                visit(Stream { flow, base, bonuses, cause: None });
            }
        }
        for it in contributions {
            let (resource, base, of) = match it.stat {
                Stat::Yields(resource) => (resource, it.amount, Amount::ONE),
                Stat::Byproduct(resource) | Stat::Diverts(resource) => (resource, made, it.amount),
                _ => continue,
            };
            let bonuses = self.bonuses(tally, room, Product::Yielded(resource));
            let rate = Amount::product([base, of, bonuses.room, bonuses.world], 1).min(FASTEST);
            let flow = Flow { resource, source: Source::Aspect(self.content.rules[it.rule].aspect), rate };
            visit(Stream { flow, base, bonuses, cause: Some(it) });
        }
    }

    /// A store with no limit holds as much as any amount can be.
    pub(crate) fn storage(self, tally: &Tally, resource: Index<Resource>) -> Amount {
        self.content.resources[resource].storage.map_or(Amount::LIMIT, |base| {
            let sum = |stat| tally.sum(Subject::Dungeon, stat);
            Amount::product([base + sum(Stat::Storage(resource)), Amount::ONE + sum(Stat::StorageBonus(resource))], 1)
        })
    }
}
