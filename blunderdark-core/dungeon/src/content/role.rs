//! Roles: what an inhabitant is in its room for.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::compiler::Compiler,
    rules::{
        aspect::{Aspect, Heading},
        condition::{Condition, ConditionDef, Site},
        rule::RuleDef,
        stat::Layer,
        tags::Bearer,
    },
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
    pub(crate) aspect: Index<Aspect>,
    pub(crate) requires: Condition,
    pub(crate) patrols: bool,
}

impl RoleDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.learn(Bearer::Inhabitant, &[self.id], at);
    }
}

impl Role {
    pub(super) fn compile(def: &RoleDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["role:", "roles."].map(|prefix| def.id.after(prefix));
        let (title, words) = (cx.validator.title(def.id, def.name.as_deref(), at), alloc::vec![def.id]);
        let heading =
            Heading { owner, part: None, title, origin, bearer: Bearer::Inhabitant, layer: Layer::Own, words };
        Self {
            aspect: heading.compile(&[("rules", &def.rules)], at, cx),
            requires: Site::asked_of(Bearer::Room).optional(def.requires.as_ref(), at.field("requires"), cx),
            patrols: def.patrols,
        }
    }
}
