//! Statuses, and the fertilisers and gear that give them.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::zombie::Host,
    derived::bitmap_index::IndexKey,
    entries::kind,
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        Subject, WorldRef,
        zombie::{ActiveStatus, Duty, Statuses},
    },
};

impl WorldRef<'_> {
    /// The status that a resource gives, if the subject has room for it.
    fn plan_status(self, subject: Subject, host: Host, item: Name, deed: Deed) -> PlanResult {
        let (content, ids, name) = (self.content, &self.content.ids, self.name_of(subject).unwrap_or(item));
        let resource = known(&ids.resources, item)?;
        let gives = |&status: &Index<kind::Status>| {
            (content.statuses[status].of, content.statuses[status].item) == (host, Some(resource))
        };
        let cannot = if host == Host::Crop { "fertilise a crop" } else { "be given to a zombie" };
        let status = ids.statuses.indices().find(gives).ok_or(Refusal::Unsuited { name: item, cannot })?;
        let held = self.statuses(subject);
        let rival = held.iter().find(|it| it.status == status || self.share_a_slot(it.status, status));
        if let Some(rival) = rival.or(held.last().filter(|_| held.len() == Statuses::new().capacity())) {
            return Err(Refusal::SlotTaken { name, by: ids.statuses[rival.status] });
        }
        let plan = Plan::new(move |world| {
            world.add_status(subject, status);
            world.complete_deed(deed, subject);
        });
        Ok(plan.costing(Cost::one(resource, Amount::ONE), ids.statuses.entry(status)))
    }

    fn share_a_slot(self, one: Index<kind::Status>, other: Index<kind::Status>) -> bool {
        self.content.statuses[one].slot.is_some_and(|slot| self.content.statuses[other].slot == Some(slot))
    }

    pub(super) fn plan_fertilise(self, plot: Name, with: Name) -> PlanResult {
        self.plan_status(Subject::Crop(self.growing_named(plot)?), Host::Crop, with, Deed::Fertilise)
    }

    pub(super) fn plan_equip(self, zombie: Name, item: Name) -> PlanResult {
        self.plan_status(Subject::Zombie(self.present_named(zombie)?), Host::Zombie, item, Deed::Equip)
    }

    /// What a zombie has that can be taken back: each status that an item gave and that does not run out.
    pub(crate) fn gear(self, who: usize) -> Vec<(Index<kind::Status>, Index<Resource>)> {
        let lasting = self.zombies[who].statuses.iter().filter(|it| it.hours.is_none());
        lasting.filter_map(|it| Some((it.status, self.content.statuses[it.status].item?))).collect()
    }

    pub(super) fn plan_unequip(self, zombie: Name, item: Name) -> PlanResult {
        let (who, resource) = (self.present_named(zombie)?, known(&self.content.ids.resources, item)?);
        let gear = self.gear(who).into_iter().find(|&(_, own)| own == resource);
        let (status, _) =
            gear.ok_or(Refusal::Unsuited { name: item, cannot: "be taken from a zombie that does not wear it" })?;
        let plan = Plan::new(move |world| world.cure(Subject::Zombie(who), status));
        Ok(plan.returning(Cost::one(resource, Amount::ONE), self.content.ids.statuses.entry(status)))
    }
}

impl WorldMut<'_> {
    /// It takes the place of any other in its slot. One that is already there only begins its time again.
    pub(crate) fn add_status(&mut self, subject: Subject, status: Index<kind::Status>) {
        let (ids, hours) = (&self.content.ids.statuses, self.content.statuses[status].hours);
        if let Some(held) = self.statuses_mut(subject).and_then(|all| all.iter_mut().find(|it| it.status == status)) {
            held.hours = hours;
            return;
        }
        let rival = self
            .statuses(subject)
            .iter()
            .map(|it| it.status)
            .find(|&other| self.world_ref().share_a_slot(other, status));
        rival.into_iter().for_each(|rival| self.cure(subject, rival));
        let is_added =
            self.statuses_mut(subject).is_some_and(|all| all.try_push(ActiveStatus { status, hours }).is_none());
        if let Some(on) = self.name_of(subject).filter(|_| is_added) {
            self.emit(Happening::StatusBegan { on, status: ids[status] });
            self.status_changed(subject, status);
            self.fire_entry_trigger(ids.entry(status), Trigger::Begins, subject);
        }
    }

    pub(super) fn cure(&mut self, subject: Subject, status: Index<kind::Status>) {
        let removed =
            self.statuses_mut(subject).and_then(|all| Some(all.remove(all.iter().position(|it| it.status == status)?)));
        if let Some(on) = removed.and(self.name_of(subject)) {
            self.emit(Happening::StatusEnded { on, status: self.content.ids.statuses[status] });
            self.status_changed(subject, status);
        }
    }

    fn status_changed(&mut self, subject: Subject, status: Index<kind::Status>) {
        match subject {
            Subject::Crop(plot) => {
                self.world.reindex_crop(plot, self.content);
                self.world.update_pace(plot, self.content);
            }
            Subject::Zombie(who) => {
                self.world.reindex_zombie(who, self.content);
                if self.content.statuses[status].is_away {
                    self.assign(who, self.zombies[who].duty);
                }
            }
            _ => {}
        }
    }

    /// In the Crypt nothing runs out.
    pub(super) fn count_statuses_down(&mut self) {
        let (content, mut ended) = (self.content, Vec::new());
        let mut count_down = |subject, statuses: &mut Statuses| {
            for ActiveStatus { status, hours } in statuses {
                *hours = hours.map(|hours| hours - 1);
                if *hours == Some(0) {
                    ended.push((subject, *status));
                }
            }
        };
        for plot in self.derived.crop_index.get(IndexKey::Timed).indices() {
            self.buildings[plot].crop.iter_mut().for_each(|crop| count_down(Subject::Crop(plot), &mut crop.statuses));
        }
        for who in self.derived.zombie_index.get(IndexKey::Timed).indices() {
            let zombie = &mut self.zombies[who];
            if zombie.duty != Duty::Stored {
                count_down(Subject::Zombie(who), &mut zombie.statuses);
                zombie.surge.iter_mut().for_each(|(_, hours)| *hours -= 1);
                if let Some((mutation, _)) = zombie.surge.take_if(|(_, hours)| *hours == 0) {
                    let zombie = zombie.name;
                    self.world.reindex_zombie(who, content);
                    self.emit(Happening::MutationFaded { zombie, mutation: content.ids.mutations[mutation] });
                }
            }
        }
        ended.iter().for_each(|&(subject, status)| self.cure(subject, status));
        ended.into_iter().for_each(|(subject, status)| {
            self.fire_entry_trigger(content.ids.statuses.entry(status), Trigger::Ends, subject)
        });
    }
}
