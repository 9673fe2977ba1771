//! Noticing that a file has been saved.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use blunderdark_files::{has_extension, unreadable};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::Error;

/// An editor saves in several steps, so a save is over only when nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(80);

pub struct Saves {
    _watcher: RecommendedWatcher,
    signals: Receiver<()>,
    /// Set from a save until [`Saves::wait`] has returned it.
    is_pending: Arc<AtomicBool>,
}

impl Saves {
    /// Watches these files, and the YAML files in these folders.
    pub fn watch(paths: &[PathBuf]) -> Result<Self, Error> {
        let (mut folders, mut files) = (Vec::new(), Vec::new());
        for path in paths {
            let real = fs::canonicalize(path).map_err(|error| unreadable(path, &error))?;
            if real.is_dir() { &mut folders } else { &mut files }.push(real);
        }
        // Many editors replace a file with a new one, which only a watch on its folder survives.
        let parents = files.iter().filter_map(|file| file.parent());
        let parents = parents.filter(|parent| !folders.iter().any(|folder| parent.starts_with(folder)));
        let mut watched = Vec::from_iter(parents.map(|parent| (parent.to_owned(), RecursiveMode::NonRecursive)));
        watched.extend(folders.iter().map(|folder| (folder.clone(), RecursiveMode::Recursive)));

        let ((sender, signals), is_pending) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = is_pending.clone();
        let handler = move |event: notify::Result<Event>| {
            let matters = |path: &PathBuf| files.contains(path) || folders.iter().any(|it| is_data_in(it, path));
            // After an error, a save may have been missed.
            let is_save = |it: Event| it.need_rescan() || !it.kind.is_access() && it.paths.iter().any(matters);
            if event.map_or(true, is_save) {
                flag.store(true, Ordering::SeqCst);
                // If the receiver is gone, the watch is over.
                let _ = sender.send(());
            }
        };
        let failed = |error: notify::Error| Error::Watch(error.to_string());
        let mut watcher = notify::recommended_watcher(handler).map_err(failed)?;
        watched.iter().try_for_each(|(path, mode)| watcher.watch(path, *mode)).map_err(failed)?;
        Ok(Self { _watcher: watcher, signals, is_pending })
    }

    /// A flag that is set while a save is waiting to be dealt with.
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.is_pending.clone()
    }

    /// Blocks until a file has been saved since the last call.
    pub fn wait(&self) -> Result<(), Error> {
        self.signals.recv().map_err(|error| Error::Watch(error.to_string()))?;
        while self.signals.recv_timeout(QUIET).is_ok() {}
        self.is_pending.store(false, Ordering::SeqCst);
        Ok(())
    }
}

/// Whether a path is a YAML file or a subfolder of a data folder, and not an editor's hidden file or backup.
fn is_data_in(folder: &Path, path: &Path) -> bool {
    let Ok(inner) = path.strip_prefix(folder) else { return false };
    let is_hidden = inner.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && (has_extension(path, "yaml") || has_extension(path, "yml") || path.extension().is_none() && !path.is_file())
}
