//! What the documents between farms hold.

use blunderdark_core::{
    Name,
    farm::{
        Command, Farm,
        league::{Board, Guild, LeagueError, Receipt, Snapshot, Squad, territories},
    },
    step,
};

use super::*;

fn name(text: &str) -> Name {
    text.parse().expect("it is a name")
}

fn raid_documents(folder: &str) -> Result<(Snapshot, Squad, Receipt), LeagueError> {
    let [snapshot, squad, receipt] =
        ["snapshot", "squad", "receipt"].map(|it| fixture_text(&format!("{folder}/{it}.json")));
    Ok((Snapshot::from_json(&snapshot)?, Squad::from_json(&squad)?, Receipt::from_json(&receipt)?))
}

#[test]
fn the_documents_of_a_raid_hold_its_sides_and_its_result() {
    for (folder, coins, zombies, result) in [
        (
            "farm",
            "39.4",
            ["zombie-27", "zombie-28", "zombie-38", "zombie-39"],
            json!({"won": true, "beats": 485, "losses": 2, "slain": 0, "loot": {"dark-coins": "19", "stone": "7"}}),
        ),
        (
            "league",
            "490",
            ["zombie-199", "zombie-200", "zombie-201", "zombie-204"],
            json!({"won": true, "beats": 949, "losses": 0, "slain": 1, "loot": {"dark-coins": "490", "stone": "17"}}),
        ),
    ] {
        let (snapshot, squad, receipt) = raid_documents(folder).unwrap();
        assert_eq!((snapshot.farm(), squad.farm()), (name("birch"), name("ash")));
        assert_eq!(json!(snapshot.spoils())["dark-coins"], coins);
        assert_eq!(Vec::from_iter(squad.names()), zombies.map(name));
        assert_subset(&result, &json!(receipt.summary()), folder);
        assert!(receipt.is_for(&snapshot, &squad, 2026) && !receipt.is_for(&snapshot, &squad, 2027));
        assert_eq!(Receipt::from_json(&receipt.to_json()), Ok(receipt));
    }
}

#[test]
fn saves_hold_the_snapshot_and_the_squad_that_were_sent_from_them() {
    let (content, (snapshot, squad, _)) = (own_content::<Farm>(), raid_documents("league").unwrap());
    for file in forms("farm/busy") {
        assert_eq!(load::<Farm>(&content, &file).view().snapshot(), Some(&snapshot), "{file}");
    }
    for file in forms("farm/late") {
        let farm = load::<Farm>(&content, &file);
        assert_eq!(farm.view().squad(), Some(&squad), "{file}");
        let abroad = |farm: &Farm| farm.report().zombies.iter().filter(|it| it.duty == "abroad").count();
        assert_eq!((abroad(&farm), abroad(&step(farm, &[Command::Return]))), (4, 0), "{file}");
    }
}

#[test]
fn a_receipt_that_was_settled_before_the_save_is_not_settled_again() {
    let farm = load::<Farm>(&own_content::<Farm>(), "farm/raided.save");
    let refusal = farm.check(&Command::Settle(fixture_text("league/receipt.json"))).unwrap_err();
    assert!(refusal.to_string().contains(&LeagueError::OtherData.to_string()), "{refusal}");
}

#[test]
fn a_board_holds_its_standings_and_gives_the_same_award() {
    let board = Board::from_json(&fixture_text("league/board.json")).unwrap();
    let standings = json!([
        {"rank": 1, "player": "cedar", "scores": ["24", "118"]},
        {"rank": 2, "player": "birch", "scores": ["24", "108"]},
        {"rank": 3, "player": "ash", "scores": ["17", "194"]},
    ]);
    assert_subset(&standings, &json!(board.standings()), "standings");
    assert_eq!(json!(board.totals()), json!({"harvest": "65", "experience": "420"}));
    // Farms remember this stamp. With another, they could take the prize a second time.
    assert_eq!(json!(board.award(name("champions-purse"), 1))["award"]["stamp"], "award-586fa5a6f5dee714");
    assert_eq!(Board::from_json(&board.to_json()), Ok(board));

    let board = Board::from_json(&fixture_text("farm/board.json")).unwrap();
    assert_subset(&json!([{"player": "birch", "scores": ["0", "119"]}]), &json!(board.standings()), "standings");
}

#[test]
fn a_guild_holds_its_members_and_its_zones() {
    let mut guild = Guild::from_json(&fixture_text("league/guild.json")).unwrap();
    assert_eq!(Vec::from_iter(guild.members()), ["birch", "dana"].map(name));
    assert_eq!(json!(guild.board().totals()), json!({"harvest": "41", "experience": "302"}));
    assert_eq!(json!(territories(&[guild.clone()]).unwrap()), json!({"harvest": "rotters", "experience": "rotters"}));
    // What is left is the contribution of ash, who left in 0.1.
    guild.leave(name("birch"));
    assert_eq!(json!(territories(&[guild]).unwrap()), json!({}));

    let guild = Guild::from_json(&fixture_text("farm/guild.json")).unwrap();
    assert_eq!((guild.name(), Vec::from_iter(guild.members())), (name("house-of-birch"), vec![name("birch")]));
}

#[test]
fn a_board_or_a_guild_is_verified_or_said_to_be_of_another_revision_and_is_never_called_forged() {
    let content = own_content::<Farm>();
    let (board, guild) = (fixture_text("league/board.json"), fixture_text("league/guild.json"));
    let (board, guild) = (Board::from_json(&board).unwrap(), Guild::from_json(&guild).unwrap());
    let (mut new_board, mut new_guild) =
        (Board::new(board.contest().clone()), Guild::new(guild.name(), board.contest().clone()));
    for (merged, is_same) in [
        (new_board.merge(&content, &board), new_board.standings() == board.standings()),
        (new_guild.merge(&content, &guild), new_guild.board().standings() == guild.board().standings()),
    ] {
        match merged {
            Ok(()) => assert!(is_same),
            Err(error) => assert!(error == LeagueError::OtherData && Farm::REVISION > 1, "{error}"),
        }
    }
}

#[test]
fn a_receipt_and_a_save_in_mid_raid_of_version_2_open_and_play_out_as_they_did() {
    let (content, read) = (own_content::<Farm>(), |name| fixture_text(&format!("../v2/farm/{name}")));
    let (snapshot, squad) =
        (Snapshot::from_json(&read("snapshot.json")).unwrap(), Squad::from_json(&read("squad.json")).unwrap());
    assert_eq!(
        blunderdark_core::farm::league::raid(&content, &snapshot, &squad, 2026).unwrap().to_json(),
        read("receipt.json").trim()
    );
    assert_eq!(Receipt::from_json(&read("receipt.json")).unwrap().verify(&content), Ok(()));
    let farm = load::<Farm>(&content, "../v2/farm/mid-raid.json");
    assert_eq!((farm.view().raid().map(|it| it.beat), farm.view().snapshot()), (Some(100), Some(&snapshot)));
    assert!(step(farm, &[Command::Fight(u32::MAX)]).view().last_raid().is_some());
}
