//! The answer of a tuning: a patch, or the targets that conflict.

use blunderdark_data::to_yaml;
use blunderdark_files::{OutputKind, counted};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{
    RestartResult, TunePlan,
    optimiser::{self, Values},
};
use crate::{
    TargetResult,
    report::{Section, row, sections, wording},
    summary::check_values,
    tasks::{Draft, yaml_header},
};

pub const PATCH: (&str, OutputKind) = ("patch.yaml", OutputKind::LabYaml);

/// What a tuning found. `summary.json` is this, serialised.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct TuneSummary {
    /// The ruleset's name.
    pub ruleset: String,
    /// All the games that were played.
    pub games: usize,
    /// Whether the patch meets every target on the fresh seeds. If not, it is the nearest miss.
    pub met: bool,
    /// Each number that could move.
    pub settings: Vec<Setting>,
    /// The targets on the fresh seeds, with the data as it is.
    pub before: Vec<TargetResult>,
    /// The targets on the fresh seeds, with the patch.
    pub targets: Vec<TargetResult>,
    /// The least sets of targets that no trial met together, as indices into `targets`. A set of one is a target that no
    /// trial met at all.
    pub conflicts: Vec<Vec<usize>>,
}

/// The value that a tuning gave a number.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    /// The number's path in the game data.
    pub path: String,
    /// Its value in the data as it is, or `*1` for a factor.
    pub from: String,
    /// Its value in the patch.
    pub to: String,
    /// Whether it was moved to an end of its range, so that a wider range might do better.
    pub is_at_limit: bool,
}

pub(super) fn draft(plan: &TunePlan, results: &[RestartResult]) -> Draft<TuneSummary> {
    let change =
        |it: &RestartResult| plan.knobs.iter().zip(&it.point).map(|(knob, &value)| knob.change(value)).sum::<f64>();
    let missed = |it: &RestartResult| !plan.meets_all(&it.after);
    let best = results.iter().min_by(|a, b| missed(a).cmp(&missed(b)).then(change(a).total_cmp(&change(b))));
    let (best, checks) = (best.unwrap_or(&results[0]), plan.checks());
    let judge = |values: &Values, version: &str| {
        let each = checks.iter().zip(values.iter().flatten());
        Vec::from_iter(
            each.map(|(it, values)| check_values(plan.last_day, it.target, it.player, version, &it.numbers(values))),
        )
    };
    let settings = plan.knobs.iter().zip(&best.point).map(|(knob, &value)| Setting {
        path: knob.path.clone(),
        from: knob.written(knob.current),
        to: knob.written(value),
        is_at_limit: value != knob.current && [knob.low, knob.high].contains(&value),
    });
    let trials = Vec::from_iter(results.iter().flat_map(|it| it.met.clone()));
    let summary = TuneSummary {
        ruleset: plan.identity.ruleset.clone(),
        games: results.iter().map(|it| it.games).sum(),
        met: !missed(best),
        settings: settings.collect(),
        before: judge(&best.before, "before"),
        targets: judge(&best.after, "patched"),
        conflicts: if missed(best) { optimiser::conflicts(checks.len(), &trials) } else { Vec::new() },
    };
    let sentences = sentences(plan, &summary, trials.len());
    let rows = summary.settings.iter().map(|it| {
        let to = if it.to == it.from { "unchanged" } else { &it.to };
        row![it.path, it.from, to, if it.is_at_limit { "at the end of its range" } else { "" }]
    });
    let note = "The least change is the least sum of each number's change, as a share of its value now.";
    let before = sections::targets(&summary.before, false);
    let sections = vec![
        Section::new("The patch", note, usize::MAX).table(row!["Number", "Now", "Patched", ""], rows),
        sections::targets(&summary.targets, false),
        Section { title: format!("Before the patch. {}", before.title), ..before },
    ];
    let files = vec![(PATCH.0.into(), PATCH.1, yaml_header("tune", &sentences) + &patch(&summary))];
    Draft { passed: summary.met, summary, title: "Tuning report", headline: sentences.join("\n"), sections, files }
}

fn sentences(plan: &TunePlan, summary: &TuneSummary, trials: usize) -> Vec<String> {
    let seeds = match plan.logs.len() {
        0 => format!("{} from {}", counted(plan.identity.seeds, "fresh seed"), plan.identity.first_seed),
        logs => counted(logs, "log"),
    };
    let effort = format!("It took {} and {}.", counted(trials, "trial"), counted(summary.games, "game"));
    let mut sentences = vec![match summary.settings.iter().filter(|it| it.from != it.to).count() {
        0 if summary.met => format!("The data already meets every target, on {seeds}."),
        moved if summary.met => {
            format!("The patch moves {} and meets every target, on {seeds}. {effort}", counted(moved, "number"))
        }
        _ if summary.conflicts.is_empty() => format!(
            "The patch met the targets on the training seeds, but not on {seeds}. Use more --seeds, or wider targets. {effort}"
        ),
        _ => format!("No values were found that meet every target, and the patch is the nearest miss. {effort}"),
    }];
    sentences.extend(summary.conflicts.iter().map(|set| {
        let checks = set.iter().filter_map(|&check| plan.checks.get(check));
        let named =
            Vec::from_iter(checks.map(|(target, player)| format!("{} for {player}", wording::requirement(target))));
        match &named[..] {
            [alone] => format!("No trial met this target: {alone}."),
            _ => format!(
                "These targets conflict, since trials met each but none met them together: {}.",
                named.join("; ")
            ),
        }
    }));
    sentences
}

/// The settings that changed, as nested YAML.
fn patch(summary: &TuneSummary) -> String {
    let mut changes = json!({});
    for setting in summary.settings.iter().filter(|it| it.from != it.to) {
        let path = setting.path.strip_prefix(&format!("{}.", summary.ruleset)).unwrap_or(&setting.path);
        let leaf = path.split('.').fold(&mut changes, |node, key| {
            *node = Some(node.take()).filter(Json::is_object).unwrap_or_default();
            &mut node[key.trim()]
        });
        *leaf = setting.to.clone().into();
    }
    let mut yaml = format!("{}:\n  version: 1\n", summary.ruleset);
    for (section, changes) in changes.as_object().into_iter().flatten() {
        let entries = changes.as_object().into_iter().flatten();
        let lines = entries.map(|(id, it)| format!("\n    {}: {}", to_yaml(&json!(id)), to_yaml(it)));
        let body = if changes.is_object() { lines.collect() } else { format!(" {}", to_yaml(changes)) };
        yaml += &format!("  {}:{body}\n", to_yaml(&json!(section)));
    }
    yaml
}
