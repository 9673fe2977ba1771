//! The glossary, and the names and messages in what a player reads.

use std::{collections::BTreeSet, fs, path::Path};

use blunderdark_core::text::Value;

use super::*;

/// The English of the events of the last step, without their dates.
fn told(game: &Farm) -> Vec<String> {
    game.events().iter().map(|it| it.message().to_string()).collect()
}

fn refused(game: &Farm, yaml: &str) -> String {
    game.names().tell(&game.check(&commands_of(game.content(), yaml)[0]).expect_err("it is refused")).to_string()
}

fn tooltip_of(rule: &str) -> String {
    let content = patched(&format!("rules: [{{id: sample, {rule}}}]")).unwrap_or_else(|errors| panic!("{errors}"));
    let rules = Farm::new(content, 1).view().rules(None).expect("the farm has rules");
    let rule = rules.into_iter().find(|it| it.id == "sample").expect("it was added");
    assert_eq!(rule.message().to_string(), rule.text);
    rule.text
}

#[test]
fn the_glossary_has_every_resource_and_offer() {
    let (game, glossary) = (farm(""), Farm::glossary(&content()));
    for resource in game.report().resources.into_keys() {
        assert!(glossary.get("resource", resource).is_some(), "{resource}");
    }
    for offer in game.view().catalogue() {
        assert_eq!(glossary.get(&offer.sort, offer.id).map(|it| &it.name), Some(&offer.name));
    }
    let name = |kind, text| glossary.get(kind, id(text)).map(|it| it.name.as_str());
    let names = [("weather", "storm"), ("zombie", "shambler"), ("phase", "night"), ("tag", "cold-proof")];
    assert_eq!(names.map(|(kind, id)| name(kind, id)), ["Thunderstorm", "Shambler", "Night", "cold proof"].map(Some));
}

#[test]
fn meta_reaches_the_glossary_and_leaves_the_fingerprint_as_it_was() {
    let dressed = patched("zombies: [{id: shambler, description: Slow., meta: {icon: shambler.png}}]").unwrap();
    let glossary = Farm::glossary(&dressed);
    let term = glossary.get("zombie", id("shambler")).unwrap();
    assert_eq!(term.meta.as_ref().and_then(|it| it.get("icon")?.as_str()), Some("shambler.png"));
    assert_eq!(term.description.as_deref(), Some("Slow."));
    assert_eq!(Farm::fingerprint(&dressed), Farm::fingerprint(&content()));
}

#[test]
fn all_that_a_player_can_own_or_meet_has_a_description() {
    let glossary = Farm::glossary(&content());
    let kinds = ["building", "zombie", "seed", "ware", "mutation", "project", "skill", "region", "target", "unit"];
    let bare = glossary.terms().iter().filter(|it| kinds.contains(&it.kind) && it.description.is_none());
    assert_eq!(Vec::from_iter(bare.map(|it| it.id)), Vec::<Name>::new());
}

#[test]
fn an_amount_takes_the_singular_or_the_plural_of_its_resource() {
    let gain = |amounts: &str| tooltip_of(&format!("on: {{after: harvest}}, do: [gain: {{{amounts}}}]"));
    assert_eq!(gain("dark-coins: 1, shovel: 1, stone: 1"), "after a harvest: gain 1 Dark Coin, 1 Shovel and 1 Stone");
    assert_eq!(gain("dark-coins: 2, shovel: 2, stone: 2"), "after a harvest: gain 2 Dark Coins, 2 Shovels and 2 Stone");
}

#[test]
fn a_plural_from_the_data_is_used_and_leaves_the_fingerprint_as_it_was() {
    let names = "zombies: [{id: shambler, name: Deadman, plural: Deadmen}]\nresources: [{id: stone, singular: Pebble}]";
    assert_eq!(Farm::fingerprint(&patched(names).unwrap()), Farm::fingerprint(&content()));
    let rule = "rules: [{id: sample, if: {zombies: {is: shambler, atLeast: 2}}, modify: {light: +5%}}]";
    let rules = Farm::new(patched(&format!("{names}\n{rule}")).unwrap(), 1).view().rules(None).unwrap();
    assert!(rules.iter().any(|it| it.id == "sample" && it.text.contains("Deadmen")), "{rules:?}");
    let error = patched("zombies: [{id: shambler, plural: \"a\\nb\"}]").err().unwrap().to_string();
    assert!(error.contains("a name is one line"), "{error}");
}

#[test]
fn a_payment_says_what_it_was_for() {
    let game = farm("level: 5, resources: {shambler-seed: 1, rotten-wood: 50}, plots: [{as: p, at: [0, 0]}]");
    let game =
        play(game, "plant: {plot: p, seed: shambler-seed}; water: p; build: {kind: feeding-trough, at: [10, 10]}");
    assert_eq!(
        Vec::from_iter(told(&game).into_iter().filter(|it| it.starts_with("paid"))),
        ["paid 1 Shambler Seed (planting)", "paid 1 Blood Water (watering)", "paid 10 Rotten Wood (Feeding Trough)"]
    );
}

