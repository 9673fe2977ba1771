//! The account of one siege, raid or fight in a dungeon.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::Date,
    simulation::chronicle::{add, push},
    traits::Event,
    values::{Amount, Name, Percent},
};
use serde::Serialize;

use crate::{Cause, Ending, Happening, Parting, chronicle::Sum, state::WorldRef};

/// What happened in one fight: who won and why, who fell, and what was taken and gained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FightAccount {
    /// The target, the band of raiders or the other farm.
    pub opponent: Name,
    /// Whether it was a raid on the farm. If not, the farm's zombies attacked.
    pub defending: bool,
    /// When it began. It is absent if the chronicle did not see that.
    pub began: Option<Date>,
    /// When it ended. It is absent while it is under way.
    pub ended: Option<Date>,
    /// Whether the chronicle saw it from its beginning to its end. If not, the lists and sums hold only what it saw. Of
    /// a raid between farms it sees only the results.
    pub complete: bool,
    /// Whether the player's side won. It is absent while the fight is under way.
    pub won: Option<bool>,
    /// Why it ended as it did.
    pub ending: Option<Ending>,
    /// How long it took, in battle ticks of 50 ms. It is 0 while the fight is under way.
    pub beats: u32,
    /// The fighters and structures of the player's side that fell and did not rise again, in the order in which they fell.
    pub fallen: Vec<Casualty>,
    /// The same for the other side.
    pub slain: Vec<Casualty>,
    /// The fighters of either side that left the field alive.
    pub fled: Vec<Name>,
    /// The damage of each building that suffered.
    pub damaged: BTreeMap<Name, Percent>,
    /// What raiders carried off.
    pub taken: Vec<Sum>,
    /// The loot, experience and scores that came into the stores.
    pub gained: Vec<Sum>,
    /// Whether it conquered a settlement for the first time.
    pub conquered: bool,
    /// Whether the events that follow are still its results.
    #[serde(skip)]
    is_open: bool,
}

/// A fighter or a structure that fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Casualty {
    /// Its name.
    pub fighter: Name,
    /// The id of its kind of zombie or unit.
    pub kind: Name,
    /// The fighter or the ailment that felled it, if the chronicle saw that.
    pub by: Option<Name>,
    /// Whether it was one of the farm's zombies, and is gone for good.
    pub died: bool,
}

impl FightAccount {
    pub(super) fn new(opponent: Name, defending: bool, began: Option<Date>) -> Self {
        let (ended, complete, won, ending, beats, conquered) = Default::default();
        let (fallen, slain, fled, damaged, taken, gained) = Default::default();
        Self {
            opponent,
            defending,
            began,
            ended,
            complete,
            won,
            ending,
            beats,
            fallen,
            slain,
            fled,
            damaged,
            taken,
            gained,
            conquered,
            is_open: true,
        }
    }

    /// Begins the account of a fight that is already under way.
    pub(super) fn under_way(world: WorldRef<'_>) -> Option<Self> {
        let raid = world.war.raid_under_way().map(|(raid, _)| Self::new(raid.setup.by, true, None));
        raid.or(world.war.battle.as_ref().map(|it| Self::new(it.target, false, None)))
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "an account tells only a few kinds of event")]
    pub(super) fn record(&mut self, event: &Event<Happening>, omitted: &mut u32) {
        use Happening as H;
        // The results follow the end in the same tick. A raid on the farm then has an event that closes them.
        self.is_open &= self.ended.is_none_or(|it| it == event.date);
        match event.what {
            _ if !self.is_open => {}
            H::Fell { fighter, by, kind, attacking, .. } => {
                let list = if attacking == self.defending { &mut self.slain } else { &mut self.fallen };
                push(list, Casualty { fighter, kind, by: Some(by), died: false }, omitted);
            }
            H::Revived { fighter, .. } => {
                self.fallen.retain(|it| it.fighter != fighter);
                self.slain.retain(|it| it.fighter != fighter);
            }
            H::Fled { fighter, .. } => push(&mut self.fled, fighter, omitted),
            H::BattleEnded { won, ending, beats, defending, .. } => {
                (self.ended, self.complete, self.defending) = (Some(event.date), self.began.is_some(), defending);
                (self.won, self.ending, self.beats) = (Some(won), Some(ending), beats);
            }
            H::Gained { resource, amount, cause: ref cause @ Cause::Loot { .. }, .. } if amount > Amount::ZERO => {
                add(&mut self.gained, resource, cause, amount, omitted);
            }
            H::Lost { resource, amount, cause: ref cause @ Cause::Plunder { .. }, .. } => {
                add(&mut self.taken, resource, cause, amount, omitted);
            }
            H::Departed { zombie, how: Parting::Slain, kind, .. } => {
                match self.fallen.iter_mut().find(|it| it.fighter == zombie) {
                    Some(casualty) => casualty.died = true,
                    None if self.began.is_none() => {
                        push(&mut self.fallen, Casualty { fighter: zombie, kind, by: None, died: true }, omitted);
                    }
                    None => {}
                }
            }
            H::Damaged { building, damage } if self.defending => _ = self.damaged.insert(building, damage),
            H::Conquered { .. } => self.conquered = true,
            H::RaidEnded { .. } => self.is_open = false,
            _ => {}
        }
    }
}
