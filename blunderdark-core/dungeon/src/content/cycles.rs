//! Finds cycles in the game data: prerequisites that depend on each other, and rules that trigger each other.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, PathStep, Predicate, Validator},
    simulation::graph,
    values::{Amount, Name},
};

use crate::{
    content::Content,
    ids::kind,
    rules::{
        condition::{Condition, Measure, Test},
        effect_analysis::Consequence,
        entry::Entry,
        rule::Rule,
        tags::{HolderKind, Tags},
        trigger::Trigger,
    },
};

/// Formats a cycle for a message, as `a -> b -> a`.
fn chain(cycle: &[usize], name: impl Fn(usize) -> String) -> String {
    cycle.iter().chain(cycle.first()).map(|&node| name(node)).collect::<Vec<_>>().join(" -> ")
}

/// Reports each cycle of rules that could trigger each other without end.
pub(super) fn check_triggers(content: &Content, validator: &mut Validator) {
    // An entry lists only the rules of this pace, and a cycle at any pace is a problem.
    let mut start_rules = vec![Vec::new(); content.entries.len()];
    for (index, rule) in content.rules.iter().enumerate().filter(|it| it.1.trigger == Trigger::Start) {
        start_rules[rule.entry.as_usize()].push(index);
    }
    let starts = |entry: Index<Entry>| start_rules[entry.as_usize()].clone();
    let [deaths, spawnings] = [Trigger::Death, Trigger::Spawn]
        .map(|trigger| Vec::from_iter((0..content.rules.len()).filter(|&rule| content.rules[rule].trigger == trigger)));
    let held_by = |rules: &[usize], holder_kind: HolderKind| {
        Vec::from_iter(
            rules.iter().copied().filter(|&rule| content.entries[content.rules[rule].entry].holder_kind == holder_kind),
        )
    };
    let arrivals = |kinds: &[Index<kind::Species>]| {
        kinds.iter().flat_map(|&it| starts(content.species[it].entry)).collect::<Vec<_>>()
    };
    let edges = content.rules.iter().map(|rule| {
        // Only a rule that another can set off can be part of a cycle.
        if !matches!(rule.trigger, Trigger::Start | Trigger::Death | Trigger::Spawn) {
            return Vec::new();
        }
        let started = rule.consequences().into_iter().flat_map(|consequence| match consequence {
            Consequence::Status(status) => starts(content.statuses[status].entry),
            Consequence::Event(event) => starts(content.events[event].entry),
            Consequence::Feature(feature) => starts(content.upgrades[feature].entry),
            Consequence::Transform(kinds) => arrivals(kinds),
            Consequence::Death => held_by(&deaths, HolderKind::Inhabitant),
            Consequence::Spawn(species) => {
                [arrivals(species), held_by(&spawnings, content.entries[rule.entry].holder_kind)].concat()
            }
            // A project is finished only once, and an invasion never starts in the moment that brings it.
            Consequence::Projects(_) | Consequence::Invasion(_) => Vec::new(),
            Consequence::Resources(_) | Consequence::Trap(_) | Consequence::Milestone(_) => Vec::new(),
        });
        started.collect()
    });
    for cycle in graph::cycles(&edges.collect::<Vec<_>>()) {
        let chain = chain(&cycle, |rule| content.rules[rule].full_id.to_string());
        validator.report_at(
            content.rules[cycle[0]].path.clone(),
            format!("these rules start each other in a cycle: {chain}"),
        );
    }
}

/// Reports deadlocks among prerequisites, and fills in each project's `unlocks`.
pub(super) fn link_prerequisites(content: &mut Content, validator: &mut Validator) {
    let prerequisites = PrerequisiteGraph::of(content);
    let (nodes, nothing) = (prerequisites.nodes(), Predicate::default());
    let needs = Vec::from_iter(nodes.iter().map(|node| node.as_ref().map_or(&nothing, |it| &it.needs)));
    for cycle in graph::deadlocks(&needs) {
        let chain = chain(&cycle, |node| nodes[node].as_ref().map(|node| node.id.to_string()).unwrap_or_default());
        let path = nodes[cycle[0]].as_ref().map_or_else(Vec::new, |&Node { location: (path, key), .. }| {
            [path, &[PathStep::Field(key.into())]].concat()
        });
        validator.report_at(path, format!("these prerequisites form a cycle, so none can ever be met: {chain}"));
    }
    let mut unlocks = vec![None; nodes.len()];
    content.projects.iter().for_each(|project| unlocks[project.entry.as_usize()] = Some(Vec::new()));
    let mut link = |id: Name, needs: &Predicate<usize>| {
        needs.each_test(&mut |&need| unlocks[need].iter_mut().for_each(|unlocked| unlocked.push(id)));
    };
    nodes.iter().flatten().for_each(|node| link(node.id, &node.needs));
    for (id, room) in content.ids.rooms.iter().zip(&content.rooms) {
        for unless in room.limits.iter().filter_map(|limit| limit.unless.as_ref()) {
            link(id, &prerequisites.needs_of(unless));
        }
    }
    for project in content.projects.iter_mut() {
        project.unlocks = unlocks[project.entry.as_usize()].take().unwrap_or_default();
        project.unlocks.sort_unstable();
        project.unlocks.dedup();
    }
}

