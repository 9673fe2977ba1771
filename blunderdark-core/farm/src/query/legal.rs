//! Generates candidate commands. The legal commands are the candidates that `step` would accept, and a bot takes the
//! first of those.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use blunderdark_kernel::{
    content::Index,
    values::{Name, Percent, Tile},
};

use crate::{
    Command, Order, Refusal,
    battle::{BEATS_A_SECOND, LANE_ORDER, LONGEST_BATTLE},
    bot::budget::Budget,
    content::{
        building::{BuildingKind, Form, Hoard},
        strategy::{Criteria, Verb},
        zombie::Host,
    },
    derived::{combatants, filter},
    entries::{SubjectKind, kind},
    play::{commands, construction, delving, land, orders, statuses},
    query::{campaign, sites, squads},
    rules::{
        condition::Condition,
        rule::{Rule, Trigger},
    },
    state::{Subject, WorldRef, building::Building, zombie::Zombie},
};

/// Builds a command for each pair in the Cartesian product of two lists.
fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B], command: impl Fn(A, B) -> Command) -> Vec<Command> {
    firsts
        .iter()
        .flat_map(|&first| seconds.iter().map(move |&second| (first, second)))
        .map(|(first, second)| command(first, second))
        .collect()
}

/// Returns the names of the subjects of one kind that meet the criteria's condition, and that a verb has work to do on.
fn names_of(world: WorldRef<'_>, verb: Verb, subject_kind: SubjectKind, criteria: &Criteria) -> Vec<Name> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "only the daily chores are worth a prefilter")]
    let is_due = |&index: &usize| match verb {
        Verb::Pet => !world.zombies[index].is_petted,
        Verb::Feed => !world.zombies[index].is_fed,
        Verb::Repair => world.buildings[index].damage > Percent::ZERO,
        Verb::Restock => world.content.buildings[world.buildings[index].kind].servings > 0,
        _ => true,
    };
    let subjects = filter::matching(world, subject_kind, &criteria.subject);
    let mut names = Vec::with_capacity(subjects.len());
    subjects.indices().filter(is_due).for_each(|index| names.extend(world.name_of(Subject::of(subject_kind, index))));
    names
}

fn buildings_where(world: WorldRef<'_>, fits: impl Fn(&Building, &BuildingKind) -> bool) -> Vec<Name> {
    world.buildings.iter().filter(|it| fits(it, &world.content.buildings[it.kind])).map(|it| it.name).collect()
}

/// Lists the commands of one verb that fit `criteria`, in the order in which a bot tries them. Only cheap prefilters
/// are applied, so the caller must still check each command.
pub(crate) fn candidates(world: WorldRef<'_>, verb: Verb, criteria: &Criteria) -> Vec<Command> {
    candidates_within(world, verb, criteria, &Budget::whole(world))
}

/// Like [`candidates`], but the prefilters ask a bot's `budget`, and tell it what is missing.
pub(crate) fn candidates_within(
    world: WorldRef<'_>,
    verb: Verb,
    criteria: &Criteria,
    budget: &Budget<'_>,
) -> Vec<Command> {
    candidates_among(world, verb, criteria, budget, &subjects(world, verb, criteria))
}

/// The names of the zombies, crops or buildings that a verb could be done to, if it is done to any.
#[inline]
pub(super) fn subjects(world: WorldRef<'_>, verb: Verb, criteria: &Criteria) -> Vec<Name> {
    let subject_kind = verb.subject_kind().filter(|_| world.war.beat().is_none());
    subject_kind.map(|subject_kind| names_of(world, verb, subject_kind, criteria)).unwrap_or_default()
}

