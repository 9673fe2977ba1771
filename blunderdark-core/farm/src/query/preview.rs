//! Previews: what a command would cost, give and change.
//!
//! The price comes from the command's plan. The rest comes from a rehearsal, in which the plan is carried out on a copy
//! of the world that has no luck, and time then passes there until the job is done or the crop is ripe.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    traits::told::Told,
    values::{Amount, Name, Percent, Span, Ticks},
};
use serde::Serialize;

use crate::{
    Body, Command, Content, Happening, Refusal, Task,
    play::{checks, clock, commands, mutation, rehearsal::Rehearsal},
    query::bonuses::{self, BonusChange},
    rules::{
        deed::Deed,
        effect::{Effect, ZombieEffect},
        rule::Trigger,
    },
    state::WorldRef,
};

/// What a command would cost and give.
///
/// Its times count what the player can foresee, such as nightfall, the end of an event and a worker's arrival. They
/// suppose that no other command is given, that no chance comes up, and that the last known weather holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The resources that the command would pay.
    pub cost: Amounts,
    /// The refusal that the command would get because the farm can't afford it yet.
    #[serde(skip)]
    pub shortfall: Option<Refusal>,
    /// The refusal that the command would get because the farm can't afford it yet.
    #[serde(rename = "shortfall")]
    told_shortfall: Option<Told<Refusal>>,
    /// What the command would give at once, if the stores have room: a refund, a purchase, or what debris yields.
    pub returns: Amounts,
    /// All that the command would give if the stores have room, after bonuses: what it returns, what the rules and
    /// milestones that it sets off give at once, and what its job gives at the end. If it has a `chance`, these are the
    /// gains of a success. What would come without the command is left out.
    pub gains: Amounts,
    /// Whether `gains` may lack something, because luck, a fight or the passing of time has a say.
    pub uncertain: bool,
    /// How long the command or its job would take, unless it is instant.
    pub takes: Option<Span>,
    /// The same time in ticks.
    pub takes_ticks: Option<Ticks>,
    /// For a command on a growing crop, the time until it would be ripe if it is never left dry. It is absent if the
    /// crop would not grow.
    pub ripens_in: Option<Span>,
    /// The same time in ticks.
    pub ripens_in_ticks: Option<Ticks>,
    /// The name of the building or zombie that the command would create.
    pub creates: Option<Name>,
    /// The chance that the command works, if it can fail.
    pub chance: Option<Percent>,
    /// The zombie that a fusion would give.
    pub fusion: Option<FusionInfo>,
    /// For a catalyst, the chance of each mutation if the catalyst works.
    pub mutations: BTreeMap<Name, Percent>,
    /// For building, moving, upgrading or demolishing, the bonuses and penalties that would be gained, lost or changed,
    /// as if the work were finished now.
    pub bonuses: Vec<BonusChange>,
}

/// The zombie that a fusion gives. Its personality is left to luck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FusionInfo {
    /// The id of its kind.
    pub kind: Name,
    /// The id of its tier.
    pub tier: Name,
    /// The id of its quality.
    pub quality: Name,
    /// Its level.
    pub level: u8,
    /// The mutations that it inherits.
    pub mutations: Vec<Name>,
    /// Its health, attack, defence and speed before any modifier.
    pub body: Body,
    /// The chance that a rule then gives it a random mutation as well, if it has a slot free.
    pub extra_mutation: Percent,
}

impl FusionInfo {
    /// Describes the zombie with this name, if there is one.
    pub(crate) fn of(world: WorldRef<'_>, name: Name) -> Option<Self> {
        let (ids, zombie) = (&world.content.ids, &world.zombies[world.lookup().zombie(name).ok()?]);
        Some(Self {
            kind: ids.breeds[zombie.breed],
            tier: ids.tiers[zombie.tier(world.content)],
            quality: ids.qualities[zombie.quality],
            level: zombie.level,
            mutations: zombie.lasting_mutations().iter().map(|&it| ids.mutations[it]).collect(),
            body: zombie.inborn(world.content),
            extra_mutation: Percent::ZERO,
        })
    }

    /// Adds the odds of the mutating rules that wanted a roll among the `results` of a rehearsed fusion.
    fn with_odds(self, content: &Content, results: &[Happening]) -> Self {
        let mutates = |it: &Effect| matches!(it, Effect::Zombie(ZombieEffect::Mutate(..)));
        let was_rolled = |id| results.iter().any(|it| matches!(it, Happening::Fizzled { rule, .. } if *rule == id));
        let rules = content.rules.iter().filter(|it| it.trigger == Trigger::After(Deed::Fuse));
        let chances = rules.filter(|it| it.effects.iter().any(mutates) && was_rolled(it.id)).filter_map(|it| it.chance);
        let none = chances.fold(Amount::ONE, |none, chance| Amount::product([none, Amount::ONE - chance.0], 1));
        Self { extra_mutation: Percent(Amount::ONE - none), ..self }
    }
}

