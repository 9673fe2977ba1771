//! The same text means the same in both games, and the spellings of release 0.1 mean what they did.

use blunderdark_core::{farm::Farm, replay::Player};
use blunderdark_data::Scenario;

use super::*;

fn with_patches<R: Ruleset>(patches: &[Patch]) -> Result<GameData, Diagnostics> {
    GameData::load_for::<R>(&blunderdark_gamedata::sources(), patches)
}

fn with<R: Ruleset>(patch: &str) -> Result<GameData, Diagnostics> {
    with_patches::<R>(&[Patch::file("patch.yaml", patch)])
}

fn run<R: Ruleset>(data: &GameData, scenario: &str) {
    let scenario = Scenario::<R>::parse("test.yaml", scenario, data.content::<R>().expect("the data has this game"));
    let scenario = scenario.unwrap_or_else(|errors| panic!("{}: {errors}", R::NAME));
    if let Some(failures) = scenario.play(&mut Player::new(scenario.begin()), &mut ()).failures {
        panic!("{}: {failures}", R::NAME);
    }
}

/// Plays a quiet game from noon on the first day. The patch can use the resources `tokens`, of which there are 5, and `marks`.
fn play<R: Ruleset>(patch: &str, setup: &str, commands: &str) {
    let data = with::<R>(&format!("resources: [{{id: tokens, start: 5}}, {{id: marks}}]\n{patch}"));
    let setup = format!("{{quiet: true, time: {{day: 1, hour: 12}}, {setup}}}");
    let data = data.unwrap_or_else(|errors| panic!("{}: {errors}", R::NAME));
    run::<R>(&data, &format!("ruleset: {}\nsetup: {setup}\ncommands: [{commands}]", R::NAME));
}

fn play_both(patch: &str, commands: &str) {
    play::<Dungeon>(patch, "", commands);
    play::<Farm>(patch, "", commands);
}

#[test]
fn an_hourly_rule_with_a_cooldown_of_three_hours_acts_at_the_first_fourth_and_seventh() {
    play_both(
        "rules: [{id: drip, on: {every: 1h}, cooldown: 3h, do: [gain: {marks: 1}]}]",
        "wait: 6h, expect: {resources.marks: 2}, wait: 1h, expect: {resources.marks: 3}",
    );
}

#[test]
fn a_branch_is_drawn_only_if_it_holds_and_can_be_paid_for() {
    let branches =
        "{weight: 999, if: {day: {above: 9}}, do: [gain: {marks: 100}]}, {cost: {tokens: 2}, do: [gain: {marks: 1}]}";
    play_both(
        &format!("rules: [{{id: trade, on: {{every: 1h}}, do: [oneOf: [{branches}]]}}]"),
        "wait: 4h, expect: {resources.marks: 2, resources.tokens: 1}",
    );
}

#[test]
fn an_event_starts_lasts_for_its_duration_and_ends() {
    let rules = "[{id: in, on: start, do: [gain: {marks: 1}]}, {id: out, on: end, do: [gain: {marks: 10}]}]";
    let patch = |more: &str| {
        format!(
            "events: [{{id: fair, duration: 3h, {more} rules: {rules}}}]\nrules: [{{id: open, on: use, do: [event: fair]}}]"
        )
    };
    let commands = "use: {rule: open}, wait: 2h, expect: {resources.marks: 1}, wait: 2h, expect: {resources.marks: 11}";
    play::<Dungeon>(&patch("delay: 1,"), "", commands);
    play::<Farm>(&patch(""), "", commands);
}

#[test]
fn after_build_follows_the_end_of_the_job() {
    let patch = |list: &str| {
        format!(
            "{list}: [{{id: shed, shape: 1x1, buildTime: 2h, limit: 1}}]\n\
             rules: [{{id: party, on: {{after: build}}, do: [gain: {{marks: 1}}]}}]"
        )
    };
    let commands = "build: {kind: shed, at: [5, 5]}, wait: 1h, expect: {resources.marks: 0}, wait: 1h, expect: {resources.marks: 1}";
    play::<Dungeon>(&patch("rooms"), "", commands);
    play::<Farm>(&patch("buildings"), "cleared: true", commands);
}

