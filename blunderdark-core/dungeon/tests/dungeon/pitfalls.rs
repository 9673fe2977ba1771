//! Guards against bugs that similar games have shipped with.

use blunderdark_core::{Amount, Ruleset, Span, Stepper, dungeon::Command, step_with};

use crate::{
    game::{Game, listed, name},
    setting::{Setting, new_game, staffed, wing},
};

/// Sets up a small dungeon in which many mechanics are active at once.
fn bustle() -> Setting {
    let mine = new_game().with("quiet: false").at(21, 8).room_at("crystal-mine", [11, 8]).staff(["kobold", "goblin"]);
    let grove = mine.room_at("mushroom-grove", [8, 11]).staff(["myconid"]);
    grove
        .room_at("spawning-pool", [6, 8])
        .staff(["slime", "imp"])
        .room_at("shadow-library", [13, 8])
        .staff(["skeleton"])
}

/// Plays the same game with the fast stepper and the reference stepper, checks that they agree, and returns the game.
fn both_ways(setting: &Setting, play: impl Fn(&mut Game) -> &mut Game) -> Game {
    let [fast, slow] =
        [Stepper::Fast, Stepper::Reference].map(|stepper| play(&mut Game { stepper, ..setting.start() }).clone());
    assert_eq!(fast.events, slow.events);
    assert_eq!(fast.state, slow.state);
    fast
}

#[test]
fn catching_up_past_the_end_of_an_upgrade_is_the_same_as_playing() {
    let setting = staffed("crystal-mine", ["kobold"]).stocks("crystals: 30");
    let game =
        both_ways(&setting, |game| game.wait("20m").run("upgrade: {room: crystal-mine, to: deeper-shafts}").wait("7h"));
    assert_eq!(game.stock("crystals"), "61.8"); // 4h 20m at 7.2, and 3h at 10.2
}

#[test]
fn catching_up_past_the_last_of_the_food_is_the_same_as_playing() {
    let game = both_ways(&staffed("crystal-mine", ["kobold"]).stocks("crystals: 0, food: 2"), |game| game.wait("9h"));
    assert_eq!(game.stock("crystals"), "61.2"); // 2 meals and 6 unfed hours at 7.2, and 1 Hungry at 3.6
}

#[test]
fn catching_up_past_a_store_filling_is_the_same_as_playing() {
    let setting = staffed("crystal-mine", ["kobold"]).stocks("crystals: 990");
    let game = both_ways(&setting, |game| game.wait("5h 30m").run("recruit: {kind: skeleton}").wait("1h"));
    assert_eq!(game.stock("crystals"), "995.95"); // 1000 - 11.25 + 7.2
}

#[test]
fn catching_up_through_births_frights_and_storms_is_the_same_as_playing() {
    let setting = bustle().room_at("torture-chamber", [4, 7]).idle(["myconid"]);
    let game = both_ways(&setting, |game| game.run("assign: {who: goblin-1, to: torture-chamber}").wait("6d"));
    for text in ["arrives", "is now scared", "is now hungry", "Storms"] {
        assert!(game.count(text) > 0, "{text}");
    }
}

#[test]
fn a_full_store_stays_full_while_income_is_above_upkeep() {
    let mut game = staffed("mushroom-grove", ["kobold"]).idle(["slime"; 4]).stocks("food: 500").start();
    let books = &game.wait("3h").state.ledger()[&name("food")];
    assert_eq!([books.closing.to_string(), books.overflow.to_string()], ["500", "41.16"]); // 3 x (18.72 - 5)
}

#[test]
fn a_neighbours_new_bonus_is_felt_with_or_without_a_reload() {
    let setting = staffed("crystal-mine", ["goblin"]).room("mushroom-grove").upgrades(["giant-mushrooms"]);
    let mut game = setting.start();
    // A whole day passes first, so that the rates of every phase are already cached.
    game.wait("1d").run("upgrade: {room: mushroom-grove, to: bioluminescent-garden}").wait("4h 30m");
    let mut reloaded = game.clone();
    assert_eq!(game.wait("8h").makes("crystal-mine"), "7.75 crystals"); // 5 x (1 + 20% + 25% night + 10%)
    assert_eq!(reloaded.reload().wait("8h").state.hash(), game.state.hash());
}

