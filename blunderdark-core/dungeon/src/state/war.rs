//! The state of invasions, prisoners and traps.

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

/// The lowest value of [`Invasion::strength`].
pub(crate) const MIN_STRENGTH: Amount = Amount::from_millionths(10_000);

/// The highest value of [`Invasion::strength`].
pub(crate) const MAX_STRENGTH: Amount = Amount::whole(1000);

/// The next invasion, the current one and the outcome of the last, with the dungeon's prisoners and traps.
#[derive(Clone, Debug, Default)]
pub(crate) struct War {
    /// How many random generators invasions have used. The count keys the next generator, so that each is different.
    pub(crate) rolls: u32,
    /// The tick of the next scheduled invasion. It is drawn at random when the previous invasion ends.
    pub(crate) next: Option<Tick>,
    /// The queue of invasions that rules have summoned.
    pub(crate) summoned: Vec<Index<kind::Invasion>>,
    pub(crate) invasion: Option<Invasion>,
    /// How many invasions in a row have been held off.
    pub(crate) streak: u32,
    /// The facts about how the last invasion ended, sorted.
    pub(crate) outcome: Vec<Fact>,
    /// The prisoners, oldest first.
    pub(crate) prisoners: Vec<Prisoner>,
    /// All traps, whether placed or in the inventory, oldest first.
    pub(crate) traps: Vec<Trap>,
}

/// An invasion, from its warning to its end.
#[derive(Clone, Debug)]
pub(crate) struct Invasion {
    pub(crate) kind: Index<kind::Invasion>,
    /// When the invaders arrive, or arrived.
    pub(crate) due: Tick,
    /// The entry point, if a setup chose one.
    pub(crate) entry_point: Option<Index<kind::EntryPoint>>,
    /// The invaders that are still in the invasion, front rank first.
    pub(crate) party: Vec<Invader>,
    /// The bands that the party moves in. The list is empty until the invaders arrive.
    pub(crate) bands: Vec<Band>,
    /// The invaders' objectives, each with whether it has been met.
    pub(crate) objectives: Vec<(Index<kind::Objective>, bool)>,
    /// The multiplier on the health and Attack of every invader.
    pub(crate) strength: Amount,
    pub(crate) morale: u32,
    /// The invaders that have fallen, in the order in which they fell. Some may be found alive afterwards.
    pub(crate) fallen: Vec<Prisoner>,
    /// How many invaders have been captured.
    pub(crate) taken: u8,
    /// How many invaders have fled.
    pub(crate) fled: u8,
    pub(crate) has_hurt_defenders: bool,
    /// The rooms that have been sacked, sorted.
    pub(crate) sacked: Vec<RoomId>,
    /// The outcome, once it is decided. The invasion is then ended within the same moment or command, so this is never
    /// saved.
    pub(crate) ending: Option<Fact>,
    pub(crate) leader_fell: bool,
    /// Whether a rule brought the invasion, and not the schedule or a setup.
    pub(crate) is_summoned: bool,
    /// The rooms from which defenders are counted into the round that is being fought, each with the band that they
    /// face. It is empty between rounds, and so is never saved.
    pub(crate) support: Vec<(RoomId, u8)>,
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
            is_summoned: false,
            support: Vec::new(),
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        if self.bands.is_empty() { Stage::Coming } else { Stage::UnderWay }
    }

    /// Returns an invader's combat stats at this invasion's strength and with its afflictions, ignoring wounds.
    pub(crate) fn combat(&self, invader: &Invader, content: &Content) -> Combat {
        let base = content.invaders[invader.class].combat;
        let [health, attack] = [base.health, base.attack].map(|it| Amount::product([it, self.strength], 1));
        invader
            .afflictions
            .iter()
            .fold(Combat { health, attack, ..base }, |left, it| content.afflictions[it.0].applied_to(left))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Invader {
    pub(crate) name: Name,
    pub(crate) class: Index<kind::Invader>,
    /// An index into [`Invasion::bands`].
    pub(crate) band: u8,
    pub(crate) wounds: Amount,
    pub(crate) poison: Poison,
    /// Its afflictions, oldest first, each with the turns that it has left.
    pub(crate) afflictions: Vec<(Index<kind::Affliction>, u8)>,
    /// A bit for each level of fear against which the invader has already been tested.
    pub(crate) fear_levels_faced: u8,
    /// Whether the invader loses its next round.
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
            afflictions: Vec::new(),
            fear_levels_faced: 0,
            is_frozen: false,
        }
    }
}

