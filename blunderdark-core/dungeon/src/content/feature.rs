//! Features: what can be added to any room or hallway that it fits. A feature is an upgrade that belongs to no one
//! kind of room, and takes a slot and not a tier.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, DocPath},
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{compiler::Compiler, room::Upgrade, settings::Building, words::words_and},
    rules::{
        aspect::Heading,
        condition::{ConditionDef, Site},
        rule::RuleDef,
        stat::Layer,
        tags::Bearer,
    },
};

/// The most features that one room can have.
pub(crate) const MOST_FEATURES: usize = 4;

/// A feature of a room or a hallway.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Feature"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct FeatureDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// What it can go in. By default rooms.
    #[serde(rename = "in")]
    setting: Option<AnyOf<Setting>>,
    /// Tags that the room gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    #[serde(default)]
    cost: Amounts,
    /// By default the build time of Tier 1.
    build_time: Option<Span>,
    /// What must be true of the room.
    requires: Option<ConditionDef>,
    /// The dungeon can have only one.
    #[serde(default)]
    unique: bool,
    /// How many more, or fewer, can be assigned to the room.
    #[serde(default)]
    max_inhabitants: i8,
    /// Who alone can use the slots that it adds.
    reserved_for: Option<AnyOf<Name>>,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// Where a feature can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Setting {
    Room,
    Hallway,
}

/// What a feature has that other upgrades don't.
#[derive(Debug)]
pub(crate) struct Fitting {
    pub(crate) settings: Vec<Setting>,
    pub(crate) build_time: Ticks,
    pub(crate) is_unique: bool,
}

impl FeatureDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        let words = words_and(self.id, &self.tags, "feature");
        cx.learn(Bearer::Room, &words, at);
        cx.words.features.push(words);
    }

    /// Features are compiled before any other upgrade, so a feature's index among the ids is its index as one.
    pub(super) fn compile(&self, building: &Building, at: DocPath<'_>, cx: &mut Compiler) {
        let [owner, origin] = &["feature:", "features."].map(|prefix| self.id.after(prefix));
        let title = cx.validator.title(self.id, self.name.as_deref(), at);
        let words = words_and(self.id, &self.tags, "feature");
        let heading = Heading { owner, part: None, title, origin, bearer: Bearer::Room, layer: Layer::Own, words };
        let usual_time = building.tiers.first().map_or(Ticks(1), |tier| tier.build_time);
        let fitting = Fitting {
            settings: self.setting.as_ref().map_or(&[Setting::Room][..], AnyOf::as_slice).to_vec(),
            build_time: self.build_time.map_or(usual_time, |span| cx.length(span, at.field("buildTime"))),
            is_unique: self.unique,
        };
        let feature = Upgrade {
            id: self.id,
            aspect: heading.compile(&[("rules", &self.rules)], at, cx),
            path: at.path(),
            description: self.description.clone(),
            tier: None,
            is_extra: true,
            cost: Some(cx.cost(&self.cost, at.field("cost"))),
            requires: Site::asked_of(Bearer::Room).optional(self.requires.as_ref(), at.field("requires"), cx),
            capacity: self.max_inhabitants.into(),
            reserved_for: cx.reservation(self.reserved_for.as_ref(), at.field("reservedFor")),
            fitting: Some(fitting),
        };
        cx.upgrades.push(feature);
    }
}
