//! A range of values in a sweep: `30..90`, `30..90:10`, `30..90#4`, `5/hour..9/hour` or `*0.5..*2`.

/// How many values a range has unless it gives a step or a count.
const USUAL_COUNT: usize = 5;

/// A number, and the text around it.
pub struct End<'a> {
    pub is_factor: bool,
    has_plus: bool,
    pub number: f64,
    pub unit: &'a str,
}

impl<'a> End<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (is_factor, text) = text.trim().strip_prefix('*').map_or((false, text.trim()), |rest| (true, rest.trim()));
        let length = text.find(|it: char| !(it.is_ascii_digit() || "+-.".contains(it))).unwrap_or(text.len());
        let number = text[..length].parse().ok().filter(|it: &f64| it.is_finite())?;
        Some(Self { is_factor, has_plus: text.starts_with('+'), number, unit: text[length..].trim() })
    }
}

/// Whether a value is meant as a range, which is so if it begins with a number and has `..` in it.
pub fn is_range(text: &str) -> bool {
    text.split_once("..").is_some_and(|(first, _)| End::parse(first).is_some())
}

/// The values of a range, of which there may be at most `limit`.
pub fn expand(text: &str, limit: usize) -> Result<Vec<String>, String> {
    let form = || format!("`{text}` is not a range; write 30..90, 30..90:10 for a step, or 30..90#4 for a count");
    let (ends, spacing) = text.split_at(text.find([':', '#']).unwrap_or(text.len()));
    let (first, last) = ends.split_once("..").filter(|(_, last)| !last.starts_with('.')).ok_or_else(form)?;
    let (first, last) = End::parse(first).zip(End::parse(last)).ok_or_else(form)?;
    let unit = if first.unit.is_empty() { last.unit } else { first.unit };
    if first.is_factor != last.is_factor || last.unit != unit || unit.contains(|it: char| it.is_ascii_digit()) {
        return Err(format!("both ends of `{text}` must be in the same unit, or both be factors"));
    }
    let (from, length) = (first.number, last.number - first.number);
    if length == 0.0 {
        return Err(format!("the ends of `{text}` are the same"));
    }
    let too_many = || format!("`{text}` has more than {limit} values");
    let spaced = |count: usize| {
        let shares = (0..count).map(|index| index as f64 / (count - 1) as f64);
        // Halving is as large a change as doubling, so factors are spaced by their ratio.
        let is_geometric = first.is_factor && from > 0.0 && last.number > 0.0;
        let inner = |share: f64| {
            let factor = from * (last.number / from).powf(share);
            let scale = 10f64.powi(2 - factor.log10().floor() as i32);
            (factor * scale).round() / scale
        };
        let value =
            |share| if is_geometric && 0.0 < share && share < 1.0 { inner(share) } else { from + length * share };
        Vec::from_iter(shares.map(value))
    };
    let numbers = match spacing.split_at(spacing.len().min(1)) {
        (":", step) => {
            let step = End::parse(step).filter(|it| it.number != 0.0 && !it.is_factor && [unit, ""].contains(&it.unit));
            let step = step.ok_or_else(form)?.number.abs().copysign(length);
            let steps = Some((length / step + 1e-9).floor()).filter(|&it| it < limit as f64).ok_or_else(too_many)?;
            if steps < 1.0 {
                return Err(format!("the step of `{text}` is longer than the range"));
            }
            Vec::from_iter((0..=steps as u32).map(|index| from + step * f64::from(index)))
        }
        ("#", count) => {
            let count = count.trim().parse().ok().filter(|&it: &usize| it >= 2).ok_or_else(form)?;
            spaced(Some(count).filter(|&it| it <= limit).ok_or_else(too_many)?)
        }
        // Many numbers must be whole, so whole ends give whole values.
        _ if !first.is_factor && from.fract() == 0.0 && length.fract() == 0.0 => {
            spaced(USUAL_COUNT).into_iter().map(f64::round).collect()
        }
        _ => spaced(USUAL_COUNT),
    };
    let written = |number: f64| {
        let is_signed = (first.has_plus || last.has_plus) && number >= 0.0;
        let prefix = if first.is_factor {
            "*"
        } else if is_signed {
            "+"
        } else {
            ""
        };
        format!("{prefix}{}{unit}", (number * 1e6).round() / 1e6 + 0.0)
    };
    let mut values = Vec::from_iter(numbers.into_iter().map(written));
    values.dedup();
    Ok(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_has_five_values_or_its_step_or_its_count() {
        for (range, values) in [
            ("30..90", "30 45 60 75 90"),
            ("1..3", "1 2 3"),
            ("90..30:25", "90 65 40"),
            ("0.1..0.3:0.1", "0.1 0.2 0.3"),
            ("0..1#3", "0 0.5 1"),
            ("5..9/hour:2", "5/hour 7/hour 9/hour"),
            ("-10%..+10%#3", "-10% +0% +10%"),
            ("*0.5..*2", "*0.5 *0.707 *1 *1.41 *2"),
            ("*1..*2:0.5", "*1 *1.5 *2"),
        ] {
            assert_eq!(expand(range, 400).unwrap().join(" "), values);
        }
    }

    #[test]
    fn a_bad_range_names_its_fault() {
        for (range, words) in [
            ("30..", "not a range"),
            ("30...90", "not a range"),
            ("30..90:0", "not a range"),
            ("30..90#1", "not a range"),
            ("1h..2d", "same unit"),
            ("*1..2", "same unit"),
            ("3..3", "are the same"),
            ("1..2:5", "longer than"),
            ("0..400:1", "more than 400"),
        ] {
            assert!(expand(range, 400).unwrap_err().contains(words), "{range}");
        }
    }
}
