//! What conditions read, so that a change is told only to those that could notice it.

use core::ops::BitOr;

use blunderdark_kernel::simulation::Mask;

use crate::rules::{
    condition::{Condition, Measure, Test},
    scope::{Area, Scope},
    tags::{Bearer, Tags},
};

/// Something other than a word that can change, and that conditions read.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// A sampled stock has crossed a bound that some standing rule asks about.
    Stocks,
    Day,
    Season,
    Events,
    /// Projects, milestones, floors, hybrids and the Altar's level.
    Record,
    /// The stage of an invasion, the outcome of the last, and prisoners.
    War,
    /// Which rooms there are, and the doors between them.
    Layout,
    /// Somebody has come, gone or moved.
    Roll,
    Fear,
    Damage,
    Vacancies,
    Traps,
    Stacks,
}

/// Words and topics: those that have changed, or those that something reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heed {
    rooms: Tags,
    inhabitants: Tags,

    topics: u16,
}

impl Heed {
    pub(crate) fn words(bearer: Bearer, words: Tags) -> Self {
        let is_of_rooms = bearer == Bearer::Room;
        Self { rooms: words.only_if(is_of_rooms), inhabitants: words.only_if(!is_of_rooms), topics: 0 }
    }
}

impl From<Topic> for Heed {
    fn from(topic: Topic) -> Self {
        Self { topics: 1 << topic as u16, ..Self::default() }
    }
}

impl BitOr for Heed {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        let (rooms, inhabitants) = (self.rooms | other.rooms, self.inhabitants | other.inhabitants);
        Self { rooms, inhabitants, topics: self.topics | other.topics }
    }
}

impl Mask for Heed {
    #[inline]
    fn intersects(self, other: Self) -> bool {
        (self.topics & other.topics != 0)
            | self.rooms.intersects(other.rooms)
            | self.inhabitants.intersects(other.inhabitants)
    }
}

/// How far from a subject something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Range {
    Itself,
    /// Its room, or anyone in that.
    Room,
    /// That, or a room that one scope can reach from it without spanning the floor.
    Near,
    Anywhere,
}

/// What is read at each range.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heeds {
    by_range: [Heed; 4],
    /// Whether anything is read of which there is never news, such as a live stock.
    is_live: bool,
}

impl Heeds {
    #[inline]
    pub(crate) fn at(&self, range: Range) -> Heed {
        self.by_range[range as usize]
    }

    pub(crate) fn include(&mut self, other: &Self) {
        self.by_range.iter_mut().zip(other.by_range).for_each(|(own, other)| *own = *own | other);
    }

    /// All that a test reads, unless some of that is live.
    pub(crate) fn of(test: &Test) -> Option<Heed> {
        let mut heeds = Self::default();
        heeds.test(test, Range::Itself);
        heeds.all()
    }

    /// All that is read at any range, unless some of that is live.
    pub(crate) fn all(&self) -> Option<Heed> {
        (!self.is_live).then(|| self.by_range.into_iter().fold(Heed::default(), Heed::bitor))
    }

    /// Adds what a condition reads when it is asked of something this far away.
    pub(crate) fn condition(&mut self, condition: &Condition, range: Range) {
        condition.each_test(&mut |test| self.test(test, range));
    }

    /// The same for a count.
    pub(crate) fn scope(&mut self, scope: &Scope, from: Range) {
        let range = match scope.area {
            Area::Here | Area::Newborn => from.max(Range::Room),
            Area::Adjacent | Area::Nearby | Area::Connected | Area::Within(_) if from < Range::Near => Range::Near,
            _ => Range::Anywhere,
        };
        // Whoever comes or goes brings news of its words, so a scope that asks for a word needs no more.
        if scope.sieve.is_none() && scope.picks == Bearer::Inhabitant {
            self.read(range, Topic::Roll);
        }
        if scope.area == Area::Connected || scope.sieve.is_none() && scope.picks == Bearer::Room {
            self.read(range, Topic::Layout);
        }
        self.condition(&scope.filter, range);
    }

    pub(crate) fn read(&mut self, range: Range, what: impl Into<Heed>) {
        self.by_range[range as usize] = self.at(range) | what.into();
    }

    fn test(&mut self, test: &Test, range: Range) {
        let in_its_room = range.max(Range::Room);
        match test {
            &Test::Is(bearer, words) => self.read(range, Heed::words(bearer, words)),
            Test::Room(room) => self.condition(room, in_its_room),
            Test::Count(scope, _) => self.scope(scope, range),
            Test::Season(_) => self.read(Range::Anywhere, Topic::Season),
            Test::Event(_) => self.read(Range::Anywhere, Topic::Events),
            Test::Researched(_) | Test::Reached(_) => self.read(Range::Anywhere, Topic::Record),
            Test::Invasion(_) | Test::Outcome(_) => self.read(Range::Anywhere, Topic::War),
            // Each phase has clauses of its own.
            Test::Phase(_) | Test::Foe(_) => self.is_live = true,
            Test::Compare(measure, _) => match measure {
                Measure::SampledStock(_) => self.read(Range::Anywhere, Topic::Stocks),
                Measure::Day => self.read(Range::Anywhere, Topic::Day),
                Measure::AltarLevel | Measure::Floors | Measure::Hybrids => self.read(Range::Anywhere, Topic::Record),
                Measure::Prisoners => self.read(Range::Anywhere, Topic::War),
                Measure::FromEntrance | Measure::OffCentre => self.read(Range::Anywhere, Topic::Layout),
                Measure::Fear => self.read(in_its_room, Topic::Fear),
                Measure::Damage => self.read(in_its_room, Topic::Damage),
                Measure::Vacancies => self.read(in_its_room, Topic::Vacancies),
                Measure::Traps => self.read(in_its_room, Topic::Traps),
                Measure::Stacks(_) => self.read(in_its_room, Topic::Stacks),
                // It changes only with a move.
                Measure::Depth => {}
                Measure::Stock(_) | Measure::Earned(_) | Measure::UnfedHours | Measure::Wounds | Measure::Foes => {
                    self.is_live = true;
                }
            },
        }
    }
}
