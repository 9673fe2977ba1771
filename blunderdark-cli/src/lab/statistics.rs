//! Estimates with 95% confidence intervals, and tests of paired differences. NaN is a value that is not there, and is
//! passed over.

use serde::Serialize;
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

/// The chance of a false alarm that is put up with, in one interval or in a whole family of tests.
pub const ALPHA: f64 = 0.05;

/// Far out in its tails, Student's distribution understates the chance of a shift in values that are bounded, as a game's
/// are. Its chances are multiplied by this.
const CAUTION: f64 = 3.0;

/// A figure and its interval. In JSON what is infinite or unknown is `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

fn present(values: &[f64]) -> Vec<f64> {
    values.iter().copied().filter(|value| !value.is_nan()).collect()
}

impl Estimate {
    /// Games are exact to a millionth, and further places would only differ between maths libraries.
    fn new(value: f64, low: f64, high: f64) -> Self {
        let [value, low, high] = [value, low, high].map(|it| (it * 1e6).round() / 1e6 + 0.0);
        Self { value, low, high }
    }

    /// The share of ones among ones and zeros, with Wilson's interval, which is honest about 0 of 20.
    pub fn rate(flags: &[f64]) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let flags = present(flags);
        let (count, ones) = (flags.len() as f64, flags.iter().sum::<f64>());
        let middle = (ones + Z * Z / 2.0) / (count + Z * Z);
        let reach = Z / (count + Z * Z) * (ones * (count - ones) / count + Z * Z / 4.0).sqrt();
        Self::new(ones / count, middle - reach, middle + reach)
    }

    /// The mean, with Student's interval.
    pub fn mean(values: &[f64]) -> Self {
        let moments = Moments::of(values);
        let reach = moments.reach(ALPHA);
        Self::new(moments.mean, moments.mean - reach, moments.mean + reach)
    }

    /// The value that this share of games are at or below. Its interval is a pair of the games' own values, and assumes
    /// nothing of how they are spread. Where there are too few games to bound it, that end is unknown.
    pub fn percentile(values: &[f64], share: f64) -> Self {
        let mut sorted = present(values);
        sorted.sort_by(f64::total_cmp);
        let ranked = |rank: u64| sorted.get((rank as usize).wrapping_sub(1)).copied().unwrap_or(f64::NAN);
        let count = sorted.len() as u64;
        let at_most = |games| Binomial::new(share, count).map_or(f64::NAN, |it| it.cdf(games));
        let ranks: Vec<u64> = (0..=count).collect();
        let first_past = |chance: f64| ranks.partition_point(|&games| at_most(games) < chance) as u64;
        let rank = (share * count as f64 - 1e-9).ceil() as u64;
        Self::new(ranked(rank), ranked(first_past(ALPHA / 2.0)), ranked(first_past(1.0 - ALPHA / 2.0) + 1))
    }

    pub fn within(self, least: f64, most: f64) -> Self {
        Self { low: self.low.clamp(least, most), high: self.high.clamp(least, most), ..self }
    }
}

struct Moments {
    mean: f64,
    error: f64,
    /// None for fewer than two values.
    spread: Option<StudentsT>,
}

impl Moments {
    fn of(values: &[f64]) -> Self {
        let values = present(values);
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: (variance / count).sqrt(), spread: StudentsT::new(0.0, 1.0, count - 1.0).ok() }
    }

    fn reach(&self, alpha: f64) -> f64 {
        self.spread.map_or(f64::NAN, |spread| spread.inverse_cdf(1.0 - alpha / 2.0) * self.error)
    }
}

/// What a change did to a measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Higher,
    Lower,
    /// No game differs, or the shift is surely within the tolerance.
    Same,
    /// These games can't tell.
    Undecided,
}

/// The seed-for-seed differences in one measure, boiled down.
pub struct Trial {
    pub shift: Estimate,
    moments: Moments,
    /// The chance of so large a shift if the change did nothing. None if no game differs.
    chance: Option<f64>,
    tolerance: f64,
}

impl Trial {
    /// A shift smaller than `tolerance` is of no interest.
    pub fn new(differences: &[f64], are_flags: bool, tolerance: f64) -> Self {
        let [up, down] = [1.0, -1.0].map(|sign| differences.iter().filter(|&&it| it * sign > 0.0).count() as u64);
        let by_signs = Binomial::new(0.5, up + down).map_or(1.0, |it| (2.0 * it.cdf(up.min(down))).min(1.0));
        let moments = Moments::of(differences);
        // Student's test is fooled by a few games that happen to move alike, so the signs must not be a coin's either.
        let is_lopsided = by_signs < ALPHA && (up > down) == (moments.mean > 0.0);
        let chance = match moments.spread {
            _ if are_flags => by_signs,
            Some(_) if is_lopsided && moments.error == 0.0 => 0.0,
            Some(spread) if is_lopsided => 2.0 * CAUTION * spread.sf((moments.mean / moments.error).abs()),
            _ => 1.0,
        };
        Self { shift: Estimate::mean(differences), moments, chance: (up + down > 0).then_some(chance), tolerance }
    }

