//! The short text of a verdict in `balance --watch`.

use blunderdark_files::counted;

use super::{changes, sections};
use crate::{
    statistics::MIN_GAMES_FOR_VERDICT,
    watch::{Outcome, Verdict},
};

const MAX_EDITS: usize = 5;
const MAX_SHIFTS: usize = 6;

pub fn text(verdict: &Verdict) -> String {
    let (games, mut lines) = (counted(verdict.games, "game"), Vec::new());
    if !verdict.is_follow_up {
        lines.extend(verdict.edits.iter().take(MAX_EDITS).map(|edit| format!("Edit: {edit}")));
        let more = verdict.edits.len().saturating_sub(MAX_EDITS);
        lines.extend((more > 0).then(|| format!("and {more} more")));
    }
    lines.push(match verdict.outcome {
        _ if verdict.is_follow_up && verdict.shifts.is_empty() => format!("Done, after {games}."),
        _ if verdict.is_follow_up => format!("Done, after {games}. Other bots' games changed too:"),
        Outcome::Identical if verdict.edits.is_empty() => {
            "Verdict: no change. The data plays as the baseline's does.".into()
        }
        Outcome::Identical => format!("Verdict: no change. No game differs, in {games}."),
        Outcome::Changed => format!("Verdict: changed, after {games}."),
        Outcome::Undecided if verdict.seeds < MIN_GAMES_FOR_VERDICT => {
            format!("Verdict: undecided. Games differ, but {}", changes::too_few(verdict.seeds, "seed"))
        }
        Outcome::Undecided => {
            format!("Verdict: undecided. Games differ, but {games} show no significant shift; more --seeds may.")
        }
    });
    if !verdict.shifts.is_empty() {
        let mut table = changes::shift_table(verdict.shifts.iter());
        table.printed = MAX_SHIFTS;
        lines.extend(table.text_lines());
    }
    if !verdict.targets.is_empty() {
        let table = sections::targets(&verdict.targets, false);
        lines.push(format!("{}{}", table.title, if verdict.is_final { "" } else { " so far" }));
        lines.extend(table.text_lines());
    }
    lines.join("\n")
}
