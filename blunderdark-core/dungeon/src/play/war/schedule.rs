//! Scheduling invasions: when the next one comes, its kind and its party.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Index, LAST_DAY},
    simulation::Dice,
    values::{Amount, Name, Span, Tick, Ticks},
};

use crate::{
    Happening,
    content::{
        Content,
        fighter::Weights,
        warfare::{MAX_INVADERS, Warfare},
    },
    derived::{conditions, modifiers},
    ids::kind,
    play::{WorldMut, profiles, tracing, triggers, war},
    rules::stat::{Occasion, Stat},
    state::{
        World, WorldRef,
        holder::Subject,
        war::{Invader, Invasion},
    },
};

/// An invasion that a setup asks for.
pub(crate) struct StagedInvasion {
    pub(crate) kind: Index<kind::Invasion>,
    pub(crate) due: Tick,
    /// The classes of the invaders. If the list is empty, a party is drawn at random.
    pub(crate) party: Vec<Index<kind::Invader>>,
    pub(crate) entry_point: Option<Index<kind::EntryPoint>>,
}

/// Returns the earliest tick at which an invasion summoned by a rule may be announced, or `None` if none may yet. A
/// summoned invasion can't arrive earlier than the first scheduled invasion could, and waits for a scheduled one whose
/// warning it would run into.
pub(super) fn summons_due(world: WorldRef<'_>, warfare: &Warfare) -> Option<Tick> {
    let first = warfare.schedule.first().filter(|_| !world.war.summoned.is_empty())?;
    let days_before = u32::from(first.from) + u32::from(first.gap[0]) - 2;
    let due = Tick(world.content.calendar.ticks(Span::days(days_before)).0.saturating_sub(warfare.warning.0));
    world.war.next.is_none_or(|next| due.max(world.now) + warfare.warning + warfare.warning < next).then_some(due)
}

/// Sums the weights whose conditions hold now.
fn total_weight(world: WorldRef<'_>, weights: &Weights) -> u32 {
    weights
        .iter()
        .filter(|(_, condition)| conditions::holds(world, condition, Subject::Dungeon))
        .map(|&(weight, _)| weight)
        .sum()
}

/// Draws the date of the next invasion if there is none yet, and announces an invasion whose warning is due.
pub(super) fn schedule_invasion(world: &mut WorldMut<'_>, warfare: &Warfare) {
    let (content, now) = (world.content, world.now);
    if world.war.next.is_none() && !world.is_quiet {
        world.war.next = war::invasion_dice(world).map(|mut dice| draw_date(world, warfare, &mut dice));
    }
    let is_summoned = summons_due(world.as_ref(), warfare).is_some_and(|due| due <= now);
    let scheduled = world.war.next.filter(|&next| next <= now + warfare.warning);
    let Some(due) = is_summoned.then_some(now + warfare.warning).or(scheduled) else { return };
    let Some(dice) = &mut war::invasion_dice(world) else { return };
    let kind = if is_summoned {
        Some(world.war.summoned.remove(0))
    } else {
        let (world_ref, kinds) = (world.as_ref(), content.ids.invasions.indices().zip(&content.invasions));
        let open = kinds.filter(|(_, kind)| conditions::holds(world_ref, &kind.requires, Subject::Dungeon));
        dice.pick_weighted(open.map(|(index, kind)| (index, total_weight(world_ref, &kind.weights))))
    };
    world.war.next = world.war.next.filter(|_| is_summoned);
    if let Some(kind) = kind {
        let party = draw_party(world, kind, warfare, dice);
        announce_invasion(world, kind, due.max(now + Ticks(1)), &party, warfare);
        war::with_invasion(world, |invasion| invasion.is_summoned = is_summoned);
    }
}

/// Draws the tick at which the next scheduled invasion arrives. The hour is weighted by the phase of the day.
fn draw_date(world: &mut WorldMut<'_>, warfare: &Warfare, dice: &mut Dice) -> Tick {
    let table = modifiers::modifier_table(world.as_ref(), Occasion::OnAlarm, [Subject::Dungeon]);
    let more = tracing::read_stat(world, &table, Subject::Dungeon, Stat::Invasions);
    date_after(world.as_ref(), world.content.calendar.date(world.now).day, more, warfare, dice)
}

/// Returns a new date for the next scheduled invasion, unless the player can know the one that is drawn.
///
/// A state does not record the day on which the last invasion ended. So each day from which the gap could still be
/// running is taken to be as likely as any other, and the new date owes nothing to the old.
pub(crate) fn redraw_date(world: WorldRef<'_>, dice: &mut Dice) -> Option<Tick> {
    let (warfare, next) = world.content.warfare.as_ref().zip(world.war.next)?;
    let (calendar, horizon) = (&world.content.calendar, world.now + warfare.warning + world.phase_rates().foresight);
    if next <= horizon {
        return Some(next);
    }
    let more =
        modifiers::modifier_table(world, Occasion::OnAlarm, [Subject::Dungeon]).sum(Subject::Dungeon, Stat::Invasions);
    let [first_day, today] = [world.start, world.now].map(|it| calendar.date(it).day);
    let longest = warfare.schedule.iter().map(|it| u32::from(it.gap[1])).max().unwrap_or(0);
    let earliest = today.saturating_sub(longest + u32::from(warfare.streak_delay)).max(first_day);
    let days = if world.war.outcome.is_empty() { [first_day; 2] } else { [earliest, today] };
    let mut dates = (0..256).map(|_| date_after(world, dice.between(days), more, warfare, dice));
    dates.find(|&date| date > horizon).or(Some(horizon.next_multiple(calendar.hour(), 1)))
}

