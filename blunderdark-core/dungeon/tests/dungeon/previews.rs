//! Previews against what then happens: gains, times, results and bonuses.

use blunderdark_core::{
    Ticks,
    dungeon::{Command, Happening, Preview},
    laws::Playable,
    step,
};

use crate::{
    game::{Game, listed, name, parse},
    setting::{Setting, new_game, raided_mine, staffed, wing},
};

/// The preview of a command, which must keep the fifth law.
#[track_caller]
fn preview(game: &Game, yaml: &str) -> Preview {
    let command: Command = parse(yaml);
    assert_eq!(game.state.test_queries(&command, &step(game.state.clone(), std::slice::from_ref(&command))), Ok(()));
    game.view().preview(&command).expect(yaml)
}

fn merchant(day: u32) -> Game {
    new_game().at(day, 8).with("events: [merchant]").start().wait("1m").clone()
}

const SALE: &str = "use: {rule: sell-crystals}";
const ORDER: &str = "craft: {room: crystal-mine, recipe: cut-gem}";

/// A Mine with a recipe of 4 hours. An ordinary worker there has a pace of 1, and of 1.25 from 19:00.
fn gem_cutter(more: &str) -> Setting {
    let recipe =
        format!("{{id: cut-gem, on: {{craft: 4h}}, cost: {{crystals: 10}}, do: [{{make: {{gold: 3}}}}], {more}}}");
    let night = "{id: night-shift, while: {phase: night}, modify: {production: +25%}}";
    staffed("crystal-mine", ["goblin"]).patched(&format!("rooms: {{crystal-mine: {{rules: [{recipe}, {night}]}}}}"))
}

#[track_caller]
fn assert_order_takes(game: &mut Game, ticks: u32) {
    assert_eq!(preview(game, ORDER).takes_ticks, Ticks(ticks));
    assert_eq!(game.run(ORDER).wait(&(ticks - 1).to_string()).room("crystal-mine").orders.len(), 1);
    assert_eq!(game.wait("1").room("crystal-mine").orders, []);
}

#[test]
fn a_sale_shows_10_gold_and_15_at_harvest() {
    for (day, gold) in [(1, 10), (8, 15)] {
        let preview = preview(&merchant(day), SALE);
        let change = preview.resources[&name("gold")];
        assert_eq!(((change.after - change.before).floor(), preview.uncertain), (gold, false));
        assert_eq!(listed(&preview.gains), format!("{gold} gold"));
    }
}

#[test]
fn an_order_takes_the_time_of_its_workers() {
    // A Kobold has +20% in a Mine, and 240 / 1.2 = 200.
    let mut game = gem_cutter("").idle(["kobold"]).start();
    assert_eq!(listed(&preview(&game, ORDER).gains), "3 gold");
    assert_order_takes(game.run("unassign: goblin").run("assign: {who: kobold, to: crystal-mine}"), 200);
}

#[test]
fn an_order_speeds_up_at_nightfall() {
    // From 17:00 there are 120 ticks at a pace of 1, and the other 120 of work take 96.
    assert_order_takes(&mut gem_cutter("").at(1, 17).start(), 216);
}

#[test]
fn an_order_waits_for_those_before_it() {
    assert_order_takes(gem_cutter("").start().run(ORDER).wait("1h"), 180 + 240);
}

#[test]
fn a_recipe_that_can_fail_shows_its_chance_and_what_a_success_gives() {
    let previews = Vec::from_iter(gem_cutter("chance: 30%").games(8).map(|game| preview(&game, ORDER)));
    assert_eq!([previews[0].chance.unwrap().to_string(), listed(&previews[0].gains)], ["30%", "3 gold"]);
    assert!(previews.iter().all(|it| *it == previews[0] && it.uncertain));
}

#[test]
fn a_fusion_shows_its_hybrid_and_its_yield() {
    let mut game = wing().room("spawning-pool").idle(["goblin", "kobold"]).start();
    let command = "fuse: {room: spawning-pool, parents: [goblin, kobold], as: pip}";
    let preview = preview(&game, command);
    assert_eq!((preview.newcomers.len(), preview.newcomers[0].kind), (1, name("hobgoblin")));
    assert_eq!(listed(&preview.gains), "5 essence");
    assert_eq!(preview.results.iter().filter(|it| matches!(it, Happening::Departed { .. })).count(), 2);
    assert_eq!(game.run(command).wait("1d").who("pip").combat, preview.newcomers[0].combat);
}

#[test]
fn a_command_claims_nothing_that_would_come_without_it() {
    // The Altar loses its Shrine, and the 2 levels of fear from that, when it falls. Fear is sampled only later.
    let mut game = raided_mine().with("altarUpgrades: [shrine-of-whispers]").start();
    while game.count("the Altar fell") == 0 {
        game.wait("1m");
    }
    let command = "prioritize: {room: crystal-mine}";
    let preview = preview(&game, command);
    assert!(preview.fear.is_empty() && preview.scared.is_empty() && preview.rates.is_empty(), "{preview:?}");
    assert!(matches!(preview.results[..], [Happening::Prioritized { .. }]));
    assert_ne!(game.room("altar").fear, game.run(command).room("altar").fear);
}

#[test]
fn a_placement_lists_the_bonuses_of_the_new_room_and_of_its_neighbours() {
    let game = staffed("shadow-library", ["kobold"]).start();
    let bonuses = preview(&game, "build: {kind: crystal-mine, at: [2, 14], as: mine}").bonuses;
    let of_rooms = bonuses.iter().filter(|it| it.owner.starts_with("room:"));
    let rows = of_rooms.map(|it| format!("{} {} {} {} {}", it.target.unwrap(), it.owner, it.rule, it.stat, it.amount));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        ["production -0.5", "yields -0.25"].map(|it| format!("shadow-library room:shadow-library seclusion {it}"))
    );

    assert!(bonuses.iter().any(|it| it.text == "+50% production" && it.after.floor() == 0));

    // By the Altar, a Mine gets the Altar's two auras, and its own bonus for having no magic next door.
    let bonuses = preview(&new_game().start(), "build: {kind: crystal-mine, at: [11, 8], as: mine}").bonuses;
    let of_rooms = bonuses.iter().filter(|it| it.owner.starts_with("room:") && it.target == Some(name("mine")));
    let rows = of_rooms.map(|it| {
        format!(
            "{} {} {} {:?} {}",
            it.holder.unwrap(),
            it.rule,
            it.stat,
            it.resource.map(|it| it.to_string()),
            it.amount
        )
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "altar daylight-aura production None 0.1",
            "altar sanctuary fear None -1",
            "mine pure-crystals output Some(\"crystals\") 0.2"
        ]
    );
}

#[test]
fn the_fifth_law_fails_on_a_wrong_gain_or_a_wrong_time() {
    let violation = |previewed: &Game, played: &Game, yaml: &str| {
        let command: Command = parse(yaml);
        let after = step(played.state.clone(), std::slice::from_ref(&command));
        previewed.state.test_queries(&command, &after).expect_err(yaml).to_string()
    };
    assert!(violation(&merchant(1), &merchant(8), SALE).starts_with("the events that were not foretold"));
    let [by_day, by_night] = [8, 20].map(|hour| gem_cutter("").at(1, hour).start());
    assert!(violation(&by_night, &by_day, ORDER).starts_with("whether the order is delivered on time"));
}
