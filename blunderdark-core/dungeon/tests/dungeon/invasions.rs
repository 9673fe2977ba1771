//! Tests when invaders come, how many come and where they enter, how attacks hit, and the state that a fight leaves.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::{Ruleset, Stepper, dungeon::Happening};

use crate::{
    game::{Game, assert_odds},
    setting::{Setting, new_game, staffed, wing},
};

/// Stages an invasion by this party, which arrives through the entrance on the first tick.
fn raided(setting: Setting, party: &str) -> Setting {
    setting.with(&format!("invasion: {{kind: raid, party: [{party}], entry: surface-entrance}}"))
}

/// For each entry point, counts how many of 1,000 lone Warriors use it, and lists the rooms in which they appear.
fn entries(setting: Setting) -> BTreeMap<String, (usize, BTreeSet<String>)> {
    let mut entries = BTreeMap::<_, (usize, BTreeSet<_>)>::new();
    for mut game in setting.with("invasion: {kind: raid, party: [warrior]}").games(1000) {
        for event in &game.wait("1m").events {
            if let Happening::InvaderEntered { entry, room, .. } = event.what {
                let (count, rooms) = entries.entry(entry.expect("it has a way in").to_string()).or_default();
                *count += 1;
                rooms.insert(room.to_string());
            }
        }
    }
    entries
}

/// The size of the party that is drawn for each seed.
fn party_sizes(setting: Setting, seeds: usize) -> Vec<usize> {
    let setting = setting.with("invasion: {kind: raid}");
    setting.games(seeds).map(|game| game.report().invasion.expect("one is coming").party.len()).collect()
}

/// Returns the smallest and the largest party that is drawn for this many rooms and this much Gold.
fn party_range(rooms: i16, gold: u32) -> [usize; 2] {
    let setting = (0..rooms).fold(new_game(), |setting, row| setting.room_at("barracks", [0, row]));
    let sizes = party_sizes(setting.stocks(&format!("gold: {gold}")), 30);
    [sizes.iter().min(), sizes.iter().max()].map(|size| *size.expect("there are seeds"))
}

/// The day on which each invasion began.
fn invasion_days(game: &Game) -> Vec<u32> {
    let arrivals = game.events.iter().filter(|event| matches!(event.what, Happening::InvasionBegan { .. }));
    arrivals.map(|event| event.date.day).collect()
}

/// When the warning of each Crusade was given.
fn crusade_warnings(game: &Game) -> Vec<String> {
    let is_crusade = |what: &Happening| matches!(what, Happening::InvasionSighted { kind, .. } if *kind == "crusade");
    game.events.iter().filter(|event| is_crusade(&event.what)).map(|event| event.date.to_string()).collect()
}

#[test]
fn the_five_ways_in_have_odds_of_40_25_15_10_and_10_percent() {
    let entries = entries(new_game().with(
        "floors: [[natural-water], []],
         rooms: [{as: circle, kind: summoning-circle, at: [11, 8]}, {as: lake, kind: underground-lake, at: [5, 8]},
                 {as: cellar, kind: crystal-mine, floor: 2, at: [8, 8]}],
         links: [{kind: stairs, from: altar, to: cellar}]",
    ));
    for (entry, percent, allowed) in [
        ("surface-entrance", 40, &["circle", "lake"][..]),
        ("side-tunnel", 25, &["cellar", "circle", "lake"]),
        ("collapsed-ceiling", 15, &["cellar"]),
        ("ancient-portal", 10, &["circle"]),
        ("sewer-access", 10, &["lake"]),
    ] {
        let (count, rooms) = &entries[entry];
        assert_odds(*count, 1000, (percent, 100));
        assert!(rooms.iter().all(|room| allowed.contains(&room.as_str())), "{entry}: {rooms:?}");
    }
}

#[test]
fn a_way_in_that_does_not_exist_falls_back_to_the_room_farthest_from_the_altar() {
    let entries = entries(new_game().room_at("spawning-pool", [11, 8]).room_at("crystal-mine", [13, 8]));
    assert_eq!(entries.keys().collect::<Vec<_>>(), ["side-tunnel", "surface-entrance"]);
    let (count, rooms) = &entries["surface-entrance"];
    assert_odds(*count, 1000, (40 + 15 + 10 + 10, 100));
    assert_eq!(rooms.iter().collect::<Vec<_>>(), ["crystal-mine"]);
}

