//! The causes and places of gains and losses, and the accounts that a chronicle makes of them.

use blunderdark_core::{
    Amount, Tile, Total,
    bot::Autoplay,
    farm::{Account, Cause, Chronicle, Ending, Parting, Sum, Task},
};
use serde_json::json;

use super::*;

fn chronicled(game: Farm, yaml: &str) -> (Farm, Account) {
    let mut chronicle = Chronicle::begin(game.view());
    let game = play(game, yaml);
    game.events().iter().for_each(|event| chronicle.record(event));
    let account = chronicle.account(game.view());
    assert_eq!(chronicle.fights(), account.fights);
    assert!(account.resources.values().all(|it| it.balance()));
    (game, account)
}

fn sum_of(sums: &[Sum], resource: &str) -> Total {
    sums.iter().filter(|it| it.resource == resource).map(|it| it.amount).sum()
}

/// The events of one kind, as JSON.
fn told(game: &Farm, kind: &str) -> Vec<serde_json::Value> {
    game.events().iter().map(|it| json!(it.what)).filter(|it| it["event"] == kind).collect()
}

#[test]
fn a_craft_has_a_cause_and_a_place_for_its_price_and_its_product() {
    let game = farm("level: 5, resources: {bones: 10}, buildings: [{as: mill, kind: bone-mill, at: [10, 10]}]");
    let (game, account) = chronicled(game, "craft: {in: mill, recipe: grind-bones}; wait: 2h");
    let find =
        |kind, resource| told(&game, kind).into_iter().find(|it| it["resource"] == resource).expect("it is told");
    let (paid, gained) = (find("paid", "bones"), find("gained", "bone-meal"));
    assert_eq!([&paid["cause"]["kind"], &paid["place"], &gained["place"]], ["price", "mill", "mill"]);
    assert_eq!(gained["cause"], json!({"kind": "rule", "owner": "building:bone-mill", "rule": "grind-bones"}));
    // The mill also makes three a day by itself, which is in the books but is no lump.
    let meal = &account.resources[&id("bone-meal")];
    assert_eq!([sum_of(&account.gains, "bone-meal"), meal.total_income()].map(|it| it.to_string()), ["3", "3.25"]);
    assert_eq!((sum_of(&account.payments, "bones").to_string(), account.ticks.0), ("3".into(), 600));
    assert_eq!(
        Vec::from_iter(account.finished.iter().map(|it| (it.task, it.succeeded))),
        [(Task::Craft(id("grind-bones")), true)]
    );
}

#[test]
fn clearing_debris_tells_its_tile() {
    let game = Farm::new(content(), 1);
    let clear = game.view().legal_commands_of(&["clear"], None).remove(0);
    let Command::Clear(tile) = clear else { panic!("{clear:?}") };
    let game = step(game, &[clear]);
    let places = game.events().iter().filter_map(|it| match it.what {
        Happening::Gained { cause: Cause::Clearing, at, .. } => at,
        _ => None,
    });
    assert_eq!(places.collect::<Vec<Tile>>().first(), Some(&tile));
}

#[test]
fn a_job_tells_that_it_failed_and_a_gain_what_did_not_fit() {
    let yaml = "resources: {gas: {storage: 4}}
buildings: {still: {shape: 1x1, rules: [{id: gamble, on: {craft: 1h}, chance: 0.0001%, do: [gain: {gas: 1}]},
  {id: flood, on: {craft: 1h}, do: [gain: {gas: 7}]}]}}";
    let game = farm_with(modded(yaml), "buildings: [{as: s, kind: still, at: [12, 12]}]");
    let both = "craft: {in: s, recipe: gamble}; wait: 1h; craft: {in: s, recipe: flood}; wait: 1h";
    let (game, account) = chronicled(game, both);
    assert_eq!(Vec::from_iter(account.finished.iter().map(|it| it.succeeded)), [false, true]);
    assert_eq!(told(&game, "fizzled"), [json!({"event": "fizzled", "rule": "gamble", "place": "s"})]);
    assert_eq!(
        (sum_of(&account.gains, "gas").to_string(), &told(&game, "wasted")[0]["amount"]),
        ("4".into(), &json!("3"))
    );
}

#[test]
fn spoilage_tells_how_much_was_in_each_trough_and_in_the_stores() {
    // The trough takes 20 of the 30 Meat, and no zombie eats any.
    let game = farm("resources: {meat: 30}, buildings: [{as: trough, kind: feeding-trough, at: [10, 10]}]");
    let (game, account) = chronicled(game, "restock: trough; wait: 7d");
    let parts = Vec::from_iter(told(&game, "spoilt").into_iter().filter(|it| it["resource"] == "meat"));
    let parts = Vec::from_iter(parts.iter().map(|it| json!([it["place"], it["amount"]])));
    assert_eq!(parts, [json!(["trough", "20"]), json!([null, "10"])]);
    assert_eq!(sum_of(&account.losses, "meat").to_string(), "30");
}

