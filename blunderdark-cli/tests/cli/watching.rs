//! `balance --watch`.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use serde_json::json;

use super::{balancing::list, *};

/// A running watch, which is killed when it is dropped.
struct Watch {
    child: Child,
    /// Both of its outputs, a line at a time.
    lines: Receiver<String>,
}

impl Watch {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let (reader, writer) = std::io::pipe().expect("there is a pipe");
        let mut command = sandbox.command(&format!("balance --watch --json {arguments}"));
        command.stdin(Stdio::null()).stdout(writer.try_clone().expect("it can be shared")).stderr(writer);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child: command.spawn().expect("the binary runs"), lines }
    }

    /// The next line that has these words. The limit only keeps a broken watch from hanging the tests.
    #[track_caller]
    fn line_with(&self, words: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(Duration::from_secs(300)).ok());
        lines.find(|line| line.contains(words)).expect(words)
    }

    #[track_caller]
    fn verdict_with(&self, words: &str) -> Json {
        self.line_with(words).parse().expect("it is JSON")
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Saves as many editors do, by replacing the file.
fn save(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write("unsaved", text);
    fs::rename(sandbox.path("unsaved"), sandbox.path(name)).expect("it can be renamed");
}

#[test]
fn each_save_gets_a_verdict_against_the_data_at_the_start() {
    let sandbox = Sandbox::with_miner();
    sandbox.write("mod.yaml", "rooms: {crystal-mine: {cost: {crystals: 20}}}");
    sandbox.write("targets.yaml", "targets: [{measure: day.three-mines, atMost: 2, in: 100%}]");
    let watch =
        Watch::start(&sandbox, "--patch miner.yaml --patch mod.yaml --targets targets.yaml --bot miner --days 3");
    assert!(watch.line_with("baseline is ready").contains("20 games"));

    save(&sandbox, "mod.yaml", "rooms: [");
    watch.line_with("mod.yaml:");

    save(&sandbox, "mod.yaml", "rooms: {crystal-mine: {cost: {crystals: 900}}}");
    let verdict = watch.verdict_with("20 → 900");
    assert_eq!(json!([verdict["outcome"], verdict["games"], verdict["isFinal"]]), json!(["changed", 8, false]));
    assert!(list(&verdict["shifts"]).iter().any(|it| it["measure"] == "income.crystals" && it["verdict"] == "lower"));
    let last = watch.verdict_with(r#""isFinal":true"#);
    assert_eq!(json!([last["games"], last["targets"][0]["met"]]), json!([20, false]));

    save(&sandbox, "mod.yaml", "rooms: {crystal-mine: {cost: {crystals: 20}}, breeding-pits: {cost: {food: 101}}}");
    let verdict = watch.verdict_with("100 → 101");
    assert_eq!(
        json!([verdict["outcome"], verdict["games"], verdict["targets"][0]["met"]]),
        json!(["identical", 8, true])
    );
    assert!(!sandbox.path("balance").exists());
}

#[test]
fn a_save_in_the_data_folder_interrupts_games_that_would_take_hours() {
    let sandbox = Sandbox::empty();
    sandbox.exits(0, "init data");
    let watch = Watch::start(&sandbox, "--data data --bot warlord --days 30000 --jobs 1");
    watch.line_with("Watching");
    let file = "data/farm/game.yaml";
    save(&sandbox, file, &format!("{}\n# A comment is no edit.\n", sandbox.read(file)));
    let verdict = watch.verdict_with("outcome");
    assert_eq!(json!([verdict["outcome"], verdict["games"]]), json!(["identical", 0]));
}

#[test]
fn a_watch_needs_files_and_no_sweep() {
    let sandbox = Sandbox::new();
    sandbox.exits(2, "balance --watch").assert_stderr_has("needs files to watch");
    sandbox.exits(2, "balance --watch --against dear-mines.yaml --set study.perDay=1..3").assert_stderr_has("not both");
}
