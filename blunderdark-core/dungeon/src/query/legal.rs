//! Lists where rooms fit and which commands would be accepted. Candidate commands are generated generously, and then
//! filtered by the same checks that `step` makes.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Footprint, Name, Tile},
};

use crate::{
    Command, Refusal,
    derived::conditions,
    ids::kind,
    play::{building, fusion, jobs, plan, population, war::traps},
    query::verbs::{Filter, Verb},
    rules::trigger::Trigger,
    state::{ALTAR, WorldRef, holder::Subject, room::JobSite},
};

/// Iterates over the positions on a floor at which a kind of room fits on free tiles.
pub(crate) fn placements<'a>(
    world: WorldRef<'a>,
    kind: Index<kind::Room>,
    floor: u8,
) -> Result<impl Iterator<Item = Tile> + 'a, Refusal> {
    let (grid, shape) = (building::grid_of(world, floor)?, world.content.rooms[kind].shape);
    Ok(grid.tiles().filter(move |&at| grid.check(Footprint { at, shape }.tiles()).is_ok()))
}

pub(super) fn legal_commands(world: WorldRef<'_>, filter: Filter) -> Vec<Command> {
    let mut commands = candidates(world, &filter);
    commands.retain(|command| filter.passes(command) && plan::affordable_plan(world, command).is_ok());
    commands
}

/// Lists the commands for the menu of `of`. It keeps those that are only blocked for now, as by a lock or a cooldown.
pub(super) fn options(world: WorldRef<'_>, of: Option<Name>) -> Vec<Command> {
    use Refusal::{CoolingDown, Locked, NoPrisoner, StillStaffed, Unstaffed};
    let mut commands = candidates(world, &Filter::new(&[], of).without(Verb::Build));
    commands.retain(|command| {
        let concerned = command.concerns().map(|it| it.filter(|name| world.find(name).is_some()));
        (if of.is_some() { concerned.contains(&of) } else { concerned == [None; 2] })
            && matches!(
                plan::plan_command(world, command),
                Ok(_)
                    | Err(Locked { .. }
                        | CoolingDown { .. }
                        | Unstaffed { .. }
                        | StillStaffed { .. }
                        | NoPrisoner { .. })
            )
    });
    commands
}

/// Lists the commands that are worth checking. Many of them may be refused.
pub(crate) fn candidate_commands(world: WorldRef<'_>) -> Vec<Command> {
    candidates(world, &Filter::ALL)
}

/// Lists the candidates that pass the filter, and a few others that cost less to make than to avoid.
fn candidates(world: WorldRef<'_>, filter: &Filter) -> Vec<Command> {
    let mut commands = Vec::new();
    if filter.wants(&[Verb::Build]) && filter.allows(&[]) {
        build_candidates(world, &mut commands);
    }
    if filter.wants(&[Verb::Recruit, Verb::Research, Verb::Dig, Verb::Cancel]) {
        purchase_candidates(world, &mut commands);
    }
    for room in 0..world.rooms.len() {
        if filter.allows(&[world.rooms[room].profile.name]) {
            room_candidates(world, room, filter, &mut commands);
        }
        passage_candidates(world, room, filter, &mut commands);
    }
    if filter.wants(&[Verb::Assign, Verb::Unassign, Verb::Dismiss]) {
        staff_candidates(world, filter, &mut commands);
    }
    if filter.wants(&[Verb::Switch, Verb::Use, Verb::Craft]) {
        rule_candidates(world, filter, &mut commands);
    }
    war_candidates(world, filter, &mut commands);
    commands
}

fn build_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    let (content, ids) = (world.content, &world.content.ids);
    for (kind, floor) in
        ids.rooms.indices().flat_map(|kind| (1..=world.floors.len() as u8).map(move |floor| (kind, floor)))
    {
        let (shape, altar) = (content.rooms[kind].shape, &world.rooms[ALTAR].footprint);
        let grid = building::buildable(world, ids.rooms[kind])
            .and_then(|_| building::check_permitted(world, kind, floor))
            .and_then(|()| building::grid_of(world, floor));
        let nearest = grid.ok().and_then(|grid| grid.nearest_fit(shape, altar));
        commands.extend(nearest.map(|at| Command::build(ids.rooms[kind], floor, at)));
    }
}

