//! Zombies.

use alloc::sync::Arc;

use blunderdark_kernel::{
    collections::{EntityId, Named},
    content::Index,
    values::{Amount, Digest, Name, Percent},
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

pub(crate) const LONGEST_NICKNAME: usize = 40;

/// Happiness runs from 0 to this.
pub(crate) const HAPPIEST: Amount = Amount::whole(100);

/// Nothing on the farm wounds a zombie further.
pub(crate) const WORST_WOUNDS: Percent = Percent(Amount::from_millionths(900_000));

#[derive(Clone, Debug)]
pub(crate) struct Zombie {
    pub(crate) name: Name,
    pub(crate) nickname: Option<Arc<str>>,
    pub(crate) breed: Index<kind::Breed>,
    pub(crate) quality: Index<kind::Quality>,
    pub(crate) personality: Index<kind::Personality>,
    /// The tier and the numbers that a fusion gave it, which take the place of its kind's and its quality's.
    pub(crate) fusion: Option<(Index<kind::Tier>, Body)>,
    pub(crate) level: u8,
    pub(crate) experience: Amount,
    pub(crate) happiness: Amount,
    /// What decay has left of its stats.
    pub(crate) freshness: Percent,
    pub(crate) wounds: Percent,
    pub(crate) mutations: ArrayVec<[Index<kind::Mutation>; MOST_MUTATIONS]>,
    /// A mutation that it has for this many more hours.
    pub(crate) surge: Option<(Index<kind::Mutation>, u32)>,
    pub(crate) statuses: Statuses,
    /// How many of its newest mutations go when mutations cease to be fleeting.
    pub(crate) fleeting: u8,
    pub(crate) kills: u32,
    /// It has eaten since the morning.
    pub(crate) is_fed: bool,
    /// It went a whole day without, and has not eaten since.
    pub(crate) is_hungry: bool,
    pub(crate) is_petted: bool,
    pub(crate) is_enlisted: bool,
    pub(crate) duty: Duty,
    /// Its own luck in wandering. Where it goes follows from this and the hour, and tells nothing of any other roll.
    pub(crate) wander_seed: Digest,
    /// To rules, it is where this ends.
    pub(crate) walk: Walk,
    pub(crate) doing: Option<Index<kind::Activity>>,
    /// What it is sheltering in.
    pub(crate) bed: Option<EntityId<Building>>,
    /// Derived: its entries.
    pub(crate) mask: EntryMask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Idle,
    Following,
    Patrolling,
    Attending(EntityId<Building>),
    InLab(EntityId<Building>),
    Stored,
    /// In a dungeon, or mustered for a raid.
    Abroad,
}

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
    /// How many more times the hour must strike before it ends.
    pub(crate) hours: Option<u32>,
}

/// Oldest first.
pub(crate) type Statuses = ArrayVec<[ActiveStatus; 12]>;

impl Named for Zombie {
    fn name(&self) -> &Name {
        &self.name
    }
}

impl Zombie {
    /// It has yet to be given a personality and a quirk.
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

    pub(crate) fn inborn_speed(&self, content: &Content) -> Amount {
        self.fusion.map_or(content.breeds[self.breed].body.speed, |(_, body)| body.speed)
    }

    pub(crate) fn tier(&self, content: &Content) -> Index<kind::Tier> {
        self.fusion.map_or(content.breeds[self.breed].tier, |(tier, _)| tier)
    }

    /// Its numbers before any rule, and before decay.
    pub(crate) fn inborn(&self, content: &Content) -> Body {
        self.fusion.map_or_else(
            || {
                let (body, factor) = (content.breeds[self.breed].body, content.qualities[self.quality].factor);
                Body { speed: body.speed, ..Body::of(body.to_array().map(|it| Amount::product([it, factor], 1))) }
            },
            |(_, body)| body,
        )
    }

    #[inline]
    pub(crate) fn is_away(&self, content: &Content) -> bool {
        self.duty == Duty::Abroad || self.statuses.iter().any(|it| content.statuses[it.status].is_away)
    }

    /// Whether it is out on the farm, where the player and other things can reach it.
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

    /// For any state but `Indoors`, which depends on the farm.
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

    pub(crate) fn lasting_mutations(&self) -> &[Index<kind::Mutation>] {
        &self.mutations[..self.mutations.len().saturating_sub(self.fleeting.into())]
    }

    #[inline]
    pub(crate) fn all_mutations(&self) -> impl Iterator<Item = Index<kind::Mutation>> {
        self.mutations.iter().copied().chain(self.surge.map(|(mutation, _)| mutation))
    }

    pub(crate) fn is_nickname(text: &str) -> bool {
        let is_odd =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        !text.trim().is_empty() && text.chars().count() <= LONGEST_NICKNAME && !text.contains(is_odd)
    }
}
