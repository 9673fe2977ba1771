use blunderdark_core::{
    Breakdown, Ruleset, Tile,
    dungeon::{Command, Dungeon, Preview},
};

use crate::{
    game::{Game, listed, name, parse},
    setting::{dreadful_mine, new_game, staffed, wing},
};

fn wording(game: &Game, owner: &str, rule: &str) -> String {
    game.offer(owner).rules.into_iter().find(|it| it.id == rule).expect(rule).text
}

fn preview(game: &Game, command: &str) -> Preview {
    game.view().preview(&parse(command)).expect(command)
}

fn rate_change(preview: &Preview, resource: &str) -> String {
    let change = preview.rates[&name(resource)];
    format!("{} to {}", change.before, change.after)
}

fn explain(game: &Game, topic: &str) -> Vec<String> {
    fn lines(part: &Breakdown, depth: usize) -> Vec<String> {
        let own = format!("{}{} {}", "  ".repeat(depth), part.label, part.value);
        [own].into_iter().chain(part.parts.iter().flat_map(|part| lines(part, depth + 1))).collect()
    }
    lines(&game.view().explain(topic).expect(topic), 0)
}

#[test]
fn a_preview_shows_a_build_as_if_it_were_finished() {
    let game = staffed("shadow-library", ["kobold"]).gap().room("crystal-mine").start();
    let preview = preview(&game, "build: {kind: crystal-mine, at: [2, 14]}");
    assert_eq!([listed(&preview.cost), preview.takes.to_string()], ["33 crystals", "4h"]);
    assert_eq!(rate_change(&preview, "research"), "4.5 to 3"); // its neighbour loses 50% for seclusion
    assert_eq!(preview.creates, Some(name("crystal-mine-1")));
    assert_eq!(preview.population_limit.map(|limit| (limit.before, limit.after)), Some((7, 9)));
}

#[test]
fn an_unaffordable_command_still_has_a_preview() {
    let game = staffed("crystal-mine", ["goblin"]).stocks("crystals: 10").start();
    let preview = preview(&game, "upgrade: {room: crystal-mine, to: deeper-shafts}");
    assert_eq!(preview.shortfall.as_ref().map(ToString::to_string).as_deref(), Some("needs 30 Crystals, has 10"));
    assert_eq!(rate_change(&preview, "crystals"), "6 to 8.5");
}

#[test]
fn a_preview_warns_of_a_fright_and_leaves_out_the_roll() {
    let games = dreadful_mine().idle(["goblin"]);
    let previews: Vec<_> =
        games.games(20).map(|game| preview(&game, "assign: {who: goblin, to: crystal-mine}")).collect();
    assert!(previews[0].uncertain && previews[0].scared[&name("goblin")].after);
    assert!(previews.iter().all(|preview| *preview == previews[0]), "the seed shows through");
}

#[test]
fn a_preview_of_a_demolition_shows_the_refund_and_what_is_cut_off() {
    let mut game = new_game().room_at("crystal-mine", [13, 8]).start();
    game.build("spawning-pool", [11, 8]).run("connect: [altar, spawning-pool-1]");
    game.run("connect: [crystal-mine, spawning-pool-1]").wait("4h");
    let preview = preview(&game, "demolish: spawning-pool-1");
    assert_eq!(preview.resources[&name("crystals")].after.to_string(), "132.5"); // 150 - 35 + 17.5
    assert!(!preview.working[&name("crystal-mine")].after);
}

#[test]
fn placements_are_every_place_where_the_shape_fits() {
    let places = new_game().start().view().placements(name("spawning-pool"), 1).unwrap();
    assert_eq!(places.len(), 19 * 19 - 4 * 4, "a 2x2 meets the 3x3 Altar from 4 x 4 places");
    assert!(places.contains(&Tile(6, 8)) && !places.contains(&Tile(7, 7)));
}

