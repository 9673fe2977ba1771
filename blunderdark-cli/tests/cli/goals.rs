//! The goals and the budgets of bots, and `--why`.

use serde_json::json;

use super::*;

/// A bot with these priorities, and a quiet game with this setup for it to start from.
fn trial(ruleset: &str, setup: &str, priorities: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    let cleared = if ruleset == "farm" { "cleared: true, " } else { "" };
    sandbox.write("start.yaml", format!("ruleset: {ruleset}\nsetup: {{quiet: true, {cleared}{setup}}}"));
    sandbox.write("bot.yaml", format!("{ruleset}: {{bots: {{trial: {{priorities: [{priorities}]}}}}}}"));
    sandbox
}

const PLAY: &str = "play --bot trial --from start.yaml --patch bot.yaml --days 1";

/// The commands of the bot's first check-in, as JSON without quotation marks.
#[track_caller]
fn commands(ruleset: &str, setup: &str, priorities: &str) -> Vec<String> {
    let sandbox = trial(ruleset, setup, priorities);
    sandbox.exits(0, &format!("{PLAY} --record game.jsonl"));
    let log = sandbox.read("game.jsonl").replace('"', "");
    log.lines().skip(1).take_while(|line| !line.starts_with("{wait")).map(String::from).collect()
}

/// What each priority waits for after a day.
#[track_caller]
fn waits(ruleset: &str, setup: &str, priorities: &str) -> Vec<Json> {
    let mut answer = trial(ruleset, setup, priorities).json(&format!("{PLAY} --why"));
    answer["why"]["waits"].as_array_mut().expect("it is a list").iter_mut().map(|it| it["reason"].take()).collect()
}

#[test]
fn every_command_has_a_goal() {
    // A bot waits between check-ins. A title changes nothing, and only a host has a receipt or a prize to give.
    let exempt = ["wait", "rename", "settle", "award"];
    let other_names = [
        ("dungeon", "hallway", "connect"),
        ("dungeon", "assign", "staff"),
        ("dungeon", "place", "trap"),
        ("farm", "order", "attend"),
        ("farm", "pull", "explore"),
    ];
    let schemas = blunderdark_data::schemas();
    for (ruleset, priority) in [("dungeon", "Priority"), ("farm", "PriorityDef")] {
        let goals = &schemas[&format!("{ruleset}-bots")]["$defs"][priority]["properties"];
        let variants = schemas[&format!("{ruleset}-scenario")]["$defs"]["Command"]["oneOf"].as_array().unwrap();
        let keys = variants.iter().map(|it| it["const"].as_str().or(it["required"][0].as_str()).unwrap());
        for key in keys.filter(|key| !exempt.contains(key)) {
            let goal = other_names.iter().find(|it| (it.0, it.1) == (ruleset, key)).map_or(key, |it| it.2);
            assert!(goals[goal].is_object(), "no goal of the {ruleset} gives `{key}`");
        }
    }
}

const MINE: &str = "rooms: [{as: mine, kind: crystal-mine, at: [11, 8], features: [garden]}], doors: [[altar, mine]]";

#[test]
fn a_dungeon_bot_alters_the_rooms_that_it_has() {
    let setup = format!(
        "{MINE}, inhabitants: [{{as: kip, kind: kobold, room: mine}}], traps: [{{kind: spike-trap, room: mine}}]"
    );
    let doors = "{from: {is: crystal-mine}, to: {is: altar}}";
    let list = format!(
        "{{prioritize: {{in: {{is: crystal-mine}}}}}}, {{prioritize: {{to: off}}}}, {{uninstall: {{feature: garden}}}}, \
         {{lift: {{}}}}, {{disconnect: {doors}}}, {{door: {doors}}}, {{demolish: {{is: crystal-mine}}}}, {{cancel: {{}}}}, \
         {{dig: 2}}, {{abandon: dig}}"
    );
    assert_eq!(
        commands("dungeon", &setup, &list),
        [
            "{prioritize:{room:mine,on:true}}",
            "{prioritize:{room:mine,on:false}}",
            "{uninstall:{room:mine,feature:garden}}",
            "{lift:{room:mine,at:[11,8]}}",
            "{disconnect:[altar,mine]}",
            "{connect:[altar,mine]}",
            "{unassign:kip}",
            "{demolish:mine}",
            "{cancel:mine}",
            "{dig:2}",
            "{cancel:floor-2}",
        ]
    );
}

