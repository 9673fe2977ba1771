//! Gathers all that a frontend is given in the course of a whole game.

use blunderdark_host::Session;
use serde_json::{Value as Json, json};

/// How many times in a game everything is asked about.
const LOOKS: usize = 3;

/// Replays a log, and passes on every answer: its events, and at times the answer to each query.
pub fn of_log(log: &str, answer: &mut impl FnMut(Json)) {
    let mut lines = log.lines().map(|line| serde_json::from_str::<Json>(line).unwrap());
    let header = lines.next().unwrap();
    let commands = Vec::from_iter(lines.filter(|line| line.get("checkpoint").is_none()));
    let opening = json!({"ruleset": header["ruleset"], "seed": header["seed"], "setup": header["setup"]});
    let mut game = Session::open(&opening.to_string()).unwrap();
    for part in commands.chunks(commands.len().div_ceil(LOOKS)) {
        look(&mut game, &commands, answer);
        // An answer has room for only so many events.
        for commands in part.chunks(50) {
            answer(ask(&mut game, json!({"step": {"commands": commands}})).unwrap());
        }
    }
    look(&mut game, &commands, answer);
}

pub fn ask(game: &mut Session, request: Json) -> Option<Json> {
    game.ask(&request.to_string()).ok().map(|answer| serde_json::from_str(&answer).unwrap())
}

fn look(game: &mut Session, commands: &[Json], answer: &mut impl FnMut(Json)) {
    let mut requests = vec![json!("report"), json!("catalogue"), json!({"rules": null})];
    for topic in ask(game, json!("topics")).unwrap().as_array().unwrap() {
        requests.extend([json!({"explain": topic}), json!({"rules": topic})]);
    }
    // Commands from other times in the game are refused for all sorts of reasons.
    requests.extend(spread(commands, 300).map(|command| json!({"check": command})));
    let legal = ask(game, json!("legal")).unwrap();
    requests.extend(spread(legal.as_array().unwrap(), 30).map(|command| json!({"preview": command})));
    // Not every topic is a thing that has rules.
    requests.into_iter().filter_map(|request| ask(game, request)).for_each(answer);
}

/// About `count` items, evenly spaced.
fn spread(all: &[Json], count: usize) -> impl Iterator<Item = &Json> {
    all.iter().step_by(all.len() / count + 1)
}
