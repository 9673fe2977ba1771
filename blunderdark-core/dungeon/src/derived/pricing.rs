//! What things cost and how long they take.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    values::{Amount, Percent, Ticks},
};

use crate::{
    content::room::RoomKind,
    derived::{
        active_clauses::ClauseFilter,
        modifiers::{self, Contribution},
    },
    ids::kind,
    rules::{entry::Entry, rule::Rule, stat::Stat},
    state::{WorldRef, holder::Subject},
};

/// The lowest speed at which a job can run, whatever its modifiers: a hundredth of normal.
pub(crate) const MIN_SPEED: Amount = Amount::from_millionths(10_000);

/// A price, with the parts from which it is calculated.
pub(crate) struct Quote {
    pub(crate) base: Cost,
    /// The multiplier for existing copies of a room, or the number of tiles of a hallway.
    pub(crate) multiple: Amount,
    pub(crate) modifiers: Vec<Contribution>,
    /// 1 plus the sum of the modifiers, limited by the maximum discount.
    pub(crate) factor: Amount,
    /// A resource that is not charged, because this is the first room of its kind and the player can't afford that
    /// part.
    pub(crate) waived: Option<Index<Resource>>,
}

impl Quote {
    pub(crate) fn cost(&self) -> Cost {
        let cost = self.base.scaled(self.multiple, self.factor);
        self.waived.into_iter().fold(cost, Cost::without)
    }
}

/// Sums the modifiers of a stat that apply to buying the entry `purchase`.
pub(crate) fn purchase_stat(world: WorldRef<'_>, stat: Stat, purchase: Index<Entry>) -> Amount {
    purchase_modifiers(world, stat, purchase).iter().map(|it| it.amount).sum()
}

pub(crate) fn purchase_modifiers(world: WorldRef<'_>, stat: Stat, purchase: Index<Entry>) -> Vec<Contribution> {
    // Hallways and links don't count as rooms, so a rule applies to them only if it names them.
    let is_passage = |kind: &RoomKind| kind.entry == purchase && kind.link.is_some();
    let hallway = &world.content.rooms[world.content.building.hallway];
    let must_be_named = hallway.entry == purchase || world.content.rooms.iter().any(is_passage);
    let tag_names = &world.content.entries[purchase].tag_names;
    let rule_filter = |rule: &Rule| {
        rule.purchase_tags.is_empty() && !must_be_named || rule.purchase_tags.iter().any(|tag| tag_names.contains(tag))
    };
    let table = modifiers::modifier_table(
        world,
        ClauseFilter { rule_filter: Some(&rule_filter), ..ClauseFilter::for_stats(&[stat]) },
        [Subject::Dungeon],
    );
    table.on(Subject::Dungeon).iter().filter(|it| it.stat == stat).copied().collect()
}

fn apply_discounts(world: WorldRef<'_>, base: &Cost, multiple: Amount, stat: Stat, purchase: Index<Entry>) -> Quote {
    let modifiers = purchase_modifiers(world, stat, purchase);
    let change = modifiers.iter().map(|it| it.amount).sum::<Amount>().max(-world.content.building.max_discount.0);
    Quote { base: *base, multiple, modifiers, factor: Amount::ONE + change, waived: None }
}

/// Returns a job's length after the speed modifiers in `stats`. The length is fixed when the job begins.
fn job_time(world: WorldRef<'_>, base: Ticks, stats: &[Stat], purchase: Index<Entry>) -> Ticks {
    base.at_speed((Amount::ONE + stats.iter().map(|&stat| purchase_stat(world, stat, purchase)).sum()).max(MIN_SPEED))
}

pub(crate) fn upgrade_time(world: WorldRef<'_>, room: usize, upgrade: Index<kind::Upgrade>) -> Ticks {
    let kind = &world.content.rooms[world.rooms[room].kind];
    let base = world.content.upgrades[upgrade].feature.as_ref().map_or(kind.build_time, |it| it.build_time);
    job_time(world, base, &[Stat::BuildSpeed, Stat::UpgradeSpeed], kind.entry)
}

/// Prices a new room. Each room of the same kind raises the price, from when it is begun until it is gone. Links are
/// exempt from that increase.
pub(crate) fn room_quote(world: WorldRef<'_>, index: Index<kind::Room>) -> Quote {
    let (kind, copies) = (&world.content.rooms[index], world.rooms.iter().filter(|room| room.kind == index).count());
    let multiple =
        Amount::ONE + world.content.building.copy_cost.0.times(if kind.link.is_some() { 0 } else { copies as i64 });
    let quote = apply_discounts(world, &kind.cost, multiple, Stat::BuildCost, kind.entry);
    let is_short = |&resource: &_| world.treasury.stock(resource, world.now) < quote.cost().of(resource);
    Quote { waived: kind.waives.filter(|_| copies == 0).filter(is_short), ..quote }
}

