//! Requirements and prices, which most things that the player can get have.

use blunderdark_kernel::content::{Amounts, Cost, DocPath};

use crate::{
    entries::{Compiler, SubjectKind},
    rules::condition::{Condition, ConditionContext, ConditionDef},
};

/// The condition that must hold, and the price that must be paid, for the player to get something.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub(crate) requires: Condition,
    pub(crate) cost: Cost,
}

impl Compiler {
    /// Compiles an optional condition on a kind of subject. No cached stat may depend on the result.
    pub(crate) fn condition(
        &mut self,
        def: Option<&ConditionDef>,
        subject_kind: SubjectKind,
        at: DocPath<'_>,
    ) -> Condition {
        ConditionContext { subject_kind, is_cached: false }.optional(def, at, self)
    }

    /// Compiles the `requires` and `cost` fields of the definition at `at`.
    pub(crate) fn terms(&mut self, requires: Option<&ConditionDef>, cost: &Amounts, at: DocPath<'_>) -> Terms {
        Terms {
            requires: self.condition(requires, SubjectKind::Farm, at.field("requires")),
            cost: self.cost(cost, at.field("cost")),
        }
    }
}
