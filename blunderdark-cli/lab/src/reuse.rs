//! Carrying games over from a finished run into the next, where they would be played exactly as before.

use crate::{
    plan::{GameKey, Plan, Role},
    record::Record,
};

/// Whether a game with the same data, player and start gets the same measures under both plans.
pub fn are_alike(old: &Plan, new: &Plan) -> bool {
    // A log is compared with its game under the first version, or in a sweep under data that the plan does not name.
    let has_same_baseline =
        || old.axes.is_empty() && new.axes.is_empty() && old.versions[0].digest == new.versions[0].digest;
    (&old.ruleset, old.revision, old.days, old.is_cut_short) == (&new.ruleset, new.revision, new.days, new.is_cut_short)
        && old.until_decided == new.until_decided
        && (old.check_in, old.patience, &old.from, &old.logs) == (new.check_in, new.patience, &new.from, &new.logs)
        && (&old.figures, &old.series.measures, old.series.step)
            == (&new.figures, &new.series.measures, new.series.step)
        && old.milestones.iter().all(|(id, wins)| new.milestones.get(id).is_none_or(|it| it == wins))
        && (new.logs.is_empty() || has_same_baseline())
}

/// The records that `new` would get for the game of an `old` record, under each version that has the same data. The
/// plans must be [alike](are_alike).
pub fn carried(old: &Plan, new: &Plan, record: &Record) -> Vec<Record> {
    let was = old.key(record.game);
    let player = (0..new.players()).find(|&player| new.player(player) == old.player(was.player));
    let round =
        if new.logs.is_empty() { old.seed(was).checked_sub(new.first_seed.into()) } else { Some(was.round as u64) };
    let (Some(player), Some(round)) = (player, round.map(|it| it as usize).filter(|&it| it < new.rounds)) else {
        return Vec::new();
    };
    let origins = |plan: &Plan, list: usize| Vec::from_iter(plan.coverage[list].iter().map(|it| it.origin.clone()));
    let carry = |version: usize| {
        let (key, role, old_role) =
            (GameKey { player, round, version }, &new.versions[version].role, &old.versions[was.version].role);
        let mut record = Record { game: new.game(key), ..record.clone() };
        if !new.has_series(key) {
            record.details.series.clear();
        } else if !old.has_series(was) {
            return None;
        }
        if !role.is_under_test() {
            record.used = Default::default();
            record.details.diagnosis = None;
            return Some(record);
        }
        let is_swept = |role: &Role| matches!(role, Role::Swept(_));
        let has_same_lists = [0, 1].into_iter().all(|list| origins(old, list) == origins(new, list));
        (old_role.is_under_test() && is_swept(role) == is_swept(old_role) && has_same_lists).then_some(record)
    };
    let versions = (0..new.versions.len()).filter(|&it| new.versions[it].digest == old.versions[was.version].digest);
    versions.filter_map(carry).collect()
}
