//! A run's stored results: its plan, and an append-only file with a line for each game. An interrupted run loses only
//! the games that were being played.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use blunderdark_data::{Diagnostic, read_text};
use blunderdark_files::{escape_json, unreadable, unwritable};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{
    Error,
    folder::{Folder, PLAN, RECORDS},
    plan::{MAX_GAMES, Plan, Shard, VERSION},
    record::Record,
    reuse,
    table::Table,
};

/// The size limit of a plan or a line, which is far above any real one.
const MAX_BYTES: u64 = 64 << 20;

/// The contents of `plan.json`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanFile {
    version: u32,
    shard: Shard,
    plan: Plan,
}

impl PlanFile {
    fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(PLAN);
        let text = read_text(&path, MAX_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let error_at = |error: serde_json::Error| {
            let message = format!("this is not the plan of a `balance` run: {error}");
            Diagnostic::at(&path.display().to_string(), text, error.line(), error.column(), message)
        };
        if let Some(version) = serde_json::from_str::<Json>(text).map_err(error_at)?["version"]
            .as_u64()
            .filter(|it| !(1..=u64::from(VERSION)).contains(it))
        {
            return Err(Error::in_file(
                &path,
                format_args!("this release reads versions 1 to {VERSION} of plans, not {version}"),
            ));
        }
        let plan_file: Self = serde_json::from_str(text).map_err(error_at)?;
        let is_sound = (1..=MAX_GAMES).contains(&plan_file.plan.games()) && plan_file.plan.is_consistent();
        is_sound.then_some(plan_file).ok_or_else(|| Error::in_file(&path, "this plan is damaged"))
    }
}

/// An open `games.jsonl`, with an index of its lines.
pub struct RecordStore {
    pub shard: Shard,
    path: PathBuf,
    file: File,
    /// The byte offset of each finished game's line.
    lines: BTreeMap<usize, u64>,
    /// The byte offset after the last complete line.
    end: u64,
}

impl RecordStore {
    /// Resumes the run in a folder if it has the same plan, and otherwise starts a new run there. The new run keeps
    /// those games of the old one that it would only play again.
    pub fn open(folder: &Folder, plan: &Plan, shard: Shard) -> Result<Self, Error> {
        let plan_file = PlanFile { version: VERSION, shard, plan: plan.clone() };
        let (store, carried) = Self::lock(folder, Some(&plan_file))?;
        folder.plan.write(json_line(&plan_file))?;
        let mut store = Self { shard, ..store };
        for line in carried.into_iter().flat_map(|file| BufReader::new(file).lines()) {
            let record = line.and_then(|line| Ok(serde_json::from_str::<Record>(&line)?));
            let record = record.map_err(|error| unreadable(&store.path, &error))?;
            if !store.lines.contains_key(&record.game) {
                store.add(&record)?;
            }
        }
        Ok(store)
    }

