//! Puts conditions into words. The text is generated from the compiled condition, so the two can't disagree.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Bounds, Index, Predicate, ResourceKind},
    message,
    text::{Joint, Message, Value, term},
    values::{Amount, Name},
};

use crate::{
    content::Content,
    entries::{Entry, EntryTable, SubjectKind},
    rules::condition::{Condition, Fact, Quantity, Test},
};

/// What one id or tag of a condition stands for.
struct Noun {
    /// The kind of the entries that it selects, or nothing if they are of several kinds.
    kind: &'static str,
    value: Value,
    /// Whether it is the id of one entry.
    is_id: bool,
}

impl Noun {
    /// Whether it takes an article and has a plural, as a Shambler or a village does, and Millbrook or debris does not.
    fn is_countable(&self) -> bool {
        match self.is_id {
            true => matches!(self.kind, "zombie" | "building" | "unit" | "ground" | "seed"),
            false => !matches!(self.kind, "" | "ground" | "quality" | "tier" | "personality" | "weather"),
        }
    }

    /// Whether a subject of this kind can be called by it.
    fn names(&self, subject: SubjectKind) -> bool {
        match subject {
            SubjectKind::Goods => true,
            SubjectKind::Building => self.kind == "building",
            SubjectKind::Zombie => self.kind == "zombie",
            SubjectKind::Farm | SubjectKind::Crop => false,
        }
    }

    fn any(self) -> Value {
        if self.is_countable() { message!(NOUN_ANY, noun = self.value).into() } else { self.value }
    }
}

/// What to call the subject of a condition that asks whether it is an entry of this `kind`.
fn subject(kind: &'static str) -> Message {
    message!(SUBJECT, kind = Value::word(kind))
}

fn entries_of<T>(table: &EntryTable<T>, members: &[Index<T>]) -> Vec<Index<Entry>> {
    members.iter().map(|&it| table.entry(it)).collect()
}

impl Content {
    /// A condition as a message of its own.
    pub(crate) fn requirement(&self, condition: &Condition) -> Message {
        Message::from(self.tell_condition(condition)).named(&self.names)
    }

    /// A part of a condition that does not hold, with the number that it compares, which is `now`. If it `is_listed`
    /// beside other parts, and has parts of its own, it is bracketed.
    pub(crate) fn shortfall(&self, part: &Condition, now: Option<Amount>, is_listed: bool) -> Value {
        let condition = self.tell_condition(part);
        match (part, now) {
            (Predicate::Test(test), Some(now)) if self.item_in_stock(&test.fact).is_none() => {
                message!(CONDITION_NOW, condition, now = Value::rounded(now, 2)).into()
            }
            _ if is_listed && part.tests().len() > 1 => message!(CONDITION_BRACKETED, condition).into(),
            _ => condition,
        }
    }

    pub(super) fn tell_condition(&self, condition: &Condition) -> Value {
        condition.tell(&|test, negated| self.tell_test(test, negated).into())
    }

    /// Splits a condition into what its subject is, such as `a Runner or a Ghoul`, and whatever else it asks.
    pub(super) fn tell_subject(&self, subject: SubjectKind, condition: &Condition) -> (Option<Value>, Condition) {
        let mut parts = condition.conjuncts();
        let found = parts.iter().enumerate().find_map(|(index, part)| Some((index, self.nouns_of(subject, part)?)));
        let what = found.map(|(index, nouns)| {
            parts.remove(index);
            Value::list(Joint::Or, nouns.into_iter().map(Noun::any))
        });
        (what, Predicate::all(parts.into_iter().cloned().collect()))
    }

    /// The nouns of a condition that asks nothing but what its subject is.
    fn nouns_of(&self, subject: SubjectKind, condition: &Condition) -> Option<Vec<Noun>> {
        let parts = if let Predicate::Any(parts) = condition { parts } else { core::slice::from_ref(condition) };
        let noun = |part: &Condition| {
            let Predicate::Test(Test { fact: Fact::Is(entries, _), words }) = part else { return None };
            Some(self.full_noun(entries, *words.first()?)).filter(|noun| noun.names(subject))
        };
        parts.iter().map(noun).collect()
    }

    /// Like [`Content::noun`], but a tag such as `mining` or `highland` says that it is a target's.
    fn full_noun(&self, entries: &[Index<Entry>], word: Name) -> Noun {
        let mut noun = self.noun(entries, word);
        if noun.kind == "target" && !noun.is_id && word != "target" {
            noun.value = message!(NOUN_TARGET, tag = term("tag", word)).into();
        }
        noun
    }

