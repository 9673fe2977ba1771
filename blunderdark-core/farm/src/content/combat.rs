//! How things fight: kinds of damage, ailments, traits and the necromancer's tactics.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, DocPath, Index},
    values::{Amount, Name, Percent},
};

use crate::{
    battle::{BEATS_A_SECOND, LONGEST_BATTLE, thousandths},
    content::{
        entry::{EntryDef, entries},
        power::{Power, PowerDef},
        zombie::STRONGEST,
    },
    entries::{Compiler, Entry, choices, kind, written},
    rules::{condition::ConditionDef, terms::Terms},
};

entries! {
    /// A kind of damage.
    HarmDef {
        /// The share of the victim's defense that this damage ignores. By default, 0%.
        #[serde(default)]
        pierces: Percent,
        /// Factors for the damage against fighters with each id or tag. `zombie` means any of the player's zombies.
        #[serde(default)]
        against: BTreeMap<Name, Amount>,
        /// The chance that a blow of it gives each ailment.
        #[serde(default)]
        inflicts: BTreeMap<Name, Percent>,
        /// The chance that a blow of it knocks the victim back by a pace. By default, 0%.
        #[serde(default)]
        shoves: Percent,
        /// For how many seconds after such damage the victim does not regenerate. By default, 0.
        #[serde(default)]
        sears: Amount,
    }

    /// Something that a fighter has for some seconds.
    AilmentDef {
        /// How many seconds the ailment lasts.
        seconds: Amount,
        /// How the ailment changes the fighter's numbers.
        #[serde(default)]
        boost: Boost,
        /// The points of damage of each kind that it does every second, whatever the defense.
        #[serde(default)]
        hurts: BTreeMap<Name, Amount>,
        /// The chance, every second, that it passes to each fighter within a pace.
        #[serde(default)]
        spreads: Percent,
        /// What the ailment forces the fighter to do. By default, nothing.
        compels: Option<Compulsion>,
        /// The id of the unit that a fighter who dies with the ailment rises as, on the other side.
        rises: Option<Name>,
    }

    /// A way of fighting. Units have theirs, and rules give them to zombies. Its boost counts once for each rank.
    TraitDef {
        /// How each rank of the trait changes the fighter's numbers.
        #[serde(default)]
        boost: Boost,
        /// The kind of damage that the fighter's attacks do. By default it is `settings.war.harm`.
        strikes: Option<Name>,
        /// The share of each kind of damage that the fighter is spared.
        #[serde(default)]
        resists: BTreeMap<Name, Percent>,
        /// The ids or tags of the ailments that the fighter never gets.
        immune: Option<AnyOf<Name>>,
        /// Whom the fighter picks among the foes in range. By default it is the nearest.
        aim: Option<Aim>,
        /// The ids or tags of the foes that the fighter attacks before any other in range.
        hunts: Option<AnyOf<Name>>,
        /// How the fighter moves. By default it walks towards the nearest foe.
        gait: Option<Gait>,
        /// Whether the fighter is heavy: it is never knocked back, and nobody slips past it unless it is halted.
        #[serde(default)]
        heavy: bool,
        /// What the fighter does by itself besides attacking. A trait has at most 8 powers.
        #[serde(default)]
        powers: Vec<PowerDef>,
    }

    /// Something that the necromancer can do during a battle.
    TacticDef {
        /// What must be true of the farm before the tactic can be used.
        requires: Option<ConditionDef>,
        /// The price of each use. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How many times it can be used in one battle, from 1 to 20.
        uses: u8,
        /// The attack, in points, that a `hurt` in its powers is a share of. By default, 0.
        #[serde(default)]
        attack: Amount,
        /// The trait whose powers it casts, at the foremost foe of a lane.
        casts: Name,
    }
}