/// Of three creatures that the holder reaches, two are of the kind that `to` asks for.
#[test]
fn while_asks_about_the_holder_and_to_about_each_target() {
    let patch = |[list, more, reach, host, creatures, kind]: [&str; 6]| {
        format!(
            "statuses: [{{id: painted, of: {host}}}]
{list}:
  - id: shed
    shape: 2x2
    {more}
    rules: [{{id: paint, on: start, {reach} while: {{is: shed}}, to: {{is: {kind}}}, do: [status: painted]}},
            {{id: again, on: {{every: 1h}}, {reach} while: {{is: shed}}, to: {{is: {kind}}}, do: [status: painted]}},
            {{id: never, on: {{every: 1h}}, {reach} while: {{not: {{is: shed}}}}, do: [status: painted]}}]
rules: [{{id: two, on: use, while: {{{creatures}: {{is: painted, above: 1, below: 3}}}}, do: [gain: {{marks: 1}}]}}]"
        )
    };
    let commands =
        "use: {rule: two}, expect: {rejected: locked}, wait: 1h, use: {rule: two}, expect: {resources.marks: 1}";
    play::<Dungeon>(
        &patch(["rooms", "maxInhabitants: 3", "", "inhabitant", "inhabitants", "kobold"]),
        "rooms: [{as: shed, kind: shed, at: [0, 0]}], hallways: [{from: altar, to: shed}], \
         inhabitants: [{kind: kobold, count: 2, room: shed}, {kind: goblin, room: shed}, {kind: kobold}]",
        commands,
    );
    play::<Farm>(
        &patch(["buildings", "", "within: 200,", "zombie", "zombies", "shambler"]),
        "cleared: true, buildings: [{kind: shed, at: [5, 5]}], zombies: [{kind: shambler, count: 2}, {kind: runner}]",
        commands,
    );
}

#[test]
fn to_on_a_creatures_own_rule_asks_about_that_creature_alone() {
    let patch = |list: &str, host: &str, kind: &str| {
        format!(
            "statuses: [{{id: chosen, of: {host}}}, {{id: painted, of: {host}}}]
{list}: {{{kind}: {{rules: [{{id: paint, on: {{every: 1h}}, to: {{is: chosen}}, do: [status: painted]}}]}}}}
rules: [{{id: one, on: use, while: {{{list}: {{is: painted, atLeast: 1, atMost: 1}}}}, do: [gain: {{marks: 1}}]}}]"
        )
    };
    let setup = |list: &str, kind: &str| format!("{list}: [{{kind: {kind}, statuses: [chosen]}}, {{kind: {kind}}}]");
    let commands = "wait: 1h, use: {rule: one}, expect: {resources.marks: 1}";
    play::<Dungeon>(&patch("inhabitants", "inhabitant", "kobold"), &setup("inhabitants", "kobold"), commands);
    play::<Farm>(&patch("zombies", "zombie", "shambler"), &setup("zombies", "shambler"), commands);
}

#[test]
fn a_recipe_waits_for_its_cooldown() {
    let patch = |list: &str, more: &str| {
        let recipe = "{id: stamp, on: {craft: 1h}, cooldown: 5h, do: [gain: {marks: 1}]}";
        format!("{list}: [{{id: shed, shape: 2x2, {more} rules: [{recipe}]}}]")
    };
    let craft = "craft: {recipe: stamp, in: shed}";
    let commands = format!("{craft}, wait: 4h, {craft}, expect: {{rejected: cooling-down}}, wait: 1h, {craft}");
    let shed = "[{as: shed, kind: shed, at: [5, 5]}]";
    let staffed = "hallways: [{from: altar, to: shed}], inhabitants: [{kind: kobold, room: shed}]";
    play::<Dungeon>(&patch("rooms", "maxInhabitants: 1,"), &format!("rooms: {shed}, {staffed}"), &commands);
    play::<Farm>(&patch("buildings", ""), &format!("cleared: true, buildings: {shed}"), &commands);
}

