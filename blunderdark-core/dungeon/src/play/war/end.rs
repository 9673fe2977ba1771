//! How an invasion ends, and what follows.

use alloc::vec::Vec;
use core::iter::once;

use blunderdark_kernel::{collections::BitSet, values::Amount};

use crate::{
    Happening,
    content::warfare::Warfare,
    play::WorldMut,
    rules::{
        change_mask::ChangeKind,
        outcome::{Fact, Stage},
        trigger::Trigger,
    },
    state::{
        WorldRef,
        holder::Subject,
        source::Source,
        war::{Invader, Prisoner},
    },
};

impl WorldRef<'_> {
    /// How the invasion ends, if that is decided.
    pub(super) fn decided_ending(self, warfare: &Warfare) -> Option<Fact> {
        let invasion = self.war.invasion.as_ref()?;
        let met = invasion.objectives.iter().filter(|(_, is_met)| *is_met).count();
        let has_turns = |it: &Invader| invasion.bands[usize::from(it.band)].progress.turns < warfare.turns;
        match invasion.ending {
            Some(ending) => Some(ending),
            None if invasion.stage() == Stage::Coming => None,
            None if met >= if self.spares_altar() { invasion.objectives.len() } else { warfare.objectives } => {
                Some(Fact::Plundered)
            }
            None if invasion.party.is_empty() && invasion.fled == 0 => Some(Fact::Slain),
            None if invasion.party.is_empty() || invasion.morale == 0 => Some(Fact::Routed),
            None => (!invasion.party.iter().any(has_turns)).then_some(Fact::Outlasted),
        }
    }
}

impl WorldMut<'_> {
    /// Decides the invasion, unless that has been done.
    pub(crate) fn decide_invasion(&mut self, ending: Fact) {
        self.with_invasion(|invasion| invasion.ending = invasion.ending.or(Some(ending)));
    }

    /// The invasion's own rules are held until those for its end have been tried.
    pub(super) fn end_invasion(&mut self, ending: Fact, warfare: &Warfare) {
        let content = self.content;
        let Some(invasion) = self.war.invasion.clone() else { return };
        let is_unopposed = invasion.fallen.is_empty() && invasion.taken == 0;
        let more = [
            (Fact::Flawless, !invasion.has_hurt_defenders),
            (Fact::Unopposed, is_unopposed),
            (Fact::LeaderFell, invasion.leader_fell),
        ];
        let more = more.into_iter().filter(|&(_, holds)| holds && ending != Fact::CalledOff).map(|(fact, _)| fact);
        self.war.outcome = once(ending).chain(more).collect();
        self.emit(Happening::InvasionEnded { kind: content.ids.invasions[invasion.kind], outcome: ending });
        if matches!(ending, Fact::Slain | Fact::Routed) {
            self.collect_spoils(invasion.fallen, warfare);
        }
        self.invalidate(None, ChangeKind::War);
        if ending.is_held() {
            self.war.streak = self.war.streak.saturating_add(1);
            self.queue_for_everyone(Trigger::Held);
        } else if ending.is_lost() {
            self.war.streak = 0;
            self.queue_for_everyone(Trigger::Lost);
        } else {
            // Those who fled or were taken come back as they would after a defence.
            let absent = (0..self.inhabitants.len()).filter(|&who| self.inhabitants[who].is_away);
            absent
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|who| self.queue_for_holder(Subject::Inhabitant(who), Trigger::Held, None));
        }
        self.run_pending();

        (self.war.invasion, self.war.next) = (None, None);
        let mut marchers = BitSet::default();
        for who in 0..self.inhabitants.len() {
            self.inhabitants[who].wounds = Amount::ZERO;
            if self.inhabitants[who].march.take().is_some() {
                self.mark_dirty(Subject::Inhabitant(who));
                marchers.insert(who);
            }
        }
        let lasting = self.war.traps.iter_mut().filter(|trap| content.traps[trap.kind].uses.is_none());
        lasting.for_each(|trap| trap.quality.uses = trap.quality.most);
        self.state.update_layout_and_occupancy(content);
        self.update_where(|it| matches!(it, Subject::Inhabitant(who) if marchers.contains(who)));
        self.run_pending();
    }

    fn collect_spoils(&mut self, mut fallen: Vec<Prisoner>, warfare: &Warfare) {
        let Some(mut dice) = self.invasion_dice() else { return };
        for &(resource, each) in &warfare.loot {
            let loot = fallen.iter().map(|_| Amount::whole(dice.between(each).into())).sum();
            self.receive(resource, loot, Source::Loot);
        }
        let alive = (dice.between(warfare.prisoners) as usize).min(self.as_ref().free_cells());
        dice.keep(alive, &mut fallen);
        fallen.into_iter().for_each(|prisoner| self.imprison(prisoner));
    }
}
