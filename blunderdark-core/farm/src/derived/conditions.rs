//! Answers to what conditions ask.

use blunderdark_kernel::{
    content::{Bounds, Index, Predicate},
    values::{Amount, Footprint, Name, Percent, Tile},
};
use tinyvec::ArrayVec;

use crate::{
    derived::entity_set::EntityChunk,
    entries::{Entry, SubjectKind, kind},
    rules::{
        condition::{Condition, Fact, Quantity, State, Test},
        stat::Stat,
    },
    state::{Subject, WorldRef, building::Crop, zombie::Duty},
};

impl<'a> WorldRef<'a> {
    /// Everything of a sort. Zombies in the Crypt are among them.
    pub(crate) fn all(self, subject_kind: SubjectKind) -> impl Iterator<Item = Subject> {
        self.chunks(subject_kind).flat_map(EntityChunk::indices).map(move |index| Subject::of(subject_kind, index))
    }

    /// There are no more than this of a sort.
    pub(super) fn entity_count(self, subject_kind: SubjectKind) -> usize {
        match subject_kind {
            SubjectKind::Farm | SubjectKind::Goods => 1,
            SubjectKind::Building | SubjectKind::Crop => self.buildings.len(),
            SubjectKind::Zombie => self.zombies.len(),
        }
    }

