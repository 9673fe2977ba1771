//! What one priority may spend, and the record of what stops it.

use alloc::vec::Vec;
use core::{cell::Cell, fmt};

use blunderdark_kernel::{
    bot::{Obstacles, Savings, WaitReason},
    content::{Cost, Index, Resource, Sums},
    values::{Amount, Ticks},
};

use crate::{Command, Refusal, bot::reserve, content::strategy::BotPriority, play::commands, state::WorldRef};

/// An amount of each of some resources.
pub(super) type Price = Vec<(Index<Resource>, Amount)>;

/// Decides which prices and commands a priority can have.
pub(crate) struct Budget<'a> {
    world: WorldRef<'a>,
    /// What higher priorities are saving.
    savings: &'a Savings,
    /// Where to record what stops the priority, if anyone has asked.
    obstacles: Option<&'a Obstacles>,
    /// Whether the priority saves up, and so needs to know what for.
    saves: bool,
    /// For how long a command must leave enough to pay the running costs.
    reserve: Option<Ticks>,
    /// The first price that was passed over as too high, if the priority saves.
    unaffordable: Cell<Option<Price>>,
}

impl<'a> Budget<'a> {
    /// A budget of the whole stock, which records nothing.
    pub(crate) fn whole(world: WorldRef<'a>) -> Self {
        Self {
            world,
            savings: Savings::none(),
            obstacles: None,
            saves: false,
            reserve: None,
            unaffordable: Cell::new(None),
        }
    }

    pub(super) fn new(
        world: WorldRef<'a>,
        savings: &'a Savings,
        priority: &BotPriority,
        obstacles: Option<&'a Obstacles>,
    ) -> Self {
        Self { savings, obstacles, saves: priority.saves, reserve: priority.reserve, ..Self::whole(world) }
    }

    /// The price that the priority should save up for, if any.
    pub(super) fn into_unaffordable(self) -> Option<Price> {
        self.unaffordable.into_inner()
    }

    /// Returns the first command that the game would accept and that is within the budget.
    pub(super) fn first_accepted(&self, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
        let mut commands =
            commands.into_iter().filter(|it| self.is_asked() || !super::locks::is_locked(self.world, it));
        commands.find(|command| match commands::plan(self.world, command) {
            Ok(plan) => {
                let needs = plan.needs();
                self.can_spare(|| needs.iter())
                    && self.reserve.is_none_or(|span| self.leaves_reserve(command, &needs, span))
            }
            Err(refusal) => self.refuse(refusal),
        })
    }

    /// Whether something is on offer, at a price that is within the budget.
    #[inline]
    pub(crate) fn can_pay(&self, quote: Result<Cost, Refusal>) -> bool {
        match quote {
            Ok(price) => self.can_spare(|| price.iter()),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Whether there is one of an item to use, such as a seed. A priority does not save up for those.
    #[inline]
    pub(crate) fn has_one(&self, item: Index<Resource>) -> bool {
        let has_one = self.world.stock(item) >= Amount::ONE;
        if !has_one && self.is_asked() {
            self.note_shortage(&[(item, Amount::ONE)]);
        }
        has_one
    }

    #[inline]
    fn can_spare<I: Iterator<Item = (Index<Resource>, Amount)>>(&self, price: impl Fn() -> I) -> bool {
        let can_spare = price().all(|(it, amount)| amount + self.savings.of(it) <= self.world.stock(it));
        if !can_spare && (self.saves || self.is_asked()) {
            let price = Vec::from_iter(price());
            self.note_shortage(&price);
            self.unaffordable.set(self.unaffordable.take().or(self.saves.then_some(price)));
        }
        can_spare
    }

    #[inline(never)]
    fn leaves_reserve(&self, command: &Command, price: &Sums, span: Ticks) -> bool {
        reserve::after(self.world, command, price, span).into_iter().all(|(it, reserve)| {
            let (needs, has) = (price.of(it), self.world.stock(it) - self.savings.of(it));
            if needs + reserve > has {
                let resource = self.world.content.ids.resources[it];
                self.obstacles.iter().for_each(|all| all.note(WaitReason::Reserve { resource, needs, has, reserve }));
                let wanted = Sums::from_iter(price.iter().chain([(it, reserve)]));
                self.unaffordable.set(self.unaffordable.take().or(self.saves.then(|| wanted.iter().collect())));
            }
            needs + reserve <= has
        })
    }

    #[cold]
    fn note_shortage(&self, price: &[(Index<Resource>, Amount)]) {
        let (Some(obstacles), world) = (self.obstacles, self.world) else { return };
        obstacles.note_worst(price.iter().filter_map(|&(it, needs)| {
            let capacity = world.treasury.stores[it.as_usize()].capacity;
            self.savings.shortage((it, world.content.ids.resources[it]), needs, world.stock(it), capacity)
        }));
    }

    /// Whether obstacles are being recorded, so that a shortcut must not hide one.
    #[inline]
    pub(crate) fn is_asked(&self) -> bool {
        self.obstacles.is_some()
    }

    /// Records that something is missing, if it `is_missing`.
    #[inline]
    pub(crate) fn lacks_if(&self, is_missing: impl FnOnce() -> bool, what: impl fmt::Display) {
        if let Some(obstacles) = self.obstacles.filter(|_| is_missing()) {
            obstacles.note(WaitReason::lacks(what));
        }
    }

    /// Records a refusal, unless it says that there is nothing to do, and returns false.
    #[inline]
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other refusal is passed on as it is")]
    fn refuse(&self, refusal: Refusal) -> bool {
        let Some(obstacles) = self.obstacles else { return false };
        match refusal {
            Refusal::AlreadySo { .. } | Refusal::Unsuited { .. } | Refusal::NoParty {} | Refusal::Absent { .. } => {}
            Refusal::Locked { needs, .. } => obstacles.note(WaitReason::Locked { needs }),
            other => obstacles.note(WaitReason::refused(&other)),
        }
        false
    }
}
