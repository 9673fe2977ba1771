//! Points in time and lengths of time.

use core::{fmt, ops, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Amount, TextError, amount::read_amount, written_as_text};

/// A point in time, in ticks since midnight at the start of day 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tick(pub u32);

impl Tick {
    /// Later than any game lasts.
    pub const NEVER: Self = Self(u32::MAX);

    /// The time that has passed since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0))
    }

    /// The `nth` multiple of `period` after this tick, counting from 1.
    pub fn next_multiple(self, period: Ticks, nth: u32) -> Self {
        Self((self.0 / period.0).saturating_add(nth).saturating_mul(period.0))
    }
}

impl ops::Add<Ticks> for Tick {
    type Output = Self;
    fn add(self, ticks: Ticks) -> Self {
        Self(self.0.saturating_add(ticks.0))
    }
}

/// A number of ticks. How many make an hour is up to the ruleset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How long this much work takes at `speed`, where 1 is normal. It is rounded up, and is at least one tick.
    #[doc(hidden)]
    pub fn at_speed(self, speed: Amount) -> Self {
        let work = Amount::whole(self.0.into()).millionths().unsigned_abs();
        Self(u32::try_from(work.div_ceil(speed.millionths().max(1).unsigned_abs())).unwrap_or(u32::MAX).max(1))
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A length of time as people write it: ticks (`90`) or game time (`30m`, `9h`, `2d`, `1d 12h`).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Span(Length);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Length {
    Ticks(u32),
    Minutes(u32),
}

impl Span {
    /// A number of ticks.
    pub const fn ticks(ticks: u32) -> Self {
        Self(Length::Ticks(ticks))
    }

    /// A number of game minutes.
    pub const fn minutes(minutes: u32) -> Self {
        Self(Length::Minutes(minutes))
    }

    /// A number of game hours.
    pub const fn hours(hours: u32) -> Self {
        Self::minutes(hours.saturating_mul(60))
    }

    /// A number of game days.
    pub const fn days(days: u32) -> Self {
        Self::hours(days.saturating_mul(24))
    }

    /// A number of ticks as game time if it is a whole number of minutes, and otherwise as ticks.
    #[doc(hidden)]
    pub fn from_ticks(ticks: Ticks, ticks_per_minute: u32) -> Self {
        if ticks.0.is_multiple_of(ticks_per_minute) {
            Self::minutes(ticks.0 / ticks_per_minute)
        } else {
            Self::ticks(ticks.0)
        }
    }

    /// The length in ticks, where a game minute has `ticks_per_minute` of them.
    pub const fn in_ticks(self, ticks_per_minute: u32) -> Ticks {
        match self.0 {
            Length::Ticks(ticks) => Ticks(ticks),
            Length::Minutes(minutes) => Ticks(minutes.saturating_mul(ticks_per_minute)),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Length::Ticks(ticks) => write!(f, "{ticks}"),
            Length::Minutes(0) => f.write_str("0m"),
            Length::Minutes(minutes) => {
                let parts = [(minutes / 1440, 'd'), (minutes / 60 % 24, 'h'), (minutes % 60, 'm')];
                for (index, (count, unit)) in parts.into_iter().filter(|&(count, _)| count > 0).enumerate() {
                    write!(f, "{}{count}{unit}", if index > 0 { " " } else { "" })?;
                }
                Ok(())
            }
        }
    }
}

impl FromStr for Span {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        read_span(&text.trim().to_lowercase()).map_err(|cause| TextError::new(text, "a length of time", cause))
    }
}

fn read_span(text: &str) -> Result<Span, &'static str> {
    const FORM: &str = "write ticks or game time, as in 90, 30m, 9h or 2d";
    let number =
        |text: &str| match text.parse::<u32>().map(|it| Amount::whole(it.into())).or_else(|_| read_amount(text)) {
            Ok(amount) if amount < Amount::ZERO => Err("time only runs forwards"),
            Err(_) if !text.contains(',') => Err(FORM),
            other => other,
        };
    let whole = |amount: Amount, cause| match u32::try_from(amount.floor()) {
        Ok(count) if Amount::whole(count.into()) == amount => Ok(count),
        Ok(_) => Err(cause),
        Err(_) => Err("it is longer than any game"),
    };
    let bare = text.strip_suffix("ticks").or(text.strip_suffix("tick")).unwrap_or(text);
    if !bare.contains(char::is_alphabetic) {
        return whole(number(bare)?, "ticks are whole").map(Span::ticks);
    }
    let (mut rest, mut minutes) = (text, Amount::ZERO);
    while !rest.is_empty() {
        let (count, tail) = rest.split_at(rest.find(char::is_alphabetic).ok_or(FORM)?);
        let (unit, tail) = tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        minutes += number(count)?.times(match unit {
            "m" | "min" | "mins" | "minute" | "minutes" => 1,
            "h" | "hr" | "hrs" | "hour" | "hours" => 60,
            "d" | "day" | "days" => 1440,
            _ => return Err(FORM),
        });
        rest = tail;
    }
    whole(minutes, "it is not a whole number of minutes").map(Span::minutes)
}

written_as_text!(Span, "1h");

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn spans_are_read_as_people_type_them() {
        for (text, span) in [
            ("90", Span::ticks(90)),
            ("90 ticks", Span::ticks(90)),
            ("30m", Span::minutes(30)),
            ("1.5 Hours", Span::minutes(90)),
            ("1d 12h", Span::hours(36)),
            ("2 days", Span::days(2)),
        ] {
            assert_eq!(text.parse(), Ok(span), "{text}");
        }
        for text in ["", "h", "-1h", "1.5", "0.5m", "1h 30", "3w", "1,5h", "9999999999d"] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_span_prints_in_its_largest_units() {
        assert_eq!(Span::minutes(1501).to_string(), "1d 1h 1m");
    }

    #[test]
    fn game_time_scales_with_the_ruleset_and_ticks_do_not() {
        assert_eq!((Span::hours(1).in_ticks(5), Span::ticks(90).in_ticks(5)), (Ticks(300), Ticks(90)));
    }

    #[test]
    fn five_hours_at_130_percent_round_up_to_231_ticks() {
        assert_eq!(Ticks(300).at_speed("1.3".parse().unwrap()), Ticks(231));
    }
}
