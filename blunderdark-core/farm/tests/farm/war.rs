//! Battles: the formula, the odds and the combinations.

use blunderdark_core::{
    Amount,
    farm::{Recruit, recommended, trial},
};

use super::*;

/// Returns content without damage variance or critical hits, with a target `dummy` that has `unit` in its middle lane.
/// `more` is appended to the patch.
fn sparring(unit: &str, more: &str) -> Arc<Content> {
    let yaml = format!(
        "settings: {{war: {{variance: 0%, critical: 0%}}}}
damage: {{physical: {{shoves: 0%}}}}
zombies: {{tester: {{tier: common, body: {{health: 1000, attack: 50, defence: 0, speed: 1}}}}}}
units: {{dummy: {unit}}}
targets: {{dummy: {{tier: 1, seconds: 60, foes: [{{unit: dummy, lane: 2, at: 3}}]}}}}
{more}"
    );
    patched(&yaml).unwrap_or_else(|errors| panic!("{errors}"))
}

/// Fights the dummy, and returns the damage of each of the tester's blows and of each of the dummy's.
fn blows(content: Arc<Content>, zombie: &str) -> [Vec<i64>; 2] {
    let game = farm_with(content, &format!("zombies: [{{as: bob, kind: tester, personality: loyal, {zombie}}}]"));
    let game = play(game, "siege: {target: dummy, squad: [bob]}; fight: 200");
    ["bob", "dummy-1"].map(|name| {
        let amount = |it: &Happening| {
            if let Happening::Struck { by, amount, .. } = it { (*by == name).then(|| amount.floor()) } else { None }
        };
        game.events().iter().filter_map(|it| amount(&it.what)).collect()
    })
}

#[test]
fn fifty_attack_does_33_against_50_defence_and_16_against_200() {
    for (defence, damage) in [(50, 33), (200, 16)] {
        let [dealt, _] =
            blows(sparring(&format!("{{body: {{health: 9999, attack: 0, defence: {defence}, speed: 0}}}}"), ""), "");
        // The tester is in reach after two seconds, and then strikes every one and a half seconds.
        assert_eq!(dealt, [damage; 6]);
    }
}

#[test]
fn holy_doubles_against_zombies_a_shot_does_80_percent_and_a_critical_hit_double() {
    let priest = "{body: {health: 9999, attack: 10, defence: 0, speed: 0}, range: 6, traits: [blessed]}";
    assert_eq!(blows(sparring(priest, ""), "")[1][0], 16);
    let sure = "traits: {keen: {boost: {critical: 100%}}}";
    // Razor Claws raise the attack from 50 to 65.
    assert_eq!(blows(sparring(priest, sure), "mutations: [razor-claws]")[0][0], 130);
}

#[test]
fn regeneration_stops_under_holy_damage() {
    let heals = |traits: &str| {
        let content = sparring(
            &format!("{{body: {{health: 9999, attack: 10, defence: 0, speed: 0}}, range: 6, traits: [{traits}]}}"),
            "",
        );
        let game = farm_with(content, "zombies: [{as: bob, kind: tester, mutations: [regeneration]}]");
        let game = play(game, "siege: {target: dummy, squad: [bob]}; fight: 200");
        game.events().iter().filter(|it| matches!(it.what, Happening::Mended { .. })).count()
    };
    assert!(heals("") >= 6 && heals("blessed") == 0);
}

#[test]
fn blows_vary_by_a_tenth_one_in_twenty_is_critical_and_a_runner_dodges_one_in_five() {
    let content = patched(
        "zombies: {runner: {body: {health: 999999, attack: 0}}}
damage: {physical: {shoves: 0%}}
units: {dummy: {body: {health: 1, attack: 100, defence: 0, speed: 1}}}
targets: {dummy: {tier: 1, seconds: 3600, foes: [{unit: dummy, lane: 2, at: 3}]}}",
    );
    let game = farm_with(content.expect("the patch fits"), "zombies: [{as: bob, kind: runner}]");
    let game = play(game, "siege: {target: dummy, squad: [bob]}; fight: 72000");
    let hits = Vec::from_iter(game.events().iter().filter_map(|it| {
        if let Happening::Struck { amount, critical, .. } = it.what { Some((amount.floor(), critical)) } else { None }
    }));
    let misses = game.events().iter().filter(|it| matches!(it.what, Happening::Missed { .. })).count();
    assert_odds("dodges", misses, misses + hits.len(), 0.2);
    assert_odds("critical hits", hits.iter().filter(|it| it.1).count(), hits.len(), 0.05);
    let plain = || hits.iter().filter(|it| !it.1).map(|it| it.0);
    assert_eq!((plain().min(), plain().max()), (Some(90), Some(109)));
}

