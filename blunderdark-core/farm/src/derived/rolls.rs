//! Who has each entry and is in each state that seldom changes, so that nobody need be asked.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;

use crate::{
    Content,
    content::entry::Entry,
    derived::crowd::{Batch, Crowd},
    rules::{condition::State, marks::Marks},
    state::{World, zombie::Affliction},
};

/// The states of a zombie that have rolls.
pub(super) const ENROLLED: [State; 11] = {
    use State::*;
    [Wounded, Happy, Unhappy, Mutated, Fused, Stored, Away, Idle, Assigned, Following, OnPatrol]
};

#[derive(Clone, Copy)]
pub(crate) enum Roll {
    /// For zombies, one of [`ENROLLED`]. For crops, `Ripe`.
    In(State),
    /// The zombies that are out on the farm, or the plots that have crops.
    Present,
    /// Those with a status or a mutation that may run out.
    Timed,
    /// Zombies with a fleeting mutation.
    Fleeting,
    /// Zombies with one of the [`Marks`].
    Marked(usize),
}

impl Roll {
    const COUNT: usize = 3 + State::ALL.len() + Marks::DISTINCT;

    /// That of the zombies who have an entry, or another with the same mark.
    pub(crate) fn of(entry: Index<Entry>) -> Self {
        Self::Marked(entry.as_usize() % Marks::DISTINCT)
    }

    #[inline]
    fn slot(self) -> usize {
        match self {
            Self::Present => 0,
            Self::Timed => 1,
            Self::Fleeting => 2,
            Self::In(state) => 3 + state as usize,
            Self::Marked(mark) => 3 + State::ALL.len() + mark,
        }
    }
}

/// The rolls of one roster, page by page. They are exact: whatever changes a state that has one enrols its subject again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rolls(Vec<[u64; Roll::COUNT]>);

impl Rolls {
    #[inline]
    pub(crate) fn among(&self, roll: Roll, Batch { page, members }: Batch) -> Batch {
        Batch { page, members: self.0.get(page).map_or(0, |rolls| rolls[roll.slot()] & members) }
    }

    /// Those with any of these marks.
    #[inline]
    pub(crate) fn marked(&self, marks: Marks, among: Batch) -> Batch {
        among.without(marks.numbers().fold(among, |left, mark| left.without(self.among(Roll::Marked(mark), left))))
    }

    #[inline]
    pub(crate) fn batches(&self, roll: Roll) -> impl Iterator<Item = Batch> {
        self.0.iter().enumerate().map(move |(page, rolls)| Batch { page, members: rolls[roll.slot()] })
    }

    pub(crate) fn call(&self, roll: Roll) -> Crowd {
        self.batches(roll).collect()
    }

    pub(crate) fn first(&self, roll: Roll) -> Option<usize> {
        self.batches(roll).find_map(|batch| batch.places().next())
    }

    pub(crate) fn count(&self, roll: Roll) -> usize {
        self.batches(roll).map(Batch::len).sum()
    }

    /// Gives a way to put a place on any roll, or to strike it off.
    #[inline]
    fn entry(&mut self, place: usize) -> impl FnMut(Roll, bool) {
        let Batch { page, members } = Batch::of(place);
        if self.0.len() <= page {
            self.0.resize(page + 1, [0; Roll::COUNT]);
        }
        let rolls = &mut self.0[page];
        move |roll, is_on| rolls[roll.slot()] = rolls[roll.slot()] & !members | if is_on { members } else { 0 }
    }

    /// Follows a removal from the roster, after which each later place is one less.
    pub(crate) fn close_up(&mut self, place: usize) {
        let gone = Batch::of(place);
        let mut unmoved = gone.members - 1;
        for page in gone.page..self.0.len() {
            let Some((rolls, later)) = self.0[page..].split_first_mut() else { break };
            for (roll, next) in rolls.iter_mut().zip(later.first().unwrap_or(&[0; Roll::COUNT])) {
                *roll = *roll & unmoved | *roll >> 1 & !unmoved | next << (Batch::PAGE - 1);
            }
            unmoved = 0;
        }
    }
}

/// One that a save has given for good begins to run out if it is given again.
fn may_run_out(statuses: &[Affliction], content: &Content) -> bool {
    statuses.iter().any(|it| it.hours.or(content.statuses[it.status].hours).is_some())
}

impl World {
    /// Gives a zombie these marks in place of those that it had.
    pub(super) fn enrol_marks(&mut self, who: usize, marks: Marks) {
        let mut enter = self.derived.zombies.entry(who);
        let before = mem::replace(&mut self.zombies[who].marks, marks);
        (before | marks).numbers().for_each(|mark| enter(Roll::Marked(mark), marks.has(mark)));
    }

    /// Follows a change to a zombie's duty, its mood or whether it is wounded.
    pub(crate) fn enrol(&mut self, who: usize, content: &Content) {
        let (zombie, mut enter) = (&self.zombies[who], self.derived.zombies.entry(who));
        for state in ENROLLED {
            enter(Roll::In(state), zombie.is_in(state, content));
        }
        enter(Roll::Present, zombie.is_present(content));
        enter(Roll::Timed, zombie.surge.is_some() || may_run_out(&zombie.statuses, content));
        enter(Roll::Fleeting, zombie.fleeting > 0);
    }

    /// Follows a crop's coming, ripening or going.
    pub(crate) fn enrol_crop(&mut self, plot: usize, content: &Content) {
        let (crop, mut enter) = (self.buildings[plot].crop.as_ref(), self.derived.crops.entry(plot));
        enter(Roll::Present, crop.is_some());
        enter(Roll::In(State::Ripe), crop.is_some_and(|crop| crop.is_ripe()));
        enter(Roll::Timed, crop.is_some_and(|crop| may_run_out(&crop.statuses, content)));
    }

    /// The plots whose crops are not ripe.
    pub(crate) fn growing(&self, among: Batch) -> Batch {
        let rolls = &self.derived.crops;
        rolls.among(Roll::Present, among).without(rolls.among(Roll::In(State::Ripe), among))
    }
}