/// Declares the fields of [`Boost`] once, and generates the code that handles each of them.
macro_rules! boosts {
    ($($(#[doc = $doc:literal])* $field:ident,)*) => {
        written! {
            /// Changes to a fighter's numbers. Each is a percentage from -1000% to +1000%, and is 0% by default.
            #[derive(Copy, Default, PartialEq)]
            Boost { $($(#[doc = $doc])* #[serde(default, serialize_with = "blank_if_zero")] $field: Percent,)* }
        }

        impl Boost {
            pub(crate) fn plus(self, other: &Self, times: u8) -> Self {
                // A boost changes few of the fields.
                let sum = |own: Percent, more: Percent| match more {
                    Percent::ZERO => own,
                    _ => Percent(own.0 + more.0.times(times.into())),
                };
                Self { $($field: sum(self.$field, other.$field),)* }
            }

            fn checked(self, at: DocPath<'_>, cx: &mut Compiler) -> Self {
                let most = Amount::whole(10);
                $(cx.validator.within(self.$field, Percent(-most)..=Percent(most), "a boost", at.field("boost"));)*
                self
            }
        }
    };
}

boosts! {
    /// The change to the fighter's attack.
    attack,
    /// The change to the fighter's defense.
    defence,
    /// The change to how fast the fighter moves.
    speed,
    /// The change to how often the fighter attacks.
    haste,
    /// The change to the fighter's chance to hit with a ranged attack.
    accuracy,
    /// What is added to the fighter's chance of a critical hit.
    critical,
    /// The share of its health that the fighter regains every second.
    regeneration,
    /// What is added to the fighter's attack as it loses health. The whole of it applies at no health, and half at half
    /// health.
    fury,
    /// The change to the fighter's damage to structures.
    siege,
    /// The change to all the damage that the fighter takes.
    taken,
    /// The change to the damage that the fighter takes from ranged attacks and traps.
    taken_from_afar,
}

/// Serializes a zero as null in text formats. Compiled data omits nulls, so adding a field to [`Boost`] changes no
/// fingerprint.
fn blank_if_zero<S: serde::Serializer>(share: &Percent, serializer: S) -> Result<S::Ok, S::Error> {
    match share.0 {
        Amount::ZERO if serializer.is_human_readable() => serializer.serialize_none(),
        _ => serde::Serialize::serialize(share, serializer),
    }
}

choices! {
    /// What an ailment makes a fighter do.
    Compulsion {
        /// It strikes a friend if one is in reach, and drifts back.
        Stumble,
        /// It runs for its own edge, and is gone if it gets there.
        Flee,
        /// It neither moves, attacks nor dodges.
        Halt,
    }

    /// Whom a fighter picks among those in range. By default it is the nearest.
    Aim {
        /// Whoever has the least health.
        Weakest,
        /// Whoever has the most health.
        Strongest,
        /// Whoever has the least defense.
        Softest,
    }

    /// How a fighter moves. By default it walks at the nearest foe.
    Gait {
        /// It passes its friends, and slips by light or halted foes to get at those who shoot.
        Flank,
        /// It backs away from a foe that comes close, so long as a friend is in front.
        Kite,
    }
}

/// Validates a number of seconds and converts it to battle ticks. The result is at least 1.
pub(crate) fn beats(seconds: Amount, at: DocPath<'_>, cx: &mut Compiler) -> u32 {
    cx.number(seconds, 0, 3600, at).times(BEATS_A_SECOND.into()).floor().clamp(1, LONGEST_BATTLE.into()) as u32
}

/// Validates a distance in paces and converts it to thousandths of a pace.
pub(crate) fn paces(distance: Amount, at: DocPath<'_>, cx: &mut Compiler) -> i32 {
    thousandths(cx.number(distance, 0, 1000, at))
}

impl Compiler {
    /// The kinds of zombie and the units that have any of these ids or tags.
    pub(crate) fn fighters(&mut self, words: &[Name], at: DocPath<'_>) -> Vec<Index<Entry>> {
        let fits = |_, it: &Entry| it.full_id.starts_with("zombie:") || it.full_id.starts_with("unit:");
        words.iter().flat_map(|&word| self.entries_matching(word, fits, &[], at)).collect()
    }
}

/// A compiled [`HarmDef`]: a kind of damage.
#[derive(Debug)]
pub(crate) struct Harm {
    pub(crate) pierces: Percent,
    pub(crate) against: Vec<(Vec<Index<Entry>>, Amount)>,
    pub(crate) inflicts: Vec<(Index<kind::Ailment>, Percent)>,
    pub(crate) shoves: Percent,
    /// How long regeneration is stopped, in battle ticks.
    pub(crate) sears: u32,
}

impl EntryDef for HarmDef {
    type Kind = kind::Harm;
    type Compiled = Harm;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Harm {
        let list = at.field("against");
        // Factors are rounded one by one, so they are ordered by original id, which a rename does not change.
        let mut against = Vec::from_iter(&self.against);
        against.sort_by_key(|(word, _)| cx.renames.original(**word));
        let against = against.into_iter().map(|(word, &factor)| {
            let at = list.field(word.as_str());
            (cx.fighters(&[*word], at), cx.number(factor, 0, 100, at))
        });
        Harm {
            against: against.collect(),
            pierces: cx.share(self.pierces, at.field("pierces")),
            inflicts: cx.each_of(|ids| &ids.ailments, &self.inflicts, at.field("inflicts")),
            shoves: cx.share(self.shoves, at.field("shoves")),
            sears: if self.sears == Amount::ZERO { 0 } else { beats(self.sears, at.field("sears"), cx) },
        }
    }
}

/// A compiled [`AilmentDef`].
#[derive(Debug)]
pub(crate) struct Ailment {
    /// How long the ailment lasts, in battle ticks.
    pub(crate) beats: u32,
    pub(crate) boost: Boost,
    pub(crate) hurts: Vec<(Index<kind::Harm>, Amount)>,
    pub(crate) spreads: Percent,
    pub(crate) compels: Option<Compulsion>,
    pub(crate) rises: Option<Index<kind::Unit>>,
}

impl EntryDef for AilmentDef {
    type Kind = kind::Ailment;
    type Compiled = Ailment;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Ailment {
        Ailment {
            beats: beats(self.seconds, at.field("seconds"), cx),
            boost: self.boost.checked(at, cx),
            hurts: cx.each_of(|ids| &ids.harms, &self.hurts, at.field("hurts")),
            spreads: cx.share(self.spreads, at.field("spreads")),
            compels: self.compels,
            rises: self.rises.map(|id| cx.resolve(|ids| &ids.units, id, at.field("rises"))),
        }
    }
}

/// A compiled [`TraitDef`].
#[derive(Debug)]
pub(crate) struct Trait {
    pub(crate) boost: Boost,
    pub(crate) strikes: Option<Index<kind::Harm>>,
    pub(crate) resists: Vec<(Index<kind::Harm>, Percent)>,
    pub(crate) immune: Vec<Index<kind::Ailment>>,
    pub(crate) aim: Option<Aim>,
    pub(crate) hunts: Vec<Index<Entry>>,
    pub(crate) gait: Option<Gait>,
    pub(crate) is_heavy: bool,
    pub(crate) powers: Vec<Power>,
}

impl EntryDef for TraitDef {
    type Kind = kind::Trait;
    type Compiled = Trait;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Trait {
        let list = at.field("powers");
        cx.validator.within(self.powers.len(), 0..=8, "the number of powers", list);
        Trait {
            boost: self.boost.checked(at, cx),
            strikes: self.strikes.map(|id| cx.resolve(|ids| &ids.harms, id, at.field("strikes"))),
            resists: cx.each_of(|ids| &ids.harms, &self.resists, at.field("resists")),
            immune: self
                .immune
                .as_ref()
                .map(|it| cx.members(|ids| &ids.ailments, it, at.field("immune")))
                .unwrap_or_default(),
            aim: self.aim,
            hunts: self.hunts.as_ref().map(|it| cx.fighters(it.as_slice(), at.field("hunts"))).unwrap_or_default(),
            gait: self.gait,
            is_heavy: self.heavy,
            powers: list.each(&self.powers).map(|(at, it)| it.compile(at, cx)).collect(),
        }
    }
}

/// A compiled [`TacticDef`].
#[derive(Debug)]
pub(crate) struct Tactic {
    pub(crate) terms: Terms,
    pub(crate) uses: u8,
    pub(crate) attack: Amount,
    pub(crate) casts: Index<kind::Trait>,
}

impl EntryDef for TacticDef {
    type Kind = kind::Tactic;
    type Compiled = Tactic;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Tactic {
        cx.validator.within(self.uses, 1..=20, "the number of uses", at.field("uses"));
        Tactic {
            terms: cx.terms(self.requires.as_ref(), &self.cost, at),
            uses: self.uses,
            attack: cx.number(self.attack, 0, STRONGEST, at.field("attack")),
            casts: cx.resolve(|ids| &ids.traits, self.casts, at.field("casts")),
        }
    }
}
