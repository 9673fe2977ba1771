//! Battles: the formula, the odds, the combinations, and how raiders find their way.

use blunderdark_core::{
    Amount, Tile,
    bot::Autoplay,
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
fn each_recommended_squad_wins_about_three_battles_in_four() {
    // The docs have the figures for 1,000 seeds. On 60, 77.5% is 46.5 wins, and four deviations are 13.
    for (target, squad) in recommended(&content()) {
        let wins =
            (2001..2061).filter(|&seed| trial(&content(), target, &squad, seed).expect("it can be fought").won).count();
        assert!((34..=59).contains(&wins), "{target}: {wins} of 60");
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

/// Returns the events of a raid on a Hut that is ringed by iron walls, except at [10, 5], where the building `gap`
/// stands.
fn raid_on_a_ring(gap: &str, seed: u64) -> Vec<Happening> {
    let ring = (8..=12)
        .flat_map(|x| (0..=5).map(move |y| [x, y]))
        .filter(|&[x, y]| (x == 8 || x == 12 || y == 0 || y == 5) && [x, y] != [10, 5]);
    let walls = String::from_iter(ring.map(|at| format!("{{kind: iron-wall, at: {at:?}}}, ")));
    let game = farm(&format!("level: 6, events: [raid-warning], buildings: [{walls}{gap}]"));
    play(game.reseeded(seed), "wait: 1h").events().iter().map(|it| it.what.clone()).collect()
}

#[test]
fn raiders_take_the_gap_in_a_wall_break_its_weakest_part_and_do_not_see_traps() {
    for seed in 0..20 {
        let events = raid_on_a_ring("{as: pit, kind: spike-pit, at: [10, 5]}", seed);
        let ways = events
            .iter()
            .find_map(|it| if let Happening::RaidBegan { ways, .. } = it { Some(ways) } else { None })
            .expect("they come");
        assert!(ways.iter().all(|way| way.contains(&Tile(10, 5))
            && way.windows(2).all(|it| it[0].0.abs_diff(it[1].0) + it[0].1.abs_diff(it[1].1) == 1)));
        assert!(events.iter().any(|it| matches!(it, Happening::Fell { by, .. } if *by == "pit")));

        let events = raid_on_a_ring("{as: fence, kind: wooden-fence, at: [10, 5]}", seed);
        let damaged = Vec::from_iter(
            events
                .iter()
                .filter_map(|it| if let Happening::Damaged { building, .. } = it { Some(*building) } else { None }),
        );
        assert_eq!(damaged, [id("fence")]);
    }
}

#[test]
fn caches_and_decoys_keep_most_of_the_stores_safe() {
    let stolen = |buildings: &str| {
        let start = farm(&format!(
            "level: 6, events: [raid-warning], resources: {{dark-coins: 1000}}, buildings: [{buildings}]"
        ));
        (0..20)
            .map(|seed| {
                1000 - play(start.clone().reseeded(seed), "wait: 1h")
                    .view()
                    .stock(id("dark-coins"))
                    .map_or(0, Amount::floor)
            })
            .sum::<i64>()
    };
    assert_eq!(stolen(""), 20 * 100);
    assert!(stolen("{kind: decoy-chest, at: [3, 3]}") < 1500);
    assert!(
        stolen(
            "{kind: storage-cache, at: [3, 3]}, {kind: storage-cache, at: [3, 13]}, {kind: storage-cache, at: [13, 13]}"
        ) < 1500
    );
}

#[test]
fn raids_begin_at_level_6_and_come_every_five_to_eight_days() {
    let days = |level: u8| {
        let yaml = format!("ruleset: farm\nsetup: {{level: {level}}}");
        let game = play(
            Scenario::<Farm>::parse("test.yaml", &yaml, content()).expect("it is a scenario").begin(),
            if level < 6 { "wait: 12d" } else { "wait: 200d" },
        );
        Vec::from_iter(
            game.events()
                .iter()
                .filter(|it| matches!(it.what, Happening::RaidBegan { by, .. } if by != "demon-host"))
                .map(|it| it.tick.0),
        )
    };
    assert!(days(5).is_empty());
    let ticks = days(6);
    assert!(
        ticks.len() >= 24 && ticks.windows(2).all(|it| (5 * 7200..=8 * 7200).contains(&(it[1] - it[0]))),
        "{ticks:?}"
    );
}

#[test]
fn a_trap_that_all_three_ways_cross_springs_once() {
    for seed in 0..10 {
        let events = raid_on_a_ring("{as: pit, kind: spike-pit, at: [10, 5]}", seed);
        assert_eq!(events.iter().filter(|it| matches!(it, Happening::Struck { by, .. } if *by == "pit")).count(), 1);
    }
}
