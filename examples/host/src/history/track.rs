//! One line of play: a game, the log that leads to it, and snapshots along that log.

use std::{ops::Range, sync::Arc};

use blunderdark_core::{
    Event, Ruleset, Ticks,
    replay::{Checkpoint, Log, LogError, Playback, Player, Start, Watcher},
};

use super::snapshots::{Snapshot, Snapshots, day_of};
use crate::read;

/// A game that is being recorded. A copy shares nearly all of the log, and all of the snapshots.
#[derive(Clone)]
pub(crate) struct Track<R: Ruleset> {
    player: Player<R>,
    /// The log's first line. If it is a save, it is written only when it is needed.
    header: Option<Arc<str>>,
    /// The lines after the header, except for those that the player still holds. Each checkpoint ends a piece.
    pieces: Arc<Vec<Arc<str>>>,
    /// How many checkpoints the player holds.
    held_checkpoints: usize,
    snapshots: Snapshots<R>,
    /// The pieces of a log that was given with a save and has not been replayed, so that they have no snapshots yet.
    unplayed: Range<usize>,
}

/// Passes events on, and offers a snapshot at each checkpoint.
struct Recorder<'a, R: Ruleset> {
    sink: &'a mut dyn FnMut(Event<R::Happening>),
    snapshots: &'a mut Snapshots<R>,
    pieces: usize,
    held_checkpoints: &'a mut usize,
    day: u32,
}

impl<R: Ruleset> Watcher<R> for Recorder<'_, R> {
    fn event(&mut self, event: Event<R::Happening>) {
        (self.sink)(event);
    }

    fn wants_hours(&self) -> bool {
        true
    }

    fn hour(&mut self, state: &R) {
        if day_of(state) > self.day {
            (self.day, *self.held_checkpoints) = (day_of(state), *self.held_checkpoints + 1);
            self.snapshots.offer(state, self.pieces + *self.held_checkpoints);
        }
    }
}

fn header_of<R: Ruleset>(state: R, start: &Start<R>) -> Arc<str> {
    Player::new(state).recording(start).take_lines().into()
}

/// A player that records commands and checkpoints, but no header.
fn player_from<R: Ruleset>(state: R) -> Player<R> {
    let mut player = Player::new(state).recording(&Start::New(0, R::Setup::default()));
    player.take_lines();
    player
}

fn is_checkpoint(line: &str) -> bool {
    line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(r#""checkpoint""#))
}

/// Adds whole lines to the pieces of a log.
fn append(pieces: &mut Vec<Arc<str>>, text: &str) {
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if is_checkpoint(line) || end == text.len() {
            pieces.push(text[start..end].into());
            start = end;
        }
    }
}

/// The commands in pieces of a log. Every line has been read or written before, so none is malformed.
fn commands_in<R: Ruleset>(pieces: &[Arc<str>]) -> impl Iterator<Item = R::Command> {
    pieces.iter().flat_map(|it| it.lines()).filter(|line| !is_checkpoint(line)).filter_map(|line| read(line).ok())
}

impl<R: Ruleset> Track<R> {
    /// A track whose log begins with `start`, which is how `state` came to be.
    pub(crate) fn new(state: R, start: &Start<R>) -> Self {
        Self { header: Some(header_of(state.clone(), start)), ..Self::from_save(state) }
    }

    /// A track whose log begins with a save of `state`.
    pub(crate) fn from_save(state: R) -> Self {
        let (snapshots, player) = (Snapshots::new(state.clone(), 0), player_from(state));
        Self { player, header: None, pieces: Arc::default(), held_checkpoints: 0, snapshots, unplayed: 0..0 }
    }

    /// A track with a well-formed log that is trusted to lead from `start` to `state`, and so is not replayed.
    pub(crate) fn with_log(start: R, log: &str, state: R) -> Self {
        let (header, lines) = log.split_at(log.find('\n').map_or(log.len(), |end| end + 1));
        let mut pieces = Vec::new();
        append(&mut pieces, lines);
        let days = day_of(&state).saturating_sub(day_of(&start));
        let mut snapshots = Snapshots::new(start, days);
        snapshots.insert(&state, pieces.len());
        let (player, header, unplayed) = (player_from(state), Some(header.into()), 0..pieces.len());
        Self { player, header, pieces: Arc::new(pieces), held_checkpoints: 0, snapshots, unplayed }
    }

    pub(crate) fn state(&self) -> &R {
        self.player.state()
    }

