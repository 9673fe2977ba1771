//! Estimates with 95% confidence intervals, and tests of paired differences. NaN is a missing value, and is skipped.

use serde::Serialize;
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

/// The significance level: the accepted chance of a false positive, in one interval or in a whole family of tests.
pub const ALPHA: f64 = 0.05;

/// A t-test's p-values are multiplied by this. Far out in its tails, the t-distribution gives p-values that are too
/// small for bounded values, such as a game's.
const TAIL_SAFETY_FACTOR: f64 = 3.0;

/// The sign test finds no shift unless at least this many games differ: 2 / 2^6 is the first to be below [`ALPHA`].
pub const MIN_GAMES_FOR_VERDICT: usize = 6;

/// A statistic with its 95% confidence interval. An unknown number is NaN, and in JSON that and infinity are `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The point estimate.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

fn present(values: &[f64]) -> Vec<f64> {
    values.iter().copied().filter(|value| !value.is_nan()).collect()
}

impl Estimate {
    /// Rounds to millionths. Games are exact only to that, and further digits would differ between maths libraries.
    fn new(value: f64, low: f64, high: f64) -> Self {
        let [value, low, high] = [value, low, high].map(|it| (it * 1e6).round() / 1e6 + 0.0);
        Self { value, low, high }
    }

    /// A figure that has no interval.
    pub(crate) fn exact(value: f64) -> Self {
        Self::new(value, value, value)
    }

    /// The share of ones among ones and zeros, with the Wilson score interval, which stays sound at 0 of 20.
    pub(crate) fn rate(flags: &[f64]) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let flags = present(flags);
        let (count, ones) = (flags.len() as f64, flags.iter().sum::<f64>());
        let middle = (ones + Z * Z / 2.0) / (count + Z * Z);
        let half_width = Z / (count + Z * Z) * (ones * (count - ones) / count + Z * Z / 4.0).sqrt();
        Self::new(ones / count, middle - half_width, middle + half_width)
    }

    /// The shift in a rate between paired games, with Newcombe's score interval (method 10 of his paper of 1998 on
    /// paired proportions). It combines the two Wilson intervals, so it never leaves -1 to 1.
    pub(crate) fn rate_shift(before: &[f64], after: &[f64]) -> Self {
        let pairs = before.iter().copied().zip(after.iter().copied());
        let (before, after): (Vec<_>, Vec<_>) = pairs.filter(|(old, new)| !old.is_nan() && !new.is_nan()).unzip();
        let (count, [old_ones, new_ones]) = (before.len() as f64, [&before, &after].map(|it| it.iter().sum::<f64>()));
        let both: f64 = before.iter().zip(&after).map(|(old, new)| old * new).sum();
        let cross = count * both - old_ones * new_ones;
        let spread = (old_ones * (count - old_ones) * new_ones * (count - new_ones)).sqrt();
        let corrected = if cross > 0.0 { (cross - count / 2.0).max(0.0) } else { cross };
        let correlation = if spread > 0.0 { corrected / spread } else { 0.0 };
        let (old, new) = (Self::rate(&before), Self::rate(&after));
        let reach = |a: f64, b: f64| (a * a - 2.0 * correlation * a * b + b * b).max(0.0).sqrt();
        let shift = (new_ones - old_ones) / count;
        let low = shift - reach(new.value - new.low, old.high - old.value);
        Self::new(shift, low, shift + reach(new.high - new.value, old.value - old.low)).within(-1.0, 1.0)
    }

    /// The mean, with Student's t interval.
    pub(crate) fn mean(values: &[f64]) -> Self {
        let moments = Moments::of(values);
        let half_width = moments.half_width(ALPHA);
        Self::new(moments.mean, moments.mean - half_width, moments.mean + half_width)
    }

    /// The nearest-rank percentile: the value that this `share` of games are at or below. The interval is a pair of
    /// order statistics, so it assumes no distribution. An end that there are too few games to bound is unknown.
    pub(crate) fn percentile(values: &[f64], share: f64) -> Self {
        let mut sorted = present(values);
        sorted.sort_by(f64::total_cmp);
        let ranked = |rank: u64| sorted.get((rank as usize).wrapping_sub(1)).copied().unwrap_or(f64::NAN);
        let count = sorted.len() as u64;
        let at_most = |games| Binomial::new(share, count).map_or(f64::NAN, |it| it.cdf(games));
        let ranks: Vec<u64> = (0..=count).collect();
        let first_past = |p_value: f64| ranks.partition_point(|&games| at_most(games) < p_value) as u64;
        let rank = (share * count as f64 - 1e-9).ceil() as u64;
        Self::new(ranked(rank), ranked(first_past(ALPHA / 2.0)), ranked(first_past(1.0 - ALPHA / 2.0) + 1))
    }

    /// The median, between the 10th and the 90th percentile in place of a confidence interval.
    pub(crate) fn spread(values: &[f64]) -> Self {
        let mut sorted = present(values);
        sorted.sort_by(f64::total_cmp);
        let ranked = |tenths: usize| sorted.get((tenths * sorted.len()).div_ceil(10).wrapping_sub(1)).copied();
        let [value, low, high] = [5, 1, 9].map(|tenths| ranked(tenths).unwrap_or(f64::NAN));
        Self { value, low, high }
    }

    /// Clamps the interval to the values that are possible.
    pub(crate) fn within(self, least: f64, most: f64) -> Self {
        Self { low: self.low.clamp(least, most), high: self.high.clamp(least, most), ..self }
    }
}

