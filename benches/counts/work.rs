//! The work that is counted. This runs under callgrind, and prints a line for each figure.

use std::{alloc::System, hint::black_box};

use blunderdark_benches::{BEATS, FARM, LARGE, SMALL, engaged, played, run, wait};
use blunderdark_core::{
    Name, Ruleset, Span,
    Stepper::Fast,
    Ticks,
    bot::{Autoplay, Bot},
    dungeon::{self, Dungeon},
    farm::{self, Farm},
    step,
};
use blunderdark_data::{GameData, Patch, Scenario};
use blunderdark_gamedata::content;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

pub const WARLORD: &str = "warlord";

/// The groups of work, each of which can be run alone by its name.
pub const GROUPS: [(&str, fn()); 12] = [
    (WARLORD, warlord),
    ("bots", bots),
    ("brisk", brisk_bots),
    ("small", small),
    ("large", large),
    ("farm", farm),
    ("crops", crops),
    ("battle", battle),
    ("days", days_and_commands),
    ("games", games),
    ("content", more_content),
    ("load", load),
];

/// Callgrind counts inside this, and writes a file each time that it returns.
#[inline(never)]
fn counted(work: &mut dyn FnMut()) {
    work();
    black_box(());
}

/// The figure is the instructions that `work` takes, divided by `times`.
fn count<T>(name: &str, times: usize, work: impl FnOnce() -> T) -> T {
    let (mut work, mut outcome) = (Some(work), None);
    counted(&mut || outcome = work.take().map(|work| work()));
    println!("count\t{name}\t{times}");
    outcome.expect("it has run")
}

fn state(name: &str, figure: usize) {
    println!("state\t{name}\t{figure}");
}

fn id(text: &str) -> Name {
    text.parse().expect("it is an id")
}

fn scenario<R: Ruleset>(yaml: &str) -> Scenario<R> {
    Scenario::parse("benchmark", yaml, content::<R>()).expect("it fits the built-in data")
}

/// Counts a scenario. The tests check each such scenario's expectations, so an idle game is never counted.
fn year<R: Ruleset>(name: &str, yaml: &str, days: u32) -> R {
    let first = scenario::<R>(yaml).begin();
    count(name, 1, || wait(first, 24 * days, Fast))
}

/// Most of what starting the command line costs, without the need to build that.
fn load() {
    count("load", 1, content::<Dungeon>);
}

fn small() {
    year::<Dungeon>("small-year", SMALL, 365);
}

fn large() {
    let (game, tick) = (year::<Dungeon>("large-year", LARGE, 365), [Dungeon::wait(Ticks(1))]);
    let ticks = (0..60).scan(game.clone(), |game, _| Some(std::mem::replace(game, step(game.clone(), &tick))));
    let quiet = ticks.skip(1).find(|it| step(it.clone(), &tick).events().is_empty()).expect("some tick is quiet");
    let quiet = count("quiet-tick", 1, || step(quiet, &tick));
    let region = Region::new(ALLOCATOR);
    let later = step(quiet, &tick);
    state("quiet-allocations", region.change().allocations + region.change().reallocations);

    count("clone", 1, || game.clone());
    count("hash", 1, || game.hash());
    state("save", game.save().to_bytes().len());
    // With the original gone, the snapshot alone owns all that the two shared, except the content.
    let snapshot = black_box(game.clone());
    drop((game, later));
    let region = Region::new(ALLOCATOR);
    drop(snapshot);
    state("memory", region.change().bytes_deallocated);
}

fn begin(pace: &str, seed: u64) -> Dungeon {
    Dungeon::with_pace(content::<Dungeon>(), seed, id(pace)).expect("it is a pace")
}

fn autoplay<R: Autoplay>(mut game: R, bot: Name, seed: u64, days: u32) -> R {
    let mut bot = Bot::<R>::new(game.content(), bot, seed).expect("it is a bot");
    while game.date().day <= days && !game.is_lost() {
        let command = bot.choose(game.view());
        game = run(game, &[command], Fast);
    }
    game
}

/// The dungeon's bots that play for a victory.
pub fn bot_ids() -> impl Iterator<Item = Name> {
    Dungeon::bots(&content::<Dungeon>()).into_iter().filter(|&bot| bot != id("random"))
}

fn bots() {
    bot_ids().for_each(|bot| bot_year(bot.as_str(), bot, "standard"));
}

fn brisk_bots() {
    bot_ids().for_each(|bot| bot_year(&format!("brisk-{bot}"), bot, "brisk"));
}

