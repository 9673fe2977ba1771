//! The battle in three lanes, which sieges and dungeons use.
//!
//! Attackers walk right from position 0, and defenders walk left. Each side keeps each lane sorted by position, so the
//! nearest foe is found by binary search, and a beat takes roughly linear time in the number of fighters.
//!
//! `turns` has a fighter's turn, `movement` its steps, and `waves` finishes each beat. `lines` keeps the lanes sorted.

mod lines;
mod movement;
mod saved;
mod turns;
mod waves;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use blunderdark_kernel::{content::Index, traits::Stepper, values::Amount};

use crate::{
    Content,
    battle::{
        ATTACKERS, LANES, PACE,
        field::{Field, FieldMut},
        fighter::Fighter,
        ground::Ground,
        setup::{BattleSetup, Combatant, Post, Signal},
    },
    entries::kind,
    happening::Happening,
};

/// The space that a fighter takes up in a line, in thousandths of a pace.
const WIDTH: i32 = PACE / 2;

/// The three lanes of a battle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lanes {
    /// The active fighters of each side in each lane, sorted from left to right. Traps are not included.
    lines: [[Vec<usize>; LANES]; 2],
    /// For each line, the ranged fighter who is furthest forward.
    archers: [[Option<usize>; LANES]; 2],
    /// The traps and moats that have entered the field.
    traps: Vec<usize>,
    /// The fighters who have not entered yet.
    waiting: Vec<usize>,
    /// The fighters who will be inserted into a line at the end of this beat.
    arriving: Vec<usize>,
    /// For each lane, whether its lines need sorting. Ordinary steps that keep the fighters in order don't set this.
    is_unordered: [bool; LANES],
    /// How many waves of an endless battle have come after the first, and the beat at which the latest came.
    pub(crate) waves: (u32, u32),
    pub(crate) is_retreating: bool,
}

/// A fighter's position in the lanes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LanePlace {
    pub(crate) lane: usize,
    /// The distance from the attackers' edge.
    x: i32,
    /// The fighter's index in its line, as of the start of this beat.
    line_index: usize,
}

impl LanePlace {
    fn new(lane: usize, x: i32) -> Self {
        Self { lane, x, line_index: 0 }
    }

    /// The position in paces from the attackers' edge.
    pub(crate) fn at(&self) -> Amount {
        Amount::from_millionths(i64::from(self.x) * 1000)
    }
}

impl Fighter<LanePlace> {
    fn posted(it: &Combatant, side: usize, content: &Content) -> Self {
        Self::new(it, side, LanePlace::new(it.post.lane.into(), it.post.at), content)
    }

    /// The direction in which the fighter's side advances: 1 for right, and -1 for left.
    fn forwards(&self) -> i32 {
        if self.side == ATTACKERS { 1 } else { -1 }
    }
}

/// The lanes that are at most `most` lanes away.
fn lanes_near(lane: usize, most: usize) -> RangeInclusive<usize> {
    lane.saturating_sub(most)..=(lane + most).min(LANES - 1)
}

impl Field<Lanes> {
    /// Creates the field at beat 0, and lets in the fighters who start there. The setup must pass
    /// `BattleSetup::is_sound`.
    pub(crate) fn of_battle(setup: &BattleSetup, content: &Content, emit: &mut dyn FnMut(Happening)) -> Self {
        let sides = setup.sides.iter().enumerate();
        let fighters =
            Vec::from_iter(sides.flat_map(|(side, all)| all.iter().map(move |it| Fighter::posted(it, side, content))));
        let lanes = Lanes { waiting: (0..fighters.len()).collect(), ..Lanes::default() };
        let mut field = Self::of(setup.seed, fighters, lanes);
        field.edit(setup, content, emit).resolve_beat();
        field
    }

    /// Plays a whole battle with no signals and no events, and returns the final field.
    pub(crate) fn played_out(setup: &BattleSetup, content: &Content) -> Self {
        let mut field = Self::of_battle(setup, content, &mut drop);
        field.edit(setup, content, &mut drop).play_until(u32::MAX, Stepper::Fast);
        field
    }
}

impl Ground for Lanes {
    type Setup = BattleSetup;
    type Place = LanePlace;

