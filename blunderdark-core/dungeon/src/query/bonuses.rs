//! The bonuses and penalties that differ between two worlds.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Index, Resource},
    values::{Amount, Name},
};
use serde::Serialize;

use crate::{
    derived::modifiers,
    rules::{
        rule::Rule,
        stat::{Occasion, Stat},
    },
    state::WorldRef,
};

/// A change in what one rule adds to one stat of a room, an inhabitant or the dungeon.
///
/// Amounts are in the unit that the stat has in the game data, except that 20% is 0.2, a flag is 1 and a time is in
/// ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BonusChange {
    /// The room or inhabitant whose stat changes. It is absent for a stat of the dungeon.
    pub target: Option<Name>,
    /// The room or inhabitant that holds the rule. It is absent for a rule of the dungeon.
    pub holder: Option<Name>,
    /// The piece of content that has the rule, as the ledger names it, such as `room:crystal-mine`.
    pub owner: Arc<str>,
    /// The rule's id.
    pub rule: Name,
    /// The stat's key in the game data, such as `output`.
    pub stat: &'static str,
    /// The resource, if the stat is one of those that each resource has.
    pub resource: Option<Name>,
    /// What the rule adds without the command, which is 0 for a new bonus.
    pub before: Amount,
    /// What the rule adds after the command, which is 0 for a bonus that is lost.
    pub after: Amount,
    /// The difference that the command makes.
    pub amount: Amount,
}

/// Lists what differs from the first world to the second, sorted by target. A holder's rules on itself are included.
pub(super) fn bonus_changes(worlds: [WorldRef<'_>; 2]) -> Vec<BonusChange> {
    let content = worlds[0].content;
    let mut amounts = BTreeMap::<_, [Amount; 2]>::new();
    for (nth, world) in worlds.into_iter().enumerate() {
        for occasion in Occasion::ALL {
            let table = modifiers::modifier_table(world, occasion, world.subjects());
            for target in table.subjects() {
                for it in table.on(target) {
                    let resource = resource_of(it.stat);
                    let key = (world.holder(target), world.holder(it.from), it.rule, it.stat.key(), resource);
                    amounts.entry(key).or_default()[nth] += it.amount;
                }
            }
        }
    }
    let name = |holder| worlds.iter().find_map(|world| world.name(world.locate(holder)?));
    let changed = amounts.into_iter().filter(|(_, [before, after])| before != after);
    let describe = |((target, holder, rule, stat, resource), [before, after]): (
        (_, _, Index<Rule>, _, Option<_>),
        [Amount; 2],
    )| BonusChange {
        target: name(target),
        holder: name(holder),
        owner: content.entries[content.rules[rule].entry].id.clone(),
        rule: content.rules[rule].id,
        stat,
        resource: resource.map(|it: Index<Resource>| content.ids.resources[it]),
        before,
        after,
        amount: after - before,
    };
    changed.map(describe).collect()
}

fn resource_of(stat: Stat) -> Option<Index<Resource>> {
    match stat {
        Stat::Output(it) | Stat::Produces(it) | Stat::Yields(it) | Stat::Byproduct(it) | Stat::Diverts(it) => Some(it),
        Stat::Storage(it) | Stat::StorageBonus(it) | Stat::StorageFactor(it) => Some(it),
        _ => None,
    }
}
