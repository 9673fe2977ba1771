//! The orchard as a [`Ruleset`], which gives it `step`, saves, hashes and the replay tools.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use blunderdark_core::{
    Books, BrokenInvariant, Digest, LoadError, LoadNote, Name, Problem, Reason, Ruleset, Seed, Span, Stepper, Ticks,
    kernel::{
        content::{DocPath, Validator},
        ensure,
        saves::Provenance,
        traits::Base,
        values::Tick,
    },
};

use crate::{
    Command, Content, Definition, Happening, Orchard, Refusal, Report, Setup, Stage, Tree,
    content::{MAX_FRUIT, MAX_RIPENING, check_coins},
    rules::{END, Sink, ticks},
    state::World,
};

impl Ruleset for Orchard {
    const NAME: &'static str = "orchard";
    const REVISION: u32 = 1;
    const TICKS_PER_MINUTE: u32 = 1;

    type Definition = Definition;
    type Content = Content;
    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Happening = Happening;
    type Report = Report;
    type Saved = World;

    fn build_content(definition: &Definition, fingerprint: Digest) -> Result<Content, Vec<Problem>> {
        Content::compile(definition, fingerprint)
    }

    fn fingerprint(content: &Content) -> Digest {
        content.fingerprint
    }

    fn set_up(content: Arc<Content>, seed: u64, setup: &Setup) -> Result<Self, Vec<Problem>> {
        let (coins, mut validator) = (setup.coins.unwrap_or(content.coins), Validator::default());
        check_coins(coins, DocPath::Top.field("coins"), &mut validator);
        let (mut trees, reached) = (BTreeMap::new(), BTreeSet::new());
        let list = DocPath::Top.field("trees");
        validator.within(setup.trees.len(), 0..=content.plots.into(), "the number of trees", list);
        for (plot, (at, &kind)) in (1..=content.plots).zip(list.each(&setup.trees)) {
            match content.trees.get(&kind) {
                Some(tree) => _ = trees.insert(plot, Tree { kind, stage: Stage::Due(Tick(0) + ticks(tree.ripens_in)) }),
                None => validator.unknown(at, "tree", kind, content.trees.keys().copied()),
            }
        }
        let world = World { seed: Seed(seed), now: Tick(0), coins: Books::new(coins), trees, reached };
        validator.finish(Self { base: Base::new(content), world })
    }

    fn wait(ticks: Ticks) -> Command {
        Command::Wait(Span::minutes(ticks.0))
    }

    fn waits(command: &Command) -> Option<Ticks> {
        if let Command::Wait(span) = *command { Some(ticks(span)) } else { None }
    }

    fn base(&self) -> &Base<Self> {
        &self.base
    }

    fn base_mut(&mut self) -> &mut Base<Self> {
        &mut self.base
    }

    /// The orchard caches nothing, so one algorithm serves as both steppers.
    fn execute(&mut self, command: &Command, _: Stepper, sink: Sink<'_>) -> Result<(), Refusal> {
        let outcome = match *command {
            Command::Wait(span) => self.pass_time(span, sink),
            Command::Plant { kind, plot } => self.plant(kind, plot, sink),
            Command::Harvest(plot) => self.harvest(plot, sink),
        };
        outcome.inspect_err(|it| self.emit(Happening::Rejected { code: it.code(), reason: it.to_string() }, sink))
    }

    fn tick(&self) -> Ticks {
        Ticks(self.world.now.0)
    }

    fn report(&self) -> Report {
        let World { coins, trees, reached, .. } = &self.world;
        Report { date: self.date(), coins: coins.closing, trees: trees.clone(), reached: reached.clone() }
    }

    fn to_saved(&self) -> World {
        self.world.clone()
    }

    /// A save that no longer fits the game data is refused, so there is never an adjustment to note.
    fn from_saved(
        content: Arc<Content>,
        saved: &World,
        _: Provenance,
        _: &mut BTreeSet<LoadNote>,
    ) -> Result<Self, LoadError> {
        let game = Self { base: Base::new(content), world: saved.clone() };
        game.check_invariants().map_err(LoadError::Impossible)?;
        Ok(game)
    }

    // The rest are optional.

    fn census(content: &Content) -> String {
        format!("{} kinds of tree and {} bots", content.trees.len(), content.bots.len())
    }

    fn ledger(&self) -> BTreeMap<Name, Books> {
        BTreeMap::from([("coins".parse().expect("it is a valid id"), self.world.coins.clone())])
    }

    fn ticks_to_next_moment(&self) -> Ticks {
        self.next_crop().map_or(END, |(due, ..)| due).since(self.world.now)
    }

    fn check_invariants(&self) -> Result<(), BrokenInvariant> {
        let (content, World { seed: _, now, coins, trees, reached }) = (self.content(), &self.world);
        ensure!(*now < END, "the clock is past the last day");
        ensure!(coins.is_possible(), "the books of the coins are wrong");
        for (plot, tree) in trees {
            ensure!((1..=content.plots).contains(plot), "there is no plot {plot}");
            ensure!(content.trees.contains_key(&tree.kind), "there is no tree called `{}`", tree.kind);
            // These are the limits of any game data, so that a save outlives an edit of its trees.
            let is_possible = match tree.stage {
                Stage::Due(due) => *now < due && due.since(*now) <= ticks(MAX_RIPENING),
                Stage::Ripe(fruit) => (1..=MAX_FRUIT).contains(&fruit),
            };
            ensure!(is_possible, "the crop on plot {plot} is out of range");
        }
        for id in reached {
            ensure!(content.milestones.contains_key(id), "there is no milestone called `{id}`");
        }
        Ok(())
    }
}
