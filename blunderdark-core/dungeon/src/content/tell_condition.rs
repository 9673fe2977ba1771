//! Puts conditions and scopes into words. The text is generated from the compiled rule, so the two can't disagree.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Bounds, Index, Predicate, Resource, ResourceKind},
    message,
    text::{Joint, Message, Tell, Value, term},
    values::Name,
};

use crate::{
    content::Content,
    rules::{
        condition::{Condition, Measure, Test},
        outcome::Stage,
        scope::{Area, Scope},
        tags::{HolderKind, STATES},
    },
};

/// A noun phrase in parts, so that an area can follow its noun: `working Shadow Library`, `Forbidden Tomes`.
struct Phrase {
    noun: Value,
    /// For each test of upgrades, those of which it must have one.
    upgrades: Vec<Value>,
    /// The tests that are not of ids or tags.
    rest: Option<Value>,
}

impl Phrase {
    fn into_value(self) -> Value {
        let with = |noun, upgrades| message!(SCOPE_WITH, noun, upgrades).into();
        let noun = self.upgrades.into_iter().fold(self.noun, with);
        self.rest.into_iter().fold(noun, |noun, condition| message!(SCOPE_WHERE, noun, condition).into())
    }
}

/// Whether a scope is the room that its holder is in, whatever that room is.
fn is_own_room(scope: &Scope) -> bool {
    scope.member_kind == HolderKind::Room
        && matches!(scope.area, Area::Here)
        && scope.filter.is_always()
        && !scope.others
}

impl Content {
    /// A condition as a message of its own.
    pub(crate) fn requirement(&self, condition: &Condition) -> Message {
        self.named(self.tell_condition(condition))
    }

    /// A condition in English, for designers.
    pub(crate) fn describe(&self, condition: &Condition) -> String {
        self.requirement(condition).to_string()
    }

    pub(super) fn tell_condition(&self, condition: &Condition) -> Value {
        if condition.constant_value() == Some(false) {
            return message!(CONDITION_OTHER_PACE).into();
        }
        // A choice among projects can be long, so it has its verb only once.
        let project = |part: &Condition| {
            let &Predicate::Test(Test::Researched(it)) = part else { return None };
            Some(self.label(self.projects[it].entry))
        };
        if let Predicate::Any(parts) = condition
            && let Some(projects) = parts.iter().map(project).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
        {
            return message!(CONDITION_RESEARCHED, negated = false, project = Value::list(Joint::Or, projects)).into();
        }
        condition.tell(&|test, negated| self.tell_test(test, negated).into())
    }

    fn tell_test(&self, test: &Test, negated: bool) -> Message {
        match test {
            &Test::Is(holder_kind, tags) => {
                let names = Vec::from_iter(self.tag_tables.of(holder_kind).names_in(tags));
                match self.upgrades_among(holder_kind, &names) {
                    Some(upgrades) => message!(CONDITION_HAS, negated, upgrades),
                    None => self.tell_is(holder_kind, &names, negated),
                }
            }
            Test::Room(room) => {
                message!(CONDITION_IN, negated, room = self.phrase(HolderKind::Room, room, false).into_value())
            }
            // "There is no room here" would say something else.
            Test::Count(scope, Bounds::AT_LEAST_ONE) if is_own_room(scope) => {
                message!(CONDITION_IN, negated, room = message!(SCOPE_ROOM, plural = false))
            }
            Test::Count(scope, Bounds::AT_LEAST_ONE) if scope.others && !negated => {
                message!(CONDITION_ANOTHER, scope = self.tell_members(scope, false))
            }
            Test::Count(scope, Bounds::AT_LEAST_ONE) => {
                message!(CONDITION_SOME, negated, scope = self.tell_scope(scope, false))
            }
            &Test::Count(ref scope, bounds) => {
                message!(CONDITION_COUNT, negated, scope = self.tell_scope(scope, true), bounds)
            }
            &Test::Phase(it) => message!(CONDITION_PHASE, negated, phase = term("phase", self.calendar.phases[it])),
            &Test::Season(it) => {
                message!(CONDITION_SEASON, negated, season = term("season", self.calendar.seasons[it]))
            }
            &Test::Event(it) => message!(CONDITION_EVENT, negated, event = self.label(self.events[it].entry)),
            &Test::Researched(it) => {
                message!(CONDITION_RESEARCHED, negated, project = self.label(self.projects[it].entry))
            }
            &Test::Reached(it) => {
                message!(CONDITION_REACHED, negated, milestone = term("milestone", self.ids.milestones[it]))
            }
            &Test::Foe(name) => message!(CONDITION_FOE, negated, invader = self.tell_invader(name)),
            Test::Invasion(Stage::Coming) => message!(CONDITION_COMING, negated),
            Test::Invasion(Stage::UnderWay) => message!(CONDITION_INVADED, negated),
            Test::Outcome(fact) => message!(CONDITION_OUTCOME, negated, fact = fact.message()),
            &Test::Compare(measure, bounds) => {
                message!(CONDITION_COMPARE, negated, measure = self.tell_measure(measure), bounds)
            }
        }
    }

