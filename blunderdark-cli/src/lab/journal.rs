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
    game::Record,
    plan::{MOST_GAMES, Plan, Shard, VERSION},
    table::Table,
};
use crate::{
    files::{self, unreadable, unwritable},
    terminal::Failure,
};

pub const FILES: [&str; 2] = ["plan.json", "games.jsonl"];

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
        let path = folder.join(FILES[0]);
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
    /// Takes up the run in a folder if it is of the same plan, and otherwise begins one there. A finished run makes way
    /// for another, but one that is unfinished is never thrown away.
    pub fn open(folder: &Path, plan: &Plan, shard: Shard) -> Result<Self, Failure> {
        let path = folder.join(FILES[1]);
        let file =
            fs::create_dir_all(folder).and_then(|()| File::options().read(true).append(true).create(true).open(&path));
        let file = file.map_err(|error| unwritable(&path, &error))?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(Failure::about(folder, "another run is writing to this folder"));
        }
        let mut journal = Self { shard, path, file, lines: BTreeMap::new(), end: 0 };
        if folder.join(FILES[0]).exists() {
            let earlier = Heading::read(folder)?;
            journal.shard = earlier.shard;
            journal.index(&earlier.plan)?;
            if (earlier.shard, &earlier.plan) != (shard, plan) {
                if !journal.lines.is_empty() && journal.missing(&earlier.plan).next().is_some() {
                    let message =
                        "this holds another run, which is unfinished; finish it, delete it or choose another --out";
                    return Err(Failure::about(folder, message));
                }
                (journal.shard, journal.lines, journal.end) = (shard, BTreeMap::new(), 0);
            }
        } else if journal.file.metadata().is_ok_and(|it| it.len() > 0) {
            return Err(Failure::about(&journal.path, "this is not from a `balance` run; choose another --out"));
        }
        journal.file.set_len(journal.end).map_err(|error| unwritable(&journal.path, &error))?;
        let heading = Heading { version: VERSION, shard, plan: plan.clone() };
        files::write(&folder.join(FILES[0]), (serde_json::to_string(&heading).unwrap_or_default() + "\n").as_bytes())?;
        Ok(journal)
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
        let line = serde_json::to_string(record).unwrap_or_default() + "\n";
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
    pub fn close(self, plan: &Plan) -> Result<Table, Failure> {
        let mut table = Table::new(plan);
        files::write_with(&self.path, |file| {
            self.records().try_for_each(|record| {
                let record = record?;
                serde_json::to_writer(&mut *file, &record)?;
                table.add(plan, record);
                file.write_all(b"\n")
            })
        })?;
        Ok(table)
    }

    /// The games of every shard of one run, as a journal in `out`. Nothing is written unless all are there.
    pub fn merge(folders: &[PathBuf], out: &Path) -> Result<(Plan, Self), Failure> {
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
        let path = folder.join(FILES[1]);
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

fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(LARGEST).read_until(b'\n', &mut line).map(|_| line)
}
