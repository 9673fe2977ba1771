//! Applies the effects of a rule. No effect removes a zombie or a building, so indices stay valid while rules fire.

use blunderdark_kernel::{
    content::{Index, Resource},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    Cause, Happening,
    play::{
        WorldMut, care, construction, crops, dice, events, horde, jobs, land, mutation, statuses,
        stores::{self, Occasion},
        travel, triggers, walking, weather,
    },
    rules::{
        deed::Deed,
        effect::{Branch, BuildingEffect, CropEffect, Effect, FarmEffect, Term, ZombieEffect},
        rule::Rule,
    },
    state::{LedgerSource, Subject},
};

/// Applies each effect of `holder`'s rule to `target`, in order.
pub(super) fn apply_all(world: &mut WorldMut<'_>, rule: Index<Rule>, holder: Subject, target: Subject) {
    world.trace_rule(rule);
    world.content.rules[rule].effects.iter().for_each(|effect| apply(world, rule, effect, holder, target));
}

/// Applies one effect. It does nothing to the wrong kind of subject. Loading rejects such a rule, but a save can still
/// name a recipe that an edit of the data has since turned into a `use` on a zombie.
fn apply(world: &mut WorldMut<'_>, rule: Index<Rule>, effect: &Effect, holder: Subject, target: Subject) {
    match effect {
        Effect::Farm(effect) => apply_to_farm(world, rule, effect, holder, target),
        Effect::Zombie(effect) => {
            if let Subject::Zombie(who) = target {
                apply_to_zombie(world, rule, effect, holder, who);
            }
        }
        Effect::Crop(effect) => {
            if let Subject::Crop(plot) = target {
                apply_to_crop(world, effect, plot);
            }
        }
        Effect::Building(effect) => {
            if let Subject::Building(index) = target {
                apply_to_building(world, effect, index);
            }
        }
        &Effect::Status(status) => statuses::add(world, target, status),
        Effect::Cure(statuses) => statuses.iter().for_each(|&status| statuses::cure(world, target, status)),
        Effect::OneOf(branches) => {
            let effects = draw_branch(world, rule, branches, holder, target).map_or(&[][..], |branch| &branch.effects);
            effects.iter().for_each(|effect| apply(world, rule, effect, holder, target));
        }
    }
}

/// Draws one of the branches that hold and can be paid for, and pays for it.
fn draw_branch<'b>(
    world: &mut WorldMut<'_>,
    rule: Index<Rule>,
    branches: &'b [Branch],
    holder: Subject,
    target: Subject,
) -> Option<&'b Branch> {
    let (mut dice, view) = (dice::of_rule(world, rule, holder, target), world.as_ref());
    let open = branches
        .iter()
        .filter(|it| triggers::can_pay_upkeep(view, &it.cost) && view.conditions().holds(&it.condition, holder));
    let branch = dice.pick_weighted(open.map(|branch| (branch, branch.weight))).filter(|_| !world.is_rehearsal)?;
    (branch.cost.is_empty() || triggers::pay_upkeep(world, &branch.cost, rule, holder, target)).then_some(branch)
}

fn apply_to_zombie(world: &mut WorldMut<'_>, rule: Index<Rule>, effect: &ZombieEffect, holder: Subject, who: usize) {
    match *effect {
        ZombieEffect::Cheer(points) => care::cheer(world, who, points),
        ZombieEffect::Wound(share) => care::wound(world, who, share),
        ZombieEffect::Heal(share) => care::heal(world, who, share),
        ZombieEffect::Rot(share) => care::rot(world, who, share),
        ZombieEffect::Train(points) => care::train(world, who, points),
        ZombieEffect::Demote => care::demote(world, who),
        ZombieEffect::Mutate(ref pool, term) => {
            let hours = term.map(|term| match term {
                Term::Hours(hours) => hours,
                Term::UntilEnd => events::hours_left(world.as_ref(), world.content.rules[rule].owner),
            });
            let mut dice = dice::of_rule(world, rule, holder, Subject::Zombie(who));
            let drawn =
                mutation::draw_mutation(world.as_ref(), &mutation::not_yet_had(world.as_ref(), who, pool), &mut dice);
            drawn.into_iter().for_each(|mutation| mutation::mutate(world, who, mutation, hours));
        }
    }
}

