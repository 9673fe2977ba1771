//! The `orchard` command, which has every subcommand of `blunderdark`.

use blunderdark_orchard::{FILES, Orchard};

fn main() -> std::process::ExitCode {
    blunderdark_cli::Cli::none().with::<Orchard>(FILES).named("orchard").run()
}
