//! The module that reads YAML. Few players need it, so it is fetched on demand.

mod mailbox;

use mailbox::reply;

/// Checks and compiles game data.
#[unsafe(no_mangle)]
pub extern "C" fn compile() -> usize {
    reply(blunderdark_host::compile)
}

/// Checks and compiles game data, and also returns the warnings and what became of the edits.
#[unsafe(no_mangle)]
pub extern "C" fn compile_with_details() -> usize {
    reply(blunderdark_host::compile_with_details)
}

/// Gives the schemas that the TypeScript types are generated from.
#[unsafe(no_mangle)]
pub extern "C" fn types() -> usize {
    reply(|_| Ok(blunderdark_host::types()))
}
