//! A run's folder: its plan, and a line for each game, written as the game ends. An interrupted run loses only the games
//! that were being played.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use blunderdark_data::{Diagnostic, read_text};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{
    folder::{Folder, JOURNAL, PLAN},
    game::Record,
    plan::{MOST_GAMES, Plan, Shard, VERSION},
    table::Table,
};
use crate::{
    files::{unreadable, unwritable},
    terminal::{Failure, escaped},
};

/// Far above any real plan or line.
const LARGEST: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    version: u32,
    shard: Shard,
    plan: Plan,
}

impl Heading {
    fn read(folder: &Path) -> Result<Self, Failure> {
        let path = folder.join(PLAN);
        let text = read_text(&path, LARGEST)?;
        let text = text.trim_start_matches('\u{feff}');
        let fault = |error: serde_json::Error| {
            let message = format!("this is not the plan of a `balance` run: {error}");
            Diagnostic::at(&path.display().to_string(), text, error.line(), error.column(), message)
        };
        if let Some(version) = serde_json::from_str::<Json>(text).map_err(fault)?["version"]
            .as_u64()
            .filter(|&it| it != u64::from(VERSION))
        {
            return Err(Failure::about(
                &path,
                format_args!("this release reads version {VERSION} of plans, not {version}"),
            ));
        }
        let heading: Self = serde_json::from_str(text).map_err(fault)?;
        let is_sound = (1..=MOST_GAMES).contains(&heading.plan.games()) && heading.plan.is_consistent();
        is_sound.then_some(heading).ok_or_else(|| Failure::about(&path, "this plan is damaged"))
    }
}

pub struct Journal {
    pub shard: Shard,
    path: PathBuf,
    file: File,
    /// Where the line of each finished game begins.
    lines: BTreeMap<usize, u64>,
    /// Where the last whole line ends.
    end: u64,
}

impl Journal {
    /// Takes up the run in a folder if it is of the same plan, and otherwise begins one there.
    pub fn open(folder: &Folder, plan: &Plan, shard: Shard) -> Result<Self, Failure> {
        let heading = Heading { version: VERSION, shard, plan: plan.clone() };
        let journal = Self::take_over(folder, Some(&heading))?;
        folder.plan.write(json_line(&heading))?;
        Ok(Self { shard, ..journal })
    }

    /// Empties a folder for a report that has no plan and no journal.
    pub fn clear(folder: &Folder) -> Result<(), Failure> {
        let _lock = Self::take_over(folder, None)?;
        folder.plan.remove()?;
        folder.journal.remove()
    }

    /// Refuses a folder that [`Journal::clear`] would refuse, and changes nothing.
    pub fn check_finished(folder: &Folder) -> Result<(), Failure> {
        if !(folder.plan.path().exists() && folder.journal.path().exists()) {
            return Ok(());
        }
        let Heading { plan, shard, .. } = Heading::read(&folder.path)?;
        Self::read(&folder.path, &plan, shard)?.makes_way(&plan, folder)
    }

