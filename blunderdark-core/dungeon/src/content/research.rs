//! Progress that is kept for good: research projects and milestones.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep},
    simulation::WatchedCondition,
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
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

/// A research project. Other entries are unlocked by asking for it with `researched`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Project"))]
#[serde(deny_unknown_fields)]
pub(crate) struct ProjectDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// Words that a rule's `for` can ask about, such as its branch.
    #[serde(default)]
    tags: BTreeSet<Name>,
    #[serde(default)]
    cost: Amounts,
    /// What must hold before it can be begun.
    requires: Option<ConditionDef>,
    /// Rules that the dungeon holds once it is finished.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Project {
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    pub(crate) cost: Cost,
    pub(crate) time: Ticks,
    pub(crate) requires: Condition,
    /// The ids of what asks for it.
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
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), id_and_tags(def.id, &def.tags));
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

/// Something that stays reached once its condition has held. Other entries ask for it with `reached`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Milestone"))]
#[serde(deny_unknown_fields)]
pub(crate) struct MilestoneDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// It is tested on the hour and after each command. Without it only the effect `reach` reaches the milestone.
    when: Option<ConditionDef>,
    /// Reaching it wins the game, which can then go on.
    #[serde(default)]
    victory: bool,
}

#[derive(Debug)]
pub(crate) struct Milestone {
    pub(crate) title: String,
    pub(crate) path: Vec<PathStep>,
    pub(crate) when: Option<Condition>,
    /// The same, as it is watched for.
    pub(crate) watched: Option<WatchedCondition<Test, ChangeMask>>,
    pub(crate) is_victory: bool,
}

impl Milestone {
    pub(super) fn compile(def: &MilestoneDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let title = cx.validator.title(def.id, def.name.as_deref(), at);
        let when = def.when.as_ref().map(|when| cx.requirement(Some(when), at.field("when")));
        let watched = when.as_ref().map(|when| {
            WatchedCondition::new(when, Dependencies::of_test, |test| Dependencies::of_test(test).is_none().into())
        });
        Self { title, path: at.path(), when, watched, is_victory: def.victory }
    }
}
