//! Checks a written condition and compiles it into tests.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};

use blunderdark_kernel::{
    content::{AnyOf, Bounds, BoundsDef, DocPath, Index, Predicate},
    values::Name,
};

use crate::{
    entries::{Compiler, Entry, EntryTable, Holder, Ids, SubjectKind},
    rules::{
        condition::{
            Condition, Fact, Quantity, State, test,
            written::{BattleDef, ConditionDef, CountDef, NearDef},
        },
        deed::Deed,
    },
};

/// The kinds of subject that have a position on the farm.
const PLACED: &[SubjectKind] = &[SubjectKind::Building, SubjectKind::Crop, SubjectKind::Zombie];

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

    // The pattern names every field and each must be used, so a field that is never compiled is a compile error.
    #[deny(unused_variables)]
    fn compile(self, def: &ConditionDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
        let ConditionDef {
            all,
            any,
            not,
            phase,
            season,
            weather,
            event,
            researched,
            learnt,
            reached,
            owns,
            conquered,
            cleared,
            visiting,
            every,
            rating,
            battle,
            built,
            level,
            day,
            stock,
            seeds,
            done,
            ground,
            discovered,
            zombies,
            crops,
            buildings,
            is,
            near,
            on,
            own_level,
            happiness,
            wounds,
            necromancer_within,
        } = def;
        let mut tests = Builder { context: self, at, cx, parts: Vec::new(), asks_about_subject: false };
        tests.nested(all, any, not.as_deref());

        // Tests of the farm that a cached stat may depend on.
        tests.has("weather", weather, |ids| &ids.weather);
        tests.has("event", event, |ids| &ids.events);
        tests.has("researched", researched, |ids| &ids.projects);
        tests.has("learnt", learnt, |ids| &ids.skills);
        tests.has("reached", reached, |ids| &ids.milestones);
        tests.has("owns", owns, |ids| &ids.lands);
        tests.has("conquered", conquered, |ids| &ids.targets);
        tests.has("cleared", cleared, |ids| &ids.dungeons);
        tests.has("visiting", visiting, |ids| &ids.regions);
        tests.time("phase", phase, |id, at, cx| cx.calendar.phases.resolve(id, at, &mut cx.validator).map(Fact::Phase));
        tests.time("season", season, |id, at, cx| {
            cx.calendar.seasons.resolve(id, at, &mut cx.validator).map(Fact::Season)
        });
        tests.built(built);
        tests.number("level", level, Quantity::Level);

        // Tests whose answers can change without cached stats being recomputed.
        let first_volatile = tests.parts.len();
        tests.number("day", day, Quantity::Day);
        tests.number("seeds", seeds, Quantity::Seeds);
        tests.numbers("stock", stock, |id, at, cx| Quantity::Stock(cx.resource(id, at)));
        tests.numbers("done", done, |id, at, cx| {
            let deed = Deed::resolve(id, at, &mut cx.validator).unwrap_or(Deed::Walk);
            Quantity::Done(deed)
        });
        tests.numbers("ground", ground, |id, at, cx| {
            let cover = cx.resolve(|ids| &ids.covers, id, at);
            Quantity::Ground(cover)
        });
        tests.rating(rating);
        tests.every(every);
        tests.battle(battle);
        tests.discovered(discovered);
        tests.count("zombies", zombies, SubjectKind::Zombie);
        tests.count("crops", crops, SubjectKind::Crop);
        tests.count("buildings", buildings, SubjectKind::Building);
        tests.subject_number("happiness", happiness, &[SubjectKind::Zombie], Quantity::Happiness);
        tests.subject_number("wounds", wounds, &[SubjectKind::Zombie], Quantity::Wounds);
        tests.necromancer_within(necromancer_within);
        if self.is_cached && tests.parts.len() > first_volatile {
            let message = "a rate or a store can't depend on a stock, a count or the day; use a milestone or a status";
            tests.cx.validator.report(at, message);
        }

        // Tests of the subject that a cached stat may depend on.
        tests.is(is);
        tests.near(near);
        tests.on(on);
        tests.subject_number("ownLevel", own_level, PLACED, Quantity::OwnLevel);
        tests.finish()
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

/// Collects the tests of one condition. Each method compiles one field, and does nothing if the field is absent.
struct Builder<'a> {
    context: ConditionContext,
    at: DocPath<'a>,
    cx: &'a mut Compiler,
    parts: Vec<Condition>,
    /// Whether any field asks about the subject, as opposed to the farm.
    asks_about_subject: bool,
}

