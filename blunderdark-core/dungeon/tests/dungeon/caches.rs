//! Checks that cached stats follow the kinds of change that the built-in data seldom or never makes.

use blunderdark_core::{Ruleset, Stepper};

use crate::{
    game::Game,
    production::WORKED_EXAMPLE,
    setting::{Setting, new_game},
};

/// Sets up a Mine that makes 10 Crystals an hour, with night from 18:00. `trait_` is the only trait of the `drudge`
/// species.
fn mine(trait_: &str, more: &str) -> Setting {
    let data = WORKED_EXAMPLE
        .replace("[{id: day, from: [0]}]", "[{id: day, from: [6]}, {id: night, from: [18]}]")
        .replace("5/hour", "10/hour")
        .replace("{id: drudge}", &format!("{{id: drudge, traits: [{{id: only, {trait_}}}]}}"));
    new_game().data(&(data + more)).room_at("mine", [11, 8])
}

#[test]
fn all_of_sixteen_statuses_count_and_so_do_the_twelve_that_are_left() {
    let status = |nth| {
        let hours = if nth < 4 { 1 } else { 9 };
        format!(
            "  - {{id: s{nth}, of: inhabitant, duration: {hours}h, rules: [{{id: a, modify: {{efficiency: +10%}}}}]}}\n"
        )
    };
    let statuses = String::from("statuses:\n") + &String::from_iter((0..16).map(status));
    let held = Vec::from_iter((0..16).map(|nth| format!("s{nth}")));
    let staff = format!("inhabitants: [{{kind: drudge, room: mine, statuses: {held:?}}}]");
    let mut game = mine("modify: {efficiency: +100%}", &statuses).with(&staff).start();
    // 10 x (1 + 100% + 160%), and then 10 x (1 + 100% + 120%).
    assert_eq!(game.reload().makes("mine"), "36 crystals");
    assert_eq!(game.wait("1h").makes("mine"), "32 crystals");
}

#[test]
fn a_phase_counts_however_deep_in_a_scope_it_is_asked() {
    let rule = "per: {inhabitants: here, if: {not: {any: [{phase: day}, {is: kobold}]}}}, modify: {efficiency: +10%}";
    let mut game = mine(rule, "").staff(["drudge"]).start();
    let by_half_days = [(); 4].map(|()| game.wait("12h").makes("mine"));
    assert_eq!(by_half_days, ["11 crystals", "10 crystals", "11 crystals", "10 crystals"]);
}

#[test]
fn a_departing_inhabitant_takes_its_counted_and_shared_bonuses_with_it() {
    let counted = "per: {inhabitants: dungeon, is: drudge, others: true}, modify: {efficiency: +10%}";
    let shared = "to: {inhabitants: dungeon, others: true}, modify: {efficiency: +10%}";
    for rule in [counted, shared] {
        let first = mine(rule, "").idle(["drudge", "drudge"]).staff(["drudge"]).idle(["drudge"]).start();
        let mut game = Game::of(first.state.traced());
        assert_eq!(game.wait("1d").makes("mine"), "13 crystals");
        assert_eq!(game.run("dismiss: drudge").makes("mine"), "12 crystals");
        assert_eq!(game.run("dismiss: drudge-d").wait("12h").makes("mine"), "11 crystals");
    }
}

#[test]
fn a_bonus_to_everyone_grows_and_shrinks_with_its_count() {
    let rule =
        "to: {inhabitants: dungeon, is: kobold}, per: {inhabitants: dungeon, is: drudge}, modify: {efficiency: +10%}";
    let mut game = mine(rule, "").stocks("food: 1000").staff(["kobold"]).idle(["drudge", "drudge", "drudge"]).start();
    // The Kobold has +20% of its own. Three holders each count three, then two count two, and then one counts one.
    assert_eq!(game.wait("1d").makes("mine"), "21 crystals");
    assert_eq!(game.run("dismiss: drudge").makes("mine"), "16 crystals");
    assert_eq!(game.run("dismiss: drudge-b").makes("mine"), "13 crystals");
}

