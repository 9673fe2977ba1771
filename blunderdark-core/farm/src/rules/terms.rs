//! Requirements and prices, which most things that the player can get have.

use blunderdark_kernel::content::{Amounts, Cost, DocPath};

use crate::{
    entries::{Compiler, SubjectKind},
    rules::condition::{Condition, ConditionContext, ConditionDef},
};

/// What must be so, and what must be paid, for something to be had.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub(crate) requires: Condition,
    pub(crate) cost: Cost,
}

impl Compiler {
    /// A condition on the farm, or on something in it.
    pub(crate) fn condition(
        &mut self,
        def: Option<&ConditionDef>,
        subject_kind: SubjectKind,
        at: DocPath<'_>,
    ) -> Condition {
        ConditionContext { subject_kind, is_cached: false }.optional(def, at, self)
    }

    pub(crate) fn terms(&mut self, requires: Option<&ConditionDef>, cost: &Amounts, at: DocPath<'_>) -> Terms {
        Terms {
            requires: self.condition(requires, SubjectKind::Farm, at.field("requires")),
            cost: self.cost(cost, at.field("cost")),
        }
    }
}
