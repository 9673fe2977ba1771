//! Bots as they are written: lists of priorities, and routines that several lists share. They are no part of the
//! fingerprint, since they change no rule of the game.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    sync::Arc,
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::{AnyOf, DocPath, IdTable, Index, MAX_PRIORITIES, Predicate},
    values::{Name, Percent, Span, Ticks, Tile, prose},
};

pub(crate) use super::verb::Verb;
use crate::{
    battle::LANES,
    entries::{Compiler, Entry, EntryTable, SubjectKind, kind, written},
    recruit::Recruit,
    rules::{
        condition::{Condition, ConditionDef},
        rule::Rule,
    },
};

written! {
    /// A bot, or a routine that bots call.
    StrategyDef {
        /// The id that selects this bot, or that a `call` uses for this routine.
        id: Name,
        /// A note for whoever reads the data.
        description: Option<String>,
        /// The bot's priorities. At each check-in they are tried from the top, each until it has nothing more to do.
        priorities: Vec<PriorityDef>,
    }

    /// One thing to do, and when.
    PriorityDef {
        /// The kind of command to give.
        #[serde(rename = "do")]
        verb: Option<Verb>,
        /// Tries the priorities of this routine instead.
        call: Option<Name>,
        /// The ids or tags of what to build, plant, buy and so on. By default, anything.
        what: Option<AnyOf<Name>>,
        /// What must be true of the zombie, crop or building that the command acts on.
        to: Option<ConditionDef>,
        /// What must be true of the farm.
        #[serde(rename = "if")]
        condition: Option<ConditionDef>,
        /// For `build`, how many such buildings to have. For `buy` and `sell`, the stock to be left with. For `fight`,
        /// the second of the battle to stop at.
        until: Option<u16>,
        /// The most commands that this priority gives in one check-in.
        times: Option<u8>,
        /// For `siege` and `enter`: how strong the squad must be, as a share of the strength of the recommended squad.
        edge: Option<Percent>,
        /// If true, then while the bot can't afford this goal, the priorities below it don't spend what it needs.
        #[serde(default)]
        save: bool,
        /// The priority gives a command only if what is left would pay for meals and upkeep for this long.
        reserve: Option<Span>,
        /// For `siege`: whether later waves wait for `reinforce`. By default they don't.
        hold: Option<bool>,
        /// For `siege`, the lanes from 1 to 3 that the zombies of each wave take in turn. For `cast`, the lanes to try.
        lanes: Option<Vec<u8>>,
        /// For `rush`: the zombies that fight. By default, as many as may go of the strongest kind that is discovered.
        horde: Option<Vec<Recruit>>,
        /// For `mutate` with a catalyst that lets the player choose: the ids or tags of the mutations to choose among.
        into: Option<AnyOf<Name>>,
        /// For `walk`: the tile to walk to. By default, home.
        at: Option<Tile>,
        /// For `offline`: how long to stay away. By default, the longest absence that counts. For `watch`: how long
        /// to wait at most. By default, an hour.
        duration: Option<Span>,
    }
}

/// A compiled bot or routine, in which each `call` has been replaced by the routine's priorities.
#[derive(Debug, Default)]
pub(crate) struct Strategy {
    pub(crate) priorities: Vec<BotPriority>,
}

/// A compiled priority. If it came from a routine, its condition includes that of the `call`.
#[derive(Clone, Debug)]
pub(crate) struct BotPriority {
    pub(crate) origin: Arc<str>,
    pub(crate) label: String,
    pub(crate) condition: Condition,
    pub(crate) verb: Verb,
    pub(crate) criteria: Criteria,
    pub(crate) until: Option<u16>,
    pub(crate) times: Option<u8>,
    pub(crate) saves: bool,
    pub(crate) reserve: Option<Ticks>,
}

type Routines = (IdTable<Strategy>, Vec<Strategy>);

impl Strategy {
    pub(super) fn compile_all(
        bots: &[StrategyDef],
        routines: &[StrategyDef],
        rules: &[Rule],
        cx: &mut Compiler,
    ) -> BTreeMap<Name, Self> {
        let routines = Self::compile_list("routines", "routine", routines, None, rules, cx);
        let (ids, bots) = Self::compile_list("bots", "bot", bots, Some(&routines), rules, cx);
        ids.iter().zip(bots).gather()
    }

