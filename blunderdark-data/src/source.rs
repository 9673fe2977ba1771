//! The files of game data, from a folder or from memory.

use std::{fs, io, io::Read, path::Path, sync::Arc};

use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Diagnostics};

/// The most that is read of one YAML document, or of all the files of a folder together.
pub(crate) const MOST_BYTES: u64 = 32 << 20;

const MOST_FILES: usize = 20_000;

/// A text with the name under which messages speak of it.
#[derive(Debug)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl File {
    /// Line breaks are made alike, so that the parser and a snippet count the same lines.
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

/// The same from what has been opened, or has failed to be. `name` is what messages call it.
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
    pub fn from_files(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let file = |path: &str, text: &str| (path.to_owned(), File::new(path, text));
        let files = files.into_iter().map(|(path, text)| file(path.as_ref(), text.as_ref()));
        Self::of_folder("the game data".into(), files.collect(), Vec::new())
    }

    /// Compiled JSON in memory. Loading it this way, and not with the core alone, allows patches and places errors.
    pub fn from_compiled(name: &str, json: &str) -> Self {
        Self { name: name.into(), layout: Layout::Compiled(File::new(name, json)), unread: Vec::new() }
    }

    /// Reads a folder of game data, or a compiled JSON file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let path = path.as_ref();
        if path.is_dir() {
            return Self::read_folder(path);
        }
        Ok(Self::from_compiled(&path.display().to_string(), &read_text(path, MOST_BYTES)?))
    }

    /// The path and text of each YAML file, in order of path. Compiled JSON has none.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = if let Layout::Folder(files) = &self.layout { files.as_slice() } else { &[] };
        files.iter().map(|(path, file)| (path.as_str(), file.text.as_str()))
    }

    /// Files that [`Sources::read`] passed over although they may have been meant as game data.
    pub fn unread(&self) -> &[String] {
        &self.unread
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

    fn of_folder(name: String, mut files: Vec<(String, Arc<File>)>, unread: Vec<String>) -> Self {
        files.sort_by(|a, b| a.0.cmp(&b.0));
        Self { name, layout: Layout::Folder(files), unread }
    }

    fn read_folder(root: &Path) -> Result<Self, Diagnostics> {
        let name = root.display().to_string();
        let (mut files, mut unread, mut errors, mut bytes) = (Vec::new(), Vec::new(), Vec::new(), 0);
        // Editors and archivers leave hidden files behind, and other folders may hold anything.
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_foreign = entry.depth() == 1
                && entry.file_type().is_dir()
                && !crate::RULESETS.iter().any(|name| entry.file_name() == *name);
            !is_foreign && !is_hidden(entry.path())
        };
        let walk = WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name();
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
            let is = |extension| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
            match (entry.depth() > 1, is("yaml") || is("yml")) {
                (true, true) => match read_text(path, MOST_BYTES) {
                    Ok(text) => {
                        let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
                        bytes += text.len() as u64;
                        files.push((parts.collect::<Vec<_>>().join("/"), File::new(&shown, &text)));
                    }
                    Err(error) => errors.push(error),
                },
                (false, false) => {}
                _ => unread.extend((!is("md")).then_some(shown)),
            }
        }
        Diagnostics::of(errors).map_or(Ok(Self::of_folder(name, files, unread)), Err)
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
