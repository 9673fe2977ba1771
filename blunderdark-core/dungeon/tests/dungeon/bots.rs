//! Bots: how a list of priorities is read, and what each planner makes of its goal.

use std::slice;

use blunderdark_core::{
    Ruleset, Span,
    bot::{Autoplay, Bot},
    dungeon::{Command, Dungeon},
    step,
};
use blunderdark_data::{GameData, Patch};

use crate::{
    game::{Game, name},
    setting::{Setting, new_game, staffed, wing},
};

const CONNECT: &str = "{connect: {not: {is: altar}}}";

fn patch(priorities: &str) -> String {
    format!("bots: {{trial: {{priorities: [{priorities}]}}}}")
}

/// Starts a game, and creates a bot with these priorities to play it.
fn seated(setting: Setting, priorities: &str) -> (Game, Bot<Dungeon>) {
    let game = setting.patched(&patch(priorities)).start();
    let bot = Bot::<Dungeon>::new(game.state.content(), name("trial"), 1).expect("the patch adds it");
    (game, bot)
}

/// Plays one check-in and the wait that ends it, and returns the commands as JSON without quotation marks.
fn check_in((game, bot): &mut (Game, Bot<Dungeon>)) -> Vec<String> {
    let mut commands = Vec::new();
    loop {
        let command = bot.choose(game.view());
        let json =
            serde_json::to_string(&command).expect("a command can be written").replace('"', "").replace(':', ": ");
        game.run(&json);
        if matches!(command, Command::Wait(_)) {
            return commands;
        }
        commands.push(json.replace(": ", ":"));
    }
}

fn after(check_ins: usize, setting: Setting, priorities: &str) -> Game {
    let mut table = seated(setting, priorities);
    (0..check_ins).for_each(|_| _ = check_in(&mut table));
    table.0
}

#[test]
fn it_checks_in_four_times_a_day_unless_told() {
    let dates = |bot: fn(Bot<Dungeon>) -> Bot<Dungeon>| {
        let (game, own) = seated(new_game(), "{dig: 1}");
        let mut table = (game, bot(own));
        [(); 3].map(|()| (check_in(&mut table), table.0.state.date().to_string()).1)
    };
    assert_eq!(dates(|bot| bot), ["day 1 12:00", "day 1 18:00", "day 2 00:00"]);
    assert_eq!(dates(|bot| bot.checking_in_every(Span::days(2))), ["day 3 00:00", "day 5 00:00", "day 7 00:00"]);
}

#[test]
fn priorities_go_in_order_and_each_counts_its_commands() {
    let list = "{recruit: {kind: kobold, upTo: 4}}, {dig: 2, if: {day: {above: 1}}}, {recruit: {kind: slime}}";
    let mut table = seated(new_game(), list);
    let recruits = ["{recruit:{kind:kobold}}", "{recruit:{kind:kobold}}"];
    // Four founders and four spare beds: the dungeon is full from the start.
    assert_eq!(check_in(&mut table), [""; 0]);
    table.0.run("dismiss: goblin-1").run("dismiss: goblin-2");
    assert_eq!(check_in(&mut table), recruits);
    let fired = table.1.priorities().iter().map(|it| format!("{} {} {}", it.origin, it.goal, it.fired));
    assert_eq!(
        Vec::from_iter(fired),
        [
            "bots.trial.priorities.0 recruit kobold 2",
            "bots.trial.priorities.1 dig to floor 2 0",
            "bots.trial.priorities.2 recruit slime 0"
        ]
    );
}

#[test]
fn saving_keeps_lower_priorities_from_the_price() {
    // Floor 2 costs 100 Crystals, and a Goblin 7.5.
    let recruits = |list: &str, crystals| check_in(&mut seated(wing().stocks(crystals), list)).len();
    assert_eq!(recruits("{dig: 2}, {recruit: {kind: goblin}}", "crystals: 99"), 1);
    assert_eq!(recruits("{dig: 2, save: true}, {recruit: {kind: goblin}}", "crystals: 99"), 0);
    assert_eq!(recruits("{dig: 2, save: true}, {recruit: {kind: myconid}}", "crystals: 99"), 1);
}

#[test]
fn surplus_is_income_less_meals() {
    // Four founders eat 4 Food an hour, and nothing grows any.
    let digs = |bound| check_in(&mut seated(new_game(), &format!("{{dig: 2, surplus: {{food: {{{bound}}}}}}}"))).len();
    assert_eq!(["atMost: -4", "below: -4"].map(digs), [1, 0]);
}

