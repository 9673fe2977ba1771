//! Finding the least change that meets the targets: CMA-ES, and then a walk back towards the data as it is.

use std::collections::BTreeMap;

use blunderdark_core::Amount;
use blunderdark_data::Target;
use cmaes::{CMAESOptions, DVector};

use super::knob::Knob;
use crate::{
    Error,
    measure::MeasureKind,
    summary::{check_values, headline, to_f64},
};

/// The step size that CMA-ES begins with, as a share of each range.
const FIRST_STEP: f64 = 0.3;
/// The share of the trials that CMA-ES may use. The rest are for the walk back.
const OPTIMISER_SHARE: f64 = 0.7;
/// How far inside its bounds a target must be on the training seeds, in standard errors, so that it holds on others too.
const MARGIN: f64 = 2.0;

/// For each knob, its value.
pub type Point = Vec<i64>;

/// For each check, the measure in each game. It is `None` if the data is not valid.
pub type Values = Option<Vec<Vec<Option<Amount>>>>;

/// One target, held against one player.
pub struct Check<'a> {
    pub target: &'a Target,
    pub player: &'a str,
    pub last_day: u32,
}

impl Check<'_> {
    pub fn numbers(&self, values: &[Option<Amount>]) -> Vec<f64> {
        values.iter().map(|value| value.map_or(MeasureKind::of(&self.target.measure).blank(), to_f64)).collect()
    }

    pub fn is_met(&self, values: &[Option<Amount>]) -> bool {
        check_values(self.last_day, self.target, self.player, "", &self.numbers(values)).met
    }

    /// How far the games are from meeting the target with a margin for luck, relative to the size of its bounds. Unlike
    /// a share of games it changes with each game's value, which gives the optimiser a slope to follow.
    fn shortfall(&self, values: &[Option<Amount>]) -> f64 {
        let (target, never) = (self.target, f64::from(self.last_day) + 1.0);
        let (least, most) =
            (target.at_least.map_or(f64::NEG_INFINITY, to_f64), target.at_most.map_or(f64::INFINITY, to_f64));
        let scale = [least, most].into_iter().filter(|it| it.is_finite()).fold(0.0, |a: f64, b| a.max(b.abs()));
        let scale = if scale > 0.0 { scale } else { 1.0 };
        let outside = |value: f64, margin: f64| match value {
            _ if value.is_nan() => 1.0,
            // A day that never came may be far off, or impossible, so it is worse than any that came.
            f64::INFINITY if most.is_finite() => 1.0 + never / scale,
            f64::INFINITY => 0.0,
            _ => (least + margin - value).max(value - most + margin).max(0.0) / scale,
        };
        let (numbers, count) = (self.numbers(values), values.len() as f64);
        if let Some(share) = target.share.map(to_f64) {
            let needed = (count * (share + MARGIN * (share * (1.0 - share) / count).sqrt())).ceil().min(count);
            let mut distances = Vec::from_iter(numbers.iter().map(|&value| outside(value, 0.0)));
            distances.sort_by(f64::total_cmp);
            return distances.iter().take(needed as usize).sum::<f64>() / needed;
        }
        let figure = headline(self.last_day, MeasureKind::of(&target.measure), &numbers);
        let error = [figure.high - figure.value, figure.value - figure.low].into_iter().filter(|it| it.is_finite());
        // A 95% interval is about two standard errors each way. The margin never takes more than half of the bounds.
        let margin = (error.fold(0.0, f64::max) * MARGIN / 2.0).min((most - least) / 4.0).min(scale / 10.0);
        outside(figure.value, margin)
    }
}

/// A point that has been tried.
pub struct Trial {
    pub values: Values,
    /// The sum of the checks' shortfalls.
    pub shortfall: f64,
    /// The sum of the knobs' relative changes.
    pub change: f64,
    pub met: Vec<bool>,
}

