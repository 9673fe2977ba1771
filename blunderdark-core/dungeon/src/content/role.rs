//! Roles: what an inhabitant is in its room for.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    condition::{Condition, ConditionContext, ConditionDef},
    entry::{Entry, EntryHeader},
    rule::RuleDef,
    stat::Layer,
    tags::HolderKind,
};

/// A role that an assigned inhabitant has. Conditions can ask about its id.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Role"))]
#[serde(deny_unknown_fields)]
pub(crate) struct RoleDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// What must be true of the room.
    requires: Option<ConditionDef>,
    /// While no invasion is under way, it also works in each room through a door that has a free slot.
    #[serde(default)]
    patrols: bool,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Role {
    pub(crate) entry: Index<Entry>,
    pub(crate) requires: Condition,
    pub(crate) patrols: bool,
}

impl RoleDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.declare_tags(HolderKind::Inhabitant, &[self.id], at);
    }
}

impl Role {
    pub(super) fn compile(def: &RoleDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["role:", "roles."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), alloc::vec![def.id]);
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Inhabitant,
            layer: Layer::Own,
            tag_names,
        };
        Self {
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            requires: ConditionContext::for_subject(HolderKind::Room).compile_optional(
                def.requires.as_ref(),
                at.field("requires"),
                cx,
            ),
            patrols: def.patrols,
        }
    }
}
