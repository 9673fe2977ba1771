//! The inputs of a battle. They use ids and not indices, so that combatants can be sent to another farm unchanged.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    simulation::Seed,
    values::{Amount, Name, Percent},
};
use serde::{Deserialize, Serialize};

use crate::{
    Body, Content,
    battle::{LANES, LONGEST_BATTLE, MOST_A_SIDE, PACE},
    content::target::Unit,
    entries::{Entry, Ids, kind},
};

/// A fighter's numbers as it comes to a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Combatant {
    pub(crate) name: Name,
    /// A kind of zombie, or else a unit.
    pub(crate) kind: Name,
    pub(crate) is_zombie: bool,
    pub(crate) body: Body,
    pub(crate) hits: u8,
    pub(crate) range: Amount,
    pub(crate) dodge: Percent,
    pub(crate) wounds: Percent,
    /// The rank of each.
    pub(crate) traits: BTreeMap<Name, u8>,
    pub(crate) post: Post,
}

/// Where and when a fighter enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Post {
    pub(crate) lane: u8,
    pub(crate) at: i32,
    pub(crate) wave: u8,
    /// Without it, the fighter is held in reserve.
    pub(crate) beat: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct BattleSetup {
    pub(crate) seed: Seed,
    pub(crate) lengths: [i32; LANES],
    /// In a raid each lane is a way through the farm, and the attackers are after what is at its end.
    pub(crate) is_raid: bool,
    pub(crate) timer: u32,
    /// How often the defenders come again, and how much stronger.
    pub(crate) endless: Option<(u32, Percent)>,
    pub(crate) sides: [Vec<Combatant>; 2],
}

/// The most orders in one battle.
pub(crate) const MOST_SIGNALS: usize = 1000;

/// An order to the attackers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Reinforce,
    Retreat,
    Cast { tactic: Name, lane: u8, rank: u8 },
}

impl Combatant {
    /// A unit as its entry has it, whatever the rules.
    pub(crate) fn of_unit(unit: Index<kind::Unit>, name: Name, post: Post, content: &Content) -> Self {
        let Unit { body, range, ref traits, .. } = content.units[unit];
        let (traits, (dodge, wounds)) =
            (traits.iter().map(|&it| (content.ids.traits[it], 1)).gather(), Default::default());
        Self {
            name,
            kind: content.ids.units[unit],
            is_zombie: false,
            body,
            hits: 1,
            range,
            dodge,
            wounds,
            traits,
            post,
        }
    }

    pub(crate) fn times_as_mighty(self, might: Amount) -> Self {
        let [health, attack] = [self.body.health, self.body.attack].map(|it| Amount::product([it, might], 1));
        Self { body: Body { health, attack, ..self.body }, ..self }
    }

    pub(crate) fn entry(&self, content: &Content) -> Option<Index<Entry>> {
        let Ids { breeds, units, .. } = &content.ids;
        if self.is_zombie {
            breeds.find(&self.kind).map(|it| breeds.entry(it))
        } else {
            units.find(&self.kind).map(|it| units.entry(it))
        }
    }

    /// Whether a battle can be played with it. One from a save or a document may hold anything.
    fn is_sound(&self, content: &Content) -> bool {
        let numbers = self.body.to_array().into_iter().chain([self.range]);
        self.entry(content).is_some()
            && self.traits.keys().all(|id| content.ids.traits.find(id).is_some())
            && numbers.into_iter().all(|it| (Amount::ZERO..=Amount::LIMIT).contains(&it))
            && [self.dodge, self.wounds].iter().all(|it| (Percent::ZERO..=Percent::FULL).contains(it))
            && usize::from(self.post.lane) < LANES
            && (0..=LONGEST_LANE).contains(&self.post.at)
    }
}

/// No way through the largest farm is longer.
pub(super) const LONGEST_LANE: i32 = 20_000 * PACE;

impl BattleSetup {
    pub(crate) fn is_sound(&self, content: &Content) -> bool {
        self.lengths.iter().all(|it| (0..=LONGEST_LANE).contains(it))
            && self.timer <= LONGEST_BATTLE
            && self
                .endless
                .is_none_or(|(period, growth)| period > 0 && (Percent::ZERO..=Percent::FULL).contains(&growth))
            && self.sides.iter().all(|side| side.len() <= MOST_A_SIDE && side.iter().all(|it| it.is_sound(content)))
    }
}
