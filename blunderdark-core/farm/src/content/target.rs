//! Enemies: units, and the targets that they defend.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Branching, Cost, DocPath, Index, Resource, Validator},
    values::{Amount, Name, Percent, Span, Ticks},
};

use crate::{
    Body, Content,
    battle::{LANES, MOST_A_SIDE},
    content::{
        combat::{beats, paces},
        entry::{EntryDef, entries},
        prize::Merit,
    },
    entries::{Compiler, Entry, SubjectKind, choices, kind, written},
    recruit::Recruit,
    rules::{
        condition::{Condition, ConditionDef},
        effect::{Effect, FarmEffect},
        terms::Terms,
    },
};

entries! {
    /// A fighter that is not one of the player's zombies: a human, a monster, a wall or a trap.
    UnitDef {
        /// The unit's health, attack, defense and speed.
        body: Body,
        /// How the unit behaves in a battle. By default it is `mobile`.
        form: Option<Stance>,
        /// How far its attack carries, in paces. By default it is 0, which is hand to hand.
        #[serde(default)]
        range: Amount,
        /// The ids of the unit's traits.
        #[serde(default)]
        traits: Vec<Name>,
        /// What it leaves the victor. A fraction is the chance of one.
        #[serde(default)]
        drops: Amounts,
    }

    /// A battle. Its rules hold once it has been won.
    TargetDef with rules {
        /// How the battle comes about. By default it is a `settlement`.
        kind: Option<TargetKind>,
        /// The target's tier. A victory gives `settings.war.victory` times the square of this.
        tier: u8,
        /// What must be true of the farm before the target can be attacked.
        requires: Option<ConditionDef>,
        /// The price of each attack. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long after a battle, or for a settlement after a victory, it can be attacked again.
        recovers: Option<Span>,
        /// The units that the player's zombies fight.
        foes: Vec<PostingDef>,
        /// A factor on the health and attack of all its foes. By default it is 100%.
        might: Option<Percent>,
        /// A further factor on the health of all its foes, which makes the battle longer. By default it is 100%.
        toughness: Option<Percent>,
        /// What is added to a raid's `might` for each raid that the farm has repelled, less two for each that it has
        /// lost, and to an endless battle's for each wave. By default, 0%.
        #[serde(default)]
        growth: Percent,
        /// Makes the battle endless: its foes come again every so many seconds, for as long as a zombie stands.
        endless: Option<Amount>,
        /// The battle's time limit, in seconds.
        seconds: Amount,
        /// Traits that every zombie has here.
        #[serde(default)]
        hazards: Vec<Name>,
        /// The most zombies that can go, if that is fewer than the waves hold.
        squad: Option<u16>,
        /// What must be true of each zombie that goes.
        only: Option<ConditionDef>,
        /// Whether zombies come back from this battle unharmed, even if they fell.
        #[serde(default)]
        safe: bool,
        /// What a victory gives in addition to `settings.war.victory`.
        #[serde(default)]
        loot: Amounts,
        /// For each of these resources, what the farm gains one of it for, whether the battle is won or lost.
        #[serde(default)]
        scores: BTreeMap<Name, Feat>,
        /// The id of a prize that is given at once for this battle, if its score is enough beside the `rivals`'.
        prize: Option<Name>,
        /// How many rivals fight this battle too, for its `prize`, up to 8. By default, none.
        rivals: Option<u8>,
        /// A squad that usually wins.
        #[serde(default)]
        recommended: Vec<Recruit>,
    }
}

written! {
    /// Some units of one kind.
    PostingDef {
        /// The id of the unit.
        unit: Name,
        /// How many there are. By default 1.
        count: Option<u8>,
        /// Their lane, from 1 to 3. By default they are dealt out over the lanes, starting with the middle one.
        lane: Option<u8>,
        /// How many paces from the attackers' edge. By default, near the far end.
        at: Option<Amount>,
        /// How many seconds into the battle they come.
        after: Option<Amount>,
        /// What must be true of the farm and the world for them to be there.
        #[serde(rename = "if")]
        condition: Option<ConditionDef>,
    }
}

choices! {
    /// What a unit is to a battle.
    #[derive(Default)]
    Stance {
        /// It walks and fights.
        #[default]
        Mobile,
        /// It is in the way, and shots pass over it.
        Wall,
        /// It stands still, attacks if it can, and must fall for a siege to be won.
        Tower,
        /// It strikes the first attacker that steps on it, once.
        Trap,
        /// It strikes whoever is in it, as often as any attack.
        Moat,
    }

    /// How a battle comes about.
    #[derive(Default)]
    TargetKind {
        /// It is a place on the map, and is conquered.
        #[default]
        Settlement,
        /// It can be attacked too, but is an encounter, a boss or a contest.
        Challenge,
        /// It is attacked with as many zombies as the player likes, of any kind that has been discovered.
        Rush,
        /// It guards a room of a dungeon.
        Lair,
        /// It attacks the farm.
        Raid,
    }

    /// Something that is counted in a battle.
    Feat {
        /// Each wave of an endless battle that was outlasted.
        Waves,
        /// Each foe that fell.
        Slain,
        /// Each point of damage that foes took.
        Damage,
    }
}