#[test]
fn a_party_is_of_3_4_or_5_with_even_odds() {
    let sizes = party_sizes(new_game(), 600);
    let counts = [3, 4, 5].map(|size| sizes.iter().filter(|&&it| it == size).count());
    assert_eq!(counts.iter().sum::<usize>(), 600);
    counts.into_iter().for_each(|count| assert_odds(count, 600, (1, 3)));
}

#[test]
fn a_party_grows_by_1_for_each_10_rooms_and_hallways_are_not_rooms() {
    assert_eq!([8, 10, 18, 20].map(|rooms| party_range(rooms, 0)), [[3, 5], [4, 6], [4, 6], [5, 7]]);
    assert_eq!(party_sizes(wing(), 30).into_iter().max(), Some(5));
}

#[test]
fn a_party_grows_by_1_for_each_500_gold() {
    assert_eq!([499, 500, 999, 1000].map(|gold| party_range(0, gold)), [[3, 5], [4, 6], [4, 6], [5, 7]]);
}

#[test]
fn a_party_is_of_15_at_most() {
    // The size is a base of 3 to 5, plus 2 for the rooms, plus 8, 9 or 200 for the Gold, and at most 15.
    assert_eq!([4000, 4500, 100_000].map(|gold| party_range(20, gold)), [[13, 15], [14, 15], [15, 15]]);
}

#[test]
fn a_blow_lands_if_d20_and_attack_reach_10_and_defense_and_does_attack_less_defense() {
    let setting = raided(staffed("crystal-mine", ["stone-elemental"]), "warrior");
    let games: Vec<_> = setting.games(300).map(|mut game| game.wait("21m").clone()).collect();
    let count = |text: &str| games.iter().map(|game| game.count(text)).sum::<usize>();
    // Neither fighter can defeat the other, so each fight lasts its full 20 rounds.
    assert_eq!(count("round "), 6000);
    // Attack 8 against Defense 6 + 1 needs a 9.
    let hits = count("Warrior 1 hits Stone Elemental for 1,");
    assert_odds(hits, 6000, (12, 20));
    assert_eq!(count("Warrior 1 misses"), 6000 - hits);
    // Attack 5 against Defense 5 needs a 10.
    let hits = count("Stone Elemental hits Warrior 1 for 0,");
    assert_odds(hits, 6000, (11, 20));
    assert_eq!(count("Stone Elemental misses"), 6000 - hits);
}

#[test]
fn a_wraith_evades_half_of_all_blows_and_a_portal_lets_anyone_evade_a_twentieth() {
    // Attack 20 can't miss, and nobody can be defeated in the 20 rounds.
    let tough = "{combat: {health: 10000, attack: 0}}";
    let patch = format!(
        "{{invaders: {{warrior: {{combat: {{attack: 20}}, fearless: true}}}}, inhabitants: {{wraith: {tough}, stone-elemental: {tough}}}}}"
    );
    let mine =
        |who| raided(wing().patched(&patch).stocks("corruption: 1").room("crystal-mine").staff([who]), "warrior");
    let misses = |setting: Setting| {
        let games = Vec::from_iter(setting.games(100).map(|mut game| game.wait("21m").clone()));
        assert_eq!(games.iter().map(|game| game.count("round ")).sum::<usize>(), 2000);
        games.iter().map(|game| game.count("Warrior 1 misses")).sum()
    };
    assert_eq!(misses(mine("stone-elemental")), 0);
    assert_odds(misses(mine("wraith")), 2000, (1, 2));
    let deep = mine("stone-elemental").with("floors: [[], []]").room_on(2, "mushroom-grove", [2, 2]);
    assert_odds(misses(deep.with("links: [{kind: portal, from: altar, to: mushroom-grove}]")), 2000, (1, 20));
}

#[test]
fn the_perfect_creature_does_half_as_much_damage_again() {
    let patch = "{inhabitants: {perfect-creature: {combat: {health: 100, attack: 15, defense: 0, speed: 9}}}}";
    let mut game = raided(wing().patched(patch).room("crystal-mine").staff(["perfect-creature"]), "warrior").start();
    // Attack 15 against Defense 5 can't miss, and does (15 - 5) x 150%. So a Warrior's 30 Health lasts two blows.
    assert_eq!(game.wait("5m").count("Perfect Creature hits Warrior 1 for 15"), 2);
}

