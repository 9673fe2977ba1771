//! What `check` finds in valid data: prices and goals above every store, events that never start, and loopholes.

use blunderdark_core::farm::Farm;

use super::*;

fn small(patch: &str) -> GameData {
    patched(&[Patch::file("patch.yaml", patch)]).expect("it loads")
}

fn farm(patch: &str) -> Result<GameData, Diagnostics> {
    GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", patch)])
}

fn lost<R: Ruleset>(data: &GameData) -> Vec<String> {
    let found = data.unreachable::<R>();
    found.iter().flat_map(Diagnostics::as_slice).map(|it| format!("{}: {}", it.location.line, it.message)).collect()
}

fn loopholes<R: Ruleset>(data: &GameData) -> Vec<String> {
    data.loopholes::<R>().iter().map(|it| format!("{}: {}", it.location, it.message)).collect()
}

#[test]
fn the_built_in_data_has_no_findings() {
    let data = built_in();
    assert_eq!(
        [lost::<Dungeon>(&data), lost::<Farm>(&data), loopholes::<Dungeon>(&data), loopholes::<Farm>(&data)].concat(),
        [""; 0]
    );
}

#[test]
fn an_ability_of_another_pace_is_not_out_of_reach() {
    let data = small(
        "paces: {slow: {default: true}, quick: {}}\n\
         rules: {gift: {on: use, while: {pace: quick}, cooldown: 1d, do: [gain: {food: 1}]}}",
    );
    assert_eq!(lost::<Dungeon>(&data), [""; 0]);
}

#[test]
fn a_goal_a_price_and_an_event_that_are_out_of_reach_are_each_named() {
    let data = small(
        "milestones: {rich: {when: {stock: {gold: {above: 1000}}}}, full: {when: {stock: {gold: {atLeast: 1000}}}}}\n\
         rooms: {palace: {shape: 1x1, cost: {gold: 1001}}, hut: {shape: 1x1, cost: {gold: 1000}}}\n\
         events: {orphan: {delay: 1d, duration: 1d}}\n\
         rules: {tax: {on: {every: 1d}, cost: {gold: 2000}, do: [gain: {food: 1}]}}",
    );
    let store = "no store can hold more than 1000 Gold";
    let expected = [
        format!("1: no game can have Rich: it is never so that the stock of Gold is above 1000, since {store}"),
        format!("2: no game can have Palace: it costs 1001 Gold, and {store}"),
        "3: no game can have Orphan: nothing that can be had starts it with `event`".into(),
        format!("4: no game can have Tax: it costs 2000 Gold, and {store}"),
    ];
    assert_eq!(lost::<Dungeon>(&data), expected);
}

#[test]
fn a_store_grows_by_what_can_be_built_up_to_its_limit() {
    let game = |vault: &str, price: u32| {
        let rules = "rules: [{id: big, modify: {storage: {gold: 100}, storageBonus: {gold: +50%}}}]";
        lost::<Dungeon>(&small(&format!(
            "rooms: {{vault: {{shape: 1x1, {vault}, {rules}}}, palace: {{shape: 1x1, cost: {{gold: {price}}}}}}}"
        )))
    };
    // Two vaults hold (1000 + 2 x 100) x (100% + 2 x 50%).
    assert_eq!(game("limit: 2", 2400), [""; 0]);
    assert_eq!(
        game("limit: 2", 2401),
        ["1: no game can have Palace: it costs 2401 Gold, and no store can hold more than 2400 Gold"]
    );
    assert_eq!(game("cost: {gold: 1}", 999_999_999), [""; 0]);
    // A vault that costs more than the first store holds enlarges nothing.
    assert_eq!(game("cost: {gold: 1001}", 1001).len(), 2);
}

#[test]
fn a_price_that_fits_only_with_a_discount_says_so() {
    let game = |price: u32| {
        lost::<Dungeon>(&small(&format!(
            "{{rules: {{sale: {{modify: {{buildCost: -50%}}}}}}, rooms: {{hut: {{shape: 1x1, cost: {{gold: {price}}}}}}}}}"
        )))
    };
    let store = "no store can hold more than 1000 Gold";
    assert_eq!(game(2000), [format!("1: no game can have Hut without a discount: it costs 2000 Gold, and {store}")]);
    assert_eq!(
        game(2002),
        [format!("1: no game can have Hut: it costs 2002 Gold, or 1001 with every discount, and {store}")]
    );
}

