//! One round of a fight. The fastest fighter acts first. An attack hits if d20 + Attack >= 10 + Defense, and its base
//! damage is Attack - Defense.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    simulation::Dice,
    values::{Amount, Name, Percent},
};

use super::support;
use crate::{
    Happening,
    content::warfare::Warfare,
    derived::{
        combat_stats::{self, Fighter},
        conditions, modifiers,
    },
    play::{
        WorldMut, tracing, triggers,
        war::{self, band, end, losses},
    },
    rules::{
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{WorldRef, holder::Subject, inhabitant::InhabitantId, room::RoomId, war::BandProgress},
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
    defenders: Vec<Defender>,
    /// How many invaders can strike without a ranged attack.
    frontage: usize,
    /// The modifier that the room's fear adds to the invaders' attack rolls.
    fear_modifier: i8,
    magic_fails: bool,
}

/// A defender in the front rank, as it is at the start of the round.
#[derive(Clone, Copy)]
struct Defender {
    id: InhabitantId,
    /// Where it stands, which is the room of the fight or one from which it is counted in.
    post: RoomId,
    fighter: Fighter,
    /// The modifier that the fear of the invaders adds to its attack rolls.
    fear_modifier: i8,
    ambushes: bool,
}

fn roll_to_hit(attack: Amount, defense: Amount, bonus: i8, dice: &mut Dice) -> bool {
    Amount::whole(i64::from(dice.between([1u8, 20])) + i64::from(bonus)) + attack >= Amount::whole(10) + defense
}

/// Fights a round if a band's room has defenders and the fight has rounds left, and returns whether it did. Those who
/// fight are added to `busy`.
pub(super) fn fight_if_defended(
    world: &mut WorldMut<'_>,
    band: usize,
    busy: &mut Vec<InhabitantId>,
    warfare: &Warfare,
    dice: &mut Dice,
) -> bool {
    let position = band::band_position(world.as_ref(), band).filter(|(_, progress)| progress.rounds < warfare.rounds);
    let Some((room, progress)) = position else { return false };
    let defenders =
        Vec::from_iter(support::defenders_of(world, room, busy).into_iter().map(|it| world.inhabitants.id_at(it)));
    if defenders.is_empty() {
        return false;
    }
    let id = world.rooms.id_at(room);
    band::update_band(world, band, |progress| (progress.rounds, progress.alarmed) = (progress.rounds + 1, false));
    world.emit(Happening::RoundBegan { room: world.rooms[room].profile.name, round: progress.rounds + 1 });
    triggers::queue_for_holder(world, Subject::Room(room), Trigger::Round, None);
    triggers::run_pending(world);
    let Some(room) = world.rooms.index_of(id) else { return true };
    let round = line_up(world, band, room, &defenders, progress, warfare);
    busy.extend(round.defenders.iter().map(|it| it.id));
    war::with_invasion(world, |invasion| {
        invasion.support.extend(round.defenders.iter().map(|it| (it.post, band as u8)))
    });
    for actor in initiative(world.as_ref(), &round, progress.rounds == 0) {
        if end::decided_ending(world.as_ref(), warfare).is_some() || !is_contested(world.as_ref(), &round) {
            break;
        }
        match actor {
            Actor::Invader(rank, who) => invader_acts(world, who, rank < round.frontage, &round, dice),
            Actor::Defender(who) => defender_acts(world, who, &round, dice),
        }
        triggers::run_pending(world);
    }
    war::with_invasion(world, |invasion| invasion.support.clear());
    if let Some(room) = world.rooms.index_of(id).filter(|&room| world.foes_in(room).next().is_none()) {
        war::queue_for_room(world, room, Trigger::Cleared);
    }
    true
}

/// Fixes the values of a round. As many of the `defenders` take part as the room's frontage allows.
fn line_up(
    world: &mut WorldMut<'_>,
    band: usize,
    room: usize,
    defenders: &[InhabitantId],
    progress: BandProgress,
    warfare: &Warfare,
) -> Round {
    world.refresh();
    let world_ref = world.as_ref();
    let placed = defenders.iter().filter_map(|&id| world_ref.inhabitants.index_of(id));
    let placed = Vec::from_iter(placed.filter_map(|who| Some((who, world_ref.derived.occupancy.location(who)?))));
    let subjects = placed.iter().flat_map(|&(who, post)| [Subject::Inhabitant(who), Subject::Room(post)]);
    let mut subjects = Vec::from_iter(subjects.chain([Subject::Room(room)]));
    subjects.sort_unstable();
    subjects.dedup();
    let battle = modifiers::modifier_table(world_ref, Occasion::InBattle, subjects);
    let dread = band::members(world_ref, band).map(|it| world.content.invaders[it.class].fear).max().unwrap_or(0);
    let frontage = tracing::read_stat(world, &battle, Subject::Room(room), Stat::Frontage).floor();
    let (frontage, is_first) = (if frontage > 0 { frontage as usize } else { usize::MAX }, progress.rounds == 0);
    let enlist = |&(who, post): &(usize, usize)| {
        tracing::record_fighter(world, &battle, who);
        if is_first && post != room {
            world.emit(Happening::Joined {
                who: world.inhabitants[who].profile.name,
                room: world.rooms[room].profile.name,
            });
        }
        let is_afraid = i32::from(dread) > world.inhabitant_stats(who).courage && dread > 0;
        let mut is_hidden_in = |room| tracing::read_flag(world, &battle, Subject::Room(room), Stat::Ambush);
        let ambushes = is_first && (is_hidden_in(room) || is_hidden_in(post) || progress.alarmed);
        Defender {
            id: world.inhabitants.id_at(who),
            post: world.rooms.id_at(post),
            fighter: combat_stats::fighter_stats(world.as_ref(), &battle, who),
            fear_modifier: if is_afraid { warfare.fear_effects(dread).1.roll } else { 0 },
            ambushes,
        }
    };
    Round {
        defenders: placed.iter().take(frontage).map(enlist).collect(),
        band,
        room: world.rooms.id_at(room),
        frontage,
        fear_modifier: warfare.fear_effects(world.rooms[room].fear).1.roll,
        magic_fails: tracing::read_flag(world, &battle, Subject::Room(room), Stat::AntiMagic),
    }
}

fn defender_acts(world: &mut WorldMut<'_>, id: InhabitantId, round: &Round, dice: &mut Dice) {
    let find = |world: &WorldMut<'_>| active_defenders(world.as_ref(), round).find(|it| it.1.id == id);
    let Some((who, _)) = find(world) else { return };
    triggers::queue_for_holder(world, Subject::Inhabitant(who), Trigger::Round, None);
    triggers::run_pending(world);
    let world_ref = world.as_ref();
    let Some(((who, Defender { fighter, fear_modifier, .. }), invasion)) = find(world).zip(world.war.invasion.as_ref())
    else {
        return;
    };
    let Some(foe) = band::members(world_ref, round.band).next().filter(|_| !fighter.is_passive) else { return };
    let (by, on, defense) =
        (world_ref.inhabitants[who].profile.name, foe.name, invasion.combat(foe, world.content).defense);
    if roll_to_hit(fighter.combat.attack, defense, fear_modifier, dice) {
        let through = if fighter.is_magical { fighter.combat.attack } else { fighter.combat.attack - defense };
        losses::wound_invader(world, on, Amount::product([through, fighter.damage], 1), Some(by));
    } else {
        world.emit(Happening::Missed { by, on });
    }
}

fn invader_acts(world: &mut WorldMut<'_>, by: Name, is_in_front: bool, round: &Round, dice: &mut Dice) {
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
    // An attack from afar by one who uses magic is a spell.
    let can_strike = if class.is_ranged { !is_suppressed } else { is_in_front };
    if !can_strike {
        return;
    }
    let mut defenders_left = Vec::with_capacity(round.defenders.len());
    defenders_left.extend(active_defenders(world_ref, round));
    let Some((who, Defender { fighter, .. })) = dice.pick(&defenders_left) else { return };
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

/// Returns the order in which fighters act, fastest first. In the first round, defenders who ambush act before anyone,
/// and then ranged invaders, unless every defender ambushes.
fn initiative(world: WorldRef<'_>, round: &Round, is_first: bool) -> impl Iterator<Item = Actor> + use<> {
    let has_volley = is_first && !round.defenders.iter().all(|it| it.ambushes);
    let invaders = band::members(world, round.band).enumerate().zip(world.war.invasion.iter().cycle());
    let invaders = invaders.map(|((rank, invader), invasion)| {
        let is_early = has_volley && world.content.invaders[invader.class].is_ranged;
        (u8::from(is_early), invasion.combat(invader, world.content).speed, Actor::Invader(rank, invader.name))
    });
    let defenders =
        round.defenders.iter().map(|it| (2 * u8::from(it.ambushes), it.fighter.combat.speed, Actor::Defender(it.id)));
    let mut order: Vec<_> = invaders.chain(defenders).collect();
    order.sort_unstable_by_key(|&(head_start, speed, actor)| (Reverse((head_start, speed)), actor));
    order.into_iter().map(|(.., actor)| actor)
}

/// Whether the band is still in the round's room.
fn is_contested(world: WorldRef<'_>, round: &Round) -> bool {
    band::band_position(world, round.band).is_some_and(|(room, _)| world.rooms.id_at(room) == round.room)
}

/// Iterates over the defenders who began the round and are still in the fight, each with its index.
fn active_defenders(world: WorldRef<'_>, round: &Round) -> impl Iterator<Item = (usize, Defender)> {
    let is_contested = is_contested(world, round);
    let defenders = round.defenders.iter().filter_map(move |&it| Some((world.inhabitants.index_of(it.id)?, it)));
    defenders.filter(move |(who, it)| {
        is_contested && world.derived.occupancy.location(*who).map(|at| world.rooms.id_at(at)) == Some(it.post)
    })
}
