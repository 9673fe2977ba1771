//! What keeps a milestone, or a priority's own condition, from holding.

use alloc::{collections::BTreeSet, format, vec, vec::Vec};

use blunderdark_kernel::{
    bot::{Goal, Threshold, WaitReason},
    content::{Bounds, Cost, Index, Predicate},
    values::Name,
};

use crate::{
    entries::Entry,
    rules::condition::{Condition, Fact, Quantity, Test},
    state::{Subject, WorldRef},
};

/// An entry that the player can get, with its requirement and its price.
type Obtainable<'a> = (Index<Entry>, &'a Condition, Option<&'a Cost>);

/// Lists each part of a milestone's condition. After those come the unmet requirements of every entry that an unmet
/// part asks for, and so on down, or the unpaid price of such an entry if nothing else is in its way.
pub(super) fn of_milestone(world: WorldRef<'_>, id: Name) -> Vec<Goal> {
    let (content, obtainable) = (world.content, world.content.obtainable());
    let Some(milestone) = content.ids.milestones.find(&id) else { return Vec::new() };
    let parts = content.milestones[milestone].requires.conjuncts();
    let mut goals = Vec::from_iter(parts.iter().map(|part| world.conditions().goal(part)));
    let mut listed = BTreeSet::from_iter(goals.iter().map(|goal| goal.text.clone()));
    let (mut open, mut seen) = (unmet(world, &content.milestones[milestone].requires), BTreeSet::new());
    while let Some(part) = open.pop() {
        for (entry, requires, cost) in wanted(world, part, &obtainable).into_iter().filter(|it| seen.insert(it.0)) {
            let parts = unmet(world, requires);
            let found = match cost {
                Some(cost) if parts.is_empty() => unpaid(world, &world.stats().price(cost, entry)),
                _ => parts.iter().map(|part| world.conditions().goal(part)).collect(),
            };
            for mut goal in found.into_iter().filter(|goal| listed.insert(goal.text.clone())) {
                goal.text = format!("{}, for {}", goal.text, content.entries[entry].title);
                goals.push(goal);
            }
            open.extend(parts);
        }
    }
    goals
}

fn unmet<'a>(world: WorldRef<'_>, condition: &'a Condition) -> Vec<&'a Condition> {
    condition.conjuncts().into_iter().filter(|part| !world.conditions().holds(part, Subject::Farm)).collect()
}

fn unpaid(world: WorldRef<'_>, price: &Cost) -> Vec<Goal> {
    let short = price.iter().filter(|&(it, needs)| world.stock(it) < needs);
    let goal = |(it, least)| {
        let fact = Fact::Compare(Quantity::Stock(it), Bounds { least, ..Bounds::AT_LEAST_ONE });
        world.conditions().goal(&Predicate::Test(Test { fact, words: Vec::new() }))
    };
    short.map(goal).collect()
}

/// The entries that the player must get for an unmet part to hold. Where any of several will do, it is the one with the
/// fewest unmet requirements.
#[expect(clippy::wildcard_enum_match_arm, reason = "no other test asks for an entry that can be got")]
fn wanted<'a>(world: WorldRef<'_>, part: &Condition, obtainable: &[Obtainable<'a>]) -> Vec<Obtainable<'a>> {
    let Predicate::Test(test) = part else { return vec![] };
    let (entries, needs_all) = match &test.fact {
        Fact::Has(any) => (any.clone(), false),
        Fact::Built(any) => (any.iter().map(|&it| world.content.ids.buildings.entry(it)).collect(), false),
        Fact::Every(all) => (all.iter().copied().filter(|&it| !world.has(it)).collect(), true),
        _ => return vec![],
    };
    let options = obtainable.iter().copied().filter(|it| entries.contains(&it.0));
    if needs_all { options.collect() } else { Vec::from_iter(options.min_by_key(|it| unmet(world, it.1).len())) }
}

/// Why a priority whose condition does not hold does not apply.
pub(super) fn why_not_due(world: WorldRef<'_>, condition: &Condition) -> WaitReason {
    let parts = unmet(world, condition);
    let thresholds = parts.iter().flat_map(|part| part.tests()).filter_map(|test| {
        let Fact::Compare(Quantity::Stock(it), bounds) = test.fact else { return None };
        Threshold::broken(world.content.ids.resources[it], false, bounds, world.stock(it))
    });
    WaitReason::Condition {
        thresholds: thresholds.collect(),
        unmet: parts.iter().map(|part| world.conditions().goal(part)).collect(),
    }
}