    /// Judges trials together by Holm's method, so that the chance of even one false alarm among them is [`ALPHA`].
    pub fn judge(trials: &[&Self]) -> Vec<Verdict> {
        let mut chances: Vec<f64> = trials.iter().filter_map(|trial| trial.chance).collect();
        chances.sort_by(f64::total_cmp);
        let count = chances.len();
        let is_rejected = |&(rank, chance): &(usize, &f64)| *chance < ALPHA / (count - rank) as f64;
        let bar = chances.iter().enumerate().take_while(is_rejected).last().map(|(_, &chance)| chance);
        let verdict = |trial: &&Self| match trial.chance {
            None if trial.moments.mean.is_nan() => Verdict::Undecided,
            None => Verdict::Same,
            chance if chance <= bar && trial.moments.mean > 0.0 => Verdict::Higher,
            chance if chance <= bar => Verdict::Lower,
            _ if trial.moments.mean.abs() + trial.moments.reach(ALPHA / count as f64) < trial.tolerance => {
                Verdict::Same
            }
            _ => Verdict::Undecided,
        };
        trials.iter().map(verdict).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: Estimate, wanted: [f64; 3]) {
        assert!(
            [found.value, found.low, found.high].iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-3),
            "{found:?}"
        );
    }

    /// Evenly spread from -1 to 1, and the same on every run.
    fn noise(key: [u32; 3]) -> f64 {
        xxhash_rust::xxh3::xxh3_64(key.map(u32::to_le_bytes).as_flattened()) as f64 / 2f64.powi(63) - 1.0
    }

    fn verdicts(measures: impl Iterator<Item = Vec<f64>>) -> Vec<Verdict> {
        let trials: Vec<_> = measures.map(|differences| Trial::new(&differences, false, 0.01)).collect();
        Trial::judge(&Vec::from_iter(&trials))
    }

    #[test]
    fn no_wins_in_twenty_could_still_be_a_sixth() {
        // 3.8415 / (20 + 3.8415)
        assert_near(Estimate::rate(&[0.0; 20]), [0.0, 0.0, 0.1611]);
    }

    #[test]
    fn a_mean_has_students_interval_and_passes_over_what_is_missing() {
        // 2.776 x sqrt(2.5 / 5)
        assert_near(Estimate::mean(&[1.0, 2.0, f64::NAN, 3.0, 4.0, 5.0]), [3.0, 1.037, 4.963]);
    }

    #[test]
    fn the_median_of_twenty_lies_between_the_sixth_and_the_fifteenth() {
        assert_near(Estimate::percentile(&Vec::from_iter((1..=20).map(f64::from)), 0.5), [10.0, 6.0, 15.0]);
    }

    #[test]
    fn five_games_bound_no_median_and_what_never_came_is_last() {
        let median = Estimate::percentile(&[f64::INFINITY, 1.0, f64::INFINITY, 2.0, f64::INFINITY], 0.5);
        assert!(median.value == f64::INFINITY && median.low.is_nan() && median.high.is_nan(), "{median:?}");
    }

    #[test]
    fn two_hundred_measures_of_noise_seldom_raise_even_one_alarm() {
        let cries_wolf = |&run: &u32| {
            let measures = (0..200).map(|measure| (0..20).map(|game| noise([run, measure, game])).collect());
            verdicts(measures).iter().any(|it| matches!(it, Verdict::Higher | Verdict::Lower))
        };
        // 5% of 100 runs, and two standard deviations. With no correction nearly all would.
        assert!((0..100).filter(cries_wolf).count() <= 9);
    }

    #[test]
    fn each_verdict_has_its_case() {
        let shifted = |by: f64, size: f64| (0..20).map(|game| by + size * noise([0, 0, game])).collect();
        let measures =
            [shifted(3.0, 1.0), shifted(-3.0, 1.0), shifted(0.0, 0.0), shifted(0.0, 0.001), shifted(0.0, 1.0)];
        assert_eq!(
            verdicts(measures.into_iter()),
            [Verdict::Higher, Verdict::Lower, Verdict::Same, Verdict::Same, Verdict::Undecided]
        );
    }

    #[test]
    fn five_games_that_move_alike_decide_nothing_and_six_do() {
        assert_eq!(verdicts([vec![1.0; 5], vec![1.0; 6]].into_iter()), [Verdict::Undecided, Verdict::Higher]);
    }
}
