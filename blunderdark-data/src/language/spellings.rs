//! The table of spellings: how each part of the shared language is stored in a ruleset's own types.
//!
//! `docs/language.md` lists the same rows for designers.

/// One way of writing something, and where a ruleset stores it.
pub(crate) struct Spelling {
    ruleset: &'static str,
    /// The names of the types in the schema that it applies to. For the fields of a command, the name is the command's
    /// key.
    pub(super) types: &'static [&'static str],
    /// The key or the word that a designer writes.
    pub(crate) written: &'static str,
    /// The key or word that `written` is translated to, as the ruleset's type deserializes it. Data for release 0.1 was
    /// written this way. Dots separate nested keys.
    pub(crate) stored: &'static str,
    pub(super) value: Conversion,
}

/// How a written value becomes the stored one.
#[derive(Clone, Copy)]
pub(super) enum Conversion {
    /// The value is stored as it is written.
    None,
    /// A single value is both ends of a range.
    Range,
    /// The value is this field of the only item of a list.
    OnlyItem(&'static str),
    /// The value must be the first word, and the second is stored.
    Word(&'static str, &'static str),
    /// The choice `{written: this word}` is stored as a lone word.
    Choice(&'static str),
    /// The value is a mapping. Each key goes to a path below the stored key, and one more path may be given a fixed word.
    Parts(&'static [(&'static str, &'static str)], Option<(&'static str, &'static str)>),
    /// The written key is any word that the stored key can hold, and the value gives the other fields of a bot's priority.
    Goal,
}

const DUNGEON: &str = "dungeon";
const FARM: &str = "farm";

/// The parts of a rule's `to` on the farm.
const FILTER: &[(&str, &str)] = &[("is", "is"), ("if", "")];

/// The parts of a count in the dungeon.
const COUNT: &[(&str, &str)] = &[
    ("is", "of.is"),
    ("if", "of.if"),
    ("atLeast", "atLeast"),
    ("atMost", "atMost"),
    ("above", "above"),
    ("below", "below"),
];

/// The options of a farm bot's goal, each with the field of the priority that stores it.
pub(super) const GOAL_OPTIONS: &[(&str, &str)] = &[
    ("kind", "what"),
    ("recipe", "what"),
    ("rule", "what"),
    ("to", "to"),
    ("upTo", "until"),
    ("until", "until"),
    ("edge", "edge"),
    ("hold", "hold"),
    ("lanes", "lanes"),
    ("horde", "horde"),
    ("into", "into"),
    ("at", "at"),
    ("duration", "duration"),
];

const SPELLINGS: &[Spelling] = &[
    // Rules.
    row(DUNGEON, &["Rule"], "while", "if"),
    row(FARM, &["RuleDef"], "to", "if").with(Conversion::Parts(FILTER, None)),
    row(FARM, &["Trigger"], "start", "begins"),
    row(FARM, &["Trigger"], "end", "ends"),
    row(DUNGEON, &["Trigger"], "after", "fusion").with(Conversion::Choice("fuse")),
    // Counts.
    row(DUNGEON, &["Condition"], "rooms", "count").with(Conversion::Parts(COUNT, Some(("of.rooms", "dungeon")))),
    row(DUNGEON, &["Condition"], "inhabitants", "count")
        .with(Conversion::Parts(COUNT, Some(("of.inhabitants", "dungeon")))),
    row(FARM, &["CountDef"], "if", "that"),
    row(FARM, &["CountDef"], "is", "that.is"),
    // Entries.
    row(DUNGEON, &["Inhabitant"], "rules", "traits"),
    row(DUNGEON, &["Room"], "limit", "limits").with(Conversion::OnlyItem("max")),
    row(DUNGEON, &["Milestone"], "kind", "victory").with(Conversion::Word("victory", "true")),
    row(FARM, &["MilestoneDef"], "when", "requires"),
    row(FARM, &["Body", "Boost", "Modify", "Multiply"], "defense", "defence"),
    row(FARM, &["BreedDef", "UnitDef"], "combat", "body"),
    row(FARM, &["StatusDef", "MutateDef"], "duration", "lasts"),
    row(FARM, &["EventDef", "WeatherDef"], "duration", "lasts").with(Conversion::Range),
    row(FARM, &["BuildingDef", "LevelDef"], "buildTime", "time"),
    // Bots.
    row(DUNGEON, &["BuildGoal"], "kind", "room"),
    row(FARM, &["PriorityDef"], "", "do").with(Conversion::Goal),
    // Setups and commands.
    row(FARM, &["Setup"], "milestones", "reached"),
    row(DUNGEON, &["use"], "on", "what"),
    row(DUNGEON, &["craft", "fuse"], "in", "room"),
    row(FARM, &["craft", "research"], "in", "building"),
    row(FARM, &["fuse", "mutate"], "in", "lab"),
];

/// When the `if` of a rule could be taken for a question about the wrong thing. Release 0.1 asked it of the holder in the dungeon
/// and of the target on the farm, and it still means that.
pub(super) struct Ambiguity {
    pub(super) ruleset: &'static str,
    /// The name of the rule's type in the schema.
    pub(super) rule: &'static str,
    /// What the ruleset asks `if` of.
    pub(super) subject: &'static str,
    /// The field that makes a rule act on something other than its holder.
    pub(super) reach: &'static str,
    /// The entries whose rules can act on something other than their holder without that field.
    pub(super) owners: &'static [&'static str],
    /// The fields of a condition whose answers depend on what they are asked of, separated by spaces.
    pub(super) questions: &'static str,
}

pub(super) const AMBIGUITIES: &[Ambiguity] = &[
    Ambiguity {
        ruleset: DUNGEON,
        rule: "Rule",
        subject: "the rule's holder, and not of its targets",
        reach: "to",
        owners: &[],
        questions: "is room some none count depth fear damage vacancies traps fromEntrance offCentre stacks unfedHours \
                    wounds foes foe",
    },
    Ambiguity {
        ruleset: FARM,
        rule: "RuleDef",
        subject: "each of the rule's targets, and not of its holder",
        reach: "within",
        owners: &["BuildingDef", "SeedDef"],
        questions: "is near on ownLevel happiness wounds necromancerWithin",
    },
];

const fn row(
    ruleset: &'static str,
    types: &'static [&'static str],
    written: &'static str,
    stored: &'static str,
) -> Spelling {
    Spelling { ruleset, types, written, stored, value: Conversion::None }
}

impl Spelling {
    const fn with(self, value: Conversion) -> Self {
        Self { value, ..self }
    }

    /// The spellings of one ruleset. A ruleset that is not built in has none.
    pub(super) fn all(ruleset: &str) -> impl Iterator<Item = &'static Self> + Clone {
        SPELLINGS.iter().filter(move |it| it.ruleset == ruleset)
    }

    /// The spellings of one type of one ruleset.
    pub(crate) fn of(ruleset: &str, type_name: &str) -> impl Iterator<Item = &'static Self> + Clone {
        Self::all(ruleset).filter(move |it| it.types.contains(&type_name))
    }

    /// Whether the written key holds just what the stored key does.
    pub(crate) fn is_rename(&self) -> bool {
        matches!(self.value, Conversion::None | Conversion::Range) && !self.stored.contains('.')
    }

    /// Whether the written spelling can say all that the stored one can, so that designers no longer need the stored one.
    pub(super) fn supersedes(&self) -> bool {
        !matches!(self.value, Conversion::OnlyItem(_) | Conversion::Parts(_, Some(_)))
    }
}
