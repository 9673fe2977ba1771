//! A rule: a trigger and conditions around either modifiers or effects.

use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::{Amounts, Branching, Cost, DocPath, Index, RuleFields},
    text::Value,
    values::{Digest, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    entries::{Compiler, Entry, Holder, SubjectKind, written},
    rules::{
        condition::{Condition, ConditionContext, ConditionDef},
        deed::Deed,
        effect::{Effect, EffectDef, FarmEffect, Term, ZombieEffect},
        stat::{Modifier, ModifyDef, MultiplyDef, Stat},
    },
};

written! {
    /// A rule. A standing rule has `modify` or `multiply`, and changes stats for as long as it is held. A triggered
    /// rule has `on` and `do`.
    RuleDef {
        /// The rule's id, which is unique within its entry. Commands name a `use` or a `craft` by its id, so that must
        /// be unique among all such rules.
        id: Name,
        /// The name that players see. By default it is made from the id.
        name: Option<String>,
        /// For a `use` or a `craft`: words by which `price`, `time` and `gains` can select the rule.
        #[serde(default)]
        tags: Vec<Name>,
        /// The trigger that runs the rule's effects. Without one, the rule is a standing rule.
        on: Option<TriggerDef>,
        /// For `every`: how far into each period the rule runs, in whole hours. Periods count from the first midnight.
        /// By default it runs at the start of each.
        at: Option<Span>,
        /// What must be true of the rule's holder.
        #[serde(rename = "while")]
        holding: Option<ConditionDef>,
        /// The kind of target (`building`, `crop` or `zombie`), if the effects don't say.
        each: Option<SubjectKind>,
        /// What must be true of a target for the rule to act on it.
        #[serde(rename = "if")]
        condition: Option<ConditionDef>,
        /// The rule reaches whatever is at most this many tiles from its holder. By default it reaches the holder and
        /// what is in it.
        within: Option<u8>,
        /// The rule acts on this many targets at most, drawn at random. By default it acts on all.
        count: Option<u8>,
        /// Whether the modifiers count once for each level of the holder. For a rule of the farm, it is the level of
        /// the target.
        #[serde(default)]
        per_level: bool,
        /// Whether the modifiers count once for each prestige.
        #[serde(default)]
        per_prestige: bool,
        /// How likely the effects are. It is rolled for each target, but with `count` one roll covers them all. By
        /// default, 100%.
        chance: Option<Percent>,
        /// How long the rule must wait after it has acted. All the holders of the rule share one cooldown.
        cooldown: Option<Span>,
        /// What is paid for each target. It is paid in full, or the rule does not go ahead.
        #[serde(default)]
        cost: Amounts,
        /// Whether the rule does nothing in a quiet game.
        #[serde(default)]
        unasked: bool,
        /// For a standing rule: the amounts that it adds to stats.
        modify: Option<ModifyDef>,
        /// For a standing rule: the factors that it multiplies stats by, after everything in `modify` has been added.
        multiply: Option<MultiplyDef>,
        /// For a triggered rule: its effects, in order.
        #[serde(default, rename = "do")]
        effects: Vec<EffectDef>,
    }
}

/// When a rule takes effect.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Trigger"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum TriggerDef {
    /// At each multiple of this many whole hours from the first midnight.
    Every(Span),
    /// When this deed is done, such as `harvest`.
    After(Name),
    /// On the player's `use` command.
    Use,
    /// The rule is a recipe. The player's `craft` command pays for it, and a building then does this much work.
    Craft(Span),
    /// When the holder gains the rule's entry, and for a skill at each rank.
    Begins,
    /// When the status, weather or event that has the rule runs out.
    Ends,
    /// At each of the necromancer's new levels.
    LevelUp,
    /// When a catalyst fails.
    Mishap,
    /// When the rule's event has made all the `progress` that its `goal` asks for.
    Fulfilled,
}

/// A compiled trigger. The variants match those of [`TriggerDef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trigger {
    /// The rule is a standing rule, which has modifiers and is never triggered.
    Passive,
    /// The period and the offset, in hours.
    Every(u32, u32),
    After(Deed),
    Use,
    Craft(Ticks),
    Begins,
    Ends,
    LevelUp,
    Mishap,
    Fulfilled,
}

