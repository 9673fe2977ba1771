//! What a traced game has used: which rules have taken effect, and what the player has had.

use crate::dungeon::Content;
use crate::dungeon::derived::production::Stream;
use crate::dungeon::derived::tally::Tally;
use crate::dungeon::rules::stat::Read;
use crate::dungeon::rules::stat::Stat;
use crate::dungeon::state::Scene;
use crate::dungeon::state::World;
use crate::dungeon::state::holder::Subject;
use alloc::vec::Vec;

/// Each list is by index.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub(crate) rules: Vec<bool>,
    /// Those that anything has held.
    pub(crate) aspects: Vec<bool>,
    /// The kinds that have been set.
    pub(crate) traps: Vec<bool>,
}

impl World {
    pub(crate) fn begin_trace(&mut self, content: &Content) {
        let blank = |length| alloc::vec![false; length];
        let [rules, mut aspects, mut traps] =
            [content.rules.len(), content.aspects.len(), content.traps.len()].map(blank);
        self.subjects().flat_map(|it| self.aspects(it)).for_each(|aspect| aspects[aspect.place()] = true);
        self.war.traps.iter().filter(|trap| trap.site.is_some()).for_each(|trap| traps[trap.kind.place()] = true);
        self.derived.trace = Some(Trace { rules, aspects, traps });
        self.derived.sheets.touch_all();
        self.refresh(content);
    }

    /// Notes the standing rules in a tally that the present sheet has just been worked out from.
    pub(super) fn trace_sheet(&mut self, tally: &Tally, content: &Content) {
        let Some(mut trace) = self.derived.trace.take() else { return };
        let scene = Scene { content, world: self };
        for (on, it) in scene.subjects().flat_map(|on| tally.on(on).map(move |it| (on, it))) {
            let is_used = &mut trace.rules[it.rule.place()];
            *is_used = *is_used || scene.is_felt(tally, on, it.stat);
        }
        self.derived.trace = Some(trace);
    }
}

impl Scene<'_> {
    /// Whether a cached stat has anything to act on. A bonus to production does nothing where nothing is produced.
    fn is_felt(self, tally: &Tally, on: Subject, stat: Stat) -> bool {
        let has_work = |room| {
            self.works.iter().any(|it| it.room == self.rooms.serial(room)) || self.orders_of(room).next().is_some()
        };
        let has_stream = |room, wanted: &dyn Fn(&Stream<'_>, bool) -> bool| {
            let (labour, mut found) = (self.labour(room, &self.sheet().inhabitants), false);
            self.each_stream(tally, room, labour, |stream| found |= wanted(&stream, labour.workers > 0));
            found
        };
        let is_staffed = |room| self.labour(room, &self.sheet().inhabitants).workers > 0;
        let is_made = |stream: &Stream<'_>, _| stream.cause.is_none_or(|it| matches!(it.stat, Stat::Diverts(_)));
        let is_busy = |room| is_staffed(room) && (has_work(room) || has_stream(room, &is_made));
        match (stat, on) {
            (Stat::Production | Stat::Produces(_) | Stat::Byproduct(_) | Stat::Diverts(_), Subject::Room(room)) => {
                is_busy(room)
            }
            (Stat::Output(resource) | Stat::Yields(resource), Subject::Room(room)) => {
                has_stream(room, &|stream, is_staffed| {
                    stream.flow.resource == resource && (is_staffed || stream.cause.is_some())
                })
            }
            (Stat::CraftCost | Stat::CraftYield | Stat::Selective, Subject::Room(room)) => has_work(room),
            (Stat::Efficiency | Stat::Aptitude, Subject::Inhabitant(who)) => {
                let layout = &self.derived.layout;
                let errands = layout.errands().filter(|&(helper, _)| helper == who).map(|(_, room)| room);
                self.sheet().inhabitants[who].factor.is_some()
                    && layout.post(who).into_iter().chain(errands).any(is_busy)
            }
            _ => stat.read() == Read::Always,
        }
    }
}