/// Each pair makes the same change, in the shared spelling and in that of release 0.1.
fn assert_same_data<R: Ruleset>(pairs: &[(&str, &str)]) {
    let load = |paths: Vec<&str>| {
        let data = with_patches::<R>(&Vec::from_iter(paths.into_iter().map(Patch::set)));
        let data = data.unwrap_or_else(|errors| panic!("{errors}"));
        (data.to_json(), R::fingerprint(&data.content::<R>().expect("the data has this game")))
    };
    let (shared, old) = pairs.iter().copied().unzip();
    let (shared, old) = (load(shared), load(old));
    assert!(shared == old, "the spellings give different data");
    assert_ne!(shared.1, load(Vec::new()).1);
}

#[test]
fn the_dungeons_old_spellings_give_the_same_data_and_fingerprint() {
    assert_same_data::<Dungeon>(&[
        ("rooms.crystal-mine.rules.night-shift.while.phase=day", "rooms.crystal-mine.rules.night-shift.if.phase=day"),
        ("rooms.soul-well.limit=7", "rooms.soul-well.limits.0.max=7"),
        ("rooms.throne-room.limit=null", "rooms.throne-room.limits=null"),
        (
            "inhabitants.kobold.rules=[{id: a, on: {after: fuse}, do: [feed]}]",
            "inhabitants.kobold.traits=[{id: a, on: fusion, do: [feed]}]",
        ),
        (
            "milestones=[{id: a, kind: victory, when: {rooms: {is: altar, if: {fear: {above: 1}}, above: 1}}}]",
            "milestones=[{id: a, victory: true, when: {count: {of: {rooms: dungeon, is: altar, if: {fear: {above: 1}}}, above: 1}}}]",
        ),
        (
            "routines=[{id: a, priorities: [{build: {kind: soul-well}}]}]",
            "routines=[{id: a, priorities: [{build: {room: soul-well}}]}]",
        ),
    ]);
}

#[test]
fn the_farms_old_spellings_give_the_same_data_and_fingerprint() {
    assert_same_data::<Farm>(&[
        ("rules.dry-plot.to.is=ripe", "rules.dry-plot.if.is=ripe"),
        ("rules.happy.to.if.phase=day", "rules.happy.if.phase=day"),
        ("rules.unhappy.to=null", "rules.unhappy.if=null"),
        ("rules.unhappy.modify.defense=5%", "rules.unhappy.modify.defence=5%"),
        ("zombies.shambler.combat.defense=9", "zombies.shambler.body.defence=9"),
        ("buildings.scarecrow.buildTime=9h", "buildings.scarecrow.time=9h"),
        ("statuses.crows.duration=9h", "statuses.crows.lasts=9h"),
        (
            "events=[{id: a, duration: 2h, rules: [{id: a, on: start, do: [recall]}, {id: b, on: end, do: [recall]}]}]",
            "events=[{id: a, lasts: [2h, 2h], rules: [{id: a, on: begins, do: [recall]}, {id: b, on: ends, do: [recall]}]}]",
        ),
        (
            "milestones=[{id: a, kind: quest, when: {zombies: {is: fed, if: {phase: day}, atLeast: 1}}}]",
            "milestones=[{id: a, kind: quest, requires: {zombies: {that: {is: fed, phase: day}, atLeast: 1}}}]",
        ),
        ("routines.care.priorities.0.buy.upTo=9", "routines.care.priorities.0.until=9"),
        (
            "bots.random.priorities=[random: 2, feed: {is: hungry}, use: calm, harvest: {}, build: {kind: canopy, upTo: 2}]",
            "bots.random.priorities=[{do: random, times: 2}, {do: feed, to: {is: hungry}}, {do: use, what: calm}, do: harvest, \
             {do: build, what: canopy, until: 2}]",
        ),
    ]);
}