#[test]
fn a_bonus_to_a_floor_goes_with_its_holder() {
    let rule = "to: {inhabitants: floor, is: kobold}, modify: {efficiency: +50%}";
    let setting = mine(rule, "").stocks("food: 1000").staff(["kobold"]).room_at("mine", [6, 8]).idle(["drudge"]);
    let mut game = setting.start();
    assert_eq!(game.wait("1d").makes("mine"), "12 crystals");
    assert_eq!(game.run("assign: {who: drudge, to: mine-b}").makes("mine"), "17 crystals");
    assert_eq!(game.run("unassign: drudge").makes("mine"), "12 crystals");
}

#[test]
fn a_stacked_bonus_to_every_room_counts_once_until_its_last_holder_has_gone() {
    let rule = "to: {rooms: dungeon}, stack: cheer, modify: {production: +10%}";
    let mut game = mine(rule, "").stocks("food: 1000").staff(["kobold"]).idle(["drudge", "drudge"]).start();
    // 10 x 120% x 110%
    assert_eq!(game.wait("1d").makes("mine"), "13.2 crystals");
    assert_eq!(game.run("dismiss: drudge").makes("mine"), "13.2 crystals");
    assert_eq!(game.run("dismiss: drudge-b").makes("mine"), "12 crystals");
}

#[test]
fn of_two_bonuses_to_every_room_that_share_a_stack_the_stronger_counts() {
    let rule = |bonus| format!("to: {{rooms: dungeon}}, stack: cheer, modify: {{production: +{bonus}%}}");
    let world = format!("rules: [{{id: weak, {}}}]\n", rule(10));
    let mut game = mine(&rule(50), &world).stocks("food: 1000").staff(["kobold"]).idle(["drudge"]).start();
    assert_eq!(game.wait("1d").makes("mine"), "18 crystals");
    assert_eq!(game.run("dismiss: drudge").makes("mine"), "13.2 crystals");
}

#[test]
fn an_arrival_is_noticed_from_as_far_away_as_each_scope_reaches() {
    for (area, beside, two_rooms_off) in [("adjacent", "11", "10"), ("{within: 3}", "11", "11")] {
        let rule = format!("per: {{inhabitants: {area}, is: kobold}}, modify: {{efficiency: +10%}}");
        let setting = mine(&rule, "").staff(["drudge"]).room_at("mine", [13, 8]).room_at("mine", [15, 8]);
        for (room, makes) in [("mine-b", beside), ("mine-c", two_rooms_off)] {
            let mut game = setting.clone().stocks("food: 1000").idle(["kobold"]).start();
            game.wait("1d").run(&format!("assign: {{who: kobold, to: {room}}}"));
            assert_eq!(game.makes("mine"), format!("{makes} crystals"), "{area} and {room}");
        }
    }
}

#[test]
fn a_need_goes_unmet_from_the_hour_in_which_its_source_is_gone() {
    let forge = "{some: {rooms: adjacent, is: forge}}";
    for needs in [forge.into(), format!("{{any: [{{stock: {{crystals: {{below: 15}}}}}}, {forge}]}}")] {
        let data = WORKED_EXAMPLE.replace("{id: drudge}", &format!("{{id: drudge, diet: {{needs: {needs}}}}}"));
        let data = data.replace("{id: forge, shape: 2x2, baseFearLevel: 3}", "{id: forge, shape: 2x2}");
        let setting = new_game().data(&data).room_at("mine", [11, 8]).staff(["drudge"]).room_at("forge", [13, 8]);
        for stepper in [Stepper::Fast, Stepper::Reference] {
            let mut game = Game { stepper, ..setting.start() };
            // Demolition takes a day, and a drudge is Hungry at its sixth missed meal.
            assert_eq!(game.run("demolish: forge").wait("23h").count("ungry"), 0, "{needs}");
            assert_eq!(game.wait("7h").count("ungry"), 1, "{needs}");
        }
    }
}

/// Two statuses that modify no stat. An inhabitant gains `lit` when its `kindling` status ends.
const FLAMES: &str = "statuses:
  - {id: lit, of: inhabitant, duration: 2h}
  - {id: kindling, of: inhabitant, duration: 2h, rules: [{id: catches, on: end, do: [{status: lit}]}]}
";

