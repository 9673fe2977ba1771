//! The tree of unlocks, as nested lists that mark what the games used.

use maud::{Markup, html};

use super::Section;
use crate::{
    summary::Summary,
    table::Table,
    unlocks::{NodeKind, UnlockNode},
};

/// The most alternatives that are named for one need.
const MAX_CHOICES: usize = 2;
/// A branch deeper than this begins a tree of its own, so that it still fits in a column.
const MAX_DEPTH: usize = 7;

struct Tree<'a> {
    nodes: &'a [UnlockNode],
    /// Each node is drawn under the deepest of the nodes that it needs.
    parents: Vec<Option<usize>>,
    /// Whether any game used each node, if the ruleset traces it.
    used: Vec<Option<bool>>,
}

pub fn section(summary: &Summary, table: &Table) -> Section {
    let plan = &summary.plan;
    let groups = || summary.groups.iter().filter(|it| plan.versions[it.key.version].role.is_under_test());
    let is_used = |node: &UnlockNode| {
        if node.kind == NodeKind::Milestone {
            let measure = format!("reached.{}", node.origin.rsplit('.').next()?);
            return Some(groups().any(|group| group.mean(&measure) > 0.0));
        }
        plan.coverage[0].iter().position(|it| it.origin == node.origin).map(|index| table.used[0][index])
    };
    let tree = Tree {
        nodes: &plan.unlocks,
        parents: parents(&plan.unlocks),
        used: plan.unlocks.iter().map(is_used).collect(),
    };
    let count = |wanted| tree.used.iter().filter(|&&it| it == Some(wanted)).count();
    let title = format!("Tree of unlocks: {} of {} used", count(true), count(true) + count(false));
    let note = "Each entry stands under the last thing that it needs, and `+` names what else it needs. \
        ■ is an asset, ● knowledge and ★ a milestone. Filled marks were used in some game, and hollow ones in none. \
        Entries in italics are not traced.";
    Section {
        drawings: Vec::from_iter((!plan.unlocks.is_empty()).then(|| tree.draw())),
        ..Section::new(title, note, 0)
    }
}

/// Places the nodes in layers: a node is placed once each of its needs has a placed choice. Those in a cycle become
/// roots.
fn parents(nodes: &[UnlockNode]) -> Vec<Option<usize>> {
    let (mut layers, mut depths, mut parents) =
        (vec![None; nodes.len()], vec![0; nodes.len()], vec![None; nodes.len()]);
    for layer in 0..nodes.len() {
        let mut placed = Vec::new();
        for (index, node) in nodes.iter().enumerate().filter(|(index, _)| layers[*index].is_none()) {
            let earliest = |choices: &Vec<usize>| choices.iter().filter_map(|&it| Some((layers[it]?, it))).min();
            if let Some(needs) = node.needs.iter().map(earliest).collect::<Option<Vec<(usize, usize)>>>() {
                // Of needs in the same layer, the first is the most closely related, such as an upgrade's own room.
                placed.push((index, needs.into_iter().rev().max_by_key(|it| it.0).map(|it| it.1)));
            }
        }
        if placed.is_empty() {
            break;
        }
        for (index, parent) in placed {
            (layers[index], parents[index]) = (Some(layer), parent.filter(|&it| depths[it] < MAX_DEPTH));
            depths[index] = parents[index].map_or(0, |it| depths[it] + 1);
        }
    }
    parents
}

impl Tree<'_> {
    fn children(&self, parent: Option<usize>) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&it| self.parents[it] == parent).collect()
    }

    fn draw(&self) -> Markup {
        let (alone, roots): (Vec<_>, Vec<_>) =
            self.children(None).into_iter().partition(|&it| self.children(Some(it)).is_empty());
        html! {
            div.tree {
                ul.roots { @for &root in &roots { (self.branch(root)) } }
                @if !alone.is_empty() {
                    p.note { "These have nothing drawn above or under them:" }
                    ul.alone { @for &node in &alone { (self.branch(node)) } }
                }
            }
        }
    }

    fn branch(&self, index: usize) -> Markup {
        let (node, children) = (&self.nodes[index], self.children(Some(index)));
        let (class, marks) = match node.kind {
            NodeKind::Asset => ("asset", ["□", "■"]),
            NodeKind::Knowledge => ("knowledge", ["○", "●"]),
            NodeKind::Milestone => ("milestone", ["☆", "★"]),
        };
        let state = self.used[index].map_or("untraced", |is_used| if is_used { "used" } else { "unused" });
        let names = |choices: &[usize]| {
            let mut names = Vec::from_iter(choices.iter().take(MAX_CHOICES).map(|&it| self.nodes[it].title.clone()));
            names.extend((choices.len() > MAX_CHOICES).then(|| format!("{} more", choices.len() - MAX_CHOICES)));
            names.join(" or ")
        };
        let ancestors = Vec::from_iter(std::iter::successors(self.parents[index], |&it| self.parents[it]));
        let (mut instead, mut besides) = (Vec::new(), Vec::new());
        for choices in &node.needs {
            let others = Vec::from_iter(choices.iter().copied().filter(|&it| Some(it) != self.parents[index]));
            if others.len() < choices.len() {
                instead.extend((!others.is_empty()).then(|| format!("or from {}", names(&others))));
            } else if !choices.iter().any(|it| ancestors.contains(it)) {
                besides.push(format!("+ {}", names(choices)));
            }
        }
        let others = [instead, besides].concat();
        html! {
            li {
                span class={(class) " " (state)} title=(node.origin) { b { (marks[usize::from(state == "used")]) } "\u{a0}" (node.title) }
                @if !others.is_empty() { " " small { (others.join(" ")) } }
                @if !children.is_empty() { ul { @for &child in &children { (self.branch(child)) } } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_stands_under_its_deepest_need_and_a_cycle_ends_nothing() {
        let node = |needs: &[&[usize]]| UnlockNode {
            origin: String::new(),
            title: String::new(),
            kind: NodeKind::Asset,
            needs: needs.iter().map(|it| it.to_vec()).collect(),
        };
        // 2 needs both 0 and 1, 3 needs either 2 or 0, and 4 and 5 need each other.
        let nodes = [node(&[]), node(&[&[0]]), node(&[&[0], &[1]]), node(&[&[2, 0]]), node(&[&[5]]), node(&[&[4]])];
        assert_eq!(parents(&nodes), [None, Some(0), Some(1), Some(0), None, None]);
    }
}