/// A compiled [`UnitDef`].
#[derive(Debug)]
pub(crate) struct Unit {
    pub(crate) body: Body,
    pub(crate) stance: Stance,
    pub(crate) range: Amount,
    pub(crate) traits: Vec<Index<kind::Trait>>,
    pub(crate) drops: Cost,
}

fn traits(ids: &[Name], list: DocPath<'_>, cx: &mut Compiler) -> Vec<Index<kind::Trait>> {
    list.each(ids).map(|(at, &id)| cx.resolve(|ids| &ids.traits, id, at)).collect()
}

impl EntryDef for UnitDef {
    type Kind = kind::Unit;
    type Compiled = Unit;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Unit {
        cx.validator.within(self.body.health, Amount::ONE..=Amount::LIMIT, "health", at.field("body"));
        Unit {
            body: self.body.checked(at.field("body"), cx),
            stance: self.form.unwrap_or_default(),
            range: cx.number(self.range, 0, 100, at.field("range")),
            traits: traits(&self.traits, at.field("traits"), cx),
            drops: cx.cost(&self.drops, at.field("drops")),
        }
    }
}

/// A compiled [`PostingDef`]: a group of identical foes in a target.
#[derive(Debug)]
pub(crate) struct Posting {
    pub(crate) unit: Index<kind::Unit>,
    pub(crate) count: u8,
    /// The lane, counted from 0.
    pub(crate) lane: Option<u8>,
    /// The distance from the attackers' edge, in thousandths of a pace.
    pub(crate) at: Option<i32>,
    /// The battle tick at which the group enters.
    pub(crate) after: u32,
    pub(crate) condition: Condition,
}

/// A compiled [`TargetDef`].
#[derive(Debug)]
pub(crate) struct Target {
    pub(crate) kind: TargetKind,
    pub(crate) tier: u8,
    pub(crate) terms: Terms,
    pub(crate) recovers: Ticks,
    pub(crate) foes: Vec<Posting>,
    pub(crate) might: Amount,
    pub(crate) toughness: Amount,
    pub(crate) growth: Percent,
    /// For an endless battle, the battle ticks from one wave of foes to the next.
    pub(crate) endless: Option<u32>,
    /// The time limit, in battle ticks.
    pub(crate) timer: u32,
    pub(crate) hazards: Vec<Index<kind::Trait>>,
    pub(crate) squad: usize,
    pub(crate) only: Condition,
    pub(crate) is_safe: bool,
    pub(crate) loot: Cost,
    pub(crate) scores: Vec<(Index<Resource>, Feat)>,
    pub(crate) prize: Option<Index<kind::Event>>,
    pub(crate) rivals: u8,
    pub(crate) recommended: Vec<Recruit>,
}

impl Target {
    /// Whether the player can choose to attack this target.
    pub(crate) fn is_listed(&self) -> bool {
        !matches!(self.kind, TargetKind::Lair | TargetKind::Raid)
    }
}

