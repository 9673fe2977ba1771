//! Previews against hand arithmetic and against what then happens, and the law that holds them to it.

use blunderdark_core::{Ticks, farm::Preview, laws::Playable};

use super::*;

/// A kiln whose recipe takes four hours and gives `bricks`. While the event `boom` lasts, which is for two hours, it
/// works at `boom` and gives half as much again. Selling anything brings a tip.
fn kiln(bricks: u32, boom: &str) -> Farm {
    let yaml = format!(
        "resources: {{bricks: {{}}}}
buildings: {{kiln: {{shape: 1x1, rules: [{{id: bake, on: {{craft: 4h}}, do: [gain: {{bricks: {bricks}}}]}},
  {{id: tip, on: {{after: sell}}, do: [gain: {{dark-coins: {bricks}}}]}},
  {{id: pry, on: use, do: [gain: {{bricks: 2}}]}}]}}}}
events: {{boom: {{duration: 2h, rules: [{{id: fast, multiply: {{work: {boom}}}}}, {{id: rich, modify: {{gains: 50%}}}}]}}}}"
    );
    farm_with(
        modded(&yaml),
        "events: [boom], resources: {shambler-seed: 2}, buildings: [{as: k, kind: kiln, at: [12, 12]}]",
    )
}

const BAKE: &str = "craft: {in: k, recipe: bake}";
const SELL: &str = "sell: {item: shambler-seed}";

fn preview(game: &Farm, yaml: &str) -> Preview {
    game.view().preview(&commands_of(game.content(), yaml)[0]).expect("it is possible")
}

/// What the fifth law makes of a command's preview in one game, and its outcome in another.
fn judge(game: &Farm, yaml: &str, outcome_in: &Farm) -> String {
    let command = &commands_of(game.content(), yaml)[0];
    game.test_queries(command, &play(outcome_in.clone(), yaml)).map_or_else(|it| it.to_string(), |()| "true".into())
}

#[test]
fn a_craft_counts_a_bonus_only_for_as_long_as_it_lasts() {
    // Two hours at 1.5 do three hours of the work. The boom is over by the time that the bricks come out.
    let game = kiln(10, "1.5");
    let foreseen = preview(&game, BAKE);
    assert_eq!((foreseen.takes, foreseen.takes_ticks), (Some(Span::hours(3)), Some(Ticks(900))));
    assert_eq!((listed(&foreseen.gains).as_str(), foreseen.uncertain), ("bricks 10", false));
    let almost = play(game, &format!("{BAKE}; wait: 179m"));
    assert_eq!([stock(&almost, "bricks"), stock(&play(almost, "wait: 1m"), "bricks")], ["0", "10"]);
    // At four times the pace it is done within the boom.
    let quick = preview(&kiln(10, "4"), BAKE);
    assert_eq!((quick.takes, listed(&quick.gains).as_str()), (Some(Span::hours(1)), "bricks 15"));
}

#[test]
fn a_sale_and_an_ability_count_their_rules_and_bonuses() {
    let game = kiln(10, "1");
    let (sale, coins) = (preview(&game, SELL), id("dark-coins"));
    assert_eq!((sale.gains[&coins] - sale.returns[&coins]).to_string(), "15");
    let earned =
        play(game.clone(), SELL).view().stock(coins).zip(game.view().stock(coins)).map(|(now, then)| now - then);
    assert_eq!(earned, Some(sale.gains[&coins]));
    assert_eq!(listed(&preview(&game, "use: {rule: pry}").gains), "bricks 3");
}

#[test]
fn a_reward_that_is_due_anyway_is_no_gain_of_the_command() {
    let yaml = "resources: {sand: {}, pearls: {}}
buildings: {sieve: {shape: 1x1, produces: {sand: 60/h}}}
milestones: {heap: {kind: achievement, requires: {stock: {sand: {atLeast: 10}}}, rules: [{id: prize, on: start, do: [gain: {pearls: 1}]}]}}";
    let game = play(farm_with(modded(yaml), "buildings: [{kind: sieve, at: [12, 12]}]"), "wait: 20m");
    assert_eq!(preview(&game, "walk: [3, 3]").gains.get(&id("pearls")), None);
    assert_eq!([stock(&game, "pearls"), stock(&play(game, "walk: [3, 3]"), "pearls")], ["0", "1"]);
}

