//! What a traced game has used: which rules have taken effect, and what the player has had.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;

use crate::{
    Content,
    derived::{census::Census, production::Earning, stale::Stale, tally::Landed},
    rules::{
        clause::Clause,
        stat::{Read, Stat},
    },
    state::{Scene, World, holder::Subject},
};

/// Each list is by index.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub(crate) rules: Vec<bool>,
    /// Those that anything has held.
    pub(crate) aspects: Vec<bool>,
    /// The kinds that have been set.
    pub(crate) traps: Vec<bool>,
    /// For each phase, those that have been worked out again since it last came.
    unseen: Vec<Stale>,
}

impl Trace {
    pub(super) fn look_again(&mut self, subject: Subject) {
        self.unseen.iter_mut().for_each(|unseen| unseen.insert(subject));
    }

    /// For when the whole sheet is to be worked out again.
    pub(super) fn forget_places(&mut self) {
        self.unseen.fill(Stale::default());
    }

    /// Follows the going of an inhabitant.
    pub(super) fn close_up(&mut self, gone: usize) {
        self.unseen.iter_mut().for_each(|unseen| unseen.inhabitants.remove_and_shift(gone));
    }
}

impl World {
    pub(crate) fn begin_trace(&mut self, content: &Content) {
        let blank = |length| alloc::vec![false; length];
        let [rules, mut aspects, mut traps] =
            [content.rules.len(), content.aspects.len(), content.traps.len()].map(blank);
        self.subjects().flat_map(|it| self.aspects(it)).for_each(|aspect| aspects[aspect.as_usize()] = true);
        self.war.traps.iter().filter(|trap| trap.site.is_some()).for_each(|trap| traps[trap.kind.as_usize()] = true);
        let unseen = alloc::vec![Stale::default(); content.calendar.phases.len()];
        self.derived.trace = Some(Trace { rules, aspects, traps, unseen });
        self.touch_all(content);
        self.refresh(content);
    }

    /// Notes the standing rules that are felt in the present phase, on those that have changed since it was last looked at.
    pub(super) fn trace_sheet(&mut self, content: &Content) {
        let Some(mut trace) = self.derived.trace.take() else { return };
        let (scene, mut landed) = (Scene { content, world: self }, Landed::default());
        let Stale { dungeon, rooms, mut inhabitants, .. } = mem::take(&mut trace.unseen[self.derived.phase.as_usize()]);
        // What a worker's stats come to depends on its room.
        rooms.iter().flat_map(|room| self.derived.roll.workers(room)).for_each(|who| inhabitants.insert(who));
        let subjects = rooms.iter().map(Subject::Room).chain(inhabitants.iter().map(Subject::Inhabitant));
        for on in subjects.chain(dungeon.then_some(Subject::Dungeon)) {
            scene.regather(on, &mut landed);
            for it in &landed.always {
                let is_used = &mut trace.rules[it.rule.as_usize()];
                *is_used = *is_used || scene.is_felt(on, it.stat);
            }
        }
        self.derived.trace = Some(trace);
    }
}

impl Scene<'_> {
    /// Whether the game is traced, and the rule of this clause has yet to take effect.
    pub(super) fn awaits_trace(self, clause: Index<Clause>) -> bool {
        self.derived.trace.as_ref().is_some_and(|trace| !trace.rules[self.content.clauses[clause].rule.as_usize()])
    }

    #[inline(never)]
    fn regather(self, on: Subject, landed: &mut Landed) {
        self.gather_whole(on, &self.sheet().standings, Read::Always.into(), &mut Census::default(), landed);
    }

    /// Whether a cached stat has anything to act on. A bonus to production does nothing where nothing is produced.
    fn is_felt(self, on: Subject, stat: Stat) -> bool {
        let earns = |room, wanted: &dyn Fn(&Earning<'_>) -> bool| {
            let mut landed = Landed::default();
            self.regather(Subject::Room(room), &mut landed);
            self.earnings(&landed.always, room).iter().any(wanted)
        };
        let is_staffed = |room| self.labour(room).workers > 0;
        let is_made = |it: &Earning<'_>| it.cause.is_none_or(|it| matches!(it.stat, Stat::Diverts(_)));
        let is_busy = |room| is_staffed(room) && (self.has_work(room) || earns(room, &is_made));
        match (stat, on) {
            (Stat::Production | Stat::Produces(_) | Stat::Byproduct(_) | Stat::Diverts(_), Subject::Room(room)) => {
                is_busy(room)
            }
            (Stat::Output(resource) | Stat::Yields(resource), Subject::Room(room)) => {
                earns(room, &|it| it.flow.resource == resource && (it.cause.is_some() || is_staffed(room)))
            }
            (Stat::CraftCost | Stat::CraftYield | Stat::Selective, Subject::Room(room)) => self.has_work(room),
            (Stat::Efficiency | Stat::Aptitude, Subject::Inhabitant(who)) => {
                self.stats(who).is_on_duty && self.derived.roll.workplaces(who).any(is_busy)
            }
            _ => true,
        }
    }
}
