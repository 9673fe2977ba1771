//! Converts battles, raids and travel to and from their saved forms.

use alloc::{
    boxed::Box,
    collections::{BTreeMap, BTreeSet},
    format,
    string::ToString,
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, IdTable, update_keys},
    same_fields,
    saves::{NoteKind, Provenance},
    values::{Name, Tick},
};

use crate::{
    Body, Content,
    battle::{
        field::Field,
        grid::setup::{Defence, RaidSetup},
        setup::{BattleSetup, Combatant, Post, Signal},
    },
    save::{
        format::{
            SavedBattle, SavedBody, SavedCombatant, SavedDelve, SavedMuster, SavedPost, SavedRaid, SavedRolls,
            SavedSignal, SavedSummary, SavedWar,
        },
        load::Loader,
        write,
    },
    state::{
        WorldRef,
        war::{Battle, BattleSummary, Delve, Raid, War},
    },
};

same_fields! {
    BattleSummary, SavedSummary { target, won, beats, squad, kinds, losses, slain, waves, loot }
    Delve, SavedDelve { dungeon, party, room, cleared, pulled }
    Body, SavedBody { health, attack, defence, speed }
    Post, SavedPost { lane, at, wave, beat }
    Combatant, SavedCombatant { name, kind, is_zombie, body, hits, range, dodge, wounds, traits, post }
}

fn each<A: Clone + Into<B>, B>(items: &[A]) -> Vec<B> {
    items.iter().cloned().map(Into::into).collect()
}

pub(super) fn to_saved(world: WorldRef<'_>) -> SavedWar {
    let War { battle, raid, last, scouted, recovering, raiders, raided, region, delve, emptied, stashes, fallen } =
        &world.war;
    SavedWar {
        battle: battle.as_ref().map(|battle| battle.to_saved(world.content)),
        last: last.clone().map(Into::into),
        scouted: scouted.clone(),
        recovering: recovering.clone(),
        raiders: *raiders,
        raided: *raided,
        region: *region,
        delve: delve.clone().map(Into::into),
        raid: raid.as_ref().map(|Raid { setup, signals, beat, field }| SavedRaid {
            setup: setup.clone(),
            signals: saved_signals(signals),
            beat: *beat,
            field: field.as_ref().map(|it| it.to_saved(world.content)),
        }),
        emptied: emptied.clone(),
        stashes: stashes.clone(),
        fallen: fallen
            .as_ref()
            .filter(|it| world.now < it.1)
            .map(|(zombie, until)| (write::saved_zombie(world, zombie, SavedRolls::new()), *until)),
    }
}

fn saved_signals(signals: &[(u32, Signal)]) -> Vec<(u32, SavedSignal)> {
    let saved = |signal| match signal {
        Signal::Reinforce => SavedSignal::Reinforce,
        Signal::Retreat => SavedSignal::Retreat,
        Signal::Cast { tactic, lane, rank } => SavedSignal::Cast { tactic, lane, rank },
        Signal::CastAt { tactic, at, rank } => SavedSignal::CastAt { tactic, at, rank },
    };
    signals.iter().map(|&(beat, it)| (beat, saved(it))).collect()
}

impl Battle {
    fn to_saved(&self, content: &Content) -> SavedBattle {
        let BattleSetup { seed, length, timer, endless, ref sides } = *self.setup;
        SavedBattle {
            target: self.target,
            muster: SavedMuster { seed, length, timer, endless, sides: sides.each_ref().map(|it| each(it)) },
            signals: saved_signals(&self.signals),
            beat: self.field.beat,
            field: Some(self.field.to_saved(content)),
        }
    }
}

