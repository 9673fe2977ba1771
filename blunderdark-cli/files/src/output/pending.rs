//! Atomic file replacement.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::Path,
};

use blunderdark_data::Diagnostics;

use super::Output;
use crate::unwritable;

/// A file that is being written. It has no name until it is committed, so the system deletes it if the process is
/// killed.
pub struct PendingFile {
    output: Output,
    out: io::BufWriter<File>,
    is_stream: bool,
    /// The first write error. It is kept for `commit` to report, so that writers need not check each write.
    error: Option<io::Error>,
}

impl PendingFile {
    pub(super) fn of(output: Output) -> Result<Self, Diagnostics> {
        let is_stream = output.is_stream();
        let file = if is_stream {
            File::create(&output.path)
        } else {
            // Folders that are missing are made only for a file that is finished.
            let folder = output.target.ancestors().skip(1).find(|folder| folder.exists());
            folder.map_or_else(|| Err(io::ErrorKind::NotFound.into()), tempfile::tempfile_in)
        };
        let file = file.map_err(|error| unwritable(&output.path, &error))?;
        Ok(Self { output, out: io::BufWriter::new(file), is_stream, error: None })
    }

    /// Appends bytes. An error is reported by [`PendingFile::commit`].
    pub fn add(&mut self, bytes: &[u8]) {
        self.error = self.error.take().or_else(|| self.out.write_all(bytes).err());
    }

    /// Puts the finished file in place.
    pub fn commit(self) -> Result<(), Diagnostics> {
        let Self { output, mut out, is_stream, error } = self;
        let failure = |error| unwritable(&output.path, &error);
        error.map_or_else(|| out.flush(), Err).map_err(failure)?;
        if is_stream {
            return Ok(());
        }
        // Something else may have been put there during a long run.
        output.check()?;
        replace(&output.target, out.get_ref()).map_err(failure)
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Only a rename replaces a file atomically, so the pending file is given a temporary name and then renamed.
fn replace(target: &Path, pending: &File) -> io::Result<()> {
    let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let permissions = fs::metadata(target).ok().map(|old| old.permissions());
    let finish = |file: &File| {
        permissions.clone().map_or(Ok(()), |it| file.set_permissions(it))?;
        file.sync_all()
    };
    fs::create_dir_all(folder)?;
    finish(pending)?;
    let named = tempfile::Builder::new()
        .make_in(folder, |name| link(pending, name).map(|()| None).or_else(|_| File::create_new(name).map(Some)))?;
    if let Some(mut copy) = named.as_file().as_ref() {
        let mut pending = pending;
        pending.rewind()?;
        io::copy(&mut pending, &mut copy)?;
        finish(copy)?;
    }
    Ok(named.into_temp_path().persist(target)?)
}

/// Gives a name to an unnamed file. Where the system can't do that, the caller copies the file instead.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};
    Ok(linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
