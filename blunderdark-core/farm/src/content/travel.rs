//! The world beyond the farm: regions and dungeons.

use alloc::{format, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, IdTable, Index},
    text::{Meta, Term},
    values::{Name, Percent, Span, Ticks},
};

use crate::{
    content::{
        entry::{EntryDef, entries},
        glossary::Wording,
    },
    entries::{Compiler, SubjectKind, kind, written},
    rules::{
        condition::{Condition, ConditionDef},
        terms::Terms,
    },
};

entries! {
    /// Somewhere that the necromancer can travel to. Its rules hold for as long as the visit lasts.
    RegionDef with rules {
        /// What must be true of the farm before the necromancer can travel there.
        requires: Option<ConditionDef>,
        /// The price of each visit. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long the journey takes, each way. With a time, the necromancer can do nothing on the farm during the visit.
        /// By default the region is at the farm's door.
        time: Option<Span>,
    }

    /// A graph of rooms. Its rules hold once it has been cleared.
    DungeonDef with rules {
        /// What must be true of the farm before a party can enter.
        requires: Option<ConditionDef>,
        /// The price of entering. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long a cleared room stays empty, and how long after the vault is cleared it can be entered again.
        recovers: Span,
        /// The room that a party begins in.
        entrance: Name,
        /// The room whose clearing clears the dungeon.
        vault: Name,
        /// The dungeon's rooms, from 1 to 64. A party must be able to get into each.
        rooms: Vec<RoomDef>,
    }
}

written! {
    /// A room of a dungeon. It is cleared when its guards have fallen or its levers are pulled, and otherwise on entry.
    RoomDef {
        /// The id that doors, keys and the `explore` command use. It is unique within the dungeon.
        id: Name,
        /// The name that players see. By default it is made from the id.
        name: Option<String>,
        /// A description for players, which the glossary lists.
        description: Option<String>,
        /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
        meta: Option<Meta>,
        /// The rooms that it leads to.
        #[serde(default)]
        doors: Vec<Name>,
        /// The rooms that must be cleared before its door opens.
        #[serde(default)]
        keys: Vec<Name>,
        /// The id of the target, of the kind `lair`, that is fought here.
        guards: Option<Name>,
        /// The names of up to 16 levers, in the order in which they must be pulled. A wrong one springs the trap and
        /// resets them all.
        #[serde(default)]
        levers: Vec<Name>,
        /// One line that the player is told about the levers.
        hint: Option<String>,
        /// The share of its health that a trap takes from each zombie of the party: on entry or, if there are levers,
        /// at each wrong one.
        trap: Option<Percent>,
        /// The chance that the trap also destroys the party's weakest zombie. By default, 0%.
        deadly: Option<Percent>,
        /// A condition on the farm under which the trap does nothing.
        disarmed: Option<ConditionDef>,
        /// The share of its health that the room gives back to each zombie of the party.
        heals: Option<Percent>,
        /// What clearing the room gives.
        #[serde(default)]
        loot: Amounts,
    }
}

/// A compiled [`RegionDef`].
#[derive(Debug)]
pub(crate) struct Region {
    pub(crate) terms: Terms,
    pub(crate) journey: Option<Ticks>,
}

impl EntryDef for RegionDef {
    type Kind = kind::Region;
    type Compiled = Region;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Region {
        Region {
            terms: cx.terms(self.requires.as_ref(), &self.cost, at),
            journey: self.time.map(|it| cx.length(it, at.field("time"))),
        }
    }
}

/// A compiled [`DungeonDef`].
#[derive(Debug)]
pub(crate) struct Dungeon {
    pub(crate) terms: Terms,
    pub(crate) recovers: Ticks,
    pub(crate) ids: IdTable<Room>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) entrance: Index<Room>,
    pub(crate) vault: Index<Room>,
}

/// A compiled [`RoomDef`].
#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) doors: Vec<Index<Self>>,
    pub(crate) keys: Vec<Index<Self>>,
    pub(crate) guards: Option<Index<kind::Target>>,
    pub(crate) levers: Vec<Name>,
    pub(crate) hint: Option<Wording>,
    pub(crate) trap: Option<Percent>,
    pub(crate) deadly: Option<Percent>,
    pub(crate) disarmed: Option<Condition>,
    pub(crate) heals: Option<Percent>,
    pub(crate) loot: Cost,
}