impl Loader<'_> {
    pub(super) fn war(&mut self, saved: &SavedWar, now: Tick, provenance: Provenance) -> War {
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
            raid: saved.raid.as_ref().and_then(|raid| self.raid(raid)),
            emptied: saved.emptied.iter().filter_map(|(&id, rooms)| self.emptied(id, rooms)).gather(),
            stashes: saved
                .stashes
                .iter()
                .map(|(&id, &store)| (self.current_id(&ids.resources, id), self.name(store)))
                .gather(),
            fallen: saved
                .fallen
                .as_ref()
                .and_then(|(zombie, until)| Some((Box::new(self.zombie(zombie, now)?), *until))),
        }
    }

    fn emptied(&mut self, id: Name, rooms: &BTreeMap<Name, Tick>) -> Option<(Name, BTreeMap<Name, Tick>)> {
        let content = self.content;
        let dungeon = self.index(&content.ids.dungeons, &id)?;
        let rooms = rooms.iter().map(|(&room, &until)| (self.current_id(&content.dungeons[dungeon].ids, room), until));
        Some((content.ids.dungeons[dungeon], rooms.gather()))
    }

    /// Updates the ids of some goods after renames in the game data.
    pub(crate) fn goods(&mut self, goods: &mut Amounts) {
        let ids = &self.content.ids.resources;
        update_keys(goods, |id| *id = self.current_id(ids, *id));
    }

    /// The current spelling of an id that the game needs. An unknown id is recorded as missing, which fails the load.
    fn required_id<T>(&mut self, names: &IdTable<T>, id: Name) -> Name {
        self.index(names, &id).map_or(id, |it| names[it])
    }

    fn summary(&mut self, mut summary: BattleSummary) -> BattleSummary {
        let ids = &self.content.ids;
        self.goods(&mut summary.loot);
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

    /// Updates a combatant's ids after renames in the game data, and its name too if that is its kind plus a number. An
    /// unknown id is recorded as missing.
    pub(crate) fn combatant(&mut self, it: &mut Combatant) {
        let ids = &self.content.ids;
        self.rename(it);
        _ = if it.is_zombie { self.required_id(&ids.breeds, it.kind) } else { self.required_id(&ids.units, it.kind) };
        it.traits.keys().for_each(|&id| _ = self.required_id(&ids.traits, id));
    }

    fn rename(&mut self, it: &mut Combatant) {
        let (ids, old) = (&self.content.ids, it.kind);
        if it.is_zombie {
            (it.kind, it.name) = (self.current_id(&ids.breeds, old), self.name(it.name));
        } else {
            it.kind = self.current_id(&ids.units, old);
            it.name = if it.name == old {
                it.kind
            } else {
                it.name.with_renamed_stem(&[(old, it.kind)].into()).unwrap_or(it.name)
            };
        }
        update_keys(&mut it.traits, |id| *id = self.current_id(&ids.traits, *id));
    }

    fn signals(&mut self, saved: &[(u32, SavedSignal)]) -> Vec<(u32, Signal)> {
        let ids = &self.content.ids.tactics;
        let mut signal = |signal| match signal {
            SavedSignal::Reinforce => Signal::Reinforce,
            SavedSignal::Retreat => Signal::Retreat,
            SavedSignal::Cast { tactic, lane, rank } => {
                Signal::Cast { tactic: self.current_id(ids, tactic), lane, rank }
            }
            SavedSignal::CastAt { tactic, at, rank } => {
                Signal::CastAt { tactic: self.current_id(ids, tactic), at, rank }
            }
        };
        saved.iter().map(|&(beat, it)| (beat, signal(it))).collect()
    }

    /// Restores a raid. One that is over needs nothing of the game data, and is checked only when it is replayed.
    fn raid(&mut self, saved: &SavedRaid) -> Option<Raid> {
        let (content, mut setup) = (self.content, RaidSetup::clone(&saved.setup));
        let Defence { units, works, guards, .. } = &mut setup.defence;
        let fighters =
            guards.iter_mut().map(|it| &mut it.combatant).chain(setup.raiders.iter_mut().map(|it| &mut it.0));
        for it in fighters.chain(units) {
            if saved.field.is_some() { self.combatant(it) } else { self.rename(it) }
        }
        for work in works {
            work.name = self.name(work.name);
            self.goods(&mut work.goods);
        }
        setup.by = self.current_id(&content.ids.targets, setup.by);
        let field = match &saved.field {
            Some(field) => {
                self.required_id(&content.ids.targets, setup.by);
                let field = setup.is_sound(content).then(|| self.grid(field, &setup, saved.beat)).flatten();
                Some(Box::new(self.in_range(field, "the raid")?))
            }
            None => None,
        };
        Some(Raid { setup: Arc::new(setup), signals: self.signals(&saved.signals), beat: saved.beat, field })
    }

    /// Records a fault if a part of the save could not be restored.
    fn in_range<T>(&mut self, part: Option<T>, what: &str) -> Option<T> {
        self.fault = self.fault.take().or(part.is_none().then(|| format!("{what} is out of range")));
        part
    }

    fn battle(&mut self, saved: &SavedBattle, provenance: Provenance) -> Option<Battle> {
        let (content, SavedMuster { seed, length, timer, endless, ref sides }) = (self.content, saved.muster.clone());
        let mut setup = BattleSetup { seed, length, timer, endless, sides: sides.each_ref().map(|it| each(it)) };
        let (target, signals) = (self.required_id(&content.ids.targets, saved.target), self.signals(&saved.signals));
        setup.sides.iter_mut().flatten().for_each(|it| self.combatant(it));
        if let Err(fault) = Battle::check_orders(&setup, &signals, saved.beat, content) {
            self.fault = Some(fault.to_string());
            return None;
        }
        let field = match &saved.field {
            Some(field) => {
                let field = self.lanes(field, &setup, saved.beat);
                self.in_range(field, "the field of the battle")?
            }
            None => {
                // Replaying is exact, because the rules of battle have not changed since the revisions that saved no
                // field.
                if provenance.is_other_data {
                    let text = "was saved as its orders, and is fought again up to where it stood, with this game data";
                    self.note(NoteKind::Refought, format!("the battle of `{target}` {text}"));
                }
                let mut field = Field::of_battle(&setup, content, &mut drop);
                field.edit(&setup, content, &mut drop).replay(&signals, saved.beat);
                field
            }
        };
        Some(Battle { target, setup: Arc::new(setup), signals, field: Box::new(field) })
    }
}
