//! Writing files safely. A command claims its outputs before it starts work, and only a claimed [`Output`] can be
//! written. So no output can destroy an input, another output, a write-protected file or a file of another kind.

mod kind;
mod pending;

use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use blunderdark_core::Ruleset;
use blunderdark_data::Diagnostics;

use crate::{DataSource, file_error, has_extension, unwritable};

pub use self::{kind::OutputKind, pending::PendingFile};

/// The number of symbolic links that Linux follows before it reports a loop.
const MAX_LINKS: u8 = 40;

/// The files that one command reads and writes.
#[derive(Clone, Default)]
pub struct Outputs {
    /// The inputs, and the outputs that have already been claimed.
    protected: Vec<PathBuf>,
    /// The folders that game data is read from.
    data: Vec<PathBuf>,
    /// The names of the rulesets, which are also the keys of compiled data.
    rulesets: Vec<&'static str>,
}

impl Outputs {
    /// Starts with the files of the game data protected.
    pub fn protecting_data(data: &DataSource) -> Self {
        Self { rulesets: data.catalog.names(), ..Self::default() }.protecting(data.path.iter().chain(&data.patches))
    }

    /// Marks these paths as inputs, so that [`Outputs::claim`] refuses to overwrite them. A folder is assumed to be
    /// game data, and each ruleset's subfolder in it is protected.
    #[must_use]
    pub fn protecting(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        inputs.into_iter().for_each(|input| self.protect(input.as_ref()));
        self
    }

    fn protect(&mut self, input: &Path) {
        if input.is_dir() {
            self.data.extend(self.rulesets.iter().map(|name| resolved(&input.join(name))));
        } else {
            self.protected.push(resolved(input));
        }
    }

    /// Reserves a path for output. It fails if the path can't be written, or if writing would destroy anything but an
    /// earlier output of the same kind.
    pub fn claim(&mut self, path: &Path, kind: OutputKind) -> Result<Output, Diagnostics> {
        let output = Output { path: path.into(), target: resolved(path), kind, rulesets: self.rulesets.clone() };
        if output.is_stream() {
            return Ok(output);
        }
        if self.protected.iter().any(|protected| output.is(protected)) {
            return Err(file_error(path, "this command already reads or writes this file; choose another name"));
        }
        // The folder is checked as well as the target, since a link in the data's folder may point outside it.
        let folder = path.parent().map(|folder| resolved(&Path::new(".").join(folder))).unwrap_or_default();
        if self.data.iter().any(|data| output.target.starts_with(data) || folder.starts_with(data)) {
            return Err(file_error(path, "this is inside the game data that the command reads; choose another place"));
        }
        output.check()?;
        // Creating a pending file tests that the folder is writable, and dropping it leaves nothing behind.
        output.create()?;
        self.protected.push(output.target.clone());
        Ok(output)
    }

    /// Like [`Outputs::claim`], for an output that the user may not have asked for.
    pub fn claim_optional(&mut self, path: Option<&Path>, kind: OutputKind) -> Result<Option<Output>, Diagnostics> {
        path.map(|path| self.claim(path, kind)).transpose()
    }
}

/// A file that may be written.
#[derive(Clone)]
pub struct Output {
    /// The path as the user wrote it.
    path: PathBuf,
    /// The path with links resolved. Writing replaces a link's target and keeps the link.
    target: PathBuf,
    kind: OutputKind,
    rulesets: Vec<&'static str>,
}

impl Output {
    /// The path as the user wrote it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another path leads to this file, by any spelling or link.
    pub fn is(&self, other: &Path) -> bool {
        // Opening a pipe to compare it could block.
        let are_files = self.target.is_file() && other.is_file();
        if are_files {
            same_file::is_same_file(&self.target, other).unwrap_or(false)
        } else {
            self.target == resolved(other)
        }
    }

    /// Whether this is a pipe or a device, which is written to directly and never replaced.
    fn is_stream(&self) -> bool {
        self.path.exists() && !self.target.is_file() && !self.target.is_dir()
    }

    /// Fails unless the file that is there now, if any, may be replaced.
    fn check(&self) -> Result<(), Diagnostics> {
        let refuse = |why: &str| Err(file_error(&self.path, format_args!("{why}; choose another name")));
        let old = match fs::metadata(&self.target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            old => old.map_err(|error| unwritable(&self.path, &error))?,
        };
        if old.is_dir() {
            return refuse("this is a folder");
        }
        // Permissions are checked here because a rename would ignore them, and so would `open` for root.
        if old.permissions().readonly() {
            return refuse("this file is write-protected, so it is not replaced");
        }
        let file = fs::File::options().read(true).write(true).open(&self.target);
        let is_same_kind = file.and_then(|file| Ok(old.len() == 0 || self.kind.describes(file, &self.rulesets)?));
        if is_same_kind.map_err(|error| unwritable(&self.path, &error))? {
            return Ok(());
        }
        refuse(&format!("this is not {}, so it is not replaced", self.kind.noun()))
    }

    /// Starts writing the file. Nothing is replaced until the result is committed.
    pub fn create(&self) -> Result<PendingFile, Diagnostics> {
        PendingFile::of(self.clone())
    }

    /// Replaces the file atomically, so that a crash or a full disk leaves the old file as it was.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Diagnostics> {
        let mut pending = self.create()?;
        pending.add(bytes.as_ref());
        pending.commit()
    }

    /// Like [`Output::write`], for contents that are too large to hold in memory.
    pub fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostics> {
        let mut pending = self.create()?;
        fill(&mut pending).map_err(|error| unwritable(&self.path, &error))?;
        pending.commit()
    }

    /// Saves a game, as JSON if the file's extension is `.json` and otherwise in the compact form.
    pub fn save<R: Ruleset>(&self, state: &R) -> Result<(), Diagnostics> {
        let save = state.save();
        self.write(if has_extension(&self.path, "json") { save.to_json().into_bytes() } else { save.to_bytes() })
    }

    /// Deletes the earlier output, if there is one.
    pub fn remove(&self) -> Result<(), Diagnostics> {
        if !self.target.is_file() {
            return Ok(());
        }
        self.check()?;
        fs::remove_file(&self.target).map_err(|error| unwritable(&self.path, &error))
    }
}

/// An absolute path with no link and no `..` in it. Unlike [`fs::canonicalize`], this takes a path that does not exist yet.
fn resolved(path: &Path) -> PathBuf {
    fn follow(path: &Path, links: &mut u8) -> PathBuf {
        let (Some(folder), Some(last)) = (path.parent(), path.components().next_back()) else {
            return fs::canonicalize(path).unwrap_or_else(|_| path.into());
        };
        let folder = follow(folder, links);
        if last == Component::ParentDir {
            return folder.parent().unwrap_or(&folder).into();
        }
        let path = folder.join(last);
        match fs::read_link(&path) {
            Ok(target) if *links < MAX_LINKS => {
                *links += 1;
                follow(&folder.join(target), links)
            }
            // On a file system that ignores case, this gives the name as it is stored.
            _ => fs::canonicalize(&path).unwrap_or(path),
        }
    }
    follow(&std::path::absolute(path).unwrap_or_else(|_| path.into()), &mut 0)
}
