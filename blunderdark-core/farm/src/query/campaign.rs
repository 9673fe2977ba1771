//! What the player knows of battles, the map, dungeons and quests.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::Index,
    message,
    text::Message,
    values::{Amount, Name, Span, Ticks},
};
use serde::Serialize;

use crate::{
    battle::{
        ATTACKERS, PACE,
        fighter::{Fighter, Presence},
        lanes::LanePlace,
    },
    content::{
        glossary::Wording,
        progress::{Milestone, MilestoneKind},
        target::{Stance, Target, TargetKind},
    },
    entries::{EntryTable, kind},
    play::{delving, siege},
    recruit::Recruit,
    rules::condition::{Fact, Test},
    state::{Subject, WorldRef},
};

/// A battle under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BattleInfo {
    /// The id of the target that is being attacked.
    pub target: Name,
    /// How many battle ticks of 50 ms have passed.
    pub beat: u32,
    /// The value of `beat` at which time runs out and the attackers lose.
    pub timer: u32,
    /// The beats that remain until then.
    pub beats_left: u32,
    /// The length of each lane, in paces.
    pub length: Amount,
    /// Whether the zombies have been called back.
    pub retreating: bool,
    /// The zombies that have yet to enter.
    pub reserves: Vec<Name>,
    /// The fighters and structures on the field, except hidden traps.
    pub fighters: Vec<FighterInfo>,
}

/// A zombie, a foe or a structure in a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FighterInfo {
    /// The name that events use for the fighter.
    pub name: Name,
    /// The id of the fighter's kind of zombie or unit.
    pub kind: Name,
    /// Whether the fighter is on the player's side.
    pub attacking: bool,
    /// The fighter's lane, from 1 to 3.
    pub lane: u8,
    /// The fighter's position, in paces from the zombies' edge of the field.
    pub at: Amount,
    /// The fighter's remaining health.
    pub health: Amount,
    /// The fighter's maximum health.
    pub whole: Amount,
    /// The ids of the temporary ailments that the fighter has.
    pub ailments: Vec<Name>,
}

/// Something on the world map that can be attacked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TargetInfo {
    /// The id that commands use for the target.
    pub id: Name,
    /// The target's difficulty, from 1 for a village to 5 for the Capital.
    pub tier: u8,
    /// Whether the target has ever been beaten.
    pub conquered: bool,
    /// The time until the target can be attacked again, if it is recovering.
    pub ready_in: Option<Span>,
    /// The same time in ticks.
    pub ready_in_ticks: Option<Ticks>,
    /// The current number of each unit that defends the target, once it has been scouted or fought.
    pub foes: Option<BTreeMap<Name, u32>>,
    /// A squad that usually wins.
    pub recommended: Vec<Recruit>,
}

/// A party in a dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DelveInfo {
    /// The id of the dungeon.
    pub dungeon: Name,
    /// The party's surviving zombies.
    pub party: Vec<Name>,
    /// The room that the party is in.
    pub room: Name,
    /// The rooms that the party has cleared.
    pub cleared: Vec<Name>,
    /// The rooms that the party can go to.
    pub doors: Vec<Name>,
    /// The levers in this room, sorted by name so that the order does not reveal the solution.
    pub levers: Vec<Name>,
    /// The clue that is written beside the levers.
    pub hint: Option<String>,
    /// The clue as a key with typed values.
    pub hint_message: Option<Arc<Message>>,
}

/// An open quest in the player's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct QuestInfo {
    /// The id of the quest's milestone, or of its event if the quest repeats.
    pub id: Name,
    /// What the player is asked to do.
    pub hint: Option<String>,
    /// The hint as a key with typed values.
    pub hint_message: Option<Arc<Message>>,
    /// The requirement that is not yet met, in words.
    pub needs: String,
    /// That requirement as a key with typed values.
    pub needs_message: Arc<Message>,
    /// The time that remains, if the quest has a deadline.
    pub left: Option<Span>,
    /// The same time in ticks.
    pub left_ticks: Option<Ticks>,
}

pub(super) fn battle_info(world: WorldRef<'_>) -> Option<BattleInfo> {
    let (content, battle) = (world.content, world.war.battle.as_ref()?);
    let field = &battle.field;
    let info = |it: &Fighter<LanePlace>| FighterInfo {
        name: it.name,
        kind: content.entries[it.entry].id,
        attacking: it.side == ATTACKERS,
        lane: it.place.lane as u8 + 1,
        at: it.place.at(),
        health: it.health,
        whole: it.body.health,
        ailments: it.ailments.iter().map(|it| content.ids.ailments[it.ailment]).collect(),
    };
    Some(BattleInfo {
        target: battle.target,
        beat: field.beat,
        timer: battle.setup.timer,
        beats_left: battle.setup.timer.saturating_sub(field.beat),
        length: Amount::whole((battle.setup.length / PACE).into()),
        retreating: field.ground.is_retreating,
        reserves: field
            .fighters
            .iter()
            .filter(|it| it.side == ATTACKERS && it.presence == Presence::Waiting)
            .map(|it| it.name)
            .collect(),
        fighters: field.fighters.iter().filter(|it| it.is_fighting() && it.stance != Stance::Trap).map(info).collect(),
    })
}

