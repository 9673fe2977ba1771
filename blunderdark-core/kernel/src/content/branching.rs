//! Effects that choose between lists of other effects.

use alloc::vec::Vec;

pub trait Branching: Sized {
    /// The lists of which one is drawn, if it is such a choice.
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>>;

    /// All that `effects` might do, through every choice.
    fn possible<'a>(effects: impl IntoIterator<Item = &'a Self>) -> Vec<&'a Self> {
        let mut possible = Vec::new();
        effects.into_iter().for_each(|effect| add(effect, &mut possible));
        possible
    }
}

fn add<'a, E: Branching>(effect: &'a E, possible: &mut Vec<&'a E>) {
    match effect.branches() {
        Some(branches) => branches.flatten().for_each(|it| add(it, possible)),
        None => possible.push(effect),
    }
}
