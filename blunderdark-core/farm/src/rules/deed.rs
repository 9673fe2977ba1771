//! Deeds: the kinds of thing that a player does. Each is counted, and most can trigger rules with `after`.

use blunderdark_kernel::{
    content::{DocPath, Validator},
    values::Name,
};

macro_rules! deeds {
    ($($variant:ident $id:literal)*) => {
        /// A kind of thing that a player does. A deed that takes time counts as done when its job ends successfully,
        /// not when its command is given.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Deed { $($variant),* }

        impl Deed {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn id(self) -> Name {
                Name::from_words(format_args!("{}", self.word()))
            }

            /// The deed's id, as the word that selects a variant of a message.
            pub(crate) fn word(self) -> &'static str {
                [$($id),*][self as usize]
            }

            pub(crate) fn named(id: Name) -> Option<Self> {
                match id.as_str() {
                    $($id => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

deeds! {
    Walk "walk" Build "build" Upgrade "upgrade" Clear "clear" Pave "pave" Expand "expand"
    Plant "plant" Water "water" Fertilise "fertilise" Harvest "harvest"
    Pet "pet" Feed "feed" Order "order" Equip "equip" Release "release"
    Buy "buy" Sell "sell" Craft "craft" Learn "learn" Research "research" Mutate "mutate" Fuse "fuse"
    Scout "scout" Win "win" Lose "lose" Conquer "conquer" Slay "slay" Survive "survive" Revive "revive" Fall "fall"
    Repel "repel" Robbed "robbed" Trap "trap" Plunder "plunder" Publish "publish" Muster "muster"
    Travel "travel" Solve "solve" Delve "delve" Prestige "prestige" DiscoverKind "discover-kind" DiscoverMutation "discover-mutation" DayOut "day-out"
}

impl Deed {
    /// Whether the deed is only counted for `done` conditions, and can't be a trigger.
    pub(crate) fn is_only_counted(self) -> bool {
        matches!(
            self,
            Self::Slay | Self::Trap | Self::Publish | Self::Muster | Self::DiscoverKind | Self::DiscoverMutation
        )
    }

    /// Returns the deed with this id, or reports the id as unknown.
    pub(crate) fn resolve(id: Name, at: DocPath<'_>, validator: &mut Validator) -> Option<Self> {
        let deed = Self::named(id);
        if deed.is_none() {
            validator.unknown(at, "deed", id, Self::ALL.iter().map(|deed| deed.id()));
        }
        deed
    }
}
