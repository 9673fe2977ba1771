//! The inputs of a raid. They use ids and not indices, and describe the farm whole, so that another player can raid it.
//! Snapshots and saves hold these types as they are, so they are file formats.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Amounts,
    simulation::Seed,
    values::{Amount, Name, Percent, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content,
    battle::{BEATS_A_SECOND, LONGEST_BATTLE, MOST_A_SIDE, setup::Combatant},
    content::{building::Hoard, land::WIDEST, target::Stance},
    state::MOST_BUILDINGS,
};

/// The most tiles that a patrol's round can name.
pub(crate) const LONGEST_ROUND: usize = 32;

/// Declares structs that are part of a file format.
macro_rules! formats {
    ($($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        pub(crate) struct $name { $($(#[$field_meta])* pub(crate) $field: $type,)* }
    )*};
}

formats! {
    /// Everything that determines a raid, apart from the signals given during it.
    RaidSetup {
        /// The band or the farm that attacks.
        by: Name,
        seed: Seed,
        /// The beat at which the raiders give up and leave.
        timer: u32,
        defence: Defence,
        /// Each raider, with the worth of the goods that it can carry. Those with the same lane come as one party.
        raiders: Vec<(Combatant, Amount)>,
    }

    /// A farm as raiders meet it.
    Defence {
        /// The width and the height of the grid.
        size: Tile,
        /// The cost of a step onto each tile, in reading order, as runs of a cost and a length. A cost of 0 is off the
        /// farm.
        ground: Vec<(u16, u16)>,
        /// The tiles of debris, which raiders climb over and guards can't.
        debris: Vec<Tile>,
        /// The stats of each kind of work.
        units: Vec<Combatant>,
        works: Vec<Work>,
        guards: Vec<Guard>,
        /// How many tiles off a defender notices a raider.
        alert: u8,
    }

    /// A building that plays a part in a raid.
    Work {
        name: Name,
        /// The index of its stats in `Defence::units`.
        unit: u16,
        /// A factor on those stats' health and attack.
        strength: Amount,
        damage: Percent,
        tiles: Vec<Tile>,
        /// Whether it must be broken before anyone can walk on its tiles.
        blocks: bool,
        hoard: Option<Hoard>,
        /// What can be stolen from it.
        goods: Amounts,
    }

    /// A zombie or a summoned fighter that defends the farm.
    Guard {
        combatant: Combatant,
        at: Tile,
        station: Station,
    }

    /// A fighter's position and purpose on the grid.
    GridPlace {
        /// The tile that the fighter stands on or is stepping to. For a work, it is the first of its tiles.
        at: Tile,
        /// The beat of the fighter's next turn.
        next_turn: u32,
        role: Role,
    }

    /// What a raider is after, and what it has got.
    Errand {
        /// The index of the work that the raider heads for.
        goal: u16,
        /// The worth of the goods that it can still carry.
        room: Amount,
        sack: Amounts,
        /// Whether the raid is lost if this raider gets away.
        is_laden: bool,
    }
}

/// What a fighter is to a raid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum Role {
    /// A building or a trap, with the goods that are still in it.
    Work(Amounts),
    Guard(Station),
    Raider(Errand),
}

/// Where a guard stays while it has nobody to fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum Station {
    /// It holds this tile, and leaves it only for a raider who has got past.
    Post(Tile),
    /// It shoots from inside the work with this index, and can't be hurt while that stands.
    Tower(u16),
    /// It walks to each of these tiles in turn until the alarm, and then runs at the nearest raider.
    Patrol(Vec<Tile>),
    /// It waits for the alarm, and then runs at the nearest raider, however far off.
    Reserve,
}

impl Defence {
    pub(super) fn contains(&self, Tile(x, y): Tile) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// The indices of the works that raiders may head for.
    pub(super) fn hoards(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.works).filter(|(_, it)| it.hoard.is_some()).map(|(index, _)| index)
    }

    /// The total of each resource that can be stolen.
    pub(crate) fn spoils(&self) -> Amounts {
        total(self.works.iter().map(|it| &it.goods))
    }

    /// Builds the setup of a raid on this farm. The raiders have `beats`, and the time to cross it at a tile a second.
    pub(crate) fn against(self, by: Name, raiders: Vec<(Combatant, Amount)>, beats: u32, seed: Seed) -> RaidSetup {
        let timer = (beats + BEATS_A_SECOND * self.size.distance(Tile(0, 0))).min(LONGEST_BATTLE / 2);
        RaidSetup { by, seed, timer, defence: self, raiders }
    }

    pub(super) fn admits(&self, station: &Station) -> bool {
        match station {
            &Station::Post(tile) => self.contains(tile),
            &Station::Tower(work) => usize::from(work) < self.works.len(),
            Station::Patrol(round) => round.len() <= LONGEST_ROUND && round.iter().all(|&it| self.contains(it)),
            Station::Reserve => true,
        }
    }
}

/// Adds up several lists of goods.
pub(super) fn total<'a>(lists: impl Iterator<Item = &'a Amounts>) -> Amounts {
    let mut sums = Amounts::new();
    lists.flatten().for_each(|(&id, &amount)| *sums.entry(id).or_default() += amount);
    sums
}

pub(super) fn are_in_range(goods: &Amounts) -> bool {
    goods.values().all(|it| (Amount::ZERO..=Amount::LIMIT).contains(it))
}

impl RaidSetup {
    /// Whether every id exists and every number is in range, so that the raid can safely be played. Saves and
    /// documents are untrusted input.
    pub(crate) fn is_sound(&self, content: &Content) -> bool {
        let Defence { size: Tile(across, down), ground, debris, units, works, guards, .. } = &self.defence;
        let is_inside = |tiles: &[Tile]| tiles.iter().all(|&it| self.defence.contains(it));
        let is_work = |it: &Work| {
            usize::from(it.unit) < units.len()
                && (1..=256).contains(&it.tiles.len())
                && is_inside(&it.tiles)
                && (Amount::ZERO..=Amount::LIMIT).contains(&it.strength)
                && (Percent::ZERO..=Percent::FULL).contains(&it.damage)
                && are_in_range(&it.goods)
        };
        let walks = |it: &Combatant| it.is_sound(content) && it.stance(content) == Stance::Mobile;
        [across, down].into_iter().all(|it| (1..=WIDEST).contains(it))
            && ground.iter().map(|it| u64::from(it.1)).sum::<u64>() == *across as u64 * *down as u64
            && self.timer <= LONGEST_BATTLE / 2
            && is_inside(debris)
            && units.iter().all(|it| it.is_sound(content) && it.stance(content) != Stance::Mobile)
            && works.len() <= MOST_BUILDINGS + 1
            && works.iter().all(is_work)
            && works.iter().any(|it| it.hoard == Some(Hoard::Store))
            && guards.len().max(self.raiders.len()) <= MOST_A_SIDE
            && guards.iter().all(|it| walks(&it.combatant) && is_inside(&[it.at]) && self.defence.admits(&it.station))
            && self.raiders.iter().all(|(it, carry)| walks(it) && (Amount::ZERO..=Amount::LIMIT).contains(carry))
    }
}