#[test]
fn a_patch_in_the_shared_spelling_changes_data_in_the_old() {
    let old = Sources::from_compiled("data.json", &built_in().to_json());
    let patch = [Patch::set("rules.dry-plot.to.is=ripe")];
    let [over_old, over_new] = [GameData::load_for::<Farm>(&old, &patch), with_patches::<Farm>(&patch)];
    assert!(over_old.unwrap().to_json() == over_new.unwrap().to_json());
}

#[test]
fn both_spellings_of_a_setup_and_a_command_are_the_same_log() {
    fn read<R: Ruleset>(data: &GameData, text: &str) -> String {
        let scenario =
            Scenario::<R>::parse("test.yaml", &format!("ruleset: {}\n{text}", R::NAME), data.content::<R>().unwrap());
        let scenario = scenario.unwrap_or_else(|errors| panic!("{errors}"));
        format!("{:?} {:?}", scenario.start(), Vec::from_iter(scenario.commands()))
    }
    let data = built_in();
    assert_eq!(
        read::<Dungeon>(&data, "commands: [use: {rule: ransom, on: a}, fuse: {parents: [b, c], in: a}]"),
        read::<Dungeon>(&data, "commands: [use: {rule: ransom, what: a}, fuse: {parents: [b, c], room: a}]"),
    );
    assert_eq!(
        read::<Farm>(&data, "setup: {milestones: [decorator]}\ncommands: [fuse: {parents: [b, c], in: a}]"),
        read::<Farm>(&data, "setup: {reached: [decorator]}\ncommands: [fuse: {parents: [b, c], lab: a}]"),
    );
}

#[test]
fn both_spellings_of_one_field_are_an_error_at_the_shared_one() {
    let rule = |fields: &str| format!("rules: [{{id: a, {fields}, modify: {{health: 1%}}}}]");
    assert_eq!(
        errors(with::<Dungeon>(&rule("while: {phase: day}, if: {phase: day}"))),
        ["patch.yaml:1:17: `while` and `if` are two spellings of one field"]
    );
    assert_eq!(
        errors(with::<Farm>(&rule("to: {is: fed}, if: {is: fed}"))),
        ["patch.yaml:1:17: `to` and `if` are two spellings of one field"]
    );
}

#[test]
fn an_if_that_could_be_about_either_says_which_it_is_about() {
    let room = |condition: &str| {
        let rule = format!("{{id: a, {condition}, to: {{rooms: adjacent}}, modify: {{fear: 1}}}}");
        warnings(with::<Dungeon>(&format!("rooms: {{altar: {{rules: [\n{rule}]}}}}")))
    };
    assert_eq!(
        room("if: {damage: {above: 1}}"),
        ["patch.yaml:2:9: this `if` is asked of the rule's holder, and not of its targets"]
    );
    assert!(room("if: {phase: day}").is_empty());
    assert_eq!(
        warnings(with::<Farm>(
            "buildings: {canopy: {rules: [\n{id: a, if: {ownLevel: {above: 1}}, modify: {pace: 1%}}]}}"
        )),
        ["patch.yaml:2:9: this `if` is asked of each of the rule's targets, and not of its holder"]
    );
    let old = GameData::load(&Sources::from_compiled("data.json", &built_in().to_json()), &[]);
    assert!(warnings(old).is_empty());
}

