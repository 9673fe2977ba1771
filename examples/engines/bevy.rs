//! A headless Bevy app that steps the farm on a fixed timestep: `cargo run --example bevy`.
//!
//! The game is a resource. Systems queue commands, one system steps, and the rest read its events as messages.

use std::time::Duration;

use bevy_app::{App, FixedUpdate, Update};
use bevy_ecs::prelude::{IntoScheduleConfigs, Message, MessageReader, MessageWriter, Res, ResMut, Resource};
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use blunderdark_core::{
    Event, Ruleset, Span, Stepper, Tile,
    farm::{Command, Farm, Happening},
    step_with,
};

/// `step` takes the game and gives it back, so the resource is empty during the call.
#[derive(Resource)]
struct Game(Option<Farm>);

#[derive(Resource, Default)]
struct Queue(Vec<Command>);

#[derive(Message)]
struct Told(Event<Happening>);

fn app() -> App {
    let (mut app, grave) = (App::new(), "grave".parse().expect("it is an id"));
    let [plot, seed] = ["zombie-plot", "shambler-seed"].map(|id| id.parse().expect("it is an id"));
    app.add_plugins(TimePlugin)
        .insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(250)))
        .insert_resource(Game(Some(Farm::new(blunderdark_gamedata::content::<Farm>(), 7))))
        .insert_resource(Queue(vec![
            Command::build(plot, Tile(5, 5)).named(grave),
            Command::plant(grave, seed),
            Command::Water(grave),
        ]))
        .add_message::<Told>()
        .add_systems(FixedUpdate, (reap, tick).chain())
        .add_systems(Update, narrate);
    app
}

/// This system stands in for a player's input.
fn reap(game: Res<Game>, mut queue: ResMut<Queue>) {
    let harvest = Command::Harvest("grave".parse().expect("it is an id"));
    if game.0.as_ref().is_some_and(|game| game.check(&harvest).is_ok()) {
        queue.0.push(harvest);
    }
}

fn tick(mut game: ResMut<Game>, mut queue: ResMut<Queue>, mut told: MessageWriter<Told>) {
    queue.0.push(Command::Wait(Span::ticks(1)));
    game.0 = game.0.take().map(|game| step_with(game, &queue.0, Stepper::Fast, |event| _ = told.write(Told(event))));
    queue.0.clear();
}

fn narrate(mut told: MessageReader<Told>) {
    told.read().for_each(|Told(event)| println!("{event}"));
}

/// Plays two minutes in frames of this length. With no window, the frames' times are made up.
fn run(frame: Duration) -> Option<Farm> {
    let mut app = app();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    while app.world().resource::<Time>().elapsed() < Duration::from_secs(120) {
        app.update();
    }
    app.world_mut().remove_resource::<Game>()?.0
}

fn main() {
    run(Duration::from_millis(20)).into_iter().for_each(|game| println!("Tick {}, hash {}.", game.tick(), game.hash()));
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let [smooth, choppy] = [20, 200].map(|millis| run(Duration::from_millis(millis)).expect("the game is there"));
    assert_eq!((smooth.tick().0, smooth.report().horde.active), (480, 1));
    assert_eq!(smooth, choppy);
}
