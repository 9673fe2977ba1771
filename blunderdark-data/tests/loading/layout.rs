//! Game data in a folder with another spelling is read, and game data in the wrong place is never skipped silently.

use blunderdark_gamedata::FILES;

use super::*;

const CRYPT: &str = "id: crypt\nshape: 1x1\n";

/// The small game with more files, whose paths are from the top.
fn beside(files: &[(&str, &str)]) -> Result<GameData, Diagnostics> {
    GameData::load(&Sources::from_files([("dungeon/game.yaml", SMALL)].iter().chain(files).copied()), &[])
}

#[test]
fn the_case_of_a_folder_does_not_matter() {
    let files = FILES
        .iter()
        .map(|&(path, text)| (path.replace("farm/", "Farm/").replace("dungeon/rooms", "dungeon/ROOMS"), text));
    let data = GameData::load(&Sources::from_files(files), &[]).unwrap();
    assert_eq!((data.to_json(), data.warnings()), (built_in().to_json(), &[][..]));
}

#[test]
fn an_entry_outside_its_ruleset_is_an_error() {
    for (path, help) in [
        ("rooms/crypt.yaml", "move it to `dungeon/rooms`"),
        ("Room/crypt.yaml", "move it to `dungeon/rooms`"),
        ("seeds/crypt.yaml", "move it to `farm/seeds`"),
        ("events/crypt.yaml", "move it to `dungeon/events` or `farm/events`"),
        ("crypt.yaml", "move it to its list's folder, such as `dungeon/rooms`"),
        ("farms/seeds/crypt.yaml", "did you mean `farm`?"),
    ] {
        let errors = beside(&[(path, CRYPT)]).unwrap_err();
        let [error] = errors.as_slice() else { panic!("{errors}") };
        assert_eq!((error.location.file.as_str(), error.help.as_deref()), (path, Some(help)));
    }
}

#[test]
fn sections_in_a_lists_folder_outside_a_ruleset_get_a_warning() {
    assert_eq!(
        warnings(beside(&[("rooms/more.yaml", "rooms: [{id: crypt, shape: 1x1}]")])),
        ["rooms/more.yaml: the folder `rooms` holds game data, and is not read"]
    );
}

#[test]
fn what_may_be_an_old_copy_gets_one_warning_and_is_not_read() {
    for folder in ["Dungeon", "dungeon2", "farm-2", "backup/dungeon"] {
        let data = beside(&[(&format!("{folder}/game.yaml"), SMALL), (&format!("{folder}/rooms/crypt.yaml"), CRYPT)]);
        let top = folder.split('/').next().unwrap();
        assert_eq!(
            warnings(data.clone()),
            [format!("{folder}/game.yaml: the folder `{top}` holds game data, and is not read")]
        );
        assert_eq!(fingerprint(data), fingerprint(beside(&[])));
    }
}

#[test]
fn patches_scenarios_and_other_files_may_lie_beside_the_data() {
    let files = [
        ("patches/dear.yaml", "rooms: {gold-mine: {cost: {gold: 60}}}"),
        ("scenarios/first.yaml", "version: 1\nruleset: dungeon\ncommands: [{wait: 1h}]"),
        ("ci/broken.yaml", "{"),
    ];
    assert_eq!(warnings(beside(&files)), [""; 0]);
}

#[test]
fn a_part_of_compiled_data_that_is_no_ruleset_gets_a_warning() {
    let json = load(&[]).unwrap().to_json().replacen('{', "{\"farms\": {},", 1);
    assert_eq!(
        warnings(GameData::load(&Sources::from_compiled("data.json", &json), &[])),
        ["data.json:1:2: `farms` is not a ruleset, and is not read"]
    );
}