fn purchase_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    let (content, ids) = (world.content, &world.content.ids);
    for (id, species) in ids.species.iter().zip(&content.species) {
        commands.push(Command::recruit(id));
        for (index, price) in species.prices.iter().enumerate().skip(1) {
            let is_new = |&(it, _): &_| species.prices[..index].iter().all(|price| price.cost.of(it) == Amount::ZERO);
            commands.extend(price.cost.iter().find(is_new).map(|(it, _)| Command::recruit_with(id, ids.resources[it])));
        }
    }
    commands.extend(ids.projects.iter().map(Command::Research));
    commands.push(Command::Dig(world.floors.len() as u8 + 1));
    let jobs = [JobSite::Research, JobSite::Dig].into_iter().filter_map(|site| Some((site, world.job_at(site)?.kind)));
    commands.extend(jobs.map(|(site, job_kind)| Command::Cancel(jobs::job_name(world, site, job_kind))));
}

fn room_candidates(world: WorldRef<'_>, room_index: usize, filter: &Filter, commands: &mut Vec<Command>) {
    let (content, room) = (world.content, &world.rooms[room_index]);
    let name = room.profile.name;
    if filter.wants(&[Verb::Repair, Verb::Demolish, Verb::Cancel, Verb::Prioritize]) {
        commands.extend([Command::Repair(name), Command::Demolish(name), Command::Cancel(name)]);
        commands.push(Command::prioritize(name, !room.has_priority));
    }
    if filter.wants(&[Verb::Breed]) {
        let broods = population::broods(world, room_index).into_iter().map(|it| Some(content.ids.species[it]));
        commands.extend([None].into_iter().chain(broods).map(|kind| Command::breed(name, kind)));
    }
    if filter.wants(&[Verb::Upgrade]) {
        let upgrades = content.rooms[room.kind].upgrades.iter();
        commands.extend(upgrades.map(|&upgrade| Command::upgrade(name, content.upgrades[upgrade].id)));
    }
    if filter.wants(&[Verb::Install, Verb::Uninstall]) {
        for feature in content.ids.features.iter() {
            commands.extend([Command::install(name, feature), Command::uninstall(name, feature)]);
        }
    }
    if filter.wants(&[Verb::Fuse])
        && room.job.is_none()
        && conditions::holds(world, &content.fusion.room, Subject::Room(room_index))
    {
        fusion_candidates(world, name, commands);
    }
}

/// Adds the doors between a room and older rooms, and the hallways and links that would connect it.
fn passage_candidates(world: WorldRef<'_>, room_index: usize, filter: &Filter, commands: &mut Vec<Command>) {
    let (content, room) = (world.content, &world.rooms[room_index]);
    let name = room.profile.name;
    if filter.wants(&[Verb::Connect, Verb::Disconnect]) {
        let older = world.rooms[..room_index].iter().filter(|it| filter.allows(&[it.profile.name, name]));
        for rooms in older.filter(|it| it.touches(room)).map(|it| [it.profile.name, name]) {
            commands.extend([Command::Connect(rooms), Command::Disconnect(rooms)]);
        }
    }
    if filter.wants(&[Verb::Link, Verb::Hallway])
        && !world.derived.layout.is_connected(room_index)
        && !room.is_hallway(content)
    {
        let connected = (0..world.rooms.len()).filter(|&it| world.derived.layout.is_connected(it));
        let elsewhere =
            connected.clone().map(|it| &world.state.rooms[it]).filter(|it| it.floor != room.floor && !it.is_link);
        let above = elsewhere.min_by_key(|other| other.distance_to(room));
        let links = content.ids.rooms.iter().zip(&content.rooms).filter(|(_, kind)| kind.link.is_some());
        commands.extend(links.filter_map(|(id, _)| Some(Command::link(id, above?.profile.name, name))));
        let others = connected.map(|other| &world.state.rooms[other]).filter(|other| other.floor == room.floor);
        let nearest = others.min_by_key(|other| other.footprint.distance(&room.footprint));
        commands.extend(nearest.map(|other| Command::hallway(name, other.profile.name, Vec::new())));
    }
}

