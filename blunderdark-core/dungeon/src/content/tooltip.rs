//! Describes rules in English. The text is generated from the compiled rule, so the two can't disagree.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Bounds, Index, Predicate},
    values::{Amount, Name, Percent, prose},
};

use crate::{
    content::Content,
    ids::kind,
    rules::{
        condition::{Condition, Measure, Test},
        effect::{DungeonEffect, Effect, InhabitantEffect, RoomEffect},
        outcome::Stage,
        rule::Rule,
        scope::{Area, Scope},
        tags::HolderKind,
    },
};

/// A noun phrase in two parts, so that an area can go between them: `working Shadow Library` and
/// ` with Forbidden Tomes`.
struct Phrase {
    noun: String,
    clause: String,
}

impl Content {
    pub(crate) fn tooltip(&self, rule: &Rule) -> String {
        let mut clauses: Vec<String> = Vec::new();
        clauses.extend(rule.trigger.describe(&self.calendar));
        clauses.extend((!rule.condition.is_always()).then(|| format!("if {}", self.describe(&rule.condition))));
        clauses.extend(rule.odds.map(|odds| format!("with a {} chance", odds.chance)));
        let per = rule.per.as_ref().map(|per| format!(" for {}", self.describe_each(per))).unwrap_or_default();
        clauses
            .extend((!rule.cost.is_empty()).then(|| format!("for {}{per}", rule.cost.describe(&self.ids.resources))));

        clauses.extend(rule.takes_prisoner.then(|| "for a prisoner".into()));
        let modifiers = rule
            .modifiers
            .iter()
            .map(|modifier| modifier.stat.describe(modifier.amount, &self.calendar, &self.resources));
        let mut what =
            prose::list(modifiers.chain(rule.effects.iter().map(|effect| self.describe_effect(effect))), "and");
        if !rule.purchase_tags.is_empty() {
            what += &format!(" for what is {}", prose::list(&rule.purchase_tags, "or"));
        }
        what.extend(rule.to.as_ref().map(|to| format!(" to {}", self.describe_each(to))));
        what.extend(rule.cost.is_empty().then_some(per));
        what.extend(
            rule.per_stock.map(|it| {
                format!(" for each {} {} (up to {} times)", it.each, self.resources[it.resource].title, it.max)
            }),
        );
        what.extend(rule.per_floor_below.map(|floor| format!(" for each floor below {floor}")));
        clauses.extend((!what.is_empty()).then_some(what));
        clauses.extend(
            (!rule.otherwise.is_empty())
                .then(|| format!("or if that can't be paid, {}", self.describe_effects(&rule.otherwise))),
        );

        clauses.extend(rule.cooldown.map(|rest| format!("at most once in {}", self.calendar.span(rest))));
        clauses.extend(rule.stack.map(|_| "not stacking with its like".into()));
        clauses.extend(rule.switch.map(|_| "while switched on".into()));
        clauses.join(", ")
    }

    pub(crate) fn describe(&self, condition: &Condition) -> String {
        condition.describe(&|test, negated| self.describe_test(test, negated))
    }

