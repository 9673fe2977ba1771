//! Formatting text for terminals and reports.

use std::fmt::Display;

/// Replaces control characters, so that a file name or other user text can't send escape sequences to a terminal.
pub fn sanitize(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// Escapes DEL and the C1 control characters, which JSON allows in strings and a terminal would obey. The JSON's
/// meaning does not change.
pub fn escape_json(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(letter)),
            _ => text.push(letter),
        }
    }
    text
}

/// A count and its noun: `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Lays out rows as lines of text, with each column as wide as its widest cell.
pub fn columns<S: AsRef<str>>(rows: &[impl AsRef<[S]>]) -> Vec<String> {
    let width =
        |column| rows.iter().filter_map(|row| Some(row.as_ref().get::<usize>(column)?.as_ref().chars().count())).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let cell = |(cell, &width): (&S, &usize)| format!("{:width$}  ", cell.as_ref());
    rows.iter().map(|row| row.as_ref().iter().zip(&widths).map(cell).collect::<String>().trim_end().into()).collect()
}
