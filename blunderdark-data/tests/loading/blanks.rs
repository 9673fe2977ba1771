//! An empty list or mapping keeps its meaning in compiled JSON and in the fingerprint.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::{Compiled, farm::Farm};
use serde_json::{Value as Json, json};

use super::*;

fn rule(fields: &str) -> String {
    format!("farm: {{rules: {{idle: {{on: {{every: 1h}}, {fields}}}}}}}")
}

fn power(fields: &str) -> String {
    format!("farm: {{traits: {{idle: {{powers: [{{on: hit, to: target, {fields}}}]}}}}}}")
}

/// Compiles the data, and checks that both readers get the same back. Gives its fingerprint.
fn round_trip<R: Ruleset>(data: &GameData) -> Digest {
    let (json, wanted) = (data.to_json(), R::fingerprint(&data.content::<R>().expect("it has this game")));
    assert_eq!(R::fingerprint(&Compiled::load::<R>(&json).expect("the core reads it")), wanted);
    let again = GameData::load(&Sources::from_compiled("data.json", &json), &[]).expect("the loader reads it");
    assert_eq!(again.to_json(), json);
    wanted
}

fn farm(patch: &str) -> GameData {
    GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", patch)]).expect("it loads")
}

fn lints<R: Ruleset>(data: &GameData) -> Vec<String> {
    let found = data.unreachable::<R>();
    found.iter().flat_map(Diagnostics::as_slice).map(|it| format!("{}: {}", it.location, it.message)).collect()
}

/// The example logs record these fingerprints, so only an edit to the data may change them.
#[test]
fn the_built_in_data_keeps_its_fingerprints_through_compiling() {
    let data = built_in();
    assert_eq!(round_trip::<Dungeon>(&data).to_string(), "60cfd9dfaa436fee");
    assert_eq!(round_trip::<Farm>(&data).to_string(), "bef3fec788135663");
}

#[test]
fn what_does_nothing_loads_and_compiles_with_a_fingerprint_of_its_own_and_is_named_by_check() {
    let mut seen = BTreeSet::new();
    for (patch, lint) in [
        (rule("do: [{gain: {}}]"), "1:46: this `gain` is empty, so it does nothing"),
        (rule("do: [{lose: {}}]"), "1:46: this `lose` is empty, so it does nothing"),
        (rule("do: [{scatter: {}}]"), "1:46: this `scatter` is empty, so it does nothing"),
        (rule("do: [{oneOf: []}]"), "1:46: this `oneOf` is empty, so it does nothing"),
        (rule("do: [{oneOf: [{weight: 0, do: [recall]}]}]"), "1:63: an outcome of weight 0 is never drawn"),
        (rule("do: [{oneOf: [{weight: 1, do: [{gain: {}}]}]}]"), "1:72: this `gain` is empty, so it does nothing"),
        (rule("if: {any: [], phase: day}, do: [recall]"), "1:45: this `any` is empty, so it is ignored"),
        (power("do: [{heal: 1%}, {hurt: {}}]"), "1:73: this `hurt` is empty, so it does nothing"),
        (power("do: [{heal: 1%}, {wrack: {}}]"), "1:73: this `wrack` is empty, so it does nothing"),
        (power("only: [], do: [{heal: 1%}]"), "1:55: this `only` is empty, so the power acts on nobody"),
    ] {
        let data = farm(&patch);
        assert!(seen.insert(round_trip::<Farm>(&data)), "{patch}");
        assert!(lints::<Farm>(&data).contains(&format!("patch.yaml:{lint}")), "{:?}", lints::<Farm>(&data));
    }
    assert!(seen.insert(round_trip::<Farm>(&farm(&power("do: [{heal: 1%}]")))), "all are not nobody");
}

#[test]
fn a_feature_that_fits_nowhere_is_not_one_that_fits_in_rooms() {
    let feature = |fields: &str| built_in_with(&format!("dungeon: {{features: {{rug: {{{fields}}}}}}}")).unwrap();
    let nowhere = feature("in: []");
    assert_ne!(round_trip::<Dungeon>(&nowhere), round_trip::<Dungeon>(&feature("")));
    let lint = "patch.yaml:1:28: this `in` is empty, so the feature fits nowhere";
    assert!(lints::<Dungeon>(&nowhere).iter().any(|it| it == lint), "{:?}", lints::<Dungeon>(&nowhere));
}

