//! The ids in a command that name nothing in the content.

use alloc::vec::Vec;

use crate::{
    dungeon::{Command, Content},
    kernel::audit::{At, Audit, Problem},
};

impl Command {
    pub(crate) fn misspellings(&self, content: &Content) -> Vec<Problem> {
        let (ids, top, mut audit) = (&content.ids, At::Top, Audit::default());
        let audit_rule = |key, field, rule, audit: &mut Audit| {
            if content.rules.iter().all(|known| known.id != rule) {
                audit.unknown(top.field(key).field(field), "rule", rule, content.rules.iter().map(|known| known.id));
            }
        };
        match *self {
            Self::Build { kind, .. } => _ = ids.rooms.resolve(kind, top.field("build").field("kind"), &mut audit),
            Self::Upgrade { to, .. } if content.upgrades.iter().all(|upgrade| upgrade.id != to) => {
                let known = content.upgrades.iter().map(|upgrade| upgrade.id);
                audit.unknown(top.field("upgrade").field("to"), "upgrade", to, known);
            }
            Self::Recruit { kind, with, .. } => {
                let at = top.field("recruit");
                ids.species.resolve(kind, at.field("kind"), &mut audit);
                with.and_then(|resource| ids.resources.resolve(resource, at.field("with"), &mut audit));
            }
            Self::Switch { rule, .. } => audit_rule("switch", "rule", rule, &mut audit),
            Self::Use { rule, .. } => audit_rule("use", "rule", rule, &mut audit),
            Self::Craft { recipe, .. } => audit_rule("craft", "recipe", recipe, &mut audit),
            Self::Assign { role: Some(it), .. } => {
                _ = ids.roles.resolve(it, top.field("assign").field("role"), &mut audit)
            }
            Self::Link { kind, .. } => _ = ids.rooms.resolve(kind, top.field("link").field("kind"), &mut audit),
            Self::Install { feature, .. } => {
                _ = ids.features.resolve(feature, top.field("install").field("feature"), &mut audit)
            }
            Self::Uninstall { feature, .. } => {
                _ = ids.features.resolve(feature, top.field("uninstall").field("feature"), &mut audit)
            }
            Self::Fuse { into: Some(it), .. } => {
                _ = ids.species.resolve(it, top.field("fuse").field("into"), &mut audit)
            }
            Self::Place { trap, .. } => _ = ids.traps.resolve(trap, top.field("place").field("trap"), &mut audit),
            Self::Breed { kind: Some(kind), .. } => {
                ids.species.resolve(kind, top.field("breed").field("kind"), &mut audit);
            }
            Self::Research(project) => _ = ids.projects.resolve(project, top.field("research"), &mut audit),
            _ => {}
        }
        audit.into_problems()
    }
}