impl Trigger {
    /// Returns the trigger that is fired at the start of an hour of the day.
    pub(crate) fn at_hour(hour: u8) -> Self {
        Self::Every(24, hour.into())
    }

    /// Returns this trigger's row in the table of listeners: one row for each hour of the day, and then one for each
    /// other trigger that is broadcast. It returns `None` for a trigger that is not broadcast.
    #[inline]
    pub(crate) fn slot(self) -> Option<usize> {
        match self {
            Self::Every(_, offset) => Some(offset as usize % 24),
            Self::LevelUp => Some(24),
            Self::Mishap => Some(25),
            Self::After(deed) => Some(26 + deed as usize),
            Self::Passive | Self::Use | Self::Craft(_) | Self::Begins | Self::Ends | Self::Fulfilled => None,
        }
    }

    /// Returns every row in which a rule with this trigger is listed. A periodic rule is listed under each hour of the
    /// day on which it can ever fall.
    pub(crate) fn slots(self) -> impl Iterator<Item = usize> {
        let step = if let Self::Every(period, _) = self { period as usize % 24 } else { 0 };
        let first = self.slot();
        iter::successors(first, move |slot| Some((slot + step) % 24).filter(|&next| step > 0 && Some(next) != first))
    }

    fn compile(def: &RuleDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let on = at.field("on");
        match def.on {
            None => Self::Passive,
            Some(TriggerDef::Every(span)) => {
                let (hours, offset) =
                    (cx.hours(span, on.field("every")), def.at.map_or(0, |it| cx.hours(it, at.field("at"))));
                if offset >= hours {
                    cx.validator.report(at.field("at"), "`at` is shorter than the period");
                }
                Self::Every(hours, offset)
            }
            Some(TriggerDef::After(id)) => {
                Self::After(Deed::resolve(id, on.field("after"), &mut cx.validator).unwrap_or(Deed::Walk))
            }
            Some(TriggerDef::Use) => Self::Use,
            Some(TriggerDef::Craft(span)) => Self::Craft(cx.length(span, on.field("craft"))),
            Some(TriggerDef::Begins) => Self::Begins,
            Some(TriggerDef::Ends) => Self::Ends,
            Some(TriggerDef::LevelUp) => Self::LevelUp,
            Some(TriggerDef::Mishap) => Self::Mishap,
            Some(TriggerDef::Fulfilled) => Self::Fulfilled,
        }
    }
}

/// A triggered rule, with its entry and holder, so that checking whether anything holds the rule need not load it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Listener {
    pub(crate) rule: Index<Rule>,
    pub(crate) owner: Index<Entry>,
    pub(crate) holder: Holder,
}

/// A compiled rule. [`RuleDef`] describes the fields that the two share.
#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) id: Name,
    pub(crate) title: String,
    /// The rule's path in the game data, for explanations.
    pub(crate) origin: Arc<str>,
    /// The hash of `origin`. It keys the rule's random rolls, so that each rule has its own stream.
    pub(crate) key: Digest,
    /// The entry in which the rule is written.
    pub(crate) owner: Index<Entry>,
    /// The entry that stands for this rule in prices, times, gains and the ledger. A `use` or a `craft` has an entry of
    /// its own, and any other rule uses its owner.
    pub(crate) goods: Index<Entry>,
    pub(crate) trigger: Trigger,
    /// The `while` condition, on the holder.
    pub(crate) holding: Condition,
    /// The kind of thing that the rule acts on.
    pub(crate) subject_kind: SubjectKind,
    /// The condition on each target.
    pub(crate) condition: Condition,
    pub(crate) within: Option<u32>,
    pub(crate) count: Option<u8>,
    pub(crate) is_per_level: bool,
    pub(crate) is_per_prestige: bool,
    pub(crate) chance: Option<Percent>,
    pub(crate) cooldown: Option<Ticks>,
    pub(crate) cost: Cost,
    pub(crate) is_unasked: bool,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) effects: Vec<Effect>,
}

