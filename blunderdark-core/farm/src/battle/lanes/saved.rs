//! Converts a field of lanes to and from its saved form.

use alloc::collections::BTreeSet;

use blunderdark_kernel::collections::Gather;

use crate::{
    Content,
    battle::{
        LANES,
        field::Field,
        fighter::Presence,
        lanes::{LanePlace, Lanes},
        saved::HIGHEST_COUNT,
        setup::{BattleSetup, LONGEST_LANE},
    },
    save::{
        format::{SavedLanePlace, SavedLanes, SavedStanding},
        load::Loader,
    },
};

impl Field<Lanes> {
    pub(crate) fn to_saved(&self, content: &Content) -> SavedLanes {
        let Lanes { lines, traps, waves: (waves, last_wave), is_retreating, .. } = &self.ground;
        let order = lines.iter().flatten().flatten().chain(traps).filter(|&&who| self.fighters[who].is_fighting());
        let place = |it: &LanePlace| SavedLanePlace { lane: it.lane as u8, at: it.x };
        SavedLanes {
            field: self.shared_to_saved(content, place),
            order: order.map(|&who| who as u32).collect(),
            waves: *waves,
            last_wave: *last_wave,
            retreating: *is_retreating,
        }
    }
}

impl SavedLanes {
    /// Whether every value is in a range from which the battle can safely continue. A save is untrusted input.
    fn is_sound(&self, beat: u32) -> bool {
        let fighters = &self.field.fighters;
        let is_placed =
            |who: &u32| fighters.get(*who as usize).is_some_and(|it| it.standing == SavedStanding::Fighting);
        let fighting = fighters.iter().filter(|it| it.standing == SavedStanding::Fighting).count();
        let is_near = |it: i32| (-LONGEST_LANE..=2 * LONGEST_LANE).contains(&it);
        fighters.iter().all(|it| is_near(it.place.at) && usize::from(it.place.lane) < LANES)
            && self.order.iter().all(is_placed)
            && [self.order.len(), self.order.iter().gather::<BTreeSet<u32>>().len()] == [fighting; 2]
            && self.waves <= HIGHEST_COUNT
            && self.last_wave <= beat
    }
}

impl Loader<'_> {
    /// Restores a field and rebuilds its lines. Returns `None` if the saved field is out of range.
    pub(crate) fn lanes(&mut self, saved: &SavedLanes, setup: &BattleSetup, beat: u32) -> Option<Field<Lanes>> {
        saved.is_sound(beat).then_some(())?;
        let lanes = Lanes {
            waves: (saved.waves, saved.last_wave),
            is_retreating: saved.retreating,
            is_unordered: [true; LANES],
            ..Lanes::default()
        };
        let place = |_: &mut Self, it: &SavedLanePlace| LanePlace::new(it.lane.into(), it.at);
        let mut field = self.field(&saved.field, setup.seed, beat, lanes, place)?;
        let Field { fighters, ground, .. } = &mut field;
        ground.waiting = (0..fighters.len()).filter(|&who| fighters[who].presence == Presence::Waiting).collect();
        (ground.traps, ground.arriving) =
            saved.order.iter().map(|&who| who as usize).partition(|&who| fighters[who].is_trap());
        field.update_lines();
        Some(field)
    }
}
