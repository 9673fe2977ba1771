//! The report of `balance --target`.

use std::collections::BTreeMap;

use blunderdark_files::{counted, escape_json, sanitize};
use serde_json::json;

use super::{
    Section,
    chart::{Chart, Plot, Series},
    heat_map, page, row,
    spreadsheet::escape_cell,
    wording::{self, estimate},
};
use crate::{
    Error, ReportFiles,
    folder::Folder,
    measure::MeasureKind,
    plan::VERSION,
    sieges::{Matchup, SiegeReport},
};

/// The most targets side by side in plain text.
const TEXT_COLUMNS: usize = 7;
/// The most heat maps, and the most lines in a chart.
const MAX_PICTURES: usize = 7;

pub fn write(matchups: Vec<Matchup>, out: &Folder) -> Result<SiegeReport, Error> {
    let summary = json!({"version": VERSION, "ruleset": "farm", "matchups": matchups});
    out.spreadsheet.write_with(|file| {
        let mut csv = csv::Writer::from_writer(file);
        csv.write_record(["target", "seed", "version", "won", "losses", "slain", "beats", "squad"])?;
        for matchup in &matchups {
            let [version, squad] = [&matchup.version, &matchup.label].map(|text| escape_cell(text));
            for (seed, it) in &matchup.battles {
                csv.serialize((it.target, seed, &version, u8::from(it.won), it.losses, it.slain, it.beats, &squad))?;
            }
        }
        csv.flush()
    })?;
    out.summary.write(escape_json(&format!("{summary:#}\n")))?;

    let is_matrix = matchups.iter().any(|it| !it.is_recommended) && distinct(&matchups, |it| &it.label).len() > 1;
    let mut sections = if is_matrix { matrices(&matchups) } else { Vec::new() };
    let rows = matchups.iter().map(|it| {
        let [losses, seconds] = [it.losses, it.seconds].map(|it| estimate(MeasureKind::Amount, it));
        row![it.target, it.version, it.label, estimate(MeasureKind::Flag, it.wins), losses, seconds]
    });
    let battles =
        Section::new("Battles", "Brackets are 95% confidence intervals.", if is_matrix { 0 } else { usize::MAX })
            .table(row!["Target", "Version", "Squad", "Wins", "Zombies lost", "Seconds"], rows);
    sections.push(Section { charts: Vec::from_iter(by_version(&matchups)), ..battles });

    let subtitle = format!("{}.", counted(matchups.iter().map(|it| it.battles.len()).sum(), "battle"));
    let mut lines = vec![subtitle.clone()];
    if is_matrix {
        lines.extend(sections.iter().filter(|it| it.printed > 0).flat_map(matrix_lines));
        lines.push(format!("\nThe whole report is {}.", out.page.path().display()));
    } else {
        lines.extend(sections.iter().flat_map(Section::text_lines));
    }
    out.page.write(page::of("Balance report", &subtitle, &sections))?;
    let files = ReportFiles { series: None, ..out.report_files() };
    Ok(SiegeReport { matchups, files, summary, text: sanitize(lines.join("\n")) })
}

/// The values of a field, in the order in which they first come.
fn distinct<'a>(matchups: &'a [Matchup], field: impl Fn(&'a Matchup) -> &'a str) -> Vec<&'a str> {
    let mut seen = std::collections::BTreeSet::new();
    matchups.iter().map(field).filter(|it| seen.insert(*it)).collect()
}

/// For each version, the win rate of each squad against each target. The best squads and the easiest targets come first.
fn matrices(matchups: &[Matchup]) -> Vec<Section> {
    let cells =
        BTreeMap::from_iter(matchups.iter().map(|it| ((&*it.version, &*it.label, it.target.as_str()), it.wins.value)));
    let matrix = |(index, version): (usize, &str)| {
        let (mut squads, mut targets) =
            (distinct(matchups, |it| &it.label), distinct(matchups, |it| it.target.as_str()));
        let rate = |squad: &str, target: &str| cells.get(&(version, squad, target)).copied();
        let mean = |rates: Vec<f64>| rates.iter().sum::<f64>() / rates.len() as f64;
        let ease = |target: &str| mean(squads.iter().filter_map(|squad| rate(squad, target)).collect());
        targets.sort_by(|a, b| ease(b).total_cmp(&ease(a)));
        let worth = |squad: &str| mean(targets.iter().filter_map(|target| rate(squad, target)).collect());
        squads.retain(|squad| !worth(squad).is_nan());
        squads.sort_by(|a, b| worth(b).total_cmp(&worth(a)));

        let rows = squads.iter().map(|squad| {
            let rates = targets.iter().map(|target| rate(squad, target).map(wording::percent).unwrap_or_default());
            [row![squad, wording::percent(worth(squad))], rates.collect()].concat()
        });
        let headings = [row!["Squad", "Mean"], targets.iter().map(|&it| it.into()).collect()].concat();
        let title = if version == "as it is" { "Battles won".into() } else { format!("Battles won: {version}") };
        let picture = || {
            heat_map::draw("Battles won, in percent", &squads, &targets, |row, column| {
                rate(squads[row], targets[column])
            })
        };
        let drawings = Vec::from_iter((index < MAX_PICTURES).then(|| page::image(&title, &picture())));
        let note = "The best squads and the easiest targets come first.";
        Section { drawings, ..Section::new(title, note, usize::MAX).table(headings, rows) }
    };
    distinct(matchups, |it| &it.version).into_iter().enumerate().map(matrix).collect()
}

/// A matrix in plain text, a few targets at a time.
fn matrix_lines(section: &Section) -> Vec<String> {
    let mut lines = vec![format!("\n{}", section.title)];
    for first in (1..section.rows[0].len()).step_by(TEXT_COLUMNS) {
        let rows = section
            .rows
            .iter()
            .map(|row| row[..1].iter().chain(row[first..].iter().take(TEXT_COLUMNS)).cloned().collect());
        lines.extend((first > 1).then(String::new));
        lines.extend(Section { rows: rows.collect(), printed: usize::MAX, ..Section::default() }.text_lines());
    }
    lines
}

/// The win rate under each version, for the pairs of squad and target that differ most between versions.
fn by_version(matchups: &[Matchup]) -> Option<Chart> {
    let versions = Some(distinct(matchups, |it| &it.version)).filter(|it| it.len() > 1)?;
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for it in matchups {
        let index = versions.iter().position(|&version| version == it.version)?;
        let name = if it.is_recommended { it.target.to_string() } else { format!("{}: {}", it.target, it.label) };
        lines.entry(name).or_default().push((index as f64, it.wins));
    }
    let mut series = Vec::from_iter(lines.into_iter().map(|(name, points)| Series { name, points }));
    let spread = |it: &Series| {
        let rates = || it.points.iter().map(|point| point.1.value);
        rates().fold(0.0, f64::max) - rates().fold(1.0, f64::min)
    };
    series.sort_by(|a, b| spread(b).total_cmp(&spread(a)));
    series.truncate(MAX_PICTURES);
    // The versions of a sweep of one number differ only after the `=`.
    let path = versions[0].split_once('=').map(|(path, _)| format!("{path}="));
    let path = path
        .filter(|path| versions.iter().all(|it| it.starts_with(path) && it.matches('=').count() == 1))
        .unwrap_or_default();
    let plot =
        Plot::Steps(path.trim_end_matches('=').into(), versions.iter().map(|it| it[path.len()..].into()).collect());
    Some(Chart { title: "Battles won".into(), kind: MeasureKind::Flag, plot, series })
}
