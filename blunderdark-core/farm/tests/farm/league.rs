//! Tests of the documents that farms exchange: snapshots, squads, receipts, boards and guilds.

use blunderdark_core::farm::{
    Chronicle, Setup,
    league::{Board, Contest, Guild, LeagueError, Receipt, Rival, raid, territories, territory_award},
};

use super::*;

/// Returns a raider with three Brutes, a farm with 1,000 coins and one guard, and the receipt of a raid between them.
fn raided() -> (Farm, Farm, Receipt) {
    let raider = play(
        farm("level: 6, zombies: [{as: g, kind: brute, count: 3}]"),
        "muster: {farm: ash, squad: [g-1, g-2, g-3]}",
    );
    let victim = farm(
        "level: 6, resources: {dark-coins: 1000}, zombies: [{as: guard, kind: shambler, at: [10, 4], order: patrol, wounds: 80%}]",
    );
    let victim = play(victim, "publish: birch");
    let receipt = raid(
        &content(),
        victim.view().snapshot().expect("it is published"),
        raider.view().squad().expect("it is mustered"),
        5,
    );
    (raider, victim, receipt.expect("they fit"))
}

fn settle(game: Farm, json: &str) -> Result<Farm, String> {
    let command = Command::Settle(json.into());
    game.check(&command).map(|()| step(game.clone(), &[command])).map_err(|it| it.to_string())
}

#[test]
fn a_raid_moves_a_tenth_of_the_coins_once_and_no_defender_dies() {
    let (raider, victim, receipt) = raided();
    let [raider, victim] = [raider, victim].map(|game| settle(game, &receipt.to_json()).expect("it is honest"));
    assert_eq!([stock(&raider, "dark-coins"), stock(&victim, "dark-coins")], ["200", "900"]);
    assert_eq!((victim.report().last_battle.map(|it| it.losses), victim.report().horde.active), (Some(0), 1));
    assert!(raider.report().zombies.iter().all(|it| it.duty == "roam"));
    assert!(settle(victim, &receipt.to_json()).unwrap_err().contains("applied already"));
    assert!(settle(raider, &receipt.to_json()).unwrap_err().contains("applied already"));
}

#[test]
fn each_side_has_an_account_of_the_raid_from_its_results() {
    let (raider, victim, receipt) = raided();
    let [attack, defence] = [raider, victim].map(|game| {
        let mut chronicle = Chronicle::begin(game.view());
        settle(game, &receipt.to_json()).expect("it is honest").events().iter().for_each(|it| chronicle.record(it));
        let [fight] = chronicle.fights() else { panic!("{:?}", chronicle.fights()) };
        fight.clone()
    });
    assert_eq!((attack.opponent, attack.defending, attack.won), (id("birch"), false, Some(true)));
    assert_eq!((defence.opponent, defence.defending, defence.won), (id("ash"), true, Some(false)));
    assert!(!attack.complete && !defence.complete);
    // A tenth of the victim's 1,000 coins.
    for sums in [attack.gained, defence.taken] {
        assert_eq!(
            sums.iter().find(|it| it.resource == "dark-coins").map(|it| it.amount.to_string()),
            Some("100".into())
        );
    }
}

#[test]
fn one_squad_can_not_raid_one_snapshot_twice_under_another_seed() {
    let (raider, victim, receipt) = raided();
    let (snapshot, squad) =
        (victim.view().snapshot().expect("it is published"), raider.view().squad().expect("it is mustered"));
    let again = raid(&content(), snapshot, squad, 6).expect("they fit");
    assert!(receipt.is_for(snapshot, squad, 5) && !again.is_for(snapshot, squad, 5));
    assert!(settle(settle(victim.clone(), &receipt.to_json()).expect("it is honest"), &again.to_json()).is_err());
}