#[test]
fn a_planting_foresees_the_night() {
    // 96 minutes of growth in spring, from 21:30: half an hour at 120% does 36, and the other 60 at 145% take 41.4.
    let game = farm(
        "time: {day: 1, hour: 21, minute: 30}, milestones: [first-harvest], resources: {shambler-seed: 1}, plots: [{as: p, at: [0, 0]}]",
    );
    let plant = "plant: {plot: p, seed: shambler-seed}";
    assert_eq!(preview(&game, plant).ripens_in_ticks, Some(Ticks(357)));
    let later = play(game, &format!("{plant}; water: p; wait: 2h"));
    let ripe = later.events().iter().find(|it| matches!(it.what, Happening::Grew { ripe: true, .. }));
    assert_eq!(ripe.map(|it| it.tick), Some(Ticks(357)));
}

fn laboratory(second: &str) -> Farm {
    farm(&format!(
        "level: 20, research: [zombie-fusion], resources: {{soul-essence: 5}}, buildings: [{{as: lab, kind: mutation-lab, at: [14, 10]}}],
         zombies: [{{as: ann, kind: shambler, level: 10}}, {{as: bob, kind: {second}, level: 10}}]"
    ))
}

const FUSE: &str = "fuse: {in: lab, parents: [ann, bob], as: kid}";

#[test]
fn a_fusion_says_what_will_come_out() {
    let game = laboratory("runner");
    let child = preview(&game, FUSE).fusion.expect("it is a fusion");
    assert_eq!((child.kind, child.level, child.extra_mutation.to_string()), (id("stalker"), 10, "25%".into()));
    let kid = play(game, &format!("{FUSE}; wait: 12h")).view().zombie(id("kid")).expect("it is fused");
    assert_eq!((kid.kind, kid.tier, kid.quality), (child.kind, child.tier, child.quality));
}

#[test]
fn a_catalyst_gives_the_odds_of_each_mutation() {
    // Common and rare mutations weigh 70 and 25, so the rare one has 25/95 and the two common ones share 70/95.
    let yaml = "catalysts: {brew: {time: 1h, success: 60%, gives: [bloated, long-legs, extra-arms]}}";
    let setup =
        "level: 20, buildings: [{as: lab, kind: mutation-lab, at: [14, 10]}], zombies: [{as: bob, kind: shambler}]";
    let foreseen = preview(&farm_with(modded(yaml), setup), "mutate: {in: lab, zombie: bob, catalyst: brew}");
    assert_eq!(listed(&foreseen.mutations), "bloated 36.8421%, extra-arms 26.3157%, long-legs 36.8421%");
}

#[test]
fn a_placement_lists_the_bonuses_that_it_gains_and_loses() {
    let yaml = "buildings: {lamp: {shape: 1x1, buildTime: 1h, rules: [{id: warm, within: 2, modify: {growth: 20%}},
      {id: room, modify: {horde: 2}}]}}";
    let game = farm_with(modded(yaml), "plots: [{as: near, at: [0, 0]}, {as: far, at: [7, 7]}]");
    let changes = |game: &Farm, yaml| {
        let name = |it: Option<Name>| it.map_or("farm".into(), |it| it.to_string());
        let lamps = preview(game, yaml).bonuses.into_iter().filter(|it| &*it.owner == "building:lamp");
        Vec::from_iter(
            lamps.map(|it| format!("{} {} {} {} {}", name(it.holder), it.rule, name(it.target), it.stat, it.amount)),
        )
    };
    let build = "build: {kind: lamp, at: [1, 1], as: l}";
    assert_eq!(changes(&game, build), ["l room farm horde 2", "l warm near growth 0.2"]);
    let lit = play(game, &format!("{build}; wait: 1h"));
    assert_eq!(changes(&lit, "move: {building: l, to: [6, 7]}"), ["l warm far growth 0.2", "l warm near growth -0.2"]);
    assert_eq!(changes(&lit, "demolish: l"), ["l room farm horde -2", "l warm near growth -0.2"]);
    assert_eq!(changes(&lit, "build: {kind: zombie-plot, at: [1, 2], as: new}"), ["l warm new growth 0.2"]);
}

#[test]
fn the_fifth_law_catches_a_wrong_gain_time_or_result() {
    let game = kiln(10, "1.5");
    assert_eq!([BAKE, SELL].map(|it| judge(&game, it, &game)), ["true", "true"]);
    assert!(judge(&game, SELL, &kiln(11, "1.5")).contains("what the command gives"));
    assert!(judge(&game, BAKE, &kiln(11, "1.5")).contains("what the command gives"));
    assert!(judge(&game, BAKE, &kiln(10, "2")).contains("how long the job takes"));
    assert!(judge(&game, BAKE, &kiln(10, "1")).contains("how long the job takes"));
    assert_eq!(judge(&laboratory("runner"), FUSE, &laboratory("runner")), "true");
    assert!(judge(&laboratory("runner"), FUSE, &laboratory("shambler")).contains("what the fusion gives"));
}
