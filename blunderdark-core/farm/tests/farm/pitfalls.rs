//! Tests against bugs that similar games have shipped.

use blunderdark_core::{Save, bot::Autoplay, farm::Parting};
use blunderdark_data::Sources;

use super::*;

/// Returns a farm on which much happens within two days: an upgrade ends, a trough runs out, a store fills, and crops
/// dry out and ripen.
fn busy() -> Farm {
    let start = farm(
        "level: 8, resources: {stone: 100, bones: 495},
         buildings: [{kind: graveyard-pit, at: [0, 10]}, {kind: feeding-trough, at: [4, 10], food: 3}, {kind: greenhouse, at: [0, 0]}],
         plots: [{as: p, at: [2, 2], size: [3, 1], seed: ghoul-seed, statuses: [bone-meal]}],
         zombies: [{kind: shambler, count: 2}]",
    );
    play(start, "upgrade: crypt")
}

fn reloaded(game: &Farm) -> Farm {
    Farm::load(game.content().clone(), &Save::from_bytes(&game.save().to_bytes()).expect("it is a save"))
        .expect("it fits")
}

#[test]
fn catching_up_is_the_same_as_playing() {
    let ticks = vec![Command::Wait(Span::ticks(1)); 14_400];
    let end = play(busy(), "offline: 2d");
    assert_eq!(end, step(busy(), &ticks));
    assert_eq!(end, step_with(busy(), &commands("wait: 2d"), Stepper::Reference, drop));
    assert_eq!((end.report().horde.hungry, end.report().horde.crypt), (1, 40));
}

#[test]
fn upkeep_draws_on_the_overflow_of_a_full_store_first() {
    // The bank takes 30 doses each midnight, and 16 wells overflow by 32 an hour.
    let wells = String::from_iter((0..16).map(|x| format!("{{kind: blood-well, at: [{x}, 19]}}, ")));
    let game = farm(&format!("resources: {{blood-water: 110}}, buildings: [{wells} {{kind: blood-bank, at: [0, 0]}}]"));
    let game = play(game, "wait: 16h");
    assert_eq!([stock(&game, "blood-water"), stock(&game, "blood-essence")], ["110", "1"]);
}

#[test]
fn a_bonus_that_changes_before_a_save_is_not_stale_after_it() {
    let game = play(busy(), "wait: 3h; move: {building: greenhouse-1, to: [3, 0]}");
    assert_eq!(play(reloaded(&game), "wait: 2d"), play(game, "wait: 2d"));
}

#[test]
fn reloading_rolls_nothing_again() {
    let game = (0..50).fold(busy(), |game, _| reloaded(&game));
    let harvest = "wait: 2d; harvest: p-1; harvest: p-2";
    assert_eq!(play(game, harvest), play(busy(), harvest));
}

#[test]
fn no_query_tells_what_a_ripe_crop_holds() {
    let [one, other] = [1, 2].map(|seed| {
        play(
            farm("plots: [{as: p, at: [0, 0], seed: mystery-seed, statuses: [serum-dressing]}]").reseeded(seed),
            "wait: 3d",
        )
    });
    let answers = |game: &Farm| {
        (
            game.report(),
            game.explain("p"),
            game.view().preview(&Command::Harvest(id("p"))),
            game.view().legal_commands(),
        )
    };
    assert_eq!(answers(&one), answers(&other));
    assert_ne!(play(one, "harvest: p").report().discovered, play(other, "harvest: p").report().discovered);
}

#[test]
fn no_refund_is_above_what_was_paid() {
    let game = farm("level: 3, skills: {builder: 5}, resources: {rotten-wood: 16, bones: 16}");
    let game = (0..20).fold(game, |game, mill| {
        play(game, &format!("build: {{kind: bone-mill, at: [0, 0], as: m{mill}}}; cancel: m{mill}"))
    });
    assert_eq!(stock(&game, "bones"), "16");
    assert_eq!(stock(&play(game, "build: {kind: bone-pile, at: [0, 0], as: pile}; demolish: pile"), "bones"), "12.8");
}

#[test]
fn nothing_points_at_a_building_that_is_gone() {
    let game = farm(
        "level: 5, resources: {straw: 10},
         buildings: [{as: old, kind: training-dummy, at: [0, 0]}], zombies: [{as: bob, kind: shambler, order: {attend: old}}]",
    );
    let game = play(game, "demolish: old; build: {kind: training-dummy, at: [0, 0]}; wait: 8h");
    assert_eq!(refusal(&game, "order: {zombie: bob, to: {attend: old}}"), Some("not-found"));
    assert_eq!(refusal(&game, "build: {kind: gate, at: [1, 1], as: old}"), Some("name-taken"));
    assert_eq!(game.view().zombie(id("bob")).map(|it| (it.duty, it.post)), Some(("roam", None)));
}

