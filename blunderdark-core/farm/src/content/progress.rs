//! Skills, research and milestones.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, DocPath},
    simulation::WatchedCondition,
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::Wording,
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
        /// How many ranks can be learnt, from 1 to 100.
        ranks: u8,
        /// What must be true of the farm before a rank can be learnt.
        requires: Option<ConditionDef>,
        /// The price of each rank.
        #[serde(default)]
        cost: Amounts,
    }

    /// A research project.
    ProjectDef with rules {
        /// The project's tier, from 1. It needs a building whose `researches` is at least this.
        tier: u8,
        /// How many points of research it takes. `settings.learning.pointsAnHour` says how fast they come.
        points: u16,
        /// What must be true of the farm before the project can be started.
        requires: Option<ConditionDef>,
        /// The price of starting the project. By default it is free.
        #[serde(default)]
        cost: Amounts,
    }

    /// A goal that is reached, for good, as soon as its condition holds.
    MilestoneDef with rules {
        /// What the milestone is to the player.
        kind: MilestoneKind,
        /// The condition on the farm that reaches the milestone.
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
    /// Something new that the player can do.
    Ability,
    /// A feat that is recorded.
    Achievement,
    /// A task for the player, which can have a `hint`.
    Quest,
    /// Reaching it wins the game. Play can go on afterwards.
    Victory,
    /// A step of the tutorial, which can have a `hint`. It is never reached in a quiet game.
    Tutorial,
    /// A title that the player may bear. Its `name` is the title.
    Title,
}

/// A compiled [`SkillDef`].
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

/// A compiled [`ProjectDef`].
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

/// A compiled [`MilestoneDef`].
#[derive(Debug)]
pub(crate) struct Milestone {
    pub(crate) kind: MilestoneKind,
    pub(crate) requires: Condition,
    /// `requires`, prepared so that it is evaluated again only when something that it reads has changed.
    pub(crate) watched: WatchedCondition<Test, ChangeMask>,
    pub(crate) hint: Option<Wording>,
    /// For a quest: each of the conjuncts of `requires`, in words.
    pub(crate) parts: Vec<Wording>,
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
        let hint = cx.hint("hint", self.id, self.hint.as_ref());
        Milestone { kind: self.kind, watched, requires, hint, parts: Vec::new() }
    }
}

impl Content {
    pub(crate) fn is_victory(&self, id: &Name) -> bool {
        self.ids.milestones.find(id).is_some_and(|it| self.milestones[it].kind == MilestoneKind::Victory)
    }
}
