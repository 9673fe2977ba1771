//! Raids on the grid: how raiders and guards move, what a plan is worth, and watching a raid.

use std::{collections::BTreeMap, sync::LazyLock};

use blunderdark_core::{Amount, Tile, bot::Autoplay};

use super::*;

/// The game data with an event `drill`, at whose end nine militia raid. The tuning of the real bands can't move it.
static DRILL: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let yaml = "events: {drill: {duration: 1h, rules: [{id: come, on: end, do: [raid: band]}]}}
targets: {band: {kind: raid, tier: 1, seconds: 180, foes: [{unit: militia, count: 9}]}}";
    patched(yaml).unwrap_or_else(|errors| panic!("{errors}"))
});

/// The Hut covers [9, 1] to [11, 3], and the Crypt is at [13, 1]. Each plan is a picture of the tiles from [6, 0], in
/// which `#` is a stone wall, `f` a fence, `p` a guard post, `x` a spike pit, `a` an arrow trap and `T` a watchtower.
const CHOKE_POINT: &str = "
..#####
..#...#
..#...#
..#...#
..##p##";
const KILL_ZONE: &str = "
..#####
..#...#
..#...#
..#...#
..##x##
..a#x#a
..a#x#a
...#x#.";
const MAZE: &str = "
..#####
..#...#
..#...#
..#...#
####.##
#.....#a
#.#####a
#.....#a
#####.#a
#.....#a
#.#####";

type Layout = Vec<(char, Tile)>;

fn planned(picture: &str) -> Layout {
    let rows = (0..).zip(picture.trim_start().lines());
    rows.flat_map(|(y, row)| (6..).zip(row.chars()).filter(|it| it.1 != '.').map(move |(x, it)| (it, Tile(x, y))))
        .collect()
}

/// The same buildings, strewn over the farm below the Hut.
fn unplanned(picture: &str, seed: u64) -> Layout {
    // 131 and 320 share no factor, so no two buildings get the same one of the 20 x 16 tiles.
    let tiles = (seed * 37..).map(|nth| (nth * 131 % 320) as i16).map(|it| Tile(it % 20, 4 + it / 20));
    planned(picture).into_iter().map(|it| it.0).zip(tiles).collect()
}

/// A farm an hour before the drill. Each building is named by its kind and, if there can be several, its tile.
fn fortified(layout: &Layout, zombies: &str, seed: u64) -> Farm {
    let buildings = String::from_iter(layout.iter().map(|&(letter, Tile(x, y))| {
        let (name, kind) = match letter {
            'f' => ("fence", "wooden-fence"),
            'p' => ("post", "guard-post"),
            'x' => ("pit", "spike-pit"),
            'a' => ("arrows", "arrow-trap"),
            'T' => ("tower", "watchtower"),
            _ => ("wall", "stone-wall"),
        };
        let suffix = if "fpT".contains(letter) { String::new() } else { format!("-{x}-{y}") };
        format!("{{as: {name}{suffix}, kind: {kind}, at: [{x}, {y}]}}, ")
    }));
    let setup = format!(
        "level: 4, events: [drill], resources: {{dark-coins: 1000}}, buildings: [{buildings}], zombies: [{zombies}]"
    );
    farm_with(DRILL.clone(), &setup).reseeded(seed)
}

fn events(game: Farm) -> Vec<Happening> {
    play(game, "wait: 1h").events().iter().map(|it| it.what.clone()).collect()
}

fn is_held(events: &[Happening]) -> bool {
    events.iter().any(|it| matches!(it, Happening::RaidEnded { held: true, .. }))
}

/// The blows that a fighter dealt, each as its victim.
fn victims(events: &[Happening], name: &str) -> Vec<Name> {
    events
        .iter()
        .filter_map(|it| if let Happening::Struck { by, on, .. } = it { (*by == name).then_some(*on) } else { None })
        .collect()
}

const BRUTE: &str = "{as: hulk, kind: brute, quality: iridium, level: 10, order: {attend: post}, personality: loyal}";

#[test]
fn a_choke_point_a_kill_zone_and_a_maze_each_beat_the_same_spending_with_no_plan() {
    for (picture, zombies) in [(CHOKE_POINT, BRUTE), (KILL_ZONE, ""), (MAZE, "")] {
        let held = |layout: &dyn Fn(u64) -> Layout| {
            (0..20).filter(|&seed| is_held(&events(fortified(&layout(seed), zombies, seed)))).count()
        };
        let (with, without) = (held(&|_| planned(picture)), held(&|seed| unplanned(picture, seed)));
        assert!(with >= 16 && with >= without + 8, "{with} of 20 against {without}: {picture}");
    }
}

