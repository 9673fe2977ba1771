//! The inputs of a battle. They use ids and not indices, so that combatants can be sent to another farm unchanged.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    simulation::Seed,
    values::{Amount, Name, Percent, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    Body, Content,
    battle::{LANES, LONGEST_BATTLE, MOST_A_SIDE, PACE},
    content::target::{Stance, Unit},
    entries::{Entry, Ids, kind},
};

/// A fighter's stats at the start of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Combatant {
    pub(crate) name: Name,
    /// The id of a breed if `is_zombie` is set, and otherwise the id of a unit.
    pub(crate) kind: Name,
    pub(crate) is_zombie: bool,
    pub(crate) body: Body,
    pub(crate) hits: u8,
    /// The range of the attack, in paces.
    pub(crate) range: Amount,
    pub(crate) dodge: Percent,
    pub(crate) wounds: Percent,
    /// The rank of each trait, keyed by the trait's id.
    pub(crate) traits: BTreeMap<Name, u8>,
    pub(crate) post: Post,
}

/// Where and when a fighter enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Post {
    pub(crate) lane: u8,
    /// The distance from the attackers' edge, in thousandths of a pace.
    pub(crate) at: i32,
    pub(crate) wave: u8,
    /// The beat at which the fighter enters, or `None` if it is held in reserve until its wave is sent in.
    pub(crate) beat: Option<u32>,
}

/// Everything that determines a battle in lanes, apart from the signals given during it.
#[derive(Clone, Debug)]
pub(crate) struct BattleSetup {
    pub(crate) seed: Seed,
    /// The length of the lanes, in thousandths of a pace.
    pub(crate) length: i32,
    /// The time limit, in beats.
    pub(crate) timer: u32,
    /// For an endless battle, the most beats between waves of defenders, and the strength that each wave adds.
    pub(crate) endless: Option<(u32, Percent)>,
    /// The attackers and the defenders.
    pub(crate) sides: [Vec<Combatant>; 2],
}

/// The most orders in one battle.
pub(crate) const MOST_SIGNALS: usize = 1000;

/// An order of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    /// Sends in the next wave now.
    Reinforce,
    Retreat,
    /// Casts a tactic into a lane.
    Cast {
        tactic: Name,
        lane: u8,
        rank: u8,
    },
    /// Casts a tactic at a tile of the farm, in a raid.
    CastAt {
        tactic: Name,
        at: Tile,
        rank: u8,
    },
}

impl Signal {
    /// The id of the tactic that the signal casts.
    pub(crate) fn tactic(self) -> Option<Name> {
        match self {
            Self::Cast { tactic, .. } | Self::CastAt { tactic, .. } => Some(tactic),
            Self::Reinforce | Self::Retreat => None,
        }
    }
}

impl Combatant {
    /// Makes a combatant from a unit's base stats, with no modifiers applied.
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

    /// Multiplies the combatant's health and attack by `might`.
    pub(crate) fn times_as_mighty(self, might: Amount) -> Self {
        let [health, attack] = [self.body.health, self.body.attack].map(|it| Amount::product([it, might], 1));
        Self { body: Body { health, attack, ..self.body }, ..self }
    }

    /// The entry of the combatant's breed or unit, or `None` if the game data has no such id.
    pub(crate) fn entry(&self, content: &Content) -> Option<Index<Entry>> {
        let Ids { breeds, units, .. } = &content.ids;
        if self.is_zombie {
            breeds.find(&self.kind).map(|it| breeds.entry(it))
        } else {
            units.find(&self.kind).map(|it| units.entry(it))
        }
    }

    pub(crate) fn stance(&self, content: &Content) -> Stance {
        let unit = content.ids.units.find(&self.kind).filter(|_| !self.is_zombie);
        unit.map_or(Stance::Mobile, |it| content.units[it].stance)
    }

    /// Whether the combatant's ids exist and its numbers are in range. Saves and documents are untrusted input.
    pub(super) fn is_sound(&self, content: &Content) -> bool {
        let numbers = self.body.to_array().into_iter().chain([self.range]);
        self.entry(content).is_some()
            && self.traits.keys().all(|id| content.ids.traits.find(id).is_some())
            && numbers.into_iter().all(|it| (Amount::ZERO..=Amount::LIMIT).contains(&it))
            && [self.dodge, self.wounds].iter().all(|it| (Percent::ZERO..=Percent::FULL).contains(it))
            && usize::from(self.post.lane) < LANES
            && (0..=LONGEST_LANE).contains(&self.post.at)
    }
}

/// The limit on a lane's length.
pub(super) const LONGEST_LANE: i32 = 20_000 * PACE;

impl BattleSetup {
    /// Whether every id exists and every number is in range, so that the battle can safely be played.
    pub(crate) fn is_sound(&self, content: &Content) -> bool {
        (0..=LONGEST_LANE).contains(&self.length)
            && self.timer <= LONGEST_BATTLE
            && self
                .endless
                .is_none_or(|(period, growth)| period > 0 && (Percent::ZERO..=Percent::FULL).contains(&growth))
            && self.sides.iter().all(|side| side.len() <= MOST_A_SIDE && side.iter().all(|it| it.is_sound(content)))
    }
}