/// Like [`candidates_within`], for some of the verb's [`subjects`], in their order.
pub(super) fn candidates_among(
    world: WorldRef<'_>,
    verb: Verb,
    criteria: &Criteria,
    budget: &Budget<'_>,
    names: &[Name],
) -> Vec<Command> {
    let (content, ids) = (world.content, &world.content.ids);
    let is_in_battle = world.war.beat().is_some();
    let each = |command: fn(Name) -> Command| names.iter().copied().map(command).collect();
    let ordered = |order| pairs(names, &[order], |zombie, order| Command::order(Some(zombie), order));
    let items = |host| {
        let statuses = criteria.select(&ids.statuses).into_iter().filter(|&(it, _)| content.statuses[it].of == host);
        let items = statuses.filter_map(|(it, _)| Some((it, content.statuses[it].item?)));
        let items = items.filter(|&(_, item)| !names.is_empty() && (verb == Verb::Unequip || budget.has_one(item)));
        Vec::from_iter(items.map(|(status, item)| (status, ids.resources[item])))
    };
    let idle = |fits: fn(&BuildingKind) -> bool| buildings_where(world, |it, kind| it.job.is_none() && fits(kind));
    let idle_labs = || {
        let labs = idle(|it| it.is_lab);
        budget.lacks_if(|| labs.is_empty(), "an idle lab");
        labs
    };
    match verb {
        Verb::Fight if is_in_battle => vec![Command::Fight(LONGEST_BATTLE), Command::Fight(10 * BEATS_A_SECOND)],
        Verb::Reinforce if is_in_battle => vec![Command::Reinforce],
        Verb::Retreat if is_in_battle => vec![Command::Retreat],
        Verb::Cast if is_in_battle => {
            let usual = LANE_ORDER.map(|lane| lane + 1);
            let lanes = if criteria.lanes.is_empty() { &usual[..] } else { &criteria.lanes };
            pairs(&criteria.select(&ids.tactics), lanes, |(_, id), lane| Command::cast(id, lane))
        }
        Verb::Fight | Verb::Reinforce | Verb::Retreat | Verb::Cast | Verb::Random => Vec::new(),
        _ if is_in_battle => Vec::new(),
        Verb::Walk if criteria.at.is_some() => criteria.at.into_iter().map(Command::Walk).collect(),
        Verb::Walk => {
            vec![
                Command::Walk(content.settings.home),
                Command::Walk(world.derived.terrain.nearest_walkable(Tile(0, 0))),
            ]
        }
        Verb::Build => {
            let quote = |kind| {
                construction::check_limit(world, kind)
                    .err()
                    .map(Err)
                    .or_else(|| construction::level_terms(world, kind, 0))
            };
            let can_pay = |kind| quote(kind).is_some_and(|terms| budget.can_pay(terms.map(|(price, _)| price)));
            let build = |(kind, id)| {
                let site = sites::best_site(world, kind);
                budget.lacks_if(|| site.is_none(), "a free site");
                Some(Command::build(id, site?))
            };
            criteria.select(&ids.buildings).into_iter().filter(|&(kind, _)| can_pay(kind)).filter_map(build).collect()
        }
        Verb::Move => {
            let (mut sites, indices) =
                (BTreeMap::new(), names.iter().filter_map(|&name| world.lookup().building(name).ok()));
            let site = |it: &Building| {
                Some(Command::move_to(
                    it.name,
                    (*sites.entry(it.kind).or_insert_with(|| sites::best_site(world, it.kind)))?,
                    0,
                ))
            };
            indices.map(|index| &world.buildings[index]).filter_map(site).collect()
        }
        Verb::Upgrade => each(Command::Upgrade),
        Verb::Repair => each(Command::Repair),
        Verb::Demolish => each(Command::Demolish),
        Verb::Cancel => each(Command::Cancel),
        Verb::Open => each(Command::Open),
        Verb::Shut => each(Command::Shut),
        Verb::Restock => each(Command::Restock),
        Verb::Clear => {
            let mut tiles = Vec::from_iter(
                world
                    .ground
                    .iter()
                    .filter(|&(_, &cover)| criteria.admits(ids.covers.entry(cover)))
                    .map(|(&tile, _)| tile),
            );
            tiles.sort_by_key(|tile| tile.distance(content.settings.home));
            tiles.into_iter().map(Command::Clear).collect()
        }
        Verb::Pave => {
            let bare = world
                .derived
                .terrain
                .tiles()
                .filter(|&tile| land::check_bare(world, tile).is_ok())
                .min_by_key(|tile| tile.distance(content.settings.home));
            pairs(&criteria.select(&ids.covers), bare.as_slice(), |(_, id), at| Command::pave(id, at))
        }
        Verb::Expand => criteria.select(&ids.lands).into_iter().map(|(_, id)| Command::Expand(id)).collect(),
        Verb::Plant => {
            let mut plots = buildings_where(world, |it, kind| kind.form == Form::Plot && it.crop.is_none());
            plots.retain(|plot| names.contains(plot));
            budget.lacks_if(|| buildings_where(world, |_, kind| kind.form == Form::Plot).is_empty(), "a plot");
            let mut seeds = criteria.select(&ids.seeds);
            seeds.retain(|&(it, _)| !plots.is_empty() && budget.has_one(content.seeds[it].resource));
            pairs(&plots, &seeds, |plot, (_, seed)| Command::plant(plot, seed))
        }
        Verb::Water => each(Command::Water),
        Verb::Fertilise => pairs(names, &items(Host::Crop), |plot, (_, item)| Command::fertilise(plot, item)),
        Verb::Harvest => each(Command::Harvest),
        Verb::Uproot => each(Command::Uproot),
        Verb::Pet => each(Command::Pet),
        Verb::Feed => each(Command::Feed),
        Verb::Release => each(Command::Release),
        Verb::Roam => ordered(Order::Roam),
        Verb::Follow => ordered(Order::Follow),
        Verb::Patrol => ordered(Order::Patrol),
        Verb::Store => ordered(Order::Store),
        Verb::Enlist => ordered(Order::Enlist),
        Verb::Discharge => ordered(Order::Discharge),
        Verb::Attend => {
            let mut posts = buildings_where(world, |it, kind| {
                (kind.posts > 0 || kind.servings > 0) && criteria.admits(ids.buildings.entry(it.kind))
            });
            budget.lacks_if(|| posts.is_empty() && !names.is_empty(), "a building to attend");
            // A bot that names its buildings need not offer a full one to every zombie, unless it is asked why it waits.
            if criteria.what.is_some() && !budget.is_asked() {
                posts.retain(|&post| {
                    !names.is_empty()
                        && world.lookup().building(post).is_ok_and(|it| orders::has_a_free_post(world, it))
                });
            }
            pairs(names, &posts, |zombie, post| Command::order(Some(zombie), Order::Attend(post)))
        }
        Verb::Equip => equips(world, names, &items(Host::Zombie)),
        Verb::Unequip => pairs(names, &items(Host::Zombie), |zombie, (_, item)| Command::unequip(zombie, item)),
        Verb::Buy => criteria.select(&ids.wares).into_iter().map(|(_, id)| Command::buy(id, 1)).collect(),
        Verb::Sell => criteria.select(&ids.wares).into_iter().map(|(_, id)| Command::sell(id, 1)).collect(),
        Verb::Craft | Verb::Use => offers(world, verb, criteria, budget),
        Verb::Learn => criteria.select(&ids.skills).into_iter().map(|(_, id)| Command::Learn(id)).collect(),
        Verb::Research => {
            let (places, projects) = (idle(|it| it.researches > 0), criteria.select(&ids.projects));
            let is_wanted = || projects.iter().any(|&(it, _)| !world.has(ids.projects.entry(it)));
            budget.lacks_if(|| places.is_empty() && is_wanted(), "an idle building that does research");
            pairs(&places, &projects, |at, (_, id)| Command::research(at, id))
        }
        Verb::Mutate => {
            let mut known = world.had(&ids.mutations);
            known
                .retain(|&id| criteria.into.as_ref().is_none_or(|into| into.iter().any(|&it| ids.mutations[it] == id)));
            let aims = |(it, id): (Index<kind::Catalyst>, Name)| match content.catalysts[it].is_targeted {
                true => known.iter().map(|&into| (id, Some(into))).collect(),
                false => vec![(id, None)],
            };
            let catalysts = Vec::from_iter(criteria.select(&ids.catalysts).into_iter().flat_map(aims));
            let at =
                |lab| pairs(names, &catalysts, |zombie, (catalyst, into)| Command::mutate(lab, zombie, catalyst, into));
            idle_labs().into_iter().flat_map(at).collect()
        }
        Verb::Fuse => {
            let is_ready = |it: &&Zombie| {
                it.level == content.settings.learning.zombie_top_level
                    && it.is_present(content)
                    && names.contains(&it.name)
            };
            let ready = Vec::from_iter(world.zombies.iter().filter(is_ready).map(|it| it.name));
            let couples = Vec::from_iter(
                ready
                    .iter()
                    .enumerate()
                    .flat_map(|(nth, &one)| ready[nth + 1..].iter().map(move |&other| [one, other])),
            );
            let labs = idle_labs();
            budget.lacks_if(|| couples.is_empty(), "two zombies at the top level");
            pairs(&labs, &couples, Command::fuse)
        }
        Verb::Scout => criteria.select(&ids.targets).into_iter().map(|(_, id)| Command::Scout(id)).collect(),
        Verb::Siege => squads::sieges(world, criteria, budget),
        Verb::Travel => criteria.select(&ids.regions).into_iter().map(|(_, id)| Command::Travel(id)).collect(),
        Verb::Return => vec![Command::Return],
        Verb::Enter => squads::delves(world, criteria, budget),
        Verb::Explore => {
            let levers = campaign::delve_info(world).map(|it| it.levers).unwrap_or_default();
            levers
                .into_iter()
                .map(Command::Pull)
                .chain(delving::doors(world).into_iter().map(Command::Explore))
                .collect()
        }
        Verb::Sacrifice => pairs(names, &delving::doors(world), Command::sacrifice),
        Verb::Publish => vec![Command::Publish(content.entries[0].id), Command::Withdraw],
        Verb::Muster => vec![Command::muster(
            content.entries[0].id,
            squads::best_zombies(world, criteria, &Condition::default(), combatants::waves(world)[0])
                .iter()
                .map(|it| it.name)
                .collect(),
        )],
        Verb::Prestige => vec![Command::Prestige],
        Verb::Sleep => vec![Command::Sleep],
        Verb::Offline => {
            vec![Command::Offline(content.calendar.span(criteria.duration.unwrap_or(content.settings.longest_absence)))]
        }
        Verb::Watch => {
            vec![Command::Watch(content.calendar.span(criteria.duration.unwrap_or(content.calendar.hour())))]
        }
        Verb::Stash => {
            let items = Vec::from_iter(content.settings.war.spoils.iter().map(|it| ids.resources[it.0]));
            let is_store = |&name: &Name| {
                world
                    .lookup()
                    .building(name)
                    .is_ok_and(|it| content.buildings[world.buildings[it].kind].hoard == Some(Hoard::Store))
            };
            pairs(&items, names.iter().copied().find(is_store).as_slice(), |item, store| {
                Command::stash(item, Some(store))
            })
        }
        Verb::Withdraw => vec![Command::Withdraw],
        Verb::Rush => squads::rushes(world, criteria, budget),
    }
}

