//! Tests seeking back and forth through a game, and streaming a log without keeping it in memory.

use std::{cell::Cell, iter};

use blunderdark_core::{
    Ruleset, Span, Ticks,
    dungeon::{Command, Dungeon},
    replay::{Log, Playback, Player, Start, Timeline, Watcher},
    step,
};

use crate::game::parse;

fn new_game() -> Dungeon {
    Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7)
}

#[test]
fn every_stop_of_a_timeline_is_the_game_played_as_far_as_that_however_it_is_come_to() {
    let round = ["recruit: {kind: goblin}", "wait: 7m", "dismiss: nobody"].map(parse::<Command>);
    // This many commands are enough to make the timeline thin out its snapshots.
    let commands = Vec::from_iter(round.iter().cycle().take(3000).cloned());
    let mut timeline = Timeline::new(new_game(), commands.clone());
    for done in [3000, 0, 1501, 1500, 2999, 17] {
        timeline.seek_command(done, drop);
        assert_eq!((timeline.done(), timeline.state().hash()), (done, step(new_game(), &commands[..done]).hash()));
    }
    // Tick 703 is 3 ticks into the wait of round 101.
    timeline.seek_tick(Ticks(703), drop);
    let expected = step(step(new_game(), &commands[..301]), &[Command::Wait(Span::ticks(3))]);
    assert_eq!((timeline.is_mid_wait(), timeline.state().hash()), (true, expected.hash()));
}

#[test]
fn a_log_is_played_a_line_at_a_time_and_lists_only_so_many_refusals() {
    struct Pace<'a>(&'a Cell<usize>, usize);
    impl Watcher<Dungeon> for Pace<'_> {
        fn event(&mut self, _: blunderdark_core::Event<<Dungeon as Ruleset>::Happening>) {
            self.1 += 1;
            assert_eq!(self.0.get(), self.1, "no line is read before its turn");
        }
    }
    let header = Player::new(new_game()).recording(&Start::New(7, Default::default())).take_lines();
    let read = Cell::new(0);
    let lines = iter::repeat_n(r#"{"dismiss":"nobody"}"#, 1_000_000).inspect(|_| read.set(read.get() + 1));
    let log = Log::<Dungeon, _>::open(iter::once(header.as_str()).chain(lines)).unwrap();
    let playback = log.play(&mut Player::new(new_game()), &mut Pace(&read, 0)).unwrap();
    assert_eq!((playback.refusals, playback.rejected.len()), (1_000_000, Playback::MOST_REJECTIONS));
}

#[test]
fn a_recorded_wait_does_not_join_a_refused_one_before_it() {
    // Three hours are left, so the second wait is refused and the third is not.
    let game = crate::setting::new_game().at(73_000, 21).start().state;
    let start = Start::Saved(Box::new(game.save()));
    let mut player = Player::new(game).recording(&start);
    let accepted = ["2h", "2h", "1m"].map(|it| player.play(&parse(&format!("wait: {it}")), &mut ()).is_ok());
    let log = player.finish().1;
    let waits = Vec::from_iter(log.lines().filter(|line| line.starts_with(r#"{"wait""#)));
    assert_eq!(
        (accepted, waits),
        ([true, false, true], vec![r#"{"wait":"2h"}"#, r#"{"wait":"2h"}"#, r#"{"wait":"1m"}"#])
    );
}