#[test]
fn fifty_reloads_change_no_roll_to_come() {
    let mut game = bustle().start();
    let mut reloaded = game.wait("17h 13m").clone();
    (0..50).for_each(|_| _ = reloaded.reload());
    assert_eq!(reloaded.wait("10d").events, game.wait("10d").events);
    assert_eq!(reloaded.state.hash(), game.state.hash());
    assert!(game.count("Scavenger") > 0);
}

#[test]
fn no_query_changes_the_game_or_its_future() {
    let (mut asked, mut left_alone) = (bustle().start(), bustle().start());
    for _ in 0..6 {
        let view = asked.wait("7h 7m").view();
        view.legal_commands().iter().for_each(|command| _ = view.preview(command).unwrap());
        view.topics().iter().for_each(|topic| _ = view.explain(topic).unwrap());
        assert_eq!(
            (view.report(), view.catalogue()),
            (left_alone.wait("7h 7m").report(), left_alone.view().catalogue())
        );
    }
    assert_eq!(asked.wait("5d").state.hash(), left_alone.wait("5d").state.hash());
}

#[test]
fn no_query_tells_two_seeds_apart_before_anything_is_rolled() {
    let answers = |game: Game| {
        let view = game.view();
        let previews: Vec<_> = view.legal_commands().iter().map(|command| view.preview(command)).collect();
        (view.report(), previews)
    };
    assert_eq!(answers(bustle().seeded(1)), answers(bustle().seeded(2)));
}

#[test]
fn a_room_built_under_a_discount_refunds_half_of_what_was_paid() {
    let mut game = wing().at(7, 8).start();
    game.build("mushroom-grove", [0, 0]).wait("8d").run("demolish: mushroom-grove-1").wait("1d");
    assert_eq!([game.earned("crystals", "refunds"), game.earned("food", "refunds")], ["9.375", "3.75"]);
}

#[test]
fn building_and_cancelling_over_and_over_gains_nothing() {
    let mut game = new_game().stocks("food: 0").start();
    let before = listed(&game.state.resources());
    for round in 1..=20 {
        game.build("mushroom-grove", [0, 0]).build("crystal-mine", [4, 0]).build("crystal-mine", [8, 0]);
        for room in [format!("crystal-mine-{}", 2 * round - 1), format!("crystal-mine-{}", 2 * round)] {
            game.run(&format!("cancel: {room}"));
        }
        game.run(&format!("cancel: mushroom-grove-{round}"));
    }
    assert_eq!(listed(&game.state.resources()), before, "the waived Food does not come back either");
    assert!(game.report().milestones.is_empty(), "refunds are not Crystals made");
}

#[test]
fn the_name_of_a_demolished_room_never_means_another() {
    let mut game = new_game().rich().room_at("spawning-pool", [11, 8]).start();
    game.run("demolish: spawning-pool").wait("1d").build("spawning-pool", [11, 8]).wait("4h");
    for command in
        ["assign: {who: goblin-1, to: spawning-pool}", "connect: [altar, spawning-pool]", "demolish: spawning-pool"]
    {
        assert_eq!(game.refuses(command), "not-found");
    }
    assert_eq!(game.refuses("build: {kind: crystal-mine, at: [0, 0], as: spawning-pool}"), "name-taken");
    assert!(game.room("altar").doors.is_empty(), "the old door does not lead to the new room");
}

