//! `diff`: finds where two games first differ.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Ruleset, Save, Span, Stepper, Ticks,
    replay::{Checkpoint, Consequence, Divergence, Ending, Heading, Player, Side},
};
use blunderdark_files::{
    DataSource, FileNote, LoadedLog, Verification, columns, counted, has_loss, is_save, load_save,
};
use serde_json::{Value as Json, json};

use crate::{
    run::{LoadedGame, Script},
    terminal::{Failure, Status, Terminal},
};

/// Hundreds of fields may differ, and the first few say enough. `--json` has them all.
const FIELDS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// A log, a scenario or a save
    pub a: PathBuf,
    /// A second log, scenario or save. A log is compared with a save at the save's tick
    #[arg(required_unless_present_any = ["against", "reference"])]
    b: Option<PathBuf>,
    /// The second game's data: a folder or compiled file, or a patch (.yaml) to apply to the first game's data
    #[arg(long, value_name = "DIR|PATCH")]
    against: Option<PathBuf>,
    /// Play the second game with the reference stepper
    #[arg(long)]
    reference: bool,
}

enum Input<R: Ruleset> {
    /// A scenario, or a log with its verification.
    Played(Box<LoadedGame<R>>, Option<Verification>),
    Saved(Box<Save<R>>, R),
}

impl<R: Ruleset> Input<R> {
    fn read(path: &Path, content: Arc<R::Content>) -> Result<Self, Failure> {
        if is_save(path) {
            let (save, state) = load_save(path, content)?;
            return Ok(Self::Saved(Box::new(save), state));
        }
        let game = Script::<R>::read(path, content)?.load()?;
        let verification = game.log.as_ref().map(|log| log.verify(&game.first));
        Ok(Self::Played(Box::new(game), verification))
    }

    fn first(&self) -> &R {
        match self {
            Self::Played(game, _) => &game.first,
            Self::Saved(_, state) => state,
        }
    }

    fn saved(&self) -> Option<&R> {
        if let Self::Saved(_, state) = self { Some(state) } else { None }
    }

    fn log(&self) -> Option<(&LoadedLog<R>, &Verification)> {
        if let Self::Played(game, Some(verification)) = self { Some((game.log.as_ref()?, verification)) } else { None }
    }

    /// Why the game that is compared may not be the one that the file recorded. Only the part up to `tick` counts, if
    /// that is given.
    fn doubt(&self, tick: Option<Ticks>) -> Option<String> {
        if self.saved().is_some_and(has_loss) {
            return Some("the loaded game lacks something that the save holds".into());
        }
        let (log, Verification { staleness, why_unverified, difference, ending, .. }) = self.log()?;
        let is_reliable = match tick {
            Some(tick) => {
                let mut held =
                    log.transcript.checkpoints.iter().filter(|it| difference.is_none_or(|first| it.0 < first.line));
                difference.is_none_or(|it| it.recorded.tick > tick)
                    && (staleness.is_none() || held.any(|it| it.1.tick >= tick))
            }
            None => staleness.is_none() && difference.is_none() && !matches!(ending, Ending::Cut(_)),
        };
        why_unverified.clone().filter(|_| !is_reliable)
    }

    /// Whether both files record the same game, whatever becomes of that game under the current data.
    fn claims_same_game_as(&self, other: &Self) -> bool {
        if let (Self::Saved(one, _), Self::Saved(other, _)) = (self, other) {
            return game_in(&one.to_json()) == game_in(&other.to_json());
        }
        let Some(((one, own), (other, theirs))) = self.log().zip(other.log()) else { return false };
        let last = |log: &LoadedLog<R>| log.transcript.checkpoints.last().map(|it| it.1);
        let are_whole = [own.ending, theirs.ending] == [Ending::Checkpoint; 2];
        one.lines == other.lines || are_whole && have_comparable_hashes(one, other) && last(one) == last(other)
    }

    /// Prepares a game for comparison. If the other file is a `save`, the game is first played up to that save's tick.
    fn into_comparable(self, path: &Path, save: Option<&R>, stepper: Stepper) -> Result<Comparable<R>, Failure> {
        let (game, tick) = match (self, save) {
            (Self::Saved(_, state), _) => return Ok((state, stepper, Vec::new())),
            (Self::Played(game, _), None) => return Ok((game.first, stepper, game.commands)),
            (Self::Played(game, _), Some(save)) => (*game, save.tick()),
        };
        let mut player = Player::new(game.first).stepping(stepper).until(Span::ticks(tick.0));
        // A refusal is part of the game.
        game.commands.iter().for_each(|(_, command)| _ = player.play(command, &mut ()));
        match player.finish().0 {
            state if state.tick() == tick => Ok((state, stepper, Vec::new())),
            _ => Err(Failure::in_file(path, format_args!("this game does not come to tick {tick}, where the save is"))),
        }
    }
}

