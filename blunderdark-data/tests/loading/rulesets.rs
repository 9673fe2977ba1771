//! A program's list of rulesets decides what is loaded, and data for any other game is never skipped in silence.

use blunderdark_core::farm::Farm;
use blunderdark_data::Rulesets;

use super::*;

fn only_dungeon() -> Rulesets {
    Rulesets::none().with::<Dungeon>()
}

#[test]
fn a_ruleset_is_listed_once_in_the_order_in_which_it_was_added() {
    assert_eq!(Rulesets::built_in().with::<Dungeon>().names(), ["dungeon", "farm"]);
    assert_eq!(Rulesets::none().with::<Farm>().with::<Dungeon>().names(), ["farm", "dungeon"]);
}

#[test]
fn the_folder_of_a_game_that_is_left_out_gets_a_warning() {
    let data = only_dungeon().load(&blunderdark_gamedata::sources(), &[]);
    assert!(data.as_ref().unwrap().content::<Farm>().is_err());
    assert_eq!(warnings(data), ["the game data: this program leaves out the `farm` ruleset, so its data is not read"]);
}

#[test]
fn data_that_has_only_a_game_that_is_left_out_is_an_error() {
    assert_eq!(
        errors(Rulesets::none().with::<Farm>().load(&small_with(&[]), &[])),
        [
            "the game data: there is no `farm` folder with YAML files here",
            "the game data: this program leaves out the `dungeon` ruleset, so its data is not read",
        ]
    );
}

#[test]
fn a_patch_for_a_game_that_is_left_out_gets_a_warning() {
    let patch = Patch::file("mod.yaml", "farm: {seeds: {}}");
    assert_eq!(
        warnings(only_dungeon().load(&small_with(&[]), &[patch])),
        ["mod.yaml:1:1: this program leaves out the `farm` ruleset, so this changes nothing"]
    );
}

#[test]
fn an_empty_list_loads_nothing() {
    let errors = errors(Rulesets::none().load(&small_with(&[]), &[]));
    assert_eq!(errors, ["the game data: this program has no ruleset to load data for"]);
}

#[test]
fn only_the_listed_rulesets_have_schemas() {
    let schemas = only_dungeon().schemas();
    assert!(schemas.contains_key("dungeon-rooms") && schemas.contains_key("targets"));
    assert!(schemas.keys().all(|name| !name.starts_with("farm")));
}
