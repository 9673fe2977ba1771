//! Questions about the whole dungeon, whose answers are the same for every holder of a rule. Each is asked once, and again
//! only on news of what it reads. The holders hear of it only if the answer is another.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, simulation::Mask};

use crate::{
    rules::{aspect::Aspect, heed::Heed, scope::Scope},
    state::{Scene, holder::Subject},
};

/// Each is about the clause at this place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Question {
    /// 1 if its condition holds, or else 0.
    Holds(u16),
    /// How many its `per` counts, the holder included.
    Count(u16),
}

/// The questions that have been asked, in order, with their answers.
#[derive(Clone, Debug, Default)]
pub(super) struct Census(Vec<(Question, u16)>);

impl Census {
    #[inline(never)]
    pub(super) fn answer(&mut self, question: Question, scene: Scene<'_>) -> usize {
        let place = self.0.binary_search_by_key(&question, |it| it.0).unwrap_or_else(|place| {
            self.0.insert(place, (question, scene.find_out(question)));
            place
        });
        self.0[place].1.into()
    }

    /// Asks again what the news bears on, and gives the aspects of the rules that now have another answer.
    pub(super) fn revise(&mut self, news: Heed, scene: Scene<'_>) -> Vec<Index<Aspect>> {
        let mut revised = Vec::new();
        for (question, answer) in &mut self.0 {
            let (Question::Holds(place) | Question::Count(place)) = *question;
            let clause = &scene.content.clauses[usize::from(place)];
            if clause.polls.intersects(news) {
                let former = core::mem::replace(answer, scene.find_out(*question));
                revised.extend((former != *answer).then_some(scene.content.rules[clause.rule].aspect));
            }
        }
        revised
    }
}

impl Scene<'_> {
    fn find_out(self, question: Question) -> u16 {
        let clause = |place: u16| &self.content.clauses[usize::from(place)];
        match question {
            Question::Holds(place) => self.holds(&clause(place).condition, Subject::Dungeon).into(),
            Question::Count(place) => {
                let count = |per: &Scope| self.every(per.picks).filter(|&it| self.is_in_census(per, it)).count();
                clause(place).per.as_ref().filter(|per| !self.rules_out(per)).map_or(0, count) as u16
            }
        }
    }

    #[inline]
    pub(super) fn is_in_census(self, per: &Scope, it: Subject) -> bool {
        it.bearer() == per.picks
            && per.sieve.is_none_or(|tags| self.tags(it).intersects(tags))
            && self.is_counted(it)
            && self.admits(per, Subject::Dungeon, it)
    }
}
