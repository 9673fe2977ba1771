//! Writes an observation. One piece of code gives both the values and their names, so the two can't disagree.

use blunderdark_core::{Date, Name};

use super::definition::Ids;

#[derive(Clone, Default)]
pub(super) struct Features {
    pub(super) values: Vec<f32>,
    /// The name of each value, if names are wanted.
    pub(super) names: Option<Vec<String>>,
}

impl Features {
    pub(super) fn number(&mut self, name: &str, value: f32) {
        self.values.push(value);
        self.names.iter_mut().for_each(|names| names.push(name.into()));
    }

    /// The feature `whole.name`.
    pub(super) fn part(&mut self, whole: &str, name: &str, value: f32) {
        self.values.push(value);
        self.names.iter_mut().for_each(|names| names.push(format!("{whole}.{name}")));
    }

    pub(super) fn count(&mut self, name: &str, count: usize) {
        self.number(name, count as f32);
    }

    pub(super) fn flag(&mut self, name: &str, is_so: bool) {
        self.number(name, is_so.into());
    }

    pub(super) fn date(&mut self, date: Date) {
        self.number("day", date.day as f32);
        self.number("hour", f32::from(date.hour) + f32::from(date.minute) / 60.0);
    }

    /// A feature `prefix.ID` for each id, from values in the order of the ids.
    pub(super) fn each(&mut self, prefix: &str, ids: &Ids, values: impl Iterator<Item = f32>) {
        self.values.extend(values);
        self.names.iter_mut().for_each(|names| names.extend(ids.iter().map(|id| format!("{prefix}.{id}"))));
    }

    /// A feature `prefix.ID` for each id, which is the sum of the parts that have that id.
    pub(super) fn sums(&mut self, prefix: &str, ids: &Ids, parts: impl IntoIterator<Item = (Name, f32)>) {
        let first = self.values.len();
        self.each(prefix, ids, ids.iter().map(|_| 0.0));
        for (id, part) in parts {
            ids.position(id).into_iter().for_each(|index| self.values[first + index] += part);
        }
    }

    /// A feature `prefix.ID` for each id, which is how often `found` has that id.
    pub(super) fn counts(&mut self, prefix: &str, ids: &Ids, found: impl IntoIterator<Item = Name>) {
        self.sums(prefix, ids, found.into_iter().map(|id| (id, 1.0)));
    }

    /// A feature `prefix.ID` for each id, which is the sum of `value` over that id's group.
    pub(super) fn totals(&mut self, prefix: &str, ids: &Ids, groups: &[Vec<usize>], value: impl Fn(usize) -> f32) {
        self.each(prefix, ids, groups.iter().map(|group| group.iter().fold(0.0, |sum, &it| sum + value(it))));
    }
}