    #[inline]
    fn take_turns(field: &mut FieldMut<'_, Self>) {
        field.take_turns();
    }

    /// The full resolution is skipped if nothing but ordinary steps has happened and nothing is waiting.
    #[inline]
    fn close_beat(field: &mut FieldMut<'_, Self>) {
        let is_settled = field.ground.is_unordered == [false; LANES] && field.ground.waiting.is_empty();
        if !is_settled || field.setup.endless.is_some() || field.beat >= field.setup.timer {
            field.resolve_beat();
        }
    }

    fn obey(field: &mut FieldMut<'_, Self>, signal: Signal) {
        match signal {
            Signal::Reinforce => field.send_next_wave(ATTACKERS),
            Signal::Retreat => field.retreat(),
            Signal::Cast { tactic, lane, rank } => field.cast_into(tactic, usize::from(lane) % LANES, rank),
            Signal::CastAt { .. } => {}
        }
    }

    fn clear_caches(&mut self) {
        self.is_unordered = [true; LANES];
    }

    fn foe_within(field: &Field<Self>, who: usize, distance: i32) -> Option<usize> {
        let nearest = field.foes_beside(who).into_iter().flatten().min_by_key(|&it| field.gap(who, it));
        nearest.filter(|&foe| field.gap(who, foe) <= distance)
    }

    /// An adjacent lane counts as one pace away.
    #[inline]
    fn each_near(field: &Field<Self>, centre: usize, radius: i32, sides: &[usize], mut each: impl FnMut(usize, i32)) {
        let LanePlace { lane: middle, x, .. } = field.fighters[centre].place;
        for lane in lanes_near(middle, (radius / PACE) as usize) {
            let across = lane.abs_diff(middle) as i32 * PACE;
            for &side in sides {
                field.around(side, lane, x, radius - across).for_each(|it| each(it, across + field.gap(centre, it)));
            }
        }
    }

    fn traps_near(field: &Field<Self>, who: usize, radius: i32) -> Vec<usize> {
        let across = |it: usize| field.fighters[it].place.lane.abs_diff(field.fighters[who].place.lane) as i32 * PACE;
        let is_near = |&it: &usize| field.gap(who, it) + across(it) <= radius;
        let own = field.ground.traps.iter().copied().filter(|&it| field.fighters[it].side == field.fighters[who].side);
        own.filter(is_near).collect()
    }

    #[inline]
    fn is_across(field: &Field<Self>, one: usize, other: usize) -> bool {
        field.fighters[one].place.lane != field.fighters[other].place.lane
    }

    fn push(field: &mut FieldMut<'_, Self>, by: usize, who: usize, distance: i32) {
        let (fighter, way) = (&field.fighters[who], field.fighters[who].place.x - field.fighters[by].place.x);
        field.throw(who, distance * if way == 0 { -fighter.forwards() } else { way.signum() });
    }

    fn jump(field: &mut FieldMut<'_, Self>, who: usize, foe: usize, beyond: Option<i32>) {
        let (fighter, way) = (&field.fighters[who], field.fighters[foe].place.x - field.fighters[who].place.x);
        let beyond = beyond.unwrap_or(-WIDTH.min(way.abs()));
        field.throw(who, way + beyond * if way == 0 { fighter.forwards() } else { way.signum() });
    }

    fn stray(field: &mut FieldMut<'_, Self>, who: usize) {
        let lane = field.fighters[who].place.lane;
        let others = Vec::from_iter(lanes_near(lane, 1).filter(|&it| it != lane));
        field.dice.pick(&others).into_iter().for_each(|other| field.change_lane(who, other));
    }

    fn summon(field: &mut FieldMut<'_, Self>, unit: Index<kind::Unit>, beside: usize, side: usize) {
        let Fighter { place: LanePlace { lane, x, .. }, name, .. } = field.fighters[beside];
        let post = Post { lane: lane as u8, at: x, ..Post::default() };
        field.spawn(&Combatant::of_unit(unit, name, post, field.content), side);
    }

    fn on_fall(field: &mut Field<Self>, who: usize) {
        field.ground.is_unordered[field.fighters[who].place.lane] = true;
    }

    fn on_rise(field: &mut FieldMut<'_, Self>, who: usize) {
        field.arrive(who);
    }
}
