//! Queries on a ruleset's unlocks.

use std::{collections::BTreeMap, sync::Arc};

use blunderdark_core::kernel::{
    bot::{Need, Unlock},
    content::Predicate,
};

pub struct UnlockGraph {
    pub all: Vec<Unlock>,
    by_origin: BTreeMap<Arc<str>, usize>,
}

impl UnlockGraph {
    pub fn new(all: Vec<Unlock>) -> Self {
        Self { by_origin: all.iter().enumerate().map(|(index, it)| (it.origin.clone(), index)).collect(), all }
    }

    pub fn get(&self, origin: &str) -> Option<&Unlock> {
        self.by_origin.get(origin).map(|&index| &self.all[index])
    }

    /// The origins of what must come before an unlock, each after its own prerequisites. Of several ways, the first is
    /// taken.
    pub fn prerequisites<'a>(&'a self, unlock: &'a Unlock) -> Vec<&'a str> {
        let (mut seen, mut ordered) = (vec![&*unlock.origin], Vec::new());
        self.collect(&unlock.requires, &mut seen, &mut ordered);
        ordered
    }

    fn collect<'a>(&'a self, needs: &'a Predicate<Need>, seen: &mut Vec<&'a str>, ordered: &mut Vec<&'a str>) {
        match needs {
            Predicate::All(parts) => parts.iter().for_each(|part| self.collect(part, seen, ordered)),
            Predicate::Any(ways) => ways.iter().take(1).for_each(|way| self.collect(way, seen, ordered)),
            Predicate::Test(Need::Unlock(origin)) if !seen.contains(&&**origin) => {
                seen.push(origin);
                self.get(origin).into_iter().for_each(|unlock| self.collect(&unlock.requires, seen, ordered));
                ordered.push(origin);
            }
            Predicate::Test(_) | Predicate::Not(_) => {}
        }
    }
}