#[test]
fn a_forged_receipt_is_refused_whatever_was_changed() {
    let (_, victim, receipt) = raided();
    let json = receipt.to_json();
    for (honest, forged) in [
        (r#""loot":{"bones":"1","dark-coins":"100""#, r#""loot":{"bones":"1","dark-coins":"900""#),
        (r#""seed":"5""#, r#""seed":"6""#),
        (r#""kind":"brute""#, r#""kind":"zombie-king""#),
        (r#""level":1"#, r#""level":200"#),
        (r#""wounds":"80%""#, r#""wounds":"90%""#),
        (r#""version":2"#, r#""version":3"#),
        (r#""story""#, r#""tale""#),
    ] {
        assert!(json.contains(honest), "{honest} is not in {json}");
        assert!(settle(victim.clone(), &json.replacen(honest, forged, 1)).is_err(), "{forged}");
    }
    let revised = Receipt::from_json(&json.replace(r#""revision":2"#, r#""revision":0"#)).expect("it is a receipt");
    assert_eq!(revised.verify(&content()), Err(LeagueError::OtherData));
    assert_eq!(receipt.verify(&patched("settings: {war: {alert: 9}}").expect("it fits")), Err(LeagueError::OtherData));
}

#[test]
fn neither_side_can_dodge_a_loss_by_publishing_again_withdrawing_or_going_home() {
    let (raider, victim, receipt) = raided();
    for dodge in ["publish: birch", "withdraw"] {
        let victim = settle(play(victim.clone(), dodge), &receipt.to_json()).expect("the raid still counts");
        assert_eq!(stock(&victim, "dark-coins"), "900");
    }
    assert!(settle(play(raider, "return"), &receipt.to_json()).is_ok());
}

#[test]
fn a_snapshot_is_good_for_one_raid_whoever_makes_it() {
    let (raider, victim, receipt) = raided();
    let [raider, settled] =
        [raider, victim.clone()].map(|game| settle(game, &receipt.to_json()).expect("it is honest"));
    let raider = play(raider, "muster: {farm: ash, squad: [g-1, g-2]}");
    let (snapshot, squad) =
        (victim.view().snapshot().expect("it is published"), raider.view().squad().expect("it is mustered"));
    let again = raid(&content(), snapshot, squad, 5).expect("they fit").to_json();
    assert!([raider, settled].into_iter().all(|game| settle(game, &again).unwrap_err().contains("applied already")));
}

#[test]
fn a_farm_can_not_raid_itself_under_any_name() {
    for name in ["me", "alias"] {
        let game = play(
            farm("level: 6, zombies: [{as: g, kind: brute, personality: loyal}]"),
            &format!("publish: me; muster: {{farm: {name}, squad: [g]}}"),
        );
        let receipt = raid(
            &content(),
            game.view().snapshot().expect("it is published"),
            game.view().squad().expect("it is mustered"),
            1,
        );
        let outcome = receipt.map_err(|it| it.to_string()).and_then(|it| settle(game, &it.to_json()));
        assert!(outcome.unwrap_err().contains("can't raid itself"));
    }
}

#[test]
fn a_raid_heals_nobody_and_a_forged_store_yields_only_what_the_squad_can_carry() {
    let raider = play(
        farm("level: 6, zombies: [{as: g, kind: brute, wounds: 50%, personality: loyal}]"),
        "muster: {farm: ash, squad: [g]}",
    );
    let rich = play(farm("level: 6, resources: {dark-coins: 10000000}"), "publish: birch");
    let receipt = raid(
        &content(),
        rich.view().snapshot().expect("it is published"),
        raider.view().squad().expect("it is mustered"),
        1,
    );
    let raider = settle(raider, &receipt.expect("they fit").to_json()).expect("it is honest");
    // A Brute is of the second tier, and so carries twice 200.
    assert_eq!(raider.report().zombies[0].wounds.to_string(), "50%");
    assert!(raider.view().stock(id("dark-coins")).is_some_and(|it| (490..=500).contains(&it.floor())));
}

#[test]
fn a_bystander_can_not_settle_a_receipt() {
    assert!(settle(farm("level: 6"), &raided().2.to_json()).unwrap_err().contains("about something else"));
}

fn log(bot: &str, seed: u64, days: u32) -> String {
    Rival::grow(content(), id(bot), seed, days).expect("it is a bot").log().into()
}

fn contest(scores: &[&str]) -> Contest {
    Contest::new(&content(), id("cup"), 6, &Vec::from_iter(scores.iter().map(|it| id(it)))).expect("they are scores")
}

#[test]
fn a_board_ranks_logs_that_replay_and_refuses_the_rest() {
    let mut board = Board::new(contest(&["harvest"]).beginning(1, &Setup::default()));
    let mut submit = |player, log: &str| board.submit(&content(), id(player), log).map(|scores| scores[0].floor());
    let (long, short) = (log("farmer", 1, 6), log("farmer", 1, 2));
    assert!(submit("ann", &short).expect("it is honest") < submit("bea", &long).expect("it is honest"));
    assert!(submit("cat", &long).is_ok());
    assert_eq!(submit("dee", &log("farmer", 2, 2)), Err(LeagueError::Ineligible("it begins otherwise")));
    assert_eq!(submit("dee", &log("farmer", 1, 7)), Err(LeagueError::Ineligible("it runs past the last day")));
    assert_eq!(submit("dee", &long.replacen("{\"pet\":", "{\"release\":", 1)), Err(LeagueError::Forged));
    let gift = long.replacen('\n', "\n{\"award\":{\"prize\":\"champions-purse\",\"stamp\":\"mine\"}}\n", 1);
    assert_eq!(submit("dee", &gift), Err(LeagueError::Ineligible("it holds a receipt or an award")));
    // Cat submitted a copy of Bea's game, which counts only once.
    assert_eq!(
        Vec::from_iter(board.standings().into_iter().map(|it| (it.rank, it.player))),
        [(1, id("bea")), (2, id("ann"))]
    );
}

#[test]
fn a_board_from_before_setups_had_some_field_still_takes_logs() {
    let json = Board::new(contest(&["harvest"])).to_json();
    assert!(json.contains(r#""cleared":false,"#), "{json}");
    let mut older = Board::from_json(&json.replace(r#""cleared":false,"#, "")).expect("it is a board");
    assert!(older.submit(&content(), id("ann"), &log("farmer", 1, 2)).is_ok());
}

#[test]
fn merging_ignores_order_and_duplicates_and_refuses_a_raised_score() {
    let boards = [("ann", 1), ("bea", 2), ("cat", 3)].map(|(player, seed)| {
        let mut board = Board::new(contest(&["harvest"]).counting_from(2));
        board.submit(&content(), id(player), &log("farmer", seed, 4)).expect("it is honest");
        board
    });
    let merged = |order: &[usize]| {
        let mut all = Board::new(boards[0].contest().clone());
        order.iter().for_each(|&it| {
            all.merge(&content(), &Board::from_json(&boards[it].to_json()).expect("it is a board"))
                .expect("it is honest")
        });
        all
    };
    assert_eq!(merged(&[0, 1, 2]), merged(&[2, 0, 2, 1, 0]));
    assert_eq!(merged(&[0, 1, 2]).totals()[&id("harvest")], boards.iter().map(|it| it.totals()[&id("harvest")]).sum());
    let raised = Board::from_json(&boards[0].to_json().replace(r#""ann","scores":[""#, r#""ann","scores":["9"#))
        .expect("it is a board");
    assert_eq!(merged(&[1]).merge(&content(), &raised), Err(LeagueError::Forged));
}

#[test]
fn a_zone_goes_to_the_guild_with_the_largest_verified_contribution() {
    let guild = |name, players: &[(&str, u64)]| {
        let mut guild = Guild::new(id(name), contest(&["lowland-influence", "highland-influence"]));
        for &(player, seed) in players {
            assert_eq!(guild.contribute(&content(), id(player), ""), Err(LeagueError::Stranger));
            guild.join(id(player));
            guild.contribute(&content(), id(player), &log("warlord", seed, 6)).expect("it is honest");
        }
        guild
    };
    let (crows, mut moths) = (guild("crows", &[("ann", 1)]), guild("moths", &[("bea", 2), ("cat", 3), ("dee", 4)]));
    assert_eq!(territories(&[crows.clone(), moths.clone()]), Ok([(id("lowland-influence"), id("moths"))].into()));
    let earlier = moths.clone();
    ["bea", "cat", "dee"].into_iter().for_each(|player| moths.leave(id(player)));
    moths.merge(&content(), &earlier).expect("it is the same guild");
    assert_eq!(territories(&[crows, moths]), Ok([(id("lowland-influence"), id("crows"))].into()));
}

#[test]
fn a_zone_pays_its_prize_once_and_only_to_a_member_of_the_guild_that_holds_it() {
    let guilds = [("crows", "farmer", 1), ("moths", "warlord", 2)].map(|(name, bot, seed)| {
        let mut guild = Guild::new(id(name), contest(&["lowland-influence"]));
        guild.join(id(bot));
        guild.contribute(&content(), id(bot), &log(bot, seed, 6)).expect("it is honest");
        guild
    });
    let award = territory_award(&guilds, id("guild-territory"));
    let code = |game: &Farm, command: &Command| game.check(command).err().map(|it| it.code());
    let [crow, moth] = [1, 2].map(|seed| Farm::new(content(), seed));
    assert_eq!([code(&crow, &award), code(&moth, &award)], [Some("bad-award"), None]);
    assert_eq!(code(&moth, &territory_award(&guilds[1..], id("guild-territory"))), Some("bad-award"));
    assert_eq!(code(&moth, &territory_award(&guilds, id("guild-forest"))), Some("bad-award"));
    assert_eq!(code(&step(moth, std::slice::from_ref(&award)), &award), Some("name-taken"));
}

#[test]
fn a_prize_needs_a_board_that_shows_it_was_earned() {
    let mut board = Board::new(contest(&["arena-waves"]));
    board.submit(&content(), id("ann"), &log("farmer", 1, 2)).expect("it is honest");
    let game = Farm::new(content(), 1);
    assert_eq!(refusal(&game, "award: {prize: champions-purse, stamp: mine}"), Some("bad-award"));
    for prize in ["champions-purse", "survivors-bounty"] {
        assert_eq!(game.check(&board.award(id(prize), 1)).map_err(|it| it.code()), Err("bad-award"));
    }
}
