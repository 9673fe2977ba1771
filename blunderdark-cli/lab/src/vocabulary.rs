//! Which names are measures. A name is checked before any game is played, as far as a game's first state can tell.

use blunderdark_core::Name;
use blunderdark_data::{Target, suggest};
use serde_json::Value as Json;

use crate::{
    figures,
    measure::{MeasureKind, split_day},
    plan::Plan,
};

/// What the measures of a run can be called.
pub struct Vocabulary<'a> {
    plan: &'a Plan,
    /// The reports of the states in which games begin.
    reports: Vec<&'a Json>,
    /// The measures that can be listed.
    known: Vec<String>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(plan: &'a Plan, reports: Vec<&'a Json>, event_kinds: &[Name]) -> Self {
        let mut known = plan.measures();
        known.retain(|measure| split_day(measure).1.is_none());
        known.extend(plan.resources.iter().map(|id| format!("overflow-share.{id}")));
        known.extend(event_kinds.iter().map(|kind| format!("events.{kind}")));
        for report in &reports {
            known.extend(figures::stocks(report, &plan.resources).map(|(id, _)| format!("stock.{id}")));
        }
        let mut seen = std::collections::BTreeSet::new();
        known.retain(|measure| seen.insert(measure.clone()));
        Self { plan, reports, known }
    }

    /// The measure that `written` names, in its standard spelling, or else advice.
    pub fn find(&self, written: &str) -> Result<String, String> {
        let (base, day) = split_day(written.trim());
        let base = self.find_base(base)?;
        match day {
            None => Ok(base),
            Some(_) if MeasureKind::of(&base) == MeasureKind::Day || matches!(&*base, "stuck" | "refused" | "late") => {
                Err(format!("`{base}` is of a whole game, so it takes no day"))
            }
            Some(day) if day > self.plan.days => {
                Err(format!("the games end after day {}; use an earlier day, or more --days", self.plan.days))
            }
            Some(day) => Ok(format!("{base}.{day}")),
        }
    }

    fn find_base(&self, written: &str) -> Result<String, String> {
        let among = |written| Target::measure_among(written, &self.known);
        if let Some(measure) = among(written) {
            return Ok(measure.into());
        }
        // A ledger's sources and an event's fields are not known until a game has them.
        if let Some((head, last)) = written.rsplit_once('.')
            && let Some(head) = among(head)
            && ["income.", "spending.", "events."].iter().any(|word| head.starts_with(word))
            && head.matches('.').count() == 1
            && !last.trim().is_empty()
        {
            return Ok(format!("{head}.{}", last.trim()));
        }
        let mut near = self.known.clone();
        let keys = Vec::from_iter(written.split('.').map(str::trim));
        let found = self.reports.iter().find_map(|report| self.find_path(report, String::new(), &keys, &mut near));
        found.ok_or_else(|| {
            near.sort();
            near.dedup();
            let count = format!("{written}.count");
            if near.contains(&count) {
                return format!("that is a list, whose length is `{count}`");
            }
            suggest(written, &near).unwrap_or_else(|| {
                "a measure is a column of games.csv, or the path of a number in `play --json`".into()
            })
        })
    }

    /// Follows `keys` down from `value`, whose own path is `prefix`. Where they go wrong, it adds the paths that were
    /// possible to `near`.
    fn find_path(&self, value: &Json, prefix: String, keys: &[&str], near: &mut Vec<String>) -> Option<String> {
        let Some((&key, rest)) = keys.split_first() else {
            near.extend(value.is_array().then(|| format!("{prefix}count")));
            near.extend(value.as_object().into_iter().flatten().map(|(key, _)| format!("{prefix}{key}")));
            return (value.is_null() || figures::number(value).is_some()).then(|| prefix.trim_end_matches('.').into());
        };
        let own = Vec::from_iter(value.as_object().into_iter().flatten().map(|(key, _)| key.clone()));
        let key = Target::measure_among(key, &own).unwrap_or(key);
        if let Some(child) = figures::child(value, key) {
            return self.find_path(child, format!("{prefix}{key}."), rest, near);
        }
        // What is empty at the start may be filled later, and any list may gain an item.
        let may_appear = match value {
            Json::Null => true,
            Json::Array(_) => key == "count" && rest.is_empty() || key != "count" && !rest.is_empty(),
            Json::Object(fields) if !prefix.is_empty() => {
                let is_currency = |key: &str| self.plan.resources.iter().any(|id| id.as_str() == key);
                fields.is_empty() || is_currency(key) && fields.keys().all(|key| is_currency(key))
            }
            _ => false,
        };
        near.extend(
            own.iter().map(|key| format!("{prefix}{key}")).chain(value.is_array().then(|| format!("{prefix}count"))),
        );
        (may_appear && keys.iter().all(|key| !key.is_empty())).then(|| format!("{prefix}{}", keys.join(".")))
    }
}