#[test]
fn losing_a_tag_updates_every_rule_that_reads_it() {
    for rule in [
        "if: {is: lit}, modify: {efficiency: +10%}",
        "if: {is: lit}, modify: {production: +10%}",
        "to: {inhabitants: dungeon, is: lit}, modify: {efficiency: +10%}",
        "per: {inhabitants: here, is: lit}, modify: {production: +10%}",
    ] {
        let mut game = mine(rule, FLAMES).staff(["drudge"]).status("lit").start();
        assert_eq!([(); 2].map(|()| game.wait("1h").makes("mine")), ["11 crystals", "10 crystals"], "{rule}");
    }
}

#[test]
fn an_inhabitant_that_leaves_a_global_count_as_another_joins_it_counts_the_other() {
    let rule = "per: {inhabitants: dungeon, is: lit, others: true}, modify: {efficiency: +10%}";
    let mut game = mine(rule, FLAMES).staff(["drudge"]).status("lit").idle(["drudge"]).status("kindling").start();
    assert_eq!([(); 2].map(|()| game.wait("1h").makes("mine")), ["10 crystals", "11 crystals"]);
}

#[test]
fn a_status_takes_back_its_bonus_even_if_the_tag_that_it_reads_ends_with_it() {
    let keen = "statuses: [{id: keen, of: inhabitant, duration: 1h, rules: [{id: a, if: {is: keen}, modify: {aptitude: +50%}}]}]";
    let mut game = mine("on: {every: 2h}, do: [{status: keen}]", keen).staff(["drudge"]).start();
    let by_hours = [(); 4].map(|()| game.wait("1h").makes("mine"));
    assert_eq!(by_hours, ["10 crystals", "15 crystals", "10 crystals", "15 crystals"]);
}

#[test]
fn a_status_adds_to_a_factor_of_any_size() {
    let keen = "statuses: [{id: keen, of: inhabitant, duration: 1h, rules: [{id: a, modify: {efficiency: +300000%}}]}]";
    let mut game = mine("on: {every: 2h}, do: [{status: keen}]", keen).staff(["drudge"]).start();
    // 10 x (1 + 3,000), whose millionths are too many for 32 bits.
    assert_eq!(["2h", "1h"].map(|span| game.wait(span).makes("mine")), ["30010 crystals", "10 crystals"]);
}

#[test]
fn a_rule_that_has_long_failed_takes_effect_on_the_first_hour_that_it_can() {
    let asking = "on: {every: 1h}, if: {some: {inhabitants: dungeon, is: lit}}, do: [{gain: {food: 1}}]";
    let aiming = "on: {every: 1h}, to: {inhabitants: dungeon, is: lit}, do: [{status: lit}]";
    // The `lit` status begins at 10:00. Unless it is renewed, it ends at 12:00 before any rule is tried.
    for (rule, hours) in [(asking, 2), (aiming, 5)] {
        let mut game = mine(rule, FLAMES).staff(["drudge"]).status("kindling").start();
        assert_eq!(game.wait("6h").count("Only"), hours, "{rule}");
    }
}

#[test]
fn a_timer_of_more_than_a_day_passes_over_its_hour_until_it_is_due() {
    let mut game = mine("on: {every: 49h}, do: [{gain: {food: 1}}]", "").staff(["drudge"]).start();
    assert_eq!(game.wait("5d").times("gained 1 Food"), ["day 3 01:00", "day 5 02:00"]);
}

#[test]
fn a_milestone_counts_one_who_comes_back_just_as_night_first_falls() {
    let data = "statuses: [{id: gone, of: inhabitant, away: true, duration: 10h}]
milestones: [{id: company, when: {some: {inhabitants: dungeon}}}]";
    let mut game = mine("modify: {efficiency: +1%}", data).staff(["drudge"]).status("gone").start();
    assert!(game.wait("9h").report().milestones.is_empty());
    assert_eq!(game.wait("1h").report().milestones, ["company"]);
}

