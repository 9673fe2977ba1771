//! Turns a command into a checked plan, or into the refusal that explains why it is not allowed.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use blunderdark_kernel::content::Cost;

use crate::{
    Command, Refusal,
    play::{
        abilities,
        action::{Action, Plan},
        building,
        checks::{self, require_change},
        crafting, features, floors, fusion, hallway, jobs, population, staffing,
        war::{rally, traps},
    },
    state::WorldRef,
};

/// Plans a command, making every check except whether the player can afford it.
pub(crate) fn plan_command(world: WorldRef<'_>, command: &Command) -> Result<Plan, Refusal> {
    if !matches!(command, Command::Wait(_)) {
        checks::check_not_over(world)?;
    }
    match *command.with_current_ids(world.content, Some(world)) {
        Command::Wait(span) => {
            Ok(Action::Wait.costing(Cost::default(), checks::end_of_wait(world, span)?.since(world.now)))
        }
        Command::Build { kind, floor, at, name } => building::plan_room(world, kind, floor, at, name),
        Command::Hallway { from, to, ref path, name } => hallway::plan_hallway(world, [from, to], path, name),
        Command::Connect(rooms) => hallway::plan_door(world, rooms, true),
        Command::Disconnect(rooms) => hallway::plan_door(world, rooms, false),
        Command::Upgrade { room, to } => jobs::plan_upgrade(world, checks::room_named(world, room)?, to),
        Command::Repair(room) => jobs::plan_repair(world, checks::room_named(world, room)?),
        Command::Demolish(room) => jobs::plan_demolition(world, checks::room_named(world, room)?),
        Command::Cancel(name) => jobs::plan_cancellation(world, name),
        Command::Recruit { kind, with, name } => population::plan_recruit(world, kind, with, name),
        Command::Assign { to, role: Some(option), also: true, .. } => Err(Refusal::NotOffered { what: to, option }),
        Command::Assign { who, to, also: true, .. } => {
            staffing::plan_extra_post(world, checks::inhabitant_named(world, who)?, checks::room_named(world, to)?)
        }
        Command::Assign { who, to, role, .. } => staffing::plan_move(
            world,
            checks::inhabitant_named(world, who)?,
            Some(checks::room_named(world, to)?),
            role,
        ),
        Command::Unassign(who) => staffing::plan_move(world, checks::inhabitant_named(world, who)?, None, None),
        Command::Dismiss(who) => Ok(Action::Dismiss(checks::inhabitant_named(world, who)?).free()),
        Command::Prioritize { room, on } => {
            let room = checks::room_named(world, room)?;
            require_change(world.rooms[room].has_priority != on).map(|()| Action::Prioritize(room, on).free())
        }
        Command::Switch { what, rule, on } => abilities::plan_switch(world, what, rule, on),
        Command::Use { what, rule, prisoner } => abilities::plan_use(world, what, rule, prisoner),
        Command::Dig(floor) => floors::plan_dig(world, floor),
        Command::Link { kind, from, to, name } => floors::plan_link(world, kind, [from, to], name),
        Command::Install { room, feature } => features::plan_feature(world, checks::room_named(world, room)?, feature),
        Command::Uninstall { room, feature } => {
            features::plan_feature_removal(world, checks::room_named(world, room)?, feature)
        }
        Command::Craft { room, recipe, prisoner } => {
            crafting::plan_order(world, checks::room_named(world, room)?, recipe, prisoner)
        }
        Command::Fuse { room, ref parents, into, name } => {
            fusion::plan_fusion(world, checks::room_named(world, room)?, parents, into, name)
        }
        Command::Place { trap, room, at, buy } => {
            traps::plan_trap(world, trap, checks::room_named(world, room)?, at, buy)
        }
        Command::Lift { room, at } => traps::plan_lift(world, checks::room_named(world, room)?, at),
        Command::Rally { who, to } => {
            rally::plan_rally(world, checks::inhabitant_named(world, who)?, checks::room_named(world, to)?)
        }
        Command::Surrender => checks::check_under_attack(world).map(|()| Action::Surrender.free()),
        Command::Breed { room, kind } => population::plan_brood(world, checks::room_named(world, room)?, kind),
        Command::Research(project) => jobs::plan_research(world, project),
    }
}

/// Plans a command and checks its price. The price is checked last, so a `cannot-afford` refusal means that nothing
/// else is in the way.
pub(crate) fn affordable_plan(world: WorldRef<'_>, command: &Command) -> Result<Plan, Refusal> {
    let plan = plan_command(world, command)?;
    checks::check_affordable(world, &plan.cost).map(|()| plan)
}