pub struct Optimiser<'a> {
    pub knobs: &'a [Knob],
    pub checks: &'a [Check<'a>],
    /// Plays the training seeds.
    pub play: &'a dyn Fn(&Point) -> Result<Values, Error>,
    pub trials: BTreeMap<Point, Trial>,
}

impl Optimiser<'_> {
    fn trial(&mut self, point: &Point) -> Result<&Trial, Error> {
        if !self.trials.contains_key(point) {
            let values = (self.play)(point)?;
            let each = || self.checks.iter().zip(values.iter().flatten());
            let shortfall =
                values.as_ref().map_or(f64::MAX.sqrt(), |_| each().map(|(check, it)| check.shortfall(it)).sum());
            let met = each().map(|(check, values)| check.is_met(values)).collect();
            let change = self.knobs.iter().zip(point).map(|(knob, &value)| knob.change(value)).sum();
            self.trials.insert(point.clone(), Trial { values, shortfall, change, met });
        }
        Ok(&self.trials[point])
    }

    /// The points that were tried, best first: those that meet every target with a margin, least change first; then
    /// those that just meet them; and then the nearest misses.
    pub fn ranked(&self) -> Vec<(&Point, &Trial)> {
        let mut ranked = Vec::from_iter(&self.trials);
        let rank = |it: &Trial| (!self.meets_all(it), it.shortfall, it.change);
        ranked.sort_by(|a, b| rank(a.1).partial_cmp(&rank(b.1)).unwrap_or(std::cmp::Ordering::Equal));
        ranked
    }

    pub fn meets_all(&self, trial: &Trial) -> bool {
        trial.values.is_some() && trial.met.iter().all(|&met| met)
    }

    /// Tries at most about `budget` points.
    pub fn optimise(&mut self, seed: u64, budget: usize) -> Result<(), Error> {
        let home = Point::from_iter(self.knobs.iter().map(Knob::home));
        let at_home = self.trial(&home)?;
        if at_home.values.is_some() && at_home.shortfall == 0.0 {
            return Ok(());
        }
        // Each knob alone, at each end. One knob is often enough, and the ends show what is out of reach.
        for (index, knob) in self.knobs.iter().enumerate() {
            for end in [knob.low, knob.high] {
                self.trial(&with(&home, index, end))?;
            }
        }
        self.evolve(seed, (budget as f64 * OPTIMISER_SHARE) as usize)?;
        // Moving one knob back can make room for another to move, so the walk is repeated until it tries nothing new.
        loop {
            let tried = self.trials.len();
            self.walk_back(budget)?;
            if self.trials.len() == tried {
                return Ok(());
            }
        }
    }

    fn evolve(&mut self, seed: u64, budget: usize) -> Result<(), Error> {
        let (knobs, mut failure) = (self.knobs, None);
        let width = |knob: &Knob| (knob.high - knob.low) as f64;
        let widest: f64 = knobs.iter().map(|knob| knob.change(knob.low).max(knob.change(knob.high))).sum();
        let start = Vec::from_iter(knobs.iter().map(|knob| (knob.home() - knob.low) as f64 / width(knob)));
        let tried = std::cell::Cell::new(0);
        let objective = |shares: &DVector<f64>| {
            let values =
                knobs.iter().zip(shares).map(|(knob, share)| knob.rounded(knob.low as f64 + share * width(knob)));
            let outside: f64 = shares.iter().map(|share| (share - share.clamp(0.0, 1.0)).powi(2)).sum();
            let cost = match self.trial(&values.collect()) {
                // Any point that meets the targets is better than any that does not.
                Ok(trial) if trial.shortfall > 0.0 => widest * (1.0 + trial.shortfall),
                Ok(trial) => trial.change,
                // A cost that is not a number ends the optimiser.
                Err(error) => {
                    failure = Some(error);
                    f64::NAN
                }
            };
            tried.set(self.trials.len());
            cost + outside * widest
        };
        // Values are rounded, so generations can go by with no new point. The limit on them ends such a search.
        let options = CMAESOptions::new(start, FIRST_STEP).seed(seed).max_generations(budget);
        if let Ok(mut cmaes) = options.build(objective) {
            while tried.get() + cmaes.parameters().lambda() <= budget && cmaes.next().is_none() {}
        }
        failure.map_or(Ok(()), Err)
    }

    /// Moves each knob of the best point back towards its current value, by bisection, for as long as the targets hold.
    /// The knobs that changed least go first, since they are the most likely not to be needed.
    fn walk_back(&mut self, budget: usize) -> Result<(), Error> {
        let Some(mut best) = self.ranked().first().filter(|it| it.1.shortfall == 0.0).map(|it| it.0.clone()) else {
            return Ok(());
        };
        let mut order = Vec::from_iter(0..self.knobs.len());
        order.sort_by(|&a, &b| self.knobs[a].change(best[a]).total_cmp(&self.knobs[b].change(best[b])));
        for index in order {
            let knob = &self.knobs[index];
            let (mut too_near, mut next) = (knob.home(), knob.home());
            while next != best[index] && self.trials.len() < budget {
                if self.trial(&with(&best, index, next))?.shortfall == 0.0 {
                    best[index] = next;
                } else {
                    too_near = next;
                }
                next = Some(knob.rounded((too_near + best[index]) as f64 / 2.0))
                    .filter(|&it| it != too_near)
                    .unwrap_or(best[index]);
            }
        }
        Ok(())
    }
}

