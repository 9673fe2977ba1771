//! Compares two values as JSON text. Only the parts whose text differs are parsed.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::writer::{Place, Writer};

/// Writes the changes from one JSON text to another.
pub(super) fn compare(writer: &mut Writer, old: &str, new: &str) {
    if let (Some(old), Some(new)) = (parse(old), parse(new)) {
        compare_values(writer, old, new);
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_slice(text.as_bytes()).ok()
}

fn members(value: &RawValue) -> Option<BTreeMap<String, &RawValue>> {
    value.get().starts_with('{').then(|| parse(value.get()))?
}

/// The items of a list of objects. Any other list, such as a tile, is replaced as a whole.
fn objects(value: &RawValue) -> Option<Vec<&RawValue>> {
    let items: Vec<&RawValue> =
        (value.get().starts_with("[{") || value.get() == "[]").then(|| parse(value.get()))??;
    items.iter().all(|it| it.get().starts_with('{')).then_some(items)
}

/// The name of each item, if each has one of its own.
fn names<'a>(items: &[&'a RawValue]) -> Option<Vec<&'a str>> {
    #[derive(Deserialize)]
    struct Keys<'a> {
        #[serde(borrow)]
        name: Option<&'a RawValue>,
        #[serde(borrow)]
        id: Option<&'a RawValue>,
    }
    let mut seen = BTreeSet::new();
    let name = |item: &&'a RawValue| {
        let Keys { name, id } = parse(item.get())?;
        parse(name.filter(|it| it.get().starts_with('"')).or(id)?.get()).filter(|&name: &&str| seen.insert(name))
    };
    items.iter().map(name).collect()
}

fn compare_values(writer: &mut Writer, old: &RawValue, new: &RawValue) {
    if old.get() == new.get() {
        return;
    }
    if let (Some(mut old), Some(new)) = (members(old), members(new)) {
        for (key, value) in new {
            match old.remove(&key) {
                Some(old) if old.get() == value.get() => {}
                Some(old) => writer.at(Place::Key(&key), &mut |writer| compare_values(writer, old, value)),
                None => writer.at(Place::Key(&key), &mut |writer| writer.add(None, value)),
            }
        }
        return old.keys().for_each(|key| writer.at(Place::Key(key), &mut Writer::remove));
    }
    let (Some(old_items), Some(items)) = (objects(old), objects(new)) else { return writer.replace(new) };
    match names(&old_items).zip(names(&items)) {
        Some((old_names, names)) => writer.align(&old_names, &names, &mut |writer, kept, position| match kept {
            Some(old_position) => compare_values(writer, old_items[old_position], items[position]),
            None => writer.add(Some(position), items[position]),
        }),
        None if old_items.len() == items.len() => {
            for (position, (old, new)) in old_items.into_iter().zip(items).enumerate() {
                writer.at(Place::Position(position), &mut |writer| compare_values(writer, old, new));
            }
        }
        None => writer.replace(new),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::{super::Form, *};

    fn changes(form: Form, old: &Json, new: &Json) -> Json {
        let mut writer = Writer::new(form);
        compare(&mut writer, &old.to_string(), &new.to_string());
        writer.finish().parse().unwrap()
    }

    #[test]
    fn a_patch_is_right_for_odd_keys_and_for_items_that_move_or_share_a_name() {
        let named = |names: &str| Json::from_iter(names.chars().map(|it| json!({"name": it, "of": names.len()})));
        let lists = ["", "a", "abc", "cab", "bca", "xbyc", "aab", "aba"].map(named);
        let others = [json!({"a/b": 1, "~\"": [1]}), json!({"a/b": {}, "é": null}), json!([{}, {"a": 1}]), json!([1])];
        let values = Vec::from_iter(lists.iter().chain(&others).map(|it| json!({"it": it})));
        for (old, new) in values.iter().flat_map(|old| values.iter().map(move |new| (old, new))) {
            let patch: json_patch::Patch = serde_json::from_value(changes(Form::Patch, old, new)).unwrap();
            let mut patched = old.clone();
            json_patch::patch(&mut patched, &patch).unwrap();
            assert_eq!(&patched, new, "from {old}");
        }
    }

    #[test]
    fn the_fields_of_one_object_share_an_update() {
        let report = |n: u8| json!({"a": n, "b": [n], "c": {"x": n, "y": n}, "d": {"x": n}, "e": n});
        let wanted = json!([
            {"op": "update", "path": [], "value": {"a": 2, "b": [2]}},
            {"op": "update", "path": ["c"], "value": {"x": 2, "y": 2}},
            {"op": "update", "path": ["d"], "value": {"x": 2}},
            {"op": "update", "path": [], "value": {"e": 2}},
        ]);
        assert_eq!(changes(Form::Keyed, &report(1), &report(2)), wanted);
    }

    #[test]
    fn a_keyed_change_finds_an_item_by_its_name_or_else_its_id_or_else_its_position() {
        let old = json!({"a": [{"name": "x"}, {"name": "y", "n": 1}], "b": [{"id": "z", "n": 1}], "c": [{"n": 1}]});
        let new = json!({"a": [{"name": "y", "n": 2}, {"name": "w"}], "b": [{"id": "z", "n": 2}], "c": [{"n": 2}]});
        let wanted = json!([
            {"op": "remove", "path": ["a", "x"]},
            {"op": "update", "path": ["a", "y"], "value": {"n": 2}},
            {"op": "add", "path": ["a", "w"], "index": 1, "value": {"name": "w"}},
            {"op": "update", "path": ["b", "z"], "value": {"n": 2}},
            {"op": "update", "path": ["c", 0], "value": {"n": 2}},
        ]);
        assert_eq!(changes(Form::Keyed, &old, &new), wanted);
    }
}