/// Draws the date that follows the day `today`, when rules add `more` invasions to each period.
fn date_after(world: WorldRef<'_>, today: u32, more: Amount, warfare: &Warfare, dice: &mut Dice) -> Tick {
    let (calendar, first) = (&world.content.calendar, warfare.schedule[0]);
    let period = warfare.schedule.iter().rfind(|period| u32::from(period.from) <= today).unwrap_or(&first);
    // A period holds `days / mean gap` invasions. Each extra invasion that rules add shortens every gap in proportion.
    // `length` and `mean` are both doubled, to keep them whole numbers.
    let more = more.floor().clamp(-1000, 1000);
    let (length, mean) = (2 * i64::from(period.days), i64::from(period.gap[0]) + i64::from(period.gap[1]));
    let adjusted_length = (length + more * mean).max(mean);
    let gap = (i64::from(dice.between(period.gap)) * length + adjusted_length / 2) / adjusted_length;
    let offset = match world.war.outcome.first() {
        Some(last) if last.is_lost() => -i64::from(warfare.loss_haste),
        Some(last) if last.is_held() && world.war.streak > 1 => warfare.streak_delay.into(),
        _ => 0,
    };
    let day = today.max(u32::from(first.from) - 1) + (gap + offset).clamp(2, LAST_DAY.into()) as u32;
    let at = |hour| Tick(0) + calendar.ticks(Span::hours((day - 1) * 24 + hour));
    dice.pick_weighted((0..24).map(|hour| (at(hour), warfare.phases[calendar.phase(at(hour)).as_usize()])))
        .unwrap_or(at(0))
}

/// Draws the classes of an invasion's party, with its leader last. Unless the kind of invasion sets the size, the party
/// grows with the dungeon's rooms and wealth.
fn draw_party(
    world: &mut WorldMut<'_>,
    kind: Index<kind::Invasion>,
    warfare: &Warfare,
    dice: &mut Dice,
) -> Vec<Index<kind::Invader>> {
    let (content, kind) = (world.content, &world.content.invasions[kind]);
    let size = kind.size.map(|size| dice.between(size) as usize).unwrap_or_else(|| {
        let rooms = world.rooms.iter().filter(|room| room.is_chamber(content)).count() / warfare.per_rooms;
        let riches = warfare
            .per_stock
            .iter()
            .map(|(it, each)| world.treasury.stock(it, world.now).millionths() / each.millionths());
        let riches = riches.fold(0, i64::saturating_add).min(MAX_INVADERS as i64);
        let table = modifiers::modifier_table(world.as_ref(), Occasion::OnAlarm, [Subject::Dungeon]);
        let more = tracing::read_stat(world, &table, Subject::Dungeon, Stat::PartySize).floor();
        (i64::from(dice.between(warfare.size)) + rooms as i64 + riches + more).clamp(1, warfare.largest_party as i64)
            as usize
    });
    let classes = content
        .ids
        .invaders
        .indices()
        .map(|class| (class, total_weight(world.as_ref(), &content.invaders[class].weights)));
    let classes: Vec<_> = classes.collect();
    (0..size).filter_map(|_| dice.pick_weighted(classes.iter().copied())).chain(kind.leader).collect()
}

pub(crate) fn stage_invasion(
    world: &mut WorldMut<'_>,
    &StagedInvasion { kind, due, ref party, entry_point }: &StagedInvasion,
) {
    let Some((warfare, mut dice)) = world.content.warfare.as_ref().zip(war::invasion_dice(world)) else { return };
    let party = if party.is_empty() { draw_party(world, kind, warfare, &mut dice) } else { party.to_vec() };
    announce_invasion(world, kind, due, &party, warfare);
    war::with_invasion(world, |invasion| invasion.entry_point = entry_point);
}

fn announce_invasion(
    world: &mut WorldMut<'_>,
    kind: Index<kind::Invasion>,
    due: Tick,
    classes: &[Index<kind::Invader>],
    warfare: &Warfare,
) {
    if classes.is_empty() {
        return;
    }
    let (content, invaders) = (world.content, classes.len());
    let party = classes.iter().map(|&class| Invader::new(world.state.name_invader(class, content), class)).collect();
    world.war.invasion = Some(Invasion::new(kind, due, party, warfare.morale.start));
    world.emit(Happening::InvasionSighted {
        kind: content.ids.invasions[kind],
        due: content.calendar.date(due),
        invaders,
    });
    profiles::update_after_layout_change(world, None);
    triggers::run_pending(world);
}

impl World {
    /// Reserves a name such as `warrior-1` for a new invader. No name is ever given twice.
    pub(crate) fn name_invader(&mut self, class: Index<kind::Invader>, content: &Content) -> Name {
        let next = self.registry.next(content.ids.invaders[class], |name| self.find(name).is_some());
        self.registry.take(next)
    }
}