impl EntryDef for TargetDef {
    type Kind = kind::Target;
    type Compiled = Target;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Target {
        let (kind, [list, scores]) = (self.kind.unwrap_or_default(), ["foes", "scores"].map(|key| at.field(key)));
        let foes = Vec::from_iter(list.each(&self.foes).map(|(at, it)| it.compile(at, cx)));
        cx.validator.within(
            foes.iter().map(|it| usize::from(it.count)).sum(),
            1..=MOST_A_SIDE,
            "the number of foes",
            list,
        );
        let [might, toughness] = [("might", self.might), ("toughness", self.toughness)].map(|(key, factor)| {
            let (factor, range) = (
                factor.unwrap_or(Percent::FULL),
                Percent(Amount::from_millionths(10_000))..=Percent(Amount::whole(1000)),
            );
            cx.validator.within(factor, range, key, at.field(key));
            factor
        });
        let is_raid = kind == TargetKind::Raid;
        let faults = [
            (
                "requires",
                matches!(kind, TargetKind::Lair | TargetKind::Raid)
                    && (self.requires.is_some()
                        || !self.cost.is_empty()
                        || self.recovers.is_some()
                        || self.only.is_some()
                        || self.squad.is_some()),
                "nobody chooses to attack this, so it has no `requires`, `cost`, `recovers`, `only` or `squad`",
            ),
            (
                "growth",
                self.growth != Percent::ZERO && !is_raid && self.endless.is_none(),
                "only a raid or an endless battle grows",
            ),
            (
                "endless",
                is_raid && (self.endless.is_some() || foes.iter().any(|it| it.at.is_some())),
                "raiders come from the edge, once",
            ),
            (
                "rivals",
                self.rivals.is_some_and(|it| it > 8 || self.prize.is_none()),
                "up to 8 rivals compete for a `prize`",
            ),
            ("prize", self.prize.is_some() && kind != TargetKind::Challenge, "only a `challenge` has a prize"),
        ];
        faults
            .iter()
            .filter(|(_, is_wrong, _)| *is_wrong)
            .for_each(|(key, _, words)| cx.validator.report(at.field(key), *words));
        Target {
            kind,
            tier: self.tier,
            terms: cx.terms(self.requires.as_ref(), &self.cost, at),
            recovers: self.recovers.map(|it| cx.length(it, at.field("recovers"))).unwrap_or_default(),
            foes,
            might: might.0,
            toughness: toughness.0,
            growth: cx.share(self.growth, at.field("growth")),
            endless: self.endless.map(|it| beats(it, at.field("endless"), cx)),
            timer: beats(self.seconds, at.field("seconds"), cx),
            hazards: traits(&self.hazards, at.field("hazards"), cx),
            squad: self.squad.map_or(MOST_A_SIDE, usize::from).min(MOST_A_SIDE),
            only: cx.condition(self.only.as_ref(), SubjectKind::Zombie, at.field("only")),
            is_safe: self.safe,
            loot: cx.cost(&self.loot, at.field("loot")),
            scores: self.scores.iter().map(|(&id, &feat)| (cx.resource(id, scores.field(id.as_str())), feat)).collect(),
            prize: self.prize.map(|id| cx.resolve(|ids| &ids.events, id, at.field("prize"))),
            rivals: self.rivals.unwrap_or(0),
            recommended: self.recommended.clone(),
        }
    }
}

impl PostingDef {
    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Posting {
        Posting {
            unit: cx.resolve(|ids| &ids.units, self.unit, at.field("unit")),
            count: self.count.unwrap_or(1),
            lane: self
                .lane
                .filter(|&lane| cx.validator.within(lane, 1..=LANES as u8, "a lane", at.field("lane")))
                .map(|lane| lane - 1),
            at: self.at.map(|it| paces(it, at.field("at"), cx)),
            after: self.after.map_or(0, |it| beats(it, at.field("after"), cx)),
            condition: cx.condition(self.condition.as_ref(), SubjectKind::Farm, at.field("if")),
        }
    }
}

impl Content {
    /// Runs the checks that have to wait until every list is compiled: that recommended squads are valid, that raiders
    /// can walk, and that raids and dungeon rooms refer to targets of the right kind.
    pub(super) fn check_targets(&self, validator: &mut Validator) {
        let mut report =
            |entry: Index<Entry>, words: String| validator.report_at(self.entries[entry].path.clone(), words);
        for (index, target) in self.ids.targets.indices().zip(&self.targets) {
            let entry = self.ids.targets.entry(index);
            Recruit::to_combatants(&target.recommended, self)
                .err()
                .into_iter()
                .for_each(|it| report(entry, format!("in its recommended squad, {it}")));
            if target.kind == TargetKind::Raid
                && target.foes.iter().any(|it| self.units[it.unit].stance != Stance::Mobile)
            {
                report(entry, "every raider must be able to walk".into());
            }
            let terms = target.prize.map(|it| self.events[it].earned.as_ref().filter(|it| it.by != Merit::Zone));
            if terms.is_some_and(|terms| terms.is_none_or(|terms| target.scores.iter().all(|it| it.0 != terms.score))) {
                report(entry, "its prize must be `earned` by one of its `scores`, and not by a zone".into());
            }
        }
        let raids = self.rules.iter().flat_map(|rule| {
            Effect::possible(&rule.effects).into_iter().filter_map(|it| {
                if let &Effect::Farm(FarmEffect::Raid(band)) = it {
                    Some((rule.owner, band, TargetKind::Raid))
                } else {
                    None
                }
            })
        });
        let lairs = self.ids.dungeons.indices().flat_map(|it| {
            self.dungeons[it]
                .rooms
                .iter()
                .filter_map(move |room| Some((self.ids.dungeons.entry(it), room.guards?, TargetKind::Lair)))
        });
        for (owner, target, kind) in raids.chain(lairs).filter(|&(_, it, kind)| self.targets[it].kind != kind) {
            report(
                owner,
                format!("`{}` is not of the kind `{}`", self.ids.targets[target], format!("{kind:?}").to_lowercase()),
            );
        }
    }
}
