//! A battle in progress is saved exactly as it is.

use blunderdark_core::{
    Span,
    dungeon::{self, Dungeon},
    farm::{Command, Farm},
    step,
};
use serde_json::json;

use super::*;

const SIEGE: &str = "
ruleset: farm
seed: 3
setup: {quiet: true, level: 24, conquered: [saint-orrin], cleared: true, buildings: [{kind: command-center, at: [10, 14]}],
  zombies: [{kind: shambler, count: 3}, {kind: brute, count: 2, level: 6}]}
commands:
  - siege: {target: fort-ashen, squad: [shambler-1, shambler-2, shambler-3, brute-1, brute-2]}
";

fn attackers(game: &Farm) -> Vec<String> {
    let fighters = game.report().battle.expect("it is under way").fighters;
    fighters.iter().filter(|it| it.attacking).map(|it| it.name.to_string()).collect()
}

#[test]
fn the_dead_stay_dead_under_another_cadence() {
    let slower = patched::<Farm>("settings: {war: {cadence: 10}}");
    let mut game = played::<Farm>(content::<Farm>(), "siege.yaml", SIEGE);
    while attackers(&game).len() == 5 {
        game = step(game, &[Command::Fight(1)]);
    }
    let loaded = reloaded(&game, slower.clone()).expect("it opens");
    assert_eq!((loaded.report().battle, saved(&loaded)), (game.report().battle, saved(&game)));
    assert!(loaded.load_notes().iter().all(|note| !note.is_loss()));

    let beat = game.report().battle.expect("it is under way").beat;
    let fought_again = step(played::<Farm>(slower, "siege.yaml", SIEGE), &[Command::Fight(beat)]);
    assert_eq!(attackers(&fought_again).len(), 5, "the edit would have spared it");
    let [as_it_was, as_edited] = [game, loaded].map(|it| step(it, &[Command::Fight(u32::MAX)]).report().last_battle);
    assert_ne!(as_it_was, as_edited, "it goes on by the new rules");
}

/// The example scenarios cover every power, ailment, tactic and kind of battle.
#[test]
fn a_battle_that_is_saved_and_loaded_every_few_beats_ends_as_one_that_is_not() {
    let mut battles = 0;
    for (path, yaml) in scenarios::<Farm>() {
        let scenario = Scenario::<Farm>::parse(&path, &yaml, content::<Farm>()).expect("it is a scenario");
        let mut game = scenario.begin();
        for command in scenario.commands() {
            game = step(game, std::slice::from_ref(command));
            if game.check(&Command::Fight(1)).is_err() {
                continue;
            }
            let (mut interrupted, mut events) = (game.clone(), Vec::new());
            for beats in (1..).map(|nth| nth * nth) {
                interrupted =
                    step(reloaded(&interrupted, content::<Farm>()).expect("it opens"), &[Command::Fight(beats)]);
                events.extend_from_slice(interrupted.events());
                if interrupted.check(&Command::Fight(1)).is_err() {
                    break;
                }
            }
            let whole = step(game.clone(), &[Command::Fight(u32::MAX)]);
            assert!(whole == interrupted && whole.events() == events, "{path}, after {command:?}");
            battles += 1;
        }
    }
    assert!(battles > 50, "{battles}");
}

#[test]
fn a_forged_battlefield_is_refused() {
    let game = step(played::<Farm>(content::<Farm>(), "siege.yaml", SIEGE), &[Command::Fight(100)]);
    let planted = |path: &str, value: Value| {
        let mut json = json!(game.save());
        *json["game"]["war"]["battle"]["field"].pointer_mut(path).expect(path) = value;
        let read = |json: &Value| Save::from_bytes(json.to_string().as_bytes());
        if let Err(LoadError::Damaged(words)) = read(&json) {
            json["hash"] = words.strip_prefix("its game has the hash ").expect(&words)[..16].into();
        }
        Farm::load(content::<Farm>(), &read(&json)?)
    };
    assert_eq!(planted("/retreating", json!(false)).as_ref(), Ok(&game));
    for (path, value) in [
        ("/field/fighters", json!([])),
        ("/order", json!([])),
        ("/order/0", json!(9999)),
        ("/order/0", saved(&game)["war"]["battle"]["field"]["order"][1].take()),
        ("/lastWave", json!(101)),
        ("/waves", json!(u32::MAX)),
        ("/field/damage", json!("-1")),
        ("/field/fighters/0/place/lane", json!(3)),
        ("/field/fighters/0/place/at", json!(i32::MAX)),
        ("/field/fighters/0/reach", json!(i32::MAX)),
        ("/field/fighters/0/health", json!("1000000")),
        ("/field/fighters/0/kills", json!(u32::MAX)),
        ("/field/fighters/0/dodge", json!("101%")),
        ("/field/fighters/0/body/speed", json!("-1")),
    ] {
        let refusal = planted(path, value).expect_err(path).to_string();
        assert!(refusal.ends_with("the field of the battle is out of range"), "{path}: {refusal}");
    }
}

#[test]
fn an_invasion_keeps_its_wounds_under_other_numbers() {
    let yaml = "{ruleset: dungeon, setup: {rooms: [{as: barracks, kind: barracks, at: [4, 8]}], doors: [[altar, barracks]],
        inhabitants: [{kind: orc, room: barracks}], invasion: {kind: raid, party: [warrior, warrior, warrior], entry: surface-entrance}}}";
    let mut game = played::<Dungeon>(content::<Dungeon>(), "raid.yaml", yaml);
    let is_bloodied = |game: &Dungeon| {
        saved(game)["war"]["invasion"]["party"]
            .as_array()
            .is_some_and(|party| party.iter().any(|it| it["wounds"] != "0"))
    };
    while !is_bloodied(&game) {
        assert!(game.tick().0 < 10_000);
        game = step(game, &[dungeon::Command::Wait(Span::minutes(1))]);
    }
    let loaded = reloaded(&game, patched::<Dungeon>("invaders: {warrior: {combat: {defense: 50}}}")).expect("it opens");
    assert_eq!(saved(&loaded), saved(&game));
}
