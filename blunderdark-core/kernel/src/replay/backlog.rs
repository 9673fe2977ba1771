//! The queue of a patient replay: the logged commands that can't be given yet.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};
use core::mem;

use super::{Delays, Player, Rejection, Watcher};
use crate::{
    traits::{Reason, Ruleset, Stepper},
    values::{Amount, Name, Ticks},
};

/// How many of the oldest commands that wait for a price keep their site or slot from later commands. Each is checked
/// whenever a command overtakes it.
const MOST_PROTECTED: usize = 8;

/// How much later than every other a command may be, if it waits for something other than a price. Work goes more
/// slowly when its workers come late.
const SLACK_HOURS: u32 = 24;

struct Waiting<'a, R: Ruleset> {
    index: usize,
    line: usize,
    command: &'a R::Command,
    /// The numbers of its [sequences](Ruleset::sequences).
    sequences: Vec<usize>,
    /// The tick at which the log gives it.
    due: u32,
    /// The tick from which its patience runs.
    since: u32,
}

/// What the commands that are ahead in the queue keep from a later one.
struct Claims<'a, R: Ruleset> {
    sequences: BTreeSet<usize>,
    /// The highest price in each resource that a command is saving for.
    savings: BTreeMap<Name, Amount>,
    /// Whether a command is saving for a price that its ruleset can't state, which claims every resource.
    saves_everything: bool,
    /// The oldest commands that are refused only for their price.
    unaffordable: Vec<&'a R::Command>,
}

/// What to do with a command now.
enum Verdict {
    /// Give it, whether it will be accepted or not.
    Give,
    /// It can't be paid for.
    Save,
    /// It is refused for another reason, which may pass.
    Retry,
    /// It must not overtake a command that is ahead of it.
    Yield,
}

impl<'a, R: Ruleset> Claims<'a, R> {
    fn none() -> Self {
        Self { sequences: BTreeSet::new(), savings: BTreeMap::new(), saves_everything: false, unaffordable: Vec::new() }
    }

    fn judge(&self, state: &R, waiting: &Waiting<'a, R>) -> Verdict {
        if waiting.sequences.iter().any(|it| self.sequences.contains(it)) {
            return Verdict::Yield;
        }
        match state.check(waiting.command) {
            Ok(()) if self.is_infringed_by(state, waiting.command) => Verdict::Yield,
            Err(refusal) if refusal.is_price() => Verdict::Save,
            Err(refusal) if refusal.may_pass() => Verdict::Retry,
            Ok(()) | Err(_) => Verdict::Give,
        }
    }

    /// Whether a command would spend the savings, or put another obstacle in the way of a command that is saving.
    fn is_infringed_by(&self, state: &R, command: &R::Command) -> bool {
        if self.unaffordable.is_empty() {
            return false;
        }
        let spends_savings = state.charges(command).iter().any(|it| {
            self.saves_everything || self.savings.get(&it.resource).is_some_and(|&saved| it.needs + saved > it.has)
        });
        spends_savings || {
            let mut after = state.clone();
            _ = after.execute(command, Stepper::Fast, &mut drop);
            let is_barred = |state: &R, it| state.check(it).is_err_and(|refusal| !refusal.is_price());
            // A battle bars everything, but only until it is over.
            after.resume_command().is_none()
                && self.unaffordable.iter().any(|it| is_barred(&after, it) && !is_barred(state, it))
        }
    }

    fn add(&mut self, state: &R, waiting: &Waiting<'a, R>, verdict: &Verdict) {
        self.sequences.extend(&waiting.sequences);
        if matches!(verdict, Verdict::Save) {
            self.unaffordable.extend((self.unaffordable.len() < MOST_PROTECTED).then_some(waiting.command));
            let charges = state.charges(waiting.command);
            self.saves_everything |= charges.is_empty();
            // Saving for a price that no store holds would stop all spending to no purpose.
            if charges.iter().all(|it| it.needs <= it.capacity) {
                for charge in charges {
                    let saved = self.savings.entry(charge.resource).or_default();
                    *saved = charge.needs.max(*saved);
                }
            }
        }
    }
}

pub(super) struct Backlog<'a, R: Ruleset> {
    patience: u32,
    /// In the order of the log.
    queue: Vec<Waiting<'a, R>>,
    /// The claims of the whole queue, as of its last retry.
    claims: Claims<'a, R>,
    sequence_numbers: BTreeMap<String, usize>,
    delays: Delays,
}

impl<'a, R: Ruleset> Backlog<'a, R> {
    const HOUR: u32 = 60 * R::TICKS_PER_MINUTE;