/// Invaders who move together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub(crate) at: RoomId,
    /// The room by which the band entered the dungeon.
    pub(crate) entry_room: RoomId,
    pub(crate) progress: BandProgress,
}

/// The counters that track a band's advance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BandProgress {
    /// How many turns the band has used.
    pub(crate) turns: u8,
    /// How many rounds the band has fought in its current room.
    pub(crate) rounds: u8,
    /// How many turns the band must lose before it can do anything but fight.
    pub(crate) delay: u8,
    /// How many turns the band has spent digging.
    pub(crate) dug: u8,
    /// Whether the band's next fight is an ambush.
    pub(crate) alarmed: bool,
    pub(crate) passage: Passage,
}

/// What a band has been through since it was last in anything but a hallway. Hallways that follow each other count as
/// one, so cutting a hallway into pieces gains nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passage {
    /// How many more tiles the band can walk on the turns that it has already spent.
    pub(crate) stride: u8,
    /// The greatest delay that a hallway has caused.
    pub(crate) delay: u8,
    /// Whether the band has lost time to picking its way among traps.
    pub(crate) is_wary: bool,
    /// Whether fear has lowered its morale.
    pub(crate) is_shaken: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prisoner {
    pub(crate) name: Name,
    pub(crate) class: Index<kind::Invader>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trap {
    pub(crate) kind: Index<kind::Trap>,
    /// The room and tile where the trap is set, or `None` if it is in the inventory.
    pub(crate) site: Option<(RoomId, Tile)>,
    pub(crate) quality: TrapQuality,
}

/// How well a trap was made, and how worn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrapQuality {
    /// How many uses the trap has left.
    pub(crate) uses: u8,
    /// How many uses the trap had when it was new.
    pub(crate) most: u8,
    /// The elemental damage that the trap deals in addition to the damage of its kind.
    pub(crate) enchantment: Amount,
    pub(crate) poisoned: bool,
}

impl Trap {
    /// Creates a trap in the inventory, with the default uses of its kind and no enchantment or poison.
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

    /// Lists the invaders that a room's occupants face, front rank first: those in it, or during a round those of the
    /// fight that its defenders are counted into.
    pub(crate) fn foes_in(&self, room: usize) -> impl Iterator<Item = &Invader> {
        let id = self.rooms.id_at(room);
        self.war.invasion.iter().flat_map(move |invasion| {
            let is_here = move |band: u8| invasion.bands.get(usize::from(band)).is_some_and(|it| it.at == id);
            invasion.party.iter().filter(move |it| is_here(it.band) || invasion.support.contains(&(id, it.band)))
        })
    }

    /// Lists the traps in a room, each with its index in [`War::traps`].
    pub(crate) fn traps_in(&self, room: usize) -> impl Iterator<Item = (usize, &Trap)> {
        let id = self.rooms.id_at(room);
        self.war.traps.iter().enumerate().filter(move |(_, trap)| trap.site.is_some_and(|(at, _)| at == id))
    }
}

impl WorldRef<'_> {
    /// Returns the name of the first invader in a room whose class has this id or tag.
    pub(crate) fn foe_with(self, room: usize, tag: Name) -> Option<Name> {
        self.foes_in(room).find(|foe| self.content.invaders[foe.class].tag_names.contains(&tag)).map(|foe| foe.name)
    }
}