    pub(crate) fn describe_test(&self, test: &Test, negated: bool) -> String {
        let is = if negated { "is not" } else { "is" };
        match test {
            &Test::Is(holder_kind, tags) => {
                let names = || self.tag_tables.of(holder_kind).names_in(tags);
                match names().map(|name| self.upgrade_title(holder_kind, &name)).collect::<Option<Vec<_>>>() {
                    Some(titles) => format!("it has {}{}", if negated { "no " } else { "" }, prose::list(titles, "or")),
                    None => format!("it {is} {}", prose::list(names(), "or")),
                }
            }
            Test::Room(room) => {
                let Phrase { noun, clause } = self.phrase(HolderKind::Room, room, false);
                format!("it {is} in {}{clause}", prose::with_article(&noun))
            }
            Test::Count(scope, Bounds::AT_LEAST_ONE) if negated => {
                format!("there is no {}", self.describe_scope(scope, false))
            }
            Test::Count(scope, Bounds::AT_LEAST_ONE) if scope.others => {
                format!("there is an{}", self.describe_scope(scope, false))
            }
            Test::Count(scope, Bounds::AT_LEAST_ONE) => {
                format!("there is {}", prose::with_article(&self.describe_scope(scope, false)))
            }
            Test::Count(scope, bounds) => format!("the number of {} {is} {bounds}", self.describe_scope(scope, true)),
            &Test::Phase(phase) => format!("it {is} {}", self.calendar.phases[phase]),
            &Test::Season(season) => format!("the season {is} {}", self.calendar.seasons[season].title()),
            &Test::Event(event) => format!("{} {is} under way", self.entries[self.events[event].entry].title),
            &Test::Researched(project) => {
                format!("{} {is} researched", self.entries[self.projects[project].entry].title)
            }
            &Test::Reached(milestone) => format!("{} {is} reached", self.milestones[milestone].title),
            Test::Foe(name) => format!("{} {is} there", prose::with_article(name.as_str())),
            Test::Invasion(Stage::Coming) => format!("an invasion {is} coming"),
            Test::Invasion(Stage::UnderWay) => format!("an invasion {is} under way"),
            Test::Outcome(fact) => format!("it {is} so that {fact}"),
            &Test::Compare(measure, bounds) => {
                let what = match measure {
                    Measure::Stock(it) | Measure::SampledStock(it) => {
                        format!("the stock of {}", self.resources[it].title)
                    }
                    Measure::Earned(it) => format!("the total of {} earned", self.resources[it].title),
                    Measure::Lead(of, over) => {
                        format!("{} less {}", self.resources[of].title, self.resources[over].title)
                    }
                    Measure::Fullness(it) => {
                        format!("the percentage of the store of {} that is full", self.resources[it].title)
                    }
                    Measure::Day => "the day".into(),
                    Measure::AltarLevel => "the Altar's level".into(),
                    Measure::Depth => "its floor".into(),
                    Measure::Fear => "the fear there".into(),
                    Measure::UnfedHours => "its number of unfed hours".into(),
                    Measure::Stacks(it) => format!("its number of stacks of {}", self.title(self.statuses[it].entry)),
                    Measure::Floors => "the number of floors".into(),
                    Measure::Hybrids => "the number of kinds of hybrid made".into(),
                    Measure::Prisoners => "the number of prisoners".into(),
                    Measure::Damage => "the percentage of damage there".into(),
                    Measure::Vacancies => "the number of free slots there".into(),
                    Measure::Traps => "the number of traps there".into(),
                    Measure::FromEntrance => "the number of doors from the entrance".into(),
                    Measure::OffCentre => "the distance from the middle of the floor".into(),
                    Measure::Wounds => "the percentage of its health lost".into(),
                    Measure::Foes => "the number of invaders there".into(),
                };
                format!("{what} {is} {bounds}")
            }
        }
    }

    /// Describes the rooms or inhabitants that pass a filter. Kinds become the noun, and tags and states its
    /// adjectives. Upgrades, and any test other than `is`, go in the clause that follows.
    fn phrase(&self, member_kind: HolderKind, filter: &Condition, is_plural: bool) -> Phrase {
        let (mut adjectives, mut kinds, mut clause, mut rest) = (String::new(), None, String::new(), Vec::new());
        let number = |noun: &str| if is_plural { prose::plural(noun) } else { noun.into() };
        for part in filter.conjuncts() {
            let &Predicate::Test(Test::Is(_, tags)) = part else {
                rest.push(part.clone());
                continue;
            };
            let names: Vec<Name> = self.tag_tables.of(member_kind).names_in(tags).collect();
            let titles = |title: &dyn Fn(&Name) -> Option<String>| {
                names.iter().map(title).collect::<Option<Vec<_>>>().map(|titles| prose::list(titles, "or"))
            };
            if let (None, Some(titles)) = (&kinds, titles(&|name| self.kind_title(member_kind, name).map(number))) {
                kinds = Some(titles);
            } else if let Some(titles) = titles(&|name| self.upgrade_title(member_kind, name).map(String::from)) {
                clause += &format!(" with {titles}");
            } else {
                adjectives += &format!("{} ", prose::list(names, "or"));
            }
        }
        clause.extend((!rest.is_empty()).then(|| format!(" (where {})", self.describe(&Predicate::all(rest)))));
        let noun = kinds.unwrap_or_else(|| number(if member_kind == HolderKind::Room { "room" } else { "inhabitant" }));
        Phrase { noun: adjectives + &noun, clause }
    }

