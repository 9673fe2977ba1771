//! The report of `balance --target`.

use blunderdark_files::counted;
use serde_json::json;

use super::{Section, page, wording::estimate};
use crate::{
    Error,
    folder::Folder,
    measure::MeasureKind,
    sieges::{Matchup, SiegeReport},
};

pub fn write(matchups: Vec<Matchup>, out: &Folder) -> Result<SiegeReport, Error> {
    let summary = json!({"version": 1, "ruleset": "farm", "matchups": matchups});
    // Ids and numbers can't begin a formula, so the cells need no escaping.
    out.spreadsheet.write_with(|file| {
        let mut csv = csv::Writer::from_writer(file);
        csv.write_record(["target", "seed", "version", "won", "losses", "slain", "beats"])?;
        for (matchup, (seed, it)) in
            matchups.iter().flat_map(|matchup| matchup.battles.iter().map(move |it| (matchup, it)))
        {
            csv.serialize((it.target, seed, matchup.version, u8::from(it.won), it.losses, it.slain, it.beats))?;
        }
        csv.flush()
    })?;
    out.summary.write(format!("{summary:#}\n"))?;

    let rows = matchups.iter().map(|it| {
        let squad =
            Vec::from_iter(it.squad.iter().map(|it| format!("{} {}", it.count.unwrap_or(1), it.kind))).join(", ");
        vec![
            it.target.to_string(),
            it.version.into(),
            squad,
            estimate(MeasureKind::Flag, it.wins),
            estimate(MeasureKind::of("losses"), it.losses),
            estimate(MeasureKind::of("seconds"), it.seconds),
        ]
    });
    let headings = ["Target", "Version", "Squad", "Wins", "Zombies lost", "Seconds"].map(String::from).to_vec();
    let section = Section::new("Battles", "Brackets are 95% confidence intervals.", usize::MAX).table(headings, rows);
    let subtitle = format!("{}.", counted(matchups.iter().map(|it| it.battles.len()).sum(), "battle"));
    let text = [vec![subtitle.clone()], section.text_lines()].concat().join("\n");
    out.page.write(page::of(&subtitle, &[section]))?;
    Ok(SiegeReport { matchups, files: out.report_files(), summary, text })
}
