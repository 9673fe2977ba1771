//! A quick test for the locks that bots meet most often, which saves putting each refusal into words.

use crate::{
    Command,
    entries::SubjectKind,
    state::{Subject, WorldRef},
};

/// Whether a command is sure to be refused because a requirement on the farm is not met. It may miss some that are.
#[expect(clippy::wildcard_enum_match_arm, reason = "any other command is planned in full")]
#[inline]
pub(super) fn is_locked(world: WorldRef<'_>, command: &Command) -> bool {
    let (content, ids) = (world.content, &world.content.ids);
    let fails = |condition| !world.conditions().holds(condition, Subject::Farm);
    match command {
        Command::Buy { item, .. } => ids.wares.find(item).is_some_and(|it| fails(&content.wares[it].terms.requires)),
        Command::Travel(id) => ids.regions.find(id).is_some_and(|it| fails(&content.regions[it].terms.requires)),
        Command::Learn(id) => ids.skills.find(id).is_some_and(|it| fails(&content.skills[it].terms.requires)),
        Command::Use { rule, on: None } => content.offers.get(rule).is_some_and(|&it| {
            let rule = &content.rules[it];
            let is_the_farms = content.entries[rule.owner].holder.subject_kind() == SubjectKind::Farm;
            rule.subject_kind == SubjectKind::Farm && (is_the_farms && fails(&rule.holding) || fails(&rule.condition))
        }),
        _ => false,
    }
}
