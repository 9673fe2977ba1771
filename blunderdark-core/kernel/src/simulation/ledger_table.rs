//! The table of income and spending in a report.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::fmt;

use super::Books;
use crate::{
    text::Names,
    values::{Amount, Name, Total, prose},
};

/// Writes a table of income and spending by source, largest first. It writes nothing if there has been none.
pub fn write_ledger(ledger: &BTreeMap<Name, Books>, names: &Names, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut rows: Vec<[String; 5]> = Vec::new();
    for (id, books) in ledger {
        let sides = [&books.income, &books.spending].map(|side| {
            let mut side: Vec<(&String, &Total)> = side.iter().collect();
            side.sort_by(|a, b| b.1.cmp(a.1));
            side
        });
        for line in 0..sides[0].len().max(sides[1].len()) {
            let [[income, source], [spent, purpose]] = sides.each_ref().map(|side| {
                side.get(line)
                    .map(|&(source, &total)| [format_amount(total), source_title(source, names)])
                    .unwrap_or_default()
            });
            rows.push([
                if line == 0 { names.of_term("resource", *id) } else { String::new() },
                income,
                source,
                spent,
                purpose,
            ]);
        }
    }
    if rows.is_empty() {
        return Ok(());
    }
    prose::table(f, ["Ledger", ">Income", "from", ">Spent", "on"], rows)?;
    writeln!(f)
}

/// Formats an amount that is not negative for a table: with exactly two decimal places, or as a dash if it is zero.
pub fn format_amount(amount: impl Into<Total>) -> String {
    match amount.into().millionths() {
        0 => "-".into(),
        millionths => {
            let hundredths = millionths / i128::from(Amount::ONE.millionths() / 100);
            format!("{}.{:02}", hundredths / 100, hundredths % 100)
        }
    }
}

/// Formats `room:crystal-mine/gold-veins` as `Crystal Mine (Gold Veins)`. A plain source such as `meals` stays as it
/// is.
fn source_title(id: &str, names: &Names) -> String {
    let title = |kind, id| names.of_term(kind, Name::from_words(format_args!("{id}")));
    match id.split_once(':').map(|(kind, entry)| (kind, entry, entry.split_once('/'))) {
        None => id.into(),
        Some((kind, entry, None)) => title(kind, entry),
        Some((kind, _, Some((entry, part)))) => format!("{} ({})", title(kind, entry), title("rule", part)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_has_two_places_and_is_truncated() {
        assert_eq!(
            ["0", "7", "7.059"].map(|text| format_amount(text.parse::<Amount>().unwrap())),
            ["-", "7.00", "7.05"]
        );
    }

    #[test]
    fn a_source_is_titled_by_its_entry_and_its_rule() {
        let sources = ["meals", "room:altar", "room:crystal-mine/gold-veins"];
        assert_eq!(
            sources.map(|it| source_title(it, &Names::default())),
            ["meals", "Altar", "Crystal Mine (Gold Veins)"]
        );
    }
}
