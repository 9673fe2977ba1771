//! Converts the field of a raid to and from its saved form.

use blunderdark_kernel::values::Amount;

use crate::{
    Content,
    battle::{
        ATTACKERS, DEFENDERS,
        field::Field,
        fighter::Fighter,
        grid::{
            Grid,
            setup::{self, Defence, Errand, GridPlace, RaidSetup, Role},
        },
    },
    content::target::Stance,
    save::{format::SavedGrid, load::Loader},
};

impl Field<Grid> {
    pub(crate) fn to_saved(&self, content: &Content) -> SavedGrid {
        SavedGrid { field: self.shared_to_saved(content, GridPlace::clone), alarmed: self.ground.is_alarmed }
    }

    /// Whether the fighter with this index is where it can be, in a role that it can have. A save is untrusted input.
    fn is_in_place(&self, who: usize, defence: &Defence) -> bool {
        let Fighter { side, stance, place: GridPlace { at, ref role, .. }, .. } = self.fighters[who];
        let is_walker = stance == Stance::Mobile && who >= defence.works.len();
        self.ground.map.holds(at)
            && match role {
                Role::Work(goods) => {
                    setup::are_in_range(goods) && (stance != Stance::Mobile || !self.fighters[who].is_fighting())
                }
                Role::Guard(station) => is_walker && side == DEFENDERS && defence.admits(station),
                Role::Raider(Errand { goal, room, sack, .. }) => {
                    let has_goal = defence.hoards().any(|it| it == *goal);
                    is_walker && side == ATTACKERS && has_goal && *room >= Amount::ZERO && setup::are_in_range(sack)
                }
            }
    }
}

impl Loader<'_> {
    /// Restores a field and puts its fighters back on the map. Returns `None` if the saved field is out of range.
    pub(crate) fn grid(&mut self, saved: &SavedGrid, setup: &RaidSetup, beat: u32) -> Option<Field<Grid>> {
        let (defence, grid) = (&setup.defence, Grid::new(&setup.defence, saved.alarmed));
        let mut field = self.field(&saved.field, setup.seed, beat, grid, |loader, place: &GridPlace| {
            let mut place = place.clone();
            if let Role::Work(goods) | Role::Raider(Errand { sack: goods, .. }) = &mut place.role {
                loader.goods(goods);
            }
            place
        })?;
        let count = field.fighters.len();
        (defence.works.len() <= count && (0..count).all(|who| field.is_in_place(who, defence))).then_some(())?;
        for (fighter, work) in field.fighters.iter_mut().zip(&defence.works) {
            fighter.name = work.name;
        }
        field.place_works(defence);
        let Field { fighters, ground: Grid { map, walkers, .. }, .. } = &mut field;
        for (who, fighter) in fighters.iter().enumerate().skip(defence.works.len()) {
            let (cell, is_walker) = (&mut map[fighter.place.at], !matches!(fighter.place.role, Role::Work(_)));
            walkers[fighter.side].extend(is_walker.then_some(who));
            if fighter.is_fighting() && fighter.place.shelter().is_none() {
                *if is_walker { &mut cell.occupant } else { &mut cell.trap } = Some(who as u16);
            }
        }
        Some(field)
    }
}
