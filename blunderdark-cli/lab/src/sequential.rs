//! A group-sequential test: games are tested after each of several rounds of seeds, and may stop at any of them.
//!
//! Each test is a *look*. Looking often would raise false alarms, so the significance level is shared out among the
//! looks by the Pocock-type spending function of Lan and DeMets. The chance of a false alarm at any look is at most the
//! sum of the shares, whichever looks are taken and in whatever order.

use std::f64::consts::E;

use crate::{
    comparison::{self, Shift},
    statistics::{ALPHA, PairedTest},
};

/// The seeds at the first look. With fewer, a measure that has only two values too often moves the same way in each.
const FIRST_LOOK: usize = 8;

/// One test of the games so far.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// How many seeds it takes, counting from the first.
    pub rounds: usize,
    /// The significance level of each player's test.
    alpha: f64,
}

/// The looks of a run with this many seeds and players. Each has half as many seeds again as the one before.
pub fn looks(rounds: usize, players: usize) -> Vec<Look> {
    let spent = |done: usize| ALPHA * (1.0 + (E - 1.0) * done as f64 / rounds as f64).ln();
    let (mut looks, mut done) = (Vec::new(), 0);
    while done < rounds {
        let next = (done + done / 2).max(FIRST_LOOK);
        // A look just short of the last would add little.
        let next = if next + next / 4 > rounds { rounds } else { next };
        looks.push(Look { rounds: next, alpha: (spent(next) - spent(done)) / players as f64 });
        done = next;
    }
    looks
}

impl Look {
    /// The significant shifts among one player's measures, each of which comes with its values before and after.
    pub fn shifts<'a>(self, player: &str, measures: impl Iterator<Item = (&'a str, [Vec<f64>; 2])>) -> Vec<Shift> {
        let compare = |(measure, [old, new]): (&str, [Vec<f64>; 2])| {
            let (old, new) = (&old[..self.rounds], &new[..self.rounds]);
            let (shift, test) = comparison::compare(player, measure, old, new)?;
            let are_whole = old.iter().chain(new).all(|it| it.fract() == 0.0);
            Some((shift, if are_whole { test.allowing_for_rounding() } else { test }))
        };
        let (shifts, tests): (Vec<_>, Vec<_>) = measures.filter_map(compare).unzip();
        let verdicts = PairedTest::classify_at(&Vec::from_iter(&tests), self.alpha);
        shifts
            .into_iter()
            .zip(verdicts)
            .map(|(shift, verdict)| Shift { verdict, ..shift })
            .filter(Shift::is_significant)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Uniform from 0 to 1, and the same on every run.
    fn noise(key: [u32; 4]) -> f64 {
        xxhash_rust::xxh3::xxh3_64(key.map(u32::to_le_bytes).as_flattened()) as f64 / 2f64.powi(64)
    }

    /// The first look at which any of 40 measures is significant. They are smooth, skewed, small counts, and all or
    /// nothing in turn, and the first of them moves `by` this much.
    fn first_alarm(run: u32, by: f64) -> Option<usize> {
        let values = |measure: u32, side: u32| {
            let shape = |it: f64| [it, -it.ln(), (3.0 * it).floor(), 1000.0 * it.round()][measure as usize % 4];
            let shift = if (measure, side) == (0, 1) { by } else { 0.0 };
            Vec::from_iter((0..20).map(|game| shape(noise([run, measure, side, game])) + shift))
        };
        let measures = || (0..40).map(|measure| ("amount", [values(measure, 0), values(measure, 1)]));
        looks(20, 1).into_iter().find(|look| !look.shifts("bot", measures()).is_empty()).map(|look| look.rounds)
    }

    #[test]
    fn the_looks_spend_five_percent_in_all() {
        let looks = looks(20, 6);
        assert_eq!(Vec::from_iter(looks.iter().map(|it| it.rounds)), [8, 12, 20]);
        assert!((6.0 * looks.iter().map(|it| it.alpha).sum::<f64>() - 0.05).abs() < 1e-12);
        assert_eq!(super::looks(3, 1).len(), 1);
    }

    #[test]
    fn noise_seldom_raises_an_alarm_at_any_look() {
        assert!((0..100).filter_map(|run| first_alarm(run, 0.0)).count() <= 5);
    }

    #[test]
    fn a_clear_change_is_found_at_the_first_look() {
        // The noise in a difference has a standard deviation of 0.41.
        assert!((0..10).all(|run| first_alarm(run, 3.0) == Some(8)));
    }
}
