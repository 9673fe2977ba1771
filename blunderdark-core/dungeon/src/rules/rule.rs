//! Rules: a trigger, a condition, targets and costs around either modifiers or effects.

use alloc::{boxed::Box, format, string::String, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Branching, Cost, DocPath, Index, PathStep, Resource, RuleFields},
    simulation::Odds,
    text::Value,
    values::{Digest, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use super::per_stock::{PerStock, PerStockDef};
use crate::rules::{
    compiler::Compiler,
    condition::{Condition, ConditionContext, ConditionDef},
    effect::{Effect, EffectDef},
    effect_analysis::{Consequence, Need},
    entry::{Entry, EntryHeader},
    modifier::Modifier,
    precondition::Precondition,
    scope::{Area, Scope, ScopeDef, ScopePurpose},
    stat::{Layer, ModifyDef, Occasion, PurchaseKind, Stat},
    tags::HolderKind,
    trigger::{Trigger, TriggerDef},
};

/// A standing rule has `modify`, and changes stats while it is held. A triggered rule has `on` and `do`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Rule"))]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleDef {
    /// The rule's id, which must be unique within the room, inhabitant or other entry that has the rule.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    pub(super) name: Option<String>,
    /// The trigger that runs the rule. Without it the rule is a standing rule.
    on: Option<TriggerDef>,
    /// A condition on the rule's holder. The rule applies only while it holds. By default it always applies.
    #[serde(rename = "if")]
    condition: Option<Box<ConditionDef>>,
    /// The targets that the rule acts on. Without `rooms` or `inhabitants` they are its holder, the holder's room or
    /// the holder's occupants, as its stats or effects need.
    to: Option<Box<ScopeDef>>,
    /// Limits a price or a speed to the rooms, recruits or projects with this id or tag, or any of a list. It covers
    /// hallways only if it names them.
    #[serde(rename = "for")]
    purchase_tags: Option<AnyOf<Name>>,
    /// The modifiers of a standing rule, or the `cost` of an `every` rule, count once for each room or inhabitant in
    /// this scope.
    per: Option<Box<ScopeDef>>,
    /// The modifiers count once for each floor by which the holder is below this floor. Only for a standing rule.
    #[serde(rename = "perFloorBelow")]
    per_floor_below: Option<u8>,
    /// A key that prevents stacking. Of the modifiers with the same key on one stat of one target, only one counts: the
    /// target's own, or else the strongest.
    stack: Option<Name>,
    /// Lets the player switch the rule on and off, and says which way it starts. By default there is no switch.
    switch: Option<Switch>,
    /// How likely the effects are each time the rule is triggered. By default 100%.
    chance: Option<Percent>,
    /// How long the rule must wait before it can go ahead again. Each holder has its own cooldown. By default there is
    /// none.
    cooldown: Option<Span>,
    /// What the rule pays each time, by resource. It is paid in full, or the rule does not go ahead.
    #[serde(default)]
    cost: Amounts,
    /// If true, the rule also uses up a prisoner. Only for `use` and `craft`.
    #[serde(default)]
    prisoner: bool,
    /// The changes to stats that a standing rule makes.
    modify: Option<Box<ModifyDef>>,
    /// The effects of a triggered rule, in order.
    #[serde(rename = "do")]
    effects: Option<Vec<EffectDef>>,
    /// The effects that happen instead when `cost` can't be paid. Only for `every`.
    #[serde(rename = "else")]
    otherwise: Option<Vec<EffectDef>>,
    /// If true, the pace's `slowdown` multiplies the time in `on`, and the `cooldown`. Only for a triggered rule.
    #[serde(default)]
    paced: bool,
    /// The modifiers count once for each whole step of a stock. Only for a standing rule.
    #[serde(rename = "perStock")]
    per_stock: Option<Box<PerStockDef>>,
}

/// The position of a rule's switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Switch {
    /// The rule applies.
    On,
    /// The rule does not apply until it is switched on.
    Off,
}

