//! Explaining a change by the sources in the ledger that moved most.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    comparison::Shift,
    measure::ledger_line,
    plan::Plan,
    statistics::{Change, Estimate},
};

/// The most sources that are listed for each player.
const MAX_SOURCES: usize = 8;
/// A line that moved by less than this share of its resource's income or spending explains nothing.
const MIN_SHARE: f64 = 0.01;

/// How a change moved all that one source gives to a player and takes from it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SourceShift {
    /// The bot's id, or `logs`.
    pub player: String,
    /// The source, as the ledger names it.
    pub source: String,
    /// Whether an edit is to the source itself, which makes it a cause and not a consequence.
    pub edited: bool,
    /// Its lines in the ledger, with the largest share first.
    pub lines: Vec<LedgerShift>,
}

/// The shift in one line of the ledger.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LedgerShift {
    /// `income` or `spending`.
    pub side: String,
    /// The resource's id.
    pub resource: String,
    /// The mean of the paired differences.
    pub shift: Estimate,
    /// The size of the shift, as a share of all the resource's income or spending, before or after, whichever is more.
    pub share: f64,
    /// Whether the shift is significant.
    pub verdict: Change,
}

/// For each player, the sources that moved most, by the sum of their lines' shares. Edited sources come first.
pub fn moved(plan: &Plan, shifts: &[Shift]) -> Vec<SourceShift> {
    let mut all = Vec::new();
    for shifts in shifts.chunk_by(|a, b| a.player == b.player) {
        let totals = BTreeMap::from_iter(shifts.iter().map(|it| (it.measure.as_str(), it.before.max(it.after))));
        let mut sources = BTreeMap::<&str, Vec<LedgerShift>>::new();
        for it in shifts {
            let Some([side, resource, source]) = ledger_line(&it.measure) else { continue };
            let total = totals.get(format!("{side}.{resource}").as_str()).copied().unwrap_or(f64::NAN);
            let share = (it.shift.value.abs() / total * 1e4).round() / 1e4;
            // A shift whose interval includes zero may be only luck.
            let may_be_luck = it.shift.low <= 0.0 && it.shift.high >= 0.0;
            if share >= MIN_SHARE && !may_be_luck {
                let (side, resource) = (side.into(), resource.into());
                sources.entry(source).or_default().push(LedgerShift {
                    side,
                    resource,
                    shift: it.shift,
                    share,
                    verdict: it.verdict,
                });
            }
        }
        let mut sources = Vec::from_iter(sources.into_iter().map(|(source, mut lines)| {
            lines.sort_by(|a, b| b.share.total_cmp(&a.share));
            SourceShift {
                player: shifts[0].player.clone(),
                source: source.into(),
                edited: is_edited(plan, source),
                lines,
            }
        }));
        let weight = |it: &SourceShift| it.lines.iter().map(|line| line.share).sum::<f64>();
        sources.sort_by(|a, b| b.edited.cmp(&a.edited).then(weight(b).total_cmp(&weight(a))));
        all.extend(sources.into_iter().take(MAX_SOURCES));
    }
    all
}

/// Whether an edit's path leads through the entry that a source such as `room:mine/deep-shaft` ends in.
fn is_edited(plan: &Plan, source: &str) -> bool {
    let Some((_, id)) = source.rsplit_once([':', '/']) else { return false };
    plan.edits.iter().any(|edit| {
        edit.split(':').next().unwrap_or_default().split('.').skip(1).step_by(2).take(2).any(|key| key == id)
    })
}
