//! Evaluates a condition for one subject.

use alloc::string::ToString;

use blunderdark_kernel::{
    bot::Goal,
    content::{Bounds, Index, Predicate},
    text::{Joint, Message, Value},
    values::{Amount, Name, Percent, Tile},
};

use crate::{
    derived::{filter, walks},
    entries::{Entry, SubjectKind, kind},
    rules::{
        condition::{Condition, Fact, Quantity, State, Test},
        stat::Stat,
    },
    state::{Subject, building::Crop, world_query},
};

world_query! {
    /// Evaluates conditions for one subject at a time. The `filter` module evaluates them for many at once.
    Conditions, conditions
}

impl Conditions<'_> {
    /// Whether a condition holds for a subject.
    #[inline]
    pub(crate) fn holds(self, condition: &Condition, subject: Subject) -> bool {
        match condition {
            Predicate::Test(test) => self.test(&test.fact, subject),
            Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => {
                condition.is_always() || self.holds_by_parts(condition, subject)
            }
        }
    }

    /// Evaluates an `all`, `any` or `not`. The recursion is kept out of `holds` so that `holds` can be inlined.
    fn holds_by_parts(self, condition: &Condition, subject: Subject) -> bool {
        condition.holds_shallow(
            #[inline]
            |part| self.holds(part, subject),
        )
    }

    /// Whether a subject has any of the wanted entries.
    fn is_any_of(self, wanted: &[Index<Entry>], subject: Subject) -> bool {
        match *wanted {
            [only] => self.any_entry(subject, |entry| entry == only),
            _ => self.any_entry(subject, |entry| wanted.contains(&entry)),
        }
    }

    /// Evaluates one fact.
    pub(crate) fn test(self, fact: &Fact, subject: Subject) -> bool {
        match fact {
            &Fact::Phase(phase) => self.content.calendar.phase(self.now) == phase,
            &Fact::Season(season) => self.content.calendar.season(self.now) == season,
            Fact::Has(entries) | Fact::Discovered(entries) => entries.iter().any(|&entry| self.has(entry)),
            Fact::Every(entries) => entries.iter().all(|&entry| self.has(entry)),
            Fact::Built(kinds) => kinds.iter().any(|&kind| self.working(kind).next().is_some()),
            Fact::Against(targets) => self.last_battle_was_against(targets),
            Fact::Compare(Quantity::Level, bounds) => bounds.contains(Amount::whole(self.level.into())),
            Fact::Compare(quantity, bounds) => self.is_in_bounds(*quantity, bounds, subject),
            Fact::Count(kind, that, bounds) => self.count_is_in_bounds(*kind, that, bounds),
            &Fact::RatingCeiling(least) => least <= self.stats().rating_ceiling().times(100),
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

    fn last_battle_was_against(self, targets: &[Name]) -> bool {
        self.war.last.as_ref().is_some_and(|it| targets.contains(&it.target))
    }

    fn is_in_bounds(self, quantity: Quantity, bounds: &Bounds, subject: Subject) -> bool {
        self.measure(quantity, subject).is_some_and(|number| bounds.contains(number))
    }

    fn count_is_in_bounds(self, kind: SubjectKind, that: &Condition, bounds: &Bounds) -> bool {
        bounds.least <= Amount::from_count(self.entity_count(kind))
            && bounds.contains(self.count(bounds.count_limit(), kind, that))
    }

    fn is_on(self, subject: Subject, lands: &[Index<kind::Land>]) -> bool {
        self.land_of(subject).is_some_and(|land| lands.contains(&land))
    }

    fn is_necromancer_within(self, subject: Subject, tiles: u32) -> bool {
        walks::necromancer_on_farm(*self)
            .zip(self.footprint_of(subject))
            .is_some_and(|(at, it)| it.is_within(at, tiles))
    }

    /// Whether a working building of one of these kinds is within `tiles` of a subject. It scans either those buildings
    /// or the surrounding tiles, whichever are fewer.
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
        let cells = around.filter_map(|tile| self.state.derived.terrain.cell(tile));
        let is_wanted =
            |&index: &usize| self.buildings[index].is_working() && kinds.contains(&self.buildings[index].kind);
        cells.flat_map(|cell| [cell.building, cell.zone]).flatten().map(Index::as_usize).filter(is_wanted).any(is_close)
    }

    /// The current value of a quantity, or `None` if it has none, as for the losses of the last battle before any
    /// battle.
    #[inline]
    fn measure(self, quantity: Quantity, subject: Subject) -> Option<Amount> {
        let zombie = || if let Subject::Zombie(who) = subject { Some(&self.state.zombies[who]) } else { None };
        Some(match quantity {
            Quantity::Level => Amount::whole(self.level.into()),
            Quantity::Day => Amount::whole(self.content.calendar.date(self.now).day.into()),
            Quantity::Stock(resource) => self.stock(resource),
            Quantity::Seeds => self.content.seeds.iter().map(|it| Amount::whole(self.stock(it.resource).floor())).sum(),
            Quantity::Done(deed) => Amount::whole(self.deeds[deed as usize].into()),
            Quantity::Ground(cover) => Amount::from_count(self.ground.values().filter(|&&it| it == cover).count()),
            Quantity::Rating => self.stats().chance(Subject::Farm, Stat::Rating).0.times(100),
            Quantity::Squad => Amount::whole(self.war.last.as_ref()?.squad.into()),
            Quantity::Kinds => Amount::whole(self.war.last.as_ref()?.kinds.into()),
            Quantity::Losses => Amount::whole(self.war.last.as_ref()?.losses.into()),
            Quantity::OwnLevel => Amount::whole(self.level_of(subject).into()),
            Quantity::Happiness => zombie()?.happiness,
            Quantity::Wounds => zombie()?.wounds.0.times(100),
        })
    }

    /// The number that a fact compares with its bounds, if it is a comparison. A refusal shows this to the player.
    fn compared_value(self, fact: &Fact, subject: Subject) -> Option<Amount> {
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

    /// Counts the subjects of a kind that meet a condition. It may stop early once the count has reached `enough`.
    fn count(self, enough: usize, subject_kind: SubjectKind, that: &Condition) -> Amount {
        Amount::from_count(match (subject_kind, that) {
            (SubjectKind::Building, Predicate::Test(Test { fact: Fact::Is(kinds, _), .. })) => {
                let kinds = kinds.iter().filter_map(|&it| self.content.ids.buildings.index(it));
                kinds.map(|kind| self.derived.building_counts[kind.as_usize()]).sum()
            }
            _ => self.chunks(subject_kind).fold(0, |count, chunk| {
                if count < enough { count + filter::select(*self, subject_kind, that, chunk).len() } else { count }
            }),
        })
    }

    /// Whether a subject is in a state. A state that belongs to another kind of subject is false.
    pub(crate) fn is_in(self, state: State, subject: Subject) -> bool {
        match subject {
            _ if state == State::Indoors => self.is_indoors(subject),
            Subject::Building(index) => self.is_building_in(state, index),
            Subject::Crop(plot) => self.crop(plot).is_some_and(|crop| self.is_crop_in(state, crop)),
            Subject::Zombie(who) => self.zombies[who].is_in(state, self.content),
            Subject::Farm | Subject::Goods(_) => false,
        }
    }

    /// A zombie in a shelter, a lab or the Crypt is indoors. Anything else is indoors if all of it is under a roof.
    fn is_indoors(self, subject: Subject) -> bool {
        let terrain = &self.derived.terrain;
        let Subject::Zombie(who) = subject else {
            return self.footprint_of(subject).is_some_and(|it| it.tiles().all(|tile| terrain.has_roof(tile)));
        };
        let zombie = &self.zombies[who];
        if zombie.bed.is_some() || !zombie.is_present(self.content) {
            !zombie.is_away(self.content)
        } else {
            terrain.has_roof(zombie.walk.to)
        }
    }

    fn is_building_in(self, state: State, index: usize) -> bool {
        match state {
            State::Staffed => {
                let id = self.buildings.id_at(index);
                self.zombies.iter().any(|it| it.is_at_work(id, self.now) && it.is_present(self.content))
            }
            State::Damaged => self.buildings[index].damage > Percent::ZERO,
            State::Busy => self.buildings[index].job.is_some(),
            State::Indoors
            | State::Dry
            | State::Ripe
            | State::InSeason
            | State::OffSeason
            | State::Fed
            | State::Hungry
            | State::Wounded
            | State::Happy
            | State::Unhappy
            | State::Mutated
            | State::Fused
            | State::Stored
            | State::Away
            | State::Enlisted
            | State::Idle
            | State::Assigned
            | State::Following
            | State::OnPatrol => false,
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
            State::Indoors
            | State::Staffed
            | State::Damaged
            | State::Busy
            | State::Fed
            | State::Hungry
            | State::Wounded
            | State::Happy
            | State::Unhappy
            | State::Mutated
            | State::Fused
            | State::Stored
            | State::Away
            | State::Enlisted
            | State::Idle
            | State::Assigned
            | State::Following
            | State::OnPatrol => false,
        }
    }

    /// Describes one part of a condition on the farm, and says whether it holds.
    pub(crate) fn goal(self, part: &Condition) -> Goal {
        let fact = if let Predicate::Test(test) = part { Some(&test.fact) } else { None };
        let bounds = if let Some(Fact::Compare(_, it) | Fact::Count(_, _, it)) = fact { Some(*it) } else { None };
        let now = fact.and_then(|fact| self.compared_value(fact, Subject::Farm));
        Goal::new(self.content.requirement(part).to_string(), self.holds(part, Subject::Farm), now, bounds)
    }

    /// Describes the parts of a condition that don't hold. Returns `None` if the condition holds.
    #[inline]
    pub(crate) fn unmet(self, condition: &Condition, subject: Subject) -> Option<Message> {
        (!self.holds(condition, subject)).then(|| self.tell_unmet(condition, subject))
    }

    fn tell_unmet(self, condition: &Condition, subject: Subject) -> Message {
        let mut parts = condition.conjuncts();
        parts.retain(|part| !self.holds(part, subject));
        let told = parts.iter().map(|part| self.content.shortfall(part, self.progress(part, subject), parts.len() > 1));
        Message::from(Value::list(Joint::And, told)).named(&self.content.names)
    }

    /// The number that a part of a condition compares with bounds, if it is a single comparison.
    pub(crate) fn progress(self, part: &Condition, subject: Subject) -> Option<Amount> {
        if let Predicate::Test(test) = part { self.compared_value(&test.fact, subject) } else { None }
    }
}
