//! Formatting statistics as text.

use blunderdark_data::Target;
use blunderdark_files::counted;

use crate::{
    comparison::Shift,
    measure::MeasureKind,
    plan::Shard,
    statistics::{Change, Estimate},
    summary::{Percentiles, Summary, to_f64},
};

pub fn subtitle(summary: &Summary) -> String {
    let plan = &summary.plan;
    let rounds = match plan.logs.len() {
        0 => format!("{} from {}", counted(plan.rounds, "seed"), plan.first_seed),
        logs => counted(logs, "log"),
    };
    let shard = if summary.shard == Shard::WHOLE {
        String::new()
    } else {
        format!(" These games are only shard {} of that.", summary.shard)
    };
    let (games, days) = (counted(summary.games, "game"), counted(plan.days as usize, "day"));
    format!("{games} of {days}: {rounds}, {} of the data.{shard}", counted(plan.versions.len(), "version"))
}

/// Formats a number to about three significant figures.
pub fn number(value: f64) -> String {
    let (scaled, unit) = match value.abs() {
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    let decimals = usize::from(scaled.abs() < 100.0) + usize::from(scaled.abs() < 10.0);
    let text = format!("{scaled:.decimals$}");
    match if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text } {
        "-0" => "0".into(),
        digits => format!("{digits}{unit}"),
    }
}

pub fn value(kind: MeasureKind, value: f64) -> String {
    match kind {
        _ if value.is_nan() => "?".into(),
        _ if value.is_infinite() => "never".into(),
        MeasureKind::Flag | MeasureKind::Share => format!("{}%", number((value * 1000.0).round() / 10.0)),
        _ => number(value),
    }
}

pub fn percent(share: f64) -> String {
    value(MeasureKind::Share, share)
}

/// A shift in proportion to the value before: `-40%`, `×12` or `from 0`. A rate's shift is a percentage already.
pub fn relative(it: &Shift) -> String {
    let ratio = it.after / it.before;
    match MeasureKind::of(&it.measure) {
        MeasureKind::Flag | MeasureKind::Share => String::new(),
        _ if it.before == 0.0 && it.after != 0.0 => "from 0".into(),
        _ if ratio.is_nan() || it.before < 0.0 || ratio == 1.0 => String::new(),
        _ if ratio >= 3.0 => format!("×{}", number(ratio)),
        _ => format!("{}{}", if ratio > 1.0 { "+" } else { "" }, percent(ratio - 1.0)),
    }
}

/// Formats an estimate and its interval: `62% (48% to 74%)`.
pub fn estimate(kind: MeasureKind, it: Estimate) -> String {
    let [middle, low, high] = [it.value, it.low, it.high].map(|number| value(kind, number));
    match () {
        () if it.value.is_nan() => "-".into(),
        () if low == high => middle,
        () => format!("{middle} ({low} to {high})"),
    }
}

pub fn shift(kind: MeasureKind, it: Estimate) -> String {
    format!("{}{}", if it.value > 0.0 { "+" } else { "" }, estimate(kind, it))
}

pub fn percentiles(kind: MeasureKind, percentiles: Option<Percentiles>) -> [String; 3] {
    percentiles.map(|it| [it.p10, it.p50, it.p90].map(|it| estimate(kind, it))).unwrap_or_default()
}

pub fn change(change: Change) -> &'static str {
    match change {
        Change::Higher => "higher",
        Change::Lower => "lower",
        Change::Same => "the same",
        Change::Undecided => "undecided",
    }
}

/// What a target asks for: `day.tier-2 from 31 to 60 in 80% of games`.
pub fn requirement(target: &Target) -> String {
    let bounds =
        match [target.at_least, target.at_most].map(|it| Some(value(MeasureKind::of(&target.measure), to_f64(it?)))) {
            [Some(least), Some(most)] => format!("from {least} to {most}"),
            [Some(least), None] => format!("at least {least}"),
            [None, most] => format!("at most {}", most.unwrap_or_default()),
        };
    let share = target.share.map(|share| format!(" in {} of games", value(MeasureKind::Share, to_f64(share))));
    format!("{} {bounds}{}", target.measure, share.unwrap_or_default())
}
