//! The games in memory: a row of numbers for each.

use std::collections::BTreeMap;

use crate::{
    measure::MeasureKind,
    plan::{GameKey, Plan},
    record::{GameDetails, Record},
    series,
};

pub struct Table {
    /// The index of each measure in a row.
    columns: BTreeMap<String, usize>,
    /// By game number.
    rows: BTreeMap<usize, Row>,
    /// For each item of [`Plan::coverage`], whether any game under test used it.
    pub used: Vec<Vec<bool>>,
}

pub struct Row {
    pub details: GameDetails,
    /// NaN where the game has no value. Columns that were added after this row are absent.
    values: Box<[f64]>,
    /// The daily series, by measure, if the game has any.
    pub series: BTreeMap<String, Box<[f64]>>,
}

impl Table {
    pub fn new(plan: &Plan) -> Self {
        let used = plan.coverage.iter().map(|list| vec![false; list.len()]).collect();
        Self { columns: BTreeMap::new(), rows: BTreeMap::new(), used }
    }

    pub fn add(&mut self, plan: &Plan, Record { game, mut details, measures, used }: Record) {
        let mut values = vec![f64::NAN; self.columns.len()];
        for (measure, value) in measures {
            let next = self.columns.len();
            let column = *self.columns.entry(measure).or_insert(next);
            values.resize(self.columns.len(), f64::NAN);
            values[column] = value.millionths() as f64 / 1e6;
        }
        let series = std::mem::take(&mut details.series).into_iter().map(|(name, text)| (name, series::parse(&text)));
        self.rows.insert(game, Row { series: series.collect(), details, values: values.into() });
        let key = plan.key(game);
        for (list, flags) in
            [0, 1, 2 + key.player].into_iter().zip(used).filter(|_| plan.versions[key.version].role.is_under_test())
        {
            let marks = self.used.get_mut(list).into_iter().flatten().zip(flags.chars());
            marks.for_each(|(is_used, flag)| *is_used |= flag == '1');
        }
    }

    /// Each game's number and row, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = (usize, &Row)> {
        self.rows.iter().map(|(&game, row)| (game, row))
    }

    pub fn row(&self, plan: &Plan, key: GameKey) -> Option<&Row> {
        self.rows.get(&plan.game(key))
    }

    /// Whether any game has recorded this measure.
    pub fn has(&self, measure: &str) -> bool {
        self.columns.contains_key(measure)
    }

    /// Whether a player's games under two versions end in the same states with the same measures, in each round that
    /// has both. It is `None` if no round has.
    pub fn are_identical(&self, plan: &Plan, player: usize, versions: [usize; 2]) -> Option<bool> {
        let pair = |round| {
            let [one, other] = versions.map(|version| self.row(plan, GameKey { player, round, version }));
            one.zip(other)
        };
        let is_same = |(one, other): (&Row, &Row)| {
            let value = |row: &Row, column: usize| row.values.get(column).copied().filter(|it| !it.is_nan());
            one.details.hash == other.details.hash
                && (0..self.columns.len()).all(|it| value(one, it) == value(other, it))
        };
        (0..plan.rounds).filter_map(pair).map(is_same).reduce(|all, this| all && this)
    }

    /// The plan's measures, and then any others that a game has, such as the sources in its ledger.
    pub fn measures(&self, plan: &Plan) -> Vec<String> {
        let known = plan.measures();
        let sources: Vec<_> = self.columns.keys().filter(|&measure| !known.contains(measure)).cloned().collect();
        [known, sources].concat()
    }

    /// A function that reads one measure from a row.
    pub fn reader(&self, measure: &str) -> impl Fn(&Row) -> f64 + use<> {
        let (column, blank) = (self.columns.get(measure).copied(), MeasureKind::of(measure).blank());
        move |row| column.and_then(|column| row.values.get(column).copied()).filter(|it| !it.is_nan()).unwrap_or(blank)
    }

    /// One measure of one player under one version, by round. It is NaN where there is no value, or no game.
    pub fn values(&self, plan: &Plan, measure: &str, player: usize, version: usize) -> Vec<f64> {
        let (read, game) = (self.reader(measure), |round| plan.game(GameKey { player, round, version }));
        (0..plan.rounds).map(|round| self.rows.get(&game(round)).map_or(f64::NAN, &read)).collect()
    }
}
