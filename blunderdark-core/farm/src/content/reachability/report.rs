//! The messages for what the finished search did not reach.

use alloc::{format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Cost, Index, PathStep, Problem, Validator},
    values::Amount,
};

use super::Reachability;
use crate::entries::Entry;

const NO_SOURCE: &str = "nothing that can be had gives it, and `shop` does not sell it";

impl Reachability<'_> {
    /// Names the list that would have to bring an entry which the player does not buy.
    fn missing_source(&self, entry: Index<Entry>) -> Option<String> {
        let (content, ids) = (self.content, &self.content.ids);
        if let Some(seed) = ids.seeds.index(entry) {
            let unsold = format!("nothing gives its resource, and `shop` sells no `{}`", ids.seeds[seed]);
            return self.obstacle(entry, &content.seeds[seed].requires, None).or(Some(unsold));
        }
        let cause = match entry {
            _ if ids.breeds.has(entry) => {
                "no entry of `seeds` that can be had `grows` it, and nothing raises or fuses it"
            }
            _ if ids.events.has(entry) => "nothing that can be had starts it with `event`",
            _ => return None,
        };
        Some(cause.into())
    }

    pub(super) fn report(&self) -> Vec<Problem> {
        let (content, ids, obtainable, mut validator) =
            (self.content, &self.content.ids, self.content.obtainable(), Validator::default());
        let mut lost = |path: &[_], title: &str, why: Option<String>| {
            validator.report_at(
                path.to_vec(),
                format!("no game can have {title}: {}", why.as_deref().unwrap_or("nothing that can be had gives it")),
            );
        };
        ids.resources
            .indices()
            .filter(|it| !self.resources.contains(it))
            .for_each(|it| lost(&content.resources[it].path, &content.resources[it].title, Some(NO_SOURCE.into())));
        for index in (0..content.entries.len())
            .map(Index::new)
            .filter(|it| !self.entries.contains(it) && !ids.rarities.has(*it) && !ids.tiers.has(*it))
        {
            let unmet_terms = obtainable
                .iter()
                .find(|(it, ..)| *it == index)
                .and_then(|&(_, requires, cost)| self.obstacle(index, requires, cost));
            let recipe = || {
                content.rules.iter().find(|it| it.goods == index && it.owner != index).and_then(|it| {
                    self.obstacle(index, &it.condition, Some(&it.cost))
                        .or_else(|| self.obstacle(index, &it.holding, None))
                })
            };
            lost(
                &content.entries[index].path,
                &content.entries[index].title,
                unmet_terms
                    .or_else(recipe)
                    .or_else(|| self.missing_building(index))
                    .or_else(|| self.missing_source(index)),
            );
        }
        self.report_prices(&mut validator);
        validator.into_problems()
    }

    /// Reports the prices and the goals that are above their stores, in the parts of entries that can be had.
    fn report_prices(&self, validator: &mut Validator) {
        let (content, ids) = (self.content, &self.content.ids);
        let mut report = |path: Vec<PathStep>, title: &str, why: Option<String>, cost: &Cost| {
            let message = why.map(|why| format!("no game can have {title}: {why}"));
            if let Some(message) = message.or_else(|| self.ceilings.needs_discount(title, cost)) {
                validator.report_at(path, message);
            }
        };
        let bought = content.obtainable().into_iter().filter_map(|(goods, _, cost)| Some((goods, cost?)));
        let offers = content.rules.iter().filter(|it| it.goods != it.owner).map(|it| (it.goods, &it.cost));
        for (goods, cost) in bought.chain(offers).filter(|it| self.entries.contains(&it.0)) {
            report(content.entries[goods].path.clone(), &content.entries[goods].title, None, cost);
        }
        for kind in self.had(&ids.buildings) {
            let goods = ids.buildings.entry(kind);
            let Entry { path, title, .. } = &content.entries[goods];
            for (index, (terms, _)) in content.buildings[kind].levels.iter().skip(1).enumerate() {
                let closed = terms.requires.conjuncts().into_iter().filter(|it| !self.could_hold(it));
                let store = closed.flat_map(|it| it.tests()).find_map(|test| self.store_too_small(&test.fact));
                let path = [&path[..], &[PathStep::Field("levels".into()), PathStep::Item(index)]].concat();
                let why = self.price_too_high(goods, &terms.cost).or(store);
                report(path, &format!("level {} of {title}", index + 2), why, &terms.cost);
            }
        }
        // An automatic rule gets no discount.
        for rule in content.rules.iter().filter(|it| it.goods == it.owner && self.entries.contains(&it.owner)) {
            let path = rule.origin.split('.').map(|it| PathStep::Field(it.into())).collect();
            report(path, &rule.title, self.ceilings.obstacle_to_price(&rule.cost, Amount::ONE), &rule.cost);
        }
    }
}
