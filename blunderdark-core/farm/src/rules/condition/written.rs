//! Conditions as designers write them, and their checking.

use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{AnyOf, Bounds, BoundsDef, DocPath, Index, Predicate},
    values::{Amount, Name, prose},
};

use crate::{
    entries::{Compiler, Entry, EntryTable, Holder, Ids, SubjectKind, written},
    rules::{
        condition::{Condition, Fact, Quantity, State, test, to_english},
        deed::Deed,
    },
};

written! {
    /// A condition. Every field that is given must hold, and a list of ids or tags means any of them. The subject is
    /// whatever the condition is asked of.
    ConditionDef {
        /// Each of these conditions holds.
        #[serde(default)]
        all: Vec<ConditionDef>,
        /// At least one of these conditions holds.
        #[serde(default)]
        any: Vec<ConditionDef>,
        /// This condition does not hold.
        not: Option<Box<ConditionDef>>,
        /// It is this phase of the day.
        phase: Option<AnyOf<Name>>,
        /// It is this season.
        season: Option<AnyOf<Name>>,
        /// The weather has this id or tag.
        weather: Option<AnyOf<Name>>,
        /// An event with this id or tag is under way.
        event: Option<AnyOf<Name>>,
        /// A project with this id or tag is finished.
        researched: Option<AnyOf<Name>>,
        /// A skill with this id or tag has at least one rank.
        learnt: Option<AnyOf<Name>>,
        /// A milestone with this id or tag is reached.
        reached: Option<AnyOf<Name>>,
        /// A land with this id or tag is part of the farm.
        owns: Option<AnyOf<Name>>,
        /// A target with this id or tag has been beaten.
        conquered: Option<AnyOf<Name>>,
        /// A dungeon with this id or tag has been cleared.
        cleared: Option<AnyOf<Name>>,
        /// The necromancer is in a region with this id or tag.
        visiting: Option<AnyOf<Name>>,
        /// The farm has had everything with this tag or of this kind, such as `zombie`, `mutation`, `dungeon` or
        /// `village`.
        every: Option<Name>,
        /// The farm's rating, from 0 to 100, is within bounds.
        rating: Option<BoundsDef>,
        /// How the last battle or raid went.
        battle: Option<BattleDef>,
        /// A building with this id or tag is working.
        built: Option<AnyOf<Name>>,
        /// The necromancer's level is within bounds.
        level: Option<BoundsDef>,
        /// The number of the day is within bounds.
        day: Option<BoundsDef>,
        /// The stock of each of these resources is within bounds.
        #[serde(default)]
        stock: BTreeMap<Name, BoundsDef>,
        /// The stock of all seeds together is within bounds.
        seeds: Option<BoundsDef>,
        /// The number of times that each of these deeds has been done is within bounds.
        #[serde(default)]
        done: BTreeMap<Name, BoundsDef>,
        /// The number of tiles with each of these kinds of ground is within bounds.
        #[serde(default)]
        ground: BTreeMap<Name, BoundsDef>,
        /// The farm has ever had a kind of zombie or a mutation with this id or tag.
        discovered: Option<AnyOf<Name>>,
        /// The number of zombies, including those that are stored, is within bounds.
        zombies: Option<CountDef>,
        /// The number of crops is within bounds.
        crops: Option<CountDef>,
        /// The number of buildings is within bounds.
        buildings: Option<CountDef>,
        /// The subject has this id, tag, status or state, such as `hungry`, or is a zombie that is doing this.
        is: Option<AnyOf<Name>>,
        /// The subject is close to a working building of some kind.
        near: Option<NearDef>,
        /// The subject is on a land with this id or tag.
        on: Option<AnyOf<Name>>,
        /// The subject's level is within bounds.
        own_level: Option<BoundsDef>,
        /// The zombie's happiness, from 0 to 100, is within bounds.
        happiness: Option<BoundsDef>,
        /// The share of its health that the zombie has lost, from 0 to 100, is within bounds.
        wounds: Option<BoundsDef>,
        /// The necromancer is at most this many tiles from the subject.
        necromancer_within: Option<u8>,
    }

    /// Bounds on the number of zombies, crops or buildings.
    CountDef {
        /// What must be true of one for it to be counted. By default, all are counted.
        that: Option<Box<ConditionDef>>,
        /// There are this many or more.
        at_least: Option<Amount>,
        /// There are this many or fewer.
        at_most: Option<Amount>,
        /// There are more than this many.
        above: Option<Amount>,
        /// There are fewer than this many.
        below: Option<Amount>,
    }

    /// Questions about a battle. Every one that is given must hold.
    BattleDef {
        /// The battle was against a target with this id or tag.
        against: Option<AnyOf<Name>>,
        /// The number of zombies that fought is within bounds.
        squad: Option<BoundsDef>,
        /// The number of kinds of zombie that fought is within bounds.
        kinds: Option<BoundsDef>,
        /// The number of zombies that fell is within bounds.
        losses: Option<BoundsDef>,
    }

    /// A working building with one of these ids or tags is close by.
    NearDef {
        /// The ids or tags of the building.
        is: AnyOf<Name>,
        /// The greatest distance in tiles, where 1 is side by side and 0 is inside.
        within: u8,
    }
}

