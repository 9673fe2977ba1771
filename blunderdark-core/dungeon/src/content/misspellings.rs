//! Checks the ids in a command against the content, without needing a game.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::vec::Vec;

use blunderdark_kernel::content::{DocPath, Problem, Validator};

use crate::{Command, content::Content};

impl Command {
    /// Returns a problem for each id in the command that the content does not define.
    pub(crate) fn misspellings(&self, content: &Content) -> Vec<Problem> {
        let (ids, top, mut validator) = (&content.ids, DocPath::Top, Validator::default());
        let check_rule = |key, field, rule, validator: &mut Validator| {
            if content.rules.iter().all(|known| known.id != rule) {
                validator.unknown(
                    top.field(key).field(field),
                    "rule",
                    rule,
                    content.rules.iter().map(|known| known.id),
                );
            }
        };
        match *self {
            Self::Build { kind, .. } => _ = ids.rooms.resolve(kind, top.field("build").field("kind"), &mut validator),
            Self::Upgrade { to, .. } if content.upgrades.iter().all(|upgrade| upgrade.id != to) => {
                let known = content.upgrades.iter().map(|upgrade| upgrade.id);
                validator.unknown(top.field("upgrade").field("to"), "upgrade", to, known);
            }
            Self::Recruit { kind, with, .. } => {
                let at = top.field("recruit");
                ids.species.resolve(kind, at.field("kind"), &mut validator);
                with.and_then(|resource| ids.resources.resolve(resource, at.field("with"), &mut validator));
            }
            Self::Switch { rule, .. } => check_rule("switch", "rule", rule, &mut validator),
            Self::Use { rule, .. } => check_rule("use", "rule", rule, &mut validator),
            Self::Craft { recipe, .. } => check_rule("craft", "recipe", recipe, &mut validator),
            Self::Assign { role: Some(it), .. } => {
                _ = ids.roles.resolve(it, top.field("assign").field("role"), &mut validator)
            }
            Self::Link { kind, .. } => _ = ids.rooms.resolve(kind, top.field("link").field("kind"), &mut validator),
            Self::Install { feature, .. } => {
                _ = ids.features.resolve(feature, top.field("install").field("feature"), &mut validator)
            }
            Self::Uninstall { feature, .. } => {
                _ = ids.features.resolve(feature, top.field("uninstall").field("feature"), &mut validator)
            }
            Self::Fuse { into: Some(it), .. } => {
                _ = ids.species.resolve(it, top.field("fuse").field("into"), &mut validator)
            }
            Self::Place { trap, .. } => _ = ids.traps.resolve(trap, top.field("place").field("trap"), &mut validator),
            Self::Breed { kind: Some(kind), .. } => {
                ids.species.resolve(kind, top.field("breed").field("kind"), &mut validator);
            }
            Self::Research(project) => _ = ids.projects.resolve(project, top.field("research"), &mut validator),
            Self::Wait(_) | Self::Hallway { .. } | Self::Connect(_) | Self::Disconnect(_) => {}
            Self::Upgrade { .. } | Self::Repair(_) | Self::Demolish(_) | Self::Cancel(_) | Self::Unassign(_) => {}
            Self::Dismiss(_) | Self::Prioritize { .. } | Self::Dig(_) | Self::Lift { .. } | Self::Rally { .. } => {}
            Self::Surrender => {}
            Self::Assign { role: None, .. } | Self::Fuse { into: None, .. } | Self::Breed { kind: None, .. } => {}
        }
        validator.into_problems()
    }
}
