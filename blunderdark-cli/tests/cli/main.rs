//! The command as its users run it.

mod authoring;
#[cfg(feature = "lab")]
mod balancing;
#[cfg(feature = "lab")]
mod comparing;
mod costs;
mod debugging;
#[cfg(feature = "lab")]
mod exploiting;
mod farming;
mod formats;
mod goals;
mod load_notes;
mod logs;
#[cfg(feature = "lab")]
mod measuring;
mod outputs;
mod paces;
mod patience;
mod playing;
mod reading;
mod replaying;
#[cfg(feature = "lab")]
mod searching;
#[cfg(feature = "lab")]
mod sharding;
#[cfg(feature = "lab")]
mod sweeping;
#[cfg(feature = "lab")]
mod tuning;
mod verifying;
#[cfg(feature = "lab")]
mod watching;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value as Json;
use tempfile::TempDir;

/// A temporary folder to run commands in.
struct Sandbox(TempDir);

struct Output {
    status: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self::empty();
        for folder in ["scenarios", "logs", "patches", "saves", "desync"] {
            sandbox.copy(&format!("../examples/{folder}"), 1);
        }
        sandbox
    }

    fn empty() -> Self {
        Self(TempDir::new().expect("there is a temporary folder"))
    }

    /// A sandbox with `miner.yaml`, whose bot `miner` builds four Mines, one at a time, and staffs them.
    #[cfg(feature = "lab")]
    fn with_miner() -> Self {
        let sandbox = Self::empty();
        let priorities = "build: {kind: crystal-mine, upTo: 4, beside: crystal-mine}, connect: {not: {is: altar}}, \
                          staff: {rooms: crystal-mine, with: [kobold, goblin]}";
        sandbox.write("miner.yaml", format!("bots: {{miner: {{priorities: [{priorities}]}}}}"));
        sandbox
    }

    /// Copies what is in a folder, to this depth.
    fn copy(&self, folder: &str, depth: usize) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        for file in
            walkdir::WalkDir::new(&folder).max_depth(depth).into_iter().flatten().filter(|it| it.path().is_file())
        {
            let copy = self.0.path().join(file.path().strip_prefix(&folder).expect("it is in the folder"));
            fs::create_dir_all(copy.parent().expect("it is in the sandbox")).expect("a folder can be made");
            fs::copy(file.path(), copy).expect("a file can be copied");
        }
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

    /// `blunderdark` with these arguments, which are separated by spaces. A `~` stands for a space inside an argument.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_blunderdark"));
        command.args(arguments.split(' ').map(|it| it.replace('~', " "))).current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> Output {
        Output::of(&mut self.command(arguments))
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
    fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the binary runs");
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("it prints text"));
        Self { status: output.status.code().expect("it exits"), out, err }
    }

    fn json(&self) -> Json {
        serde_json::from_str(&self.out).expect("the output is one JSON value")
    }

    #[track_caller]
    fn assert_stderr_has(&self, words: &str) {
        assert!(self.err.contains(words), "{}", self.err);
    }
}