impl ConditionDef {
    /// Whether any field asks about the subject, as opposed to the farm.
    fn asks_about_its_subject(&self) -> bool {
        let has_bounds = [self.own_level, self.happiness, self.wounds].iter().any(Option::is_some);
        has_bounds || self.is.is_some() || self.near.is_some() || self.on.is_some() || self.necromancer_within.is_some()
    }
}

/// Joins the titles of some ids with "or".
fn titles(words: &AnyOf<Name>) -> String {
    prose::list(words.as_slice().iter().map(Name::title), "or")
}

/// How a condition is used, which decides what it is allowed to ask.
#[derive(Clone, Copy)]
pub(crate) struct ConditionContext {
    /// The kind of thing that the condition is asked of.
    pub(crate) subject_kind: SubjectKind,
    /// Whether a cached stat depends on the condition.
    pub(crate) is_cached: bool,
}

impl ConditionContext {
    /// Compiles a condition that may be absent. An absent condition always holds.
    pub(crate) fn optional(self, def: Option<&ConditionDef>, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        def.map_or_else(Condition::default, |def| self.compile(def, at, cx))
    }

    fn compile(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        // Every field is named, so that adding one is a compile error until it is given to one of the functions below.
        let ConditionDef {
            all,
            any,
            not,
            // `farm_tests` compiles these.
            phase: _,
            season: _,
            weather: _,
            event: _,
            researched: _,
            learnt: _,
            reached: _,
            owns: _,
            conquered: _,
            cleared: _,
            visiting: _,
            built: _,
            level: _,
            // `volatile_tests` compiles these.
            day: _,
            stock: _,
            seeds: _,
            done: _,
            ground: _,
            discovered: _,
            zombies: _,
            crops: _,
            buildings: _,
            happiness: _,
            wounds: _,
            necromancer_within: _,
            // `history_tests` compiles these.
            every: _,
            rating: _,
            battle: _,
            // `subject_tests` compiles these.
            is: _,
            near: _,
            on: _,
            own_level: _,
        } = def;
        let mut each = |key, defs: &[ConditionDef]| {
            Vec::from_iter(at.field(key).each(defs).map(|(at, it)| self.compile(it, at, cx)))
        };
        let (mut parts, any) = (each("all", all), each("any", any));
        parts.extend((!any.is_empty()).then(|| Predicate::any(any)));
        parts.extend(not.as_ref().map(|it| Predicate::Not(Box::new(self.compile(it, at.field("not"), cx)))));
        parts.extend(Self::farm_tests(def, at, cx));
        let volatile = self.volatile_tests(def, at, cx);
        if self.is_cached && !volatile.is_empty() {
            cx.validator.report(
                at,
                "a rate or a store can't depend on a stock, a count or the day; use a milestone or a status",
            );
        }
        parts.extend(volatile.into_iter().chain(self.subject_tests(def, at, cx)));
        // A field that doesn't suit the subject is already reported and makes no test. Don't also report it as empty.
        if def.asks_about_its_subject() { Predicate::all(parts) } else { cx.validator.condition(parts, at) }
    }

