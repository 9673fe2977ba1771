//! A rule: `{on, if, to, per, chance, cooldown, cost, stack}` around either modifiers or effects.

use alloc::{boxed::Box, format, string::String, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Branching, Cost, DocPath, Index, PathStep, RuleFields},
    simulation::Odds,
    values::{Digest, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    condition::{Condition, ConditionContext, ConditionDef},
    effect::{Effect, EffectDef},
    effect_analysis::{Consequence, Need},
    entry::{Entry, EntryHeader},
    modifier::Modifier,
    precondition::Precondition,
    scope::{Area, Scope, ScopeDef, ScopePurpose},
    stat::{Layer, ModifyDef, Occasion, Stat},
    tags::HolderKind,
    trigger::{Trigger, TriggerDef},
};

/// A rule. Without `on` it stands and has `modify`; with `on` it is triggered and has `do`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Rule"))]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleDef {
    /// Unique within the room, inhabitant or other entry that it belongs to.
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    /// When it takes effect.
    on: Option<TriggerDef>,
    /// What must be true of its holder.
    #[serde(rename = "if")]
    condition: Option<Box<ConditionDef>>,
    /// Which targets it acts on. Without `rooms` or `inhabitants` they are its holder, the holder's room or those in
    /// the holder, as its stats or effects need.
    to: Option<Box<ScopeDef>>,
    /// Limits a price or a speed to what has this id or tag, or any of a list.
    #[serde(rename = "for")]
    goods: Option<AnyOf<Name>>,
    /// Modifiers count once for each in this scope.
    per: Option<Box<ScopeDef>>,
    /// Modifiers count once for each floor by which the holder is below this one.
    #[serde(rename = "perFloorBelow")]
    per_floor_below: Option<u8>,
    /// Of modifiers with the same key on one target only one counts: the target's own, or else the strongest.
    stack: Option<Name>,
    /// Gives the player a switch for it, which starts this way.
    switch: Option<Switch>,
    /// How likely it is each time it is triggered.
    chance: Option<Percent>,
    /// How long it rests afterwards.
    cooldown: Option<Span>,
    /// What it pays each time, in full or not at all.
    #[serde(default)]
    cost: Amounts,
    /// It also takes a prisoner, for good. Only for `use` and `craft`.
    #[serde(default)]
    prisoner: bool,
    modify: Option<Box<ModifyDef>>,
    #[serde(rename = "do")]
    effects: Option<Vec<EffectDef>>,
    /// What happens instead when `cost` can't be paid. Only for `every`.
    #[serde(rename = "else")]
    otherwise: Option<Vec<EffectDef>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Switch {
    On,
    Off,
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) id: Name,
    /// What players see, unless that is made from its id.
    name: Option<String>,
    /// Its id in saves, unique in all the data: `inhabitant:goblin/scavenger`.
    pub(crate) full_id: Arc<str>,
    /// The purpose in the key of its rolls.
    pub(crate) key: Digest,
    /// Where it is written, by ids.
    pub(crate) origin: Arc<str>,
    /// Where it is written, by position, for problems that are found later. Only a triggered rule can have any.
    pub(crate) path: Vec<PathStep>,
    pub(crate) entry: Index<Entry>,
    pub(crate) trigger: Trigger,
    pub(crate) condition: Condition,
    /// Only for a rule that repeats.
    pub(crate) precondition: Option<Box<Precondition>>,
    pub(crate) to: Option<Scope>,
    pub(crate) purchase_tags: Vec<Name>,
    pub(crate) per: Option<Scope>,
    pub(crate) per_floor_below: Option<u8>,
    pub(crate) stack: Option<Digest>,
    pub(crate) switch: Option<Switch>,
    pub(crate) odds: Option<Odds>,
    pub(crate) cooldown: Option<Ticks>,
    pub(crate) cost: Cost,
    pub(crate) takes_prisoner: bool,
    /// In order of bearer.
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) otherwise: Vec<Effect>,
    /// Whether its modifiers can count more than once, or not at all, while its condition holds.
    pub(crate) has_multiplier: bool,
    /// Whether it does something whenever it takes effect.
    pub(crate) always_applies: bool,
    /// Whether it spawns whenever it takes effect, and so must wait at the population limit.
    pub(crate) spawns: bool,
    /// Whether all that it can do is bring an event or an invasion, or keep a tally.
    pub(crate) is_silent: bool,
    pub(crate) layer: Layer,
}