#[test]
fn nobody_walks_through_a_guard_a_wall_or_anyone_else() {
    let layout = planned(CHOKE_POINT);
    for seed in 0..10 {
        let (mut game, mut beats) = (play(fortified(&layout, BRUTE, seed), "watch: 1h"), 0);
        while let Some(raid) = game.view().raid() {
            let tiles = BTreeMap::from_iter(raid.fighters.iter().map(|it| (it.at, it.name)));
            assert_eq!((tiles.len(), tiles.get(&Tile(10, 4))), (raid.fighters.len(), Some(&id("hulk"))));
            assert!(
                raid.damage.is_empty() && layout.iter().all(|(letter, at)| *letter == 'p' || !tiles.contains_key(at))
            );
            (game, beats) = (play(game, "fight: 10"), beats + 10);
        }
        assert!(beats > 100);
    }
}

#[test]
fn the_events_give_every_position() {
    let (mut game, mut tiles) = (play(fortified(&planned(CHOKE_POINT), BRUTE, 1), "watch: 1h"), BTreeMap::new());
    while let Some(raid) = game.view().raid() {
        for event in game.events() {
            if let Happening::Appeared { fighter, at, .. } | Happening::Stepped { fighter, to: at, .. } = event.what {
                tiles.insert(fighter, at);
            }
        }
        assert!(raid.fighters.iter().all(|it| tiles[&it.name] == it.at));
        game = play(game, "fight: 7");
    }
    assert_eq!(tiles.len(), 10);
}

#[test]
fn a_guard_that_is_walled_in_strikes_nobody() {
    let mut layout = Vec::from_iter(Tile(3, 10).neighbours().map(|it| ('#', it)));
    layout.push(('p', Tile(3, 10)));
    for seed in 0..10 {
        let events = events(fortified(&layout, "{as: hulk, kind: brute, at: [3, 10], order: patrol}", seed));
        assert!(victims(&events, "hulk").is_empty() && !is_held(&events));
    }
}

#[test]
fn raiders_break_the_weakest_wall_which_has_one_pool_of_health() {
    for seed in 0..10 {
        let events = events(fortified(&planned(&CHOKE_POINT.replace('p', "f")), "", seed));
        let blows = events.iter().filter_map(|it| {
            if let Happening::Struck { on, amount, .. } = it { Some((*on, amount.floor())) } else { None }
        });
        let blows = Vec::from_iter(blows.filter(|it| it.0 != "necromancers-hut"));
        // A fence has 100 health, and the last blow does at most 10 x 2 x 1.1.
        assert!(
            blows.iter().all(|it| it.0 == "fence") && (100..122).contains(&blows.iter().map(|it| it.1).sum::<i64>()),
            "{blows:?}"
        );
    }
}

#[test]
fn raiders_do_not_see_a_trap_and_it_springs_once() {
    for seed in 0..10 {
        assert_eq!(
            victims(&events(fortified(&planned(&CHOKE_POINT.replace('p', "x")), "", seed)), "pit-10-4").len(),
            1
        );
    }
}

#[test]
fn a_tower_shelters_its_spitter_who_shoots_at_every_party() {
    let layout = [planned(CHOKE_POINT), vec![('T', Tile(6, 5))]].concat();
    let zombies = format!("{BRUTE}, {{as: sniper, kind: spitter, order: {{attend: tower}}, personality: loyal}}");
    let mut parties = [false; 3];
    for seed in 0..5 {
        let events = events(fortified(&layout, &zombies, seed));
        assert!(!events.iter().any(|it| matches!(it, Happening::Struck { on, .. } if *on == "sniper")));
        // The militia are dealt to the three parties in turn.
        for victim in victims(&events, "sniper") {
            parties[victim.as_str().trim_start_matches("militia-").parse::<usize>().expect("it is a raider") % 3] =
                true;
        }
    }
    assert_eq!(parties, [true; 3]);
}

#[test]
fn a_patrol_and_an_idle_runner_answer_the_alarm_but_an_idle_shambler_does_not() {
    let zombies = format!(
        "{BRUTE}, {{as: watch, kind: ghoul, order: patrol, personality: loyal}},
        {{as: swift, kind: runner, personality: lazy}}, {{as: idler, kind: shambler, personality: lazy}}"
    );
    let events = Vec::from_iter((0..5).flat_map(|seed| events(fortified(&planned(CHOKE_POINT), &zombies, seed))));
    assert_eq!(["watch", "swift", "idler"].map(|it| victims(&events, it).is_empty()), [false, false, true]);
}

#[test]
fn a_raider_turns_back_below_35_percent_of_its_health() {
    let (mut left, mut turned) = (BTreeMap::new(), Vec::new());
    for event in events(fortified(&planned(MAZE), "", 1)) {
        match event {
            Happening::Struck { on, left: health, .. } => _ = left.insert(on, health.floor()),
            Happening::TurnedBack { fighter, .. } => turned.push(left.get(&fighter).copied()),
            _ => {}
        }
    }
    // 35% of 70 is 24.5.
    assert!(turned[0].is_some_and(|it| (1..=24).contains(&it)), "{turned:?}");
}

