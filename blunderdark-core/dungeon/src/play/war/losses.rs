//! Wounds, and what comes of them on both sides.

use blunderdark_kernel::values::{Amount, Name, Percent};

use crate::{
    Happening,
    play::Turn,
    rules::{heed::Topic, stat::Read, trigger::Trigger},
    state::{
        Scene,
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

impl Scene<'_> {
    /// Prisoners in a room's queue keep their cells.
    pub(crate) fn free_cells(self) -> usize {
        let held = self.war.prisoners.len() + self.orders.iter().filter(|order| order.prisoner.is_some()).count();
        self.content.warfare.as_ref().map_or(0, |warfare| warfare.cells.saturating_sub(held))
    }
}

impl Turn<'_> {
    pub(super) fn with_invader(&mut self, who: Name, change: impl FnOnce(&mut Invader)) {
        self.with_invasion(|invasion| invasion.party.iter_mut().find(|it| it.name == who).map(change));
    }

    /// Negative damage heals.
    pub(crate) fn wound_invader(&mut self, on: Name, damage: Amount, by: Option<Name>) {
        let content = self.content;
        let left = self.with_invasion(|invasion| {
            let place = invasion.party.iter().position(|it| it.name == on)?;
            let health = invasion.combat(&invasion.party[place], content).health;
            let invader = &mut invasion.party[place];
            invader.wounds = (invader.wounds + damage).clamp(Amount::ZERO, health);
            Some(health - invader.wounds)
        });
        match left {
            Some(left) if damage < Amount::ZERO => self.tell(Happening::Healed { who: on, left }),
            Some(left) => self.tell(Happening::Struck { by, on, damage, left }),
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
            (_, Exit::Flees) => return self.tell(Happening::Fled { who }),
            (_, Exit::Falls) => self.tell(Happening::Defeated { who }),
            (Some(class), Exit::IsTaken) => self.imprison(Prisoner { name: who, class }),
        }
        self.change_morale(content.warfare.as_ref().map_or(0, |warfare| -i32::from(warfare.morale.ally_fell)));
    }

    pub(super) fn imprison(&mut self, prisoner: Prisoner) {
        self.war.prisoners.push(prisoner);
        self.notice(None, Topic::War);
        self.tell(Happening::Captured { who: prisoner.name });
    }

    /// Morale that has broken stays broken.
    pub(crate) fn change_morale(&mut self, change: i32) {
        let morale = self.with_invasion(|invasion| {
            (change != 0 && invasion.morale > 0).then(|| {
                invasion.morale = invasion.morale.saturating_add_signed(change);
                invasion.morale
            })
        });
        morale.into_iter().for_each(|morale| self.tell(Happening::MoraleChanged { morale }));
    }

    pub(super) fn wound_defender(&mut self, who: usize, health: Amount, damage: Amount, by: Name) {
        let defender = &mut self.inhabitants[who];
        defender.wounds = (defender.wounds + damage).min(health);
        let (on, left) = (defender.profile.name, health - defender.wounds);
        self.tell(Happening::Struck { by: Some(by), on, damage, left });
        if left == Amount::ZERO {
            self.defeat(who);
        }
    }

    fn defeat(&mut self, who: usize) {
        let (content, id, room) = (self.content, self.inhabitants.id_at(who), self.derived.roll.post(who));
        self.tell(Happening::Defeated { who: self.inhabitants[who].profile.name });
        let (sought, room) =
            (self.scene().objectives_met_by(Subject::Inhabitant(who)), room.map(|it| self.rooms.id_at(it)));
        let fate = self.with_invasion(|invasion| {
            invasion.has_hurt_defenders = true;
            content.invasions[invasion.kind].fate
        });
        match fate {
            Some(fate) => self.afflict(Subject::Inhabitant(who), fate),
            None => self.lay_low(id, Trigger::Defeat).into_iter().for_each(|_| self.kill(id)),
        }
        room.into_iter().for_each(|room| self.meet_objectives(&sought, room));
    }

    pub(crate) fn heal(&mut self, who: usize, share: Percent) {
        let battle = self.scene().tally(Read::InBattle, [Subject::Inhabitant(who)]);
        let (health, is_invaded) = (self.scene().fighter(&battle, who).combat.health, self.is_invaded());
        let patient = &mut self.inhabitants[who];
        let wounds = if core::mem::take(&mut patient.is_down) { health } else { patient.wounds.min(health) };
        patient.wounds =
            if is_invaded { (wounds - Amount::product([health, share.0], 1)).max(Amount::ZERO) } else { Amount::ZERO };
        let (who, left) = (patient.profile.name, health - patient.wounds);
        self.tell(Happening::Healed { who, left });
    }
}