impl Rule {
    pub(crate) fn compile(
        def: &RuleDef,
        header: &EntryHeader<'_>,
        origin: Arc<str>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let trigger = Trigger::compile(def.on, header, at.field("on"), cx);
        let is_standing = trigger == Trigger::Standing;
        Self::check_fields(def, trigger, header.holder_kind, at, cx);

        let modifiers = def.modify.as_ref().map_or_else(Vec::new, |modify| modify.compile(at.field("modify"), cx));
        for stat in modifiers.iter().map(|modifier| modifier.stat) {
            let unread = match stat {
                Stat::Invasions | Stat::PartySize if header.owner.starts_with("invasion:") => {
                    "`invasions` and `partySize` are read before an invasion holds its rules; give it a `size`"
                }
                Stat::Secure | Stat::Toughness
                    if header.holder_kind == HolderKind::Inhabitant
                        && def.to.as_ref().is_none_or(|to| to.is_only_a_filter()) =>
                {
                    "`secure` and `toughness` are read when no defender is left, so give the room a status"
                }
                _ => continue,
            };
            cx.validator.report(at.field("modify"), unread);
        }
        let [effects, otherwise] = [("do", &def.effects), ("else", &def.otherwise)].map(|(key, effects)| {
            effects.as_ref().map_or_else(Vec::new, |it| Effect::compile_all(it, header.holder_kind, at.field(key), cx))
        });
        let possible = Effect::possible(effects.iter().chain(&otherwise));
        if !def.prisoner && possible.iter().any(|effect| effect.need() == Need::Prisoner) {
            cx.validator.report(at.field("do"), "`ransom` needs `prisoner: true`");
        }
        let is_cached = modifiers.iter().any(|modifier| modifier.stat.occasion() == Occasion::Always);
        let stats = modifiers.iter().map(|modifier| modifier.stat.holder_kind());

        let context = ConditionContext {
            is_standing,
            is_cached,
            has_newborn: trigger == Trigger::Spawn,
            ..ConditionContext::for_subject(header.holder_kind)
        };
        let acts_on: Vec<_> = stats.chain(possible.iter().map(|effect| effect.target_kind())).collect();
        let (to, holder_filter) = Self::compile_targets(def.to.as_deref(), &acts_on, context, at.field("to"), cx);
        let is_wide =
            header.holder_kind == HolderKind::Dungeon || to.as_ref().is_some_and(|to| to.area == Area::Dungeon);
        let condition = context.compile_optional(def.condition.as_deref(), at.field("if"), cx);
        let condition = match holder_filter {
            Some(filter) => Condition::all(vec![condition, filter]),
            None => condition,
        };
        let full_id = cx.concat(&[header.owner, "/", def.id.as_str()]);
        let mut rule = Self {
            id: def.id,
            name: def.name.as_deref().map(|name| cx.validator.title(def.id, Some(name), at)),
            key: Digest::of(full_id.as_bytes()),
            full_id,
            origin,
            path: if is_standing { Vec::new() } else { at.path() },
            entry: Index::new(cx.entries.len()),
            trigger,
            has_multiplier: def.per.is_some() || def.per_floor_below.is_some() || def.switch.is_some(),
            condition,
            precondition: None,
            purchase_tags: def.goods.as_ref().map_or_else(Vec::new, |purchase| {
                Self::compile_purchase_tags(purchase, &modifiers, at.field("for"), cx)
            }),
            per: def.per.as_ref().map(|per| Scope::compile(per, ScopePurpose::Counting, context, at.field("per"), cx)),
            per_floor_below: def.per_floor_below,
            takes_prisoner: def.prisoner,
            stack: def.stack.map(|key| key.key()),
            switch: def.switch,
            odds: def.chance.map(|chance| Odds::new(cx.validator.chance(chance, at))),
            cooldown: def.cooldown.map(|span| cx.length(span, at.field("cooldown"))),
            cost: cx.cost(&def.cost, at.field("cost")),
            always_applies: effects.iter().any(Effect::always_applies),
            spawns: effects.iter().any(|effect| effect.need() == Need::FreeBed),
            is_silent: !trigger.is_player_initiated()
                && possible.iter().all(|effect| effect.is_silent(&cx.resource_kinds)),
            layer: if is_wide { Layer::World } else { header.layer },
            to,
            modifiers,
            effects,
            otherwise,
        };
        if matches!(trigger, Trigger::Every(_) | Trigger::Work(_)) {
            rule.precondition = Precondition::of(&rule, header.holder_kind).map(Box::new);
        }
        rule
    }

