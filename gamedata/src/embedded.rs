//! Selects from the embedded data at compile time, so that a program links only the data of the rulesets that it uses.
//!
//! The selection follows the core's registry and not this crate's features, because any crate in a build can turn a ruleset on.

use blunderdark_core::registry;

/// One ruleset's data.
struct Embedded {
    name: &'static str,
    /// The path and text of each YAML file, in order of path.
    files: &'static [(&'static str, &'static str)],
    packed: &'static [u8],
}

/// Every ruleset's data, in order of name. It is a `const` and not a `static`, so that it is not itself linked.
const ALL: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The YAML files of the rulesets in this build.
pub(crate) const FILES: [(&str, &str); copy_files(&mut [])] = {
    let mut files = [("", ""); _];
    copy_files(&mut files);
    files
};

/// Fills `out` with as many of this build's files as fit, and returns how many files there are in all.
const fn copy_files(out: &mut [(&'static str, &'static str)]) -> usize {
    let (mut rulesets, mut count) = (ALL, 0);
    while let [ruleset, other_rulesets @ ..] = rulesets {
        let mut files = if registry::contains(ruleset.name) { ruleset.files } else { &[] };
        while let [file, other_files @ ..] = files {
            if count < out.len() {
                out[count] = *file;
            }
            (files, count) = (other_files, count + 1);
        }
        rulesets = other_rulesets;
    }
    count
}

/// A ruleset's packed data. Called in a constant, it fails the build if the ruleset has none.
pub(crate) const fn packed(name: &str) -> &'static [u8] {
    let mut rulesets = ALL;
    while let [ruleset, others @ ..] = rulesets {
        // `==` on strings is not `const`, and ids are in lower case.
        if ruleset.name.eq_ignore_ascii_case(name) {
            return ruleset.packed;
        }
        rulesets = others;
    }
    panic!("this ruleset has no built-in data: load its data with `blunderdark_data::GameData::load_for`")
}