    pub(crate) fn lands(self) -> impl Iterator<Item = Index<kind::Land>> + use<'a> {
        self.content.ids.lands.indices().filter(move |&land| self.has(self.content.ids.lands.entry(land)))
    }

    #[inline]
    pub(crate) fn working(self, kind: Index<kind::Building>) -> impl ExactSizeIterator<Item = usize> + use<'a> {
        self.world.derived.working.row(kind.as_usize()).iter().map(|&index| index.into())
    }

    /// What it is and has. A crop also counts as its plot's kind.
    pub(crate) fn entries(self, subject: Subject) -> ArrayVec<[Index<Entry>; 24]> {
        let mut entries = ArrayVec::new();
        self.any_entry(subject, |entry| entries.try_push(entry).is_some());
        entries
    }

    /// Tries its [entries](WorldRef::entries) in turn, until one is `wanted`.
    #[inline]
    pub(crate) fn any_entry(self, subject: Subject, mut wanted: impl FnMut(Index<Entry>) -> bool) -> bool {
        let ids = &self.content.ids;
        let is_own = match subject {
            Subject::Farm => false,
            Subject::Goods(entry) => wanted(entry),
            Subject::Building(index) => wanted(ids.buildings.entry(self.buildings[index].kind)),
            Subject::Crop(plot) => {
                wanted(ids.buildings.entry(self.buildings[plot].kind))
                    || self.crop(plot).is_some_and(|crop| wanted(ids.seeds.entry(crop.seed)))
            }
            Subject::Zombie(who) => {
                let zombie = &self.zombies[who];
                wanted(ids.breeds.entry(zombie.breed))
                    || wanted(ids.tiers.entry(zombie.tier(self.content)))
                    || wanted(ids.qualities.entry(zombie.quality))
                    || wanted(ids.personalities.entry(zombie.personality))
                    || zombie.all_mutations().any(|it| wanted(ids.mutations.entry(it)))
            }
        };
        is_own || self.statuses(subject).iter().any(|it| wanted(ids.statuses.entry(it.status)))
    }

    /// Where it is, to rules. A zombie is where its walk ends.
    pub(crate) fn footprint_of(self, subject: Subject) -> Option<Footprint> {
        match subject {
            Subject::Building(index) | Subject::Crop(index) => Some(self.buildings[index].footprint),
            Subject::Zombie(who) => Some(Footprint::of_tile(self.zombies[who].walk.to)),
            Subject::Farm | Subject::Goods(_) => None,
        }
    }

    pub(crate) fn are_within(self, one: Subject, other: Subject, tiles: u32) -> bool {
        match (one, other) {
            (Subject::Building(index) | Subject::Crop(index), Subject::Zombie(who)) => {
                self.buildings[index].footprint.is_within(self.zombies[who].walk.to, tiles)
            }
            (Subject::Zombie(who), Subject::Building(index) | Subject::Crop(index)) => {
                self.buildings[index].footprint.is_within(self.zombies[who].walk.to, tiles)
            }
            (Subject::Zombie(one), Subject::Zombie(other)) => {
                self.zombies[one].walk.to.distance(self.zombies[other].walk.to) <= tiles
            }
            _ => self
                .footprint_of(one)
                .zip(self.footprint_of(other))
                .is_some_and(|(one, other)| one.distance_within(&other, tiles).is_some()),
        }
    }

    pub(crate) fn land_of(self, subject: Subject) -> Option<Index<kind::Land>> {
        self.derived.terrain.cell(self.footprint_of(subject)?.tiles().next()?)?.land
    }

    pub(crate) fn level_of(self, subject: Subject) -> u8 {
        match subject {
            Subject::Building(index) | Subject::Crop(index) => self.buildings[index].level,
            Subject::Zombie(who) => self.zombies[who].level,
            Subject::Farm | Subject::Goods(_) => self.level,
        }
    }

    #[inline]
    pub(crate) fn holds(self, condition: &Condition, subject: Subject) -> bool {
        match condition {
            Predicate::Test(test) => self.test(&test.fact, subject),
            _ => condition.is_always() || self.holds_by_parts(condition, subject),
        }
    }

    fn holds_by_parts(self, condition: &Condition, subject: Subject) -> bool {
        condition.holds_by_parts(
            #[inline]
            |part| self.holds(part, subject),
        )
    }

    /// The commonest facts, which are asked of every zombie or crop in turn, are answered in place.
    #[inline]
    pub(crate) fn test(self, fact: &Fact, subject: Subject) -> bool {
        match (fact, subject) {
            (&Fact::State(state), Subject::Zombie(who)) if state != State::Indoors => {
                self.zombies[who].is_in(state, self.content)
            }
            (&Fact::State(State::Dry), Subject::Crop(plot)) => self.crop(plot).is_some_and(|it| it.is_dry(self.now)),
            (&Fact::State(State::Indoors), Subject::Crop(_)) if !self.derived.terrain.has_roofs => false,
            (Fact::Is(wanted, mask), Subject::Zombie(who)) => {
                self.zombies[who].mask.intersects(*mask)
                    && (self.content.has_exact_masks || self.is_any_of(wanted, subject))
            }
            (Fact::Is(_, mask), Subject::Goods(entry)) if !mask.has(entry.as_usize()) => false,
            (&Fact::Doing(activity), Subject::Zombie(who)) => self.zombies[who].doing == Some(activity),
            (&Fact::Phase(phase), _) => self.content.calendar.phase(self.now) == phase,
            _ => self.test_any(fact, subject),
        }
    }

    #[inline(never)]
    fn is_any_of(self, wanted: &[Index<Entry>], subject: Subject) -> bool {
        match *wanted {
            [only] => self.any_entry(subject, |entry| entry == only),
            _ => self.any_entry(subject, |entry| wanted.contains(&entry)),
        }
    }

    /// Evaluates any fact. Each search is a call that is not inlined, which keeps this function cheap to enter for the look-ups.
    #[inline(never)]
    fn test_any(self, fact: &Fact, subject: Subject) -> bool {
        match fact {
            &Fact::Phase(phase) => self.content.calendar.phase(self.now) == phase,
            &Fact::Season(season) => self.content.calendar.season(self.now) == season,
            Fact::Has(entries) | Fact::Discovered(entries) => entries.iter().any(|&entry| self.has(entry)),
            Fact::Every(entries) => entries.iter().all(|&entry| self.has(entry)),
            Fact::Built(kinds) => kinds.iter().any(|&kind| self.working(kind).next().is_some()),
            Fact::Against(targets) => self.last_battle_was_against(targets),
            Fact::Compare(Quantity::Level, bounds) => bounds.contain(Amount::whole(self.level.into())),
            Fact::Compare(quantity, bounds) => self.is_in_bounds(*quantity, bounds, subject),
            Fact::Count(kind, that, bounds) => self.count_is_in_bounds(*kind, that, bounds),
            &Fact::RatingCeiling(least) => least <= self.rating_ceiling().times(100),
            Fact::Is(wanted, _) => self.is_any_of(wanted, subject),
            &Fact::State(state) => self.is_in(state, subject),
            &Fact::Doing(activity) => {
                matches!(subject, Subject::Zombie(who) if self.zombies[who].doing == Some(activity))
            }
            Fact::Near(kinds, tiles) => self.is_near(subject, kinds, *tiles),
            Fact::On(lands) => self.is_on(subject, lands),
            &Fact::NecromancerWithin(tiles) => self.is_necromancer_within(subject, tiles),
        }
    }

    #[inline(never)]
    fn last_battle_was_against(self, targets: &[Name]) -> bool {
        self.war.last.as_ref().is_some_and(|it| targets.contains(&it.target))
    }

    #[inline(never)]
    fn is_in_bounds(self, quantity: Quantity, bounds: &Bounds, subject: Subject) -> bool {
        self.measure(quantity, subject).is_some_and(|number| bounds.contain(number))
    }

    #[inline(never)]
    fn count_is_in_bounds(self, kind: SubjectKind, that: &Condition, bounds: &Bounds) -> bool {
        bounds.least <= Amount::count(self.entity_count(kind))
            && bounds.contain(self.count(bounds.enough(), kind, that))
    }

    #[inline(never)]
    fn is_on(self, subject: Subject, lands: &[Index<kind::Land>]) -> bool {
        self.land_of(subject).is_some_and(|land| lands.contains(&land))
    }

    #[inline(never)]
    fn is_necromancer_within(self, subject: Subject, tiles: u32) -> bool {
        if let Subject::Zombie(who) = subject {
            return self.zombies[who].walk.to.distance(self.necromancer.to) <= tiles;
        }
        self.footprint_of(subject).is_some_and(|it| it.is_within(self.necromancer.to, tiles))
    }

    /// Looks through the working buildings of these kinds or through the tiles around, whichever are fewer.
    #[inline(never)]
    fn is_near(self, subject: Subject, kinds: &[Index<kind::Building>], tiles: u32) -> bool {
        let is_close =
            |index| Subject::Building(index) != subject && self.are_within(Subject::Building(index), subject, tiles);
        let buildings: usize = kinds.iter().map(|&kind| self.working(kind).len()).sum();
        if buildings <= (2 * tiles as usize + 1).pow(2) {
            return kinds.iter().flat_map(|&kind| self.working(kind)).any(is_close);
        }
        let Some(footprint) = self.footprint_of(subject) else { return false };
        let [right, down, left, up] = footprint.extents().map(|edge| edge.saturating_add(tiles as i16));
        let around =
            (up.saturating_neg()..=down).flat_map(|y| (left.saturating_neg()..=right).map(move |x| Tile(x, y)));
        let cells = around.filter_map(|tile| self.world.derived.terrain.cell(tile));
        let is_wanted =
            |&index: &usize| self.buildings[index].is_working() && kinds.contains(&self.buildings[index].kind);
        cells.flat_map(|cell| [cell.building, cell.zone]).flatten().map(Index::as_usize).filter(is_wanted).any(is_close)
    }

    /// The present value of a quantity, unless it has none: there has been no battle, say.
    #[inline]
    fn measure(self, quantity: Quantity, subject: Subject) -> Option<Amount> {
        let zombie = || if let Subject::Zombie(who) = subject { Some(&self.world.zombies[who]) } else { None };
        Some(match quantity {
            Quantity::Level => Amount::whole(self.level.into()),
            Quantity::Day => Amount::whole(self.content.calendar.date(self.now).day.into()),
            Quantity::Stock(resource) => self.stock(resource),
            Quantity::Seeds => self.content.seeds.iter().map(|it| Amount::whole(self.stock(it.resource).floor())).sum(),
            Quantity::Done(deed) => Amount::whole(self.deeds[deed as usize].into()),
            Quantity::Ground(cover) => Amount::count(self.ground.values().filter(|&&it| it == cover).count()),
            Quantity::Rating => self.chance(Subject::Farm, Stat::Rating).0.times(100),
            Quantity::Squad => Amount::whole(self.war.last.as_ref()?.squad.into()),
            Quantity::Kinds => Amount::whole(self.war.last.as_ref()?.kinds.into()),
            Quantity::Losses => Amount::whole(self.war.last.as_ref()?.losses.into()),
            Quantity::OwnLevel => Amount::whole(self.level_of(subject).into()),
            Quantity::Happiness => zombie()?.happiness,
            Quantity::Wounds => zombie()?.wounds.0.times(100),
        })
    }

    /// The number that a fact compares with its bounds, if it is a comparison. A refusal shows this to the player.
    pub(crate) fn compared_value(self, fact: &Fact, subject: Subject) -> Option<Amount> {
        match fact {
            &Fact::Compare(quantity, _) => self.measure(quantity, subject),
            Fact::Count(kind, that, _) => Some(self.count(usize::MAX, *kind, that)),
            Fact::Phase(_)
            | Fact::Season(_)
            | Fact::Has(_)
            | Fact::Every(_)
            | Fact::Discovered(_)
            | Fact::Built(_)
            | Fact::Against(_)
            | Fact::RatingCeiling(_)
            | Fact::Is(..)
            | Fact::State(_)
            | Fact::Doing(_)
            | Fact::Near(..)
            | Fact::On(_)
            | Fact::NecromancerWithin(_) => None,
        }
    }

    /// It need count no further than `enough`.
    fn count(self, enough: usize, subject_kind: SubjectKind, that: &Condition) -> Amount {
        Amount::count(match (subject_kind, that) {
            (SubjectKind::Building, Predicate::Test(Test { fact: Fact::Is(kinds, _), .. })) => {
                let kinds = kinds.iter().filter_map(|&it| self.content.ids.buildings.index(it));
                kinds.map(|kind| self.derived.building_counts[kind.as_usize()]).sum()
            }
            _ => self.chunks(subject_kind).fold(0, |count, chunk| {
                if count < enough { count + self.filter_chunk(subject_kind, that, chunk).len() } else { count }
            }),
        })
    }

    pub(crate) fn is_in(self, state: State, subject: Subject) -> bool {
        let content = self.content;
        match (subject, state) {
            (Subject::Zombie(who), State::Indoors)
                if self.zombies[who].bed.is_some() || !self.zombies[who].is_present(content) =>
            {
                !self.zombies[who].is_away(content)
            }
            (Subject::Zombie(who), State::Indoors) => self.derived.terrain.has_roof(self.zombies[who].walk.to),
            (_, State::Indoors) => {
                self.footprint_of(subject).is_some_and(|it| it.tiles().all(|tile| self.derived.terrain.has_roof(tile)))
            }
            (Subject::Building(index), State::Staffed) => self
                .on_duty(Duty::Attending(self.buildings.id_at(index)))
                .any(|who| self.zombies[who].is_present(content)),
            (Subject::Building(index), State::Damaged) => self.buildings[index].damage > Percent::ZERO,
            (Subject::Building(index), State::Busy) => self.buildings[index].job.is_some(),
            (Subject::Crop(plot), _) => self.crop(plot).is_some_and(|crop| self.is_crop_in(state, crop)),
            (Subject::Zombie(who), _) => self.zombies[who].is_in(state, content),
            _ => false,
        }
    }

    fn is_crop_in(self, state: State, crop: &Crop) -> bool {
        let seasons = &self.content.seeds[crop.seed].seasons;
        let is_in_season = || seasons.contains(&self.content.calendar.season(self.now));
        match state {
            State::Dry => crop.is_dry(self.now),
            State::Ripe => crop.is_ripe(),
            State::InSeason => is_in_season(),
            State::OffSeason => !seasons.is_empty() && !is_in_season(),
            _ => false,
        }
    }
}
