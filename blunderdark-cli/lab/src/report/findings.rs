//! The sections of findings.

use super::{Section, row};
use crate::{
    findings::{FlaggedGame, Unused},
    measure::STUCK_AFTER_DAYS,
    observations::Observation,
    summary::Summary,
};

fn observations(title: &str, note: &str, subject: &str, found: &[Observation]) -> Section {
    let rows =
        found.iter().map(|it| row![it.player.as_deref().unwrap_or_default(), it.versions.join("; "), it.what, it.why]);
    Section::new(format!("{title}: {}", found.len()), note, 4).table(row!["Player", "Version", subject, "Why"], rows)
}

/// The findings that bear on how to read a sweep or a comparison.
pub fn caveats(summary: &Summary) -> [Section; 2] {
    let remarks = summary.findings.thresholds.iter().map(|it| {
        let player = it.player.as_deref().unwrap_or_default();
        format!("{}: {player} is held back under {}.\n{}.", it.what, it.versions.join("; "), it.why)
    });
    let note = "These bots never reach what was changed, or it is too small to matter.";
    [
        Section {
            remark: Vec::from_iter(remarks).join("\n"),
            ..Section::new("The sweep measured a bot's own threshold", "", 1)
        },
        observations("Numbers that change nothing", note, "Number", &summary.findings.no_effect),
    ]
}

/// For the first stuck game of each player and version, the unmet goals and what each priority waits for.
fn why_stuck(summary: &Summary) -> Section {
    let (mut rows, mut seen) = (Vec::new(), Vec::new());
    for game in &summary.findings.stuck {
        let Some(diagnosis) = game.diagnosis.as_ref().filter(|_| !seen.contains(&(&game.player, &game.version))) else {
            continue;
        };
        seen.push((&game.player, &game.version));
        let player = summary.plan.bots.iter().position(|bot| bot.as_str() == game.player).unwrap_or_default();
        let victory = diagnosis.victory.map(|id| format!("win {id}")).unwrap_or_default();
        let goals = diagnosis.unmet.iter().map(|goal| [victory.clone(), format!("needs: {goal}"), String::new()]);
        let waits = diagnosis
            .waits
            .iter()
            .map(|it| [it.goal.clone(), it.reason.clone(), summary.plan.locate_priority(player, &it.origin)]);
        rows.extend(
            goals.chain(waits).map(|[what, why, place]| row![game.player, game.version, game.game, what, place, why]),
        );
    }
    let note = "The unmet goals, and what each priority waits for at the end, in one game of each kind. `summary.json` has every game.";
    Section::new("Why they are stuck", note, 14)
        .table(row!["Player", "Version", "Seed", "To", "Where", "Waits for"], rows)
}

pub fn all(summary: &Summary) -> [Section; 8] {
    let cases = |title: &str, note: &str, cases: &[FlaggedGame]| {
        let rows = cases.iter().map(|it| row![it.player, it.version, it.why, it.replay]);
        Section::new(format!("{title}: {}", cases.len()), note, 3)
            .table(row!["Player", "Version", "Why", "Replay"], rows)
    };
    let unused = |title: &str, unused: &[Unused]| {
        let rows = unused.iter().map(|it| {
            row![
                it.player.as_deref().unwrap_or_default(),
                it.what.goal.as_ref().unwrap_or(&it.what.origin),
                it.what.location
            ]
        });
        let mut replays: Vec<_> = unused.iter().map(|it| format!("`{}`", it.replay)).collect();
        replays.dedup();
        Section::new(format!("{title}: {}", unused.len()), format!("To see for yourself: {}", replays.join(" ")), 3)
            .table(row!["Player", "What", "Where"], rows)
    };
    let stuck = format!(
        "A bot that has not won and has finished nothing for {STUCK_AFTER_DAYS} days, or a log that could not save up in time."
    );
    let found = &summary.findings;
    [
        cases("Games that got stuck", &stuck, &found.stuck),
        why_stuck(summary),
        observations(
            "Heavy overflow",
            "The store is too small, or there is too little to buy.",
            "Resource",
            &found.overflow,
        ),
        observations("Stock left unspent", "The player finds little to spend these on.", "Resource", &found.unspent),
        cases("Outliers", "Games far outside the middle half of their kind.", &found.outliers),
        unused("Priorities that never fired", &found.unfired_priorities),
        unused("Content that nobody used", &found.unused_content),
        unused("Rules that never took effect", &found.unused_rules),
    ]
}