impl RuleDef {
    /// Whether the rule is an offer: one that the player runs with a `use` or a `craft` command.
    pub(crate) fn is_offer(&self) -> bool {
        matches!(self.on, Some(TriggerDef::Use | TriggerDef::Craft(_)))
    }
}

impl Rule {
    /// The rule's name, as a part of a message.
    pub(crate) fn label(&self) -> Value {
        Value::named_term(if self.goods == self.owner { "rule" } else { "recipe" }, self.id, &self.title)
    }

    pub(crate) fn compile(
        def: &RuleDef,
        owner: Index<Entry>,
        origin: String,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        // Every field is named, so that a new one can't be forgotten. `Trigger::compile` reads `on` and `at`, and the
        // tags belong to the entry that `declare_offers` made for the rule.
        let RuleDef {
            id,
            ref name,
            tags: _,
            on: _,
            at: _,
            ref holding,
            each,
            ref condition,
            within,
            count,
            per_level,
            per_prestige,
            chance,
            cooldown,
            ref cost,
            unasked,
            ref modify,
            ref multiply,
            ref effects,
        } = *def;
        let (trigger, holder) = (Trigger::compile(def, at, cx), cx.registry.entries[owner].holder);
        let mut modifiers = modify.as_ref().map_or_else(Vec::new, |it| it.compile(at.field("modify"), cx));
        modifiers.extend(multiply.iter().flat_map(|it| it.compile(at.field("multiply"), cx)));
        let effects = Effect::compile_all(effects, holder.subject_kind(), at.field("do"), cx);

        let acted_on = Effect::possible(&effects).into_iter().flat_map(|effect| effect.subject_kinds(cx));
        let subject_kinds =
            Vec::from_iter(modifiers.iter().map(|it| it.stat.subject_kind()).chain(acted_on).chain(each));
        let subject_kind = subject_kinds.first().copied().unwrap_or(SubjectKind::Farm);
        if let Some(other) = subject_kinds.iter().find(|&&other| other != subject_kind) {
            cx.validator.report(
                at,
                format!("this rule acts on both {} and {}; make two of it", subject_kind.noun(), other.noun()),
            );
        }
        cx.is_rating = modifiers.iter().any(|it| it.stat == Stat::Rating);
        let is_cached = modifiers.iter().any(|it| it.stat.is_cached());
        let rule = Self {
            id,
            title: cx.validator.title(id, name.as_deref(), at),
            key: Digest::of(origin.as_bytes()),
            origin: origin.into(),
            owner,
            goods: cx.registry.offers.get(&id).copied().filter(|_| def.is_offer()).unwrap_or(owner),
            trigger,
            holding: ConditionContext { subject_kind: holder.subject_kind(), is_cached }.optional(
                holding.as_ref(),
                at.field("while"),
                cx,
            ),
            subject_kind,
            condition: ConditionContext { subject_kind, is_cached }.optional(condition.as_ref(), at.field("if"), cx),
            within: within.map(u32::from),
            count,
            is_per_level: per_level,
            is_per_prestige: per_prestige,
            chance: chance.map(|chance| cx.validator.chance(chance, at)),
            cooldown: cooldown.map(|span| cx.length(span, at.field("cooldown"))),
            cost: cx.cost(cost, at.field("cost")),
            is_unasked: unasked,
            modifiers,
            effects,
        };
        cx.is_rating = false;
        rule.check_fields(def, at, cx);
        rule.check(def, holder, at, cx);
        rule
    }

    /// Reports each field that belongs only to a standing rule or only to a triggered one, if this rule is the other
    /// kind.
    fn check_fields(&self, def: &RuleDef, at: DocPath<'_>, cx: &mut Compiler) {
        let fields = RuleFields {
            is_triggered: def.on.is_some(),
            has_body: !self.modifiers.is_empty() || !self.effects.is_empty(),
            standing: &[
                ("modify", self.modifiers.iter().any(|it| !it.multiplies)),
                ("multiply", self.modifiers.iter().any(|it| it.multiplies)),
                ("perLevel", def.per_level),
                ("perPrestige", def.per_prestige),
            ],
            triggered: &[
                ("do", !self.effects.is_empty()),
                ("chance", def.chance.is_some()),
                ("cooldown", def.cooldown.is_some()),
                ("cost", !def.cost.is_empty()),
            ],
        };
        cx.validator.rule_fields(fields, at);
    }

