//! The `blunderdark` command, with the built-in games.

#[cfg(not(any(feature = "dungeon", feature = "farm")))]
compile_error!(
    "`blunderdark` needs a game: with `--no-default-features`, add `--features dungeon,farm`, or one of the two"
);

fn main() -> std::process::ExitCode {
    blunderdark_cli::Cli::built_in().run()
}