    /// Compiles the tests of the farm that a cached stat may depend on.
    fn farm_tests(def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Condition> {
        fn has<T>(table: fn(&Ids) -> &EntryTable<T>, words: &AnyOf<Name>, at: DocPath<'_>, cx: &mut Compiler) -> Fact {
            Fact::Has(cx.members(table, words, at).into_iter().map(|it| table(&cx.ids).entry(it)).collect())
        }
        let mut parts = Vec::new();
        macro_rules! ask {
            ($($field:ident $table:ident $text:literal)*) => {$(
                parts.extend(def.$field.as_ref().map(|words| {
                    test(has(|ids| &ids.$table, words, at.field(stringify!($field)), cx), format!($text, titles(words)))
                }));
            )*};
        }
        ask! {
            weather weather "the weather is ~{}"
            event events "{} is ~under way"
            researched projects "{} is ~researched"
            learnt skills "{} is ~learnt"
            reached milestones "{} is ~reached"
            owns lands "{} is ~owned"
            conquered targets "{} is ~beaten"
            cleared dungeons "{} is ~cleared"
            visiting regions "the necromancer is ~in {}"
        }
        for (key, words) in [("phase", &def.phase), ("season", &def.season)] {
            let (Some(words), list) = (words, at.field(key)) else { continue };
            parts.push(Predicate::any(Vec::from_iter(words.each(&list, &mut cx.validator).filter_map(|(at, &id)| {
                let fact = match key {
                    "phase" => Fact::Phase(cx.calendar.phases.resolve(id, at, &mut cx.validator)?),
                    _ => Fact::Season(cx.calendar.seasons.resolve(id, at, &mut cx.validator)?),
                };
                Some(test(fact, format!("it is ~{id}")))
            }))));
        }
        parts.extend(def.built.as_ref().map(|words| {
            let kinds = cx.members(|ids| &ids.buildings, words, at.field("built"));
            test(Fact::Built(kinds), format!("{} is ~working", prose::with_article(&titles(words))))
        }));
        parts
            .extend(def.level.map(|it| compare(Quantity::Level, "the necromancer's level", it, at.field("level"), cx)));
        parts
    }

    /// Compiles the tests whose answers can change without cached stats being recomputed, such as tests of stocks.
    fn volatile_tests(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Condition> {
        let mut parts = Vec::from_iter(def.day.map(|it| compare(Quantity::Day, "the day", it, at.field("day"), cx)));
        parts.extend(def.seeds.map(|it| compare(Quantity::Seeds, "the stock of seeds", it, at.field("seeds"), cx)));
        let [stock, done, ground] = ["stock", "done", "ground"].map(|key| at.field(key));
        for (&id, &bounds) in &def.stock {
            let (at, what) = (stock.field(id.as_str()), format!("the stock of {}", id.title()));
            let resource = cx.resource(id, at);
            parts.push(compare(Quantity::Stock(resource), &what, bounds, at, cx));
        }
        for (&id, &bounds) in &def.done {
            let (at, what) = (done.field(id.as_str()), format!("the count of `{id}`"));
            let deed = Deed::resolve(id, at, &mut cx.validator).unwrap_or(Deed::Walk);
            parts.push(compare(Quantity::Done(deed), &what, bounds, at, cx));
        }
        for (&id, &bounds) in &def.ground {
            let (at, what) = (ground.field(id.as_str()), format!("the number of tiles of {}", id.title()));
            let cover = cx.resolve(|ids| &ids.covers, id, at);
            parts.push(compare(Quantity::Ground(cover), &what, bounds, at, cx));
        }
        parts.extend(Self::history_tests(def, at, cx));
        if let Some(words) = &def.discovered {
            let (list, mut entries) = (at.field("discovered"), Vec::new());
            for (at, &word) in words.each(&list, &mut cx.validator) {
                entries.extend(cx.entries_matching(word, |_, it| it.holder == Holder::Zombie, &[], at));
            }
            parts.push(test(Fact::Discovered(entries), format!("{} is ~discovered", titles(words))));
        }
        let counts = [
            ("zombies", SubjectKind::Zombie, &def.zombies),
            ("crops", SubjectKind::Crop, &def.crops),
            ("buildings", SubjectKind::Building, &def.buildings),
        ];
        for (key, subject_kind, count) in counts {
            let (Some(CountDef { that, at_least, at_most, above, below }), at) = (count.clone(), at.field(key)) else {
                continue;
            };
            let that = cx.condition(that.as_deref(), subject_kind, at.field("that"));
            if that.tests().iter().any(|test| matches!(test.fact, Fact::Count(..))) {
                cx.validator.report(at.field("that"), "a count can't be part of another; write the two side by side");
            }
            let which = if that.is_always() { String::new() } else { format!(" (where {})", to_english(&that)) };
            let bounds = BoundsDef { at_least, at_most, above, below };
            let bounds = Bounds::compile(bounds, at, &mut cx.validator);
            parts.push(test(
                Fact::Count(subject_kind, Box::new(that), bounds),
                format!("the number of {key}{which} is ~{bounds}"),
            ));
        }
        if let Some(bounds) =
            def.happiness.filter(|_| cx.validator.can_ask("happiness", self.subject_kind, &[SubjectKind::Zombie], at))
        {
            parts.push(compare(Quantity::Happiness, "its happiness", bounds, at.field("happiness"), cx));
        }
        if let Some(bounds) =
            def.wounds.filter(|_| cx.validator.can_ask("wounds", self.subject_kind, &[SubjectKind::Zombie], at))
        {
            parts.push(compare(Quantity::Wounds, "the percentage of its wounds", bounds, at.field("wounds"), cx));
        }
        if let Some(tiles) =
            def.necromancer_within.filter(|_| cx.validator.can_ask("necromancerWithin", self.subject_kind, PLACED, at))
        {
            parts
                .push(test(Fact::NecromancerWithin(tiles.into()), format!("the necromancer is ~within {tiles} tiles")));
        }
        parts
    }

    /// Compiles the tests of the farm's record: `rating`, `every` and `battle`.
    fn history_tests(def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Condition> {
        let mut parts = Vec::from_iter(
            def.rating.map(|it| compare(Quantity::Rating, "the farm's rating", it, at.field("rating"), cx)),
        );
        if cx.is_rating && !parts.is_empty() {
            cx.validator.report(at.field("rating"), "the rating can't depend on itself");
        }
        if let Some(word) = def.every {
            let is_permanent = |_, it: &Entry| {
                ["land", "skill", "project", "milestone", "zombie", "mutation", "target", "dungeon"]
                    .iter()
                    .any(|&kind| it.full_id.split(':').next() == Some(kind))
            };
            parts.push(test(
                Fact::Every(cx.entries_matching(word, is_permanent, &[], at.field("every"))),
                format!("every {} is ~had", word.title()),
            ));
        }
        let (Some(BattleDef { against, squad, kinds, losses }), at) = (&def.battle, at.field("battle")) else {
            return parts;
        };
        if let Some(words) = against {
            let targets = cx
                .members(|ids| &ids.targets, words, at.field("against"))
                .into_iter()
                .map(|it| cx.ids.targets[it])
                .collect();
            parts.push(test(Fact::Against(targets), format!("the last battle was ~against {}", titles(words))));
        }
        let counts = [
            ("squad", squad, Quantity::Squad),
            ("kinds", kinds, Quantity::Kinds),
            ("losses", losses, Quantity::Losses),
        ];
        parts.extend(counts.into_iter().filter_map(|(key, bounds, quantity)| {
            Some(compare(quantity, &format!("the last battle's {key}"), (*bounds)?, at.field(key), cx))
        }));
        parts
    }

    /// Compiles the tests of the subject that a cached stat may depend on.
    fn subject_tests(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Condition> {
        let (mut parts, list) = (Vec::new(), at.field("is"));
        let kinds = [SubjectKind::Goods, SubjectKind::Building, SubjectKind::Crop, SubjectKind::Zombie];
        if let Some(words) = def.is.as_ref().filter(|_| cx.validator.can_ask("is", self.subject_kind, &kinds, at)) {
            let each = words.each(&list, &mut cx.validator);
            parts.push(Predicate::any(
                each.map(|(at, &word)| test(self.word(word, at, cx), format!("it is ~{}", word.title()))).collect(),
            ));
        }
        if let Some(NearDef { is, within }) =
            def.near.as_ref().filter(|_| cx.validator.can_ask("near", self.subject_kind, PLACED, at))
        {
            let kinds = cx.members(|ids| &ids.buildings, is, at.field("near").field("is"));
            let text = format!("it is ~within {within} tiles of {}", prose::with_article(&titles(is)));
            parts.push(test(Fact::Near(kinds, (*within).into()), text));
        }
        if let Some(words) = def.on.as_ref().filter(|_| cx.validator.can_ask("on", self.subject_kind, PLACED, at)) {
            parts.push(test(
                Fact::On(cx.members(|ids| &ids.lands, words, at.field("on"))),
                format!("it is ~on {}", titles(words)),
            ));
        }
        if let Some(bounds) = def.own_level.filter(|_| cx.validator.can_ask("ownLevel", self.subject_kind, PLACED, at))
        {
            parts.push(compare(Quantity::OwnLevel, "its level", bounds, at.field("ownLevel"), cx));
        }
        parts
    }

    /// Resolves one word of an `is`. It is tried as a state, then as a zombie's activity, and then as an id or a tag.
    fn word(self, word: Name, at: DocPath<'_>, cx: &mut Compiler) -> Fact {
        let states = || State::ALL.iter().filter(|(.., subject_kinds)| subject_kinds.contains(&self.subject_kind));
        if let Some(&(state, ..)) = states().find(|(_, own, _)| word == *own) {
            return Fact::State(state);
        }
        let activities =
            if self.subject_kind == SubjectKind::Zombie { cx.ids.activities.iter().collect() } else { vec![] };
        if let Some(index) = activities.iter().position(|&it| it == word) {
            return Fact::Doing(Index::new(index));
        }
        let others = Vec::from_iter(states().filter_map(|(_, word, _)| word.parse().ok()).chain(activities));
        let fits = |_, entry: &Entry| match (self.subject_kind, entry.holder.subject_kind()) {
            (SubjectKind::Goods, _) | (SubjectKind::Crop, SubjectKind::Building) => true,
            (asked, holder) => asked == holder,
        };
        let entries = cx.entries_matching(word, fits, &others, at);
        let mask = entries.iter().map(|it| it.as_usize()).collect();
        Fact::Is(entries, mask)
    }
}

/// The kinds of subject that have a position on the farm.
const PLACED: &[SubjectKind] = &[SubjectKind::Building, SubjectKind::Crop, SubjectKind::Zombie];

fn compare(quantity: Quantity, what: &str, def: BoundsDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
    let bounds = Bounds::compile(def, at, &mut cx.validator);
    test(Fact::Compare(quantity, bounds), format!("{what} is ~{bounds}"))
}
