//! Hourly rates.

use core::{fmt, str::FromStr};

use super::{Amount, TextError, amount::read_amount, written_as_text};

/// An amount per game hour, written `5/hour` or `120/day`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rate(pub Amount);

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        f.write_str("/hour")
    }
}

impl FromStr for Rate {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        let error = |cause| TextError::new(text, "a rate", cause);
        let lower = text.to_lowercase();
        let parts = lower.split_once('/').or_else(|| lower.split_once(" per "));
        let (number, unit) = parts.ok_or_else(|| error("it needs a unit, as in 5/hour"))?;
        let amount = read_amount(number).map_err(error)?;
        match unit.trim() {
            "h" | "hr" | "hour" => Ok(Self(amount)),
            "d" | "day" if amount.0 % 24 == 0 => Ok(Self(Amount(amount.0 / 24))),
            "d" | "day" => Err(error("it does not divide exactly into 24 hours, so give it by the hour")),
            "m" | "min" | "minute" => Err(error("a minute could be real or game time, so give it by the game hour")),
            _ => Err(error("the unit is /hour or /day")),
        }
    }
}

written_as_text!(Rate, "1/hour");

#[cfg(test)]
mod tests {
    use super::*;

    use alloc::string::ToString;

    #[test]
    fn a_rate_must_come_to_an_exact_amount_per_game_hour() {
        assert_eq!("120 per Day".parse(), Ok(Rate(Amount::whole(5))));
        assert!("5/min".parse::<Rate>().unwrap_err().to_string().contains("real or game time"));
        assert!("5/day".parse::<Rate>().unwrap_err().to_string().contains("exactly"));
    }
}