/// A compiled rule, either standing or triggered.
#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) id: Name,
    /// The name that players see, or `None` if the name is made from the id.
    name: Option<String>,
    /// The rule's id in saves, which is unique in all the game data, such as `inhabitant:goblin/scavenger`.
    pub(crate) full_id: Arc<str>,
    /// The hash of `full_id`. It keys the rule's random rolls, so that each rule has its own stream.
    pub(crate) key: Digest,
    /// The dotted path of the rule in the game data, made of fields and ids.
    pub(crate) origin: Arc<str>,
    /// The rule's position in the document, for problems that are found after it is compiled. It is empty for a
    /// standing rule, which can have no such problem.
    pub(crate) path: Vec<PathStep>,
    pub(crate) entry: Index<Entry>,
    pub(crate) trigger: Trigger,
    pub(crate) condition: Condition,
    /// The condition split for sleeping. Only an `every` or `work` rule can have this.
    pub(crate) precondition: Option<Box<Precondition>>,
    pub(crate) to: Option<Scope>,
    /// The ids and tags of `for`. If it is empty, the rule has no `for`.
    pub(crate) purchase_tags: Vec<Name>,
    pub(crate) per: Option<Scope>,
    pub(crate) per_floor_below: Option<u8>,
    pub(crate) per_stock: Option<PerStock>,
    pub(crate) stack: Option<Digest>,
    pub(crate) switch: Option<Switch>,
    pub(crate) odds: Option<Odds>,
    pub(crate) cooldown: Option<Ticks>,
    pub(crate) cost: Cost,
    pub(crate) takes_prisoner: bool,
    /// The modifiers of the dungeon's stats, then those of a room's, then those of an inhabitant's.
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) effects: Vec<Effect>,
    /// The effects of `else`.
    pub(crate) otherwise: Vec<Effect>,
    /// Whether the modifiers can count more than once, or not at all, while the condition holds.
    pub(crate) has_multiplier: bool,
    /// Whether at least one effect can happen whatever the state of the game.
    pub(crate) always_applies: bool,
    /// The resources that its `make` effects can give.
    pub(crate) makes: Vec<Index<Resource>>,
    /// Whether the rule spawns an inhabitant every time that it runs, and so must wait at the population limit.
    pub(crate) spawns: bool,
    /// Whether the rule runs without being reported to the player. Such a rule is not started by a command, and can
    /// only start an event or an invasion, or change a tally.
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
        // Every field is named, so that a new one can't be forgotten.
        let RuleDef {
            id,
            ref name,
            on,
            ref condition,
            ref to,
            ref purchase_tags,
            ref per,
            per_floor_below,
            stack,
            switch,
            chance,
            cooldown,
            ref cost,
            prisoner,
            ref modify,
            ref effects,
            ref otherwise,
            paced,
            ref per_stock,
        } = *def;
        let slowdown = cx.slowdown.only_if(paced);
        let trigger = Trigger::compile(on, header, at.field("on"), cx).slowed(slowdown);
        let is_standing = trigger == Trigger::Standing;
        Self::check_fields(def, trigger, header.holder_kind, at, cx);

        let modifiers = modify.as_ref().map_or_else(Vec::new, |modify| modify.compile(at.field("modify"), cx));
        for stat in modifiers.iter().map(|modifier| modifier.stat) {
            let unread = match stat {
                Stat::Invasions | Stat::PartySize if header.owner.starts_with("invasion:") => {
                    "`invasions` and `partySize` are read before an invasion holds its rules; give it a `size`"
                }
                Stat::Secure | Stat::Toughness
                    if header.holder_kind == HolderKind::Inhabitant
                        && to.as_ref().is_none_or(|to| to.is_only_a_filter()) =>
                {
                    "`secure` and `toughness` are read when no defender is left, so give the room a status"
                }
                _ => continue,
            };
            cx.validator.report(at.field("modify"), unread);
        }
        let [effects, otherwise] = [("do", effects), ("else", otherwise)].map(|(key, effects)| {
            effects.as_ref().map_or_else(Vec::new, |it| Effect::compile_all(it, header.holder_kind, at.field(key), cx))
        });
        let possible = Effect::possible(effects.iter().chain(&otherwise));
        if !prisoner && possible.iter().any(|effect| effect.need() == Need::Prisoner) {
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
        let (to, holder_filter) = Self::compile_targets(to.as_deref(), &acts_on, context, at.field("to"), cx);
        let is_wide =
            header.holder_kind == HolderKind::Dungeon || to.as_ref().is_some_and(|to| to.area == Area::Dungeon);
        let condition = context.compile_optional(condition.as_deref(), at.field("if"), cx);
        let condition = match holder_filter {
            Some(filter) => Condition::all(vec![condition, filter]),
            None => condition,
        };
        let full_id = cx.concat(&[header.owner, "/", id.as_str()]);
        let mut rule = Self {
            id,
            name: name.as_deref().map(|name| cx.validator.title(id, Some(name), at)),
            key: Digest::of(full_id.as_bytes()),
            full_id,
            origin,
            path: if is_standing { Vec::new() } else { at.path() },
            entry: Index::new(cx.entries.len()),
            trigger,
            has_multiplier: per.is_some() || per_stock.is_some() || per_floor_below.is_some() || switch.is_some(),
            condition,
            precondition: None,
            purchase_tags: purchase_tags.as_ref().map_or_else(Vec::new, |purchase| {
                Self::compile_purchase_tags(purchase, &modifiers, at.field("for"), cx)
            }),
            per: per.as_ref().map(|per| Scope::compile(per, ScopePurpose::Counting, context, at.field("per"), cx)),
            per_floor_below,
            per_stock: per_stock.as_ref().map(|it| PerStock::compile(it, is_cached, at.field("perStock"), cx)),
            takes_prisoner: prisoner,
            stack: stack.map(|key| key.key()),
            switch,
            odds: chance.map(|chance| Odds::new(cx.validator.chance(chance, at))),
            cooldown: cooldown.map(|span| slowdown.time(cx.length(span, at.field("cooldown")))),
            cost: cx.cost(cost, at.field("cost")),
            always_applies: cost.is_empty() && effects.iter().any(Effect::always_applies),
            makes: Effect::resources_made(&effects),
            spawns: effects.iter().any(|effect| effect.needs_bed(&cx.bedless_statuses)),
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
    /// Without an area, `to` narrows the targets that the rule has by default. If the only one is the holder, the
    /// result is a condition on the holder instead of a scope.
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
            ("for", def.purchase_tags.is_some()),
            ("per", def.per.is_some() && (def.cost.is_empty() || !matches!(trigger, Trigger::Every(_)))),
            ("perStock", def.per_stock.is_some()),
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
            (
                "paced",
                def.paced,
                trigger.has_time() || def.cooldown.is_some(),
                "a rule with a time in `on` or a `cooldown`",
            ),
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

    /// The title as a part of a message.
    pub(crate) fn label(&self) -> Value {
        Value::named_term("rule", self.id, self.title())
    }

    /// Returns everything that the rule's `do` and `else` can lead to.
    pub(crate) fn consequences(&self) -> Vec<Consequence<'_>> {
        let mut all = Vec::new();
        self.effects.iter().chain(&self.otherwise).for_each(|effect| effect.add_consequences(&mut all));
        all
    }

    /// Compiles `for`, checking that every modifier is a price or a speed and that every tag is known.
    fn compile_purchase_tags(
        names: &AnyOf<Name>,
        modifiers: &[Modifier],
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<Name> {
        let stats = || modifiers.iter().map(|modifier| modifier.stat);
        if let Some(stat) = stats().find(|stat| stat.purchase_kind().is_none()) {
            let message =
                format!("`for` limits only prices and speeds; use `to` for other stats, such as `{}`", stat.key());
            cx.validator.report(at, message);
            return Vec::new();
        }
        let known: Vec<Name> = stats().filter_map(Stat::purchase_kind).flat_map(|it| cx.purchase_tags(it)).collect();
        for (at, tag) in names.each(&at, &mut cx.validator).filter(|(_, tag)| !known.contains(tag)) {
            let home = PurchaseKind::ALL.into_iter().find(|&it| cx.purchase_tags(it).contains(tag));
            let Some((home, (stat, own))) = home.zip(stats().find_map(|it| Some((it.key(), it.purchase_kind()?))))
            else {
                cx.validator.unknown(at, "id or tag", *tag, known.iter().copied());
                continue;
            };
            let message =
                format!("`{stat}` applies only to `{}`, and `{tag}` is in `{}`", own.section(), home.section());
            let advice = match home {
                PurchaseKind::Rooms => {
                    "the stats for rooms are `buildCost`, `buildSpeed`, `groundwork`, `upgradeSpeed`, `roomLimit` and `forbidden`"
                }
                PurchaseKind::Recruits => "the stat for recruits is `recruitCost`; to forbid one, give it a `requires`",
                PurchaseKind::Projects => {
                    "the stats for projects are `researchCost` and `researchSpeed`; to forbid one, give it a `requires`"
                }
            };
            cx.validator.advise(at.path(), message, advice);
        }
        names.as_slice().to_vec()
    }
}