#[test]
fn rooms_are_built_one_at_a_time_beside_what_is_asked_and_connected() {
    let list = format!("{{build: {{room: crystal-mine, upTo: 3, beside: crystal-mine}}}}, {CONNECT}");
    assert_eq!(after(1, new_game(), &list).report().rooms.len(), 2);
    let rooms = after(6, new_game(), &list).report().rooms;
    assert_eq!(rooms.len(), 4);
    for mine in &rooms[1..] {
        assert!(mine.working && mine.adjacent.iter().any(|it| it.as_str().starts_with("crystal-mine")), "{mine:?}");
    }
}

#[test]
fn a_room_keeps_away_from_what_it_is_told_to() {
    let setting = || new_game().room_at("shadow-library", [11, 8]);
    let touches = |choice| {
        let game = after(1, setting(), &format!("{{build: {{room: crystal-mine, {choice}: magic}}}}, {CONNECT}"));
        game.room("crystal-mine-1").adjacent.contains(&name("shadow-library"))
    };
    assert_eq!(["beside", "awayFrom"].map(touches), [true, false]);
}

#[test]
fn a_room_apart_gets_a_hallway_and_one_below_gets_stairs() {
    let apart = after(2, new_game(), &format!("{{build: {{room: shadow-library, apart: true}}}}, {CONNECT}"));
    let library = apart.room("shadow-library-1");
    assert!(library.working && library.adjacent.is_empty() && library.doors == ["hallway-1"], "{library:?}");

    let list = format!("{{build: {{room: crystal-mine, floors: {{atLeast: 2}}}}}}, {CONNECT}");
    let mine = after(2, new_game().with("floors: [[], []]"), &list).room("crystal-mine-1");
    assert!(mine.working && mine.floor == 2 && mine.doors == ["stairs-1"], "{mine:?}");
}

#[test]
fn the_idle_are_assigned_best_kind_first_before_any_is_recruited() {
    let setting = wing().room("crystal-mine").room("crystal-mine").idle(["goblin", "kobold"]);
    let commands = check_in(&mut seated(setting, "{staff: {rooms: mining, with: [kobold, goblin]}}"));
    assert_eq!(
        commands[..4],
        [
            "{assign:{who:kobold,to:crystal-mine}}",
            "{assign:{who:goblin,to:crystal-mine-b}}",
            "{recruit:{kind:kobold}}",
            "{assign:{who:kobold-3,to:crystal-mine}}"
        ]
    );
    assert_eq!(commands.len(), 6);
}

#[test]
fn nobody_is_sent_where_they_would_be_scared_unless_the_bot_says_so() {
    let keeper = |more| {
        let list = format!("{{staff: {{rooms: soul-well, with: [kobold, skeleton], each: 1{more}}}}}");
        after(1, wing().room("soul-well"), &list).room("soul-well").inhabitants[0].to_string()
    };
    assert_eq!(["", ", scared: true"].map(keeper), ["skeleton-1", "kobold-3"]);
}

#[test]
fn a_missing_parent_is_recruited_and_the_idle_are_fused_before_workers() {
    let setting = staffed("crystal-mine", ["kobold"]).room("spawning-pool").idle(["kobold"]);
    assert_eq!(
        check_in(&mut seated(setting, "{fuse: {kind: hobgoblin}}")),
        ["{recruit:{kind:goblin}}", "{fuse:{room:spawning-pool,parents:[kobold-b,goblin-3],into:hobgoblin}}"]
    );
}

#[test]
fn upgrades_and_features_stop_at_their_number() {
    let setting = wing().rich().room("crystal-mine").room("crystal-mine").room("crystal-mine");
    let list =
        "{upgrade: {to: deeper-shafts, upTo: 2}}, {install: {feature: garden, in: {is: deeper-shafts}, upTo: 1}}";
    let game = after(4, setting, list);
    let has = ["crystal-mine", "crystal-mine-b", "crystal-mine-c"]
        .map(|it| (game.room(it).upgrades.len(), game.room(it).features.len()));
    assert_eq!(has, [(1, 1), (1, 0), (0, 0)]);
}

