//! The state of a battle under way.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::Stepper,
    values::{Amount, Digest},
};

use crate::{
    Content, Happening,
    battle::{
        ATTACKERS, LANES,
        fighter::{Fighter, Presence},
        setup::{BattleSetup, Signal},
    },
    content::target::Stance,
    entries::kind,
};

/// The most fighters in one battle, fallen ones included. Summons and endless waves add none beyond this.
pub(super) const MOST_FIGHTERS: usize = 5000;

/// The state of a battle, with the caches that make a beat cheap. A fighter is identified by its index in `fighters`.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) beat: u32,
    /// The setup's attackers, then its defenders, and then the fighters added since. None is ever removed.
    pub(crate) fighters: Vec<Fighter>,
    /// The active fighters of each side in each lane, sorted from left to right. Traps are not included.
    pub(super) lines: [[Vec<usize>; LANES]; 2],
    /// For each line, the ranged fighter who is furthest forward.
    pub(super) archers: [[Option<usize>; LANES]; 2],
    /// The traps and moats that have entered the field.
    pub(super) traps: Vec<usize>,
    /// The fighters who have not entered yet.
    pub(super) waiting: Vec<usize>,
    /// The fighters who will be inserted into a line at the end of this beat.
    pub(super) arriving: Vec<usize>,
    /// The fighters who have fallen, and whose deaths have yet to be resolved.
    pub(super) dying: Vec<usize>,
    /// For each lane, whether a fighter has moved, entered, left or changed how it moves since the last `update_lines`.
    pub(super) has_moved: [bool; LANES],
    /// For each lane, whether its lines need sorting. Ordinary steps that keep the fighters in order don't set this.
    pub(super) is_unordered: [bool; LANES],
    /// How many times a lane has been marked unordered. A march is valid only while this count is unchanged.
    pub(super) reorder_count: u32,
    /// An upper bound on the stride of every fighter in a lane that is not marked unordered.
    pub(super) longest_stride: i32,
    /// Two version counters for each lane. The first rises when the lane changes, and the second, for ranged fighters,
    /// when the lane or a neighbour does. A fighter that found no foe to strike or no step to take need not search
    /// again until its counter changes.
    pub(super) lane_versions: [[u32; 2]; LANES],
    pub(super) dice: Dice,
    /// How many waves of an endless battle have come after the first, and the beat at which the latest came.
    pub(crate) waves: (u32, u32),
    /// The total damage that the defenders have taken.
    pub(crate) damage: Amount,
    /// How many fighters have been killed by traps and moats.
    pub(crate) trapped: u32,
    pub(crate) is_retreating: bool,
    /// The traits whose powers have been used.
    pub(crate) used: BTreeSet<Index<kind::Trait>>,
    /// The side that won, once the battle is over.
    pub(crate) winner: Option<usize>,
}

/// A mutable field, with the setup and the content that it needs, and the sink that receives its events.
pub(crate) struct FieldMut<'a> {
    pub(super) content: &'a Content,
    pub(super) setup: &'a BattleSetup,
    pub(super) field: &'a mut Field,
    pub(super) emit: &'a mut dyn FnMut(Happening),
}

impl Deref for FieldMut<'_> {
    type Target = Field;

    fn deref(&self) -> &Field {
        self.field
    }
}

impl DerefMut for FieldMut<'_> {
    fn deref_mut(&mut self) -> &mut Field {
        self.field
    }
}

impl Field {
    /// Creates the field at beat 0, and lets in the fighters who start there. The setup must pass
    /// `BattleSetup::is_sound`.
    pub(crate) fn new(setup: &BattleSetup, content: &Content, emit: &mut dyn FnMut(Happening)) -> Self {
        let sides = setup.sides.iter().enumerate();
        let fighters =
            Vec::from_iter(sides.flat_map(|(side, all)| all.iter().map(move |it| Fighter::new(it, side, content))));
        let mut field = Self::without_lines(setup, fighters);
        field.edit(setup, content, emit).close_beat();
        field
    }

    /// Creates a field at beat 0 whose lines are still empty.
    pub(super) fn without_lines(setup: &BattleSetup, fighters: Vec<Fighter>) -> Self {
        let (lines, archers, traps, arriving, dying, waves, damage, used) = Default::default();
        let waiting = (0..fighters.len()).filter(|&who| fighters[who].presence == Presence::Waiting).collect();
        let dice = Dice::new(setup.seed, Digest::of(b"battle"), Digest::default(), 0);
        Self {
            beat: 0,
            fighters,
            lines,
            archers,
            traps,
            waiting,
            arriving,
            dying,
            has_moved: [true; LANES],
            is_unordered: [true; LANES],
            reorder_count: 0,
            longest_stride: 0,
            lane_versions: [[1; 2]; LANES],
            dice,
            waves,
            damage,
            trapped: 0,
            is_retreating: false,
            used,
            winner: None,
        }
    }

    /// Rebuilds a field by playing the battle from its start up to `beat`, giving each signal at its recorded beat.
    pub(crate) fn replayed(setup: &BattleSetup, signals: &[(u32, Signal)], beat: u32, content: &Content) -> Self {
        let (mut field, mut discard) = (Self::new(setup, content, &mut drop), drop);
        let mut field_mut = field.edit(setup, content, &mut discard);
        for &(beat, signal) in signals {
            field_mut.play_until(beat);
            field_mut.obey(signal);
        }
        field_mut.play_until(beat);
        field
    }

    /// Plays a whole battle with no signals, and returns the final field.
    pub(crate) fn played_out(
        setup: &BattleSetup,
        content: &Content,
        stepper: Stepper,
        emit: &mut dyn FnMut(Happening),
    ) -> Self {
        let mut field = Self::new(setup, content, emit);
        field.edit(setup, content, emit).play_by(stepper, u32::MAX);
        field
    }

    /// Borrows the field together with everything needed to play it.
    pub(crate) fn edit<'a>(
        &'a mut self,
        setup: &'a BattleSetup,
        content: &'a Content,
        emit: &'a mut dyn FnMut(Happening),
    ) -> FieldMut<'a> {
        FieldMut { content, setup, field: self, emit }
    }

    /// The number of the attackers' next wave that has yet to enter.
    pub(crate) fn next_wave(&self) -> Option<u8> {
        self.waiting_of(ATTACKERS).map(|it| it.post.wave).min()
    }

    /// The fighters of a side who have not entered yet.
    pub(super) fn waiting_of(&self, side: usize) -> impl Iterator<Item = &Fighter> {
        self.waiting.iter().map(|&it| &self.fighters[it]).filter(move |it| it.side == side)
    }

    /// Whether a side has anything but walls in a lane.
    pub(super) fn occupies(&self, side: usize, lane: usize) -> bool {
        self.lines[side][lane].iter().any(|&it| self.fighters[it].stance != Stance::Wall)
    }

    /// Whether a side has anything but walls in any lane.
    pub(super) fn is_present(&self, side: usize) -> bool {
        (0..LANES).any(|lane| self.occupies(side, lane))
    }
}
