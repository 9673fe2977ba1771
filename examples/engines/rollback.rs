//! Two peers share a dungeon through an invasion, with ggrs: `cargo run --example rollback`.
//!
//! A frame is a tick, an input is a player's commands in postcard, a snapshot is a clone, and a checksum is the hash. The
//! network is slower than the input delay, so each command reaches the other peer late and makes it roll back.

mod network;

use std::{error::Error, time::Duration};

use blunderdark_core::{
    Name, Ruleset, Span, Tile,
    dungeon::{Command, Dungeon},
};
use blunderdark_data::Scenario;
use ggrs::{
    Config, DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, P2PSession, PlayerType, PredictDefault, SessionBuilder,
    SessionState,
};
use network::Network;
use serde::{Deserialize, Serialize};

const FRAMES: i32 = 120;
/// The frames from a click until its command runs.
const INPUT_DELAY: usize = 2;
/// The frames that a message takes.
const LATENCY: usize = 5;

/// A player's commands of one frame. ggrs needs a `Copy` type, and serde stops at arrays of 32. The default, all zeros,
/// is an empty list, and ggrs compresses the zeros that are left over.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Input([[u8; 32]; 8]);

impl Input {
    /// Fails if the commands take more than 256 bytes. Most take under 40.
    fn new(commands: &[Command]) -> postcard::Result<Self> {
        let mut input = Self::default();
        postcard::to_slice(commands, input.0.as_flattened_mut())?;
        Ok(input)
    }

    /// Both peers ignore the same nonsense. Only frames may pass time, so they ignore a player's waits too.
    fn commands(&self) -> impl Iterator<Item = Command> + use<> {
        let commands: Vec<Command> = postcard::from_bytes(self.0.as_flattened()).unwrap_or_default();
        commands.into_iter().filter(|command| Dungeon::waits(command).is_none())
    }
}

struct Match;

impl Config for Match {
    type Input = Input;
    /// A command is given once, not held like a button, so the best guess is that there was none.
    type InputPredictor = PredictDefault;
    type State = Dungeon;
    type Address = usize;
}

struct Peer {
    player: usize,
    session: P2PSession<Match>,
    game: Dungeon,
    rollbacks: u32,
}

impl Peer {
    fn new(player: usize, network: &Network) -> Result<Self, GgrsError> {
        let session = SessionBuilder::<Match>::new()
            .with_input_delay(INPUT_DELAY)
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            // Frames here don't keep to the clock, and a busy machine is no lost peer.
            .with_disconnect_timeout(Duration::from_secs(3600))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(1 - player), 1 - player)?
            .start_p2p_session(network.socket(player))?;
        Ok(Self { player, session, game: opening(), rollbacks: 0 })
    }

    /// What a game does once a frame.
    fn update(&mut self) -> Result<(), Box<dyn Error>> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event {
                return Err(format!("the games differ at frame {frame}").into());
            }
        }
        let frame = self.session.current_frame();
        if frame == FRAMES {
            return Ok(());
        }
        self.session.add_local_input(self.player, Input::new(&clicks(self.player, frame))?)?;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.game.clone()), Some(self.game.hash().to_u64().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.game = cell.load().ok_or("the frame was not saved")?;
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let commands = inputs.iter().flat_map(|(input, _)| input.commands());
                    self.game.step_in_place(&Vec::from_iter(commands.chain([Command::Wait(Span::ticks(1))])));
                }
            }
        }
        Ok(())
    }
}

fn opening() -> Dungeon {
    let (yaml, content) =
        (include_str!("../scenarios/world/invasion-held.yaml"), blunderdark_gamedata::content::<Dungeon>());
    Scenario::<Dungeon>::parse("invasion-held.yaml", yaml, content).expect("it fits the data").begin()
}

/// Stands in for the players. Both build on one tile in one frame, and the first player gets it.
fn clicks(player: usize, frame: i32) -> Vec<Command> {
    const MINE: Name = Name::from_static("mine");
    const KIP: Name = Name::from_static("kip");
    let build = |name| Command::build(Name::from_static("crystal-mine"), 1, Tile(0, 0)).named(Name::from_static(name));
    match (player, frame) {
        (1, 1) => vec![Command::rally(Name::from_static("gargoyle-1"), Name::from_static("altar"))],
        (0, 40) => vec![build("ours")],
        (1, 40) => vec![build("theirs")],
        (0, 70) => vec![Command::assign(KIP, MINE), Command::prioritize(MINE, true)],
        _ => Vec::new(),
    }
}

/// Connects, and plays until both peers reach the last frame. `meddle` may change them between frames.
fn play(mut meddle: impl FnMut(&mut Peer)) -> Result<[Peer; 2], Box<dyn Error>> {
    let network = Network::new(LATENCY);
    let mut peers = [Peer::new(0, &network)?, Peer::new(1, &network)?];
    while peers.iter().any(|peer| peer.session.current_state() != SessionState::Running) {
        peers.iter_mut().for_each(|peer| peer.session.poll_remote_clients());
        network.pass_a_frame();
    }
    while peers.iter().any(|peer| peer.session.current_frame() < FRAMES) {
        for peer in &mut peers {
            peer.update()?;
            meddle(peer);
        }
        network.pass_a_frame();
    }
    Ok(peers)
}

fn main() -> Result<(), Box<dyn Error>> {
    for Peer { player, game, rollbacks, .. } in play(|_| ())? {
        println!("Player {player} rolled back {rollbacks} times, and has {} at tick {}.", game.hash(), game.tick());
    }
    Ok(())
}

#[test]
fn both_peers_roll_back_and_reach_the_game_that_one_machine_plays() {
    let (mut alone, mut invaded) = (opening(), 0);
    for frame in 0..FRAMES {
        let clicked = frame - INPUT_DELAY as i32;
        alone.step_in_place(&[clicks(0, clicked), clicks(1, clicked), vec![Command::Wait(Span::ticks(1))]].concat());
        invaded += u32::from(alone.report().invasion.is_some());
    }
    let report = alone.report();
    let has_room = |name| report.rooms.iter().any(|room| room.name == name);
    assert!(invaded >= 3 && report.invasion.is_none() && has_room("ours") && !has_room("theirs"));

    for peer in play(|_| ()).expect("they stay in sync") {
        // The other player clicks in two frames.
        assert_eq!((peer.game.hash(), peer.rollbacks), (alone.hash(), 2));
    }
}

#[test]
fn a_command_that_bypasses_the_session_is_caught() {
    let outcome = play(|peer| {
        if (peer.player, peer.session.current_frame()) == (1, 85) {
            peer.game.step_in_place(&[Command::Dismiss(Name::from_static("kip"))]);
        }
    });
    assert_eq!(outcome.err().map(|error| error.to_string()).as_deref(), Some("the games differ at frame 90"));
}

#[test]
fn an_input_carries_only_a_players_commands() {
    let sent = Input::new(&[Command::Wait(Span::days(1)), Command::Surrender]).expect("they fit");
    assert_eq!(Vec::from_iter(sent.commands()), [Command::Surrender]);
    assert_eq!(Input::default().commands().chain(Input([[0xff; 32]; 8]).commands()).count(), 0);
    assert!(Input::new(&vec![Command::Surrender; 256]).is_err());
}
