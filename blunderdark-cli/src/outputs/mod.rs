//! Every file that a command writes. A command claims its outputs before it starts work, and only a claimed [`Output`] can be
//! written. So none destroys an input, another output, a write-protected file or a file of another kind.

mod draft;
mod kind;

use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use blunderdark_core::Ruleset;

pub use self::{draft::Draft, kind::Kind};
use crate::{
    files::{has_extension, unwritable},
    terminal::Failure,
    which::Which,
};

/// What Linux follows before it reports a loop.
const MOST_LINKS: u8 = 40;

/// The files that one command reads and writes.
#[derive(Clone, Default)]
pub struct Outputs {
    /// Inputs, and the outputs that have been claimed.
    taken: Vec<PathBuf>,
    /// The folders that game data is read from.
    data: Vec<PathBuf>,
}

impl Outputs {
    /// Protects these inputs from every later claim. A folder is one of game data.
    #[must_use]
    pub fn apart_from(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        for input in inputs {
            match input.as_ref() {
                folder if folder.is_dir() => self.data.extend(Which::ALL.map(|it| resolved(&folder.join(it.name())))),
                file => self.taken.push(resolved(file)),
            }
        }
        self
    }

    /// Refuses a path that can't be written, or where writing would destroy anything but an earlier output of this kind.
    pub fn claim(&mut self, path: &Path, kind: Kind) -> Result<Output, Failure> {
        let output = Output { path: path.into(), target: resolved(path), kind };
        if output.is_stream() {
            return Ok(output);
        }
        if self.taken.iter().any(|taken| output.is(taken)) {
            return Err(Failure::about(path, "this command already reads or writes this file; choose another name"));
        }
        // A link in the data's folder may lead out of it.
        let folder = path.parent().map(|folder| resolved(&Path::new(".").join(folder))).unwrap_or_default();
        if self.data.iter().any(|data| output.target.starts_with(data) || folder.starts_with(data)) {
            return Err(Failure::about(
                path,
                "this is inside the game data that the command reads; choose another place",
            ));
        }
        output.check()?;
        // A draft that is dropped leaves nothing, and shows that the folder can be written to.
        output.draft()?;
        self.taken.push(output.target.clone());
        Ok(output)
    }

    /// The same for an output that may not have been asked for.
    pub fn claim_any(&mut self, path: Option<&Path>, kind: Kind) -> Result<Option<Output>, Failure> {
        path.map(|path| self.claim(path, kind)).transpose()
    }
}

/// A file that may be written.
#[derive(Clone)]
pub struct Output {
    /// As the user wrote it.
    path: PathBuf,
    /// Where that leads. A link stays, and its target is replaced.
    target: PathBuf,
    kind: Kind,
}

impl Output {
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

    /// A pipe or a device is written to, and never replaced.
    fn is_stream(&self) -> bool {
        self.path.exists() && !self.target.is_file() && !self.target.is_dir()
    }

    /// Whether what is there now may be replaced.
    fn check(&self) -> Result<(), Failure> {
        let refuse = |why: &str| Err(Failure::about(&self.path, format_args!("{why}; choose another name")));
        let old = match fs::metadata(&self.target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            old => old.map_err(|error| unwritable(&self.path, &error))?,
        };
        if old.is_dir() {
            return refuse("this is a folder");
        }
        // A rename would replace the file whatever its permissions are, and the system lets root open any file.
        if old.permissions().readonly() {
            return refuse("this file is write-protected, so it is not replaced");
        }
        let file = fs::File::options().read(true).write(true).open(&self.target);
        let is_same_kind = file.and_then(|file| Ok(old.len() == 0 || self.kind.describes(file)?));
        if is_same_kind.map_err(|error| unwritable(&self.path, &error))? {
            return Ok(());
        }
        refuse(&format!("this is not {}, so it is not replaced", self.kind.noun()))
    }

    pub fn draft(&self) -> Result<Draft, Failure> {
        Draft::of(self.clone())
    }

    /// Replaces the file in one move, so that a crash or a full disk leaves the old one as it was.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write_with(|file| file.write_all(bytes.as_ref()))
    }

    /// Like [`Output::write`], for what is too large to hold at once.
    pub fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let mut draft = self.draft()?;
        fill(&mut draft).map_err(|error| unwritable(&self.path, &error))?;
        draft.commit()
    }

    /// Writes a game as JSON if the file is named so, and otherwise in the compact form.
    pub fn save<R: Ruleset>(&self, state: &R) -> Result<(), Failure> {
        let save = state.save();
        self.write(if has_extension(&self.path, "json") { save.to_json().into_bytes() } else { save.to_bytes() })
    }

    /// Deletes the earlier output, if there is one.
    #[cfg(feature = "lab")]
    pub fn remove(&self) -> Result<(), Failure> {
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
            Ok(target) if *links < MOST_LINKS => {
                *links += 1;
                follow(&folder.join(target), links)
            }
            // This gives the name as a file system that ignores case has stored it.
            _ => fs::canonicalize(&path).unwrap_or(path),
        }
    }
    follow(&std::path::absolute(path).unwrap_or_else(|_| path.into()), &mut 0)
}
