//! Two farms play against each other through files, as a host would have them do: a raid, a leaderboard and a guild.
//!
//! ```sh
//! cargo run --example league -- DIR
//! ```

use std::{env, error::Error, fs, path::Path};

use blunderdark_core::{
    Name, Ruleset,
    farm::{
        Command, Farm,
        league::{Board, Contest, Guild, Receipt, Rival, Snapshot, Squad, raid, territories},
    },
    step,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let dir = env::args_os().nth(1).ok_or("name a folder for the documents")?;
    println!("{}", play(Path::new(&dir))?.join("\n"));
    Ok(())
}

/// Plays the league, writes its documents to `dir`, and returns the lines to print.
fn play(dir: &Path) -> Outcome<Vec<String>> {
    fs::create_dir_all(dir)?;
    let (ash, birch) =
        (Rival::grow(content(), "warlord".parse()?, 1, 12)?, Rival::grow(content(), "farmer".parse()?, 2, 12)?);
    let logs = [("ash".parse()?, ash.log()), ("birch".parse()?, birch.log())];
    Ok([rob(dir, ash.farm().clone(), birch.farm().clone())?, rank(dir, &logs)?, claim(dir, &logs)?].concat())
}

fn content() -> std::sync::Arc<blunderdark_core::farm::Content> {
    blunderdark_gamedata::content::<Farm>()
}

/// Each document goes through a file, as it would through a network.
fn post(dir: &Path, name: &str, json: String) -> Outcome<String> {
    fs::write(dir.join(name), json)?;
    Ok(fs::read_to_string(dir.join(name))?)
}

fn rob(dir: &Path, ash: Farm, birch: Farm) -> Outcome<Vec<String>> {
    let birch = step(birch, &[Command::Publish("birch".parse()?)]);
    let snapshot = Snapshot::from_json(&post(
        dir,
        "snapshot.json",
        birch.view().snapshot().ok_or("birch can't publish yet")?.to_json(),
    )?)?;

    let report = ash.report();
    let zombies = report.zombies.iter().filter(|it| it.at.is_some()).take(report.wave_size).map(|it| it.name).collect();
    let ash = step(ash, &[Command::Sleep, Command::muster("ash".parse()?, zombies)]);
    let squad =
        Squad::from_json(&post(dir, "squad.json", ash.view().squad().ok_or("ash can't muster yet")?.to_json())?)?;

    // The host draws the seed only now that the squad is fixed, and holds the receipt to it.
    let seed = 2026;
    let receipt = post(dir, "receipt.json", raid(&content(), &snapshot, &squad, seed)?.to_json())?;
    if !Receipt::from_json(&receipt)?.is_for(&snapshot, &squad, seed) {
        return Err("the receipt is of another raid".into());
    }
    let (settle, mut lines) = (Command::Settle(receipt), Vec::new());
    for (name, farm) in [("birch", birch), ("ash", ash)] {
        farm.check(&settle)?;
        let farm = step(farm, std::slice::from_ref(&settle));
        let battle = farm.report().last_battle.ok_or("a raid leaves a record")?;
        lines.push(format!(
            "{name} {} against {}, with loot of {:?}.",
            if battle.won { "won" } else { "lost" },
            battle.target,
            battle.loot
        ));
        lines.push(format!("A second time, {}.", farm.check(&settle).err().ok_or("it was applied twice")?));
    }
    Ok(lines)
}

/// Each farm enters a board of its own, and the host merges them. A community boss goes the same way, by `totals`.
fn rank(dir: &Path, logs: &[(Name, &str)]) -> Outcome<Vec<String>> {
    let contest = Contest::new(&content(), "spring".parse()?, 15, &["combat-rating".parse()?, "harvest".parse()?])?;
    let mut all = Board::new(contest.clone());
    for &(player, log) in logs {
        let mut own = Board::new(contest.clone());
        own.submit(&content(), player, log)?;
        all.merge(&content(), &Board::from_json(&post(dir, "board.json", own.to_json())?)?)?;
    }
    Ok(all
        .standings()
        .iter()
        .map(|it| format!("{}. {}: {} in battle, {} harvests.", it.rank, it.player, it.scores[0], it.scores[1]))
        .collect())
}

fn claim(dir: &Path, logs: &[(Name, &str)]) -> Outcome<Vec<String>> {
    let (contest, mut guilds) =
        (Contest::new(&content(), "zones".parse()?, 15, &["lowland-influence".parse()?])?, Vec::new());
    for &(player, log) in logs {
        let mut sent = Guild::new(format!("house-of-{player}").parse()?, contest.clone());
        sent.join(player);
        sent.contribute(&content(), player, log)?;
        // Merging into an empty log verifies all of it.
        let mut trusted = Guild::new(sent.name(), contest.clone());
        trusted.merge(&content(), &Guild::from_json(&post(dir, "guild.json", sent.to_json())?)?)?;
        guilds.push(trusted);
    }
    Ok(territories(&guilds)?.iter().map(|(zone, guild)| format!("{guild} leads in {zone}.")).collect())
}

#[test]
fn the_farm_that_fights_leads_the_board_and_holds_the_lowlands() -> Outcome<()> {
    let lines = play(tempfile::tempdir()?.path())?;
    assert!(lines[1].contains("applied already") && lines[4].starts_with("1. ash"), "{lines:#?}");
    assert_eq!(lines[6], "house-of-ash leads in lowland-influence.");
    Ok(())
}
