//! Recruits: zombies that are given by a description and belong to no farm. They fight in trials of a squad, in rushes,
//! and in raids between farms.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    simulation::Seed,
    traits::require,
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content, Refusal,
    battle::{MOST_A_SIDE, field::Field, lanes::Lanes, setup::Combatant},
    content::{target::TargetKind, zombie::Host},
    derived::combatants,
    entries::kind,
    refusal::known,
    state::{
        World, WorldRef,
        war::BattleSummary,
        zombie::{ActiveStatus, MOST_MUTATIONS, Zombie},
    },
};

/// A description of one or more identical zombies that belong to no farm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Recruit {
    /// The id of the kind of zombie.
    pub kind: Name,
    /// How many zombies there are. The default is one.
    pub count: Option<u16>,
    /// The id of the zombies' quality. The default is the lowest.
    pub quality: Option<Name>,
    /// The zombies' level. The default is 1.
    pub level: Option<u8>,
    /// The ids of the zombies' mutations, at most three.
    #[serde(default)]
    pub mutations: Vec<Name>,
    /// The ids of the statuses that the zombies wear as gear.
    #[serde(default)]
    pub gear: Vec<Name>,
}

impl Recruit {
    /// Describes `count` zombies of a kind, at level 1 and the lowest quality, with no mutations or gear.
    pub fn new(kind: Name, count: u16) -> Self {
        Self { kind, count: Some(count), quality: None, level: None, mutations: Vec::new(), gear: Vec::new() }
    }

    /// Validates the description, and computes the stats that one such zombie would have on an otherwise empty farm.
    fn to_combatant(&self, content: &Content) -> Result<Combatant, Refusal> {
        let (ids, unfit) = (&content.ids, |cannot| Refusal::Unsuited { name: self.kind, cannot });
        let quality = self.quality.map_or(Ok(content.quality_for(0)), |id| known(&ids.qualities, id))?;
        let mut world = World::neutral(content);
        let mut zombie = Zombie::new(self.kind, known(&ids.breeds, self.kind)?, quality, world.necromancer, content);
        zombie.level = self.level.unwrap_or(1);
        require((1..=content.settings.learning.zombie_top_level).contains(&zombie.level), || {
            unfit("be of that level")
        })?;
        require(
            self.mutations.len() < MOST_MUTATIONS && BTreeSet::from_iter(&self.mutations).len() == self.mutations.len(),
            || unfit("hold those mutations"),
        )?;
        zombie.mutations = self.mutations.iter().map(|&id| known(&ids.mutations, id)).collect::<Result<_, _>>()?;
        let mut slots = BTreeSet::new();
        for &id in &self.gear {
            let status = known(&ids.statuses, id)?;
            let kind = &content.statuses[status];
            let can_be_worn = kind.of == Host::Zombie
                && kind.item.is_some()
                && kind.hours.is_none()
                && slots.insert(kind.slot.unwrap_or(id));
            require(can_be_worn && zombie.statuses.try_push(ActiveStatus { status, hours: None }).is_none(), || {
                unfit("wear all that")
            })?;
        }
        world.zombies.add(zombie);
        world.reindex_zombie(0, content);
        Ok(combatants::zombie(WorldRef::new(content, &world), 0))
    }

    /// Expands recruits into individual combatants. Each is named by its kind and its position in the whole list, as in
    /// `brute-3`.
    pub(crate) fn to_combatants(recruits: &[Self], content: &Content) -> Result<Vec<Combatant>, Refusal> {
        let count = |it: &Self| usize::from(it.count.unwrap_or(1));
        require(recruits.iter().map(count).sum::<usize>().max(recruits.len()) <= MOST_A_SIDE, || {
            Refusal::SquadTooLarge { most: MOST_A_SIDE }
        })?;
        let mut all = Vec::new();
        for recruit in recruits {
            let (one, first) = (recruit.to_combatant(content)?, all.len() + 1);
            all.extend(
                (first..first + count(recruit))
                    .map(|nth| Combatant { name: Name::from_words(format_args!("{}-{nth}", one.kind)), ..one.clone() }),
            );
        }
        Ok(all)
    }
}

/// Plays one battle of `squad` against a target, as on the first morning of a farm that has learnt nothing. The zombies
/// go in the order given, in as few equal waves as will hold them.
pub fn trial(content: &Content, target: Name, squad: &[Recruit], seed: u64) -> Result<BattleSummary, Refusal> {
    let field = fight(content, known(&content.ids.targets, target)?, squad, MOST_A_SIDE, Seed(seed))?;
    Ok(BattleSummary::of_battle(target, &field, content))
}

/// Plays a [`trial`] with the first `most` zombies of a squad, and returns its final field.
pub(crate) fn fight(
    content: &Content,
    target: Index<kind::Target>,
    squad: &[Recruit],
    most: usize,
    seed: Seed,
) -> Result<Field<Lanes>, Refusal> {
    let (mut squad, world) = (Recruit::to_combatants(squad, content)?, World::neutral(content));
    squad.truncate(most);
    require(!squad.is_empty(), || Refusal::NoSquad {})?;
    require(content.targets[target].kind != TargetKind::Raid, || Refusal::Unsuited {
        name: content.ids.targets[target],
        cannot: "be attacked",
    })?;
    let size = squad.len().div_ceil(squad.len().div_ceil(content.settings.war.numbers.largest_wave.into()));
    let waves = squad.chunks(size).take(u8::MAX.into()).map(<[_]>::to_vec).collect();
    let setup = combatants::siege_setup(WorldRef::new(content, &world), target, waves, &BTreeMap::new(), false, seed);
    Ok(Field::played_out(&setup, content))
}

/// Returns the recommended squad of each target that has one.
pub fn recommended(content: &Content) -> BTreeMap<Name, Vec<Recruit>> {
    let all = content.ids.targets.iter().zip(&content.targets);
    all.filter(|(_, it)| !it.recommended.is_empty()).map(|(id, it)| (id, it.recommended.clone())).gather()
}

impl World {
    /// Creates a world on its first morning, with no land, no weather and nothing learnt, so that no farm affects a
    /// recruit's stats.
    pub(crate) fn neutral(content: &Content) -> Self {
        let mut world =
            Self::bare(content, Seed(0), content.calendar.start, content.resources.iter().map(|_| Amount::ZERO));
        world.rebuild_caches(content);
        world
    }
}
