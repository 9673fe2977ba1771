//! The command as its users run it.

mod authoring;
#[cfg(feature = "lab")]
mod balancing;
mod logs;
mod playing;
mod replaying;
#[cfg(feature = "lab")]
mod sharding;

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value as Json;
use tempfile::TempDir;

/// An empty folder to work in, with a copy of the examples.
struct Desk(TempDir);

struct Output {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().expect("there is a temporary folder"));
        for folder in ["scenarios", "logs", "patches", "saves"] {
            let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../examples").join(folder);
            for file in fs::read_dir(folder).expect("the examples exist").flatten().filter(|it| it.path().is_file()) {
                fs::copy(file.path(), desk.0.path().join(file.file_name())).expect("an example can be copied");
            }
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("the file exists")
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).expect("the file can be written");
    }

    /// Runs `blunderdark` with these arguments, which are parted by spaces.
    fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_blunderdark"));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().expect("the binary runs");
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("it prints text"));
        Output { status: output.status.code().expect("it exits"), out, err }
    }

    /// Runs a command that must exit with `status`.
    #[track_caller]
    fn exits(&self, status: i32, arguments: &str) -> Output {
        let output = self.run(arguments);
        assert_eq!(output.status, status, "blunderdark {arguments}\n{}\n{}", output.out, output.err);
        output
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Json {
        self.exits(0, &format!("{arguments} --json")).json()
    }
}

impl Output {
    fn json(&self) -> Json {
        serde_json::from_str(&self.out).expect("the output is one JSON value")
    }

    #[track_caller]
    fn complains(&self, words: &str) {
        assert!(self.err.contains(words), "{}", self.err);
    }
}