    /// Locks a folder, and keeps its games only if they are of the `next` run.
    fn take_over(folder: &Folder, next: Option<&Heading>) -> Result<Self, Failure> {
        let path = folder.journal.path().to_owned();
        let file = fs::create_dir_all(&folder.path)
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path));
        let file = file.map_err(|error| unwritable(&path, &error))?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(Failure::about(&folder.path, "another run is writing to this folder"));
        }
        let mut journal = Self { shard: Shard::WHOLE, path, file, lines: BTreeMap::new(), end: 0 };
        let mut is_resumed = false;
        if folder.plan.path().exists() {
            let earlier = Heading::read(&folder.path)?;
            journal.shard = earlier.shard;
            journal.index(&earlier.plan)?;
            is_resumed = next.is_some_and(|next| (earlier.shard, &earlier.plan) == (next.shard, &next.plan));
            if !is_resumed {
                journal.makes_way(&earlier.plan, folder)?;
            }
        } else if journal.file.metadata().is_ok_and(|it| it.len() > 0) {
            return Err(Failure::about(&journal.path, "this is not from a `balance` run; choose another --out"));
        }
        if !is_resumed {
            folder.remove_report()?;
            (journal.lines, journal.end) = (BTreeMap::new(), 0);
        }
        journal.file.set_len(journal.end).map_err(|error| unwritable(&journal.path, &error))?;
        Ok(journal)
    }

    /// A finished run makes way for another, but one that is unfinished is never thrown away.
    fn makes_way(&self, plan: &Plan, folder: &Folder) -> Result<(), Failure> {
        if self.lines.is_empty() || self.missing(plan).next().is_none() {
            return Ok(());
        }
        let message = "this holds another run, which is unfinished; finish it, delete it or choose another --out";
        Err(Failure::about(&folder.path, message))
    }

    /// Finds each game's line. A last line that a crash has cut short is left out.
    fn index(&mut self, plan: &Plan) -> Result<(), Failure> {
        let (mut reader, name) = (BufReader::new(&self.file), self.path.display().to_string());
        for number in 1.. {
            let line = read_line(&mut reader).map_err(|error| unreadable(&self.path, &error))?;
            let fault = |message: String| Diagnostic::at(&name, "", number, 1, message);
            match serde_json::from_slice::<Record>(&line) {
                _ if !line.ends_with(b"\n") && (line.len() as u64) < LARGEST => break,
                _ if line.trim_ascii().is_empty() => {}
                Err(error) => return Err(fault(format!("this is not the record of a game: {error}")).into()),
                Ok(Record { game, .. })
                    if !plan.is_in(self.shard, game) || self.lines.insert(game, self.end).is_some() =>
                {
                    return Err(fault(format!("game {game} is there twice, or is not of shard {}", self.shard)).into());
                }
                Ok(_) => {}
            }
            self.end += line.len() as u64;
        }
        Ok(())
    }

    pub fn missing(&self, plan: &Plan) -> impl Iterator<Item = usize> {
        plan.games_of(self.shard).filter(|game| !self.lines.contains_key(game))
    }

    pub fn add(&mut self, record: &Record) -> Result<(), Failure> {
        let line = json_line(record);
        self.file.write_all(line.as_bytes()).map_err(|error| unwritable(&self.path, &error))?;
        self.lines.insert(record.game, self.end);
        self.end += line.len() as u64;
        Ok(())
    }

    /// In order of their games.
    fn records(&self) -> impl Iterator<Item = io::Result<Record>> {
        self.lines.values().map(|&start| {
            (&self.file).seek(SeekFrom::Start(start))?;
            Ok(serde_json::from_slice(&read_line(&mut BufReader::new(&self.file))?)?)
        })
    }

    /// Puts the lines in order, so that the file does not tell how the work was shared out, and reads them.
    pub fn close(self, plan: &Plan, folder: &Folder) -> Result<Table, Failure> {
        let mut table = Table::new(plan);
        folder.journal.write_with(|file| {
            self.records().try_for_each(|record| {
                let record = record?;
                file.write_all(json_line(&record).as_bytes())?;
                table.add(plan, record);
                Ok(())
            })
        })?;
        Ok(table)
    }

    /// The games of every shard of one run, as a journal in `out`. Nothing is written unless all are there.
    pub fn merge(folders: &[PathBuf], out: &Folder) -> Result<(Plan, Self), Failure> {
        let Heading { plan, shard: Shard { of, .. }, .. } = Heading::read(&folders[0])?;
        let mut found = BTreeMap::new();
        for folder in folders {
            let Heading { plan: own, shard, .. } = Heading::read(folder)?;
            let first = folders[0].display();
            if let Some(what) = (shard.of != of).then(|| "number of shards".into()).or_else(|| mismatch(&plan, &own)) {
                return Err(Failure::about(
                    folder,
                    format_args!("this is not of the same run as {first}: they differ in `{what}`"),
                ));
            }
            if let Some(twin) = found.insert(shard.number, folder) {
                return Err(Failure::about(
                    folder,
                    format_args!("shard {shard} is given twice: {} is also that", twin.display()),
                ));
            }
            if let missing @ 1.. = Self::read(folder, &plan, shard)?.missing(&plan).count() {
                return Err(Failure::about(
                    folder,
                    format_args!("shard {shard} lacks {missing} of its games; run it again to finish"),
                ));
            }
        }
        let absent: Vec<_> =
            (1..=of).filter(|it| !found.contains_key(it)).take(20).map(|it| format!("{it}/{of}")).collect();
        if !absent.is_empty() {
            return Err(Failure::Usage(format!("shards are missing: {}", absent.join(", "))));
        }
        let mut whole = Self::open(out, &plan, Shard::WHOLE)?;
        for (number, folder) in found {
            let shard = Self::read(folder, &plan, Shard { number, of })?;
            for record in shard.records() {
                let record = record.map_err(|error| unreadable(&shard.path, &error))?;
                if !whole.lines.contains_key(&record.game) {
                    whole.add(&record)?;
                }
            }
        }
        Ok((plan, whole))
    }

    fn read(folder: &Path, plan: &Plan, shard: Shard) -> Result<Self, Failure> {
        let path = folder.join(JOURNAL);
        let file = File::open(&path).map_err(|error| unreadable(&path, &error))?;
        let mut journal = Self { shard, path, file, lines: BTreeMap::new(), end: 0 };
        journal.index(plan).map(|()| journal)
    }
}

/// The first field in which two plans differ.
fn mismatch(one: &Plan, other: &Plan) -> Option<String> {
    let [one, other] = [one, other].map(|plan| serde_json::to_value(plan).unwrap_or_default());
    one.as_object()?.iter().find(|(key, value)| other[key] != **value).map(|(key, _)| key.clone())
}

fn json_line(value: &impl Serialize) -> String {
    escaped(&serde_json::to_string(value).unwrap_or_default()) + "\n"
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(LARGEST).read_until(b'\n', &mut line).map(|_| line)
}