    fn recording<T>(
        &mut self,
        sink: &mut dyn FnMut(Event<R::Happening>),
        work: impl FnOnce(&mut Player<R>, &mut Recorder<'_, R>) -> T,
    ) -> T {
        let Self { player, pieces, held_checkpoints, snapshots, .. } = self;
        let day = day_of(player.state());
        work(player, &mut Recorder { sink, snapshots, pieces: pieces.len(), held_checkpoints, day })
    }

    /// Runs a command, and records it.
    pub(crate) fn play(
        &mut self,
        command: &R::Command,
        sink: &mut dyn FnMut(Event<R::Happening>),
    ) -> Result<(), R::Refusal> {
        let is_wait = self.state().duration_of(command).is_some();
        let outcome = self.recording(sink, |player, recorder| player.play(command, recorder));
        // The player keeps a last wait, so that it can merge the next one with it.
        if self.held_checkpoints > 0 && !is_wait {
            self.take_lines();
        }
        outcome
    }

    /// Plays a log, and records it again.
    pub(crate) fn play_log(&mut self, log: Log<R, std::str::Lines<'_>>) -> Result<Playback, Vec<LogError>> {
        let playback = self.recording(&mut drop, |player, recorder| log.play(player, recorder));
        self.take_lines();
        playback
    }

    fn take_lines(&mut self) {
        let lines = self.player.take_lines();
        if !lines.is_empty() {
            append(Arc::make_mut(&mut self.pieces), &lines);
        }
        self.held_checkpoints = 0;
    }

    /// The whole log, which ends with a checkpoint.
    pub(crate) fn log(&mut self) -> String {
        self.take_lines();
        let start = self.snapshots.start();
        let header = self.header.get_or_insert_with(|| header_of(start.clone(), &Start::Saved(Box::new(start.save()))));
        let mut log = String::from_iter([&**header].into_iter().chain(self.pieces.iter().map(|it| &**it)));
        let end = Checkpoint::of(self.state()).to_line();
        if !log.ends_with(&end) {
            log += &end;
        }
        log
    }

    pub(super) fn lacks_snapshots(&self) -> bool {
        !self.unplayed.is_empty()
    }

    /// Replays the next part of a log that was given with a save, as far as the next snapshot.
    pub(super) fn take_missing_snapshot(&mut self) {
        if !self.lacks_snapshots() {
            return;
        }
        let from = self.snapshots.by_piece(self.unplayed.start).clone();
        let mut track = Self::from_save(R::clone(&from.state));
        for piece in from.piece..self.unplayed.end {
            commands_in::<R>(&self.pieces[piece..=piece]).for_each(|command| _ = track.play(&command, &mut drop));
            self.unplayed.start = self.unplayed.start.max(piece + 1);
            if self.lacks_snapshots() && self.snapshots.offer(track.state(), piece + 1) {
                break;
            }
        }
    }

    /// The track as it was at a snapshot.
    fn at_snapshot(&self, &Snapshot { ref state, piece }: &Snapshot<R>) -> Self {
        Self {
            player: player_from(R::clone(state)),
            header: self.header.clone(),
            pieces: Arc::new(self.pieces[..piece].to_vec()),
            held_checkpoints: 0,
            snapshots: self.snapshots.up_to(piece),
            unplayed: self.unplayed.start..self.unplayed.end.min(piece),
        }
    }

    /// The track as it was at this tick, after all its commands, or at the nearer end.
    pub(super) fn at_tick(&mut self, tick: Ticks) -> Self {
        self.take_lines();
        // While the tick is after every snapshot that has been taken of the unplayed pieces, and before their end.
        while self.lacks_snapshots()
            && self.snapshots.by_tick(tick).piece == self.snapshots.by_piece(self.unplayed.start).piece
        {
            self.take_missing_snapshot();
        }
        let snapshot = self.snapshots.by_tick(tick);
        let mut track = self.at_snapshot(snapshot);
        for command in commands_in::<R>(&self.pieces[snapshot.piece..]) {
            let state = track.state();
            let Some(left) = tick.0.checked_sub(state.tick().0) else { break };
            if state.duration_of(&command).is_some_and(|it| it.0 > left) && state.check(&command).is_ok() {
                if left > 0 {
                    _ = track.play(&R::wait(Ticks(left)), &mut drop);
                }
                break;
            }
            _ = track.play(&command, &mut drop);
        }
        track
    }

    /// Goes back to just before the last `count` commands that were accepted and are `is_action`, and returns those commands. If
    /// there are fewer, it goes back to before the first.
    pub(super) fn undo(&mut self, count: usize, is_action: fn(&R::Command) -> bool) -> Vec<R::Command> {
        self.take_lines();
        // Each action that is undone, latest first, with the snapshot before it and the number of commands in between.
        let (mut undone, mut end) = (Vec::new(), self.pieces.len());
        while undone.len() < count && end > 0 {
            while self.unplayed.contains(&(end - 1)) {
                self.take_missing_snapshot();
            }
            let snapshot = self.snapshots.by_piece(end - 1).clone();
            let commands = Vec::from_iter(commands_in::<R>(&self.pieces[snapshot.piece..end]));
            let (mut track, mut accepted) = (Self::from_save(R::clone(&snapshot.state)), Vec::new());
            let until = commands.iter().rposition(is_action).map_or(0, |last| last + 1);
            for (index, command) in commands.into_iter().take(until).enumerate() {
                if track.play(&command, &mut drop).is_ok() && is_action(&command) {
                    accepted.push((command, snapshot.piece, index));
                }
            }
            undone.extend(accepted.into_iter().rev().take(count - undone.len()));
            end = snapshot.piece;
        }
        if let Some(&(_, piece, index)) = undone.last() {
            let snapshot = self.snapshots.by_piece(piece);
            let before = commands_in::<R>(&self.pieces[snapshot.piece..piece]);
            let mut track = self.at_snapshot(snapshot);
            before
                .chain(commands_in::<R>(&self.pieces[piece..]).take(index))
                .for_each(|it| _ = track.play(&it, &mut drop));
            *self = track;
        }
        undone.into_iter().rev().map(|(command, ..)| command).collect()
    }
}
