//! Applies the game data's `renames` to the content and to commands, so that old ids in saves and logs keep working.

use alloc::{borrow::Cow, collections::BTreeSet};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, IdUpdater, Index, Validator, update_keys},
    values::{Name, NameRegistry},
};

use crate::{Command, Content, Order, entries::kind, state::WorldRef};

impl Content {
    /// Validates the renames, and makes each renamed entry keep its random streams and the numbering of its names.
    pub(super) fn apply_renames(
        &mut self,
        routines: impl Iterator<Item = Name>,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) {
        if self.renames.is_empty() {
            return;
        }
        let (ids, calendar) = (&self.ids, &self.calendar);
        let mut all: BTreeSet<Name> = self.entries.iter().map(|it| it.id).gather();
        all.extend(self.rules.iter().map(|rule| rule.id).chain(ids.resources.iter()).chain(ids.activities.iter()));
        for dungeon_kind in &self.dungeons {
            all.extend(
                dungeon_kind.ids.iter().chain(dungeon_kind.rooms.iter().flat_map(|room| room.levers.iter().copied())),
            );
        }
        all.extend(
            self.bots.keys().copied().chain(routines).chain(calendar.phases.iter()).chain(calendar.seasons.iter()),
        );
        self.renames.check(&all, at, validator);
        self.renames.add_stems(&ids.buildings.iter().chain(ids.breeds.iter()).gather(), &[""]);
        self.renames.restore_keys(self.rules.iter_mut().map(|rule| (&*rule.origin, &mut rule.key)));
    }

    /// Returns the name of a building that a farm starts with. This is the original id of its kind, so that the name
    /// does not change when the kind is renamed.
    pub(crate) fn first_building_name(&self, kind: Index<kind::Building>) -> Name {
        self.renames.original_among(self.ids.buildings[kind], |id| self.ids.buildings.find(&id).is_some())
    }

    /// Rewrites names of buildings and zombies to the names that this game uses for them. A starting building can also
    /// be named by the current id of its kind. Names that `registry` has already given out are left alone.
    pub(crate) fn update_names<'n>(
        &self,
        names: impl IntoIterator<Item = &'n mut Name>,
        registry: Option<&NameRegistry>,
    ) {
        let update = IdUpdater { renames: &self.renames, registry };
        for name in names.into_iter().filter(|name| registry.is_none_or(|it| !it.has_given(name))) {
            let kind = self.renames.find(*name, |id| self.ids.buildings.find(&id));
            match kind.filter(|kind| self.settings.buildings.iter().any(|it| it.0 == *kind)) {
                Some(kind) => *name = self.first_building_name(kind),
                None => update.names([name]),
            }
        }
    }
}

