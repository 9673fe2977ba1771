//! What each command does. Each makes all its checks before it changes anything, so a refusal leaves no trace.

use blunderdark_core::{
    Digest, Event, LAST_DAY, Name, Ruleset, Span, Ticks,
    kernel::{simulation::Dice, traits::require, values::Tick},
};

use crate::{Happening, Orchard, Refusal, Stage, Tree};

/// The first tick after the last day. No game reaches it.
pub const END: Tick = Tick(ticks(Span::days(LAST_DAY)).0);

/// Receives each event as it happens.
pub type Sink<'a> = &'a mut dyn FnMut(Event<Happening>);

/// A length of time in this game's ticks. It saturates.
pub const fn ticks(span: Span) -> Ticks {
    span.in_ticks(Orchard::TICKS_PER_MINUTE)
}

impl Orchard {
    pub(crate) fn plant(&mut self, kind: Name, plot: u8, sink: Sink<'_>) -> Result<(), Refusal> {
        let (content, world) = (self.base.content(), &mut self.world);
        let tree = content.trees.get(&kind).ok_or(Refusal::UnknownKind(kind))?;
        let is_free = (1..=content.plots).contains(&plot) && !world.trees.contains_key(&plot);
        require(is_free, || Refusal::NoFreePlot(plot))?;
        require(world.coins.spend("planting", tree.cost), || Refusal::CannotAfford(tree.cost))?;

        world.trees.insert(plot, Tree { kind, stage: Stage::Due(world.now + ticks(tree.ripens_in)) });
        self.emit(Happening::Planted { kind, plot }, sink);
        Ok(())
    }

    pub(crate) fn harvest(&mut self, plot: u8, sink: Sink<'_>) -> Result<(), Refusal> {
        let Some(&Tree { kind, stage: Stage::Ripe(fruit) }) = self.world.trees.get(&plot) else {
            return Err(Refusal::NothingRipe(plot));
        };
        let tree = &self.base.content().trees[&kind];
        let coins = tree.price.times(fruit.into());
        self.world.coins.gain(kind.as_str(), coins);
        self.world.trees.insert(plot, Tree { kind, stage: Stage::Due(self.world.now + ticks(tree.ripens_in)) });
        self.emit(Happening::Sold { kind, plot, coins }, sink);

        for (&milestone, goal) in &self.base.content().milestones {
            if self.world.coins.closing >= goal.coins && self.world.reached.insert(milestone) {
                self.emit(Happening::Reached { milestone }, sink);
            }
        }
        Ok(())
    }

    /// Jumps from one crop to the next. A tree ripens at most once between harvests, so any wait is quick.
    pub(crate) fn pass_time(&mut self, span: Span, sink: Sink<'_>) -> Result<(), Refusal> {
        let until = self.world.now + ticks(span);
        require(until < END, || Refusal::EndOfTime)?;
        while let Some((due, plot, kind)) = self.next_crop().filter(|&(due, ..)| due <= until) {
            self.world.now = due;
            self.ripen(kind, plot, sink);
        }
        self.world.now = until;
        Ok(())
    }

    /// The tick, the plot and the kind of the crop that is due first. The lowest plot wins a tie.
    pub(crate) fn next_crop(&self) -> Option<(Tick, u8, Name)> {
        let due = self.world.trees.iter().filter_map(|(&plot, tree)| match tree.stage {
            Stage::Due(tick) => Some((tick, plot, tree.kind)),
            Stage::Ripe(_) => None,
        });
        due.min()
    }

    fn ripen(&mut self, kind: Name, plot: u8, sink: Sink<'_>) {
        let (tree, world) = (&self.base.content().trees[&kind], &mut self.world);
        // The dice are keyed by the plot and the tick, so no roll shifts another, and a save needs no generator.
        let mut dice = Dice::new(world.seed, Digest::of(b"crop"), Digest::of(&[plot]), world.now.0);
        if dice.succeeds(tree.frost) {
            world.trees.remove(&plot);
            self.emit(Happening::Froze { kind, plot }, sink);
        } else {
            // The roll is between two `u16`s, so the cast loses nothing.
            let fruit = dice.between(tree.fruit) as u16;
            world.trees.insert(plot, Tree { kind, stage: Stage::Ripe(fruit) });
            self.emit(Happening::Ripened { kind, plot, fruit }, sink);
        }
    }

    pub(crate) fn emit(&self, what: Happening, sink: Sink<'_>) {
        sink(Event::new(self.tick(), self.date(), what));
    }
}