struct Moments {
    mean: f64,
    standard_error: f64,
    /// `None` if there are fewer than two values.
    distribution: Option<StudentsT>,
}

impl Moments {
    fn of(values: &[f64]) -> Self {
        let values = present(values);
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self {
            mean,
            standard_error: (variance / count).sqrt(),
            distribution: StudentsT::new(0.0, 1.0, count - 1.0).ok(),
        }
    }

    fn half_width(&self, alpha: f64) -> f64 {
        self.distribution
            .map_or(f64::NAN, |distribution| distribution.inverse_cdf(1.0 - alpha / 2.0) * self.standard_error)
    }
}

/// What a change did to a measure, as far as the games can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// The measure is significantly higher.
    Higher,
    /// The measure is significantly lower.
    Lower,
    /// No game differs, or the shift's whole confidence interval is within the tolerance.
    Same,
    /// There are too few games to decide.
    Undecided,
}

/// A significance test of the seed-for-seed differences in one measure.
pub struct PairedTest {
    pub shift: Estimate,
    moments: Moments,
    /// The chance of so large a shift if the change had no effect. It is `None` if no game differs.
    p_value: Option<f64>,
    tolerance: f64,
}

impl PairedTest {
    /// Flags get a sign test, and other values a t-test. A shift smaller than `tolerance` is of no interest.
    pub fn new(differences: &[f64], are_flags: bool, tolerance: f64) -> Self {
        let [up, down] = [1.0, -1.0].map(|sign| differences.iter().filter(|&&it| it * sign > 0.0).count() as u64);
        let sign_test = Binomial::new(0.5, up + down).map_or(1.0, |it| (2.0 * it.cdf(up.min(down))).min(1.0));
        let moments = Moments::of(differences);
        // A few games that happen to move alike can fool a t-test, so the sign test must also find a shift, in the same
        // direction.
        let signs_agree = sign_test < ALPHA && (up > down) == (moments.mean > 0.0);
        let p_value = match moments.distribution {
            _ if are_flags => sign_test,
            Some(_) if signs_agree && moments.standard_error == 0.0 => 0.0,
            Some(distribution) if signs_agree => {
                2.0 * TAIL_SAFETY_FACTOR * distribution.sf((moments.mean / moments.standard_error).abs())
            }
            _ => 1.0,
        };
        Self { shift: Estimate::mean(differences), moments, p_value: (up + down > 0).then_some(p_value), tolerance }
    }

    /// Allows for whole numbers having been rounded, as a day or a count is. Without this, a few games that all happen
    /// to differ by exactly 1 would seem to have no noise at all.
    pub fn allowing_for_rounding(mut self) -> Self {
        if let (Some(distribution), Some(p_value)) = (self.moments.distribution, &mut self.p_value) {
            // Each of the two rounded values of a pair adds a variance of 1/12.
            let least_error = (1.0 / 6.0 / (distribution.freedom() + 1.0)).sqrt();
            *p_value = p_value.max(2.0 * TAIL_SAFETY_FACTOR * distribution.sf(self.moments.mean.abs() / least_error));
        }
        self
    }

    /// Classifies tests together by the Holm-Bonferroni method, so that the chance of even one false positive among
    /// them is [`ALPHA`].
    pub fn classify(tests: &[&Self]) -> Vec<Change> {
        Self::classify_at(tests, ALPHA)
    }