    /// Compiles `to`, given the kind of thing that each stat and effect acts on.
    ///
    /// Without an area, `to` narrows the targets that the rule has by default. If the only one is the holder, the result
    /// is a condition on the holder instead of a scope.
    fn compile_targets(
        to: Option<&ScopeDef>,
        acts_on: &[HolderKind],
        context: ConditionContext,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> (Option<Scope>, Option<Condition>) {
        let Some(to) = to else { return (None, None) };
        let [rooms, inhabitants] = [HolderKind::Room, HolderKind::Inhabitant].map(|kind| acts_on.contains(&kind));
        if !acts_on.is_empty() && !rooms && !inhabitants {
            cx.validator.report(at, "all that this rule does is to the whole dungeon, so `to` has no use");
            return (None, None);
        }
        let kind = if rooms { HolderKind::Room } else { HolderKind::Inhabitant };
        let to = match context.subject {
            _ if rooms == inhabitants || !to.is_only_a_filter() => to,
            holder if holder == kind => return (None, Some(to.compile_filter(context, at, cx))),
            HolderKind::Dungeon => &to.with_area(kind, Area::Dungeon),
            HolderKind::Room | HolderKind::Inhabitant => &to.with_area(kind, Area::Here),
        };
        let scope = Scope::compile(to, ScopePurpose::Targeting, context, at, cx);
        if scope.member_kind == HolderKind::Inhabitant && rooms {
            cx.validator.report(at, "this picks inhabitants, but the rule acts on a room");
        }
        (Some(scope), None)
    }

    /// Reports each field that this kind of rule would ignore.
    fn check_fields(def: &RuleDef, trigger: Trigger, holder: HolderKind, at: DocPath<'_>, cx: &mut Compiler) {
        let standing_only = [
            ("modify", def.modify.is_some()),
            ("for", def.goods.is_some()),
            ("per", def.per.is_some()),
            ("perFloorBelow", def.per_floor_below.is_some()),
            ("stack", def.stack.is_some()),
        ];
        let triggered_only = [
            ("do", def.effects.is_some()),
            ("chance", def.chance.is_some()),
            ("cooldown", def.cooldown.is_some()),
            ("cost", !def.cost.is_empty()),
        ];
        let fields = RuleFields {
            is_triggered: trigger != Trigger::Standing,
            has_body: def.modify.is_some() || def.effects.is_some() || def.otherwise.is_some(),
            standing: &standing_only,
            triggered: &triggered_only,
        };
        cx.validator.rule_fields(fields, at);
        let is_placed = holder != HolderKind::Dungeon;
        for &(key, is_given, fits, rule_kind) in &[
            ("switch", def.switch.is_some(), is_placed, "a rule of a room or an inhabitant"),
            ("perFloorBelow", def.per_floor_below.is_some(), is_placed, "a rule of a room or an inhabitant"),
            ("prisoner", def.prisoner, trigger.is_player_initiated(), "a rule with `use` or `craft`"),
            (
                "else",
                def.otherwise.is_some(),
                matches!(trigger, Trigger::Every(_)) && !def.cost.is_empty(),
                "an `every` rule with a `cost`",
            ),
        ] {
            if is_given && !fits {
                cx.validator.report(at.field(key), format!("only {rule_kind} can have `{key}`"));
            }
        }
    }

    pub(crate) fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.id.title())
    }

    /// All that the rule can lead to, whether or not it can pay its cost.
    pub(crate) fn consequences(&self) -> Vec<Consequence<'_>> {
        let mut all = Vec::new();
        self.effects.iter().chain(&self.otherwise).for_each(|effect| effect.add_consequences(&mut all));
        all
    }

    fn compile_purchase_tags(
        names: &AnyOf<Name>,
        modifiers: &[Modifier],
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<Name> {
        let kinds: Option<Vec<_>> = modifiers.iter().map(|modifier| modifier.stat.purchase_kind()).collect();
        let Some(kinds) = kinds else {
            cx.validator.report(at, "`for` limits only prices and speeds; use `to` for other stats");
            return Vec::new();
        };
        let known: Vec<Name> = kinds.into_iter().flat_map(|purchase| cx.purchase_tags(purchase)).collect();
        for (at, tag) in names.each(&at, &mut cx.validator).filter(|(_, tag)| !known.contains(tag)) {
            cx.validator.unknown(at, "id or tag", *tag, known.iter().copied());
        }
        names.as_slice().to_vec()
    }
}
