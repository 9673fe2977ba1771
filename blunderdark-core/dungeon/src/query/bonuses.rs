//! The bonuses and penalties that differ between two worlds.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, Resource},
    text::Message,
    values::{Amount, Name},
};
use serde::Serialize;

use crate::{
    derived::modifiers,
    rules::stat::{Occasion, Stat},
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
    /// The bonus in English, as it would be after the command or, if it is lost, as it was.
    pub text: String,
    /// The same as a key with typed values.
    message: Message,
}

impl BonusChange {
    /// What [`text`](Self::text) says, as a key with typed values.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// Lists what differs from the first world to the second, sorted by target. A holder's rules on itself are included.
pub(super) fn bonus_changes(worlds: [WorldRef<'_>; 2]) -> Vec<BonusChange> {
    let content = worlds[0].content;
    let mut amounts = BTreeMap::<_, (Stat, [Amount; 2])>::new();
    for (nth, world) in worlds.into_iter().enumerate() {
        for occasion in Occasion::ALL {
            let table = modifiers::modifier_table(world, occasion, world.subjects());
            for target in table.subjects() {
                for it in table.on(target) {
                    let resource = resource_of(it.stat);
                    let key = (world.holder(target), world.holder(it.from), it.rule, it.stat.key(), resource);
                    amounts.entry(key).or_insert((it.stat, Default::default())).1[nth] += it.amount;
                }
            }
        }
    }
    let name = |holder| worlds.iter().find_map(|world| world.name(world.locate(holder)?));
    let mut changes = Vec::new();
    for ((target, holder, rule, key, resource), (stat, [before, after])) in amounts {
        if before != after {
            let shown = if after == Amount::ZERO { before } else { after };
            let message = content.named(stat.tell(shown, &content.calendar, &content.ids.resources));
            changes.push(BonusChange {
                target: name(target),
                holder: name(holder),
                owner: content.entries[content.rules[rule].entry].id.clone(),
                rule: content.rules[rule].id,
                stat: key,
                resource: resource.map(|it| content.ids.resources[it]),
                before,
                after,
                amount: after - before,
                text: message.to_string(),
                message,
            });
        }
    }
    changes
}

fn resource_of(stat: Stat) -> Option<Index<Resource>> {
    match stat {
        Stat::Output(it) | Stat::Produces(it) | Stat::Yields(it) | Stat::Byproduct(it) | Stat::Diverts(it) => Some(it),
        Stat::Storage(it) | Stat::StorageBonus(it) | Stat::StorageFactor(it) => Some(it),
        _ => None,
    }
}
