//! One round of a fight. The fastest acts first; a blow lands if d20 + Attack >= 10 + Defense, and does
//! Attack - Defense.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    simulation::Dice,
    values::{Amount, Name, Percent},
};

use crate::{
    Happening,
    content::warfare::Warfare,
    derived::fighter::Fighter,
    play::WorldMut,
    rules::{stat::Stat, trigger::Trigger},
    state::{WorldRef, holder::Subject, inhabitant::InhabitantId, room::RoomId},
};

/// One who acts in a round. Where all else is equal, invaders come first, and then the oldest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Actor {
    Invader(usize, Name),
    Defender(InhabitantId),
}

/// What holds for the whole of one round.
struct Round {
    band: usize,
    room: RoomId,
    /// Their numbers are those of the round's start.
    defenders: Vec<(InhabitantId, Fighter)>,
    /// What fear adds to the invaders' rolls.
    fear_modifier: i8,
    magic_fails: bool,
}

fn roll_to_hit(attack: Amount, defense: Amount, bonus: i8, dice: &mut Dice) -> bool {
    Amount::whole(i64::from(dice.between([1u8, 20])) + i64::from(bonus)) + attack >= Amount::whole(10) + defense
}

impl WorldMut<'_> {
    pub(super) fn fight_round(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        let Some((room, progress)) = self.as_ref().band_position(band) else { return };
        let id = self.rooms.id_at(room);
        self.update_band(band, |progress| (progress.rounds, progress.alarmed) = (progress.rounds + 1, false));
        self.emit(Happening::RoundBegan { room: self.rooms[room].profile.name, round: progress.rounds + 1 });
        self.queue_for_holder(Subject::Room(room), Trigger::Round, None);
        self.run_pending();
        let Some(room) = self.rooms.index_of(id) else { return };

        let battle = self.battle_modifiers_in(room);
        let present: Vec<_> = self.derived.occupancy.occupants(room).collect();
        present.iter().for_each(|&who| self.record_fighter(&battle, who));
        let round = Round {
            band,
            room: id,
            defenders: present
                .iter()
                .map(|&who| (self.inhabitants.id_at(who), self.as_ref().fighter(&battle, who)))
                .collect(),
            fear_modifier: warfare.fear_effects(self.rooms[room].fear).1.roll,
            magic_fails: self.read_flag(&battle, Subject::Room(room), Stat::AntiMagic),
        };
        let is_first = progress.rounds == 0;
        let is_ambush = is_first && (self.read_flag(&battle, Subject::Room(room), Stat::Ambush) || progress.alarmed);
        for actor in self.as_ref().initiative(&round, is_first, is_ambush) {
            if self.as_ref().decided_ending(warfare).is_some() || self.as_ref().battlefield(&round).is_none() {
                break;
            }
            match actor {
                Actor::Invader(_, who) => self.invader_acts(who, &round, dice),
                Actor::Defender(who) => self.defender_acts(who, &round, dice),
            }
            self.run_pending();
        }
        if let Some(room) = self.rooms.index_of(id).filter(|&room| self.foes_in(room).next().is_none()) {
            self.queue_for_room(room, Trigger::Cleared);
        }
    }

    fn defender_acts(&mut self, id: InhabitantId, round: &Round, dice: &mut Dice) {
        let Some((who, _)) = self.as_ref().active_defenders(round).find(|&(who, _)| self.inhabitants.id_at(who) == id)
        else {
            return;
        };
        self.queue_for_holder(Subject::Inhabitant(who), Trigger::Round, None);
        self.run_pending();
        let world = self.as_ref();
        let Some((who, fighter)) = world.active_defenders(round).find(|&(who, _)| world.inhabitants.id_at(who) == id)
        else {
            return;
        };
        let Some(foe) = world.members(round.band).next().filter(|_| !fighter.is_passive) else { return };
        let (by, on, defense) =
            (world.inhabitants[who].profile.name, foe.name, self.content.invaders[foe.class].combat.defense);
        if roll_to_hit(fighter.combat.attack, defense, 0, dice) {
            let through = if fighter.is_magical { fighter.combat.attack } else { fighter.combat.attack - defense };
            self.wound_invader(on, Amount::product([through, fighter.damage], 1), Some(by));
        } else {
            self.emit(Happening::Missed { by, on });
        }
    }

    fn invader_acts(&mut self, by: Name, round: &Round, dice: &mut Dice) {
        let world = self.as_ref();
        let Some((invader, invasion)) =
            world.members(round.band).find(|it| it.name == by).zip(world.state.war.invasion.as_ref())
        else {
            return;
        };
        let class = &self.content.invaders[invader.class];
        let is_thwarted = class.is_magic && round.magic_fails;
        if invader.is_frozen {
            self.with_invader(by, |it| it.is_frozen = false);
            return self.emit(Happening::Froze { who: by });
        }
        let worst = world.members(round.band).min_by_key(|it| Reverse(it.wounds));
        if let Some(patient) = worst.filter(|it| class.heals > Amount::ZERO && it.wounds >= class.heals && !is_thwarted)
        {
            return self.wound_invader(patient.name, -class.heals, Some(by));
        }
        let mut standing = Vec::with_capacity(round.defenders.len());
        standing.extend(world.active_defenders(round));
        let Some((who, fighter)) = dice.pick(&standing) else { return };
        let attack = Amount::product([invasion.combat(invader, self.content).attack], 1 + u32::from(is_thwarted));
        let hits =
            roll_to_hit(attack, fighter.combat.defense, if class.is_fearless { 0 } else { round.fear_modifier }, dice);
        if !hits || !class.is_magic && dice.succeeds(Percent(fighter.evasion)) {
            return self.emit(Happening::Missed { by, on: self.inhabitants[who].profile.name });
        }
        let bane =
            class.bane.iter().filter(|(victims, _)| world.holds(victims, Subject::Inhabitant(who))).map(|it| it.1.0);
        let damage = Amount::product([attack - fighter.combat.defense, Amount::ONE + bane.sum()], 1);
        self.wound_defender(who, fighter.combat.health, damage, by);
    }
}

impl<'a> WorldRef<'a> {
    /// An ambush puts every defender first. Otherwise, in the first round, those who strike from afar are.
    fn initiative(self, round: &Round, is_first: bool, is_ambush: bool) -> impl Iterator<Item = Actor> + use<> {
        let invaders = self.members(round.band).enumerate().map(|(index, invader)| {
            let class = &self.content.invaders[invader.class];
            (is_first && !is_ambush && class.is_ranged, class.combat.speed, Actor::Invader(index, invader.name))
        });
        let defenders =
            round.defenders.iter().map(|&(id, fighter)| (is_ambush, fighter.combat.speed, Actor::Defender(id)));
        let mut order: Vec<_> = invaders.chain(defenders).collect();
        order.sort_unstable_by_key(|&(is_early, speed, actor)| (Reverse((is_early, speed)), actor));
        order.into_iter().map(|(.., actor)| actor)
    }

    /// The room of a round, while the band is still in it.
    fn battlefield(self, round: &Round) -> Option<usize> {
        self.band_position(round.band).map(|(room, _)| room).filter(|&room| self.rooms.id_at(room) == round.room)
    }

    /// The defenders who began the round and are still in the fight.
    fn active_defenders(self, round: &Round) -> impl Iterator<Item = (usize, Fighter)> {
        let room = self.battlefield(round);
        let defenders =
            round.defenders.iter().filter_map(move |&(id, fighter)| Some((self.inhabitants.index_of(id)?, fighter)));
        defenders.filter(move |&(who, _)| room.is_some() && self.derived.occupancy.location(who) == room)
    }
}