impl Builder<'_> {
    fn finish(self) -> Condition {
        // A field that doesn't suit the subject is already reported and makes no test. Don't also report it as empty.
        if self.asks_about_subject {
            Predicate::all(self.parts)
        } else {
            self.cx.validator.condition(self.parts, self.at)
        }
    }

    /// Returns a field that asks about the subject, if it is present and the subject is of one of the `kinds`. Any other
    /// subject is reported.
    fn of_subject<'f, T>(&mut self, key: &str, field: &'f Option<T>, kinds: &[SubjectKind]) -> Option<&'f T> {
        self.asks_about_subject |= field.is_some();
        field.as_ref().filter(|_| self.cx.validator.can_ask(key, self.context.subject_kind, kinds, self.at))
    }

    fn nested(&mut self, all: &[ConditionDef], any: &[ConditionDef], not: Option<&ConditionDef>) {
        let Self { context, at, cx, parts, .. } = self;
        let mut each = |key, defs: &[ConditionDef]| {
            Vec::from_iter(at.field(key).each(defs).map(|(at, it)| context.compile(it, at, cx)))
        };
        parts.extend(each("all", all));
        parts.extend((!any.is_empty()).then(|| Predicate::any(each("any", any))));
        parts.extend(not.map(|it| Predicate::Not(Box::new(context.compile(it, at.field("not"), cx)))));
    }

    /// Tests that the farm has an entry of `table`.
    fn has<T>(&mut self, key: &str, field: &Option<AnyOf<Name>>, table: fn(&Ids) -> &EntryTable<T>) {
        let Some(words) = field else { return };
        let members = self.cx.members(table, words, self.at.field(key));
        let entries = members.into_iter().map(|it| table(&self.cx.ids).entry(it)).collect();
        self.parts.push(test(Fact::Has(entries), words.as_slice()));
    }

    /// Tests for any of several phases or seasons.
    fn time(
        &mut self,
        key: &str,
        field: &Option<AnyOf<Name>>,
        resolve: fn(Name, DocPath<'_>, &mut Compiler) -> Option<Fact>,
    ) {
        let (Some(words), list) = (field, self.at.field(key)) else { return };
        let ids = words.each(&list, &mut self.cx.validator);
        let tests = ids.filter_map(|(at, &id)| Some(test(resolve(id, at, self.cx)?, &[id])));
        self.parts.push(Predicate::any(tests.collect()));
    }

    fn built(&mut self, field: &Option<AnyOf<Name>>) {
        let Some(words) = field else { return };
        let kinds = self.cx.members(|ids| &ids.buildings, words, self.at.field("built"));
        self.parts.push(test(Fact::Built(kinds), words.as_slice()));
    }

    /// Compares a number with bounds.
    fn number(&mut self, key: &str, field: &Option<BoundsDef>, quantity: Quantity) {
        self.parts.extend(field.map(|it| compare(quantity, it, self.at.field(key), self.cx)));
    }

    /// Compares a number with bounds for each id in a map. `resolve` returns an id's number.
    fn numbers(
        &mut self,
        key: &str,
        field: &BTreeMap<Name, BoundsDef>,
        resolve: fn(Name, DocPath<'_>, &mut Compiler) -> Quantity,
    ) {
        let map = self.at.field(key);
        for (&id, &bounds) in field {
            let at = map.field(id.as_str());
            let quantity = resolve(id, at, self.cx);
            self.parts.push(compare(quantity, bounds, at, self.cx));
        }
    }

    /// Compares a number of the subject, which must be of one of the `kinds`, with bounds.
    fn subject_number(&mut self, key: &str, field: &Option<BoundsDef>, kinds: &[SubjectKind], quantity: Quantity) {
        if self.of_subject(key, field, kinds).is_some() {
            self.number(key, field, quantity);
        }
    }

    fn rating(&mut self, field: &Option<BoundsDef>) {
        self.number("rating", field, Quantity::Rating);
        if self.cx.is_rating && field.is_some() {
            self.cx.validator.report(self.at.field("rating"), "the rating can't depend on itself");
        }
    }

    fn every(&mut self, field: &Option<Name>) {
        let Some(word) = *field else { return };
        let is_permanent = |_, it: &Entry| {
            ["land", "skill", "project", "milestone", "zombie", "mutation", "target", "dungeon"].contains(&it.kind)
        };
        let entries = self.cx.entries_matching(word, is_permanent, &[], self.at.field("every"));
        self.parts.push(test(Fact::Every(entries), &[word]));
    }

    #[deny(unused_variables)]
    fn battle(&mut self, field: &Option<BattleDef>) {
        let (Some(BattleDef { against, squad, kinds, losses }), at) = (field, self.at.field("battle")) else { return };
        if let Some(words) = against {
            let members = self.cx.members(|ids| &ids.targets, words, at.field("against"));
            let targets = members.into_iter().map(|it| self.cx.ids.targets[it]).collect();
            self.parts.push(test(Fact::Against(targets), words.as_slice()));
        }
        let counts = [
            ("squad", squad, Quantity::Squad),
            ("kinds", kinds, Quantity::Kinds),
            ("losses", losses, Quantity::Losses),
        ];
        for (key, bounds, quantity) in counts {
            self.parts.extend(bounds.map(|it| compare(quantity, it, at.field(key), self.cx)));
        }
    }

    fn discovered(&mut self, field: &Option<AnyOf<Name>>) {
        let (Some(words), list) = (field, self.at.field("discovered")) else { return };
        let mut entries = Vec::new();
        for (at, &word) in words.each(&list, &mut self.cx.validator) {
            entries.extend(self.cx.entries_matching(word, |_, it| it.holder == Holder::Zombie, &[], at));
        }
        self.parts.push(test(Fact::Discovered(entries), words.as_slice()));
    }

    #[deny(unused_variables)]
    fn count(&mut self, key: &str, field: &Option<CountDef>, kind: SubjectKind) {
        let (&Some(CountDef { ref that, at_least, at_most, above, below }), at) = (field, self.at.field(key)) else {
            return;
        };
        let that = self.cx.condition(that.as_deref(), kind, at.field("that"));
        if that.any_test(|test| matches!(test.fact, Fact::Count(..))) {
            self.cx.validator.report(at.field("that"), "a count can't be part of another; write the two side by side");
        }
        let bounds = Bounds::compile(BoundsDef { at_least, at_most, above, below }, at, &mut self.cx.validator);
        self.parts.push(test(Fact::Count(kind, Box::new(that), bounds), &[]));
    }

    fn necromancer_within(&mut self, field: &Option<u8>) {
        let Some(&tiles) = self.of_subject("necromancerWithin", field, PLACED) else { return };
        self.parts.push(test(Fact::NecromancerWithin(tiles.into()), &[]));
    }

    fn is(&mut self, field: &Option<AnyOf<Name>>) {
        let kinds = [SubjectKind::Goods, SubjectKind::Building, SubjectKind::Crop, SubjectKind::Zombie];
        let (Some(words), list) = (self.of_subject("is", field, &kinds), self.at.field("is")) else { return };
        let words = words.each(&list, &mut self.cx.validator);
        let tests = words.map(|(at, &word)| test(self.context.word(word, at, self.cx), &[word]));
        self.parts.push(Predicate::any(tests.collect()));
    }

    fn near(&mut self, field: &Option<NearDef>) {
        let Some(NearDef { is, within }) = self.of_subject("near", field, PLACED) else { return };
        let kinds = self.cx.members(|ids| &ids.buildings, is, self.at.field("near").field("is"));
        self.parts.push(test(Fact::Near(kinds, (*within).into()), is.as_slice()));
    }

    fn on(&mut self, field: &Option<AnyOf<Name>>) {
        let Some(words) = self.of_subject("on", field, PLACED) else { return };
        let lands = self.cx.members(|ids| &ids.lands, words, self.at.field("on"));
        self.parts.push(test(Fact::On(lands), words.as_slice()));
    }
}

fn compare(quantity: Quantity, def: BoundsDef, at: DocPath<'_>, cx: &mut Compiler) -> Condition {
    let bounds = Bounds::compile(def, at, &mut cx.validator);
    test(Fact::Compare(quantity, bounds), &[])
}
