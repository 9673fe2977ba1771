//! What a bot's priorities save up for in one check-in.

use alloc::{collections::BTreeMap, sync::Arc};

use super::WaitReason;
use crate::{
    content::{Index, Resource},
    values::{Amount, Name},
};

/// For a ruleset's planner: the amounts that higher priorities are saving up, and that lower priorities may not spend.
#[derive(Clone, Debug, Default)]
pub struct Savings(BTreeMap<Index<Resource>, (Amount, Arc<str>)>);

impl Savings {
    /// No savings.
    pub fn none() -> &'static Self {
        static NONE: Savings = Savings(BTreeMap::new());
        &NONE
    }

    /// How much of a resource is being saved.
    #[inline]
    pub fn of(&self, resource: Index<Resource>) -> Amount {
        self.0.get(&resource).map_or(Amount::ZERO, |it| it.0)
    }

    /// Saves up for a price, on behalf of the priority with this origin. It does nothing if any part of the price is
    /// above the `capacity` of its store, since that would block every lower priority for ever.
    pub fn add(
        &mut self,
        price: &[(Index<Resource>, Amount)],
        capacity: impl Fn(Index<Resource>) -> Amount,
        origin: &Arc<str>,
    ) {
        if price.iter().all(|&(resource, amount)| amount <= capacity(resource)) {
            for &(resource, amount) in price {
                self.0.entry(resource).or_insert_with(|| (Amount::ZERO, origin.clone())).0 += amount;
            }
        }
    }

    /// Why a priority that `needs` some of a resource can't have it, if it can't, from a store that `has` this much.
    pub fn shortage(
        &self,
        (index, resource): (Index<Resource>, Name),
        needs: Amount,
        has: Amount,
        capacity: Amount,
    ) -> Option<WaitReason> {
        if has < needs {
            let above_capacity = (needs > capacity).then_some(capacity);
            return Some(WaitReason::CannotAfford { resource, needs, has, above_capacity });
        }
        let (saved, by) = self.0.get(&index)?.clone();
        (has < needs + saved).then_some(WaitReason::Savings { resource, needs, has, saved, by })
    }
}
