//! Compiled JSON, the order of files, and schemas.

use blunderdark_core::{Compiled, Span, dungeon::Command, step};
use blunderdark_gamedata::FILES;

use super::*;

#[test]
fn compiled_json_loads_to_the_same_fingerprint_with_either_reader() {
    for sources in [blunderdark_gamedata::sources(), small_with(&[])] {
        let data = GameData::load(&sources, &[]);
        let (json, wanted) = (data.as_ref().unwrap().to_json(), fingerprint(data));
        assert_eq!(Dungeon::fingerprint(&Compiled::load::<Dungeon>(&json).unwrap()), wanted);
        let again = GameData::load(&Sources::from_compiled("data.json", &json), &[]);
        assert_eq!(again.as_ref().unwrap().to_json(), json);
        assert_eq!(fingerprint(again), wanted);
    }
}

#[test]
fn packed_data_loads_to_the_same_fingerprint_and_is_refused_if_cut_or_of_another_game() {
    let data = GameData::load(&small_with(&[]), &[]);
    let packed = data.as_ref().unwrap().pack::<Dungeon>().unwrap();
    assert_eq!(Dungeon::fingerprint(&Compiled::unpack::<Dungeon>(&packed).unwrap()), fingerprint(data));
    assert!(Compiled::unpack::<Dungeon>(&packed[..packed.len() - 1]).is_err());
    let farm = built_in().pack::<blunderdark_core::farm::Farm>().unwrap();
    assert!(Compiled::unpack::<Dungeon>(&farm).unwrap_err().to_string().contains("nothing for the dungeon"));
}

#[test]
fn renaming_and_reordering_the_files_changes_neither_the_json_nor_the_game() {
    let renamed = FILES.iter().zip((0..1000).rev()).map(|((path, text), number)| {
        let (folder, _) = path.rsplit_once('/').unwrap();
        (format!("{folder}/{number}.yaml"), text)
    });
    let shuffled = GameData::load(&Sources::from_files(renamed), &[]).unwrap();
    assert_eq!(shuffled.to_json(), built_in().to_json());
    let [a, b] = [shuffled.content::<Dungeon>().unwrap(), blunderdark_gamedata::content::<Dungeon>()]
        .map(|content| step(Dungeon::new(content, 7), &[Command::Wait(Span::days(30))]));
    assert_eq!((a.hash(), a.events()), (b.hash(), b.events()));
}

#[test]
fn a_mistake_in_compiled_json_has_a_line_too() {
    let json = load(&[]).unwrap().to_json().replace("\"resource\": \"gold\"", "\"resource\": \"glod\"");
    let line = json.lines().position(|line| line.contains("glod")).unwrap() + 1;
    let errors = errors(GameData::load(&Sources::from_compiled("data.json", &json), &[]));
    assert_eq!(errors, [format!("data.json:{line}:19: unknown resource `glod`")]);
    assert!(Compiled::load::<Dungeon>(&json).unwrap_err().to_string().contains("study.resource: unknown resource"));
}

#[test]
fn every_folder_of_the_built_in_data_has_a_schema_whose_references_resolve() {
    let schemas = blunderdark_data::schemas();
    for (path, _) in FILES {
        assert!(schemas.contains_key(&path.rsplit_once('/').unwrap().0.replace('/', "-")), "{path}");
    }
    for (name, schema) in &schemas {
        for reference in schema.to_string().split("\"#/$defs/").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(schema["$defs"][reference].is_object(), "{name} lacks {reference}");
        }
    }
}
