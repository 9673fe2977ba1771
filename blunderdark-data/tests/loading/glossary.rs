//! The glossary, and the `meta` that it carries for frontends.

use std::{collections::BTreeSet, sync::Arc};

use blunderdark_core::{
    Compiled, Name, Ruleset, Span, Tile,
    dungeon::{Command, Dungeon},
    farm::Farm,
    text::Glossary,
};
use blunderdark_data::{GameData, Patch};
use serde_json::{Value as Json, json};

use crate::{built_in, built_in_with, fingerprint};

const WITH_META: &str = "
rooms:
  - id: crystal-mine
    name: Glitter Pit
    meta:
      Icon: Art/Mine.SVG
      scale: 1.50
      sounds: [{id: thud, name: b}, {id: clink, name: a}]
";

fn meta_of_mine(glossary: &Glossary) -> Json {
    json!(glossary.get("room", Name::from_static("crystal-mine")).expect("it is listed").meta)
}

#[test]
fn meta_is_kept_as_it_is_written_in_yaml_in_compiled_json_and_in_packed_data() {
    let sounds = json!([{"id": "thud", "name": "b"}, {"id": "clink", "name": "a"}]);
    let expected = json!({"Icon": "Art/Mine.SVG", "scale": "1.50", "sounds": sounds});
    let data = built_in_with(WITH_META).unwrap();
    let compiled = data.to_json();
    let packed = data.pack::<Dungeon>().unwrap();
    let contents = [
        data.content::<Dungeon>().unwrap(),
        Compiled::load::<Dungeon>(&compiled).unwrap(),
        Compiled::unpack::<Dungeon>(&packed).unwrap(),
    ];
    for content in contents {
        assert_eq!(meta_of_mine(&Dungeon::glossary(&content)), expected);
    }
}

#[test]
fn meta_is_outside_the_fingerprint() {
    assert_eq!(fingerprint(built_in_with(WITH_META)), fingerprint(Ok(built_in())));
}

#[test]
fn a_later_patch_changes_one_key_of_meta() {
    let patches =
        [Patch::file("a.yaml", WITH_META), Patch::file("b.yaml", "rooms: [{id: crystal-mine, meta: {scale: 2}}]")];
    let data = GameData::load(&blunderdark_gamedata::sources(), &patches).unwrap();
    let meta = meta_of_mine(&Dungeon::glossary(&data.content::<Dungeon>().unwrap()));
    assert_eq!([&meta["Icon"], &meta["scale"]], ["Art/Mine.SVG", "2"]);
}

#[test]
fn a_name_in_the_data_reaches_events_refusals_and_breakdowns() {
    let mut game = Dungeon::new(built_in_with(WITH_META).unwrap().content::<Dungeon>().unwrap(), 7);
    let build = Command::build("crystal-mine".parse().unwrap(), 1, Tile(11, 8));
    let events = game.step_in_place(&[build.clone(), Command::Wait(Span::hours(4))]);
    assert!(events.iter().any(|it| it.to_string().ends_with("Glitter Pit 1: construction is done")), "{events:?}");
    assert_eq!(game.names().tell(&game.check(&build).unwrap_err()).to_string(), "[11, 8] is taken by Glitter Pit 1");
    assert_eq!(game.explain("cost.crystal-mine").unwrap().label, "cost of Glitter Pit");
}

/// The id of every entry in a part of the compiled data, at any depth.
fn ids_in(json: &Json, ids: &mut BTreeSet<String>) {
    for item in json.as_array().into_iter().flatten() {
        ids.extend(item["id"].as_str().map(String::from));
        ids_in(item, ids);
    }
    let is_for_bots = |key: &str| ["bots", "routines"].contains(&key);
    json.as_object().into_iter().flatten().filter(|it| !is_for_bots(it.0)).for_each(|it| ids_in(it.1, ids));
}

#[test]
fn the_glossary_lists_every_entry_of_both_games() {
    let data = built_in();
    let compiled: Json = serde_json::from_str(&data.to_json()).unwrap();
    let glossaries: [(_, Arc<Glossary>); 2] = [
        ("dungeon", Dungeon::glossary(&data.content::<Dungeon>().unwrap())),
        ("farm", Farm::glossary(&data.content::<Farm>().unwrap())),
    ];
    for (ruleset, glossary) in glossaries {
        let mut missing = BTreeSet::new();
        ids_in(&compiled[ruleset], &mut missing);
        assert!(missing.len() > 300, "{ruleset}");
        glossary.terms().iter().for_each(|term| _ = missing.remove(term.id.as_str()));
        assert_eq!(missing, BTreeSet::new(), "{ruleset}");
    }
}