impl Dungeon {
    /// Returns the rooms that a party can enter next: each is uncleared, is the entrance or follows a cleared room, and
    /// has all its `keys` cleared.
    pub(crate) fn open(&self, is_cleared: impl Fn(Index<Room>) -> bool) -> Vec<Index<Room>> {
        let is_next = |room| {
            room == self.entrance || self.ids.indices().any(|it| is_cleared(it) && self.rooms[it].doors.contains(&room))
        };
        self.ids
            .indices()
            .filter(|&it| !is_cleared(it) && is_next(it) && self.rooms[it].keys.iter().all(|&key| is_cleared(key)))
            .collect()
    }
}

impl EntryDef for DungeonDef {
    type Kind = kind::Dungeon;
    type Compiled = Dungeon;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Dungeon {
        let list = at.field("rooms");
        let is_fit = cx.validator.within(self.rooms.len(), 1..=64, "the number of rooms", list);
        let (ids, in_order) = IdTable::declare(
            "room",
            &self.rooms[..self.rooms.len().min(64)],
            |it| it.id,
            &cx.renames,
            list,
            &mut cx.validator,
        );
        let rooms =
            in_order.into_iter().map(|(position, def)| def.compile(self.id, &ids, list.item(position), cx)).collect();
        let [entrance, vault] = [("entrance", self.entrance), ("vault", self.vault)]
            .map(|(key, id)| ids.resolve(id, at.field(key), &mut cx.validator).unwrap_or_default());
        let (terms, recovers) =
            (cx.terms(self.requires.as_ref(), &self.cost, at), cx.length(self.recovers, at.field("recovers")));
        let (dungeon, mut cleared) = (Dungeon { terms, recovers, ids, rooms, entrance, vault }, Vec::new());
        while let Some(&room) = dungeon.open(|it| cleared.contains(&it)).first().filter(|_| is_fit) {
            cleared.push(room);
        }
        if let Some(lost) = dungeon.ids.indices().find(|it| is_fit && !cleared.contains(it)) {
            cx.validator.report(list, format!("no party can get into `{}`", dungeon.ids[lost]));
        }
        dungeon
    }
}

impl RoomDef {
    fn compile(&self, dungeon: Name, ids: &IdTable<Room>, at: DocPath<'_>, cx: &mut Compiler) -> Room {
        let room = Term::new("room", self.id, Some(&cx.validator.title(self.id, self.name.as_deref(), at)));
        cx.registry.terms.push(room.with(self.description.as_deref(), &[], self.meta.as_ref()).of(dungeon));
        cx.registry.terms.extend(self.levers.iter().map(|&lever| Term::new("lever", lever, None).of(self.id)));
        let [doors, keys] = [("doors", &self.doors), ("keys", &self.keys)].map(|(key, names)| {
            at.field(key).each(names).filter_map(|(at, &id)| ids.resolve(id, at, &mut cx.validator)).collect()
        });
        let faults = [
            (
                "levers",
                self.guards.is_some() && !self.levers.is_empty() || self.levers.len() > 16,
                "a room has guards, or else up to 16 levers",
            ),
            ("hint", self.hint.as_ref().is_some_and(|it| it.contains(char::is_control)), "a hint is one line"),
            ("disarmed", self.disarmed.is_some() && self.trap.is_none(), "there is no `trap` to disarm"),
            ("deadly", self.deadly.is_some() && self.trap.is_none(), "there is no `trap` to be deadly"),
        ];
        faults
            .iter()
            .filter(|(_, is_wrong, _)| *is_wrong)
            .for_each(|(key, _, words)| cx.validator.report(at.field(key), *words));
        Room {
            doors,
            keys,
            guards: self.guards.map(|id| cx.resolve(|ids| &ids.targets, id, at.field("guards"))),
            levers: self.levers.clone(),
            hint: cx.hint("clue", Name::from_words(format_args!("{dungeon}-{}", self.id)), self.hint.as_ref()),
            trap: self.trap.map(|it| cx.share(it, at.field("trap"))),
            deadly: self.deadly.map(|it| cx.share(it, at.field("deadly"))),
            disarmed: self.disarmed.as_ref().map(|it| cx.condition(Some(it), SubjectKind::Farm, at.field("disarmed"))),
            heals: self.heals.map(|it| cx.share(it, at.field("heals"))),
            loot: cx.cost(&self.loot, at.field("loot")),
        }
    }
}
