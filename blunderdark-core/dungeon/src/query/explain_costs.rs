//! Breakdowns of prices.

use alloc::format;

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::Breakdown,
    values::{Amount, Name, Percent},
};

use crate::{
    derived::pricing::{self, Quote},
    ids::kind,
    query::explain::{self, times},
    state::{WorldRef, holder::Subject},
};

fn explain_price(world: WorldRef<'_>, label: impl core::fmt::Display, cost: &Cost) -> Breakdown {
    Breakdown::new(label, cost.describe(&world.content.ids.resources))
}

/// Breaks a quote down into its base price and its adjustments. `section` and `id` locate the item in the game data.
pub(super) fn explain_quote(world: WorldRef<'_>, quote: &Quote, section: &str, id: Name) -> Breakdown {
    let modifiers = quote.modifiers.iter().rev().map(|it| explain::explain_modifier(world, it, Subject::Dungeon));
    let change = times("discounts and surcharges", quote.factor).with_origin("building.maxDiscount").with(modifiers);
    let waived = quote.waived.map(|resource| Breakdown::new("waived", &world.content.resources[resource].title));
    explain_price(world, format_args!("cost of {}", id.title()), &quote.cost())
        .with([explain_price(world, "base", &quote.base).with_origin(format!("{section}.{id}.cost"))])
        .with((quote.multiple != Amount::ONE).then(|| times("copies", quote.multiple).with_origin("building.copyCost")))
        .with(Some(change).filter(|change| !change.parts.is_empty()))
        .with(waived.map(|waived| waived.with_origin(format!("{section}.{id}.waives"))))
}

pub(super) fn explain_upgrade(world: WorldRef<'_>, room: usize, index: Index<kind::Upgrade>) -> Breakdown {
    let (upgrade, cost) = (&world.content.upgrades[index], pricing::upgrade_cost(world, room, index));
    let (title, tier) = (world.content.title(upgrade.entry), pricing::upgrade_price_tier(world, room, index));
    let field = match world.content.building.upgrade_costs.get(tier) {
        _ if upgrade.cost.is_some() => format!("upgradePaths.{}.cost", upgrade.id),
        Some(&share) if world.content.rooms[world.rooms[room].kind].upgrade_costs.is_empty() => {
            return explain_share(world, room, title, &cost, share, "building.upgradeCosts");
        }
        _ => "upgradeCosts".into(),
    };
    explain_price(world, format_args!("cost of {title}"), &cost).with_origin(explain::room_origin(world, room, &field))
}

/// Breaks down a price that is a `share` of a room's base price. `origin` is the share's path in the game data.
pub(super) fn explain_share(
    world: WorldRef<'_>,
    room: usize,
    what: &str,
    cost: &Cost,
    share: Percent,
    origin: &str,
) -> Breakdown {
    let base = explain_price(world, "base price of the room", &pricing::share_of_base(world, room, Amount::ONE));
    let parts = [
        base.with_origin(explain::room_origin(world, room, "cost")),
        Breakdown::new("share", share).with_origin(origin),
    ];
    explain_price(world, format_args!("cost of {what}"), cost).with(parts)
}

/// Explains a repair, whose price is a share of what was paid for the room if anything was.
pub(super) fn explain_repair(world: WorldRef<'_>, room: usize) -> Breakdown {
    let (cost, paid, origin) = (pricing::repair_cost(world, room), &world.rooms[room].paid, "building.repairCost");
    let share = pricing::repair_share(world, room);
    if paid.is_empty() {
        return explain_share(world, room, "repair", &cost, share, origin);
    }
    let parts = [explain_price(world, "paid for the room", paid), Breakdown::new("share", share).with_origin(origin)];
    explain_price(world, "cost of repair", &cost).with(parts)
}
