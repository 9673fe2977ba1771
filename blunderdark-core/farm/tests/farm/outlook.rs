//! Net rates, and the times until a store is full or empty, against what then happens.

use blunderdark_core::{Amount, Outlook, Ticks};

use super::*;

/// A farm at 08:00 with a `works` that has these fields, and two resources of its own.
fn works(fields: &str, setup: &str) -> Farm {
    let yaml = format!(
        "resources: {{coal: {{storage: 1000}}, gas: {{storage: 100}}}}\nbuildings: {{works: {{shape: 1x1, {fields}}}}}"
    );
    farm_with(modded(&yaml), &format!("buildings: [{{kind: works, at: [12, 12]}}], {setup}"))
}

fn outlook(game: &Farm, resource: &str) -> Outlook {
    let outlook = game.view().outlook(id(resource)).expect("it is a resource");
    assert_eq!(game.report().outlook.get(&id(resource)).copied().unwrap_or_default(), outlook);
    outlook
}

fn hours(hours: u32) -> Option<Ticks> {
    Some(Ticks(300 * hours))
}

fn after(game: &Farm, ticks: u32) -> Farm {
    step(game.clone(), &[Farm::wait(Ticks(ticks))])
}

/// Checks that a store becomes full at the very tick that its outlook says.
#[track_caller]
fn assert_fills(game: &Farm, resource: &str, capacity: &str) {
    let ticks = outlook(game, resource).full_in.expect("it fills").0;
    assert_ne!(stock(&after(game, ticks - 1), resource), capacity);
    assert_eq!(stock(&after(game, ticks), resource), capacity);
}

#[test]
fn forty_at_4_an_hour_fill_a_store_of_100_in_15_hours() {
    let game = works("produces: {gas: 4/h}", "resources: {gas: 40}");
    assert_eq!((outlook(&game, "gas").net, outlook(&game, "gas").full_in), (Amount::whole(4), hours(15)));
    assert_fills(&game, "gas", "100");
    assert_eq!(game.view().outlook(id("moonshine")), None);
}

#[test]
fn a_conversion_counts_on_both_sides_and_stops_when_its_input_runs_out() {
    // Every six hours from noon it burns 12 and 6 have come in. The 900 hold 904 at noon, so payment n finds
    // 910 - 6n, which is short of 12 for n = 150. That is 4 + 149 x 6 hours from now.
    let rule = "{id: burn, on: {every: 6h}, cost: {coal: 12}, do: [gain: {gas: 3}]}";
    let game = works(&format!("produces: {{coal: 1/h}}, rules: [{rule}]"), "resources: {coal: 900}");
    let coal = outlook(&game, "coal");
    assert_eq!([coal.income, coal.spending, coal.net], [1, 2, -1].map(Amount::whole));
    assert_eq!((coal.full_in, coal.empty_in), (None, hours(898)));
    let paid = |hours: u32| {
        let later = after(&after(&game, 300 * hours - 1), 1);
        later.events().iter().any(|it| matches!(it.what, Happening::Paid { resource, .. } if resource == "coal"))
    };
    assert_eq!([892, 898].map(paid), [true, false]);
    // The 34th batch brings the gas to 100.
    assert_eq!(
        (outlook(&game, "gas").net.to_string(), outlook(&game, "gas").full_in),
        ("0.5".into(), hours(4 + 33 * 6))
    );
    assert_fills(&game, "gas", "100");
}

#[test]
fn a_chance_is_left_out_and_a_cooldown_slows_a_rule() {
    let rules = "rules: [{id: luck, on: {every: 1h}, chance: 50%, do: [gain: {coal: 9}]},
      {id: slow, on: {every: 2h}, cooldown: 3h, do: [gain: {gas: 10}]}]";
    let game = works(rules, "level: 1");
    assert_eq!(outlook(&game, "coal"), Outlook::default());
    assert_eq!(outlook(&game, "gas").net.to_string(), "2.5");
    assert_fills(&game, "gas", "100");
}

/// The ticks until a zombie first goes hungry.
fn first_hunger(game: &Farm) -> Option<Ticks> {
    let later = play(game.clone(), "wait: 14d");
    let hunger = later.events().iter().find(|it| matches!(it.what, Happening::WentHungry { .. }));
    hunger.map(|it| Ticks(it.tick.0 - game.tick().0))
}

fn horde(count: u32, meat: u32) -> Farm {
    farm(&format!(
        "research: [automatic-feeders], resources: {{meat: {meat}}}, zombies: [{{kind: shambler, count: {count}, personality: loyal}}],
         buildings: [{{kind: feeding-trough, at: [12, 12], level: 3}}]"
    ))
}

#[test]
fn twenty_meat_feed_six_zombies_for_three_mornings() {
    let game = horde(6, 20);
    let meat = outlook(&game, "meat");
    assert_eq!((meat.net.to_string(), meat.empty_in), ("-0.25".into(), hours(22 + 3 * 24)));
    assert_eq!(first_hunger(&game), meat.empty_in);
}

#[test]
fn meat_that_spoils_runs_out_sooner_than_its_net_rate_says() {
    // It would feed one zombie for a hundred days, but it keeps for five.
    let game = horde(1, 100);
    assert!(outlook(&game, "meat").empty_in < hours(7 * 24));
    assert_eq!(first_hunger(&game), outlook(&game, "meat").empty_in);
}

#[test]
fn a_store_whose_goods_spoil_before_it_fills_is_never_full() {
    let game = works("produces: {meat: 1/h}", "level: 1");
    assert_eq!((outlook(&game, "meat").net, outlook(&game, "meat").full_in), (Amount::ONE, None));
    assert!(play(game, "wait: 30d").view().stock(id("meat")) < Some(Amount::whole(150)));
}
