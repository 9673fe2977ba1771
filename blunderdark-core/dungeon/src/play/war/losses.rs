//! Wounds, and what comes of them on both sides.

use blunderdark_kernel::values::{Amount, Name, Percent};

use crate::{
    Happening,
    play::WorldMut,
    rules::{change_mask::ChangeKind, stat::Occasion, trigger::Trigger},
    state::{
        WorldRef,
        holder::Subject,
        war::{Invader, Prisoner},
    },
};

/// How an invader leaves the party.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Falls,
    IsTaken,
    Flees,
}

impl WorldRef<'_> {
    /// Prisoners in a room's queue keep their cells.
    pub(crate) fn free_cells(self) -> usize {
        let held = self.war.prisoners.len() + self.orders.iter().filter(|order| order.prisoner.is_some()).count();
        self.content.warfare.as_ref().map_or(0, |warfare| warfare.cells.saturating_sub(held))
    }
}

impl WorldMut<'_> {
    pub(super) fn with_invader(&mut self, who: Name, change: impl FnOnce(&mut Invader)) {
        self.with_invasion(|invasion| invasion.party.iter_mut().find(|it| it.name == who).map(change));
    }

    /// Negative damage heals.
    pub(crate) fn wound_invader(&mut self, on: Name, damage: Amount, by: Option<Name>) {
        let content = self.content;
        let left = self.with_invasion(|invasion| {
            let index = invasion.party.iter().position(|it| it.name == on)?;
            let health = invasion.combat(&invasion.party[index], content).health;
            let invader = &mut invasion.party[index];
            invader.wounds = (invader.wounds + damage).clamp(Amount::ZERO, health);
            Some(health - invader.wounds)
        });
        match left {
            Some(left) if damage < Amount::ZERO => self.emit(Happening::Healed { who: on, left }),
            Some(left) => self.emit(Happening::Struck { by, on, damage, left }),
            None => {}
        }
        if left == Some(Amount::ZERO) {
            self.lose_invader(on, Exit::Falls);
        }
    }

    pub(crate) fn lose_invader(&mut self, who: Name, exit: Exit) {
        let content = self.content;
        let class = self.with_invasion(|invasion| {
            let class = invasion.party.remove(invasion.party.iter().position(|it| it.name == who)?).class;
            match exit {
                Exit::Falls => invasion.fallen.push(Prisoner { name: who, class }),
                Exit::IsTaken => invasion.taken = invasion.taken.saturating_add(1),
                Exit::Flees => invasion.fled = invasion.fled.saturating_add(1),
            }
            invasion.leader_fell |= exit != Exit::Flees && content.invasions[invasion.kind].leader == Some(class);
            Some(class)
        });
        match (class, exit) {
            (None, _) => return,
            (_, Exit::Flees) => return self.emit(Happening::Fled { who }),
            (_, Exit::Falls) => self.emit(Happening::Defeated { who }),
            (Some(class), Exit::IsTaken) => self.imprison(Prisoner { name: who, class }),
        }
        self.change_morale(content.warfare.as_ref().map_or(0, |warfare| -i32::from(warfare.morale.ally_fell)));
    }

    pub(super) fn imprison(&mut self, prisoner: Prisoner) {
        self.war.prisoners.push(prisoner);
        self.invalidate(None, ChangeKind::War);
        self.emit(Happening::Captured { who: prisoner.name });
    }

    /// Morale that has broken stays broken.
    pub(crate) fn change_morale(&mut self, change: i32) {
        let morale = self.with_invasion(|invasion| {
            (change != 0 && invasion.morale > 0).then(|| {
                invasion.morale = invasion.morale.saturating_add_signed(change);
                invasion.morale
            })
        });
        morale.into_iter().for_each(|morale| self.emit(Happening::MoraleChanged { morale }));
    }

    pub(super) fn wound_defender(&mut self, who: usize, health: Amount, damage: Amount, by: Name) {
        let defender = &mut self.inhabitants[who];
        defender.wounds = (defender.wounds + damage).min(health);
        let (on, left) = (defender.profile.name, health - defender.wounds);
        self.emit(Happening::Struck { by: Some(by), on, damage, left });
        if left == Amount::ZERO {
            self.defeat(who);
        }
    }

    fn defeat(&mut self, who: usize) {
        let (content, id, room) = (self.content, self.inhabitants.id_at(who), self.derived.occupancy.location(who));
        self.emit(Happening::Defeated { who: self.inhabitants[who].profile.name });
        let (sought, room) =
            (self.as_ref().objectives_met_by(Subject::Inhabitant(who)), room.map(|it| self.rooms.id_at(it)));
        let fate = self.with_invasion(|invasion| {
            invasion.has_hurt_defenders = true;
            content.invasions[invasion.kind].fate
        });
        match fate {
            Some(fate) => self.give_status(Subject::Inhabitant(who), fate),
            None => self.try_rescue(id, Trigger::Defeat).into_iter().for_each(|_| self.kill(id)),
        }
        room.into_iter().for_each(|room| self.meet_objectives(&sought, room));
    }

    pub(crate) fn heal(&mut self, who: usize, share: Percent) {
        let battle = self.as_ref().modifier_table(Occasion::InBattle, [Subject::Inhabitant(who)]);
        let (health, is_invaded) = (self.as_ref().fighter(&battle, who).combat.health, self.is_invaded());
        let patient = &mut self.inhabitants[who];
        let wounds = if core::mem::take(&mut patient.is_down) { health } else { patient.wounds.min(health) };
        patient.wounds =
            if is_invaded { (wounds - Amount::product([health, share.0], 1)).max(Amount::ZERO) } else { Amount::ZERO };
        let (who, left) = (patient.profile.name, health - patient.wounds);
        self.emit(Happening::Healed { who, left });
    }
}