#[test]
fn research_waits_for_the_first_open_project_and_passes_over_a_locked_one() {
    let begun = |stock| {
        let setting = wing().room("shadow-library").stocks(stock);
        check_in(&mut seated(setting, "{research: [advanced-farming, improved-mining, alchemy]}"))
    };
    assert_eq!(begun("research: 99"), [""; 0]);
    assert_eq!(begun("research: 1000"), ["{research:improved-mining}"]);
}

#[test]
fn traps_are_crafted_and_then_set_nearest_the_altar() {
    let list = "{craft: {recipe: spike-trap}}, {trap: {kinds: [spike-trap], upTo: 1}}";
    let game = after(3, staffed("trap-workshop", ["goblin"]).rich(), list);
    assert_eq!((game.room("altar").traps.len(), game.report().traps.len()), (1, 2));
}

#[test]
fn a_bot_that_rallies_turns_up_for_the_battle_and_one_that_does_not_sleeps_through_it() {
    let setting = staffed("barracks", ["orc"]).with("invasion: {kind: raid, party: [warrior], in: 50m}");
    let mut fighter = seated(setting.clone(), "{rally: {is: defender}}");
    assert_eq!(check_in(&mut fighter), [""; 0]);
    assert_eq!(fighter.0.state.date().to_string(), "day 1 08:50");
    assert_eq!(after(1, setting, "{dig: 1}").state.date().to_string(), "day 1 12:00");
}

#[test]
fn defenders_are_called_to_the_altar_when_that_is_what_the_invaders_need() {
    let setting = new_game()
        .room_at("barracks", [4, 8])
        .staff(["orc"])
        .room_at("crystal-mine", [11, 8])
        .room_at("crystal-mine", [13, 8]);
    let mut table = seated(
        setting.with("invasion: {kind: raid, party: [warrior], entry: surface-entrance}"),
        "{rally: {is: defender}}",
    );
    check_in(&mut table);
    assert_eq!(check_in(&mut table), ["{rally:{who:orc,to:altar}}"]);
}

/// Plays the first `days` days with each built-in bot, and calls `watch` before each command.
fn each_choice(days: u32, mut watch: impl FnMut(&Dungeon, &Bot<Dungeon>, &Command)) {
    let content = blunderdark_gamedata::content::<Dungeon>();
    for id in Dungeon::bots(&content) {
        let (mut bot, mut game) =
            (Bot::<Dungeon>::new(&content, id, 1).expect("it is listed"), Dungeon::new(content.clone(), 1));
        while game.date().day <= days {
            let (before, command) = (bot.clone(), bot.choose(game.view()));
            watch(&game, &before, &command);
            game = step(game, slice::from_ref(&command));
        }
    }
}

#[test]
fn every_command_of_every_shipped_bot_is_accepted() {
    each_choice(60, |game, _, command| assert_eq!(game.check(command), Ok(()), "{command:?}"));
}

#[test]
fn a_bot_chooses_the_same_whatever_the_games_luck_has_in_store() {
    each_choice(45, |game, bot, command| assert_eq!(&bot.clone().choose(game.clone().reseeded(99).view()), command));
}

#[test]
fn the_random_bot_has_dice_of_its_own() {
    let game = new_game().start();
    let choice = |seed| Bot::<Dungeon>::new(game.state.content(), name("random"), seed).unwrap().choose(game.view());
    assert_eq!(choice(1), choice(1));
    assert!((2..10).any(|seed| choice(seed) != choice(1)));
}

#[test]
fn bots_are_no_part_of_the_fingerprint() {
    let fingerprint = |setting: Setting| Dungeon::fingerprint(setting.start().state.content());
    assert_eq!(fingerprint(new_game().patched(&patch("{dig: 2}"))), fingerprint(new_game()));
}

#[test]
fn mistakes_in_a_bot_are_all_reported() {
    let list = "{build: {room: cristal-mine}}, {dig: 2, random: 1}, {call: nothing}, {use: spawning}";
    let errors =
        GameData::load_for::<Dungeon>(&blunderdark_gamedata::sources(), &[Patch::file("bot.yaml", &patch(list))])
            .unwrap_err();
    assert_eq!(
        Vec::from_iter(errors.as_slice().iter().map(|error| error.message.as_str())),
        [
            "this bot builds rooms and never joins them up; give it a priority with `connect`",
            "unknown room `cristal-mine`",
            "a priority has exactly one goal, such as `build`, `research` or `call`",
            "unknown routine `nothing`",
            "unknown ability `spawning`",
        ]
    );
}