#[test]
fn a_new_game_can_only_build_dig_furnish_the_altar_hold_a_ritual_dismiss_and_set_a_priority() {
    let commands = new_game().start().view().legal_commands();
    let count = |is: fn(&Command) -> bool| commands.iter().filter(|command| is(command)).count();
    assert_eq!(count(|it| matches!(it, Command::Build { .. })), 4);
    assert_eq!(count(|it| matches!(it, Command::Dismiss(_))), 4);
    assert_eq!(count(|it| matches!(it, Command::Dig(2))), 1);
    // Coffins, Moss, Arcane Crystals, Fungal Network, Fear Ward, Corruption Seal, Watchtower and Garden.
    assert_eq!(count(|it| matches!(it, Command::Install { .. })), 8);
    assert_eq!(count(|it| matches!(it, Command::Use { .. })), 1);
    assert_eq!(commands.len(), 19, "the four beds are taken, and the Altar's upgrades need 25 Gold");
}

#[test]
fn the_legal_commands_include_each_kind_that_would_be_accepted() {
    let setting = staffed("spawning-pool", ["slime"]).upgrades(["selective-breeding"]).room("soul-well").rich();
    let mut game = setting.room("shadow-library").room_at("crystal-mine", [14, 8]).start();
    let commands = game.build("crystal-mine", [16, 8]).view().legal_commands();
    for expected in [
        "hallway: {from: crystal-mine, to: hallway-17}",
        "connect: [crystal-mine, crystal-mine-1]",
        "disconnect: [spawning-pool, soul-well]",
        "upgrade: {room: spawning-pool, to: abyssal-depths}",
        "demolish: soul-well",
        "cancel: crystal-mine-1",
        "recruit: {kind: skeleton, with: essence}",
        "assign: {who: slime, to: shadow-library}",
        "switch: {what: spawning-pool, rule: spawning, on: false}",
        "use: {what: slime, rule: divider}",
        "breed: {room: spawning-pool, kind: imp}",
        "research: alchemy",
    ] {
        assert!(commands.contains(&parse(expected)), "{expected}");
    }
    assert!(commands.iter().all(|command| game.state.check(command).is_ok()));
}

#[test]
fn a_rate_breaks_down_into_every_factor() {
    let game = new_game().room_at("crystal-mine", [11, 8]).staff(["kobold"]).at(8, 8).start();
    let expected = [
        "Crystals income 9.36/hour", // 5 x 1.2 x 1.3 x 1.2
        "  Crystals from Crystal Mine 9.36/hour",
        "    base 5/hour",
        "    staffing (1 at work) x1",
        "    mean worker factor x1.2",
        "      Kobold x1.2",
        "        trait bonuses x1.2",
        "          Miner +20%",
        "    room bonuses x1.3",
        "      Daylight Aura (Altar) +10%",
        "      Pure Crystals +20%",
        "    world bonuses x1.2",
        "      Season of Harvest +20%",
    ];
    assert_eq!(explain(&game, "crystals"), expected);
}

#[test]
fn a_cost_breaks_down_into_base_copies_and_discounts() {
    let expected = [
        "cost of Mushroom Grove 20.625 Crystals and 8.25 Food",
        "  base 25 Crystals and 10 Food",
        "  copies x1.1",
        "  discounts and surcharges x0.75",
        "    Planting Time -25%",
    ];
    assert_eq!(explain(&wing().room("mushroom-grove").start(), "cost.mushroom-grove"), expected);
}

#[test]
fn fear_breaks_down_into_its_sources() {
    let expected = [
        "fear in Crystal Mine 3",
        "  its own, at least 0 2",
        "    base 1",
        "    Screams (Torture Chamber) +1",
        "  through the door to Torture Chamber +1",
    ];
    assert_eq!(explain(&dreadful_mine().start(), "crystal-mine.fear"), expected);
}

#[test]
fn a_breakdown_says_where_in_the_data_each_modifier_is_written() {
    let worker = staffed("crystal-mine", ["kobold"]).start().view().explain("kobold").unwrap();
    assert_eq!(worker.parts[0].parts[0].origin.as_deref(), Some("inhabitants.kobold.traits.miner"));
}

#[test]
fn an_unknown_topic_comes_back_with_those_that_exist() {
    let error = new_game().start().view().explain("crystal").unwrap_err();
    assert!(error.known.contains(&"crystals".into()));
}

