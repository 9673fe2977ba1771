//! Lists and tables in plain English text.

use alloc::{string::String, vec, vec::Vec};
use core::fmt::{self, Write};

/// Joins items with commas and a conjunction: `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl fmt::Display>, conjunction: &str) -> String {
    let (mut text, mut items) = (String::new(), items.into_iter().enumerate().peekable());
    while let Some((index, item)) = items.next() {
        // Writing to a string can't fail.
        let _ = match (index, items.peek()) {
            (0, _) => write!(text, "{item}"),
            (_, Some(_)) => write!(text, ", {item}"),
            (_, None) => write!(text, " {conjunction} {item}"),
        };
    }
    text
}

/// Puts the indefinite article before a noun: `a Mine`, `an Altar`.
pub fn with_article(noun: &str) -> String {
    let sound = noun.to_ascii_lowercase();
    let starts_with_vowel = sound.starts_with(['a', 'e', 'i', 'o', 'u']) && !sound.starts_with("uniq");
    [if starts_with_vowel { "an " } else { "a " }, noun].concat()
}

/// The plural of a noun: `Mines`, `Libraries`, `Fortresses`, `Barracks`.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => [stem, "ies"].concat(),
        _ if ["ch", "sh", "ss", "us", "x"].iter().any(|ending| noun.ends_with(ending)) => [noun, "es"].concat(),
        _ if noun.ends_with('s') => noun.into(),
        _ => [noun, "s"].concat(),
    }
}

/// Writes rows in aligned columns under their headings. A heading that starts with `>` makes its column right-aligned.
pub fn table<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> fmt::Result {
    let mut lines: Vec<[String; N]> = vec![headings.map(|heading| heading.trim_start_matches('>').into())];
    lines.extend(rows);
    let widths: [usize; N] =
        core::array::from_fn(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0));
    for cells in &lines {
        let mut line = String::new();
        for ((cell, heading), width) in cells.iter().zip(headings).zip(widths) {
            match heading.starts_with('>') {
                true => write!(line, "{cell:>width$}  ")?,
                false => write!(line, "{cell:width$}  ")?,
            }
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_its_conjunction_before_the_last_item() {
        assert_eq!([0, 1, 2, 3].map(|count| list(&["a", "b", "c"][..count], "or")), ["", "a", "a or b", "a, b or c"]);
    }

    #[test]
    fn nouns_get_their_articles_and_plurals() {
        assert_eq!(["Mine", "Altar", "unique room"].map(with_article), ["a Mine", "an Altar", "a unique room"]);
        assert_eq!(["Lich", "Library", "Day", "Barracks"].map(plural), ["Liches", "Libraries", "Days", "Barracks"]);
        assert_eq!(["Fortress", "Nexus"].map(plural), ["Fortresses", "Nexuses"]);
    }
}