/// Describes the targets that are unlocked or have been beaten.
pub(super) fn targets_info(world: WorldRef<'_>) -> Vec<TargetInfo> {
    let (content, ids) = (world.content, &world.content.ids.targets);
    let is_known = |&it: &Index<kind::Target>| {
        content.targets[it].is_listed()
            && (world.has(ids.entry(it))
                || world.conditions().holds(&content.targets[it].terms.requires, Subject::Farm))
    };
    let foes = |target: &Target| {
        let mut counts = BTreeMap::new();
        let present = target.foes.iter().filter(|it| world.conditions().holds(&it.condition, Subject::Farm));
        present.for_each(|it| *counts.entry(content.ids.units[it.unit]).or_default() += u32::from(it.count));
        counts
    };
    let ready_in = |it: Index<kind::Target>| {
        world.war.recovering[0].get(&ids[it]).filter(|&&until| world.now < until).map(|until| until.since(world.now))
    };
    let info = |it: Index<kind::Target>| TargetInfo {
        id: ids[it],
        tier: content.targets[it].tier,
        conquered: world.has(ids.entry(it)),
        ready_in: ready_in(it).map(|ticks| content.calendar.span(ticks)),
        ready_in_ticks: ready_in(it),
        foes: siege::is_scouted(world, it).then(|| foes(&content.targets[it])),
        recommended: content.targets[it].recommended.clone(),
    };
    ids.indices().filter(is_known).map(info).collect()
}

pub(super) fn delve_info(world: WorldRef<'_>) -> Option<DelveInfo> {
    let (delve, _, room) = world.lookup().delve().ok()?;
    let (hint, hint_message) = Wording::split(room.hint.as_ref());
    Some(DelveInfo {
        dungeon: delve.dungeon,
        party: delve.party.iter().copied().filter(|&name| world.lookup().zombie(name).is_ok()).collect(),
        room: delve.room,
        cleared: delve.cleared.iter().copied().collect(),
        doors: delving::doors(world),
        levers: room.levers.iter().copied().gather::<BTreeSet<_>>().into_iter().collect(),
        hint,
        hint_message,
    })
}

/// Whether a milestone is not yet reached, and is not blocked by another milestone that it requires.
pub(super) fn is_next(world: WorldRef<'_>, milestone: Index<kind::Milestone>) -> bool {
    let ids = &world.content.ids.milestones;
    let waits =
        |test: &&Test| matches!(&test.fact, Fact::Has(any) if any.iter().all(|&it| ids.has(it) && !world.has(it)));
    !world.has(ids.entry(milestone)) && !world.content.milestones[milestone].requires.tests().iter().any(waits)
}

/// Lists the open quests: first the milestones, and then the events that have a goal.
pub(super) fn journal(world: WorldRef<'_>) -> Vec<QuestInfo> {
    let (content, ids) = (world.content, &world.content.ids);
    let open = ids
        .milestones
        .indices()
        .filter(|&it| content.milestones[it].kind == MilestoneKind::Quest && is_next(world, it));
    let quest = |id, hint: &Option<Wording>, needs: Wording, left_ticks: Option<Ticks>| {
        let left = left_ticks.map(|ticks| content.calendar.span(ticks));
        let (hint, hint_message) = Wording::split(hint.as_ref());
        QuestInfo { id, hint, hint_message, needs: needs.text, needs_message: needs.message, left, left_ticks }
    };
    let once = open.map(|it| {
        let milestone = &content.milestones[it];
        quest(ids.milestones[it], &milestone.hint, needs_of(world, milestone), None)
    });
    let repeating = world.events.iter().filter_map(|it| {
        let (kind, left) = (&content.events[it.kind], Some(it.until.since(world.now)));
        let needs = message!(QUEST_MORE, count = kind.goal?.saturating_sub(it.progress));
        Some(quest(ids.events[it.kind], &kind.hint, needs.into(), left))
    });
    once.chain(repeating).collect()
}

/// What a quest still needs. If that is one part with no number, the words that were made at load are shared.
fn needs_of(world: WorldRef<'_>, quest: &Milestone) -> Wording {
    let (conditions, parts) = (world.conditions(), quest.requires.conjuncts());
    let mut unmet = parts.into_iter().zip(&quest.parts).filter(|(part, _)| !conditions.holds(part, Subject::Farm));
    match (unmet.next(), unmet.next()) {
        (Some((part, words)), None) if conditions.progress(part, Subject::Farm).is_none() => words.clone(),
        _ => conditions.unmet(&quest.requires, Subject::Farm).unwrap_or_else(|| message!(BLANK)).into(),
    }
}

/// Returns `[collected, total]` for each category of thing that the player can collect.
pub(super) fn collections(world: WorldRef<'_>) -> BTreeMap<&'static str, [usize; 2]> {
    fn tally<T>(world: WorldRef<'_>, ids: &EntryTable<T>, counts: impl Fn(Index<T>) -> bool) -> [usize; 2] {
        let all = Vec::from_iter(ids.indices().filter(|&it| counts(it)));
        [all.iter().filter(|&&it| world.has(ids.entry(it))).count(), all.len()]
    }
    let (content, ids) = (world.content, &world.content.ids);
    BTreeMap::from([
        ("zombies", tally(world, &ids.breeds, |_| true)),
        ("mutations", tally(world, &ids.mutations, |_| true)),
        ("settlements", tally(world, &ids.targets, |it| content.targets[it].kind == TargetKind::Settlement)),
        ("dungeons", tally(world, &ids.dungeons, |_| true)),
        ("quests", tally(world, &ids.milestones, |it| content.milestones[it].kind == MilestoneKind::Quest)),
        ("achievements", tally(world, &ids.milestones, |it| content.milestones[it].kind == MilestoneKind::Achievement)),
    ])
}