#[test]
fn an_undefended_raid_tells_what_was_taken_and_from_where() {
    let yaml = "events: {drill: {duration: 1h, rules: [{id: come, on: end, do: [raid: band]}]}}
targets: {band: {kind: raid, tier: 1, seconds: 180, foes: [{unit: militia, count: 3}]}}";
    let game = farm_with(modded(yaml), "level: 4, events: [drill], resources: {dark-coins: 1000}").reseeded(1);
    let (game, account) = chronicled(game, "wait: 2h");
    let [raid] = &account.fights[..] else { panic!("{:?}", account.fights) };
    assert_eq!((raid.opponent, raid.defending, raid.complete), (id("band"), true, true));
    assert_eq!((raid.won, raid.ending, raid.fled.len()), (Some(false), Some(Ending::Plundered), 3));
    let missing = Amount::whole(1000) - game.view().stock(id("dark-coins")).expect("it is a resource");
    assert!(missing > Amount::ZERO);
    assert_eq!([&raid.taken, &account.losses].map(|it| sum_of(it, "dark-coins")), [missing.into(); 2]);
    for loss in told(&game, "lost") {
        assert_eq!(
            (&loss["cause"], &loss["place"]),
            (&json!({"kind": "plunder", "by": "band"}), &json!("necromancers-hut"))
        );
    }
}

/// A lone shambler, and a target `den` that holds one `beast` with this body and 7 bones.
fn before_the_den(body: &str) -> Farm {
    let yaml = format!(
        "units: {{beast: {{body: {body}}}}}
targets: {{den: {{tier: 1, seconds: 60, loot: {{bones: 7}}, foes: [{{unit: beast, lane: 2, at: 3}}]}}}}"
    );
    farm_with(modded(&yaml), "zombies: [{as: bob, kind: shambler, personality: loyal}]")
}

const SIEGE: &str = "siege: {target: den, squad: [bob]}";

#[test]
fn a_siege_tells_who_won_and_why_and_who_fell() {
    let fight = |body, orders: &str| chronicled(before_the_den(body), &format!("{SIEGE}; {orders}")).1;
    let won = fight("{health: 1, attack: 0, defence: 0, speed: 0}", "fight: 9999").fights.remove(0);
    assert_eq!(
        (won.won, won.ending, won.complete, won.conquered),
        (Some(true), Some(Ending::DefendersBeaten), true, true)
    );
    assert_eq!(Vec::from_iter(won.slain.iter().map(|it| (it.kind, it.by))), [(id("beast"), Some(id("bob")))]);
    assert_eq!(sum_of(&won.gained, "bones").to_string(), "7");

    let lost = fight("{health: 9999, attack: 9999, defence: 0, speed: 1}", "fight: 9999");
    assert_eq!((lost.fights[0].won, lost.fights[0].ending), (Some(false), Some(Ending::AttackersBeaten)));
    assert_eq!(Vec::from_iter(lost.fights[0].fallen.iter().map(|it| (it.kind, it.died))), [(id("shambler"), true)]);
    assert_eq!(
        Vec::from_iter(lost.departed.iter().map(|it| (it.zombie, it.kind, it.how))),
        [(id("bob"), id("shambler"), Parting::Slain)]
    );

    let wall = "{health: 9999, attack: 0, defence: 9999, speed: 0}";
    let late = fight(wall, "fight: 9999").fights.remove(0);
    assert_eq!((late.ending, late.beats), (Some(Ending::TimeRanOut), 1200));
    assert_eq!(fight(wall, "fight: 20; retreat; fight: 9999").fights[0].ending, Some(Ending::Retreated));
}

#[test]
fn a_chronicle_knows_when_it_has_missed_a_part_of_a_fight() {
    let (game, first) =
        chronicled(before_the_den("{health: 1, attack: 0, defence: 0, speed: 0}"), &format!("{SIEGE}; fight: 1"));
    assert_eq!((first.fights[0].won, first.fights[0].complete), (None, false));
    let (_, second) = chronicled(game, "fight: 9999");
    assert_eq!(
        Vec::from_iter(second.fights.iter().map(|it| (it.won, it.began, it.complete))),
        [(Some(true), None, false)]
    );
}

#[test]
fn a_long_account_keeps_the_latest_thousand_entries() {
    let yaml = "events: {tide: {duration: 1h}}\nrules: {tides: {on: {every: 1h}, do: [event: tide]}}";
    let (_, account) = chronicled(farm_with(modded(yaml), "level: 1"), "wait: 1100h");
    assert_eq!(account.events.len(), 1000);
    assert!(account.omitted >= 100);
}