#[test]
fn goods_that_are_their_own_price_are_not_paid_for_themselves() {
    let game = farm("level: 5, resources: {bone-meal: 1}, plots: [{as: p, at: [0, 0], seed: shambler-seed}]");
    let told = told(&play(game, "fertilise: {plot: p, with: bone-meal}; sell: {item: bones, count: 1}"));
    assert!(told.contains(&"used 1 Bone Meal".into()) && told.contains(&"paid 1 Bone (a sale)".into()), "{told:?}");
}

#[test]
fn an_ailment_is_not_told_as_a_fighter() {
    let blow = r#"{"event": "struck", "beat": 20, "by": "poisoned", "on": "archer-1", "harm": "toxic", "amount": "2",
        "critical": false, "left": "5", "ailing": true}"#;
    let blow: Happening = serde_json::from_str(blow).unwrap();
    assert_eq!(farm("").names().tell(&blow).to_string(), "1s: Archer 1 takes 2 Toxic damage from being Poisoned");
}

#[test]
fn a_walk_of_no_length_is_told_as_staying() {
    let game = play(play(farm(""), "walk: [10, 10]; wait: 1h"), "walk: [10, 10]");
    assert_eq!(told(&game)[0], "the necromancer stays at [10, 10]");
}

#[test]
fn a_storm_is_announced_by_its_name() {
    let content = patched("rules: [{id: summon, on: use, do: [weather: storm]}]").unwrap();
    let game = play(farm_with(content, ""), "use: {rule: summon}");
    assert!(told(&game).contains(&"the weather turns to Thunderstorm".into()), "{:?}", told(&game));
}

#[test]
fn a_zombie_is_called_by_the_name_of_its_kind_and_its_number() {
    let content = patched("zombies: [{id: shambler, name: Plodder}]").unwrap();
    let game = play(farm_with(content, "zombies: [{kind: shambler, count: 2}]"), "pet: shambler-2");
    assert_eq!(told(&game)[0], "Plodder 2 is petted");
}

#[test]
fn a_nickname_reaches_events_refusals_and_breakdowns_and_survives_a_save() {
    let game = play(farm("zombies: [{kind: shambler}]"), "rename: {zombie: shambler-1, to: Mr Bones}; pet: shambler-1");
    assert_eq!(told(&game)[..2], ["Shambler 1 is now called Mr Bones", "Mr Bones is petted"]);
    for game in [Farm::load(game.content().clone(), &game.save()).unwrap(), game] {
        assert_eq!(refused(&game, "pet: shambler-1"), "Mr Bones is already petted today");
        assert_eq!(game.explain_command(&commands("pet: shambler-1")[0]).value, "Mr Bones is already petted today");
        assert_eq!(game.explain("shambler-1").unwrap().label, "Mr Bones");
        assert!(told(&play(game, "release: shambler-1")).contains(&"Mr Bones is released".into()));
    }
}

#[test]
fn a_zombie_dies_and_comes_back_under_its_nickname() {
    let content = patched("rules: [{id: raise-again, on: use, do: [resurrect]}]").unwrap();
    let game = farm_with(content, "zombies: [{as: boom, kind: suicide-bomber, personality: loyal}]");
    let game = play(game, "rename: {zombie: boom, to: Mr Bones}; siege: {target: millbrook, squad: [boom]}; wait: 0");
    assert!(told(&game).contains(&"Mr Bones is gone for good".into()), "{:?}", told(&game));
    let game = play(Farm::load(game.content().clone(), &game.save()).unwrap(), "use: {rule: raise-again}");
    assert!(told(&game).contains(&"Mr Bones is brought back".into()), "{:?}", told(&game));
}

#[test]
fn a_refusal_calls_content_by_its_name_and_a_zombie_by_its_own() {
    let content = patched("resources: [{id: experience, name: Wisdom}]").unwrap();
    let game = play(farm_with(content, "zombies: [{as: experience, kind: shambler}]"), "pet: experience");
    assert_eq!(refused(&game, "buy: {item: experience}"), "Wisdom can't be bought");
    assert_eq!(refused(&game, "pet: experience"), "Experience is already petted today");
}