/// Implements [`View::options`](crate::View::options).
pub(super) fn options(world: WorldRef<'_>, of: Option<Name>) -> Vec<Command> {
    use Refusal::{CoolingDown, Locked, NoRoom, NotReady};
    // These verbs search the whole farm for a tile, whereas in a frontend the player picks the tile.
    let verbs = Verb::ALL.iter().filter(|verb| !matches!(verb, Verb::Build | Verb::Move | Verb::Clear | Verb::Walk));
    let mut commands = Vec::from_iter(verbs.flat_map(|&verb| candidates(world, verb, &Criteria::default())));
    commands.retain(|command| {
        (if of.is_some() { command.concerns().contains(&of) } else { command.concerns() == [None; 2] })
            && matches!(
                commands::plan(world, command),
                Ok(_) | Err(Locked { .. } | CoolingDown { .. } | NotReady { .. } | NoRoom { .. })
            )
    });
    commands
}

/// Lists the commands that give each named zombie each item for which it has a free slot.
fn equips(world: WorldRef<'_>, names: &[Name], items: &[(Index<kind::Status>, Name)]) -> Vec<Command> {
    let mut commands = Vec::new();
    if items.is_empty() {
        return commands;
    }
    // `names` is in the order of the zombies, so each search goes on from where the last one ended.
    let mut zombies = world.zombies.iter();
    for zombie in names.iter().filter_map(|name| zombies.find(|it| it.name == *name)) {
        let fitting = items.iter().filter(|it| statuses::conflict(world, &zombie.statuses, it.0).is_none());
        commands.extend(fitting.map(|&(_, item)| Command::equip(zombie.name, item)));
    }
    commands
}