    /// What a `word` stands for, among the `entries` that it and its neighbours select.
    fn noun(&self, entries: &[Index<Entry>], word: Name) -> Noun {
        let all = entries.iter().map(|&it| &self.entries[it]);
        if let Some(entry) = all.clone().find(|it| it.id == word) {
            return Noun { kind: entry.kind, value: entry.label(), is_id: true };
        }
        let kind = all.map(|it| it.kind).reduce(|a, b| if a == b { a } else { "" }).unwrap_or_default();
        let tag = term("tag", word);
        let is_bare = kind.is_empty() || word == kind;
        let value = if is_bare { tag } else { message!(NOUN_TAGGED, kind = Value::word(kind), tag).into() };
        Noun { kind, value, is_id: false }
    }

    /// Some ids and tags, as a list with "or".
    fn tell_any(&self, entries: &[Index<Entry>], words: &[Name]) -> Value {
        Value::list(Joint::Or, words.iter().map(|&word| self.noun(entries, word).any()))
    }

    fn tell_test(&self, Test { fact, words }: &Test, negated: bool) -> Message {
        let (ids, word) = (&self.ids, |kind| Value::list(Joint::Or, words.iter().map(|&id| term(kind, id))));
        if let Some((item, is_wanted)) = self.item_in_stock(fact) {
            return message!(CONDITION_IN_STOCK, negated = negated == is_wanted, item);
        }
        match fact {
            Fact::Phase(_) => message!(CONDITION_PHASE, negated, phase = word("phase")),
            Fact::Season(_) => message!(CONDITION_SEASON, negated, season = word("season")),
            // "A or B is not under way" would say something else.
            Fact::Has(entries) | Fact::Discovered(entries) if negated && words.len() > 1 => {
                self.tell_had(entries, message!(NOUN_NONE, nouns = self.tell_any(entries, words)).into(), false)
            }
            Fact::Has(entries) => self.tell_had(entries, self.tell_any(entries, words), negated),
            Fact::Every(entries) => {
                let noun = Value::list(Joint::And, words.iter().map(|&word| self.full_noun(entries, word).value));
                self.tell_had(entries, message!(NOUN_EVERY, negated, noun).into(), false)
            }
            Fact::Discovered(entries) => message!(CONDITION_DISCOVERED, negated, what = self.tell_any(entries, words)),
            Fact::Built(kinds) => {
                let building = self.tell_any(&entries_of(&ids.buildings, kinds), words);
                match negated && words.len() > 1 {
                    true => {
                        message!(CONDITION_BUILT, negated = false, building = message!(NOUN_NONE, nouns = building))
                    }
                    false => message!(CONDITION_BUILT, negated, building),
                }
            }
            Fact::Against(targets) => {
                let targets = Vec::from_iter(targets.iter().filter_map(|id| ids.targets.find(id)));
                message!(CONDITION_AGAINST, negated, target = self.tell_any(&entries_of(&ids.targets, &targets), words))
            }
            &Fact::Compare(quantity, bounds) => {
                message!(CONDITION_COMPARE, negated, measure = self.tell_quantity(quantity), bounds)
            }
            &Fact::Count(kind, ref that, bounds) if bounds.most < Amount::ONE && !negated => {
                message!(CONDITION_NONE, things = self.tell_counted(kind, that))
            }
            &Fact::Count(kind, ref that, bounds) => {
                let measure = message!(MEASURE_COUNT, things = self.tell_counted(kind, that));
                message!(CONDITION_COMPARE, negated, measure, bounds)
            }
            &Fact::RatingCeiling(least) => {
                let bounds = Bounds { least, ..Bounds::AT_LEAST_ONE };
                message!(CONDITION_COMPARE, negated, measure = message!(MEASURE_RATING), bounds)
            }
            Fact::Is(entries, _) => {
                let what = self.tell_any(entries, words);
                match words.first().map_or("", |&word| self.noun(entries, word).kind) {
                    "status" | "mutation" => message!(CONDITION_HAS, negated, what),
                    "seed" => message!(CONDITION_GROWS_FROM, negated, seed = what),
                    kind => message!(CONDITION_IS, negated, subject = subject(kind), what),
                }
            }
            Fact::State(_) => message!(CONDITION_IS, negated, subject = subject(""), what = word("state")),
            Fact::Doing(_) => message!(CONDITION_DOING, negated, activity = word("activity")),
            Fact::Near(kinds, tiles) => {
                let building = self.tell_any(&entries_of(&ids.buildings, kinds), words);
                message!(CONDITION_NEAR, negated, distance = message!(TILES, count = tiles), building)
            }
            Fact::On(lands) => {
                message!(CONDITION_ON, negated, land = self.tell_any(&entries_of(&ids.lands, lands), words))
            }
            Fact::NecromancerWithin(tiles) => {
                message!(CONDITION_NECROMANCER_WITHIN, negated, distance = message!(TILES, count = tiles))
            }
        }
    }

