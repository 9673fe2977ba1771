//! Replaces a game's luck: the seed, and whatever has been rolled ahead of time and is still hidden from the player.

use alloc::sync::Arc;

use blunderdark_kernel::{
    simulation::{Dice, Seed},
    values::Digest,
};

use crate::{
    derived::walks,
    play::{WorldMut, crops, weather},
    state::RollPurpose,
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

/// Replaces with constants whatever is hidden and could sway a rehearsal. No rehearsal harvests or fights.
pub(super) fn withhold(world: &mut WorldMut<'_>) {
    let content = world.content;
    world.seed = Seed(0);
    world.rolls[RollPurpose::Weather as usize] = 0;
    weather::hold(world);
    for crop in world.buildings.iter_mut().filter_map(|it| it.crop.as_mut()).filter(|it| it.wet.0 == 0) {
        crop.dose = content.seeds[crop.seed].doses.first().copied().unwrap_or_default();
    }
    (0..).zip(world.zombies.iter_mut()).for_each(|(nth, zombie)| zombie.wander_seed = Digest(nth));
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
