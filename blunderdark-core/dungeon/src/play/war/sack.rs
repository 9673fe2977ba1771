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
    ids::kind,
    play::{WorldMut, triggers::PendingTrigger},
    rules::{
        outcome::Fact,
        stat::{Occasion, Stat},
        tags::HolderKind,
        trigger::Trigger,
    },
    state::{
        ALTAR, WorldRef,
        holder::{Holder, Subject},
        insert_sorted,
        room::RoomId,
        source::Source,
    },
};

impl WorldRef<'_> {
    /// The objectives that sacking this room or defeating this inhabitant would meet.
    pub(super) fn objectives_met_by(self, subject: Subject) -> Vec<Index<kind::Objective>> {
        let holder_kind = if matches!(subject, Subject::Room(_)) { HolderKind::Room } else { HolderKind::Inhabitant };
        let open = self.war.invasion.iter().flat_map(|invasion| &invasion.objectives).filter(|(_, is_met)| !is_met);
        let fits = |it: &Objective| it.seeks == holder_kind && self.holds(&it.target, subject);
        open.map(|&(objective, _)| objective).filter(|&objective| fits(&self.content.objectives[objective])).collect()
    }
}

impl WorldMut<'_> {
    pub(super) fn sack(&mut self, band: usize, room: usize, warfare: &Warfare, dice: &mut Dice) {
        let (content, id, subject, battle) = (
            self.content,
            self.rooms.id_at(room),
            Subject::Room(room),
            self.as_ref().modifier_table(Occasion::InBattle, [Subject::Room(room)]),
        );
        let classes: Vec<_> = self.as_ref().members(band).map(|it| &content.invaders[it.class]).collect();
        let sought = self.as_ref().objectives_met_by(subject);
        self.emit(Happening::Sacked { band: band as u8, room: self.rooms[room].profile.name });
        self.with_invasion(|invasion| insert_sorted(&mut invasion.sacked, id));

        if !self.read_flag(&battle, subject, Stat::Secure) {
            for &resource in &content.rooms[self.rooms[room].kind].stores {
                self.plunder(resource, warfare.sack_loss.0, Source::Invaders);
            }
            for (resource, amount) in classes.iter().flat_map(|class| class.steals.iter()) {
                self.lose(resource, amount, Source::Invaders, PaymentSource::Stock);
            }
        }
        let spared = self.read_stat(&battle, subject, Stat::Toughness);
        self.change_damage(
            room,
            Amount::product([Amount::whole(dice.between(warfare.sack_damage).into()), Amount::ONE - spared], 100),
        );
        for tag in classes.iter().filter_map(|class| class.destroys) {
            self.as_ref().feature_with(room, tag).into_iter().for_each(|feature| self.remove_upgrade(room, feature));
        }
        self.change_morale(warfare.morale.room_taken.into());
        self.queue_for_room(room, Trigger::Sacked);
        if room == ALTAR {
            self.topple_altar();
        } else {
            self.meet_objectives(&sought, id);
        }
    }

    /// It loses a level, to no less than 1, and must be rebuilt.
    fn topple_altar(&mut self) {
        self.change_damage(ALTAR, Amount::ONE);
        let last = self.rooms[ALTAR].upgrades.iter().rev().copied().find(|&it| !self.content.upgrades[it].is_extra);
        last.into_iter().for_each(|upgrade| self.remove_upgrade(ALTAR, upgrade));
        self.decide_invasion(Fact::AltarFell);
    }

    /// An objective's rules act as if the room held them.
    pub(super) fn meet_objectives(&mut self, objectives: &[Index<kind::Objective>], room: RoomId) {
        let content = self.content;
        for &objective in objectives {
            self.with_invasion(|it| {
                it.objectives.iter_mut().for_each(|(other, is_met)| *is_met |= *other == objective)
            });
            self.emit(Happening::ObjectiveMet { objective: content.ids.objectives[objective] });
            for &rule in &content.entries[content.objectives[objective].entry].triggered {
                self.attempt_unheld(PendingTrigger::new(Holder::Room(room), rule));
            }
        }
    }
}
