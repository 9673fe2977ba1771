//! The meals of an ordinary hour, added up, so that they can be served without going down the line.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Index, Resource, Sums},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    content::{Content, species::Species},
    rules::tags::Tags,
    state::{Scene, World, holder::Subject},
};

/// A *regular* eats every hour, ate in the last, and needs nothing that depends on who it is. Feeding it changes nothing
/// but the stores.
#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    /// What the regulars eat.
    pub(crate) usual: Sums,
    /// What would be eaten if everyone's meal were due.
    most: Sums,
    /// The kinds of regular that need more than food.
    choosy: SmallVec<Index<Species>>,
    /// Everyone else, in the order in which they are served.
    pub(crate) others: Vec<u16>,
}

impl Scene<'_> {
    /// What an inhabitant's next meal would use up.
    #[inline]
    pub(crate) fn meal(self, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        let appetite = self.temper(who).appetite;
        let portion = move |usual| if appetite == Amount::ONE { usual } else { Amount::product([usual, appetite], 1) };
        let eats = &self.content.species[self.inhabitants[who].species].diet.eats;
        eats.iter().map(move |(resource, usual)| (resource, portion(usual)))
    }

    /// The inhabitants of priority rooms and then the rest, oldest first.
    pub(crate) fn pecking_order(self) -> Vec<u16> {
        let (roll, mut line) = (&self.derived.roll, Vec::from_iter(0..self.inhabitants.len() as u16));
        if roll.has_priorities() {
            line.sort_by_key(|&who| !roll.post(who.into()).is_some_and(|room| self.rooms[room].has_priority));
        }
        line
    }

    fn menu(self) -> Menu {
        let mut menu = Menu::default();
        for who in self.pecking_order() {
            let diner = &self.inhabitants[usize::from(who)];
            let (diet, is_there) =
                (&self.content.species[diner.species].diet, !diner.profile.tags.intersects(Tags::AWAY));
            let is_regular =
                is_there && !diet.is_personal && (diet.hours, diner.meal_in, diner.unfed_hours) == (1, 1, 0);
            let sums = if is_regular { &mut menu.usual } else { &mut menu.most };
            self.meal(who.into()).for_each(|it| sums.add(it));
            if !is_regular {
                menu.others.push(who);
            } else if !diet.needs.is_always() && !menu.choosy.contains(&diner.species) {
                menu.choosy.push(diner.species);
            }
        }
        menu.usual.iter().for_each(|it| menu.most.add(it));
        menu
    }
}

impl World {
    /// The menu, if there is enough for everyone and every regular has what it needs.
    pub(crate) fn ample_menu(&mut self, content: &Content) -> Option<&Menu> {
        if self.shift().menu.is_none() {
            self.shift_mut().menu = Some(Scene { content, world: self }.menu());
        }
        let scene = Scene { content, world: self };
        self.shift().menu.as_ref().filter(|menu| {
            menu.most.iter().all(|(it, amount)| amount <= self.treasury.available(it, PaymentSource::Upkeep, self.now))
                && menu.choosy.iter().all(|&it| scene.holds(&content.species[it].diet.needs, Subject::Dungeon))
        })
    }
}
