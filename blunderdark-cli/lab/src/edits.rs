//! Splits the difference between two versions of the data into edits, so that each can be played alone.

use std::collections::BTreeMap;

use blunderdark_core::kernel::content::DISPLAY_FIELDS;
use serde_json::Value as Json;

/// Each edit costs as many games as a whole version. With more edits than this, they are grouped by entry or section.
const MAX_EDITS: usize = 8;

/// A change at one path in compiled data.
#[derive(Debug, PartialEq)]
pub struct Edit {
    pub label: String,
    /// The keys from the ruleset down. A list item's key is its id, or else its index.
    path: Vec<String>,
    /// The new value, or `None` if the old one is removed.
    value: Option<Json>,
}

/// The edits from `before` to `after`, at the finest depth that gives at most [`MAX_EDITS`], or else by section.
pub fn between(before: &Json, after: &Json) -> Vec<Edit> {
    let to_depth = |depth| {
        let mut edits = Vec::new();
        collect_edits(&mut Vec::new(), Some(before), Some(after), depth, &mut edits);
        edits
    };
    [usize::MAX, 5, 3].into_iter().map(to_depth).find(|edits| edits.len() <= MAX_EDITS).unwrap_or_else(|| to_depth(2))
}

/// The label of each edit at the finest depth, however many there are.
pub fn labels(before: &Json, after: &Json) -> Vec<String> {
    let mut edits = Vec::new();
    collect_edits(&mut Vec::new(), Some(before), Some(after), usize::MAX, &mut edits);
    edits.into_iter().map(|edit| edit.label).collect()
}

/// Splits the indices `0..count` into groups that are each valid without the others. All together must be valid.
///
/// An edit that is not valid alone joins those that it needs, which are found by taking away all that it doesn't.
pub fn groups(count: usize, mut is_valid: impl FnMut(&[usize]) -> bool) -> Vec<Vec<usize>> {
    let mut known = BTreeMap::new();
    let mut is_valid = |edits: &Vec<usize>| *known.entry(edits.clone()).or_insert_with(|| is_valid(edits));
    let mut groups = Vec::from_iter((0..count).map(|edit| vec![edit]));
    for edit in 0..count {
        if groups.iter().any(|group| group.contains(&edit) && is_valid(group)) {
            continue;
        }
        let mut needed = Vec::from_iter(0..count);
        // Two edits that need each other can only be taken away together.
        let singles = (0..count).map(|one| [one, one]);
        let pairs = (0..count).flat_map(|one| (0..one).map(move |other| [one, other]));
        let spares = Vec::from_iter(singles.chain(pairs).filter(|spare| !spare.contains(&edit)));
        while let Some(fewer) = spares
            .iter()
            .filter(|spare| spare.iter().all(|it| needed.contains(it)))
            .map(|spare| needed.iter().copied().filter(|it| !spare.contains(it)).collect())
            .find(&mut is_valid)
        {
            needed = fewer;
        }
        let (joined, rest): (Vec<_>, _) =
            groups.into_iter().partition(|group| group.iter().any(|it| needed.contains(it)));
        let mut joined = joined.concat();
        joined.sort_unstable();
        groups = rest;
        groups.push(joined);
    }
    groups.sort();
    groups
}

/// Compares two values recursively. Several edits below a path of length `depth` are merged into one.
fn collect_edits(
    path: &mut Vec<String>,
    before: Option<&Json>,
    after: Option<&Json>,
    depth: usize,
    edits: &mut Vec<Edit>,
) {
    let count = edits.len();
    match (before, after) {
        _ if before == after => return,
        (Some(old), Some(new)) if is_same_shape(old, new) => {
            let (old_parts, new_parts, is_entry) = (parts(old), parts(new), old.get("id").is_some());
            let keys = old_parts.keys().chain(new_parts.keys().filter(|key| !old_parts.contains_key(*key)));
            for key in keys.filter(|key| !(is_entry && DISPLAY_FIELDS.contains(&key.as_str()))) {
                path.push(key.clone());
                collect_edits(path, old_parts.get(key).copied(), new_parts.get(key).copied(), depth, edits);
                path.pop();
            }
            if path.len() != depth || edits.len() <= count + 1 {
                return;
            }
        }
        _ => {}
    }
    let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
    let change = match (before, after) {
        (Some(old), Some(new)) if !old.is_object() && !old.is_array() => format!("{} → {}", text(old), text(new)),
        (Some(_), Some(_)) => "changed".into(),
        (None, _) => "added".into(),
        (_, None) => "removed".into(),
    };
    edits.truncate(count);
    edits.push(Edit { label: format!("{}: {change}", path[1..].join(".")), path: path.clone(), value: after.cloned() });
}