/// The `game` of a save in JSON, which leaves out the revision and the fingerprint that it was saved with.
fn game_in(save: &str) -> Json {
    serde_json::from_str::<Json>(save).unwrap_or_default()["game"].take()
}

/// A game's first state, its stepper, and its commands with their lines.
type Comparable<R> = (R, Stepper, Vec<(usize, <R as Ruleset>::Command)>);

pub fn diff<R: Ruleset>(options: &Options, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (paths, content) =
        ([&options.a, options.b.as_ref().unwrap_or(&options.a)], data.content::<R>(&mut terminal.warn_once())?);
    let other = options
        .against
        .as_ref()
        .map(|change| data.changed_by(change).content::<R>(&mut terminal.warn_once()))
        .transpose()?;
    let a = Input::<R>::read(paths[0], content.clone())?;
    let b = Input::<R>::read(paths[1], other.unwrap_or(content))?;
    let mut names = paths.map(|path| path.display().to_string());
    names[1].extend(options.against.iter().map(|change| format!(" under {}", change.display())));
    // With --reference alone, one file is read twice under the same data.
    let inputs = &[(&names[0], &a), (&names[1], &b)][..if names[0] == names[1] { 1 } else { 2 }];
    let mut load_notes = Vec::new();
    for (name, input) in inputs {
        let notes = FileNote::all_of(Path::new(name), input.first().load_notes());
        notes.iter().for_each(|note| terminal.eprint(note));
        load_notes.extend(notes);
        input
            .log()
            .into_iter()
            .for_each(|(_, verification)| _ = terminal.report_verification(Path::new(name), verification));
    }

    let save = a.saved().or(b.saved()).cloned();
    let verified = [&a, &b].map(|input| input.log().map(|(_, verification)| verification.is_verified()));
    let doubt =
        |&(name, input): &(&String, &Input<R>)| Some(format!("{name}: {}", input.doubt(save.as_ref().map(R::tick))?));
    let doubts = if a.claims_same_game_as(&b) { Vec::new() } else { inputs.iter().filter_map(doubt).collect() };
    let recorded = a.log().zip(b.log()).and_then(|((one, own), (other, theirs))| {
        // If both logs verify, their hashes differ only where their games do, or where they were taken at different
        // commands of one tick.
        let may_disagree = have_comparable_hashes(one, other) && own.difference.or(theirs.difference).is_some();
        let both =
            may_disagree.then(|| first_disagreement(&one.transcript.checkpoints, &other.transcript.checkpoints))??;
        Some((both, [one, other].map(|log| log.transcript.heading.clone())))
    });

    let stepper = if options.reference { Stepper::Reference } else { Stepper::Fast };
    let games = [
        a.into_comparable(paths[0], save.as_ref(), Stepper::Fast)?,
        b.into_comparable(paths[1], save.as_ref(), stepper)?,
    ];
    let replayed = recorded
        .as_ref()
        .map(|(both, headers)| [0, 1].map(|it| reaches_checkpoint(&games[it], &headers[it], both[it].1)));
    let found = Divergence::find(games.clone());
    // Saves have no events, and a run with the reference stepper is after the exact fault.
    let has_consequences = found.is_some() && save.is_none() && !options.reference;
    let consequence = has_consequences.then(|| Consequence::find(games)).flatten();
    // Report the recorded checkpoints only if replaying the two games shows no earlier difference.
    let recorded =
        recorded.map(|it| it.0).filter(|[(_, at), _]| found.as_ref().is_none_or(|found| found.tick > at.tick));

    names[1].extend(options.reference.then_some(" by reference"));
    recorded
        .into_iter()
        .zip(replayed)
        .for_each(|(recorded, holds)| print_checkpoints(&names, recorded, holds, terminal));
    match &found {
        Some(found) => print_divergence(&names, found, save.is_some(), terminal),
        None if recorded.is_some() => {}
        None if doubts.is_empty() => terminal.print("The two games are the same."),
        None => {
            terminal.print("No difference shows under this game data, but the files may hold different games.\n");
            doubts.iter().for_each(|doubt| terminal.print(format_args!("  {doubt}")));
        }
    }
    match &consequence {
        Some(Consequence { tick, date, sides, .. }) => {
            terminal.print(format_args!(
                "\nThe first consequence is at tick {tick}, {date}, where only one game has these events."
            ));
            names
                .iter()
                .zip(sides)
                .filter(|(_, side)| side.line.is_some())
                .for_each(|(name, side)| print_side(name, side, terminal));
        }
        None if has_consequences => {
            terminal.print("\nThere is no consequence: the same things happen at the same times.")
        }
        None => {}
    }
    let checkpoints =
        recorded.map(|both| both.map(|(line, it)| json!({"line": line, "tick": it.tick, "hash": it.hash})));
    let is_same = found.is_none() && recorded.is_none() && doubts.is_empty();
    terminal.print_json(&json!({
        "same": is_same, "games": names, "divergence": found, "consequence": consequence,
        "checkpoints": checkpoints, "verified": verified, "doubts": doubts, "loadNotes": load_notes,
    }));
    Ok(if is_same { Status::Success } else { Status::Found })
}

