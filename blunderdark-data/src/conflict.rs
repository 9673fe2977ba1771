//! Finds the values that one patch sets and a later patch sets differently.

use std::collections::BTreeMap;

use blunderdark_core::Name;
use serde_yaml::Value as Yaml;

use crate::{
    diagnostic::{Reporter, SourceSpan},
    spelling::quoted,
    tree::is_same_id,
};

/// What the patches have written so far, by path. The ids in a path are normalised.
#[derive(Default)]
pub(crate) struct Assignments {
    earlier: BTreeMap<Vec<String>, Assignment>,
    /// The assignments of the patch that is being applied. They are kept apart, since a patch can't conflict with itself.
    current: Vec<(Vec<String>, Assignment)>,
}

/// A value that a patch has written or removed.
pub(crate) struct Assignment {
    /// The path from the section down, as it is written. An item of a list is named by its id, or else by its index.
    pub(crate) path: Vec<String>,
    pub(crate) span: SourceSpan,
    /// The normalised value, so that `60` equals `60.0`. It is `None` for a removal.
    pub(crate) value: Option<Yaml>,
}

impl Assignments {
    /// Records an assignment, and warns of each earlier one that it changes.
    pub(crate) fn add(&mut self, later: Assignment, reporter: &mut Reporter) {
        let key = normalize(&later.path);
        self.displace(&key, &later, reporter);
        let ancestor = (1..key.len()).rev().find(|&length| self.earlier.contains_key(&key[..length]));
        if let Some(length) = ancestor {
            let (ancestor, rest) = key.split_at(length);
            let earlier = &self.earlier[ancestor];
            match earlier.value.as_ref().map(|whole| part(whole, rest)) {
                None => {
                    warn(&earlier.path, (earlier, None), (&later, Some(&Yaml::Null)), reporter);
                    self.earlier.remove(ancestor);
                }
                // Adding to what an earlier patch has written takes nothing from it.
                Some(None) => {}
                Some(old) => warn(&later.path, (earlier, old), (&later, later.value.as_ref()), reporter),
            }
        }
        self.current.push((key, later));
    }

    /// Records that an enum has changed to another variant, which discards the old variant's fields.
    pub(crate) fn clear(&mut self, path: &[String], span: &SourceSpan, reporter: &mut Reporter) {
        let later = Assignment { path: path.into(), span: span.clone(), value: Some(Yaml::Null) };
        self.displace(&normalize(path), &later, reporter);
    }

    /// Forgets what was set in a list whose items have moved, since its indices now name other items.
    pub(crate) fn forget(&mut self, list: &[String]) {
        let key = normalize(list);
        self.earlier.retain(|path, _| !path.starts_with(&key));
        self.current.retain(|(path, _)| !path.starts_with(&key));
    }

    /// Ends a patch, so that later patches are compared with its assignments.
    pub(crate) fn commit(&mut self) {
        self.earlier.extend(self.current.drain(..));
    }

    /// Drops the earlier assignments at a path and below it.
    fn displace(&mut self, key: &[String], later: &Assignment, reporter: &mut Reporter) {
        let paths = self.earlier.range(key.to_vec()..).map(|(path, _)| path);
        for path in Vec::from_iter(paths.take_while(|path| path.starts_with(key)).cloned()) {
            let Some(earlier) = self.earlier.remove(&path) else { continue };
            let new = later.value.as_ref().and_then(|whole| part(whole, &path[key.len()..]));
            warn(&earlier.path, (&earlier, earlier.value.as_ref()), (later, new), reporter);
        }
    }
}

/// An assignment, and the value that it gives to the path being compared.
type Side<'a> = (&'a Assignment, Option<&'a Yaml>);

fn warn(path: &[String], (earlier, old): Side<'_>, (later, new): Side<'_>, reporter: &mut Reporter) {
    if old != new {
        let (path, there) = (path.join("."), earlier.span.location());
        let message = format!("`{path}` is {} here, but {} at {there}", describe(new), describe(old));
        reporter.warn(&later.span, message, "patches apply in order, so this one wins");
    }
}

fn describe(value: Option<&Yaml>) -> String {
    match value {
        None => "removed".into(),
        Some(Yaml::String(text)) => format!("set to {}", quoted(text)),
        Some(Yaml::Null) => "given a value".into(),
        Some(value) => format!("set to {}", quoted(&serde_json::to_string(value).unwrap_or_default())),
    }
}

fn normalize(path: &[String]) -> Vec<String> {
    path.iter().map(|step| step.parse::<Name>().map_or_else(|_| step.clone(), |id| id.to_string())).collect()
}

/// The part of a value at a path.
fn part<'a>(whole: &'a Yaml, path: &[String]) -> Option<&'a Yaml> {
    path.iter().try_fold(whole, |value, step| {
        let is_step = |word: &Yaml| word.as_str().is_some_and(|word| is_same_id(word, step));
        match value {
            Yaml::Mapping(fields) => fields.iter().find(|(key, _)| is_step(key)).map(|(_, field)| field),
            Yaml::Sequence(items) => {
                items.iter().find(|item| is_step(&item["id"])).or_else(|| items.get(step.parse::<usize>().ok()?))
            }
            _ => None,
        }
    })
}
