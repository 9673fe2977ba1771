//! `diff`: where two games part.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Ruleset, Span, Stepper,
    replay::{Checkpoint, Divergence, Player},
};
use serde_json::json;

use crate::{
    data::DataOptions,
    files,
    run::{Game, Script},
    terminal::{Failure, Status, Terminal, columns, counted},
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
    Played(Game<R>),
    Saved(R),
}

impl<R: Ruleset> Input<R> {
    fn read(path: &Path, content: Arc<R::Content>, terminal: &mut Terminal) -> Result<Self, Failure> {
        if files::is_save(path) {
            return Ok(Self::Saved(files::load(path, content)?.1));
        }
        let script = Script::read(path, content)?;
        if let Some(cause) = script.staleness() {
            terminal.remark(format_args!("warning: {} was {cause}, so its checkpoints are skipped", path.display()));
        }
        script.into_game().map(Self::Played)
    }

    fn saved(&self) -> Option<&R> {
        if let Self::Saved(state) = self { Some(state) } else { None }
    }

    /// Against a save, a game counts only as it stands at that save's tick.
    fn into_lane(self, path: &Path, save: Option<&R>, stepper: Stepper) -> Result<Lane<R>, Failure> {
        let (game, tick) = match (self, save) {
            (Self::Saved(state), _) => return Ok((state, stepper, Vec::new())),
            (Self::Played(game), None) => return Ok((game.first, stepper, game.commands)),
            (Self::Played(game), Some(save)) => (game, save.tick()),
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
    let a = Input::<R>::read(paths[0], content.clone(), terminal)?;
    let b = Input::<R>::read(paths[1], other.unwrap_or(content), terminal)?;
    let recorded = if let (Input::Played(a), Input::Played(b)) = (&a, &b) {
        first_disagreement(&a.checkpoints, &b.checkpoints)
    } else {
        None
    };

    let (save, stepper) =
        (a.saved().or(b.saved()).cloned(), if options.reference { Stepper::Reference } else { Stepper::Fast });
    let lanes = [a.into_lane(paths[0], save.as_ref(), Stepper::Fast)?, b.into_lane(paths[1], save.as_ref(), stepper)?];
    // What was recorded comes first only if playing the two here shows nothing sooner.
    let replayed = recorded.map(|[(_, at), _]| state_at(&lanes[0], at));
    let found = Divergence::find(lanes);
    let recorded = recorded.filter(|[(_, at), _]| found.as_ref().is_none_or(|found| found.tick > at.tick));

    let mut names = paths.map(|path| path.display().to_string());
    names[1].extend(options.against.iter().map(|change| format!(" under {}", change.display())));
    names[1].extend(options.reference.then_some(" by reference"));
    recorded
        .into_iter()
        .zip(replayed)
        .for_each(|(recorded, here)| tell_of_checkpoints(&names, recorded, here, terminal));
    match &found {
        Some(found) => tell_of_divergence(&names, found, save.is_some(), terminal),
        None if recorded.is_none() => terminal.say("The two games are the same."),
        None => {}
    }
    let checkpoints =
        recorded.map(|both| both.map(|(line, it)| json!({"line": line, "tick": it.tick, "hash": it.hash})));
    let is_same = found.is_none() && recorded.is_none();
    terminal.answer(&json!({"same": is_same, "games": names, "divergence": found, "checkpoints": checkpoints}));
    Ok(if is_same { Status::Fine } else { Status::Found })
}

type Marked = (usize, Checkpoint);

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

/// The hashes that a game has at a checkpoint's tick, before and after each command there.
fn state_at<R: Ruleset>((first, _, commands): &Lane<R>, at: Checkpoint) -> Vec<Checkpoint> {
    let (mut player, mut seen) = (Player::new(first.clone()).until(Span::ticks(at.tick.0)), Vec::new());
    for (_, command) in commands {
        seen.extend(
            (player.state().tick() == at.tick && !player.has_stopped()).then(|| Checkpoint::of(player.state())),
        );
        let _ = player.play(command, &mut ());
    }
    seen.into_iter().chain([Checkpoint::of(player.state())]).collect()
}

fn tell_of_checkpoints(names: &[String; 2], recorded: [Marked; 2], here: Vec<Checkpoint>, terminal: &mut Terminal) {
    terminal.say(format_args!(
        "The logs have the same commands up to tick {}, and record different hashes there.\n",
        recorded[0].1.tick
    ));
    let rows = names.iter().zip(recorded).map(|(name, (line, it))| {
        let verdict = if here.contains(&it) { "which is what those commands give" } else { "which they don't" };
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