fn apply_to_crop(world: &mut WorldMut<'_>, effect: &CropEffect, plot: usize) {
    match effect {
        CropEffect::Water => crops::water(world, plot, false),
        CropEffect::Ripen => crops::set_stage(world, plot, |_| u8::MAX),
        CropEffect::SetBack => crops::set_stage(world, plot, |stage| stage.saturating_sub(1)),
        CropEffect::Uproot => crops::uproot(world, plot),
    }
}

fn apply_to_building(world: &mut WorldMut<'_>, effect: &BuildingEffect, index: usize) {
    match *effect {
        BuildingEffect::Damage(share) => construction::damage(world, &[(index, share)]),
        BuildingEffect::Hasten(ticks) => jobs::hasten(world, index, ticks),
        BuildingEffect::Restock => {
            let (food, wanted) = (world.content.settings.food, care::room_for_food(world.as_ref(), index));
            let place = Some(world.buildings[index].name);
            let occasion = Occasion { place, ..Occasion::new(LedgerSource::Deed(Deed::Feed), Cause::Feeding) };
            let amount = stores::spend(world, food, wanted, PaymentSource::Stock, &occasion);
            care::restock(world, index, amount);
        }
    }
}

fn apply_to_farm(world: &mut WorldMut<'_>, rule: Index<Rule>, effect: &FarmEffect, holder: Subject, target: Subject) {
    let (content, goods) = (world.content, world.content.rules[rule].goods);
    let occasion = |world: &WorldMut<'_>| Occasion::of_rule(world.as_ref(), rule, holder, target);
    match *effect {
        FarmEffect::Gain(ref gains) => {
            let occasion = occasion(world);
            world.stats().gains(gains, goods).iter().for_each(|(it, amount)| gain(world, it, amount, &occasion))
        }
        FarmEffect::Fill(resource) => {
            world.refresh();
            gain(world, resource, world.as_ref().room_for(resource), &occasion(world));
        }
        FarmEffect::Lose(ref losses) => {
            for (resource, amount) in losses.iter() {
                let lost = world.treasury.spend(resource, amount, LedgerSource::Entry(goods), PaymentSource::Stock);
                stores::emit_gain(world, resource, -lost, &occasion(world));
            }
        }
        FarmEffect::Event(event) => {
            let hours = dice::of_rule(world, rule, holder, Subject::Farm).between(content.events[event].hours);
            events::begin(world, event, hours);
        }
        FarmEffect::Weather(weather) => weather::bring(world, weather),
        FarmEffect::Scatter(ref counts) => {
            let mut dice = dice::of_rule(world, rule, holder, Subject::Farm);
            let tiles = world.derived.terrain.tiles().collect();
            for (at, cover) in land::scatter(world, tiles, counts, &mut dice) {
                world.emit(Happening::Covered { at, ground: content.ids.covers[cover] });
            }
        }
        FarmEffect::Raise(ref breeds) => dice::of_rule(world, rule, holder, Subject::Farm)
            .pick(breeds)
            .into_iter()
            .for_each(|breed| horde::raise(world, breed)),
        FarmEffect::Recall => {
            travel::end_visit(world);
            walking::recall(world);
        }
        FarmEffect::Raid(band) => world.war.raiders = world.war.raiders.or(Some(content.ids.targets[band])),
        FarmEffect::Resurrect => horde::resurrect(world),
        FarmEffect::Progress => events::advance(world, content.rules[rule].owner),
    }
}

/// Adds to a stock. The caches are refreshed first, since an earlier effect may have changed the size of the store.
pub(super) fn gain(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, occasion: &Occasion) {
    world.refresh();
    stores::gain(world, resource, amount, occasion);
}
