//! The random streams of rules. Each rule has one for each building, crop and zombie, and one for the farm, so that no
//! roll shifts the luck of another rule or of another thing.

use blunderdark_kernel::{content::Index, simulation::Dice, values::Digest};

use crate::{
    Happening,
    play::WorldMut,
    rules::rule::Rule,
    state::{Subject, WorldRef},
};

/// What tells the rolls of a building, its crop or a zombie from those of the others. A rename does not change it.
pub(super) fn key_of(world: WorldRef<'_>, subject: Subject) -> Digest {
    world.name_of(subject).map(|name| world.content.renames.original_name(name).key()).unwrap_or_default()
}

/// Returns the dice for a rule's next roll. They are its holder's, or its target's if the farm holds the rule. A
/// rehearsal marks each roll that is wanted by an event.
pub(super) fn of_rule(world: &mut WorldMut<'_>, rule: Index<Rule>, holder: Subject, target: Subject) -> Dice {
    if world.is_rehearsal {
        world.emit(Happening::Fizzled { rule: world.content.rules[rule].id, place: None });
    }
    let (owner, state) = (if holder == Subject::Farm { target } else { holder }, &mut *world.state);
    let rolls = match owner {
        Subject::Building(index) | Subject::Crop(index) => {
            state.building_rolls.entry(state.buildings.id_at(index), rule)
        }
        Subject::Zombie(who) => state.zombie_rolls.entry(state.zombies.id_at(who), rule),
        Subject::Farm | Subject::Goods(_) => &mut state.rule_states.entry((), rule).rolls,
    };
    *rolls = rolls.wrapping_add(1);
    let counter = *rolls;
    Dice::new(world.seed, world.content.rules[rule].key, key_of(world.as_ref(), owner), counter)
}
