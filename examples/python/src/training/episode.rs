//! Plays a game of either ruleset by action numbers.

use std::{collections::BTreeMap, sync::Arc};

use blunderdark_core::{
    Amount, Name, Save, Stepper, Tile,
    bot::{Autoplay, Mark},
    kernel::values::read_json,
};
use serde_json::{Value as Json, json};

use super::{
    features::Features,
    menu::Item,
    requirement::{Progress, Requirement},
};
use crate::{error::Failure, session::Session};

const MILESTONE_REWARD: f64 = 1.0;
/// For an attack that is held off. One that succeeds costs as much.
const DEFENCE_REWARD: f64 = 1.0;
/// For a victory. A defeat costs as much.
const VICTORY_REWARD: f64 = 100.0;

/// For a kind of room or building and a floor, a tile at which it fitted when that was last asked. The mask needs to know
/// only that there is such a tile, and trying the last one is much quicker than a search.
pub(super) type Sites = BTreeMap<(Name, u8), Tile>;

/// What an environment needs of a ruleset.
pub(super) trait Trainable: Autoplay<Report: Send + Sync> {
    /// The ids of the content, by list.
    type Lists: Send + Sync;
    type Action: Send + Sync;
    /// What is read from the game after every step.
    type Scene: Clone + Send + Sync;

    /// Reads the game data.
    fn list(data: &Json) -> (Self::Lists, Vec<Item<Self::Action>>);

    /// Whether an event leaves alone all that is read from the report, which is too slow to make at every step.
    fn is_routine(happening: &Self::Happening) -> bool;
    /// Whether time can change what is read from this report, without any event.
    fn ages(report: &Self::Report) -> bool;
    fn progress(report: &Self::Report) -> Progress;
    /// The milestone by which the game is lost, if it is.
    fn defeat(report: &Self::Report) -> Option<Name>;
    fn observe_report(report: &Self::Report, lists: &Self::Lists, out: &mut Features);

    fn scene(&self, lists: &Self::Lists, report: &Self::Report) -> Self::Scene;
    /// The stock of each resource, in order of id.
    fn stocks(scene: &Self::Scene) -> &[Amount];
    /// Whether some thing has each of the [marks](super::requirement::Marks).
    fn present(scene: &Self::Scene) -> &[bool];
    fn observe_scene(position: &Position<'_, Self>, out: &mut Features);

    /// The command that an action stands for, if `check` accepts one.
    fn command(position: &Position<'_, Self>, action: &Self::Action) -> Option<Self::Command>;
    /// Whether there is a [command](Trainable::command), which can be quicker to tell than which it is.
    fn allows(position: &Position<'_, Self>, action: &Self::Action, sites: &mut Sites) -> bool;

    fn fork_with_fresh_luck(&self, seed: u64) -> Self;
}

/// A game, with what has been read from it.
pub(super) struct Position<'a, R: Trainable> {
    pub(super) game: &'a R,
    pub(super) lists: &'a R::Lists,
    /// A report from after the last event that was not [routine](Trainable::is_routine).
    pub(super) report: &'a R::Report,
    pub(super) scene: &'a R::Scene,
}

impl<R: Trainable> Position<'_, R> {
    pub(super) fn accepted(&self, command: R::Command) -> Option<R::Command> {
        self.game.check(&command).is_ok().then_some(command)
    }

    pub(super) fn first_accepted(&self, commands: impl IntoIterator<Item = R::Command>) -> Option<R::Command> {
        commands.into_iter().find(|command| self.game.check(command).is_ok())
    }
}

pub(super) struct TaskFor<R: Trainable> {
    content: Arc<R::Content>,
    lists: R::Lists,
    items: Vec<Item<R::Action>>,
    /// Whether each milestone is a victory.
    milestones: BTreeMap<Name, bool>,
}

impl<R: Trainable> TaskFor<R> {
    pub(super) fn new(content: Arc<R::Content>, data: &Json) -> Self {
        let (lists, items) = R::list(data);
        Self { milestones: R::milestones(&content), content, lists, items }
    }