fn fusion_candidates(world: WorldRef<'_>, room: Name, commands: &mut Vec<Command>) {
    let free: Vec<_> = world.inhabitants.iter().filter(|who| who.fusion_room.is_none() && !who.is_away).collect();
    let kinds: Vec<_> = free.iter().map(|who| who.species).collect();
    for (species, recipe) in fusion::recipes(world) {
        let parents = recipe.choose(&kinds).map(|chosen| chosen.into_iter().map(|it| free[it].profile.name).collect());
        commands.extend(parents.map(|parents| Command::fuse(room, parents, Some(world.content.ids.species[species]))));
    }
}

fn staff_candidates(world: WorldRef<'_>, filter: &Filter, commands: &mut Vec<Command>) {
    let vacancies = (0..world.rooms.len()).filter(|&room| filter.wants(&[Verb::Assign]) && world.vacancies(room) > 0);
    let vacancies: Vec<_> = vacancies.map(|room| world.rooms[room].profile.name).collect();
    for (who, stats) in world.inhabitants.iter().zip((0..).map(|who| world.inhabitant_stats(who))) {
        let name = who.profile.name;
        commands.extend([Command::Unassign(name), Command::Dismiss(name)]);
        let rooms = vacancies.iter().copied().filter(|&room| filter.allows(&[name, room]));
        commands.extend(rooms.clone().map(|room| Command::assign(name, room)));
        if stats.extra_posts > 0 {
            commands.extend(rooms.map(|room| Command::assign_also(name, room)));
        }
        let own = who.room.and_then(|room| world.room_name(room));
        let own = own.filter(|&room| filter.wants(&[Verb::Assign]) && filter.allows(&[name, room]));
        commands.extend(world.content.ids.roles.iter().filter_map(|role| Some(Command::assign_as(name, own?, role))));
    }
}

fn rule_candidates(world: WorldRef<'_>, filter: &Filter, commands: &mut Vec<Command>) {
    let subjects = world.subjects().filter(|&it| filter.allows(world.name(it).as_slice()));
    for (subject, index) in subjects.flat_map(|it| world.rules_in_force(it).map(move |rule| (it, rule))) {
        let (rule, name) = (&world.content.rules[index], world.name(subject));
        commands.extend(
            rule.switch.and(name).map(|name| Command::switch(name, rule.id, !world.is_switched_on(subject, index))),
        );
        commands.extend(match rule.trigger {
            Trigger::Use => Some(Command::use_ability(name, rule.id)),
            Trigger::Craft(_) => name.map(|room| Command::craft(room, rule.id)),
            _ => None,
        });
    }
}

fn war_candidates(world: WorldRef<'_>, filter: &Filter, commands: &mut Vec<Command>) {
    commands.push(Command::Surrender);
    for (index, room) in world.rooms.iter().map(|room| room.profile.name).enumerate() {
        if filter.wants(&[Verb::Place]) && filter.allows(&[room]) && traps::trap_tile(world, index, None).is_ok() {
            for trap in world.content.ids.traps.iter() {
                commands.extend([Command::place(trap, room, None), Command::buy_trap(trap, room, None)]);
            }
        }
        if filter.wants(&[Verb::Lift]) {
            commands.extend(world.traps_in(index).filter_map(|(_, trap)| Some(Command::lift(room, trap.site?.1))));
        }
        if filter.wants(&[Verb::Rally]) && world.foes_in(index).next().is_some() {
            commands.extend(world.inhabitants.iter().map(|who| Command::rally(who.profile.name, room)));
        }
    }
}
