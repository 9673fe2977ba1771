//! A command that has passed its checks: what it costs, what it gives, and the change that it makes.

use alloc::boxed::Box;
use core::iter;

use blunderdark_kernel::{
    content::{Cost, Index, Sums},
    values::{Name, Percent, Ticks},
};

use crate::{Cause, Refusal, entries::Entry, play::WorldMut, rules::deed::Deed, state::LedgerSource};

/// Resources that leave or enter the stores. The two fields go together so that no price can lack a heading in the ledger.
#[derive(Clone, Copy)]
pub(crate) struct Transfer {
    pub(crate) cost: Cost,
    pub(crate) source: LedgerSource,
}

/// The [`Cause`]s for which a command can give resources. Plans are made far more often than they are run, so they keep
/// this small form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReturnCause {
    Trade,
    Clearing,
    Refund,
    Gear,
}

impl From<ReturnCause> for Cause {
    fn from(cause: ReturnCause) -> Self {
        match cause {
            ReturnCause::Trade => Self::Trade,
            ReturnCause::Clearing => Self::Clearing,
            ReturnCause::Refund => Self::Refund,
            ReturnCause::Gear => Self::Gear,
        }
    }
}

/// A command that has passed its checks. Previews read its fields, and `step` pays for it and runs its action.
pub(crate) struct Plan {
    /// The command's own price.
    pub(crate) price: Transfer,
    /// The extra cost, such as energy, that the settings put on every deed of this kind.
    pub(super) deed_cost: Option<(Deed, Cost)>,
    /// The resources that the command gives at once.
    pub(crate) returns: Transfer,
    /// Why it gives them. A refund was paid earlier, and so is not fresh.
    pub(super) return_cause: ReturnCause,
    /// How long the command or its job takes, unless it is instant.
    pub(crate) takes: Option<Ticks>,
    /// The name of the building or zombie that the command creates.
    pub(crate) creates: Option<Name>,
    /// The chance that the command works, if it can fail.
    pub(crate) chance: Option<Percent>,
    /// Whether the action only lets time pass, so that nothing is resolved after it, as after any wait.
    pub(super) is_wait: bool,
    /// The change to the world, which runs after the payment.
    pub(super) action: Box<dyn FnOnce(&mut WorldMut<'_>)>,
}

pub(crate) type PlanResult = Result<Plan, Refusal>;

impl Plan {
    /// Creates a plan that is free and instant, and runs `action`.
    pub(super) fn new(action: impl FnOnce(&mut WorldMut<'_>) + 'static) -> Self {
        let (deed_cost, takes, creates, chance) = Default::default();
        let nothing = Transfer { cost: Cost::default(), source: LedgerSource::Entry(Index::new(0)) };
        Self {
            price: nothing,
            deed_cost,
            returns: nothing,
            return_cause: ReturnCause::Refund,
            takes,
            creates,
            chance,
            is_wait: false,
            action: Box::new(action),
        }
    }

    /// Sets the price, which the ledger books under `goods`.
    pub(super) fn costing(self, price: Cost, goods: Index<Entry>) -> Self {
        Self { price: Transfer { cost: price, source: LedgerSource::Entry(goods) }, ..self }
    }

    /// Sets the resources that the plan gives at once, which the ledger books under `goods`.
    pub(super) fn returning(self, returns: Cost, goods: Index<Entry>, return_cause: ReturnCause) -> Self {
        Self { returns: Transfer { cost: returns, source: LedgerSource::Entry(goods) }, return_cause, ..self }
    }

    /// Sets the resources that the plan gives back out of an earlier payment, which the ledger books under `source`.
    pub(super) fn refunding(self, cost: Cost, source: LedgerSource) -> Self {
        Self { returns: Transfer { cost, source }, return_cause: ReturnCause::Refund, ..self }
    }

    /// Returns the price and the deed's cost, each with its ledger heading.
    pub(super) fn charges(&self) -> impl Iterator<Item = (&Cost, LedgerSource)> {
        iter::once((&self.price.cost, self.price.source))
            .chain(self.deed_cost.iter().map(|(deed, deed_cost)| (deed_cost, LedgerSource::Deed(*deed))))
    }

    /// Returns the total that the plan pays of each resource.
    pub(crate) fn needs(&self) -> Sums {
        self.charges().flat_map(|(cost, _)| cost.iter()).collect()
    }
}
