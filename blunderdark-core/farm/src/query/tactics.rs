//! The commands of war that are worth trying.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::PaymentSource,
    values::{Amount, Percent},
};

use crate::{
    Command,
    battle::{BEATS_A_SECOND, LANE_ORDER, LONGEST_BATTLE, setup::Combatant},
    content::{
        strategy::{Criteria, Verb},
        target::TargetKind,
    },
    entries::kind,
    recruit::Recruit,
    rules::condition::Condition,
    state::{Subject, WorldRef},
};

impl WorldRef<'_> {
    /// The best of those that a wish admits, with the toughest first and those who shoot last.
    fn best(self, criteria: &Criteria, only: &Condition, most: usize) -> Vec<Combatant> {
        let is_fit = |&who: &usize| {
            self.zombies[who].is_present(self.content)
                && [&criteria.subject, only].iter().all(|it| self.holds(it, Subject::Zombie(who)))
        };
        let mut all = Vec::from_iter((0..self.zombies.len()).filter(is_fit).map(|who| self.bare_combatant(who)));
        all.sort_by_cached_key(|it| Reverse(it.worth()));
        all.truncate(most);
        all.sort_by_key(|it| (it.range > Amount::ZERO, Reverse(it.body.health)));
        all
    }

    /// Whether a squad is worth so much of the one that is recommended.
    fn outmatches(self, squad: &[Combatant], target: Index<kind::Target>, edge: Option<Percent>) -> bool {
        let worth = Amount::whole(squad.iter().map(Combatant::worth).sum::<u64>() as i64);
        edge.is_none_or(|edge| worth >= edge.0.times(self.content.recommended_worth[target.as_usize()] as i64))
    }

    /// Those that have never been beaten come first, and then the richest.
    fn sieges(self, criteria: &Criteria) -> Vec<Command> {
        let (content, ids) = (self.content, &self.content.ids.targets);
        let is_open = |it: Index<kind::Target>| {
            let can_pay = |price: Cost| self.treasury.shortfall(&price, PaymentSource::Stock, self.now).is_none();
            content.targets[it].is_listed()
                && self.holds(&content.targets[it].terms.requires, Subject::Farm)
                && self.attack_price(it).is_ok_and(can_pay)
        };
        let mut targets = Vec::from_iter(criteria.select(ids).into_iter().filter(|&(it, _)| is_open(it)));
        targets.sort_by_key(|&(it, _)| (self.has(ids.entry(it)), Reverse(content.targets[it].tier)));
        let ([size, count], mut usual) = (self.waves(), None);
        let each = targets.into_iter().filter_map(|(index, target)| {
            let kind = &content.targets[index];
            if kind.kind == TargetKind::Rush {
                return self
                    .had(&content.ids.breeds)
                    .first()
                    .map(|&it| Command::rush(target, vec![Recruit::new(it, 10)]));
            }
            let pick = || self.best(criteria, &kind.only, kind.squad.min(size * count));
            let squad = if kind.only.is_always() && kind.squad >= size * count {
                usual.get_or_insert_with(pick).clone()
            } else {
                pick()
            };
            let mut waves = squad.chunks(size).map(|wave| Vec::from_iter(wave.iter().map(|it| it.name)));
            self.outmatches(&squad, index, criteria.edge)
                .then(|| Some(Command::siege(target, waves.next()?).with_reserves(waves.collect(), false)))?
        });
        each.collect()
    }

    fn delves(self, criteria: &Criteria) -> Vec<Command> {
        let (content, ids) = (self.content, &self.content.ids.dungeons);
        let open = criteria
            .select(ids)
            .into_iter()
            .filter(|&(it, _)| self.holds(&content.dungeons[it].terms.requires, Subject::Farm));
        let each = open.filter_map(|(dungeon, id)| {
            let party = self.best(criteria, &Condition::default(), content.settings.war.numbers.party.into());
            let mut guards = content.dungeons[dungeon].rooms.iter().filter_map(|it| it.guards);
            guards
                .all(|it| self.outmatches(&party, it, criteria.edge))
                .then(|| Command::enter(id, party.iter().map(|it| it.name).collect()))
        });
        each.collect()
    }

    pub(super) fn war_candidates(self, verb: Verb, criteria: &Criteria) -> Vec<Command> {
        let (ids, farm) = (&self.content.ids, self.content.entries[0].id);
        match verb {
            Verb::Scout => criteria.select(&ids.targets).into_iter().map(|(_, id)| Command::Scout(id)).collect(),
            Verb::Siege => self.sieges(criteria),
            Verb::Fight => vec![Command::Fight(LONGEST_BATTLE), Command::Fight(10 * BEATS_A_SECOND)],
            Verb::Reinforce => vec![Command::Reinforce],
            Verb::Retreat => vec![Command::Retreat],
            Verb::Cast => criteria
                .select(&ids.tactics)
                .into_iter()
                .flat_map(|(_, id)| LANE_ORDER.map(|lane| Command::cast(id, lane + 1)))
                .collect(),
            Verb::Travel => criteria.select(&ids.regions).into_iter().map(|(_, id)| Command::Travel(id)).collect(),
            Verb::Return => vec![Command::Return],
            Verb::Enter => self.delves(criteria),
            Verb::Explore => {
                let levers = self.delve_info().map(|it| it.levers).unwrap_or_default();
                levers.into_iter().map(Command::Pull).chain(self.doors().into_iter().map(Command::Explore)).collect()
            }
            Verb::Publish => vec![Command::Publish(farm), Command::Withdraw],
            Verb::Muster => vec![Command::muster(
                farm,
                self.best(criteria, &Condition::default(), self.waves()[0]).iter().map(|it| it.name).collect(),
            )],
            Verb::Prestige => vec![Command::Prestige],
            _ => Vec::new(),
        }
    }

    /// The lever that the hint says is next, as a player would read it.
    pub(crate) fn next_lever(self) -> Option<Command> {
        let (delve, _, room) = self.delve().ok()?;
        room.levers.get(usize::from(delve.pulled)).copied().map(Command::Pull)
    }
}
