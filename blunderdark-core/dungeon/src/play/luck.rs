//! Fresh luck: a new seed, and new draws for the rolls that a state holds but the player has not seen.
//!
//! Three kinds of roll are made ahead of time: when a standing chance next succeeds, the date of the next invasion, and
//! the events that are on their way. Each is drawn again under the conditions of the present, which is all that a state
//! records.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, Odds, Seed},
    values::{Digest, Span, Tick, Ticks},
};

use crate::{
    content::Content,
    derived::conditions,
    ids::kind,
    play::{applicability, war::schedule},
    rules::{
        effect::{DungeonEffect, Effect},
        rule::Rule,
        trigger::Trigger,
    },
    state::{ScheduledEvent, World, WorldRef, holder::Subject},
};

impl World {
    /// Changes every future roll, and nothing that the player can see.
    pub(crate) fn redraw_luck(&mut self, seed: Seed, content: &Content) {
        self.seed = seed;
        let dice = &mut Dice::new(seed, Digest::of(b"fresh luck"), Digest::default(), self.now.0);
        self.reset_standing_chances(content, |now, period, odds| {
            now.next_multiple(period, dice.tries_until_success(odds))
        });
        let world = WorldRef::new(content, self);
        (self.events, self.war.next) = (redraw_events(world, dice), schedule::redraw_date(world, dice));
        self.rebuild_derived(content);
    }

    /// Removes every hidden roll, as if no chance ever succeeded and no invasion ever came, for a forecast.
    pub(super) fn forget_luck(&mut self, content: &Content) {
        self.reset_standing_chances(content, |_, _, _| Tick::NEVER);
        let horizon = self.now + self.phase_rates().foresight;
        self.events.retain(|event| event.has_begun || event.due <= horizon);
        (self.war.next, self.war.summoned) = (Some(Tick::NEVER), Vec::new());
        self.rebuild_derived(content);
    }

    /// Sets the timer of each `every` rule with a chance to what `due` makes of the time, its period and its odds.
    fn reset_standing_chances(&mut self, content: &Content, mut due: impl FnMut(Tick, Ticks, Odds) -> Tick) {
        let timers = Vec::from_iter(self.rule_states.all().filter(|it| it.2.due.is_some()).map(|it| (it.0, it.1)));
        for (holder, rule) in timers {
            if let Rule { trigger: Trigger::Every(period), odds: Some(odds), .. } = content.rules[rule] {
                self.rule_states.entry(holder, rule).due = Some(due(self.now, period, odds));
            }
        }
    }
}

/// A repeating rule that can bring events without being reported.
struct Omen<'a> {
    holder: Subject,
    rule: &'a Rule,
    period: Ticks,
    /// The events that it can bring, each with whether that takes a roll.
    events: Vec<(Index<kind::Event>, bool)>,
}

fn list_events(effects: &[Effect], is_rolled: bool, events: &mut Vec<(Index<kind::Event>, bool)>) {
    for effect in effects {
        match effect {
            &Effect::Dungeon(DungeonEffect::Event(kind)) => events.push((kind, is_rolled)),
            Effect::OneOf(branches) => branches.iter().for_each(|it| list_events(&it.effects, true, events)),
            _ => {}
        }
    }
}

fn omens<'a>(world: WorldRef<'a>) -> Vec<Omen<'a>> {
    let mut omens = Vec::new();
    for holder in world.subjects().filter(|_| !world.is_quiet) {
        for rule in world.rules_in_force(holder).map(|rule| &world.content.rules[rule]) {
            if let (Trigger::Every(period), true) = (rule.trigger, rule.is_silent) {
                let mut events = Vec::new();
                list_events(&rule.effects, rule.odds.is_some(), &mut events);
                omens.extend((!events.is_empty()).then_some(Omen { holder, rule, period, events }));
            }
        }
    }
    omens
}

/// The longest time from the bringing of an event to its beginning.
fn longest_delay(content: &Content, kind: Index<kind::Event>) -> Ticks {
    let event = &content.events[kind];
    Ticks(event.delay.0.saturating_add(content.calendar.ticks(Span::hours(event.spread)).0))
}