    fn new_game(&self, seed: u64, setup: &R::Setup) -> Result<R, Failure> {
        R::set_up(self.content.clone(), seed, setup).map_err(|problems| Failure::bad_request(&problems[0]))
    }
}

pub(super) trait AnyTask: Send + Sync {
    fn action_names(&self) -> Vec<String>;
    fn feature_names(&self) -> Result<Vec<String>, Failure>;
    fn begin(&self, seed: u64, setup: &str) -> Result<Box<dyn AnyEpisode>, Failure>;
    fn begin_from(&self, game: &Session) -> Result<Box<dyn AnyEpisode>, Failure>;
    fn load(&self, save: &[u8]) -> Result<Box<dyn AnyEpisode>, Failure>;
}

impl<R: Trainable> AnyTask for Arc<TaskFor<R>> {
    fn action_names(&self) -> Vec<String> {
        self.items.iter().map(|it| it.name.clone()).collect()
    }

    fn feature_names(&self) -> Result<Vec<String>, Failure> {
        let episode = EpisodeOf::new(self.clone(), self.new_game(0, &R::Setup::default())?);
        let mut out = Features { names: Some(Vec::new()), ..Features::default() };
        R::observe_report(&episode.standing.report, &self.lists, &mut out);
        R::observe_scene(&episode.position(), &mut out);
        Ok(out.names.unwrap_or_default())
    }

    fn begin(&self, seed: u64, setup: &str) -> Result<Box<dyn AnyEpisode>, Failure> {
        let setup = read_json(setup.as_bytes()).map_err(Failure::bad_request)?;
        Ok(Box::new(EpisodeOf::new(self.clone(), self.new_game(seed, &setup)?)))
    }

    fn begin_from(&self, game: &Session) -> Result<Box<dyn AnyEpisode>, Failure> {
        let game = game.read(R::clone)?;
        if R::fingerprint(game.content()) != R::fingerprint(&self.content) {
            return Err(Failure::bad_request("the game has other game data than the environment"));
        }
        Ok(Box::new(EpisodeOf::new(self.clone(), game)))
    }

    fn load(&self, save: &[u8]) -> Result<Box<dyn AnyEpisode>, Failure> {
        let game = Save::from_bytes(save).and_then(|save| R::load(self.content.clone(), &save));
        Ok(Box::new(EpisodeOf::new(self.clone(), game.map_err(|error| Failure::new("bad-save", error))?)))
    }
}

/// The report, and what follows from it alone.
struct Standing<R: Trainable> {
    report: R::Report,
    features: Features,
    progress: Progress,
    /// The numbers of the actions that the game's progress allows, each with what is left of its requirement.
    open: Arc<[(usize, Requirement)]>,
}

impl<R: Trainable> Standing<R> {
    /// Progress is rare, so the open actions are usually those of the `last` standing.
    fn of(task: &TaskFor<R>, game: &R, last: Option<&Self>) -> Self {
        let (report, mut features) = (game.report(), Features::default());
        R::observe_report(&report, &task.lists, &mut features);
        let progress = R::progress(&report);
        let open = match last {
            Some(last) if last.progress == progress => last.open.clone(),
            _ => {
                (0..).zip(&task.items).filter_map(|(it, item)| Some((it, item.requirement.given(&progress)?))).collect()
            }
        };
        Self { report, features, progress, open }
    }
}

#[derive(Clone)]
struct EpisodeOf<R: Trainable> {
    task: Arc<TaskFor<R>>,
    game: R,
    standing: Arc<Standing<R>>,
    scene: Arc<R::Scene>,
    sites: Sites,
    mask: Vec<u8>,
    features: Features,
}

/// The result of a step.
pub(super) struct Outcome {
    pub(super) is_accepted: bool,
    pub(super) reward: f64,
    /// The victory that the step won, or the defeat by which the game is lost.
    pub(super) ending: Option<Name>,
}

impl<R: Trainable> EpisodeOf<R> {
    fn new(task: Arc<TaskFor<R>>, game: R) -> Self {
        let standing = Arc::new(Standing::of(&task, &game, None));
        let (scene, mask) = (Arc::new(game.scene(&task.lists, &standing.report)), vec![0; task.items.len()]);
        let mut episode =
            Self { task, game, standing, scene, sites: Sites::new(), mask, features: Features::default() };
        episode.look();
        episode
    }

    fn position(&self) -> Position<'_, R> {
        Position { game: &self.game, lists: &self.task.lists, report: &self.standing.report, scene: &self.scene }
    }

