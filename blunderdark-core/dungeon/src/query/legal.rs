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
    rules::trigger::Trigger,
    state::{ALTAR, WorldRef, holder::Subject, room::JobSite},
};

/// The groups in which candidate commands are listed. Each has a function that generates it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    NewRooms,
    Purchases,
    Rooms,
    Staff,
    Rules,
    War,
}

impl Group {
    /// Whether this group generates commands of this kind. A new command doesn't compile until it is given a group here.
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn lists(self, command: &Command) -> bool {
        use Command as C;
        match command {
            C::Wait(_) => false,
            C::Build { .. } => self == Self::NewRooms,
            C::Recruit { .. } | C::Research(_) | C::Dig(_) => self == Self::Purchases,
            C::Cancel(_) => self == Self::Purchases || self == Self::Rooms,
            C::Hallway { .. } | C::Link { .. } | C::Connect(_) | C::Disconnect(_) => self == Self::Rooms,
            C::Upgrade { .. } | C::Install { .. } | C::Uninstall { .. } | C::Repair(_) => self == Self::Rooms,
            C::Demolish(_) | C::Prioritize { .. } | C::Breed { .. } | C::Fuse { .. } => self == Self::Rooms,
            C::Assign { .. } | C::Unassign(_) | C::Dismiss(_) => self == Self::Staff,
            C::Switch { .. } | C::Use { .. } | C::Craft { .. } => self == Self::Rules,
            C::Place { .. } | C::Lift { .. } | C::Rally { .. } | C::Surrender => self == Self::War,
        }
    }
}

/// Iterates over the positions on a floor at which a kind of room fits on free tiles.
pub(crate) fn placements<'a>(
    world: WorldRef<'a>,
    kind: Index<kind::Room>,
    floor: u8,
) -> Result<impl Iterator<Item = Tile> + 'a, Refusal> {
    let (grid, shape) = (building::grid_of(world, floor)?, world.content.rooms[kind].shape);
    Ok(grid.tiles().filter(move |&at| grid.check(Footprint { at, shape }.tiles()).is_ok()))
}

pub(super) fn legal_commands(world: WorldRef<'_>) -> Vec<Command> {
    let mut commands = candidate_commands(world);
    commands.retain(|command| plan::affordable_plan(world, command).is_ok());
    commands
}

/// Lists the commands for the menu of `of`. It keeps those that are only blocked for now, as by a lock or a cooldown.
pub(super) fn options(world: WorldRef<'_>, of: Option<Name>) -> Vec<Command> {
    use Refusal::{CoolingDown, Locked, NoPrisoner, StillStaffed, Unstaffed};
    let mut commands = Vec::new();
    other_candidates(world, &mut commands);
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
    let mut commands = Vec::new();
    add_candidates(world, Group::NewRooms, &mut commands);
    other_candidates(world, &mut commands);
    commands
}

/// Adds the candidates of every group except new rooms.
fn other_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    for group in [Group::Purchases, Group::Rooms, Group::Staff, Group::Rules, Group::War] {
        add_candidates(world, group, commands);
    }
}

fn add_candidates(world: WorldRef<'_>, group: Group, commands: &mut Vec<Command>) {
    let first = commands.len();
    match group {
        Group::NewRooms => build_candidates(world, commands),
        Group::Purchases => purchase_candidates(world, commands),
        Group::Rooms => (0..world.rooms.len()).for_each(|room| room_candidates(world, room, commands)),
        Group::Staff => staff_candidates(world, commands),
        Group::Rules => rule_candidates(world, commands),
        Group::War => war_candidates(world, commands),
    }
    debug_assert!(commands[first..].iter().all(|command| group.lists(command)));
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

fn room_candidates(world: WorldRef<'_>, room_index: usize, commands: &mut Vec<Command>) {
    let (content, room) = (world.content, &world.rooms[room_index]);
    let name = room.profile.name;
    commands.extend([Command::Repair(name), Command::Demolish(name), Command::Cancel(name)]);
    commands.extend([Command::prioritize(name, !room.has_priority), Command::breed(name, None)]);
    commands.extend(
        population::broods(world, room_index).into_iter().map(|it| Command::breed(name, Some(content.ids.species[it]))),
    );
    let upgrades = content.rooms[room.kind].upgrades.iter();
    commands.extend(upgrades.map(|&upgrade| Command::upgrade(name, content.upgrades[upgrade].id)));
    for feature in content.ids.features.iter() {
        commands.extend([Command::install(name, feature), Command::uninstall(name, feature)]);
    }
    if room.job.is_none() && conditions::holds(world, &content.fusion.room, Subject::Room(room_index)) {
        fusion_candidates(world, name, commands);
    }
    for older in world.rooms[..room_index].iter().filter(|older| older.touches(room)) {
        commands
            .extend([Command::Connect([older.profile.name, name]), Command::Disconnect([older.profile.name, name])]);
    }
    if !world.derived.layout.is_connected(room_index) && !room.is_hallway(content) {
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

fn staff_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    let vacancies = (0..world.rooms.len()).filter(|&room| world.vacancies(room) > 0);
    let vacancies: Vec<_> = vacancies.map(|room| world.rooms[room].profile.name).collect();
    for (who, stats) in world.inhabitants.iter().zip((0..).map(|who| world.inhabitant_stats(who))) {
        let name = who.profile.name;
        commands.extend([Command::Unassign(name), Command::Dismiss(name)]);
        commands.extend(vacancies.iter().map(|&room| Command::assign(name, room)));
        commands
            .extend(vacancies.iter().filter(|_| stats.extra_posts > 0).map(|&room| Command::assign_also(name, room)));
        let own = who.room.and_then(|room| world.room_name(room));
        commands.extend(world.content.ids.roles.iter().filter_map(|role| Some(Command::assign_as(name, own?, role))));
    }
}

fn rule_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    for (subject, index) in world.subjects().flat_map(|it| world.rules_in_force(it).map(move |rule| (it, rule))) {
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

fn war_candidates(world: WorldRef<'_>, commands: &mut Vec<Command>) {
    commands.push(Command::Surrender);
    for (index, room) in world.rooms.iter().map(|room| room.profile.name).enumerate() {
        for trap in world.content.ids.traps.iter().filter(|_| traps::trap_tile(world, index, None).is_ok()) {
            commands.extend([Command::place(trap, room, None), Command::buy_trap(trap, room, None)]);
        }
        commands.extend(world.traps_in(index).filter_map(|(_, trap)| Some(Command::lift(room, trap.site?.1))));
        if world.foes_in(index).next().is_some() {
            commands.extend(world.inhabitants.iter().map(|who| Command::rally(who.profile.name, room)));
        }
    }
}
