//! Skills, research and milestones.

use alloc::string::String;

use blunderdark_kernel::{
    content::{Amounts, DocPath},
    simulation::WatchedCondition,
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Content,
        entry::{EntryDef, entries},
    },
    entries::{Compiler, SubjectKind, kind},
    rules::{
        change_mask::ChangeMask,
        condition::{Condition, ConditionDef, Test, with_ceilings},
        terms::Terms,
    },
};

entries! {
    /// A skill. Its modifiers count once for each rank.
    SkillDef with rules {
        ranks: u8,
        requires: Option<ConditionDef>,
        /// The price of each rank.
        #[serde(default)]
        cost: Amounts,
    }

    /// A research project.
    ProjectDef with rules {
        /// A building must research this tier or a higher one.
        tier: u8,
        /// How much research it takes.
        points: u16,
        requires: Option<ConditionDef>,
        #[serde(default)]
        cost: Amounts,
    }

    /// Something that is had for good once its condition has held.
    MilestoneDef with rules {
        kind: MilestoneKind,
        requires: ConditionDef,
        /// What the player is told while this is the next step of the tutorial, or an open quest.
        hint: Option<String>,
    }
}

/// What a milestone is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum MilestoneKind {
    Ability,
    Achievement,
    Quest,
    /// It wins the game, which goes on.
    Victory,
    /// Never reached in a quiet game.
    Tutorial,
}

#[derive(Debug)]
pub(crate) struct Skill {
    pub(crate) ranks: u8,
    pub(crate) terms: Terms,
}

impl EntryDef for SkillDef {
    type Kind = kind::Skill;
    type Compiled = Skill;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Skill {
        cx.validator.within(self.ranks, 1..=100, "the number of ranks", at.field("ranks"));
        Skill { ranks: self.ranks, terms: cx.terms(self.requires.as_ref(), &self.cost, at) }
    }
}

#[derive(Debug)]
pub(crate) struct Project {
    pub(crate) tier: u8,
    pub(crate) points: u16,
    pub(crate) terms: Terms,
}

impl EntryDef for ProjectDef {
    type Kind = kind::Project;
    type Compiled = Project;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Project {
        cx.validator.within(self.tier, 1..=u8::MAX, "a tier", at.field("tier"));
        cx.validator.within(self.points, 1..=u16::MAX, "the number of points", at.field("points"));
        Project { tier: self.tier, points: self.points, terms: cx.terms(self.requires.as_ref(), &self.cost, at) }
    }
}

#[derive(Debug)]
pub(crate) struct Milestone {
    pub(crate) kind: MilestoneKind,
    pub(crate) requires: Condition,
    /// The same, as it is watched for.
    pub(crate) watched: WatchedCondition<Test, ChangeMask>,
    pub(crate) hint: Option<String>,
}

impl EntryDef for MilestoneDef {
    type Kind = kind::Milestone;
    type Compiled = Milestone;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Milestone {
        match &self.hint {
            Some(hint) if hint.contains(char::is_control) => {
                cx.validator.report(at.field("hint"), "a hint is one line")
            }
            Some(_) if !matches!(self.kind, MilestoneKind::Tutorial | MilestoneKind::Quest) => {
                cx.validator.report(at.field("hint"), "only the tutorial and quests have hints")
            }
            _ => {}
        }
        let requires = cx.condition(Some(&self.requires), SubjectKind::Farm, at.field("requires"));
        let effort = |test: &Test| match ChangeMask::dependencies(test) {
            None => 2,
            Some(_) => test.fact.profile().is_costly.into(),
        };
        let watched = WatchedCondition::new(&with_ceilings(&requires), ChangeMask::dependencies, effort);
        Milestone { kind: self.kind, watched, requires, hint: self.hint.clone() }
    }
}

impl Content {
    pub(crate) fn is_victory(&self, id: &Name) -> bool {
        self.ids.milestones.find(id).is_some_and(|it| self.milestones[it].kind == MilestoneKind::Victory)
    }
}
