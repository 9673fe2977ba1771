//! `diff`: where two games part.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Ruleset, Save, Span, Stepper, Ticks,
    replay::{Checkpoint, Divergence, Ending, Heading, Player},
};
use serde_json::json;

use crate::{
    data::DataOptions,
    files,
    load_notes::{FileNote, has_loss},
    log_file::HeldLog,
    run::{Game, Script},
    terminal::{Failure, Status, Terminal, columns, counted},
    verification::Verification,
};

/// Once two games have parted, fields differ by the hundred, and the first few say enough. `--json` has them all.
const FIELDS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// A log, a scenario or a save
    pub a: PathBuf,
    /// Another. A log is held against a save at the save's tick
    #[arg(required_unless_present_any = ["against", "reference"])]
    b: Option<PathBuf>,
    /// The second game's data: a folder or compiled file, or a patch (.yaml) to lay over the first's
    #[arg(long, value_name = "DIR|PATCH")]
    against: Option<PathBuf>,
    /// Play the second game by the reference stepper
    #[arg(long)]
    reference: bool,
}

enum Input<R: Ruleset> {
    /// With its verification, if it is a log.
    Played(Box<Game<R>>, Option<Verification>),
    Saved(Box<Save<R>>, R),
}

impl<R: Ruleset> Input<R> {
    fn read(path: &Path, content: Arc<R::Content>) -> Result<Self, Failure> {
        if files::is_save(path) {
            return files::load(path, content).map(|(save, state)| Self::Saved(Box::new(save), state));
        }
        let game = Script::<R>::read(path, content)?.into_game()?;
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

    fn log(&self) -> Option<(&HeldLog<R>, &Verification)> {
        if let Self::Played(game, Some(verification)) = self { Some((game.log.as_ref()?, verification)) } else { None }
    }

    /// Why the game that is compared here may not be the one in the file: up to a save's tick, or else to its end.
    fn doubt(&self, tick: Option<Ticks>) -> Option<String> {
        if self.saved().is_some_and(has_loss) {
            return Some("the loaded game lacks something that the save holds".into());
        }
        let (log, Verification { staleness, doubt, difference, ending, .. }) = self.log()?;
        let is_sound = match tick {
            Some(tick) => {
                let mut held =
                    log.transcript.checkpoints.iter().filter(|it| difference.is_none_or(|first| it.0 < first.line));
                difference.is_none_or(|it| it.recorded.tick > tick)
                    && (staleness.is_none() || held.any(|it| it.1.tick >= tick))
            }
            None => staleness.is_none() && difference.is_none() && !matches!(ending, Ending::Cut(_)),
        };
        doubt.clone().filter(|_| !is_sound)
    }

    /// Whether two files say that they hold one game, whatever becomes of it under this data.
    fn is_twin_of(&self, other: &Self) -> bool {
        if let (Self::Saved(one, _), Self::Saved(other, _)) = (self, other) {
            return json!(one)["game"] == json!(other)["game"];
        }
        let Some(((one, own), (other, theirs))) = self.log().zip(other.log()) else { return false };
        let last = |log: &HeldLog<R>| log.transcript.checkpoints.last().map(|it| it.1);
        let are_whole = [own.ending, theirs.ending] == [Ending::Checkpoint; 2];
        one.lines == other.lines || are_whole && hash_alike(one, other) && last(one) == last(other)
    }

    /// Against a save, a game counts only as it stands at that save's tick.
    fn into_lane(self, path: &Path, save: Option<&R>, stepper: Stepper) -> Result<Lane<R>, Failure> {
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
            _ => Err(Failure::about(path, format_args!("this game does not come to tick {tick}, where the save is"))),
        }
    }
}

type Lane<R> = (R, Stepper, Vec<(usize, <R as Ruleset>::Command)>);

