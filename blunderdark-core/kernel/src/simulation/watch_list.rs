//! Waiting for conditions to come true, without asking them over and over.

use alloc::vec::Vec;
use core::ops::BitOr;

use crate::{collections::BitSet, content::Predicate};

/// A set of things that can change in a game. It says both what has changed, and what a condition reads.
pub trait Mask: Copy + Default + BitOr<Output = Self> {
    fn intersects(self, other: Self) -> bool;
}

/// A condition in the parts that must all hold, each with what it reads. A part that reads something of which there
/// is never news has `None`.
#[derive(Debug)]
pub struct WatchedCondition<T, N>(Vec<(Predicate<T>, Option<N>)>);

impl<T: Clone, N: Mask> WatchedCondition<T, N> {
    /// The parts are tried from the least `effort`, and the first that fails is waited for.
    pub fn new(condition: &Predicate<T>, reads: impl Fn(&T) -> Option<N>, effort: impl Fn(&T) -> u8) -> Self {
        let mut parts = condition.conjuncts();
        parts.sort_by_key(|part| part.tests().into_iter().map(&effort).max());
        let news =
            |part: &Predicate<T>| part.tests().into_iter().try_fold(N::default(), |all, it| Some(all | reads(it)?));
        Self(parts.into_iter().map(|part| (part.clone(), news(part))).collect())
    }

    /// Fails with a part that does not hold. The part that failed before is asked `first`, since it is likely to again.
    #[inline]
    pub fn evaluate(&self, first: u8, holds: impl Fn(&Predicate<T>) -> bool) -> Result<(), FailedPart<N>> {
        let (first, fails) = (usize::from(first), |part: &usize| self.0.get(*part).is_some_and(|it| !holds(&it.0)));
        let failure = Some(first).filter(fails).or_else(|| (0..self.0.len()).filter(|&it| it != first).find(fails));
        failure.map_or(Ok(()), |part| Err(FailedPart { part: part as u8, news: self.0[part].1 }))
    }
}

/// Why a trial has failed.
#[derive(Clone, Copy)]
pub struct FailedPart<N> {
    part: u8,
    /// What must change before the part can hold. Without it, the part is asked every time.
    news: Option<N>,
}

/// A watch over numbered conditions. One that has failed sleeps until there is news of what it failed on.
#[derive(Clone, Debug, Default)]
pub struct WatchList<N> {
    awake: BitSet,
    /// Each with what would wake it.
    asleep: Vec<(N, u16)>,
    /// All that would wake any, and perhaps more.
    awaited: N,
    /// For each, the part that it last failed on.
    parts: Vec<u8>,
}

impl<N: Mask> WatchList<N> {
    pub fn new(count: usize) -> Self {
        Self { awake: BitSet::below(count), asleep: Vec::new(), awaited: N::default(), parts: alloc::vec![0; count] }
    }

    #[inline]
    pub fn invalidate(&mut self, news: N) {
        if self.awaited.intersects(news) {
            self.wake(news);
        }
    }

    fn wake(&mut self, news: N) {
        let (mut nth, mut still) = (0, N::default());
        while let Some(&(awaited, place)) = self.asleep.get(nth) {
            if awaited.intersects(news) {
                self.awake.insert(place.into());
                self.asleep.swap_remove(nth);
            } else {
                (nth, still) = (nth + 1, still | awaited);
            }
        }
        self.awaited = still;
    }

    /// The first from `least` that may hold, and the part of it to ask first.
    #[inline]
    pub fn next(&self, least: usize) -> Option<(usize, u8)> {
        self.awake.first_from(least).map(|place| (place, self.parts[place]))
    }

    /// Notes that one has failed.
    #[inline]
    pub fn suspend(&mut self, place: usize, FailedPart { part, news }: FailedPart<N>) {
        self.parts[place] = part;
        if let Some(news) = news {
            self.awake.remove(place);
            // What waits for nothing is never asked again.
            self.asleep.extend(news.intersects(news).then_some((news, place as u16)));
            self.awaited = self.awaited | news;
        }
    }

    /// It is never asked again.
    pub fn retire(&mut self, place: usize) {
        self.awake.remove(place);
    }
}
