//! Plays a copy of the world ahead until an order is delivered, for its preview.
//!
//! A room's pace changes with the phase of the day and with its workers, and an order waits for those before it. So the
//! only way to know when it will be done is to run the clock. No roll is made, and none that the state holds is read.

use alloc::vec::Vec;
use core::cell::RefCell;

use blunderdark_kernel::{
    traits::{Event, Stepper},
    values::{Amount, Span, Ticks},
};

use crate::{
    Happening,
    content::Content,
    play::{DiceMode, WorldMut, clock, crafting},
    state::{World, room::RoomId},
};

/// The furthest that a forecast looks.
const LONGEST: Span = Span::days(365);

/// How the last order in a room's queue ends, if no command, chance or invasion intervenes.
pub(crate) struct Delivery {
    pub(crate) takes: Ticks,
    /// The events of the delivery, if the recipe succeeds. There are none if the work would stall.
    pub(crate) results: Vec<Happening>,
    /// Whether a result depends on a roll, an invasion will come first, or the work would stall.
    pub(crate) is_uncertain: bool,
}

/// Runs `state` forward to the delivery of its newest order.
pub(crate) fn deliver_newest_order(state: &mut World, content: &Content) -> Option<Delivery> {
    let (room, start, calendar) = (state.orders.last()?.work.room, state.now, &content.calendar);
    let estimate = time_at_present_pace(state, room);
    // Work that takes far longer than its present pace suggests has stalled.
    let patience = Ticks(estimate.0.saturating_mul(4).saturating_add(calendar.ticks(Span::days(2)).0));
    let limit = (start + patience.min(calendar.ticks(LONGEST))).min(calendar.end());
    state.forget_luck(content);

    let events = RefCell::new(Vec::new());
    let mut sink = |event: Event<Happening>| events.borrow_mut().push(event.what);
    let world = &mut WorldMut::new(content, state, Stepper::Fast, &mut sink);
    (world.dice_mode, world.assumes_success) = (DiceMode::Withheld, true);
    let is_waiting = |world: &WorldMut<'_>| world.orders.iter().any(|it| it.work.room == room);
    let mut is_uncertain = false;
    while is_waiting(world) && world.derived.next_moment <= limit {
        is_uncertain |= skip_invasion(world);
        world.now = world.derived.next_moment;
        clock::begin_moment(world);
        // The orders of other rooms that come first are delivered apart, so that their events are left out.
        if world.finished_orders.last() == Some(&room) {
            world.finished_orders.pop();
            crafting::deliver_orders(world);
            world.finished_orders.push(room);
        }
        events.borrow_mut().clear();
        world.dice_mode = DiceMode::Withheld;
        let is_this_room = world.finished_orders.contains(&room);
        crafting::deliver_orders(world);
        // The roll of an earlier order in the room can change what this one finds.
        is_uncertain |= is_this_room && world.dice_mode == DiceMode::Needed;
        if is_this_room && !is_waiting(world) {
            let results = events.take();
            world.refresh();
            return Some(Delivery { takes: world.now.since(start), results, is_uncertain });
        }
        clock::end_moment(world);
    }
    Some(Delivery { takes: estimate, results: Vec::new(), is_uncertain: true })
}

/// The time that a room's whole queue takes at its present pace, or at an ordinary worker's if it has none.
fn time_at_present_pace(state: &World, room: RoomId) -> Ticks {
    let queue = state.orders.iter().filter(|it| it.work.room == room).map(|it| it.work.progress);
    let pace = queue.clone().next().map(|it| it.pace()).filter(|&it| it > Amount::ZERO).unwrap_or(Amount::ONE);
    let ticks = queue.map(|mut progress| {
        progress.set_pace(pace, state.now);
        progress.end().since(state.now).0
    });
    Ticks(ticks.fold(0, u32::saturating_add))
}

/// Removes an invasion that is under way or about to arrive, since it can't be played without dice. Returns whether
/// there was one.
fn skip_invasion(world: &mut WorldMut<'_>) -> bool {
    world.war.summoned.clear();
    let next = world.derived.next_moment;
    let is_due = world.war.invasion.take_if(|it| it.due <= next).is_some();
    if is_due {
        world.inhabitants.iter_mut().for_each(|who| who.march = None);
        world.state.rebuild_derived(world.content);
    }
    is_due
}