pub fn diff<R: Ruleset>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (paths, content) = ([&options.a, options.b.as_ref().unwrap_or(&options.a)], data.content::<R>(terminal)?);
    let other = options.against.as_ref().map(|change| data.against(change).content::<R>(terminal)).transpose()?;
    let a = Input::<R>::read(paths[0], content.clone())?;
    let b = Input::<R>::read(paths[1], other.unwrap_or(content))?;
    let mut names = paths.map(|path| path.display().to_string());
    names[1].extend(options.against.iter().map(|change| format!(" under {}", change.display())));
    // With --reference alone, one file is read twice under the same data.
    let inputs = &[(&names[0], &a), (&names[1], &b)][..if names[0] == names[1] { 1 } else { 2 }];
    let mut load_notes = Vec::new();
    for (name, input) in inputs {
        let notes = FileNote::all_of(Path::new(name), input.first());
        notes.iter().for_each(|note| note.tell(terminal));
        load_notes.extend(notes);
        input.log().into_iter().for_each(|(_, verification)| _ = verification.tell(Path::new(name), terminal));
    }

    let save = a.saved().or(b.saved()).cloned();
    let verified = [&a, &b].map(|input| input.log().map(|(_, verification)| verification.is_verified()));
    let doubt =
        |&(name, input): &(&String, &Input<R>)| Some(format!("{name}: {}", input.doubt(save.as_ref().map(R::tick))?));
    let doubts = if a.is_twin_of(&b) { Vec::new() } else { inputs.iter().filter_map(doubt).collect() };
    let recorded = a.log().zip(b.log()).and_then(|((one, own), (other, theirs))| {
        // If both hold, their hashes differ only where their games do, or where they were taken at different commands of a tick.
        let may_disagree = hash_alike(one, other) && own.difference.or(theirs.difference).is_some();
        let both =
            may_disagree.then(|| first_disagreement(&one.transcript.checkpoints, &other.transcript.checkpoints))??;
        Some((both, [one, other].map(|log| log.transcript.heading.clone())))
    });

    let stepper = if options.reference { Stepper::Reference } else { Stepper::Fast };
    let lanes = [a.into_lane(paths[0], save.as_ref(), Stepper::Fast)?, b.into_lane(paths[1], save.as_ref(), stepper)?];
    let replayed =
        recorded.as_ref().map(|(both, headings)| [0, 1].map(|it| comes_to(&lanes[it], &headings[it], both[it].1)));
    let found = Divergence::find(lanes);
    // What was recorded comes first only if playing the two here shows nothing sooner.
    let recorded =
        recorded.map(|it| it.0).filter(|[(_, at), _]| found.as_ref().is_none_or(|found| found.tick > at.tick));

    names[1].extend(options.reference.then_some(" by reference"));
    recorded
        .into_iter()
        .zip(replayed)
        .for_each(|(recorded, holds)| tell_of_checkpoints(&names, recorded, holds, terminal));
    match &found {
        Some(found) => tell_of_divergence(&names, found, save.is_some(), terminal),
        None if recorded.is_some() => {}
        None if doubts.is_empty() => terminal.say("The two games are the same."),
        None => {
            terminal.say("No difference shows under this game data, but the files may hold different games.\n");
            doubts.iter().for_each(|doubt| terminal.say(format_args!("  {doubt}")));
        }
    }
    let checkpoints =
        recorded.map(|both| both.map(|(line, it)| json!({"line": line, "tick": it.tick, "hash": it.hash})));
    let is_same = found.is_none() && recorded.is_none() && doubts.is_empty();
    terminal.answer(&json!({
        "same": is_same, "games": names, "divergence": found, "checkpoints": checkpoints,
        "verified": verified, "doubts": doubts, "loadNotes": load_notes,
    }));
    Ok(if is_same { Status::Fine } else { Status::Found })
}

type Marked = (usize, Checkpoint);

/// Whether two logs would record one hash for one game, so that their hashes can be compared with each other.
fn hash_alike<R: Ruleset>(one: &HeldLog<R>, other: &HeldLog<R>) -> bool {
    let [one, other] = [one, other].map(|log| &log.transcript.heading);
    (one.revision(), one.fingerprint()) == (other.revision(), other.fingerprint())
}

/// Of the checkpoints at one tick, a log's first is the one that its commands of that tick are not in.
fn first_disagreement(one: &[Marked], other: &[Marked]) -> Option<[Marked; 2]> {
    let by_tick = |all: &[Marked]| {
        BTreeMap::from_iter(all.chunk_by(|a, b| a.1.tick == b.1.tick).map(|same| (same[0].1.tick, same.to_vec())))
    };
    let others = by_tick(other);
    by_tick(one).into_iter().find_map(|(tick, own)| {
        own.into_iter().zip(others.get(&tick)?).find(|(a, b)| a.1 != b.1).map(|(own, &other)| [own, other])
    })
}

/// Whether a game is at a checkpoint of its log, before or after any command of that tick.
fn comes_to<R: Ruleset>((first, _, commands): &Lane<R>, heading: &Heading<R>, at: Checkpoint) -> bool {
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

fn tell_of_checkpoints(names: &[String; 2], recorded: [Marked; 2], holds: [bool; 2], terminal: &mut Terminal) {
    terminal.say(format_args!(
        "The logs have the same commands up to tick {}, and record different hashes there.\n",
        recorded[0].1.tick
    ));
    let rows = names.iter().zip(recorded).zip(holds).map(|((name, (line, it)), holds)| {
        let verdict = if holds { "which is what those commands give" } else { "which they don't" };
        [format!("  {name}:{line}"), it.hash.to_string(), verdict.into()]
    });
    columns(&Vec::from_iter(rows)).into_iter().for_each(|line| terminal.say(line));
    terminal.say("\nTo see the fields, `diff` a log and a save that the other game made at that tick.");
}

fn tell_of_divergence(names: &[String; 2], found: &Divergence, is_of_a_save: bool, terminal: &mut Terminal) {
    let Divergence { tick, date, sides, fields, .. } = found;
    terminal.say(format_args!("The games {} at tick {tick}, {date}.", if is_of_a_save { "differ" } else { "part" }));
    for (name, side) in names.iter().zip(sides).filter(|_| sides.iter().any(|side| side.line.is_some())) {
        match (side.line, &side.command) {
            (Some(line), command) => {
                terminal.say(format_args!("\n{name}, line {line}: {}", command.as_deref().unwrap_or("a wait")))
            }
            (None, _) => terminal.say(format_args!("\n{name}: no command")),
        }
        side.events.iter().take(FIELDS_SHOWN).for_each(|event| terminal.say(format_args!("  {event}")));
    }
    let rows = fields.iter().take(FIELDS_SHOWN).map(|field| {
        let [a, b] = abridged(field.values.each_ref().map(|value| value.as_deref().unwrap_or("(none)")));
        [field.path.clone(), a, b]
    });
    let rows = Vec::from_iter([["Field", &names[0], &names[1]].map(String::from)].into_iter().chain(rows));
    terminal.say("");
    match fields.len() {
        0 => terminal.say("No field differs yet."),
        count => {
            columns(&rows).into_iter().for_each(|line| terminal.say(line));
            count
                .checked_sub(FIELDS_SHOWN + 1)
                .into_iter()
                .for_each(|more| terminal.say(format_args!("and {}", counted(more + 1, "more field"))));
        }
    }
}

/// Long values are shown from a little before where they differ.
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
