//! The logs and scenarios of version 2, which `tests/formats/v2` keeps and its README describes.

use super::*;

#[test]
fn logs_and_scenarios_are_played_at_their_paces() {
    let sandbox = Sandbox::empty();
    sandbox.copy("tests/formats/v2", usize::MAX);
    // From 100, the pit makes 10 Gold an hour for two days. The default pace divides that by 4.
    for (game, pace, gold) in [("default", "slow", "220"), ("named", "quick", "580")] {
        for file in ["yaml", "jsonl"].map(|kind| format!("{game}.{kind}")) {
            let expected = json!({"pace": pace, "tick": 2880, "resources": {"gold": gold}, "rejected": []});
            assert_subset(&expected, &sandbox.json(&format!("replay {file} --data data")), &file);
        }
    }
}

#[test]
fn a_later_version_is_refused() {
    let sandbox = Sandbox::empty();
    sandbox.copy("tests/formats/v2", usize::MAX);
    for (file, version) in [("default.yaml", "version: "), ("default.jsonl", "\"version\":")] {
        sandbox.write(file, sandbox.read(file).replacen(&format!("{version}2"), &format!("{version}3"), 1));
        sandbox.exits(2, &format!("replay {file} --data data")).assert_stderr_has("up to version 2");
    }
}