    /// Says that the farm has `what`, with the verb that suits the kind of its `entries`.
    fn tell_had(&self, entries: &[Index<Entry>], what: Value, negated: bool) -> Message {
        let kind = entries.iter().map(|&it| self.entries[it].kind).reduce(|a, b| if a == b { a } else { "" });
        match kind.unwrap_or_default() {
            "weather" => message!(CONDITION_WEATHER, negated, weather = what),
            "event" => message!(CONDITION_EVENT, negated, event = what),
            "project" => message!(CONDITION_RESEARCHED, negated, project = what),
            "skill" => message!(CONDITION_LEARNT, negated, skill = what),
            "milestone" => message!(CONDITION_REACHED, negated, milestone = what),
            "land" => message!(CONDITION_OWNED, negated, land = what),
            "target" => message!(CONDITION_BEATEN, negated, target = what),
            "dungeon" => message!(CONDITION_CLEARED, negated, dungeon = what),
            "region" => message!(CONDITION_VISITING, negated, region = what),
            "zombie" | "mutation" => message!(CONDITION_DISCOVERED, negated, what),
            _ => message!(CONDITION_WON, negated, what),
        }
    }

    /// The item of which a fact asks only whether there is one, and whether it asks that there is.
    fn item_in_stock(&self, fact: &Fact) -> Option<(Value, bool)> {
        let &Fact::Compare(Quantity::Stock(it), bounds) = fact else { return None };
        let is_wanted = bounds == Bounds::AT_LEAST_ONE;
        let is_simple = is_wanted || bounds.least <= Amount::ZERO && bounds.most < Amount::ONE;
        (is_simple && self.resources[it].kind == ResourceKind::Item).then(|| (self.resource_label(it), is_wanted))
    }

    fn tell_quantity(&self, quantity: Quantity) -> Value {
        Value::from(match quantity {
            Quantity::Level => message!(MEASURE_LEVEL),
            Quantity::Day => message!(MEASURE_DAY),
            Quantity::Stock(it) => match self.resources[it].kind {
                ResourceKind::Currency | ResourceKind::Item => {
                    message!(MEASURE_STOCK, resource = self.resource_label(it))
                }
                ResourceKind::Tally => message!(MEASURE_TALLY, resource = self.resource_label(it)),
                ResourceKind::Reputation => return self.resource_label(it),
            },
            Quantity::Seeds => message!(MEASURE_SEEDS),
            Quantity::Done(deed) => message!(MEASURE_DONE, deed = Value::word(deed.word())),
            Quantity::Ground(it) => message!(MEASURE_GROUND, ground = self.label(&self.ids.covers, it)),
            Quantity::Rating => message!(MEASURE_RATING),
            Quantity::Squad => message!(MEASURE_SQUAD),
            Quantity::Kinds => message!(MEASURE_KINDS),
            Quantity::Losses => message!(MEASURE_LOSSES),
            Quantity::OwnLevel => message!(MEASURE_OWN_LEVEL),
            Quantity::Happiness => message!(MEASURE_HAPPINESS),
            Quantity::Wounds => message!(MEASURE_WOUNDS),
        })
    }

    /// A condition as words that can follow "that are", such as `happy` or `not Gold`, if it has such a form.
    fn tell_adjective(&self, condition: &Condition) -> Option<Value> {
        match condition {
            Predicate::Not(part) if matches!(**part, Predicate::Test(_)) => {
                Some(message!(NOUN_NOT, state = self.tell_adjective(part)?).into())
            }
            Predicate::Any(parts) => {
                let all = parts.iter().map(|part| self.tell_adjective(part)).collect::<Option<Vec<_>>>()?;
                Some(Value::list(Joint::Or, all))
            }
            Predicate::Test(Test { fact: Fact::State(_), words }) => Some(term("state", *words.first()?)),
            Predicate::Test(Test { fact: Fact::Doing(_), words }) => Some(term("activity", *words.first()?)),
            Predicate::Test(Test { fact: Fact::Is(entries, _), words }) => {
                let noun = self.noun(entries, *words.first()?);
                matches!(noun.kind, "quality" | "tier" | "personality").then_some(noun.value)
            }
            Predicate::Test(_) | Predicate::Not(_) | Predicate::All(_) => None,
        }
    }

    /// The subjects of some `kind` that meet a condition, in the plural.
    fn tell_counted(&self, kind: SubjectKind, that: &Condition) -> Value {
        let (mut things, mut states, mut rest) = (None, Vec::new(), Vec::new());
        for part in that.conjuncts() {
            if let (None, Some(nouns)) = (&things, self.nouns_of(kind, part)) {
                things = Some(Value::list(Joint::And, nouns.into_iter().map(|noun| noun.value.plural())));
            } else if let Some(state) = self.tell_adjective(part) {
                states.push(state);
            } else {
                rest.push(part.clone());
            }
        }
        let mut things = things.unwrap_or_else(|| message!(NOUN_ALL, kind = kind.word()).into());
        if !states.is_empty() {
            things = message!(NOUN_IN_STATE, things, state = Value::list(Joint::And, states)).into();
        }
        if !rest.is_empty() {
            things = message!(NOUN_WHERE, things, condition = self.tell_condition(&Predicate::all(rest))).into();
        }
        things
    }
}
