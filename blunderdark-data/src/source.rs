//! The files of game data, from a folder or from memory.

use std::{
    borrow::Cow,
    fs, io,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::registry;
use walkdir::WalkDir;

use crate::{
    Rulesets,
    diagnostic::{Diagnostic, Diagnostics, Reporter, SourceSpan},
    stray,
};

/// The most bytes that are read of one YAML document, or of all the files of a folder together.
pub(crate) const MOST_BYTES: u64 = 32 << 20;

const MOST_FILES: usize = 20_000;

/// How many levels deep misplaced game data is looked for: `backup/dungeon/rooms/crypt.yaml`.
const STRAY_DEPTH: usize = 4;

/// The size in bytes of the largest file outside the rulesets' folders that is examined.
const LARGEST_STRAY: u64 = 1 << 20;

/// A file's text, and the name that messages use for it.
#[derive(Debug)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl File {
    /// Normalises line breaks, so that the parser and a snippet count the same lines.
    pub(crate) fn new(name: &str, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), text })
    }
}

/// Reads a UTF-8 file of at most `most_bytes`.
#[doc(hidden)]
pub fn read_text(path: &Path, most_bytes: u64) -> Result<String, Diagnostic> {
    read_text_from(&path.display().to_string(), fs::File::open(path), most_bytes)
}

/// Reads UTF-8 text of at most `most_bytes`, given the result of opening it. `name` is what messages call it.
#[doc(hidden)]
pub fn read_text_from(name: &str, opened: io::Result<impl Read>, most_bytes: u64) -> Result<String, Diagnostic> {
    let mut bytes = Vec::new();
    let read = opened.and_then(|reader| reader.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes));
    read.map_err(|error| Diagnostic::about(name, format!("can't read this file: {error}")))?;
    if bytes.len() as u64 > most_bytes {
        return Err(Diagnostic::about(name, format!("this file is past the limit of {} MiB", most_bytes >> 20)));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let (line, last) = (1..).zip(valid.split('\n')).last().unwrap_or_default();
        Diagnostic::at(name, "", line, last.chars().count() + 1, "this is not UTF-8 text").help("save it as UTF-8")
    })
}

/// The files of some game data, not yet parsed.
#[derive(Clone, Debug)]
pub struct Sources {
    pub(crate) name: String,
    pub(crate) layout: Layout,
    unread: Vec<String>,
    /// YAML files outside the rulesets' folders, each with its path.
    strays: Vec<(String, Arc<File>)>,
    /// The rulesets whose folders were looked for.
    rulesets: Vec<&'static str>,
    /// The folder on disk that the files came from, if any.
    root: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    /// Each file with its path inside the folder, in order of path.
    Folder(Vec<(String, Arc<File>)>),
    /// One document with a key for each ruleset, as `compile` writes it.
    Compiled(Arc<File>),
}

impl Sources {
    /// Files in memory. Paths are as in a folder of game data, with `/`: `dungeon/rooms/crystal-mine.yaml`.
    /// Game data at any other path is reported when it is loaded.
    pub fn from_files(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let file = |path: &str, text: &str| (path.to_owned(), File::new(path, text));
        let files = files.into_iter().map(|(path, text)| file(path.as_ref(), text.as_ref()));
        Self::of_folder("the game data".into(), registry::ALL_NAMES.into(), files.collect(), Vec::new())
    }

    /// Compiled JSON in memory. Loading it this way, and not with the core alone, allows patches and gives errors a position.
    pub fn from_compiled(name: &str, json: &str) -> Self {
        let layout = Layout::Compiled(File::new(name, json));
        Self { name: name.into(), layout, unread: Vec::new(), strays: Vec::new(), rulesets: Vec::new(), root: None }
    }

