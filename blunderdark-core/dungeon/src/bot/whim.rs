//! Playing at random.

use alloc::vec::Vec;
use core::{iter::from_fn, mem::discriminant};

use blunderdark_kernel::simulation::Dice;

use super::Attempt;
use crate::Command;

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
        let mut sorts = from_fn(|| dice.draw(&mut sorts)).collect::<Vec<_>>().into_iter();
        sorts.find_map(|mut sort| self.first(from_fn(|| dice.draw(&mut sort))))
    }
}