#[test]
fn a_raid_is_the_same_whether_waited_out_watched_saved_or_replayed() {
    let start = fortified(&planned(KILL_ZONE), "{kind: ghoul, count: 2, order: patrol}", 3);
    let waited = play(start.clone(), "wait: 1h");
    let mut game = play(start, "watch: 1h");
    while game.view().raid().is_some() {
        game = play(Farm::load(DRILL.clone(), &game.save()).expect("it loads"), "fight: 37");
    }
    assert_eq!(game, waited);
    let is_a_blow = |it: &Happening| matches!(it, Happening::Struck { .. } | Happening::Stepped { .. });
    let seen = Vec::from_iter(waited.events().iter().map(|it| it.what.clone()).filter(is_a_blow));
    let loaded = Farm::load(DRILL.clone(), &game.save()).expect("it loads");
    assert_eq!(Vec::from_iter(loaded.view().last_raid().expect("there was one").into_iter().filter(is_a_blow)), seen);
    assert!(seen.len() > 100);
}

#[test]
fn goods_that_are_stashed_behind_guarded_walls_are_safe_when_a_cache_is_looted() {
    let coins = |commands: &str, seed| {
        let game = fortified(&planned(CHOKE_POINT), BRUTE, seed);
        let setup = "buy: {item: rotten-wood, count: 10}; build: {kind: storage-cache, at: [1, 18]}";
        stock(&play(game, &format!("{setup}; {commands}; wait: 1h")), "dark-coins")
            .parse::<f64>()
            .expect("it is a number")
    };
    // The wood costs 40.
    assert!((0..5).all(|seed| coins("stash: {item: dark-coins, store: necromancers-hut}", seed) >= 960.0));
    assert!((0..5).any(|seed| coins("wait: 0", seed) < 960.0));
}

#[test]
fn paying_for_research_during_the_warning_hides_nothing() {
    let game = farm_with(DRILL.clone(), "events: [drill], resources: {dark-coins: 100}");
    let game =
        play(game, "research: {project: geared-mills, in: necromancers-hut}; wait: 1h; cancel: necromancers-hut");
    assert_eq!(stock(&game, "dark-coins"), "90");
}

#[test]
fn each_raid_repelled_makes_the_next_6_percent_stronger_and_each_lost_undoes_two() {
    let health = |done: &str| {
        let game = play(farm(&format!("level: 6, events: [raid-warning], done: {{{done}}}")), "watch: 1h");
        let raid = game.view().raid().expect("it has begun");
        raid.fighters.iter().find(|it| it.name == "peasant-1").expect("it comes first").whole.millionths()
    };
    assert_eq!(
        [health("repel: 10"), health("repel: 10, robbed: 3"), health("repel: 1, robbed: 3")],
        [160, 124, 100].map(|it| health("") * it / 100)
    );
}

#[test]
fn caches_and_decoys_keep_most_of_the_stores_safe() {
    let stolen = |coins: i64, buildings: &str| {
        let start = farm(&format!(
            "level: 6, events: [raid-warning], resources: {{dark-coins: {coins}, rotten-wood: 0, bones: 0}}, buildings: [{buildings}]"
        ));
        let left = |seed| {
            play(start.clone().reseeded(seed), "wait: 1h").view().stock(id("dark-coins")).map_or(0, Amount::floor)
        };
        (0..20).map(|seed| coins - left(seed)).sum::<i64>() / 20
    };
    // A poor farm loses its tenth, and a rich one as much as six raiders with 360 each can carry.
    assert_eq!([stolen(1000, ""), stolen(100_000, "")], [100, 2160]);
    assert!(stolen(100_000, "{kind: decoy-chest, at: [3, 3]}") < 1500);
    let caches =
        "{kind: storage-cache, at: [3, 3]}, {kind: storage-cache, at: [3, 13]}, {kind: storage-cache, at: [13, 13]}";
    assert!(stolen(1000, caches) < 75);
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
fn raiders_who_find_a_store_empty_go_on_to_the_stash() {
    for seed in 0..10 {
        let game = farm_with(
            DRILL.clone(),
            "events: [drill], resources: {dark-coins: 1000, rotten-wood: 0, bones: 0, meat: 0},
            buildings: [{as: hoard, kind: storage-cache, at: [3, 13]}, {kind: storage-cache, at: [13, 13]}]",
        );
        let game = play(game.reseeded(seed), "stash: {item: dark-coins, store: hoard}; wait: 1h");
        assert_eq!(stock(&game, "dark-coins"), "900");
    }
}
