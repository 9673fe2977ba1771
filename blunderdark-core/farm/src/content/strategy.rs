//! Bots as they are written: lists of priorities, and routines that several lists share. They are no part of the
//! fingerprint, since they change no rule of the game.

use alloc::{collections::BTreeMap, format, string::String, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{AnyOf, DocPath, IdTable, Index, MAX_PRIORITIES, Predicate},
    values::{Name, Percent, prose},
};
use serde::{Deserialize, Serialize};

use crate::{
    entries::{Compiler, Entry, EntryTable, SubjectKind, written},
    rules::{
        condition::{Condition, ConditionDef},
        rule::Rule,
    },
};

macro_rules! verbs {
    ($($(#[doc = $doc:literal])* $variant:ident $(to $subject_kind:ident)? $(with $goods:literal)?;)*) => {
        /// A kind of command that a bot can give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub(crate) enum Verb { $($(#[doc = $doc])* $variant),* }

        impl Verb {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Returns the kind of subject that a priority's `to` selects for this verb, if the verb fixes one.
            pub(crate) fn subject_kind(self) -> Option<SubjectKind> {
                match self { $(Self::$variant => [$(Some(SubjectKind::$subject_kind),)? None][0]),* }
            }

            /// Returns the kind of entry that a priority's `what` selects for this verb, such as `seed` for `plant`.
            fn goods(self) -> Option<&'static str> {
                match self { $(Self::$variant => [$(Some($goods),)? None][0]),* }
            }
        }
    };
}

verbs! {
    /// Walks the necromancer to a tile.
    Walk;
    /// Builds a building, at a site that the bot chooses.
    Build with "building";
    /// Moves a building to another site.
    Move to Building;
    /// Buys a building's next level.
    Upgrade to Building;
    /// Repairs a damaged building.
    Repair to Building;
    /// Pulls a building down.
    Demolish to Building;
    /// Cancels a building's job.
    Cancel to Building;
    /// Opens a gate.
    Open to Building;
    /// Shuts a gate.
    Shut to Building;
    /// Fills a trough from the stores.
    Restock to Building;
    /// Clears a tile of debris or of a path.
    Clear with "ground";
    /// Lays a path on a bare tile.
    Pave with "ground";
    /// Buys a piece of land.
    Expand with "land";
    /// Plants a seed in an empty plot.
    Plant to Building with "seed";
    /// Waters a crop.
    Water to Crop;
    /// Gives a crop a fertiliser.
    Fertilise to Crop with "status";
    /// Harvests a ripe crop.
    Harvest to Crop;
    /// Destroys a crop.
    Uproot to Crop;
    /// Pets a zombie.
    Pet to Zombie;
    /// Feeds a zombie by hand.
    Feed to Zombie;
    /// Lets a zombie go for good.
    Release to Zombie;
    /// Orders a zombie to go where it likes.
    Roam to Zombie;
    /// Orders a zombie to follow the necromancer.
    Follow to Zombie;
    /// Orders a zombie to walk the edge of the farm.
    Patrol to Zombie;
    /// Orders a zombie into the Crypt.
    Store to Zombie;
    /// Orders a zombie to join the army.
    Enlist to Zombie;
    /// Orders a zombie to leave the army.
    Discharge to Zombie;
    /// Assigns a zombie to work at a building, or to eat at a trough.
    Attend to Zombie with "building";
    /// Gives a zombie gear or a potion.
    Equip to Zombie with "status";
    /// Takes gear back from a zombie.
    Unequip to Zombie with "status";
    /// Buys one item from the shop.
    Buy with "ware";
    /// Sells one item to the shop.
    Sell with "ware";
    /// Starts a recipe in a building.
    Craft with "recipe";
    /// Uses a rule that has `on: use`.
    Use with "recipe";
    /// Buys a rank of a skill.
    Learn with "skill";
    /// Starts a research project.
    Research with "project";
    /// Tries a catalyst on a zombie in a lab.
    Mutate to Zombie with "catalyst";
    /// Fuses two zombies in a lab.
    Fuse to Zombie;
    /// Finds out who defends a target.
    Scout with "target";
    /// Attacks a target, with a squad that the bot chooses.
    Siege to Zombie with "target";
    /// Plays the battle that is under way.
    Fight;
    /// Sends the next wave into the battle.
    Reinforce;
    /// Calls every zombie back from the battle.
    Retreat;
    /// Uses a tactic in the battle.
    Cast with "tactic";
    /// Takes the necromancer to a region.
    Travel with "region";
    /// Brings the necromancer home.
    Return;
    /// Takes a party into a dungeon.
    Enter to Zombie with "dungeon";
    /// Pulls a lever in a dungeon, or takes the party into another room.
    Explore;
    /// Opens the farm to other players' raids, or closes it again.
    Publish;
    /// Commits a squad to a raid on another player.
    Muster to Zombie;
    /// Starts the farm again, for a lasting bonus.
    Prestige;
    /// Gives a legal command that is drawn at random.
    Random;
}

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
            && self.times.is_none()
            && self.edge.is_none();
        cx.validator.goal(self.verb.is_some().into(), self.call.is_some(), routines.is_none(), at);
        if self.verb.is_none() && self.call.is_some() && !is_bare {
            cx.validator.report(at, "a `call` can have only an `if` beside it");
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
                    times: self.times,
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
                Vec::from_iter(each.flat_map(|(at, &word)| {
                    cx.entries_matching(word, |_, it| it.full_id.starts_with(&prefix), &[], at)
                }))
            });
        let used =
            rules.iter().find(|rule| verb == Verb::Use && what.as_ref().is_some_and(|what| what.contains(&rule.goods)));
        let subject_kind = verb
            .subject_kind()
            .or(used.map(|rule| rule.subject_kind))
            .filter(|&subject_kind| subject_kind != SubjectKind::Farm);
        let faults = [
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
            what,
            edge: self.edge,
        }
    }
}

/// A filter on the commands that a priority accepts. The default accepts all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Criteria {
    /// The entries that the command may use, such as the seeds to plant. `None` allows any.
    pub(crate) what: Option<Vec<Index<Entry>>>,
    /// What must be true of the zombie, crop or building that the command acts on.
    pub(crate) subject: Condition,
    /// How strong a squad must be, as a share of the strength of the recommended squad.
    pub(crate) edge: Option<Percent>,
}

impl Criteria {
    pub(crate) fn admits(&self, entry: Index<Entry>) -> bool {
        self.what.as_ref().is_none_or(|what| what.contains(&entry))
    }

    /// Returns the index and id of each entry of `table` that the filter accepts.
    pub(crate) fn select<T>(&self, table: &EntryTable<T>) -> Vec<(Index<T>, Name)> {
        table.indices().filter(|&it| self.admits(table.entry(it))).map(|it| (it, table[it])).collect()
    }
}
