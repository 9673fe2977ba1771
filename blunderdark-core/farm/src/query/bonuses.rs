//! The bonuses and penalties that differ between two worlds, for the previews of placements.

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name},
};
use serde::Serialize;

use crate::{
    content::building::Form,
    derived::scope,
    entries::Holder,
    rules::{
        rule::Rule,
        stat::{Bonus, Stat},
    },
    state::{Subject, WorldRef},
};

/// A change in what one rule does to one stat of a building, of the crops in a plot, or of the farm.
///
/// Amounts are in the unit that the stat has in the game data, except that 20% is 0.2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BonusChange {
    /// The building or the plot whose stat changes. It is absent for a stat of the farm.
    pub target: Option<Name>,
    /// The building that holds the rule. It is absent if no building does. Of several, it is the newest that reaches
    /// the target.
    pub holder: Option<Name>,
    /// The piece of content that has the rule, as the ledger names it, such as `building:greenhouse`.
    pub owner: Arc<str>,
    /// The rule's id.
    pub rule: Name,
    /// The stat's key in the game data, such as `growth` or `storage.meat`.
    pub stat: String,
    /// Whether the rule multiplies the stat. If not, it adds to it.
    pub multiplies: bool,
    /// What the rule does without the command. For a new bonus that is 0, or 1 if it multiplies.
    pub before: Amount,
    /// What the rule does after the command. For a bonus that is lost that is 0, or 1 if it multiplies.
    pub after: Amount,
    /// The difference that the command makes: `after` less `before`.
    pub amount: Amount,
}

/// A modifier that applies to a target, with the number of times that it counts, and its holder.
type Applied = BTreeMap<(Option<Name>, Index<Rule>, Stat, bool), (Bonus, u32, Option<Name>)>;

/// Lists what differs from one world to the other: first for the farm, and then by the name of the target.
pub(super) fn changes(before: WorldRef<'_>, after: WorldRef<'_>) -> Vec<BonusChange> {
    let (content, [old, mut all]) = (before.content, [before, after].map(applied));
    for (key, &(bonus, _, holder)) in &old {
        all.entry(*key).or_insert((bonus, 0, holder));
    }
    let mut changes = Vec::new();
    for (key @ &(target, rule, stat, multiplies), &(Bonus { modifier, owner, .. }, times, holder)) in &all {
        let (old_times, old_holder) = old.get(key).map_or((0, None), |it| (it.1, it.2));
        let [before, after] = [old_times, times].map(|times| match multiplies {
            true => (0..times).fold(Amount::ONE, |factor, _| Amount::product([factor, modifier.amount], 1)),
            false => modifier.amount.times(times.into()),
        });
        if before != after {
            changes.push(BonusChange {
                target,
                holder: if times < old_times { old_holder } else { holder },
                owner: content.entries[owner].full_id.clone(),
                rule: content.rules[rule].id,
                stat: stat.key(&content.ids),
                multiplies,
                before,
                after,
                amount: after - before,
            });
        }
    }
    changes
}

/// Every modifier that applies to the farm, to a working building, or to the crop that a working plot has or would have.
fn applied(world: WorldRef<'_>) -> Applied {
    let (content, mut applied) = (world.content, Applied::new());
    let mut stats = Vec::new();
    for rule in content.rules.iter().filter(|it| world.is_held(it.owner, content.entries[it.owner].holder)) {
        for modifier in &rule.modifiers {
            stats.extend((!stats.contains(&modifier.stat)).then_some(modifier.stat));
        }
    }
    let working = || (0..world.buildings.len()).filter(|&it| world.buildings[it].is_working());
    let plots = working().filter(|&it| content.buildings[world.buildings[it].kind].form == Form::Plot);
    for subject in iter::once(Subject::Farm).chain(working().map(Subject::Building)).chain(plots.map(Subject::Crop)) {
        for &stat in stats.iter().filter(|it| it.subject_kind() == subject.kind()) {
            world.stats().each_bonus(subject, stat, |bonus, times| {
                let key = (world.name_of(subject), bonus.rule, stat, bonus.modifier.multiplies);
                applied.insert(key, (bonus, times, holder_of(world, &bonus, subject)));
            });
        }
    }
    applied
}

fn holder_of(world: WorldRef<'_>, bonus: &Bonus, target: Subject) -> Option<Name> {
    let (Holder::Building(kind), rule) = (bonus.holder, &world.content.rules[bonus.rule]) else { return None };
    let holders = world.working(kind).map(Subject::Building);
    let giving =
        holders.filter(|&it| scope::reaches(world, rule, it, target) && world.conditions().holds(&rule.holding, it));
    world.name_of(giving.last()?)
}