    fn tell_is(&self, holder_kind: HolderKind, names: &[Name], negated: bool) -> Message {
        let subject =
            if holder_kind == HolderKind::Room { message!(SUBJECT_ROOM) } else { message!(SUBJECT_INHABITANT) };
        let what = self.any_of(holder_kind, names);
        // A tag may be a noun or an adjective, so only a state can follow "is".
        if names.iter().all(|name| STATES.contains(&name.as_str())) {
            message!(CONDITION_IS, negated, subject, what)
        } else {
            message!(CONDITION_COUNTS_AS, negated, subject, what)
        }
    }

    fn tell_measure(&self, measure: Measure) -> Value {
        let resource = |it: Index<Resource>| term("resource", self.ids.resources[it]);
        Value::from(match measure {
            Measure::Stock(it) | Measure::SampledStock(it) => match self.resources[it].kind {
                ResourceKind::Currency | ResourceKind::Item => message!(MEASURE_STOCK, resource = resource(it)),
                ResourceKind::Tally => message!(MEASURE_TALLY, resource = resource(it)),
                ResourceKind::Reputation => return resource(it),
            },
            Measure::Earned(it) => message!(MEASURE_EARNED, resource = resource(it)),
            Measure::Lead(of, over) => message!(MEASURE_LEAD, resource = resource(of), other = resource(over)),
            Measure::Fullness(it) => message!(MEASURE_FULLNESS, resource = resource(it)),
            Measure::Day => message!(MEASURE_DAY),
            Measure::AltarLevel => message!(MEASURE_ALTAR_LEVEL),
            Measure::Depth => message!(MEASURE_DEPTH),
            Measure::Fear => message!(MEASURE_FEAR),
            Measure::UnfedHours => message!(MEASURE_UNFED_HOURS),
            Measure::Stacks(it) => message!(MEASURE_STACKS, status = self.label(self.statuses[it].entry)),
            Measure::Floors => message!(MEASURE_FLOORS),
            Measure::Hybrids => message!(MEASURE_HYBRIDS),
            Measure::Prisoners => message!(MEASURE_PRISONERS),
            Measure::Damage => message!(MEASURE_DAMAGE),
            Measure::Vacancies => message!(MEASURE_VACANCIES),
            Measure::Traps => message!(MEASURE_TRAPS),
            Measure::FromEntrance => message!(MEASURE_FROM_ENTRANCE),
            Measure::OffCentre => message!(MEASURE_OFF_CENTRE),
            Measure::Wounds => message!(MEASURE_WOUNDS),
            Measure::Foes => message!(MEASURE_FOES),
        })
    }

    /// A class of invader, or the invaders that have a tag.
    pub(super) fn tell_invader(&self, name: Name) -> Value {
        match self.ids.invaders.find(&name) {
            Some(_) => term("invader", name),
            None if name == "invader" => message!(SCOPE_INVADER).into(),
            None => message!(SCOPE_TAGGED, tags = term("tag", name), noun = message!(SCOPE_INVADER)).into(),
        }
    }

    /// A kind of room, or the rooms that have a tag.
    pub(super) fn tell_room(&self, name: Name) -> Value {
        self.kind_named(HolderKind::Room, name).unwrap_or_else(|| {
            let noun = message!(SCOPE_ROOM, plural = false);
            message!(SCOPE_TAGGED, tags = self.any_of(HolderKind::Room, &[name]), noun).into()
        })
    }

    /// The ids and tags that a room or an inhabitant can have, as a list with "or".
    fn any_of(&self, holder_kind: HolderKind, names: &[Name]) -> Value {
        let kinds = match holder_kind {
            HolderKind::Room => "tag|room|upgrade|feature|status|terrain",
            HolderKind::Inhabitant | HolderKind::Dungeon => "tag|inhabitant|role|status",
        };
        Value::list(Joint::Or, names.iter().map(|&name| term(kinds, name)))
    }

