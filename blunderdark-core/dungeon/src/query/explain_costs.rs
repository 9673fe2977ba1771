//! Breakdowns of prices.

use alloc::format;

use blunderdark_kernel::{
    content::{Cost, Index},
    message,
    text::{Message, term},
    traits::Breakdown,
    values::{Amount, Name, Percent},
};

use crate::{
    derived::pricing::{self, Quote},
    ids::kind,
    query::explain::{self, times},
    state::{WorldRef, holder::Subject},
};

fn explain_price(world: WorldRef<'_>, label: Message, cost: &Cost) -> Breakdown {
    Breakdown::told(label, cost.tell(&world.content.ids.resources))
}

/// Breaks a quote down into its base price and its adjustments. The item has this `id`, in a `section` of the game
/// data and with a `kind` in the glossary.
pub(super) fn explain_quote(
    world: WorldRef<'_>,
    quote: &Quote,
    (section, kind): (&str, &'static str),
    id: Name,
) -> Breakdown {
    let modifiers = quote.modifiers.iter().rev().map(|it| explain::explain_modifier(world, it, Subject::Dungeon));
    let change = times(message!(EXPLAIN_DISCOUNTS_AND_SURCHARGES), quote.factor)
        .with_origin("building.maxDiscount")
        .with(modifiers);
    let waived =
        quote.waived.map(|resource| Breakdown::told(message!(EXPLAIN_WAIVED), explain::resource_term(world, resource)));
    explain_price(world, message!(EXPLAIN_COST, what = term(kind, id)), &quote.cost())
        .with([explain_price(world, message!(EXPLAIN_BASE), &quote.base).with_origin(format!("{section}.{id}.cost"))])
        .with(
            (quote.multiple != Amount::ONE)
                .then(|| times(message!(EXPLAIN_COPIES), quote.multiple).with_origin("building.copyCost")),
        )
        .with(Some(change).filter(|change| !change.parts.is_empty()))
        .with(waived.map(|waived| waived.with_origin(format!("{section}.{id}.waives"))))
}

pub(super) fn explain_upgrade(world: WorldRef<'_>, room: usize, index: Index<kind::Upgrade>) -> Breakdown {
    let (upgrade, cost) = (&world.content.upgrades[index], pricing::upgrade_cost(world, room, index));
    let (what, tier) = (world.content.label(upgrade.entry), pricing::upgrade_price_tier(world, room, index));
    let label = message!(EXPLAIN_COST, what);
    let field = match world.content.building.upgrade_costs.get(tier) {
        _ if upgrade.cost.is_some() => format!("upgradePaths.{}.cost", upgrade.id),
        Some(&share) if world.content.rooms[world.rooms[room].kind].upgrade_costs.is_empty() => {
            return explain_share(world, room, label, &cost, share, "building.upgradeCosts");
        }
        _ => "upgradeCosts".into(),
    };
    explain_price(world, label, &cost).with_origin(explain::room_origin(world, room, &field))
}

/// Breaks down a price that is a `share` of a room's base price. `origin` is the share's path in the game data.
pub(super) fn explain_share(
    world: WorldRef<'_>,
    room: usize,
    label: Message,
    cost: &Cost,
    share: Percent,
    origin: &str,
) -> Breakdown {
    let base = explain_price(
        world,
        message!(EXPLAIN_BASE_PRICE_OF_THE_ROOM),
        &pricing::share_of_base(world, room, Amount::ONE),
    );
    let parts = [
        base.with_origin(explain::room_origin(world, room, "cost")),
        Breakdown::told(message!(EXPLAIN_SHARE), share).with_origin(origin),
    ];
    explain_price(world, label, cost).with(parts)
}

/// Explains a repair, whose price is a share of what was paid for the room if anything was.
pub(super) fn explain_repair(world: WorldRef<'_>, room: usize) -> Breakdown {
    let (cost, paid, origin) = (pricing::repair_cost(world, room), &world.rooms[room].paid, "building.repairCost");
    let share = pricing::repair_share(world, room);
    if paid.is_empty() {
        return explain_share(world, room, message!(EXPLAIN_COST_OF_REPAIR), &cost, share, origin);
    }
    let parts = [
        explain_price(world, message!(EXPLAIN_PAID_FOR_THE_ROOM), paid),
        Breakdown::told(message!(EXPLAIN_SHARE), share).with_origin(origin),
    ];
    explain_price(world, message!(EXPLAIN_COST_OF_REPAIR), &cost).with(parts)
}
