//! Paces, on a small game of their own: what a pace changes, which pace a game gets, and how a game is lost.

use std::sync::Arc;

use blunderdark_core::{
    LoadError, Ruleset, Save,
    dungeon::{Command, Content, Dungeon},
    replay::{Log, Player, Start},
};
use blunderdark_data::{GameData, Patch, Scenario, Sources};

use crate::{
    game::{Game, name, parse},
    production::WORKED_EXAMPLE,
    setting::{Setting, new_game},
};

const PACES: &str = "paces:
  - {id: quick, forOldFiles: true}
  - {id: slow, default: true, slowdown: 4, meals: 200%, start: {food: 9}}
  - {id: taxed, rules: [{id: tax, on: {every: 1h}, per: {rooms: dungeon, is: mine}, cost: {food: 2}, else: [{gain: {crystals: 1}}]}]}
";

/// The small game with its three paces, and these sections.
fn data(more: &str) -> String {
    format!("{WORKED_EXAMPLE}{PACES}{more}")
}

fn load(data: &str, patches: &[Patch]) -> Result<Arc<Content>, Vec<String>> {
    let data = GameData::load_for::<Dungeon>(&Sources::from_files([("dungeon/game.yaml", data)]), patches);
    data.and_then(|it| it.content::<Dungeon>())
        .map_err(|errors| errors.as_slice().iter().map(|it| it.message.clone()).collect())
}

/// The small game, under this `--pace` if one is given.
fn content(chosen: Option<&str>) -> Arc<Content> {
    let patches = Vec::from_iter(chosen.map(|id| Patch::set(&format!("dungeon.pace={id}"))));
    load(&data(""), &patches).expect("the data is valid")
}

/// A Mine beside the Altar. `rule` is one more rule of the Mine.
fn mine(pace: &str, rule: &str, more: &str) -> Setting {
    let data = data(more).replace("rules: [{id: material", &format!("rules: [{{id: extra, {rule}}}, {{id: material"));
    new_game().data(&data).with(&format!("pace: {pace}")).room_at("mine", [11, 8])
}

fn plain_mine(pace: &str) -> Setting {
    mine(pace, "modify: {defense: +1}", "")
}

fn pace_of(game: &Dungeon) -> String {
    game.report().pace.expect("the data has paces").to_string()
}

#[test]
fn a_slowdown_divides_every_rate() {
    let makes = |pace| mine(pace, "modify: {yields: {food: 2/hour}}", "").staff(["drudge"]).start().makes("mine");
    assert_eq!(["quick", "slow"].map(makes), ["5 crystals, 2 food", "1.25 crystals, 0.5 food"]);
}

#[test]
fn a_meal_is_slowed_and_then_scaled() {
    let eaten = |pace| plain_mine(pace).stocks("food: 50").idle(["kobold"]).start().wait("10h").spent("food", "meals");
    // 10 x 1, and 10 x 1 / 4 x 200%.
    assert_eq!(["quick", "slow"].map(eaten), ["10", "5"]);
}

#[test]
fn a_slowdown_lengthens_only_the_rules_that_are_paced() {
    for on in ["{every: 2h}", "{work: 2h}"] {
        let gains = |(pace, paced)| {
            let rule = format!("on: {on}, paced: {paced}, do: [{{gain: {{food: 1}}}}]");
            mine(pace, &rule, "").stocks("food: 0").staff(["drudge"]).start().wait("1d").stock("food")
        };
        assert_eq!([("quick", true), ("slow", false), ("slow", true)].map(gains), ["12", "12", "3"], "{on}");
    }
}

#[test]
fn a_slowdown_lengthens_a_paced_cooldown() {
    let dig = "use: {what: mine, rule: extra}";
    let mut game = mine("slow", "on: use, paced: true, cooldown: 1h, do: [{gain: {food: 1}}]", "").start();
    assert_eq!(game.run(dig).wait("3h 59m").refuses(dig), "cooling-down");
    game.wait("1m").run(dig);
}

