//! Playing at random.

use alloc::vec::Vec;
use core::{iter::from_fn, mem::discriminant};

use blunderdark_kernel::simulation::Dice;

use crate::{Command, bot::GoalPlanner, query::legal};

impl GoalPlanner<'_> {
    /// Picks a random legal command. The kind of command is drawn first, because otherwise the many possible
    /// assignments would crowd out the rest.
    pub(super) fn random_command(&self, dice: &mut Dice) -> Option<Command> {
        let mut variants: Vec<Vec<Command>> = Vec::new();
        for command in legal::candidate_commands(self.world) {
            match variants.iter_mut().find(|variant| discriminant(&variant[0]) == discriminant(&command)) {
                Some(variant) => variant.push(command),
                None => variants.push(alloc::vec![command]),
            }
        }
        let mut variants = from_fn(|| dice.take_one(&mut variants)).collect::<Vec<_>>().into_iter();
        variants.find_map(|mut variant| self.first_accepted(from_fn(|| dice.take_one(&mut variant))))
    }
}
