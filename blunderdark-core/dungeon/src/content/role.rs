//! Roles: the jobs that an inhabitant can have in its room, such as worker or guard.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    text::Meta,
    values::Name,
};
use serde::{Deserialize, Serialize};

use super::glossary::term_of;
use crate::rules::{
    compiler::Compiler,
    condition::{Condition, ConditionContext, ConditionDef},
    entry::{Entry, EntryHeader},
    rule::RuleDef,
    stat::Layer,
    tags::HolderKind,
};

/// A role that an assigned inhabitant has. `is` accepts its id.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Role"))]
#[serde(deny_unknown_fields)]
pub(crate) struct RoleDef {
    /// The unique id by which data, commands and saves refer to this role.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// A condition that a room must meet for an inhabitant to have this role there.
    requires: Option<ConditionDef>,
    /// If true, the inhabitant also works in each room that its post has a door to and that has a free slot, except
    /// during an invasion.
    #[serde(default)]
    patrols: bool,
    /// The rules that an inhabitant holds while it has the role.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`RoleDef`].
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
        let (title, tag_names) = (cx.list(term_of!("role", def), at), alloc::vec![def.id]);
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