#[test]
fn a_slowdown_lengthens_only_the_statuses_that_are_paced() {
    let hours = |(pace, paced)| {
        let status = format!("statuses: [{{id: keen, of: inhabitant, duration: 2h, paced: {paced}}}]");
        let mut game = mine(pace, "modify: {defense: +1}", &status).idle(["drudge"]).status("keen").start();
        (1..=24).find(|_| game.wait("1h").statuses("drudge").is_empty())
    };
    assert_eq!([("quick", true), ("slow", false), ("slow", true)].map(hours), [2, 2, 8].map(Some));
}

#[test]
fn a_time_that_is_slowed_past_the_end_of_the_calendar_never_comes() {
    for on in ["{every: 3650d}", "{work: 3650d}"] {
        let rule = format!("rules: [{{id: extra, on: {on}, paced: true, do: [{{gain: {{food: 1}}}}]}}, {{id: material");
        let data = data("").replace("slowdown: 4", "slowdown: 1000").replace("rules: [{id: material", &rule);
        let mut game = new_game().data(&data).room_at("mine", [11, 8]).staff(["drudge"]).start();
        assert_eq!(game.wait("1d").reload().stock("food"), "9", "{on}");
    }
}

#[test]
fn a_pace_replaces_starting_stocks_and_a_setup_replaces_those() {
    let settings = [plain_mine("quick"), plain_mine("slow"), plain_mine("slow").stocks("food: 3")];
    assert_eq!(settings.map(|it| it.start().stock("food")), ["0", "9", "3"]);
}

#[test]
fn the_rules_of_a_pace_are_held_only_at_that_pace() {
    let left = |pace| plain_mine(pace).room_at("mine", [6, 8]).stocks("food: 20").start().wait("3h").stock("food");
    // 20 - 3 hours x 2 Mines x 2
    assert_eq!(["quick", "taxed"].map(left), ["20", "8"]);
}

#[test]
fn a_condition_can_ask_for_the_pace() {
    for (condition, rates) in [("{pace: taxed}", ["5", "10"]), ("{not: {pace: [taxed, slow]}}", ["10", "5"])] {
        let rule = format!("if: {condition}, modify: {{production: +100%}}");
        let makes = |pace| mine(pace, &rule, "").staff(["drudge"]).start().makes("mine");
        assert_eq!(["quick", "taxed"].map(makes), rates.map(|it| format!("{it} crystals")), "{condition}");
    }
}

#[test]
fn a_tooltip_has_the_numbers_of_the_games_pace() {
    let text = |pace, rule| {
        let rules = mine(pace, rule, "").start().view().rules(Some(name("mine"))).expect("there is a Mine");
        rules.into_iter().find(|it| it.id == "extra").expect("it has the rule").text
    };
    for (written, slowed) in [
        ("modify: {yields: {food: 2/hour}}", "modify: {yields: {food: 0.5/hour}}"),
        ("on: {every: 2h}, paced: true, do: [{gain: {food: 1}}]", "on: {every: 8h}, do: [{gain: {food: 1}}]"),
    ] {
        assert_eq!(text("slow", written), text("quick", slowed));
        assert_ne!(text("slow", written), text("quick", written));
    }
}

#[test]
fn mistakes_in_the_paces_are_reported() {
    for (from, to, words) in [
        ("default: true, ", "", "exactly one pace needs `default: true`"),
        ("{id: quick,", "{id: quick, default: true,", "exactly one pace needs `default: true`"),
        ("{id: slow,", "{id: slow, forOldFiles: true,", "only one pace can have `forOldFiles: true`"),
        ("slowdown: 4", "slowdown: 0", "the slowdown"),
        ("{id: quick,", "{id: quick, slowdown: 1001,", "the slowdown"),
        ("{id: quick,", "{id: quick, start: {fod: 1},", "unknown resource `fod`"),
        ("{some: {rooms: adjacent, is: forge}}", "{pace: slo}", "unknown pace `slo`"),
        ("{id: material-synergy,", "{id: material-synergy, paced: true,", "`paced`"),
        ("paces:", "pace: slo\npaces:", "unknown pace `slo`"),
        // The default pace would round this to nothing.
        ("eats: {food: 1}", "eats: {food: -0.000001}", "an amount"),
    ] {
        let errors = load(&data("").replace(from, to), &[]).expect_err(to);
        assert!(matches!(&errors[..], [error] if error.contains(words)), "{to}: {errors:?}");
    }
}

