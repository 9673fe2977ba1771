//! The settings that every battle and raid shares.

use alloc::{collections::BTreeSet, vec::Vec};
use core::cmp::Reverse;

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Cost, DocPath, Index, Resource},
    values::{Amount, Name, Percent},
};

use crate::{
    content::{combat::beats, zombie::STRONGEST},
    entries::{Compiler, kind, written},
};

written! {
    /// The numbers that every battle shares.
    WarDef {
        /// The length of a siege's lanes, in paces. A speed of 1 is a pace a second.
        field: u8,
        /// The seconds from one attack to the next.
        cadence: Amount,
        /// The kind of damage that an attack does, unless a trait says otherwise.
        harm: Name,
        /// The chance that a blow is a critical hit, before boosts.
        critical: Percent,
        /// The damage of a critical hit, as a share of that of an ordinary blow.
        critical_damage: Percent,
        /// The most by which a blow is stronger or weaker than its mean.
        variance: Percent,
        /// The damage of a ranged attack, as a share of that of a blow hand to hand.
        ranged_damage: Percent,
        /// The share of its damage that a shot into the next lane does.
        crossing_damage: Percent,
        /// The share of its damage that a blast does at its edge.
        edge_damage: Percent,
        /// How many zombies a wave holds before the necromancer's levels and the `waveSize` stat add to it.
        first_wave: u8,
        /// A wave holds one more zombie for every so many of the necromancer's levels.
        levels_a_zombie: u8,
        /// The most zombies that a wave can ever hold, from 1 to 100.
        largest_wave: u8,
        /// The seconds from one wave to the next.
        wave_seconds: Amount,
        /// What a victory gives, times the square of its tier.
        victory: Amounts,
        /// The most of a victory's experience that a defeat gives, in proportion to the foes that it slew.
        consolation: Percent,
        /// The experience that each zombie gains by surviving a victory, times the target's tier.
        lessons: Amount,
        /// How many zombies go into a dungeon.
        party: u8,
        /// The share of its loot that a dungeon gives after it has been cleared once.
        revisit: Percent,
        /// The ids of the resources that raiders steal.
        spoils: Vec<Name>,
        /// What one of each of those is worth to a raider, who takes the most precious first. By default, 1.
        #[serde(default)]
        worth: Amounts,
        /// The worth of the goods that a raider can carry, times its band's `might` or, for a zombie, its tier's `rank`.
        /// By default, 200.
        carry: Option<Amount>,
        /// The share of a store's health that raiders must take to get in. By default, 50%.
        break_in: Option<Percent>,
        /// A raider leaves when it has less than this share of its health, unless it is immune to fear. By default, 35%.
        nerve: Option<Percent>,
        /// The id of an event that is under way only for the stats of a raid on the farm, so that rules can ask for it.
        defending: Option<Name>,
        /// The seconds between a fighter's steps in a siege. It is 0.05, 0.1, 0.2, 0.25 or 0.5, and by default 0.05.
        reflex: Option<Amount>,
        /// The greatest share of each of those stocks that one raid can steal.
        most_stolen: Percent,
        /// How many tiles off a defender notices a raider, before the `alert` stat adds to it.
        alert: u8,
        /// The unit that stands for a building with no unit of its own in a raid.
        obstacle: Name,
    }
}

/// A compiled [`WarDef`].
#[derive(Debug)]
pub(crate) struct Warfare {
    /// The settings as written, for the numbers that need no conversion.
    pub(crate) numbers: WarDef,
    /// The battle ticks from one attack to the next.
    pub(crate) cadence: u32,
    /// The battle ticks from one wave to the next.
    pub(crate) wave_beats: u32,
    pub(crate) harm: Index<kind::Harm>,
    pub(crate) victory: Cost,
    /// Each resource that raiders steal, with its worth, the most precious first.
    pub(crate) spoils: Vec<(Index<Resource>, Amount)>,
    pub(crate) carry: Amount,
    pub(crate) break_in: Percent,
    pub(crate) nerve: Percent,
    pub(crate) defending: Option<Index<kind::Event>>,
    /// The battle ticks between a fighter's steps. It divides a second.
    pub(crate) reflex: u32,
    pub(crate) obstacle: Index<kind::Unit>,
}

impl WarDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Warfare {
        let shares = [
            ("critical", self.critical),
            ("variance", self.variance),
            ("edgeDamage", self.edge_damage),
            ("consolation", self.consolation),
            ("revisit", self.revisit),
            ("mostStolen", self.most_stolen),
        ];
        shares.into_iter().for_each(|(key, share)| _ = cx.share(share, at.field(key)));
        let counts = [
            ("field", self.field),
            ("firstWave", self.first_wave),
            ("levelsAZombie", self.levels_a_zombie),
            ("largestWave", self.largest_wave),
            ("party", self.party),
        ];
        counts
            .into_iter()
            .for_each(|(key, count)| _ = cx.validator.within(count, 1..=100, "this number", at.field(key)));
        let mut reflex = self.reflex.map_or(1, |it| beats(it, at.field("reflex"), cx));
        if ![1, 2, 4, 5, 10].contains(&reflex) {
            cx.validator.report(at.field("reflex"), "a reflex is 0.05, 0.1, 0.2, 0.25 or 0.5");
            reflex = 1;
        }
        let percent = |whole: i64| Percent(Amount::from_millionths(whole * 10_000));
        cx.number(self.lessons, 0, STRONGEST, at.field("lessons"));
        Warfare {
            numbers: self.clone(),
            cadence: beats(self.cadence, at.field("cadence"), cx),
            wave_beats: beats(self.wave_seconds, at.field("waveSeconds"), cx),
            harm: cx.resolve(|ids| &ids.harms, self.harm, at.field("harm")),
            victory: cx.cost(&self.victory, at.field("victory")),
            spoils: self.spoils(at, cx),
            carry: cx.number(self.carry.unwrap_or(Amount::whole(200)), 0, STRONGEST, at.field("carry")),
            break_in: cx.share(self.break_in.unwrap_or(percent(50)), at.field("breakIn")),
            nerve: cx.share(self.nerve.unwrap_or(percent(35)), at.field("nerve")),
            defending: self.defending.map(|id| cx.resolve(|ids| &ids.events, id, at.field("defending"))),
            reflex,
            obstacle: cx.resolve(|ids| &ids.units, self.obstacle, at.field("obstacle")),
        }
    }

    fn spoils(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<(Index<Resource>, Amount)> {
        let prices = at.field("worth");
        for (id, &worth) in &self.worth {
            cx.validator.within(
                worth,
                Amount::from_millionths(1)..=Amount::LIMIT,
                "a worth",
                prices.field(id.as_str()),
            );
            cx.resource(*id, prices.field(id.as_str()));
        }
        let worth = |id| Reverse(self.worth.get(&id).copied().unwrap_or(Amount::ONE));
        let ranked = at
            .field("spoils")
            .each(&self.spoils)
            .map(|(at, &id)| (worth(id), cx.resource(id, at)))
            .gather::<BTreeSet<_>>();
        ranked.into_iter().map(|(Reverse(worth), resource)| (resource, worth)).collect()
    }
}
