//! How large the stores and how low the prices can ever be, given the standing rules that a game can have.
//!
//! Every bound errs on the player's side: all the rules are taken to hold at once, for as many holders as there can be.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Ceilings, Index},
    values::Amount,
};

use crate::{
    content::{Content, room::RoomKind},
    rules::{entry::Entry, rule::Rule, stat::Stat, tags::HolderKind},
};

pub(super) struct Extremes<'a> {
    content: &'a Content,
    /// The rules with modifiers that a game can have.
    rules: Vec<&'a Rule>,
}

impl<'a> Extremes<'a> {
    /// `is_reachable` has a flag for each rule.
    pub(super) fn new(content: &'a Content, is_reachable: &[bool]) -> Self {
        let rules = content.rules.iter().zip(is_reachable).filter(|(rule, had)| **had && !rule.modifiers.is_empty());
        Self { content, rules: rules.map(|(rule, _)| rule).collect() }
    }

    pub(super) fn ceilings(&self) -> Ceilings<'a> {
        Ceilings::new(&self.content.resources, |resource, base| {
            let most = |stat| self.total(stat, |_, amount| amount);
            let [bonus, factor] =
                [Stat::StorageBonus, Stat::StorageFactor].map(|stat| Amount::ONE + most(stat(resource)));
            Amount::product([base + most(Stat::Storage(resource)), bonus, factor], 1)
        })
    }

    /// The least share of its price that a room, a recruit or a project can cost. `stat` is the one that discounts it.
    pub(super) fn least_share(&self, stat: Stat, purchase: Index<Entry>) -> Amount {
        let discount =
            self.total(stat, |rule, amount| if self.covers(rule, purchase) { -amount } else { Amount::ZERO });
        Amount::ONE - discount.min(self.content.building.max_discount.0)
    }

    /// Whether anything can make a `work` or a `craft` rule cheaper.
    pub(super) fn has_craft_discount(&self) -> bool {
        self.amounts(Stat::CraftCost).any(|(_, amount)| amount < Amount::ZERO)
    }

    fn covers(&self, rule: &Rule, purchase: Index<Entry>) -> bool {
        let tags = &self.content.entries[purchase].tag_names;
        rule.purchase_tags.is_empty() || rule.purchase_tags.iter().any(|tag| tags.contains(tag))
    }

    fn amounts(&self, stat: Stat) -> impl Iterator<Item = (&'a Rule, Amount)> {
        let of = move |&rule: &&'a Rule| {
            rule.modifiers.iter().filter(move |it| it.stat == stat).map(move |it| (rule, it.amount))
        };
        self.rules.iter().flat_map(of)
    }

    /// The sum of the modifiers of a stat for which `gain` is positive, each counted as often as it can be.
    fn total(&self, stat: Stat, gain: impl Fn(&Rule, Amount) -> Amount) -> Amount {
        let gains =
            self.amounts(stat).map(|(rule, amount)| (rule, gain(rule, amount))).filter(|it| it.1 > Amount::ZERO);
        gains
            .map(|(rule, gain)| gain.times(self.most_times(rule)).times(rule.per_stock.map_or(1, |it| it.max.into())))
            .sum()
    }

    fn most_times(&self, rule: &Rule) -> i64 {
        let content = self.content;
        let has_entry = |kind: &&RoomKind| {
            kind.entry == rule.entry || kind.upgrades.iter().any(|&it| content.upgrades[it].entry == rule.entry)
        };
        if rule.per.is_some() || rule.per_floor_below.is_some() {
            Ceilings::UNLIMITED
        } else if rule.stack.is_some() || content.entries[rule.entry].holder_kind == HolderKind::Dungeon {
            1
        } else {
            content.rooms.iter().find(has_entry).map_or(Ceilings::UNLIMITED, |kind| self.most_copies(kind))
        }
    }

    fn most_copies(&self, kind: &RoomKind) -> i64 {
        let is_raised = |(rule, amount)| amount > Amount::ZERO && self.covers(rule, kind.entry);
        let is_passage = kind.link.is_some() || kind.entry == self.content.rooms[self.content.building.hallway].entry;
        if is_passage || self.amounts(Stat::RoomLimit).any(is_raised) {
            return Ceilings::UNLIMITED;
        }
        let firm = kind.limits.iter().filter(|limit| limit.on.is_none() && limit.unless.is_none());
        let most = firm.map(|limit| {
            let bands = limit.per_floors.map_or(1, |floors| self.content.digging.deepest.div_ceil(floors.max(1)));
            // The room that a game starts with is there whatever its limit.
            (limit.max as i64 * i64::from(bands)).max(1)
        });
        most.min().unwrap_or(Ceilings::UNLIMITED)
    }
}
