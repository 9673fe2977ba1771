//! Finds entries that wait for each other, and rules that start each other.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Branching, Index, PathStep, Predicate, Validator},
    simulation::graph,
    values::{Amount, Name},
};

use super::Content;
use crate::{
    content::species::Species,
    rules::{
        aspect::Aspect,
        condition::{Condition, Measure, Test},
        effect::Effect,
        tags::{Bearer, Tags},
        trigger::Trigger,
    },
};

fn chain(cycle: &[usize], name: impl Fn(usize) -> String) -> String {
    cycle.iter().chain(cycle.first()).map(|&node| name(node)).collect::<Vec<_>>().join(" -> ")
}

pub(super) fn check_triggers(content: &Content, validator: &mut Validator) {
    let with_trigger = |aspect: &Aspect, trigger: Trigger| {
        let rules = aspect.triggered.iter().filter(|&&rule| content.rules[rule].trigger == trigger);
        rules.map(|rule| rule.as_usize()).collect::<Vec<_>>()
    };
    let starts = |aspect: Index<Aspect>| with_trigger(&content.aspects[aspect], Trigger::Start);
    let [deaths, spawnings] = [Trigger::Death, Trigger::Spawn]
        .map(|trigger| Vec::from_iter((0..content.rules.len()).filter(|&rule| content.rules[rule].trigger == trigger)));
    let held_by = |rules: &[usize], bearer: Bearer| {
        Vec::from_iter(
            rules.iter().copied().filter(|&rule| content.aspects[content.rules[rule].aspect].bearer == bearer),
        )
    };
    let arrivals =
        |kinds: &[Index<Species>]| kinds.iter().flat_map(|&it| starts(content.species[it].aspect)).collect::<Vec<_>>();
    let edges = content.rules.iter().map(|rule| {
        // Only a rule that another can set off can be part of a cycle.
        if !matches!(rule.trigger, Trigger::Start | Trigger::Death | Trigger::Spawn) {
            return Vec::new();
        }
        let started = rule.possible_effects().into_iter().flat_map(|effect| match effect {
            &Effect::Status(_, status) => starts(content.statuses[status].aspect),
            &Effect::Event(event) => starts(content.events[event].aspect),
            &Effect::Install(feature) => starts(content.upgrades[feature].aspect),
            Effect::Transform(kinds) => arrivals(kinds),
            Effect::Remove => held_by(&deaths, Bearer::Inhabitant),
            Effect::Spawn(brood, status) => {
                let statuses = status.iter().flat_map(|&status| starts(content.statuses[status].aspect));
                statuses
                    .chain(arrivals(brood))
                    .chain(held_by(&spawnings, content.aspects[rule.aspect].bearer))
                    .collect()
            }
            _ => Vec::new(),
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

/// Reports deadlocks among prerequisites, and tells each project what it unlocks.
pub(super) fn link_prerequisites(content: &mut Content, validator: &mut Validator) {
    let web = Web::of(content);
    let (nodes, nothing) = (web.nodes(), Predicate::default());
    let needs = Vec::from_iter(nodes.iter().map(|node| node.as_ref().map_or(&nothing, |it| &it.needs)));
    for cycle in graph::deadlocks(&needs) {
        let chain = chain(&cycle, |node| nodes[node].as_ref().map(|node| node.id.to_string()).unwrap_or_default());
        let path = nodes[cycle[0]].as_ref().map_or_else(Vec::new, |&Node { place: (entry, key), .. }| {
            [entry, &[PathStep::Field(key.into())]].concat()
        });
        validator.report_at(path, format!("these prerequisites form a cycle, so none can ever be met: {chain}"));
    }
    let mut unlocks = vec![None; nodes.len()];
    content.projects.iter().for_each(|project| unlocks[project.aspect.as_usize()] = Some(Vec::new()));
    let mut link = |id: Name, needs: &Predicate<usize>| {
        needs.each_test(&mut |&need| unlocks[need].iter_mut().for_each(|unlocked| unlocked.push(id)));
    };
    nodes.iter().flatten().for_each(|node| link(node.id, &node.needs));
    for (id, room) in content.ids.rooms.iter().zip(&content.rooms) {
        for unless in room.limits.iter().filter_map(|limit| limit.unless.as_ref()) {
            link(id, &web.needs_of(unless));
        }
    }
    for project in &mut content.projects {
        project.unlocks = unlocks[project.aspect.as_usize()].take().unwrap_or_default();
        project.unlocks.sort_unstable();
        project.unlocks.dedup();
    }
}

/// Something that has to be earned.
struct Node<'a> {
    id: Name,
    /// Where its entry is, and the field there that says what it needs.
    place: (&'a [PathStep], &'static str),
    needs: Predicate<usize>,
}

/// What waits for what.
struct Web<'a> {
    content: &'a Content,
    /// The aspects that a condition can ask for by a word, each with its place.
    tagged: Vec<(Tags, Bearer, usize)>,
}

impl<'a> Web<'a> {
    fn of(content: &'a Content) -> Self {
        let aspects = content.aspects.iter().enumerate().filter(|(_, it)| it.tags != Tags::NONE);
        Self { content, tagged: aspects.map(|(place, it)| (it.tags, it.bearer, place)).collect() }
    }

    /// A node for each aspect and then for each milestone. Aspects with no prerequisites of their own have none.
    fn nodes(&self) -> Vec<Option<Node<'a>>> {
        let content = self.content;
        let mut nodes: Vec<Option<Node<'_>>> = content.aspects.iter().map(|_| None).collect();
        let node = |id, path, key, needs| Some(Node { id, place: (path, key), needs });
        for (index, room) in content.ids.rooms.indices().zip(&content.rooms) {
            if index != content.start.altar {
                let needs = self.needs_of(&room.requires);
                nodes[room.aspect.as_usize()] = node(content.ids.rooms[index], &room.path, "requires", needs);
            }
            for upgrade in room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]) {
                let needs =
                    Predicate::All(vec![Predicate::Test(room.aspect.as_usize()), self.needs_of(&upgrade.requires)]);
                nodes[upgrade.aspect.as_usize()] = node(upgrade.id, &upgrade.path, "requires", needs);
            }
        }
        let effects =
            Effect::possible(content.rules.iter().flat_map(|rule| rule.effects.iter().chain(&rule.otherwise)));
        let spawned = effects
            .iter()
            .flat_map(|it| if let Effect::Spawn(brood, _) | Effect::Transform(brood) = it { &brood[..] } else { &[] });
        let given: Vec<_> =
            spawned.copied().chain(content.start.inhabitants.iter().map(|&(species, _)| species)).collect();
        for (index, species) in content.ids.species.indices().zip(&content.species) {
            if species.recipes.is_empty() && !given.contains(&index) {
                let needs = self.needs_of(&species.requires);
                nodes[species.aspect.as_usize()] = node(content.ids.species[index], &species.path, "requires", needs);
            }
        }
        for feature in content.upgrades.iter().filter(|upgrade| upgrade.fitting.is_some()) {
            nodes[feature.aspect.as_usize()] =
                node(feature.id, &feature.path, "requires", self.needs_of(&feature.requires));
        }
        for (id, project) in content.ids.projects.iter().zip(&content.projects) {
            let needs = Predicate::All(vec![self.needs_of(&content.study.requires), self.needs_of(&project.requires)]);
            nodes[project.aspect.as_usize()] = node(id, &project.path, "requires", needs);
        }
        for (id, milestone) in content.ids.milestones.iter().zip(&content.milestones) {
            let is_given =
                effects.iter().any(|it| matches!(it, &&Effect::Reach(it) if content.ids.milestones[it] == id));
            let when = milestone.when.as_ref().filter(|_| !is_given);
            nodes.push(when.and_then(|when| node(id, &milestone.path, "when", self.needs_of(when))));
        }
        nodes
    }

    fn needs_of(&self, condition: &Condition) -> Predicate<usize> {
        let content = self.content;
        let any_of = |aspects: &mut dyn Iterator<Item = usize>| Predicate::Any(aspects.map(Predicate::Test).collect());
        condition.prerequisites(&|test| match test {
            &Test::Researched(project) => Predicate::Test(content.projects[project].aspect.as_usize()),
            &Test::Reached(milestone) => Predicate::Test(content.aspects.len() + milestone.as_usize()),
            Test::Count(scope, bounds) if !bounds.contain(Amount::ZERO) => self.needs_of(&scope.filter),
            Test::Room(room) => self.needs_of(room),
            &Test::Is(bearer, tags) if tags != Tags::NONE && !content.lexicons.of(bearer).has_state(tags) => {
                any_of(&mut self.tagged.iter().filter(|it| it.0.intersects(tags) && it.1 == bearer).map(|it| it.2))
            }
            Test::Compare(Measure::AltarLevel, bounds) if bounds.least > Amount::ONE => {
                let upgrades =
                    content.rooms.get(content.start.altar.as_usize()).into_iter().flat_map(|altar| &altar.upgrades);
                any_of(&mut upgrades.map(|&upgrade| content.upgrades[upgrade].aspect.as_usize()))
            }
            _ => Predicate::default(),
        })
    }
}
