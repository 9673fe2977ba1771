//! Invasions: the one to come, the one under way, and what is left of the last.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name, Tick, Tile},
};

use crate::{
    content::{Content, fighter::Combat, trap::Poison},
    ids::kind,
    rules::outcome::{Fact, Stage},
    state::{World, WorldRef, room::RoomId},
};

/// The most traps in a game, placed or not.
pub(crate) const MAX_TRAPS: usize = 2000;

/// The least that invaders' numbers are multiplied by.
pub(crate) const MIN_STRENGTH: Amount = Amount::from_millionths(10_000);

/// The most that invaders' numbers are multiplied by.
pub(crate) const MAX_STRENGTH: Amount = Amount::whole(1000);

#[derive(Clone, Debug, Default)]
pub(crate) struct War {
    /// How many generators invasions have used.
    pub(crate) rolls: u32,
    /// When the schedule brings the next invasion. It is drawn when the last one ends.
    pub(crate) next: Option<Tick>,
    /// Kinds that rules have brought, which wait their turn.
    pub(crate) summoned: Vec<Index<kind::Invasion>>,
    pub(crate) invasion: Option<Invasion>,
    /// How many in a row have been held off.
    pub(crate) streak: u32,
    /// What is true of the last one, in order.
    pub(crate) outcome: Vec<Fact>,
    /// Oldest first.
    pub(crate) prisoners: Vec<Prisoner>,
    /// Those that are placed and those in the inventory, oldest first.
    pub(crate) traps: Vec<Trap>,
}

/// An invasion, from its warning to its end.
#[derive(Clone, Debug)]
pub(crate) struct Invasion {
    pub(crate) kind: Index<kind::Invasion>,
    /// When the invaders arrive, or arrived.
    pub(crate) due: Tick,
    /// The way in, if a setup chose it.
    pub(crate) entry_point: Option<Index<kind::EntryPoint>>,
    /// Those still in it, from the front.
    pub(crate) party: Vec<Invader>,
    /// None until the invaders arrive.
    pub(crate) bands: Vec<Band>,
    /// Each with whether it is met.
    pub(crate) objectives: Vec<(Index<kind::Objective>, bool)>,
    /// What the health and Attack of each class are multiplied by.
    pub(crate) strength: Amount,
    pub(crate) morale: u32,
    /// Those who fell, in order. Some may be found alive.
    pub(crate) fallen: Vec<Prisoner>,
    pub(crate) taken: u8,
    pub(crate) fled: u8,
    pub(crate) has_hurt_defenders: bool,
    /// In order.
    pub(crate) sacked: Vec<RoomId>,
    /// How it ends, once that is settled. It is wound up before the moment or the command is over.
    pub(crate) ending: Option<Fact>,
    pub(crate) leader_fell: bool,
}

impl Invasion {
    pub(crate) fn new(kind: Index<kind::Invasion>, due: Tick, party: Vec<Invader>, morale: u8) -> Self {
        let (entry_point, bands, objectives, fallen, taken, fled, has_hurt_defenders, sacked, ending, leader_fell) =
            Default::default();
        let (strength, morale) = (Amount::ONE, morale.into());
        Self {
            kind,
            due,
            entry_point,
            party,
            bands,
            objectives,
            strength,
            morale,
            fallen,
            taken,
            fled,
            has_hurt_defenders,
            sacked,
            ending,
            leader_fell,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        if self.bands.is_empty() { Stage::Coming } else { Stage::UnderWay }
    }

    /// An invader's numbers, unhurt.
    pub(crate) fn combat(&self, invader: &Invader, content: &Content) -> Combat {
        let base = content.invaders[invader.class].combat;
        let [health, attack] = [base.health, base.attack].map(|it| Amount::product([it, self.strength], 1));
        Combat { health, attack, ..base }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Invader {
    pub(crate) name: Name,
    pub(crate) class: Index<kind::Invader>,
    pub(crate) band: u8,
    pub(crate) wounds: Amount,
    pub(crate) poison: Poison,
    /// A bit for each level of fear that it has been tried by.
    pub(crate) fear_levels_faced: u8,
    /// It loses its next round.
    pub(crate) is_frozen: bool,
}

impl Invader {
    pub(crate) fn new(name: Name, class: Index<kind::Invader>) -> Self {
        Self {
            name,
            class,
            band: 0,
            wounds: Amount::ZERO,
            poison: Poison::default(),
            fear_levels_faced: 0,
            is_frozen: false,
        }
    }
}

/// Invaders who move together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub(crate) at: RoomId,
    pub(crate) entry_room: RoomId,
    pub(crate) progress: BandProgress,
}

/// How a band is getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BandProgress {
    /// The turns that it has used.
    pub(crate) turns: u8,
    /// The rounds that it has fought in this room.
    pub(crate) rounds: u8,
    /// The turns that it must lose before it does anything but fight.
    pub(crate) delay: u8,
    /// The turns that it has spent digging.
    pub(crate) dug: u8,
    /// Its next fight is an ambush.
    pub(crate) alarmed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prisoner {
    pub(crate) name: Name,
    pub(crate) class: Index<kind::Invader>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trap {
    pub(crate) kind: Index<kind::Trap>,
    /// Without one it is in the inventory.
    pub(crate) site: Option<(RoomId, Tile)>,
    pub(crate) quality: TrapQuality,
}

/// How well a trap was made, and how worn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrapQuality {
    pub(crate) uses: u8,
    /// The uses that it had when it was new.
    pub(crate) most: u8,
    /// Elemental damage on top of its kind's.
    pub(crate) enchantment: Amount,
    pub(crate) poisoned: bool,
}

impl Trap {
    /// As its kind says, and no better.
    pub(crate) fn plain(kind: Index<kind::Trap>, content: &Content) -> Self {
        let uses = content.traps[kind].uses.unwrap_or(1);
        Self { kind, site: None, quality: TrapQuality { uses, most: uses, enchantment: Amount::ZERO, poisoned: false } }
    }
}

impl World {
    pub(crate) fn stage(&self) -> Option<Stage> {
        self.war.invasion.as_ref().map(Invasion::stage)
    }

    pub(crate) fn is_invaded(&self) -> bool {
        self.stage() == Some(Stage::UnderWay)
    }

    /// The invaders in a room, from the front.
    pub(crate) fn foes_in(&self, room: usize) -> impl Iterator<Item = &Invader> {
        let id = self.rooms.id_at(room);
        self.war.invasion.iter().flat_map(move |invasion| {
            let is_here = move |it: &&Invader| invasion.bands.get(usize::from(it.band)).is_some_and(|it| it.at == id);
            invasion.party.iter().filter(is_here)
        })
    }

    /// The traps in a room, each with its place in the list.
    pub(crate) fn traps_in(&self, room: usize) -> impl Iterator<Item = (usize, &Trap)> {
        let id = self.rooms.id_at(room);
        self.war.traps.iter().enumerate().filter(move |(_, trap)| trap.site.is_some_and(|(at, _)| at == id))
    }
}

impl WorldRef<'_> {
    /// The first invader in a room with this id or tag.
    pub(crate) fn foe_with(self, room: usize, tag: Name) -> Option<Name> {
        self.foes_in(room).find(|foe| self.content.invaders[foe.class].tag_names.contains(&tag)).map(|foe| foe.name)
    }
}