#[test]
fn nobody_invades_in_days_1_to_30_and_the_first_come_on_days_40_to_45() {
    let mut firsts = BTreeMap::<u32, usize>::new();
    for mut game in wing().with("quiet: false").games(500) {
        let first = *invasion_days(game.wait("45d")).first().expect("somebody has come by day 46");
        assert!((40..=45).contains(&first), "day {first}");
        // An Inspector's bad report brings a raid of its own, which would skew the odds.
        if game.count("Inspector Visit begins") == 0 {
            *firsts.entry(first).or_default() += 1;
        }
    }
    assert_eq!(firsts.len(), 6);
    firsts.values().for_each(|&count| assert_odds(count, firsts.values().sum(), (1, 6)));
}

#[test]
fn a_crusade_that_is_called_every_night_of_the_grace_period_comes_once_after_it() {
    for mut game in wing().with("quiet: false").at(20, 8).stocks("corruption: 1000").games(10) {
        assert_eq!(invasion_days(game.wait("19d 15h 59m")), [0; 0], "it is the last minute of day 39");
        assert_eq!(game.wait("10d").count("Crusade: the invaders arrive"), 1);
        assert_eq!(
            game.wait("45d").count("Crusade: the invaders arrive"),
            1,
            "the next is 60 days later at the soonest"
        );
    }
}

#[test]
fn a_crusade_that_is_called_during_an_invasion_waits_for_its_end_and_comes_once() {
    let setting = staffed("crystal-mine", ["stone-elemental"]).stocks("corruption: 1000");
    let mut game = raided(setting, "warrior").with("quiet: false, time: {day: 45, hour: 23, minute: 50}").start();
    let invasion = game.wait("11m").report().invasion.unwrap();
    assert_eq!((invasion.kind.as_str(), invasion.party.len()), ("raid", 1));
    assert!(crusade_warnings(&game).is_empty());
    assert_eq!(crusade_warnings(game.run("surrender")), ["day 46 00:01"]);
    assert_eq!(game.wait("50d").times("Crusade: the invaders arrive"), ["day 47 00:01"]);
}

#[test]
fn a_crusade_that_is_on_its_way_is_not_called_again() {
    let mut game = wing().with("quiet: false").at(45, 8).stocks("corruption: 1000").start();
    assert_eq!(crusade_warnings(game.wait("20d")), ["day 46 00:00"]);
}

/// Returns two games in which a Kobold has just been killed, one by an attack and one by a rule.
fn killed_both_ways<const N: usize>(crypt_features: [&str; N]) -> [Game; 2] {
    // A defender may normally flee or be captured, so this patch makes it always die. A truce sacks no room.
    let patch = "{living: {rules: {fate: null, lose-nerve: null, perish: {on: use, do: [remove]}}},
        rules: [{id: truce, on: use, do: [callOff]}]}";
    let setting = wing().patched(patch).room_at("soul-well", [11, 8]).features(crypt_features);
    let setting = setting.room("crystal-mine").staff(["kobold"]);
    let mut by_blow = raided(setting.clone(), "paladin").start();
    assert!((0..20).any(|_| by_blow.wait("1m").count("Kobold falls") == 1));
    let mut by_rule = setting.start();
    by_rule.run("use: {what: kobold, rule: perish}");
    by_blow.run("use: {rule: truce}");
    [by_blow, by_rule]
}

#[test]
fn death_by_a_blow_and_by_a_rule_are_both_final_without_a_phylactery() {
    for game in killed_both_ways([]) {
        assert_eq!((game.count("Kobold dies"), game.report().population), (1, 0));
        assert!(game.room("crystal-mine").inhabitants.is_empty());
    }
}

#[test]
fn death_by_a_blow_and_by_a_rule_both_end_in_rising_at_the_phylactery() {
    let [by_blow, by_rule] = killed_both_ways(["phylactery"]).map(|mut game| {
        assert!(game.who("kobold").away && game.count("Kobold dies") == 0);
        let risen = game.wait("1d 1h").who("kobold");
        assert!(!risen.away && game.statuses("kobold").contains(&"risen".into()));
        assert_eq!(game.room("soul-well").inhabitants, ["kobold"]);
        assert_eq!(game.run("use: {what: kobold, rule: perish}").count("Kobold dies"), 0);
        assert!(game.who("kobold").away, "it rises again");
        risen
    });
    assert_eq!(by_blow, by_rule);
}