impl Command {
    /// Returns the command with its renamed ids and names updated. Rooms and levers are updated only if `game` is
    /// given, since they depend on which dungeon the party is in.
    #[inline]
    pub(super) fn with_current_ids(&self, content: &Content, game: Option<WorldRef<'_>>) -> Cow<'_, Self> {
        if content.renames.is_empty() { Cow::Borrowed(self) } else { Cow::Owned(self.clone().updated(content, game)) }
    }

    fn updated(mut self, content: &Content, game: Option<WorldRef<'_>>) -> Self {
        use Command as C;
        let (ids, registry) = (&content.ids, game.map(|it| &it.state.names));
        let (update, delve) =
            (IdUpdater { renames: &content.renames, registry }, game.and_then(|it| it.lookup().delve().ok()));
        let name = |name: &mut Name| content.update_names([name], registry);
        let offer = |id: &mut Name| update.ids_where([id], |id| content.offers.contains_key(&id));
        self.name_mut().into_iter().flatten().for_each(name);
        match &mut self {
            C::Wait(_) | C::Sleep | C::Offline(_) | C::Walk(_) | C::Clear(_) | C::Fight(_) | C::Reinforce => {}
            C::Retreat | C::Return | C::Prestige | C::Publish(_) | C::Withdraw | C::Settle(_) => {}
            C::Upgrade(it) | C::Repair(it) | C::Demolish(it) | C::Cancel(it) | C::Open(it) | C::Shut(it) => name(it),
            C::Water(it) | C::Harvest(it) | C::Uproot(it) | C::Pet(it) | C::Feed(it) | C::Restock(it) => name(it),
            C::Release(it) | C::Move { building: it, .. } | C::Rename { zombie: it, .. } => name(it),
            C::Build { kind, .. } => update.ids([kind], &ids.buildings),
            C::Pave { kind, .. } => update.ids([kind], &ids.covers),
            C::Expand(land) => update.ids([land], &ids.lands),
            C::Plant { plot, seed, .. } => {
                name(plot);
                update.ids([seed], &ids.seeds);
            }
            C::Fertilise { plot: it, with: item } | C::Equip { zombie: it, item } | C::Unequip { zombie: it, item } => {
                name(it);
                update.ids([item], &ids.resources);
            }
            C::Order { zombie, to } => zombie.iter_mut().chain(to.building_mut()).for_each(name),
            C::Buy { item, .. } | C::Sell { item, .. } => update.ids([item], &ids.resources),
            C::Craft { building, recipe } => {
                name(building);
                offer(recipe);
            }
            C::Use { rule, on } => {
                on.iter_mut().for_each(name);
                offer(rule);
            }
            C::Learn(skill) => update.ids([skill], &ids.skills),
            C::Research { building, project } => {
                name(building);
                update.ids([project], &ids.projects);
            }
            C::Mutate { lab, zombie, catalyst, into } => {
                [lab, zombie].into_iter().for_each(name);
                update.ids([catalyst], &ids.catalysts);
                update.ids(into, &ids.mutations);
            }
            C::Fuse { lab, parents, .. } => parents.iter_mut().chain([lab]).for_each(name),
            C::Scout(target) => update.ids([target], &ids.targets),
            C::Siege { target, squad, reserves, lanes, .. } => {
                update.ids([target], &ids.targets);
                squad.iter_mut().chain(reserves.iter_mut().flatten()).for_each(name);
                update_keys(lanes, name);
            }
            C::Rush { target, horde } => {
                update.ids([target], &ids.targets);
                for recruit in horde {
                    update.ids([&mut recruit.kind], &ids.breeds);
                    update.ids(&mut recruit.quality, &ids.qualities);
                    update.ids(&mut recruit.mutations, &ids.mutations);
                    update.ids(&mut recruit.gear, &ids.statuses);
                }
            }
            C::Cast { tactic, .. } => update.ids([tactic], &ids.tactics),
            C::Travel(region) => update.ids([region], &ids.regions),
            C::Enter { dungeon, party } => {
                update.ids([dungeon], &ids.dungeons);
                party.iter_mut().for_each(name);
            }
            C::Explore(room) => {
                delve.into_iter().for_each(|(_, it, _)| update.ids([&mut *room], &content.dungeons[it].ids))
            }
            C::Sacrifice { zombie, room } => {
                name(zombie);
                delve.into_iter().for_each(|(_, it, _)| update.ids([&mut *room], &content.dungeons[it].ids))
            }
            C::Pull(lever) => update.ids_where([lever], |id| delve.is_some_and(|(.., room)| room.levers.contains(&id))),
            C::Muster { squad, .. } => squad.iter_mut().for_each(name),
            C::Watch(_) => {}
            C::Stash { item, store } => {
                store.iter_mut().for_each(name);
                update.ids([item], &ids.resources);
            }
            C::Award { prize, .. } => update.ids([prize], &ids.events),
        }
        self
    }
}

impl Order {
    /// Returns the name of the building that the order refers to, if there is one.
    pub(super) fn building_mut(&mut self) -> Option<&mut Name> {
        match self {
            Self::Attend(building) => Some(building),
            Self::Roam | Self::Follow | Self::Patrol | Self::Store | Self::Enlist | Self::Discharge => None,
        }
    }
}