fn with(point: &Point, index: usize, value: i64) -> Point {
    let mut changed = point.clone();
    changed[index] = value;
    changed
}

/// The least sets of checks that no trial met together: each check that none met, or else one set of several. `trials`
/// says which checks each trial met.
pub fn conflicts(checks: usize, trials: &[Vec<bool>]) -> Vec<Vec<usize>> {
    let is_met = |set: &[usize]| trials.iter().any(|met| set.iter().all(|&check| met.get(check) == Some(&true)));
    let (mut open, alone): (Vec<usize>, Vec<usize>) = (0..checks).partition(|&check| is_met(&[check]));
    let mut conflicts = Vec::from_iter(alone.into_iter().map(|check| vec![check]));
    while !open.is_empty() && !is_met(&open) {
        // The deletion filter: a check stays in the set only if the rest can be met without it.
        let mut set = open.clone();
        for check in open.iter().rev() {
            let rest = Vec::from_iter(set.iter().copied().filter(|other| other != check));
            set = if is_met(&rest) { set } else { rest };
        }
        open.retain(|check| !set.contains(check));
        conflicts.push(set);
    }
    conflicts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conflict_leaves_out_the_targets_that_take_no_part_in_it() {
        let trials = [vec![true, true, false, false], vec![false, true, true, false]];
        assert_eq!(conflicts(4, &trials), [vec![3], vec![0, 2]]);
        assert!(conflicts(2, &trials).is_empty());
    }

    #[test]
    fn of_three_knobs_only_the_one_that_does_most_is_moved_and_no_further_than_it_must() {
        let knob = |name| Knob::parse(&format!("{name}=0..100"), &|_| vec!["10".into()], &|_| Ok(())).unwrap();
        let knobs = ["a", "b", "c"].map(knob);
        let target = Target::parse("t", "targets: [{measure: m, atLeast: 200}]", &["m".into()], &[]).unwrap();
        let checks = [Check { target: &target[0], player: "", last_day: 1 }];
        // 5a + b is 60 now. It is 200 at a = 38, which is a change of 280%, or at b = 150, which is out of range.
        let play = |it: &Point| Ok(Some(vec![vec![Some(Amount::from_millionths(5 * it[0] + it[1])); 2]]));
        let mut optimiser = Optimiser { knobs: &knobs, checks: &checks, play: &play, trials: BTreeMap::new() };
        optimiser.optimise(1, 400).unwrap();
        assert_eq!(*optimiser.ranked()[0].0, [38_000_000, 10_000_000, 10_000_000]);
    }
}
