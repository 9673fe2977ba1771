//! Records which rules have taken effect, when tracing is on. A triggered rule counts once it does something, and a
//! standing rule counts once the game reads a stat that the rule modified.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, Resource},
    values::Amount,
};

use crate::{
    Command,
    derived::{
        modifiers::{self, Contribution, ModifierTable},
        pricing,
    },
    ids::kind,
    play::{WorldMut, checks},
    rules::{
        rule::Rule,
        stat::{Occasion, Stat},
    },
    state::holder::Subject,
};

pub(super) fn record_rule(world: &mut WorldMut<'_>, rule: Index<Rule>) {
    world.derived.trace.iter_mut().for_each(|trace| trace.rules[rule.as_usize()] = true);
}

fn record_all<'t>(world: &mut WorldMut<'_>, contributions: impl Iterator<Item = &'t Contribution>) {
    if world.derived.trace.is_some() {
        contributions.for_each(|contribution| record_rule(world, contribution.rule));
    }
}

/// Returns the sum of a stat's modifiers, and records the contributing rules in the trace.
pub(super) fn read_stat(world: &mut WorldMut<'_>, table: &ModifierTable, subject: Subject, stat: Stat) -> Amount {
    record_all(world, table.on(subject).iter().filter(|it| it.stat == stat));
    table.sum(subject, stat)
}

/// Reads a stat that acts as a flag, which is set if its sum is positive, and records the contributing rules.
pub(super) fn read_flag(world: &mut WorldMut<'_>, table: &ModifierTable, subject: Subject, stat: Stat) -> bool {
    read_stat(world, table, subject, stat) > Amount::ZERO
}

/// Records the rules that modify a subject's stats for one occasion. Planning is read-only and can't record what it
/// reads, so execution calls this instead.
pub(super) fn record_reads(world: &mut WorldMut<'_>, occasion: Occasion, subject: Subject) {
    if world.derived.trace.is_some() {
        record_all(world, modifiers::modifier_table(world.as_ref(), occasion, [subject]).on(subject).iter());
    }
}

/// Records the rules that modify a defender's combat stats. The stats that move it are recorded only when they do.
pub(super) fn record_fighter(world: &mut WorldMut<'_>, table: &ModifierTable, who: usize) {
    record_all(
        world,
        table.on(Subject::Inhabitant(who)).iter().filter(|it| !matches!(it.stat, Stat::Reinforces | Stat::Teleports)),
    );
}

/// Records the rules that modify a command's price or duration, or whether it is allowed.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub(super) fn record_purchase(world: &mut WorldMut<'_>, command: &Command) {
    let (world_ref, content, ids) = (world.as_ref(), world.content, &world.content.ids);
    let kind = |kind: Index<kind::Room>| content.rooms[kind].entry;
    let room = |name| checks::room_named(world_ref, name).ok().map(|room| kind(world_ref.rooms[room].kind));
    let (purchase, stats): (_, &[Stat]) = match *command {
        Command::Build { kind: id, .. } | Command::Link { kind: id, .. } => (
            ids.rooms.find(&id).map(kind),
            &[Stat::BuildCost, Stat::BuildSpeed, Stat::Groundwork, Stat::RoomLimit, Stat::Forbidden],
        ),
        Command::Hallway { .. } => (Some(kind(content.building.hallway)), &[Stat::BuildCost, Stat::BuildSpeed]),
        Command::Upgrade { room: name, .. } | Command::Install { room: name, .. } => {
            (room(name), &[Stat::BuildSpeed, Stat::UpgradeSpeed])
        }
        Command::Repair(name) => (room(name), &[Stat::BuildSpeed]),
        Command::Recruit { kind, .. } => {
            (ids.species.find(&kind).map(|it| content.species[it].entry), &[Stat::RecruitCost])
        }
        Command::Research(id) => {
            (ids.projects.find(&id).map(|it| content.projects[it].entry), &[Stat::ResearchCost, Stat::ResearchSpeed])
        }
        Command::Wait(_) | Command::Connect(_) | Command::Disconnect(_) | Command::Demolish(_) => return,
        Command::Cancel(_) | Command::Assign { .. } | Command::Unassign(_) | Command::Dismiss(_) => return,
        Command::Prioritize { .. } | Command::Switch { .. } | Command::Use { .. } => return,
        Command::Breed { .. } | Command::Dig(_) | Command::Uninstall { .. } | Command::Craft { .. } => return,
        Command::Fuse { .. } | Command::Place { .. } | Command::Lift { .. } | Command::Rally { .. } => return,
        Command::Surrender => return,
    };
    let modifiers: Vec<_> = purchase
        .iter()
        .flat_map(|&purchase| {
            stats.iter().flat_map(move |&stat| pricing::purchase_modifiers(world_ref, stat, purchase))
        })
        .collect();
    record_all(world, modifiers.iter());
}

/// Records the rules that modify a room's output of a resource.
pub(super) fn record_output(world: &mut WorldMut<'_>, room: usize, resource: Index<Resource>) {
    if world.derived.trace.is_some() {
        let table = modifiers::modifier_table(world.as_ref(), Occasion::Always, [Subject::Room(room)]);
        read_stat(world, &table, Subject::Room(room), Stat::Output(resource));
    }
}