    /// Reads a folder of game data, or a compiled JSON file.
    ///
    /// This looks for the folders of the built-in rulesets. If the sources are then loaded for another ruleset, the folder is read
    /// again; [`Rulesets::read`] avoids that.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        Self::read_for(path.as_ref(), registry::ALL_NAMES.into())
    }

    pub(crate) fn read_for(path: &Path, rulesets: Vec<&'static str>) -> Result<Self, Diagnostics> {
        if path.is_dir() {
            return Self::read_folder(path, rulesets);
        }
        Ok(Self::from_compiled(&path.display().to_string(), &read_text(path, MOST_BYTES)?))
    }

    /// The path and text of each YAML file of the rulesets, in order of path. Compiled JSON has none.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = if let Layout::Folder(files) = &self.layout { files.as_slice() } else { &[] };
        files.iter().map(|(path, file)| (path.as_str(), file.text.as_str()))
    }

    /// Files that [`Sources::read`] skipped although they may have been meant as game data.
    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    /// These sources, with the folder of each of `rulesets` recognised as game data.
    pub(crate) fn recognising(&self, rulesets: &Rulesets) -> Result<Cow<'_, Self>, Diagnostics> {
        let names = rulesets.known_names();
        Ok(match (&self.layout, &self.root) {
            (Layout::Compiled(_), _) => Cow::Borrowed(self),
            _ if names.iter().all(|name| self.rulesets.contains(name)) => Cow::Borrowed(self),
            // Other folders were only sampled, so the strays may not be all that they hold.
            (Layout::Folder(_), Some(root)) => Cow::Owned(Self::read_folder(root, names)?),
            (Layout::Folder(files), None) => {
                Cow::Owned(Self::of_folder(self.name.clone(), names, [&files[..], &self.strays].concat(), Vec::new()))
            }
        })
    }

    /// Whether there is anything for a ruleset.
    pub(crate) fn has(&self, ruleset: &str) -> bool {
        match &self.layout {
            Layout::Folder(files) => files.iter().any(|(path, _)| path.split('/').next() == Some(ruleset)),
            Layout::Compiled(file) => {
                crate::yaml::parse(file, &mut Default::default()).is_some_and(|it| it.get(ruleset).is_some())
            }
        }
    }

    /// Reports the files that are not read although they may have been meant as game data.
    pub(crate) fn report_unread(&self, rulesets: &Rulesets, reporter: &mut Reporter) {
        for name in rulesets.left_out().filter(|name| self.has(name)) {
            let span = SourceSpan::whole(&self.name);
            let message = format!("this program leaves out the `{name}` ruleset, so its data is not read");
            if rulesets.names().iter().any(|name| self.has(name)) {
                reporter.warn(&span, message, &rulesets.choices());
            } else {
                reporter.report_with_help(&span, message, || Some(rulesets.choices()));
            }
        }
        for file in &self.unread {
            let help = "game data is .yaml files in a ruleset's folder";
            reporter.warn(&SourceSpan::whole(file), format!("{file} is not read"), help);
        }
        if !self.strays.is_empty() {
            let absent = Vec::from_iter(rulesets.names().into_iter().filter(|name| !self.has(name)));
            stray::report(&self.strays, rulesets, &absent, reporter);
        }
    }

    fn of_folder(
        name: String,
        rulesets: Vec<&'static str>,
        all: Vec<(String, Arc<File>)>,
        unread: Vec<String>,
    ) -> Self {
        let ruleset_folders =
            stray::ruleset_folders(&rulesets, all.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)));
        let (mut files, mut strays) = (Vec::new(), Vec::new());
        for (path, file) in all {
            match path.split_once('/').and_then(|(folder, rest)| Some((ruleset_folders.get(folder)?, rest))) {
                Some((ruleset, rest)) => files.push((format!("{ruleset}/{rest}"), file)),
                None => strays.push((path, file)),
            }
        }
        [&mut files, &mut strays].into_iter().for_each(|it| it.sort_by(|a, b| a.0.cmp(&b.0)));
        Self { name, layout: Layout::Folder(files), unread, strays, rulesets, root: None }
    }

    fn read_folder(root: &Path, rulesets: Vec<&'static str>) -> Result<Self, Diagnostics> {
        let name = root.display().to_string();
        let (mut files, mut unread, mut errors, mut bytes) = (Vec::new(), Vec::new(), Vec::new(), 0);
        let top = WalkDir::new(root).min_depth(1).max_depth(1).follow_links(true).sort_by_file_name();
        let folders = Vec::from_iter(top.into_iter().flatten().filter(|it| it.file_type().is_dir()));
        let ruleset_folders =
            stray::ruleset_folders(&rulesets, folders.iter().filter_map(|it| it.file_name().to_str()));
        let is_foreign = |entry: &walkdir::DirEntry| {
            entry.depth() == 1
                && entry.file_type().is_dir()
                && !entry.file_name().to_str().is_some_and(|name| ruleset_folders.contains_key(name))
        };
        // Editors and archivers leave hidden files behind.
        let is_wanted = |entry: &walkdir::DirEntry| !is_foreign(entry) && !is_hidden(entry.path());
        let walk = WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name();
        let mut loose = Vec::new();
        for (count, entry) in walk.into_iter().filter_entry(is_wanted).enumerate() {
            if count > MOST_FILES || bytes > MOST_BYTES {
                let message = format!("game data is at most {MOST_FILES} files and {} MiB", MOST_BYTES >> 20);
                return Err(Diagnostic::about(&name, message).into());
            }
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                Ok(_) => continue,
                // An editor's lock file is a link to nowhere.
                Err(error) if error.path().is_some_and(is_hidden) => continue,
                Err(error) => {
                    errors.push(Diagnostic::about(&name, error.to_string()));
                    continue;
                }
            };
            let (path, shown) = (entry.path(), entry.path().display().to_string());
            match (entry.depth() > 1, is_yaml(path)) {
                (true, true) => match read_text(path, MOST_BYTES) {
                    Ok(text) => {
                        bytes += text.len() as u64;
                        files.push((path_inside(root, path), File::new(&shown, &text)));
                    }
                    Err(error) => errors.push(error),
                },
                (true, false) => unread.extend((!has_extension(path, "md")).then_some(shown)),
                (false, true) => {
                    unread.push(shown);
                    loose.push(entry);
                }
                (false, false) => {}
            }
        }
        let foreign = folders.iter().filter(|it| is_foreign(it) && !is_hidden(it.path()));
        files.extend(read_strays(root, loose.into_iter().chain(foreign.flat_map(|it| sample_folder(it.path())))));
        let sources = Self { root: Some(root.into()), ..Self::of_folder(name, rulesets, files, unread) };
        Diagnostics::of(errors).map_or(Ok(sources), Err)
    }
}

