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

/// Summonings and endless waves stop here.
pub(super) const MOST_FIGHTERS: usize = 5000;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) beat: u32,
    /// The muster's attackers, then its defenders, and then whoever has joined since.
    pub(crate) fighters: Vec<Fighter>,
    /// Who is fighting on each side of each lane, from left to right.
    pub(super) lines: [[Vec<usize>; LANES]; 2],
    /// In each line, the fighter who shoots and is nearest to the other side.
    pub(super) archers: [[Option<usize>; LANES]; 2],
    pub(super) traps: Vec<usize>,
    pub(super) waiting: Vec<usize>,
    /// Those who take their places in a line at the end of this beat.
    pub(super) arriving: Vec<usize>,
    /// Those whose deaths have yet to take effect.
    pub(super) dying: Vec<usize>,
    /// The lanes in which anyone has moved, come, gone or changed how it moves since the lines were last put in order.
    pub(super) has_moved: [bool; LANES],
    /// Those in which more has happened than that fighters took a stride each and kept their order.
    pub(super) is_unordered: [bool; LANES],
    /// How often that has been so. Each time ends every march.
    pub(super) reorder_count: u32,
    /// No less than that of anyone in a line that is not upset.
    pub(super) longest_stride: i32,
    /// For each lane, a number that changes when it stirs, and one when it or a lane beside it does. While it stays, whoever found
    /// no foe to strike or no step to take need not look again.
    pub(super) lane_versions: [[u32; 2]; LANES],
    pub(super) dice: Dice,
    /// How many waves of an endless battle have come after the first, and when the last did.
    pub(crate) waves: (u32, u32),
    /// What the defenders have taken.
    pub(crate) damage: Amount,
    /// How many attackers traps have slain.
    pub(crate) trapped: u32,
    pub(crate) is_retreating: bool,
    /// The traits whose powers have been used.
    pub(crate) used: BTreeSet<Index<kind::Trait>>,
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
    /// The muster must be sound.
    pub(crate) fn new(setup: &BattleSetup, content: &Content, emit: &mut dyn FnMut(Happening)) -> Self {
        let sides = setup.sides.iter().enumerate();
        let fighters =
            Vec::from_iter(sides.flat_map(|(side, all)| all.iter().map(move |it| Fighter::new(it, side, content))));
        let mut field = Self::without_lines(setup, fighters);
        field.edit(setup, content, emit).close_beat();
        field
    }

    /// A field at its first beat, with nobody in a line yet.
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

    /// The field as these signals, each given at its beat, have left it by a beat.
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

    /// The field at the end of a battle in which nobody gives an order.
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

    pub(crate) fn edit<'a>(
        &'a mut self,
        setup: &'a BattleSetup,
        content: &'a Content,
        emit: &'a mut dyn FnMut(Happening),
    ) -> FieldMut<'a> {
        FieldMut { content, setup, field: self, emit }
    }

    /// The attackers' next wave that has yet to enter.
    pub(crate) fn next_wave(&self) -> Option<u8> {
        self.waiting_of(ATTACKERS).map(|it| it.post.wave).min()
    }

    pub(super) fn waiting_of(&self, side: usize) -> impl Iterator<Item = &Fighter> {
        self.waiting.iter().map(|&it| &self.fighters[it]).filter(move |it| it.side == side)
    }

    /// Whether a side has anything but walls in a lane.
    pub(super) fn occupies(&self, side: usize, lane: usize) -> bool {
        self.lines[side][lane].iter().any(|&it| self.fighters[it].stance != Stance::Wall)
    }

    pub(super) fn is_present(&self, side: usize) -> bool {
        (0..LANES).any(|lane| self.occupies(side, lane))
    }
}