/// A game ends when it is lost, so one that is lost before its last weeks would not be a year of play. The Mad Scientist
/// is usually overrun after its victory, and seed 11 is the first on which it is not.
fn bot_year(name: &str, bot: Name, pace: &str) {
    let seed = if name == "mad-scientist" { 11 } else { 2 };
    let game = count(name, 1, || autoplay(begin(pace, seed), bot, seed, 365));
    assert!(game.date().day > 350, "{name} lost on day {}", game.date().day);
}

/// A game in which the warlord has not taken the Capital would lack the largest battles.
fn warlord() {
    let first = Farm::new(content::<Farm>(), 1);
    let game = count(WARLORD, 1, || autoplay(first, id(WARLORD), 1, 300));
    assert!(game.reached().contains(&id("capital-city")), "the warlord has not taken the Capital");
}

fn farm() {
    year::<Farm>("farm-year", FARM, 60);
}

/// Ten days in which every plot is planted, watered and harvested each day, against the same days with the plots bare.
fn crops() {
    use farm::Command::{Harvest, Release, Uproot, Wait, Water};
    let seeds = FARM.replace("resources: {", "resources: {shambler-seed: 1000, ");
    let first = scenario::<Farm>(&seeds).begin();
    let plots = Vec::from_iter(first.report().buildings.iter().filter(|it| it.crop.is_some()).map(|it| it.name));
    let bare = run(first, &Vec::from_iter(plots.iter().copied().map(Uproot)), Fast);
    let mut commands = Vec::new();
    for day in 0..10 {
        let zombie = |plot| id(&format!("day-{day}-{plot}"));
        let sown = |&plot: &Name| [farm::Command::plant(plot, id("shambler-seed")).named(zombie(plot)), Water(plot)];
        commands.extend(plots.iter().flat_map(sown).chain([Wait(Span::days(1))]));
        commands.extend(plots.iter().flat_map(|&plot| [Harvest(plot), Release(zombie(plot))]));
    }
    let busy = bare.clone();
    count("bare-plots", 1000, || wait(bare, 240, Fast));
    let busy = count("busy-plots", 1000, || run(busy, &commands, Fast));
    assert_eq!((plots.len(), busy.report().done.get(&id("harvest")).copied()), (100, Some(1000)));
}

fn battle() {
    let game = engaged(1);
    count("battle-tick", BEATS as usize, || run(game, &[farm::Command::Fight(BEATS)], Fast));
}

/// Counts days and commands from the second year, when invasions come at their full rate.
fn days_and_commands() {
    let (_, game) = played::<Dungeon>(SMALL);
    let (who, room) = (id("goblin-1"), id("mine-7"));
    let round = [dungeon::Command::assign(who, room), Dungeon::wait(Ticks(7)), dungeon::Command::Unassign(who)];
    for times in [1, 10] {
        let ([one, other], commands) = ([game.clone(), game.clone()], vec![round.clone(); 100 * times].concat());
        count(&format!("days-{times}"), 1, || wait(one, 24 * 112 * times as u32, Fast));
        count(&format!("commands-{times}"), 1, || run(other, &commands, Fast));
    }
}

fn games() {
    content::<Dungeon>();
    for times in [1, 10] {
        let play = |seed| drop(autoplay(begin("standard", seed), id("terror-lord"), seed, 40));
        count(&format!("games-{times}"), 1, || (0..2 * times).for_each(play));
    }
}

/// Loading the YAML and playing a season, with more kinds of room and inhabitant.
fn more_content() {
    for times in [0, 1, 10] {
        let entries = |fields: &str| String::from_iter((0..100 * times).map(|nth| format!("  x{nth}: {{{fields}}}\n")));
        let rooms =
            entries("shape: 2x2, cost: {gold: 5}, rules: [{id: a, if: {phase: day}, modify: {production: +5%}}]");
        let folk = entries(
            "combat: {health: 9, attack: 2, defense: 1, speed: 3}, traits: [{id: a, on: {every: 1d}, do: [{gain: {gold: 1}}]}]",
        );
        let patch = Patch::file(
            "more.yaml",
            &format!(
                "rooms:\n  altar: {{name: Altar}}\n{rooms}inhabitants:\n  imp: {{name: Imp}}\n{}",
                folk.replace("  x", "  y")
            ),
        );
        count(&format!("content-{times}"), 1, || {
            let content = GameData::load_for::<Dungeon>(&blunderdark_gamedata::sources(), &[patch]);
            let scenario = content.and_then(|it| Scenario::<Dungeon>::parse("small", SMALL, it.content::<Dungeon>()?));
            wait(scenario.expect("it fits").begin(), 24 * 28, Fast)
        });
    }
}