#[test]
fn a_battle_is_the_same_however_it_is_cut_up_or_saved_and_is_charged_its_time() {
    let start = play(farm("zombies: [{kind: brute, count: 3, order: enlist}]"), "siege: {target: millbrook}");
    let (whole, mut game) = (play(start.clone(), "wait: 0"), start);
    while game.view().battle().is_some() {
        game = play(Farm::load(content(), &game.save()).expect("it loads"), "fight: 37");
    }
    assert_eq!(game, whole);
    assert_eq!(game.tick().0, game.report().last_battle.expect("it is over").beats.div_ceil(5));
}

#[test]
fn each_recommended_squad_wins_about_three_battles_in_four_of_one_to_three_minutes() {
    // The docs have the figures for 1,000 seeds. On 60, 77.5% is 46.5 wins, and four deviations are 13.
    for (target, squad) in recommended(&content()) {
        let battles =
            Vec::from_iter((2001..2061).map(|seed| trial(&content(), target, &squad, seed).expect("it can be fought")));
        let (wins, seconds) =
            (battles.iter().filter(|it| it.won).count(), battles.iter().map(|it| it.beats).sum::<u32>() / 60 / 20);
        assert!((34..=59).contains(&wins) && (58..=180).contains(&seconds), "{target}: {wins} of 60, in {seconds} s");
    }
}

/// Returns how many foes a squad slays in 30 battles against endless waves of `foes`. `without` is a patch of traits
/// that disables the part being measured.
fn slain(squad: &str, foes: &str, without: &str) -> u32 {
    let content = patched(&format!(
        "targets: {{yard: {{kind: challenge, tier: 0, endless: 60, growth: 10%, seconds: 600, foes: [{foes}]}}}}
units: {{pavise: {{body: {{health: 5000, attack: 1, defence: 50, speed: 1}}, traits: [heavy]}}}}
traits: {{{without}}}"
    ));
    let (content, squad) = (
        content.unwrap_or_else(|errors| panic!("{errors}")),
        serde_yaml::from_str::<Vec<Recruit>>(&format!("[{squad}]")).expect("it is a squad"),
    );
    (0..30).map(|seed| trial(&content, id("yard"), &squad, seed).expect("it can be fought").slain).sum()
}

#[test]
fn each_pair_of_mutations_beats_either_alone() {
    for (kind, [one, other], foes) in [
        ("shambler", ["infectious-bite", "razor-claws"], "{unit: militia, count: 9}"),
        ("shambler", ["toxic-cloud", "explosive"], "{unit: soldier, count: 24}"),
        ("brute", ["regeneration", "armored-skin"], "{unit: soldier, count: 12}"),
    ] {
        let with = |mutations: &str| slain(&format!("{{kind: {kind}, count: 3, mutations: [{mutations}]}}"), foes, "");
        let (both, parts) = (with(&format!("{one}, {other}")), [with(one), with(other)]);
        assert!(parts.iter().all(|&part| both > part), "{one} and {other}: {both} against {parts:?}");
    }
}