#[test]
fn tooltips_use_words_for_stats_deeds_and_counts() {
    let samples = [
        ("on: {every: 1d}, at: 7h, do: [recall]", "every day at 07:00: bring the necromancer home"),
        ("on: {every: 7d}, at: 78h, do: [recall]", "on day 4 of every 7, at 06:00: bring the necromancer home"),
        (
            "if: {not: {event: [alarm, blood-moon]}, stock: {axe: {below: 1}}}, modify: {light: +5%}",
            "if not one of Alarm or Blood Moon is under way and Axe is not in stock: sight +5%",
        ),
        (
            "if: {zombies: {that: {not: {is: happy}}, atMost: 0}}, modify: {light: +5%}",
            "if there are no zombies that are not happy: sight +5%",
        ),
        ("if: {is: [runner, ghoul]}, modify: {labSuccess: +5%}", "for a Runner or a Ghoul: success in the lab +5%"),
        (
            "on: {after: robbed}, do: [lose: {happy-days: 1000000}]",
            "after the farm is robbed: reset the tally of Happy Days",
        ),
        ("if: {is: building}, multiply: {price: 0.5}", "for a building: price x0.5"),
        (
            "on: {after: harvest}, if: {done: {clear: {atLeast: 3}}, not: {weather: storm}}, do: [gain: {bones: 1}]",
            "after a harvest, if the weather is not Thunderstorm and the number of tiles cleared is at least 3: gain 1 Bone",
        ),
        (
            "on: use, if: {near: {is: scarecrow, within: 1}}, do: [cheer: -5]",
            "when used, for a zombie, if it is within 1 tile of a Zombie Scarecrow: lower its happiness by 5",
        ),
        (
            "if: {zombies: {that: {all: [is: shambler, is: happy]}, atLeast: 2}}, modify: {forecast: 1}",
            "if the number of Shamblers that are happy is at least 2: the next weather is foretold",
        ),
    ];
    for (rule, text) in samples {
        assert_eq!(tooltip_of(rule), text);
    }
}

#[test]
fn a_lock_gives_what_it_needs_as_a_message() {
    let content = patched("rules: [{id: wish, on: use, if: {level: {atLeast: 3}}, do: [recall]}]").unwrap();
    let game = farm_with(content, "");
    let text = refused(&game, "use: {rule: wish}");
    assert_eq!(text, "Wish is locked until the necromancer's level is at least 3 (it is 1)");
    let offer = game.view().catalogue().into_iter().find(|it| it.id == "wish").unwrap();
    assert_eq!(offer.needs_message.unwrap().value("now"), Some(&Value::from(1)));
}

#[test]
fn a_choice_among_other_needs_is_bracketed() {
    let rule = "{id: wish, on: use, if: {any: [weather: storm, weather: snow], level: {atLeast: 3}}, do: [recall]}";
    let game = farm_with(patched(&format!("rules: [{rule}]")).unwrap(), "");
    let needs =
        "(the weather is Thunderstorm or the weather is Snow) and the necromancer's level is at least 3 (it is 1)";
    assert_eq!(refused(&game, "use: {rule: wish}"), format!("Wish is locked until {needs}"));
}

/// The string literals in some source code.
fn literals(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').skip(1).step_by(2)
}

fn read_sources(folder: &Path, all: &mut String) {
    for path in fs::read_dir(folder).expect("it is a folder").map(|it| it.expect("it can be read").path()) {
        if path.is_dir() {
            read_sources(&path, all);
        } else {
            all.push_str(&fs::read_to_string(path).expect("it is text"));
        }
    }
}

#[test]
fn all_the_fixed_words_that_a_refusal_can_hold_have_a_phrase() {
    let mut source = String::new();
    read_sources(Path::new("src"), &mut source);
    let english = Farm::english(&content());
    let phrases = english.lines().filter(|it| it.starts_with("phrase-")).filter_map(|it| Some(it.split_once(" = ")?.1));
    let phrases = BTreeSet::from_iter(phrases);

    // After each of these, the rest of the line holds words for a refusal.
    let fields = [" cannot: ", " cannot = ", " cannot) = ", " is: ", " what: ", " within: ", " why: "];
    let calls = ["unfit(", "no_room(", ".offer(", "Unearned(", "Ineligible("];
    let lines = source.lines().filter(|it| !it.trim_start().starts_with("//") && !it.contains("=> (REFUSAL_"));
    let rests = lines.flat_map(|line| fields.iter().chain(&calls).filter_map(|mark| Some(line.split_once(mark)?.1)));
    // The literals in these calls are names and keys.
    let rests = rests.filter_map(|it| it.split("format").next()?.split(".field(").next());
    let mut used = BTreeSet::from_iter(rests.flat_map(literals));
    let between = |file, from: &str, to: &str| {
        let text = fs::read_to_string(file).unwrap();
        text.split_once(from).unwrap().1.split_once(to).unwrap().0.to_owned()
    };
    let faults = between("src/play/fusion.rs", "let faults = [", "];");
    used.extend(literals(&faults));
    // Each list of entries is declared with its key, and then with the noun for its `UnknownKind`.
    let lists = between("src/content/mod.rs", "\nentry_lists! {", "\n}");
    used.extend(literals(&lists).skip(1).step_by(2));

    assert!(used.len() > 100, "{used:?}");
    assert_eq!(Vec::from_iter(used.difference(&phrases)), [""; 0].each_ref());
}