    fn upgrade_title(&self, holder_kind: HolderKind, name: &Name) -> Option<&str> {
        self.upgrades.iter().find(|it| holder_kind == HolderKind::Room && it.id == *name).map(|it| self.title(it.entry))
    }

    fn kind_title(&self, holder_kind: HolderKind, id: &Name) -> Option<&str> {
        Some(self.title(match holder_kind {
            HolderKind::Room => self.rooms[self.ids.rooms.find(id)?].entry,
            HolderKind::Inhabitant | HolderKind::Dungeon => self.species[self.ids.species.find(id)?].entry,
        }))
    }

    /// Describes a scope, such as `other Goblin here` or `kinds of room next door`.
    fn describe_scope(&self, scope: &Scope, is_plural: bool) -> String {
        let Phrase { noun, clause } = self.phrase(scope.member_kind, &scope.filter, is_plural && !scope.distinct);
        let other = if scope.others { "other " } else { "" };
        let kind = match (scope.distinct, is_plural) {
            (false, _) => "",
            (true, false) => "kind of ",
            (true, true) => "kinds of ",
        };
        let area = match scope.area {
            Area::Here => "here".into(),
            Area::Adjacent => "next door".into(),
            Area::Nearby => "here or next door".into(),
            Area::Within(steps) => format!("within {steps}"),
            Area::Connected => "through a door".into(),
            Area::Floor => "on this floor".into(),
            Area::Dungeon => "in the dungeon".into(),
            Area::Newborn => "just spawned".into(),
        };
        let mut limit = scope
            .max
            .map(|max| format!(" (up to {max}{})", if scope.is_random { ", at random" } else { "" }))
            .unwrap_or_default();
        limit.extend(scope.one_a_floor.then_some(" (one a floor)"));
        format!("{other}{kind}{noun} {area}{clause}{limit}")
    }

    fn describe_each(&self, scope: &Scope) -> String {
        format!("{} {}", if scope.area == Area::Newborn { "the" } else { "each" }, self.describe_scope(scope, false))
    }

    fn describe_effects(&self, effects: &[Effect]) -> String {
        if effects.is_empty() {
            "nothing".into()
        } else {
            prose::list(effects.iter().map(|it| self.describe_effect(it)), "and")
        }
    }

    fn describe_status(&self, status: Index<kind::Status>) -> String {
        let status = &self.statuses[status];
        let lasts = status.duration.map(|duration| format!(" for {}", self.calendar.span(duration)));
        format!("{}{}", self.title(status.entry), lasts.unwrap_or_default())
    }