#[test]
fn a_cycle_of_rules_is_reported_at_any_pace() {
    let statuses = "statuses:
      - {id: hot, of: room, rules: [{id: cools, on: start, if: {pace: quick}, do: [{cure: hot}, {status: cold}]}]}
      - {id: cold, of: room, rules: [{id: warms, on: start, do: [{cure: cold}, {status: hot}]}]}";
    let errors = load(&data(statuses), &[]).expect_err("it has a cycle");
    assert!(matches!(&errors[..], [error] if error.contains("start each other in a cycle")), "{errors:?}");
}

#[test]
fn a_new_game_has_the_pace_that_it_asks_for_or_else_the_chosen_one_or_else_the_default() {
    let asking = Dungeon::with_pace(content(Some("taxed")), 7, name("quick")).unwrap();
    let games = [asking, Dungeon::new(content(Some("taxed")), 7), Dungeon::new(content(None), 7)];
    assert_eq!(games.each_ref().map(pace_of), ["quick", "taxed", "slow"]);
}

#[test]
fn data_without_paces_has_none() {
    assert_eq!(new_game().data(WORKED_EXAMPLE).start().reload().report().pace, None);
}

#[test]
fn an_unknown_pace_starts_no_game_and_loads_none() {
    let problems = Dungeon::with_pace(content(None), 7, name("slo")).unwrap_err();
    assert!(matches!(&problems[..], [it] if it.to_string().contains("unknown pace `slo`")), "{problems:?}");
    let renamed = load(&data("").replace("id: slow", "id: steady"), &[]).unwrap();
    let error: LoadError = Dungeon::load(renamed, &Dungeon::new(content(None), 7).save()).unwrap_err();
    assert_eq!(error.to_string(), "the game data lacks the pace `slow`");
}

#[test]
fn the_paces_are_part_of_the_fingerprint_and_the_choice_of_one_is_not() {
    let slower = load(&data("").replace("slowdown: 4", "slowdown: 5"), &[]).unwrap();
    let [plain, chosen, slower] = [content(None), content(Some("quick")), slower].map(|it| Dungeon::fingerprint(&it));
    assert!(plain == chosen && plain != slower);
}

#[test]
fn a_save_keeps_its_pace_whichever_is_chosen_later() {
    for (pace, rate) in [("quick", "5 crystals"), ("slow", "1.25 crystals")] {
        let bytes = plain_mine(pace).staff(["drudge"]).start().state.save().to_bytes();
        let loaded = Dungeon::load(content(Some("taxed")), &Save::from_bytes(&bytes).unwrap()).unwrap();
        assert_eq!([pace_of(&loaded), Game::of(loaded).makes("mine")], [pace, rate]);
    }
}

#[test]
fn a_save_that_names_no_pace_has_the_one_for_old_files_or_else_the_default() {
    let save = new_game().data(WORKED_EXAMPLE).start().state.save();
    let unmarked = load(&data("").replace(", forOldFiles: true", ""), &[]).unwrap();
    let loaded = [content(None), content(Some("taxed")), unmarked].map(|it| Dungeon::load(it, &save).unwrap());
    assert_eq!(loaded.each_ref().map(pace_of), ["quick", "quick", "slow"]);
}

fn begin_log(log: &str, content: Arc<Content>) -> Dungeon {
    Log::<Dungeon, _>::open(log.lines()).expect("it has a header").heading().begin(content).expect("it can begin")
}