    /// Like [`PairedTest::classify`], at another significance level.
    pub fn classify_at(tests: &[&Self], alpha: f64) -> Vec<Change> {
        let mut p_values: Vec<f64> = tests.iter().filter_map(|test| test.p_value).collect();
        p_values.sort_by(f64::total_cmp);
        let count = p_values.len();
        let is_rejected = |&(rank, p_value): &(usize, &f64)| *p_value < alpha / (count - rank) as f64;
        let threshold = p_values.iter().enumerate().take_while(is_rejected).last().map(|(_, &p_value)| p_value);
        let classify_one = |test: &&Self| match test.p_value {
            None if test.moments.mean.is_nan() => Change::Undecided,
            None => Change::Same,
            p_value if p_value <= threshold && test.moments.mean > 0.0 => Change::Higher,
            p_value if p_value <= threshold => Change::Lower,
            _ if test.moments.mean.abs() + test.moments.half_width(alpha / count as f64) < test.tolerance => {
                Change::Same
            }
            _ => Change::Undecided,
        };
        tests.iter().map(classify_one).collect()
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

    /// Uniform from -1 to 1, and the same on every run.
    fn noise(key: [u32; 3]) -> f64 {
        xxhash_rust::xxh3::xxh3_64(key.map(u32::to_le_bytes).as_flattened()) as f64 / 2f64.powi(63) - 1.0
    }

    fn changes(measures: impl Iterator<Item = Vec<f64>>) -> Vec<Change> {
        let tests: Vec<_> = measures.map(|differences| PairedTest::new(&differences, false, 0.01)).collect();
        PairedTest::classify(&Vec::from_iter(&tests))
    }

    #[test]
    fn no_wins_in_twenty_could_still_be_a_sixth() {
        // 3.8415 / (20 + 3.8415)
        assert_near(Estimate::rate(&[0.0; 20]), [0.0, 0.0, 0.1611]);
    }

    #[test]
    fn a_shift_in_a_rate_has_newcombes_interval() {
        // Six wins become six losses. Each Wilson interval reaches 3.8415 / 9.8415 inwards, and they add as squares.
        assert_near(Estimate::rate_shift(&[1.0; 6], &[0.0; 6]), [-1.0, -1.0, -1.0 + 0.3903 * 2f64.sqrt()]);
        // 38 of 50 (0.6259 to 0.8570) become 48 of 50 (0.8654 to 0.9890), with a correlation of -24 / sqrt(43776).
        let games = |counts: [usize; 3], flags: [f64; 3]| [0, 1, 2].map(|it| vec![flags[it]; counts[it]]).concat();
        let [before, after] = [[1.0, 0.0, 1.0], [1.0, 1.0, 0.0]].map(|flags| games([36, 12, 2], flags));
        assert_near(Estimate::rate_shift(&before, &after), [0.2, 0.0569, 0.3404]);
    }

    #[test]
    fn a_mean_has_students_interval_and_skips_missing_values() {
        // 2.776 x sqrt(2.5 / 5)
        assert_near(Estimate::mean(&[1.0, 2.0, f64::NAN, 3.0, 4.0, 5.0]), [3.0, 1.037, 4.963]);
    }

    #[test]
    fn the_median_of_twenty_lies_between_the_sixth_and_the_fifteenth() {
        assert_near(Estimate::percentile(&Vec::from_iter((1..=20).map(f64::from)), 0.5), [10.0, 6.0, 15.0]);
    }

    #[test]
    fn five_games_bound_no_median_and_infinity_sorts_last() {
        let median = Estimate::percentile(&[f64::INFINITY, 1.0, f64::INFINITY, 2.0, f64::INFINITY], 0.5);
        assert!(median.value == f64::INFINITY && median.low.is_nan() && median.high.is_nan(), "{median:?}");
    }

    #[test]
    fn two_hundred_measures_of_noise_seldom_give_a_false_positive() {
        let has_false_positive = |&run: &u32| {
            let measures = (0..200).map(|measure| (0..20).map(|game| noise([run, measure, game])).collect());
            changes(measures).iter().any(|it| matches!(it, Change::Higher | Change::Lower))
        };
        // The bound is 5% of 100 runs, plus two standard deviations. With no correction, nearly every run would have
        // one.
        assert!((0..100).filter(has_false_positive).count() <= 9);
    }

    #[test]
    fn each_kind_of_change_is_recognised() {
        let shifted = |by: f64, size: f64| (0..20).map(|game| by + size * noise([0, 0, game])).collect();
        let measures =
            [shifted(3.0, 1.0), shifted(-3.0, 1.0), shifted(0.0, 0.0), shifted(0.0, 0.001), shifted(0.0, 1.0)];
        assert_eq!(
            changes(measures.into_iter()),
            [Change::Higher, Change::Lower, Change::Same, Change::Same, Change::Undecided]
        );
    }

    #[test]
    fn five_games_that_move_alike_decide_nothing_and_six_do() {
        assert_eq!(changes([vec![1.0; 5], vec![1.0; 6]].into_iter()), [Change::Undecided, Change::Higher]);
    }
}