#[test]
fn a_store_on_the_farm_grows_with_each_level_of_each_building() {
    let game = |goal: u32| {
        let patch = format!(
            "resources: {{silk: {{kind: item, start: 1, storage: 200}}}}\n\
             buildings: {{loft: {{shape: 1x1, limit: 2, levels: [{{}}, {{}}], rules: [{{id: a, perLevel: true, modify: {{storage: {{silk: 10}}}}}}]}}}}\n\
             milestones: {{silky: {{kind: victory, when: {{stock: {{silk: {{atLeast: {goal}}}}}}}}}}}"
        );
        lost::<Farm>(&farm(&patch).unwrap())
    };
    // 200 + 2 lofts x 3 levels x 10.
    assert_eq!(game(260), [""; 0]);
    let [found] = &game(261)[..] else { panic!("there is one finding") };
    assert!(found.starts_with("3: ") && found.ends_with("no store can hold more than 260 Silk"), "{found}");
}

#[test]
fn a_gain_with_nothing_to_limit_it_gets_a_warning() {
    let rule = |limit: &str| format!("rules: {{free: {{on: use, {limit} do: [gain: {{gold: 5}}]}}}}");
    let warning = "patch.yaml:1:9: `free` gains with no `cost`, `cooldown` or condition, so it can be used again at once, for ever";
    assert_eq!(loopholes::<Dungeon>(&small(&rule(""))), [warning]);
    assert_eq!(loopholes::<Farm>(&farm(&rule("").replace("gold", "bones")).unwrap()), [warning]);
    for limit in ["cooldown: 1,", "cost: {food: 1},", "while: {phase: day},"] {
        assert_eq!(loopholes::<Dungeon>(&small(&rule(limit))), [""; 0], "{limit}");
    }
}

#[test]
fn a_target_that_never_recovers_and_a_free_ware_get_warnings() {
    let town =
        |more: &str| format!("targets: {{fenwick: {{tier: 2, seconds: 180, {more} foes: [{{unit: militia}}]}}}}");
    let warning =
        "patch.yaml:1:11: `fenwick` pays a reward and has no `recovers`, so it can be won again at once, for ever";
    assert_eq!(loopholes::<Farm>(&farm(&town("")).unwrap()), [warning]);
    assert_eq!(loopholes::<Farm>(&farm(&town("recovers: 1,")).unwrap()), [""; 0]);
    let free = farm("{resources: {air: {}}, shop: {air: {}}}").unwrap();
    assert_eq!(
        loopholes::<Farm>(&free),
        ["patch.yaml:1:31: `air` has no `cost`, so the shop gives away any amount of it"]
    );
}

#[test]
fn a_for_of_the_wrong_kind_names_the_stat_and_both_lists() {
    for (rule, error) in [
        (
            "for: digger, modify: {forbidden: true}",
            "`forbidden` applies only to `rooms`, and `digger` is in `inhabitants`",
        ),
        (
            "for: altar, modify: {recruitCost: -5%}",
            "`recruitCost` applies only to `inhabitants`, and `altar` is in `rooms`",
        ),
    ] {
        let patch = Patch::file("patch.yaml", &format!("rules: {{a: {{{rule}}}}}"));
        assert_eq!(errors(patched(&[patch])), [format!("patch.yaml:1:18: {error}")]);
    }
}

#[test]
fn each_list_that_a_new_seed_needs_is_named() {
    let seed = "seeds: {moon-seed: {grows: moon-zombie, time: 1h, water: [1h]}}";
    let errors = farm(seed).unwrap_err();
    let help = Vec::from_iter(errors.as_slice().iter().filter_map(|it| it.help.as_deref()));
    assert!(
        help[0].starts_with("`moon-seed` is in `seeds`, but this needs an entry of that id in `resources`"),
        "{help:?}"
    );
    assert!(help[1].starts_with("add `moon-zombie` to `zombies`"), "{help:?}");
    let unsold = farm(&format!("resources: {{moon-seed: {{}}}}\n{}", seed.replace("moon-zombie", "shambler"))).unwrap();
    assert_eq!(
        lost::<Farm>(&unsold)[1],
        "2: no game can have Moon Seed: nothing gives its resource, and `shop` sells no `moon-seed`"
    );
}