/// An entry or a milestone that has prerequisites.
struct Node<'a> {
    id: Name,
    /// The path of the definition, and the name of its field that lists the prerequisites.
    location: (&'a [PathStep], &'static str),
    /// The prerequisites, as a predicate over the indices of other nodes.
    needs: Predicate<usize>,
}

/// Builds the graph of which entries and milestones must be had before which others.
struct PrerequisiteGraph<'a> {
    content: &'a Content,
    /// The tags, holder kind and index of each entry that an `is` condition can match.
    tagged: Vec<(Tags, HolderKind, usize)>,
}

impl<'a> PrerequisiteGraph<'a> {
    fn of(content: &'a Content) -> Self {
        let entries = content.entries.iter().enumerate().filter(|(_, it)| it.tags != Tags::NONE);
        Self { content, tagged: entries.map(|(index, it)| (it.tags, it.holder_kind, index)).collect() }
    }

    /// Returns a slot for each entry, followed by one for each milestone. A slot is `None` if it can have no
    /// prerequisites.
    fn nodes(&self) -> Vec<Option<Node<'a>>> {
        let content = self.content;
        let mut nodes: Vec<Option<Node<'_>>> = content.entries.iter().map(|_| None).collect();
        let node = |id, path, key, needs| Some(Node { id, location: (path, key), needs });
        for (index, room) in content.ids.rooms.indices().zip(&content.rooms) {
            if index != content.start.altar {
                let needs = self.needs_of(&room.requires);
                nodes[room.entry.as_usize()] = node(content.ids.rooms[index], &room.path, "requires", needs);
            }
            for upgrade in room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]) {
                let needs =
                    Predicate::All(vec![Predicate::Test(room.entry.as_usize()), self.needs_of(&upgrade.requires)]);
                nodes[upgrade.entry.as_usize()] = node(upgrade.id, &upgrade.path, "requires", needs);
            }
        }
        // A species or a milestone that some rule gives can be had without meeting its prerequisites.
        let mut given = Vec::from_iter(content.start.inhabitants.iter().map(|&(species, _)| species));
        let mut given_milestones = Vec::new();
        for consequence in content.rules.iter().flat_map(Rule::consequences) {
            match consequence {
                Consequence::Spawn(species) | Consequence::Transform(species) => given.extend(species),
                Consequence::Milestone(milestone) => given_milestones.push(content.ids.milestones[milestone]),
                Consequence::Resources(_) | Consequence::Status(_) | Consequence::Death | Consequence::Feature(_) => {}
                Consequence::Trap(_) | Consequence::Event(_) | Consequence::Projects(_) | Consequence::Invasion(_) => {}
            }
        }
        for (index, species) in content.ids.species.indices().zip(&content.species) {
            if species.recipes.is_empty() && !given.contains(&index) {
                let needs = self.needs_of(&species.requires);
                nodes[species.entry.as_usize()] = node(content.ids.species[index], &species.path, "requires", needs);
            }
        }
        for feature in content.upgrades.iter().filter(|upgrade| upgrade.feature.is_some()) {
            nodes[feature.entry.as_usize()] =
                node(feature.id, &feature.path, "requires", self.needs_of(&feature.requires));
        }
        for (id, project) in content.ids.projects.iter().zip(&content.projects) {
            let needs = Predicate::All(vec![self.needs_of(&content.study.requires), self.needs_of(&project.requires)]);
            nodes[project.entry.as_usize()] = node(id, &project.path, "requires", needs);
        }
        for (id, milestone) in content.ids.milestones.iter().zip(&content.milestones) {
            let when = milestone.when.as_ref().filter(|_| !given_milestones.contains(&id));
            nodes.push(when.and_then(|when| node(id, &milestone.path, "when", self.needs_of(when))));
        }
        nodes
    }

    /// Translates a condition into the nodes that must be had before the condition can hold.
    fn needs_of(&self, condition: &Condition) -> Predicate<usize> {
        let content = self.content;
        let any_of = |entries: &mut dyn Iterator<Item = usize>| Predicate::Any(entries.map(Predicate::Test).collect());
        condition.prerequisites(&|test| match test {
            &Test::Researched(project) => Predicate::Test(content.projects[project].entry.as_usize()),
            &Test::Reached(milestone) => Predicate::Test(content.entries.len() + milestone.as_usize()),
            Test::Count(scope, bounds) if !bounds.contains(Amount::ZERO) => self.needs_of(&scope.filter),
            Test::Room(room) => self.needs_of(room),
            &Test::Is(holder_kind, tags)
                if tags != Tags::NONE && !content.tag_tables.of(holder_kind).has_state(tags) =>
            {
                any_of(&mut self.tagged.iter().filter(|it| it.0.intersects(tags) && it.1 == holder_kind).map(|it| it.2))
            }
            Test::Compare(Measure::AltarLevel, bounds) if bounds.least > Amount::ONE => {
                let upgrades =
                    content.rooms.get(content.start.altar.as_usize()).into_iter().flat_map(|altar| &altar.upgrades);
                any_of(&mut upgrades.map(|&upgrade| content.upgrades[upgrade].entry.as_usize()))
            }
            Test::Count(..)
            | Test::Is(..)
            | Test::Compare(..)
            | Test::Phase(_)
            | Test::Season(_)
            | Test::Event(_)
            | Test::Foe(_)
            | Test::Invasion(_)
            | Test::Outcome(_) => Predicate::default(),
        })
    }
}