#[test]
fn summoning_keeps_to_the_population_limit() {
    // 1 slot and 4 spare beds make 5, and one is free.
    let mut game = staffed("summoning-circle", ["skeleton"]).idle(["kobold"; 3]).stocks("corruption: 1").start();
    let summon = "craft: {room: summoning-circle, recipe: summon-familiar}";
    game.run(summon).run(summon).run(summon).wait("1d");
    assert_eq!((game.report().population, game.arrivals("Familiar")), (5, 1));
    assert_eq!(game.refuses(summon), "population-limit");
    game.run("dismiss: kobold").wait("1d");
    assert_eq!((game.report().population, game.arrivals("Familiar")), (5, 2), "the next has waited for a bed");
}

#[test]
fn what_a_summoning_glyph_calls_up_needs_no_bed() {
    // The Mine's 2 slots and 4 spare beds make 6.
    let demons = |setting: Setting| {
        let setting = setting.with("traps: [{kind: summoning-glyph, room: crystal-mine}]");
        let setting = raided(setting, "paladin");
        setting.games(10).map(|mut game| game.wait("1m").arrivals("Demon")).sum::<usize>()
    };
    let one_bed_free = wing().room("crystal-mine").idle(["kobold"; 5]);
    assert!(demons(one_bed_free.clone()) > 0);
    assert_eq!(demons(one_bed_free.clone().idle(["kobold"])), demons(one_bed_free));
}

#[test]
fn a_demolished_room_leaves_no_trap_link_or_order_pointing_at_it() {
    let setting = new_game().with(
        "floors: [[], []],
         rooms: [{as: shop, kind: trap-workshop, at: [11, 8]}, {as: cellar, kind: crystal-mine, floor: 2, at: [8, 8]}],
         links: [{as: steps, kind: stairs, from: shop, to: cellar}],
         traps: [{kind: spike-trap, room: shop}]",
    );
    let (mut game, order) = (setting.start(), "craft: {room: shop, recipe: pit-trap}");
    game.run("assign: {who: kobold-1, to: shop}").run(order).run(order).run("unassign: kobold-1");
    assert!(game.room("cellar").connected && game.report().traps.is_empty());
    assert_eq!(game.room("shop").orders.len(), 2);

    let report = game.run("demolish: shop").wait("1d").report();
    assert_eq!(report.rooms.iter().map(|room| room.name).collect::<Vec<_>>(), ["altar", "cellar"]);
    assert!(report.rooms.iter().all(|room| room.doors.is_empty() && room.orders.is_empty() && room.traps.is_empty()));
    assert!(!game.room("cellar").connected);
    assert_eq!(report.traps.iter().map(|trap| (trap.id.as_str(), trap.at)).collect::<Vec<_>>(), [("spike-trap", None)]);
    assert_eq!(game.count("Pit Trap is cancelled"), 2);
    assert_eq!(game.reload().wait("2d").count("is ready"), 0);
}

/// Sets up a Barracks, a staffed Mine with traps, and a mixed party that is about to arrive.
fn battle() -> Setting {
    let setting = staffed("barracks", ["orc", "skeleton", "goblin"]).room("crystal-mine").staff(["kobold", "slime"]);
    let traps = "traps: [{kind: poison-gas-trap, room: crystal-mine}, {kind: spike-trap, room: barracks}]";
    raided(setting.stocks("corruption: 1").with(traps), "warrior, rogue, mage, cleric, ranger, paladin")
}

#[test]
fn a_save_that_is_loaded_at_every_tick_of_a_fight_changes_nothing() {
    for mut game in battle().games(10) {
        let mut reloaded = game.clone();
        (0..90).for_each(|_| _ = reloaded.wait("1m").reload());
        assert_eq!(reloaded.wait("1d").events, game.wait("1d 1h 30m").events);
        assert_eq!(reloaded.state.hash(), game.state.hash());
        assert!(game.count("round 2 in") > 0 && !game.report().last_invasion.is_empty());
    }
}

#[test]
fn catching_up_through_an_invasion_is_the_same_as_playing() {
    for mut fast in battle().games(10) {
        let mut slow = Game { stepper: Stepper::Reference, ..fast.clone() };
        assert_eq!(fast.wait("13h").events, slow.wait("13h").events);
        assert_eq!(fast.state.hash(), slow.state.hash());
        assert!(fast.count("round 2 in") > 0 && !fast.report().last_invasion.is_empty());
    }
}