    /// Describes the rooms or inhabitants that pass a filter. Kinds become the noun, and tags and states its adjectives.
    fn phrase(&self, member_kind: HolderKind, filter: &Condition, plural: bool) -> Phrase {
        let (mut adjectives, mut kinds, mut upgrades, mut rest) = (Vec::new(), None, Vec::new(), Vec::new());
        for part in filter.conjuncts() {
            let &Predicate::Test(Test::Is(_, tags)) = part else {
                rest.push(part.clone());
                continue;
            };
            let names = Vec::from_iter(self.tag_tables.of(member_kind).names_in(tags));
            let kind = |&name| self.kind_named(member_kind, name).map(|it| if plural { it.plural() } else { it });
            if let (None, Some(all)) = (&kinds, names.iter().map(kind).collect::<Option<Vec<_>>>()) {
                kinds = Some(Value::list(Joint::Or, all));
            } else if let Some(any) = self.upgrades_among(member_kind, &names) {
                upgrades.push(any);
            } else {
                adjectives.push(self.any_of(member_kind, &names));
            }
        }
        let noun = kinds.unwrap_or_else(|| match member_kind {
            HolderKind::Room => message!(SCOPE_ROOM, plural).into(),
            HolderKind::Inhabitant | HolderKind::Dungeon => message!(SCOPE_INHABITANT, plural).into(),
        });
        let noun = adjectives.into_iter().rfold(noun, |noun, tags| message!(SCOPE_TAGGED, tags, noun).into());
        Phrase { noun, upgrades, rest: (!rest.is_empty()).then(|| self.tell_condition(&Predicate::all(rest))) }
    }

    /// The upgrades and features with these ids, as a list with "or", if that is what all of them are.
    fn upgrades_among(&self, holder_kind: HolderKind, names: &[Name]) -> Option<Value> {
        let find = |name: &Name| self.upgrades.iter().find(|it| holder_kind == HolderKind::Room && it.id == *name);
        let labels = names.iter().map(|name| find(name).map(|it| self.label(it.entry)));
        Some(Value::list(Joint::Or, labels.collect::<Option<Vec<_>>>()?))
    }

    fn kind_named(&self, holder_kind: HolderKind, id: Name) -> Option<Value> {
        Some(self.label(match holder_kind {
            HolderKind::Room => self.rooms[self.ids.rooms.find(&id)?].entry,
            HolderKind::Inhabitant | HolderKind::Dungeon => self.species[self.ids.species.find(&id)?].entry,
        }))
    }

    /// Describes a scope, such as `other Goblin here` or `kinds of room next door`.
    pub(super) fn tell_scope(&self, scope: &Scope, plural: bool) -> Value {
        let noun = self.tell_members(scope, plural);
        if scope.others { message!(SCOPE_OTHER, noun).into() } else { noun }
    }

    /// Describes a scope without saying whether it leaves out the holder of the rule.
    fn tell_members(&self, scope: &Scope, plural: bool) -> Value {
        let phrase = self.phrase(scope.member_kind, &scope.filter, plural && !scope.distinct);
        let noun = if scope.distinct { message!(SCOPE_KIND, plural, noun = phrase.noun).into() } else { phrase.noun };
        let placed = match scope.area {
            Area::Here => message!(SCOPE_HERE, noun),
            Area::Adjacent => message!(SCOPE_ADJACENT, noun),
            Area::Nearby => message!(SCOPE_NEARBY, noun),
            Area::Within(steps) => message!(SCOPE_WITHIN, noun, steps),
            Area::Connected => message!(SCOPE_CONNECTED, noun),
            Area::Floor => message!(SCOPE_FLOOR, noun),
            Area::Dungeon => message!(SCOPE_DUNGEON, noun),
            Area::Newborn => message!(SCOPE_NEWBORN, noun),
        };
        let mut noun = Phrase { noun: placed.into(), ..phrase }.into_value();
        if let Some(most) = scope.max {
            noun = message!(SCOPE_MOST, noun, most, random = scope.is_random).into();
        }
        if scope.one_a_floor { message!(SCOPE_ONE_A_FLOOR, noun).into() } else { noun }
    }
}