#[test]
fn a_room_offers_only_its_next_upgrades() {
    let game = wing().room("spawning-pool").upgrades(["selective-breeding"]).start();
    let offers = game.view().upgrades(name("spawning-pool")).unwrap();
    let offers: Vec<_> = offers.iter().map(|offer| format!("{}: {}", offer.id, listed(&offer.cost))).collect();
    assert_eq!(
        offers,
        [
            "abyssal-depths: 70 crystals, 40 food",
            "expansion: 35 crystals, 20 food",
            "primordial-ooze: 70 crystals, 40 food"
        ]
    );
}

#[test]
fn a_rule_is_put_into_words_from_what_it_does() {
    let game = new_game().start();
    for (owner, id, text) in [
        ("crystal-mine", "pure-crystals", "if there is no magic room next door, +20% Crystals output"),
        ("shadow-library", "field-studies", "+1/hour Research base production for each kind of working room next door"),
        ("ley-line-nexus", "amplification", "+40% production to each magic room within 2 steps"),
        ("goblin", "chemist", "if it is in an Alchemy Lab, +20% efficiency"),
        ("goblin", "tribe", "+10% efficiency for each other Goblin here (up to 3)"),
        ("myconid", "spore-network", "+5% efficiency for each other working Myconid in the dungeon (up to 5)"),
    ] {
        assert_eq!(wording(&game, owner, id), text);
    }
    let conversion = wording(&game, "alchemy-lab", "conversion");
    assert!(conversion.starts_with("after each 1h of work, if "), "{conversion}");
    assert!(conversion.ends_with(", for 5 Crystals and 5 Food, make 1 Flux, while switched on"), "{conversion}");
}

/// The id and the tooltip of each rule that a new game at this pace shows.
fn tooltips(pace: &str) -> Vec<(String, String)> {
    fn gather(json: &serde_json::Value, all: &mut Vec<(String, String)>) {
        all.extend(json["id"].as_str().map(String::from).zip(json["text"].as_str().map(String::from)));
        let fields = json.as_object().into_iter().flat_map(|it| it.values());
        json.as_array().into_iter().flatten().chain(fields).for_each(|part| gather(part, all));
    }
    let content = blunderdark_gamedata::content::<Dungeon>();
    let game = Dungeon::with_pace(content, 1, name(pace)).expect(pace);
    let mut all = Vec::new();
    gather(&serde_json::json!([game.view().catalogue(), game.view().rules(None)]), &mut all);
    all
}

#[test]
fn a_tooltip_tells_only_what_holds_at_the_pace_of_its_game() {
    for (pace, essence, wait) in [("standard", "0.25", " and the day is above 21"), ("brisk", "1", "")] {
        let all = tooltips(pace);
        let text = |id: &str| &all.iter().find(|it| it.0 == id).expect(id).1;
        assert!(text("blossom").ends_with(&format!(", make {essence} Essence")), "{}", text("blossom"));
        assert_eq!(*text("trade-route"), format!("every 1d, if Terror is below 50{wait}, bring Caravan Sighted"));
        let is_listed = |id| all.iter().any(|it| it.0 == id);
        assert_eq!([is_listed("artwork"), is_listed("slow-artwork")], [pace == "brisk", pace == "standard"]);
        assert_eq!(text("budding").contains("if the game has another pace"), pace == "standard");
        let has_gap = |text: &str| ["  ", "()", " ,"].iter().any(|gap| text.contains(gap)) || text.ends_with(' ');
        assert_eq!(all.iter().find(|it| has_gap(&it.1)), None);
    }
}

#[test]
fn a_rule_names_an_upgrade_by_its_title() {
    let conversion = wording(&new_game().start(), "alchemy-lab", "conversion");
    assert!(conversion.contains("Experimental Cauldrons"), "{conversion}");
}

#[test]
fn a_lock_says_what_would_open_it() {
    let game = new_game().start();
    assert_eq!(
        ["alchemy", "stone-elemental"].map(|id| game.offer(id).refusal.unwrap().to_string()),
        [
            "Alchemy is locked until there is a working Shadow Library in the dungeon",
            "Stone Elemental is locked until there is a working room in the dungeon with Greater Monument",
        ]
    );
}
