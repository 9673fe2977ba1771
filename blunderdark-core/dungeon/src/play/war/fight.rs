//! One round of a fight. The fastest fighter acts first. An attack hits if d20 + Attack >= 10 + Defense, and its base
//! damage is Attack - Defense.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    simulation::Dice,
    values::{Amount, Name, Percent},
};

use crate::{
    Happening,
    content::warfare::Warfare,
    derived::{
        combat_stats::{self, Fighter},
        conditions,
    },
    play::{
        WorldMut, tracing, triggers,
        war::{self, band, end, losses},
    },
    rules::{stat::Stat, trigger::Trigger},
    state::{WorldRef, holder::Subject, inhabitant::InhabitantId, room::RoomId},
};

/// A fighter that acts in a round. The derived order breaks ties in initiative: invaders act first, from front to back,
/// and then defenders, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Actor {
    Invader(usize, Name),
    Defender(InhabitantId),
}

/// The values that stay fixed for a whole round.
struct Round {
    band: usize,
    room: RoomId,
    /// The defenders, with their stats as of the start of the round.
    defenders: Vec<(InhabitantId, Fighter)>,
    /// The modifier that the room's fear adds to the invaders' attack rolls.
    fear_modifier: i8,
    magic_fails: bool,
}

fn roll_to_hit(attack: Amount, defense: Amount, bonus: i8, dice: &mut Dice) -> bool {
    Amount::whole(i64::from(dice.between([1u8, 20])) + i64::from(bonus)) + attack >= Amount::whole(10) + defense
}

pub(super) fn fight_round(world: &mut WorldMut<'_>, band: usize, warfare: &Warfare, dice: &mut Dice) {
    let Some((room, progress)) = band::band_position(world.as_ref(), band) else { return };
    let id = world.rooms.id_at(room);
    band::update_band(world, band, |progress| (progress.rounds, progress.alarmed) = (progress.rounds + 1, false));
    world.emit(Happening::RoundBegan { room: world.rooms[room].profile.name, round: progress.rounds + 1 });
    triggers::queue_for_holder(world, Subject::Room(room), Trigger::Round, None);
    triggers::run_pending(world);
    let Some(room) = world.rooms.index_of(id) else { return };

    let battle = war::battle_modifiers_in(world, room);
    let present: Vec<_> = world.derived.occupancy.occupants(room).collect();
    present.iter().for_each(|&who| tracing::record_fighter(world, &battle, who));
    let round = Round {
        band,
        room: id,
        defenders: present
            .iter()
            .map(|&who| (world.inhabitants.id_at(who), combat_stats::fighter_stats(world.as_ref(), &battle, who)))
            .collect(),
        fear_modifier: warfare.fear_effects(world.rooms[room].fear).1.roll,
        magic_fails: tracing::read_flag(world, &battle, Subject::Room(room), Stat::AntiMagic),
    };
    let is_first = progress.rounds == 0;
    let is_ambush =
        is_first && (tracing::read_flag(world, &battle, Subject::Room(room), Stat::Ambush) || progress.alarmed);
    for actor in initiative(world.as_ref(), &round, is_first, is_ambush) {
        if end::decided_ending(world.as_ref(), warfare).is_some() || battlefield(world.as_ref(), &round).is_none() {
            break;
        }
        match actor {
            Actor::Invader(_, who) => invader_acts(world, who, &round, dice),
            Actor::Defender(who) => defender_acts(world, who, &round, dice),
        }
        triggers::run_pending(world);
    }
    if let Some(room) = world.rooms.index_of(id).filter(|&room| world.foes_in(room).next().is_none()) {
        war::queue_for_room(world, room, Trigger::Cleared);
    }
}

fn defender_acts(world: &mut WorldMut<'_>, id: InhabitantId, round: &Round, dice: &mut Dice) {
    let Some((who, _)) = active_defenders(world.as_ref(), round).find(|&(who, _)| world.inhabitants.id_at(who) == id)
    else {
        return;
    };
    triggers::queue_for_holder(world, Subject::Inhabitant(who), Trigger::Round, None);
    triggers::run_pending(world);
    let world_ref = world.as_ref();
    let Some((who, fighter)) =
        active_defenders(world_ref, round).find(|&(who, _)| world_ref.inhabitants.id_at(who) == id)
    else {
        return;
    };
    let Some(foe) = band::members(world_ref, round.band).next().filter(|_| !fighter.is_passive) else { return };
    let (by, on, defense) =
        (world_ref.inhabitants[who].profile.name, foe.name, world.content.invaders[foe.class].combat.defense);
    if roll_to_hit(fighter.combat.attack, defense, 0, dice) {
        let through = if fighter.is_magical { fighter.combat.attack } else { fighter.combat.attack - defense };
        losses::wound_invader(world, on, Amount::product([through, fighter.damage], 1), Some(by));
    } else {
        world.emit(Happening::Missed { by, on });
    }
}

