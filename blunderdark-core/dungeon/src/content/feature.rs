//! Features: additions to any room or hallway that they fit. A feature is compiled as an upgrade that belongs to no
//! kind of room, and that takes a feature slot instead of a tier.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, DocPath},
    text::Meta,
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
    content::{room::Upgrade, settings::Building},
    rules::{
        compiler::Compiler,
        condition::{ConditionContext, ConditionDef},
        entry::EntryHeader,
        rule::RuleDef,
        stat::Layer,
        tag_index::id_and_tags_with,
        tags::HolderKind,
    },
};

/// The most features that one room can have.
pub(crate) const MAX_FEATURES: usize = 4;

/// A feature of a room or a hallway.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Feature"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct FeatureDef {
    /// The unique id by which data, commands and saves refer to this feature.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// Where the feature can be installed: `room`, `hallway` or a list of both. By default `room`.
    #[serde(rename = "in")]
    setting: Option<AnyOf<Setting>>,
    /// Tags that the room gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The price of installing the feature, by resource. By default it is free.
    #[serde(default)]
    cost: Amounts,
    /// How long the feature takes to install. By default it is the `buildTime` of tier 1.
    build_time: Option<Span>,
    /// A condition that the room must meet before the feature can be installed.
    requires: Option<ConditionDef>,
    /// If true, the dungeon can have only one of this feature.
    #[serde(default)]
    unique: bool,
    /// How many more inhabitants can be assigned to the room, or fewer if negative. By default 0.
    #[serde(default)]
    max_inhabitants: i8,
    /// Reserves the added slots for inhabitants with this id or tag, or any of a list.
    reserved_for: Option<AnyOf<Name>>,
    /// The rules that a room holds while it has the feature.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// Where a feature can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Setting {
    /// The feature can be installed in a room.
    Room,
    /// The feature can be installed in a hallway.
    Hallway,
}

/// The properties that a feature has and other upgrades lack.
#[derive(Debug)]
pub(crate) struct FeatureTraits {
    pub(crate) settings: Vec<Setting>,
    pub(crate) build_time: Ticks,
    pub(crate) is_unique: bool,
}

impl FeatureDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        let tag_names = id_and_tags_with(self.id, &self.tags, "feature");
        cx.declare_tags(HolderKind::Room, &tag_names, at);
        cx.tag_indexes.features.push(tag_names);
    }

    /// Compiles the feature as an upgrade. Features are compiled before all other upgrades, so a feature has the same
    /// index in `Ids::features` and in `Content::upgrades`.
    pub(super) fn compile(&self, building: &Building, at: DocPath<'_>, cx: &mut Compiler) -> Upgrade {
        let [owner, origin] = &["feature:", "features."].map(|prefix| self.id.with_prefix(prefix));
        let title = cx.list(term_of!("feature", self, self.tags), at);
        let tag_names = id_and_tags_with(self.id, &self.tags, "feature");
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Room,
            layer: Layer::Own,
            tag_names,
        };
        let usual_time = building.tiers.first().map_or(Ticks(1), |tier| tier.build_time);
        let traits = FeatureTraits {
            settings: self.setting.as_ref().map_or(&[Setting::Room][..], AnyOf::as_slice).to_vec(),
            build_time: self.build_time.map_or(usual_time, |span| cx.length(span, at.field("buildTime"))),
            is_unique: self.unique,
        };
        Upgrade {
            id: self.id,
            entry: header.compile(&[("rules", &self.rules)], at, cx),
            path: at.path(),
            description: self.description.clone(),
            tier: None,
            is_extra: true,
            cost: Some(cx.cost(&self.cost, at.field("cost"))),
            requires: ConditionContext::for_subject(HolderKind::Room).compile_optional(
                self.requires.as_ref(),
                at.field("requires"),
                cx,
            ),
            capacity: self.max_inhabitants.into(),
            reserved_for: cx.reservation(self.reserved_for.as_ref(), at.field("reservedFor")),
            feature: Some(traits),
        }
    }
}