pub(crate) fn hallway_quote(world: WorldRef<'_>, tiles: usize) -> Quote {
    let kind = &world.content.rooms[world.content.building.hallway];
    apply_discounts(world, &kind.cost, Amount::from_count(tiles), Stat::BuildCost, kind.entry)
}

pub(crate) fn recruit_quote(world: WorldRef<'_>, species: Index<kind::Species>, price: usize) -> Quote {
    let species = &world.content.species[species];
    apply_discounts(world, &species.prices[price].cost, Amount::ONE, Stat::RecruitCost, species.entry)
}

pub(crate) fn project_quote(world: WorldRef<'_>, project: Index<kind::Project>) -> Quote {
    let project = &world.content.projects[project];
    apply_discounts(world, &project.cost, Amount::ONE, Stat::ResearchCost, project.entry)
}

/// How long a job on a kind of room takes, given its length at normal speed.
pub(crate) fn building_time(world: WorldRef<'_>, base: Ticks, kind: Index<kind::Room>) -> Ticks {
    job_time(world, base, &[Stat::BuildSpeed], world.content.rooms[kind].entry)
}

/// How long it takes to build a new room or link, with its groundwork.
pub(crate) fn room_time(world: WorldRef<'_>, index: Index<kind::Room>) -> Ticks {
    let kind = &world.content.rooms[index];
    let groundwork = purchase_stat(world, Stat::Groundwork, kind.entry).floor().clamp(0, u32::MAX.into()) as u32;
    Ticks(building_time(world, kind.build_time, index).0.saturating_add(groundwork))
}

pub(crate) fn project_time(world: WorldRef<'_>, project: Index<kind::Project>) -> Ticks {
    let project = &world.content.projects[project];
    job_time(world, project.time, &[Stat::ResearchSpeed], project.entry)
}

/// A share of the base price of a room, or of a whole hallway.
pub(crate) fn share_of_base(world: WorldRef<'_>, room: usize, share: Amount) -> Cost {
    let room = &world.rooms[room];
    let units = if room.is_hallway(world.content) { room.footprint.shape.area() } else { 1 };
    world.content.rooms[room.kind].cost.scaled(Amount::from_count(units), share)
}

/// Returns the tier, counted from 0, whose price an upgrade has. An extra upgrade has the price of the first tier.
pub(crate) fn upgrade_price_tier(world: WorldRef<'_>, room: usize, upgrade: Index<kind::Upgrade>) -> usize {
    if world.content.upgrades[upgrade].is_extra { 0 } else { world.rooms[room].upgrade_tier(world.content) }
}

/// Returns what an upgrade would cost if the room took it next.
pub(crate) fn upgrade_cost(world: WorldRef<'_>, room: usize, upgrade: Index<kind::Upgrade>) -> Cost {
    let tier = upgrade_price_tier(world, room, upgrade);
    let (kind, upgrade) = (&world.content.rooms[world.rooms[room].kind], &world.content.upgrades[upgrade]);
    upgrade.cost.as_ref().or(kind.upgrade_costs.get(tier)).cloned().unwrap_or_else(|| {
        share_of_base(world, room, world.content.building.upgrade_costs.get(tier).map_or(Amount::ZERO, |it| it.0))
    })
}

/// Prices a repair as a share of what the room cost, which for a room of a setup is its base price.
pub(crate) fn repair_cost(world: WorldRef<'_>, room: usize) -> Cost {
    let (paid, is_wrecked) = (&world.rooms[room].paid, world.is_wrecked(room));
    let Percent(share) = repair_share(world, room);
    let rebuild_cost = world.content.rooms[world.rooms[room].kind].rebuild_cost.filter(|_| is_wrecked);
    rebuild_cost.unwrap_or_else(|| {
        if paid.is_empty() { share_of_base(world, room, share) } else { paid.scaled(share, Amount::ONE) }
    })
}

/// Returns the share of a room's price that repairing it costs.
pub(crate) fn repair_share(world: WorldRef<'_>, room: usize) -> Percent {
    if world.is_wrecked(room) { Percent::FULL } else { world.content.building.repair_cost }
}