fn invader_acts(world: &mut WorldMut<'_>, by: Name, round: &Round, dice: &mut Dice) {
    let world_ref = world.as_ref();
    let Some((invader, invasion)) =
        band::members(world_ref, round.band).find(|it| it.name == by).zip(world_ref.state.war.invasion.as_ref())
    else {
        return;
    };
    let class = &world.content.invaders[invader.class];
    let is_suppressed = class.is_magic && round.magic_fails;
    if invader.is_frozen {
        losses::with_invader(world, by, |it| it.is_frozen = false);
        return world.emit(Happening::Froze { who: by });
    }
    let worst = band::members(world_ref, round.band).min_by_key(|it| Reverse(it.wounds));
    if let Some(patient) = worst.filter(|it| class.heals > Amount::ZERO && it.wounds >= class.heals && !is_suppressed) {
        return losses::wound_invader(world, patient.name, -class.heals, Some(by));
    }
    let mut defenders_left = Vec::with_capacity(round.defenders.len());
    defenders_left.extend(active_defenders(world_ref, round));
    let Some((who, fighter)) = dice.pick(&defenders_left) else { return };
    let attack = Amount::product([invasion.combat(invader, world.content).attack], 1 + u32::from(is_suppressed));
    let hits =
        roll_to_hit(attack, fighter.combat.defense, if class.is_fearless { 0 } else { round.fear_modifier }, dice);
    if !hits || !class.is_magic && dice.succeeds(Percent(fighter.evasion)) {
        return world.emit(Happening::Missed { by, on: world.inhabitants[who].profile.name });
    }
    let bane = class
        .bane
        .iter()
        .filter(|(victims, _)| conditions::holds(world_ref, victims, Subject::Inhabitant(who)))
        .map(|it| it.1.0);
    let damage = Amount::product([attack - fighter.combat.defense, Amount::ONE + bane.sum()], 1);
    losses::wound_defender(world, who, fighter.combat.health, damage, by);
}

/// Returns the order in which fighters act, fastest first. In an ambush, all defenders act before any invader. In any
/// other first round, ranged invaders act before everyone else.
fn initiative(
    world: WorldRef<'_>,
    round: &Round,
    is_first: bool,
    is_ambush: bool,
) -> impl Iterator<Item = Actor> + use<> {
    let invaders = band::members(world, round.band).enumerate().map(|(index, invader)| {
        let class = &world.content.invaders[invader.class];
        (is_first && !is_ambush && class.is_ranged, class.combat.speed, Actor::Invader(index, invader.name))
    });
    let defenders = round.defenders.iter().map(|&(id, fighter)| (is_ambush, fighter.combat.speed, Actor::Defender(id)));
    let mut order: Vec<_> = invaders.chain(defenders).collect();
    order.sort_unstable_by_key(|&(is_early, speed, actor)| (Reverse((is_early, speed)), actor));
    order.into_iter().map(|(.., actor)| actor)
}

/// Returns the index of the round's room, or `None` if the band is no longer in it.
fn battlefield(world: WorldRef<'_>, round: &Round) -> Option<usize> {
    band::band_position(world, round.band).map(|(room, _)| room).filter(|&room| world.rooms.id_at(room) == round.room)
}

/// Iterates over the defenders who began the round and are still in the fight.
fn active_defenders(world: WorldRef<'_>, round: &Round) -> impl Iterator<Item = (usize, Fighter)> {
    let room = battlefield(world, round);
    let defenders =
        round.defenders.iter().filter_map(move |&(id, fighter)| Some((world.inhabitants.index_of(id)?, fighter)));
    defenders.filter(move |&(who, _)| room.is_some() && world.derived.occupancy.location(who) == room)
}