    /// Brings the mask and the observation up to date with the scene.
    fn look(&mut self) {
        let Self { task, game, standing, scene, sites, mask, features } = self;
        let position = Position { game: &*game, lists: &task.lists, report: &standing.report, scene: &**scene };
        let (stocks, present) = (R::stocks(position.scene), R::present(position.scene));
        mask.fill(0);
        for &(number, ref requirement) in standing.open.iter() {
            let item = &task.items[number];
            let is_likely = requirement.is_met(present) && item.may_be_affordable(stocks);
            mask[number] = (is_likely && R::allows(&position, &item.action, sites)).into();
        }
        features.values.clone_from(&standing.features.values);
        R::observe_scene(&position, features);
    }

    /// It asks `check` whatever the mask says, so that a test can compare the two.
    fn command_of(&self, action: usize) -> Result<Option<R::Command>, Failure> {
        let count = self.task.items.len();
        let unknown = || Failure::bad_request(format_args!("there is no action {action}; there are {count}"));
        Ok(R::command(&self.position(), &self.task.items.get(action).ok_or_else(unknown)?.action))
    }

    fn reward_for(&self, mark: Mark) -> f64 {
        match mark {
            Mark::Milestone(id) if Some(id) == R::defeat(&self.standing.report) => -VICTORY_REWARD,
            Mark::Milestone(id) if self.is_victory(id) => VICTORY_REWARD,
            Mark::Milestone(_) => MILESTONE_REWARD,
            Mark::Held => DEFENCE_REWARD,
            Mark::Lost => -DEFENCE_REWARD,
            _ => 0.0,
        }
    }

    fn is_victory(&self, milestone: Name) -> bool {
        self.task.milestones.get(&milestone) == Some(&true)
    }
}

pub(super) trait AnyEpisode: Send + Sync {
    fn step(&mut self, action: usize) -> Result<Outcome, Failure>;
    fn observation(&self) -> &[f32];
    fn mask(&self) -> &[u8];
    fn command(&self, action: usize) -> Result<Option<String>, Failure>;
    fn minutes(&self) -> u32;
    fn fork(&self, seed: Option<u64>) -> Box<dyn AnyEpisode>;
    fn save(&self) -> Vec<u8>;
}

impl<R: Trainable> AnyEpisode for EpisodeOf<R> {
    fn step(&mut self, action: usize) -> Result<Outcome, Failure> {
        let Some(command) = self.command_of(action)? else {
            return Ok(Outcome { is_accepted: false, reward: 0.0, ending: R::defeat(&self.standing.report) });
        };
        let (began, mut is_routine, mut marks) = (self.game.tick(), true, Vec::new());
        let result = self.game.execute(&command, Stepper::Fast, &mut |event| {
            is_routine &= R::is_routine(&event.what);
            marks.extend(R::mark(&event.what));
        });
        if !is_routine || self.game.tick() != began && R::ages(&self.standing.report) {
            self.standing = Arc::new(Standing::of(&self.task, &self.game, Some(&self.standing)));
        }
        self.scene = Arc::new(self.game.scene(&self.task.lists, &self.standing.report));
        self.look();
        let victory = marks.iter().find_map(|&mark| match mark {
            Mark::Milestone(id) if self.is_victory(id) => Some(id),
            _ => None,
        });
        Ok(Outcome {
            is_accepted: result.is_ok(),
            reward: marks.iter().fold(0.0, |sum, &mark| sum + self.reward_for(mark)),
            ending: victory.or(R::defeat(&self.standing.report)),
        })
    }

    fn observation(&self) -> &[f32] {
        &self.features.values
    }

    fn mask(&self) -> &[u8] {
        &self.mask
    }

    fn command(&self, action: usize) -> Result<Option<String>, Failure> {
        Ok(self.command_of(action)?.map(|command| json!(command).to_string()))
    }

    fn minutes(&self) -> u32 {
        self.game.tick().0 / R::TICKS_PER_MINUTE
    }

    fn fork(&self, seed: Option<u64>) -> Box<dyn AnyEpisode> {
        Box::new(match seed {
            // Fresh luck may draw again what the report shows, such as a forecast.
            Some(seed) => Self::new(self.task.clone(), self.game.fork_with_fresh_luck(seed)),
            None => self.clone(),
        })
    }

    fn save(&self) -> Vec<u8> {
        self.game.save().to_bytes()
    }
}