    /// Compiles a list of bots or of routines. `routines` is `None` for the routines themselves, which can't call
    /// others.
    fn compile_list(
        key: &str,
        what: &'static str,
        defs: &[StrategyDef],
        routines: Option<&Routines>,
        rules: &[Rule],
        cx: &mut Compiler,
    ) -> Routines {
        let all = DocPath::Top.field(key);
        let (ids, in_order) = IdTable::declare(what, defs, |def| def.id, &cx.renames, all, &mut cx.validator);
        let each = in_order.into_iter().map(|(position, def)| {
            let (at, mut priorities) = (all.item(position), Vec::new());
            let list = at.field("priorities");
            for (position, (at, priority)) in list.each(&def.priorities).enumerate().take(MAX_PRIORITIES + 1) {
                priorities.extend(priority.compile(
                    format!("{key}.{}.priorities.{position}", def.id),
                    routines,
                    rules,
                    at,
                    cx,
                ));
                priorities.truncate(MAX_PRIORITIES + 1);
            }
            cx.validator.priorities(def.priorities.len(), priorities.len(), list);
            Self { priorities }
        });
        (ids, each.collect())
    }
}

impl PriorityDef {
    fn compile(
        &self,
        origin: String,
        routines: Option<&Routines>,
        rules: &[Rule],
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<BotPriority> {
        let condition = cx.condition(self.condition.as_ref(), SubjectKind::Farm, at.field("if"));
        let is_bare = self.what.is_none()
            && self.to.is_none()
            && self.until.is_none()
            && self.edge.is_none()
            && (self.hold.is_none() && self.lanes.is_none() && self.horde.is_none())
            && (self.into.is_none() && self.at.is_none() && self.duration.is_none());
        let reserve = self.reserve.map(|span| cx.length(span, at.field("reserve")));
        cx.validator.goal(self.verb.is_some().into(), self.call.is_some(), routines.is_none(), at);
        if self.verb.is_none() && self.call.is_some() && !is_bare {
            cx.validator.report(at, "a `call` can have only `if`, `times`, `save` and `reserve` beside it");
        }
        match (self.verb, self.call, routines) {
            (Some(verb), None, _) => {
                let what = self.what.iter().map(|words| format!(" {}", prose::list(words.as_slice(), "or")));
                let label = format!("{verb:?}").to_lowercase() + &String::from_iter(what);
                vec![BotPriority {
                    origin: origin.into(),
                    label,
                    condition,
                    verb,
                    criteria: self.criteria(verb, rules, at, cx),
                    until: self.until,
                    // These are always accepted, so without a limit they would be given over and over.
                    times: self
                        .times
                        .or((matches!(verb, Verb::Sleep | Verb::Offline | Verb::Watch) || self.at.is_some())
                            .then_some(1)),
                    saves: self.save,
                    reserve,
                }]
            }
            (None, Some(id), Some((ids, routines))) => {
                let called = ids
                    .resolve(id, at.field("call"), &mut cx.validator)
                    .into_iter()
                    .flat_map(|it| &routines[it].priorities);
                called
                    .map(|own| BotPriority {
                        condition: Predicate::all(vec![condition.clone(), own.condition.clone()]),
                        times: self.times.into_iter().chain(own.times).min(),
                        saves: self.save || own.saves,
                        reserve: reserve.max(own.reserve),
                        ..own.clone()
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn criteria(&self, verb: Verb, rules: &[Rule], at: DocPath<'_>, cx: &mut Compiler) -> Criteria {
        let (list, prefix) = (at.field("what"), format!("{}:", verb.goods().unwrap_or_default()));
        let words = self.what.as_ref().filter(|_| verb.goods().is_some());
        let what =
            words.map(|words| {
                let each = words.each(&list, &mut cx.validator);
                Vec::from_iter(BTreeSet::from_iter(each.flat_map(|(at, &word)| {
                    cx.entries_matching(word, |_, it| it.full_id.starts_with(&prefix), &[], at)
                })))
            });
        let used =
            rules.iter().find(|rule| verb == Verb::Use && what.as_ref().is_some_and(|what| what.contains(&rule.goods)));
        let subject_kind = verb
            .subject_kind()
            .or(used.map(|rule| rule.subject_kind))
            .filter(|&subject_kind| subject_kind != SubjectKind::Farm);
        let faults = [
            ("hold", self.hold.is_some() && verb != Verb::Siege, "`hold` goes with `siege`"),
            (
                "lanes",
                self.lanes.is_some() && !matches!(verb, Verb::Siege | Verb::Cast),
                "`lanes` goes with `siege` and `cast`",
            ),
            ("horde", self.horde.is_some() && verb != Verb::Rush, "`horde` goes with `rush`"),
            ("into", self.into.is_some() && verb != Verb::Mutate, "`into` goes with `mutate`"),
            ("at", self.at.is_some() && verb != Verb::Walk, "`at` goes with `walk`"),
            (
                "duration",
                self.duration.is_some() && !matches!(verb, Verb::Offline | Verb::Watch),
                "`duration` goes with `offline` and `watch`",
            ),
            ("what", self.what.is_some() && verb.goods().is_none(), "this goal takes no id or tag"),
            (
                "edge",
                self.edge.is_some() && !matches!(verb, Verb::Siege | Verb::Enter),
                "`edge` goes with `siege` and `enter`",
            ),
            (
                "to",
                self.to.is_some() && subject_kind.is_none(),
                "this goal takes no condition, as it has no zombie, crop or building to choose",
            ),
            (
                "until",
                self.until.is_some() && !matches!(verb, Verb::Build | Verb::Buy | Verb::Sell | Verb::Fight),
                "only `build` and `buy` have `upTo`, and only `sell` and `fight` have `until`",
            ),
        ];
        faults
            .iter()
            .filter(|(_, is_wrong, _)| *is_wrong)
            .for_each(|(key, _, words)| cx.validator.report(at.field(key), *words));
        Criteria {
            subject: cx.condition(
                subject_kind.and(self.to.as_ref()),
                subject_kind.unwrap_or(SubjectKind::Farm),
                at.field("to"),
            ),
            offers: what.as_deref().map_or_else(Vec::new, |what| offers_among(what, rules)),
            what,
            edge: self.edge,
            holds_reserves: self.hold == Some(true),
            lanes: self.checked_lanes(at.field("lanes"), cx),
            horde: self.checked_horde(at.field("horde"), cx),
            into: self.into.as_ref().map(|words| cx.members(|ids| &ids.mutations, words, at.field("into"))),
            at: self.at,
            duration: self.duration.map(|span| cx.length(span, at.field("duration"))),
        }
    }

    fn checked_lanes(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<u8> {
        let lanes = self.lanes.clone().unwrap_or_default();
        at.each(&lanes).for_each(|(at, &lane)| _ = cx.validator.within(lane, 1..=LANES as u8, "a lane", at));
        lanes
    }

    fn checked_horde(&self, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Recruit> {
        let horde = self.horde.clone().unwrap_or_default();
        for (at, recruit) in at.each(&horde) {
            cx.resolve(|ids| &ids.breeds, recruit.kind, at.field("kind"));
            recruit.quality.iter().for_each(|&id| _ = cx.resolve(|ids| &ids.qualities, id, at.field("quality")));
            let (mutations, gear) = (at.field("mutations"), at.field("gear"));
            mutations.each(&recruit.mutations).for_each(|(at, &id)| _ = cx.resolve(|ids| &ids.mutations, id, at));
            gear.each(&recruit.gear).for_each(|(at, &id)| _ = cx.resolve(|ids| &ids.statuses, id, at));
        }
        horde
    }
}

/// The abilities and recipes among some entries, in order of id.
fn offers_among(entries: &[Index<Entry>], rules: &[Rule]) -> Vec<Index<Rule>> {
    let named = rules.iter().enumerate().filter(|(_, it)| it.goods != it.owner && entries.contains(&it.goods));
    let mut offers = Vec::from_iter(named.map(|(index, _)| Index::<Rule>::new(index)));
    offers.sort_by_key(|it| rules[it.as_usize()].id);
    offers
}

/// A filter on the commands that a priority accepts. The default accepts all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Criteria {
    /// The entries that the command may use, such as the seeds to plant, in ascending order. `None` allows any.
    pub(crate) what: Option<Vec<Index<Entry>>>,
    /// The abilities and recipes that `what` names, in order of id.
    pub(crate) offers: Vec<Index<Rule>>,
    /// What must be true of the zombie, crop or building that the command acts on.
    pub(crate) subject: Condition,
    /// How strong a squad must be, as a share of the strength of the recommended squad.
    pub(crate) edge: Option<Percent>,
    /// Whether the later waves of a siege wait for `reinforce`.
    pub(crate) holds_reserves: bool,
    /// The lanes to use, from 1. If it is empty, the usual ones are.
    pub(crate) lanes: Vec<u8>,
    /// The zombies of a rush. If it is empty, the bot chooses them.
    pub(crate) horde: Vec<Recruit>,
    /// The mutations that a catalyst may be aimed at. `None` allows any.
    pub(crate) into: Option<Vec<Index<kind::Mutation>>>,
    /// The tile to walk to.
    pub(crate) at: Option<Tile>,
    /// How long to stay offline.
    pub(crate) duration: Option<Ticks>,
}

impl Criteria {
    pub(crate) fn admits(&self, entry: Index<Entry>) -> bool {
        self.what.as_ref().is_none_or(|what| what.contains(&entry))
    }

    /// Returns the index and id of each entry of `table` that the filter accepts.
    pub(crate) fn select<T>(&self, table: &EntryTable<T>) -> Vec<(Index<T>, Name)> {
        let with_id = |it| (it, table[it]);
        let Some(what) = &self.what else { return table.indices().map(with_id).collect() };
        what.iter().filter_map(|&entry| table.index(entry)).map(with_id).collect()
    }
}

impl super::Definition {
    pub(crate) fn put_bot(&mut self, bot: &serde_json::Value) -> Result<(), serde_json::Error> {
        let bot: StrategyDef = serde::Deserialize::deserialize(bot)?;
        self.bots.retain(|other| other.id != bot.id);
        self.bots.push(bot);
        Ok(())
    }
}