    pub(super) fn new(Ticks(patience): Ticks) -> Self {
        let (queue, sequence_numbers, delays) = Default::default();
        Self { patience, queue, claims: Claims::none(), sequence_numbers, delays }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Gives a command at once, and returns whether it was accepted.
    pub(super) fn give(
        &mut self,
        index: usize,
        line: usize,
        command: &R::Command,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) -> bool {
        let refusal = player.play(command, watcher).err();
        self.delays.rejected.extend(refusal.iter().map(|it| Rejection::new(index, line, player.state(), it)));
        refusal.is_none()
    }

    /// Gives the log's next command if it can go now, and otherwise queues it.
    pub(super) fn offer(
        &mut self,
        index: usize,
        line: usize,
        command: &'a R::Command,
        player: &mut Player<R>,
        watcher: &mut impl Watcher<R>,
    ) {
        let number = |sequence| {
            let next = self.sequence_numbers.len();
            *self.sequence_numbers.entry(sequence).or_insert(next)
        };
        let (sequences, now) = (R::sequences(command).into_iter().map(number).collect(), player.state().tick().0);
        let waiting = Waiting { index, line, command, sequences, due: now, since: now };
        match self.claims.judge(player.state(), &waiting) {
            // Until something has waited, no delay can be the cause of a refusal.
            Verdict::Retry if self.delays.delayed == 0 => _ = self.give(index, line, command, player, watcher),
            Verdict::Give => _ = self.give(index, line, command, player, watcher),
            verdict => {
                self.claims.add(player.state(), &waiting, &verdict);
                self.queue.push(waiting);
                self.delays.delayed += 1;
            }
        }
    }

    /// Lets time pass, and retries the queue before, after and each hour between.
    pub(super) fn pass_time(&mut self, Ticks(mut left): Ticks, player: &mut Player<R>, watcher: &mut impl Watcher<R>) {
        self.retry(player, watcher);
        while left > 0 && !player.has_stopped() {
            let ticks = if self.is_empty() { left } else { left.min(Self::HOUR) };
            if player.play(&R::wait(Ticks(ticks)), watcher).is_err() {
                break;
            }
            left -= ticks;
            self.retry(player, watcher);
        }
    }

    /// Plays on after the log's end, until the queue is empty and the game has made up for being late.
    pub(super) fn finish(mut self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> Delays {
        let end = player.state().tick().0;
        if !self.is_empty() {
            player.state().resume_command().iter().for_each(|it| _ = player.play(it, watcher));
            self.retry(player, watcher);
        }
        while !self.is_empty() && !player.has_stopped() {
            if player.state().check(&R::wait(Ticks(Self::HOUR))).is_err() {
                // The calendar has run out.
                mem::take(&mut self.queue)
                    .iter()
                    .for_each(|it| _ = self.give(it.index, it.line, it.command, player, watcher));
                break;
            }
            self.pass_time(Ticks(Self::HOUR), player, watcher);
        }
        let left = end.saturating_add(self.delays.late.0).saturating_sub(player.state().tick().0);
        if self.delays.late.0 > 0 {
            self.pass_time(Ticks(left), player, watcher);
        }
        self.delays.rejected.sort_by_key(|it| it.index);
        self.delays
    }

    /// Gives each waiting command that can go, or whose time is up. One may make way for another that is ahead of it.
    fn retry(&mut self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) {
        while !player.has_stopped() && self.retry_once(player, watcher) {}
    }

    /// Goes down the queue once, and returns whether a command overtook another.
    fn retry_once(&mut self, player: &mut Player<R>, watcher: &mut impl Watcher<R>) -> bool {
        let (mut rest, mut has_given, mut has_overtaken) = (mem::take(&mut self.queue).into_iter(), false, false);
        self.claims = Claims::none();
        while let Some(mut waiting) = rest.next().filter(|_| !player.has_stopped()) {
            let (now, verdict) = (player.state().tick().0, self.claims.judge(player.state(), &waiting));
            waiting.since = if has_given { now } else { waiting.since };
            let slack = self.patience.min(SLACK_HOURS * Self::HOUR);
            let goes = match verdict {
                Verdict::Give => true,
                Verdict::Save => now - waiting.since >= self.patience,
                // Whatever it waits for has been delayed by no more than the game is late.
                Verdict::Retry => {
                    self.claims.unaffordable.is_empty() && now - waiting.due >= self.delays.late.0.saturating_add(slack)
                }
                Verdict::Yield => false,
            };
            if !goes {
                self.claims.add(player.state(), &waiting, &verdict);
                self.queue.push(waiting);
            } else if self.give(waiting.index, waiting.line, waiting.command, player, watcher) {
                // The log's commands for a battle that began late have gone by, so it is fought without them.
                player.state().resume_command().iter().for_each(|it| _ = player.play(it, watcher));
                self.delays.late = self.delays.late.max(Ticks(now - waiting.due));
                (has_given, has_overtaken) = (true, has_overtaken || !self.is_empty());
            } else if matches!(verdict, Verdict::Save) && self.delays.stuck.is_none() {
                self.delays.stuck = self.delays.rejected.pop();
                self.delays.stuck_command = serde_json::to_string(waiting.command).ok();
                self.delays.held = rest.as_slice().iter().map(|it| it.line).collect();
            }
        }
        has_overtaken
    }
}
