//! A command that has passed its checks: what it costs, what it gives, and the change that it makes.

use alloc::boxed::Box;
use core::iter;

use blunderdark_kernel::{
    content::{Cost, Index, Sums},
    values::{Name, Percent, Ticks},
};

use crate::{Refusal, entries::Entry, play::WorldMut, rules::deed::Deed, state::LedgerSource};

/// Resources that leave or enter the stores. The two fields go together so that no price can lack a heading in the ledger.
#[derive(Clone, Copy)]
pub(crate) struct Transfer {
    pub(crate) cost: Cost,
    pub(crate) source: LedgerSource,
}

pub(crate) struct Plan {
    /// What it costs in itself. A job that is given up returns this.
    pub(crate) price: Transfer,
    /// What any deed of its sort costs, such as energy.
    pub(super) deed_cost: Option<(Deed, Cost)>,
    /// What it gives at once.
    pub(crate) returns: Transfer,
    pub(crate) takes: Option<Ticks>,
    pub(crate) creates: Option<Name>,
    /// How likely it is to work, if it might not.
    pub(crate) chance: Option<Percent>,
    pub(super) action: Box<dyn FnOnce(&mut WorldMut<'_>)>,
}

pub(crate) type PlanResult = Result<Plan, Refusal>;

impl Plan {
    pub(super) fn new(action: impl FnOnce(&mut WorldMut<'_>) + 'static) -> Self {
        let (deed_cost, takes, creates, chance) = Default::default();
        let nothing = Transfer { cost: Cost::default(), source: LedgerSource::Entry(Index::new(0)) };
        Self { price: nothing, deed_cost, returns: nothing, takes, creates, chance, action: Box::new(action) }
    }

    pub(super) fn costing(self, price: Cost, goods: Index<Entry>) -> Self {
        Self { price: Transfer { cost: price, source: LedgerSource::Entry(goods) }, ..self }
    }

    pub(super) fn returning(self, returns: Cost, goods: Index<Entry>) -> Self {
        Self { returns: Transfer { cost: returns, source: LedgerSource::Entry(goods) }, ..self }
    }

    pub(super) fn charges(&self) -> impl Iterator<Item = (&Cost, LedgerSource)> {
        iter::once((&self.price.cost, self.price.source))
            .chain(self.deed_cost.iter().map(|(deed, deed_cost)| (deed_cost, LedgerSource::Deed(*deed))))
    }

    /// All that it pays of each resource.
    pub(crate) fn needs(&self) -> Sums {
        self.charges().flat_map(|(cost, _)| cost.iter()).collect()
    }
}
