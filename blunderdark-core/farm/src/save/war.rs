//! Converts battles, travel and play with other farms to and from their saved forms.

use alloc::{boxed::Box, collections::BTreeSet, format, string::ToString, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{IdTable, update_keys},
    same_fields,
    saves::{NoteKind, Provenance},
    values::Name,
};

use crate::{
    Content,
    battle::{
        field::Field,
        setup::{BattleSetup, Combatant, Signal},
    },
    league::{Snapshot, Squad},
    save::{
        format::{SavedBattle, SavedDelve, SavedSignal, SavedSummary, SavedWar},
        load::Loader,
    },
    state::war::{Battle, BattleSummary, Delve, War},
};

same_fields! {
    BattleSummary, SavedSummary { target, won, beats, squad, kinds, losses, slain, waves, loot }
    Delve, SavedDelve { dungeon, party, room, cleared, pulled }
}

impl War {
    pub(super) fn to_saved(&self, content: &Content) -> SavedWar {
        let Self { battle, last, scouted, recovering, raiders, raided, region, delve, published, squad, awards } = self;
        SavedWar {
            battle: battle.as_ref().map(|battle| battle.to_saved(content)),
            last: last.clone().map(Into::into),
            scouted: scouted.clone(),
            recovering: recovering.clone(),
            raiders: *raiders,
            raided: *raided,
            region: *region,
            delve: delve.clone().map(Into::into),
            published: published
                .as_ref()
                .map(|(snapshot, settled)| (Snapshot::clone(snapshot).into(), settled.clone())),
            squad: squad.clone().map(Into::into),
            awards: awards.clone(),
        }
    }
}

impl Battle {
    fn to_saved(&self, content: &Content) -> SavedBattle {
        let signal = |signal| match signal {
            Signal::Reinforce => SavedSignal::Reinforce,
            Signal::Retreat => SavedSignal::Retreat,
            Signal::Cast { tactic, lane, rank } => SavedSignal::Cast { tactic, lane, rank },
        };
        SavedBattle {
            target: self.target,
            muster: BattleSetup::clone(&self.setup).into(),
            signals: self.signals.iter().map(|&(beat, it)| (beat, signal(it))).collect(),
            beat: self.field.beat,
            field: Some(self.field.to_saved(content)),
        }
    }
}

impl Loader<'_> {
    pub(super) fn war(&mut self, saved: &SavedWar, provenance: Provenance) -> War {
        let (ids, mut recovering) = (&self.content.ids, saved.recovering.clone());
        update_keys(&mut recovering[0], |id| *id = self.current_id(&ids.targets, *id));
        update_keys(&mut recovering[1], |id| *id = self.current_id(&ids.dungeons, *id));
        War {
            battle: saved.battle.as_ref().and_then(|battle| self.battle(battle, provenance)),
            last: saved.last.clone().map(|last| self.summary(last.into())),
            scouted: saved.scouted.iter().map(|&id| self.current_id(&ids.targets, id)).gather(),
            recovering,
            raiders: saved.raiders.and_then(|id| self.upcoming_index(&ids.targets, id)).map(|it| ids.targets[it]),
            raided: saved.raided,
            region: saved.region.map(|id| self.required_id(&ids.regions, id)),
            delve: saved.delve.clone().map(|delve| self.delve(delve.into())),
            // Other players hold copies of the snapshot, so renamed ids in it are not updated.
            published: saved.published.clone().map(|(snapshot, settled)| (Arc::new(snapshot.into()), settled)),
            squad: saved.squad.clone().map(|squad| self.squad(squad.into())),
            awards: saved.awards.clone(),
        }
    }

    /// The current spelling of an id that the game needs. An unknown id is recorded as missing, which fails the load.
    fn required_id<T>(&mut self, names: &IdTable<T>, id: Name) -> Name {
        self.index(names, &id).map_or(id, |it| names[it])
    }

    fn summary(&mut self, mut summary: BattleSummary) -> BattleSummary {
        let ids = &self.content.ids;
        update_keys(&mut summary.loot, |id| *id = self.current_id(&ids.resources, *id));
        BattleSummary { target: self.current_id(&ids.targets, summary.target), ..summary }
    }

    fn delve(&mut self, delve: Delve) -> Delve {
        let content = self.content;
        let Some(dungeon) = self.index(&content.ids.dungeons, &delve.dungeon) else { return delve };
        let rooms = &content.dungeons[dungeon].ids;
        Delve {
            dungeon: content.ids.dungeons[dungeon],
            party: delve.party.iter().map(|&name| self.name(name)).collect(),
            room: self.required_id(rooms, delve.room),
            cleared: delve.cleared.iter().map(|&id| self.current_id(rooms, id)).gather::<BTreeSet<_>>(),
            pulled: delve.pulled,
        }
    }

    fn squad(&mut self, mut squad: Squad) -> Squad {
        let ids = &self.content.ids;
        for (name, recruit) in &mut squad.zombies {
            (*name, recruit.kind) = (self.name(*name), self.current_id(&ids.breeds, recruit.kind));
            recruit.quality.iter_mut().for_each(|id| *id = self.current_id(&ids.qualities, *id));
            recruit.mutations.iter_mut().for_each(|id| *id = self.current_id(&ids.mutations, *id));
            recruit.gear.iter_mut().for_each(|id| *id = self.current_id(&ids.statuses, *id));
        }
        squad
    }

    /// Updates a combatant's ids after renames in the game data, and its name too if that is its kind plus a number.
    pub(crate) fn combatant(&mut self, it: &mut Combatant) {
        let (ids, old) = (&self.content.ids, it.kind);
        if it.is_zombie {
            (it.kind, it.name) = (self.required_id(&ids.breeds, old), self.name(it.name));
        } else {
            it.kind = self.required_id(&ids.units, old);
            it.name = it.name.with_renamed_stem(&[(old, it.kind)].into()).unwrap_or(it.name);
        }
        update_keys(&mut it.traits, |id| *id = self.required_id(&ids.traits, *id));
    }

    fn battle(&mut self, saved: &SavedBattle, provenance: Provenance) -> Option<Battle> {
        let (content, mut setup) = (self.content, BattleSetup::from(saved.muster.clone()));
        let target = self.required_id(&content.ids.targets, saved.target);
        setup.sides.iter_mut().flatten().for_each(|it| self.combatant(it));
        let mut signal = |signal| match signal {
            SavedSignal::Reinforce => Signal::Reinforce,
            SavedSignal::Retreat => Signal::Retreat,
            SavedSignal::Cast { tactic, lane, rank } => {
                Signal::Cast { tactic: self.current_id(&content.ids.tactics, tactic), lane, rank }
            }
        };
        let signals = saved.signals.iter().map(|&(beat, it)| (beat, signal(it))).collect::<Vec<_>>();
        if let Err(fault) = Battle::check_orders(&setup, &signals, saved.beat, content) {
            self.fault = Some(fault.to_string());
            return None;
        }
        let field = match &saved.field {
            Some(field) => self.field(field, &setup, saved.beat)?,
            None => {
                // Replaying is exact, because the rules of battle have not changed since the revisions that saved no
                // field.
                if provenance.is_other_data {
                    let text = "was saved as its orders, and is fought again up to where it stood, with this game data";
                    self.note(NoteKind::Refought, format!("the battle of `{target}` {text}"));
                }
                Field::replayed(&setup, &signals, saved.beat, content)
            }
        };
        Some(Battle { target, setup: Arc::new(setup), signals, field: Box::new(field) })
    }
}
