//! Checks that caches and indexes never change an outcome, mostly by comparing the fast stepper with the reference
//! stepper.

use blunderdark_core::bot::Autoplay;

use super::*;

/// Plays commands with both steppers, and asserts that they emit the same events and end in the same state.
#[track_caller]
fn play_with_both_steppers(game: Farm, yaml: &str) -> Farm {
    let (commands, mut reference_events) = (commands_of(game.content(), yaml), Vec::new());
    let slow = step_with(game.clone(), &commands, Stepper::Reference, |event| reference_events.push(event));
    let fast = play(game, yaml);
    assert_eq!(fast.events().iter().zip(&reference_events).find(|(fast, slow)| fast != slow), None);
    assert_eq!(fast, slow);
    fast
}

fn with_patch(yaml: &str, setup: &str) -> Farm {
    farm_with(patched(yaml).unwrap_or_else(|errors| panic!("{errors}")), setup)
}

fn doing(game: &Farm, activity: &str) -> usize {
    game.report().zombies.iter().filter(|it| it.doing == Some(id(activity))).count()
}

const ROOM_FOR_ALL: &str = "roomy: {modify: {horde: 200}}";

#[test]
fn the_zombie_index_follows_state_changes_and_removals_across_chunks() {
    let rules = format!(
        "rules:
  {ROOM_FOR_ALL}
  brawl: {{on: {{every: 1h}}, if: {{not: {{is: [wounded, unhappy]}}}}, count: 9, do: [wound: 30%, cheer: -30]}}
  nurse: {{on: {{every: 1h}}, if: {{is: [wounded, runner]}}, count: 5, do: [heal: 100%, cheer: 60]}}
  errand: {{on: {{every: 2h}}, if: {{is: happy}}, count: 2, do: [status: foraging]}}"
    );
    let horde =
        "zombies: [{as: a, kind: shambler, count: 63}, {as: b, kind: runner, count: 3, order: patrol, wounds: 50%},
                           {as: c, kind: shambler, count: 34}]";
    let releases = "release: a-1; release: b-2; order: {zombie: c-1, to: store}; release: a-63";
    play_with_both_steppers(with_patch(&rules, horde), &format!("{releases}; wait: 6h"));
}

#[test]
fn the_crop_index_follows_the_removal_of_an_older_building() {
    let rules = "rules: {sprinkle: {on: {every: 1h}, if: {not: {is: ripe}}, count: 9, do: [water, status: crows]}}";
    let plots = "buildings: [{as: pile, kind: bone-pile, at: [0, 0]}],
                 plots: [{as: p, at: [0, 12], size: [10, 7], seed: shambler-seed, ripe: true},
                         {as: q, at: [0, 19], size: [10, 1], seed: ghoul-seed}]";
    let game =
        play_with_both_steppers(with_patch(rules, plots), "demolish: pile; harvest: p-62; uproot: q-1; wait: 1h");
    assert_eq!(game.events().iter().filter(|it| matches!(it.what, Happening::StatusBegan { .. })).count(), 9);
}

#[test]
fn an_urge_that_counts_zombies_sees_those_who_have_just_set_off() {
    let urges = "{doing: queueing, if: {zombies: {that: {is: queueing}, atMost: 2}}, to: edge},
                 {doing: patrolling, to: edge}, {doing: socialising, to: edge}, {doing: playing, to: edge},
                 {doing: resting, to: edge}, {doing: sparring, to: edge}, {doing: mourning, to: edge}";
    // If the condition were evaluated for all zombies at once, they would all leave the queue or all join it.
    let game = with_patch(&format!("urges: [{urges}]"), "zombies: [{kind: shambler, count: 8}]");
    assert_eq!(doing(&game, "queueing"), 3);
    assert_eq!(doing(&play(game, "wait: 4h"), "queueing"), 3);
}

#[test]
fn entries_that_share_a_mask_bit_are_told_apart() {
    let kinds = String::from_iter((0..200).map(|nth| format!("  p{nth:03}: {{weight: 1}}\n")));
    let rules = "rules: {favour: {on: {every: 1h}, if: {is: p000}, do: [wound: 10%]}}";
    let horde = "zombies: [{kind: shambler, personality: p000}, {kind: shambler, personality: p128}]";
    let game = play(with_patch(&format!("personalities:\n{kinds}{rules}"), horde), "wait: 1h");
    assert_eq!(Vec::from_iter(game.report().zombies.iter().map(|it| it.wounds.to_string())), ["10%", "0%"]);
}

#[test]
fn a_rule_repeats_on_time_whatever_its_period() {
    for (period, offset) in [(5, 3), (16, 9), (36, 30), (48, 0)] {
        let rules = format!("rules: {{drip: {{on: {{every: {period}h}}, at: {offset}h, do: [gain: {{glass: 1}}]}}}}");
        let game = play(with_patch(&rules.replace(", at: 0h", ""), "level: 1"), &format!("wait: {}h", 6 * period));
        assert_eq!(stock(&game, "glass"), "6", "every {period}h");
    }
}

#[test]
fn both_steppers_agree_on_sieges() {
    let foes =
        "{unit: soldier, count: 4}, {unit: archer, count: 3}, {unit: knight, count: 2, after: 5}, {unit: ice-mage}";
    let horde = "zombies: [{kind: shambler}, {kind: runner, count: 2}, {kind: brute}, {kind: spitter, count: 2},
                           {kind: ghoul}, {kind: lich}]";
    let start = with_patch(
        &format!("targets: {{field: {{tier: 1, seconds: 120, foes: [{foes}]}}}}"),
        &format!("level: 40, {horde}"),
    );
    let squad = Vec::from_iter(start.report().zombies.iter().map(|it| it.name.to_string())).join(", ");
    for seed in 0..8 {
        let retreat = if seed % 2 == 0 { "fight: 150; retreat;" } else { "" };
        play_with_both_steppers(
            start.clone().reseeded(seed),
            &format!("siege: {{target: field, squad: [{squad}]}}; {retreat} fight: 9999"),
        );
    }
}

#[test]
fn both_steppers_agree_on_raids() {
    let rules = "rules: {alarm: {on: use, do: [raid: night-wave]}}";
    let horde = "zombies: [{kind: shambler, count: 3, order: patrol}, {kind: runner, count: 2, order: patrol},
                           {kind: spitter, count: 2, order: patrol}]";
    let start = with_patch(rules, horde);
    for seed in 0..8 {
        let game = play_with_both_steppers(start.clone().reseeded(seed), "use: {rule: alarm}");
        assert!(game.events().iter().any(|it| matches!(it.what, Happening::RaidEnded { .. })));
    }
}