#[test]
fn each_team_is_better_for_each_of_its_parts() {
    let (mixed, line) =
        ("{unit: pavise, count: 3, at: 34}, {unit: archer, count: 6, at: 39}", "{unit: militia, count: 12}");
    for (squad, foes, parts) in [
        (
            "{kind: brute, count: 3}, {kind: runner, count: 6}",
            line,
            &["roar: {powers: []}", "charge: {powers: []}"][..],
        ),
        (
            "{kind: brute, count: 3, mutations: [thunderclap]}, {kind: stalker, quality: iridium, count: 6}",
            mixed,
            &["thunderclap: {powers: []}", "flanker: {gait: null}"],
        ),
        ("{kind: skeleton-warrior, count: 9}, {kind: lich}", line, &["sorcery: {powers: {2: {chance: 0%}}}"]),
        (
            "{kind: shambler, count: 8}, {kind: shambler, mutations: [pack-leader]}",
            line,
            &["swarm: {powers: []}", "pack-leader: {powers: []}"],
        ),
    ] {
        let whole = slain(squad, foes, "");
        for without in parts {
            let part = slain(squad, foes, without);
            assert!(whole > part, "{squad}: {whole}, and {part} with {without}");
        }
    }
}

#[test]
fn a_hex_and_a_heavy_hitter_do_more_than_each_alone() {
    let damage = |kind: &str, order: &str| {
        let game = farm(&format!(
            "level: 10, research: [curses], events: [blood-moon], zombies: [{{kind: {kind}, order: enlist, personality: loyal}}]"
        ));
        let game = play(game, &format!("siege: {{target: blood-moon-werewolf}}; fight: 280; {order}; wait: 0"));
        game.view().stock(id("werewolf-damage")).unwrap_or(Amount::ZERO)
    };
    let both = damage("zombie-giant", "cast: {tactic: hex}");
    assert!(both > damage("zombie-giant", "fight: 0") && both > damage("shambler", "cast: {tactic: hex}"));
}

#[test]
fn a_survivor_keeps_even_its_last_point_of_health() {
    // The tester has 1,000 health. It takes one blow of 999 before its own blow lands.
    let content = sparring(
        "{body: {health: 1, attack: 1249, defence: 0, speed: 0}, range: 6, traits: [slow-shot]}",
        "traits: {slow-shot: {boost: {haste: -90%}}}",
    );
    let game = farm_with(content, "zombies: [{as: bob, kind: tester, personality: loyal}]");
    let report = play(game, "siege: {target: dummy, squad: [bob]}; wait: 0").report();
    assert_eq!(report.zombies[0].wounds.to_string(), "99.9%");
}

#[test]
fn undying_loyalty_raises_a_fallen_guard_but_not_a_fallen_attacker_just_afterwards() {
    let rises = |game: &Farm| game.events().iter().filter(|it| matches!(it.what, Happening::Revived { .. })).count();
    let game = farm("level: 22, conquered: [copper-delve], skills: {fortification: 1, undying-loyalty: 1}, events: [raid-warning],
        buildings: [{as: post, kind: guard-post, at: [10, 4]}],
        zombies: [{as: bob, kind: shambler, personality: loyal}, {kind: runner, count: 4, at: [10, 4], personality: loyal}]");
    let game = play(game, "wait: 1h");
    assert!(rises(&game) > 0);
    let game = play(game, "siege: {target: marketon, squad: [bob]}; wait: 0");
    assert_eq!((rises(&game), game.report().last_battle.map(|it| it.losses)), (0, Some(1)));
}

#[test]
fn a_defeat_closes_a_settlement_for_as_long_as_its_experience_is_worth() {
    let content = patched(
        "targets: {hamlet: {tier: 1, recovers: 10d, seconds: 60, scores: {lowland-influence: slain},
      foes: [{unit: skeleton, lane: 2, at: 3}, {unit: knight, lane: 2, at: 40}]}}",
    )
    .expect("it fits");
    let game = farm_with(content, "zombies: [{as: k, kind: zombie-king, personality: loyal}]");
    let game = play(game, "siege: {target: hamlet, squad: [k]}; fight: 100; retreat; wait: 0");
    // Half of the foes fell, and a defeat pays a fifth: 3.5 of 35 experience, and 1 of 10 days.
    assert_eq!([stock(&game, "experience"), stock(&game, "lowland-influence")], ["3.5", "0"]);
    let is_open = |wait: &str| {
        let game = play(game.clone(), wait);
        game.check(&Command::siege(id("hamlet"), vec![id("k")])).is_ok()
    };
    assert_eq!([is_open("wait: 23h"), is_open("wait: 1d")], [false, true]);
}