#[test]
fn a_dungeon_bot_chooses_its_link_its_brood_its_prisoner_and_its_currency() {
    let setup = "resources: {flux: 20, essence: 1}, floors: [[], []], prisoners: [warrior, mage], \
                 rooms: [{as: low, kind: barracks, at: [2, 2], floor: 2}, \
                 {as: pool, kind: spawning-pool, at: [11, 8], upgrades: [selective-breeding]}]";
    let list = "{link: {kind: elevator}}, {breed: {kind: kobold}}, {use: ransom, prisoners: [mage]}";
    let given = commands("dungeon", setup, list);
    assert_eq!(
        given[..2],
        ["{link:{kind:elevator,from:altar,to:low,as:elevator-1}}", "{breed:{room:pool,kind:kobold}}"]
    );
    assert!(given.len() == 3 && given[2].starts_with("{use:{rule:ransom,prisoner:mage"), "{given:?}");

    let well = "resources: {essence: 1}, rooms: [{as: well, kind: soul-well, at: [11, 8]}], doors: [[altar, well]]";
    let list = "{dismiss: {is: goblin}, times: 1}, {recruit: {kind: skeleton, with: essence}}";
    assert_eq!(
        commands("dungeon", well, list),
        ["{dismiss:goblin-2}", "{recruit:{kind:skeleton,with:essence,as:skeleton-1}}"]
    );
}

#[test]
fn a_dungeon_bot_adds_a_post_and_surrenders() {
    let setup = format!("{MINE}, inhabitants: [{{as: goo, kind: slime-hybrid, room: altar}}]");
    let list = "{staff: {rooms: crystal-mine, with: [slime-hybrid], each: 1, also: true}}";
    assert_eq!(commands("dungeon", &setup, list), ["{assign:{who:goo,to:mine,also:true}}"]);

    let raid = trial("dungeon", "invasion: {kind: raid, party: [warrior], in: 50m}", "{surrender: true}");
    raid.exits(0, &format!("{PLAY} --record game.jsonl"));
    assert_eq!(raid.read("game.jsonl").matches("\n\"surrender\"\n").count(), 1);
}

#[test]
fn the_strongest_parents_include_the_hybrid_itself() {
    let setup = "rooms: [{as: pool, kind: spawning-pool, at: [11, 8]}], doors: [[altar, pool]], \
                 inhabitants: [{as: goo, kind: slime-hybrid}, {as: blob, kind: slime}]";
    assert_eq!(commands("dungeon", setup, "{fuse: {kind: slime-hybrid}}"), [""; 0]);
    assert_eq!(
        commands("dungeon", setup, "{fuse: {kind: slime-hybrid, parents: strongest}}"),
        ["{fuse:{room:pool,parents:[blob,goo],into:slime-hybrid,as:slime-hybrid-1}}"]
    );
}

#[test]
fn a_reserve_covers_the_upkeep_of_what_is_bought() {
    // An Elevator costs 50 Crystals, and then 5 a day. Nothing brings Crystals in by the hour.
    let links = |crystals| {
        let rooms = "floors: [[], []], rooms: [{kind: barracks, at: [2, 2], floor: 2}]";
        let setup = format!("resources: {{flux: 20, crystals: {crystals}}}, {rooms}");
        commands("dungeon", &setup, "{link: {kind: elevator}, reserve: 3d}").len()
    };
    assert_eq!([64, 65].map(links), [0, 1]);
}

#[test]
fn a_reserve_covers_meals() {
    // Three founders are left, and with the Goblin they eat 4 Food an hour. It costs at most 5 Food.
    let recruits = |food| {
        let list = "{dismiss: {is: goblin}, times: 1}, {recruit: {kind: goblin, upTo: 2}, reserve: 10h}";
        commands("dungeon", &format!("resources: {{food: {food}}}"), list).len() - 1
    };
    assert_eq!([40, 45].map(recruits), [0, 1]);

    // Each Shambler will eat 1 Meat a day, so 7 Meat feed two of them for three days.
    let setup = "resources: {meat: 7, shambler-seed: 4}, plots: [{as: p, at: [0, 0], size: [4, 1]}]";
    let plantings = |list| commands("farm", setup, list).len();
    assert_eq!(["{plant: shambler-seed}", "{plant: shambler-seed, reserve: 3d}"].map(plantings), [4, 2]);
}

#[test]
fn a_farm_bot_saves() {
    // A plot costs 5 Bones and 5 Rotten Wood, of which there are 4.
    let sold = |save| {
        let list = format!("{{build: zombie-plot, save: {save}}}, {{sell: {{kind: bones, until: 0}}}}");
        commands("farm", "resources: {rotten-wood: 4, bones: 10}", &list)
    };
    assert_eq!([false, true].map(sold), [["{sell:{item:bones,count:10}}"], ["{sell:{item:bones,count:5}}"]]);
}

#[test]
fn a_farm_bot_chooses_its_lanes_its_horde_its_mutation_and_its_way() {
    let army = "level: 20, zombies: [{as: z, kind: shambler, count: 6, personality: loyal}]";
    let siege = &commands("farm", army, "{siege: {kind: millbrook, lanes: [3], hold: true}}")[0];
    assert!(siege.ends_with("hold:true}}") && siege.matches(":3").count() == 6, "{siege}");

    let rush =
        |goal| commands("farm", "events: [zombie-rush], zombies: [{kind: shambler}, {kind: brute}]", goal).remove(0);
    assert!(rush("{rush: {}}").contains("kind:brute,count:100"));
    assert!(rush("{rush: {horde: [{kind: shambler, count: 7}]}}").contains("kind:shambler,count:7"));

    let lab = "level: 6, resources: {evolution-serum: 1}, buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}], \
               zombies: [{as: bob, kind: shambler}, {kind: shambler, mutations: [bloated, slippery]}]";
    let list = "{mutate: {kind: evolution-serum, into: slippery}}, {walk: {at: [3, 4]}}, {publish: {}, times: 1}, {withdraw: {}}";
    let given = commands("farm", lab, list);
    assert_eq!(given[..2], ["{mutate:{lab:lab,zombie:bob,catalyst:evolution-serum,into:slippery}}", "{walk:[3,4]}"]);
    assert_eq!(given[3..], ["withdraw"]);
}

