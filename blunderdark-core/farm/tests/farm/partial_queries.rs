//! Queries for a part of the report or of the legal commands, which must agree with the whole.

use super::*;

fn busy() -> Farm {
    farm(
        "level: 20, research: [zombie-fusion], resources: {dark-coins: 500, bones: 400, rotten-wood: 400, meat: 50,
           shambler-seed: 3, rusty-sword: 1, soul-essence: 9},
         buildings: [{as: lab, kind: mutation-lab, at: [14, 10]}, {as: mill, kind: bone-mill, at: [10, 10]}],
         plots: [{as: bare, at: [0, 0]}, {as: sown, at: [2, 0], seed: shambler-seed}],
         zombies: [{as: ann, kind: shambler, level: 10}, {as: bob, kind: runner, level: 10},
           {as: cid, kind: brute, order: {attend: mill}}]",
    )
}

/// A command's key in JSON.
fn verb(command: &Command) -> String {
    match serde_json::to_value(command).expect("it is JSON") {
        serde_json::Value::Object(map) => map.keys().next().cloned().unwrap_or_default(),
        word => word.as_str().unwrap_or_default().into(),
    }
}

#[test]
fn each_verb_lists_the_legal_commands_with_that_key() {
    let in_battle = play(busy(), "siege: {target: millbrook, squad: [cid]}");
    for game in [busy(), play(busy(), "publish: home"), in_battle] {
        let (view, all) = (game.view(), game.view().legal_commands());
        assert!(all.iter().all(|it| view.verbs().contains(&verb(it).as_str())));
        for &key in view.verbs() {
            let wanted = Vec::from_iter(all.iter().filter(|it| verb(it) == key).cloned());
            assert_eq!(view.legal_commands_of(&[key], None), wanted, "{key}");
        }
        assert_eq!(view.legal_commands_of(view.verbs(), None), all);
        assert_eq!(view.legal_commands_of(&["dance"], None), []);
    }
}

#[test]
fn the_commands_of_one_thing_are_the_legal_commands_that_name_it_outside_a_squad() {
    let game = busy();
    let all = game.view().legal_commands();
    for name in ["ann", "bob", "cid", "lab", "mill", "bare", "sown"] {
        let names_it = |it: &&Command| {
            !["siege", "enter", "muster"].contains(&verb(it).as_str())
                && serde_json::to_string(it).expect("it is JSON").contains(&format!("\"{name}\""))
        };
        let wanted = Vec::from_iter(all.iter().filter(names_it).cloned());
        assert!(!wanted.is_empty());
        assert_eq!(game.view().legal_commands_of(&[], Some(id(name))), wanted, "{name}");
    }
    assert_eq!(game.view().legal_commands_of(&["pet", "water"], Some(id("bob"))), commands("pet: bob"));
    assert_eq!(game.view().legal_commands_of(&[], Some(id("nobody"))), []);
}

#[test]
fn the_rows_one_by_one_are_those_of_the_report() {
    let game = play(busy(), "wait: 70m");
    let (view, report) = (game.view(), game.report());
    assert_eq!(Vec::from_iter(view.zombies()), report.zombies);
    assert_eq!(Vec::from_iter(view.buildings()), report.buildings);
    assert_eq!(view.building(id("mill")).map(|it| it.zombies), Some(vec![id("cid")]));
}

#[test]
fn a_site_is_where_the_legal_commands_build() {
    let (game, kind) = (busy(), id("zombie-plot"));
    let build = Command::build(kind, game.view().site(kind).expect("there is room"));
    assert!(game.view().legal_commands_of(&["build"], None).contains(&build));
    assert_eq!(game.view().site(id("castle-in-the-air")), None);
}

#[test]
fn on_every_tick_a_zombie_is_reported_on_the_tile_that_its_route_has_reached() {
    let (mut game, mut tiles) = (busy(), std::collections::BTreeSet::new());
    for tick in 0..700 {
        // A new building changes the routes that have been remembered.
        if tick == 320 {
            game = play(game, "build: {kind: zombie-plot, at: [10, 6]}");
        }
        game = step(game, &[Farm::wait(blunderdark_core::Ticks(1))]);
        for zombie in game.view().zombies() {
            let route = game.view().route(Some(zombie.name)).expect("it is a zombie");
            assert_eq!(zombie.at, route.iter().rfind(|it| it.tick <= game.tick()).map(|it| it.at));
            tiles.insert(zombie.at);
        }
    }
    assert!(tiles.len() > 10);
}

#[test]
fn a_countdown_comes_in_ticks_as_well() {
    // Grinding takes two hours, and there are 300 ticks in an hour.
    let game = farm("level: 5, buildings: [{as: mill, kind: bone-mill, at: [10, 10]}]");
    let game = play(game, "craft: {in: mill, recipe: grind-bones}; wait: 30m");
    let job = game.view().building(id("mill")).and_then(|it| it.job).expect("it grinds");
    assert_eq!((job.left, job.left_ticks.map(|it| it.0)), (Some(Span::minutes(90)), Some(450)));
}