#[test]
fn a_mistake_gets_the_same_message_at_the_same_position_in_both_games() {
    let patch = "\
rules:
- {id: a, chance: 5%, modify: {health: 1%}}
- {id: b, on: use}
- {id: c, on: end, do: [gain: {t: 1}]}
- {id: d, on: use, chance: 200%, while: {}, do: [gain: {t: 1}]}
- {id: e, on: use, modify: {health: 1%}, do: [gain: {t: 1}]}
- {id: f, whlie: {phase: day}, modify: {health: 1%}}
- {id: g, while: {wounds: {above: 1}}, modify: {health: 1%}}
routines: [{id: a, priorities: [call: a]}, {id: b, priorities: []}]
bots: [{id: a, priorities: [{random: 1, repair: {phase: day}}]}]
resources: [{id: t}]";
    let expected = [
        "2:19: `chance` needs a trigger, so add `on`",
        "3:4: this rule does nothing without `do`",
        "4:15: only a status",
        "5:28: a chance must be from 0% to 100%, not 200%",
        "5:34: this condition is empty",
        "6:20: `modify` belongs to a standing rule, which has no `on`",
        "7:11: unknown field `whlie`",
        "8:19: `wounds` needs ",
        "9:39: only a bot can call a routine",
        "9:52: a list has from 1 to 1000 priorities, with its routines",
        ": a priority has exactly one goal, such as `build`, `research` or `call`",
    ];
    for result in [with::<Dungeon>(patch), with::<Farm>(patch)] {
        let all = result.as_ref().unwrap_err().as_slice();
        assert!(all.iter().any(|it| it.help.as_deref() == Some("did you mean `while`?")));
        let found = errors(result);
        assert_eq!(found.len(), expected.len(), "{found:#?}");
        assert!(expected.iter().all(|it| found.iter().any(|error| error.contains(it))), "{found:#?}");
    }
}

#[test]
fn an_error_and_an_origin_point_at_what_was_written() {
    let unknown = errors(with::<Farm>("rules: [{id: a, to: {is: nobody}, modify: {health: 1%}}]"));
    assert!(unknown.len() == 1 && unknown[0].starts_with("patch.yaml:1:26: unknown"), "{unknown:?}");
    assert_eq!(errors(with::<Farm>("events: [{id: a}]")), ["patch.yaml:1:11: missing field `duration`"]);

    let data = with::<Dungeon>("inhabitants: {kobold: {rules: [\n{id: a, modify: {health: 1%}}]}}").unwrap();
    assert_eq!(data.locate::<Dungeon>("inhabitants.kobold.traits.a").unwrap().to_string(), "patch.yaml:2:2");
}

#[test]
fn editors_are_offered_the_shared_spelling_and_accept_the_old() {
    let schemas = blunderdark_data::schemas();
    for (schema, name, shared, old) in [
        ("dungeon-rooms", "Rule", "while", "if"),
        ("farm-buildings", "RuleDef", "to", "if"),
        ("farm-bots", "PriorityDef", "build", "do"),
        ("farm-scenario", "Setup", "milestones", "reached"),
    ] {
        let fields = &schemas[schema]["$defs"][name]["properties"];
        assert!(fields[shared].is_object() && fields[shared]["deprecated"].is_null(), "{shared}");
        assert_eq!(fields[old]["deprecated"], true, "{old}");
    }
}

#[test]
fn every_example_in_the_manual_loads() {
    let built_in = built_in();
    for page in ["language", "rules", "farm-rules", "bots"] {
        let text = std::fs::read_to_string(format!("{}/../docs/{page}.md", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let examples = Vec::from_iter(text.split("```yaml\n").skip(1).filter_map(|rest| rest.split("```").next()));
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            match example.lines().next() {
                Some("ruleset: dungeon") => run::<Dungeon>(&built_in, example),
                Some("ruleset: farm") => run::<Farm>(&built_in, example),
                _ => {
                    for data in [with::<Dungeon>(example), with::<Farm>(example)] {
                        assert_eq!(data.unwrap_or_else(|errors| panic!("{page}: {errors}")).warnings(), []);
                    }
                }
            }
        }
    }
}