#[test]
fn no_source_of_inhabitants_gets_past_the_population_limit() {
    let pool =
        staffed("spawning-pool", ["slime"]).upgrades(["selective-breeding", "primordial-ooze"]).status("stout-hearted");
    let setting = pool.gap().room("soul-well").staff(["skeleton"]).gap().room("mushroom-grove").staff(["myconid"]);
    // 2 + 2 + 3 slots and 4 spare beds make 11, and one is free.
    let mut game = setting.idle(["kobold"; 7]).stocks("corruption: 1").start();
    game.run("switch: {what: slime, rule: absorber, on: false}").wait("100d");
    assert_eq!((game.report().population, game.count("arrives")), (11, 1));
    assert_eq!(game.refuses("recruit: {kind: goblin}"), "population-limit");
    assert_eq!(game.refuses("use: {what: slime, rule: divider}"), "population-limit");
}

#[test]
fn every_way_of_going_frees_the_post_the_bed_and_the_room_of_its_fear() {
    let setting = staffed("barracks", ["skeleton"]);
    for cause in ["Skeleton dies", "Skeleton leaves"] {
        let mut games = setting.games(50).map(|mut game| game.wait("72h").clone());
        let gone = games.find(|game| game.count(cause) == 1).expect(cause);
        // In the second game the inhabitant is dismissed at the same hour, so both dungeons have had equally many days
        // of hunger.
        let date = gone.events.iter().find(|event| event.what.to_string().contains(cause)).unwrap().date;
        let minutes = (date.day - 1) * 1440 + u32::from(date.hour) * 60 - 8 * 60 - 1;
        let mut games = setting.games(50).map(|mut game| game.wait(&format!("{minutes}m")).clone());
        let mut dismissed = games.find(|game| game.report().population == 1).unwrap();
        dismissed.run("dismiss: skeleton").wait(&format!("{}m", 72 * 60 - minutes));
        assert_eq!(gone.report(), dismissed.report(), "{cause}");
    }
}

#[test]
fn the_same_bonuses_in_any_order_give_one_answer() {
    let output = |[a, b, c]: [&str; 3]| {
        let patch = format!(
            "rules: [{{id: a, modify: {{production: {a}}}}}, {{id: b, modify: {{output: {{crystals: {b}}}}}}},
                     {{id: c, modify: {{production: {c}}}}}]"
        );
        staffed("crystal-mine", ["kobold", "slime"]).patched(&patch).start().makes("crystal-mine")
    };
    // 8.55 x (1 + 0.333333 + 0.077777 - 0.111111) = 11.11499145, cut once.
    assert_eq!(output(["33.3333%", "7.7777%", "-11.1111%"]), "11.114991 crystals");
    assert_eq!(output(["-11.1111%", "33.3333%", "7.7777%"]), "11.114991 crystals");
}

#[test]
fn a_price_that_outgrows_every_store_stops_at_the_limit() {
    let patch = "{building: {copyCost: 10000000%}, rooms: [{id: crystal-mine, cost: {crystals: 1000000000000}}]}";
    let game = wing().patched(patch).room("crystal-mine").start();
    assert_eq!(game.offer("crystal-mine").cost[&name("crystals")], Amount::LIMIT);
    assert_eq!(game.access("crystal-mine"), "cannot-afford");
}

#[test]
fn a_century_at_an_absurd_rate_neither_wraps_nor_unbalances_the_books() {
    let patch = "rooms: [{id: shadow-library, produces: {research: 100000000/hour}}]";
    let setting =
        new_game().patched(patch).room_at("shadow-library", [11, 8]).staff(["skeleton"]).stocks("corruption: 1");
    let century = Command::Wait(Span::days(36_500));
    let state = step_with(setting.start().state, &[century], Stepper::Fast, drop);
    assert_eq!(state.resources()[&name("research")], Amount::LIMIT);
    assert!(state.ledger().values().all(|books| books.balance()));
}

#[test]
fn identical_rivals_are_served_by_age_and_not_by_name_or_place() {
    let inhabitants = "inhabitants: [{as: zed, kind: kobold}, {as: abe, kind: kobold}]";
    let mut game = wing().with(inhabitants).stocks("food: 1").start();
    game.reload().wait("1h");
    assert_eq!(["zed", "abe"].map(|who| game.who(who).unfed_hours), [0, 1]);
}
