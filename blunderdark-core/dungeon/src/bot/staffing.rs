//! Whom to assign, recruit and fuse.

use alloc::vec::Vec;
use core::cmp::Reverse;

use blunderdark_kernel::{
    content::{Index, Resource},
    values::Name,
};

use crate::{
    Command,
    bot::GoalPlanner,
    content::{
        fusion::Recipe,
        goal::{InhabitantGoal, Parents, StaffGoal},
    },
    derived::{conditions, fear},
    ids::kind,
    rules::{
        condition::{Condition, required_tags},
        stat::Stat,
        tags::Tags,
    },
    state::{holder::Subject, inhabitant::Inhabitant, room::JobKind},
};

impl GoalPlanner<'_> {
    /// Assigns an idle inhabitant to a room that is short of workers, or else recruits one. A room's first worker adds
    /// the most, so the emptiest room is filled first.
    pub(super) fn staff(&self, goal: &StaffGoal) -> Option<Command> {
        let occupancy = &self.derived.occupancy;
        let is_short = |room: usize| occupancy.assigned(room) < goal.each && self.vacancies(room) > 0;
        let mut rooms = Vec::new();
        for entry in goal.rooms.iter().map(Index::new) {
            self.for_each_holder(entry, |holder| {
                let room = self.room_of(holder).filter(|&room| is_short(room) && self.is_working(room));
                rooms.extend(room.map(|room| (occupancy.assigned(room), room)));
            });
        }
        rooms.first()?;
        rooms.sort_unstable();
        rooms.dedup();
        let rooms = Vec::from_iter(rooms.into_iter().map(|(_, room)| room));
        let idle: Vec<_> = self.available().filter(|&who| self.inhabitants[who].room.is_none()).collect();
        let of_kind = |species| idle.iter().copied().filter(move |&who| self.inhabitants[who].species == species);
        let bears =
            |room, species, courage| goal.may_be_scared || fear::fear_in(self.world, room, Some(species)) <= courage;

        if goal.adds_posts {
            let can_add =
                |&who: &usize| self.inhabitants[who].room.is_some() && self.inhabitant_stats(who).extra_posts > 0;
            let able = Vec::from_iter(self.available().filter(can_add));
            let extra_post = rooms.iter().find_map(|&room| {
                let chosen = goal.with.iter().flat_map(|&species| {
                    let is_fit = move |&&who: &&usize| {
                        self.inhabitants[who].species == species
                            && bears(room, species, self.inhabitant_stats(who).courage)
                    };
                    able.iter().filter(is_fit)
                });
                self.first_accepted(
                    chosen.map(|&who| Command::assign_also(self.inhabitants[who].profile.name, self.room_name(room))),
                )
            });
            if extra_post.is_some() {
                return extra_post;
            }
        }
        let assignment = rooms.iter().find_map(|&room| {
            let candidates = goal.with.iter().flat_map(|&species| of_kind(species).map(move |who| (who, species)));
            let brave = candidates.filter(|&(who, species)| bears(room, species, self.inhabitant_stats(who).courage));
            self.first_accepted(brave.map(|(who, _)| {
                let (who, to) = (self.inhabitants[who].profile.name, self.room_name(room));
                Command::Assign { who, to, role: goal.role, also: false }
            }))
        });
        assignment
            .or_else(|| {
                // If an idle inhabitant of a species could not be assigned, recruiting another would not help.
                let untried = goal.with.iter().copied().filter(|&species| of_kind(species).next().is_none());
                let mut fit = untried.filter(|&it| rooms.iter().any(|&room| bears(room, it, self.inborn_courage(it))));
                fit.find_map(|species| self.recruit(species))
            })
            .or_else(|| self.lacks(|| "an idle inhabitant who can work there"))
    }

    /// Lists the inhabitants that are neither away nor reserved for a fusion.
    fn available(&self) -> impl Iterator<Item = usize> {
        let is_free = |who: &Inhabitant| who.fusion_room.is_none() && !who.profile.tags.intersects(Tags::AWAY);
        (0..self.inhabitants.len()).filter(move |&who| is_free(&self.inhabitants[who]))
    }

    /// Estimates the courage of a new inhabitant from its species' base courage and unconditional traits.
    fn inborn_courage(&self, species: Index<kind::Species>) -> i32 {
        let (content, species) = (self.content, &self.content.species[species]);
        let traits = content.entries[species.entry].standing.iter().map(|&rule| &content.rules[rule]);
        let modifiers = traits.filter(|it| it.condition.is_always() && it.to.is_none()).flat_map(|it| &it.modifiers);
        modifiers.fold(species.courage.into(), |courage: i32, modifier| match modifier.stat {
            Stat::Fearless => i32::MAX,
            Stat::Courage => courage.saturating_add(modifier.amount.floor() as i32),
            _ => courage,
        })
    }

    /// Recruits at the usual price, or at the one that has the resource `with`.
    pub(super) fn recruit_with(&self, species: Index<kind::Species>, with: Option<Index<Resource>>) -> Option<Command> {
        let ids = &self.content.ids;
        match with {
            Some(resource) => self.propose(Command::recruit_with(ids.species[species], ids.resources[resource])),
            None => self.recruit(species).or_else(|| self.lacks(|| "a price at which to recruit it")),
        }
    }

    fn recruit(&self, species: Index<kind::Species>) -> Option<Command> {
        let kind = &self.content.species[species];
        (kind.is_for_hire() && self.is_unlocked(&kind.requires)).then_some(())?;
        self.propose(Command::recruit(self.content.ids.species[species]))
    }

    /// Whether the dungeon has fewer of a species than the goal wants, counting the hybrids that are being fused.
    pub(super) fn is_short_of(&self, InhabitantGoal { species: wanted, up_to }: InhabitantGoal) -> bool {
        let jobs = self.rooms.iter().filter_map(|room| room.job.as_ref());
        let coming = jobs.filter(|job| matches!(job.kind, JobKind::Fuse { species, .. } if species == wanted));
        self.inhabitants.iter().filter(|who| who.species == wanted).count() + coming.count() < up_to
    }

    /// Starts a fusion that makes a hybrid, or recruits a missing parent.
    pub(super) fn fuse(&self, goal: InhabitantGoal, choice: Parents) -> Option<Command> {
        let (hybrid, is_short) = (goal.species, self.is_short_of(goal));
        (is_short || choice == Parents::Strongest).then_some(())?;
        let spare = Vec::from_iter(self.available().map(|who| &self.inhabitants[who]));
        let kinds = Vec::from_iter(spare.iter().map(|who| who.species));
        // Once the bot has enough, it only fuses one of them again, which leaves their number as it is.
        let is_wanted = |recipe: &&Recipe| {
            is_short || kinds.contains(&hybrid) && recipe.parents.iter().any(|it| it.contains(&hybrid))
        };
        let command = self.content.species[hybrid].recipes.iter().filter(is_wanted).find_map(|recipe| {
            let suits = |room| {
                [&self.content.fusion.room, &recipe.requires].iter().all(|it| conditions::holds(self.world, it, room))
            };
            let mut fusion_rooms =
                (0..self.rooms.len()).filter(|&room| self.rooms[room].job.is_none() && self.is_working(room));
            let fusion_room = self.room_name(
                fusion_rooms
                    .find(|&room| suits(Subject::Room(room)))
                    .or_else(|| self.lacks(|| "an idle room for this fusion"))?,
            );
            if recipe.choose(&kinds).is_some() {
                self.is_worth_planning(|| recipe.cost.unwrap_or(self.content.fusion.cost)).then_some(())?;
                let mut spare = spare.clone();
                match choice {
                    Parents::Weakest => spare.sort_by_cached_key(|who| (who.room.is_some(), who.combat.power())),
                    Parents::Strongest => spare
                        .sort_by_cached_key(|who| (!is_short && who.species != hybrid, Reverse(who.combat.power()))),
                }
                let parents = recipe.choose(&Vec::from_iter(spare.iter().map(|who| who.species)))?;
                let parents = parents.into_iter().map(|parent| spare[parent].profile.name).collect();
                return self.propose(Command::fuse(fusion_room, parents, Some(self.content.ids.species[hybrid])));
            }
            let needed = |fitting: &Vec<_>| recipe.parents.iter().filter(|other| *other == fitting).count();
            let is_lacking = |fitting: &&Vec<Index<kind::Species>>| {
                kinds.iter().filter(|it| fitting.contains(it)).count() < needed(fitting)
            };
            recipe.parents.iter().filter(is_lacking).flatten().find_map(|&species| self.recruit(species))
        });
        command.or_else(|| is_short.then(|| self.lacks(|| "parents for this hybrid"))?)
    }

    /// Lists the names of the inhabitants that meet a condition, newest first.
    pub(super) fn newest(&self, condition: &Condition) -> impl Iterator<Item = Name> {
        self.inhabitants_that(condition).into_iter().rev().map(|who| self.inhabitants[who].profile.name)
    }

    /// Lists the indices of the inhabitants that meet a condition, oldest first.
    pub(super) fn inhabitants_that(&self, condition: &Condition) -> Vec<usize> {
        let prefilter = required_tags(condition);
        let mut found = Vec::with_capacity(self.inhabitants.len());
        for (who, it) in self.inhabitants.iter().enumerate() {
            if prefilter.is_none_or(|tags| it.profile.tags.intersects(tags))
                && conditions::holds(self.world, condition, Subject::Inhabitant(who))
            {
                found.push(who);
            }
        }
        found
    }
}