    /// Reports each field that the rule's trigger would ignore, and each trigger and target that its holder can't have.
    fn check(&self, def: &RuleDef, holder: Holder, at: DocPath<'_>, cx: &mut Compiler) {
        let (is_passive, holder, ids) = (self.trigger == Trigger::Passive, holder.subject_kind(), &cx.ids);
        let is_placed = |subject_kind| subject_kind >= SubjectKind::Building;
        let is_crop_or_zombie = matches!(holder, SubjectKind::Crop | SubjectKind::Zombie);
        let runs_out = ids.statuses.has(self.owner) || ids.weather.has(self.owner) || ids.events.has(self.owner);
        let begins = ids.statuses.has(self.owner) || !is_crop_or_zombie && self.owner.as_usize() > 0;
        let is_own = self.subject_kind == holder
            || !is_passive && (self.subject_kind == SubjectKind::Farm || def.within.is_some());
        let is_newborn = self.trigger == Trigger::After(Deed::Harvest) && self.subject_kind == SubjectKind::Zombie;
        let is_automatic = !is_passive && !def.is_offer();
        if self.trigger == Trigger::Ends && !runs_out {
            cx.validator.never_ends(&["a status", "a weather", "an event"], at.field("on"));
        }
        let faults = [
            ("tags", !def.tags.is_empty() && !def.is_offer(), "only a `use` or a `craft` has tags"),
            ("at", def.at.is_some() && !matches!(self.trigger, Trigger::Every(..)), "`at` goes with `every`"),
            ("each", def.each == Some(SubjectKind::Goods), "only a stat can be of goods"),
            (
                "within",
                def.within.is_some() && !(is_placed(holder) && is_placed(self.subject_kind)),
                "`within` is from one thing on the farm to another",
            ),
            (
                "count",
                def.count.is_some() && !(is_automatic && is_placed(self.subject_kind)),
                "`count` picks among zombies, crops or buildings, and the player picks for a `use`",
            ),
            (
                "on",
                matches!(self.trigger, Trigger::After(deed) if deed.is_only_counted()),
                "this deed is only counted; ask about it with `done`",
            ),
            (
                "on",
                !ids.events.has(self.owner)
                    && (self.trigger == Trigger::Fulfilled
                        || Effect::possible(&self.effects)
                            .iter()
                            .any(|it| matches!(it, Effect::Farm(FarmEffect::Progress)))),
                "only an event has `progress`, or is `fulfilled`",
            ),
            (
                "do",
                !ids.events.has(self.owner)
                    && !ids.weather.has(self.owner)
                    && Effect::possible(&self.effects)
                        .iter()
                        .any(|it| matches!(it, Effect::Zombie(ZombieEffect::Mutate(_, Some(Term::UntilEnd))))),
                "only an event or a weather has an end to last until",
            ),
            ("unasked", def.unasked && !is_automatic, "`unasked` needs a trigger other than `use` and `craft`"),
            ("on", self.trigger == Trigger::Use && is_crop_or_zombie, "a `use` belongs to the farm or a building"),
            (
                "on",
                matches!(self.trigger, Trigger::Craft(_))
                    && (holder != SubjectKind::Building || self.subject_kind != SubjectKind::Farm),
                "a `craft` belongs to a building, and acts on the farm",
            ),
            (
                "on",
                self.trigger == Trigger::Begins && !begins,
                "this entry has no beginning; try `after: harvest` or `after: plant`",
            ),
            (
                "within",
                is_crop_or_zombie && is_passive && def.within.is_some(),
                "only a building's modifiers reach other things",
            ),
            (
                "id",
                is_crop_or_zombie && !is_own && !is_newborn,
                "a rule of a crop or a zombie acts on that alone, unless it is triggered and has `within`",
            ),
        ];
        faults
            .iter()
            .filter(|(_, is_wrong, _)| *is_wrong)
            .for_each(|(key, _, words)| cx.validator.report(at.field(key), *words));
    }
}
