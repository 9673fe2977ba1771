//! The state of one zombie, and the questions that can be answered without the rest of the world.

use alloc::sync::Arc;

use blunderdark_kernel::{
    collections::{EntityId, Named},
    content::Index,
    values::{Amount, Digest, Name, Percent, Tick},
};
use tinyvec::ArrayVec;

use crate::{
    Body, Content,
    entries::kind,
    rules::{condition::State, entry_mask::EntryMask},
    state::{Walk, building::Building},
};

/// The most mutations that any bonus lets a zombie hold.
pub(crate) const MOST_MUTATIONS: usize = 4;

/// The most characters in a nickname.
pub(crate) const LONGEST_NICKNAME: usize = 40;

/// Happiness runs from 0 to this.
pub(crate) const HAPPIEST: Amount = Amount::whole(100);

/// The worst wounds that anything but a battle gives a zombie.
pub(crate) const WORST_MISHAP: Percent = Percent(Amount::from_millionths(900_000));

/// The worst wounds that a zombie survives.
pub(crate) const WORST_WOUNDS: Percent = Percent(Amount::from_millionths(999_999));

/// A zombie that belongs to the farm, whether it is at home, in the Crypt or away on a raid or in a dungeon.
#[derive(Clone, Debug)]
pub(crate) struct Zombie {
    pub(crate) name: Name,
    pub(crate) nickname: Option<Arc<str>>,
    pub(crate) breed: Index<kind::Breed>,
    pub(crate) quality: Index<kind::Quality>,
    pub(crate) personality: Index<kind::Personality>,
    /// The tier and body that a fusion gave the zombie. They replace those that its breed and quality would give.
    pub(crate) fusion: Option<(Index<kind::Tier>, Body)>,
    pub(crate) level: u8,
    pub(crate) experience: Amount,
    pub(crate) happiness: Amount,
    /// The share of its health, attack and defence that the zombie keeps after decay.
    pub(crate) freshness: Percent,
    /// The share of its health that the zombie has lost.
    pub(crate) wounds: Percent,
    /// The mutations, apart from a surge. The lasting ones come first, and the fleeting ones last.
    pub(crate) mutations: ArrayVec<[Index<kind::Mutation>; MOST_MUTATIONS]>,
    /// A temporary mutation, and the number of hours for which it still lasts.
    pub(crate) surge: Option<(Index<kind::Mutation>, u32)>,
    pub(crate) statuses: Statuses,
    /// How many mutations at the end of `mutations` are fleeting. They are lost when the farm's `Fleeting` stat turns
    /// off.
    pub(crate) fleeting: u8,
    pub(crate) kills: u32,
    /// Whether the zombie has eaten since the morning.
    pub(crate) is_fed: bool,
    /// The tick from which the zombie needs its next meal. Time in the Crypt puts it off, when the zombie comes out.
    pub(crate) meal_due: Tick,
    /// The tick at which the zombie last went into the Crypt.
    pub(crate) stored_at: Tick,
    /// The tick at which the zombie gets to the building that it attends, and begins its chore.
    pub(crate) arrives: Tick,
    /// Whether the zombie went a whole day without food, and has not eaten since.
    pub(crate) is_hungry: bool,
    /// Whether the zombie has been petted today.
    pub(crate) is_petted: bool,
    /// Whether the zombie is in the army, which is the default squad for an attack.
    pub(crate) is_enlisted: bool,
    pub(crate) duty: Duty,
    /// The seed of the zombie's wandering. Where it goes is a hash of this seed and the time, so watching it reveals
    /// nothing about any other roll.
    pub(crate) wander_seed: Digest,
    /// The current or most recent walk. Rules treat the zombie as being at its destination.
    pub(crate) walk: Walk,
    /// The activity of the urge that the zombie is following.
    pub(crate) doing: Option<Index<kind::Activity>>,
    /// The building in which the zombie is sheltering.
    pub(crate) bed: Option<EntityId<Building>>,
    /// A cached mask of the zombie's entries, which `World::reindex_zombie` keeps up to date. It is not saved.
    pub(crate) mask: EntryMask,
}

/// What a zombie has been ordered to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Idle,
    /// Following the necromancer.
    Following,
    Patrolling,
    /// Assigned to a building.
    Attending(EntityId<Building>),
    /// Inside a lab, being mutated or fused.
    InLab(EntityId<Building>),
    /// In the Crypt.
    Stored,
    /// In a dungeon, or mustered for a raid.
    Abroad,
}

/// The band in which a zombie's happiness lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Unhappy,
    Neutral,
    Happy,
}

impl Mood {
    pub(crate) fn word(self) -> &'static str {
        ["unhappy", "neutral", "happy"][self as usize]
    }
}

/// A status that a zombie or a crop has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ActiveStatus {
    pub(crate) status: Index<kind::Status>,
    /// How many more hour boundaries pass before the status ends, or `None` if it has no time limit.
    pub(crate) hours: Option<u32>,
}

/// The statuses of a zombie or a crop, oldest first.
pub(crate) type Statuses = ArrayVec<[ActiveStatus; 12]>;

impl Named for Zombie {
    fn name(&self) -> &Name {
        &self.name
    }
}

