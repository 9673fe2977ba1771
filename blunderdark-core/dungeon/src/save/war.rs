//! Converts invasions, prisoners and traps to and from their saved forms.

use alloc::vec::Vec;

use blunderdark_kernel::{same_fields, same_variants};

use super::format::{SavedAffliction, SavedPassage};
use crate::{
    content::trap::Poison,
    rules::outcome::Fact,
    save::{
        format::{
            SavedBand, SavedCourse, SavedFact, SavedInvader, SavedInvasion, SavedMake, SavedObjective, SavedPoison,
            SavedPrisoner, SavedTrap, SavedWar,
        },
        load::Loader,
    },
    state::{
        WorldRef,
        war::{Band, BandProgress, Invader, Invasion, Passage, Prisoner, Trap, TrapQuality, War},
    },
};

same_fields! {
    Poison, SavedPoison { damage, turns }
    TrapQuality, SavedMake { uses, most, enchantment, poisoned }
}

same_variants! {
    Fact, SavedFact { Slain, Routed, Outlasted, AltarFell, Plundered, Surrendered, CalledOff, Flawless, Unopposed, LeaderFell, Unscheduled }
}

impl From<BandProgress> for SavedCourse {
    fn from(BandProgress { turns, rounds, delay, dug, alarmed, passage: it }: BandProgress) -> Self {
        let passage = SavedPassage { stride: it.stride, delay: it.delay, wary: it.is_wary, shaken: it.is_shaken };
        Self { turns, rounds, delay, dug, alarmed, passage }
    }
}

impl From<SavedCourse> for BandProgress {
    fn from(SavedCourse { turns, rounds, delay, dug, alarmed, passage: it }: SavedCourse) -> Self {
        let passage = Passage { stride: it.stride, delay: it.delay, is_wary: it.wary, is_shaken: it.shaken };
        Self { turns, rounds, delay, dug, alarmed, passage }
    }
}

pub(super) fn saved_war(world: WorldRef<'_>) -> SavedWar {
    let (war, ids) = (&world.state.war, &world.content.ids);
    let trap = |trap: &Trap| SavedTrap {
        kind: ids.traps[trap.kind],
        site: trap.site.and_then(|(room, tile)| Some((world.room_name(room)?, tile))),
        make: trap.quality.into(),
    };
    SavedWar {
        rolls: war.rolls,
        next: war.next,
        summoned: war.summoned.iter().map(|&kind| ids.invasions[kind]).collect(),
        invasion: war.invasion.as_ref().map(|invasion| saved_invasion(world, invasion)),
        streak: war.streak,
        outcome: war.outcome.iter().map(|&fact| fact.into()).collect(),
        prisoners: war.prisoners.iter().map(|&prisoner| saved_prisoner(world, prisoner)).collect(),
        traps: war.traps.iter().map(trap).collect(),
    }
}

pub(super) fn saved_prisoner(world: WorldRef<'_>, Prisoner { name, class }: Prisoner) -> SavedPrisoner {
    SavedPrisoner { name, class: world.content.ids.invaders[class] }
}

fn saved_invasion(world: WorldRef<'_>, invasion: &Invasion) -> SavedInvasion {
    let ids = &world.content.ids;
    let invader = |&Invader {
                       name,
                       class,
                       band,
                       wounds,
                       poison,
                       ref afflictions,
                       fear_levels_faced: dared,
                       is_frozen: frozen,
                   }: &Invader| {
        let afflictions =
            afflictions.iter().map(|&(it, turns)| SavedAffliction { id: ids.afflictions[it], turns }).collect();
        SavedInvader {
            name,
            class: ids.invaders[class],
            band,
            wounds,
            poison: poison.into(),
            dared,
            frozen,
            afflictions,
        }
    };
    let band = |band: &Band| {
        Some(SavedBand {
            at: world.room_name(band.at)?,
            entry: world.room_name(band.entry_room)?,
            course: band.progress.into(),
        })
    };
    SavedInvasion {
        kind: ids.invasions[invasion.kind],
        due: invasion.due,
        entry: invasion.entry_point.map(|entry_point| ids.entry_points[entry_point]),
        party: invasion.party.iter().map(invader).collect(),
        bands: invasion.bands.iter().filter_map(band).collect(),
        objectives: invasion
            .objectives
            .iter()
            .map(|&(it, met)| SavedObjective { id: ids.objectives[it], met })
            .collect(),
        strength: invasion.strength,
        morale: invasion.morale,
        fallen: invasion.fallen.iter().map(|&fallen| saved_prisoner(world, fallen)).collect(),
        taken: invasion.taken,
        fled: invasion.fled,
        hurt_defenders: invasion.has_hurt_defenders,
        sacked: invasion.sacked.iter().filter_map(|&room| world.room_name(room)).collect(),
        leader_fell: invasion.leader_fell,
        summoned: invasion.is_summoned,
    }
}