#[test]
fn twins_and_summonings_keep_to_the_limit() {
    let twins = patched("rules: {natural-odds: {modify: {twins: 100%}}}").expect("the patch fits");
    let yaml = "ruleset: farm\nsetup: {resources: {soul-essence: 3}, zombies: [{kind: shambler, count: 29}],
      plots: [{as: p, at: [0, 0], size: [2, 1], seed: shambler-seed, ripe: true}]}";
    let game = Scenario::<Farm>::parse("test.yaml", yaml, twins).expect("it is a scenario").begin();
    let game = play(game, "harvest: p-1");
    assert_eq!(refusal(&game, "use: {rule: summoning-ritual}"), Some("no-room"));
    assert_eq!(game.events().iter().filter(|it| matches!(it.what, Happening::TurnedAway { .. })).count(), 1);
    assert_eq!((game.report().zombies.len(), refusal(&game, "harvest: p-2")), (30, Some("no-room")));
}

#[test]
fn the_order_of_bonuses_does_not_change_the_answer() {
    let growth = |[first, second, third]: [&str; 3]| {
        let rules = format!(
            "rules: {{a: {{multiply: {{growth: {first}}}}}, b: {{multiply: {{growth: {second}}}}}, c: {{multiply: {{growth: {third}}}}}}}"
        );
        let setup = "ruleset: farm\nsetup: {plots: [{as: p, at: [0, 0], seed: shambler-seed}]}";
        let game = Scenario::<Farm>::parse("test.yaml", setup, patched(&rules).expect("it fits"))
            .expect("it is a scenario")
            .begin();
        game.explain("p.growth").expect("it is a topic").value
    };
    assert_eq!(growth(["0.333333", "7.777777", "0.123457"]), growth(["7.777777", "0.123457", "0.333333"]));
}

#[test]
fn huge_purchases_and_a_century_neither_wrap_nor_panic() {
    let game = farm("level: 60, resources: {dark-coins: 1000000000000}, buildings: [{kind: bone-mill, at: [0, 0]}]");
    let game = play(game, "buy: {item: lich-seed, count: 65535}; wait: 36500d");
    // Each seed costs 1,000. The familiar brings 5 a day, and the first season pays 100.
    assert_eq!(stock(&game, "dark-coins"), (1_000_000_000_000_i64 - 65_535_000 + 182_500 + 100).to_string());
    assert_eq!(refusal(&game, "wait: 36501d"), Some("end-of-time"));
}

#[test]
fn events_that_begin_each_other_are_named() {
    let event =
        |id, other| format!("{id}: {{lasts: [1h, 1h], rules: [{{id: next, on: begins, do: [event: {other}]}}]}}");
    let errors = patched(&format!("events: {{{}, {}}}", event("tick", "tock"), event("tock", "tick")))
        .expect_err("it is a cycle");
    assert!(errors.to_string().contains("`tick` and `tock` would set each other off"), "{errors}");
}

#[test]
fn renaming_and_reordering_files_changes_nothing() {
    let files = blunderdark_gamedata::FILES.iter().rev().enumerate();
    let files = files.map(|(position, (path, text))| {
        (format!("{}/{position:04}.yaml", path.rsplit_once('/').map_or("", |it| it.0)), text)
    });
    let shuffled =
        GameData::load(&Sources::from_files(files), &[]).and_then(|it| it.content::<Farm>()).expect("it loads");
    assert_eq!(Farm::fingerprint(&shuffled), Farm::fingerprint(&content()));
    let [one, other] = [shuffled, content()].map(|content| play(Farm::new(content, 1), "wait: 20d"));
    assert_eq!(one, other);
}

#[test]
fn every_data_error_has_a_file_position() {
    let errors = patched("seeds:\n  lich-seed: {time: null}\n  ghoul-seed: {colour: red}\n").expect_err("it is wrong");
    let says = |words, file| {
        errors
            .as_slice()
            .iter()
            .any(|it| it.message.contains(words) && it.location.file.ends_with(file) && it.location.line > 0)
    };
    assert!(says("`time`", ".yaml") && says("`colour`", "patch.yaml"), "{errors}");
    let errors = patched("seeds:\n  lich-seed: {grows: litch}\n").expect_err("it is wrong");
    let error = &errors.as_slice()[0];
    assert_eq!(
        (error.location.line, error.location.column, error.help.as_deref()),
        (2, 22, Some("did you mean `lich`?"))
    );
}

#[test]
fn a_raid_that_falls_due_in_a_battle_waits_for_its_end() {
    let eager = patched(
        "milestones: {spent: {kind: quest, requires: {stock: {virus-bomb: {atMost: 0}}}, rules: [{id: raid, on: begins, do: [raid: angry-mob]}]}}",
    );
    let game = farm_with(
        eager.expect("the patch fits"),
        "resources: {virus-bomb: 1}, zombies: [{kind: brute, count: 3, order: enlist}]",
    );
    let raids = |game: &Farm| game.events().iter().filter(|it| matches!(it.what, Happening::RaidBegan { .. })).count();
    let game = play(game, "siege: {target: millbrook}; cast: {tactic: virus-bomb}; fight: 10");
    assert_eq!(raids(&game), 0);
    assert_eq!(raids(&play(reloaded(&game), "wait: 3h")), 1);
}