#[test]
fn a_farm_bot_sleeps_and_goes_offline_once_in_a_check_in() {
    for (goal, time) in [("{sleep: {}}", "day 2 06:00"), ("{offline: {duration: 3h}}", "day 1 11:00")] {
        let sandbox = trial("farm", "time: {day: 1, hour: 8}", &format!("{goal}, {{buy: {{kind: meat, upTo: 6}}}}"));
        let out = sandbox.exits(0, &format!("{PLAY} --events")).out;
        assert!(out.contains(&format!("{time}  bought 1 Meat")), "{out}");
    }
}

#[test]
fn an_option_of_another_goal_is_an_error() {
    for (ruleset, list, message) in [
        ("dungeon", "{dig: 2, prisoners: [mage]}", "`prisoners` goes with `use` and `craft`"),
        ("dungeon", "{surrender: false}", "`surrender` can only be true"),
        ("farm", "{harvest: {hold: true}}", "`hold` goes with `siege`"),
        ("farm", "{cast: {lanes: [4]}}", "a lane"),
        ("farm", "{rush: {horde: [{kind: shamblr}]}}", "`shamblr`"),
    ] {
        trial(ruleset, "resources: {}", list).exits(2, PLAY).assert_stderr_has(message);
    }
}

#[test]
fn a_dungeon_bot_says_what_each_priority_waits_for() {
    // The Altar gives 5 Crystals at midnight. Floor 2 costs 100, and a Mine 30. The founders fill the beds.
    let list = "{dig: 2, save: true}, {build: {kind: crystal-mine}}, {connect: {}}, {recruit: {kind: kobold, upTo: 2}}, \
                {recruit: {kind: dragon}}, {recruit: {kind: slime}}, {dismiss: {is: goblin}, if: {stock: {gold: {below: 400}}}}";
    let [dig, mine, dragon, slime, dismiss] = &waits("dungeon", "resources: {crystals: 50, gold: 400}", list)[..]
    else {
        panic!("five priorities wait")
    };
    assert_eq!(dig["text"], "needs 100 Crystals, has 55");
    assert_eq!(json!([mine["kind"], mine["saved"], mine["by"]]), json!(["savings", "100", "bots.trial.priorities.0"]));
    assert_eq!([&dragon["kind"], &slime["kind"]], ["locked", "lacks"]);
    assert_eq!(
        dismiss["thresholds"],
        json!([{"resource": "gold", "isSurplus": false, "bound": "400", "isMaximum": true, "now": "400"}])
    );
}

#[test]
fn a_price_above_the_store_is_named() {
    let sandbox = trial("dungeon", "resources: {}", "{build: {kind: crystal-mine}}, {connect: {}}");
    let answer = sandbox.json(&format!("{PLAY} --why --set rooms.crystal-mine.cost.crystals=1001"));
    assert_eq!(answer["why"]["waits"][0]["reason"]["aboveCapacity"], "1000");
}

#[test]
fn a_farm_bot_says_what_each_priority_waits_for() {
    let list = "{build: zombie-plot}, {buy: lich-seed}, {plant: {}}, {siege: millbrook}, {harvest: {}}, \
                {sell: bones, if: {stock: {bones: {above: 10}}}}";
    let reasons = waits("farm", "resources: {rotten-wood: 4}", list);
    let kinds = Vec::from_iter(reasons.iter().map(|it| &it["kind"]));
    assert_eq!(kinds, ["cannot-afford", "locked", "lacks", "lacks", "condition"]);
    assert_eq!([&reasons[0]["resource"], &reasons[4]["thresholds"][0]["bound"]], ["rotten-wood", "10"]);
}

#[test]
fn the_unmet_goals_are_those_of_the_bots_own_victory_and_lead_down_to_what_blocks_them() {
    let sandbox = Sandbox::new();
    let hoard = &sandbox.json("play --bot dragons-hoard --days 1 --why")["why"]["victory"];
    assert_eq!([&hoard["id"], &hoard["unmet"][0]["needs"]], ["dragons-hoard", "10000"]);
    assert!(sandbox.json("replay terror-lord.jsonl --why")["why"]["victory"].is_null());

    sandbox.write("farm.yaml", "ruleset: farm\nsetup: {level: 31}");
    let out = sandbox.exits(0, "replay farm.yaml --why").out;
    assert!(out.contains("level is at least 48, for Capital City (it is 31)"), "{out}");
}
