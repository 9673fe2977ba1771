//! The tree of unlocks, in the form in which a plan keeps it for the report.

use blunderdark_core::kernel::{
    bot::{Need, Unlock, UnlockKind},
    content::Predicate,
};
use serde::{Deserialize, Serialize};

/// An asset, a piece of knowledge or a milestone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnlockNode {
    pub origin: String,
    pub title: String,
    pub kind: NodeKind,
    /// It needs one node from each of these lists, by index.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    Asset,
    Knowledge,
    Milestone,
}

/// The unlocks that last. Actions and events are left out, and so is any need for them.
pub fn tree(unlocks: &[Unlock]) -> Vec<UnlockNode> {
    let kind = |unlock: &Unlock| match unlock.kind {
        UnlockKind::Asset => Some(NodeKind::Asset),
        UnlockKind::Knowledge => Some(NodeKind::Knowledge),
        UnlockKind::Milestone => Some(NodeKind::Milestone),
        _ => None,
    };
    let kept = Vec::from_iter(unlocks.iter().filter_map(|unlock| Some((unlock, kind(unlock)?))));
    let node = |&(unlock, kind): &(&Unlock, NodeKind)| {
        let index = |need: &Need| match need {
            Need::Unlock(origin) if *origin != unlock.origin => kept.iter().position(|(it, _)| it.origin == *origin),
            _ => None,
        };
        let mut needs = Vec::new();
        for part in unlock.requires.conjuncts().into_iter().filter(|part| !matches!(part, Predicate::Not(_))) {
            let mut choices = Vec::from_iter(part.tests().into_iter().filter_map(index));
            choices.sort_unstable();
            choices.dedup();
            if !choices.is_empty() && !needs.contains(&choices) {
                needs.push(choices);
            }
        }
        UnlockNode { origin: unlock.origin.to_string(), title: unlock.title.clone(), kind, needs }
    };
    kept.iter().map(node).collect()
}
