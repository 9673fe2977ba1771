use crate::{
    game::assert_odds,
    setting::{dreadful_mine, staffed, wing},
};

#[test]
fn it_is_a_chemist_a_tinkerer_and_a_forge_hand() {
    let factor = |room| staffed(room, ["goblin"]).start().factor("goblin");
    assert_eq!(["alchemy-lab", "trap-workshop", "dark-forge", "crystal-mine"].map(factor), ["1.2", "1.15", "1.2", "1"]);
}

#[test]
fn each_other_goblin_in_the_room_adds_10_percent_up_to_three() {
    let mut setting = wing().room("barracks");
    for expected in ["1", "1.1", "1.2", "1.3", "1.3"] {
        setting = setting.staff(["goblin"]);
        assert_eq!(setting.start().factor("goblin"), expected);
    }
}

#[test]
fn it_scavenges_one_working_hour_in_ten() {
    let mut game = staffed("barracks", ["goblin"]).idle(["goblin"]).start();
    let finds = game.wait("5000h").count("Goblin: Scavenger");
    assert_odds(finds, 5000, (1, 10));
    let texts = Vec::from_iter(game.events.iter().map(crate::game::text_of));
    let found = texts.windows(2).filter(|it| it[0].contains("Goblin: Scavenger")).map(|it| &it[1]);
    // A find has the bonuses of its hour and season. These are the amounts by day in Growth, when Food is 2 x 1.95.
    for (resource, find) in [("Crystals", "gained 2 Crystals"), ("Food", "gained 3.9 Food"), ("Flux", "gained 1 Flux")]
    {
        assert_odds(found.clone().filter(|it| it.ends_with(resource)).count(), finds, (1, 4));
        assert!(found.clone().any(|it| it == find), "{find}");
    }
    assert_ne!(game.earned("gold", "inhabitant:goblin"), "0");
    assert_eq!(game.count("Goblin B: Scavenger"), 0, "the idle find nothing");
}

#[test]
fn in_a_vault_it_finds_25_percent_more_gold_and_pockets_some() {
    let mut game = staffed("treasure-vault", ["goblin"]).start();
    assert_eq!(game.makes("treasure-vault"), "1.25 gold");
    assert_odds(game.wait("5000h").count("lost 2 Gold"), 5000, (1, 20));
}

#[test]
fn in_a_forge_it_makes_gadgets_that_help_all_goblins_for_3_days() {
    let mut game = staffed("dark-forge", ["goblin"]).idle(["goblin", "kobold"]).start();
    assert_eq!(game.refuses("use: {what: goblin-b, rule: gadgets}"), "locked");
    assert_eq!(game.run("use: {what: goblin, rule: gadgets}").stock("crystals"), "130");
    assert_eq!(["goblin", "goblin-b", "kobold"].map(|who| game.factor(who)), ["1.3", "1.1", "1"]);
    assert_eq!(game.wait("3d").factor("goblin-b"), "1");
}

#[test]
fn scared_it_skips_three_hours_in_four_and_works_the_fourth_at_150_percent() {
    let mut game = dreadful_mine().staff(["goblin"]).start();
    let factors: Vec<_> = (0..1000).map(|_| game.wait("1h").factor("goblin")).collect();
    assert!(factors.iter().all(|factor| factor == "0" || factor == "1.5"));
    assert_odds(factors.iter().filter(|&factor| factor == "0").count(), 1000, (3, 4));
}

#[test]
fn it_is_spooked_from_the_first_minute_and_walking_out_buys_no_new_roll() {
    let mut cowering = 0;
    for mut game in dreadful_mine().idle(["goblin"]).games(100) {
        let first = game.wait("30m").run("assign: {who: goblin, to: crystal-mine}").factor("goblin");
        assert_eq!(game.run("unassign: goblin").factor("goblin"), "1");
        assert_eq!(game.run("assign: {who: goblin, to: crystal-mine}").factor("goblin"), first);
        assert_eq!(game.wait("30m").statuses("goblin").len(), 1, "the hour's roll replaces the first");
        cowering += usize::from(first == "0");
    }
    assert_odds(cowering, 100, (3, 4));
}

#[test]
fn hungry_it_works_at_half_and_adds_a_level_of_fear() {
    // The room is not connected, so the Goblin scavenges no Food.
    let mut game = wing().room_at("barracks", [0, 0]).staff(["goblin"]).stocks("food: 0").start();
    assert_eq!((game.wait("6h").factor("goblin"), game.room("barracks").fear), ("0.5".into(), 2));
}
