//! Replaces a game's luck: the seed, and whatever has been rolled ahead of time and is still hidden from the player.

use alloc::sync::Arc;

use blunderdark_kernel::{
    simulation::{Dice, Seed},
    values::Digest,
};

use crate::{
    derived::walks,
    play::{WorldMut, crops, weather},
};

/// Gives a world the luck of `seed`. The result depends on the old luck only through what the player can see.
pub(crate) fn redraw(world: &mut WorldMut<'_>, seed: Seed) {
    let dice = |purpose: &str, nth: usize| {
        Dice::new(seed, Digest::of(b"fresh luck"), Digest::of(purpose.as_bytes()), nth as u32)
    };
    world.seed = seed;
    weather::redraw(world, &mut dice("weather", 0));
    (0..world.buildings.len()).for_each(|plot| crops::redraw(world, plot, &mut dice("crop", plot)));
    (0..world.zombies.len()).for_each(|who| redraw_wandering(world, who, &mut dice("wandering", who)));
    let seed = Seed(dice("fight", 0).below(u64::MAX));
    if let Some(battle) = &mut world.war.battle {
        Arc::make_mut(&mut battle.setup).seed = seed;
        battle.field.reseed(seed);
    }
    if let Some(raid) = &mut world.war.raid
        && let Some(field) = &mut raid.field
    {
        Arc::make_mut(&mut raid.setup).seed = seed;
        field.reseed(seed);
    }
}

/// Gives a zombie new whims. The player can see this hour's stroll, so seeds are drawn until one leads to the same.
fn redraw_wandering(world: &mut WorldMut<'_>, who: usize, dice: &mut Dice) {
    let began = world.now.next_multiple(world.content.calendar.hour(), 0);
    let zombie = &mut world.zombies[who];
    let stroll = walks::stroll(zombie, began);
    loop {
        zombie.wander_seed = Digest(dice.below(u64::MAX));
        if walks::stroll(zombie, began) == stroll {
            return;
        }
    }
}
