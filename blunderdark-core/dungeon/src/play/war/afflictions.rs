//! What lingers on invaders from turn to turn: poison and afflictions.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name},
};

use super::{band, losses};
use crate::{Happening, ids::kind, play::WorldMut};

/// Gives an invader an affliction, or starts its time again.
pub(crate) fn afflict(world: &mut WorldMut<'_>, who: Name, with: Index<kind::Affliction>) {
    let (turns, mut is_new) = (world.content.afflictions[with].turns, false);
    losses::with_invader(world, who, |invader| match invader.afflictions.iter_mut().find(|it| it.0 == with) {
        Some(held) => held.1 = turns,
        None => {
            invader.afflictions.push((with, turns));
            is_new = true;
        }
    });
    if is_new {
        world.emit(Happening::Afflicted { who, with: world.content.ids.afflictions[with] });
    }
}

/// Begins a band's turn or round: afflictions that have had their turns end, and the rest and any poison do their damage.
pub(super) fn suffer(world: &mut WorldMut<'_>, band: usize) {
    let content = world.content;
    let sufferers = band::members(world.as_ref(), band).filter(|it| it.poison.turns > 0 || !it.afflictions.is_empty());
    for who in Vec::from_iter(sufferers.map(|it| it.name)) {
        let mut damage = Amount::ZERO;
        losses::with_invader(world, who, |invader| {
            if invader.poison.turns > 0 {
                (invader.poison.turns, damage) = (invader.poison.turns - 1, invader.poison.damage);
            }
            invader.afflictions.retain(|it| it.1 > 0);
            for (affliction, turns) in &mut invader.afflictions {
                (*turns, damage) = (*turns - 1, damage + content.afflictions[*affliction].damage);
            }
        });
        if damage > Amount::ZERO {
            losses::wound_invader(world, who, damage, None);
        }
    }
}