#[test]
fn every_way_to_die_leaves_a_grave_marker_and_the_gear() {
    // The zombie dies of blows at a fort, of poison and blasts in a challenge, and in a raid at home.
    for (events, commands) in [
        ("", "siege: {target: fort-ashen}; wait: 0"),
        ("", "travel: toxic-wasteland; siege: {target: abominations}; wait: 0"),
        ("raid-warning", "wait: 1h"),
    ] {
        let game = play(
            farm(&format!(
                "level: 25, conquered: [saint-orrin], events: [{events}], buildings: [{{kind: command-center, at: [0, 10]}}],
                 zombies: [{{as: bob, kind: runner, personality: aggressive, at: [10, 4], wounds: 90%, statuses: [rusty-sword], order: enlist}}]"
            )),
            commands,
        );
        assert!(
            game.events().iter().any(|it| matches!(it.what, Happening::Departed { how: Parting::Slain, .. })),
            "{commands}"
        );
        assert_eq!(["grave-marker", "rusty-sword"].map(|it| stock(&game, it)), ["1", "1"]);
    }
}

#[test]
fn another_holder_of_a_rule_does_not_change_the_first_ones_luck() {
    let content = patched(
        "buildings: {well-wisher: {shape: 1x1, rules: [{id: wish, on: {every: 1h}, within: 1, chance: 30%, do: [damage: 1%]}]}}",
    );
    let content = content.unwrap_or_else(|errors| panic!("{errors}"));
    let luck = |others: &str| {
        let game = farm_with(
            content.clone(),
            &format!(
                "buildings: [{others}{{as: first, kind: well-wisher, at: [0, 10]}}, {{as: fence, kind: wooden-fence, at: [1, 10]}}]"
            ),
        );
        let game = play(game, "wait: 2d");
        let is_hit = |it: &Happening| matches!(it, Happening::Damaged { building, .. } if *building == "fence");
        Vec::from_iter(game.events().iter().filter(|it| is_hit(&it.what)).map(|it| it.tick))
    };
    assert!(luck("").len() > 4);
    assert_eq!(luck("{as: second, kind: well-wisher, at: [10, 10]}, {kind: wooden-fence, at: [11, 10]}, "), luck(""));
}

#[test]
fn growing_a_zombie_only_to_release_it_loses_money_at_every_quality() {
    // Each seed costs 10. What is left is sold at a quarter of its price, as Corpse Dust if that pays more.
    for statuses in ["", "bone-meal", "corpse-dust", "dark-essence"] {
        let game = farm(&format!("time: {{day: 31, hour: 8}}, weather: fog, done: {{harvest: 100}}, level: 6, resources: {{dark-coins: 0, bones: 0}},
            plots: [{{as: p, at: [0, 0], seed: shambler-seed, statuses: [{statuses}]}}]"));
        let report = play(game, "wait: 3h; harvest: p; release: zombie-1").report();
        let [coins, bones, parts] = ["dark-coins", "bones", "corpse-parts"].map(|it| report.resources[&id(it)].floor());
        assert!(
            3 * (coins + bones) + 8 * parts < 3 * 10 && coins > 0,
            "{coins} coins, {bones} bones and {parts} parts"
        );
    }
}

#[test]
fn a_storms_mutation_ends_with_the_storm() {
    let content =
        patched("events: {omen: {duration: 1h, rules: [{id: breaks, on: end, do: [event: radiation-storm]}]}}")
            .expect("it fits");
    for seed in 0..5 {
        let game = farm_with(content.clone(), "events: [omen], zombies: [{kind: shambler}]");
        let mut game = play(blunderdark_core::bot::Autoplay::reseeded(game, seed), "wait: 1h");
        for _ in 0..50 {
            let report = game.report();
            assert_eq!(report.zombies[0].surge.is_some(), report.omens.iter().any(|it| it.id == "radiation-storm"));
            game = play(game, "wait: 1h");
        }
    }
}

#[test]
fn a_refund_is_no_fresher_than_what_was_paid() {
    let content = patched("research: {better-feed: {cost: {meat: 40}}}").expect("it is valid");
    let game =
        play(farm_with(content, "resources: {meat: 100, dark-coins: 200}"), "wait: 4d; buy: {item: meat, count: 10}");
    let game = play(game, "research: {project: better-feed, in: necromancers-hut}; cancel: necromancers-hut");
    // The game began at 08:00, so the first midnight after five days is 40 hours away.
    let game = play(game, "wait: 39h");
    assert_eq!(stock(&game, "meat"), "110");
    assert_eq!(stock(&play(game, "wait: 1h"), "meat"), "10");
}