impl Loader<'_> {
    pub(super) fn war(&mut self, saved: &SavedWar) -> War {
        let ids = &self.content.ids;
        let mut trap = |trap: &SavedTrap| {
            let site = trap.site.and_then(|(room, tile)| Some((self.room_id(&room)?, tile)));
            Some(Trap { kind: self.index(&ids.traps, &trap.kind)?, site, quality: trap.make.clone().into() })
        };
        War {
            traps: saved.traps.iter().filter_map(&mut trap).collect(),
            rolls: saved.rolls,
            next: saved.next,
            summoned: saved.summoned.iter().filter_map(|&id| self.upcoming_index(&ids.invasions, id)).collect(),
            invasion: saved.invasion.as_ref().and_then(|invasion| self.invasion(invasion)),
            streak: saved.streak,
            outcome: saved.outcome.iter().map(|&fact| fact.into()).collect(),
            prisoners: saved.prisoners.iter().filter_map(|prisoner| self.prisoner(prisoner)).collect(),
        }
    }

    pub(super) fn prisoner(&mut self, saved: &SavedPrisoner) -> Option<Prisoner> {
        Some(Prisoner { name: self.name(saved.name), class: self.0.index(&self.0.content.ids.invaders, &saved.class)? })
    }

    fn invasion(&mut self, saved: &SavedInvasion) -> Option<Invasion> {
        let ids = &self.content.ids;
        let party = saved.party.iter().filter_map(
            |&SavedInvader { name, class, band, wounds, ref poison, dared, frozen, ref afflictions }| {
                let afflictions = afflictions
                    .iter()
                    .filter_map(|it| Some((self.index(&ids.afflictions, &it.id)?, it.turns)))
                    .collect();
                Some(Invader {
                    name: self.name(name),
                    class: self.index(&ids.invaders, &class)?,
                    band,
                    wounds,
                    poison: poison.clone().into(),
                    afflictions,
                    fear_levels_faced: dared,
                    is_frozen: frozen,
                })
            },
        );
        let party = party.collect();
        let bands = saved.bands.iter().filter_map(|band| {
            Some(Band {
                at: self.room_id(&band.at)?,
                entry_room: self.room_id(&band.entry)?,
                progress: band.course.clone().into(),
            })
        });
        Some(Invasion {
            bands: bands.collect(),
            party,
            kind: self.index(&ids.invasions, &saved.kind)?,
            due: saved.due,
            entry_point: saved.entry.and_then(|entry_point| self.index(&ids.entry_points, &entry_point)),
            objectives: saved
                .objectives
                .iter()
                .filter_map(|it| Some((self.index(&ids.objectives, &it.id)?, it.met)))
                .collect(),
            strength: saved.strength,
            morale: saved.morale,
            fallen: saved.fallen.iter().filter_map(|fallen| self.prisoner(fallen)).collect(),
            taken: saved.taken,
            fled: saved.fled,
            has_hurt_defenders: saved.hurt_defenders,
            sacked: saved.sacked.iter().filter_map(|room| self.room_id(room)).collect(),
            ending: None,
            leader_fell: saved.leader_fell,
            is_summoned: saved.summoned,
            support: Vec::new(),
        })
    }
}