#[test]
fn a_log_keeps_its_pace_whichever_is_chosen_later() {
    for (chosen, pace) in [(None, "slow"), (Some("quick"), "quick")] {
        let mut player = Player::new(Dungeon::new(content(chosen), 7)).recording(&Start::New(7, Default::default()));
        player.play(&parse("wait: 1d"), &mut ()).unwrap();
        let log = player.finish().1;
        let game = begin_log(&log, content(Some("taxed")));
        assert_eq!(pace_of(&game), pace);
        assert!(Log::open(log.lines()).unwrap().play(&mut Player::new(game), &mut ()).unwrap().is_verified());
    }
}

#[test]
fn a_log_or_a_scenario_that_names_no_pace_gets_one_by_its_version() {
    let built_in = blunderdark_gamedata::content::<Dungeon>;
    for (content, version, pace) in [
        (content(None), 1, "quick"),
        (content(None), 2, "slow"),
        (content(Some("taxed")), 1, "taxed"),
        (content(Some("taxed")), 2, "taxed"),
        (built_in(), 1, "brisk"),
        (built_in(), 2, "standard"),
    ] {
        let header = Player::new(Dungeon::new(content.clone(), 7)).recording(&Start::New(7, Default::default()));
        let mut header: serde_json::Value = serde_json::from_str(&{ header }.take_lines()).unwrap();
        (header["version"], header["setup"]) = (version.into(), serde_json::json!({}));
        let yaml = format!("{{version: {version}, ruleset: dungeon}}");
        let scenario = Scenario::<Dungeon>::parse("s.yaml", &yaml, content.clone()).unwrap();
        assert_eq!([pace_of(&begin_log(&header.to_string(), content)), pace_of(&scenario.begin())], [pace; 2]);
    }
}

#[test]
fn a_scenario_without_a_version_is_old_unless_it_names_its_pace() {
    let begin = |yaml| Scenario::<Dungeon>::parse("s.yaml", yaml, content(None)).unwrap().begin();
    let games = ["{ruleset: dungeon}", "{ruleset: dungeon, setup: {pace: slow}}"].map(begin);
    assert_eq!(games.each_ref().map(pace_of), ["quick", "slow"]);
}

#[test]
fn after_a_defeat_only_time_passes_and_no_victory_comes() {
    let milestones = |defeat| {
        format!(
            "milestones:
              - {{id: ruined, defeat: {defeat}, when: {{stock: {{crystals: {{atLeast: 10}}}}}}}}
              - {{id: rich, victory: true, when: {{stock: {{crystals: {{atLeast: 20}}}}}}}}"
        )
    };
    let start = |defeat| mine("quick", "modify: {defense: +1}", &milestones(defeat)).staff(["drudge"]).start();
    assert_eq!(start(false).wait("4h").report().victories, ["rich"]);

    // The Mine makes 5 an hour.
    let mut game = start(true);
    assert_eq!(game.wait("1h").report().defeat, None);
    assert_eq!(game.wait("1h").reload().report().defeat, Some(name("ruined")));
    for command in ["dismiss: drudge", "build: {kind: mine, at: [0, 0]}", "demolish: mine"] {
        assert_eq!(game.refuses(command), "game-over", "{command}");
    }
    assert!(game.view().legal_commands().iter().all(|it| matches!(it, Command::Wait(_))));
    let offers = game.view().catalogue().rooms;
    assert!(matches!(offers[0].refusal, Some(blunderdark_dungeon::Refusal::GameOver { .. })), "{offers:?}");
    let report = game.wait("2h").report();
    assert_eq!(
        (game.stock("crystals"), report.milestones, report.victories),
        ("20".into(), vec![name("ruined")], vec![])
    );
}

#[test]
fn a_milestone_cannot_both_win_and_lose() {
    let errors = load(&data("milestones: [{id: odd, victory: true, defeat: true}]"), &[]).unwrap_err();
    assert_eq!(errors, ["a milestone can't both win and lose the game"]);
}
