//! Effects that choose between lists of other effects.

use alloc::vec::Vec;

/// An effect that may be a random choice between lists of other effects.
pub trait Branching: Sized {
    /// The lists from which one is drawn, or `None` if the effect is not a choice.
    fn branches(&self) -> Option<impl Iterator<Item = &[Self]>>;

    /// Every effect that `effects` could lead to, with each choice replaced by all of its branches, recursively.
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
