//! The report of `balance --target`.

use serde_json::json;

use super::{Section, page, wording::estimate};
use crate::{
    lab::{folder::Folder, measure::Kind, sieges::Matchup},
    terminal::{Failure, Terminal, columns, counted},
};

pub fn write(matchups: &[Matchup], out: &Folder, terminal: &mut Terminal) -> Result<(), Failure> {
    let summary = json!({"version": 1, "ruleset": "farm", "matchups": matchups});
    // Ids and numbers are never formulas.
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
            estimate(Kind::Flag, it.wins),
            estimate(Kind::of("losses"), it.losses),
            estimate(Kind::of("seconds"), it.seconds),
        ]
    });
    let headings = ["Target", "Version", "Squad", "Wins", "Zombies lost", "Seconds"].map(String::from).to_vec();
    let section = Section::new("Battles", "Brackets are 95% confidence intervals.", usize::MAX).table(headings, rows);
    let subtitle = format!("{}.", counted(matchups.iter().map(|it| it.battles.len()).sum(), "battle"));
    terminal.say(&subtitle);
    columns(&section.rows).iter().for_each(|line| terminal.say(format_args!("  {line}")));
    out.page.write(page::of(&subtitle, &[section]))?;
    terminal.answer(&summary);
    Ok(())
}