impl Zombie {
    /// Creates a level 1 zombie. The caller must still set its personality and its `wander_seed`.
    pub(crate) fn new(
        name: Name,
        breed: Index<kind::Breed>,
        quality: Index<kind::Quality>,
        walk: Walk,
        content: &Content,
    ) -> Self {
        let (nickname, personality, fusion, experience, wounds, mutations, surge, statuses, wander_seed, doing, bed) =
            Default::default();
        let (happiness, freshness) = (Amount::whole(content.settings.care.happiness.into()), Percent::FULL);
        let [is_fed, is_hungry, is_petted, is_enlisted] = [false; 4];
        Self {
            name,
            nickname,
            breed,
            quality,
            personality,
            fusion,
            level: 1,
            experience,
            happiness,
            freshness,
            wounds,
            mutations,
            surge,
            statuses,
            fleeting: 0,
            kills: 0,
            meal_due: content.next_morning(walk.since),
            stored_at: walk.since,
            arrives: walk.since,
            is_fed,
            is_hungry,
            is_petted,
            is_enlisted,
            duty: Duty::Idle,
            wander_seed,
            walk,
            doing,
            bed,
            mask: EntryMask::NONE,
        }
    }

    /// The zombie's speed before any modifier.
    pub(crate) fn inborn_speed(&self, content: &Content) -> Amount {
        self.fusion.map_or(content.breeds[self.breed].body.speed, |(_, body)| body.speed)
    }

    /// Whether the zombie attends this building, and has got there.
    #[inline]
    pub(crate) fn is_at_work(&self, building: EntityId<Building>, now: Tick) -> bool {
        self.duty == Duty::Attending(building) && self.arrives <= now
    }

    pub(crate) fn tier(&self, content: &Content) -> Index<kind::Tier> {
        self.fusion.map_or(content.breeds[self.breed].tier, |(tier, _)| tier)
    }

    /// The zombie's body before modifiers and decay. Quality scales everything but speed.
    pub(crate) fn inborn(&self, content: &Content) -> Body {
        self.fusion.map_or_else(
            || {
                let (body, factor) = (content.breeds[self.breed].body, content.qualities[self.quality].factor);
                Body { speed: body.speed, ..Body::of(body.to_array().map(|it| Amount::product([it, factor], 1))) }
            },
            |(_, body)| body,
        )
    }

    /// Whether the zombie is off the farm, because it is on a raid or in a dungeon, or because a status has taken it
    /// away.
    #[inline]
    pub(crate) fn is_away(&self, content: &Content) -> bool {
        self.duty == Duty::Abroad || self.statuses.iter().any(|it| content.statuses[it.status].is_away)
    }

    /// Whether the zombie is out on the farm, where the player and other things can reach it.
    #[inline]
    pub(crate) fn is_present(&self, content: &Content) -> bool {
        !matches!(self.duty, Duty::Stored | Duty::InLab(_)) && !self.is_away(content)
    }

    #[inline]
    pub(crate) fn is_happy(&self, content: &Content) -> bool {
        self.happiness >= Amount::whole(content.settings.care.happy_from.into())
    }

    #[inline]
    pub(crate) fn is_unhappy(&self, content: &Content) -> bool {
        self.happiness < Amount::whole(content.settings.care.unhappy_below.into()) && !self.is_happy(content)
    }

    /// Whether the zombie is in a state. `Indoors` depends on the terrain, so it is always false here, and
    /// `Conditions::is_in` answers it.
    #[inline]
    pub(crate) fn is_in(&self, state: State, content: &Content) -> bool {
        match state {
            State::Fed => self.is_fed,
            State::Hungry => self.is_hungry,
            State::Wounded => self.wounds > Percent::ZERO,
            State::Happy => self.is_happy(content),
            State::Unhappy => self.is_unhappy(content),
            State::Mutated => !self.mutations.is_empty(),
            State::Fused => self.fusion.is_some(),
            State::Stored => self.duty == Duty::Stored,
            State::Away => self.is_away(content),
            State::Enlisted => self.is_enlisted,
            State::Idle => self.duty == Duty::Idle,
            State::Assigned => matches!(self.duty, Duty::Attending(_)),
            State::Following => self.duty == Duty::Following,
            State::OnPatrol => self.duty == Duty::Patrolling,
            State::Indoors
            | State::Staffed
            | State::Damaged
            | State::Busy
            | State::Dry
            | State::Ripe
            | State::InSeason
            | State::OffSeason => false,
        }
    }

    #[inline]
    pub(crate) fn mood(&self, content: &Content) -> Mood {
        match () {
            () if self.is_happy(content) => Mood::Happy,
            () if self.is_unhappy(content) => Mood::Unhappy,
            () => Mood::Neutral,
        }
    }

    /// The mutations that are neither fleeting nor a surge.
    pub(crate) fn lasting_mutations(&self) -> &[Index<kind::Mutation>] {
        &self.mutations[..self.mutations.len().saturating_sub(self.fleeting.into())]
    }

    /// Every mutation that the zombie has now, including a surge.
    #[inline]
    pub(crate) fn all_mutations(&self) -> impl Iterator<Item = Index<kind::Mutation>> {
        self.mutations.iter().copied().chain(self.surge.map(|(mutation, _)| mutation))
    }

    /// Whether a text is a valid nickname: one short line that is not blank, with no control or text-direction
    /// characters.
    pub(crate) fn is_nickname(text: &str) -> bool {
        let is_odd =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        !text.trim().is_empty() && text.chars().count() <= LONGEST_NICKNAME && !text.contains(is_odd)
    }
}