#[test]
fn an_hour_without_appetite_leaves_the_same_state_under_both_steppers() {
    let sleeper =
        "{id: sleeper, diet: {eats: {food: 1}}, traits: [{id: a, if: {phase: day}, modify: {appetite: -100%}}]}";
    let setting = mine("modify: {efficiency: +1%}", "");
    let data = WORKED_EXAMPLE.replace("[{id: day, from: [0]}]", "[{id: day, from: [6]}, {id: night, from: [18]}]");
    let setting = setting.data(&data.replace("{id: drudge}", sleeper)).stocks("food: 10").idle(["sleeper"]);
    let [mut fast, mut slow] = [Stepper::Fast, Stepper::Reference].map(|stepper| Game { stepper, ..setting.start() });
    assert_eq!(fast.wait("2h").state, slow.wait("2h").state);
    // It eats at 18:00, 19:00 and 20:00.
    assert_eq!([fast.wait("10h").stock("food"), slow.wait("10h").stock("food")], ["7", "7"]);
}

#[test]
fn a_room_shares_its_bonus_only_while_it_works() {
    let forge = "{id: forge, shape: 2x2, rules: [
        {id: warmth, to: {rooms: adjacent}, modify: {production: +20%}},
        {id: burst, on: use, do: [{damage: 100%}]}]}";
    let data = WORKED_EXAMPLE.replace("{id: forge, shape: 2x2, baseFearLevel: 3}", forge);
    let setting = new_game().data(&data).room_at("mine", [11, 8]).staff(["drudge"]).room_at("forge", [13, 8]);
    for stop in ["disconnect: [mine, forge]", "demolish: forge", "use: {what: forge, rule: burst}"] {
        // 5 x (1 + 30% for any Forge + 20% for one that works)
        let mut game = setting.start();
        assert_eq!([game.makes("mine"), game.run(stop).makes("mine")], ["7.5 crystals", "6.5 crystals"], "{stop}");
    }
}

#[test]
fn a_bonus_follows_the_steps_of_a_stock_and_its_lead_over_another() {
    // With 10 an hour and the bonus, the stock is 10, 21, 33 and 45.
    let steps = "perStock: {of: crystals, each: 10, max: 2}, modify: {efficiency: +10%}";
    // The stock is 10, 20, 30 and 45, and the Food stays at 20.
    let lead = "if: {lead: {of: crystals, over: food, by: {atLeast: 10}}}, modify: {efficiency: +50%}";
    for (rule, rates) in [(steps, [11, 12, 12, 12]), (lead, [10, 10, 15, 15])] {
        let mut game = mine(rule, "").stocks("food: 20").staff(["drudge"]).start();
        assert_eq!([(); 4].map(|()| game.wait("1h").makes("mine")), rates.map(|it| format!("{it} crystals")), "{rule}");
    }
}

#[test]
fn fear_is_felt_in_a_second_post_for_as_long_as_it_is_held() {
    let data = WORKED_EXAMPLE
        .replace("{id: forge, shape: 2x2,", "{id: forge, shape: 2x2, maxInhabitants: 1,")
        .replace("{id: drudge}", "{id: drudge, traits: [{id: strong, modify: {posts: +1}}]}");
    let setting = new_game().data(&data).room_at("forge", [6, 8]).room_at("mine", [11, 8]).staff(["drudge"]);
    let mut game = setting.start();
    // It bears the Mine's fear of 2, and not the Forge's 3.
    assert!(!game.who("drudge").scared);
    assert!(game.run("assign: {who: drudge, to: forge, also: true}").who("drudge").scared);
    assert!(!game.run("unassign: drudge").run("assign: {who: drudge, to: mine}").who("drudge").scared);
}

#[test]
fn a_patrol_calms_down_when_it_loses_its_slot_in_a_dreadful_room() {
    let data = WORKED_EXAMPLE
        .replace("{id: forge, shape: 2x2,", "{id: forge, shape: 2x2, maxInhabitants: 1,")
        .replace("{id: hallway, shape: 1x1}", "{id: hallway, shape: 1x1, maxInhabitants: 1, role: patrol}")
        + "roles: [{id: patrol, patrols: true}]\nfeatures: [{id: clutter, buildTime: 1h, maxInhabitants: -1}]";
    let data = data.replace("altarLinks: 0", "altarLinks: 0\n  featureSlots: [1]");
    let setting = new_game().data(&data).room_at("hallway", [11, 8]).staff(["drudge"]).room_at("forge", [12, 8]);
    let mut game = setting.start();
    assert!(game.run("install: {room: forge, feature: clutter}").who("drudge").scared);
    assert!(!game.wait("2h").who("drudge").scared);
}
