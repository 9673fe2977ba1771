//! The account of one invasion.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::Date,
    simulation::chronicle::add,
    traits::Event,
    values::{Amount, Name},
};
use serde::Serialize;

use super::Sum;
use crate::{Departure, Fact, Happening, Side, state::WorldRef};

/// What happened in one invasion: who won and why, who fell, and what was taken and gained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FightAccount {
    /// The id of the kind of invasion.
    pub kind: Name,
    /// When the invaders arrived. It is absent if they were called off before that.
    pub began: Option<Date>,
    /// When the invasion ended. It is absent while it is under way.
    pub ended: Option<Date>,
    /// Whether the chronicle saw it from its beginning to its end. If not, the lists and sums hold only what it saw.
    pub complete: bool,
    /// Who won. It is absent while the invasion is under way, and if it was called off.
    pub winner: Option<Side>,
    /// Why it ended.
    pub outcome: Option<Fact>,
    /// The other facts about how it ended.
    pub facts: Vec<Fact>,
    /// The invaders' objectives by id, and whether each was met.
    pub objectives: BTreeMap<Name, bool>,
    /// The invaders, from front to back.
    pub invaders: Vec<InvaderAccount>,
    /// The defenders who fell, in the order in which they first did.
    pub fallen: Vec<Casualty>,
    /// The rooms that were sacked, in the order in which they first were.
    pub sacked: Vec<Name>,
    /// What the invasion cost the stores: plunder, and what the rules that it triggered took or were paid.
    pub taken: Vec<Sum>,
    /// What it brought: loot, and what the rules that it triggered gave.
    pub gained: Vec<Sum>,
    /// How many rounds were fought.
    pub rounds: u32,
    /// How many traps went off.
    pub traps_sprung: u32,
    /// The damage that the invaders took from fighters, traps, rooms and poison.
    pub damage_dealt: Amount,
    /// The damage that the defenders took.
    pub damage_taken: Amount,
    /// Whether the chronicle saw the beginning.
    #[serde(skip)]
    is_seen_from_start: bool,
}

/// One invader, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct InvaderAccount {
    /// Its name.
    pub who: Name,
    /// The id of its class.
    pub class: Name,
    /// What became of it. It is absent if the invader is still fighting, or left with the party at the end.
    pub fate: Option<Fate>,
    /// The room in which it fell or from which it fled.
    pub room: Option<Name>,
}

/// How an invader left its party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// It fell, and was not found alive.
    Fell,
    /// It ran away.
    Fled,
    /// It was taken prisoner, in the fight or after it fell.
    Captured,
}

/// A defender who fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Casualty {
    /// Its name.
    pub who: Name,
    /// The id of its kind.
    pub kind: Name,
    /// The room in which it first fell.
    pub room: Option<Name>,
    /// Whether it died. If not, a rule saved it or the invaders took it alive.
    pub died: bool,
}

impl FightAccount {
    pub(super) fn new(kind: Name, began: Option<Date>, is_seen_from_start: bool) -> Self {
        let (ended, complete, winner, outcome, facts, objectives, invaders, fallen, sacked) = Default::default();
        let (taken, gained, rounds, traps_sprung, damage_dealt, damage_taken) = Default::default();
        Self {
            kind,
            began,
            ended,
            complete,
            winner,
            outcome,
            facts,
            objectives,
            invaders,
            fallen,
            sacked,
            taken,
            gained,
            rounds,
            traps_sprung,
            damage_dealt,
            damage_taken,
            is_seen_from_start,
        }
    }

    /// Begins the account of an invasion that is already under way, with what the player can see of it.
    pub(super) fn under_way(world: WorldRef<'_>) -> Option<Self> {
        let (invasion, ids) = (world.war.invasion.as_ref().filter(|_| world.is_invaded())?, &world.content.ids);
        let mut fight = Self::new(ids.invasions[invasion.kind], Some(world.content.calendar.date(invasion.due)), false);
        invasion.objectives.iter().for_each(|&(it, is_met)| _ = fight.objectives.insert(ids.objectives[it], is_met));
        invasion.party.iter().for_each(|it| _ = fight.invader(it.name, ids.invaders[it.class]));
        Some(fight)
    }

    fn invader(&mut self, who: Name, class: Name) -> &mut InvaderAccount {
        let index = self.invaders.iter().position(|it| it.who == who).unwrap_or_else(|| {
            self.invaders.push(InvaderAccount { who, class, fate: None, room: None });
            self.invaders.len() - 1
        });
        &mut self.invaders[index]
    }

    fn lose_invader(&mut self, who: Name, class: Name, fate: Fate, room: Option<Name>) {
        let invader = self.invader(who, class);
        (invader.fate, invader.room) = (Some(fate), room.or(invader.room));
    }

    fn lose_defender(&mut self, casualty: Casualty) {
        match self.fallen.iter_mut().find(|it| it.who == casualty.who) {
            Some(earlier) => earlier.died |= casualty.died,
            None => self.fallen.push(casualty),
        }
    }

    pub(super) fn record(&mut self, event: &Event<Happening>, omitted: &mut u32) {
        use Happening as H;
        match event.what {
            // The spoils come just after the end.
            H::Gained { resource, amount, ref cause, .. } if cause.is_of_fight() => {
                add(&mut self.gained, resource, cause, amount, omitted)
            }
            H::Lost { resource, amount, ref cause, .. } | H::Paid { resource, amount, ref cause, .. }
                if cause.is_of_fight() =>
            {
                add(&mut self.taken, resource, cause, amount, omitted)
            }
            H::Captured { who, class } => self.lose_invader(who, class, Fate::Captured, None),
            _ if self.ended.is_some() => {}
            H::InvaderEntered { who, class, .. } => _ = self.invader(who, class),
            H::ObjectiveChosen { objective } => _ = self.objectives.insert(objective, false),
            H::ObjectiveMet { objective } => _ = self.objectives.insert(objective, true),
            H::RoundBegan { .. } => self.rounds = self.rounds.saturating_add(1),
            H::TrapSprung { .. } => self.traps_sprung = self.traps_sprung.saturating_add(1),
            H::Struck { on, damage, .. } if self.invaders.iter().any(|it| it.who == on) => self.damage_dealt += damage,
            H::Struck { damage, .. } => self.damage_taken += damage,
            H::Fled { who, class, room } => self.lose_invader(who, class, Fate::Fled, room),
            H::Defeated { who, kind, side: Side::Invaders, room } => self.lose_invader(who, kind, Fate::Fell, room),
            H::Defeated { who, kind, room, .. } => self.lose_defender(Casualty { who, kind, room, died: false }),
            H::Departed { who, cause: Departure::Died, kind, room } => {
                self.lose_defender(Casualty { who, kind, room, died: true })
            }
            H::Sacked { room, .. } if !self.sacked.contains(&room) => self.sacked.push(room),
            H::InvasionEnded { outcome, ref facts, .. } => {
                self.winner =
                    outcome.is_held().then_some(Side::Dungeon).or(outcome.is_lost().then_some(Side::Invaders));
                (self.ended, self.outcome, self.complete) = (Some(event.date), Some(outcome), self.is_seen_from_start);
                self.facts.clone_from(facts);
            }
            _ => {}
        }
    }
}
