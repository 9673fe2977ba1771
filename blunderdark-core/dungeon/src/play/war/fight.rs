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
    play::Turn,
    rules::{stat::Stat, trigger::Trigger},
    state::{Scene, holder::Subject, inhabitant::InhabitantId, room::RoomId},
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
    nerves: i8,
    magic_fails: bool,
}

fn lands(attack: Amount, defense: Amount, bonus: i8, dice: &mut Dice) -> bool {
    Amount::whole(i64::from(dice.between([1u8, 20])) + i64::from(bonus)) + attack >= Amount::whole(10) + defense
}

impl Turn<'_> {
    pub(super) fn fight(&mut self, band: usize, warfare: &Warfare, dice: &mut Dice) {
        let Some((room, course)) = self.scene().band(band) else { return };
        let id = self.rooms.id_at(room);
        self.steer(band, |course| (course.rounds, course.alarmed) = (course.rounds + 1, false));
        self.tell(Happening::RoundBegan { room: self.rooms[room].profile.name, round: course.rounds + 1 });
        self.cue_all(Subject::Room(room), Trigger::Round, None);
        self.follow_cues();
        let Some(room) = self.rooms.index_of(id) else { return };

        let battle = self.battle_in(room);
        let present: Vec<_> = self.derived.roll.occupants(room).collect();
        present.iter().for_each(|&who| self.trace_fighter(&battle, who));
        let round = Round {
            band,
            room: id,
            defenders: present
                .iter()
                .map(|&who| (self.inhabitants.id_at(who), self.scene().fighter(&battle, who)))
                .collect(),
            nerves: warfare.dread(self.rooms[room].fear).1.roll,
            magic_fails: self.reads_flag(&battle, Subject::Room(room), Stat::AntiMagic),
        };
        let is_first = course.rounds == 0;
        let is_ambush = is_first && (self.reads_flag(&battle, Subject::Room(room), Stat::Ambush) || course.alarmed);
        for actor in self.scene().initiative(&round, is_first, is_ambush) {
            if self.scene().ending(warfare).is_some() || self.scene().battlefield(&round).is_none() {
                break;
            }
            match actor {
                Actor::Invader(_, who) => self.invader_acts(who, &round, dice),
                Actor::Defender(who) => self.defender_acts(who, &round, dice),
            }
            self.follow_cues();
        }
        if let Some(room) = self.rooms.index_of(id).filter(|&room| self.foes_in(room).next().is_none()) {
            self.stir(room, Trigger::Cleared);
        }
    }

    fn defender_acts(&mut self, id: InhabitantId, round: &Round, dice: &mut Dice) {
        let Some((who, _)) = self.scene().standing(round).find(|&(who, _)| self.inhabitants.id_at(who) == id) else {
            return;
        };
        self.cue_all(Subject::Inhabitant(who), Trigger::Round, None);
        self.follow_cues();
        let scene = self.scene();
        let Some((who, fighter)) = scene.standing(round).find(|&(who, _)| scene.inhabitants.id_at(who) == id) else {
            return;
        };
        let Some(foe) = scene.members(round.band).next().filter(|_| !fighter.is_passive) else { return };
        let (by, on, defense) =
            (scene.inhabitants[who].profile.name, foe.name, self.content.invaders[foe.class].combat.defense);
        if lands(fighter.combat.attack, defense, 0, dice) {
            let through = if fighter.is_magical { fighter.combat.attack } else { fighter.combat.attack - defense };
            self.wound_invader(on, Amount::product([through, fighter.damage], 1), Some(by));
        } else {
            self.tell(Happening::Missed { by, on });
        }
    }

    fn invader_acts(&mut self, by: Name, round: &Round, dice: &mut Dice) {
        let scene = self.scene();
        let Some((invader, invasion)) =
            scene.members(round.band).find(|it| it.name == by).zip(scene.world.war.invasion.as_ref())
        else {
            return;
        };
        let class = &self.content.invaders[invader.class];
        let is_thwarted = class.is_magic && round.magic_fails;
        if invader.is_frozen {
            self.with_invader(by, |it| it.is_frozen = false);
            return self.tell(Happening::Froze { who: by });
        }
        let worst = scene.members(round.band).min_by_key(|it| Reverse(it.wounds));
        if let Some(patient) = worst.filter(|it| class.heals > Amount::ZERO && it.wounds >= class.heals && !is_thwarted)
        {
            return self.wound_invader(patient.name, -class.heals, Some(by));
        }
        let mut standing = Vec::with_capacity(round.defenders.len());
        standing.extend(scene.standing(round));
        let Some((who, fighter)) = dice.pick(&standing) else { return };
        let attack = Amount::product([invasion.combat(invader, self.content).attack], 1 + u32::from(is_thwarted));
        let hits = lands(attack, fighter.combat.defense, if class.is_fearless { 0 } else { round.nerves }, dice);
        if !hits || !class.is_magic && dice.succeeds(Percent(fighter.evasion)) {
            return self.tell(Happening::Missed { by, on: self.inhabitants[who].profile.name });
        }
        let bane =
            class.bane.iter().filter(|(victims, _)| scene.holds(victims, Subject::Inhabitant(who))).map(|it| it.1.0);
        let damage = Amount::product([attack - fighter.combat.defense, Amount::ONE + bane.sum()], 1);
        self.wound_defender(who, fighter.combat.health, damage, by);
    }
}

impl<'a> Scene<'a> {
    /// An ambush puts every defender first. Otherwise, in the first round, those who strike from afar are.
    fn initiative(self, round: &Round, is_first: bool, is_ambush: bool) -> impl Iterator<Item = Actor> + use<> {
        let invaders = self.members(round.band).enumerate().map(|(place, invader)| {
            let class = &self.content.invaders[invader.class];
            (is_first && !is_ambush && class.is_ranged, class.combat.speed, Actor::Invader(place, invader.name))
        });
        let defenders =
            round.defenders.iter().map(|&(id, fighter)| (is_ambush, fighter.combat.speed, Actor::Defender(id)));
        let mut order: Vec<_> = invaders.chain(defenders).collect();
        order.sort_unstable_by_key(|&(is_early, speed, actor)| (Reverse((is_early, speed)), actor));
        order.into_iter().map(|(.., actor)| actor)
    }

    /// The room of a round, while the band is still in it.
    fn battlefield(self, round: &Round) -> Option<usize> {
        self.band(round.band).map(|(room, _)| room).filter(|&room| self.rooms.id_at(room) == round.room)
    }

    /// The defenders who began the round and are still in the fight.
    fn standing(self, round: &Round) -> impl Iterator<Item = (usize, Fighter)> {
        let room = self.battlefield(round);
        let defenders =
            round.defenders.iter().filter_map(move |&(id, fighter)| Some((self.inhabitants.index_of(id)?, fighter)));
        defenders.filter(move |&(who, _)| room.is_some() && self.derived.roll.post(who) == room)
    }
}