#[test]
fn the_dungeon_refuses_effects_and_conditions_that_are_empty() {
    for fields in [
        "do: [{gain: {}}]",
        "do: [{oneOf: []}]",
        "do: [{oneOf: [{weight: 0}]}]",
        "if: {any: [], phase: day}, do: [{gain: {gold: 1}}]",
    ] {
        let rule = format!("{{id: idle, on: {{every: 1h}}, {fields}}}");
        assert_eq!(errors(load(&[("rules/idle.yaml", &rule)])).len(), 1, "{fields}");
    }
}

#[test]
fn a_required_list_is_compiled_even_if_it_is_empty() {
    let data = farm("settings: {war: {spoils: []}}");
    round_trip::<Farm>(&data);
    let json: Json = serde_json::from_str(&data.to_json()).unwrap();
    assert_eq!(json["farm"]["settings"]["war"]["spoils"], json!([]));
}

#[test]
fn resources_may_be_called_id_and_name() {
    let game = |costs: &str| {
        let patch = format!(
            "{{resources: [{{id: id}}, {{id: name}}], building: {{upgradeCosts: [100%, 100%]}}, \
             rooms: {{gold-mine: {costs}}}}}"
        );
        round_trip::<Dungeon>(&patched(&[Patch::file("patch.yaml", &patch)]).unwrap())
    };
    assert_ne!(game("{cost: {id: 1, name: 2}}"), game("{cost: {id: 1, name: 3}}"));
    assert_ne!(game("{upgradeCosts: [{id: 1}, {id: 2}]}"), game("{upgradeCosts: [{id: 2}, {id: 1}]}"));
}

/// The first path of each kind that holds a list or a mapping, by its key and the key above.
fn collections(value: &Json, pointer: &str, above: &str, found: &mut BTreeMap<String, String>) {
    match value {
        Json::Array(items) => {
            (0..).zip(items).for_each(|(place, item)| collections(item, &format!("{pointer}/{place}"), above, found));
        }
        Json::Object(fields) => {
            for (key, field) in fields.iter().filter(|(_, it)| it.is_array() || it.is_object()) {
                let pointer = format!("{pointer}/{key}");
                found.entry(format!("{above}.{key}")).or_insert_with(|| pointer.clone());
                collections(field, &pointer, key, found);
            }
        }
        _ => {}
    }
}

/// The keys that any part of a schema requires. The kind of an effect is one.
fn required(schema: &Json) -> BTreeSet<&str> {
    let own = schema["required"].as_array().into_iter().flatten().filter_map(Json::as_str);
    let fields = schema.as_object().into_iter().flat_map(|it| it.values());
    own.chain(fields.chain(schema.as_array().into_iter().flatten()).flat_map(required)).collect()
}

/// Empties every kind of required list and mapping that may be empty, one after another.
fn emptied<R: Ruleset>() -> (GameData, usize) {
    let data = GameData::load_for::<R>(&blunderdark_gamedata::sources(), &[]).expect("it is valid");
    let (mut json, mut places) = (serde_json::from_str::<Json>(&data.to_json()).expect("it is JSON"), BTreeMap::new());
    collections(&json[R::NAME], &format!("/{}", R::NAME), "", &mut places);
    let (schemas, mut count) = (blunderdark_data::schemas(), 0);
    let required = required(&schemas[R::NAME]);
    places.retain(|kind, _| kind.rsplit('.').next().is_some_and(|key| required.contains(key)));
    // The deepest come first, and whole sections are left as they are.
    for pointer in BTreeSet::from_iter(places.into_values()).iter().rev().filter(|it| it.matches('/').count() > 2) {
        let value = json.pointer_mut(pointer).expect("nothing above it has been emptied");
        let whole = std::mem::replace(value, if value.is_array() { json!([]) } else { json!({}) });
        match Compiled::load::<R>(&json.to_string()) {
            Ok(_) => count += 1,
            Err(_) => *json.pointer_mut(pointer).expect("it is still there") = whole,
        }
    }
    (GameData::load(&Sources::from_compiled("data.json", &json.to_string()), &[]).expect("the core took it"), count)
}

#[test]
fn whatever_may_be_empty_is_read_back_from_compiled_json() {
    let ((dungeon, in_dungeon), (farm, on_farm)) = (emptied::<Dungeon>(), emptied::<Farm>());
    assert!(in_dungeon > 0 && on_farm > 0, "{in_dungeon} and {on_farm}");
    round_trip::<Dungeon>(&dungeon);
    round_trip::<Farm>(&farm);
}