/// Lists the commands for the abilities or the recipes that `criteria` names, or for all of them if it names none.
fn offers(world: WorldRef<'_>, verb: Verb, criteria: &Criteria, budget: &Budget<'_>) -> Vec<Command> {
    let (content, ids, mut commands) = (world.content, &world.content.ids, Vec::new());
    let mut add = |rule: &Rule| {
        if (rule.trigger == Trigger::Use) == (verb == Verb::Use) {
            commands.extend(uses(world, rule, criteria, budget));
        }
    };
    if criteria.what.is_none() {
        content.offers.values().for_each(|&it| add(&content.rules[it]));
    } else {
        // A bot need not try what a region or an event offers while that is absent, unless it is asked why it waits.
        let is_absent = |it: &Rule| (ids.regions.has(it.owner) || ids.events.has(it.owner)) && !world.has(it.owner);
        let named = criteria.offers.iter().map(|&it| &content.rules[it]);
        named.filter(|it| !is_absent(it) || budget.is_asked()).for_each(add);
    }
    commands
}

/// Lists the commands that use an ability on each possible subject, or craft a recipe in each building that has it.
fn uses(world: WorldRef<'_>, rule: &Rule, criteria: &Criteria, budget: &Budget<'_>) -> Vec<Command> {
    match (rule.trigger, rule.subject_kind) {
        (Trigger::Use, SubjectKind::Farm) => vec![Command::use_ability(rule.id, None)],
        (Trigger::Use, subject_kind) => names_of(world, Verb::Use, subject_kind, criteria)
            .into_iter()
            .map(|on| Command::use_ability(rule.id, Some(on)))
            .collect(),
        _ => {
            let makers = buildings_where(world, |it, _| world.content.ids.buildings.entry(it.kind) == rule.owner);
            budget.lacks_if(|| makers.is_empty(), "a building that has the recipe");
            makers.into_iter().map(|building| Command::craft(building, rule.id)).collect()
        }
    }
}