/// A checkpoint with its line in the log.
type NumberedCheckpoint = (usize, Checkpoint);

/// Whether two logs would record the same hash for the same game.
fn have_comparable_hashes<R: Ruleset>(one: &LoadedLog<R>, other: &LoadedLog<R>) -> bool {
    let [one, other] = [one, other].map(|log| &log.transcript.heading);
    (one.revision(), one.fingerprint()) == (other.revision(), other.fingerprint())
}

/// The first pair of checkpoints that have the same tick and different hashes. Several at one tick are paired in order,
/// since the first comes before that tick's commands and the last after them.
fn first_disagreement(one: &[NumberedCheckpoint], other: &[NumberedCheckpoint]) -> Option<[NumberedCheckpoint; 2]> {
    let by_tick = |all: &[NumberedCheckpoint]| {
        BTreeMap::from_iter(all.chunk_by(|a, b| a.1.tick == b.1.tick).map(|same| (same[0].1.tick, same.to_vec())))
    };
    let others = by_tick(other);
    by_tick(one).into_iter().find_map(|(tick, own)| {
        own.into_iter().zip(others.get(&tick)?).find(|(a, b)| a.1 != b.1).map(|(own, &other)| [own, other])
    })
}

/// Whether a game matches a checkpoint of its log, before or after any command of that tick.
fn reaches_checkpoint<R: Ruleset>((first, _, commands): &Comparable<R>, heading: &Heading<R>, at: Checkpoint) -> bool {
    let mut player = Player::new(first.clone()).until(Span::ticks(at.tick.0));
    let is_there = |player: &Player<R>| player.state().tick() == at.tick && heading.matches(at, player.state());
    for (_, command) in commands {
        if player.has_stopped() || is_there(&player) {
            break;
        }
        let _ = player.play(command, &mut ());
    }
    is_there(&player)
}

fn print_checkpoints(
    names: &[String; 2],
    recorded: [NumberedCheckpoint; 2],
    holds: [bool; 2],
    terminal: &mut Terminal,
) {
    terminal.print(format_args!(
        "The logs have the same commands up to tick {}, and record different hashes there.\n",
        recorded[0].1.tick
    ));
    let rows = names.iter().zip(recorded).zip(holds).map(|((name, (line, it)), holds)| {
        let result = if holds { "which is what those commands give" } else { "which they don't" };
        [format!("  {name}:{line}"), it.hash.to_string(), result.into()]
    });
    columns(&Vec::from_iter(rows)).into_iter().for_each(|line| terminal.print(line));
    terminal.print("\nTo see the fields, `diff` a log and a save that the other game made at that tick.");
}

fn print_divergence(names: &[String; 2], found: &Divergence, is_of_a_save: bool, terminal: &mut Terminal) {
    let Divergence { tick, date, sides, fields, .. } = found;
    terminal.print(format_args!("The games {} at tick {tick}, {date}.", if is_of_a_save { "differ" } else { "part" }));
    for (name, side) in names.iter().zip(sides).filter(|_| sides.iter().any(|side| side.line.is_some())) {
        print_side(name, side, terminal);
    }
    let rows = fields.iter().take(FIELDS_SHOWN).map(|field| {
        let [a, b] = abridged(field.values.each_ref().map(|value| value.as_deref().unwrap_or("(none)")));
        [field.path.clone(), a, b]
    });
    let rows = Vec::from_iter([["Field", &names[0], &names[1]].map(String::from)].into_iter().chain(rows));
    terminal.print("");
    match fields.len() {
        0 => terminal.print("No field differs yet."),
        count => {
            columns(&rows).into_iter().for_each(|line| terminal.print(line));
            count
                .checked_sub(FIELDS_SHOWN + 1)
                .into_iter()
                .for_each(|more| terminal.print(format_args!("and {}", counted(more + 1, "more field"))));
        }
    }
}

fn print_side(name: &str, side: &Side, terminal: &mut Terminal) {
    match side.line {
        Some(line) => {
            terminal.print(format_args!("\n{name}, line {line}: {}", side.command.as_deref().unwrap_or("a wait")))
        }
        None => terminal.print(format_args!("\n{name}: no command")),
    }
    side.events.iter().take(FIELDS_SHOWN).for_each(|event| terminal.print(format_args!("  {event}")));
}

/// Shortens two long values, starting a little before where they differ.
fn abridged(values: [&str; 2]) -> [String; 2] {
    const WIDTH: usize = 40;
    let shared = values[0].chars().zip(values[1].chars()).take_while(|(a, b)| a == b).count();
    let skipped = if shared > WIDTH / 2 { shared - WIDTH / 8 } else { 0 };
    values.map(|value| {
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let shown: String = value.chars().skip(skipped).take(WIDTH).collect();
        format!("{}{shown}{}", dots(skipped > 0), dots(value.chars().count() > skipped + WIDTH))
    })
}
