//! A patch that names no ruleset goes to the game that it was written for, mistakes and all.

use blunderdark_core::farm::Farm;

use super::*;

fn with(patches: &[&str]) -> Result<GameData, Diagnostics> {
    let patches = Vec::from_iter(patches.iter().map(|text| Patch::file("patch.yaml", text)));
    GameData::load(&blunderdark_gamedata::sources(), &patches)
}

fn fingerprints(patches: &[&str]) -> (Digest, Digest) {
    let data = with(patches).expect("the data is valid");
    (Farm::fingerprint(&data.content::<Farm>().expect("it has a farm")), fingerprint(Ok(data)))
}

#[test]
fn every_typo_in_a_farm_patch_is_reported_as_the_farms() {
    let patch = "shop:\n  meat:\n    cots: {dark-coins: 2}\n    requries: {level: {atLeast: 2}}\n    onyl: buy\n";
    assert_eq!(
        errors(with(&[patch])),
        [
            "patch.yaml:3:5: unknown field `cots`",
            "patch.yaml:4:5: unknown field `requries`",
            "patch.yaml:5:5: unknown field `onyl`"
        ]
    );
}

#[test]
fn every_typo_in_a_dungeon_patch_is_reported_as_the_dungeons() {
    let patch = "rooms:\n  crystal-mine:\n    teir: 1\n    maxInhabitnts: 2\n    baseFearLevle: 1\n";
    assert_eq!(errors(with(&[patch])).iter().filter(|it| it.contains("unknown field")).count(), 3);
}

#[test]
fn a_typo_in_the_section_or_the_id_still_finds_its_game() {
    let help = |patch| {
        let errors = GameData::load(&blunderdark_gamedata::sources(), &[Patch::set(patch)]).unwrap_err();
        errors.as_slice()[0].help.clone().unwrap()
    };
    assert_eq!(help("shopp.meat.cost.dark-coins=2"), "did you mean `shop`?");
    assert_eq!(help("resources.dark-coin.start=2"), "did you mean `dark-coins`?");
}

#[test]
fn a_change_to_a_farm_resource_adds_no_resource_to_the_dungeon() {
    let patch = "resources: {dark-coins: {start: 777}}";
    assert_eq!(fingerprints(&[patch]), fingerprints(&[&format!("farm: {{{patch}}}")]));
}

#[test]
fn patches_for_both_games_go_each_to_its_own() {
    let (farm, dungeon) = ("shop: {meat: {cost: {dark-coins: 2}}}", "study: {perDay: 3}");
    let named = format!("{{Farm: {{{farm}}}, DUNGEON: {{{dungeon}}}}}");
    assert_eq!(fingerprints(&[farm, dungeon]), fingerprints(&[&named]));
}

#[test]
fn a_patch_that_either_game_could_take_goes_with_the_one_that_builds_on_it() {
    for added in ["amber", "crystals"] {
        let patches =
            [format!("resources: {{{added}: {{start: 5}}}}"), format!("shop: {{meat: {{cost: {{{added}: 1}}}}}}")];
        let named = format!("farm: {{{}}}", patches.join(", "));
        assert_eq!(fingerprints(&[&patches[0], &patches[1]]), fingerprints(&[&named]), "{added}");
    }
}

#[test]
fn an_empty_patch_gets_a_warning() {
    assert_eq!(warnings(with(&["# Nothing yet.\n"])), ["patch.yaml:1:1: this patch is empty"]);
}

#[test]
fn a_patch_for_a_game_that_the_data_lacks_gets_a_warning() {
    assert_eq!(
        warnings(patched(&[Patch::file("patch.yaml", "farm: {shop: {meat: null}}")])),
        ["patch.yaml:1:1: there is no `farm` data here, so this changes nothing"]
    );
}
