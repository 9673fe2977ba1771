//! Explains in detail why a command is accepted or refused.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, Resource},
    message,
    text::{Tell, text},
    traits::{Breakdown, Reason},
    values::{Amount, Name, Rate},
};

use crate::{
    Command, Refusal,
    derived::pricing,
    play::{abilities, checks, plan},
    query::{explain, progress::Standing},
    rules::{condition::Condition, stat::Stat},
    state::{WorldRef, holder::Subject},
};

pub(super) fn explain_command(world: WorldRef<'_>, command: &Command) -> Breakdown {
    let command = &*command.with_current_ids(world.content, Some(world));
    let plan = plan::plan_command(world, command);
    let summary =
        match plan.as_ref().map_err(Refusal::clone).and_then(|plan| checks::check_affordable(world, &plan.cost)) {
            Ok(()) => Breakdown::told(message!(EXPLAIN_ACCEPTED), text("")),
            Err(refusal) => Breakdown::told(message!(EXPLAIN_REFUSED, code = text(refusal.code())), refusal.message()),
        };
    let topic = |topic: String| explain::explain_topic(world, &topic).ok();
    let breakdown = match plan {
        Ok(plan) => {
            summary.with(plan.cost.iter().map(|it| explain_need(world, it))).with(price_topic(command).and_then(topic))
        }
        Err(Refusal::Locked { .. }) => summary.with(explain_locks(world, command)),
        Err(Refusal::PopulationLimit { .. }) => summary.with(topic("population".into())),
        Err(Refusal::NotWorking { room } | Refusal::Unfinished { room }) => summary.with(topic(room.to_string())),
        Err(Refusal::LimitReached { kind, .. } | Refusal::Forbidden { kind }) => {
            summary.with(explain_limits(world, kind))
        }
        Err(_) => summary,
    };
    breakdown.named(&world.content.names)
}

fn explain_need(world: WorldRef<'_>, (resource, needs): (Index<Resource>, Amount)) -> Breakdown {
    let (has, rate) = (world.treasury.stock(resource, world.now), Rate(world.treasury.rate(resource)));
    let short = (has < needs)
        .then(|| Breakdown::told(message!(EXPLAIN_SHORT_BY), message!(EXPLAIN_SHORTAGE, amount = needs - has, rate)));
    Breakdown::told(explain::resource_term(world, resource), message!(EXPLAIN_NEEDS, needs, has)).with(short)
}

/// Makes a line for each part of each condition that the command requires, saying whether that part holds.
fn explain_locks(world: WorldRef<'_>, command: &Command) -> Vec<Breakdown> {
    let mut parts = Vec::new();
    for (condition, subject, origin) in locks(world, command).unwrap_or_default() {
        parts.extend(condition.conjuncts().into_iter().map(|part| {
            let Standing { met, now, .. } = Standing::of(world, part, subject);
            let verdict = if met { message!(YES) } else { message!(NO) };
            let verdict = now.into_iter().fold(verdict, |verdict, now| message!(EXPLAIN_NOW, verdict, now));
            Breakdown::told(world.content.requirement(part), verdict).with_origin(origin.as_str())
        }));
    }
    parts
}

