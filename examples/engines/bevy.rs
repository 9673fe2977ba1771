//! A headless Bevy app that plays a siege on a fixed timestep: `cargo run --example bevy`.
//!
//! The game is a resource. Systems queue commands, one system steps, and the rest read its view and its events.

use std::time::Duration;

use bevy_app::{App, FixedUpdate, Update};
use bevy_ecs::prelude::{IntoScheduleConfigs, Local, Message, MessageReader, MessageWriter, Res, ResMut, Resource};
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use blunderdark_core::{
    Event, Name, Ruleset, Span,
    farm::{Command, Farm, Happening},
};
use blunderdark_data::Scenario;

/// A battle moves in beats. Between battles the farm moves in ticks, which are five times as long.
const BEAT: Duration = Duration::from_millis(50);
const BEATS_PER_TICK: u32 = 5;

const VILLAGE: Name = Name::from_static("millbrook");
const SQUAD: [Name; 3] = [Name::from_static("z-1"), Name::from_static("z-2"), Name::from_static("z-3")];

#[derive(Resource)]
struct Game(Farm);

#[derive(Resource, Default)]
struct Queue(Vec<Command>);

#[derive(Message)]
struct Told(Event<Happening>);

/// A farm with four Brutes.
fn opening() -> Farm {
    let yaml = include_str!("../scenarios/farm/war/first-siege.yaml");
    let scenario = Scenario::<Farm>::parse("first-siege.yaml", yaml, blunderdark_gamedata::content::<Farm>());
    scenario.expect("it fits the data").begin()
}

fn app() -> App {
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(Time::<Fixed>::from_duration(BEAT))
        .insert_resource(Game(opening()))
        .init_resource::<Queue>()
        .add_message::<Told>()
        .add_systems(FixedUpdate, (attack, advance).chain())
        .add_systems(Update, (narrate, draw));
    app
}

/// This system stands in for a player, who attacks after two seconds.
fn attack(game: Res<Game>, mut queue: ResMut<Queue>) {
    let siege = Command::siege(VILLAGE, SQUAD.to_vec());
    if game.0.tick().0 == 8 && game.0.check(&siege).is_ok() {
        queue.0.push(siege);
    }
}

fn advance(mut game: ResMut<Game>, mut queue: ResMut<Queue>, mut told: MessageWriter<Told>, mut beats: Local<u32>) {
    let mut step = |game: &mut Farm, commands: &[Command]| {
        told.write_batch(game.step_in_place(commands).iter().cloned().map(Told));
    };
    // The player's commands come first, since one may begin a battle, which a `Wait` would play to its end.
    step(&mut game.0, &std::mem::take(&mut queue.0));
    if game.0.view().battle().is_some() {
        step(&mut game.0, &[Command::Fight(1)]);
    } else {
        *beats = (*beats + 1) % BEATS_PER_TICK;
        if *beats == 0 {
            step(&mut game.0, &[Command::Wait(Span::ticks(1))]);
        }
    }
}

fn narrate(mut told: MessageReader<Told>) {
    told.read().for_each(|Told(event)| println!("{event}"));
}

/// This system stands in for sprites. It draws the three lanes every ten seconds of a battle.
fn draw(game: Res<Game>, mut next_beat: Local<u32>) {
    const COLUMNS: usize = 60;
    let Some(battle) = game.0.view().battle().filter(|battle| battle.beat >= *next_beat) else { return };
    *next_beat += 200;
    for lane in 1..=3 {
        let mut row = ['.'; COLUMNS + 1];
        for fighter in battle.fighters.iter().filter(|it| it.lane == lane) {
            let across = (fighter.at.to_f32() / battle.length.to_f32()).clamp(0.0, 1.0);
            row[(across * COLUMNS as f32) as usize] = if fighter.attacking { 'Z' } else { 'h' };
        }
        println!("{}", String::from_iter(row));
    }
}

/// Plays three minutes in frames of this length. With no window, the frames' times are made up.
fn run(frame: Duration) -> Farm {
    let mut app = app();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    while app.world().resource::<Time>().elapsed() < Duration::from_secs(180) {
        app.update();
    }
    app.world().resource::<Game>().0.clone()
}

fn main() {
    let game = run(Duration::from_millis(20));
    println!("Tick {}, hash {}.", game.tick(), game.hash());
}

#[test]
fn the_frame_rate_does_not_change_the_siege() {
    let [smooth, choppy] = [20, 200].map(|millis| run(Duration::from_millis(millis)));
    assert_eq!(smooth, choppy);
    assert!(smooth.report().last_battle.is_some_and(|battle| battle.won));
    // Three minutes are 720 ticks, give or take the rounding of the battle's beats. A battle that a `Wait` had
    // played at once would have put the clock far ahead.
    assert!(smooth.tick().0.abs_diff(720) <= 1, "{}", smooth.tick());

    let mut at_once = opening();
    at_once.step_in_place(&[
        Command::Wait(Span::ticks(8)),
        Command::siege(VILLAGE, SQUAD.to_vec()),
        Command::Fight(3600),
    ]);
    at_once.step_in_place(&[Command::Wait(Span::ticks(smooth.tick().0 - at_once.tick().0))]);
    assert_eq!(smooth, at_once);
}
