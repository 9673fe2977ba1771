//! Playing at random.

use super::Attempt;
use crate::dungeon::Command;
use crate::kernel::dice::Dice;
use alloc::vec::Vec;
use core::iter::from_fn;
use core::mem::discriminant;

impl Attempt<'_> {
    /// A legal command. Its sort is drawn first, or the many assignments would crowd out all else.
    pub(super) fn whim(&self, dice: &mut Dice) -> Option<Command> {
        let mut sorts: Vec<Vec<Command>> = Vec::new();
        for command in self.candidate_commands() {
            match sorts.iter_mut().find(|sort| discriminant(&sort[0]) == discriminant(&command)) {
                Some(sort) => sort.push(command),
                None => sorts.push(alloc::vec![command]),
            }
        }
        let mut sorts = from_fn(|| draw(&mut sorts, dice)).collect::<Vec<_>>().into_iter();
        sorts.find_map(|mut sort| self.first(from_fn(|| draw(&mut sort, dice))))
    }
}

fn draw<T>(from: &mut Vec<T>, dice: &mut Dice) -> Option<T> {
    (!from.is_empty()).then(|| from.swap_remove(dice.below(from.len() as u64) as usize))
}
