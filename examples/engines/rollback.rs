//! Rollback with ggrs, through an invasion: `cargo run --example rollback`.
//!
//! Its SyncTest rolls back on every frame, plays the frames again and compares checksums. A snapshot is a clone, a
//! checksum is the hash, and a frame is a tick.

use blunderdark_core::{
    Ruleset, Span,
    dungeon::{Command, Dungeon},
    step,
};
use blunderdark_data::Scenario;
use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};

struct Match;

impl Config for Match {
    /// 0 does nothing, and any other picks among the legal commands. Inputs must be small, and both peers have that list.
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    type State = Dungeon;
    type Address = ();
}

fn advance(game: Dungeon, inputs: impl Iterator<Item = u8>) -> Dungeon {
    let pick = |input: u8| {
        let legal = Vec::from_iter(game.view().legal_commands().into_iter().filter(|it| *it != Command::Surrender));
        legal.get(usize::from(input) % legal.len().max(1)).cloned()
    };
    let commands =
        Vec::from_iter(inputs.filter(|&input| input > 0).filter_map(pick).chain([Command::Wait(Span::ticks(1))]));
    step(game, &commands)
}

/// Gives the last state, and the number of frames in which invaders were inside.
fn sync_test(mut advance: impl FnMut(Dungeon, Vec<u8>) -> Dungeon) -> Result<(Dungeon, u32), GgrsError> {
    let yaml = include_str!("../scenarios/world/invasion-held.yaml");
    let mut game = Scenario::<Dungeon>::parse("invasion-held.yaml", yaml, blunderdark_gamedata::content::<Dungeon>())
        .expect("it fits the data")
        .begin();
    let (mut session, mut invaded) =
        (SessionBuilder::<Match>::new().with_num_players(2)?.with_check_distance(7).start_synctest_session()?, 0);
    for frame in 0..120_u8 {
        session.add_local_input(0, if frame % 5 == 0 { frame } else { 0 })?;
        session.add_local_input(1, if frame % 7 == 0 { frame } else { 0 })?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), u128::from_str_radix(&game.hash().to_string(), 16).ok());
                }
                GgrsRequest::LoadGameState { cell, .. } => game = cell.load().expect("it was saved"),
                GgrsRequest::AdvanceFrame { inputs } => {
                    game = advance(game, inputs.into_iter().map(|(input, _)| input).collect())
                }
            }
        }
        invaded += u32::from(game.report().invasion.is_some());
    }
    Ok((game, invaded))
}

fn main() -> Result<(), GgrsError> {
    let (game, invaded) = sync_test(|game, inputs| advance(game, inputs.into_iter()))?;
    println!("In sync for {} frames, {invaded} of them in an invasion. The hash is {}.", game.tick(), game.hash());
    Ok(())
}

#[test]
fn it_stays_in_sync_through_an_invasion() {
    let (game, invaded) = sync_test(|game, inputs| advance(game, inputs.into_iter())).expect("it is in sync");
    assert!(invaded >= 3 && game.report().invasion.is_none() && game.tick().0 == 120, "{invaded}");
}

#[test]
fn state_that_is_kept_outside_the_game_is_caught() {
    let mut calls = 0;
    let outcome = sync_test(|game, _| {
        calls += 1;
        step(game, &[Command::Wait(Span::ticks(calls % 3))])
    });
    assert!(matches!(outcome, Err(GgrsError::MismatchedChecksum { .. })));
}
