//! `results.jsonl`: an append-only file of keyed results. The work that fills it is deterministic, so an interrupted run
//! resumes by starting again and finding its earlier results here.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use blunderdark_data::Diagnostic;
use blunderdark_files::{escape_json, unreadable, unwritable};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value as Json;

use crate::Error;

pub const RESULTS: &str = "results.jsonl";
/// The size limit of the file, which is far above that of the largest run.
const MAX_BYTES: u64 = 2 << 30;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<T> {
    key: String,
    result: T,
}

pub fn to_line(key: &str, result: &impl Serialize) -> String {
    escape_json(&serde_json::to_string(&Line { key: key.into(), result }).unwrap_or_default()) + "\n"
}

pub struct Journal {
    path: PathBuf,
    file: Mutex<File>,
    /// The results that the file held when it was opened.
    pub earlier: BTreeMap<String, Json>,
    /// The length of the file up to its last whole line.
    length: u64,
}

impl Journal {
    /// Opens the file for reading alone.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(RESULTS);
        Self::of(File::open(&path).map_err(|error| unreadable(&path, &error))?, path)
    }

    /// Opens or creates the file, and locks it against other runs.
    pub fn lock(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(RESULTS);
        let file =
            fs::create_dir_all(folder).and_then(|()| File::options().read(true).append(true).create(true).open(&path));
        let file = file.map_err(|error| unwritable(&path, &error))?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(Error::in_file(folder, "another run is writing to this folder"));
        }
        Self::of(file, path)
    }

    fn of(file: File, path: PathBuf) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        (&file).take(MAX_BYTES).read_to_end(&mut bytes).map_err(|error| unreadable(&path, &error))?;
        // A crash can cut the last line short.
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let mut earlier = BTreeMap::new();
        let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).split(|&byte| byte == b'\n');
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            let Line { key, result } = serde_json::from_slice(line).map_err(|error| {
                Diagnostic::at(&path.display().to_string(), "", number, 1, format!("this is not a result: {error}"))
            })?;
            earlier.insert(key, result);
        }
        Ok(Self { path, file: Mutex::new(file), earlier, length: bytes.len() as u64 })
    }

    /// Prepares the file for appending. Unless the run `resumes`, what the file holds is dropped.
    pub fn begin(&mut self, resumes: bool) -> Result<(), Error> {
        if !resumes {
            (self.earlier, self.length) = Default::default();
        }
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        Ok(file.set_len(self.length).map_err(|error| unwritable(&self.path, &error))?)
    }

    /// The result that is stored under a key, or else that of `compute`, which is then stored. A result must hold no
    /// float, since JSON does not give every float back exactly.
    pub fn remember<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        compute: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(earlier) = self.earlier.get(key) {
            return self.parse(key, earlier);
        }
        let result = compute()?;
        let (line, mut file) = (to_line(key, &result), self.file.lock().unwrap_or_else(PoisonError::into_inner));
        file.write_all(line.as_bytes()).map_err(|error| unwritable(&self.path, &error))?;
        Ok(result)
    }

    pub fn parse<T: DeserializeOwned>(&self, key: &str, result: &Json) -> Result<T, Error> {
        T::deserialize(result).map_err(|error| Error::in_file(&self.path, format_args!("`{key}` is damaged: {error}")))
    }
}
