//! A number that a tuning may move: `--vary PATH=LOW..HIGH`.

use serde::{Deserialize, Serialize};

use crate::{Error, ranges::End};

/// A range is divided into at least this many steps, if the game data can hold values that fine.
const STEPS: f64 = 40.0;

/// Its numbers are in millionths.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knob {
    pub path: String,
    /// What is written before and after the number: `*` for a factor, and a unit such as `%`.
    prefix: String,
    unit: String,
    pub low: i64,
    pub high: i64,
    /// The value in the data as it is, which may be outside the range.
    pub current: i64,
    pub step: i64,
}

fn millionths(number: f64) -> i64 {
    (number * 1e6).round() as i64
}

impl Knob {
    /// `values` gives the text of each value that a path matches, and `check` tries an assignment on the data.
    pub fn parse(
        text: &str,
        values: &dyn Fn(&str) -> Vec<String>,
        check: &dyn Fn(&str) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let fail = |problem: &str| Error::BadKnob { text: text.into(), problem: problem.into() };
        let form =
            || fail("write PATH=LOW..HIGH, as in rooms.crystal-mine.cost.crystals=20..90 or rooms.*.cost=*0.5..*2");
        let (path, range) = text.split_once('=').ok_or_else(form)?;
        let (low, high) =
            range.split_once("..").and_then(|(low, high)| End::parse(low).zip(End::parse(high))).ok_or_else(form)?;
        let unit = if low.unit.is_empty() { high.unit } else { low.unit };
        if low.is_factor != high.is_factor || high.unit != unit || unit.contains(|it: char| it.is_ascii_digit()) {
            return Err(fail("both ends must be in the same unit, or both be factors"));
        }
        if millionths(low.number) >= millionths(high.number) || low.number.abs().max(high.number.abs()) > 1e12 {
            return Err(fail("LOW must be less than HIGH, and both within a million million of zero"));
        }
        let step = millionths(10f64.powf(((high.number - low.number) / STEPS).log10().floor())).max(1);
        let (prefix, unit) = (if low.is_factor { "*" } else { "" }.into(), unit.into());
        let [low, high] = [low.number, high.number].map(millionths);
        let mut knob = Self { path: path.trim().into(), prefix, unit, low, high, current: 1_000_000, step };
        [low, high].into_iter().try_for_each(|value| check(&knob.assignment(value)))?;
        if knob.prefix.is_empty() {
            let current = match &values(&knob.path)[..] {
                [only] => End::parse(only).filter(|it| it.unit == knob.unit).map(|it| it.number).ok_or_else(|| {
                    fail(&format!("the data has `{only}` there, so write the range in the same unit, or as factors"))
                })?,
                [] => {
                    return Err(fail("the data leaves this to its default; give it a value to move from, with --set"));
                }
                _ => return Err(fail("this path has several values, so write the range as factors, such as *0.5..*2")),
            };
            knob.current = millionths(current);
            // A count takes no fraction, and a price that is written in whole numbers should stay so if it can.
            let is_whole = [low, high, knob.current].iter().all(|it| it % 1_000_000 == 0);
            if step < 1_000_000
                && (is_whole && high - low >= 10_000_000 || check(&knob.assignment(low + step)).is_err())
            {
                knob.step = 1_000_000;
            }
        }
        Ok(knob)
    }

    /// The value in the range that is nearest to the current one.
    pub fn home(&self) -> i64 {
        self.current.clamp(self.low, self.high)
    }

    /// The nearest value that is in the range and is a whole number of steps, or else is the current value.
    pub fn rounded(&self, value: f64) -> i64 {
        let stepped = ((value / self.step as f64).round() as i64 * self.step).clamp(self.low, self.high);
        if (value - self.home() as f64).abs() <= (value - stepped as f64).abs() { self.home() } else { stepped }
    }

    /// How far a value is from the current one, as a share of that, or of the range if that is zero.
    pub fn change(&self, value: i64) -> f64 {
        (value - self.current).abs() as f64
            / if self.current == 0 { self.high - self.low } else { self.current.abs() } as f64
    }

    pub fn written(&self, value: i64) -> String {
        format!("{}{}{}", self.prefix, blunderdark_core::Amount::from_millionths(value), self.unit)
    }

    pub fn assignment(&self, value: i64) -> String {
        format!("{}={}", self.path, self.written(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knob(text: &str, current: &str) -> Result<Knob, Error> {
        Knob::parse(text, &|_| vec![current.into()], &|_| Ok(()))
    }

    #[test]
    fn values_keep_their_unit_and_are_rounded_to_a_readable_step() {
        let written =
            |text, current, value: f64| knob(text, current).map(|it| it.written(it.rounded(value * 1e6))).unwrap();
        assert_eq!(written("a=20..90", "30", 41.7), "42");
        assert_eq!(written("a=100..2000", "105", 1234.0), "1230");
        assert_eq!(written("a=100..2000", "105", 106.0), "105");
        assert_eq!(written("a=1..9/hour", "5/hour", 3.24), "3.2/hour");
        assert_eq!(written("a=*0.5..*2", "ignored", 7.0), "*2");
    }

    #[test]
    fn a_range_that_is_empty_or_in_another_unit_is_refused() {
        for (text, current) in
            [("a=5..5", "5"), ("a=9..1", "5"), ("a=1h..2d", "1h"), ("a=1h..9h", "1d"), ("a=*1..2", "1"), ("a=3", "1")]
        {
            assert!(matches!(knob(text, current), Err(Error::BadKnob { .. })), "{text}");
        }
    }
}
