//! Alterations to the rooms that a bot has, and the cancelling of jobs.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::content::Index;

use crate::{
    Command,
    bot::GoalPlanner,
    content::alteration::{Alteration, DungeonJob},
    derived::conditions,
    ids::kind,
    play::{jobs, population},
    rules::condition::Condition,
    state::{ALTAR, holder::Subject, room::JobSite},
};

impl GoalPlanner<'_> {
    /// Makes an alteration in the newest room that meets `wanted` and has not had it.
    pub(super) fn alter(&self, wanted: &Condition, alteration: &Alteration) -> Option<Command> {
        let meets = |condition, room| conditions::holds(self.world, condition, Subject::Room(room));
        let (mut rooms, ids) = ((0..self.rooms.len()).rev().filter(|&room| meets(wanted, room)), &self.content.ids);
        let name = |room| self.room_name(room);
        match *alteration {
            Alteration::Demolish => rooms.find_map(|room| self.demolish(room)),
            Alteration::Cancel => {
                let is_busy = |&room: &usize| self.rooms[room].job.is_some() || self.orders_of(room).next().is_some();
                self.first_accepted(rooms.filter(is_busy).map(|room| Command::Cancel(name(room))))
            }
            Alteration::Door { ref to, is_open } => self.set_door(wanted, to, is_open),
            Alteration::Link { kind, up_to } => {
                let links = self.rooms.iter().filter(|room| room.kind == kind).count();
                (links < up_to).then(|| self.link(kind, rooms.collect()))?
            }
            Alteration::Prioritize(on) => self.first_accepted(rooms.map(|room| Command::prioritize(name(room), on))),
            Alteration::Breed(brood) => {
                let is_offered =
                    |&room: &usize| brood.is_none_or(|it| population::broods(self.world, room).contains(&it));
                let able = Vec::from_iter(rooms.filter(is_offered));
                if able.is_empty() {
                    return self.lacks(|| "a room that can choose to spawn it");
                }
                self.first_accepted(
                    able.into_iter().map(|it| Command::breed(name(it), brood.map(|it| ids.species[it]))),
                )
            }
            Alteration::Uninstall(feature) => {
                let fitted = rooms.filter(|&room| self.rooms[room].upgrades_with_pending().any(|it| it == feature));
                self.first_accepted(
                    fitted.map(|room| Command::uninstall(name(room), self.content.upgrades[feature].id)),
                )
            }
            Alteration::Lift(ref kinds) => rooms.find_map(|room| {
                let traps = self.traps_in(room).filter(|(_, trap)| kinds.is_empty() || kinds.contains(&trap.kind));
                self.first_accepted(traps.filter_map(|(_, trap)| Some(Command::lift(name(room), trap.site?.1))))
            }),
        }
    }

    /// Opens or shuts a door between the newest room that meets `from` and its oldest neighbour that meets `to`.
    fn set_door(&self, from: &Condition, to: &Condition, is_open: bool) -> Option<Command> {
        let (layout, all) = (&self.derived.layout, 0..self.rooms.len());
        let meets = |condition, room| conditions::holds(self.world, condition, Subject::Room(room));
        let command = if is_open { Command::Connect } else { Command::Disconnect };
        let unfinished = Vec::from_iter(all.clone().filter(|&room| !self.rooms[room].is_built()));
        let mut others = Vec::new();
        all.clone().rev().filter(|&room| meets(from, room)).find_map(|room| {
            let touches = |&other: &usize| other != room && self.rooms[other].touches(&self.rooms[room]);
            let is_walled = |other: &usize| touches(other) && layout.doors(room).all(|it| it != *other);
            others.clear();
            // The layout knows the walls between finished rooms only.
            match (is_open, self.rooms[room].is_built()) {
                (true, true) => others.extend(layout.walls(room).chain(unfinished.iter().copied().filter(is_walled))),
                (true, false) => others.extend(all.clone().filter(is_walled)),
                (false, _) => others.extend(layout.doors(room).filter(touches)),
            }
            others.retain(|&other| meets(to, other));
            others.sort_unstable();
            self.first_accepted(others.iter().map(|&other| command([other, room].map(|it| self.room_name(it)))))
        })
    }

    /// Pulls a room down, once it has unassigned whoever is in it.
    fn demolish(&self, room: usize) -> Option<Command> {
        (room != ALTAR && !self.rooms[room].is_coming_down()).then_some(())?;
        if self.rooms[room].job.is_some() {
            return self.lacks(|| "an end to the room's job");
        }
        let staff = self.inhabitants.iter().filter(|who| who.is_assigned_to(self.rooms.id_at(room)));
        let leaving = staff.map(|who| Command::Unassign(who.profile.name));
        self.first_accepted(leaving.chain([Command::Demolish(self.room_name(room))]))
    }

    /// Links one of the `ends` to the nearest connected room on each floor above it in turn, shallowest first. It
    /// prefers an end that is cut off, and then the deepest.
    fn link(&self, kind: Index<kind::Room>, mut ends: Vec<usize>) -> Option<Command> {
        let (layout, id) = (&self.derived.layout, self.content.ids.rooms[kind]);
        ends.retain(|&room| !self.rooms[room].is_link);
        ends.sort_by_key(|&room| (layout.is_connected(room), Reverse(self.rooms[room].floor)));
        // A room is joined as soon as a link to it is under construction.
        let has_one = |room| layout.doors(room).any(|it| self.rooms[it].kind == kind);
        let links = ends.into_iter().filter(|&end| !has_one(end)).flat_map(|end| {
            (1..self.rooms[end].floor).filter_map(move |floor| {
                let is_start =
                    |&it: &usize| self.rooms[it].floor == floor && !self.rooms[it].is_link && layout.is_connected(it);
                let start = (0..self.rooms.len())
                    .filter(is_start)
                    .min_by_key(|&it| self.rooms[it].distance_to(&self.rooms[end]))?;
                Some(Command::link(id, self.room_name(start), self.room_name(end)))
            })
        });
        self.first_accepted(links).or_else(|| self.lacks(|| "rooms on two floors to link"))
    }

    pub(super) fn abandon(&self, job: DungeonJob) -> Option<Command> {
        let site = match job {
            DungeonJob::Research => JobSite::Research,
            DungeonJob::Dig => JobSite::Dig,
        };
        self.propose(Command::Cancel(jobs::job_name(self.world, site, self.job_at(site)?.kind)))
    }
}
