//! What things cost and how long they take.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    values::{Amount, Ticks},
};

use crate::{
    content::room::RoomKind,
    derived::{active_clauses::ClauseFilter, modifiers::Contribution},
    ids::kind,
    rules::{entry::Entry, rule::Rule, stat::Stat},
    state::{WorldRef, holder::Subject},
};

/// However slow, a job runs at a hundredth of the normal speed.
pub(crate) const MIN_SPEED: Amount = Amount::from_millionths(10_000);

/// A price with its working.
pub(crate) struct Quote {
    pub(crate) base: Cost,
    /// For copies of a room, or for the tiles of a hallway.
    pub(crate) multiple: Amount,
    pub(crate) modifiers: Vec<Contribution>,
    /// 1 plus the modifiers, but no less than the greatest discount leaves.
    pub(crate) factor: Amount,
    pub(crate) waived: Option<Index<Resource>>,
}

impl Quote {
    pub(crate) fn cost(&self) -> Cost {
        let cost = self.base.scaled(self.multiple, self.factor);
        self.waived.into_iter().fold(cost, Cost::without)
    }
}

impl WorldRef<'_> {
    /// The sum of a stat for one thing on offer.
    pub(crate) fn purchase_stat(self, stat: Stat, purchase: Index<Entry>) -> Amount {
        self.purchase_modifiers(stat, purchase).iter().map(|it| it.amount).sum()
    }

    pub(crate) fn purchase_modifiers(self, stat: Stat, purchase: Index<Entry>) -> Vec<Contribution> {
        // Hallways and links are no rooms, so a rule for all rooms leaves them out.
        let is_passage = |kind: &RoomKind| kind.entry == purchase && kind.link.is_some();
        let hallway = &self.content.rooms[self.content.building.hallway];
        let must_be_named = hallway.entry == purchase || self.content.rooms.iter().any(is_passage);
        let tag_names = &self.content.entries[purchase].tag_names;
        let rule_filter = |rule: &Rule| {
            rule.purchase_tags.is_empty() && !must_be_named
                || rule.purchase_tags.iter().any(|tag| tag_names.contains(tag))
        };
        let table = self.modifier_table(
            ClauseFilter { rule_filter: Some(&rule_filter), ..ClauseFilter::for_stats(&[stat]) },
            [Subject::Dungeon],
        );
        table.on(Subject::Dungeon).iter().filter(|it| it.stat == stat).copied().collect()
    }

    fn quote(self, base: &Cost, multiple: Amount, stat: Stat, purchase: Index<Entry>) -> Quote {
        let modifiers = self.purchase_modifiers(stat, purchase);
        let change = modifiers.iter().map(|it| it.amount).sum::<Amount>().max(-self.content.building.max_discount.0);
        Quote { base: *base, multiple, modifiers, factor: Amount::ONE + change, waived: None }
    }

    /// A job's length is fixed when it begins.
    fn job_time(self, base: Ticks, stats: &[Stat], purchase: Index<Entry>) -> Ticks {
        base.at_speed((Amount::ONE + stats.iter().map(|&stat| self.purchase_stat(stat, purchase)).sum()).max(MIN_SPEED))
    }

    pub(crate) fn upgrade_time(self, room: usize, upgrade: Index<kind::Upgrade>) -> Ticks {
        let kind = &self.content.rooms[self.rooms[room].kind];
        let base = self.content.upgrades[upgrade].feature.as_ref().map_or(kind.build_time, |it| it.build_time);
        self.job_time(base, &[Stat::BuildSpeed, Stat::UpgradeSpeed], kind.entry)
    }

    /// A room counts as a copy from when it is begun until it is gone. Links don't grow dearer.
    pub(crate) fn room_quote(self, index: Index<kind::Room>) -> Quote {
        let (kind, copies) = (&self.content.rooms[index], self.rooms.iter().filter(|room| room.kind == index).count());
        let multiple =
            Amount::ONE + self.content.building.copy_cost.0.times(if kind.link.is_some() { 0 } else { copies as i64 });
        let quote = self.quote(&kind.cost, multiple, Stat::BuildCost, kind.entry);
        let is_short = |&resource: &_| self.treasury.stock(resource, self.now) < quote.cost().of(resource);
        Quote { waived: kind.waives.filter(|_| copies == 0).filter(is_short), ..quote }
    }

    pub(crate) fn hallway_quote(self, tiles: usize) -> Quote {
        let kind = &self.content.rooms[self.content.building.hallway];
        self.quote(&kind.cost, Amount::count(tiles), Stat::BuildCost, kind.entry)
    }

    pub(crate) fn recruit_quote(self, species: Index<kind::Species>, price: usize) -> Quote {
        let species = &self.content.species[species];
        self.quote(&species.prices[price].cost, Amount::ONE, Stat::RecruitCost, species.entry)
    }

    pub(crate) fn project_quote(self, project: Index<kind::Project>) -> Quote {
        let project = &self.content.projects[project];
        self.quote(&project.cost, Amount::ONE, Stat::ResearchCost, project.entry)
    }

    /// How long a job on a kind of room takes, given its length at normal speed.
    pub(crate) fn building_time(self, base: Ticks, kind: Index<kind::Room>) -> Ticks {
        self.job_time(base, &[Stat::BuildSpeed], self.content.rooms[kind].entry)
    }

    pub(crate) fn project_time(self, project: Index<kind::Project>) -> Ticks {
        let project = &self.content.projects[project];
        self.job_time(project.time, &[Stat::ResearchSpeed], project.entry)
    }

    /// A share of the base price of a room, or of a whole hallway.
    pub(crate) fn share_of_base(self, room: usize, share: Amount) -> Cost {
        let room = &self.rooms[room];
        let units = if room.is_hallway(self.content) { room.footprint.shape.area() } else { 1 };
        self.content.rooms[room.kind].cost.scaled(Amount::count(units), share)
    }

    /// From 0. An extra has the price of the first tier.
    pub(crate) fn upgrade_price_tier(self, room: usize, upgrade: Index<kind::Upgrade>) -> usize {
        if self.content.upgrades[upgrade].is_extra { 0 } else { self.rooms[room].upgrade_tier(self.content) }
    }

    /// The price of an upgrade as the room's next.
    pub(crate) fn upgrade_cost(self, room: usize, upgrade: Index<kind::Upgrade>) -> Cost {
        let tier = self.upgrade_price_tier(room, upgrade);
        let (kind, upgrade) = (&self.content.rooms[self.rooms[room].kind], &self.content.upgrades[upgrade]);
        upgrade.cost.as_ref().or(kind.upgrade_costs.get(tier)).cloned().unwrap_or_else(|| {
            self.share_of_base(room, self.content.building.upgrade_costs.get(tier).map_or(Amount::ZERO, |it| it.0))
        })
    }

    pub(crate) fn repair_cost(self, room: usize) -> Cost {
        let (building, kind) = (&self.content.building, &self.content.rooms[self.rooms[room].kind]);
        if self.rooms[room].damage < building.wrecked_at {
            return self.share_of_base(room, building.repair_cost.0);
        }
        kind.rebuild_cost.unwrap_or_else(|| self.share_of_base(room, Amount::ONE))
    }
}