/// The first entries of a folder that is not a ruleset's. Such a folder could be of any size, so the walk is capped.
fn sample_folder(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> + use<> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(STRAY_DEPTH - 1).sort_by_file_name();
    walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())).flatten().take(MOST_FILES / 10)
}

/// Reads the YAML files among `entries`. They are not part of the data, so one that can't be read is skipped.
fn read_strays(root: &Path, entries: impl Iterator<Item = walkdir::DirEntry>) -> Vec<(String, Arc<File>)> {
    let read = |entry: walkdir::DirEntry| {
        let path = Some(entry.path()).filter(|path| is_yaml(path) && path.is_file())?;
        let text = read_text(path, LARGEST_STRAY).ok()?;
        Some((path_inside(root, path), File::new(&path.display().to_string(), &text)))
    };
    let mut bytes = 0;
    let is_within_limit = |(_, file): &(String, Arc<File>)| {
        bytes += file.text.len() as u64;
        bytes <= MOST_BYTES
    };
    entries.take(MOST_FILES).filter_map(read).take_while(is_within_limit).collect()
}

fn path_inside(root: &Path, path: &Path) -> String {
    Vec::from_iter(path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy())).join("/")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

fn is_yaml(path: &Path) -> bool {
    has_extension(path, "yaml") || has_extension(path, "yml")
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