/// Implements [`View::preview`](crate::View::preview).
pub(super) fn preview(world: WorldRef<'_>, command: &Command) -> Result<Preview, Refusal> {
    let (content, command) = (world.content, &*command.with_current_ids(world.content, Some(world)));
    let plan = commands::plan(world, command)?;
    let returns = plan.returns.cost.amounts(&content.ids.resources);
    let shortfall = checks::can_afford(world, &plan).err();
    let mut preview = Preview {
        cost: plan.needs().sorted().map(|(resource, amount)| (content.ids.resources[resource], amount)).gather(),
        told_shortfall: shortfall.clone().map(|it| Told::named(it, &content.names)),
        shortfall,
        gains: returns.clone(),
        returns,
        uncertain: true,
        takes: None,
        takes_ticks: plan.takes,
        ripens_in: None,
        ripens_in_ticks: None,
        creates: plan.creates,
        chance: plan.chance,
        fusion: None,
        mutations: mutation::odds(world, command),
        bonuses: Vec::new(),
    };
    if can_be_rehearsed(command) {
        let mut rehearsal = Rehearsal::of(world);
        let events = rehearsal.play(|world| commands::execute(world, plan, command));
        preview.add_results(world, command, rehearsal, &events);
    }
    [preview.takes, preview.ripens_in] =
        [preview.takes_ticks, preview.ripens_in_ticks].map(|ticks| ticks.map(|it| content.calendar.span(it)));
    Ok(preview)
}

/// A command that fights, lets time pass or uncovers a secret has no outcome that the player could know.
fn can_be_rehearsed(command: &Command) -> bool {
    use Command::*;
    match command {
        Wait(_) | Sleep | Offline(_) | Watch(_) | Travel(_) | Return | Harvest(_) => false,
        Siege { .. } | Rush { .. } | Fight(_) | Reinforce | Retreat | Cast { .. } | Muster { .. } => false,
        Enter { .. } | Explore(_) | Pull(_) | Sacrifice { .. } | Settle(_) | Award { .. } => false,
        Order { zombie, .. } => zombie.is_some(),
        Walk(_) | Build { .. } | Move { .. } | Upgrade(_) | Repair(_) | Demolish(_) | Cancel(_) | Open(_) => true,
        Shut(_) | Clear(_) | Pave { .. } | Expand(_) | Plant { .. } | Water(_) | Fertilise { .. } | Uproot(_) => true,
        Pet(_) | Feed(_) | Restock(_) | Rename { .. } | Equip { .. } | Unequip { .. } | Release(_) => true,
        Buy { .. } | Sell { .. } | Craft { .. } | Use { .. } | Learn(_) | Research { .. } | Mutate { .. } => true,
        Fuse { .. } | Scout(_) | Prestige | Publish(_) | Withdraw | Stash { .. } => true,
    }
}

impl Preview {
    /// Fills in what follows from a `rehearsal` in which the command has just emitted `events`.
    fn add_results(
        &mut self,
        world: WorldRef<'_>,
        command: &Command,
        mut rehearsal: Rehearsal<'_>,
        events: &[Happening],
    ) {
        // Whatever is already due happens after any command, and so is not this one's doing.
        let mut without = Rehearsal::of(world);
        self.gains.clear();
        add_gains(&mut self.gains, events, 1);
        add_gains(&mut self.gains, &without.play(clock::resolve_consequences), -1);
        self.uncertain = Rehearsal::needs_luck(events) || rehearsal.world().war.raiders.is_some();
        if let Command::Build { .. } | Command::Move { .. } | Command::Upgrade(_) | Command::Demolish(_) = command {
            let placed = rehearsal.with_level_finished(job_begun(events).map(|it| it.0));
            self.bonuses = bonuses::changes(without.world(), placed.world());
        }
        if let Some((building, task)) = job_begun(events) {
            let (takes, later) = rehearsal.finish_job(building);
            self.takes_ticks = takes.or(self.takes_ticks);
            let results = results_of_job(&later, building).filter(|_| !matches!(task, Task::Mutate(_)));
            add_gains(&mut self.gains, results.unwrap_or_default(), 1);
            self.uncertain |= results.is_none_or(Rehearsal::needs_luck);
            if let Task::Fuse(name) = task {
                let child = FusionInfo::of(rehearsal.world(), name);
                self.fusion = child.map(|it| it.with_odds(world.content, results.unwrap_or_default()));
            }
        } else if let Command::Plant { plot, .. }
        | Command::Water(plot)
        | Command::Fertilise { plot, .. }
        | Command::Use { on: Some(plot), .. } = *command
        {
            self.ripens_in_ticks = rehearsal.ripen(plot);
        }
        self.gains.retain(|_, amount| *amount > Amount::ZERO);
    }
}

/// The building and the task of the job that a command began.
pub(crate) fn job_begun(events: &[Happening]) -> Option<(Name, Task)> {
    events
        .iter()
        .find_map(|it| if let Happening::JobBegan { building, task, .. } = *it { Some((building, task)) } else { None })
}

/// The events that the end of a building's job caused, if it ended among `events`. They last until the next thing that
/// falls due in the same moment.
pub(crate) fn results_of_job(events: &[Happening], name: Name) -> Option<&[Happening]> {
    let end =
        events.iter().position(|it| matches!(it, Happening::JobFinished { building, .. } if *building == name))?;
    let is_next = |it: &Happening| {
        matches!(
            it,
            Happening::JobFinished { .. } | Happening::LevelReached { .. } | Happening::MilestoneReached { .. }
        )
    };
    events[end + 1..].split(is_next).next()
}

/// Adds to `sums`, so many `times`, all that some events gave, whether or not it fitted in the stores.
pub(crate) fn add_gains(sums: &mut Amounts, events: &[Happening], times: i64) {
    for event in events {
        if let Happening::Gained { resource, amount, .. } | Happening::Wasted { resource, amount, .. } = *event {
            *sums.entry(resource).or_default() += amount.max(Amount::ZERO).times(times);
        }
    }
}
