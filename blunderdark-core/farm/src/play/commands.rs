//! Runs commands. Each is dispatched to the function that plans it, and the plan is then paid for and carried out.

use alloc::boxed::Box;

use blunderdark_kernel::simulation::PaymentSource;

use crate::{
    Cause, Command, Happening, Refusal,
    battle::{LONGEST_BATTLE, setup::Signal},
    play::{
        WorldMut, abilities, advancement, care, checks, clock, construction, crops, delving, documents, fighting,
        fusion, horde, jobs, land, mutation, orders,
        plan::{Plan, PlanResult, ReturnCause},
        prestige, prizes, raid, shop, siege, spoilage, statuses,
        stores::{self, Occasion},
        travel, walking,
    },
    rules::deed::Deed,
    state::{LedgerSource, Subject, WorldRef},
};

/// Runs one command. A refused command emits a `Refused` event and changes nothing.
pub(crate) fn run(world: &mut WorldMut<'_>, command: &Command) -> Result<(), Refusal> {
    let outcome = match clock::wait_length(world.as_ref(), command) {
        // Waiting is by far the most common command, so it skips building a plan.
        Some(ticks) => clock::can_wait(world.as_ref(), ticks).map(|()| pass_time(world, command)),
        None => affordable_plan(world.as_ref(), command).map(|plan| execute(world, plan, command)),
    };
    if let Err(reason) = &outcome {
        world.emit(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
    }
    outcome
}

/// Runs a waiting command. Any battle that is under way is first played to its end.
fn pass_time(world: &mut WorldMut<'_>, command: &Command) {
    if world.war.beat().is_some() {
        execute(world, Plan::new(|world| fighting::fight(world, None, LONGEST_BATTLE)), command);
    }
    clock::wait(
        world,
        (world.now + clock::wait_length(world.as_ref(), command).unwrap_or_default()).min(world.content.calendar.end()),
    );
}

/// Pays for a plan, credits what it returns, runs its action, and resolves the consequences.
pub(crate) fn execute(world: &mut WorldMut<'_>, plan: Plan, command: &Command) {
    world.state.treasury.set_time(world.state.now);
    for (cost, source) in plan.charges().filter(|it| !it.0.is_empty()) {
        let cause = Cause::Price { goods: source.label(world.content) };
        stores::pay(world, cost, PaymentSource::Stock, &occasion(&plan, command, source, cause));
    }
    for (resource, amount) in plan.returns.cost.iter() {
        if plan.return_cause == ReturnCause::Refund {
            spoilage::backdate(world, resource, amount);
        }
        let cause = plan.return_cause.into();
        stores::gain(world, resource, amount, &occasion(&plan, command, plan.returns.source, cause));
    }
    (plan.action)(world);
    if !plan.is_wait {
        clock::resolve_consequences(world);
    }
}

/// The occasion of a command's price or of what it returns. Its place is what the command acts on, or else creates.
fn occasion(plan: &Plan, command: &Command, source: LedgerSource, cause: Cause) -> Occasion {
    let at = if let Command::Clear(at) | Command::Pave { at, .. } = *command { Some(at) } else { None };
    Occasion { source, cause, place: command.concerns()[0].or(plan.creates), at }
}

/// Plans a command, checking everything except that the farm can afford it. If the settings give a requirement or a
/// cost for the command's deed, that is applied too.
pub(crate) fn plan(world: WorldRef<'_>, command: &Command) -> PlanResult {
    let (deed, plan) = match *command.with_current_ids(world.content, Some(world)) {
        Command::Wait(_) | Command::Sleep | Command::Offline(_) => {
            let takes = clock::wait_length(world, command);
            clock::can_wait(world, takes.unwrap_or_default())?;
            (None, Ok(Plan { takes, ..Plan::new(|_| ()) }))
        }
        Command::Fight(beats) => (None, fighting::plan_fight(world, beats)),
        Command::Reinforce => (None, fighting::plan_signal(world, Signal::Reinforce)),
        Command::Retreat => (None, fighting::plan_signal(world, Signal::Retreat)),
        Command::Cast { tactic, lane, at } => (None, fighting::plan_cast(world, tactic, lane, at)),
        _ if world.war.beat().is_some() => return Err(Refusal::InBattle {}),
        _ if world.absence().is_some() && command.is_farm_work() => return Err(travel::refuse_from_afar(world)),
        Command::Watch(span) => (None, raid::plan_watch(world, span)),
        Command::Stash { item, store } => (None, raid::plan_stash(world, item, store)),
        Command::Scout(target) => (Some(Deed::Scout), siege::plan_scout(world, target)),
        Command::Siege { target, ref squad, ref reserves, ref lanes, hold } => {
            (None, siege::plan_siege(world, target, squad, reserves, lanes, hold))
        }
        Command::Rush { target, ref horde } => (None, siege::plan_rush(world, target, horde)),
        Command::Travel(region) => (Some(Deed::Travel), travel::plan_travel(world, region)),
        Command::Return => (None, travel::plan_return(world)),
        Command::Enter { dungeon, ref party } => (Some(Deed::Delve), delving::plan_enter(world, dungeon, party)),
        Command::Explore(room) => (None, delving::plan_explore(world, room)),
        Command::Pull(lever) => (None, delving::plan_pull(world, lever)),
        Command::Sacrifice { zombie, room } => (None, delving::plan_sacrifice(world, zombie, room)),
        Command::Prestige => (Some(Deed::Prestige), Ok(Plan::new(prestige::begin_again))),
        Command::Publish(farm) => (Some(Deed::Publish), documents::plan_publish(world, farm)),
        Command::Withdraw => (None, documents::plan_withdraw(world)),
        Command::Muster { farm, ref squad } => (Some(Deed::Muster), documents::plan_muster(world, farm, squad)),
        Command::Settle(ref receipt) => (None, documents::plan_settle(world, receipt)),
        Command::Award { prize, stamp, times, ref proof } => {
            (None, prizes::plan_award(world, prize, stamp, times, proof))
        }
        Command::Walk(to) => (Some(Deed::Walk), walking::plan_walk(world, to)),
        Command::Build { kind, at, turns, name } => {
            (Some(Deed::Build), construction::plan_build(world, kind, at, turns, name))
        }
        Command::Move { building, to, turns } => (None, construction::plan_move(world, building, to, turns)),
        Command::Upgrade(building) => (Some(Deed::Upgrade), construction::plan_upgrade(world, building)),
        Command::Repair(building) => (None, construction::plan_repair(world, building)),
        Command::Demolish(building) => (None, construction::plan_demolish(world, building)),
        Command::Cancel(building) => (None, jobs::plan_cancel(world, building)),
        Command::Open(gate) => (None, construction::plan_gate(world, gate, true)),
        Command::Shut(gate) => (None, construction::plan_gate(world, gate, false)),
        Command::Clear(at) => (Some(Deed::Clear), land::plan_clear(world, at)),
        Command::Pave { kind, at } => (Some(Deed::Pave), land::plan_pave(world, kind, at)),
        Command::Expand(land) => (Some(Deed::Expand), land::plan_expand(world, land)),
        Command::Plant { plot, seed, name } => (Some(Deed::Plant), crops::plan_plant(world, plot, seed, name)),
        Command::Water(plot) => (Some(Deed::Water), crops::plan_water(world, plot)),
        Command::Fertilise { plot, with } => (Some(Deed::Fertilise), statuses::plan_fertilise(world, plot, with)),
        Command::Harvest(plot) => (Some(Deed::Harvest), crops::plan_harvest(world, plot)),
        Command::Uproot(plot) => (None, crops::plan_uproot(world, plot)),
        Command::Pet(zombie) => (Some(Deed::Pet), care::plan_pet(world, zombie)),
        Command::Feed(zombie) => (Some(Deed::Feed), care::plan_feed(world, zombie)),
        Command::Restock(trough) => (None, care::plan_restock(world, trough)),
        Command::Order { zombie, to } => (Some(Deed::Order), orders::plan_order(world, zombie, to)),
        Command::Rename { zombie, ref to } => (None, horde::plan_rename(world, zombie, to)),
        Command::Equip { zombie, item } => (Some(Deed::Equip), statuses::plan_equip(world, zombie, item)),
        Command::Unequip { zombie, item } => (None, statuses::plan_unequip(world, zombie, item)),
        Command::Release(zombie) => (Some(Deed::Release), horde::plan_release(world, zombie)),
        Command::Buy { item, count } => (Some(Deed::Buy), shop::plan_buy(world, item, count)),
        Command::Sell { item, count } => (Some(Deed::Sell), shop::plan_sell(world, item, count)),
        Command::Craft { building, recipe } => (Some(Deed::Craft), jobs::plan_craft(world, building, recipe)),
        Command::Use { rule, on } => (None, abilities::plan_use(world, rule, on)),
        Command::Learn(skill) => (Some(Deed::Learn), advancement::plan_learn(world, skill)),
        Command::Research { building, project } => {
            (Some(Deed::Research), advancement::plan_research(world, building, project))
        }
        Command::Mutate { lab, zombie, catalyst, into } => {
            (Some(Deed::Mutate), mutation::plan_mutate(world, lab, zombie, catalyst, into))
        }
        Command::Fuse { lab, parents, name } => (Some(Deed::Fuse), fusion::plan_fuse(world, lab, parents, name)),
    };
    let Some((deed, terms)) = deed.and_then(|deed| Some((deed, world.content.settings.deeds.get(&deed)?))) else {
        return plan;
    };
    let plan = plan?;
    if let Some(needs) = world.conditions().unmet(&terms.requires, Subject::Farm) {
        return Err(Refusal::locked(deed.id(), needs));
    }
    Ok(Plan { deed_cost: Some((deed, terms.cost)), ..plan })
}

/// Plans a command and checks that the farm can pay for it. This succeeds exactly when `step` would accept the command.
pub(crate) fn affordable_plan(world: WorldRef<'_>, command: &Command) -> PlanResult {
    plan(world, command).and_then(|plan| checks::can_afford(world, &plan).map(|()| plan))
}