/// Returns the conditions that a command requires, each with its subject and its path in the game data.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn locks<'a>(world: WorldRef<'a>, command: &Command) -> Option<Vec<(&'a Condition, Subject, String)>> {
    let (content, ids) = (world.content, &world.content.ids);
    let own = |requires, section: &str, id| (requires, Subject::Dungeon, format!("{section}.{id}.requires"));
    let of_rule = |what, id| {
        let (subject, rule) = abilities::rule_named(world, what, id, |rule| rule.trigger.is_player_initiated()).ok()?;
        Some((&content.rules[rule].condition, subject, format!("{}.if", content.rules[rule].origin)))
    };
    Some(match *command {
        Command::Build { kind, .. } | Command::Link { kind, .. } => {
            vec![own(&content.rooms[ids.rooms.find(&kind)?].requires, "rooms", kind)]
        }
        Command::Recruit { kind, .. } => {
            vec![own(&content.species[ids.species.find(&kind)?].requires, "inhabitants", kind)]
        }
        Command::Research(id) => vec![
            (&content.study.requires, Subject::Dungeon, "study.requires".into()),
            own(&content.projects[ids.projects.find(&id)?].requires, "research", id),
        ],
        Command::Upgrade { room, to: id } | Command::Install { room, feature: id } => {
            let room = checks::room_named(world, room).ok()?;
            let (kind, upgrade) =
                (world.rooms[room].kind, &content.upgrades[content.upgrade_or_feature(world.rooms[room].kind, id)?]);
            let section = if upgrade.feature.is_some() {
                "features".into()
            } else {
                format!("rooms.{}.upgradePaths", ids.rooms[kind])
            };
            vec![(&upgrade.requires, Subject::Room(room), format!("{section}.{id}.requires"))]
        }
        Command::Use { what, rule, .. } => vec![of_rule(what, rule)?],
        Command::Craft { room, recipe, .. } => vec![of_rule(Some(room), recipe)?],
        Command::Wait(_) | Command::Hallway { .. } | Command::Connect(_) | Command::Disconnect(_) => return None,
        Command::Repair(_) | Command::Demolish(_) | Command::Cancel(_) | Command::Assign { .. } => return None,
        Command::Unassign(_) | Command::Dismiss(_) | Command::Prioritize { .. } => return None,
        Command::Switch { .. } | Command::Breed { .. } | Command::Dig(_) => return None,
        Command::Uninstall { .. } | Command::Fuse { .. } | Command::Place { .. } => return None,
        Command::Lift { .. } | Command::Rally { .. } | Command::Surrender => return None,
    })
}

/// Lists the limits on a kind of room, and the rules that change those limits or forbid the room.
fn explain_limits(world: WorldRef<'_>, id: Name) -> Vec<Breakdown> {
    let Some(kind) = world.content.ids.rooms.find(&id).map(|kind| &world.content.rooms[kind]) else {
        return Vec::new();
    };
    let limits = kind.limits.iter().enumerate().map(|(index, limit)| {
        let label = match &limit.unless {
            Some(it) => message!(EXPLAIN_LIMIT_UNLESS, condition = world.content.requirement(it)),
            None => message!(EXPLAIN_LIMIT),
        };
        Breakdown::told(label, limit.max).with_origin(format!("rooms.{id}.limits.{index}"))
    });
    let rules = [Stat::Forbidden, Stat::RoomLimit]
        .into_iter()
        .flat_map(|stat| pricing::purchase_modifiers(world, stat, kind.entry));
    rules.map(|it| explain::explain_modifier(world, &it, Subject::Dungeon)).chain(limits).collect()
}

/// Returns the `explain` topic for a command's price, if there is one.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn price_topic(command: &Command) -> Option<String> {
    match command {
        Command::Build { kind, .. }
        | Command::Link { kind, .. }
        | Command::Recruit { kind, with: None, .. }
        | Command::Research(kind) => Some(format!("cost.{kind}")),
        Command::Upgrade { room, to } => Some(format!("cost.{room}.{to}")),
        Command::Repair(room) => Some(format!("cost.{room}.repair")),
        Command::Recruit { with: Some(_), .. } => None,
        Command::Wait(_) | Command::Hallway { .. } | Command::Connect(_) | Command::Disconnect(_) => None,
        Command::Demolish(_) | Command::Cancel(_) | Command::Assign { .. } | Command::Unassign(_) => None,
        Command::Dismiss(_) | Command::Prioritize { .. } | Command::Switch { .. } | Command::Use { .. } => None,
        Command::Breed { .. } | Command::Dig(_) | Command::Install { .. } | Command::Uninstall { .. } => None,
        Command::Craft { .. } | Command::Fuse { .. } | Command::Place { .. } | Command::Lift { .. } => None,
        Command::Rally { .. } | Command::Surrender => None,
    }
}
