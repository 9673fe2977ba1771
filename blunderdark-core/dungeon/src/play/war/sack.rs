//! What invaders do to a room that nobody holds against them.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, PaymentSource},
    values::Amount,
};

use crate::{
    Happening,
    content::{invasion::Objective, warfare::Warfare},
    play::{Turn, triggers::Cue},
    rules::{
        outcome::Fact,
        stat::{Read, Stat},
        tags::Bearer,
        trigger::Trigger,
    },
    state::{
        ALTAR, Scene,
        holder::{Holder, Subject},
        insert_sorted,
        room::RoomId,
        source::Source,
    },
};

impl Scene<'_> {
    /// The objectives that sacking this room or defeating this inhabitant would meet.
    pub(super) fn objectives_met_by(self, subject: Subject) -> Vec<Index<Objective>> {
        let bearer = if matches!(subject, Subject::Room(_)) { Bearer::Room } else { Bearer::Inhabitant };
        let open = self.war.invasion.iter().flat_map(|invasion| &invasion.objectives).filter(|(_, is_met)| !is_met);
        let fits = |it: &Objective| it.seeks == bearer && self.holds(&it.target, subject);
        open.map(|&(objective, _)| objective).filter(|&objective| fits(&self.content.objectives[objective])).collect()
    }
}

impl Turn<'_> {
    pub(super) fn sack(&mut self, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, id, subject, battle) = (
            self.content,
            self.rooms.id_at(room),
            Subject::Room(room),
            self.scene().tally(Read::InBattle, [Subject::Room(room)]),
        );
        let classes: Vec<_> = self.scene().members(band).map(|it| &content.invaders[it.class]).collect();
        let sought = self.scene().objectives_met_by(subject);
        self.tell(Happening::Sacked { band: band as u8, room: self.rooms[room].profile.name });
        self.with_invasion(|invasion| insert_sorted(&mut invasion.sacked, id));

        if !self.reads_flag(&battle, subject, Stat::Secure) {
            for &resource in &content.rooms[self.rooms[room].kind].stores {
                self.plunder(resource, warfare.sack_loss.0, Source::Invaders);
            }
            for (resource, amount) in classes.iter().flat_map(|class| class.steals.iter()) {
                self.lose(resource, amount, Source::Invaders, PaymentSource::Stock);
            }
        }
        let spared = self.read(&battle, subject, Stat::Toughness);
        self.harm(
            room,
            Amount::product([Amount::whole(dice.between(warfare.sack_damage).into()), Amount::ONE - spared], 100),
        );
        for word in classes.iter().filter_map(|class| class.destroys) {
            self.scene().feature_with(room, word).into_iter().for_each(|feature| self.strip(room, feature));
        }
        self.change_morale(warfare.morale.room_taken.into());
        self.stir(room, Trigger::Sacked);
        if room == ALTAR {
            self.topple_altar();
        } else {
            self.meet_objectives(&sought, id);
        }
    }

    /// It loses a level, to no less than 1, and must be rebuilt.
    fn topple_altar(&mut self) {
        self.harm(ALTAR, Amount::ONE);
        let last = self.rooms[ALTAR].upgrades.iter().rev().copied().find(|&it| !self.content.upgrades[it].is_extra);
        last.into_iter().for_each(|upgrade| self.strip(ALTAR, upgrade));
        self.settle_invasion(Fact::AltarFell);
    }

    /// An objective's rules act as if the room held them.
    pub(super) fn meet_objectives(&mut self, objectives: &[Index<Objective>], room: RoomId) {
        let content = self.content;
        for &objective in objectives {
            self.with_invasion(|it| {
                it.objectives.iter_mut().for_each(|(other, is_met)| *is_met |= *other == objective)
            });
            self.tell(Happening::ObjectiveMet { objective: content.ids.objectives[objective] });
            for &rule in &content.aspects[content.objectives[objective].aspect].triggered {
                self.attempt_unheld(Cue::new(Holder::Room(room), rule));
            }
        }
    }
}