/// Whether two values can be compared key by key.
fn is_same_shape(old: &Json, new: &Json) -> bool {
    match (old, new) {
        (Json::Array(old), Json::Array(new)) => {
            old.iter().chain(new).all(|item| item["id"].is_string())
                || old.len() == new.len() && old.iter().all(Json::is_object)
        }
        _ => old.is_object() && new.is_object(),
    }
}

fn parts(value: &Json) -> BTreeMap<String, &Json> {
    let fields = value.as_object().into_iter().flatten().map(|(key, field)| (key.clone(), field));
    fields
        .chain(value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (key(index, item), item)))
        .collect()
}

fn key(index: usize, item: &Json) -> String {
    item["id"].as_str().map_or_else(|| index.to_string(), String::from)
}

impl Edit {
    /// A copy of `before` with this edit and no other.
    pub fn applied_to(&self, before: &Json) -> Json {
        let mut edited = before.clone();
        self.set_at(&mut edited, &self.path);
        edited
    }

    fn set_at(&self, node: &mut Json, path: &[String]) {
        let Some((step, rest)) = path.split_first() else { return *node = self.value.clone().unwrap_or_default() };
        let removes = rest.is_empty() && self.value.is_none();
        match node {
            Json::Object(fields) if removes => _ = fields.remove(step),
            Json::Array(items) => match items.iter().enumerate().position(|(index, item)| key(index, item) == *step) {
                Some(index) if removes => _ = items.remove(index),
                Some(index) => self.set_at(&mut items[index], rest),
                None => items.extend(self.value.clone()),
            },
            _ => self.set_at(&mut node[step], rest),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn labels(before: &Json, after: &Json) -> Vec<String> {
        between(before, after).into_iter().map(|edit| edit.label).collect()
    }

    #[test]
    fn edits_that_need_each_other_are_grouped_and_the_rest_stay_alone() {
        // 0 needs 2, which needs 3. 4 and 5 need each other. 1 needs nothing.
        let needs = [(0, 2), (2, 3), (4, 5), (5, 4)];
        let is_valid = |edits: &[usize]| needs.iter().all(|(one, other)| !edits.contains(one) || edits.contains(other));
        assert_eq!(groups(6, is_valid), [vec![0, 2, 3], vec![1], vec![4, 5]]);
    }

    #[test]
    fn each_edit_is_named_and_all_together_make_the_new_data() {
        let before = json!({"game": {"rooms": [{"id": "a", "cost": {"gold": "3"}}, {"id": "b"}], "size": [1, 2]}});
        let after = json!({"game": {"rooms": [{"id": "a", "cost": {"gold": "4"}}, {"id": "c"}], "size": [1, 3]}});
        assert_eq!(
            labels(&before, &after),
            ["rooms.a.cost.gold: 3 → 4", "rooms.b: removed", "rooms.c: added", "size: changed"]
        );
        assert_eq!(between(&before, &after).iter().fold(before, |data, edit| edit.applied_to(&data)), after);
    }

    #[test]
    fn a_new_description_is_no_edit() {
        let data = |text: &str| json!({"game": {"rooms": [{"id": "a", "description": text}]}});
        assert!(labels(&data("Old"), &data("New")).is_empty());
    }

    #[test]
    fn too_many_edits_are_gathered_by_entry() {
        let room = |id: &str, n: u8| json!({"id": id, "v": n, "w": n, "x": n, "y": n, "z": n});
        let data = |n| json!({"game": {"rooms": [room("a", n), room("b", n)], "days": n}});
        assert_eq!(labels(&data(1), &data(2)), ["days: 1 → 2", "rooms.a: changed", "rooms.b: changed"]);
    }
}
