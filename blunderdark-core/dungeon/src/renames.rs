//! Applies the game data's `renames` to the content and to commands.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use alloc::{borrow::Cow, collections::BTreeSet};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, IdTable, IdUpdater, Validator},
    values::Name,
};

use crate::{
    Command,
    content::Content,
    ids::kind,
    state::{WorldRef, holder::Subject},
};

impl Content {
    /// Validates the renames, and makes each renamed entry keep its random rolls and the numbering of its generated
    /// names.
    pub(super) fn apply_renames(
        &mut self,
        routines: &IdTable<kind::Strategy>,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) {
        if self.renames.is_empty() {
            return;
        }
        let (ids, calendar) = (&self.ids, &self.calendar);
        let numbered: BTreeSet<Name> = ids.rooms.iter().chain(ids.species.iter()).chain(ids.invaders.iter()).gather();
        let mut all = numbered.clone();
        all.extend(self.entries.iter().filter_map(|entry| entry.id.rsplit([':', '/']).next()?.parse::<Name>().ok()));
        all.extend(self.rules.iter().map(|rule| rule.id));
        all.extend(
            ids.resources.iter().chain(ids.milestones.iter()).chain(ids.traps.iter()).chain(ids.entry_points.iter()),
        );
        all.extend(ids.paces.iter().chain(ids.afflictions.iter()));
        all.extend(ids.bots.iter().chain(routines.iter()).chain(calendar.phases.iter()).chain(calendar.seasons.iter()));
        self.renames.check(&all, at, validator);
        self.renames.add_stems(&numbered, &["", "born-"]);
        self.renames.restore_keys(self.rules.iter_mut().map(|rule| (&*rule.full_id, &mut rule.key)));
    }
}

impl Command {
    /// Returns the command with each old id and name replaced by the current one. Upgrades and rules of different
    /// entries can share an id, so `game` is needed to tell for certain which is meant.
    #[inline]
    pub(crate) fn with_current_ids(&self, content: &Content, game: Option<WorldRef<'_>>) -> Cow<'_, Self> {
        if content.renames.is_empty() { Cow::Borrowed(self) } else { Cow::Owned(self.clone().updated(content, game)) }
    }

    fn updated(mut self, content: &Content, game: Option<WorldRef<'_>>) -> Self {
        let (ids, update) =
            (&content.ids, IdUpdater { renames: &content.renames, registry: game.map(|it| &it.state.registry) });
        let update_rule = |id: &mut Name, holder: Option<Name>| {
            let subject = game.and_then(|game| holder.map_or(Some(Subject::Dungeon), |name| game.find(&name)));
            update.ids_where([id], |id| match game.zip(subject) {
                Some((game, subject)) => game.rules_in_force(subject).any(|rule| content.rules[rule].id == id),
                None => content.rules.iter().any(|rule| rule.id == id),
            });
        };
        update.names(self.name_mut().into_iter().flatten());
        match &mut self {
            Self::Wait(_) | Self::Dig(_) | Self::Surrender => {}
            Self::Build { kind, .. } => update.ids([kind], &ids.rooms),
            Self::Hallway { from, to, .. } | Self::Rally { who: from, to } => update.names([from, to]),
            Self::Connect(rooms) | Self::Disconnect(rooms) => update.names(rooms),
            Self::Repair(it) | Self::Demolish(it) | Self::Unassign(it) | Self::Dismiss(it) => update.names([it]),
            Self::Prioritize { room, .. } | Self::Lift { room, .. } => update.names([room]),
            Self::Upgrade { room, to } => {
                update.names([&mut *room]);
                let kind = game.and_then(|game| Some(game.rooms[game.rooms.index_by_name(room)?].kind));
                update.ids_where([to], |id| match kind {
                    Some(kind) => content.upgrade_of(kind, id).is_some(),
                    None => content.upgrades.iter().any(|upgrade| upgrade.id == id),
                });
            }
            Self::Cancel(it) => {
                update.names([&mut *it]);
                let is_room = game.is_some_and(|game| game.rooms.index_by_name(it).is_some());
                update.ids((!is_room).then_some(it), &ids.projects);
            }
            Self::Recruit { kind, with, .. } => {
                update.ids([kind], &ids.species);
                update.ids(with, &ids.resources);
            }
            Self::Assign { who, to, role, .. } => {
                update.names([who, to]);
                update.ids(role, &ids.roles);
            }
            Self::Switch { what, rule, .. } => {
                update.names([&mut *what]);
                update_rule(rule, Some(*what));
            }
            Self::Use { what, rule, prisoner } => {
                update.names(what.iter_mut().chain(prisoner));
                update_rule(rule, *what);
            }
            Self::Craft { room, recipe, prisoner } => {
                update.names(prisoner.iter_mut().chain([&mut *room]));
                update_rule(recipe, Some(*room));
            }
            Self::Breed { room, kind } => {
                update.names([room]);
                update.ids(kind, &ids.species);
            }
            Self::Research(project) => update.ids([project], &ids.projects),
            Self::Link { kind, from, to, .. } => {
                update.names([from, to]);
                update.ids([kind], &ids.rooms);
            }
            Self::Install { room, feature } | Self::Uninstall { room, feature } => {
                update.names([room]);
                update.ids([feature], &ids.features);
            }
            Self::Fuse { room, parents, into, .. } => {
                update.names(parents.iter_mut().chain([room]));
                update.ids(into, &ids.species);
            }
            Self::Place { trap, room, .. } => {
                update.names([room]);
                update.ids([trap], &ids.traps);
            }
        }
        self
    }
}
