//! The edits that turn one version of the data into another, so that each can be tried alone.

use std::collections::BTreeMap;

use serde_json::Value as Json;

/// Each edit costs as many games as a version does. Past this many, those in one entry or section count as one.
const MOST: usize = 8;

/// A change at one place in compiled data.
#[derive(Debug, PartialEq)]
pub struct Edit {
    pub label: String,
    /// From the ruleset down. An item of a list goes by its id, or else by its number.
    path: Vec<String>,
    /// Nothing, if what was there is gone.
    value: Option<Json>,
}

/// As finely as [`MOST`] allows.
pub fn between(before: &Json, after: &Json) -> Vec<Edit> {
    let to_depth = |depth| {
        let mut edits = Vec::new();
        gather(&mut Vec::new(), Some(before), Some(after), depth, &mut edits);
        edits
    };
    [usize::MAX, 5, 3].into_iter().map(to_depth).find(|edits| edits.len() <= MOST).unwrap_or_else(|| to_depth(2))
}

fn gather(path: &mut Vec<String>, before: Option<&Json>, after: Option<&Json>, depth: usize, edits: &mut Vec<Edit>) {
    let count = edits.len();
    match (before, after) {
        _ if before == after => return,
        (Some(old), Some(new)) if is_same_shape(old, new) => {
            let (old_parts, new_parts, is_entry) = (parts(old), parts(new), old.get("id").is_some());
            let keys = old_parts.keys().chain(new_parts.keys().filter(|key| !old_parts.contains_key(*key)));
            for key in keys.filter(|key| !(is_entry && matches!(key.as_str(), "name" | "description"))) {
                path.push(key.clone());
                gather(path, old_parts.get(key).copied(), new_parts.get(key).copied(), depth, edits);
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

/// Whether the two can be compared part by part.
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
        .chain(value.as_array().into_iter().flatten().enumerate().map(|(place, item)| (key(place, item), item)))
        .collect()
}

fn key(place: usize, item: &Json) -> String {
    item["id"].as_str().map_or_else(|| place.to_string(), String::from)
}

impl Edit {
    /// The data that it was found in, with this edit and no other.
    pub fn made_to(&self, before: &Json) -> Json {
        let mut edited = before.clone();
        self.graft(&mut edited, &self.path);
        edited
    }

    fn graft(&self, node: &mut Json, path: &[String]) {
        let Some((step, rest)) = path.split_first() else { return *node = self.value.clone().unwrap_or_default() };
        let removes = rest.is_empty() && self.value.is_none();
        match node {
            Json::Object(fields) if removes => _ = fields.remove(step),
            Json::Array(items) => match items.iter().enumerate().position(|(place, item)| key(place, item) == *step) {
                Some(place) if removes => _ = items.remove(place),
                Some(place) => self.graft(&mut items[place], rest),
                None => items.extend(self.value.clone()),
            },
            _ => self.graft(&mut node[step], rest),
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
    fn each_edit_is_named_and_all_together_make_the_new_data() {
        let before = json!({"game": {"rooms": [{"id": "a", "cost": {"gold": "3"}}, {"id": "b"}], "size": [1, 2]}});
        let after = json!({"game": {"rooms": [{"id": "a", "cost": {"gold": "4"}}, {"id": "c"}], "size": [1, 3]}});
        assert_eq!(
            labels(&before, &after),
            ["rooms.a.cost.gold: 3 → 4", "rooms.b: removed", "rooms.c: added", "size: changed"]
        );
        assert_eq!(between(&before, &after).iter().fold(before, |data, edit| edit.made_to(&data)), after);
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