/// Returns the game's events, with new draws for those that are too far off to be foreseen.
fn redraw_events(world: WorldRef<'_>, dice: &mut Dice) -> Vec<ScheduledEvent> {
    let (omens, horizon) = (omens(world), world.now + world.phase_rates().foresight);
    let is_hidden = |event: &ScheduledEvent| !event.has_begun && event.due > horizon;
    let mut events = Vec::new();
    for &event in &world.events {
        match is_hidden(&event).then(|| origin(world, &omens, event)) {
            None => events.push(event),
            Some(Some((_, true))) => {}
            Some(origin) => events.push(redraw_hour(world, event, origin.map(|it| it.0), horizon, dice)),
        }
    }
    // The rolls that could have brought an event which is still hidden are made again.
    for omen in omens.iter().filter(|it| conditions::holds(world, &it.rule.condition, it.holder)) {
        let rolled = omen.events.iter().filter(|it| it.1).map(|it| longest_delay(world.content, it.0));
        let Some(longest) = rolled.max() else { continue };
        let mut at = Tick(horizon.0.saturating_sub(longest.0)).max(world.start).next_multiple(omen.period, 1);
        while at <= world.now {
            let mut brought = Vec::new();
            if omen.rule.odds.is_none_or(|odds| dice.succeeds(odds.chance)) {
                draw_events(world, omen.holder, &omen.rule.effects, dice, &mut brought);
            }
            for kind in brought.into_iter().filter(|&kind| omen.events.contains(&(kind, true))) {
                let hours = Span::hours(dice.between([0, world.content.events[kind].spread]));
                let due = at + world.content.events[kind].delay + world.content.calendar.ticks(hours);
                if due > horizon && events.iter().all(|it| it.kind != kind) {
                    events.push(ScheduledEvent { kind, has_begun: false, due });
                }
            }
            at = at + omen.period;
        }
    }
    events.sort_unstable_by_key(|it| it.kind);
    events
}

/// Finds when a repeating rule could have brought an event, and whether it took a roll. A state does not record what
/// brought an event, so this goes by the time.
fn origin(world: WorldRef<'_>, omens: &[Omen<'_>], event: ScheduledEvent) -> Option<(Tick, bool)> {
    let latest = event.due.0.saturating_sub(world.content.events[event.kind].delay.0).min(world.now.0);
    let origins = omens.iter().filter_map(|omen| {
        let at = Tick(latest - latest % omen.period.0);
        let &(_, is_rolled) = omen.events.iter().find(|it| it.0 == event.kind)?;
        (at + longest_delay(world.content, event.kind) >= event.due).then_some((at, is_rolled))
    });
    origins.max_by_key(|it| it.1)
}

/// Draws a new hour beyond the `horizon` for an event that is sure to come, and that was `brought` at this tick if that
/// is known.
fn redraw_hour(
    world: WorldRef<'_>,
    event: ScheduledEvent,
    brought: Option<Tick>,
    horizon: Tick,
    dice: &mut Dice,
) -> ScheduledEvent {
    let (hour, spread) = (world.content.calendar.hour(), world.content.events[event.kind].spread);
    let last = brought.unwrap_or(world.now) + longest_delay(world.content, event.kind);
    let unseen = last.since(horizon).0.saturating_sub(1) / hour.0;
    let hours_early = dice.between([0, if brought.is_some() { unseen.min(spread) } else { unseen }]);
    if spread == 0 || last <= horizon {
        event
    } else {
        ScheduledEvent { due: Tick(last.0 - hours_early * hour.0), ..event }
    }
}

/// Draws the branches of `effects`, and lists the events that they bring.
fn draw_events(
    world: WorldRef<'_>,
    holder: Subject,
    effects: &[Effect],
    dice: &mut Dice,
    brought: &mut Vec<Index<kind::Event>>,
) {
    for effect in effects {
        match effect {
            &Effect::Dungeon(DungeonEffect::Event(kind)) => brought.push(kind),
            Effect::OneOf(branches) => {
                let open = branches.iter().filter(|it| applicability::is_branch_open(world, it, holder));
                if let Some(branch) = dice.pick_weighted(open.map(|it| (it, it.weight))) {
                    draw_events(world, holder, &branch.effects, dice, brought);
                }
            }
            _ => {}
        }
    }
}