    fn describe_effect(&self, effect: &Effect) -> String {
        let resources = &self.ids.resources;
        let kinds = |kinds: &[Index<kind::Species>]| {
            prose::list(kinds.iter().map(|&it| self.title(self.species[it].entry)), "or")
        };
        match *effect {
            Effect::Dungeon(DungeonEffect::Make(ref made)) => format!("make {}", made.describe(resources)),
            Effect::Dungeon(DungeonEffect::Gain(ref gain)) => format!("gain {}", gain.describe(resources)),
            Effect::Dungeon(DungeonEffect::Lose(ref loss)) => format!("lose {}", loss.describe(resources)),
            Effect::Dungeon(DungeonEffect::Plunder(ref shares)) => {
                let shares =
                    shares.iter().map(|(it, share)| format!("{} of {}", Percent(share), self.resources[it].title));
                format!("lose {}", prose::list(shares, "and"))
            }
            Effect::Room(RoomEffect::Status(status)) | Effect::Inhabitant(InhabitantEffect::Status(status)) => {
                format!("give {}", self.describe_status(status))
            }
            Effect::Room(RoomEffect::Cure(status)) | Effect::Inhabitant(InhabitantEffect::Cure(status)) => {
                format!("end {}", self.title(self.statuses[status].entry))
            }
            Effect::Dungeon(DungeonEffect::Spawn(ref species, None)) => format!("spawn one {}", kinds(species)),
            Effect::Dungeon(DungeonEffect::Spawn(ref species, Some(status))) => {
                format!("bring one {}, {}", kinds(species), self.describe_status(status))
            }
            Effect::Inhabitant(InhabitantEffect::Transform(ref into)) => format!("turn into {}", kinds(into)),
            Effect::Inhabitant(InhabitantEffect::Remove) => "bring death".into(),
            Effect::Inhabitant(InhabitantEffect::Leave) => "leave the dungeon, unless loyal".into(),
            Effect::Inhabitant(InhabitantEffect::Vanish) => "leave the dungeon".into(),
            Effect::Inhabitant(InhabitantEffect::Unassign) => "abandon the post".into(),
            Effect::Inhabitant(InhabitantEffect::Send(Some(name))) => format!("go to the nearest {}", name.title()),
            Effect::Inhabitant(InhabitantEffect::Send(None)) => "go to a room at random".into(),
            Effect::Inhabitant(InhabitantEffect::Feed) => "count as fed".into(),
            Effect::Inhabitant(InhabitantEffect::Heal(share)) => format!("restore {share} of health"),
            Effect::Room(RoomEffect::Damage(share)) => format!("do {share} damage to the room"),
            Effect::Room(RoomEffect::Repair(share)) => format!("mend {share} of the room"),
            Effect::Room(RoomEffect::Install(feature)) => format!("add {}", self.title(self.upgrades[feature].entry)),
            Effect::Room(RoomEffect::Strip(name)) => format!("take away one {}", name.title()),
            Effect::Room(RoomEffect::Collapse) => "bring it down".into(),
            Effect::Room(RoomEffect::Spread(terrain)) => {
                format!("spread {} to the next floor", self.title(self.terrains[terrain].entry))
            }
            Effect::Room(RoomEffect::Trap(kind)) => format!("make {}", prose::with_article(&self.traps[kind].title)),
            Effect::Room(RoomEffect::Rearm) => "give worn traps a use back".into(),
            Effect::Dungeon(DungeonEffect::Event(event)) => format!("bring {}", self.title(self.events[event].entry)),
            Effect::Dungeon(DungeonEffect::End(event)) => format!("end {}", self.title(self.events[event].entry)),
            Effect::Dungeon(DungeonEffect::Reach(milestone)) => format!("reach {}", self.milestones[milestone].title),
            Effect::Dungeon(DungeonEffect::Discover(ref projects)) => {
                format!(
                    "discover {}",
                    prose::list(projects.iter().map(|&it| self.title(self.projects[it].entry)), "or")
                )
            }
            Effect::Dungeon(DungeonEffect::Invade(kind)) => {
                format!("bring an invasion ({})", self.title(self.invasions[kind].entry))
            }
            Effect::Dungeon(DungeonEffect::CallOff) => "call the invasion off".into(),
            Effect::Room(RoomEffect::Afflict(with, targets)) => {
                let whom = targets.map_or("every invader".into(), |count| format!("the first {count} of the invaders"));
                format!("make {whom} there {} for {} turns", self.afflictions[with].title, self.afflictions[with].turns)
            }
            Effect::Room(RoomEffect::Smite(damage, None)) => format!("do {damage} damage to every invader there"),
            Effect::Room(RoomEffect::Smite(damage, Some(targets))) => {
                format!("do {damage} damage to up to {targets} of the invaders there")
            }
            Effect::Room(RoomEffect::Slay(name)) => format!("slay one {name}"),
            Effect::Room(RoomEffect::Capture(name)) => format!("capture one {name}"),
            Effect::Room(RoomEffect::Demoralize(morale)) => format!("cost the invaders {morale} morale"),
            Effect::Dungeon(DungeonEffect::Ransom) => "gain the prisoner's ransom".into(),
            Effect::Dungeon(DungeonEffect::Release) => "free all prisoners".into(),
            Effect::OneOf(ref branches) => {
                let total = branches.iter().map(|branch| branch.weight).sum();
                let options = branches.iter().map(|branch| {
                    let share = Percent(Amount::product([Amount::whole(branch.weight.into())], total));
                    let mut text = self.describe_effects(&branch.effects);
                    text.extend((!branch.cost.is_empty()).then(|| format!(" for {}", branch.cost.describe(resources))));
                    text.extend(
                        (!branch.condition.is_always()).then(|| format!(" if {}", self.describe(&branch.condition))),
                    );
                    format!("{text} ({share:.1})")
                });
                format!("either {}", prose::list(options, "or"))
            }
        }
    }
}