    /// Copies the records that the `next` run can reuse to a temporary file, since they may not fit in memory.
    fn carry_over(&self, old: &Plan, next: &PlanFile) -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        for record in self.records() {
            let carried = reuse::carried(old, &next.plan, &record?);
            for record in carried.iter().filter(|it| next.plan.shard_has(next.shard, it.game)) {
                file.write_all(json_line(record).as_bytes())?;
            }
        }
        file.rewind().map(|()| file)
    }

    /// Empties a folder, for a report that has no plan and no records.
    #[cfg(feature = "farm")]
    pub fn clear(folder: &Folder) -> Result<(), Error> {
        let _lock = Self::lock(folder, None)?;
        folder.plan.remove()?;
        Ok(folder.records.remove()?)
    }

    /// Fails if [`RecordStore::clear`] would, and changes nothing.
    #[cfg(feature = "farm")]
    pub fn check_finished(folder: &Folder) -> Result<(), Error> {
        if !(folder.plan.path().exists() && folder.records.path().exists()) {
            return Ok(());
        }
        let PlanFile { plan, shard, .. } = PlanFile::read(&folder.path)?;
        Self::read(&folder.path, &plan, shard)?.ensure_replaceable(&plan, folder)
    }

    /// Locks a folder, and keeps its records only if they belong to the `next` run. If they don't, it also returns
    /// those that can be carried over.
    fn lock(folder: &Folder, next: Option<&PlanFile>) -> Result<(Self, Option<File>), Error> {
        let path = folder.records.path().to_owned();
        let file = fs::create_dir_all(&folder.path)
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path));
        let file = file.map_err(|error| unwritable(&path, &error))?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(Error::in_file(&folder.path, "another run is writing to this folder"));
        }
        let mut store = Self { shard: Shard::WHOLE, path, file, lines: BTreeMap::new(), end: 0 };
        let (mut is_resumed, mut carried) = (false, None);
        if folder.plan.path().exists() {
            let earlier = PlanFile::read(&folder.path)?;
            store.shard = earlier.shard;
            store.index(&earlier.plan)?;
            is_resumed = next.is_some_and(|next| (earlier.shard, &earlier.plan) == (next.shard, &next.plan));
            if !is_resumed {
                store.ensure_replaceable(&earlier.plan, folder)?;
                // Reuse only saves time, so without room for a temporary file the games are played again.
                let next = next.filter(|next| reuse::are_alike(&earlier.plan, &next.plan));
                carried = next.and_then(|next| store.carry_over(&earlier.plan, next).ok());
            }
        } else if store.file.metadata().is_ok_and(|it| it.len() > 0) {
            return Err(Error::in_file(&store.path, "this is not from a `balance` run; choose another --out"));
        }
        if !is_resumed {
            folder.remove_report()?;
            (store.lines, store.end) = (BTreeMap::new(), 0);
        }
        store.file.set_len(store.end).map_err(|error| unwritable(&store.path, &error))?;
        Ok((store, carried))
    }

    /// A finished run may be replaced by another, but an unfinished run is never thrown away.
    fn ensure_replaceable(&self, plan: &Plan, folder: &Folder) -> Result<(), Error> {
        if self.lines.is_empty() || self.missing(plan).next().is_none() {
            return Ok(());
        }
        let message = "this holds another run, which is unfinished; finish it, delete it or choose another --out";
        Err(Error::in_file(&folder.path, message))
    }

    /// Builds the index of lines. A last line that a crash has cut short is left out.
    fn index(&mut self, plan: &Plan) -> Result<(), Error> {
        let (mut reader, name) = (BufReader::new(&self.file), self.path.display().to_string());
        for number in 1.. {
            let line = read_line(&mut reader).map_err(|error| unreadable(&self.path, &error))?;
            let error_at = |message: String| Diagnostic::at(&name, "", number, 1, message);
            match serde_json::from_slice::<Record>(&line) {
                _ if !line.ends_with(b"\n") && (line.len() as u64) < MAX_BYTES => break,
                _ if line.trim_ascii().is_empty() => {}
                Err(error) => return Err(error_at(format!("this is not the record of a game: {error}")).into()),
                Ok(Record { game, .. })
                    if !plan.shard_has(self.shard, game) || self.lines.insert(game, self.end).is_some() =>
                {
                    return Err(
                        error_at(format!("game {game} is there twice, or is not of shard {}", self.shard)).into()
                    );
                }
                Ok(_) => {}
            }
            self.end += line.len() as u64;
        }
        Ok(())
    }

    /// The shard's games that have no record yet.
    pub fn missing(&self, plan: &Plan) -> impl Iterator<Item = usize> {
        plan.games_of(self.shard).filter(|game| !self.lines.contains_key(game))
    }

    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        let line = json_line(record);
        self.file.write_all(line.as_bytes()).map_err(|error| unwritable(&self.path, &error))?;
        self.lines.insert(record.game, self.end);
        self.end += line.len() as u64;
        Ok(())
    }

    /// The records, in order of game number.
    fn records(&self) -> impl Iterator<Item = io::Result<Record>> {
        self.lines.values().map(|&start| {
            (&self.file).seek(SeekFrom::Start(start))?;
            Ok(serde_json::from_slice(&read_line(&mut BufReader::new(&self.file))?)?)
        })
    }

    /// Sorts the file by game number, so that its bytes don't depend on how the work was shared out, and reads it into
    /// a table.
    pub fn close(self, plan: &Plan, folder: &Folder) -> Result<Table, Error> {
        let mut table = Table::new(plan);
        folder.records.write_with(|file| {
            self.records().try_for_each(|record| {
                let record = record?;
                file.write_all(json_line(&record).as_bytes())?;
                table.add(plan, record);
                Ok(())
            })
        })?;
        Ok(table)
    }

    /// Copies the records of every shard of one run into a store in `out`. Nothing is written unless all are present.
    pub fn merge(folders: &[PathBuf], out: &Folder) -> Result<(Plan, Self), Error> {
        let PlanFile { plan, shard: Shard { of, .. }, .. } = PlanFile::read(&folders[0])?;
        let mut found = BTreeMap::new();
        for folder in folders {
            let PlanFile { plan: own, shard, .. } = PlanFile::read(folder)?;
            let first = folders[0].display();
            if let Some(what) = (shard.of != of).then(|| "number of shards".into()).or_else(|| mismatch(&plan, &own)) {
                return Err(Error::in_file(
                    folder,
                    format_args!("this is not of the same run as {first}: they differ in `{what}`"),
                ));
            }
            if let Some(duplicate) = found.insert(shard.number, folder) {
                return Err(Error::in_file(
                    folder,
                    format_args!("shard {shard} is given twice: {} is also that", duplicate.display()),
                ));
            }
            if let missing @ 1.. = Self::read(folder, &plan, shard)?.missing(&plan).count() {
                return Err(Error::in_file(
                    folder,
                    format_args!("shard {shard} lacks {missing} of its games; run it again to finish"),
                ));
            }
        }
        Shard::ensure_all(of, |number| found.contains_key(&number))?;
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

    fn read(folder: &Path, plan: &Plan, shard: Shard) -> Result<Self, Error> {
        let path = folder.join(RECORDS);
        let file = File::open(&path).map_err(|error| unreadable(&path, &error))?;
        let mut store = Self { shard, path, file, lines: BTreeMap::new(), end: 0 };
        store.index(plan).map(|()| store)
    }
}

/// The first field in which two plans differ.
fn mismatch(one: &Plan, other: &Plan) -> Option<String> {
    let [one, other] = [one, other].map(|plan| serde_json::to_value(plan).unwrap_or_default());
    one.as_object()?.iter().find(|(key, value)| other[key] != **value).map(|(key, _)| key.clone())
}

fn json_line(value: &impl Serialize) -> String {
    escape_json(&serde_json::to_string(value).unwrap_or_default()) + "\n"
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(MAX_BYTES).read_until(b'\n', &mut line).map(|_| line)
}
