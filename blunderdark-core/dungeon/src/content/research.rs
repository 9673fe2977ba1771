//! Permanent progress: research projects and milestones.

use alloc::{
    collections::BTreeSet,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep},
    simulation::WatchedCondition,
    text::{Message, Meta},
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
    content::settings::Study,
    rules::{
        change_mask::ChangeMask,
        compiler::Compiler,
        condition::{Condition, ConditionDef, Test},
        dependencies::Dependencies,
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tag_index::id_and_tags,
        tags::HolderKind,
    },
};

/// A research project. It unlocks other entries whose conditions name it with `researched`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Project"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ProjectDef {
    /// The unique id by which data, commands and saves refer to this project.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// Tags that `researched`, `discover` and a rule's `for` accept, such as the project's branch.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The price of the project, by resource. Its amount of `study.resource` decides how long the project takes.
    #[serde(default)]
    cost: Amounts,
    /// A condition on the dungeon that must hold before the project can begin.
    requires: Option<ConditionDef>,
    /// The rules that the dungeon holds once the project is finished.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`ProjectDef`].
#[derive(Debug)]
pub(crate) struct Project {
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    pub(crate) cost: Cost,
    pub(crate) time: Ticks,
    pub(crate) requires: Condition,
    /// The ids of the entries and milestones whose prerequisites name this project.
    pub(crate) unlocks: Vec<Name>,
}

impl ProjectDef {
    pub(super) fn declare(&self, _: DocPath<'_>, cx: &mut Compiler) {
        cx.tag_indexes.projects.push(id_and_tags(self.id, &self.tags));
    }
}

impl Project {
    pub(super) fn compile(def: &ProjectDef, study: &Study, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["project:", "research."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("project", def, def.tags), at), id_and_tags(def.id, &def.tags));
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Dungeon,
            layer: Layer::World,
            tag_names,
        };
        let cost = cx.cost(&def.cost, at.field("cost"));
        let work = u128::from(cost.of(study.resource).millionths().unsigned_abs())
            * u128::from(cx.calendar.ticks(Span::days(1)).0);
        let ticks = work.div_ceil(study.per_day.millionths().unsigned_abs().max(1).into());
        Self {
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            path: at.path(),
            description: def.description.clone(),
            cost,
            time: Ticks(u32::try_from(ticks).unwrap_or(u32::MAX)),
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            unlocks: Vec::new(),
        }
    }
}

/// An achievement that stays reached once its condition has held. Conditions test for it with `reached`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Milestone"))]
#[serde(deny_unknown_fields)]
pub(crate) struct MilestoneDef {
    /// The unique id by which data, commands and saves refer to this milestone.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The condition that reaches the milestone, which is tested on the hour and after each command. Without it only
    /// the effect `reach` does.
    when: Option<ConditionDef>,
    /// Makes reaching the milestone win the game. The game can go on afterwards.
    #[serde(default)]
    victory: bool,
    /// Makes reaching the milestone lose the game: from then on every command but `wait` is refused, and no other
    /// milestone is reached.
    #[serde(default)]
    defeat: bool,
}

/// A compiled [`MilestoneDef`].
#[derive(Debug)]
pub(crate) struct Milestone {
    pub(crate) title: String,
    pub(crate) path: Vec<PathStep>,
    pub(crate) when: Option<Condition>,
    /// `when` with its dependencies, so that it is evaluated again only after one of them has changed.
    pub(crate) watched: Option<WatchedCondition<Test, ChangeMask>>,
    /// For a victory, each part of `when` in words. Every report has them, so they are made once.
    pub(crate) goals: Vec<(String, Arc<Message>)>,
    pub(crate) is_victory: bool,
    pub(crate) is_defeat: bool,
}

impl Milestone {
    pub(super) fn compile(def: &MilestoneDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let title = cx.list(term_of!("milestone", def), at).to_string();
        let when = def.when.as_ref().map(|when| cx.requirement(Some(when), at.field("when")));
        let watched = when.as_ref().map(|when| {
            WatchedCondition::new(when, Dependencies::of_test, |test| Dependencies::of_test(test).is_none().into())
        });
        if def.victory && def.defeat {
            cx.validator.report(at.field("defeat"), "a milestone can't both win and lose the game");
        }
        Self {
            title,
            path: at.path(),
            when,
            watched,
            goals: Vec::new(),
            is_victory: def.victory,
            is_defeat: def.defeat,
        }
    }
}
