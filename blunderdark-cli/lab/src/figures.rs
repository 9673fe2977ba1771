//! Reading numbers out of a game's report, as `play --json` prints it.

use blunderdark_core::{Amount, Name, Percent, Total};
use serde_json::Value as Json;

/// The number that a value holds. Amounts and percentages are text in JSON, and `true` counts as 1.
pub fn number(value: &Json) -> Option<Total> {
    match value {
        Json::Bool(holds) => Some(Amount::whole(i64::from(*holds)).into()),
        Json::Number(number) => number.to_string().parse().ok(),
        Json::String(text) if text.ends_with('%') => text.parse::<Percent>().ok().map(|it| it.ratio().into()),
        Json::String(text) => text.parse().ok(),
        _ => None,
    }
}

/// What a list's item is called in a path.
pub fn label(item: &Json) -> Option<&str> {
    item["id"].as_str().or_else(|| item["name"].as_str())
}

/// A field of an object, or an item of a list.
pub fn child<'a>(value: &'a Json, key: &str) -> Option<&'a Json> {
    match (value, key) {
        (Json::Array(items), "first") => items.first(),
        (Json::Array(items), "last") => items.last(),
        (Json::Array(items), _) => {
            items.iter().find(|item| label(item) == Some(key)).or_else(|| items.get(key.parse::<usize>().ok()?))
        }
        _ => value.get(key),
    }
}

/// The number at a dotted path. `count` is the length of a list.
pub fn at(value: &Json, path: &str) -> Option<Total> {
    match (path.split_once('.'), value) {
        (Some((key, rest)), _) => at(child(value, key)?, rest),
        (None, Json::Array(items)) if path == "count" => Some(Amount::from_count(items.len()).into()),
        (None, _) => number(child(value, path)?),
    }
}

/// The report's stocks: its `resources`, and any other table of amounts that is about something else, such as items.
/// A table that repeats a currency, such as that of rates, holds no stocks.
pub fn stocks<'a>(report: &'a Json, currencies: &'a [Name]) -> impl Iterator<Item = (&'a String, &'a Json)> {
    let tables = report.as_object().into_iter().flatten().filter_map(|(key, value)| Some((key, value.as_object()?)));
    let tables = tables.filter(|(key, table)| {
        *key == "resources"
            || table.values().all(|it| it.is_string() && number(it).is_some())
                && !currencies.iter().any(|id| table.contains_key(id.as_str()))
    });
    tables.flat_map(|(_, table)| table)
}

/// The paths that sum a game up: the counts at the top of its report, the lengths of its lists, and its groups of
/// counts, such as a census.
pub fn outline(report: &Json) -> Vec<String> {
    let mut paths = Vec::new();
    for (key, value) in report.as_object().into_iter().flatten().filter(|(key, _)| *key != "date") {
        match value {
            Json::Number(_) => paths.push(key.clone()),
            // A list of numbers is a position or a size.
            Json::Array(items) if !items.iter().any(Json::is_number) => paths.push(format!("{key}.count")),
            Json::Object(fields) => {
                paths.extend(fields.iter().filter(|(_, it)| it.is_number()).map(|(field, _)| format!("{key}.{field}")));
            }
            _ => {}
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn report() -> Json {
        json!({
            "date": {"day": 3}, "level": 4, "light": "50%", "size": [8, 9], "swarm": {"bees": 7, "meals": "1.5"},
            "hives": [{"name": "old", "full": true}, {"name": "new", "full": false}],
            "resources": {"honey": "2.5"}, "rates": {"honey": "9"}, "items": {"jars": "3"},
        })
    }

    #[test]
    fn a_path_reads_counts_amounts_percentages_flags_and_lengths() {
        let paths = ["level", "light", "swarm.meals", "hives.count", "hives.old.full", "hives.1.full", "size.last"];
        let found = paths.map(|path| at(&report(), path).unwrap().to_string());
        assert_eq!(found, ["4", "0.5", "1.5", "2", "1", "0", "9"]);
        assert_eq!([at(&report(), "hives.old.name"), at(&report(), "swarm.wasps")], [None; 2]);
    }

    #[test]
    fn items_are_stocks_and_rates_are_not() {
        let (report, currencies) = (report(), ["honey".parse().unwrap()]);
        let mut found = Vec::from_iter(stocks(&report, &currencies).map(|(id, stock)| format!("{id} {stock}")));
        found.sort();
        assert_eq!(found, ["honey \"2.5\"", "jars \"3\""]);
    }

    #[test]
    fn the_outline_has_counts_and_lengths() {
        let mut paths = outline(&report());
        paths.sort();
        assert_eq!(paths, ["hives.count", "level", "swarm.bees"]);
    }
}
