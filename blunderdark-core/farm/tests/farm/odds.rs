//! Statistical tests of chances, over many seeds. Each bound is four standard deviations.

use blunderdark_core::bot::Autoplay;

use super::*;

/// Returns the events of harvesting 25 Shamblers from plots of this `kind`, once for each of `seeds` seeds.
fn harvests(setup: &str, kind: &str, seeds: u64) -> Vec<Happening> {
    let start =
        farm(&format!("{setup} plots: [{{as: p, kind: {kind}, at: [0, 0], size: [5, 5], seed: shambler-seed}}]"));
    let mut all = commands("wait: 2h");
    all.extend((1..=25).map(|plot| Command::Harvest(id(&format!("p-{plot}")))));
    (0..seeds).flat_map(|seed| step(start.clone().reseeded(seed), &all).events().to_vec()).map(|it| it.what).collect()
}

/// Returns the mutations in these events. A twin shares its sibling's mutation, so it is not counted again.
fn mutations(events: &[Happening]) -> Vec<Name> {
    let own = |it: &Happening| match it {
        Happening::Mutated { zombie, mutation, .. } if !zombie.as_str().contains("twin") => Some(*mutation),
        _ => None,
    };
    events.iter().filter_map(own).collect()
}

#[test]
fn one_harvest_in_twenty_mutates_and_one_in_a_hundred_is_twins() {
    let events = harvests("", "zombie-plot", 400);
    assert_odds("mutations", mutations(&events).len(), 10_000, 0.05);
    assert_odds(
        "twins",
        events.iter().filter(|it| matches!(it, Happening::Harvested { twins: true, .. })).count(),
        10_000,
        0.01,
    );
}

#[test]
fn a_garden_in_radiation_fog_mutates_30_in_100_at_rarities_of_70_25_and_5() {
    let mutations = mutations(&harvests("weather: radiation-fog,", "mutation-garden", 400));
    assert_odds("mutations", mutations.len(), 10_000, 0.3);
    let data = blunderdark_data::GameData::load(&blunderdark_gamedata::sources(), &[]).expect("it is valid").to_json();
    let data: serde_json::Value = data.parse().expect("it is JSON");
    let all = data["farm"]["mutations"].as_array().expect("they are a list");
    assert!(all.len() >= 20);
    for (rarity, chance) in [("common-mutation", 0.7), ("rare-mutation", 0.25), ("legendary-mutation", 0.05)] {
        let is_such = |id: &&Name| all.iter().any(|it| it["id"] == id.as_str() && it["rarity"] == rarity);
        assert_odds(rarity, mutations.iter().filter(is_such).count(), mutations.len(), chance);
    }
}

#[test]
fn catalysts_work_60_60_80_and_50_times_in_100() {
    let start = farm(
        "resources: {radioactive-waste: 1, corrupted-dna: 1, evolution-serum: 1, primal-essence: 1},
         buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}],
         zombies: [{as: bob, kind: shambler}, {kind: shambler, mutations: [bloated]}]",
    );
    for (catalyst, chance) in [
        ("radioactive-waste", 0.6),
        ("corrupted-dna", 0.6),
        ("evolution-serum, into: bloated", 0.8),
        ("primal-essence", 0.5),
    ] {
        let experiment = commands(&format!("mutate: {{lab: lab, zombie: bob, catalyst: {catalyst}}}; wait: 1d"));
        let works = |&seed: &u64| {
            let game = step(start.clone().reseeded(seed), &experiment);
            let bob = game.view().zombie(id("bob")).expect("no failure kills");
            let is_hurt = game.events().iter().any(|it| matches!(it.what, Happening::Wounded { .. }));
            assert_eq!(bob.mutations.is_empty(), is_hurt);
            !is_hurt
        };
        assert_odds(catalyst, (0..600).filter(works).count(), 600, chance);
    }
}

#[test]
fn an_unhappy_zombie_ignores_one_order_in_four() {
    let (start, order) = (
        farm("zombies: [{as: bob, kind: shambler, personality: friendly, happiness: 0}]"),
        commands("order: {zombie: bob, to: patrol}"),
    );
    let defies =
        |&seed: &u64| matches!(step(start.clone().reseeded(seed), &order).events()[0].what, Happening::Defied { .. });
    assert_odds("defiance", (0..2000).filter(defies).count(), 2000, 0.25);
}
